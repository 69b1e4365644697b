//! The images that a map names, each decoded once, and the tiles cut from them.

use std::collections::{BTreeMap, BTreeSet};

use image::{Rgba, RgbaImage};

use super::geometry::Pixels;
use crate::MapError;
use crate::import::tiled::Surroundings;
use crate::import::tiled::model::{Image, ImageSource, Tileset};
use crate::import::warnings::quoted;
use crate::import::{Unread, file_name};
use crate::limits::{MAX_IMPORT_BYTES, MAX_TILED_IMAGES, MAX_TILED_PIXELS};
use crate::picture::{Source, check_expansion};

/// Pixels along a placeholder, whatever size it is drawn at.
const PLACEHOLDER_SIDE: u32 = 32;
/// Placeholders take these in turn, so that a map's layout still shows.
const PLACEHOLDER_COLOURS: [[u8; 3]; 8] = [
    [176, 92, 138],
    [88, 128, 196],
    [84, 147, 110],
    [207, 140, 72],
    [125, 96, 192],
    [62, 159, 164],
    [189, 84, 83],
    [160, 160, 92],
];

/// Pixels that a tile or an image layer shows.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cut {
    /// Left, top, width and height in a decoded image.
    Part {
        sheet: usize,
        rect: [u32; 4],
    },
    Placeholder {
        colour: usize,
        is_diamond: bool,
    },
}

/// A cut, and its own size in pixels.
#[derive(Clone, Copy)]
pub struct Face {
    pub cut: Cut,
    pub size: Pixels,
}

#[derive(Default)]
pub struct Sheets {
    images: Vec<RgbaImage>,
    /// Where each is in `images`, with its transparent colour; `None` for one that could not be read.
    known: BTreeMap<(ImageSource, Option<[u8; 3]>), Option<usize>>,
    pixels: u64,
    /// The bytes that those pixels came in.
    packed: u64,
    /// The names of the files that were read.
    pub names: BTreeSet<String>,
}

impl Sheets {
    /// Whether so much is decoded that no more should be for the palette alone.
    pub fn are_many(&self) -> bool {
        self.pixels > MAX_TILED_PIXELS / 4 || self.known.len() > MAX_TILED_IMAGES / 2
    }

    /// All of an image; `None`, with a warning, where it cannot be read.
    pub fn whole(
        &mut self,
        image: &Image,
        around: &mut Surroundings<'_>,
    ) -> Result<Option<Face>, MapError> {
        let key = (image.source.clone(), image.transparent);
        let sheet = match self.known.get(&key) {
            Some(&known) => known,
            None => {
                let sheet = self.load(image, around)?;
                self.known.insert(key, sheet);
                sheet
            }
        };
        Ok(sheet.map(|sheet| {
            let (width, height) = self.images[sheet].dimensions();
            part(sheet, [0, 0, width, height])
        }))
    }

    /// One tile; `None` where its image cannot be read, or does not hold it.
    pub fn tile(
        &mut self,
        set: &Tileset,
        id: u32,
        around: &mut Surroundings<'_>,
    ) -> Result<Option<Face>, MapError> {
        let own = set.tiles.get(&id).and_then(|tile| Some((tile.image.as_ref()?, tile.rect)));
        let Some(image) = own.map(|(image, _)| image).or(set.image.as_ref()) else {
            return Ok(absent(set, around));
        };
        let Some(whole @ Face { cut: Cut::Part { sheet, rect: [.., width, height] }, .. }) =
            self.whole(image, around)?
        else {
            return Ok(None);
        };
        let rect = match own {
            Some((_, None)) => return Ok(Some(whole)),
            Some((_, Some([x, y, w, h]))) => {
                [x, y, w.min(width.saturating_sub(x)), h.min(height.saturating_sub(y))]
            }
            None => {
                let [columns, rows] = grid(set, [width, height]);
                if u64::from(id) >= u64::from(columns) * u64::from(rows) {
                    return Ok(absent(set, around));
                }
                let [w, h] = set.tile_size;
                let at = |index: u32, side: u32| set.margin + index * side + index * set.spacing;
                [at(id % columns, w), at(id / columns, h), w, h]
            }
        };
        Ok(if rect[2] == 0 || rect[3] == 0 { absent(set, around) } else { Some(part(sheet, rect)) })
    }

    pub fn pixels(&self, cut: Cut) -> RgbaImage {
        match cut {
            Cut::Part { sheet, rect: [x, y, width, height] } => {
                let mut pixels = RgbaImage::new(width, height);
                let (from, stride) = (&self.images[sheet], self.images[sheet].width() as usize * 4);
                let rows = from.chunks_exact(stride).skip(y as usize);
                for (to, from) in pixels.chunks_exact_mut(width as usize * 4).zip(rows) {
                    to.copy_from_slice(&from[x as usize * 4..][..to.len()]);
                }
                pixels
            }
            Cut::Placeholder { colour, is_diamond } => chequer(colour, is_diamond),
        }
    }

    fn load(
        &mut self,
        image: &Image,
        around: &mut Surroundings<'_>,
    ) -> Result<Option<usize>, MapError> {
        if self.known.len() >= MAX_TILED_IMAGES {
            return Err(MapError::TooLarge(format!("it has over {MAX_TILED_IMAGES} images")));
        }
        let (name, bytes) = match &image.source {
            ImageSource::Embedded(bytes) => ("an embedded image".into(), Ok(bytes.to_vec())),
            ImageSource::File(path) => {
                let found = around.read(path, MAX_IMPORT_BYTES).map(|found| {
                    self.names.insert(file_name(&found.path));
                    found.bytes
                });
                (format!("the image {}", quoted(path)), found)
            }
        };
        let decoded = bytes.map(|bytes| self.decode(&bytes));
        let fault = match decoded {
            Ok(Ok(mut pixels)) => {
                if let Some(key) = image.transparent {
                    pixels.pixels_mut().filter(|it| it.0[..3] == key).for_each(|it| it.0 = [0; 4]);
                }
                self.images.push(pixels);
                return Ok(Some(self.images.len() - 1));
            }
            Ok(Err(MapError::TooLarge(cause))) => {
                return Err(MapError::TooLarge(format!("in {name}, {cause}")));
            }
            Err(Unread::TooLarge) => {
                return Err(MapError::TooLarge(format!(
                    "{name} has over {} MB",
                    MAX_IMPORT_BYTES >> 20
                )));
            }
            // The decoder's own words could quote a file that is no image.
            Ok(Err(MapError::NotA(_))) => "is not a PNG, JPEG, WebP, GIF or BMP picture".into(),
            Ok(Err(MapError::Truncated(_))) => "is truncated".into(),
            Ok(Err(_)) => "is damaged".into(),
            Err(Unread::Failed(cause)) => format!("cannot be read ({cause})"),
            Err(Unread::Missing) => match &image.source {
                ImageSource::File(path) => {
                    format!("is missing (it was sought at {:?})", around.finder.locate(path))
                }
                ImageSource::Embedded(_) => "is missing".into(),
            },
        };
        around.warnings.add(format!("{name} {fault}, so placeholders stand for it"));
        Ok(None)
    }

    fn decode(&mut self, bytes: &[u8]) -> Result<RgbaImage, MapError> {
        let source = Source::open(bytes)?;
        self.pixels += source.size().map(u64::from).iter().product::<u64>();
        if self.pixels > MAX_TILED_PIXELS {
            let megapixels = MAX_TILED_PIXELS / 1_000_000;
            return Err(MapError::TooLarge(format!(
                "the map's images pass {megapixels} megapixels"
            )));
        }
        self.packed += bytes.len() as u64;
        check_expansion(self.packed, 4 * self.pixels)?;
        Ok(source.decode()?.into_rgba8())
    }
}

/// The columns and rows of a tileset in an image of this size.
pub fn grid(set: &Tileset, image: [u32; 2]) -> [u32; 2] {
    [0, 1].map(|axis| {
        let side = set.tile_size[axis];
        let room = image[axis].checked_sub(set.margin).and_then(|it| it.checked_sub(side));
        room.filter(|_| side > 0).map_or(0, |room| 1 + room / side.saturating_add(set.spacing))
    })
}

fn part(sheet: usize, rect: [u32; 4]) -> Face {
    Face { cut: Cut::Part { sheet, rect }, size: [rect[2], rect[3]].map(f64::from) }
}

fn absent(set: &Tileset, around: &mut Surroundings<'_>) -> Option<Face> {
    let loss = "placeholders stand for tiles that are used but are not in the tilesets";
    around.warnings.list(loss, &set.name);
    None
}

pub fn placeholder(id: u32, size: Pixels, is_diamond: bool) -> Face {
    let colour = id as usize % PLACEHOLDER_COLOURS.len();
    Face { cut: Cut::Placeholder { colour, is_diamond }, size }
}

fn chequer(colour: usize, is_diamond: bool) -> RgbaImage {
    let half = PLACEHOLDER_SIDE as i32 / 2;
    RgbaImage::from_fn(PLACEHOLDER_SIDE, PLACEHOLDER_SIDE, |x, y| {
        let [x, y] = [x, y].map(|it| 2 * (it as i32 - half) + 1);
        let is_inside = !is_diamond || x.abs() + y.abs() <= 2 * half;
        let is_dark = if is_diamond { x.abs() < y.abs() } else { (x < 0) == (y < 0) };
        let [red, green, blue] =
            PLACEHOLDER_COLOURS[colour].map(|it| if is_dark { it - it / 4 } else { it });
        Rgba([red, green, blue, if is_inside { u8::MAX } else { 0 }])
    })
}
