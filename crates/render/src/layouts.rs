//! What shaders can read, in groups.

use wgpu::{BindingType, SamplerBindingType, TextureSampleType, TextureViewDimension};

use crate::Gpu;

pub struct Layouts {
    /// The bindings of `common.wgsl`.
    pub shared: wgpu::BindGroupLayout,
    /// One sheet or page.
    pub source: wgpu::BindGroupLayout,
    /// The picture with its heights.
    pub relief: wgpu::BindGroupLayout,
}

impl Layouts {
    pub fn new(device: &wgpu::Device) -> Self {
        let layered = |sample_type, view_dimension| BindingType::Texture {
            sample_type,
            view_dimension,
            multisampled: false,
        };
        let texture = |sample_type| layered(sample_type, TextureViewDimension::D2);
        let colours = texture(TextureSampleType::Float { filterable: true });
        let atlas = layered(TextureSampleType::Uint, TextureViewDimension::D2Array);
        // As plain numbers, since WebGL 2 can only compare a depth texture.
        let heights = texture(TextureSampleType::Float { filterable: false });
        let table = texture(TextureSampleType::Sint);
        let [smooth, nearest] = [SamplerBindingType::Filtering, SamplerBindingType::NonFiltering]
            .map(BindingType::Sampler);
        let uniform = BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let layout = |types: &[BindingType]| {
            let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
            let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry {
                binding,
                visibility,
                ty,
                count: None,
            };
            let entries = &(0..).zip(types).map(entry).collect::<Vec<_>>();
            device
                .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries })
        };
        Self {
            shared: layout(&[uniform, atlas, colours, table, colours, colours, colours, smooth]),
            source: layout(&[colours]),
            relief: layout(&[colours, heights, nearest]),
        }
    }
}

/// Fills a layout's bindings in order.
pub fn bind<'a>(
    gpu: &Gpu,
    layout: &wgpu::BindGroupLayout,
    resources: impl IntoIterator<Item = wgpu::BindingResource<'a>>,
) -> wgpu::BindGroup {
    let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
    let entries = &(0..).zip(resources).map(entry).collect::<Vec<_>>();
    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries })
}
