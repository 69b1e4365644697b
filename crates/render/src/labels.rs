//! Name labels: shaped once, kept from covering each other, and drawn at the display's resolution.

use std::collections::HashMap;
use std::sync::Arc;

use glyphon::{
    Buffer, Cache, Color, ColorMode, Resolution, SwashCache, TextArea, TextAtlas, TextRenderer,
    Viewport,
};
use skerry_frame::Frame;

use crate::Gpu;
use crate::fonts::Fonts;
use crate::instances::Plate;

// In CSS pixels.
const FONT_SIZE: f32 = 12.0;
const PLATE_HEIGHT: f32 = 19.0;
const PLATE_PADDING: f32 = 7.0;
const PLATE_GAP: f32 = 2.0;

pub struct Labels {
    fonts: Fonts,
    glyphs: SwashCache,
    atlas: TextAtlas,
    viewport: Viewport,
    renderer: TextRenderer,
    /// Shaped text, at `pixel_ratio`.
    shaped: HashMap<Arc<str>, Buffer>,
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
            pixel_ratio: 0.0,
            plates: Vec::new(),
        }
    }

    pub fn prepare(&mut self, gpu: &Gpu, frame: &Frame) {
        self.lay_out(frame);
        let [width, height] = frame.view.size;
        self.viewport.update(&gpu.queue, Resolution { width, height });
        self.atlas.trim();
        let padding = (PLATE_PADDING * self.pixel_ratio).round();
        let areas = frame.labels.iter().zip(&self.plates).filter_map(|(label, plate)| {
            let [red, green, blue, alpha] = label.colour;
            Some(TextArea {
                buffer: self.shaped.get(&label.text)?,
                left: plate.bounds[0] + padding,
                top: plate.bounds[1],
                scale: 1.0,
                bounds: Default::default(),
                default_color: Color::rgba(red, green, blue, alpha),
                custom_glyphs: &[],
            })
        });
        let (fonts, glyphs) = (&mut self.fonts.system, &mut self.glyphs);
        let prepared = self.renderer.prepare(
            &gpu.device,
            &gpu.queue,
            fonts,
            &mut self.atlas,
            &self.viewport,
            areas,
            glyphs,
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
            .retain(|text, _| same_size && frame.labels.iter().any(|label| label.text == *text));
        let [height, padding, gap] =
            [PLATE_HEIGHT, PLATE_PADDING, PLATE_GAP].map(|css| (css * ratio).round());
        self.plates.clear();
        for label in &frame.labels {
            let shape = || self.fonts.shape(&label.text, FONT_SIZE * ratio, height);
            let text = self.shaped.entry(label.text.clone()).or_insert_with(shape);
            let width =
                text.layout_runs().map(|run| run.line_w).fold(0.0, f32::max).ceil() + 2.0 * padding;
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
            self.plates.push(Plate { bounds, opacity: f32::from(label.colour[3]) / 255.0 });
        }
    }
}
