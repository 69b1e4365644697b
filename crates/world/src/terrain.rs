//! A whole world's terrain: the generator, a shared cache of its regions, and the edited ones.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::{Generator, Region, RegionPos, Surface, TilePos};

/// Regions in each half of the cache: the widest view, with room for 32 players far apart.
const CACHE_GENERATION: usize = 384;

/// Cheap to clone: clones share the cache, and copy the edits on write.
#[derive(Clone)]
pub struct Terrain {
    generated: Arc<Generated>,
    edited: Arc<BTreeMap<RegionPos, Arc<Region>>>,
}

struct Generated {
    generator: Generator,
    cache: Mutex<Cache>,
}

/// Keeps what was used lately: when `recent` fills, `older` is dropped and `recent` takes its place.
#[derive(Default)]
struct Cache {
    recent: HashMap<RegionPos, Arc<Region>>,
    older: HashMap<RegionPos, Arc<Region>>,
}

impl Cache {
    fn get(&mut self, pos: RegionPos) -> Option<Arc<Region>> {
        if let Some(region) = self.recent.get(&pos) {
            return Some(region.clone());
        }
        let region = self.older.remove(&pos)?;
        self.insert(pos, region.clone());
        Some(region)
    }

    fn insert(&mut self, pos: RegionPos, region: Arc<Region>) {
        if self.recent.len() >= CACHE_GENERATION {
            self.older = std::mem::take(&mut self.recent);
        }
        self.recent.insert(pos, region);
    }
}

/// A summary of a rectangle of terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Survey {
    /// Covers the size and every stack, but not the position.
    pub hash: [u8; 32],
    pub land_tiles: u64,
}

impl Terrain {
    /// Unedited terrain, with a cold cache.
    pub fn new(generator: Generator) -> Self {
        let generated = Generated { generator, cache: Mutex::default() };
        Self { generated: Arc::new(generated), edited: Arc::default() }
    }

    pub fn generator(&self) -> &Generator {
        &self.generated.generator
    }

    /// A miss generates in place, so timing never changes a result.
    pub fn region(&self, pos: RegionPos) -> Arc<Region> {
        if let Some(region) = self.edited.get(&pos) {
            return region.clone();
        }
        if let Some(region) = self.cache().get(pos) {
            return region;
        }
        let region = Arc::new(self.generator().region(pos));
        self.cache().insert(pos, region.clone());
        region
    }

    /// For one look-up; use a [`TerrainReader`] for many.
    pub fn surface(&self, tile: TilePos) -> Surface {
        self.region(tile.region()).surface(tile.column())
    }

    pub fn reader(&self) -> TerrainReader<'_> {
        TerrainReader { terrain: self, slots: Default::default() }
    }

    /// The regions that differ from what the generator makes, in a defined order.
    pub fn edited(&self) -> &BTreeMap<RegionPos, Arc<Region>> {
        &self.edited
    }

    pub fn set_region(&mut self, pos: RegionPos, region: Arc<Region>) {
        Arc::make_mut(&mut self.edited).insert(pos, region);
    }

    /// Whether both grow from one seed and generator version.
    pub fn is_same_world(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.generator(), other.generator());
        ours.version() == theirs.version() && ours.seed() == theirs.seed()
    }

    /// The regions that one of two copies of a world has edited differently from the other.
    pub fn edits_unlike(&self, other: &Self) -> Vec<RegionPos> {
        if Arc::ptr_eq(&self.edited, &other.edited) {
            return Vec::new();
        }
        let hash =
            |terrain: &Self, pos: &RegionPos| terrain.edited.get(pos).map(|region| region.hash());
        let only_theirs = other.edited.keys().filter(|pos| !self.edited.contains_key(pos));
        self.edited
            .keys()
            .filter(|pos| hash(self, pos) != hash(other, pos))
            .chain(only_theirs)
            .copied()
            .collect()
    }

    /// Reads the rectangle whose least corner is `corner`, row by row.
    pub fn survey(&self, corner: TilePos, width: u32, height: u32) -> Survey {
        let mut hasher = blake3::Hasher::new();
        hasher.update(&width.to_le_bytes()).update(&height.to_le_bytes());
        let (mut reader, mut row, mut land_tiles) = (self.reader(), Vec::new(), 0);
        for dy in 0..i64::from(height) {
            row.clear();
            for dx in 0..i64::from(width) {
                let tile = corner.offset(dx, dy);
                let region = reader.region(tile.region());
                region.write_canonical(tile.column(), &mut row);
                land_tiles += u64::from(region.surface(tile.column()).is_land());
            }
            hasher.update(&row);
        }
        Survey { hash: hasher.finalize().into(), land_tiles }
    }

    fn cache(&self) -> MutexGuard<'_, Cache> {
        // The cache is sound after any interruption: it only ever holds whole regions.
        self.generated.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl std::fmt::Debug for Terrain {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Terrain")
            .field("seed", self.generator().seed())
            .field("edited", &self.edited.len())
            .finish()
    }
}

/// Reads nearby tiles without taking the cache's lock for each.
pub struct TerrainReader<'a> {
    terrain: &'a Terrain,
    /// One slot for each region of a 4×4 neighbourhood.
    slots: [Option<(RegionPos, Arc<Region>)>; 16],
}

impl TerrainReader<'_> {
    pub fn region(&mut self, pos: RegionPos) -> &Region {
        let slot = &mut self.slots[((pos.x & 3) + 4 * (pos.y & 3)) as usize];
        slot.take_if(|(held, _)| *held != pos);
        &slot.get_or_insert_with(|| (pos, self.terrain.region(pos))).1
    }

    pub fn surface(&mut self, tile: TilePos) -> Surface {
        self.region(tile.region()).surface(tile.column())
    }
}
