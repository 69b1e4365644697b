//! The textures that the world is drawn on, at art resolution.

use std::sync::OnceLock;

use wgpu::BindingResource::{Sampler, TextureView};

use crate::Gpu;
use crate::gpu::view_of;
use crate::layouts::{Layouts, bind};
use crate::limits::MAX_TEXTURE_SIDE;
use crate::ring::Ring;

pub const COLOUR_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
pub const HEIGHT_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth16Unorm;
/// Sizes are rounded up to this, so that a zoom or a resize seldom needs new textures.
const SIZE_STEP: u32 = 64;
/// The least by which the canvas outgrows the view: room for the camera to move over kept ground.
const SPARE: u32 = 32;
/// Pixels of the picture along the edge of one of the light map's.
pub const LIGHT_PIXEL: u32 = 2;
/// Pixels by which the light map reaches below the picture, for the tall things that stand there.
pub const LIGHT_MARGIN: u32 = 128;

pub struct Canvas {
    pub size: [u32; 2],
    /// Once the water is drawn it is free, and takes the picture as the sky lights it.
    pub under_water: Sheet,
    pub picture: Sheet,
    /// The light that falls on each place at the sea's level.
    pub lights: Sheet,
    pub heights: wgpu::TextureView,
    /// Lets the last pass read the picture and the heights together.
    pub relief: wgpu::BindGroup,
    /// A still picture never needs them.
    rings: OnceLock<Rings>,
}

/// What is kept from one frame to the next.
pub struct Rings {
    pub floor: Ring,
    pub raised: Ring,
    pub water: Ring,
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
        let sheet = |label, size| {
            let usage = usage | wgpu::TextureUsages::COPY_SRC | wgpu::TextureUsages::COPY_DST;
            let target = view_of(&gpu.texture(label, size, COLOUR_FORMAT, usage));
            Sheet { source: source_of(gpu, &layouts.source, &target), target }
        };
        let heights = view_of(&gpu.texture("heights", size, HEIGHT_FORMAT, usage));
        let (picture, nearest) =
            (sheet("picture", size), gpu.device.create_sampler(&Default::default()));
        let resources = [TextureView(&picture.target), TextureView(&heights), Sampler(&nearest)];
        let relief = bind(gpu, &layouts.relief, resources);
        let (under_water, lights) = (sheet("under water", size), sheet("lights", light_map(size)));
        Self { size, under_water, picture, lights, heights, relief, rings: OnceLock::new() }
    }

    pub fn rings(&self, gpu: &Gpu, layouts: &Layouts) -> &Rings {
        let ring = |label| Ring::new(gpu, &layouts.source, label, self.size);
        self.rings.get_or_init(|| Rings {
            floor: ring("kept floor"),
            raised: ring("kept ground"),
            water: ring("kept water"),
        })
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

/// The size of the light map for a picture.
pub fn light_map([width, height]: [u32; 2]) -> [u32; 2] {
    [width, height + LIGHT_MARGIN].map(|pixels| pixels.div_ceil(LIGHT_PIXEL))
}

fn rounded(size: [u32; 2]) -> [u32; 2] {
    size.map(|pixels| (pixels + SPARE).next_multiple_of(SIZE_STEP).min(MAX_TEXTURE_SIDE))
}
