//! The picture being made, and the pen and brush that mark it.

use glam::{Vec2, Vec3, Vec4};
use zeno::{Cap, Fill, Join, Mask, Stroke, Style, Transform};

pub(super) const INK: Vec3 = colour(0x3f2a24);
pub(super) const PARCHMENT: Vec3 = colour(0xf0dfb2);
pub(super) const RED_INK: Vec3 = colour(0xb5322f);

pub(super) const fn colour(hex: u32) -> Vec3 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Vec3::new(red as f32, green as f32, blue as f32)
}

/// Rows of RGBA, with straight alpha.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub size: [u32; 2],
    pub rgba: Vec<u8>,
}

pub(super) struct Paper {
    size: [usize; 2],
    /// Premultiplied.
    pixels: Vec<Vec4>,
}

/// Where a path is drawn, in pixels, and how large.
#[derive(Clone, Copy)]
pub(super) struct Placing {
    pub at: Vec2,
    pub scale: f32,
    /// How far its top leans to the right for each unit of height.
    pub lean: f32,
}

impl Paper {
    /// Transparent.
    pub fn new(size: [usize; 2]) -> Self {
        Self { size, pixels: vec![Vec4::ZERO; size[0] * size[1]] }
    }

    pub fn dab(&mut self, x: usize, y: usize, colour: Vec3, opacity: f32) {
        if opacity > 0.0 && x < self.size[0] && y < self.size[1] {
            let pixel = &mut self.pixels[y * self.size[0] + x];
            *pixel = pixel.lerp(colour.extend(1.0), opacity.min(1.0));
        }
    }

    /// Keeps only this share of a pixel.
    pub fn fade(&mut self, x: usize, y: usize, kept: f32) {
        self.pixels[y * self.size[0] + x] *= kept;
    }

    /// `path` is as in SVG.
    pub fn fill(&mut self, path: &str, placing: Placing, colour: Vec3, opacity: f32) {
        self.mark(path, Fill::NonZero.into(), placing, colour, opacity);
    }

    /// `width` is in pixels.
    pub fn stroke(&mut self, path: &str, placing: Placing, width: f32, colour: Vec3, opacity: f32) {
        let mut stroke = Stroke::new(width);
        stroke.cap(Cap::Round).join(Join::Round).scale(false);
        self.mark(path, stroke.into(), placing, colour, opacity);
    }

    fn mark(&mut self, path: &str, style: Style, placing: Placing, colour: Vec3, opacity: f32) {
        if path.is_empty() {
            return;
        }
        let Placing { at, scale, lean } = placing;
        let transform = Transform::new(scale, 0.0, -lean * scale, scale, at.x, at.y);
        let (mask, bounds) = Mask::new(path).style(style).transform(Some(transform)).render();
        for (y, row) in (bounds.top..).zip(mask.chunks(bounds.width.max(1) as usize)) {
            for (x, &cover) in (bounds.left..).zip(row) {
                if let (Ok(x), Ok(y)) = (x.try_into(), y.try_into()) {
                    self.dab(x, y, colour, opacity * f32::from(cover) / 255.0);
                }
            }
        }
    }

    /// Without so many pixels at each edge.
    pub fn trimmed(&self, margin: usize) -> Drawing {
        let size = self.size.map(|side| side - 2 * margin);
        let rows = self.pixels.chunks(self.size[0]).skip(margin).take(size[1]);
        let straight = |pixel: &Vec4| {
            let [red, green, blue] = (pixel.truncate() / pixel.w.max(1e-3)).to_array();
            match (pixel.w * 255.0).round() as u8 {
                0 => [0; 4],
                alpha => [red as u8, green as u8, blue as u8, alpha],
            }
        };
        let rgba = rows.flat_map(|row| &row[margin..][..size[0]]).flat_map(straight).collect();
        Drawing { size: size.map(|side| side as u32), rgba }
    }
}
