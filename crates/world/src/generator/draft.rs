//! An island while it is being planned, and the steps that all kinds of island share.

use super::Climate;
use super::dice::Dice;
use super::layout::{Character, Layout, Lobe, Peak};
use super::names::Style;
use super::vector::Vector;
use crate::{SiteKind, TilePos};

pub struct Draft {
    /// The seed's, for the few choices that islands have in common.
    pub key: u64,
    pub dice: Dice,
    pub centre: Vector,
    pub character: Character,
    pub style: Style,
    pub layout: Layout,
    /// With its heart and its berth.
    pub site: Option<(SiteKind, TilePos, TilePos)>,
}

/// How a climate shapes its islands.
pub struct Temper {
    /// The least and the most.
    ruggedness: (f64, f64),
    woodedness: (f64, f64),
    /// The odds that an island of the right size is one of these.
    pub atolls: f64,
    pub stacks: f64,
    pub volcanoes: f64,
    pub lakes: f64,
}

const TEMPERATE: Temper = Temper {
    ruggedness: (0.2, 1.0),
    woodedness: (-0.15, 0.25),
    atolls: 0.0,
    stacks: 0.2,
    volcanoes: 0.0,
    lakes: 0.85,
};

/// In the order of [`Climate::ALL`].
const TEMPERS: [Temper; Climate::ALL.len()] = [
    TEMPERATE,
    Temper {
        ruggedness: (-0.2, 0.7),
        woodedness: (0.05, 0.45),
        atolls: 0.3,
        stacks: 0.14,
        volcanoes: 0.0,
        ..TEMPERATE
    },
    Temper { ruggedness: (0.4, 1.1), woodedness: (0.0, 0.35), stacks: 0.25, ..TEMPERATE },
    Temper { ruggedness: (0.5, 1.4), woodedness: (-0.3, 0.15), stacks: 0.45, ..TEMPERATE },
    Temper {
        ruggedness: (0.5, 1.3),
        woodedness: (-0.35, 0.0),
        atolls: 0.08,
        lakes: 0.5,
        ..TEMPERATE
    },
    Temper {
        ruggedness: (0.5, 1.2),
        woodedness: (-0.1, 0.25),
        stacks: 0.35,
        volcanoes: 0.65,
        lakes: 0.0,
        ..TEMPERATE
    },
];

impl Draft {
    pub fn new(key: u64, mut dice: Dice, centre: Vector, climate: Climate) -> Self {
        let Temper { ruggedness, woodedness, .. } = TEMPERS[climate as usize];
        let character = Character {
            climate,
            ruggedness: dice.between(ruggedness.0, ruggedness.1),
            woodedness: dice.between(woodedness.0, woodedness.1),
            groves: dice.between(-0.2, 0.45),
            is_glacial: climate == Climate::Arctic && dice.chance(0.55),
        };
        let (style, layout) = (Style::Island, Layout::default());
        Self { key, dice, centre, character, style, layout, site: None }
    }

    pub fn temper(&self) -> &'static Temper {
        &TEMPERS[self.character.climate as usize]
    }

    pub fn add_lobe(&mut self, centre: Vector, radius: f64) {
        self.layout.lobes.push(Lobe { centre, radius, character: self.character });
    }

    /// Buds so many lobes from those that it has, mostly outwards, which makes headlands and bays.
    /// A bud is kept if its centre and radius `fit`.
    pub fn sprawl(&mut self, buds: u64, fit: impl Fn(Vector, f64) -> bool) {
        for _ in 0..buds {
            let parent = *self.dice.one_of(&self.layout.lobes);
            let mut heading = self.dice.direction();
            if heading.dot(parent.centre - self.centre) < 0.0 {
                heading = heading * -1.0;
            }
            let radius = parent.radius * self.dice.between(0.5, 0.85);
            let apart = (parent.radius + radius) * self.dice.between(0.62, 0.88);
            if fit(parent.centre + heading * apart, radius) {
                self.add_lobe(parent.centre + heading * apart, radius);
            }
        }
    }

    /// Raises a peak on some of the broad lobes, from the one numbered `first` on.
    pub fn raise_peaks(&mut self, first: usize) {
        for (index, lobe) in self.layout.lobes.iter().enumerate().skip(first) {
            let odds = if index == first { lobe.radius / 22.0 } else { 0.25 };
            if lobe.radius > 11.0 && self.dice.chance(odds) {
                let centre = lobe.centre + self.dice.direction() * (lobe.radius * 0.15);
                let radius = lobe.radius * self.dice.between(0.55, 0.68);
                let height = radius * self.dice.between(1.1, 1.5);
                self.layout.peaks.push(Peak { centre, radius, height, is_volcano: false });
            }
        }
    }
}
