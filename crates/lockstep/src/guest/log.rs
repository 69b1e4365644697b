//! The turns that a guest has received but not yet run. Empty ones are stored as counts.

use std::collections::VecDeque;

use skerry_protocol::StateHash;

/// A turn's content: its place is known from the log.
#[derive(Debug, PartialEq)]
pub(super) struct Entry<O> {
    pub orders: Vec<O>,
    pub hash: Option<StateHash>,
    /// The size of the message that brought it.
    pub bytes: usize,
}

enum Span<O> {
    Empty(u64),
    Full(Entry<O>),
}

pub(super) struct TurnLog<O> {
    spans: VecDeque<Span<O>>,
    ticks: u64,
    bytes: usize,
}

impl<O> TurnLog<O> {
    pub fn new() -> Self {
        Self { spans: VecDeque::new(), ticks: 0, bytes: 0 }
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn push(&mut self, entry: Entry<O>) {
        self.ticks += 1;
        let empty = entry.orders.is_empty() && entry.hash.is_none();
        self.bytes += if empty { 0 } else { entry.bytes };
        match self.spans.back_mut() {
            Some(Span::Empty(count)) if empty => *count += 1,
            _ => self.spans.push_back(if empty { Span::Empty(1) } else { Span::Full(entry) }),
        }
    }

    pub fn pop(&mut self) -> Option<Entry<O>> {
        let entry = match self.spans.pop_front()? {
            Span::Full(entry) => entry,
            Span::Empty(count) => {
                if count > 1 {
                    self.spans.push_front(Span::Empty(count - 1));
                }
                Entry { orders: Vec::new(), hash: None, bytes: 0 }
            }
        };
        self.ticks -= 1;
        self.bytes -= entry.bytes;
        Some(entry)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn empty_turns_take_no_room_and_come_back_in_place() {
        let turn = |tick| match tick {
            500 => Entry { orders: vec!['x'], hash: None, bytes: 40 },
            _ => Entry { orders: Vec::new(), hash: None, bytes: 0 },
        };
        let mut log = TurnLog::new();
        (0..1000).for_each(|tick| log.push(turn(tick)));
        assert_eq!((log.spans.len(), log.ticks(), log.bytes()), (3, 1000, 40));
        (0..1000).for_each(|tick| assert_eq!(log.pop(), Some(turn(tick))));
        assert_eq!((log.pop(), log.ticks(), log.bytes()), (None, 0, 0));
    }
}
