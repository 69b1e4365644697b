//! Pictures that people bring: a token, a drawn battle map, a map of heights, or a board's own page.

mod battle_map;
mod grid;
mod heights;
mod source;
mod token;

use image::{DynamicImage, GenericImageView, ImageFormat};
use skerry_sim::limits::MAX_PICTURE_SIDE;

pub use grid::Grid;
pub use heights::{HeightMap, HeightOptions};
pub(crate) use source::{Source, check_expansion, format_of};
pub use token::make_token;

use crate::MapError;
use crate::import::file_name;
use crate::png_file::encode_png;

/// Pixels along each side of the lattice on which a picture's kind is judged.
const SAMPLES: u32 = 64;

/// The size and RGBA rows of one of a board's pictures, which may have come from anyone.
pub fn decode_page(bytes: &[u8]) -> Result<([u32; 2], Vec<u8>), MapError> {
    let source = Source::open(bytes)?;
    let size @ [width, height] = source.size();
    if !matches!(source.format, ImageFormat::Png | ImageFormat::Jpeg) {
        return Err(MapError::NotA("a PNG or a JPEG"));
    }
    if width.max(height) > MAX_PICTURE_SIDE {
        return Err(MapError::TooLarge(format!(
            "the picture has {width}×{height} pixels, and a board's have at most {MAX_PICTURE_SIDE} a side"
        )));
    }
    Ok((size, source.decode()?.into_rgba8().into_raw()))
}

/// A decoded picture, to keep while its owner decides what it is.
pub struct Picture {
    file_name: String,
    image: DynamicImage,
    /// What a height map that Skerry wrote says of itself.
    scale: Option<heights::Scale>,
}

impl Picture {
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, MapError> {
        let image = Source::open(bytes)?.decode_upright()?;
        Ok(Self { file_name: file_name(name), image, scale: heights::Scale::stated_in(bytes) })
    }

    pub fn size(&self) -> [u32; 2] {
        self.image.dimensions().into()
    }

    /// A PNG of at most `side` pixels each way.
    pub fn thumbnail(&self, side: u32) -> Result<Vec<u8>, MapError> {
        let size @ [width, height] = shrunk(self.size(), side);
        encode_png(size, &self.image.thumbnail_exact(width, height).into_rgba8())
    }

    /// Heights are grey and smooth, where a drawing has colours or hard edges.
    pub fn looks_like_heights(&self) -> bool {
        let [width, height] = self.size();
        let (mut coloured, mut edges, mut greys) = (0, 0, [false; 256]);
        for index in 0..SAMPLES * SAMPLES {
            let (x, y) = (index % SAMPLES * width / SAMPLES, index / SAMPLES * height / SAMPLES);
            let [red, green, blue, _] = self.image.get_pixel(x, y).0;
            let next = self.image.get_pixel((x + 1).min(width - 1), (y + 1).min(height - 1))[1];
            coloured += u32::from(red.abs_diff(green).max(blue.abs_diff(green)) > 6);
            edges += u32::from(next.abs_diff(green) > 48);
            greys[usize::from(green)] = true;
        }
        let is_rare = |count: u32| count < SAMPLES * SAMPLES / 100;
        self.scale.is_some()
            || (is_rare(coloured) && is_rare(edges) && greys.iter().filter(|&&it| it).count() > 12)
    }
}

/// The same shape, with `side` along its longer edge.
fn resized(size: [u32; 2], side: u32) -> [u32; 2] {
    let longer = u64::from(size[0].max(size[1]));
    size.map(|it| ((u64::from(it) * u64::from(side) + longer / 2) / longer).max(1) as u32)
}

/// The same shape, with at most `side` along its longer edge.
fn shrunk(size: [u32; 2], side: u32) -> [u32; 2] {
    resized(size, side.min(size[0].max(size[1])))
}
