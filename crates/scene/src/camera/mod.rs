//! The two cameras: one that follows a player through a world, and one that roams over a board.

mod following;
mod free;
mod viewport;
mod zoom;

pub(crate) use following::Camera;
pub(crate) use free::FreeCamera;
pub use viewport::Viewport;
pub(crate) use zoom::touchpad_pinch;
