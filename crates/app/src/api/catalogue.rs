//! All that there is to choose from, which never changes. The page words each id.

use serde::Serialize;
use ts_rs::TS;

use super::Recipe;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Catalogue {
    /// The palette's shelves, in order.
    pub themes: Vec<String>,
    pub tiles: Vec<TileEntry>,
    /// The tiles that a blank board can be made of.
    pub grounds: Vec<String>,
    pub figures: Vec<FigureEntry>,
    pub statuses: Vec<String>,
    /// The team colours, as `#rrggbb`. Colour-blind players can tell them apart.
    pub colours: Vec<String>,
    pub climates: Vec<String>,
    /// What a board from a seed starts with. Its seed is empty.
    pub recipe: Recipe,
    /// The boards that come with the game.
    pub showcases: Vec<ShowcaseEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct TileEntry {
    pub id: String,
    pub theme: String,
    pub kind: TileKind,
    /// Whether it has a front, so that it can be turned.
    pub turns: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum TileKind {
    /// A block, or a depth of sea.
    Ground,
    /// A path or a rug.
    Cover,
    /// A wall or a fence, or a door or window in one.
    Wall,
    Roof,
    Object,
    /// Small, and lies on top of anything.
    Detail,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct FigureEntry {
    pub id: String,
    /// The size that it is drawn for.
    pub size: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ShowcaseEntry {
    pub id: String,
    pub name: String,
}
