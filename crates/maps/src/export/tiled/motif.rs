//! The kinds of tile in an exported tileset, and what each tells a game engine.

use skerry_sim::{Board, Figure};
use skerry_world::{Layer, Tile, TileRef};

use super::document::Property;

/// A tile's property that says what it is: the name of a tile of Skerry's, or one of those below.
pub const KIND: &str = "kind";
pub const TURNS: &str = "turns";
pub const DEPTH: &str = "depth";
pub const FIGURE: &str = "figure";

/// A tile's class says what it is for. These are not a [`Layer`].
pub const SEA: &str = "sea";
pub const FOG: &str = "fog";
pub const PIECE: &str = "piece";
pub const PRINT: &str = "print";
/// Follows from other tiles, and is ignored when a map is read back.
pub const EFFECT: &str = "effect";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Motif {
    /// Its heading is one that its sprite has, and `lift` is in pixels.
    Tile {
        tile: TileRef,
        heading: u8,
        lift: u8,
        part: Part,
    },
    Sea {
        depth: u8,
        by_land: bool,
    },
    /// With a bit for each side that has land.
    Shore(u8),
    Fog,
    Figure {
        figure: Figure,
        facing: u8,
        colour: u8,
        size: u8,
    },
    Token {
        picture: [u8; 32],
        colour: u8,
        size: u8,
    },
    /// The first of the board's prints that has this clipping.
    Print(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Whole,
    /// The top of a block that is level with the sea, which hides its sides.
    Flush,
    /// As seen through so many steps of water.
    Sunken(u8),
    Shadow,
    /// What lies so many steps above its layer, to be drawn again in the layer of that height.
    Overlap(u8),
}

/// Tiles of one shelf are of much the same size, and so share a tileset with little waste.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shelf {
    Ground,
    Things,
    Own,
    Effects,
    Pieces,
    Prints,
}

impl Shelf {
    pub const fn name(self) -> &'static str {
        ["ground", "things", "own", "effects", "pieces", "prints"][self as usize]
    }

    /// Whether its tiles are shown by objects rather than cells.
    pub const fn is_loose(self) -> bool {
        matches!(self, Self::Pieces | Self::Prints)
    }
}

impl Motif {
    pub fn shelf(&self) -> Shelf {
        match self {
            Self::Tile { part: Part::Shadow | Part::Overlap(_), .. } => Shelf::Effects,
            Self::Tile { tile, .. } => match tile.rules().layer {
                Layer::Block | Layer::Cover | Layer::Sea(_) => Shelf::Ground,
                Layer::Object | Layer::Detail | Layer::Roof => Shelf::Things,
                Layer::Own => Shelf::Own,
            },
            Self::Sea { .. } | Self::Shore(_) | Self::Fog => Shelf::Ground,
            Self::Figure { .. } | Self::Token { .. } => Shelf::Pieces,
            Self::Print(_) => Shelf::Prints,
        }
    }

    /// Sorts a tileset as the game's palette is, with the sea first.
    pub fn order(&self) -> (Option<Tile>, u32) {
        match *self {
            Self::Tile { tile: TileRef::Own { index, .. }, .. } => (None, index),
            Self::Tile { ref tile, heading, .. } => (tile.built_in(), heading.into()),
            Self::Sea { depth, .. } => (None, depth.into()),
            _ => (None, u32::MAX),
        }
    }

    /// Its class and properties. `height` is the steps that it rises above its layer.
    pub fn describe(&self, board: &Board, height: u32) -> (&'static str, Vec<Property>) {
        let kind = |kind: &str| Property::new(KIND, kind);
        let rules = |height: u32, walkable: bool| {
            [Property::new("height", height), Property::new("walkable", walkable)]
        };
        match self {
            Self::Tile { part: Part::Shadow, .. } => (EFFECT, vec![kind("shadow")]),
            Self::Tile { part: Part::Overlap(_), .. } => (EFFECT, vec![kind("overlap")]),
            Self::Shore(_) => (EFFECT, vec![kind("shore")]),
            Self::Tile { tile, part, .. } => {
                let mut properties = match tile {
                    TileRef::BuiltIn(tile, 0) => vec![kind(tile.name())],
                    TileRef::BuiltIn(tile, turns) => {
                        vec![kind(tile.name()), Property::new(TURNS, *turns)]
                    }
                    _ => vec![kind(&tile.name())],
                };
                if let TileRef::Own { index, .. } = tile {
                    let own = board.art.tiles.get(*index as usize);
                    properties.extend(own.map(|own| Property::new("name", &*own.name)));
                }
                properties
                    .extend(rules(height, !tile.rules().solid && !matches!(part, Part::Sunken(_))));
                (class(tile.rules().layer), properties)
            }
            Self::Sea { depth, .. } => {
                let own = [kind(SEA), Property::new(DEPTH, *depth)];
                (SEA, own.into_iter().chain(rules(0, false)).collect())
            }
            Self::Fog => (FOG, vec![kind(FOG)]),
            Self::Figure { figure, .. } => (PIECE, vec![Property::new(FIGURE, figure.name())]),
            Self::Token { .. } => (PIECE, Vec::new()),
            Self::Print(_) => (PRINT, Vec::new()),
        }
    }
}

const fn class(layer: Layer) -> &'static str {
    match layer {
        Layer::Block => "block",
        Layer::Own => "own",
        Layer::Cover => "cover",
        Layer::Object => "object",
        Layer::Detail => "detail",
        Layer::Roof => "roof",
        Layer::Sea(_) => SEA,
    }
}
