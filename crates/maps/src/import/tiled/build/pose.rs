//! Flips, turns and tints, which are baked into the pixels because a board draws its art plainly.

use image::{Rgba, RgbaImage, imageops};

use super::geometry::{Pixels, product, turned};
use super::pages::MAX_PIECE_SIDE;

/// Hundredths of a degree.
const FULL_TURN: i32 = 36_000;

/// Applied in the order of its fields.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pose {
    pub tint: [u8; 3],
    /// Along x and along y.
    pub mirrored: [bool; 2],
    turn: Option<Turn>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Turn {
    /// Clockwise, in hundredths of a degree.
    angle: i32,
    /// The bits of the width over the height at which it is drawn, which matter only at a slant.
    aspect: u32,
}

impl Pose {
    /// For a picture that is drawn at `size`, and then turned clockwise.
    pub fn new(tint: [u8; 3], mirrored: [bool; 2], degrees: f64, size: Pixels) -> Self {
        let angle = ((degrees % 360.0 * 100.0).round() as i32).rem_euclid(FULL_TURN);
        let is_slanted = angle % (FULL_TURN / 4) != 0;
        let aspect = if is_slanted { (size[0] / size[1]) as f32 } else { 1.0 }.to_bits();
        Self { tint, mirrored, turn: (angle != 0).then_some(Turn { angle, aspect }) }
    }

    pub fn apply(self, mut pixels: RgbaImage) -> RgbaImage {
        if self.tint != [u8::MAX; 3] {
            for pixel in pixels.pixels_mut() {
                for (channel, tint) in pixel.0.iter_mut().zip(self.tint) {
                    *channel = (u16::from(*channel) * u16::from(tint) / 255) as u8;
                }
            }
        }
        if self.mirrored[0] {
            imageops::flip_horizontal_in_place(&mut pixels);
        }
        if self.mirrored[1] {
            imageops::flip_vertical_in_place(&mut pixels);
        }
        match self.turn {
            None => pixels,
            Some(Turn { angle: 9_000, .. }) => imageops::rotate90(&pixels),
            Some(Turn { angle: 18_000, .. }) => imageops::rotate180(&pixels),
            Some(Turn { angle: 27_000, .. }) => imageops::rotate270(&pixels),
            Some(Turn { angle, aspect }) => {
                slanted(&pixels, f64::from(angle) / 100.0, f32::from_bits(aspect).into())
            }
        }
    }
}

/// The size of the upright box round a rectangle that is turned.
pub fn box_round(size: Pixels, degrees: f64) -> Pixels {
    let [a, b] = [turned(size, degrees), turned([size[0], -size[1]], degrees)];
    [0, 1].map(|axis| a[axis].abs().max(b[axis].abs()))
}

/// Fills that box, with as many pixels as keep all of the detail.
fn slanted(pixels: &RgbaImage, degrees: f64, aspect: f64) -> RgbaImage {
    let (source, drawn) = ([pixels.width(), pixels.height()].map(f64::from), [aspect, 1.0]);
    let (frame, density) = (box_round(drawn, degrees), (source[0] / aspect).max(source[1]));
    let [width, height] = frame.map(|it| ((it * density).ceil() as u32).clamp(1, MAX_PIECE_SIDE));
    let step = [frame[0] / f64::from(width), frame[1] / f64::from(height)];
    let [across, down] = [[step[0], 0.0], [0.0, step[1]]]
        .map(|step| product(turned(step, -degrees), [source[0] / aspect, source[1]]));
    RgbaImage::from_fn(width, height, |x, y| {
        let [x, y] =
            [(x, width), (y, height)].map(|(at, of)| f64::from(at) + 0.5 - f64::from(of) / 2.0);
        let [x, y] = [0, 1].map(|axis| source[axis] / 2.0 + x * across[axis] + y * down[axis]);
        let pixel = pixels.get_pixel_checked(x as u32, y as u32).filter(|_| x >= 0.0 && y >= 0.0);
        pixel.copied().unwrap_or(Rgba([0; 4]))
    })
}
