//! Hulls, sails and cannon, and what each is good for.

use crate::Length;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hull {
    /// Turns inside anything.
    #[default]
    Sloop,
    /// The fastest.
    Brig,
    /// Slow to start and to turn, with the most guns and the deepest hold.
    Galleon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HullStats {
    pub length: Length,
    pub beam: Length,
    /// With the wind abeam and the plainest sails.
    pub speed: Length,
    /// Units of angle a tick, at that speed.
    pub swing: i32,
    /// Ticks in which it makes up most of the speed that it lacks.
    pub inertia: i64,
    /// On each side.
    pub guns: u8,
    pub health: u16,
    /// Units of cargo.
    pub hold: u16,
}

const HULLS: [HullStats; 3] = [
    HullStats {
        length: Length::tiles(3),
        beam: Length::centitiles(120),
        speed: Length::centitiles(720).per_second(),
        swing: 18,
        inertia: 16,
        guns: 3,
        health: 100,
        hold: 8,
    },
    HullStats {
        length: Length::centitiles(390),
        beam: Length::centitiles(140),
        speed: Length::centitiles(800).per_second(),
        swing: 15,
        inertia: 21,
        guns: 5,
        health: 180,
        hold: 18,
    },
    HullStats {
        length: Length::centitiles(490),
        beam: Length::centitiles(162),
        speed: Length::centitiles(700).per_second(),
        swing: 12,
        inertia: 28,
        guns: 7,
        health: 300,
        hold: 40,
    },
];

impl Hull {
    /// From the smallest.
    pub const ALL: [Self; 3] = [Self::Sloop, Self::Brig, Self::Galleon];

    pub const fn stats(self) -> &'static HullStats {
        &HULLS[self as usize]
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Sloop => "sloop",
            Self::Brig => "brig",
            Self::Galleon => "galleon",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CannonStats {
    /// Of each ball.
    pub damage: u8,
    /// Ticks, with nobody at the guns.
    pub reload: u8,
    pub range: Length,
}

const LEVELS: usize = Rig::MAX_LEVEL as usize + 1;

const CANNON: [CannonStats; LEVELS] = [
    CannonStats { damage: 5, reload: 36, range: Length::centitiles(1050) },
    CannonStats { damage: 6, reload: 34, range: Length::centitiles(1100) },
    CannonStats { damage: 7, reload: 32, range: Length::centitiles(1175) },
    CannonStats { damage: 8, reload: 30, range: Length::centitiles(1250) },
];

/// A ship's speed with each level of sails, as a percentage of its hull's.
const SAILS: [i64; LEVELS] = [100, 108, 116, 124];

/// What a ship is, apart from where it is and how it fares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rig {
    pub hull: Hull,
    /// From 0 to [`Rig::MAX_LEVEL`], as is `cannon`.
    pub sails: u8,
    pub cannon: u8,
}

impl Rig {
    pub const MAX_LEVEL: u8 = 3;
    pub const PLAIN: Self = Self { hull: Hull::Sloop, sails: 0, cannon: 0 };
    pub const BEST: Self =
        Self { hull: Hull::Galleon, sails: Self::MAX_LEVEL, cannon: Self::MAX_LEVEL };

    /// With the wind abeam.
    pub fn speed(self) -> Length {
        self.hull.stats().speed.percent(SAILS[usize::from(self.sails.min(Self::MAX_LEVEL))])
    }

    pub const fn guns(self) -> &'static CannonStats {
        &CANNON[if self.cannon < Self::MAX_LEVEL { self.cannon } else { Self::MAX_LEVEL } as usize]
    }
}
