//! The kinds of unit, as data. Times are ticks, twenty to a second; lengths are 1,024 to a tile.

use crate::Element;

/// Only its name is stable, never its place in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Swordsman,
    Spearman,
    Archer,
    Skirmisher,
    Knight,
    Catapult,
    Warship,
}

/// Which armour counts against an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blow {
    Melee,
    Pierce,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Missile {
    /// A tick's flight.
    pub speed: i32,
    /// The radius within which it hurts friend and foe. One with none is aimed where its target
    /// is going; one with some, where its target is.
    pub splash: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stats {
    pub name: &'static str,
    pub cost: u32,
    pub hit_points: i16,
    pub attack: i16,
    pub blow: Blow,
    /// Extra damage to these kinds, whatever their armour.
    pub bonuses: &'static [(Kind, i16)],
    pub melee_armour: i16,
    pub pierce_armour: i16,
    /// A tick's walk.
    pub speed: u8,
    /// From its edge to its target's.
    pub range: i32,
    pub minimum_range: i32,
    /// From one blow to the next.
    pub reload: u8,
    /// From the order to the blow. Moving in that time calls the blow off.
    pub attack_delay: u8,
    pub missile: Option<Missile>,
    /// How far off it notices an enemy, in tiles.
    pub sight: i32,
    pub radius: i32,
    pub element: Element,
    /// Its row in a formation, 0 the foremost.
    pub rank: u8,
    /// The kinds that it beats at an equal cost. A test fights each of these.
    pub counters: &'static [Kind],
}

const FOOT: Stats = Stats {
    name: "swordsman",
    cost: 65,
    hit_points: 60,
    attack: 9,
    blow: Blow::Melee,
    bonuses: &[],
    melee_armour: 1,
    pierce_armour: 1,
    speed: 72,
    range: 200,
    minimum_range: 0,
    reload: 24,
    attack_delay: 8,
    missile: None,
    sight: 7,
    radius: 240,
    element: Element::Land,
    rank: 1,
    counters: &[Kind::Spearman, Kind::Skirmisher],
};

const BOW: Stats = Stats {
    name: "archer",
    cost: 70,
    hit_points: 35,
    attack: 7,
    blow: Blow::Pierce,
    bonuses: &[(Kind::Spearman, 2)],
    melee_armour: 0,
    pierce_armour: 0,
    speed: 78,
    range: 5120,
    attack_delay: 5,
    missile: Some(Missile { speed: 520, splash: 0 }),
    sight: 8,
    rank: 4,
    counters: &[Kind::Spearman],
    ..FOOT
};

static STATS: [Stats; Kind::ALL.len()] = [
    FOOT,
    Stats {
        name: "spearman",
        cost: 50,
        hit_points: 55,
        attack: 4,
        bonuses: &[(Kind::Knight, 20)],
        melee_armour: 0,
        pierce_armour: 0,
        speed: 76,
        range: 360,
        reload: 32,
        rank: 2,
        counters: &[Kind::Knight],
        ..FOOT
    },
    BOW,
    Stats {
        name: "skirmisher",
        cost: 55,
        attack: 3,
        bonuses: &[(Kind::Archer, 4), (Kind::Spearman, 3)],
        pierce_armour: 4,
        minimum_range: 512,
        reload: 32,
        attack_delay: 7,
        missile: Some(Missile { speed: 460, splash: 0 }),
        rank: 3,
        counters: &[Kind::Archer],
        ..BOW
    },
    Stats {
        name: "knight",
        cost: 135,
        hit_points: 120,
        attack: 12,
        bonuses: &[(Kind::Catapult, 6)],
        melee_armour: 3,
        pierce_armour: 3,
        speed: 112,
        reload: 22,
        radius: 320,
        rank: 0,
        counters: &[Kind::Archer, Kind::Skirmisher, Kind::Catapult],
        ..FOOT
    },
    Stats {
        name: "catapult",
        cost: 280,
        hit_points: 60,
        attack: 42,
        blow: Blow::Melee,
        bonuses: &[(Kind::Warship, 20)],
        pierce_armour: 6,
        speed: 48,
        range: 7680,
        minimum_range: 2048,
        reload: 76,
        attack_delay: 10,
        missile: Some(Missile { speed: 280, splash: 1024 }),
        sight: 10,
        radius: 440,
        rank: 5,
        counters: &[Kind::Archer, Kind::Skirmisher],
        ..BOW
    },
    Stats {
        name: "warship",
        cost: 220,
        hit_points: 180,
        attack: 14,
        bonuses: &[],
        melee_armour: 2,
        pierce_armour: 5,
        speed: 100,
        range: 6144,
        reload: 30,
        attack_delay: 4,
        missile: Some(Missile { speed: 600, splash: 0 }),
        sight: 9,
        radius: 840,
        element: Element::Water,
        counters: &[Kind::Archer, Kind::Skirmisher],
        ..BOW
    },
];

impl Kind {
    pub const ALL: [Self; 7] = [
        Self::Swordsman,
        Self::Spearman,
        Self::Archer,
        Self::Skirmisher,
        Self::Knight,
        Self::Catapult,
        Self::Warship,
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }

    pub fn stats(self) -> &'static Stats {
        &STATS[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.stats().name
    }

    pub fn can_attack_ground(self) -> bool {
        self.stats().missile.is_some_and(|missile| missile.splash > 0)
    }
}
