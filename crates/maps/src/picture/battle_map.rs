//! Lays a drawn map flat on a plain floor, a square to a tile.

use std::sync::Arc;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use image::{DynamicImage, ExtendedColorType};
use skerry_sim::{Backdrop, BlobId, Board, Clipping, Lie, OwnArt, Print};
use skerry_world::{Pos, TILE_LENGTH, Terrain};

use super::{Grid, Picture};
use crate::import::{FLOOR_LEVEL, board_name, lay_floor};
use crate::limits::{MAX_BATTLE_MAP_PIXELS, PAGE_SIDE};
use crate::png_file::encode_png;
use crate::{Imported, Map, MapError, Pictures, Progress};

/// High enough that lines and lettering keep clean edges.
const JPEG_QUALITY: u8 = 90;
/// A page stays lossless if that takes no more than this, as line art and pixel art do.
const SMALL_PNG_BYTES: usize = 768 * 1024;

impl Picture {
    pub fn battle_map(&self, grid: Grid, progress: &Progress) -> Result<Imported, MapError> {
        let picture @ [width, height] = self.size();
        let size = grid.board_size(picture)?;
        let scale =
            (MAX_BATTLE_MAP_PIXELS as f64 / (f64::from(width) * f64::from(height))).sqrt().min(1.0);
        let [columns, rows] = picture.map(|side| spans(side, scale));
        let (mut prints, mut pictures) = (Vec::new(), Pictures::new());
        for (x, y) in rows.iter().flat_map(|y| columns.iter().map(move |x| (x, y))) {
            progress.report(prints.len(), columns.len() * rows.len())?;
            let mut page = self.image.crop_imm(x.from, y.from, x.to - x.from, y.to - y.from);
            if scale < 1.0 {
                page = page.resize_exact(x.pixels, y.pixels, FilterType::Triangle);
            }
            let bytes = encode(page)?;
            let units =
                |axis, pixel| (grid.tiles_to(axis, pixel) * TILE_LENGTH as f64).round() as i32;
            let (near, far) =
                ([units(0, x.from), units(1, y.from)], [units(0, x.to), units(1, y.to)]);
            let clipping = Clipping {
                picture: BlobId::of(&bytes),
                rect: [0, 0, x.pixels as u16, y.pixels as u16],
                lie: Lie::Flat,
                offset: near,
                size: [0, 1].map(|axis| far[axis].abs_diff(near[axis]).max(1)),
                opacity: u8::MAX,
            };
            pictures.insert(clipping.picture, bytes.into());
            prints.push(Print { anchor: Pos::default(), level: FLOOR_LEVEL, layer: 0, clipping });
        }
        let terrain = Terrain::board(size, |_, stack| lay_floor(stack));
        let art =
            OwnArt { tiles: Vec::new(), prints, sources: vec![self.file_name.as_str().into()] };
        let bare = Board::new(board_name(&self.file_name)?, terrain);
        let board = Board { backdrop: Backdrop::Dark, art: Arc::new(art), ..bare };
        let reduced = (scale < 1.0).then(|| {
            let percent = (scale * 100.0).floor();
            format!("the picture is reduced to {percent}% of its size, so that phones can show it")
        });
        progress.report(1, 1)?;
        Ok(Imported {
            map: Map { board, pictures },
            cells: (size.width() * size.height()) as usize,
            objects: 0,
            warnings: reduced.into_iter().collect(),
        })
    }
}

/// The columns or rows of the picture that go on one page, and how many pixels they take there.
struct Span {
    from: u32,
    to: u32,
    pixels: u32,
}

/// As few as fit, and all of about one length.
fn spans(side: u32, scale: f64) -> Vec<Span> {
    let count = (f64::from(side) * scale / f64::from(PAGE_SIDE)).ceil().max(1.0) as u32;
    let span = |index: u32| {
        let (from, to) = (side * index / count, side * (index + 1) / count);
        Span {
            from,
            to,
            pixels: ((f64::from(to - from) * scale).round() as u32).clamp(1, PAGE_SIDE),
        }
    };
    (0..count).map(span).collect()
}

fn encode(page: DynamicImage) -> Result<Vec<u8>, MapError> {
    let (width, height, rgba) = (page.width(), page.height(), page.to_rgba8());
    let png = encode_png([width, height], &rgba)?;
    if png.len() <= SMALL_PNG_BYTES || rgba.as_chunks::<4>().0.iter().any(|it| it[3] < u8::MAX) {
        return Ok(png);
    }
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY)
        .encode(&page.into_rgb8(), width, height, ExtendedColorType::Rgb8)
        .map_err(|cause| MapError::Unsupported(format!("a JPEG could not be made: {cause}")))?;
    Ok(if jpeg.len() < png.len() { jpeg } else { png })
}
