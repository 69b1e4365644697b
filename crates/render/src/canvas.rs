//! The textures that the world is drawn on, at art resolution.

use crate::Gpu;
use crate::gpu::view_of;

pub const COLOUR_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
pub const HEIGHT_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth16Unorm;
/// Sizes are rounded up to this, so that a zoom or a resize seldom needs new textures.
const SIZE_STEP: u32 = 64;

pub struct Canvas {
    size: [u32; 2],
    pub under_water: Sheet,
    pub picture: Sheet,
    pub heights: wgpu::TextureView,
}

/// Drawn on in one pass and read in the next.
pub struct Sheet {
    pub target: wgpu::TextureView,
    pub source: wgpu::BindGroup,
}

impl Canvas {
    pub fn new(gpu: &Gpu, source_layout: &wgpu::BindGroupLayout, needed: [u32; 2]) -> Self {
        let size = rounded(needed);
        let attachment = wgpu::TextureUsages::RENDER_ATTACHMENT;
        let sheet = |label| {
            let usage = attachment | wgpu::TextureUsages::TEXTURE_BINDING;
            let target = view_of(&gpu.texture(label, size, COLOUR_FORMAT, usage));
            Sheet { source: source_of(gpu, source_layout, &target), target }
        };
        let heights = view_of(&gpu.texture("heights", size, HEIGHT_FORMAT, attachment));
        Self { size, under_water: sheet("under water"), picture: sheet("picture"), heights }
    }

    pub fn suits(&self, needed: [u32; 2]) -> bool {
        self.size == rounded(needed)
    }
}

/// Lets a pass read a texture.
pub fn source_of(
    gpu: &Gpu,
    layout: &wgpu::BindGroupLayout,
    texture: &wgpu::TextureView,
) -> wgpu::BindGroup {
    let entries = &[wgpu::BindGroupEntry {
        binding: 0,
        resource: wgpu::BindingResource::TextureView(texture),
    }];
    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries })
}

fn rounded(size: [u32; 2]) -> [u32; 2] {
    size.map(|pixels| pixels.next_multiple_of(SIZE_STEP))
}
