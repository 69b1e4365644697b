//! Sorts a board's tiles into layers, a few for each level.
//!
//! Tiled draws a whole layer before the next, so a terrace would cover the crown of a tree that
//! stands before it. Wherever that can happen, the tree's part at each height is drawn again, as an
//! *overlap*, in the layer of that height. Of two pixels the higher then wins, as in the game.

use std::collections::BTreeMap;

use skerry_sim::Board;
use skerry_world::{BoardSize, Layer as Kind, SEA_LEVEL, TilePos, TileRef};

use super::STEP;
use super::column::{Columns, FATHOMLESS, Shown};
use super::document::{Content, Layer, Object, Property, Tiles};
use super::motif::{Motif, Part};
use super::palette::{EntryId, Palette};
use super::raster::Bounds;
use super::sheets::Place;
use super::skyline::Skyline;
use crate::limits::MAX_DENSE_CELLS;
use crate::{MapError, Progress};

/// A layer's place in the order of drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Sea,
    /// A cell may hold several.
    Seabed(u8),
    Shore,
    /// Fog that stands for what was left out. It lies behind the walls round it.
    Unseen,
    Level(i16, Slot),
    /// Fog over terrain starts hidden, as the game master sees through it.
    Fog,
    Pieces(i16),
    Areas,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    /// One of the layers of the board's own art.
    Own(u16, OwnKind),
    Cover,
    Shadows,
    /// Pieces that a roof or an upper floor hides.
    Indoors,
    /// Blocks and things share 0, so that Tiled sorts them. What shares a cell goes below that.
    Main(i16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum OwnKind {
    Tiles,
    Prints,
}

impl Rank {
    fn name(self) -> String {
        match self {
            Self::Sea => "Sea".into(),
            Self::Seabed(0) => "Seabed".into(),
            Self::Seabed(more) => format!("Seabed {}", u16::from(more) + 1),
            Self::Shore => "Shore".into(),
            Self::Level(level, slot) => match slot {
                Slot::Own(layer, OwnKind::Tiles) => format!("Level {level} own {layer}"),
                Slot::Own(layer, OwnKind::Prints) => format!("Level {level} prints {layer}"),
                Slot::Cover => format!("Level {level} cover"),
                Slot::Shadows => format!("Level {level} shadows"),
                Slot::Indoors => format!("Level {level} pieces indoors"),
                Slot::Main(0) => format!("Level {level}"),
                Slot::Main(below) => format!("Level {level} under {}", -below),
            },
            Self::Unseen | Self::Fog => "Fog".into(),
            Self::Pieces(level) => format!("Pieces {level}"),
            Self::Areas => "Areas".into(),
        }
    }

    const fn level(self) -> i16 {
        match self {
            Self::Level(level, _) | Self::Pieces(level) => level,
            _ => SEA_LEVEL,
        }
    }
}

/// With the tile that it shows, and how much enlarged.
type DraftObject = (Object, Option<(EntryId, u32)>);

/// Layers whose tiles have no gids yet.
#[derive(Default)]
pub struct Drafts {
    /// Each cell by its place on the board, row by row.
    cells: BTreeMap<Rank, Vec<(u32, EntryId)>>,
    pub objects: BTreeMap<Rank, Vec<DraftObject>>,
}

impl Drafts {
    pub fn finish(self, size: BoardSize, places: &[Place]) -> Vec<Layer> {
        let area = size.width() as usize * size.height() as usize;
        let is_chunked = area * self.cells.len() > MAX_DENSE_CELLS;
        let place = |entry: EntryId| places[entry.0 as usize];
        let mut contents = BTreeMap::new();
        for (rank, cells) in self.cells {
            let cells = cells.into_iter().map(|(index, entry)| (index, place(entry).gid));
            contents.insert(rank, Content::Tiles(Tiles::new(size, cells, is_chunked)));
        }
        let mut ids = 1..;
        for (rank, objects) in self.objects {
            let finish = |((object, tile), id): (DraftObject, u32)| {
                let Some((entry, scale)) = tile else { return Object { id, ..object } };
                let [width, height] = place(entry).size.map(|it| f64::from(it) * f64::from(scale));
                Object { id, gid: Some(place(entry).gid), width, height, ..object }
            };
            let objects = objects.into_iter().zip(&mut ids).map(finish).collect();
            let draworder = if matches!(rank, Rank::Pieces(_)) { "topdown" } else { "index" };
            contents.insert(rank, Content::Objects { draworder, objects });
        }
        let layer = |(id, (rank, content)): (u32, (Rank, Content))| Layer {
            id,
            name: rank.name(),
            x: 0,
            y: 0,
            offsetx: 0,
            offsety: -i32::from(rank.level()) * STEP,
            opacity: 1,
            visible: !matches!(rank, Rank::Areas | Rank::Fog),
            properties: vec![Property::new("height", rank.level())],
            content,
        };
        (1..).zip(contents).map(layer).collect()
    }
}

pub fn arrange(
    board: &Board,
    palette: &mut Palette<'_>,
    progress: &Progress,
) -> Result<Drafts, MapError> {
    let size = board.rect().size()?;
    let fog = if palette.map.shows_fog() { Rank::Unseen } else { Rank::Fog };
    let mut sorter = Sorter {
        palette,
        drafts: Drafts::default(),
        skyline: Skyline::new(size),
        index: 0,
        main: Vec::new(),
    };
    let (mut columns, mut shown) = (Columns::new(board), Vec::new());
    for at in board.rect().tiles() {
        if at.x == 0 {
            progress.report(at.y as usize, size.height() as usize)?;
        }
        columns.shown(at, &mut shown);
        let depth = columns.depth(at);
        if let Some(depth) = depth {
            let shores = columns.shores(at);
            sorter.put(Rank::Sea, Motif::Sea { depth, by_land: shores != 0 })?;
            if shores != 0 {
                sorter.put(Rank::Shore, Motif::Shore(shores))?;
            }
        }
        if board.fog.contains(at) {
            sorter.put(fog, Motif::Fog)?;
        }
        sorter.column(at, &shown)?;
        sorter.index += 1;
    }
    Ok(sorter.drafts)
}

/// The order within a cell, from the first drawn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    Underfoot,
    Overlap,
    Standing,
    Shelved,
    Block,
}

struct Sorter<'a, 'b> {
    palette: &'a mut Palette<'b>,
    drafts: Drafts,
    skyline: Skyline,
    /// Of the column in hand.
    index: u32,
    /// What that column has for the main layers.
    main: Vec<(i16, Turn, EntryId)>,
}

impl Sorter<'_, '_> {
    fn put(&mut self, rank: Rank, motif: Motif) -> Result<EntryId, MapError> {
        let entry = self.palette.add(motif)?;
        self.put_entry(rank, entry);
        Ok(entry)
    }

    /// Where the layer's cell is taken, which only a strange board brings about, the first keeps it.
    fn put_entry(&mut self, rank: Rank, entry: EntryId) {
        let cells = self.drafts.cells.entry(rank).or_default();
        if cells.last().is_none_or(|last| last.0 != self.index) {
            cells.push((self.index, entry));
        }
    }

    fn column(&mut self, at: TilePos, shown: &[Shown]) -> Result<(), MapError> {
        let mut sunken = 0;
        for it in shown {
            let (heading, kind) =
                (self.palette.heading(&it.tile, it.heading), it.tile.rules().layer);
            let motif = |part| Motif::Tile { tile: it.tile.clone(), heading, lift: it.lift, part };
            let slot = |slot| Rank::Level(it.level, slot);
            if it.is_sunken {
                let depth = it.cell.abs_diff(SEA_LEVEL).min(FATHOMLESS.into()) as u8;
                self.put(Rank::Seabed(sunken), motif(Part::Sunken(depth)))?;
                sunken = sunken.saturating_add(1);
                continue;
            }
            let part = if it.level < SEA_LEVEL { Part::Flush } else { Part::Whole };
            let entry = self.palette.add(motif(part))?;
            let turn = match kind {
                Kind::Block => Turn::Block,
                Kind::Detail if it.level == it.cell && it.lift == 0 => Turn::Underfoot,
                Kind::Detail => Turn::Shelved,
                _ => Turn::Standing,
            };
            match it.tile {
                TileRef::Own { layer, .. } => {
                    self.put_entry(slot(Slot::Own(layer, OwnKind::Tiles)), entry);
                }
                _ if kind == Kind::Cover => self.put_entry(slot(Slot::Cover), entry),
                _ => self.main.push((it.level, turn, entry)),
            }
            self.add_overlaps(at, it.level, entry, motif)?;
            self.skyline.raise(at, it.level, self.palette.get(entry).bounds, it.level);
            if kind == Kind::Object || turn == Turn::Underfoot {
                let shadow = self.palette.add(motif(Part::Shadow))?;
                let bounds = self.palette.get(shadow).bounds;
                if !bounds.is_empty() {
                    self.put_entry(slot(Slot::Shadows), shadow);
                    self.skyline.raise(at, it.level, bounds, it.level);
                }
            }
        }
        self.main.sort_by_key(|&(level, turn, _)| (level, turn));
        let mut above = None;
        while let Some((level, _, entry)) = self.main.pop() {
            let slot = above.filter(|it: &(i16, i16)| it.0 == level).map_or(0, |it| it.1 - 1);
            self.put_entry(Rank::Level(level, Slot::Main(slot)), entry);
            above = Some((level, slot));
        }
        Ok(())
    }

    fn add_overlaps(
        &mut self,
        at: TilePos,
        level: i16,
        whole: EntryId,
        motif: impl Fn(Part) -> Motif,
    ) -> Result<(), MapError> {
        let bands = (0..=u8::MAX).zip(&self.palette.get(whole).bands).skip(1);
        let covered: Vec<(u8, Bounds)> = bands
            .filter(|&(_, &bounds)| self.skyline.is_above(at, level, bounds))
            .map(|(steps, &bounds)| (steps, bounds))
            .collect();
        for (steps, bounds) in covered {
            let again = level.saturating_add(steps.into());
            self.main.push((again, Turn::Overlap, self.palette.add(motif(Part::Overlap(steps)))?));
            self.skyline.raise(at, level, bounds, again);
        }
        Ok(())
    }
}
