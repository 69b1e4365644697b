//! Extra textures, each on the GPU for as long as its page lives.

use std::sync::{Arc, Weak};

use skerry_frame::{Cutout, Page};

use crate::Gpu;
use crate::canvas::{COLOUR_FORMAT, source_of};
use crate::gpu::view_of;

#[derive(Default)]
pub struct Pages(Vec<(Weak<Page>, wgpu::BindGroup)>);

impl Pages {
    pub fn update(&mut self, gpu: &Gpu, source_layout: &wgpu::BindGroupLayout, cutouts: &[Cutout]) {
        self.0.retain(|(page, _)| page.strong_count() > 0);
        for Cutout { page, .. } in cutouts {
            if self.source(page).is_none() {
                let texture = view_of(&gpu.image("page", page.size(), COLOUR_FORMAT, page.rgba()));
                self.0.push((Arc::downgrade(page), source_of(gpu, source_layout, &texture)));
            }
        }
    }

    pub fn source(&self, page: &Arc<Page>) -> Option<&wgpu::BindGroup> {
        self.0.iter().find(|(held, _)| held.as_ptr() == Arc::as_ptr(page)).map(|(_, source)| source)
    }
}
