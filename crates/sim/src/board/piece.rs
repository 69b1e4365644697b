//! A piece: a figure or a token that stands on a board.

use std::collections::BTreeSet;

use skerry_world::{NO_CEILING, TilePos, TileRect};

use super::BlobId;
use crate::{Name, PlayerId};

/// Drawn at random by whoever makes the piece, so that ids tell nothing of hidden ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PieceId(pub u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub name: Name,
    pub portrait: Portrait,
    /// The least corner of its footprint.
    pub at: TilePos,
    /// It stands on the highest floor that is not above this height: see [`skerry_world::Stack::floor`].
    pub ceiling: i16,
    /// Quarter turns from +x towards +y.
    pub facing: u8,
    /// Tiles along each side of its footprint.
    pub size: u8,
    /// Which of the team colours its base and trim take.
    pub colour: u8,
    pub owners: BTreeSet<PlayerId>,
    pub health: Option<Health>,
    pub statuses: BTreeSet<Status>,
    /// Its place in the turn order, where the highest is first.
    pub initiative: Option<i32>,
    /// A hidden piece is never on the shared board.
    pub hidden: bool,
}

impl Piece {
    pub fn new(name: Name, portrait: Portrait, at: TilePos) -> Self {
        let size = match portrait {
            Portrait::Figure(figure) => figure.usual_size(),
            Portrait::Token(_) => 1,
        };
        Self {
            name,
            portrait,
            at,
            ceiling: NO_CEILING,
            facing: 0,
            size,
            colour: 0,
            owners: BTreeSet::new(),
            health: None,
            statuses: BTreeSet::new(),
            initiative: None,
            hidden: false,
        }
    }

    /// With one owner in place of another, if it has that one.
    pub(crate) fn given(&self, from: PlayerId, to: PlayerId) -> Option<Self> {
        let owners = self.owners.iter().map(|&id| if id == from { to } else { id });
        self.owners.contains(&from).then(|| Self { owners: owners.collect(), ..self.clone() })
    }

    pub fn footprint(&self) -> TileRect {
        let reach = i64::from(self.size.max(1)) - 1;
        TileRect::between(self.at, self.at.offset(reach, reach))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Portrait {
    Figure(Figure),
    /// A player's own picture, cut round.
    Token(BlobId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Health {
    pub now: u32,
    pub most: u32,
}

/// An enum whose members are stored by name, never by their place in the list.
macro_rules! named {
    ($(#[$doc:meta])* $kind:ident { $($member:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $kind { $($member,)* }

        impl $kind {
            pub const ALL: &[Self] = &[$(Self::$member,)*];

            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|it| it.name() == name)
            }

            pub const fn name(self) -> &'static str {
                match self { $(Self::$member => $name,)* }
            }
        }
    };
}

named! {
    /// Its sprite is `figure/<name>`.
    Figure {
        Pawn = "pawn",
        Knight = "knight",
        Wizard = "wizard",
        Ranger = "ranger",
        Rogue = "rogue",
        Cleric = "cleric",
        Barbarian = "barbarian",
        Bard = "bard",
        Dwarf = "dwarf",
        Villager = "villager",
        Merchant = "merchant",
        Guard = "guard",
        Pirate = "pirate",
        Goblin = "goblin",
        Orc = "orc",
        Skeleton = "skeleton",
        Ghost = "ghost",
        Cultist = "cultist",
        Wolf = "wolf",
        Rat = "rat",
        Spider = "spider",
        Slime = "slime",
        Crab = "crab",
        Ogre = "ogre",
        Dragon = "dragon",
    }
}

impl Figure {
    /// The size that its sprite is drawn for.
    pub const fn usual_size(self) -> u8 {
        match self {
            Self::Ogre => 2,
            Self::Dragon => 3,
            _ => 1,
        }
    }
}

named! {
    /// Its badge is `status/<name>`.
    Status {
        Asleep = "asleep",
        Blessed = "blessed",
        Bleeding = "bleeding",
        Blind = "blind",
        Burning = "burning",
        Charmed = "charmed",
        Dead = "dead",
        Frightened = "frightened",
        Frozen = "frozen",
        Poisoned = "poisoned",
        Shielded = "shielded",
        Stunned = "stunned",
    }
}
