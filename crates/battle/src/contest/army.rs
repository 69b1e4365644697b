//! How many units of each kind a side brings, and the armies that come ready made.

use crate::{Element, Kind};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Army([u16; Kind::ALL.len()]);

impl Army {
    pub fn of(units: impl IntoIterator<Item = (Kind, u16)>) -> Self {
        units.into_iter().fold(Self::default(), |army, (kind, count)| army.with(kind, count))
    }

    /// With exactly so many of one kind.
    #[must_use]
    pub const fn with(mut self, kind: Kind, count: u16) -> Self {
        self.0[kind as usize] = count;
        self
    }

    pub const fn count(&self, kind: Kind) -> u16 {
        self.0[kind as usize]
    }

    /// The kinds that it has, each with its count.
    pub fn kinds(self) -> impl Iterator<Item = (Kind, u16)> {
        Kind::ALL.into_iter().zip(self.0).filter(|&(_, count)| count > 0)
    }

    pub fn total(&self) -> u32 {
        self.0.iter().copied().map(u32::from).sum()
    }

    pub fn cost(&self) -> u32 {
        self.kinds().map(|(kind, count)| kind.stats().cost * u32::from(count)).sum()
    }

    /// Its troops, or its ships.
    #[must_use]
    pub fn on(self, element: Element) -> Self {
        Self::of(self.kinds().filter(|(kind, _)| kind.stats().element == element))
    }

    /// As much of this mix as a budget buys.
    #[must_use]
    pub fn scaled_to(self, budget: u32) -> Self {
        let whole = u64::from(self.cost().max(1));
        let share = |count| u64::from(count) * u64::from(budget) / whole;
        let counts = self.kinds().map(|(kind, it)| (kind, share(it).min(u16::MAX.into()) as u16));
        let mut army = Self::of(counts);
        for (kind, _) in self.kinds() {
            if army.cost() + kind.stats().cost <= budget {
                army = army.with(kind, army.count(kind).saturating_add(1));
            }
        }
        army
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Preset {
    Archers,
    Raiders,
    #[default]
    Company,
    Siege,
    /// With ships, where there is water.
    Landing,
    Legion,
    /// Two of them make the most that a match holds.
    Horde,
}

/// How many of each kind, in the order of [`Kind::ALL`].
const PRESETS: [(&str, [u16; Kind::ALL.len()]); Preset::ALL.len()] = [
    ("archers", [0, 0, 16, 0, 0, 0, 0]),
    ("raiders", [0, 4, 10, 0, 8, 0, 0]),
    ("company", [10, 8, 10, 5, 6, 1, 0]),
    ("siege", [16, 10, 12, 6, 4, 6, 0]),
    ("landing", [10, 6, 12, 4, 4, 2, 4]),
    ("legion", [56, 36, 48, 24, 30, 6, 0]),
    ("horde", [1500, 1000, 1200, 600, 640, 60, 0]),
];

impl Preset {
    pub const ALL: [Self; 7] = [
        Self::Archers,
        Self::Raiders,
        Self::Company,
        Self::Siege,
        Self::Landing,
        Self::Legion,
        Self::Horde,
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.name() == name)
    }

    /// `None` for a custom army.
    pub fn of(army: Army) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.army() == army)
    }

    pub const fn name(self) -> &'static str {
        PRESETS[self as usize].0
    }

    pub const fn army(self) -> Army {
        Army(PRESETS[self as usize].1)
    }
}
