//! A ship's shape, a capsule, and how it is kept clear of the shore and of other ships.

use skerry_world::Pos;

use super::chart::{Chart, square};
use crate::{Angle, Hull, Length, Player, Ship, Target, Vector};

/// From the spine to the centre of a tile of land or rock, which counts as a disc. It is the same for
/// every hull, so that a galleon can follow a sloop up any channel.
const SHORE_CLEARANCE: Length = Length::centitiles(115);
/// Pushes end a little clear, so that a corner between two obstacles is left in a few rounds.
const SLACK: Length = Length(6);
const LONGEST_HALF_SPINE: Length = Hull::Galleon.half_spine();
/// Sailing never leaves two hulls this far into each other.
const FOUL: Length = Length::centitiles(20);
const PUSH_ROUNDS: usize = 10;
/// A hull that needs moving further than this does not fit there.
const MAX_PUSH: Length = Length::centitiles(75);
/// Tiles and ships further than these from the end of a spine cannot touch it, even after a push.
const SHORE_REACH: Length = Length::centitiles(280);
const SHIP_REACH: Length = Length::tiles(5);

impl Hull {
    /// From the centre to each end of the capsule's spine.
    const fn half_spine(self) -> Length {
        Length((self.stats().length.0 - self.stats().beam.0) / 2)
    }
}

impl Ship {
    /// From the side of the hull to a place; negative inside it.
    pub fn distance_to(&self, place: Pos) -> Length {
        self.spine().way_from(place).length() - self.half_beam()
    }

    /// The water between two hulls; negative where they overlap.
    pub fn gap_to(&self, other: &Self) -> Length {
        self.spine().way_from_spine(other.spine()).length() - self.half_beam() - other.half_beam()
    }

    /// Two ships that were put down across each other are let sail apart, or both would be stuck.
    fn is_foul_of(&self, other: &Self) -> bool {
        let reach = self.half_spine() + other.half_spine() + self.half_beam() + other.half_beam();
        Vector::between(self.at, other.at).is_within(reach)
            && self.gap_to(other) < Length::ZERO - FOUL
    }

    pub(super) fn overlaps(&self, other: &Self) -> bool {
        Vector::between(self.at, other.at).is_within(SHIP_REACH)
            && self.gap_to(other) < Length::ZERO
    }

    pub(super) fn half_spine(&self) -> Length {
        self.rig.hull.half_spine()
    }

    fn half_beam(&self) -> Length {
        self.rig.hull.stats().beam.percent(50)
    }

    fn spine(&self) -> Spine {
        Spine { centre: self.at, to_bow: self.heading.times(self.half_spine()) }
    }
}

/// Another ship, a player's or a pirate's.
#[derive(Clone, Copy)]
pub(super) struct Neighbour {
    pub owner: Target,
    pub ship: Ship,
}

impl Neighbour {
    pub fn of(player: &Player) -> Self {
        Self { owner: Target::Ship(player.id), ship: player.ship }
    }
}

#[derive(Clone, Copy)]
struct Spine {
    centre: Pos,
    to_bow: Vector,
}

impl Spine {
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
    pub ship: Option<(Target, Vector)>,
}

/// All that a ship near one place could touch.
pub(super) struct Surroundings {
    half_spine: Length,
    shore: Vec<Pos>,
    /// Each with the least distance between its spine and this ship's.
    ships: Vec<(Target, Spine, Length)>,
}

impl Surroundings {
    pub fn of(ship: &Ship, at: Pos, chart: &mut Chart, others: &[Neighbour]) -> Self {
        let half_spine = ship.half_spine();
        let radius = (half_spine + SHORE_REACH).0 / Length::tiles(1).0;
        let (tile, mut shore) = (at.tile(), Vec::new());
        if !chart.is_all_water(tile.offset(-radius, -radius), tile.offset(radius, radius)) {
            let rocks = square(tile, radius).filter(|&tile| !chart.surface(tile).is_navigable());
            shore.extend(rocks.map(|tile| tile.centre()));
        }
        let ships = others
            .iter()
            .filter(|other| Vector::between(at, other.ship.at).is_within(half_spine + SHIP_REACH))
            .filter(|other| !ship.is_foul_of(&other.ship));
        Self {
            half_spine,
            shore,
            ships: ships
                .map(|other| {
                    (other.owner, other.ship.spine(), ship.half_beam() + other.ship.half_beam())
                })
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
        let bow = at + heading.times(self.half_spine);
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
    ) -> Option<(Length, Vector, Option<Target>)> {
        let whole = Spine { centre: at, to_bow: heading.times(self.half_spine) };
        let keel = match fit {
            Fit::Whole => whole,
            Fit::Amidships => Spine::point(at),
        };
        let is_near = |place: Pos, reach| {
            Vector::between(at, place).is_within(self.half_spine + reach + SLACK)
        };
        let rocks = self.shore.iter().filter(|&&rock| is_near(rock, SHORE_CLEARANCE));
        let shore = rocks.map(|&rock| (SHORE_CLEARANCE, keel.way_from(rock), None));
        let ships = self
            .ships
            .iter()
            .filter(|&&(_, other, apart)| is_near(other.centre, apart + LONGEST_HALF_SPINE))
            .map(|&(owner, other, apart)| (apart, whole.way_from_spine(other), Some(owner)));
        shore
            .chain(ships)
            .filter(|&(clearance, way, _)| way.dot(way) < clearance.0 * clearance.0)
            .map(|(clearance, way, owner)| (clearance - way.length(), way, owner))
            .max_by_key(|&(depth, ..)| depth)
    }
}
