//! The renderer on the software adapter: reference images, and what must hold in any picture.
#![allow(clippy::unwrap_used, clippy::panic)]

mod boards;
mod crispness;
mod depth;
mod kept_ground;
mod kit;
mod references;
mod robustness;
mod skies;
mod zones;
