//! Draws a frame into memory, for pictures, tests, and windows that the GPU cannot reach.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use skerry_frame::Frame;

use crate::gpu::{row_bytes, view_of};
use crate::limits::MAX_WAITING_SPELLS;
use crate::{Gpu, RenderError, Renderer};

const WAITING_SPELL: Duration = Duration::from_secs(1);

/// sRGB pixels, row by row: opaque, unless the background is clear.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

impl Picture {
    /// From rows that start `stride` bytes apart.
    pub fn from_rows([width, height]: [u32; 2], bytes: &[u8], stride: usize) -> Self {
        let rows: Vec<_> = bytes.chunks(stride).map(|row| &row[..width as usize * 4]).collect();
        Self { width, height, rgba: rows.concat() }
    }
}

pub struct Offscreen {
    gpu: Gpu,
    format: wgpu::TextureFormat,
    renderer: Renderer,
    target: Option<Target>,
}

struct Target {
    texture: wgpu::Texture,
    view: wgpu::TextureView,
    readback: wgpu::Buffer,
    stride: u32,
}

impl Offscreen {
    pub fn new(gpu: Gpu) -> Result<Self, RenderError> {
        Self::with_format(gpu, wgpu::TextureFormat::Rgba8Unorm)
    }

    /// For a caller of [`Self::draw_mapped`] that wants the four bytes of a pixel in another order.
    pub fn with_format(gpu: Gpu, format: wgpu::TextureFormat) -> Result<Self, RenderError> {
        Ok(Self { renderer: Renderer::new(&gpu, format)?, gpu, format, target: None })
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    pub fn renderer(&self) -> &Renderer {
        &self.renderer
    }

    pub fn draw(&mut self, frame: &Frame) -> Result<Picture, RenderError> {
        self.draw_mapped(frame, |bytes, stride| Picture::from_rows(frame.view.size, bytes, stride))
    }

    /// Draws, waits, and lends the pixels with the number of bytes from one row to the next.
    pub fn draw_mapped<T>(
        &mut self,
        frame: &Frame,
        read: impl FnOnce(&[u8], usize) -> T,
    ) -> Result<T, RenderError> {
        let target = Self::target(&mut self.target, &self.gpu, self.format, frame.view.size)?;
        self.renderer.draw(frame, &target.view)?;
        target.fetch(&self.gpu, || ());
        wait(&self.gpu)?;
        target.read(read)
    }

    /// The same where nothing may block, as in a browser: it awaits `pause` until the GPU is done.
    pub async fn draw_patiently<T>(
        &mut self,
        frame: &Frame,
        pause: impl AsyncFn(),
        read: impl FnOnce(&[u8], usize) -> T,
    ) -> Result<T, RenderError> {
        let target = Self::target(&mut self.target, &self.gpu, self.format, frame.view.size)?;
        self.renderer.draw(frame, &target.view)?;
        let arrived = Arc::new(OnceLock::new());
        let arrival = arrived.clone();
        target.fetch(&self.gpu, move || _ = arrival.set(()));
        while arrived.get().is_none() {
            pause().await;
            self.gpu.poll(wgpu::PollType::Poll)?;
        }
        target.read(read)
    }

    /// Hands a frame to the GPU and reads nothing back: the CPU's whole share of drawing.
    pub fn submit(&mut self, frame: &Frame) -> Result<(), RenderError> {
        let target = Self::target(&mut self.target, &self.gpu, self.format, frame.view.size)?;
        self.renderer.draw(frame, &target.view)
    }

    /// Returns once the GPU has drawn all that was submitted.
    pub fn wait(&self) -> Result<(), RenderError> {
        wait(&self.gpu)
    }

    fn target<'a>(
        slot: &'a mut Option<Target>,
        gpu: &Gpu,
        format: wgpu::TextureFormat,
        size: [u32; 2],
    ) -> Result<&'a Target, RenderError> {
        gpu.check_size(size)?;
        slot.take_if(|target| [target.texture.width(), target.texture.height()] != size);
        Ok(slot.get_or_insert_with(|| {
            let usage = wgpu::TextureUsages::RENDER_ATTACHMENT
                | wgpu::TextureUsages::COPY_SRC
                | wgpu::TextureUsages::COPY_DST;
            let texture = gpu.texture("offscreen", size, format, usage);
            let stride = row_bytes(size[0]);
            let readback = gpu.buffer(
                "readback",
                u64::from(stride) * u64::from(size[1]),
                wgpu::BufferUsages::MAP_READ,
            );
            Target { view: view_of(&texture), texture, readback, stride }
        }))
    }
}

impl Target {
    /// Starts to bring what was drawn into memory. A failure shows when it is read.
    fn fetch(&self, gpu: &Gpu, on_arrival: impl FnOnce() + Send + 'static) {
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(self.stride), ..Default::default() };
        let destination = wgpu::TexelCopyBufferInfo { buffer: &self.readback, layout };
        encoder.copy_texture_to_buffer(
            self.texture.as_image_copy(),
            destination,
            self.texture.size(),
        );
        gpu.queue.submit([encoder.finish()]);
        self.readback.map_async(wgpu::MapMode::Read, .., |_| on_arrival());
    }

    fn read<T>(&self, read: impl FnOnce(&[u8], usize) -> T) -> Result<T, RenderError> {
        let pixels = self
            .readback
            .get_mapped_range(..)
            .map_err(|error| RenderError::DeviceLost(error.to_string()))?;
        let result = read(&pixels, self.stride as usize);
        drop(pixels);
        self.readback.unmap();
        Ok(result)
    }
}

/// In spells, since OpenGL ends even an endless wait after two seconds, as if it had timed out.
fn wait(gpu: &Gpu) -> Result<(), RenderError> {
    for _ in 0..MAX_WAITING_SPELLS {
        let spell = wgpu::PollType::Wait { submission_index: None, timeout: Some(WAITING_SPELL) };
        if gpu.poll(spell)? {
            return Ok(());
        }
    }
    gpu.mark_lost("it never finished a frame");
    gpu.check()
}
