//! Draws a poster strip by strip, while one thread meshes what comes next and another compresses
//! the strip before.

use std::io::{self, Write};
use std::sync::mpsc::{Receiver, sync_channel};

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
                let mut pixels = draw_strip(&mut screen, size, strip, &to_draw)?;
                if is_clear {
                    straighten(pixels.as_chunks_mut().0);
                }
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

/// RGBA rows as wide as the poster. `frames` has one for each panel.
fn draw_strip(
    screen: &mut Offscreen,
    size: [u32; 2],
    strip: &[Panel],
    frames: &Receiver<Option<Frame>>,
) -> Result<Vec<u8>, PosterWriteError> {
    let [width, height] = size.map(|side| side as usize);
    let rows = strip.first().map_or(0, |it| (it.size[1] as usize).min(height - it.at[1] as usize));
    let mut pixels = vec![0; 4 * width * rows];
    for &panel in strip {
        let Some(frame) = frames.recv().map_err(io::Error::other)? else { continue };
        let left = 4 * panel.at[0] as usize;
        let bytes = (4 * panel.size[0] as usize).min(4 * width - left);
        screen.draw_mapped(&frame, |drawn, stride| {
            for (row, drawn) in pixels.chunks_mut(4 * width).zip(drawn.chunks(stride)) {
                row[left..left + bytes].copy_from_slice(&drawn[..bytes]);
            }
        })?;
    }
    Ok(pixels)
}

/// What was blended over nothing is premultiplied, and PNG is not.
fn straighten(pixels: &mut [[u8; 4]]) {
    for [colour @ .., alpha] in pixels.iter_mut().filter(|pixel| !matches!(pixel[3], 0 | u8::MAX)) {
        *colour = colour.map(|it| (u16::from(it) * 255 / u16::from(*alpha)).min(255) as u8);
    }
}

fn encode(
    [width, height]: [u32; 2],
    texts: &[(&str, &str)],
    strips: Receiver<Vec<u8>>,
    out: impl Write,
) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
    // Pixel art repeats its few colours exactly, which a filter would only blur.
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    for &(keyword, text) in texts {
        encoder.add_itxt_chunk(keyword.into(), text.into())?;
    }
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer_with_size(1 << 18)?;
    for strip in strips {
        rows.write_all(&strip)?;
    }
    rows.finish()?;
    Ok(writer.finish()?)
}
