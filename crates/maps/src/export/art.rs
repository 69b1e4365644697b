//! The atlas as other tools need it: with true colours and alpha, and its heights apart.

use std::io::Cursor;

use skerry_atlas::{Rect, manifest};

use crate::MapError;

/// A ramp's five tones, dark to light.
pub type Tones = [[u8; 3]; 5];

pub struct Art {
    width: usize,
    /// As baked.
    pub rgba: Vec<u8>,
}

/// A pixel of a sprite.
#[derive(Clone, Copy)]
pub struct Texel {
    /// From the sprite's anchor.
    pub at: [i32; 2],
    baked: [u8; 4],
}

impl Art {
    pub fn decode() -> Result<Self, MapError> {
        let decode = || -> Result<Self, png::DecodingError> {
            let mut reader = png::Decoder::new(Cursor::new(skerry_atlas::IMAGE_PNG)).read_info()?;
            let mut rgba = vec![0; reader.output_buffer_size().unwrap_or(0)];
            Ok(Self { width: reader.next_frame(&mut rgba)?.width as usize, rgba })
        };
        decode().map_err(|cause| {
            MapError::Unsupported(format!("the built-in art could not be read: {cause}"))
        })
    }

    /// Those that are not empty, row by row.
    pub fn texels(&self, rect: Rect) -> impl Iterator<Item = Texel> {
        let ([left, top], [width, height]) = (rect.at.map(usize::from), rect.size.map(usize::from));
        let [x0, y0] = rect.anchor.map(|pixels| -i32::from(pixels));
        let pixels = self.rgba.as_chunks::<4>().0;
        (y0..).zip(top..top + height).flat_map(move |(y, row)| {
            let row = pixels.iter().skip(row * self.width + left).take(width);
            (x0..)
                .zip(row)
                .filter(|(_, it)| it[3] > 0)
                .map(move |(x, &baked)| Texel { at: [x, y], baked })
        })
    }
}

impl Texel {
    /// In pixels above the anchor.
    pub fn height(self) -> i32 {
        255 - i32::from(self.baked[3])
    }

    pub fn colour(self, team: &Tones) -> [u8; 4] {
        true_colour(self.baked, team)
    }
}

pub fn true_colour(baked: [u8; 4], team: &Tones) -> [u8; 4] {
    let [red, green, blue] = match baked {
        [.., 0] => return [0; 4],
        [255, tone @ 0..=4, 255, _] => team[usize::from(tone)],
        [red, green, blue, _] => [red, green, blue],
    };
    [red, green, blue, u8::MAX]
}

/// Black where the palette has no such ramp.
pub fn ramp(name: &str) -> Tones {
    manifest().ramps.iter().find(|ramp| ramp.name == name).map(|it| it.tones).unwrap_or_default()
}

pub fn team(colour: u8) -> Tones {
    let teams = manifest().ramps.iter().filter(|ramp| ramp.name.starts_with("team")).count();
    ramp(&format!("team{}", usize::from(colour) % teams.max(1)))
}
