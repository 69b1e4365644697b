//! A picture's file, checked for its size and for being whole before any pixel is decoded.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use crate::MapError;
use crate::limits::{
    MAX_EXPANSION, MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS, MAX_SOURCE_SIDE, MAX_TRUSTED_BYTES,
};

const FORMATS: [ImageFormat; 5] =
    [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Bmp];
/// What a decoder may take beside the pixels, for a colour profile and the like.
const DECODER_BYTES: u64 = 32 << 20;

/// By its first bytes.
pub fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    image::guess_format(bytes).ok().filter(|format| FORMATS.contains(format))
}

pub struct Source<'a> {
    pub format: ImageFormat,
    decoder: Box<dyn ImageDecoder + 'a>,
}

impl<'a> Source<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, MapError> {
        let format =
            format_of(bytes).ok_or(MapError::NotA("a PNG, JPEG, WebP, GIF or BMP picture"))?;
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
        reader.limits(allowing(DECODER_BYTES));
        let mut decoder = reader.into_decoder().map_err(refusal)?;
        let ((width, height), length) = (decoder.dimensions(), decoder.total_bytes());
        if width == 0 || height == 0 {
            return Err(MapError::Damaged("the picture has no pixels".into()));
        }
        if width.max(height) > MAX_SOURCE_SIDE
            || u64::from(width) * u64::from(height) > MAX_PICTURE_PIXELS
            || length > MAX_PICTURE_BYTES
        {
            return Err(MapError::TooLarge(format!(
                "the picture has {width}×{height} pixels, and the most is {} megapixels, {MAX_SOURCE_SIDE} a side and {} MB decoded",
                MAX_PICTURE_PIXELS / 1_000_000,
                MAX_PICTURE_BYTES >> 20
            )));
        }
        let is_whole = match format {
            ImageFormat::Png => png_chunks(bytes).any(|(kind, _)| kind == b"IEND"),
            ImageFormat::Jpeg => jpeg_ends(bytes),
            _ => true,
        };
        if !is_whole {
            return Err(truncated());
        }
        check_expansion(bytes.len() as u64, length)?;
        if format == ImageFormat::Png && length > MAX_TRUSTED_BYTES {
            read_rows(bytes).map_err(|cause| MapError::Damaged(cause.to_string()))?;
        }
        decoder.set_limits(allowing(length + DECODER_BYTES)).map_err(refusal)?;
        Ok(Self { format, decoder: Box::new(decoder) })
    }

    pub fn size(&self) -> [u32; 2] {
        self.decoder.dimensions().into()
    }

    /// As it is stored.
    pub fn decode(self) -> Result<DynamicImage, MapError> {
        DynamicImage::from_decoder(self.decoder).map_err(refusal)
    }

    /// Turned as the camera that took it says.
    pub fn decode_upright(mut self) -> Result<DynamicImage, MapError> {
        let orientation = self.decoder.orientation().ok();
        let mut image = self.decode()?;
        orientation.into_iter().for_each(|it| image.apply_orientation(it));
        Ok(image)
    }
}

/// Refuses few bytes that stand for very many.
pub fn check_expansion(packed: u64, decoded: u64) -> Result<(), MapError> {
    if decoded > MAX_TRUSTED_BYTES.max(packed * MAX_EXPANSION) {
        return Err(MapError::TooLarge(format!(
            "{} KB of pictures would decompress to {} MB, as a decompression bomb does",
            packed.div_ceil(1 << 10),
            decoded >> 20
        )));
    }
    Ok(())
}

/// Finds damage with the memory for a row, where decoding would take that for all before it.
fn read_rows(png: &[u8]) -> Result<(), png::DecodingError> {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info()?;
    while reader.next_row()?.is_some() {}
    Ok(())
}

fn allowing(bytes: u64) -> Limits {
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(bytes);
    limits
}

fn truncated() -> MapError {
    MapError::Truncated("the picture ends before it is complete".into())
}

fn refusal(error: ImageError) -> MapError {
    match error {
        ImageError::IoError(_) => truncated(),
        ImageError::Limits(_) => {
            MapError::TooLarge("the picture needs too much memory to decode".into())
        }
        ImageError::Unsupported(cause) => {
            MapError::Unsupported(format!("this kind of picture cannot be read: {cause}"))
        }
        other => MapError::Damaged(other.to_string().trim_end().into()),
    }
}

/// Each whole chunk's kind and data.
pub fn png_chunks(bytes: &[u8]) -> impl Iterator<Item = (&[u8; 4], &[u8])> {
    let mut rest = bytes.strip_prefix(b"\x89PNG\r\n\x1a\n").unwrap_or_default();
    std::iter::from_fn(move || {
        let (length, after) = rest.split_first_chunk()?;
        let (kind, after) = after.split_first_chunk()?;
        let (data, after) = after.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        rest = after.get(4..)?;
        Some((kind, data))
    })
}

/// Whether the marker that ends the picture is there. The decoder would fill a missing part with grey.
fn jpeg_ends(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    // The segments before the first scan are skipped, since one can hold a whole thumbnail.
    let mut rest = bytes.get(2..).unwrap_or_default();
    while let [0xff, marker, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        let length =
            if marker == 0xff { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(length..).unwrap_or_default();
    }
    rest.windows(2).rev().any(|pair| pair == [0xff, 0xd9])
}
