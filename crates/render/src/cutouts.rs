//! A list of cut-outs on the GPU, in runs that share a page.

use std::ops::Range;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use skerry_frame::{Cutout, Inset, Page, Point, Projection, STEP_HEIGHT, Stance, View};

use crate::Gpu;
use crate::globals::ArtWindow;
use crate::pages::Pages;
use crate::pipelines::Pipeline;

/// Art pixels from a tile's middle to its far corner. Isometric art below that line is its floor.
const HALF_A_DIAMOND: f32 = 8.0;
/// A token leans towards the camera, clear of its base; from above, it is as high as a person.
const TOKEN_RISE: [f32; 2] = [4.0, 24.0];
/// In steps: above every peak, so that nothing stands in front of an inset.
const INSET_HEIGHT: f32 = 200.0;

/// `Cutout` in `table.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Parallelogram {
    place: [f32; 4],
    edges: [[f32; 2]; 2],
    look: [f32; 4],
    rect: [u16; 4],
}

pub struct CutoutList {
    buffer: wgpu::Buffer,
    /// Each page, with its bytes in the buffer.
    runs: Vec<(Arc<Page>, Range<u64>)>,
}

impl CutoutList {
    pub fn new(gpu: &Gpu) -> Self {
        Self { buffer: gpu.buffer("cut-outs", 0, wgpu::BufferUsages::VERTEX), runs: Vec::new() }
    }

    /// For those that count from tile (0, 0), which stay good as the camera moves.
    pub fn fix(&mut self, gpu: &Gpu, cutouts: &[Cutout]) {
        self.upload(gpu, cutouts, |it| shape(it, [it.at.x, it.at.y], 1.0, Projection::Isometric));
    }

    /// For those that count from the view's origin.
    pub fn follow(&mut self, gpu: &Gpu, cutouts: &[Cutout], view: &View, window: ArtWindow) {
        self.upload(gpu, cutouts, |it| {
            shape(it, window.place(view.snap(it.at)), 0.0, view.projection)
        });
    }

    /// For a picture that keeps its place on the screen.
    pub fn pin(&mut self, gpu: &Gpu, inset: Option<&Inset>, view: &View, window: ArtWindow) {
        let cutout = inset.map(|Inset { page, bounds, .. }| {
            let [left, top, width, height] = bounds.map(|pixels| pixels * view.pixel_ratio);
            let size = [width, height].map(|pixels| pixels / view.scale);
            let [across, down] = page.size().map(|side| side as u16);
            Cutout {
                page: page.clone(),
                rect: [0, 0, across, down],
                at: view.to_world([left, top + height], INSET_HEIGHT),
                stance: Stance::Standing,
                offset: [0.0, -size[1]],
                size,
                opacity: 1.0,
            }
        });
        self.upload(gpu, cutout.as_slice(), |it| {
            shape(it, window.place(it.at), 0.0, view.projection)
        });
    }

    fn upload(&mut self, gpu: &Gpu, cutouts: &[Cutout], shape: impl Fn(&Cutout) -> Parallelogram) {
        self.runs.clear();
        let mut end = 0;
        for run in cutouts.chunk_by(|a, b| Arc::ptr_eq(&a.page, &b.page)) {
            let start = end;
            end += (run.len() * size_of::<Parallelogram>()) as u64;
            self.runs.push((run[0].page.clone(), start..end));
        }
        if self.buffer.size() < end {
            self.buffer =
                gpu.buffer("cut-outs", end.next_power_of_two(), wgpu::BufferUsages::VERTEX);
        }
        if end > 0 {
            let shapes: Vec<_> = cutouts.iter().map(shape).collect();
            gpu.queue.write_buffer(&self.buffer, 0, bytemuck::cast_slice(&shapes));
        }
    }

    pub fn pages(&self) -> impl Iterator<Item = &Arc<Page>> {
        self.runs.iter().map(|(page, _)| page)
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass, pipeline: &Pipeline, pages: &Pages) {
        if !self.runs.is_empty() {
            pass.set_pipeline(pipeline.get());
        }
        for (page, bytes) in &self.runs {
            pass.set_bind_group(2, pages.source(page), &[]);
            pass.set_vertex_buffer(0, self.buffer.slice(bytes.clone()));
            pass.draw(
                0..4,
                0..((bytes.end - bytes.start) as usize / size_of::<Parallelogram>()) as u32,
            );
        }
    }
}

fn shape(
    cutout: &Cutout,
    anchor: [f32; 2],
    is_fixed: f32,
    projection: Projection,
) -> Parallelogram {
    let Cutout { offset, size, stance, .. } = *cutout;
    let on_ground = |along: [f32; 2]| {
        let Point { x, y, .. } = match stance {
            Stance::Flat => Point::new(along[0], along[1], 0.0),
            Stance::Scenery => Projection::Isometric.unproject(along, 0.0),
            Stance::Standing => projection.unproject(along, 0.0),
        };
        [x, y]
    };
    let [top, bottom] = [offset[1], offset[1] + size[1]].map(|down| match (stance, projection) {
        (Stance::Flat, _) => 0.0,
        (Stance::Scenery, _) => -down - HALF_A_DIAMOND,
        (Stance::Standing, Projection::Isometric) => TOKEN_RISE[0] - down,
        (Stance::Standing, Projection::TopDown) => TOKEN_RISE[1],
    });
    let [x, y] = on_ground(offset);
    Parallelogram {
        place: [anchor[0] + x, anchor[1] + y, cutout.at.z * STEP_HEIGHT, is_fixed],
        edges: [[size[0], 0.0], [0.0, size[1]]].map(on_ground),
        look: [top, bottom, cutout.opacity, f32::from(stance == Stance::Flat)],
        rect: cutout.rect,
    }
}
