//! A region: 32×32 stacks of blocks and what lies on them, named through a palette.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::OnceLock;

use crate::limits::{MAX_PALETTE, MAX_RUNS_IN_COLUMN, MAX_TILE_NAME_BYTES};
use crate::{Cells, Layer, REGION_SIZE, Stack, Tile, TileRef, WALL_STEPS};

/// The height of the sea's surface, in steps. Ground at this height is a beach.
pub const SEA_LEVEL: i16 = 0;

/// The stacks in a region, one for each of its tiles.
pub const COLUMNS: usize = (REGION_SIZE * REGION_SIZE) as usize;
/// The palette size above which a builder looks tiles up by hash rather than in turn.
const SHORT_PALETTE: usize = 24;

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
    /// Something solid stands here, or the ground is a liquid.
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
    #[error("a tile's name is empty, or has more than ASCII letters, digits and signs: {0:?}")]
    TileName(String),
    #[error(
        "column {0} of a region is out of order, too tall, or names a tile outside the palette"
    )]
    Column(usize),
}

/// An immutable square of terrain. Share it in an `Arc`; an edit makes a new one.
#[derive(Debug)]
pub struct Region {
    palette: Vec<TileRef>,
    runs: Vec<Run>,
    /// Where each column's runs end in `runs`.
    ends: Vec<u32>,
    /// Worked out when first needed, which for the regions of an undo step is never.
    surfaces: OnceLock<Vec<Surface>>,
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
        // An unknown name must come through every export as it went in.
        let is_plain =
            |name: &str| !name.is_empty() && name.bytes().all(|it| it.is_ascii_graphic());
        if let Some(name) = palette.iter().find(|name| !is_plain(name)) {
            return Err(RegionError::TileName(name.clone()));
        }
        let palette = palette.iter().map(|name| TileRef::named(name)).collect();
        let mut builder = RegionBuilder { palette, ..RegionBuilder::default() };
        for (index, runs) in columns.iter().enumerate() {
            let sound = runs.len() <= MAX_RUNS_IN_COLUMN
                && runs.is_sorted_by_key(|run| run.bottom)
                && runs.iter().all(|run| {
                    run.bottom < run.top && usize::from(run.entry) < builder.palette.len()
                });
            if !sound {
                return Err(RegionError::Column(index));
            }
            builder.push_runs(runs);
        }
        Ok(builder.finish())
    }

    pub fn palette(&self) -> impl ExactSizeIterator<Item = &TileRef> {
        self.palette.iter()
    }

    /// A column's runs, lowest first.
    pub fn stack(&self, column: usize) -> &[Run] {
        let start = column.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.runs[start as usize..self.ends[column] as usize]
    }

    pub fn tile(&self, run: Run) -> &TileRef {
        &self.palette[usize::from(run.entry)]
    }

    /// The runs of all its columns.
    pub fn run_count(&self) -> usize {
        self.runs.len()
    }

    /// Whether it holds no tile at all.
    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    /// Copies a column into `stack`, in place of what that held.
    pub fn read(&self, column: usize, stack: &mut Stack) {
        let cells =
            |&run: &Run| Cells { tile: self.tile(run).clone(), bottom: run.bottom, top: run.top };
        stack.0.clear();
        stack.0.extend(self.stack(column).iter().map(cells));
    }

    pub fn surface(&self, column: usize) -> Surface {
        let find = || (0..COLUMNS).map(|column| find_surface(self, column)).collect();
        self.surfaces.get_or_init(find)[column]
    }

    /// A copy in which one column holds `stack`: each a tile with its bottom and top, lowest first.
    pub fn with_stack(&self, column: usize, stack: &[(Tile, i16, i16)]) -> Self {
        let mut builder = RegionBuilder::like(self);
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
            let mut bytes = Vec::with_capacity(2 * COLUMNS + self.runs.len() * 16);
            let names: Vec<_> = self.palette.iter().map(TileRef::name).collect();
            for column in 0..COLUMNS {
                write_runs(self.stack(column), |run| &names[usize::from(run.entry)], &mut bytes);
            }
            blake3::hash(&bytes).into()
        })
    }

    pub(crate) fn write_canonical(&self, column: usize, bytes: &mut Vec<u8>) {
        write_runs(self.stack(column), |run| self.tile(run).name(), bytes);
    }
}

impl PartialEq for Region {
    fn eq(&self, other: &Self) -> bool {
        self.hash() == other.hash()
    }
}

impl Eq for Region {}

fn write_runs<N: AsRef<str>>(runs: &[Run], name: impl Fn(Run) -> N, bytes: &mut Vec<u8>) {
    bytes.extend((runs.len() as u16).to_le_bytes());
    for &run in runs {
        let name = name(run);
        let (name, [a, b], [c, d]) =
            (name.as_ref(), run.bottom.to_le_bytes(), run.top.to_le_bytes());
        bytes.extend_from_slice(&[a, b, c, d, name.len() as u8]);
        bytes.extend_from_slice(name.as_bytes());
    }
}

/// Builds a region column by column, row by row, each from the bottom up.
#[derive(Debug, Default)]
pub struct RegionBuilder {
    palette: Vec<TileRef>,
    /// Where those after the first [`SHORT_PALETTE`] are in the palette.
    entries: HashMap<TileRef, usize>,
    runs: Vec<Run>,
    ends: Vec<u32>,
}

impl RegionBuilder {
    /// Starts with a region's palette, so that its runs can be copied as they are.
    pub(crate) fn like(region: &Region) -> Self {
        let palette = region.palette.clone();
        let entries = palette.iter().cloned().zip(0..).skip(SHORT_PALETTE).collect();
        Self {
            palette,
            entries,
            runs: Vec::with_capacity(region.runs.len()),
            ends: Vec::with_capacity(COLUMNS),
        }
    }

    /// Adds cells to the current column; none where `top` is not above `bottom`.
    pub fn push(&mut self, tile: Tile, bottom: i16, top: i16) {
        self.push_cells(&tile.into(), bottom, top);
    }

    /// Adds a whole column.
    pub fn push_stack(&mut self, stack: &Stack) {
        for cells in stack.cells().iter().take(MAX_RUNS_IN_COLUMN) {
            self.push_cells(&cells.tile, cells.bottom, cells.top);
        }
        self.end_column();
    }

    /// Adds columns of the region whose palette this started with, as they are.
    pub(crate) fn copy_columns(&mut self, region: &Region, columns: Range<usize>) {
        let [start, end] = [columns.start, columns.end]
            .map(|it| it.checked_sub(1).map_or(0, |before| region.ends[before]));
        let offset = self.runs.len() as u32;
        self.runs.extend_from_slice(&region.runs[start as usize..end as usize]);
        self.ends.extend(region.ends[columns].iter().map(|&it| it - start + offset));
    }

    /// Leaves the columns before this one empty, if they were not added.
    pub(crate) fn skip_to(&mut self, column: usize) {
        self.ends.resize(column, self.runs.len() as u32);
    }

    fn push_runs(&mut self, runs: &[Run]) {
        self.runs.extend_from_slice(runs);
        self.end_column();
    }

    pub(crate) fn push_cells(&mut self, tile: &TileRef, bottom: i16, top: i16) {
        let known = self.palette.iter().take(SHORT_PALETTE).position(|entry| entry == tile);
        let entry = known.or_else(|| self.entries.get(tile).copied()).unwrap_or(self.palette.len());
        if bottom >= top || entry >= MAX_PALETTE {
            return;
        }
        if entry == self.palette.len() {
            self.palette.push(tile.clone());
            if entry >= SHORT_PALETTE {
                self.entries.insert(tile.clone(), entry);
            }
        }
        self.runs.push(Run { bottom, top, entry: entry as u16 });
    }

    pub fn end_column(&mut self) {
        self.ends.push(self.runs.len() as u32);
    }

    /// Columns that were never ended stay empty. The palette is left with only what is used, in
    /// the order of first use, so that equal regions are stored alike.
    pub fn finish(self) -> Region {
        let Self { palette: unsorted, mut runs, mut ends, .. } = self;
        ends.resize(COLUMNS, runs.len() as u32);
        runs.shrink_to_fit();
        let (mut palette, mut moved) = (Vec::new(), vec![None; unsorted.len()]);
        for run in &mut runs {
            let old = usize::from(run.entry);
            run.entry = *moved[old].get_or_insert_with(|| {
                palette.push(unsorted[old].clone());
                palette.len() as u16 - 1
            });
        }
        Region { palette, runs, ends, surfaces: OnceLock::new(), hash: OnceLock::new() }
    }
}

fn find_surface(region: &Region, column: usize) -> Surface {
    let mut surface = Surface::ABYSS;
    for &run in region.stack(column) {
        let tile = region.tile(run);
        let rules = tile.rules();
        match tile.built_in() {
            Some(ground) if rules.layer == Layer::Block => {
                surface = Surface { height: run.top, ground, blocked: rules.solid };
            }
            // A walker passes under what is a storey up.
            _ => {
                surface.blocked |=
                    rules.solid && run.bottom < surface.height.saturating_add(WALL_STEPS)
            }
        }
    }
    surface
}
