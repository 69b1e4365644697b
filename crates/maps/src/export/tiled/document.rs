//! A Tiled map, with Tiled's own names for its fields. Serialised as JSON, it is a TMJ file.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use serde_json::Value;
use skerry_world::BoardSize;

use super::TILE_SIZE;

/// Cells along the side of a chunk.
const CHUNK_SIDE: u32 = 32;

/// Whether XML can hold a character, and a terminal shows it rather than obeys it.
pub fn is_text(c: char) -> bool {
    matches!(c, '\n' | '\t') || !(c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'))
}

/// With a replacement for each character that is not text, and a bare line feed for CRLF.
pub fn text(raw: &str) -> String {
    raw.replace("\r\n", "\n").replace(|c| !is_text(c), "\u{fffd}")
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "map")]
pub struct Document {
    pub version: &'static str,
    pub orientation: &'static str,
    pub renderorder: &'static str,
    pub width: u32,
    pub height: u32,
    pub tilewidth: i32,
    pub tileheight: i32,
    pub infinite: bool,
    pub backgroundcolor: String,
    pub nextlayerid: usize,
    pub nextobjectid: usize,
    pub properties: Vec<Property>,
    pub tilesets: Vec<Tileset>,
    pub layers: Vec<Layer>,
}

impl Document {
    pub fn new(
        size: BoardSize,
        [red, green, blue]: [u8; 3],
        properties: Vec<Property>,
        tilesets: Vec<Tileset>,
        layers: Vec<Layer>,
    ) -> Self {
        let objects = |layer: &Layer| match &layer.content {
            Content::Objects { objects, .. } => objects.len(),
            Content::Tiles(_) => 0,
        };
        let is_chunked = |it: &Layer| matches!(it.content, Content::Tiles(Tiles::Chunked { .. }));
        Self {
            version: "1.8",
            orientation: "isometric",
            renderorder: "right-down",
            width: size.width(),
            height: size.height(),
            tilewidth: TILE_SIZE[0],
            tileheight: TILE_SIZE[1],
            infinite: layers.iter().any(is_chunked),
            backgroundcolor: format!("#{red:02x}{green:02x}{blue:02x}"),
            nextlayerid: layers.len() + 1,
            nextobjectid: layers.iter().map(objects).sum::<usize>() + 1,
            properties,
            tilesets,
            layers,
        }
    }
}

#[derive(Serialize)]
pub struct Property {
    pub name: &'static str,
    #[serde(rename = "type")]
    pub kind: &'static str,
    pub value: Value,
}

impl Property {
    /// From text, a whole number or a truth.
    pub fn new(name: &'static str, value: impl Into<Value>) -> Self {
        match value.into() {
            Value::String(raw) => Self { name, kind: "string", value: text(&raw).into() },
            value @ Value::Bool(_) => Self { name, kind: "bool", value },
            value => Self { name, kind: "int", value },
        }
    }
}

#[derive(Serialize)]
pub struct Tileset {
    pub firstgid: u32,
    pub name: String,
    pub image: String,
    pub imagewidth: u32,
    pub imageheight: u32,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub margin: usize,
    pub spacing: usize,
    pub columns: u32,
    pub tilecount: u32,
    pub tileoffset: Offset,
    pub tiles: Vec<TileInfo>,
}

#[derive(Serialize)]
pub struct Offset {
    pub x: i32,
    pub y: i32,
}

#[derive(Serialize)]
pub struct TileInfo {
    pub id: u32,
    #[serde(rename = "type")]
    pub class: &'static str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub properties: Vec<Property>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub animation: Vec<Frame>,
}

#[derive(Serialize)]
pub struct Frame {
    pub tileid: u32,
    /// In milliseconds.
    pub duration: u32,
}

#[derive(Serialize)]
pub struct Layer {
    pub id: u32,
    pub name: String,
    pub x: i32,
    pub y: i32,
    pub offsetx: i32,
    pub offsety: i32,
    pub opacity: u8,
    pub visible: bool,
    pub properties: Vec<Property>,
    #[serde(flatten)]
    pub content: Content,
}

#[derive(Serialize)]
#[serde(tag = "type")]
pub enum Content {
    #[serde(rename = "tilelayer")]
    Tiles(Tiles),
    #[serde(rename = "objectgroup")]
    Objects { draworder: &'static str, objects: Vec<Object> },
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Tiles {
    Whole(Patch),
    Chunked { startx: u32, starty: u32, width: u32, height: u32, chunks: Vec<Chunk> },
}

impl Tiles {
    /// From cells by their place on the board, row by row, each with its gid.
    pub fn new(size: BoardSize, cells: impl Iterator<Item = (u32, u32)>, is_chunked: bool) -> Self {
        if !is_chunked {
            return Self::Whole(Patch::new([size.width(), size.height()], cells.collect()));
        }
        let mut chunks: BTreeMap<[u32; 2], Vec<(u32, u32)>> = BTreeMap::new();
        for (index, gid) in cells {
            let (x, y) = (index % size.width(), index / size.width());
            let within = y % CHUNK_SIDE * CHUNK_SIDE + x % CHUNK_SIDE;
            chunks.entry([y, x].map(|it| it - it % CHUNK_SIDE)).or_default().push((within, gid));
        }
        let chunk = |([y, x], cells): ([u32; 2], _)| Chunk {
            x,
            y,
            patch: Patch::new([CHUNK_SIDE; 2], cells),
        };
        let chunks: Vec<_> = chunks.into_iter().map(chunk).collect();
        let reach =
            |corner: fn(&Chunk) -> u32| chunks.iter().map(corner).max().unwrap_or(0) + CHUNK_SIDE;
        // Phaser misplaces an isometric layer that starts anywhere else.
        let (startx, starty) = (0, 0);
        Self::Chunked { startx, starty, width: reach(|it| it.x), height: reach(|it| it.y), chunks }
    }
}

#[derive(Serialize)]
pub struct Chunk {
    pub x: u32,
    pub y: u32,
    #[serde(flatten)]
    pub patch: Patch,
}

#[derive(Serialize)]
pub struct Patch {
    pub width: u32,
    pub height: u32,
    pub data: Gids,
}

impl Patch {
    fn new([width, height]: [u32; 2], filled: Vec<(u32, u32)>) -> Self {
        Self { width, height, data: Gids { length: (width * height) as usize, filled } }
    }
}

/// Most of a layer is empty, so it is spelt out only as it is written.
pub struct Gids {
    length: usize,
    filled: Vec<(u32, u32)>,
}

impl Gids {
    pub fn spelt_out<T: Clone + Default>(&self, spell: impl Fn(u32) -> T) -> Vec<T> {
        let mut all = vec![T::default(); self.length];
        self.filled.iter().for_each(|&(index, gid)| all[index as usize] = spell(gid));
        all
    }
}

impl Serialize for Gids {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.spelt_out(|gid| gid))
    }
}

/// Its lengths run along the grid, a tile's height to a cell. Those of a tile are on screen.
#[derive(Default, Serialize)]
pub struct Object {
    pub id: u32,
    pub name: String,
    #[serde(rename = "type")]
    pub class: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gid: Option<u32>,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    pub rotation: u8,
    pub visible: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub point: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub properties: Vec<Property>,
}
