//! Recorded matches on this device: making them, keeping them, and playing them back.

mod recording;
mod screening;
mod spool;

use std::sync::Arc;

use skerry_replay::{Actor, Outcome, Playhead, Replay, ReplayError, Standing, Summary};
use skerry_sim::{Holder, Slot, State, TICKS_PER_SECOND};

pub(crate) use self::recording::Recording;
pub(crate) use self::screening::Screening;
pub(crate) use self::spool::Spool;
use crate::{ReplayId, ReplayPart, ReplaySide, ReplayView, StoredReplay, defer};

/// Who holds each slot of a Battle.
pub(crate) fn cast_of(state: &State) -> Vec<Actor> {
    let actor = |slot: &Slot| {
        let name = match slot.holder {
            Holder::Player(id) => state.player(id).map(|player| player.name.clone()),
            Holder::Open | Holder::Bot(_) => None,
        };
        Actor { name, colour: slot.colour }
    };
    state.lobby().into_iter().flat_map(|lobby| &lobby.slots).map(actor).collect()
}

/// It is slow.
pub(crate) fn open(file: Vec<u8>) -> Result<Playhead, ReplayError> {
    Playhead::at(Arc::new(Replay::read(file)?), 0)
}

/// A whole file for the storage, under an id that the same file always gets. It is slow.
pub(crate) fn as_part(replay: Arc<Replay>) -> Result<ReplayPart, ReplayError> {
    let mut id = [0; 16];
    blake3::Hasher::new().update(replay.bytes()).finalize_xof().fill(&mut id);
    let summary = Playhead::at(replay.clone(), replay.ticks())?.summary().encode();
    let bytes = defer(move || replay.bytes().to_vec());
    Ok(ReplayPart { replay: ReplayId(id), number: 0, summary, bytes })
}

pub(crate) fn seconds(ticks: u64) -> u32 {
    u32::try_from(ticks / u64::from(TICKS_PER_SECOND)).unwrap_or(u32::MAX)
}

impl From<&StoredReplay> for ReplayView {
    /// One whose summary cannot be read is still listed, so that it can be opened or deleted.
    fn from(stored: &StoredReplay) -> Self {
        let bare = Self {
            id: stored.id.to_string(),
            recorded_at: stored.recorded_at,
            map: String::new(),
            format: crate::MatchFormat::Rounds,
            seconds: 0,
            sides: Vec::new(),
            decided: false,
            winner: None,
            cut: false,
            approximate: false,
        };
        let Ok(summary) = Summary::decode(&stored.summary) else { return bare };
        let side = |Standing { actor, team, score }: &Standing| ReplaySide {
            name: actor.name.as_ref().map(ToString::to_string),
            team: team.0,
            colour: actor.colour,
            score: *score,
        };
        Self {
            map: summary.map.to_string(),
            format: summary.format.into(),
            seconds: seconds(summary.ticks),
            sides: summary.sides.iter().map(side).collect(),
            decided: summary.outcome != Outcome::Open,
            winner: if let Outcome::Won(team) = summary.outcome { Some(team.0) } else { None },
            cut: !summary.is_whole,
            approximate: summary.is_approximate(),
            ..bare
        }
    }
}
