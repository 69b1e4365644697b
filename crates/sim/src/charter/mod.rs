//! Who may enter a game and who has a say in it, in every mode and whoever hosts.

mod decree;
mod door;

use std::collections::{BTreeMap, BTreeSet};

pub use decree::Decree;
pub(crate) use decree::{check_decree, enact};
pub use door::{Exclusion, Reception};
pub(crate) use door::{note_arrival, note_departure};

use crate::{Avatar, Name, PlayerId};

/// Plain data, which [`crate::State::from_parts`] checks. It changes only by commands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Charter {
    pub owner: PlayerId,
    pub deputies: BTreeSet<PlayerId>,
    /// Who enters without knocking, each with the tick at which they were last let in or left.
    pub known: BTreeMap<PlayerId, u64>,
    /// Each with the name that they went by, since a banned caller may never have joined.
    pub banned: BTreeMap<PlayerId, Name>,
    /// Who must knock even at an open game, oldest first.
    pub dismissed: Vec<Dismissal>,
    /// Who is waiting for an answer, oldest first.
    pub knocking: Vec<Knock>,
    pub entry: Entry,
    /// The tick at which the game was locked, while it is.
    pub locked_at: Option<u64>,
    /// The world stands still, though ticks go on.
    pub paused: bool,
}

/// What happens when a stranger calls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Entry {
    #[default]
    Ask,
    Anyone,
}

/// A player's standing. Each may act only against those below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Player,
    Deputy,
    Owner,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knock {
    pub id: PlayerId,
    pub name: Name,
    pub avatar: Avatar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dismissal {
    pub id: PlayerId,
    pub cause: DismissalCause,
    pub tick: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DismissalCause {
    Kicked,
    Declined,
}

impl Charter {
    /// Unlocked, running, and asking about strangers.
    pub fn new(owner: PlayerId) -> Self {
        Self {
            owner,
            deputies: BTreeSet::new(),
            known: BTreeMap::new(),
            banned: BTreeMap::new(),
            dismissed: Vec::new(),
            knocking: Vec::new(),
            entry: Entry::default(),
            locked_at: None,
            paused: false,
        }
    }

    pub fn rank(&self, id: PlayerId) -> Rank {
        match id {
            _ if id == self.owner => Rank::Owner,
            _ if self.deputies.contains(&id) => Rank::Deputy,
            _ => Rank::Player,
        }
    }

    pub fn is_locked(&self) -> bool {
        self.locked_at.is_some()
    }

    pub fn knock(&self, id: PlayerId) -> Option<&Knock> {
        self.knocking.iter().find(|knock| knock.id == id)
    }

    /// How someone was last sent away, unless they have been let in since.
    pub fn dismissal(&self, id: PlayerId) -> Option<Dismissal> {
        self.dismissed.iter().copied().find(|dismissal| dismissal.id == id)
    }

    pub(crate) fn end_knock(&mut self, id: PlayerId) {
        self.knocking.retain(|knock| knock.id != id);
    }
}
