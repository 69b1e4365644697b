//! The atlas as other tools need it: with true colours and alpha, and its heights apart.

use skerry_atlas::{Image, Inks, Rect, manifest};

/// A ramp's five tones, dark to light.
pub type Tones = [[u8; 3]; 5];

pub struct Art {
    image: Image,
    inks: Inks,
}

/// A pixel of a sprite.
#[derive(Clone, Copy)]
pub struct Texel {
    /// From the sprite's anchor.
    pub at: [i32; 2],
    baked: [u8; 4],
}

impl Art {
    pub fn new() -> Self {
        Self { image: Image::default(), inks: Inks::of(&manifest().ramps) }
    }

    /// Those that are not empty, row by row.
    pub fn texels(&self, rect: Rect) -> impl Iterator<Item = Texel> {
        let [x0, y0] = rect.anchor.map(|pixels| -i32::from(pixels));
        let rows = self.image.picture(rect).chunks(rect.size[0].max(1).into());
        (y0..).zip(rows).flat_map(move |(y, row)| {
            let texel = move |(x, &texel)| Texel { at: [x, y], baked: self.inks.rgba(texel) };
            (x0..).zip(row).map(texel).filter(|texel| texel.baked[3] > 0)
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
