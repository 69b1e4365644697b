//! Input to commands, and state to a frame: all of a game that is one device's own.
//!
//! Nothing here reads a clock. Wherever `now` is passed, it is seconds on one steady clock.

mod camera;
mod gallery;
mod game;
mod hud;
mod input;
mod landscape;
mod picking;
mod scene;
mod space;
mod stage;
mod still;
mod timeline;
mod title;

pub use camera::Viewport;
pub use gallery::Gallery;
pub use hud::Hud;
pub use input::{Action, Binding, InputEvent, PointerKind, bindings};
pub use landscape::{Job, Landscape};
pub use scene::Scene;
pub use stage::team_colour;
pub use still::{Shot, still};
