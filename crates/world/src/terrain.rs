//! The terrain of a world or a board: the regions that were made, and a generator for a world's rest.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use crate::cache::Cache;
use crate::{
    BoardSize, Generator, Region, RegionBuilder, RegionPos, Spawn, Stack, Surface, TilePos,
    TileRect,
};

/// Regions in each half of the cache: the widest view, with room for 32 players far apart.
const CACHE_GENERATION: usize = 384;

/// Cheap to clone: clones share the cache, and copy the edits on write.
#[derive(Clone)]
pub struct Terrain {
    source: Source,
    edited: Arc<BTreeMap<RegionPos, Arc<Region>>>,
}

#[derive(Clone)]
enum Source {
    World(Arc<Generated>),
    /// Wherever no region is held, there is nothing.
    Board(BoardSize),
}

static NOTHING: LazyLock<Arc<Region>> =
    LazyLock::new(|| Arc::new(RegionBuilder::default().finish()));

struct Generated {
    generator: Generator,
    cache: Cache<RegionPos, Region>,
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
        let generated = Generated { generator, cache: Cache::new(CACHE_GENERATION) };
        Self { source: Source::World(Arc::new(generated)), edited: Arc::default() }
    }

    /// A board with nothing on it.
    pub fn empty(size: BoardSize) -> Self {
        Self { source: Source::Board(size), edited: Arc::default() }
    }

    /// A board whose every column `fill` writes, into a stack that starts empty.
    pub fn board(size: BoardSize, mut fill: impl FnMut(TilePos, &mut Stack)) -> Self {
        let (mut board, mut stack) = (Self::empty(size), Stack::default());
        for pos in size.rect().regions() {
            let mut builder = RegionBuilder::default();
            for tile in TileRect::from(pos).tiles() {
                stack.0.clear();
                if size.rect().contains(tile) {
                    fill(tile, &mut stack);
                }
                builder.push_stack(&stack);
            }
            board.set_region(pos, Arc::new(builder.finish()));
        }
        board
    }

    /// A board that is a copy of the rectangle whose least corner is `corner`.
    #[must_use]
    pub fn cut(&self, corner: TilePos, size: BoardSize) -> Self {
        let mut reader = self.reader();
        Self::board(size, |tile, stack| {
            let source = corner.offset(tile.x, tile.y);
            reader.region(source.region()).read(source.column(), stack);
        })
    }

    /// The world as it grew.
    pub(crate) fn unedited(&self) -> Self {
        Self { source: self.source.clone(), edited: Arc::default() }
    }

    /// A board has none.
    pub fn generator(&self) -> Option<&Generator> {
        match &self.source {
            Source::World(generated) => Some(&generated.generator),
            Source::Board(_) => None,
        }
    }

    /// Where a game begins. On a board, which has its own arrival point, it is the middle.
    pub fn spawn(&self) -> Spawn {
        match &self.source {
            Source::World(generated) => generated.generator.spawn(),
            Source::Board(size) => {
                Spawn { beach: size.rect().middle(), mooring: size.rect().middle() }
            }
        }
    }

    /// The generator's version number and seed; 0 and no text for a board.
    pub fn origin(&self) -> (u32, &str) {
        self.generator().map_or((0, ""), |it| (it.version().number(), it.seed().as_str()))
    }

    /// A world has none.
    pub fn size(&self) -> Option<BoardSize> {
        match self.source {
            Source::World(_) => None,
            Source::Board(size) => Some(size),
        }
    }

    /// A miss generates in place, so timing never changes a result.
    pub fn region(&self, pos: RegionPos) -> Arc<Region> {
        match (self.edited.get(&pos), &self.source) {
            (Some(region), _) => region.clone(),
            (None, Source::World(generated)) => {
                generated.cache.get(pos, || generated.generator.region(pos))
            }
            (None, Source::Board(_)) => NOTHING.clone(),
        }
    }

    /// For one look-up; use a [`TerrainReader`] for many.
    pub fn surface(&self, tile: TilePos) -> Surface {
        self.region(tile.region()).surface(tile.column())
    }

    pub fn reader(&self) -> TerrainReader<'_> {
        TerrainReader { terrain: self, slots: Default::default() }
    }

    /// A world's regions that were edited, or all of a board's that are not empty, in a defined order.
    pub fn edited(&self) -> &BTreeMap<RegionPos, Arc<Region>> {
        &self.edited
    }

    pub fn set_region(&mut self, pos: RegionPos, region: Arc<Region>) {
        let edited = Arc::make_mut(&mut self.edited);
        match self.source {
            Source::Board(_) if region.is_empty() => edited.remove(&pos),
            _ => edited.insert(pos, region),
        };
    }

    /// Whether both grow from one seed and generator version, or both are boards of one size.
    pub fn is_same_world(&self, other: &Self) -> bool {
        self.origin() == other.origin() && self.size() == other.size()
    }

    /// Takes up another's caches in place of its own, if they are of the same world.
    pub fn share_caches_with(&mut self, other: &Self) {
        if self.is_same_world(other) {
            self.source = other.source.clone();
        }
    }

    /// The regions that one of two copies of a world has edited differently from the other.
    pub fn edits_unlike(&self, other: &Self) -> Vec<RegionPos> {
        let mut unlike = Vec::new();
        if Arc::ptr_eq(&self.edited, &other.edited) {
            return unlike;
        }
        let mut theirs = other.edited.iter().peekable();
        for (pos, ours) in self.edited.iter() {
            unlike.extend(std::iter::from_fn(|| theirs.next_if(|it| it.0 < pos)).map(|it| *it.0));
            // Equal `Arc`s that are one and the same are not hashed.
            if theirs.next_if(|it| it.0 == pos).is_none_or(|(_, theirs)| theirs != ours) {
                unlike.push(*pos);
            }
        }
        unlike.extend(theirs.map(|(pos, _)| *pos));
        unlike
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
}

impl PartialEq for Terrain {
    fn eq(&self, other: &Self) -> bool {
        self.is_same_world(other) && self.edits_unlike(other).is_empty()
    }
}

impl Eq for Terrain {}

impl std::fmt::Debug for Terrain {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Terrain")
            .field("seed", &self.generator().map(Generator::seed))
            .field("size", &self.size())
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
    pub fn region(&mut self, pos: RegionPos) -> &Arc<Region> {
        let slot = &mut self.slots[((pos.x & 3) + 4 * (pos.y & 3)) as usize];
        slot.take_if(|(held, _)| *held != pos);
        &slot.get_or_insert_with(|| (pos, self.terrain.region(pos))).1
    }

    pub fn stack(&mut self, tile: TilePos) -> Stack {
        let mut stack = Stack::default();
        self.region(tile.region()).read(tile.column(), &mut stack);
        stack
    }

    pub fn surface(&mut self, tile: TilePos) -> Surface {
        self.region(tile.region()).surface(tile.column())
    }
}
