//! Every pipeline, as a table: its shader, its instances, and how it meets what is already drawn.
//! Compiling is slow, above all in a browser, so the first frame waits only for those that it uses.

use std::sync::{Arc, OnceLock};

use skerry_frame::{GroundCell, Prop};
use wgpu::{
    BlendComponent, BlendFactor, BlendOperation, BlendState, CompareFunction, RenderPipeline,
    vertex_attr_array,
};

use crate::canvas::{COLOUR_FORMAT, HEIGHT_FORMAT};
use crate::cutouts::Parallelogram;
use crate::instances::{Mark, Mover, Plate, Stroke};
use crate::layouts::Layouts;
use crate::shaders::Shaders;

type Layout = wgpu::VertexBufferLayout<'static>;

const CELLS: Layout = instances::<GroundCell>(
    &vertex_attr_array![0 => Sint16x4, 1 => Unorm8x4, 2 => Unorm8x4, 3 => Uint8x4],
);
const PROPS: Layout =
    instances::<Prop>(&vertex_attr_array![0 => Sint16x4, 1 => Uint8x4, 2 => Float32]);
const MOVERS: Layout =
    instances::<Mover>(&vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x2]);
const CUTOUTS: Layout = instances::<Parallelogram>(
    &vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Uint16x4],
);
const STROKES: Layout =
    instances::<Stroke>(&vertex_attr_array![0 => Float32x4, 1 => Float32, 2 => Unorm8x4]);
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
    alpha: BlendComponent { dst_factor: BlendFactor::SrcAlpha, ..KEEP },
});
const STRONGEST_FOAM: Option<BlendState> = Some(BlendState {
    color: KEEP,
    alpha: BlendComponent { src_factor: BlendFactor::One, operation: BlendOperation::Max, ..KEEP },
});
const OVER: Option<BlendState> = Some(BlendState::ALPHA_BLENDING);
const PREMULTIPLIED: Option<BlendState> = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
/// Also takes its share of the floor from a board's own art: see `UNPRINTABLE` in `common.wgsl`.
const MARKING: Option<BlendState> = Some(BlendState {
    alpha: BlendComponent { dst_factor: BlendFactor::OneMinusSrcAlpha, ..KEEP },
    ..BlendState::ALPHA_BLENDING
});
/// Lies on the picture, and glows no more than what is under it.
const WASH: Option<BlendState> = Some(BlendState { alpha: KEEP, ..BlendState::ALPHA_BLENDING });
/// Adds light, ever less as it nears white.
const SCREEN: Option<BlendState> = Some(BlendState {
    color: BlendComponent {
        src_factor: BlendFactor::One,
        dst_factor: BlendFactor::OneMinusSrc,
        ..KEEP
    },
    alpha: KEEP,
});

/// Which pass a pipeline draws in, and so what it draws on.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// On a sheet with no heights: the floor, or the light map.
    Sheet,
    /// Shows where it is the highest thing so far, and keeps its height.
    Solid,
    /// The same, and reads the kept ground.
    Kept,
    /// On the picture before it has heights, and reads a sheet.
    Water,
    /// Shows where something higher hides it.
    Hidden,
    /// Shows where nothing higher hides it.
    Flat,
    Overall,
    /// On a sheet, and reads the picture, its heights and the light map.
    Lit,
    Output,
    /// On the output, and reads the picture with its heights.
    Table,
    /// The same, and reads a page.
    Paged,
}

pub struct Pipelines {
    pub layouts: Layouts,
    all: Vec<Pipeline>,
    pub floor: Pipeline,
    pub kept_ground: Pipeline,
    pub sunken_props: Pipeline,
    pub sunken_movers: Pipeline,
    pub ripples: Pipeline,
    pub tops: Pipeline,
    pub sides: Pipeline,
    pub props: Pipeline,
    pub movers: Pipeline,
    pub far: Pipeline,
    pub sea: Pipeline,
    pub pools: Pipeline,
    pub open_water: Pipeline,
    pub dry_floor: Pipeline,
    pub prop_shadows: Pipeline,
    pub mover_shadows: Pipeline,
    pub deep_movers: Pipeline,
    pub clouds: Pipeline,
    pub flecks: Pipeline,
    pub sparks: Pipeline,
    pub lights: Pipeline,
    /// By whether there is fog, and then by whether there are lamps.
    pub skies: [[Pipeline; 2]; 2],
    pub silhouettes: Pipeline,
    pub markers: Pipeline,
    pub rows: Pipeline,
    pub whole_scale: Pipeline,
    pub any_scale: Pipeline,
    pub cutouts: Pipeline,
    pub veil: Pipeline,
    pub tints: Pipeline,
    pub lines: Pipeline,
    pub plates: Pipeline,
}

impl Pipelines {
    pub fn new(device: &wgpu::Device, output_format: wgpu::TextureFormat) -> Self {
        use Stage::*;
        let Shaders { ground, kept, sprites, water, sky, marks, far, table, present } =
            &Shaders::compile(device);
        let layouts = Layouts::new(device);
        let mut factory = Factory { device, output_format, layouts: &layouts, made: Vec::new() };
        let top = Vertices { entry: "top_vertex", layout: Some(CELLS) };
        let side = Vertices { entry: "side_vertex", layout: Some(CELLS) };
        let prop = Vertices { entry: "prop_body", layout: Some(PROPS) };
        let prop_shadow = Vertices { entry: "prop_shadow", layout: Some(PROPS) };
        let mover = Vertices { entry: "mover_body", layout: Some(MOVERS) };
        let mover_shadow = Vertices { entry: "mover_shadow", layout: Some(MOVERS) };
        let cutout = Vertices { entry: "cutout_vertex", layout: Some(CUTOUTS) };
        let tint = Vertices { entry: "tint_vertex", layout: Some(STROKES) };
        let line = Vertices { entry: "line_vertex", layout: Some(STROKES) };
        let mark = Vertices { entry: "mark_vertex", layout: Some(MARKS) };
        let deep = Vertices { entry: "deep_body", layout: Some(MOVERS) };
        let fleck = Vertices { entry: "fleck_vertex", layout: Some(MARKS) };
        let light = Vertices { entry: "light_vertex", layout: Some(MARKS) };
        let plate = Vertices { entry: "plate_vertex", layout: Some(PLATES) };
        let enlarge = Vertices { entry: "enlarge_vertex", layout: None };
        let widen = Vertices { entry: "widen_vertex", layout: None };
        let cloud = Vertices { entry: "cloud_vertex", layout: None };
        let whole = Vertices { entry: "whole_target", layout: None };
        Self {
            floor: factory.make(Sheet, ground, &top, "floor_fragment", None),
            kept_ground: factory.make(Kept, kept, &whole, "kept_ground_fragment", None),
            sunken_props: factory.make(Sheet, sprites, &prop, "sunken_fragment", None),
            sunken_movers: factory.make(Sheet, sprites, &mover, "sunken_fragment", None),
            ripples: factory.make(Sheet, marks, &mark, "ripple_fragment", STRONGEST_FOAM),
            tops: factory.make(Solid, ground, &top, "top_fragment", None),
            sides: factory.make(Solid, ground, &side, "side_fragment", None),
            props: factory.make(Solid, sprites, &prop, "prop_fragment", None),
            movers: factory.make(Solid, sprites, &mover, "body_fragment", None),
            far: factory.make(Water, far, &whole, "far_fragment", None),
            sea: factory.make(Water, water, &whole, "sea_fragment", None),
            pools: factory.make(Water, water, &whole, "pool_fragment", None),
            open_water: factory.make(Water, water, &whole, "open_fragment", None),
            dry_floor: factory.make(Water, water, &whole, "dry_fragment", None),
            prop_shadows: factory.make(
                Solid,
                sprites,
                &prop_shadow,
                "prop_shadow_fragment",
                MULTIPLY,
            ),
            mover_shadows: factory.make(Solid, sprites, &mover_shadow, "shadow_fragment", MULTIPLY),
            deep_movers: factory.make(Flat, sprites, &deep, "deep_fragment", WASH),
            clouds: factory.make(Overall, sky, &cloud, "cloud_fragment", MULTIPLY),
            flecks: factory.make(Flat, marks, &fleck, "fleck_fragment", WASH),
            sparks: factory.make(Flat, marks, &fleck, "fleck_fragment", MARKING),
            lights: factory.make(Sheet, marks, &light, "light_fragment", SCREEN),
            skies: [["hour_fragment", "lamp_fragment"], ["fog_fragment", "fog_and_lamp_fragment"]]
                .map(|pair| pair.map(|fragment| factory.make(Lit, sky, &whole, fragment, None))),
            silhouettes: factory.make(Hidden, sprites, &mover, "silhouette_fragment", MARKING),
            markers: factory.make(Flat, marks, &mark, "marker_fragment", MARKING),
            rows: factory.make(Output, present, &widen, "whole_scale_fragment", None),
            whole_scale: factory.make(Output, present, &enlarge, "whole_scale_fragment", None),
            any_scale: factory.make(Output, present, &enlarge, "any_scale_fragment", None),
            cutouts: factory.make(Paged, table, &cutout, "cutout_fragment", PREMULTIPLIED),
            veil: factory.make(Table, table, &whole, "veil_fragment", PREMULTIPLIED),
            tints: factory.make(Table, table, &tint, "tint_fragment", PREMULTIPLIED),
            lines: factory.make(Table, table, &line, "line_fragment", PREMULTIPLIED),
            plates: factory.make(Output, present, &plate, "plate_fragment", OVER),
            all: factory.made,
            layouts,
        }
    }

    /// Compiles one more pipeline, if any is left.
    pub fn get_ahead(&self) {
        self.all.iter().find(|pipeline| pipeline.compiled.get().is_none()).map(Pipeline::get);
    }
}

#[derive(Clone)]
struct Vertices {
    entry: &'static str,
    layout: Option<Layout>,
}

struct Factory<'a> {
    device: &'a wgpu::Device,
    output_format: wgpu::TextureFormat,
    layouts: &'a Layouts,
    made: Vec<Pipeline>,
}

impl Factory<'_> {
    fn make(
        &mut self,
        stage: Stage,
        module: &wgpu::ShaderModule,
        vertices: &Vertices,
        fragment: &'static str,
        blend: Option<BlendState>,
    ) -> Pipeline {
        let Layouts { shared, source, relief } = self.layouts;
        let groups: &[_] = match stage {
            Stage::Kept | Stage::Water | Stage::Output => &[Some(shared), Some(source)],
            Stage::Table => &[Some(shared), Some(relief)],
            Stage::Paged | Stage::Lit => &[Some(shared), Some(relief), Some(source)],
            _ => &[Some(shared)],
        };
        let is_output = matches!(stage, Stage::Output | Stage::Table | Stage::Paged);
        let layout = self.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: None,
            bind_group_layouts: groups,
            immediate_size: 0,
        });
        let pipeline = Pipeline {
            device: self.device.clone(),
            layout,
            module: module.clone(),
            vertices: vertices.clone(),
            fragment,
            stage,
            format: if is_output { self.output_format } else { COLOUR_FORMAT },
            blend,
            compiled: Arc::default(),
        };
        self.made.push(pipeline.clone());
        pipeline
    }
}

/// Clones share what is compiled.
#[derive(Clone)]
pub struct Pipeline {
    device: wgpu::Device,
    layout: wgpu::PipelineLayout,
    module: wgpu::ShaderModule,
    vertices: Vertices,
    fragment: &'static str,
    stage: Stage,
    format: wgpu::TextureFormat,
    blend: Option<BlendState>,
    compiled: Arc<OnceLock<RenderPipeline>>,
}

impl Pipeline {
    pub fn get(&self) -> &RenderPipeline {
        self.compiled.get_or_init(|| self.compile())
    }

    fn compile(&self) -> RenderPipeline {
        let Self { fragment, stage, format, blend, .. } = *self;
        let Self { layout, module, vertices, .. } = self;
        let compare = match stage {
            Stage::Sheet | Stage::Water | Stage::Lit => None,
            Stage::Output | Stage::Table | Stage::Paged => None,
            Stage::Solid | Stage::Kept | Stage::Flat => Some(CompareFunction::Greater),
            Stage::Hidden => Some(CompareFunction::Less),
            Stage::Overall => Some(CompareFunction::Always),
        };
        let buffers = [vertices.layout.clone()];
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(fragment),
            layout: Some(layout),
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
                depth_write_enabled: Some(matches!(stage, Stage::Solid | Stage::Kept)),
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
