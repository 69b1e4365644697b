//! The turns that a device holds: a tail that has run, for others who missed it, and those that
//! have yet to. Empty turns take no room: they are the gaps between the ticks of the rest.

use std::collections::VecDeque;

use skerry_protocol::{Epoch, GameTag, Mark};

use crate::game::{Change, Game, Message, Turn};
use crate::limits::{
    HASH_INTERVAL, MAX_BUFFERED_BYTES, MAX_BUFFERED_TICKS, TAIL_BYTES, TAIL_TICKS,
};

pub(crate) struct Log<G: Game> {
    game: GameTag,
    /// The log holds the turns after this.
    base: Mark,
    end: Mark,
    entries: VecDeque<Entry<G>>,
    bytes: usize,
}

struct Entry<G: Game> {
    turn: Turn<G>,
    chain: u64,
    bytes: usize,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum BadTurn {
    #[error("turn {tick} came after turn {end}")]
    Gap { tick: u64, end: u64 },
    #[error("turn {0} has a hash out of place, or lacks one")]
    Hash(u64),
    #[error("turn {0} changes the epoch without a host, or the host without an epoch")]
    Epoch(u64),
    #[error("its turns came faster than they can be run")]
    Pile,
}

impl<G: Game> Log<G> {
    pub fn new(game: GameTag, base: Mark) -> Self {
        Self { game, base, end: base, entries: VecDeque::new(), bytes: 0 }
    }

    pub fn base(&self) -> Mark {
        self.base
    }

    pub fn end(&self) -> Mark {
        self.end
    }

    pub fn contains(&self, mark: Mark) -> bool {
        (self.base.tick..=self.end.tick).contains(&mark.tick) && self.mark_at(mark.tick) == mark
    }

    pub fn mark_at(&self, tick: u64) -> Mark {
        match self.latest_by(tick) {
            Some(entry) => Mark { epoch: entry.turn.epoch, tick, chain: entry.chain },
            None => Mark { tick, ..self.base },
        }
    }

    /// None if that turn is empty.
    pub fn turn_at(&self, tick: u64) -> Option<&Turn<G>> {
        self.latest_by(tick).map(|entry| &entry.turn).filter(|turn| turn.tick == tick)
    }

    fn latest_by(&self, tick: u64) -> Option<&Entry<G>> {
        let count = self.entries.partition_point(|entry| entry.turn.tick <= tick);
        self.entries.get(count.checked_sub(1)?)
    }

    pub fn empty_turn(&self, epoch: Epoch, tick: u64) -> Turn<G> {
        let (changes, orders) = (Vec::new(), Vec::new());
        Turn::<G> { game: self.game, epoch, tick, changes, orders, hash: None }
    }

    /// The messages that take a log from `tick` to the end of this one.
    pub fn messages_after(&self, tick: u64) -> impl Iterator<Item = Vec<u8>> {
        (tick + 1..=self.end.tick).map(|tick| match self.turn_at(tick) {
            Some(turn) => Message::<G>::encode_turn(turn),
            None => Message::<G>::encode_turn(&self.empty_turn(self.mark_at(tick).epoch, tick)),
        })
    }

    /// Checks and adds another device's turn. False for one that is stale or repeated.
    pub fn accept(&mut self, turn: Turn<G>, message: &[u8]) -> Result<bool, BadTurn> {
        let (tick, end) = (turn.tick, self.end);
        if turn.game != self.game || turn.epoch < end.epoch || tick <= end.tick {
            return Ok(false);
        }
        let presides = turn.changes.iter().any(|change| matches!(change, Change::<G>::Preside(_)));
        if tick != end.tick + 1 {
            Err(BadTurn::Gap { tick, end: end.tick })
        } else if turn.hash.is_some() != tick.is_multiple_of(HASH_INTERVAL) {
            Err(BadTurn::Hash(tick))
        } else if presides != (turn.epoch > end.epoch) {
            Err(BadTurn::Epoch(tick))
        } else if tick - self.base.tick > TAIL_TICKS + MAX_BUFFERED_TICKS
            || self.bytes > MAX_BUFFERED_BYTES
        {
            Err(BadTurn::Pile)
        } else {
            self.push(turn, message);
            Ok(true)
        }
    }

    pub fn push(&mut self, turn: Turn<G>, message: &[u8]) {
        (self.end.epoch, self.end.tick) = (turn.epoch, turn.tick);
        if !(turn.changes.is_empty() && turn.orders.is_empty() && turn.hash.is_none()) {
            self.end.chain = extend_chain(self.end.chain, message);
            self.bytes += message.len();
            self.entries.push_back(Entry { turn, chain: self.end.chain, bytes: message.len() });
        }
    }

    /// Forgets the oldest turns, of those up to `applied`.
    pub fn trim(&mut self, applied: u64) {
        while self.base.tick < applied
            && (applied - self.base.tick > TAIL_TICKS || self.bytes > TAIL_BYTES)
        {
            self.base = self.mark_at(self.base.tick + 1);
            let gone = self.entries.pop_front_if(|entry| entry.turn.tick == self.base.tick);
            self.bytes -= gone.map_or(0, |entry| entry.bytes);
        }
    }
}

pub(crate) fn extend_chain(chain: u64, bytes: &[u8]) -> u64 {
    let hash = blake3::Hasher::new().update(&chain.to_le_bytes()).update(bytes).finalize();
    let [a, b, c, d, e, f, g, h, ..] = *hash.as_bytes();
    u64::from_le_bytes([a, b, c, d, e, f, g, h])
}
