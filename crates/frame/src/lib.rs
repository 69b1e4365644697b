//! Plain data: what to draw and play. This is all that the renderer and the speaker know of a game.

mod inset;
mod marks;
mod page;
mod scenery;
mod sky;
mod sounds;
mod terrain;
mod view;

use std::sync::Arc;

pub use inset::{Inset, InsetLine};
pub use marks::{
    Fleck, Label, LabelStyle, Line, Marker, Ripple, RippleShape, Sprite, SpriteLayer, Tint,
};
pub use page::{Cutout, MAX_PAGE_SIZE, Page, Stance};
pub use scenery::{Background, DARK_COLOUR, FOG_COLOUR, Scenery};
pub use sky::{CLIMATES, Light, Sky};
pub use sounds::{Bed, Cue, Sound, Soundtrack, Tune, Volumes};
pub use terrain::{
    Emission, GroundCell, GroundStyle, IMAGE_SIDE, MapTexel, MeshId, Prop, REGION_TILES,
    RegionImage, RegionMesh, Source, WRAP_TILES,
};
pub use view::{MAX_ART_SIZE, Point, Projection, STEP_HEIGHT, View};

/// Everything in one picture of the world.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub view: View,
    /// Seconds, for all that moves by itself: water, clouds and trees.
    pub time: f64,
    pub scenery: Scenery,
    /// `None` on a board, which has no hours and no weather.
    pub sky: Option<Sky>,
    pub lights: Vec<Light>,
    /// The regions in view that are ready, nearest the viewer first; the rest are drawn as deep sea.
    pub regions: Vec<Arc<RegionMesh>>,
    /// A whole board, in place of `regions` and `prints`, when the view [is far](View::is_far).
    pub images: Vec<Arc<RegionImage>>,
    /// In any order: sprites carry their own depth.
    pub sprites: Vec<Sprite>,
    /// A board's own art, back to front. It is listed anew only when it changes.
    pub prints: Arc<[Cutout]>,
    /// Over the prints, back to front.
    pub cutouts: Vec<Cutout>,
    pub ripples: Vec<Ripple>,
    pub flecks: Vec<Fleck>,
    pub markers: Vec<Marker>,
    pub tints: Vec<Tint>,
    pub lines: Vec<Line>,
    pub inset: Option<Inset>,
    pub labels: Vec<Label>,
    pub soundtrack: Soundtrack,
}
