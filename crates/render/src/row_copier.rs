//! A software adapter copies a pixel far faster than it shades one. So at a whole scale it shades
//! each row of the picture once, and copies that to as many rows of the output as it fills.

use crate::Gpu;
use crate::globals::ArtWindow;
use crate::gpu::{row_bytes, view_of};

pub struct RowCopier {
    /// As wide as the output, with a row for each of the picture's.
    pub rows: wgpu::TextureView,
    repeated: wgpu::Buffer,
    scale: u32,
}

impl RowCopier {
    /// Makes or drops one, as a frame and its target need.
    pub fn supply(slot: &mut Option<Self>, gpu: &Gpu, window: ArtWindow, target: &wgpu::Texture) {
        let takes_copies = target.usage().contains(wgpu::TextureUsages::COPY_DST);
        let scale = window.whole_scale().filter(|&it| it > 1 && gpu.is_software() && takes_copies);
        let size = [target.width(), window.size[1]];
        slot.take_if(|it| Some(it.scale) != scale || it.size() != size);
        if let Some(scale) = scale.filter(|_| slot.is_none()) {
            let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
            let rows = view_of(&gpu.texture("rows", size, target.format(), usage));
            let bytes = u64::from(row_bytes(size[0])) * u64::from(size[1] * scale);
            let repeated = gpu.buffer("repeated rows", bytes, wgpu::BufferUsages::COPY_SRC);
            *slot = Some(Self { rows, repeated, scale });
        }
    }

    pub fn size(&self) -> [u32; 2] {
        [self.rows.texture().width(), self.rows.texture().height()]
    }

    /// Fills the target from the rows that were drawn.
    pub fn copy(&self, encoder: &mut wgpu::CommandEncoder, window: ArtWindow, to: &wgpu::Texture) {
        let (rows, stride) = (self.rows.texture(), row_bytes(to.width()));
        let every = |step: u32, first: u32| wgpu::TexelCopyBufferInfo {
            buffer: &self.repeated,
            layout: wgpu::TexelCopyBufferLayout {
                offset: u64::from(first * stride),
                bytes_per_row: Some(step * stride),
                rows_per_image: None,
            },
        };
        for first in 0..self.scale {
            let spaced = every(self.scale, first);
            encoder.copy_texture_to_buffer(rows.as_image_copy(), spaced, rows.size());
        }
        let shown = every(1, window.rows_above_output());
        encoder.copy_buffer_to_texture(shown, to.as_image_copy(), to.size());
    }
}
