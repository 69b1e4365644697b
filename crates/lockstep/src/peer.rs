//! What a host and a guest have in common, as seen by whoever drives them.

use std::collections::VecDeque;
use std::time::Duration;

use skerry_protocol::{PlayerId, RunId, Stamp, Stamped, StateHash, TurnId};

use crate::limits::MAX_UNCONFIRMED;
use crate::{Ending, Finished, Game, Shared, Task};

/// A connection to another device, which carries whole messages reliably and in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LinkId(pub u64);

pub enum Output<G> {
    Send(LinkId, Vec<u8>),
    /// Close the link, once what was sent on it has gone.
    Disconnect {
        link: LinkId,
        reason: String,
    },
    Task(Task<G>),
    /// This device's own hash, at a tick when hashes are compared.
    Hash {
        tick: u64,
        hash: StateHash,
    },
    /// The state was replaced by a snapshot: this guest has joined, or has been repaired.
    Restored,
    /// This guest is out of the game. Its last state can still be read.
    Ended(Ending),
}

/// One device's part in a game. In each round: give it the time, then whatever has arrived, then
/// call [`Peer::run_turn`] until it is false, and take its output.
pub trait Peer<G: Game> {
    fn handle_time(&mut self, now: Duration);
    /// `player` must be proven by the connection's key.
    fn handle_connected(&mut self, link: LinkId, player: PlayerId);
    fn handle_message(&mut self, link: LinkId, message: &[u8]);
    fn handle_closed(&mut self, link: LinkId, reason: &str);
    fn handle_finished(&mut self, finished: Finished<G>);

    /// Queues one of this player's own commands.
    fn submit(&mut self, command: G::Command);
    /// Runs one turn, if one is due.
    fn run_turn(&mut self) -> bool;
    /// Says goodbye and closes every link.
    fn leave(&mut self);

    fn poll_output(&mut self) -> Option<Output<G>>;
    /// When the next round is due, if nothing arrives before.
    fn poll_timeout(&self) -> Duration;

    /// None until a guest has its first snapshot.
    fn shared(&self) -> Option<&Shared<G>>;
    /// The turn that [`Peer::shared`] has reached.
    fn position(&self) -> Option<TurnId>;
    fn host(&self) -> Option<PlayerId>;
    /// This player's commands that the shared state does not show yet, oldest first.
    fn unconfirmed(&self) -> &VecDeque<Stamped<G::Command>>;
}

/// A player's own commands, from their stamping until the shared state shows them.
pub(crate) struct Outbox<C> {
    last: Stamp,
    pub waiting: VecDeque<Stamped<C>>,
}

impl<C> Outbox<C> {
    pub fn new(run: RunId) -> Self {
        Self { last: Stamp { run, sequence: 0 }, waiting: VecDeque::new() }
    }

    pub fn push(&mut self, command: C) {
        if self.waiting.len() >= MAX_UNCONFIRMED {
            tracing::debug!("discarded a command: too many are waiting for the host");
            return;
        }
        self.last.sequence = self.last.sequence.saturating_add(1);
        self.waiting.push_back(Stamped { stamp: self.last, command });
    }

    pub fn confirm(&mut self, applied: Stamp) {
        while self.waiting.pop_front_if(|oldest| !oldest.stamp.follows(applied)).is_some() {}
    }
}
