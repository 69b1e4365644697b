//! Follows the match in the shared state, and hands its replay over a part at a time.

use std::sync::Arc;
use std::time::Duration;

use skerry_battle::Contest;
use skerry_replay::{Recorder, Reel, Summary};
use skerry_sim::{Board, Bookmark, Lobby, Map, Name, State};

use super::cast_of;
use crate::chance::capitalised;
use crate::limits::SAVE_INTERVAL;
use crate::{ReplayId, ReplayPart, defer};

pub(crate) struct Recording {
    pub id: ReplayId,
    /// Which of the lobby's matches it is.
    pub bout: u32,
    recorder: Recorder,
    /// As it was last recorded, and the journal's end at that moment.
    seen: (Arc<Contest>, Bookmark),
    parts: u32,
    due: Duration,
}

impl Recording {
    /// None unless a match is being played.
    pub fn begin(state: &State, id: impl FnOnce() -> ReplayId) -> Option<Self> {
        let (lobby, contest) = (state.lobby()?, state.contest().filter(|it| !it.is_over())?);
        let mut board: Board = lobby.venue.board.clone();
        if let Map::Arena { kind, .. } = lobby.venue.map {
            board.name = Name::new(&capitalised(kind.name())).unwrap_or(board.name);
        }
        Some(Self {
            id: id(),
            bout: lobby.matches,
            recorder: Recorder::new(cast_of(state), &board, contest),
            seen: (contest.clone(), lobby.journal().bookmark()),
            parts: 0,
            due: Duration::ZERO,
        })
    }

    /// Call after every turn and snapshot. False once there is no more of this match to record.
    pub fn follow(&mut self, lobby: &Lobby) -> bool {
        let (before, bookmark) = &self.seen;
        let is_same =
            |it: &&Arc<Contest>| lobby.matches == self.bout && it.terms() == before.terms();
        let Some(contest) = lobby.contest().filter(is_same) else { return false };
        match lobby.journal().since(bookmark) {
            // What happens during a pause goes with the tick after it.
            Some(_) if contest.ticks() == before.ticks() => return true,
            Some(events) if contest.ticks() == before.ticks() + 1 => {
                self.recorder.turn(events.map(|(_, event)| event.clone()).collect(), contest);
            }
            _ => self.recorder.jump(contest),
        }
        self.seen = (contest.clone(), lobby.journal().bookmark());
        !contest.is_over()
    }

    pub fn hurry(&mut self) {
        self.due = Duration::ZERO;
    }

    pub fn take_due(&mut self, now: Duration) -> Option<ReplayPart> {
        let reel = (now >= self.due).then(|| self.recorder.take()).filter(|it| !it.is_empty())?;
        let part = part(self.id, self.parts, &self.recorder.summary(&self.seen.0), reel);
        (self.parts, self.due) = (self.parts + 1, now + SAVE_INTERVAL);
        Some(part)
    }

    pub fn finish(self) -> ReplayPart {
        let summary = Summary { is_whole: true, ..self.recorder.summary(&self.seen.0) };
        part(self.id, self.parts, &summary, self.recorder.finish(&self.seen.0))
    }
}

fn part(replay: ReplayId, number: u32, summary: &Summary, reel: Reel) -> ReplayPart {
    ReplayPart { replay, number, summary: summary.encode(), bytes: defer(move || reel.encode()) }
}
