//! The atlas on the GPU: its image, its table of frames and its noise.

use skerry_atlas::{Manifest, PAGE_SIDE, Rect};
use wgpu::TextureFormat::{Rgba8Unorm, Rgba16Sint};

use crate::gpu::{UPLOADED, view_of};
use crate::{Gpu, RenderError};

/// Texels in a row of the frame table, a whole number of frames.
pub const FRAME_TABLE_WIDTH: usize = 1024;

pub struct Art {
    pub atlas: wgpu::TextureView,
    pub frames: wgpu::TextureView,
    pub noise: wgpu::TextureView,
}

impl Art {
    pub fn upload(gpu: &Gpu) -> Result<Self, RenderError> {
        let manifest = skerry_atlas::manifest();
        let pixels = decode(manifest).map_err(RenderError::Art)?;
        let noise = manifest
            .patterns
            .get("noise")
            .ok_or_else(|| RenderError::Art("it has no noise".into()))?;
        let table = frame_table(manifest);
        let table_size =
            [FRAME_TABLE_WIDTH, table.len() / FRAME_TABLE_WIDTH].map(|texels| texels as u32);
        // A texture of its own, since only a whole texture can repeat.
        let noise_pixels = crop(&pixels, manifest.size[0] as usize, noise);
        Ok(Self {
            atlas: view_of(&upload_pages(gpu, manifest.size, &pixels)),
            frames: view_of(&gpu.image(
                "frames",
                table_size,
                Rgba16Sint,
                bytemuck::cast_slice(&table),
            )),
            noise: view_of(&gpu.image(
                "noise",
                noise.size.map(u32::from),
                Rgba8Unorm,
                &noise_pixels,
            )),
        })
    }
}

fn upload_pages(gpu: &Gpu, [width, height]: [u32; 2], pixels: &[u8]) -> wgpu::Texture {
    // OpenGL would make a plain texture of one layer.
    let size = [width, PAGE_SIDE, height.div_ceil(PAGE_SIDE).max(2)];
    let texture = gpu.layered_texture("atlas", size, 1, Rgba8Unorm, UPLOADED);
    for (page, rows) in (0..).zip(pixels.chunks((4 * width * PAGE_SIDE) as usize)) {
        gpu.write_layer(&texture, [0, 0, page], 0, [width, rows.len() as u32 / (4 * width)], rows);
    }
    texture
}

fn decode(manifest: &Manifest) -> Result<Vec<u8>, String> {
    let decoder = png::Decoder::new(std::io::Cursor::new(skerry_atlas::IMAGE_PNG));
    let mut pixels = vec![0; manifest.size[0] as usize * manifest.size[1] as usize * 4];
    decoder
        .read_info()
        .and_then(|mut reader| reader.next_frame(&mut pixels))
        .map_err(|error| error.to_string())?;
    Ok(pixels)
}

fn crop(pixels: &[u8], width: usize, rect: &Rect) -> Vec<u8> {
    let ([left, top], [across, down]) = (rect.at.map(usize::from), rect.size.map(usize::from));
    let rows = pixels.chunks(width * 4).skip(top).take(down);
    rows.flat_map(|row| &row[left * 4..(left + across) * 4]).copied().collect()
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
