//! What the state holds for each player. Plain data, which [`crate::State::from_parts`] checks.

use skerry_world::{Pos, SiteId};

use crate::{
    Angle, Avatar, Duty, Hull, Length, Name, Pace, PirateId, PlayerId, Purse, Rig, Side, Vector,
};

/// One player with all that is theirs: the unit in which a game is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    pub avatar: Avatar,
    /// Which of [`Player::COLOURS`] team colours they wear.
    pub colour: u8,
    /// An absent player and their ship are out of the world until they return.
    pub present: bool,
    /// `None` while they are aboard.
    pub ashore: Option<Walker>,
    /// The one that they sail in: see [`Duty::crewing`].
    pub ship: Ship,
    pub control: Control,
    /// Those that they fired, oldest first.
    pub balls: Vec<Ball>,
    pub duty: Duty,
    pub purse: Purse,
}

impl Player {
    pub const COLOURS: u8 = 8;

    /// Where they stand, or where their ship is while they are aboard.
    pub fn at(&self) -> Pos {
        self.ashore.map_or(self.ship.at, |walker| walker.at)
    }

    pub fn is_aboard(&self) -> bool {
        self.ashore.is_none()
    }
}

/// A player on land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walker {
    pub at: Pos,
    pub facing: Angle,
    /// Where their ship was left. If it is pushed away, it drifts back there.
    pub anchor: Pos,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ship {
    pub at: Pos,
    pub heading: Angle,
    /// Along its heading; never negative.
    pub speed: Length,
    /// Units of angle a tick; positive is to starboard.
    pub swing: i32,
    /// Movement from a hit or a shove, which dies away.
    pub drift: Vector,
    pub aground: bool,
    /// Ticks until the port and the starboard guns are loaded.
    pub reload: [u8; 2],
    pub rig: Rig,
    pub health: u16,
    /// Ticks since it was last hurt, up to the most that fit. With no health, how long it has been sinking.
    pub since_hit: u8,
}

impl Ship {
    /// Of a plain sloop, with the wind abeam.
    pub const TOP_SPEED: Length = Hull::Sloop.stats().speed;
    /// More than the best rig makes before the strongest wind.
    pub const MAX_SPEED: Length = Length::tiles(14).per_second();

    /// A sound, plain sloop at rest, with its guns loaded.
    pub fn new(at: Pos, heading: Angle) -> Self {
        Self {
            at,
            heading,
            speed: Length::ZERO,
            swing: 0,
            drift: Vector::ZERO,
            aground: false,
            reload: [0; 2],
            rig: Rig::default(),
            health: Hull::Sloop.stats().health,
            since_hit: u8::MAX,
        }
    }

    /// The same ship, unhurt, with another rig.
    #[must_use]
    pub fn rigged(self, rig: Rig) -> Self {
        Self { rig, health: rig.hull.stats().health, ..self }
    }

    /// The same ship, as hurt as it was, at rest somewhere else.
    pub(crate) fn moored(&self, at: Pos, heading: Angle) -> Self {
        let Self { rig, health, since_hit, .. } = *self;
        Self { rig, health, since_hit, ..Self::new(at, heading) }
    }

    pub(crate) fn at_rest(&self) -> Self {
        self.moored(self.at, self.heading)
    }

    pub fn is_loaded(&self, side: Side) -> bool {
        self.reload[side as usize] == 0
    }
}

/// What a player last asked for. It holds ashore and aboard alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    Idle,
    Steer { heading: Angle, pace: Pace },
    Journey(Journey),
}

/// A trip in legs, each on foot or by ship, and each planned when the one before it ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Journey {
    pub goal: Goal,
    /// The corners of this leg, the next one last. Empty until the leg is planned.
    pub route: Vec<Pos>,
    pub then: LegEnd,
    pub pace: Pace,
    /// Ticks spent held up. Too many end the journey.
    pub delays: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Wherever it is, by any means.
    Place(Pos),
    /// As near as feet can get: the last leg, after landing.
    Inland(Pos),
    /// The player's own ship.
    Ship,
}

/// What happens at the end of a leg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LegEnd {
    Stop,
    /// The goal lay beyond one search.
    PlanAgain,
    Board,
    /// Step on to this beach.
    Land(Pos),
}

/// A cannonball. It stays for a while after it lands, so that its smoke and splash follow from the state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball {
    /// The muzzle.
    pub from: Pos,
    pub velocity: Vector,
    /// The way that its gun pointed.
    pub aim: Angle,
    /// Ticks from the muzzle to the sea, if nothing is in the way.
    pub flight: u8,
    /// Ticks since it was fired.
    pub age: u8,
    pub impact: Option<Impact>,
    pub damage: u8,
    /// Steps from the sea up to the ground that its gun stood on.
    pub rise: u8,
    /// It was laid on an enemy, and not just fired.
    pub is_aimed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Impact {
    /// The ball's age when it struck.
    pub age: u8,
    pub target: Target,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Sea,
    Land,
    /// By its owner.
    Ship(PlayerId),
    Pirate(PirateId),
    /// One of its guns.
    Fort(SiteId),
}
