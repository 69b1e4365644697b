//! What the host keeps for one guest, and the bounds that it holds them to.

use std::collections::VecDeque;
use std::time::Duration;

use skerry_protocol::{DecodeError, Introduction, PlayerId, Stamp, Stamped};

use super::snapshots::Feed;
use crate::Game;
use crate::clock::Clock;
use crate::limits::{
    MAX_COMMANDS_IN_FLIGHT, MESSAGE_BURST, MESSAGES_PER_TICK, SILENCE_DEADLINE, SNAPSHOT_DEADLINE,
};

/// Why a peer is dropped.
#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("sent a bad message: {0}")]
    BadMessage(#[from] DecodeError),
    #[error("did not begin with a hello")]
    NoHello,
    #[error("sent too many messages")]
    Flood,
    #[error("went silent")]
    Silent,
    #[error("took too long to load the game")]
    SlowLoad,
}

pub(super) struct Seat<G: Game> {
    pub player: PlayerId,
    /// Waiting for a turn.
    pub commands: VecDeque<Stamped<G::Command>>,
    pub feed: Feed,
    /// When its latest snapshot was taken, and of which tick.
    pub snapshot_at: Option<Duration>,
    pub snapshot_tick: u64,
    /// Kept until a turn brings the player in.
    pub introduction: Option<Introduction<G::Profile>>,
    last_queued: Stamp,
    last_heard: Duration,
    /// How many more messages it may send.
    allowance: u32,
}

impl<G: Game> Seat<G> {
    pub fn new(player: PlayerId, introduction: Introduction<G::Profile>, now: Duration) -> Self {
        Self {
            player,
            commands: VecDeque::new(),
            feed: Feed::Wanted,
            snapshot_at: None,
            snapshot_tick: 0,
            last_queued: Stamp { run: introduction.run, sequence: 0 },
            introduction: Some(introduction),
            last_heard: now,
            allowance: MESSAGE_BURST,
        }
    }

    pub fn has_joined(&self) -> bool {
        self.introduction.is_none()
    }

    /// Turns are of use only after a snapshot.
    pub fn follows_turns(&self) -> bool {
        self.snapshot_at.is_some()
    }

    pub fn count_message(&mut self, now: Duration) -> Result<(), Fault> {
        self.last_heard = now;
        self.allowance = self.allowance.checked_sub(1).ok_or(Fault::Flood)?;
        Ok(())
    }

    pub fn renew_allowance(&mut self) {
        self.allowance = MESSAGE_BURST.min(self.allowance + MESSAGES_PER_TICK);
    }

    /// Ignores a command that is stale or repeated.
    pub fn queue(&mut self, command: Stamped<G::Command>) -> Result<(), Fault> {
        if command.stamp.follows(self.last_queued) {
            self.last_queued = command.stamp;
            self.commands.push_back(command);
        }
        if self.commands.len() > MAX_COMMANDS_IN_FLIGHT { Err(Fault::Flood) } else { Ok(()) }
    }

    /// Ignores a mismatch that the latest snapshot has already mended.
    pub fn request_repair(&mut self, tick: u64) {
        if matches!(self.feed, Feed::Current) && tick > self.snapshot_tick {
            tracing::warn!(player = ?self.player, tick, "a guest's state hash differs: sending a snapshot");
            self.feed = Feed::Wanted;
        }
    }

    pub fn overdue(&self, clock: &Clock) -> Option<Fault> {
        let loading_since = self.snapshot_at.filter(|_| matches!(self.feed, Feed::Uploading(_)));
        if clock.since(self.last_heard) > SILENCE_DEADLINE {
            Some(Fault::Silent)
        } else {
            loading_since
                .filter(|&since| clock.since(since) > SNAPSHOT_DEADLINE)
                .map(|_| Fault::SlowLoad)
        }
    }
}
