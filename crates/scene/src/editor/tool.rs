//! The tools of a board, and their options.

use skerry_sim::{Name, Piece};
use skerry_world::{Tile, TileRef};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// Walks the avatar, selects and drags pieces, and drags the board.
    #[default]
    Play,
    Brush,
    Line,
    Rectangle,
    Fill,
    Raise,
    Lower,
    Flatten,
    Erase,
    /// Takes a tile from the board, and goes back to the tool before it.
    Pick,
    Scatter,
    Select,
    Piece,
    Fog,
    /// Lifts fog.
    Reveal,
    Ruler,
    Circle,
    Cone,
    Ping,
    Area,
    Arrival,
}

/// What someone may do at a table. Each role has the tools of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Has no seat, and only moves the camera.
    Onlooker,
    Player,
    Builder,
    GameMaster,
}

impl Tool {
    /// In the order of a toolbar.
    pub const ALL: [Self; 21] = [
        Self::Play,
        Self::Brush,
        Self::Line,
        Self::Rectangle,
        Self::Fill,
        Self::Raise,
        Self::Lower,
        Self::Flatten,
        Self::Erase,
        Self::Pick,
        Self::Scatter,
        Self::Select,
        Self::Piece,
        Self::Fog,
        Self::Reveal,
        Self::Ruler,
        Self::Circle,
        Self::Cone,
        Self::Ping,
        Self::Area,
        Self::Arrival,
    ];

    /// The least role that has this tool.
    pub const fn role(self) -> Role {
        match self {
            Self::Play => Role::Onlooker,
            Self::Piece | Self::Ruler | Self::Circle | Self::Cone | Self::Ping => Role::Player,
            Self::Fog | Self::Reveal => Role::GameMaster,
            _ => Role::Builder,
        }
    }

    /// An island has only terrain: no pieces, fog, rulers or areas.
    pub const fn suits_an_island(self) -> bool {
        self as usize <= Self::Select as usize
    }

    /// Whether it lays [`ToolOptions::tile`].
    pub const fn lays_tile(self) -> bool {
        matches!(self, Self::Brush | Self::Line | Self::Rectangle | Self::Fill)
    }

    /// The brush size that it starts with, if it has one.
    pub const fn usual_size(self) -> Option<u8> {
        match self {
            Self::Brush | Self::Line | Self::Erase => Some(1),
            Self::Raise | Self::Lower | Self::Flatten => Some(3),
            Self::Scatter | Self::Fog | Self::Reveal => Some(5),
            _ => None,
        }
    }
}

/// How fog is painted and lifted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FogShape {
    #[default]
    Brush,
    Rectangle,
    /// All the floor up to the walls, and those walls.
    Room,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ToolOptions {
    /// With its turns.
    pub tile: TileRef,
    /// Never empty.
    pub scatter: Vec<TileRef>,
    /// Tiles in a hundred that a scatter covers.
    pub density: u8,
    /// Whether a rectangle is only its border. Choosing a tile sets it: on for a wall or a fence.
    pub outline: bool,
    /// Whether tiles go on top, at the level where the drag began, instead of into the ground.
    pub stack: bool,
    pub fog_shape: FogShape,
    /// What [`Tool::Piece`] places copies of; a pawn until one is chosen. A name that is taken gets a number.
    pub piece: Option<Piece>,
    /// The same for [`Tool::Area`].
    pub area_name: Option<Name>,
}

impl Default for ToolOptions {
    fn default() -> Self {
        Self {
            tile: Tile::Grass.into(),
            scatter: [Tile::Oak, Tile::Pine, Tile::Bush, Tile::Flowers].map(Into::into).into(),
            density: 25,
            outline: false,
            stack: false,
            fog_shape: FogShape::default(),
            piece: None,
            area_name: None,
        }
    }
}
