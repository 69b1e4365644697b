//! Runs wgpu's OpenGL back end on a `GtkGLArea`'s own context.
//!
//! Every use and every drop of a [`Canvas`] needs that context to be current, so one lives only in
//! the area's signal handlers, on the main thread.

#![allow(unsafe_code)]

use std::cell::{Cell, RefCell};
use std::error::Error;
use std::ffi::{CString, c_char, c_void};
use std::rc::Rc;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use glow::HasContext;
use gtk::prelude::*;
use gtk::{gdk, glib};
use libloading::Library;
use skerry_render::{Gpu, Renderer};
use wgpu::hal::gles;

use super::size_of;
use crate::stage::Stage;
use crate::surface::recovery::Failure;

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
/// The oldest desktop OpenGL that wgpu runs on.
const VERSION: (i32, i32) = (3, 3);
/// Longer than waiting for any display takes.
const SLOW_FRAME: Duration = Duration::from_millis(50);

type Outcome<T> = Result<T, Box<dyn Error>>;

pub fn widget(stage: Arc<Stage>, on_failure: impl FnOnce(Failure) + 'static) -> gtk::Widget {
    let area = gtk::GLArea::new();
    area.set_required_version(VERSION.0, VERSION.1);
    // A change in the page above is no reason for a new frame.
    area.set_auto_render(false);
    let canvas = Rc::new(RefCell::new(None::<Canvas>));
    let on_failure = Cell::new(Some(on_failure));
    let fail = Rc::new(move |frames, cause: Box<dyn Error>| {
        if let Some(report) = on_failure.take() {
            report(Failure::after(frames, format!("OpenGL: {cause}")));
        }
    });

    area.connect_realize(glib::clone!(
        #[strong]
        canvas,
        #[strong]
        fail,
        move |area| {
            area.make_current();
            let made = match area.error() {
                Some(error) => Err(error.into()),
                // SAFETY: the context is current, as it is in each of the handlers below.
                None => unsafe { Canvas::new(&area.display()) },
            };
            match made {
                Ok(made) => *canvas.borrow_mut() = Some(made),
                Err(cause) => fail(0, cause),
            }
        }
    ));
    area.connect_unrealize(glib::clone!(
        #[strong]
        canvas,
        move |area| {
            area.make_current();
            canvas.take();
        }
    ));
    area.connect_render(move |area, _| {
        let started = Instant::now();
        let Some(mut current) = canvas.take() else { return glib::Propagation::Stop };
        match current.draw(&stage, size_of(area)) {
            Ok(()) => {
                canvas.replace(Some(current));
                ask_for_next_frame(area.downgrade(), started, stage.rest());
            }
            Err(cause) => fail(current.frames, cause),
        }
        glib::Propagation::Stop
    });
    area.upcast()
}

/// GTK's frame clock sets the pace. Asking only when idle lets the page's events go first, and a
/// rest after a slow frame lets its messages, which cross this thread several times, get through.
fn ask_for_next_frame(area: glib::WeakRef<gtk::GLArea>, started: Instant, capped: Duration) {
    let ask = move || {
        if let Some(area) = area.upgrade() {
            area.queue_render();
        }
    };
    glib::idle_add_local_once(move || match started.elapsed() {
        spent if spent >= SLOW_FRAME => {
            glib::timeout_add_local_once(capped.max(spent / 2), ask);
        }
        _ if capped.is_zero() => ask(),
        _ => drop(glib::timeout_add_local_once(capped, ask)),
    });
}

/// Whether OpenGL here is more than a software rasteriser. It asks through a window of its own,
/// because GTK paints a window through OpenGL for good once it has had a context.
pub fn has_graphics_card() -> bool {
    let probe = gtk::Window::new(gtk::WindowType::Popup);
    probe.realize();
    let device_type = || -> Outcome<wgpu::DeviceType> {
        let context = probe.window().ok_or("no window")?.create_gl_context()?;
        context.set_required_version(VERSION.0, VERSION.1);
        context.realize()?;
        context.make_current();
        // SAFETY: the context is current until the end of this statement drops the adapter.
        let found = unsafe { current_adapter(&probe.display()) }
            .map(|adapter| adapter.get_info().device_type);
        gdk::GLContext::clear_current();
        found
    };
    let found = device_type().inspect_err(|error| tracing::info!("no OpenGL: {error}"));
    // SAFETY: nothing else refers to this window, and it is not used again.
    unsafe { probe.destroy() };
    found.is_ok_and(|device_type| device_type != wgpu::DeviceType::Cpu)
}

struct Canvas {
    renderer: Renderer,
    gpu: Gpu,
    gl: glow::Context,
    /// Wraps `target`, to copy from. It goes when the context does.
    source: glow::Framebuffer,
    target: Option<wgpu::Texture>,
    frames: u64,
}

impl Canvas {
    /// # Safety
    /// One context must be current now, and whenever the canvas is used or dropped.
    unsafe fn new(display: &gdk::Display) -> Outcome<Self> {
        // SAFETY: the caller keeps the context current.
        let (adapter, gl) = unsafe {
            (current_adapter(display)?, glow::Context::from_loader_function(loader(display)?))
        };
        let gpu = pollster::block_on(Gpu::new(&adapter))?;
        tracing::info!(adapter = gpu.name(), "drawing with OpenGL");
        // SAFETY: as above.
        let source = unsafe { gl.create_framebuffer()? };
        Ok(Self {
            renderer: Renderer::new(&gpu, FORMAT)?,
            gpu,
            gl,
            source,
            target: None,
            frames: 0,
        })
    }

    fn draw(&mut self, stage: &Stage, size: [u32; 2]) -> Outcome<()> {
        // SAFETY: the context is current. GTK has bound its framebuffer, which wgpu will unbind.
        let screen = unsafe { self.gl.get_parameter_framebuffer(glow::DRAW_FRAMEBUFFER_BINDING) };
        let frame = stage.frame(size, &self.gpu.device);
        let target = self.target_of(frame.view.size);
        self.renderer.draw(&frame, &target.create_view(&wgpu::TextureViewDescriptor::default()))?;

        // SAFETY: the texture is only read, while `target` keeps it alive.
        let texture = match unsafe { target.as_hal::<gles::Api>() }
            .as_deref()
            .map(|texture| &texture.inner)
        {
            Some(gles::TextureInner::Texture { raw, .. }) => *raw,
            _ => return Err("the frame's texture is gone".into()),
        };
        let ([from_x, from_y], [to_x, to_y]) =
            (frame.view.size.map(|side| side as i32), size.map(|side| side as i32));
        let (gl, read) = (&self.gl, glow::READ_FRAMEBUFFER);
        // SAFETY: the context is current, and all three objects belong to it.
        unsafe {
            gl.bind_framebuffer(read, Some(self.source));
            gl.framebuffer_texture_2d(
                read,
                glow::COLOR_ATTACHMENT0,
                glow::TEXTURE_2D,
                Some(texture),
                0,
            );
            gl.bind_framebuffer(glow::DRAW_FRAMEBUFFER, screen);
            gl.disable(glow::SCISSOR_TEST);
            // Upside down: OpenGL counts rows from the bottom.
            gl.blit_framebuffer(
                0,
                0,
                from_x,
                from_y,
                0,
                to_y,
                to_x,
                0,
                glow::COLOR_BUFFER_BIT,
                glow::NEAREST,
            );
            gl.bind_framebuffer(glow::FRAMEBUFFER, screen);
        }
        self.frames += 1;
        Ok(())
    }

    fn target_of(&mut self, [width, height]: [u32; 2]) -> wgpu::Texture {
        let size = wgpu::Extent3d { width, height, depth_or_array_layers: 1 };
        self.target.take_if(|target| target.size() != size);
        let create = || {
            self.gpu.device.create_texture(&wgpu::TextureDescriptor {
                label: Some("window"),
                size,
                mip_level_count: 1,
                sample_count: 1,
                dimension: wgpu::TextureDimension::D2,
                format: FORMAT,
                // For an attachment alone, wgpu would make a renderbuffer.
                usage: wgpu::TextureUsages::RENDER_ATTACHMENT
                    | wgpu::TextureUsages::TEXTURE_BINDING,
                view_formats: &[],
            })
        };
        self.target.get_or_insert_with(create).clone()
    }
}

/// # Safety
/// One context must be current now, and whenever the adapter or anything from it is used or dropped.
unsafe fn current_adapter(display: &gdk::Display) -> Outcome<wgpu::Adapter> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends: wgpu::Backends::empty(),
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    // SAFETY: the caller keeps the context current.
    unsafe {
        let exposed =
            gles::Adapter::new_external(loader(display)?, wgpu::GlBackendOptions::default());
        Ok(instance.create_adapter_from_hal(exposed.ok_or("version 3.3 is needed")?))
    }
}

/// Finds OpenGL's functions the way GTK made its context: EGL on Wayland, GLX on X11.
fn loader(display: &gdk::Display) -> Outcome<impl Fn(&str) -> *const c_void> {
    type GetProcAddress = unsafe extern "C" fn(*const c_char) -> *const c_void;
    static LIBRARY: OnceLock<Result<Library, libloading::Error>> = OnceLock::new();

    let (file, symbol) = if display.backend().is_wayland() {
        ("libEGL.so.1", c"eglGetProcAddress")
    } else {
        ("libGL.so.1", c"glXGetProcAddressARB")
    };
    // SAFETY: GTK has already loaded and initialised this library.
    let library = LIBRARY.get_or_init(|| unsafe { Library::new(file) }).as_ref()?;
    // SAFETY: both symbols have this signature, and the library is never unloaded.
    let find = *unsafe { library.get::<GetProcAddress>(symbol.to_bytes_with_nul())? };
    Ok(move |name: &str| {
        // SAFETY: the name ends in a NUL and outlives the call.
        CString::new(name).map_or(std::ptr::null(), |name| unsafe { find(name.as_ptr()) })
    })
}
