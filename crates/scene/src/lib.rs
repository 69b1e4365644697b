//! Input to commands, and state to a frame: all of a game that is one device's own.
//!
//! Nothing here reads a clock. Wherever `now` is passed, it is seconds on one steady clock.

mod battle;
mod camera;
mod cartography;
mod editor;
mod gallery;
mod game;
mod hud;
mod input;
mod keymap;
mod landscape;
pub mod limits;
mod picking;
mod pieces;
mod poster;
mod scatter;
mod scene;
mod soundscape;
mod space;
mod stage;
mod still;
mod tabletop;
mod timeline;
mod title;
mod voyage;

pub use battle::{Aimed, BattleAction, BattleHud, Feat, GroupHud, KindHud, SightHud, UnitHud};
pub use camera::Viewport;
pub use cartography::{ChartSquare, Drawing, draw_treasure_map, from_chart, on_chart, tiles_under};
pub use editor::{
    BoardAction, BoardBinding, BoardHud, Choice, CursorHud, FogShape, Role, Tool, ToolOptions,
};
pub use gallery::Gallery;
pub use hud::Hud;
pub use input::{Action, Binding, InputEvent, PointerKind, Way};
pub use keymap::{KeyAction, KeyConflict, KeyContext, Keymap, KeymapError};
pub use landscape::{Job, Landscape, thumbnail};
pub use poster::{MAX_POSTER_SCALE, MAX_POSTER_SIDE, Panel, Poster, PosterError, PosterOptions};
pub use scene::Scene;
pub use stage::{team_colour, team_paint};
pub use still::{Shot, still, still_with};
pub use tabletop::Look;
pub use voyage::{Interaction, Sighted, Sighting};
