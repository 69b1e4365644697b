//! Plain data: what to draw. This is all that the renderer knows of a game.

mod marks;
mod page;
mod terrain;
mod view;

use std::sync::Arc;

pub use marks::{Label, LabelStyle, Marker, Ripple, RippleShape, Sprite, SpriteLayer};
pub use page::{Cutout, MAX_PAGE_SIZE, Page};
pub use terrain::{
    GroundCell, GroundStyle, MeshId, Prop, REGION_TILES, RegionMesh, SeaTexel, WRAP_TILES,
};
pub use view::{MAX_ART_SIZE, Point, Projection, STEP_HEIGHT, View};

/// Everything in one picture of the world.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub view: View,
    /// Seconds, for all that moves by itself: water, clouds and trees.
    pub time: f64,
    /// The regions in view that are ready, nearest the viewer first; the rest are drawn as deep sea.
    pub regions: Vec<Arc<RegionMesh>>,
    /// In any order: sprites carry their own depth.
    pub sprites: Vec<Sprite>,
    pub cutouts: Vec<Cutout>,
    pub ripples: Vec<Ripple>,
    pub markers: Vec<Marker>,
    pub labels: Vec<Label>,
}
