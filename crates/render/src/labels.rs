//! Names and speech: shaped once, kept from covering each other, and drawn at the display's resolution.

use std::collections::HashMap;
use std::sync::Arc;

use glyphon::{
    Buffer, Cache, Color, ColorMode, Resolution, SwashCache, TextArea, TextAtlas, TextRenderer,
    Viewport,
};
use skerry_frame::{Frame, Label, LabelStyle};

use crate::Gpu;
use crate::fonts::{Fonts, Measure};
use crate::instances::Plate;
use crate::lettering::Lettering;

/// CSS pixels between two plates.
const GAP: f32 = 2.0;

/// A style's lengths, in device pixels.
struct Form {
    measure: Measure,
    padding: [f32; 2],
    /// The height of the point under a bubble; 0 for a plain plate.
    tail: f32,
}

impl Form {
    fn of(style: LabelStyle, pixel_ratio: f32) -> Self {
        let (size, padding, tail, width, lines) = match style {
            LabelStyle::Name => (12.0, [7.0, 2.0], 0.0, 170.0, 1),
            LabelStyle::Speech => (12.0, [9.0, 6.0], 6.0, 190.0, 4),
            LabelStyle::Title => (16.0, [9.0, 3.0], 0.0, 240.0, 1),
        };
        let pixels = |css: f32| (css * pixel_ratio).round();
        let measure = Measure {
            size: size * pixel_ratio,
            line_height: pixels(size * 1.25),
            width: pixels(width),
            lines,
        };
        Self { measure, padding: padding.map(pixels), tail: pixels(tail) }
    }
}

type Key = (Arc<str>, LabelStyle);

fn key_of(label: &Label) -> Key {
    (label.text.clone(), label.style)
}

pub struct Labels {
    fonts: Fonts,
    glyphs: SwashCache,
    atlas: TextAtlas,
    viewport: Viewport,
    renderer: TextRenderer,
    /// Shaped text, at `pixel_ratio`.
    shaped: HashMap<Key, (Buffer, Option<Lettering>)>,
    last_lettering: u16,
    pixel_ratio: f32,
    /// One for each of the frame's labels.
    pub plates: Vec<Plate>,
}

impl Labels {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let cache = Cache::new(&gpu.device);
        let mut atlas =
            TextAtlas::with_color_mode(&gpu.device, &gpu.queue, &cache, format, ColorMode::Web);
        Self {
            fonts: Fonts::new(),
            glyphs: SwashCache::new(),
            renderer: TextRenderer::new(
                &mut atlas,
                &gpu.device,
                wgpu::MultisampleState::default(),
                None,
            ),
            atlas,
            viewport: Viewport::new(&gpu.device, &cache),
            shaped: HashMap::new(),
            last_lettering: 0,
            pixel_ratio: 0.0,
            plates: Vec::new(),
        }
    }

    pub fn prepare(&mut self, gpu: &Gpu, frame: &Frame) {
        self.lay_out(frame);
        let [width, height] = frame.view.size;
        self.viewport.update(&gpu.queue, Resolution { width, height });
        self.atlas.trim();
        let areas = frame.labels.iter().zip(&self.plates).filter_map(|(label, plate)| {
            let [red, green, blue, alpha] = label.colour;
            let Form { padding, .. } = Form::of(label.style, self.pixel_ratio);
            let (buffer, lettering) = self.shaped.get(&key_of(label))?;
            Some(TextArea {
                buffer,
                left: plate.bounds[0] + padding[0],
                top: plate.bounds[1] + padding[1],
                scale: 1.0,
                bounds: Default::default(),
                default_color: Color::rgba(red, green, blue, alpha),
                custom_glyphs: lettering.as_ref().map_or(&[], |it| &it.glyphs),
            })
        });
        let (fonts, glyphs) = (&mut self.fonts.system, &mut self.glyphs);
        let prepared = self.renderer.prepare_with_custom(
            &gpu.device,
            &gpu.queue,
            fonts,
            &mut self.atlas,
            &self.viewport,
            areas,
            glyphs,
            |asked| self.shaped.values().find_map(|(_, it)| it.as_ref()?.rasterise(asked.id)),
        );
        if let Err(error) = prepared {
            tracing::debug!(%error, "some labels are left out");
        }
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass) {
        if let Err(error) = self.renderer.render(&self.atlas, &self.viewport, pass) {
            tracing::debug!(%error, "labels are left out");
        }
    }

    fn lay_out(&mut self, frame: &Frame) {
        let view = &frame.view;
        let ratio = view.pixel_ratio.clamp(0.5, 16.0);
        let same_size = std::mem::replace(&mut self.pixel_ratio, ratio) == ratio;
        self.shaped
            .retain(|key, _| same_size && frame.labels.iter().any(|label| key_of(label) == *key));
        let gap = (GAP * ratio).round();
        self.plates.clear();
        for label in &frame.labels {
            let Form { measure, padding, tail } = Form::of(label.style, ratio);
            let (text, lettering) = self.shaped.entry(key_of(label)).or_insert_with(|| {
                let text = self.fonts.shape(&label.text, measure);
                match Lettering::of(&label.text, &text, measure, &mut self.last_lettering) {
                    None => (text, None),
                    lettering => (Buffer::new_empty(text.metrics()), lettering),
                }
            });
            let shaped_size = || {
                let width = text.layout_runs().map(|run| run.line_w).fold(0.0, f32::max).ceil();
                [width, text.layout_runs().count() as f32 * measure.line_height]
            };
            let size = lettering.as_ref().map_or_else(shaped_size, Lettering::size);
            let (width, height) = (size[0] + 2.0 * padding[0], size[1] + 2.0 * padding[1] + tail);
            let [middle, mut bottom] = view.to_screen(view.snap(label.at)).map(f32::round);
            let left = middle - (width / 2.0).floor();
            // Each round lifts it clear of one earlier plate, so this ends.
            while let Some(under) = self.plates.iter().map(|plate| plate.bounds).find(|under| {
                left < under[2]
                    && left + width > under[0]
                    && bottom > under[1]
                    && bottom - height < under[3]
            }) {
                bottom = under[1] - gap;
            }
            let bounds = [left, bottom - height, left + width, bottom];
            self.plates.push(Plate {
                bounds,
                opacity: f32::from(label.colour[3]) / 255.0,
                tail,
                corner: padding[0] * 0.7,
            });
        }
    }
}
