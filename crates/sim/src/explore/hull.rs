//! A ship's shape, a capsule, and how it is kept clear of the shore and of other ships.

use skerry_world::Pos;

use super::chart::{Chart, square};
use crate::{Angle, Length, Player, PlayerId, Ship, Vector};

/// From the centre to each end of the capsule's spine.
const HALF_SPINE: Length = Length(Ship::LENGTH.0 / 2 - Ship::BEAM.0 / 2);
/// From the spine to the centre of a tile of land or rock, which counts as a disc.
const SHORE_CLEARANCE: Length = Length::centitiles(115);
/// Pushes end a little clear, so that a corner between two obstacles is left in a few rounds.
const SLACK: Length = Length(6);
const PUSH_ROUNDS: usize = 10;
/// A hull that needs moving further than this does not fit there.
const MAX_PUSH: Length = Length::centitiles(75);
/// Tiles and ships further off than these cannot touch a hull, even after a push.
const SHORE_RADIUS: i64 = 3;
const SHIP_RADIUS: Length = Length::tiles(5);

impl Ship {
    pub const LENGTH: Length = Length::tiles(3);
    pub const BEAM: Length = Length::centitiles(120);

    /// From the side of the hull to a place; negative inside it.
    pub fn distance_to(&self, place: Pos) -> Length {
        Spine::of(self.at, self.heading).way_from(place).length() - Self::BEAM.percent(50)
    }

    /// The water between two hulls; negative where they overlap.
    pub fn gap_to(&self, other: &Self) -> Length {
        Spine::of(self.at, self.heading).way_from_spine(Spine::of(other.at, other.heading)).length()
            - Self::BEAM
    }
}

/// Another player's ship.
#[derive(Clone, Copy)]
pub(super) struct Neighbour {
    pub owner: PlayerId,
    pub ship: Ship,
}

impl Neighbour {
    pub fn of(player: &Player) -> Self {
        Self { owner: player.id, ship: player.ship }
    }
}

#[derive(Clone, Copy)]
struct Spine {
    centre: Pos,
    to_bow: Vector,
}

impl Spine {
    fn of(centre: Pos, heading: Angle) -> Self {
        Self { centre, to_bow: heading.times(HALF_SPINE) }
    }

    fn point(centre: Pos) -> Self {
        Self { centre, to_bow: Vector::ZERO }
    }

    /// The shortest way from a place to this spine.
    fn way_from(self, place: Pos) -> Vector {
        let full = self.to_bow.dot(self.to_bow);
        let share = Vector::between(self.centre, place).dot(self.to_bow).clamp(-full, full);
        Vector::between(place, self.centre + self.to_bow.scaled(share, full))
    }

    /// Spines that cross have an end within a beam of each other, so trying the ends is enough.
    fn way_from_spine(self, other: Self) -> Vector {
        let ways = [
            self.way_from(other.centre + other.to_bow),
            self.way_from(other.centre - other.to_bow),
            -other.way_from(self.centre + self.to_bow),
            -other.way_from(self.centre - self.to_bow),
        ];
        ways.into_iter().min_by_key(|way| way.dot(*way)).unwrap_or_default()
    }
}

/// How much of the hull must keep off the shore. All of it always keeps off other ships.
#[derive(Clone, Copy)]
pub(super) enum Fit {
    Whole,
    /// For turning round in a creek narrower than the ship is long.
    Amidships,
}

/// What a hull touched.
#[derive(Clone, Copy, Default)]
pub(super) struct Contact {
    pub shore: bool,
    /// With the way from that ship to this one.
    pub ship: Option<(PlayerId, Vector)>,
}

/// All that a ship near one place could touch.
pub(super) struct Surroundings {
    shore: Vec<Pos>,
    ships: Vec<(PlayerId, Spine)>,
}

impl Surroundings {
    pub fn of(at: Pos, chart: &mut Chart, others: &[Neighbour]) -> Self {
        let shore =
            square(at.tile(), SHORE_RADIUS).filter(|&tile| !chart.surface(tile).is_navigable());
        let ships =
            others.iter().filter(|other| Vector::between(at, other.ship.at).is_within(SHIP_RADIUS));
        Self {
            shore: shore.map(|tile| tile.centre()).collect(),
            ships: ships
                .map(|other| (other.owner, Spine::of(other.ship.at, other.ship.heading)))
                .collect(),
        }
    }

    /// The nearest place where a hull with that heading touches nothing, if there is one close by.
    pub fn settle(
        &self,
        wanted: Pos,
        heading: Angle,
        fit: Fit,
        contact: &mut Contact,
    ) -> Option<Pos> {
        let mut at = wanted;
        for _ in 0..PUSH_ROUNDS {
            let Some((depth, way, owner)) = self.deepest(at, heading, fit) else {
                return (at.in_world() && Vector::between(wanted, at).is_within(MAX_PUSH))
                    .then_some(at);
            };
            match owner {
                Some(owner) => contact.ship = Some((owner, way)),
                None => contact.shore = true,
            }
            at = at + way.with_length(depth + SLACK);
        }
        None
    }

    pub fn is_clear(&self, at: Pos, heading: Angle, fit: Fit) -> bool {
        self.deepest(at, heading, fit).is_none()
    }

    /// How far the bow is into the shore.
    pub fn bow_depth(&self, at: Pos, heading: Angle) -> Length {
        let bow = at + heading.times(HALF_SPINE);
        self.shore
            .iter()
            .map(|&rock| SHORE_CLEARANCE - Length::between(rock, bow))
            .fold(Length::ZERO, Length::max)
    }

    /// The worst overlap: its depth, the way out of it, and the other ship's owner if it is a ship.
    fn deepest(
        &self,
        at: Pos,
        heading: Angle,
        fit: Fit,
    ) -> Option<(Length, Vector, Option<PlayerId>)> {
        let whole = Spine::of(at, heading);
        let keel = match fit {
            Fit::Whole => whole,
            Fit::Amidships => Spine::point(at),
        };
        let shore = self.shore.iter().map(|&rock| (SHORE_CLEARANCE, keel.way_from(rock), None));
        let ships = self
            .ships
            .iter()
            .map(|&(owner, other)| (Ship::BEAM, whole.way_from_spine(other), Some(owner)));
        shore
            .chain(ships)
            .filter(|&(clearance, way, _)| way.dot(way) < clearance.0 * clearance.0)
            .map(|(clearance, way, owner)| (clearance - way.length(), way, owner))
            .max_by_key(|&(depth, ..)| depth)
    }
}
