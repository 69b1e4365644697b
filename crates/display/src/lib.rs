//! What every front end that draws shares: the frame cap, and pictures as PNG.

mod pace;
mod pictures;

pub use pace::Pace;
pub use pictures::{Strip, png_of, start_poster};
