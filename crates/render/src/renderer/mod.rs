//! Brings what is on the GPU into line with a frame, and has its passes drawn.

mod passes;

use std::sync::Arc;

use skerry_frame::{Cutout, Frame, Sky};
use wgpu::BindingResource::{Sampler, TextureView};

use crate::art::Art;
use crate::canvas::Canvas;
use crate::cutouts::CutoutList;
use crate::far::FarImages;
use crate::globals::{ArtWindow, Globals};
use crate::gpu::view_of;
use crate::instances::Instances;
use crate::kept_ground::KeptGround;
use crate::kept_water::KeptWater;
use crate::labels::Labels;
use crate::layouts::bind;
use crate::pages::Pages;
use crate::palette::Palette;
use crate::pipelines::Pipelines;
use crate::row_copier::RowCopier;
use crate::terrain::TerrainStore;
use crate::weather::Weather;
use crate::{Gpu, RenderError};

/// In each run of this many frames, one compiles a pipeline and another unpacks a reel of art.
const FRAMES_A_PREPARATION: u32 = 10;

pub struct Renderer {
    gpu: Gpu,
    frames: u32,
    art: Art,
    pipelines: Pipelines,
    /// For the frame, and for painting ground to be kept.
    shared: Shared,
    keeping: Shared,
    canvas: Canvas,
    palette: Palette,
    terrain: TerrainStore,
    kept: KeptGround,
    water: KeptWater,
    /// Made when a view is first far.
    far: Option<FarImages>,
    copier: Option<RowCopier>,
    pages: Pages,
    prints: (Arc<[Cutout]>, CutoutList),
    cutouts: CutoutList,
    inset: CutoutList,
    instances: Instances,
    labels: Labels,
}

/// The bindings of `common.wgsl`.
struct Shared {
    globals: wgpu::Buffer,
    group: wgpu::BindGroup,
}

impl Renderer {
    /// `format` is the target's, and must not be an sRGB one: the shaders write sRGB values.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Result<Self, RenderError> {
        let art = Art::new(gpu);
        let pipelines = Pipelines::new(&gpu.device, format);
        let terrain = TerrainStore::new(gpu);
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
        let [shared, keeping] = ["globals", "globals of kept ground"].map(|label| {
            let globals =
                gpu.buffer(label, size_of::<Globals>() as u64, wgpu::BufferUsages::UNIFORM);
            let resources = [globals.as_entire_binding()].into_iter().chain(textures.clone());
            let resources = resources.chain([Sampler(&sampler)]);
            Shared { group: bind(gpu, &pipelines.layouts.shared, resources), globals }
        });
        let renderer = Self {
            gpu: gpu.clone(),
            frames: 0,
            art,
            canvas: Canvas::new(gpu, &pipelines.layouts, [1, 1]),
            palette,
            pipelines,
            shared,
            keeping,
            terrain,
            kept: KeptGround::default(),
            water: KeptWater::default(),
            far: None,
            copier: None,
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
        RowCopier::supply(&mut self.copier, gpu, window, target.texture());
        self.palette.blend(gpu, frame.sky.unwrap_or(Sky::CLEAR).climate);
        let globals =
            window.globals(frame, Weather::of(frame, self.palette.sand), self.canvas.size);
        gpu.queue.write_buffer(&self.shared.globals, 0, bytemuck::bytes_of(&globals));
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

        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let upkeep = self.kept.follow(frame, window, self.canvas.size, self.palette.edition);
        if let Some(upkeep) = upkeep.as_ref().filter(|it| !it.floor.is_empty()) {
            let globals = window.keeping(globals, upkeep.held);
            gpu.queue.write_buffer(&self.keeping.globals, 0, bytemuck::bytes_of(&globals));
            self.keep_ground(&mut encoder, frame, upkeep);
        }
        if upkeep.is_none() {
            self.water.forget();
        }
        let remains =
            upkeep.as_ref().and_then(|_| self.water.follow(frame, window, self.canvas.size));
        self.record_floor(&mut encoder, frame, window, upkeep.is_some(), &batches);
        self.record_water(&mut encoder, frame, window, remains);
        if upkeep.is_some() {
            self.keep_water(&mut encoder, window);
        }
        self.record_above_water(&mut encoder, target, frame, window, upkeep.as_ref(), &batches);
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

    /// All the pixels of ground ever painted to be kept.
    pub fn ground_pixels_kept(&self) -> u64 {
        self.kept.pixels_painted
    }
}
