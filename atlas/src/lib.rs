//! The baked art: one image and its index, embedded and loaded once.
//!
//! The art's source is in `atlas/baker`; `npm run bake` rewrites `atlas/baked`.

mod manifest;
mod vessel;

use std::sync::LazyLock;

pub use manifest::{Frame, Manifest, Opacity, PAGE_SIDE, Ramp, Rect, Sprite, View};
pub use vessel::{Lines, Mast, Piece, Sails, Trim, Vessel, clear_of_edge};

/// The atlas image, as a PNG file.
///
/// In a sprite, alpha 0 is empty; any other alpha is `255 - height`, the height in art pixels of
/// the surface seen there above the sprite's anchor. A pixel of `(255, tone, 255)` takes that
/// tone (0 to 4) of its owner's team colour. A pixel whose red is [`GLOW_RED`] shines at night.
pub const IMAGE_PNG: &[u8] = include_bytes!("../baked/atlas.png");

/// The red of flames, lit windows and lava, and of nothing else in the image.
pub const GLOW_RED: u8 = 254;

static MANIFEST: LazyLock<Manifest> = LazyLock::new(|| {
    // The baker's tests prove that the embedded file parses.
    serde_json::from_slice(include_bytes!("../baked/atlas.json")).unwrap_or_default()
});

/// The index of [`IMAGE_PNG`].
pub fn manifest() -> &'static Manifest {
    &MANIFEST
}
