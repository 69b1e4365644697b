//! Shapes text in the built-in font, and falls back to the system's for scripts that it lacks.

use std::sync::{Arc, LazyLock};

use glyphon::cosmic_text::{Align, Ellipsize, EllipsizeHeightLimit};
use glyphon::{Attrs, Buffer, Family, FontSystem, Metrics, Shaping, Weight, Wrap, fontdb};

const FAMILY: &str = "DejaVu Sans";

static WITH_SYSTEM_FONTS: LazyLock<fontdb::Database> = LazyLock::new(|| {
    let mut fonts = built_in();
    fonts.load_system_fonts();
    fonts
});

/// The room that text has, in device pixels.
#[derive(Clone, Copy)]
pub struct Measure {
    /// To the em.
    pub size: f32,
    pub line_height: f32,
    pub width: f32,
    pub lines: usize,
}

pub struct Fonts {
    pub system: FontSystem,
    has_system_fonts: bool,
}

impl Fonts {
    pub fn new() -> Self {
        // Reading the system's fonts takes a while, so have them ready before a name needs them.
        // Where there are no threads, the first such name waits instead.
        let _ = std::thread::Builder::new()
            .name("fonts".into())
            .spawn(|| LazyLock::force(&WITH_SYSTEM_FONTS).len());
        Self {
            system: FontSystem::new_with_locale_and_db("en".into(), built_in()),
            has_system_fonts: false,
        }
    }

    /// Wraps text to a measure, and ends it with an ellipsis where it would take more lines.
    pub fn shape(&mut self, text: &str, measure: Measure) -> Buffer {
        let mut buffer = Buffer::new_empty(Metrics::new(measure.size, measure.line_height));
        buffer.set_wrap(Wrap::WordOrGlyph);
        buffer.set_ellipsize(Ellipsize::End(EllipsizeHeightLimit::Lines(measure.lines)));
        buffer.set_size(Some(measure.width), None);
        let attributes = Attrs::new().family(Family::Name(FAMILY)).weight(Weight::BOLD);
        // From the left in every script, since the plate is cut to fit the longest line.
        buffer.set_text(text, &attributes, Shaping::Advanced, Some(Align::Left));
        buffer.shape_until_scroll(&mut self.system, false);
        let lacks_a_glyph =
            buffer.layout_runs().flat_map(|run| run.glyphs).any(|glyph| glyph.glyph_id == 0);
        if lacks_a_glyph && !self.has_system_fonts {
            // The built-in font is the first of both databases, so text already shaped keeps its font.
            self.system =
                FontSystem::new_with_locale_and_db("en".into(), WITH_SYSTEM_FONTS.clone());
            self.has_system_fonts = true;
            return self.shape(text, measure);
        }
        buffer
    }
}

fn built_in() -> fontdb::Database {
    let mut fonts = fontdb::Database::new();
    fonts.load_font_source(fontdb::Source::Binary(Arc::new(dejavu::sans::bold())));
    fonts
}
