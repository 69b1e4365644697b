//! Draws frames to a window's swap chain, following its size.

use skerry_frame::Frame;
use wgpu::CurrentSurfaceTexture as Acquired;

use crate::gpu::{find_adapter, view_of};
use crate::{Gpu, RenderError, Renderer};

/// Make it on the main thread, as macOS requires; it can then draw from any.
pub struct SurfaceRenderer {
    renderer: Renderer,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    /// The size that the surface is set up for, if it is.
    configured: Option<[u32; 2]>,
    gpu: Gpu,
}

impl SurfaceRenderer {
    #[cfg(not(target_arch = "wasm32"))]
    pub fn new(
        window: impl wgpu::DisplayAndWindowHandle + std::fmt::Debug + 'static,
    ) -> Result<Self, RenderError> {
        let window = std::sync::Arc::new(window);
        let descriptor =
            wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(window.clone()));
        pollster::block_on(Self::on(descriptor, window.into()))
    }

    #[cfg(target_arch = "wasm32")]
    pub async fn on_canvas(canvas: wgpu::web_sys::HtmlCanvasElement) -> Result<Self, RenderError> {
        let descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
        Self::on(descriptor, wgpu::SurfaceTarget::Canvas(canvas)).await
    }

    /// For a platform that makes the surface in its own way. This part is slow, and any thread can
    /// do it.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn from_surface(
        instance: &wgpu::Instance,
        surface: wgpu::Surface<'static>,
    ) -> Result<Self, RenderError> {
        pollster::block_on(Self::on_surface(instance, surface))
    }

    async fn on(
        descriptor: wgpu::InstanceDescriptor,
        target: wgpu::SurfaceTarget<'static>,
    ) -> Result<Self, RenderError> {
        let instance = wgpu::Instance::new(descriptor);
        let surface = instance
            .create_surface(target)
            .map_err(|error| RenderError::Surface(error.to_string()))?;
        Self::on_surface(&instance, surface).await
    }

    async fn on_surface(
        instance: &wgpu::Instance,
        surface: wgpu::Surface<'static>,
    ) -> Result<Self, RenderError> {
        let options = wgpu::RequestAdapterOptions {
            compatible_surface: Some(&surface),
            ..Default::default()
        };
        let adapter = find_adapter(instance, &options).await?;
        let gpu = Gpu::new(&adapter).await?;
        let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        let format = surface
            .get_capabilities(&adapter)
            .formats
            .into_iter()
            .find(|format| plain.contains(format));
        let (Some(format), Some(config)) = (format, surface.get_default_config(&adapter, 1, 1))
        else {
            return Err(RenderError::Surface("it offers no 8-bit colour format".into()));
        };
        let config = wgpu::SurfaceConfiguration {
            format,
            present_mode: wgpu::PresentMode::AutoVsync,
            ..config
        };
        Ok(Self { renderer: Renderer::new(&gpu, format)?, surface, config, configured: None, gpu })
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    /// Presents at the display's rate, and skips a frame that cannot be shown just now. After
    /// [`RenderError::Surface`] or [`RenderError::DeviceLost`], drop this and make another.
    pub fn draw(&mut self, frame: &Frame) -> Result<(), RenderError> {
        let size = frame.view.size;
        if size.contains(&0) {
            return Ok(());
        }
        self.gpu.check_size(size)?;
        if self.configured.replace(size) != Some(size) {
            [self.config.width, self.config.height] = size;
            self.surface.configure(&self.gpu.device, &self.config);
        }
        self.gpu.check()?;
        match self.surface.get_current_texture() {
            Acquired::Success(image) | Acquired::Suboptimal(image) => {
                self.renderer.draw(frame, &view_of(&image.texture))?;
                self.gpu.queue.present(image);
            }
            Acquired::Timeout | Acquired::Occluded => {}
            Acquired::Outdated => self.configured = None,
            Acquired::Lost | Acquired::Validation => {
                return Err(RenderError::Surface("its surface was lost".into()));
            }
        }
        Ok(())
    }
}
