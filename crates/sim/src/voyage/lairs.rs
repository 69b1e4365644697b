//! Where pirates live, how strong they are and what they are called. It all follows from the seed.

use skerry_world::{Pos, SiteKind, Terrain, TilePos};

use super::{Dice, Topic};
use crate::limits::MAX_LAIR_SEARCH;
use crate::{Length, PirateId, PirateKind, State, Vector};

/// Tiles along the side of a [`PirateId`]'s square.
const SQUARE: i64 = 32;
/// Places in its square that a pirate tries, before the square counts as land.
const TRIES: usize = 4;
/// No lair is this many tiles from a harbour, so that nobody is ambushed as they leave.
const HARBOUR_PEACE: u32 = 44;
/// Each block of this many squares each way has one flagship, if it is far enough out.
const FLAGSHIP_BLOCK: i32 = 16;
const FLAGSHIP_DANGER: u8 = 3;
/// The nearest is looked for this many blocks each way: from the start, into dangerous waters.
const FLAGSHIP_SEARCH: i32 = 3;

/// A ring of sea round the start.
struct Waters {
    from: Length,
    /// Of each hundred squares, how many have a pirate.
    lairs: i64,
    kinds: [PirateKind; 3],
}

const WATERS: [Waters; 6] = {
    use PirateKind::{Corsair, Cutter, Marauder, Raider};
    [
        Waters { from: Length::ZERO, lairs: 0, kinds: [Cutter; 3] },
        Waters { from: Length::tiles(170), lairs: 9, kinds: [Cutter; 3] },
        Waters { from: Length::tiles(420), lairs: 11, kinds: [Cutter, Raider, Raider] },
        Waters { from: Length::tiles(850), lairs: 12, kinds: [Raider, Raider, Corsair] },
        Waters { from: Length::tiles(1400), lairs: 14, kinds: [Raider, Corsair, Marauder] },
        Waters { from: Length::tiles(2200), lairs: 16, kinds: [Corsair, Marauder, Marauder] },
    ]
};

#[rustfmt::skip]
const EPITHETS: [&str; 24] = [
    "Black", "Red", "Mad", "Salty", "Lucky", "Grim", "Old", "Young", "Long", "Little", "Iron", "Silver",
    "Barefoot", "Whistling", "Smiling", "Hungry", "Quiet", "Stormy", "Rusty", "Gentle", "Sly", "Bold",
    "Crooked", "Dandy",
];
#[rustfmt::skip]
const FORENAMES: [&str; 24] = [
    "Meg", "Jory", "Nan", "Silas", "Bess", "Ned", "Isla", "Tam", "Moll", "Gil", "Oona", "Bram", "Kit",
    "Zora", "Idris", "Pia", "Anzo", "Suki", "Teo", "Yara", "Osk", "Ines", "Kofi", "Runa",
];
#[rustfmt::skip]
const SURNAMES: [&str; 20] = [
    "Marlin", "Tarbuck", "Grapnel", "Squall", "Limpet", "Halyard", "Cinder", "Brine", "Capstan",
    "Fathom", "Gannet", "Oakum", "Scupper", "Tallow", "Wrack", "Conger", "Ballast", "Shoal", "Keelson",
    "Cockle",
];

/// Where a pirate is to be found until it is sunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lair {
    pub id: PirateId,
    pub kind: PirateKind,
    pub at: Pos,
}

impl Lair {
    /// How dangerous the sea is at a place: 0 round the start, and up to 5 far from it.
    pub fn danger_at(place: Pos) -> u8 {
        let out = Length::between(Pos::default(), place);
        WATERS.iter().rposition(|waters| waters.from <= out).unwrap_or(0) as u8
    }
}

impl PirateId {
    pub(crate) fn at(place: Pos) -> Self {
        let TilePos { x, y } = place.tile();
        Self { x: x.div_euclid(SQUARE) as i32, y: y.div_euclid(SQUARE) as i32 }
    }

    fn corner(self) -> TilePos {
        TilePos::new(i64::from(self.x) * SQUARE, i64::from(self.y) * SQUARE)
    }
}

pub(crate) struct Lairs<'a> {
    terrain: &'a Terrain,
    dice: Dice,
}

impl<'a> Lairs<'a> {
    pub fn of(terrain: &'a Terrain) -> Self {
        Self { terrain, dice: Dice::of(terrain) }
    }

    /// The squares that may have a lair within reach of a place.
    pub fn squares(place: Pos, reach: Length) -> impl Iterator<Item = PirateId> {
        let diagonal = Vector::new(reach.0, reach.0);
        let (least, most) = (PirateId::at(place - diagonal), PirateId::at(place + diagonal));
        (least.x..=most.x).flat_map(move |x| (least.y..=most.y).map(move |y| PirateId { x, y }))
    }

    pub fn get(&self, id: PirateId) -> Option<Lair> {
        let lair = self.tries(id)?.into_iter().find(|it| self.terrain.is_open_sea(it.at.tile()))?;
        let harbours =
            self.terrain.sites_of_kind_near(SiteKind::Harbour, lair.at.tile(), HARBOUR_PEACE);
        harbours.is_empty().then_some(lair)
    }

    /// Where a square's pirate tries to settle, in turn. Only dice are rolled: no island is planned.
    fn tries(&self, id: PirateId) -> Option<[Lair; TRIES]> {
        let corner = Some(id.corner()).filter(|corner| corner.in_world())?;
        let danger = Lair::danger_at(corner.centre());
        let waters = &WATERS[usize::from(danger)];
        let mut dice = self.dice.at(Topic::Lair, &[id.x.into(), id.y.into()]);
        let kind = if danger >= FLAGSHIP_DANGER && self.flagship_square(id) == id {
            PirateKind::Flagship
        } else if dice.roll(100) < waters.lairs {
            dice.pick(waters.kinds)
        } else {
            return None;
        };
        let place = |_| corner.offset(dice.roll(SQUARE), dice.roll(SQUARE)).centre();
        Some(std::array::from_fn(place).map(|at| Lair { id, kind, at }))
    }

    /// The one square that may have a flagship, in the block that a square is in.
    fn flagship_square(&self, PirateId { x, y }: PirateId) -> PirateId {
        let block = [x, y].map(|it| it.div_euclid(FLAGSHIP_BLOCK));
        let mut dice = self.dice.at(Topic::Flagship, &block.map(i64::from));
        let [x, y] = block.map(|it| it * FLAGSHIP_BLOCK + dice.roll(FLAGSHIP_BLOCK.into()) as i32);
        PirateId { x, y }
    }
}

impl State {
    /// `None` if that square has no pirate, or its pirate has been sunk.
    pub fn lair(&self, id: PirateId) -> Option<Lair> {
        Lairs::of(&self.terrain).get(id).filter(|_| !self.voyage.beaten.has_pirate(id))
    }

    /// Those of pirates of some kinds, still afloat within so many tiles, nearest first. It generates
    /// no terrain, and plans the islands round only as many as are taken.
    pub fn lairs_near(
        &self,
        place: Pos,
        tiles: u32,
        is_wanted: fn(PirateKind) -> bool,
    ) -> impl Iterator<Item = Lair> {
        let (lairs, reach) =
            (Lairs::of(&self.terrain), Length::tiles(tiles.min(MAX_LAIR_SEARCH).into()));
        let way = |lair: &Lair| Vector::between(place, lair.at);
        let mut tries: Vec<Lair> = Lairs::squares(place, reach)
            .filter_map(|id| lairs.tries(id))
            .flatten()
            .filter(|lair| is_wanted(lair.kind) && way(lair).is_within(reach))
            .collect();
        tries.sort_by_key(|lair| (way(lair).dot(way(lair)), lair.id, lair.at.tile()));
        tries.dedup();
        tries.into_iter().filter(|lair| self.lair(lair.id) == Some(*lair))
    }

    pub(crate) fn nearest_flagship(&self, place: Pos) -> Option<Lair> {
        let (lairs, PirateId { x, y }) = (Lairs::of(&self.terrain), PirateId::at(place));
        let steps = || (-FLAGSHIP_SEARCH..=FLAGSHIP_SEARCH).map(|it| it * FLAGSHIP_BLOCK);
        let blocks =
            steps().flat_map(|dx| steps().map(move |dy| PirateId { x: x + dx, y: y + dy }));
        let mut squares: Vec<_> = blocks.map(|it| lairs.flagship_square(it)).collect();
        squares.sort_by_key(|it| it.corner().squared_distance(place.tile()));
        squares
            .into_iter()
            .filter_map(|id| self.lair(id))
            .find(|it| it.kind == PirateKind::Flagship)
    }

    /// Every pirate has one, such as "Barefoot Meg Limpet".
    pub fn pirate_name(&self, id: PirateId) -> String {
        let mut dice = Dice::of(&self.terrain).at(Topic::PirateName, &[id.x.into(), id.y.into()]);
        [dice.pick(EPITHETS), dice.pick(FORENAMES), dice.pick(SURNAMES)].join(" ")
    }
}
