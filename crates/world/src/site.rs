//! What there is to find in a world: islands, the sites on and among them, and treasure.

use crate::generator::names;
use crate::{TilePos, TileRect};

/// Stable for a seed and generator version. Any number is safe to look up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SiteId(pub u64);

/// Stable for a seed and generator version. Any number is safe to look up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct IslandId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SiteKind {
    Harbour,
    Fort,
    Wreck,
    Ruin,
    Lighthouse,
}

impl SiteKind {
    pub const ALL: [Self; 5] =
        [Self::Harbour, Self::Fort, Self::Wreck, Self::Ruin, Self::Lighthouse];

    pub const fn name(self) -> &'static str {
        ["harbour", "fort", "wreck", "ruin", "lighthouse"][self as usize]
    }
}

/// A named place that is worth sailing to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    pub id: SiteId,
    pub kind: SiteKind,
    /// Its heart, which can be walked to: the quay, the yard or the lighthouse's door. A wreck's
    /// can be sailed over.
    pub at: TilePos,
    /// Where a ship lies off it. A harbour's is by the pier, with three tiles of water all round.
    pub berth: TilePos,
    pub(crate) luck: u64,
}

impl Site {
    /// How far from its berth or its quay a harbour's port reaches, in tiles: past all its piers.
    pub const PORT_RADIUS: i64 = 14;
    /// A fort's guns, from its heart: one on each corner bastion.
    pub(crate) const BASTIONS: [(i64, i64); 4] = [(5, 5), (5, -5), (-5, 5), (-5, -5)];

    pub fn name(&self) -> String {
        names::site(self.kind, self.luck)
    }

    /// The bare tiles on which a fort's guns stand, close by the water. Other sites have none.
    pub fn guns(&self) -> impl Iterator<Item = TilePos> + use<> {
        let (at, is_fort) = (self.at, self.kind == SiteKind::Fort);
        Self::BASTIONS.into_iter().filter(move |_| is_fort).map(move |(dx, dy)| at.offset(dx, dy))
    }

    /// Whether this is a harbour, and a tile is in its basin or its town.
    pub fn is_in_port(&self, tile: TilePos) -> bool {
        let is_near = |place: TilePos| place.squared_distance(tile) <= Self::PORT_RADIUS.pow(2);
        self.kind == SiteKind::Harbour && (is_near(self.at) || is_near(self.berth))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Island {
    pub id: IslandId,
    pub centre: TilePos,
    /// Holds all of its land and inshore water, and perhaps a part of a neighbour.
    pub bounds: TileRect,
    /// What stands on it, if anything does.
    pub site: Option<SiteKind>,
    pub(crate) style: names::Style,
    pub(crate) luck: u64,
}

impl Island {
    pub fn name(&self) -> String {
        names::of_island(self.style, self.luck)
    }
}

/// A place to dig, with the way to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Treasure {
    /// Bare, soft ground, a short walk from the landing.
    pub spot: TilePos,
    /// The shore on which to step off.
    pub landing: TilePos,
    /// Water beside that, which a ship can reach from the open sea.
    pub mooring: TilePos,
    pub island: IslandId,
}
