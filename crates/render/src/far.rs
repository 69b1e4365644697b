//! The images of a board's regions, side by side in one texture.

use std::sync::Arc;

use skerry_frame::{IMAGE_SIDE, MeshId, REGION_TILES, RegionImage, WRAP_TILES};

use crate::Gpu;
use crate::canvas::{COLOUR_FORMAT, source_of};
use crate::gpu::{UPLOADED, view_of};

const SLOTS_ACROSS: usize = WRAP_TILES as usize / REGION_TILES;

pub struct FarImages {
    texture: wgpu::Texture,
    pub source: wgpu::BindGroup,
    /// Whose image each square holds; `None` is clear.
    slots: Vec<Option<MeshId>>,
}

impl FarImages {
    pub fn new(gpu: &Gpu, source_layout: &wgpu::BindGroupLayout) -> Self {
        let size = [(SLOTS_ACROSS * IMAGE_SIDE) as u32; 2];
        let texture = gpu.texture("region images", size, COLOUR_FORMAT, UPLOADED);
        let source = source_of(gpu, source_layout, &view_of(&texture));
        Self { texture, source, slots: vec![None; SLOTS_ACROSS * SLOTS_ACROSS] }
    }

    /// Returns how many bytes it sent.
    pub fn update(&mut self, gpu: &Gpu, images: &[Arc<RegionImage>]) -> u64 {
        static CLEAR: [[u8; 4]; IMAGE_SIDE * IMAGE_SIDE] = [[0; 4]; _];
        let mut wanted = [None; SLOTS_ACROSS * SLOTS_ACROSS];
        for image in images {
            let [x, y] =
                image.origin.map(|tile| tile.rem_euclid(WRAP_TILES) as usize / REGION_TILES);
            wanted[y * SLOTS_ACROSS + x] = Some(&**image);
        }
        let mut sent = 0;
        for (slot, image) in wanted.into_iter().enumerate() {
            let id = image.map(|image| image.id);
            if std::mem::replace(&mut self.slots[slot], id) != id {
                let bytes = image.map_or(&CLEAR[..], |image| &image.rgba).as_flattened();
                let at =
                    [slot % SLOTS_ACROSS, slot / SLOTS_ACROSS].map(|it| (it * IMAGE_SIDE) as u32);
                gpu.write(&self.texture, at, [IMAGE_SIDE as u32; 2], bytes);
                sent += bytes.len() as u64;
            }
        }
        sent
    }
}
