//! What a frame lists anew each time, packed into one vertex buffer.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use skerry_frame::{Frame, Point, RippleShape, STEP_HEIGHT, Sprite, SpriteLayer};

use crate::Gpu;
use crate::globals::ArtWindow;

/// `Mover` in `sprites.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Mover {
    place: [f32; 4],
    look: [f32; 3],
}

/// `Cutout` in `sprites.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Standee {
    place: [f32; 3],
    rect: [u16; 4],
}

/// `Mark` in `marks.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Mark {
    ends: [[f32; 2]; 2],
    radius: f32,
    ring: f32,
    height: f32,
    colour: [u8; 4],
}

/// `Plate` in `present.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Plate {
    pub bounds: [f32; 4],
    pub opacity: f32,
    pub tail: f32,
    pub corner: f32,
}

/// Quads of one kind in the buffer.
#[derive(Default)]
pub struct Batch {
    bytes: Range<u64>,
    count: u32,
}

pub struct Batches {
    pub sunken: Batch,
    pub bodies: Batch,
    pub cutouts: Batch,
    pub shadows: Batch,
    pub silhouettes: Batch,
    pub ripples: Batch,
    pub markers: Batch,
    pub plates: Batch,
}

pub struct Instances {
    bytes: Vec<u8>,
    buffer: wgpu::Buffer,
}

impl Instances {
    pub fn new(gpu: &Gpu) -> Self {
        Self { bytes: Vec::new(), buffer: gpu.buffer("instances", 0, wgpu::BufferUsages::VERTEX) }
    }

    pub fn upload(
        &mut self,
        gpu: &Gpu,
        frame: &Frame,
        window: ArtWindow,
        plates: &[Plate],
    ) -> Batches {
        let mover = |sprite: &Sprite, at: Point| {
            let [x, y] = window.pixel(at);
            Mover {
                place: [x, y, at.z * STEP_HEIGHT, sprite.frame.into()],
                look: [sprite.ramp.into(), sprite.opacity, sprite.flash],
            }
        };
        let layer = |layer| frame.sprites.iter().filter(move |sprite| sprite.layer == layer);
        let (sunken, standing) = (layer(SpriteLayer::UnderWater), layer(SpriteLayer::AboveWater));
        let body = |sprite: &Sprite| mover(sprite, sprite.at);
        let shadow =
            |sprite: &Sprite| Some(mover(sprite, Point { z: sprite.shadow?, ..sprite.at }));
        let ripples = frame.ripples.iter().map(|ripple| Mark {
            ends: [
                ripple.at,
                if let RippleShape::Streak { to } = ripple.shape { to } else { ripple.at },
            ]
            .map(|end| window.pixel(end)),
            radius: ripple.radius,
            ring: f32::from(ripple.shape == RippleShape::Ring),
            height: 0.0,
            colour: [0, 0, 0, (ripple.strength * 255.0) as u8],
        });
        let markers = frame.markers.iter().map(|marker| Mark {
            ends: [window.pixel(marker.at); 2],
            radius: marker.radius,
            ring: 1.0,
            height: marker.at.z * STEP_HEIGHT,
            colour: marker.colour,
        });
        let cutouts = frame.cutouts.iter().map(|cutout| {
            let [x, y] = window.pixel(cutout.at);
            Standee { place: [x, y, cutout.at.z * STEP_HEIGHT], rect: cutout.rect }
        });

        self.bytes.clear();
        let batches = Batches {
            sunken: self.pack(sunken.map(body)),
            bodies: self.pack(standing.clone().map(body)),
            cutouts: self.pack(cutouts),
            shadows: self.pack(standing.clone().filter_map(shadow)),
            silhouettes: self.pack(standing.filter(|sprite| sprite.silhouette).map(body)),
            ripples: self.pack(ripples),
            markers: self.pack(markers),
            plates: self.pack(plates.iter().copied()),
        };
        let size = self.bytes.len() as u64;
        if self.buffer.size() < size {
            self.buffer =
                gpu.buffer("instances", size.next_power_of_two(), wgpu::BufferUsages::VERTEX);
        }
        if size > 0 {
            gpu.queue.write_buffer(&self.buffer, 0, &self.bytes);
        }
        batches
    }

    pub fn draw(
        &self,
        pass: &mut wgpu::RenderPass,
        pipeline: &wgpu::RenderPipeline,
        batch: &Batch,
    ) {
        if batch.count > 0 {
            pass.set_pipeline(pipeline);
            pass.set_vertex_buffer(0, self.buffer.slice(batch.bytes.clone()));
            pass.draw(0..4, 0..batch.count);
        }
    }

    /// Draws a batch one quad at a time, each from its own texture.
    pub fn draw_from<'a>(
        &self,
        pass: &mut wgpu::RenderPass,
        pipeline: &wgpu::RenderPipeline,
        batch: &Batch,
        sources: impl Iterator<Item = Option<&'a wgpu::BindGroup>>,
    ) {
        let stride = (batch.bytes.end - batch.bytes.start) / u64::from(batch.count.max(1));
        for (index, source) in (0..).zip(sources) {
            let start = batch.bytes.start + index * stride;
            pass.set_bind_group(1, source, &[]);
            self.draw(pass, pipeline, &Batch { bytes: start..start + stride, count: 1 });
        }
    }

    fn pack<T: Pod>(&mut self, instances: impl Iterator<Item = T>) -> Batch {
        let start = self.bytes.len();
        instances.for_each(|instance| self.bytes.extend_from_slice(bytemuck::bytes_of(&instance)));
        let count = (self.bytes.len() - start) / size_of::<T>();
        Batch { bytes: start as u64..self.bytes.len() as u64, count: count as u32 }
    }
}
