//! The packed form of the art. Each model is written once, over a `Coder`, and serves both to
//! pack and to unpack.

mod coder;
mod layout;
mod odds;
mod reel;
#[cfg(test)]
mod tests;
mod texels;

pub(crate) use layout::Layout;
pub(crate) use reel::unpack;
pub use reel::{Cel, Reference};

use crate::Manifest;

/// The files in `atlas/baked`.
pub struct Packed {
    /// The manifest without its frames, as JSON.
    pub sprites: Vec<u8>,
    pub layout: Vec<u8>,
    pub pixels: Vec<u8>,
}

impl Packed {
    /// `reels` must hold every picture that a frame shows, once each.
    pub fn new(manifest: &Manifest, reels: &[Vec<Cel>]) -> Result<Self, serde_json::Error> {
        let mut layout = Layout { frames: manifest.frames.clone(), ..Layout::default() };
        let mut pixels = Vec::new();
        for cels in reels {
            layout.pictures.extend(cels.iter().map(|cel| cel.rect));
            pixels.extend(reel::pack(cels));
            layout.reel_ends.push((layout.pictures.len(), pixels.len()));
        }
        let sprites = serde_json::to_vec(&Manifest { frames: Vec::new(), ..manifest.clone() })?;
        Ok(Self { sprites, layout: layout.pack(), pixels })
    }
}
