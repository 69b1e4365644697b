//! A board's own art as the isometric camera sees it.

use skerry_sim::{Clipping, Lie};

use super::TILE_SIZE;
use super::raster::{Bounds, Raster, Rgba};
use crate::limits::MAX_SHEET_SIDE;

/// A clipping's units in a pixel: they are 1,024 to a tile's width.
const UNITS: f64 = 1024.0 / TILE_SIZE[0] as f64;
/// Samples along each side of a pixel, where a picture is much reduced.
const MOST_SAMPLES: f64 = 4.0;
/// A picture keeps a pixel clear on every side of its sheet.
const LARGEST: f64 = MAX_SHEET_SIDE as f64 - 4.0;

/// A decoded picture: its size, and rows of RGBA.
pub type Page = ([u32; 2], Vec<u8>);

/// Where the pixels of a raster lie on screen, counted from a clipping's anchor.
#[derive(Clone, Copy)]
pub struct Framing {
    pub bounds: Bounds,
    /// The raster's own anchor.
    pub origin: [f64; 2],
    /// Pixels on screen to one of the raster's.
    pub scale: u32,
}

impl Framing {
    /// About the clipping's anchor and at full size, as a cell shows it.
    pub fn of_tile(clipping: &Clipping) -> Self {
        let bounds = extent(clipping).map(|it| it.clamp(-LARGEST / 2.0, LARGEST / 2.0) as i32);
        Self { bounds: Bounds(bounds), origin: [0.0; 2], scale: 1 }
    }

    /// About the middle of its lower edge, as an object shows it. Tiled enlarges one that was reduced.
    pub fn of_print(clipping: &Clipping) -> Self {
        let [left, top, right, bottom] = extent(clipping);
        let reduction = ((right - left).max(bottom - top) / (LARGEST - 2.0)).ceil();
        let scale = (reduction as u32).next_power_of_two();
        let origin = [((left + right) / 2.0).floor(), bottom];
        let [half, height] =
            [right - origin[0], bottom - top].map(|it| (it / f64::from(scale)).ceil() as i32);
        Self { bounds: Bounds([-half, -height, half, 0]), origin, scale }
    }

    pub fn paint(self, clipping: &Clipping, page: &Page) -> Raster {
        let (scale, size) = (f64::from(self.scale), clipping.size.map(f64::from));
        let [left, top, width, height] = clipping.rect.map(f64::from);
        // As shares of the clipping's width and height.
        let share = |pixel: [f64; 2]| {
            let units = unproject(clipping.lie, [0, 1].map(|i| self.origin[i] + pixel[i] * scale));
            [0, 1].map(|axis| (units[axis] - f64::from(clipping.offset[axis])) / size[axis])
        };
        let (([stride, _], rgba), density) = (page, width / size[0] * UNITS * scale);
        let texel = |[u, v]: [f64; 2]| {
            let x = left + (u * width).min(width - 1.0).max(0.0);
            let y = top + (v * height).min(height - 1.0).max(0.0);
            let index = y as usize * *stride as usize + x as usize;
            rgba.as_chunks::<4>().0.get(index).copied().unwrap_or_default()
        };
        let samples = density.ceil().clamp(1.0, MOST_SAMPLES) as i32;
        Raster::painted(self.bounds, |pixel| {
            // The middle alone decides the outline, so that neighbouring tiles meet with no seam.
            if !share(pixel.map(|it| f64::from(it) + 0.5)).iter().all(|it| (0.0..1.0).contains(it))
            {
                return Rgba::default();
            }
            let spot = |sample: [i32; 2]| {
                [0, 1].map(|i| {
                    f64::from(pixel[i]) + (f64::from(sample[i]) + 0.5) / f64::from(samples)
                })
            };
            let spots = Bounds([0, 0, samples, samples]).pixels().map(spot);
            mean(spots.map(share).map(texel), clipping.opacity)
        })
    }
}

/// Left, top, right and bottom on screen, in whole pixels from the anchor.
fn extent(clipping: &Clipping) -> [f64; 4] {
    let [x, y] = clipping.offset.map(|units| f64::from(units) / UNITS);
    let [width, height] = clipping.size.map(|units| f64::from(units) / UNITS);
    let (far_x, far_y) = (x + width, y + height);
    let [left, top, right, bottom] = match clipping.lie {
        Lie::Upright => [x, y, far_x, far_y],
        Lie::Flat => [(x - far_y) / 2.0, (x + y) / 4.0, (far_x - y) / 2.0, (far_x + far_y) / 4.0],
    };
    [left.floor(), top.floor(), right.ceil(), bottom.ceil()]
}

fn unproject(lie: Lie, [right, down]: [f64; 2]) -> [f64; 2] {
    let pixels = match lie {
        Lie::Upright => [right, down],
        Lie::Flat => [2.0 * down + right, 2.0 * down - right],
    };
    pixels.map(|it| it * UNITS)
}

/// Weighted by alpha, so that the colour of what is clear does not bleed in.
fn mean(texels: impl Iterator<Item = Rgba>, opacity: u8) -> Rgba {
    let (mut sums, mut cover, mut count) = ([0; 3], 0, 0);
    for texel in texels {
        let alpha = u32::from(texel[3]);
        sums = [0, 1, 2].map(|channel| sums[channel] + u32::from(texel[channel]) * alpha);
        (cover, count) = (cover + alpha, count + 1);
    }
    let [red, green, blue] = sums.map(|sum| (sum / cover.max(1)) as u8);
    [red, green, blue, (cover * u32::from(opacity) / (255 * count).max(1)) as u8]
}
