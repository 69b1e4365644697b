//! Draws each frame on a thread of its own, and paints the pixels with cairo.
//!
//! A software adapter can take longer over a frame than the display does. Off the main thread,
//! that never holds up the page or its input.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use futures::StreamExt;
use futures::channel::mpsc::{UnboundedSender, unbounded};
use gtk::prelude::*;
use gtk::{cairo, glib};
use skerry_render::{Gpu, Offscreen, RenderError};

use super::size_of;
use crate::stage::Stage;
use crate::surface::recovery::Failure;

/// Byte for byte, this is cairo's `Rgb24`.
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Bgra8Unorm;
/// Shown until the first frame, and beside an old one while the window grows.
const DEEP_SEA: [f64; 3] = [0.05, 0.16, 0.30];
/// A frame that takes longer than this has missed a refresh of the usual display.
const REFRESH: Duration = Duration::from_micros(16_667);

struct Picture {
    size: [u32; 2],
    stride: usize,
    pixels: Vec<u8>,
}

impl Picture {
    fn into_image(self) -> Result<cairo::ImageSurface, cairo::Error> {
        let [width, height] = self.size.map(|side| side as i32);
        cairo::ImageSurface::create_for_data(
            self.pixels,
            cairo::Format::Rgb24,
            width,
            height,
            self.stride as i32,
        )
    }
}

/// The main thread's side. It orders a frame when the last has been painted, so drawing keeps to
/// the display's pace and stops while the window is hidden.
struct Easel {
    image: RefCell<Option<cairo::ImageSurface>>,
    is_painted: Cell<bool>,
    /// When the frame that is being drawn was ordered.
    ordered: Cell<Option<Instant>>,
    painter: RefCell<Option<Painter>>,
}

struct Painter {
    /// Each is the size of a frame to draw.
    orders: mpsc::Sender<[u32; 2]>,
    thread: JoinHandle<()>,
}

pub fn widget(stage: Arc<Stage>, on_failure: impl FnOnce(Failure) + 'static) -> gtk::Widget {
    let area = gtk::DrawingArea::new();
    let (orders, sizes) = mpsc::channel();
    let (deliveries, mut pictures) = unbounded();
    let thread = match thread::Builder::new()
        .name("draw".into())
        .spawn(move || paint(&stage, &sizes, &deliveries))
    {
        Ok(thread) => thread,
        Err(error) => {
            on_failure(Failure::after(0, format!("cannot start the drawing thread: {error}")));
            return area.upcast();
        }
    };
    let painter = RefCell::new(Some(Painter { orders, thread }));
    let (image, is_painted, ordered) = Default::default();
    let easel = Rc::new(Easel { image, is_painted, ordered, painter });

    area.connect_draw(glib::clone!(
        #[strong]
        easel,
        move |area, context| {
            easel.order(size_of(area));
            easel.is_painted.set(true);
            if let Err(error) = easel.show(context, area) {
                tracing::debug!("a frame was not painted: {error}");
            }
            glib::Propagation::Stop
        }
    ));
    area.connect_unrealize(glib::clone!(
        #[strong]
        easel,
        move |_| easel.stop()
    ));

    let weak_area = area.downgrade();
    // At idle priority, so that input and the page's messages go first.
    glib::MainContext::default().spawn_local_with_priority(
        glib::Priority::DEFAULT_IDLE,
        async move {
            let mut frames = 0;
            while let (Some(picture), Some(area)) = (pictures.next().await, weak_area.upgrade()) {
                let image = picture.map_err(|error| error.to_string());
                match image
                    .and_then(|picture| picture.into_image().map_err(|error| error.to_string()))
                {
                    Ok(image) => easel.image.replace(Some(image)),
                    Err(cause) => return on_failure(Failure::after(frames, cause)),
                };
                frames += 1;
                // An adapter that is slower than the display should not wait for it as well.
                let is_slow = easel.ordered.take().is_some_and(|it| it.elapsed() > REFRESH);
                if easel.is_painted.take() && is_slow {
                    easel.order(size_of(&area));
                }
                area.queue_draw();
            }
        },
    );
    area.upcast()
}

impl Easel {
    fn order(&self, size: [u32; 2]) {
        if let Some(Painter { orders, .. }) = &*self.painter.borrow()
            && self.ordered.get().is_none()
        {
            self.ordered.set(Some(Instant::now()));
            // A painter that has stopped has already sent its reason.
            let _ = orders.send(size);
        }
    }

    fn show(&self, context: &cairo::Context, area: &gtk::DrawingArea) -> Result<(), cairo::Error> {
        let (image, size) = (self.image.borrow(), size_of(area).map(|side| side as i32));
        if image.as_ref().is_none_or(|image| [image.width(), image.height()] != size) {
            let [red, green, blue] = DEEP_SEA;
            context.set_source_rgb(red, green, blue);
            context.paint()?;
        }
        let Some(image) = &*image else { return Ok(()) };
        let scale = f64::from(area.scale_factor());
        // The camera is at the centre, so a frame of the last size belongs there too.
        let [left, top] = [size[0] - image.width(), size[1] - image.height()]
            .map(|gap| f64::from(gap / 2) / scale);
        image.set_device_scale(scale, scale);
        context.set_source_surface(image, left, top)?;
        context.paint()
    }

    /// Waits for the thread, since a driver may crash if the process ends in the middle of a frame.
    fn stop(&self) {
        if let Some(Painter { orders, thread }) = self.painter.take() {
            drop(orders);
            if thread.join().is_err() {
                tracing::error!("the drawing thread panicked");
            }
        }
    }
}

fn paint(
    stage: &Stage,
    sizes: &mpsc::Receiver<[u32; 2]>,
    pictures: &UnboundedSender<Result<Picture, RenderError>>,
) {
    // Nobody is listening only once the widget has gone, which ends the orders too.
    let deliver = |picture| drop(pictures.unbounded_send(picture));
    let outcome = Gpu::headless().and_then(|gpu| {
        tracing::info!(adapter = gpu.name(), "drawing by readback");
        let mut offscreen = Offscreen::with_format(gpu, FORMAT)?;
        for size in sizes {
            thread::sleep(stage.rest());
            let frame = stage.frame(size, &offscreen.gpu().device);
            let copy = |pixels: &[u8], stride| Picture {
                size: frame.view.size,
                stride,
                pixels: pixels.to_vec(),
            };
            deliver(Ok(offscreen.draw_mapped(&frame, copy)?));
        }
        Ok(())
    });
    if let Err(error) = outcome {
        deliver(Err(error));
    }
}
