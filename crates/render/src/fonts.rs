//! Shapes text in the built-in font, and falls back to the system's for scripts that it lacks.

use std::sync::{Arc, LazyLock};

use glyphon::{Attrs, Buffer, Family, FontSystem, Metrics, Shaping, Weight, Wrap, fontdb};

const FAMILY: &str = "DejaVu Sans";

static WITH_SYSTEM_FONTS: LazyLock<fontdb::Database> = LazyLock::new(|| {
    let mut fonts = built_in();
    fonts.load_system_fonts();
    fonts
});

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

    /// One line of text, `size` device pixels to the em.
    pub fn shape(&mut self, text: &str, size: f32, line_height: f32) -> Buffer {
        let mut buffer = Buffer::new_empty(Metrics::new(size, line_height));
        buffer.set_wrap(Wrap::None);
        buffer.set_text(
            text,
            &Attrs::new().family(Family::Name(FAMILY)).weight(Weight::BOLD),
            Shaping::Advanced,
            None,
        );
        buffer.shape_until_scroll(&mut self.system, false);
        let lacks_a_glyph =
            buffer.layout_runs().flat_map(|run| run.glyphs).any(|glyph| glyph.glyph_id == 0);
        if lacks_a_glyph && !self.has_system_fonts {
            // The built-in font is the first of both databases, so text already shaped keeps its font.
            self.system =
                FontSystem::new_with_locale_and_db("en".into(), WITH_SYSTEM_FONTS.clone());
            self.has_system_fonts = true;
            return self.shape(text, size, line_height);
        }
        buffer
    }
}

fn built_in() -> fontdb::Database {
    let mut fonts = fontdb::Database::new();
    fonts.load_font_source(fontdb::Source::Binary(Arc::new(dejavu::sans::bold())));
    fonts
}
