//! The plan of some land, before noise: lobes, peaks, waters, clearings and what is built.

use super::Climate;
use super::blueprint::Works;
use super::vector::Vector;
use crate::Tile;

/// How far from its shore an island still lifts the sea floor.
pub const SHELF_REACH: f64 = 18.0;
/// Lobes whose shores come this close run into each other.
pub const LOBE_BLEND: f64 = 5.0;
/// The share of its radius by which noise can move a lobe's shore.
pub const BAY_DEPTH: f64 = 0.3;
/// How far from its bank a river or a lake still lowers the land.
pub const VALLEY_REACH: f64 = 14.0;
/// How far from its edge a shoal still lifts the sea floor.
pub const SHOAL_REACH: f64 = 10.0;

/// A disc of land. An island is a few of them, blended, with its shore moved by noise.
#[derive(Clone, Copy)]
pub struct Lobe {
    pub centre: Vector,
    pub radius: f64,
    pub character: Character,
}

impl Lobe {
    /// Beyond this distance from its centre it changes nothing.
    pub fn reach(&self) -> f64 {
        self.radius * (1.0 + BAY_DEPTH) + SHELF_REACH + LOBE_BLEND
    }

    /// Its furthest point in a direction.
    pub fn tip(&self, direction: Vector) -> Vector {
        self.centre + direction * self.radius
    }
}

/// What all of an island's lobes share.
#[derive(Clone, Copy, Default)]
pub struct Character {
    pub climate: Climate,
    /// From 0, flat, to 1, ringed with cliffs.
    pub ruggedness: f64,
    /// Added to the forest noise.
    pub woodedness: f64,
    /// Added to the noise that turns the climate's usual trees into those of its groves.
    pub groves: f64,
    /// Its cliffs are of ice.
    pub is_glacial: bool,
}

#[derive(Clone, Copy)]
pub struct Peak {
    pub centre: Vector,
    pub radius: f64,
    /// In steps.
    pub height: f64,
    pub is_volcano: bool,
}

/// A flat-topped rock with sheer sides.
#[derive(Clone, Copy)]
pub struct Knoll {
    pub area: Area,
    pub height: i16,
}

/// All that is within a radius of a line, or of a point.
#[derive(Clone, Copy)]
pub struct Area {
    pub from: Vector,
    pub to: Vector,
    pub radius: f64,
}

impl Area {
    pub fn disc(centre: Vector, radius: f64) -> Self {
        Self { from: centre, to: centre, radius }
    }

    /// How far a place is beyond its edge; negative inside.
    pub fn gap_to(&self, place: Vector) -> f64 {
        let (line, offset) = (self.to - self.from, place - self.from);
        let share = (offset.dot(line) / line.dot(line).max(1e-9)).clamp(0.0, 1.0);
        (offset - line * share).length() - self.radius
    }
}

/// Water at sea level, whatever the lobes say.
#[derive(Clone, Copy)]
pub struct Water {
    pub area: Area,
    /// A lake or a river, with green banks, rather than a berth.
    pub is_fresh: bool,
}

/// One island, or everything near one region.
#[derive(Default)]
pub struct Layout {
    pub lobes: Vec<Lobe>,
    pub peaks: Vec<Peak>,
    pub knolls: Vec<Knoll>,
    pub waters: Vec<Water>,
    /// Brooks and lava, which lie on the land as they find it.
    pub flows: Vec<(Area, Tile)>,
    /// Where the sea floor can be seen: lagoons, and the banks on which ships were wrecked.
    pub shoals: Vec<(Area, Character)>,
    /// Kept free of cliffs, forest and reefs.
    pub clearings: Vec<Area>,
    /// Where noise moves a shore by two tiles at most, so that what was planned is what grows.
    pub havens: Vec<Area>,
    /// Discs of sea from which other islands keep away, as they do from lobes.
    pub roads: Vec<Area>,
    pub works: Vec<Works>,
}

impl Layout {
    /// Takes in the parts of `other` that matter within `radius` of a place.
    pub fn take_near(&mut self, other: &Self, place: Vector, radius: f64) {
        let near = |centre: Vector, reach: f64| (centre - place).length() < reach + radius;
        let touches = |area: &Area, reach: f64| area.gap_to(place) < reach + radius;
        self.lobes.extend(other.lobes.iter().filter(|lobe| near(lobe.centre, lobe.reach())));
        self.peaks.extend(other.peaks.iter().filter(|peak| near(peak.centre, peak.radius)));
        self.knolls.extend(other.knolls.iter().filter(|knoll| touches(&knoll.area, 0.0)));
        self.waters.extend(other.waters.iter().filter(|it| touches(&it.area, VALLEY_REACH)));
        self.flows.extend(other.flows.iter().filter(|(area, _)| touches(area, 0.0)));
        self.shoals.extend(other.shoals.iter().filter(|(area, _)| touches(area, SHOAL_REACH)));
        self.clearings.extend(other.clearings.iter().filter(|area| touches(area, 0.0)));
        self.havens.extend(other.havens.iter().filter(|area| touches(area, 0.0)));
        self.works.extend(other.works.iter().filter(|it| it.gap_to(place) < radius).cloned());
    }

    /// Whether any two of their lobes or roads come within `lane` tiles, allowing for the usual noise.
    pub fn crowds(&self, other: &Self, lane: f64) -> bool {
        self.discs().any(|(centre, radius)| {
            other.discs().any(|it| (centre - it.0).length() < (radius + it.1) * 1.1 + lane)
        })
    }

    fn discs(&self) -> impl Iterator<Item = (Vector, f64)> {
        let lobes = self.lobes.iter().map(|lobe| (lobe.centre, lobe.radius));
        lobes.chain(self.roads.iter().map(|road| (road.from, road.radius)))
    }

    /// How far a place is from its planned shore, when its lobes are swollen by the share `bay`.
    pub fn offshore(&self, place: Vector, bay: f64) -> f64 {
        let gap = |lobe: &Lobe| (lobe.centre - place).length() - lobe.radius * (1.0 + bay);
        self.lobes.iter().map(gap).fold(f64::MAX, f64::min)
    }

    /// The lobe that reaches furthest in a direction, so that only sea lies beyond it.
    pub fn headland(&self, direction: Vector) -> Option<Lobe> {
        let reach = |lobe: &Lobe| lobe.tip(direction).dot(direction);
        self.lobes.iter().copied().max_by(|a, b| reach(a).total_cmp(&reach(b)))
    }
}
