//! The order of a frame: under water, above water, the water between, cloud shadows and markers;
//! the light of the hour; then, enlarged, pictures, fog, tints and labels.

use std::sync::Arc;

use skerry_frame::{Background, Cutout, DARK_COLOUR, Frame, Sky};
use wgpu::BindingResource::{Sampler, TextureView};

use crate::art::Art;
use crate::canvas::{Canvas, light_map};
use crate::cutouts::CutoutList;
use crate::far::FarImages;
use crate::globals::{ArtWindow, Globals};
use crate::gpu::view_of;
use crate::instances::{Batches, Instances};
use crate::labels::Labels;
use crate::layouts::bind;
use crate::pages::Pages;
use crate::palette::Palette;
use crate::pipelines::Pipelines;
use crate::terrain::{Part, TerrainStore};
use crate::weather::Weather;
use crate::{Gpu, RenderError};

/// `depth_of` in `common.wgsl`, a little under the sea's surface: nothing lower shows above water.
const SEA_DEPTH: f32 = 31.8 / 1024.0;
/// In each run of this many frames, one compiles a pipeline and another unpacks a reel of art.
const FRAMES_A_PREPARATION: u32 = 10;

pub struct Renderer {
    gpu: Gpu,
    frames: u32,
    art: Art,
    pipelines: Pipelines,
    globals: wgpu::Buffer,
    shared: wgpu::BindGroup,
    canvas: Canvas,
    palette: Palette,
    terrain: TerrainStore,
    /// Made when a view is first far.
    far: Option<FarImages>,
    pages: Pages,
    prints: (Arc<[Cutout]>, CutoutList),
    cutouts: CutoutList,
    inset: CutoutList,
    instances: Instances,
    labels: Labels,
}

impl Renderer {
    /// `format` is the target's, and must not be an sRGB one: the shaders write sRGB values.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Result<Self, RenderError> {
        let art = Art::new(gpu);
        let pipelines = Pipelines::new(&gpu.device, format);
        let terrain = TerrainStore::new(gpu);
        let globals =
            gpu.buffer("globals", size_of::<Globals>() as u64, wgpu::BufferUsages::UNIFORM);
        let sampler = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            address_mode_u: wgpu::AddressMode::Repeat,
            address_mode_v: wgpu::AddressMode::Repeat,
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        });
        let palette = Palette::new(gpu);
        let [atlas, shades, tile_map] =
            [&art.atlas, &palette.texture, &terrain.tile_map].map(view_of);
        let textures =
            [&atlas, &art.inks, &art.frames, &shades, &art.noise, &tile_map].map(TextureView);
        let resources =
            [globals.as_entire_binding()].into_iter().chain(textures).chain([Sampler(&sampler)]);
        let shared = bind(gpu, &pipelines.layouts.shared, resources);
        let renderer = Self {
            gpu: gpu.clone(),
            frames: 0,
            art,
            canvas: Canvas::new(gpu, &pipelines.layouts, [1, 1]),
            palette,
            pipelines,
            globals,
            shared,
            terrain,
            far: None,
            pages: Pages::default(),
            prints: (Arc::default(), CutoutList::new(gpu)),
            cutouts: CutoutList::new(gpu),
            inset: CutoutList::new(gpu),
            instances: Instances::new(gpu),
            labels: Labels::new(gpu, format),
        };
        gpu.check().map(|()| renderer)
    }

    /// Submits a frame to a target of `frame.view.size`, without waiting for the GPU.
    pub fn draw(&mut self, frame: &Frame, target: &wgpu::TextureView) -> Result<(), RenderError> {
        let gpu = &self.gpu;
        gpu.check()?;
        let window = ArtWindow::of(&frame.view)?;
        if !self.canvas.suits(window.size) {
            self.canvas = Canvas::new(gpu, &self.pipelines.layouts, window.size);
        }
        self.palette.blend(gpu, frame.sky.unwrap_or(Sky::CLEAR).climate);
        let globals = window.globals(frame, Weather::of(frame, self.palette.sand));
        gpu.queue.write_buffer(&self.globals, 0, bytemuck::bytes_of(&globals));
        self.art.supply(gpu, frame);
        self.terrain.update(gpu, &frame.regions);
        let source_layout = &self.pipelines.layouts.source;
        if frame.view.is_far() {
            let far = self.far.get_or_insert_with(|| FarImages::new(gpu, source_layout));
            self.terrain.bytes_uploaded += far.update(gpu, &frame.images);
        }
        if !Arc::ptr_eq(&self.prints.0, &frame.prints) {
            self.prints.0 = frame.prints.clone();
            self.prints.1.fix(gpu, &frame.prints);
        }
        self.cutouts.follow(gpu, &frame.cutouts, &frame.view, window);
        self.inset.pin(gpu, frame.inset.as_ref(), &frame.view, window);
        let lists = [&self.prints.1, &self.cutouts, &self.inset];
        self.pages.update(gpu, source_layout, lists.into_iter().flat_map(CutoutList::pages));
        self.labels.prepare(gpu, frame);
        let batches = self.instances.upload(gpu, frame, window, &self.labels.plates);

        // Wherever no floor is drawn there is bare sand, with no foam.
        let [r, g, b] = self.palette.sand.map(f64::from);
        let sand = wgpu::Color { r, g, b, a: 0.0 };
        let [r, g, b] = DARK_COLOUR.map(|channel| f64::from(channel) / 255.0);
        let void = match frame.scenery.background {
            Background::Clear => wgpu::Color::TRANSPARENT,
            Background::Sea | Background::Dark => wgpu::Color { r, g, b, a: 1.0 },
        };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let (under_water, picture) = (&self.canvas.under_water.target, &self.canvas.picture.target);
        self.draw_under_water(
            self.begin(&mut encoder, under_water, sand, None, window.size),
            frame,
            &batches,
        );
        let heights = Some(&self.canvas.heights);
        self.draw_above_water(
            self.begin(&mut encoder, picture, void, heights, window.size),
            frame,
            &batches,
        );
        if is_lit(frame) {
            self.draw_sky(&mut encoder, window, &batches);
        }
        self.draw_output(
            self.begin(&mut encoder, target, void, None, frame.view.size),
            frame,
            window,
            &batches,
        );
        gpu.queue.submit([encoder.finish()]);
        self.get_ahead();
        self.gpu.check()
    }

    /// Now and then prepares what no frame has needed yet, so that it is all ready long before
    /// dusk or a fight does.
    fn get_ahead(&mut self) {
        self.frames = self.frames.wrapping_add(1);
        match self.frames % FRAMES_A_PREPARATION {
            0 => self.pipelines.get_ahead(),
            frame if frame == FRAMES_A_PREPARATION / 2 => self.art.get_ahead(&self.gpu),
            _ => {}
        }
    }

    /// All the terrain ever sent to the GPU.
    pub fn terrain_bytes_uploaded(&self) -> u64 {
        self.terrain.bytes_uploaded
    }

    fn draw_under_water(&self, mut pass: wgpu::RenderPass, frame: &Frame, batches: &Batches) {
        let (pass, pipelines) = (&mut pass, &self.pipelines);
        pass.set_pipeline(pipelines.floor.get());
        self.terrain.draw(pass, &frame.regions, Part::Floor);
        pass.set_pipeline(pipelines.sunken_props.get());
        self.terrain.draw(pass, &frame.regions, Part::SunkenProps);
        self.instances.draw(pass, &pipelines.sunken_movers, &batches.sunken);
        self.instances.draw(pass, &pipelines.ripples, &batches.ripples);
    }

    fn draw_above_water(&self, mut pass: wgpu::RenderPass, frame: &Frame, batches: &Batches) {
        let (pass, pipelines) = (&mut pass, &self.pipelines);
        pass.set_pipeline(pipelines.props.get());
        self.terrain.draw(pass, &frame.regions, Part::Props);
        self.terrain.draw(pass, &frame.regions, Part::Masonry);
        self.instances.draw(pass, &pipelines.movers, &batches.bodies);
        pass.set_pipeline(pipelines.tops.get());
        self.terrain.draw(pass, &frame.regions, Part::Tops);
        pass.set_pipeline(pipelines.sides.get());
        self.terrain.draw(pass, &frame.regions, Part::Sides);

        // Ground and water are the dearest to paint, so they come after all that hides them.
        let (pipeline, source) = match &self.far {
            Some(far) if frame.view.is_far() => (&pipelines.far, &far.source),
            _ => (&pipelines.water, &self.canvas.under_water.source),
        };
        pass.set_pipeline(pipeline.get());
        pass.set_bind_group(1, source, &[]);
        pass.draw(0..4, 0..1);

        self.instances.draw(pass, &pipelines.deep_movers, &batches.deep);
        pass.set_pipeline(pipelines.prop_shadows.get());
        self.terrain.draw(pass, &frame.regions, Part::Props);
        self.instances.draw(pass, &pipelines.mover_shadows, &batches.shadows);
        if frame.scenery.clouds && !is_lit(frame) {
            pass.set_pipeline(pipelines.clouds.get());
            pass.draw(0..4, 0..1);
        }

        self.instances.draw(pass, &pipelines.silhouettes, &batches.silhouettes);
        self.instances.draw(pass, &pipelines.markers, &batches.markers);
        self.instances.draw(pass, &pipelines.flecks, &batches.flecks);
        self.instances.draw(pass, &pipelines.sparks, &batches.sparks);
    }

    fn draw_sky(&self, encoder: &mut wgpu::CommandEncoder, window: ArtWindow, batches: &Batches) {
        let (Canvas { lights, under_water, relief, .. }, dark) = (&self.canvas, wgpu::Color::BLACK);
        let mut pass = self.begin(encoder, &lights.target, dark, None, light_map(window.size));
        self.instances.draw(&mut pass, &self.pipelines.lights, &batches.lights);
        drop(pass);

        let mut pass = self.begin(encoder, &under_water.target, dark, None, window.size);
        pass.set_pipeline(self.pipelines.sky.get());
        pass.set_bind_group(1, relief, &[]);
        pass.set_bind_group(2, &lights.source, &[]);
        pass.draw(0..4, 0..1);
    }

    fn draw_output(
        &self,
        mut pass: wgpu::RenderPass,
        frame: &Frame,
        window: ArtWindow,
        batches: &Batches,
    ) {
        let (pass, pipelines) = (&mut pass, &self.pipelines);
        pass.set_pipeline(if window.is_whole_scale() {
            pipelines.whole_scale.get()
        } else {
            pipelines.any_scale.get()
        });
        let finished = if is_lit(frame) { &self.canvas.under_water } else { &self.canvas.picture };
        pass.set_bind_group(1, &finished.source, &[]);
        pass.draw(0..3, 0..1);

        pass.set_bind_group(1, &self.canvas.relief, &[]);
        self.prints.1.draw(pass, &pipelines.cutouts, &self.pages);
        let has_fog = frame.scenery.fog > 0.0 && frame.regions.iter().any(|mesh| mesh.has_fog);
        if has_fog || (frame.scenery.grid && !frame.regions.is_empty()) {
            pass.set_pipeline(pipelines.veil.get());
            pass.draw(0..4, 0..1);
        }
        self.instances.draw(pass, &pipelines.tints, &batches.tints);
        self.cutouts.draw(pass, &pipelines.cutouts, &self.pages);
        self.instances.draw(pass, &pipelines.lines, &batches.lines);
        self.inset.draw(pass, &pipelines.cutouts, &self.pages);
        self.instances.draw(pass, &pipelines.lines, &batches.inset_lines);

        pass.set_bind_group(1, &self.canvas.picture.source, &[]);
        self.instances.draw(pass, &pipelines.plates, &batches.plates);
        self.labels.draw(pass);
    }

    /// Starts a pass on the top left `size` pixels of a target.
    fn begin<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        view: &wgpu::TextureView,
        clear: wgpu::Color,
        heights: Option<&wgpu::TextureView>,
        [width, height]: [u32; 2],
    ) -> wgpu::RenderPass<'a> {
        let ops =
            wgpu::Operations { load: wgpu::LoadOp::Clear(clear), store: wgpu::StoreOp::Store };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                ops,
            })],
            depth_stencil_attachment: heights.map(|view| wgpu::RenderPassDepthStencilAttachment {
                view,
                depth_ops: Some(wgpu::Operations {
                    load: wgpu::LoadOp::Clear(SEA_DEPTH),
                    store: wgpu::StoreOp::Store,
                }),
                stencil_ops: None,
            }),
            ..Default::default()
        });
        pass.set_viewport(0.0, 0.0, width as f32, height as f32, 0.0, 1.0);
        pass.set_bind_group(0, &self.shared, &[]);
        pass
    }
}

/// Whether the picture needs the sky's own pass, which then draws the clouds too.
fn is_lit(frame: &Frame) -> bool {
    frame.sky.is_some_and(|sky| !sky.is_broad_day())
}
