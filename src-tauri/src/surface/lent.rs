//! Draws from a thread of its own on a surface that a phone's system gives and takes back.

use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{io, thread};

use skerry_mobile::{Lease, SurfaceSlot};
use skerry_render::{RenderError, SurfaceRenderer};

use super::recovery::{Failure, Recovery};
use crate::limits::{LEAST_FRAME_TIME, RETRY_DELAY};
use crate::stage::Stage;

/// `open` is called on that thread, for each new surface and again after each failure.
pub fn attach<W: Clone + Send>(
    stage: Arc<Stage>,
    slot: &'static SurfaceSlot<W>,
    open: impl Fn(W) -> Result<SurfaceRenderer, RenderError> + Send + 'static,
) -> io::Result<()> {
    let draw = move || {
        let mut recovery = Recovery::default();
        loop {
            let (lease, window) = slot.lease();
            tracing::info!("starting to draw on a surface");
            match draw_until_recalled(&stage, &lease, open(window)) {
                // A surface that is on its way out may fail, which says nothing of the next.
                Err(failure) if !lease.is_recalled() => {
                    tracing::warn!("drawing stopped: {}", failure.cause);
                    if !recovery.should_retry(&failure) {
                        return stage.give_up_drawing(failure.cause);
                    }
                    lease.size_after(RETRY_DELAY);
                }
                _ => {
                    tracing::info!("the surface is given back");
                    recovery.start_afresh();
                }
            }
        }
    };
    thread::Builder::new().name("draw".into()).spawn(draw).map(drop)
}

/// The renderer ends here, and so before the lease does.
fn draw_until_recalled<W>(
    stage: &Stage,
    lease: &Lease<W>,
    renderer: Result<SurfaceRenderer, RenderError>,
) -> Result<(), Failure> {
    let mut renderer = renderer.map_err(|error| Failure::after(0, error))?;
    let (mut frames, mut rest) = (0, Duration::ZERO);
    while let Some(size) = lease.size_after(rest) {
        let started = Instant::now();
        let frame = stage.frame(size, &renderer.gpu().device);
        renderer.draw(&frame).map_err(|error| Failure::after(frames, error))?;
        frames += 1;
        rest = LEAST_FRAME_TIME.saturating_sub(started.elapsed()).max(stage.rest());
    }
    Ok(())
}
