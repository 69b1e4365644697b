//! Small files that stand for huge ones, for the benchmarks and tests of refusing them.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::ZlibEncoder;

const MEBIBYTE: usize = 1 << 20;

/// Each with a name for its file.
pub fn bombs() -> io::Result<[(&'static str, Vec<u8>); 6]> {
    let (gibibyte, full_layer) = (zlib(&[0; 4], 1024)?, zlib(&[1, 0, 0, 0], 4)?);
    let blank = zlib(&[0; 4], 280)?;
    let broken = [blank.clone(), vec![0; MEBIBYTE]].concat();
    Ok([
        ("inflating.tmx", tmx(64, &gibibyte, 1)),
        ("billion.tmx", tmx(32_768, &gibibyte, 1)),
        ("layers.tmx", tmx(1024, &full_layer, 60)),
        ("vast.png", png(32_768, &gibibyte)?),
        ("blank.png", png(8500, &blank)?),
        ("broken.png", png(9000, &broken)?),
    ])
}

/// Mebibytes of one cell. A long stream repeats its last block to save time, and so lacks its end.
fn zlib(cell: &[u8; 4], mebibytes: usize) -> io::Result<Vec<u8>> {
    const MOST_IN_FULL: usize = 4;
    let (mut stream, cells) =
        (ZlibEncoder::new(Vec::new(), Compression::best()), cell.repeat(MEBIBYTE / 4));
    let mut last = 0;
    for _ in 0..mebibytes.min(MOST_IN_FULL) {
        last = stream.get_ref().len();
        stream.write_all(&cells)?;
        stream.flush()?;
    }
    if mebibytes <= MOST_IN_FULL {
        return stream.finish();
    }
    let start = stream.get_ref();
    Ok([start.clone(), start[last..].repeat(mebibytes - MOST_IN_FULL)].concat())
}

fn tmx(side: u32, cells: &[u8], layers: usize) -> Vec<u8> {
    let (size, cells) =
        (format!(r#"width="{side}" height="{side}""#), BASE64_STANDARD.encode(cells));
    let layer = format!(
        r#"<layer {size}><data encoding="base64" compression="zlib">{cells}</data></layer>"#
    );
    let layers = layer.repeat(layers);
    format!(r#"<map orientation="orthogonal" {size} tilewidth="8" tileheight="8"><tileset firstgid="1"/>{layers}</map>"#).into()
}

fn png(side: u32, pixels: &[u8]) -> io::Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side, side);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_chunk(png::chunk::IDAT, pixels)?;
    writer.finish()?;
    Ok(file)
}
