//! Smooth noise and dice in integers, alike at all the images of a place.

use skerry_world::mix;

use super::ArenaKind;
use super::layout::Symmetry;
use crate::{Spot, TILE};

/// What a layer of noise is for. Each is unrelated to the others.
#[derive(Clone, Copy)]
pub(super) enum Layer {
    Shore,
    Swell,
    Plateaus,
    Ramps,
    Woods,
    Fringe,
    Mottle,
    Thing,
    Species,
}

#[derive(Clone, Copy)]
pub(super) struct Noise {
    key: u64,
    symmetry: Symmetry,
}

impl Noise {
    pub fn new(seed: u32, kind: ArenaKind, symmetry: Symmetry) -> Self {
        Self { key: mix(u64::from(seed) << 8 | kind as u64), symmetry }
    }

    /// Mostly within ±1,000, in patches about so many tiles across. Adding up its images leaves
    /// no seam where they meet.
    pub fn smooth(&self, layer: Layer, at: Spot, tiles: i32) -> i32 {
        let sum: i32 = self.symmetry.images(at).map(|it| self.lattice(layer, it, tiles)).sum();
        sum * 100 / (i32::from(self.symmetry.order) * 10_000).isqrt()
    }

    /// From 0 to 999.
    pub fn roll(&self, layer: Layer, at: Spot) -> i32 {
        (self.bits(layer, self.symmetry.fold(at).tile()) % 1000) as i32
    }

    fn lattice(&self, layer: Layer, at: Spot, tiles: i32) -> i32 {
        // Turned and shifted, so that the lattice lines up with neither the tiles nor the middle.
        let at = Spot::new(4 * at.x + 3 * at.y, 4 * at.y - 3 * at.x).scaled(1, 5 * tiles);
        let at = at + Spot::new(TILE / 3, TILE / 7);
        let [x, y] = at.tile();
        let [across, down] = [at.x, at.y].map(|it| {
            let share = it.rem_euclid(TILE);
            share * share / TILE * (3 * TILE - 2 * share) / TILE
        });
        let corner = |dx, dy| (self.bits(layer, [x + dx, y + dy]) % 2001) as i32 - 1000;
        let blend = |from: i32, to: i32, share| from + (to - from) * share / TILE;
        let row = |dy| blend(corner(0, dy), corner(1, dy), across);
        blend(row(0), row(1), down)
    }

    fn bits(&self, layer: Layer, [x, y]: [i32; 2]) -> u64 {
        mix(self.key ^ (layer as u64) << 48 ^ u64::from(x as u16) << 24 ^ u64::from(y as u16))
    }
}
