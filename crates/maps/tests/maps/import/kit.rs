//! Small Tiled projects in memory, and a look at what they become.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use skerry_maps::{Imported, Map, MapError, Progress, decode_page, import_tiled};
use skerry_sim::{Clipping, OwnTile};
use skerry_world::{TilePos, TileRef};

pub type Files = BTreeMap<String, Vec<u8>>;

pub const SHEET: &str = r#"<tileset firstgid="1" name="ground" tilewidth="2" tileheight="2"><image source="sheet.png"/></tileset>"#;

pub fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// A picture in which each pixel's red and green are its own x and y.
pub fn numbered(width: u32, height: u32) -> Vec<u8> {
    let pixel = |x: u32, y: u32| Rgba([x as u8, y as u8, 200, 255]);
    encoded(RgbaImage::from_fn(width, height, pixel), ImageFormat::Png)
}

/// `sheet.png`, which has two rows of four tiles, and these.
pub fn files(more: &[(&str, &[u8])]) -> Files {
    let more = more.iter().map(|(path, bytes)| (path.to_string(), bytes.to_vec()));
    more.chain([("sheet.png".into(), numbered(8, 4))]).collect()
}

/// An orthogonal map of 3×2 cells of 2×2 pixels, but for what `header` says first.
pub fn tmx(header: &str, body: &str) -> String {
    let usual = [
        ("orientation", "orthogonal"),
        ("width", "3"),
        ("height", "2"),
        ("tilewidth", "2"),
        ("tileheight", "2"),
    ];
    let usual = usual.iter().filter(|(key, _)| !format!(" {header}").contains(&format!(" {key}=")));
    let usual: String = usual.map(|(key, value)| format!(r#" {key}="{value}""#)).collect();
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map {header}{usual}>\n{body}\n</map>\n")
}

pub fn layer(attributes: &str, csv: &str) -> String {
    format!("<layer {attributes}>\n<data encoding=\"csv\">\n{csv}\n</data>\n</layer>")
}

pub fn packed(bytes: &[u8], compression: &str) -> Vec<u8> {
    let mut out = Vec::new();
    match compression {
        "zlib" => ZlibEncoder::new(&mut out, Compression::fast()).write_all(bytes).unwrap(),
        "gzip" => GzEncoder::new(&mut out, Compression::fast()).write_all(bytes).unwrap(),
        "zstd" => out = compress_to_vec(bytes, CompressionLevel::Fastest),
        _ => out = bytes.into(),
    }
    out
}

pub fn base64(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(bytes)
}

pub fn packed_layer(compression: &str, packed: &[u8]) -> String {
    let text = base64(packed);
    format!(
        r#"<layer name="deep"><data encoding="base64" compression="{compression}"> {text} </data></layer>"#
    )
}

pub fn try_import(map: impl AsRef<[u8]>, files: &Files) -> Result<Imported, MapError> {
    let imported =
        import_tiled("town.tmx", map.as_ref(), &mut files.clone(), &Progress::default())?;
    imported.map.board.check().unwrap();
    assert!(imported.map.board.pictures().iter().eq(imported.map.pictures.keys()));
    Ok(imported)
}

#[track_caller]
pub fn import(map: impl AsRef<[u8]>) -> Imported {
    try_import(map, &files(&[])).unwrap()
}

/// A column's own tiles, lowest first.
pub fn tiles_at(map: &Map, x: i64, y: i64) -> Vec<&OwnTile> {
    let stack = map.board.terrain.reader().stack(TilePos::new(x, y));
    let own = stack.cells().iter().filter_map(|cells| match cells.tile {
        TileRef::Own { index, .. } => Some(&map.board.art.tiles[index as usize]),
        _ => None,
    });
    own.collect()
}

/// Row by row.
pub fn pixels(map: &Map, clipping: &Clipping) -> Vec<[u8; 4]> {
    let ([width, height], rgba) = decode_page(&map.pictures[&clipping.picture]).unwrap();
    let page = RgbaImage::from_raw(width, height, rgba).unwrap();
    let [left, top, width, height] = clipping.rect.map(u32::from);
    (0..width * height).map(|at| page.get_pixel(left + at % width, top + at / width).0).collect()
}

/// Where in a [`numbered`] picture each pixel came from.
pub fn origins(map: &Map, clipping: &Clipping) -> Vec<[u8; 2]> {
    pixels(map, clipping).into_iter().map(|[x, y, ..]| [x, y]).collect()
}

#[track_caller]
pub fn assert_warns(imported: &Imported, words: &[&str]) {
    let has_all = |line: &String| words.iter().all(|word| line.contains(word));
    assert!(imported.warnings.iter().any(has_all), "{words:?} is not in {:#?}", imported.warnings);
}
