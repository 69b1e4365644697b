//! What has happened lately, from which messages, effects and sounds follow.

use std::collections::VecDeque;
use std::sync::Arc;

use skerry_world::{Pos, SiteId};

use crate::limits::MAX_LOG_ENTRIES;
use crate::{Dealing, PirateId, PirateKind, PlayerId, State, Terms};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    /// Oldest first, and numbered without gaps.
    pub entries: VecDeque<LogEntry>,
}

impl Log {
    /// The number that the next entry will have.
    pub fn next_number(&self) -> u64 {
        self.entries.back().map_or(0, |last| last.number.saturating_add(1))
    }

    /// The entries from that number on, as far as they are kept.
    pub fn since(&self, number: u64) -> impl Iterator<Item = &LogEntry> {
        self.entries.iter().skip_while(move |entry| entry.number < number)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogEntry {
    pub number: u64,
    pub tick: u64,
    pub happening: Happening,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Happening {
    /// A pirate has begun to chase a captain's ship.
    Chased {
        pirate: PirateId,
        kind: PirateKind,
        captain: PlayerId,
    },
    Sunk(Sinking),
    /// One of a fort's guns is knocked out.
    Silenced {
        fort: SiteId,
        at: Pos,
        guns_left: u8,
    },
    /// After their ship sank: at that harbour, or else where the game began.
    Woke {
        player: PlayerId,
        harbour: Option<SiteId>,
    },
    JoinedCrew {
        player: PlayerId,
        captain: PlayerId,
    },
    LeftCrew {
        player: PlayerId,
        captain: PlayerId,
    },
    TookHelm {
        player: PlayerId,
        captain: PlayerId,
    },
    Jumped {
        player: PlayerId,
        to: PlayerId,
    },
    TermsSet(Terms),
    Trade(Dealing),
}

/// A ship has begun to sink, or a fort is razed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sinking {
    /// Always on water: off a fort, it is where the ship is that fired last.
    pub at: Pos,
    pub victim: Victim,
    /// All who took part, present or not, crews too, in order of id. Empty if pirates did it.
    pub victors: Vec<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victim {
    Pirate {
        id: PirateId,
        kind: PirateKind,
    },
    Fort(SiteId),
    /// The ship's owner.
    Player(PlayerId),
}

impl State {
    pub(crate) fn record(&mut self, happening: Happening) {
        let log = Arc::make_mut(&mut self.voyage.log);
        let entry = LogEntry { number: log.next_number(), tick: self.ticks, happening };
        if log.entries.len() >= MAX_LOG_ENTRIES {
            log.entries.pop_front();
        }
        log.entries.push_back(entry);
    }
}
