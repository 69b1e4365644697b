//! RGBA pictures with an anchor, and their PNG form.

use glam::{IVec2, ivec2};

use crate::palette::Ink;
use crate::render::pixels;

pub type Colour = [u8; 4];

/// A sprite's pixel as an ordinary colour.
pub fn plain(colour: Colour, team: Ink) -> Colour {
    match colour {
        [255, tone @ 0..5, 255, _] => team.tone(tone.into()),
        [r, g, b, _] => [r, g, b, 255],
    }
}

/// Pixels are addressed from the anchor; alpha 0 is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Picture {
    /// The top left pixel.
    pub min: IVec2,
    pub size: IVec2,
    colours: Vec<Colour>,
}

impl Picture {
    /// A picture anchored at its top left corner.
    pub fn from_fn(size: IVec2, colour: impl FnMut(IVec2) -> Colour) -> Self {
        Self::of(size, pixels(IVec2::ZERO, size).map(colour).collect())
    }

    /// The same, from its rows.
    pub fn of(size: IVec2, colours: Vec<Colour>) -> Self {
        Self { min: IVec2::ZERO, size, colours }
    }

    pub fn clear(size: IVec2) -> Self {
        Self::from_fn(size, |_| [0; 4])
    }

    /// The smallest picture that holds these pixels.
    pub fn from_pixels(pixels: impl Iterator<Item = (IVec2, Colour)>) -> Self {
        let pixels: Vec<_> = pixels.collect();
        let places = || pixels.iter().map(|pixel| pixel.0);
        let (Some(min), Some(max)) = (places().reduce(IVec2::min), places().reduce(IVec2::max))
        else {
            return Self::default();
        };
        let mut picture = Self { min, ..Self::clear(max - min + 1) };
        pixels.into_iter().for_each(|(at, colour)| picture.set(at, colour));
        picture
    }

    pub fn get(&self, at: IVec2) -> Option<Colour> {
        Some(self.colours[self.index(at)?]).filter(|colour| colour[3] != 0)
    }

    /// Does nothing outside the picture.
    pub fn set(&mut self, at: IVec2, colour: Colour) {
        if let Some(index) = self.index(at) {
            self.colours[index] = colour;
        }
    }

    /// The pixels that are not empty.
    pub fn pixels(&self) -> impl Iterator<Item = (IVec2, Colour)> {
        pixels(self.min, self.min + self.size).filter_map(|at| Some((at, self.get(at)?)))
    }

    /// Copies all of `other`, even its empty pixels, with its top left corner at `corner`.
    pub fn copy(&mut self, other: &Self, corner: IVec2) {
        for (at, &colour) in pixels(corner, corner + other.size).zip(&other.colours) {
            self.set(at, colour);
        }
    }

    /// Draws a sprite in ordinary colours, with its anchor at `anchor`.
    pub fn draw(&mut self, sprite: &Self, anchor: IVec2, team: Ink) {
        for (at, colour) in sprite.pixels() {
            self.set(anchor + at, plain(colour, team));
        }
    }

    /// Darkens what lies under a shadow mask.
    pub fn shade(&mut self, mask: &Self, anchor: IVec2) {
        for (at, _) in mask.pixels() {
            if let Some(colour) = self.get(anchor + at) {
                let share = [0.68, 0.74, 0.86, 1.0];
                self.set(anchor + at, std::array::from_fn(|i| (colour[i] as f32 * share[i]) as u8));
            }
        }
    }

    pub fn enlarged(&self, times: i32) -> Self {
        Self::from_fn(self.size * times, |at| self.get(self.min + at / times).unwrap_or_default())
    }

    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size.x as u32, self.size.y as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::High);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.colours.as_flattened())?;
        writer.finish()?;
        Ok(file)
    }

    fn index(&self, at: IVec2) -> Option<usize> {
        let at = at - self.min;
        let inside = at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all();
        inside.then(|| at.dot(ivec2(1, self.size.x)) as usize)
    }
}
