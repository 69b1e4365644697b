//! The shape of an arena: its shore, its heights and its woods. Lanes and camps stay open.

use super::ArenaKind;
use super::layout::{Layout, distance};
use super::noise::{Layer, Noise};
use crate::{Spot, TILE};

/// The height of the meadows, in steps.
const PLAIN: i32 = 1;
/// Of a plateau above them, and of the hill.
const CLIFF: i32 = 3;
const DEEPEST: i32 = 9;

pub(super) struct Land<'a> {
    pub kind: ArenaKind,
    pub layout: &'a Layout,
    pub noise: Noise,
}

/// One tile, before anything grows on it.
pub(super) struct Plot {
    pub height: i16,
    pub habitat: Habitat,
    /// Nothing may stand in the way here.
    pub is_kept_open: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Habitat {
    Deep,
    Shallows,
    Beach,
    Meadow,
    Camp,
    Road,
    Summit,
    Upland,
    /// The edge of a wood.
    Fringe,
    Wood,
}

impl Land<'_> {
    pub fn plot(&self, at: Spot) -> Plot {
        let Layout { lane, summit, .. } = *self.layout;
        let (camps, spokes) = (self.layout.beyond_camps(at), self.layout.off_spokes(at));
        let hill = distance(at) - summit * 3 / 2;
        // How far from all that must be dry, and from all that must also be free of obstacles.
        let dry = camps.min(spokes - lane).min(hill - 2 * CLIFF * TILE);
        let open = dry.min((distance(at) - self.layout.orbit).abs() - lane * 2 / 3);
        let inland = self.inland(at).max(2 * TILE - dry);
        let plot =
            |height: i32, habitat| Plot { height: height as i16, habitat, is_kept_open: open < 0 };
        if inland < 0 {
            let depth = (1 - inland * 9 / 10 / TILE).min(DEEPEST);
            return plot(-depth, if depth < 4 { Habitat::Shallows } else { Habitat::Deep });
        }
        let fringe = self.noise.smooth(Layer::Fringe, at, 4);
        if inland < 2 * TILE + fringe {
            return plot(0, Habitat::Beach);
        }
        let rise = (CLIFF - (hill + 2 * TILE - 1).div_euclid(2 * TILE)).clamp(0, CLIFF);
        let upland = self.upland(at, open, inland);
        let woods = self.woods(at) + fringe / 4 + (open.min(inland - 3 * TILE) - TILE).min(0) / 2;
        let habitat = match () {
            () if hill < 0 => Habitat::Summit,
            () if camps < -self.layout.clearing * 2 / 3 + fringe => Habitat::Camp,
            () if spokes < TILE + fringe / 2 => Habitat::Road,
            () if woods > 0 && open >= 0 => Habitat::Wood,
            () if woods > -130 => Habitat::Fringe,
            () if upland >= CLIFF => Habitat::Upland,
            () => Habitat::Meadow,
        };
        plot(PLAIN + rise.max(upland), habitat)
    }

    /// Roughly the distance from the shore; negative at sea.
    fn inland(&self, at: Spot) -> i32 {
        let Layout { radius, orbit, .. } = *self.layout;
        let wobble = self.noise.smooth(Layer::Shore, at, 11);
        let island = radius - distance(at) + 4 * wobble.min(TILE);
        if self.kind != ArenaKind::Coast {
            return island;
        }
        // The land follows the camps and the lanes, and the sea comes in between them.
        let arms = self.layout.off_spokes(at) - self.layout.lane * 3 / 2;
        let heart = distance(at) - orbit / 2;
        island.min(3 * TILE + 3 * wobble - self.layout.beyond_camps(at).min(arms).min(heart))
    }

    /// Steps above the plain. It stays within one of the plain wherever the way is kept open.
    fn upland(&self, at: Spot, open: i32, inland: i32) -> i32 {
        let span = 9 + self.layout.lane / TILE;
        let is_swell = self.noise.smooth(Layer::Swell, at, span + 2) > 300;
        let swell = i32::from(is_swell && inland > 5 * TILE && self.layout.beyond_camps(at) > 0);
        if self.kind != ArenaKind::Hills || open < 0 {
            return swell;
        }
        let edge = open.min(inland - 3 * TILE) - TILE;
        let within = edge.min(8 * (self.noise.smooth(Layer::Plateaus, at, span) + 450));
        // A narrow ramp might fall between the tiles for one camp and not for the next.
        let least = if self.layout.symmetry.is_exact() { 150 } else { -450 };
        let height = match self.noise.smooth(Layer::Ramps, at, 7) {
            _ if within < 0 => 0,
            ramp if ramp >= least => (1 + within * 2 / 3 / TILE).min(CLIFF + 1),
            _ => CLIFF + i32::from(within > 3 * TILE),
        };
        height.max(swell)
    }

    /// A wood stands where this is above 0.
    fn woods(&self, at: Spot) -> i32 {
        let thinness = match self.kind {
            ArenaKind::Field => 480,
            ArenaKind::Hills => 420,
            ArenaKind::Forest => -330,
            ArenaKind::Coast => 200,
        };
        self.noise.smooth(Layer::Woods, at, 5 + self.layout.lane / TILE) - thinness
    }
}
