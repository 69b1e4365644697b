//! Those who have said goodbye, so that nobody dials them or waits for them.

use skerry_protocol::{PlayerId, Roster, RunId};

use crate::limits::MAX_FORMER;

/// Each with the run that they were last known in, oldest first.
#[derive(Default)]
pub(crate) struct Goodbyes(Vec<(PlayerId, Option<RunId>)>);

impl Goodbyes {
    pub fn has(&self, player: PlayerId) -> bool {
        self.0.iter().any(|&(gone, _)| gone == player)
    }

    pub fn add(&mut self, player: PlayerId, roster: Option<&Roster>) {
        self.forget(player);
        let record = roster.and_then(|roster| roster.record(player));
        self.0.push((player, record.map(|record| record.last.run)));
        self.0.drain(..self.0.len().saturating_sub(MAX_FORMER));
    }

    pub fn forget(&mut self, player: PlayerId) {
        self.0.retain(|&(gone, _)| gone != player);
    }

    /// A goodbye ends one run. Whoever is back in another may be unable to call and say so.
    pub fn forget_returned(&mut self, roster: &Roster) {
        self.0.retain(|&(gone, run)| roster.record(gone).is_none_or(|it| Some(it.last.run) == run));
    }
}
