//! The atlas on the GPU: its image, its inks, its table of frames and its noise.
//! Unpacking the image is slow, so the first frame waits only for the reels that it shows.

use std::sync::mpsc::{Receiver, TryRecvError, sync_channel};
use std::thread;

use skerry_atlas::{Cel, Image, Inks, Manifest, PAGE_SIDE, Rect, noise};
use skerry_frame::{Frame, Projection, Prop};
use wgpu::TextureFormat::{R16Uint, Rgba8Unorm, Rgba16Sint};

use crate::Gpu;
use crate::gpu::{UPLOADED, view_of};

/// Texels in a row of the frame table, a whole number of frames.
pub const FRAME_TABLE_WIDTH: usize = 1024;

pub struct Art {
    pub atlas: wgpu::Texture,
    pub inks: wgpu::TextureView,
    pub frames: wgpu::TextureView,
    pub noise: wgpu::TextureView,
    /// For each reel, whether it has yet to be sent.
    is_missing: Vec<bool>,
    /// For each frame in each projection, whether its reels are known to have been sent.
    is_ready: Vec<[bool; 2]>,
    /// The reels that no frame has needed, once they are being unpacked.
    ahead: Option<Receiver<(usize, Vec<Cel>)>>,
}

impl Art {
    pub fn new(gpu: &Gpu) -> Self {
        let manifest = skerry_atlas::manifest();
        let (inks, table) = (Inks::of(&manifest.ramps).colours, frame_table(manifest));
        let table_size = [FRAME_TABLE_WIDTH, table.len() / FRAME_TABLE_WIDTH];
        let image = |label, size: [usize; 2], format, rows: &[u8]| {
            view_of(&gpu.image(label, size.map(|texels| texels as u32), format, rows))
        };
        let [width, height] = manifest.size;
        // OpenGL would make a plain texture of one layer.
        let pages = [width, PAGE_SIDE, height.div_ceil(PAGE_SIDE).max(2)];
        Self {
            atlas: gpu.layered_texture("atlas", pages, 1, R16Uint, UPLOADED),
            inks: image("inks", [inks.len(), 1], Rgba8Unorm, inks.as_flattened()),
            frames: image("frames", table_size, Rgba16Sint, bytemuck::cast_slice(&table)),
            noise: image(
                "noise",
                [noise::SIDE as usize; 2],
                Rgba8Unorm,
                noise::pattern().as_flattened(),
            ),
            is_missing: vec![true; Image::reel_count()],
            is_ready: vec![[false; 2]; manifest.frames.len()],
            ahead: None,
        }
    }

    /// Sends whatever a frame shows that the GPU does not have yet.
    pub fn supply(&mut self, gpu: &Gpu, frame: &Frame) {
        if !self.is_missing.contains(&true) {
            return;
        }
        let steps = |prop: &Prop| {
            let first = prop.first_frame as usize;
            first..first + usize::from(prop.steps)
        };
        let meshes = frame.regions.iter();
        let props = meshes.flat_map(|mesh| [&mesh.sunken_props, &mesh.props, &mesh.masonry]);
        let sprites = frame.sprites.iter().map(|sprite| usize::from(sprite.frame));
        let is_top_down = frame.view.projection == Projection::TopDown;
        props.flatten().flat_map(steps).chain(sprites).for_each(|number| {
            let Some(ready) = self.is_ready.get_mut(number) else { return };
            if !std::mem::replace(&mut ready[usize::from(is_top_down)], true) {
                let pose = &skerry_atlas::manifest().frames[number];
                let view = if is_top_down { pose.top_down } else { pose.isometric };
                for reel in [view.body, view.shadow].into_iter().filter_map(Image::reel_of) {
                    self.send(gpu, reel);
                }
            }
        });
    }

    /// Sends one more reel, if any is left.
    pub fn get_ahead(&mut self, gpu: &Gpu) {
        let Some(next) = self.is_missing.iter().position(|&it| it) else { return };
        match self.ahead.get_or_insert_with(|| unpack_ahead(&self.is_missing)).try_recv() {
            Ok((reel, cels)) => self.upload(gpu, reel, || cels),
            Err(TryRecvError::Empty) => {}
            // A browser has no threads.
            Err(TryRecvError::Disconnected) => self.send(gpu, next),
        }
    }

    fn send(&mut self, gpu: &Gpu, reel: usize) {
        self.upload(gpu, reel, || Image::unpack(reel));
    }

    fn upload(&mut self, gpu: &Gpu, reel: usize, cels: impl FnOnce() -> Vec<Cel>) {
        if !std::mem::take(&mut self.is_missing[reel]) {
            return;
        }
        for cel in cels() {
            let ([x, y], size) = (cel.rect.at.map(u32::from), cel.rect.size.map(u32::from));
            let at = [x, y % PAGE_SIDE, y / PAGE_SIDE];
            gpu.write_layer(&self.atlas, at, 0, size, bytemuck::cast_slice(&cel.texels));
        }
        // Sent at once, so that the copies on their way are not all held together.
        gpu.queue.submit([]);
    }
}

/// On a thread, since a reel takes as long as several frames. It keeps one reel ahead of its reader.
fn unpack_ahead(is_missing: &[bool]) -> Receiver<(usize, Vec<Cel>)> {
    let reels: Vec<_> = (0..is_missing.len()).filter(|&reel| is_missing[reel]).collect();
    let (sender, receiver) = sync_channel(0);
    let unpack = move || reels.into_iter().all(|it| sender.send((it, Image::unpack(it))).is_ok());
    // If it cannot start, the channel is closed.
    let _ = thread::Builder::new().name("art".into()).spawn(unpack);
    receiver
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
