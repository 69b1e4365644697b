//! What the host keeps for one guest, and the bounds that it holds them to.

use std::collections::VecDeque;
use std::time::Duration;

use skerry_protocol::{Contact, Member, PlayerId, Reach, Stamp, Stamped};

use super::feed::Feed;
use super::handicap::Lag;
use super::offers::Bid;
use crate::Game;
use crate::limits::{
    CAUGHT_UP_TICKS, MAX_BUFFERED_TICKS, MAX_COMMANDS_IN_FLIGHT, SILENCE_DEADLINE,
    SNAPSHOT_DEADLINE,
};
use crate::node::Fault;

pub(super) struct Seat<G: Game> {
    /// What the roster should say of them. Its stamp is that of the last command queued.
    pub member: Member,
    pub attempt: u32,
    /// Waiting for a turn.
    pub commands: VecDeque<Stamped<G::Command>>,
    pub feed: Feed,
    /// When its latest snapshot was taken, and of which tick.
    pub snapshot: Option<(Duration, u64)>,
    /// The tick that it last reported, once it has the state.
    pub progress: Option<u64>,
    pub lag: Lag,
    pub bid: Option<Bid>,
    pub heard: Duration,
    pub next_update: Duration,
    pub next_probe: Duration,
}

impl<G: Game> Seat<G> {
    pub fn new(member: Member, attempt: u32, feed: Feed, now: Duration) -> Self {
        Self {
            member,
            attempt,
            commands: VecDeque::new(),
            feed,
            snapshot: None,
            progress: None,
            lag: Lag::default(),
            bid: None,
            heard: now,
            next_update: now,
            next_probe: now,
        }
    }

    pub fn player(&self) -> PlayerId {
        self.member.player
    }

    /// Ignores a command that is stale or repeated.
    pub fn queue(&mut self, command: Stamped<G::Command>) -> Result<(), Fault> {
        if command.stamp.follows(self.member.last) {
            self.member.last = command.stamp;
            self.commands.push_back(command);
        }
        if self.commands.len() > MAX_COMMANDS_IN_FLIGHT { Err(Fault::Flood) } else { Ok(()) }
    }

    pub fn set_contact(&mut self, contact: Option<Contact>, now: Duration) {
        if self.member.contact != contact {
            (self.member.contact, self.member.reach) = (contact, Reach::Untested);
            self.next_probe = now;
        }
    }

    pub fn note_progress(&mut self, tick: u64, hosts_tick: u64) {
        self.progress = Some(tick);
        self.member.caught_up = hosts_tick.saturating_sub(tick) <= CAUGHT_UP_TICKS;
    }

    /// Ignores a mismatch that the latest snapshot has already mended.
    pub fn request_repair(&mut self, tick: u64) {
        if matches!(self.feed, Feed::Turns) && self.snapshot.is_none_or(|(_, taken)| tick > taken) {
            tracing::warn!(player = ?self.player(), tick, "a guest's state hash differs");
            self.feed = Feed::Repair;
        }
    }

    /// Why the seat should be given up. Its guest may well come back.
    pub fn overdue(&self, now: Duration, tick: u64) -> Option<&'static str> {
        let loading = self.progress.is_none() || matches!(self.feed, Feed::Uploading(_));
        if now - self.heard > SILENCE_DEADLINE {
            Some("went silent")
        } else if loading && self.snapshot.is_some_and(|(at, _)| now - at > SNAPSHOT_DEADLINE) {
            Some("took too long to load the game")
        } else if self.progress.is_some_and(|at| tick.saturating_sub(at) > MAX_BUFFERED_TICKS) {
            Some("fell too far behind")
        } else {
            None
        }
    }
}

/// The stamp that must be a player's last for the first of `commands` to be their next. It jumps
/// when some of their commands ran on a branch that lost.
pub(super) fn lead_in<C>(commands: &VecDeque<Stamped<C>>, last: Stamp) -> Stamp {
    commands.front().map_or(last, |first| Stamp {
        sequence: first.stamp.sequence.saturating_sub(1),
        ..first.stamp
    })
}
