//! Drawn pixels as PNG: a picture all at once, and a poster strip by strip.

use std::io::{self, Write};

use skerry_render::Picture;
use skerry_scene::Panel;

pub fn png_of(picture: &Picture) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut writer = encoder([picture.width, picture.height], &mut bytes).write_header()?;
    writer.write_image_data(&picture.rgba)?;
    writer.finish()?;
    Ok(bytes)
}

/// Writes the head of a PNG with these keywords and texts. Stream each [`Strip`]'s rows after it.
pub fn start_poster<W: Write>(
    size: [u32; 2],
    texts: &[(&str, impl AsRef<str>)],
    out: W,
) -> io::Result<png::Writer<W>> {
    let mut encoder = encoder(size, out);
    // Pixel art repeats its few colours exactly, which a filter would only blur.
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    for (keyword, text) in texts {
        encoder.add_itxt_chunk((*keyword).into(), text.as_ref().into())?;
    }
    Ok(encoder.write_header()?)
}

fn encoder<W: Write>([width, height]: [u32; 2], out: W) -> png::Encoder<'static, W> {
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
    encoder
}

/// RGBA rows as wide as a poster, put together from its panels.
pub struct Strip {
    row_bytes: usize,
    pixels: Vec<u8>,
}

impl Strip {
    /// The bytes of compressed rows that go into one chunk of the PNG.
    pub const CHUNK_BYTES: usize = 1 << 18;

    /// It starts transparent.
    pub fn new([width, height]: [u32; 2], panels: &[Panel]) -> Self {
        let rows = panels.first().map_or(0, |it| it.size[1].min(height - it.at[1]));
        let row_bytes = 4 * width as usize;
        Self { row_bytes, pixels: vec![0; row_bytes * rows as usize] }
    }

    /// The rows that were `drawn` start `stride` bytes apart.
    pub fn paste(&mut self, panel: Panel, drawn: &[u8], stride: usize) {
        let left = 4 * panel.at[0] as usize;
        let bytes = (4 * panel.size[0] as usize).min(self.row_bytes - left);
        for (row, drawn) in self.pixels.chunks_mut(self.row_bytes).zip(drawn.chunks(stride)) {
            row[left..left + bytes].copy_from_slice(&drawn[..bytes]);
        }
    }

    /// What was blended over a clear background is premultiplied, and PNG is not.
    pub fn into_rows(mut self, is_clear: bool) -> Vec<u8> {
        if is_clear {
            let pixels = self.pixels.as_chunks_mut::<4>().0.iter_mut();
            for [colour @ .., alpha] in pixels.filter(|pixel| !matches!(pixel[3], 0 | u8::MAX)) {
                *colour = colour.map(|it| (u16::from(it) * 255 / u16::from(*alpha)).min(255) as u8);
            }
        }
        self.pixels
    }
}
