//! Shapes text in the built-in font, and falls back to the system's for scripts that it lacks.

use std::sync::{Arc, LazyLock};

use glyphon::cosmic_text::{Align, Ellipsize, EllipsizeHeightLimit};
use glyphon::{Attrs, Buffer, Family, FontSystem, Metrics, Shaping, Weight, Wrap, fontdb};
use unicode_segmentation::UnicodeSegmentation;

const FAMILY: &str = "DejaVu Sans";
const EMOJI_FAMILY: &str = if cfg!(target_vendor = "apple") {
    "Apple Color Emoji"
} else if cfg!(windows) {
    "Segoe UI Emoji"
} else {
    "Noto Color Emoji"
};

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
        let is_emoji = |run: &str| run.starts_with(is_emoji_part);
        if text.contains(is_emoji_part) {
            self.add_system_fonts();
        }
        // The built-in font has some emoji too, but without colour.
        let plain = Attrs::new().family(Family::Name(FAMILY)).weight(Weight::BOLD);
        let emoji = Attrs::new().family(Family::Name(EMOJI_FAMILY));
        let spans =
            runs(text).map(|run| (run, if is_emoji(run) { emoji.clone() } else { plain.clone() }));
        // From the left in every script, since the plate is cut to fit the longest line.
        buffer.set_rich_text(spans, &plain, Shaping::Advanced, Some(Align::Left));
        buffer.shape_until_scroll(&mut self.system, false);
        let lacks_a_glyph =
            buffer.layout_runs().flat_map(|run| run.glyphs).any(|glyph| glyph.glyph_id == 0);
        if lacks_a_glyph && self.add_system_fonts() { self.shape(text, measure) } else { buffer }
    }

    /// False if they were there already.
    fn add_system_fonts(&mut self) -> bool {
        let is_new = !std::mem::replace(&mut self.has_system_fonts, true);
        if is_new {
            // The built-in font is the first of both databases, so text already shaped keeps its font.
            self.system =
                FontSystem::new_with_locale_and_db("en".into(), WITH_SYSTEM_FONTS.clone());
        }
        is_new
    }
}

fn is_emoji_part(character: char) -> bool {
    matches!(character, '\u{2600}'..='\u{27bf}' | '\u{1f000}'..='\u{1faff}')
}

/// Splits text where emoji begin and end, and never inside a joined one.
fn runs(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut graphemes =
            text.grapheme_indices(true).map(|(at, it)| (at, it.starts_with(is_emoji_part)));
        let (_, kind) = graphemes.next()?;
        let end = graphemes.find(|&(_, other)| other != kind).map_or(text.len(), |(at, _)| at);
        let run;
        (run, text) = text.split_at(end);
        Some(run)
    })
}

fn built_in() -> fontdb::Database {
    let mut fonts = fontdb::Database::new();
    fonts.load_font_source(fontdb::Source::Binary(Arc::new(dejavu::sans::bold())));
    fonts
}
