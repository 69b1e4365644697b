//! What moves or changes, and so is listed again in every frame.

use crate::Point;

/// One frame of the atlas, standing on a point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub at: Point,
    /// An index into the atlas's frames.
    pub frame: u16,
    /// The palette ramp that its team-coloured pixels take.
    pub ramp: u8,
    /// From 0, gone, to 1, solid. Between them it dissolves through a dither.
    pub opacity: f32,
    /// From 0 to 1: how far it flashes white.
    pub flash: f32,
    /// How many times its baked size. Whole numbers are the crispest.
    pub scale: f32,
    /// Pixels to the right for each above its anchor, and down for each to the right of it.
    pub lean: [f32; 2],
    pub layer: SpriteLayer,
    /// The height in steps on which its shadow falls, if it casts one.
    pub shadow: Option<f32>,
    /// Show its shape through whatever hides it.
    pub silhouette: bool,
}

impl Sprite {
    /// A solid sprite above water, whose shadow falls where it stands.
    pub fn new(at: Point, frame: u16) -> Self {
        let (layer, shadow) = (SpriteLayer::AboveWater, Some(at.z));
        Self {
            at,
            frame,
            ramp: 0,
            opacity: 1.0,
            flash: 0.0,
            scale: 1.0,
            lean: [0.0; 2],
            layer,
            shadow,
            silhouette: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpriteLayer {
    /// Seen through the water, and tinted by it.
    UnderWater,
    /// A dim shape in deep water, where the floor cannot be seen.
    Deep,
    AboveWater,
}

/// A short stroke or a dot of art pixels: a raindrop, a spark or a breath of wind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fleck {
    pub from: Point,
    pub to: Point,
    /// In art pixels.
    pub width: f32,
    /// sRGB and opacity.
    pub colour: [u8; 4],
    /// It keeps its colour at night.
    pub glows: bool,
}

/// Foam on the sea. A wake is a trail of these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ripple {
    pub at: Point,
    /// In tiles.
    pub radius: f32,
    /// From 0 to 1. Weak foam breaks up into flecks.
    pub strength: f32,
    pub shape: RippleShape,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RippleShape {
    Patch,
    Ring,
    /// A line to a second point, `radius` wide on each side.
    Streak {
        to: Point,
    },
}

/// A ring that lies on the ground, such as the target of a click.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marker {
    pub at: Point,
    /// In tiles.
    pub radius: f32,
    /// sRGB and opacity.
    pub colour: [u8; 4],
}

/// A rectangle of the grid washed with colour: a selection, a brush or an area. It lies flat, and
/// is fainter where something stands in front of it. Later ones lie over earlier ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tint {
    /// Its corner of least x and y.
    pub corner: Point,
    /// In tiles.
    pub size: [f32; 2],
    /// sRGB and opacity.
    pub colour: [u8; 4],
}

/// A line with round ends, over the world and its tints: a ruler, an outline or a gauge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub from: Point,
    pub to: Point,
    /// In CSS pixels, whatever the zoom.
    pub width: f32,
    /// sRGB and opacity.
    pub colour: [u8; 4],
}

/// Text on a plate, at the display's resolution. Its bottom edge is centred on `at`, or lifted
/// clear of the labels listed before it.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub at: Point,
    pub text: std::sync::Arc<str>,
    pub style: LabelStyle,
    /// The text's sRGB, and the whole label's opacity.
    pub colour: [u8; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LabelStyle {
    /// One line on a dark plate, for light text.
    Name,
    /// A few wrapped lines in a light bubble with a tail, for dark text.
    Speech,
    /// One larger line on a dark plate: the name of a place, or a gain.
    Title,
}
