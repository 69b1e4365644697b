//! Writes PNG files.

use png::{BitDepth, ColorType, Compression, Encoder, EncodingError};

use crate::MapError;

/// From rows of RGBA with straight alpha.
pub fn encode_png(size: [u32; 2], rgba: &[u8]) -> Result<Vec<u8>, MapError> {
    encode(size, (ColorType::Rgba, BitDepth::Eight), rgba, &[])
}

/// With a chunk for each keyword and its text.
pub(crate) fn encode(
    [width, height]: [u32; 2],
    (colour, depth): (ColorType, BitDepth),
    samples: &[u8],
    texts: &[(&str, String)],
) -> Result<Vec<u8>, MapError> {
    let mut bytes = Vec::new();
    let write = |mut encoder: Encoder<'_, &mut Vec<u8>>| -> Result<(), EncodingError> {
        encoder.set_color(colour);
        encoder.set_depth(depth);
        encoder.set_compression(Compression::Fast);
        for (keyword, text) in texts {
            // More tools read the plain kind of chunk, but it cannot hold every character.
            if text.is_ascii() {
                encoder.add_text_chunk((*keyword).into(), text.clone())?;
            } else {
                encoder.add_itxt_chunk((*keyword).into(), text.clone())?;
            }
        }
        let mut writer = encoder.write_header()?;
        writer.write_image_data(samples)?;
        writer.finish()
    };
    write(Encoder::new(&mut bytes, width, height))
        .map_err(|cause| MapError::Unsupported(format!("a PNG could not be made: {cause}")))?;
    Ok(bytes)
}
