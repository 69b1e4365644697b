//! Grows regions from a seed. (Interface only for a few minutes.)
use crate::{Region, RegionBuilder, RegionPos, Seed, TilePos};

/// A way of turning seeds into terrain. A released version never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GeneratorVersion { V1 = 1 }
impl GeneratorVersion {
    pub const LATEST: Self = Self::V1;
    pub fn from_number(number: u32) -> Option<Self> { (number == 1).then_some(Self::V1) }
    pub fn number(self) -> u32 { self as u32 }
}

/// Where a new game begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spawn {
    /// Free sand by the water. The sea lies towards +x+y, down the screen.
    pub beach: TilePos,
    /// The centre of a ship lying off that beach, with free water for two tiles all round.
    pub mooring: TilePos,
}

#[derive(Clone)]
pub struct Generator { version: GeneratorVersion, seed: Seed }
impl Generator {
    pub fn new(version: GeneratorVersion, seed: Seed) -> Self { Self { version, seed } }
    pub fn version(&self) -> GeneratorVersion { self.version }
    pub fn seed(&self) -> &Seed { &self.seed }
    pub fn spawn(&self) -> Spawn { Spawn { beach: TilePos::new(0, 0), mooring: TilePos::new(3, 3) } }
    pub fn region(&self, _pos: RegionPos) -> Region { RegionBuilder::default().finish() }
}
