//! Plays a frame's sounds. All of them are made here, from noise and sines.

mod beds;
mod effects;
mod limits;
mod mixer;
mod music;
mod speaker;
mod synth;
mod tap;

pub use mixer::Mixer;
pub use speaker::Speaker;
pub use tap::Tap;
