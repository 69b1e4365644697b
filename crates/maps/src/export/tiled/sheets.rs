//! Packs a palette into tilesets, each with one image.

use std::collections::BTreeMap;

use png::{BitDepth, ColorType};

use super::TILE_SIZE;
use super::document::{Frame, Offset, TileInfo, Tileset};
use super::motif::Shelf;
use super::palette::{Entry, Palette, check_pixels};
use super::raster::{Bounds, Raster, Rgba};
use crate::limits::MAX_SHEET_SIDE;
use crate::{MapError, NamedFile, Progress, png_file};

/// Clear pixels round each tile, so that an engine which filters does not bleed in the next.
const MARGIN: usize = 1;
/// As many as Tiled's panel shows without much scrolling.
const MOST_COLUMNS: usize = 32;
/// Imported art up to this size shares a tileset. Beyond it, each doubling has its own.
const SMALL_SIDE: usize = 128;

/// Where an entry of the palette ended up.
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub gid: u32,
    /// Of its tileset's tiles.
    pub size: [u32; 2],
}

pub struct Sheets {
    pub tilesets: Vec<Tileset>,
    pub images: Vec<NamedFile>,
    /// By [`super::palette::EntryId`].
    pub places: Vec<Place>,
}

struct Sheet {
    shelf: Shelf,
    /// What each of its tiles covers, from its anchor.
    cell: Bounds,
    /// Places in the palette.
    entries: Vec<usize>,
    tiles: usize,
}

pub fn pack(
    palette: &Palette<'_>,
    stem: &str,
    texts: &[(&str, String)],
    progress: &Progress,
) -> Result<Sheets, MapError> {
    let sheets = plan(&palette.entries);
    check_pixels(sheets.iter().map(|sheet| sheet.size().into_iter().product::<usize>()).sum())?;
    let places = vec![Place::default(); palette.entries.len()];
    let mut out = Sheets { tilesets: Vec::new(), images: Vec::new(), places };
    let mut firstgid = 1;
    for (index, sheet) in sheets.iter().enumerate() {
        progress.report(index, sheets.len())?;
        let name = match sheets[..index].iter().filter(|it| it.shelf == sheet.shelf).count() {
            0 => sheet.shelf.name().into(),
            before => format!("{}-{}", sheet.shelf.name(), before + 1),
        };
        let mut tileset = sheet.tileset(firstgid, format!("{stem}-{name}.png"), name);
        let mut pixels = vec![Rgba::default(); sheet.size().into_iter().product()];
        let mut next = 0;
        for &place in &sheet.entries {
            let (entry, first) = (&palette.entries[place], next);
            let size = [tileset.tilewidth, tileset.tileheight];
            out.places[place] = Place { gid: firstgid + first, size };
            for frame in &entry.frames {
                sheet.draw(next as usize, frame, &mut pixels);
                tileset.tiles.push(describe(palette, entry, first, next));
                next += 1;
            }
        }
        let (size, rgba) = ([tileset.imagewidth, tileset.imageheight], pixels.as_flattened());
        let bytes = png_file::encode(size, (ColorType::Rgba, BitDepth::Eight), rgba, texts)?;
        out.images.push(NamedFile { name: tileset.image.clone(), bytes });
        firstgid += tileset.tilecount;
        out.tilesets.push(tileset);
    }
    Ok(out)
}

/// Every frame has the properties, since a person may paint with any of them.
fn describe(palette: &Palette<'_>, entry: &Entry, first: u32, id: u32) -> TileInfo {
    let (class, properties) = entry.motif.describe(&palette.map.board, entry.bands.len() as u32);
    let (frames, duration) = (entry.frames.len() as u32, 1000 / u32::from(entry.rate.max(1)));
    let animated = if id == first && frames > 1 { first..first + frames } else { 0..0 };
    let animation = animated.map(|tileid| Frame { tileid, duration }).collect();
    TileInfo { id, class, properties, animation }
}

fn plan(entries: &[Entry]) -> Vec<Sheet> {
    let mut groups: BTreeMap<_, (Bounds, Vec<usize>)> = BTreeMap::new();
    for (place, entry) in entries.iter().enumerate() {
        let shelf = entry.motif.shelf();
        let bounds = entry.bounds.union(Bounds([-1, -1, 1, 0]));
        let class = bounds.size().map(|side| side.max(SMALL_SIDE).next_power_of_two());
        let group = groups.entry((shelf, class)).or_insert((Bounds::EMPTY, Vec::new()));
        group.0 = group.0.union(bounds);
        group.1.push(place);
    }
    let mut sheets = Vec::new();
    for ((shelf, _), (Bounds([left, top, right, bottom]), mut places)) in groups {
        // An object is placed by the middle of its lower edge.
        let half = right.max(-left);
        let [left, right] = if shelf.is_loose() { [-half, half] } else { [left, right] };
        let blank = || Sheet {
            shelf,
            cell: Bounds([left, top, right, bottom]),
            entries: Vec::new(),
            tiles: 0,
        };
        places.sort_by_key(|&place| entries[place].motif.order());
        let mut sheet = blank();
        for place in places {
            let frames = entries[place].frames.len();
            if sheet.tiles > 0 && sheet.tiles + frames > sheet.room().into_iter().product() {
                sheets.push(std::mem::replace(&mut sheet, blank()));
            }
            sheet.entries.push(place);
            sheet.tiles += frames;
        }
        sheets.push(sheet);
    }
    sheets
}

impl Sheet {
    fn pitch(&self) -> [usize; 2] {
        self.cell.size().map(|side| side + 2 * MARGIN)
    }

    /// The most columns and rows that it may have.
    fn room(&self) -> [usize; 2] {
        let [columns, rows] = self.pitch().map(|pitch| (MAX_SHEET_SIDE / pitch).max(1));
        [if self.shelf == Shelf::Own { columns } else { columns.min(MOST_COLUMNS) }, rows]
    }

    fn grid(&self) -> [usize; 2] {
        let columns = self.room()[0].min(self.tiles);
        [columns, self.tiles.div_ceil(columns)]
    }

    fn size(&self) -> [usize; 2] {
        [0, 1].map(|axis| self.grid()[axis] * self.pitch()[axis])
    }

    fn draw(&self, tile: usize, frame: &Raster, pixels: &mut [Rgba]) {
        if frame.bounds.is_empty() {
            return;
        }
        let (columns, stride, width) = (self.grid()[0], self.size()[0], frame.bounds.size()[0]);
        let slot = [tile % columns, tile / columns];
        let [x, y] = [0, 1].map(|axis| {
            let inset = (frame.bounds.0[axis] - self.cell.0[axis]) as usize;
            slot[axis] * self.pitch()[axis] + MARGIN + inset
        });
        for (y, row) in (y..).zip(frame.pixels.chunks(width)) {
            pixels[y * stride + x..][..width].copy_from_slice(row);
        }
    }

    fn tileset(&self, firstgid: u32, image: String, name: String) -> Tileset {
        let whole = |pair: [usize; 2]| pair.map(|it| it as u32);
        let ([tilewidth, tileheight], [columns, rows]) =
            (whole(self.cell.size()), whole(self.grid()));
        let ([imagewidth, imageheight], [left, _, _, bottom]) = (whole(self.size()), self.cell.0);
        // Tiled puts a tile's lower left corner on that of the box round its cell's diamond.
        let on_cell = Offset { x: left + TILE_SIZE[0] / 2, y: bottom - TILE_SIZE[1] / 2 };
        Tileset {
            firstgid,
            name,
            image,
            imagewidth,
            imageheight,
            tilewidth,
            tileheight,
            margin: MARGIN,
            spacing: 2 * MARGIN,
            columns,
            tilecount: columns * rows,
            tileoffset: if self.shelf.is_loose() { Offset { x: 0, y: bottom } } else { on_cell },
            tiles: Vec::new(),
        }
    }
}
