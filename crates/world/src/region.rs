//! A region: 32×32 stacks of blocks and overlays, named through a palette.

use std::borrow::Cow;
use std::sync::OnceLock;

use crate::{Layer, REGION_SIZE, Tile};

/// The height of the sea's surface, in steps. Ground at this height is a beach.
pub const SEA_LEVEL: i16 = 0;

pub(crate) const COLUMNS: usize = (REGION_SIZE * REGION_SIZE) as usize;
/// Room for every built-in tile and a large imported tileset in one region.
const MAX_PALETTE: usize = 4096;
const MAX_TILE_NAME_BYTES: usize = 128;
/// Far above the tallest building with an overlay on each floor.
const MAX_RUNS_IN_COLUMN: usize = 256;
/// What a name that this build does not know behaves like.
const STAND_IN: Tile = Tile::Rock;

/// Cells of one tile, one above the other, from height `bottom` up to `top`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub bottom: i16,
    pub top: i16,
    /// An index into the region's palette.
    pub entry: u16,
}

/// The top of a column: all that walking and sailing need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surface {
    /// The height of the highest block's top, in steps.
    pub height: i16,
    pub ground: Tile,
    /// A solid overlay stands here.
    pub blocked: bool,
}

impl Surface {
    /// An empty column.
    const ABYSS: Self = Self { height: -64, ground: Tile::Sand, blocked: false };

    pub const fn is_land(self) -> bool {
        self.height >= SEA_LEVEL
    }

    pub const fn is_walkable(self) -> bool {
        self.is_land() && !self.blocked
    }

    pub const fn is_navigable(self) -> bool {
        !self.is_land() && !self.blocked
    }
}

/// Why stored parts do not make a region.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RegionError {
    #[error("a region has {0} columns instead of {COLUMNS}")]
    ColumnCount(usize),
    #[error(
        "a region's palette has over {MAX_PALETTE} names, or one over {MAX_TILE_NAME_BYTES} bytes"
    )]
    Palette,
    #[error(
        "column {0} of a region is out of order, too tall, or names a tile outside the palette"
    )]
    Column(usize),
}

#[derive(Clone, Debug)]
struct Entry {
    name: Cow<'static, str>,
    tile: Tile,
}

/// An immutable square of terrain. Share it in an `Arc`; an edit makes a new one.
#[derive(Debug)]
pub struct Region {
    palette: Vec<Entry>,
    runs: Vec<Run>,
    /// Where each column's runs end in `runs`.
    ends: Vec<u32>,
    surfaces: Vec<Surface>,
    hash: OnceLock<[u8; 32]>,
}

impl Region {
    /// Checks and assembles a region that came from a file or a peer. Unknown names are kept.
    pub fn from_parts(palette: Vec<String>, columns: &[Vec<Run>]) -> Result<Self, RegionError> {
        if columns.len() != COLUMNS {
            return Err(RegionError::ColumnCount(columns.len()));
        }
        if palette.len() > MAX_PALETTE
            || palette.iter().any(|name| name.len() > MAX_TILE_NAME_BYTES)
        {
            return Err(RegionError::Palette);
        }
        let mut builder = RegionBuilder::default();
        builder.palette.extend(
            palette.into_iter().map(|name| Entry {
                tile: Tile::named(&name).unwrap_or(STAND_IN),
                name: name.into(),
            }),
        );
        for (index, runs) in columns.iter().enumerate() {
            let sound = runs.len() <= MAX_RUNS_IN_COLUMN
                && runs.is_sorted_by_key(|run| run.bottom)
                && runs.iter().all(|run| {
                    run.bottom < run.top && usize::from(run.entry) < builder.palette.len()
                });
            if !sound {
                return Err(RegionError::Column(index));
            }
            builder.runs.extend_from_slice(runs);
            builder.end_column();
        }
        Ok(builder.finish())
    }

    pub fn palette(&self) -> impl ExactSizeIterator<Item = &str> {
        self.palette.iter().map(|entry| &*entry.name)
    }

    /// A column's runs, lowest first.
    pub fn stack(&self, column: usize) -> &[Run] {
        let start = column.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.runs[start as usize..self.ends[column] as usize]
    }

    pub fn tile(&self, run: Run) -> Tile {
        self.palette[usize::from(run.entry)].tile
    }

    pub fn surface(&self, column: usize) -> Surface {
        self.surfaces[column]
    }

    /// A copy in which one column holds `stack`: each a tile with its bottom and top, lowest first.
    pub fn with_stack(&self, column: usize, stack: &[(Tile, i16, i16)]) -> Self {
        let mut builder =
            RegionBuilder { palette: self.palette.clone(), ..RegionBuilder::default() };
        for index in 0..COLUMNS {
            if index == column {
                stack.iter().for_each(|&(tile, bottom, top)| builder.push(tile, bottom, top));
            } else {
                builder.runs.extend_from_slice(self.stack(index));
            }
            builder.end_column();
        }
        builder.finish()
    }

    /// A hash of the content, whatever the palette's order.
    pub fn hash(&self) -> [u8; 32] {
        *self.hash.get_or_init(|| {
            let mut bytes = Vec::with_capacity(self.runs.len() * 16);
            (0..COLUMNS).for_each(|column| self.write_canonical(column, &mut bytes));
            blake3::hash(&bytes).into()
        })
    }

    pub(crate) fn write_canonical(&self, column: usize, bytes: &mut Vec<u8>) {
        let stack = self.stack(column);
        bytes.extend((stack.len() as u16).to_le_bytes());
        for run in stack {
            let name = self.palette[usize::from(run.entry)].name.as_bytes();
            bytes.extend(run.bottom.to_le_bytes());
            bytes.extend(run.top.to_le_bytes());
            bytes.push(name.len() as u8);
            bytes.extend_from_slice(name);
        }
    }
}

/// Builds a region column by column, row by row, each from the bottom up.
#[derive(Debug, Default)]
pub struct RegionBuilder {
    palette: Vec<Entry>,
    runs: Vec<Run>,
    ends: Vec<u32>,
}

impl RegionBuilder {
    /// Adds cells to the current column; none where `top` is not above `bottom`.
    pub fn push(&mut self, tile: Tile, bottom: i16, top: i16) {
        if bottom >= top {
            return;
        }
        let known =
            self.palette.iter().position(|entry| entry.tile == tile && entry.name == tile.name());
        let entry = known.unwrap_or_else(|| {
            self.palette.push(Entry { name: tile.name().into(), tile });
            self.palette.len() - 1
        });
        self.runs.push(Run { bottom, top, entry: entry as u16 });
    }

    pub fn end_column(&mut self) {
        self.ends.push(self.runs.len() as u32);
    }

    /// Columns that were never ended stay empty.
    pub fn finish(mut self) -> Region {
        self.ends.resize(COLUMNS, self.runs.len() as u32);
        self.runs.shrink_to_fit();
        let Self { palette, runs, ends } = self;
        let mut region =
            Region { palette, runs, ends, surfaces: Vec::new(), hash: OnceLock::new() };
        region.surfaces = (0..COLUMNS).map(|column| find_surface(&region, column)).collect();
        region
    }
}

fn find_surface(region: &Region, column: usize) -> Surface {
    let mut surface = Surface::ABYSS;
    for &run in region.stack(column) {
        let tile = region.tile(run);
        match tile.rules().layer {
            Layer::Block => surface = Surface { height: run.top, ground: tile, blocked: false },
            Layer::Overlay => surface.blocked |= tile.rules().solid,
        }
    }
    surface
}
