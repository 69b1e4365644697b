//! Extra textures, each on the GPU for as long as its page lives.

use std::sync::{Arc, Weak};

use skerry_frame::Page;

use crate::Gpu;
use crate::canvas::{COLOUR_FORMAT, source_of};
use crate::gpu::{UPLOADED, view_of};

#[derive(Default)]
pub struct Pages(Vec<(Weak<Page>, wgpu::BindGroup)>);

impl Pages {
    pub fn update<'a>(
        &mut self,
        gpu: &Gpu,
        source_layout: &wgpu::BindGroupLayout,
        pages: impl Iterator<Item = &'a Arc<Page>>,
    ) {
        self.0.retain(|(page, _)| page.strong_count() > 0);
        for page in pages {
            if self.source(page).is_some() {
                continue;
            }
            let ([width, height], levels) = (page.size(), page.levels().len() as u32);
            let texture =
                gpu.layered_texture("page", [width, height, 1], levels, COLOUR_FORMAT, UPLOADED);
            for (level, pixels) in (0..).zip(page.levels()) {
                gpu.write_layer(
                    &texture,
                    [0; 3],
                    level,
                    page.size_at(level),
                    pixels.as_flattened(),
                );
            }
            self.0.push((Arc::downgrade(page), source_of(gpu, source_layout, &view_of(&texture))));
        }
    }

    pub fn source(&self, page: &Arc<Page>) -> Option<&wgpu::BindGroup> {
        self.0.iter().find(|(held, _)| held.as_ptr() == Arc::as_ptr(page)).map(|(_, source)| source)
    }
}
