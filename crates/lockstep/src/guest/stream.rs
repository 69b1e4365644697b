//! One snapshot and the turns after it, checked as they arrive from the host.

use skerry_protocol::{Chunk, TurnId};

use super::Ending;
use super::log::{Entry, TurnLog};
use crate::game::{Game, Order, Turn};
use crate::limits::{HASH_INTERVAL, MAX_BUFFERED_BYTES, MAX_BUFFERED_TICKS};

pub(super) struct Stream<G: Game> {
    /// The turn after which the snapshot was taken.
    pub start: TurnId,
    pub log: TurnLog<Order<G>>,
    latest_tick: u64,
    received: usize,
    snapshot: Vec<u8>,
    /// The snapshot's size, as its first chunk gave it.
    total: Option<u32>,
}

/// What a chunk brought.
pub(super) enum Progress {
    Nothing,
    Part { received: u32 },
    Whole(Vec<u8>),
}

impl<G: Game> Stream<G> {
    pub fn new(start: TurnId) -> Self {
        Self {
            start,
            log: TurnLog::new(),
            latest_tick: start.tick,
            received: 0,
            snapshot: Vec::new(),
            total: None,
        }
    }

    /// Whether an id is of this game and epoch, and later than the snapshot.
    pub fn leads_to(&self, id: TurnId) -> bool {
        (id.game, id.epoch) == (self.start.game, self.start.epoch) && id.tick > self.start.tick
    }

    /// False for a turn that is stale or repeated.
    pub fn add_turn(&mut self, turn: Turn<G>, bytes: usize) -> Result<bool, Ending> {
        let tick = turn.id.tick;
        if !self.leads_to(turn.id) || tick <= self.latest_tick {
            return Ok(false);
        }
        if tick != self.latest_tick + 1 {
            return Err(Ending::misbehaved(format_args!(
                "turn {tick} came after turn {}",
                self.latest_tick
            )));
        }
        if turn.hash.is_some() != tick.is_multiple_of(HASH_INTERVAL) {
            return Err(Ending::misbehaved(format_args!(
                "turn {tick} has a hash out of place, or lacks one"
            )));
        }
        self.latest_tick = tick;
        self.log.push(Entry { orders: turn.orders, hash: turn.hash, bytes });
        if self.log.ticks() > MAX_BUFFERED_TICKS || self.log.bytes() > MAX_BUFFERED_BYTES {
            return Err(Ending::misbehaved("its turns came faster than they can be run"));
        }
        Ok(true)
    }

    pub fn add_chunk(&mut self, chunk: Chunk) -> Result<Progress, Ending> {
        if chunk.tick != self.start.tick || (chunk.offset as usize) < self.received {
            return Ok(Progress::Nothing);
        }
        if chunk.offset as usize != self.received
            || *self.total.get_or_insert(chunk.total) != chunk.total
        {
            return Err(Ending::misbehaved("the pieces of its snapshot do not fit together"));
        }
        self.snapshot.extend(chunk.data);
        self.received = self.snapshot.len();
        Ok(match self.received as u32 {
            received if received < chunk.total => Progress::Part { received },
            _ => Progress::Whole(std::mem::take(&mut self.snapshot)),
        })
    }
}
