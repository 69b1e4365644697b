//! The baked art: one image and its index, embedded in a packed form.
//!
//! The art's source is in `atlas/baker`; `npm run bake` rewrites `atlas/baked`.

mod codec;
mod image;
mod manifest;
pub mod noise;
mod texel;
mod vessel;

use std::sync::LazyLock;

use codec::Layout;
pub use codec::{Cel, Packed, Reference};
pub use image::Image;
pub use manifest::{Frame, Manifest, Opacity, PAGE_SIDE, Ramp, Rect, Sprite, View};
pub use texel::{Inks, Texel};
pub use vessel::{Lines, Mast, Piece, Sails, Trim, Vessel, clear_of_edge};

/// The red of flames, lit windows and lava, and of nothing else in the image: it shines at night.
pub const GLOW_RED: u8 = 254;

static LAYOUT: LazyLock<Layout> =
    LazyLock::new(|| Layout::unpack(include_bytes!("../baked/layout.bin")));

static MANIFEST: LazyLock<Manifest> = LazyLock::new(|| Manifest {
    frames: LAYOUT.frames.clone(),
    // The baker's tests prove that the embedded file parses.
    ..serde_json::from_slice(include_bytes!("../baked/sprites.json")).unwrap_or_default()
});

/// The index of the [`Image`].
pub fn manifest() -> &'static Manifest {
    &MANIFEST
}
