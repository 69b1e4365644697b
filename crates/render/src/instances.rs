//! What a frame lists anew each time, packed into one vertex buffer.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use skerry_frame::{Fleck, Frame, Point, RippleShape, STEP_HEIGHT, Sprite, SpriteLayer};

use crate::Gpu;
use crate::globals::ArtWindow;
use crate::pipelines::Pipeline;

/// `Mover` in `sprites.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Mover {
    place: [f32; 4],
    look: [f32; 4],
    lean: [f32; 2],
}

/// `Stroke` in `table.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Stroke {
    ends: [[f32; 2]; 2],
    measure: f32,
    colour: [u8; 4],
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
    pub deep: Batch,
    pub bodies: Batch,
    pub shadows: Batch,
    pub silhouettes: Batch,
    pub ripples: Batch,
    pub flecks: Batch,
    pub sparks: Batch,
    pub lights: Batch,
    pub markers: Batch,
    pub tints: Batch,
    pub lines: Batch,
    pub inset_lines: Batch,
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
                look: [sprite.ramp.into(), sprite.opacity, sprite.flash, sprite.scale],
                lean: sprite.lean,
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
        let flecks = |glows| {
            let mark = move |fleck: &Fleck| Mark {
                ends: [fleck.from, fleck.to].map(|end| window.pixel(end)),
                radius: fleck.width / 2.0,
                ring: 0.0,
                height: fleck.from.z.max(fleck.to.z) * STEP_HEIGHT,
                colour: fleck.colour,
            };
            frame.flecks.iter().filter(move |fleck| fleck.glows == glows).map(mark)
        };
        let lights = frame.lights.iter().map(|light| Mark {
            ends: [light.at, light.beam_to.unwrap_or(light.at)].map(|end| window.pixel(end)),
            radius: light.radius,
            ring: 0.0,
            height: 0.0,
            colour: light.colour,
        });
        let tints = frame.tints.iter().map(|tint| Stroke {
            ends: [window.place(tint.corner), tint.size],
            measure: tint.corner.z * STEP_HEIGHT,
            colour: tint.colour,
        });
        let lines = frame.lines.iter().map(|line| Stroke {
            ends: [line.from, line.to].map(|end| frame.view.to_screen(end)),
            measure: line.width * frame.view.pixel_ratio / 2.0,
            colour: line.colour,
        });
        let ratio = frame.view.pixel_ratio;
        let inset_lines = frame.inset.iter().flat_map(|inset| &inset.lines).map(|line| Stroke {
            ends: [line.from, line.to].map(|end| end.map(|pixels| pixels * ratio)),
            measure: line.width * ratio / 2.0,
            colour: line.colour,
        });

        self.bytes.clear();
        let batches = Batches {
            sunken: self.pack(sunken.map(body)),
            deep: self.pack(layer(SpriteLayer::Deep).map(body)),
            bodies: self.pack(standing.clone().map(body)),
            shadows: self.pack(standing.clone().filter_map(shadow)),
            silhouettes: self.pack(standing.filter(|sprite| sprite.silhouette).map(body)),
            ripples: self.pack(ripples),
            flecks: self.pack(flecks(false)),
            sparks: self.pack(flecks(true)),
            lights: self.pack(lights),
            markers: self.pack(markers),
            tints: self.pack(tints),
            lines: self.pack(lines),
            inset_lines: self.pack(inset_lines),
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

    pub fn draw(&self, pass: &mut wgpu::RenderPass, pipeline: &Pipeline, batch: &Batch) {
        if batch.count > 0 {
            pass.set_pipeline(pipeline.get());
            pass.set_vertex_buffer(0, self.buffer.slice(batch.bytes.clone()));
            pass.draw(0..4, 0..batch.count);
        }
    }

    fn pack<T: Pod>(&mut self, instances: impl Iterator<Item = T>) -> Batch {
        let start = self.bytes.len();
        instances.for_each(|instance| self.bytes.extend_from_slice(bytemuck::bytes_of(&instance)));
        let count = (self.bytes.len() - start) / size_of::<T>();
        Batch { bytes: start as u64..self.bytes.len() as u64, count: count as u32 }
    }
}
