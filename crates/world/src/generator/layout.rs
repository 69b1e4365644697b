//! The plan of some land, before noise: lobes, peaks, clearings and landmarks.

use super::dice::Vector;
use crate::{Tile, TilePos};

/// How far from its shore an island still lifts the sea floor.
pub const SHELF_REACH: f64 = 18.0;
/// Lobes whose shores come this close run into each other.
pub const LOBE_BLEND: f64 = 5.0;
/// The share of its radius by which noise can move a lobe's shore.
pub const BAY_DEPTH: f64 = 0.3;
pub const KNOLL_RADIUS: f64 = 2.3;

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
}

/// What all of an island's lobes share.
#[derive(Clone, Copy, Default)]
pub struct Character {
    /// From 0, flat, to 1, ringed with cliffs.
    pub ruggedness: f64,
    /// Added to the forest noise.
    pub woodedness: f64,
    pub flora: Flora,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Flora {
    #[default]
    Green,
    Autumn,
    Blossom,
    Palms,
}

#[derive(Clone, Copy)]
pub struct Peak {
    pub centre: Vector,
    pub radius: f64,
    /// In steps.
    pub height: f64,
}

#[derive(Clone, Copy)]
pub struct Circle {
    pub centre: Vector,
    pub radius: f64,
}

/// One island, or everything near one region.
#[derive(Default)]
pub struct Layout {
    pub lobes: Vec<Lobe>,
    pub peaks: Vec<Peak>,
    /// Small flat-topped rocks, for lighthouses to stand on.
    pub knolls: Vec<Vector>,
    /// Kept free of cliffs, forest and reefs.
    pub clearings: Vec<Circle>,
    /// Where noise moves a shore by two tiles at most, so that what was planned is what grows.
    pub havens: Vec<Circle>,
    /// Built where the ground turns out level and dry.
    pub landmarks: Vec<(TilePos, Tile)>,
}

impl Layout {
    /// Takes in the parts of `other` that matter within `radius` of a place.
    pub fn take_near(&mut self, other: &Self, place: Vector, radius: f64) {
        let near = |centre: Vector, reach: f64| (centre - place).length() < reach + radius;
        self.lobes.extend(other.lobes.iter().filter(|lobe| near(lobe.centre, lobe.reach())));
        self.peaks.extend(other.peaks.iter().filter(|peak| near(peak.centre, peak.radius)));
        self.knolls.extend(other.knolls.iter().filter(|&&knoll| near(knoll, KNOLL_RADIUS)));
        self.clearings.extend(
            other.clearings.iter().filter(|clearing| near(clearing.centre, clearing.radius)),
        );
        self.havens.extend(other.havens.iter().filter(|haven| near(haven.centre, haven.radius)));
        self.landmarks.extend(other.landmarks.iter().filter(|&&(tile, _)| near(tile.into(), 2.0)));
    }

    /// Whether any two of their lobes come within `lane` tiles, allowing for the usual noise.
    pub fn crowds(&self, other: &Self, lane: f64) -> bool {
        let too_near = |a: &Lobe, b: &Lobe| {
            (a.centre - b.centre).length() < (a.radius + b.radius) * 1.1 + lane
        };
        self.lobes.iter().any(|a| other.lobes.iter().any(|b| too_near(a, b)))
    }
}
