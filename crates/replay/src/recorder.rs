//! Writes a match down as it is played. What is slow is left for [`Reel::encode`].

use skerry_battle::{Contest, Event};
use skerry_protocol::{encode_board, encode_contest, encode_event};
use skerry_sim::{Board, Name, RULES_VERSION};

use crate::chunk::{self, Kind};
use crate::fields::{Writer, write_records};
use crate::limits::{CHUNK_TICKS, KEYFRAME_TICKS, KEYFRAME_UNITS_PER_TICK};
use crate::{Actor, Summary};

/// The start of a match's hash: enough to notice a difference at the tick at which it arises.
pub(crate) type Mark = [u8; 4];

pub(crate) fn mark(contest: &Contest) -> Mark {
    let [a, b, c, d, ..] = contest.hash();
    [a, b, c, d]
}

/// The encoded [`Reel`]s that it gives, joined in order, are the file. Without the last, the file
/// plays as one that was cut short.
pub struct Recorder {
    cast: Vec<Actor>,
    map: Name,
    ticks: u64,
    keyframe_at: u64,
    reel: Reel,
}

/// A stretch of a recording, not yet encoded.
pub struct Reel {
    first_chunk: u32,
    chunks: Vec<Draft>,
}

enum Draft {
    Head(Vec<Actor>),
    Board(Box<Board>),
    Keyframe(Kind, Box<Contest>),
    Turns(Vec<(Vec<Event>, Mark)>),
    End,
}

impl Recorder {
    /// `cast` is by side. The match may be under way.
    pub fn new(cast: Vec<Actor>, board: &Board, contest: &Contest) -> Self {
        let chunks = vec![Draft::Head(cast.clone()), Draft::Board(board.clone().into())];
        let (map, reel) = (board.name.clone(), Reel { first_chunk: 0, chunks });
        let mut recorder = Self { cast, map, ticks: 0, keyframe_at: 0, reel };
        recorder.jump(contest);
        recorder
    }

    /// One tick: the events that were applied before it, in order, and the match after it.
    pub fn turn(&mut self, events: Vec<Event>, after: &Contest) {
        let turn = (events, mark(after));
        match self.reel.chunks.last_mut() {
            Some(Draft::Turns(turns)) if turns.len() < CHUNK_TICKS => turns.push(turn),
            _ => self.reel.chunks.push(Draft::Turns(vec![turn])),
        }
        self.ticks += 1;
        let units = after.battle().units().len() as u64;
        if self.ticks - self.keyframe_at >= KEYFRAME_TICKS.max(units / KEYFRAME_UNITS_PER_TICK) {
            self.keyframe(Kind::Keyframe, after);
        }
    }

    /// The match has been replaced as a whole, as it is after a break in the connection.
    pub fn jump(&mut self, contest: &Contest) {
        self.keyframe(Kind::Jump, contest);
    }

    fn keyframe(&mut self, kind: Kind, contest: &Contest) {
        self.reel.chunks.push(Draft::Keyframe(kind, contest.clone().into()));
        self.keyframe_at = self.ticks;
    }

    /// All since the last call. Call it often, since a reel holds its keyframes whole.
    pub fn take(&mut self) -> Reel {
        let first_chunk = self.reel.first_chunk + self.reel.chunks.len() as u32;
        std::mem::replace(&mut self.reel, Reel { first_chunk, chunks: Vec::new() })
    }

    /// `contest` is the match as it was last recorded, here and in [`Recorder::finish`].
    pub fn summary(&self, contest: &Contest) -> Summary {
        Summary::of(&self.cast, &self.map, contest, self.ticks)
    }

    /// The last reel. It ends on a keyframe, so the result stands under any rules.
    pub fn finish(mut self, contest: &Contest) -> Reel {
        if self.keyframe_at < self.ticks {
            self.keyframe(Kind::Keyframe, contest);
        }
        self.reel.chunks.push(Draft::End);
        self.reel
    }
}

impl Reel {
    pub fn is_empty(&self) -> bool {
        self.chunks.is_empty()
    }

    /// It compresses, so it is slow.
    pub fn encode(&self) -> Vec<u8> {
        let mut out = Vec::new();
        for (number, draft) in (self.first_chunk..).zip(&self.chunks) {
            let (kind, body) = draft.encode();
            chunk::write(number, kind, &body, &mut out);
        }
        out
    }
}

impl Draft {
    fn encode(&self) -> (Kind, Vec<u8>) {
        let mut out = Writer::default();
        match self {
            Self::Head(cast) => {
                out.number(RULES_VERSION.into());
                out.number(cast.len() as u64);
                cast.iter().for_each(|actor| actor.write(&mut out));
                (Kind::Head, out.0)
            }
            Self::Board(board) => (Kind::Board, write_records(&encode_board(board))),
            Self::Keyframe(kind, contest) => (*kind, encode_contest(contest)),
            Self::Turns(turns) => {
                for (events, mark) in turns {
                    out.number(events.len() as u64);
                    events.iter().for_each(|event| out.bytes(&encode_event(event)));
                    out.0.extend(mark);
                }
                (Kind::Turns, out.0)
            }
            Self::End => (Kind::End, out.0),
        }
    }
}
