//! Tiles: the built-in ones with their rules, and the names by which regions hold any tile.

mod rules;
mod table;

use std::borrow::Cow;
use std::sync::Arc;

pub use rules::{Family, Layer, Light, Look, Sight, Theme, TileRules, WALL_STEPS};
pub use table::{TILES, Tile};

/// What fills a cell. Its [`name`](Self::name) is what saves and maps store.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TileRef {
    /// With its quarter turns from +x towards +y, which only a [`Look::Turned`] tile has.
    BuiltIn(Tile, u8),
    /// One of a board's own tiles, by its place in that board's list. A cell holds one a layer.
    Own { layer: u16, index: u32 },
    /// A name from a newer version. It is kept, and behaves like rock.
    Unknown(Arc<str>),
}

impl TileRef {
    pub fn named(name: &str) -> Self {
        // Only the one spelling of each tile is understood, so that equal content has equal names.
        Self::parse(name)
            .filter(|it| it.name() == name)
            .unwrap_or_else(|| Self::Unknown(name.into()))
    }

    fn parse(name: &str) -> Option<Self> {
        match *name.split(':').take(4).collect::<Vec<_>>() {
            [tile] => Some(Tile::named(tile)?.into()),
            [tile, turns] => Some(Self::from(Tile::named(tile)?).turned(turns.parse().ok()?)),
            ["own", layer, index] => {
                Some(Self::Own { layer: layer.parse().ok()?, index: index.parse().ok()? })
            }
            _ => None,
        }
    }

    pub fn name(&self) -> Cow<'static, str> {
        match self {
            Self::BuiltIn(tile, 0) => tile.name().into(),
            Self::BuiltIn(tile, turns) => format!("{}:{turns}", tile.name()).into(),
            Self::Own { layer, index } => format!("own:{layer}:{index}").into(),
            Self::Unknown(name) => String::from(&**name).into(),
        }
    }

    /// The built-in tile that this is, or is drawn as.
    pub fn built_in(&self) -> Option<Tile> {
        match *self {
            Self::BuiltIn(tile, _) => Some(tile),
            Self::Own { .. } => None,
            Self::Unknown(_) => Some(Tile::Rock),
        }
    }

    pub fn rules(&self) -> &'static TileRules {
        self.built_in().map_or(&TileRules::OWN, Tile::rules)
    }

    /// After so many quarter turns. A tile with no front is unchanged.
    #[must_use]
    pub fn turned(&self, quarters: u8) -> Self {
        match *self {
            Self::BuiltIn(tile, turns) if tile.rules().look == Look::Turned => {
                Self::BuiltIn(tile, turns.wrapping_add(quarters) % 4)
            }
            _ => self.clone(),
        }
    }

    /// Of two tiles in one cell and one slot, the newer replaces the older. Higher slots lie on top.
    pub fn slot(&self) -> (Layer, u16) {
        match *self {
            Self::Own { layer, .. } => (Layer::Own, layer),
            _ => (self.rules().layer, 0),
        }
    }
}

impl From<Tile> for TileRef {
    fn from(tile: Tile) -> Self {
        Self::BuiltIn(tile, 0)
    }
}
