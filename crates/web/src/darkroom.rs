//! Draws pictures and posters on the canvas's own device, pausing often so that play goes on.

use std::error::Error;
use std::io::Write;
use std::sync::mpsc::Sender;
use std::time::Duration;

use futures::channel::oneshot;
use skerry_app::{Export, Painter, Painting};
use skerry_display::{Strip, png_of, start_poster};
use skerry_maps::{NamedFile, Progress};
use skerry_render::{Gpu, Offscreen, Picture};
use skerry_scene::Poster;

use crate::clock::sleep;
use crate::limits::POSTER_SLICE_BYTES;

const NO_GRAPHICS: &str = "the browser has taken the graphics away";

type Outcome<T> = Result<T, Box<dyn Error>>;

async fn pause() {
    sleep(Duration::ZERO).await;
}

pub async fn picture(gpu: Option<Gpu>, export: Export) -> Outcome<NamedFile> {
    let name = format!("{}.png", export.file_stem());
    let (mut screen, frame) = (Offscreen::new(gpu.ok_or(NO_GRAPHICS)?)?, export.into_frame());
    let read = |bytes: &[u8], stride| Picture::from_rows(frame.view.size, bytes, stride);
    let picture = screen.draw_patiently(&frame, pause, read).await?;
    Ok(NamedFile { name, bytes: png_of(&picture)? })
}

/// A poster that a job waits for. A job must be `Send`, and the device is not.
pub struct Commission {
    poster: Poster,
    text: Vec<(&'static str, String)>,
    progress: Progress,
    reply: oneshot::Sender<Result<Vec<u8>, String>>,
}

pub struct PosterPainter(pub Sender<Commission>);

impl Painter for PosterPainter {
    fn paint<'a>(
        &'a mut self,
        poster: Poster,
        text: Vec<(&'static str, String)>,
        png: &'a mut (dyn Write + Send),
        progress: Progress,
    ) -> Painting<'a> {
        let (reply, painted) = oneshot::channel();
        // If it is not taken, the reply is dropped, which says so.
        let _ = self.0.send(Commission { poster, text, progress, reply });
        Box::pin(async move {
            let bytes = painted.await.map_err(|_| "the game has stopped")??;
            png.write_all(&bytes).map_err(|cause| cause.to_string())
        })
    }
}

impl Commission {
    pub async fn carry_out(mut self, gpu: Option<Gpu>) {
        let outcome = self.paint(gpu).await.map_err(|cause| cause.to_string());
        let _ = self.reply.send(outcome);
    }

    async fn paint(&mut self, gpu: Option<Gpu>) -> Outcome<Vec<u8>> {
        let Self { poster, text, progress, .. } = self;
        let (size, strips) = (poster.size(), poster.strips());
        let (mut screen, mut bytes) = (Offscreen::new(gpu.ok_or(NO_GRAPHICS)?)?, Vec::new());
        let mut writer = start_poster(size, text, &mut bytes)?;
        let mut rows = writer.stream_writer_with_size(Strip::CHUNK_BYTES)?;
        for (done, panels) in strips.iter().enumerate() {
            let mut strip = Strip::new(size, panels);
            for &panel in panels {
                progress.report(done, strips.len())?;
                let Some(frame) = poster.frame(panel) else { continue };
                let paste = |drawn: &[u8], stride| strip.paste(panel, drawn, stride);
                screen.draw_patiently(&frame, pause, paste).await?;
            }
            for slice in strip.into_rows(poster.is_clear()).chunks(POSTER_SLICE_BYTES) {
                rows.write_all(slice)?;
                pause().await;
            }
        }
        rows.finish()?;
        writer.finish()?;
        Ok(bytes)
    }
}
