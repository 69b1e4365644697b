//! The atlas on the GPU: its image, its inks, its table of frames and its noise.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use skerry_atlas::{Image, Inks, Manifest, PAGE_SIDE, Rect, noise};
use wgpu::TextureFormat::{R16Uint, Rgba8Unorm, Rgba16Sint};

use crate::Gpu;
use crate::gpu::{UPLOADED, view_of};

/// Texels in a row of the frame table, a whole number of frames.
pub const FRAME_TABLE_WIDTH: usize = 1024;

pub struct Art {
    pub atlas: wgpu::TextureView,
    pub inks: wgpu::TextureView,
    pub frames: wgpu::TextureView,
    pub noise: wgpu::TextureView,
}

impl Art {
    pub fn upload(gpu: &Gpu) -> Self {
        let manifest = skerry_atlas::manifest();
        let (inks, table) = (Inks::of(&manifest.ramps).colours, frame_table(manifest));
        let table_size = [FRAME_TABLE_WIDTH, table.len() / FRAME_TABLE_WIDTH];
        let image = |label, size: [usize; 2], format, rows: &[u8]| {
            view_of(&gpu.image(label, size.map(|texels| texels as u32), format, rows))
        };
        Self {
            atlas: view_of(&upload_pages(gpu, manifest.size, &unpack())),
            inks: image("inks", [inks.len(), 1], Rgba8Unorm, inks.as_flattened()),
            frames: image("frames", table_size, Rgba16Sint, bytemuck::cast_slice(&table)),
            noise: image(
                "noise",
                [noise::SIDE as usize; 2],
                Rgba8Unorm,
                noise::pattern().as_flattened(),
            ),
        }
    }
}

/// On every core. A browser has no threads, and unpacks each reel as a page needs it.
fn unpack() -> Image {
    let (image, next) = (Image::default(), AtomicUsize::new(0));
    let cores = thread::available_parallelism().map_or(1, usize::from).min(image.reel_count());
    let work = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        numbers.take_while(|&number| number < image.reel_count()).for_each(|it| _ = image.reel(it));
    };
    if cores > 1 {
        thread::scope(|scope| {
            for _ in 1..cores {
                // If a thread cannot start, the others take its share.
                let _ = thread::Builder::new().name("art".into()).spawn_scoped(scope, work);
            }
            work();
        });
    }
    image
}

fn upload_pages(gpu: &Gpu, [width, height]: [u32; 2], image: &Image) -> wgpu::Texture {
    // OpenGL would make a plain texture of one layer.
    let size = [width, PAGE_SIDE, height.div_ceil(PAGE_SIDE).max(2)];
    let texture = gpu.layered_texture("atlas", size, 1, R16Uint, UPLOADED);
    for (page, texels) in (0..).zip(image.pages()) {
        let size = [width, texels.len() as u32 / width];
        gpu.write_layer(&texture, [0, 0, page], 0, size, bytemuck::cast_slice(&texels));
        // Sent at once, so that the copies on their way are not all held together.
        gpu.queue.submit([]);
    }
    texture
}

/// Laid out as `place_sprite` in `sprites.wgsl` reads it.
fn frame_table(manifest: &Manifest) -> Vec<[i16; 4]> {
    let views = manifest.frames.iter().flat_map(|frame| [frame.isometric, frame.top_down]);
    let mut table: Vec<_> = views
        .flat_map(|view| [view.body, view.shadow])
        .flat_map(|Rect { at, size, anchor }| {
            let (page, top) = (u32::from(at[1]) / PAGE_SIDE, u32::from(at[1]) % PAGE_SIDE);
            [
                [at[0], top as u16, size[0], size[1]].map(|value| value as i16),
                [anchor[0], anchor[1], page as i16, 0],
            ]
        })
        .collect();
    table.resize(table.len().max(1).next_multiple_of(FRAME_TABLE_WIDTH), [0; 4]);
    table
}
