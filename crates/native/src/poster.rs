//! Draws a poster strip by strip, while one thread meshes what comes next and another compresses
//! the strip before.

use std::io::{self, Write};
use std::sync::mpsc::{Receiver, sync_channel};

use skerry_display::{Strip, start_poster};
use skerry_frame::Frame;
use skerry_render::{Gpu, Offscreen, RenderError};
use skerry_scene::{Panel, Poster};

#[derive(Debug, thiserror::Error)]
pub enum PosterWriteError {
    #[error(transparent)]
    Render(#[from] RenderError),
    #[error(transparent)]
    Write(#[from] io::Error),
    #[error("it was cancelled")]
    Cancelled,
}

/// Writes a PNG with these keywords and texts. `go_on` is told how many of how many strips are
/// done, and stops the work by returning false.
pub fn write_poster(
    mut poster: Poster,
    texts: &[(&str, &str)],
    out: impl Write + Send,
    mut go_on: impl FnMut(usize, usize) -> bool,
) -> Result<(), PosterWriteError> {
    let (size, strips, is_clear) = (poster.size(), poster.strips(), poster.is_clear());
    let (staged, to_draw) = sync_channel(2);
    let (drawn, to_encode) = sync_channel(0);
    std::thread::scope(|scope| {
        let named = |name: &str| std::thread::Builder::new().name(name.into());
        let panels = strips.concat();
        // It stops when nobody takes its frames any more.
        let stage =
            move || panels.into_iter().try_for_each(|it| staged.send(poster.frame(it)).ok());
        named("meshes").spawn_scoped(scope, stage)?;
        let encoder = named("png").spawn_scoped(scope, || encode(size, texts, to_encode, out))?;
        // It owns both channels, so the other threads end when it does.
        let draw = move || {
            let (drawn, to_draw) = (drawn, to_draw);
            let mut screen = Offscreen::new(Gpu::headless()?)?;
            for (done, strip) in strips.iter().enumerate() {
                if !go_on(done, strips.len()) {
                    return Err(PosterWriteError::Cancelled);
                }
                let pixels = draw_strip(&mut screen, size, strip, &to_draw)?.into_rows(is_clear);
                // If the encoder has stopped, it has the cause.
                if drawn.send(pixels).is_err() {
                    break;
                }
            }
            Ok(())
        };
        let drawing = draw();
        let encoding =
            encoder.join().unwrap_or_else(|_| Err(io::Error::other("the encoder failed")));
        drawing.and(encoding.map_err(Into::into))
    })
}

/// `frames` has one for each panel.
fn draw_strip(
    screen: &mut Offscreen,
    size: [u32; 2],
    panels: &[Panel],
    frames: &Receiver<Option<Frame>>,
) -> Result<Strip, PosterWriteError> {
    let mut strip = Strip::new(size, panels);
    for &panel in panels {
        let Some(frame) = frames.recv().map_err(io::Error::other)? else { continue };
        screen.draw_mapped(&frame, |drawn, stride| strip.paste(panel, drawn, stride))?;
    }
    Ok(strip)
}

fn encode(
    size: [u32; 2],
    texts: &[(&str, &str)],
    strips: Receiver<Vec<u8>>,
    out: impl Write,
) -> io::Result<()> {
    let mut writer = start_poster(size, texts, out)?;
    let mut rows = writer.stream_writer_with_size(Strip::CHUNK_BYTES)?;
    for strip in strips {
        rows.write_all(&strip)?;
    }
    rows.finish()?;
    Ok(writer.finish()?)
}
