//! Labels that the platform draws, where its fonts cannot be read but can be drawn with: a browser.

use std::sync::OnceLock;

use glyphon::{Buffer, ContentType, CustomGlyph, RasterizedCustomGlyph};

use crate::Picture;
use crate::fonts::Measure;

/// Draws text in white on nothing, wrapped to the measure, with straight alpha.
pub type Letterer = fn(&str, Measure) -> Option<Picture>;

static LETTERER: OnceLock<Letterer> = OnceLock::new();

/// From now on, it draws every label that has a character which no font has.
pub fn set_letterer(letterer: Letterer) {
    LETTERER.get_or_init(|| letterer);
}

/// A whole label as two glyphs: its letters, which take the label's colour, and its emoji.
pub(crate) struct Lettering {
    pub glyphs: [CustomGlyph; 2],
    picture: Picture,
}

impl Lettering {
    /// None if `shaped` will do, or nothing can do better. `serial` tells it from recent others.
    pub fn of(text: &str, shaped: &Buffer, measure: Measure, serial: &mut u16) -> Option<Self> {
        let letterer = LETTERER.get()?;
        shaped.layout_runs().flat_map(|run| run.glyphs).find(|glyph| glyph.glyph_id == 0)?;
        let picture = letterer(text, measure)?;
        *serial = serial.wrapping_add(2);
        let (width, height) = (picture.width as f32, picture.height as f32);
        let glyph = |id| CustomGlyph {
            id,
            width,
            height,
            snap_to_physical_pixel: true,
            ..CustomGlyph::default()
        };
        Some(Self { glyphs: [*serial, *serial + 1].map(glyph), picture })
    }

    pub fn size(&self) -> [f32; 2] {
        [self.glyphs[0].width, self.glyphs[0].height]
    }

    /// None unless the glyph is one of its own.
    pub fn rasterise(&self, id: u16) -> Option<RasterizedCustomGlyph> {
        let pixels = self.picture.rgba.as_chunks::<4>().0.iter();
        // Taking the alpha back out of an edge leaves its white a little off.
        let is_letter = |pixel: &[u8; 4]| pixel[..3].iter().all(|&channel| channel >= 250);
        let (content_type, data) = match self.glyphs.iter().position(|glyph| glyph.id == id)? {
            0 => (
                ContentType::Mask,
                pixels.map(|it| if is_letter(it) { it[3] } else { 0 }).collect(),
            ),
            _ => (
                ContentType::Color,
                pixels.flat_map(|it| if is_letter(it) { [0; 4] } else { *it }).collect(),
            ),
        };
        Some(RasterizedCustomGlyph { data, content_type })
    }
}
