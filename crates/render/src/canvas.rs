//! The textures that the world is drawn on, at art resolution.

use wgpu::BindingResource::{Sampler, TextureView};

use crate::Gpu;
use crate::gpu::view_of;
use crate::layouts::{Layouts, bind};

pub const COLOUR_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
pub const HEIGHT_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth16Unorm;
/// Sizes are rounded up to this, so that a zoom or a resize seldom needs new textures.
const SIZE_STEP: u32 = 64;

pub struct Canvas {
    size: [u32; 2],
    pub under_water: Sheet,
    pub picture: Sheet,
    pub heights: wgpu::TextureView,
    /// Lets the last pass read the picture and the heights together.
    pub relief: wgpu::BindGroup,
}

/// Drawn on in one pass and read in the next.
pub struct Sheet {
    pub target: wgpu::TextureView,
    pub source: wgpu::BindGroup,
}

impl Canvas {
    pub fn new(gpu: &Gpu, layouts: &Layouts, needed: [u32; 2]) -> Self {
        let size = rounded(needed);
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING;
        let sheet = |label| {
            let target = view_of(&gpu.texture(label, size, COLOUR_FORMAT, usage));
            Sheet { source: source_of(gpu, &layouts.source, &target), target }
        };
        let heights = view_of(&gpu.texture("heights", size, HEIGHT_FORMAT, usage));
        let (picture, nearest) = (sheet("picture"), gpu.device.create_sampler(&Default::default()));
        let resources = [TextureView(&picture.target), TextureView(&heights), Sampler(&nearest)];
        let relief = bind(gpu, &layouts.relief, resources);
        Self { size, under_water: sheet("under water"), picture, heights, relief }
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
    bind(gpu, layout, [TextureView(texture)])
}

fn rounded(size: [u32; 2]) -> [u32; 2] {
    size.map(|pixels| pixels.next_multiple_of(SIZE_STEP))
}
