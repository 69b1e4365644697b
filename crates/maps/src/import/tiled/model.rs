//! A Tiled map, whichever format it came in: groups flattened, tilesets read and templates applied.

use std::collections::BTreeMap;
use std::sync::Arc;

/// Custom properties, each as its text.
pub type Properties = BTreeMap<String, String>;

#[derive(Debug)]
pub struct TiledMap {
    pub orientation: Orientation,
    /// In cells. An infinite map's means nothing.
    pub size: [u32; 2],
    pub infinite: bool,
    /// In pixels, and never 0.
    pub tile_size: [u32; 2],
    /// RGBA.
    pub background: Option<[u8; 4]>,
    pub properties: Properties,
    /// The map's own in the order of their first gids, then any that only templates name.
    pub tilesets: Vec<Tileset>,
    /// The lowest first.
    pub layers: Vec<Layer>,
}

impl TiledMap {
    /// Non-empty cells over all tile layers, hidden ones too.
    pub fn cell_count(&self) -> usize {
        self.layers.iter().flat_map(Layer::chunks).map(|chunk| chunk.gids.filled.len()).sum()
    }

    pub fn object_count(&self) -> usize {
        self.layers.iter().map(|layer| layer.objects().len()).sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    Orthogonal,
    /// Orthogonal, with each row and column moved by so many pixels from the last.
    Oblique([i32; 2]),
    Isometric,
    Staggered(Stagger),
    /// With the length in pixels of the sides that lie along the staggered axis.
    Hexagonal(Stagger, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stagger {
    /// 0 where columns are shifted down, and 1 where rows are shifted right.
    pub axis: usize,
    /// 1 where the odd ones are shifted, and 0 where the even ones are.
    pub parity: i64,
}

/// A tile as a cell or an object shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stamp {
    /// An index into [`TiledMap::tilesets`].
    pub tileset: usize,
    pub id: u32,
    pub flips: Flips,
}

impl Stamp {
    /// `None` for an empty cell, and for a gid that comes before every tileset.
    pub fn of(gid: u32, tilesets: &[Tileset]) -> Option<Self> {
        let number = gid & GID_MASK;
        let after = tilesets.partition_point(|it| it.first_gid.is_some_and(|gid| gid <= number));
        let tileset = after.checked_sub(1).filter(|_| number != 0)?;
        Some(Self { tileset, id: number - tilesets[tileset].first_gid?, flips: Flips::of(gid) })
    }
}

/// All of a gid but its flips.
pub const GID_MASK: u32 = 0x0fff_ffff;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Flips {
    pub horizontal: bool,
    pub vertical: bool,
    /// On a hexagonal map, a turn of 60°.
    pub diagonal: bool,
    /// Only on a hexagonal map.
    pub turn_120: bool,
}

impl Flips {
    pub fn of(gid: u32) -> Self {
        let [horizontal, vertical, diagonal, turn_120] =
            [31, 30, 29, 28].map(|bit| gid >> bit & 1 == 1);
        Self { horizontal, vertical, diagonal, turn_120 }
    }
}

#[derive(Debug)]
pub struct Tileset {
    /// `None` where only a template names it.
    pub first_gid: Option<u32>,
    pub name: String,
    pub tile_size: [u32; 2],
    pub margin: u32,
    pub spacing: u32,
    /// In pixels, added to wherever a tile is drawn.
    pub offset: [f64; 2],
    /// The point of a tile object that its position names, as shares of its width and height.
    pub alignment: Option<[f64; 2]>,
    /// Its tiles are drawn at the size of the map's cells.
    pub fits_grid: bool,
    /// A tile that is drawn at another size is fitted, not stretched.
    pub keeps_aspect: bool,
    /// The sheet that its tiles are cut from. A collection of images has none.
    pub image: Option<Image>,
    pub has_properties: bool,
    /// Those of which the file says more than their place in the sheet.
    pub tiles: BTreeMap<u32, TileInfo>,
}

#[derive(Debug)]
pub struct TileInfo {
    pub class: String,
    pub image: Option<Image>,
    /// Left, top, width and height in its image, where it is not all of it.
    pub rect: Option<[u32; 4]>,
    /// The tile that its animation begins with.
    pub first_frame: Option<u32>,
    pub properties: Properties,
}

#[derive(Clone, Debug)]
pub struct Image {
    pub source: ImageSource,
    /// As the map claims it.
    pub size: Option<[u32; 2]>,
    /// The colour that stands for nothing.
    pub transparent: Option<[u8; 3]>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ImageSource {
    /// A path from the map's folder.
    File(String),
    Embedded(Arc<[u8]>),
}

/// Its offset, opacity, tint and visibility take in those of the groups that it lay in.
#[derive(Debug)]
pub struct Layer {
    pub name: String,
    /// In pixels on Tiled's screen.
    pub offset: [f64; 2],
    pub opacity: f64,
    pub tint: [u8; 3],
    pub visible: bool,
    pub properties: Properties,
    pub content: Content,
}

impl Layer {
    pub fn chunks(&self) -> &[Chunk] {
        if let Content::Tiles(chunks) = &self.content { chunks } else { &[] }
    }

    /// Each non-empty cell, with its gid and that gid's flips.
    pub fn cells(&self) -> impl Iterator<Item = ([i64; 2], u32)> {
        self.chunks().iter().flat_map(|Chunk { corner: [x, y], width, gids }| {
            gids.filled.iter().map(move |&(index, gid)| {
                ([x + i64::from(index % width), y + i64::from(index / width)], gid)
            })
        })
    }

    pub fn objects(&self) -> &[Object] {
        if let Content::Objects(objects) = &self.content { objects } else { &[] }
    }
}

#[derive(Debug)]
pub enum Content {
    Tiles(Vec<Chunk>),
    /// In the order that they are drawn.
    Objects(Vec<Object>),
    Image(Option<Backcloth>),
}

/// What an image layer shows.
#[derive(Debug)]
pub struct Backcloth {
    pub image: Image,
    /// Along x and along y.
    pub repeats: [bool; 2],
}

/// A rectangle of a tile layer; for a finite map, all of it.
#[derive(Debug)]
pub struct Chunk {
    pub corner: [i64; 2],
    pub width: u32,
    pub gids: Gids,
}

/// A list of gids, row by row, in which the empty cells take no room.
#[derive(Debug, Default)]
pub struct Gids {
    pub length: u32,
    /// Each a place in the list, and its gid.
    pub filled: Vec<(u32, u32)>,
}

#[derive(Clone, Debug)]
pub struct Object {
    pub name: String,
    pub class: String,
    /// In pixels. On an isometric map both run along the grid, a tile's height to a cell.
    pub at: [f64; 2],
    pub size: [f64; 2],
    /// Degrees clockwise about `at`.
    pub rotation: f64,
    pub opacity: f64,
    pub visible: bool,
    pub shape: Shape,
    pub properties: Properties,
}

impl Default for Object {
    fn default() -> Self {
        Self {
            name: String::new(),
            class: String::new(),
            at: [0.0; 2],
            size: [0.0; 2],
            rotation: 0.0,
            opacity: 1.0,
            visible: true,
            shape: Shape::Rectangle,
            properties: Properties::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Rectangle,
    /// An ellipse or a capsule.
    Round,
    Point,
    /// A polygon or a line, by its corners from the object's position.
    Outline(Vec<[f64; 2]>),
    Text(String),
    /// `None` where its gid is in no tileset.
    Tile(Option<Stamp>),
}
