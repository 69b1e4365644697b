//! A region's terrain, in the form that the GPU keeps.

use std::sync::atomic::{AtomicU64, Ordering};

use bytemuck::{Pod, Zeroable};

use crate::Point;

/// Tiles along a region's edge.
pub const REGION_TILES: usize = 32;
/// Texels along the edge of a [`RegionImage`]. Those of the largest board fill one texture.
pub const IMAGE_SIDE: usize = 64;
/// Meshes hold places modulo this many tiles, and the shaders take the copy nearest the camera.
/// So a mesh never changes as the camera moves, and is as exact a billion tiles out.
pub const WRAP_TILES: i64 = 1024;

/// Tells one mesh from every other, so that each is uploaded once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MeshId(u64);

impl MeshId {
    pub fn unique() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// Built once, and again only when the region or a neighbour is edited.
#[derive(Debug)]
pub struct RegionMesh {
    pub id: MeshId,
    /// The region's tile with the least x and y.
    pub origin: [i64; 2],
    /// The sea floor and the ground at sea level, drawn flat under the water.
    pub floor: Vec<GroundCell>,
    /// Raised ground, highest first, and then nearest first.
    pub tops: Vec<GroundCell>,
    /// Those of `tops` that have a side facing the camera.
    pub sides: Vec<GroundCell>,
    pub sunken_props: Vec<Prop>,
    pub props: Vec<Prop>,
    /// Built blocks, paths and roofs: props that cast no shadow.
    pub masonry: Vec<Prop>,
    /// One texel a tile, row by row.
    pub map: Vec<MapTexel>,
    /// Whether any of `map` has fog.
    pub has_fog: bool,
    /// What shines or smokes in a world. The scene makes lights and sprites of them.
    pub sources: Vec<Source>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Source {
    /// From the region's origin.
    pub at: Point,
    pub emission: Emission,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Emission {
    /// A pool of light, so many tiles in radius.
    Glow { radius: f32, colour: [u8; 3], flickers: bool },
    /// A lighthouse's.
    Beams,
    /// A chimney's.
    Smoke,
    /// A volcano's.
    Fumes,
}

/// A region of a board as it looks from far off, with its heights already leaning away from the
/// camera, so that it can be drawn flat at any zoom for the cost of one texel.
#[derive(Debug)]
pub struct RegionImage {
    pub id: MeshId,
    /// The region's tile with the least x and y.
    pub origin: [i64; 2],
    /// [`IMAGE_SIDE`] rows, along x and then y. Alpha is 0 where there is nothing.
    pub rgba: Vec<[u8; 4]>,
}

/// One step of ground between the centres of four tiles. The shader cuts a rounded, frayed edge
/// from the weights. Arrays of corners are in the order (0,0), (1,0), (0,1), (1,1).
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct GroundCell {
    /// The tile of the first corner, modulo [`WRAP_TILES`].
    pub tile: [i16; 2],
    /// The height of its top, in steps.
    pub level: i16,
    /// The fall at its edge: 0 where no edge crosses the cell, 1 for a step and 2 for a cliff.
    pub fall: i16,
    /// How solid this step is at each corner: over 127 inside the ground.
    pub solid: [u8; 4],
    /// The same for the step above, which shades this one.
    pub above: [u8; 4],
    /// The [`GroundStyle`] of each corner.
    pub styles: [u8; 4],
}

impl GroundCell {
    /// Whether its look changes from one frame to the next.
    pub fn flows(&self) -> bool {
        [GroundStyle::Magma, GroundStyle::Brook].iter().any(|&it| self.styles.contains(&(it as u8)))
    }
}

/// How the shader paints ground.
#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroundStyle {
    Sand,
    Grass,
    Moss,
    Soil,
    Rock,
    Snow,
    Seagrass,
    Reef,
    Ash,
    Basalt,
    Glacier,
    Shingle,
    Magma,
    Brook,
}

impl GroundStyle {
    pub const ALL: [Self; 14] = [
        Self::Sand,
        Self::Grass,
        Self::Moss,
        Self::Soil,
        Self::Rock,
        Self::Snow,
        Self::Seagrass,
        Self::Reef,
        Self::Ash,
        Self::Basalt,
        Self::Glacier,
        Self::Shingle,
        Self::Magma,
        Self::Brook,
    ];
}

/// A sprite that is part of the terrain. The GPU animates it.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Prop {
    /// In sixteenths of a tile, modulo [`WRAP_TILES`]; then its height in pixels.
    pub place: [i16; 3],
    pub first_frame: i16,
    pub steps: u8,
    /// Steps a second.
    pub rate: u8,
    /// Where in its loop it starts, in 256ths.
    pub phase: u8,
    /// Sixteenths of a pixel by which it sorts lower than it is, so that shadows fall on it.
    pub sink: u8,
    /// How far it bends in the wind: 1 for a tree, and 0 for a rock.
    pub give: f32,
}

/// What the water, the fog and the grid know of a tile.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct MapTexel {
    /// Smoothed, in sixteenths of a step.
    pub depth: u8,
    /// Distance to the shore in 32nds of a tile, plus 128: higher is out to sea.
    pub shore: u8,
    /// 255 under fog, and otherwise 0.
    pub fog: u8,
    /// [`Self::OUTSIDE`], [`Self::EMPTY`], or [`Self::GROUND`] plus its steps above the sea.
    pub floor: u8,
}

impl MapTexel {
    pub const OUTSIDE: u8 = 0;
    pub const EMPTY: u8 = 1;
    pub const GROUND: u8 = 2;
    pub const OPEN_SEA: Self = Self { depth: 136, shore: 255, fog: 0, floor: Self::OUTSIDE };
}
