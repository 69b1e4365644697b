//! Cuts a round token from anyone's picture.

use image::imageops::FilterType;

use super::Source;
use crate::MapError;
use crate::png_file::encode_png;

/// Pixels across a token: sharp on a dense screen at the nearest zoom.
const SIDE: u32 = 256;
/// What shows where the picture is transparent.
const GROUND: [f32; 3] = [211.0, 208.0, 204.0];
/// The rim's rings, from the inside out: where each begins as a share of the radius, and its colour.
const RINGS: [(f32, [f32; 3]); 4] = [
    (0.865, [47.0, 31.0, 42.0]),
    (0.885, [247.0, 208.0, 77.0]),
    (0.935, [190.0, 130.0, 40.0]),
    (0.97, [47.0, 31.0, 42.0]),
];

/// A small PNG of the picture's middle in a rim. Nothing else of the file is in it, such as where a photo was taken.
pub fn make_token(bytes: &[u8]) -> Result<Vec<u8>, MapError> {
    let image = Source::open(bytes)?.decode_upright()?;
    let side = image.width().min(image.height());
    // In an upright picture the face is mostly above the middle.
    let mut square =
        image.crop_imm((image.width() - side) / 2, (image.height() - side) / 4, side, side);
    drop(image);
    if side > 2 * SIDE {
        square = square.thumbnail_exact(2 * SIDE, 2 * SIDE);
    }
    let mut token = square.resize_exact(SIDE, SIDE, FilterType::CatmullRom).into_rgba8();
    let radius = SIDE as f32 / 2.0;
    for (x, y, pixel) in token.enumerate_pixels_mut() {
        let [x, y] = [x, y].map(|it| it as f32 + 0.5 - radius);
        let beyond = |share: f32| ((x * x + y * y).sqrt() - share * radius + 0.5).clamp(0.0, 1.0);
        let [red, green, blue, alpha] = pixel.0.map(f32::from);
        let face = blend(GROUND, [red, green, blue], alpha / 255.0);
        let [red, green, blue] =
            RINGS.iter().fold(face, |under, &(from, ring)| blend(under, ring, beyond(from)));
        pixel.0 = [red, green, blue, 255.0 * (1.0 - beyond(0.995))].map(|it| it.round() as u8);
    }
    encode_png([SIDE; 2], &token)
}

fn blend(under: [f32; 3], over: [f32; 3], share: f32) -> [f32; 3] {
    [0, 1, 2].map(|it| under[it] + (over[it] - under[it]) * share)
}
