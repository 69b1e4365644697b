//! A graphics device, and whether it still works.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};

use crate::RenderError;
use crate::limits::MAX_TEXTURE_SIDE;

/// The usage of a texture that is written to, and that shaders read.
pub(crate) const UPLOADED: wgpu::TextureUsages =
    wgpu::TextureUsages::TEXTURE_BINDING.union(wgpu::TextureUsages::COPY_DST);

/// Small buffers and textures share blocks of this many bytes. A larger one has memory of its own.
const MEMORY_BLOCK: u64 = 4 << 20;

/// Cheap to clone. Once lost, make a new one and a new renderer.
#[derive(Clone)]
pub struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    adapter: Arc<wgpu::AdapterInfo>,
    failure: Arc<OnceLock<String>>,
}

impl Gpu {
    /// Asks for no more than WebGL 2 has, but for the size of the screen.
    pub async fn new(adapter: &wgpu::Adapter) -> Result<Self, RenderError> {
        let info = adapter.get_info();
        let descriptor = wgpu::DeviceDescriptor {
            required_limits: wgpu::Limits {
                max_buffer_size: adapter.limits().max_buffer_size,
                ..wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits())
            },
            // Left to grow, the blocks reach 64 MB, and the last of a kind is never given back.
            memory_hints: wgpu::MemoryHints::Manual {
                suballocated_device_memory_block_size: MEMORY_BLOCK..MEMORY_BLOCK,
            },
            ..Default::default()
        };
        let (device, queue) = adapter.request_device(&descriptor).await.map_err(|error| {
            RenderError::UnfitAdapter { adapter: info.name.clone(), cause: error.to_string() }
        })?;
        tracing::debug!(adapter = info.name, backend = %info.backend, "opened a graphics device");

        // Left alone, wgpu panics on an error. Keep the first cause instead, for `check`.
        let failure = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (failure.clone(), failure.clone());
        device.on_uncaptured_error(Arc::new(move |error| drop(on_error.set(error.to_string()))));
        device.set_device_lost_callback(move |reason, cause| {
            drop(on_loss.set(format!("{reason:?}: {cause}")))
        });
        Ok(Self { device, queue, adapter: Arc::new(info), failure })
    }

    /// A device with no window. `WGPU_BACKEND` can choose the kind.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn headless() -> Result<Self, RenderError> {
        Self::without_window(&wgpu::RequestAdapterOptions::default())
    }

    /// A device that draws on the CPU, and so draws the same on every machine.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn software() -> Result<Self, RenderError> {
        Self::without_window(&wgpu::RequestAdapterOptions {
            force_fallback_adapter: true,
            ..Default::default()
        })
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn without_window(options: &wgpu::RequestAdapterOptions) -> Result<Self, RenderError> {
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        pollster::block_on(async { Self::new(&find_adapter(&instance, options).await?).await })
    }

    pub fn name(&self) -> &str {
        &self.adapter.name
    }

    pub fn is_software(&self) -> bool {
        self.adapter.device_type == wgpu::DeviceType::Cpu
    }

    pub fn is_lost(&self) -> bool {
        self.failure.get().is_some()
    }

    /// For a loss that wgpu does not hear of, as of a browser's context.
    pub fn mark_lost(&self, cause: &str) {
        self.failure.get_or_init(|| cause.into());
    }

    pub(crate) fn check(&self) -> Result<(), RenderError> {
        self.failure.get().map_or(Ok(()), |cause| Err(RenderError::DeviceLost(cause.clone())))
    }

    /// False if a wait ran out of time.
    pub(crate) fn poll(&self, how: wgpu::PollType) -> Result<bool, RenderError> {
        // wgpu panics here if the driver has lost the device, straight after telling of the loss.
        let polled = catch_unwind(AssertUnwindSafe(|| self.device.poll(how)));
        match &polled {
            Ok(Ok(_) | Err(wgpu::PollError::Timeout)) => {}
            Ok(Err(error)) => self.mark_lost(&error.to_string()),
            Err(_) => self.mark_lost("it failed in the middle of a frame"),
        }
        self.check().map(|()| matches!(polled, Ok(Ok(_))))
    }

    pub(crate) fn check_size(&self, [width, height]: [u32; 2]) -> Result<(), RenderError> {
        let most = self.device.limits().max_texture_dimension_2d;
        let fits = (1..=most).contains(&width) && (1..=most).contains(&height);
        if fits { Ok(()) } else { Err(RenderError::Size { width, height, most }) }
    }

    pub(crate) fn texture(
        &self,
        label: &str,
        [width, height]: [u32; 2],
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::Texture {
        self.layered_texture(label, [width, height, 1], 1, format, usage)
    }

    pub(crate) fn layered_texture(
        &self,
        label: &str,
        [width, height, depth_or_array_layers]: [u32; 3],
        mip_level_count: u32,
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::Texture {
        // The device allows more, but only for a picture that is read back.
        debug_assert!(
            width.max(height) <= MAX_TEXTURE_SIDE
                || !usage.contains(wgpu::TextureUsages::TEXTURE_BINDING),
            "not every device can hold the {label} texture, of {width}×{height}"
        );
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: Some(label),
            size: wgpu::Extent3d { width, height, depth_or_array_layers },
            mip_level_count,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
        })
    }

    pub(crate) fn buffer(&self, label: &str, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let usage = usage | wgpu::BufferUsages::COPY_DST;
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some(label),
            size,
            usage,
            mapped_at_creation: false,
        })
    }

    /// Writes tightly packed rows into a rectangle of a texture.
    pub(crate) fn write(
        &self,
        texture: &wgpu::Texture,
        [x, y]: [u32; 2],
        size: [u32; 2],
        rows: &[u8],
    ) {
        self.write_layer(texture, [x, y, 0], 0, size, rows);
    }

    pub(crate) fn write_layer(
        &self,
        texture: &wgpu::Texture,
        [x, y, z]: [u32; 3],
        mip_level: u32,
        [width, height]: [u32; 2],
        rows: &[u8],
    ) {
        self.queue.write_texture(
            wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { x, y, z },
                mip_level,
                ..texture.as_image_copy()
            },
            rows,
            wgpu::TexelCopyBufferLayout {
                bytes_per_row: Some(rows.len() as u32 / height),
                ..Default::default()
            },
            wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        );
    }

    /// A texture for shaders to read, filled with `rows`.
    pub(crate) fn image(
        &self,
        label: &str,
        size: [u32; 2],
        format: wgpu::TextureFormat,
        rows: &[u8],
    ) -> wgpu::Texture {
        let texture = self.texture(label, size, format, UPLOADED);
        self.write(&texture, [0, 0], size, rows);
        texture
    }
}

pub(crate) async fn find_adapter(
    instance: &wgpu::Instance,
    options: &wgpu::RequestAdapterOptions<'_, '_>,
) -> Result<wgpu::Adapter, RenderError> {
    instance.request_adapter(options).await.map_err(|error| {
        tracing::warn!(%error, "found no graphics adapter");
        RenderError::NoAdapter
    })
}

/// From one row of four-byte pixels to the next, in a buffer that a texture is copied to.
pub(crate) fn row_bytes(width: u32) -> u32 {
    (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT)
}

pub(crate) fn view_of(texture: &wgpu::Texture) -> wgpu::TextureView {
    texture.create_view(&wgpu::TextureViewDescriptor::default())
}
