//! The order of a frame: under water, above water, the water between, cloud shadows, then markers
//! and labels.

use skerry_frame::Frame;
use wgpu::BindingResource::{Sampler, TextureView};

use crate::art::Art;
use crate::canvas::Canvas;
use crate::globals::{ArtWindow, Globals};
use crate::gpu::view_of;
use crate::instances::{Batches, Instances};
use crate::labels::Labels;
use crate::pages::Pages;
use crate::pipelines::Pipelines;
use crate::shaders::sand_colour;
use crate::terrain::{Part, TerrainStore};
use crate::{Gpu, RenderError};

/// `depth_of` in `common.wgsl`, a little under the sea's surface: nothing lower shows above water.
const SEA_DEPTH: f32 = 31.8 / 1024.0;

pub struct Renderer {
    gpu: Gpu,
    pipelines: Pipelines,
    globals: wgpu::Buffer,
    shared: wgpu::BindGroup,
    canvas: Canvas,
    terrain: TerrainStore,
    pages: Pages,
    instances: Instances,
    labels: Labels,
}

impl Renderer {
    /// `format` is the target's, and must not be an sRGB one: the shaders write sRGB values.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Result<Self, RenderError> {
        let art = Art::upload(gpu)?;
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
        let sea_map = view_of(&terrain.sea_map);
        let textures =
            [&art.atlas, &art.frames, &art.palette, &art.noise, &sea_map].map(TextureView);
        let resources =
            [globals.as_entire_binding()].into_iter().chain(textures).chain([Sampler(&sampler)]);
        let entries: Vec<_> = (0..)
            .zip(resources)
            .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource })
            .collect();
        let shared = gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some("shared"),
            layout: &pipelines.shared_layout,
            entries: &entries,
        });
        let renderer = Self {
            gpu: gpu.clone(),
            canvas: Canvas::new(gpu, &pipelines.source_layout, [1, 1]),
            pipelines,
            globals,
            shared,
            terrain,
            pages: Pages::default(),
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
            self.canvas = Canvas::new(gpu, &self.pipelines.source_layout, window.size);
        }
        gpu.queue.write_buffer(&self.globals, 0, bytemuck::bytes_of(&window.globals(frame)));
        self.terrain.update(gpu, &frame.regions);
        self.pages.update(gpu, &self.pipelines.source_layout, &frame.cutouts);
        self.labels.prepare(gpu, frame);
        let batches = self.instances.upload(gpu, frame, window, &self.labels.plates);

        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let (under_water, picture) = (&self.canvas.under_water.target, &self.canvas.picture.target);
        self.draw_under_water(
            self.begin(&mut encoder, under_water, None, window.size),
            frame,
            &batches,
        );
        let heights = Some(&self.canvas.heights);
        self.draw_above_water(
            self.begin(&mut encoder, picture, heights, window.size),
            frame,
            &batches,
        );
        self.draw_output(self.begin(&mut encoder, target, None, frame.view.size), frame, &batches);
        gpu.queue.submit([encoder.finish()]);
        gpu.check()
    }

    /// All the terrain ever sent to the GPU.
    pub fn terrain_bytes_uploaded(&self) -> u64 {
        self.terrain.bytes_uploaded
    }

    fn draw_under_water(&self, mut pass: wgpu::RenderPass, frame: &Frame, batches: &Batches) {
        let (pass, pipelines) = (&mut pass, &self.pipelines);
        pass.set_pipeline(&pipelines.floor);
        self.terrain.draw(pass, &frame.regions, Part::Floor);
        pass.set_pipeline(&pipelines.sunken_props);
        self.terrain.draw(pass, &frame.regions, Part::SunkenProps);
        self.instances.draw(pass, &pipelines.sunken_movers, &batches.sunken);
        self.instances.draw(pass, &pipelines.ripples, &batches.ripples);
    }

    fn draw_above_water(&self, mut pass: wgpu::RenderPass, frame: &Frame, batches: &Batches) {
        let (pass, pipelines) = (&mut pass, &self.pipelines);
        pass.set_pipeline(&pipelines.props);
        self.terrain.draw(pass, &frame.regions, Part::Props);
        self.instances.draw(pass, &pipelines.movers, &batches.bodies);
        let pages = frame.cutouts.iter().map(|cutout| self.pages.source(&cutout.page));
        self.instances.draw_from(pass, &pipelines.cutouts, &batches.cutouts, pages);
        pass.set_pipeline(&pipelines.tops);
        self.terrain.draw(pass, &frame.regions, Part::Tops);
        pass.set_pipeline(&pipelines.sides);
        self.terrain.draw(pass, &frame.regions, Part::Sides);

        // Ground and water are the dearest to paint, so they come after all that hides them.
        pass.set_pipeline(&pipelines.water);
        pass.set_bind_group(1, &self.canvas.under_water.source, &[]);
        pass.draw(0..4, 0..1);

        pass.set_pipeline(&pipelines.prop_shadows);
        self.terrain.draw(pass, &frame.regions, Part::Props);
        self.instances.draw(pass, &pipelines.mover_shadows, &batches.shadows);
        pass.set_pipeline(&pipelines.clouds);
        pass.draw(0..4, 0..1);

        self.instances.draw(pass, &pipelines.silhouettes, &batches.silhouettes);
        self.instances.draw(pass, &pipelines.markers, &batches.markers);
    }

    fn draw_output(&self, mut pass: wgpu::RenderPass, frame: &Frame, batches: &Batches) {
        let (pass, pipelines) = (&mut pass, &self.pipelines);
        pass.set_pipeline(if frame.view.scale.fract() == 0.0 {
            &pipelines.whole_scale
        } else {
            &pipelines.any_scale
        });
        pass.set_bind_group(1, &self.canvas.picture.source, &[]);
        pass.draw(0..4, 0..1);
        self.instances.draw(pass, &pipelines.plates, &batches.plates);
        self.labels.draw(pass);
    }

    /// Starts a pass on the top left `size` pixels of a target.
    fn begin<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        view: &wgpu::TextureView,
        heights: Option<&wgpu::TextureView>,
        [width, height]: [u32; 2],
    ) -> wgpu::RenderPass<'a> {
        // Only the floor leaves any of this showing: bare sand, with no foam.
        let [r, g, b] = sand_colour();
        let ops = wgpu::Operations {
            load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 0.0 }),
            store: wgpu::StoreOp::Store,
        };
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
                    store: wgpu::StoreOp::Discard,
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
