//! Every pipeline, as a table: its shader, its instances, and how it meets what is already drawn.

use skerry_frame::{GroundCell, Prop};
use wgpu::{
    BlendComponent, BlendFactor, BlendOperation, BlendState, CompareFunction, RenderPipeline,
    vertex_attr_array,
};

use crate::canvas::{COLOUR_FORMAT, HEIGHT_FORMAT};
use crate::instances::{Mark, Mover, Plate, Standee};
use crate::shaders::Shaders;

type Layout = wgpu::VertexBufferLayout<'static>;

const CELLS: Layout = instances::<GroundCell>(
    &vertex_attr_array![0 => Sint16x4, 1 => Unorm8x4, 2 => Unorm8x4, 3 => Uint8x4],
);
const PROPS: Layout = instances::<Prop>(&vertex_attr_array![0 => Sint16x4, 1 => Uint8x4]);
const MOVERS: Layout = instances::<Mover>(&vertex_attr_array![0 => Float32x4, 1 => Float32x3]);
const CUTOUTS: Layout = instances::<Standee>(&vertex_attr_array![0 => Float32x3, 1 => Uint16x4]);
const MARKS: Layout =
    instances::<Mark>(&vertex_attr_array![0 => Float32x4, 1 => Float32x3, 2 => Unorm8x4]);
const PLATES: Layout = instances::<Plate>(&vertex_attr_array![0 => Float32x4, 1 => Float32x3]);

const fn instances<T>(attributes: &'static [wgpu::VertexAttribute]) -> Layout {
    Layout {
        array_stride: size_of::<T>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes,
    }
}

const KEEP: BlendComponent = BlendComponent {
    src_factor: BlendFactor::Zero,
    dst_factor: BlendFactor::One,
    operation: BlendOperation::Add,
};
const MULTIPLY: Option<BlendState> = Some(BlendState {
    color: BlendComponent { dst_factor: BlendFactor::Src, ..KEEP },
    alpha: KEEP,
});
const STRONGEST_FOAM: Option<BlendState> = Some(BlendState {
    color: KEEP,
    alpha: BlendComponent { src_factor: BlendFactor::One, operation: BlendOperation::Max, ..KEEP },
});
const OVER: Option<BlendState> = Some(BlendState::ALPHA_BLENDING);

/// Which pass a pipeline draws in, and so what it draws on.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    UnderWater,
    /// Shows where it is the highest thing so far, and keeps its height.
    Solid,
    /// The same, and reads a page.
    Paged,
    /// Shows where nothing stands above the sea, and reads the picture under it.
    Water,
    /// Shows where something higher hides it.
    Hidden,
    /// Shows where nothing higher hides it.
    Flat,
    Overall,
    Output,
}

pub struct Pipelines {
    pub shared_layout: wgpu::BindGroupLayout,
    pub source_layout: wgpu::BindGroupLayout,
    pub floor: RenderPipeline,
    pub sunken_props: RenderPipeline,
    pub sunken_movers: RenderPipeline,
    pub ripples: RenderPipeline,
    pub tops: RenderPipeline,
    pub sides: RenderPipeline,
    pub props: RenderPipeline,
    pub movers: RenderPipeline,
    pub cutouts: RenderPipeline,
    pub water: RenderPipeline,
    pub prop_shadows: RenderPipeline,
    pub mover_shadows: RenderPipeline,
    pub clouds: RenderPipeline,
    pub silhouettes: RenderPipeline,
    pub markers: RenderPipeline,
    pub whole_scale: RenderPipeline,
    pub any_scale: RenderPipeline,
    pub plates: RenderPipeline,
}

impl Pipelines {
    pub fn new(device: &wgpu::Device, output_format: wgpu::TextureFormat) -> Self {
        use Stage::{Flat, Hidden, Output, Overall, Paged, Solid, UnderWater, Water};
        let Shaders { ground, sprites, water, clouds, marks, present } = &Shaders::compile(device);
        let (shared_layout, source_layout) = bind_group_layouts(device);
        let factory = Factory {
            device,
            output_format,
            layouts: [Some(&shared_layout), Some(&source_layout)],
        };
        let top = Vertices { entry: "top_vertex", layout: Some(CELLS) };
        let side = Vertices { entry: "side_vertex", layout: Some(CELLS) };
        let prop = Vertices { entry: "prop_body", layout: Some(PROPS) };
        let prop_shadow = Vertices { entry: "prop_shadow", layout: Some(PROPS) };
        let mover = Vertices { entry: "mover_body", layout: Some(MOVERS) };
        let mover_shadow = Vertices { entry: "mover_shadow", layout: Some(MOVERS) };
        let cutout = Vertices { entry: "cutout_vertex", layout: Some(CUTOUTS) };
        let mark = Vertices { entry: "mark_vertex", layout: Some(MARKS) };
        let plate = Vertices { entry: "plate_vertex", layout: Some(PLATES) };
        let whole = Vertices { entry: "whole_target", layout: None };
        Self {
            floor: factory.make(UnderWater, ground, &top, "floor_fragment", None),
            sunken_props: factory.make(UnderWater, sprites, &prop, "sunken_fragment", None),
            sunken_movers: factory.make(UnderWater, sprites, &mover, "sunken_fragment", None),
            ripples: factory.make(UnderWater, marks, &mark, "ripple_fragment", STRONGEST_FOAM),
            tops: factory.make(Solid, ground, &top, "top_fragment", None),
            sides: factory.make(Solid, ground, &side, "side_fragment", None),
            props: factory.make(Solid, sprites, &prop, "body_fragment", None),
            movers: factory.make(Solid, sprites, &mover, "body_fragment", None),
            cutouts: factory.make(Paged, sprites, &cutout, "cutout_fragment", None),
            water: factory.make(Water, water, &whole, "water_fragment", None),
            prop_shadows: factory.make(Solid, sprites, &prop_shadow, "shadow_fragment", MULTIPLY),
            mover_shadows: factory.make(Solid, sprites, &mover_shadow, "shadow_fragment", MULTIPLY),
            clouds: factory.make(Overall, clouds, &whole, "cloud_fragment", MULTIPLY),
            silhouettes: factory.make(Hidden, sprites, &mover, "silhouette_fragment", OVER),
            markers: factory.make(Flat, marks, &mark, "marker_fragment", OVER),
            whole_scale: factory.make(Output, present, &whole, "whole_scale_fragment", None),
            any_scale: factory.make(Output, present, &whole, "any_scale_fragment", None),
            plates: factory.make(Output, present, &plate, "plate_fragment", OVER),
            shared_layout,
            source_layout,
        }
    }
}

struct Vertices {
    entry: &'static str,
    layout: Option<Layout>,
}

struct Factory<'a> {
    device: &'a wgpu::Device,
    output_format: wgpu::TextureFormat,
    layouts: [Option<&'a wgpu::BindGroupLayout>; 2],
}

impl Factory<'_> {
    fn make(
        &self,
        stage: Stage,
        module: &wgpu::ShaderModule,
        vertices: &Vertices,
        fragment: &str,
        blend: Option<BlendState>,
    ) -> RenderPipeline {
        let reads_a_sheet = matches!(stage, Stage::Paged | Stage::Water | Stage::Output);
        let layout = self.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: None,
            bind_group_layouts: &self.layouts[..1 + usize::from(reads_a_sheet)],
            immediate_size: 0,
        });
        let compare = match stage {
            Stage::UnderWater | Stage::Output => None,
            Stage::Solid | Stage::Paged | Stage::Water | Stage::Flat => {
                Some(CompareFunction::Greater)
            }
            Stage::Hidden => Some(CompareFunction::Less),
            Stage::Overall => Some(CompareFunction::Always),
        };
        let format = if stage == Stage::Output { self.output_format } else { COLOUR_FORMAT };
        let buffers = [vertices.layout.clone()];
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(fragment),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(vertices.entry),
                compilation_options: Default::default(),
                buffers: &buffers[..usize::from(vertices.layout.is_some())],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(fragment),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState {
                    format,
                    blend,
                    write_mask: wgpu::ColorWrites::ALL,
                })],
            }),
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth_stencil: compare.map(|compare| wgpu::DepthStencilState {
                format: HEIGHT_FORMAT,
                depth_write_enabled: Some(matches!(stage, Stage::Solid | Stage::Paged)),
                depth_compare: Some(compare),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }
}

/// The bindings of `common.wgsl`, and the one sheet that a pass may read.
fn bind_group_layouts(device: &wgpu::Device) -> (wgpu::BindGroupLayout, wgpu::BindGroupLayout) {
    let texture = |sample_type| wgpu::BindingType::Texture {
        sample_type,
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    };
    let colours = texture(wgpu::TextureSampleType::Float { filterable: true });
    let layout = |types: &[wgpu::BindingType]| {
        let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
        let entry =
            |(binding, &ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
        let entries: Vec<_> = (0..).zip(types).map(entry).collect();
        device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: None,
            entries: &entries,
        })
    };
    let uniform = wgpu::BindingType::Buffer {
        ty: wgpu::BufferBindingType::Uniform,
        has_dynamic_offset: false,
        min_binding_size: None,
    };
    let (table, sampler) = (
        texture(wgpu::TextureSampleType::Sint),
        wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
    );
    (layout(&[uniform, colours, table, colours, colours, colours, sampler]), layout(&[colours]))
}
