//! The index of the image, which is also the shape of its export as JSON.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The image is a column of square pages of this side, the largest texture that every GLES 3 and
/// WebGL 2 device takes. The last may be cut short, and no picture lies across two.
pub const PAGE_SIDE: u32 = 2048;

/// Where everything lies in the atlas image.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    /// Width and height of the image.
    pub size: [u32; 2],
    /// Sprites by stable name.
    pub sprites: BTreeMap<String, Sprite>,
    /// The frames of all sprites.
    pub frames: Vec<Frame>,
    /// Tileable textures by name, whose four channels are data.
    pub patterns: BTreeMap<String, Rect>,
    /// The palette.
    pub ramps: Vec<Ramp>,
}

impl Manifest {
    /// The position of a ramp in the palette.
    pub fn ramp_index(&self, name: &str) -> Option<usize> {
        self.ramps.iter().position(|ramp| ramp.name == name)
    }
}

/// A thing to draw, in every heading and step of its animation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprite {
    /// Where its `headings * steps` frames start in [`Manifest::frames`], heading by heading.
    pub first: u16,
    /// Heading 0 faces +x, and the rest turn evenly towards +y.
    pub headings: u16,
    /// The length of its animation.
    pub steps: u16,
    /// Steps a second; 0 where the steps are variants or the game sets the pace.
    pub rate: u8,
    pub opacity: Opacity,
    /// The mean sRGB of its first frame from above, for views too far away to draw it.
    pub colour: [u8; 3],
}

impl Sprite {
    /// The frame nearest to `turns` (1.0 is a full turn), at a step that wraps round.
    pub fn frame(&self, turns: f32, step: u32) -> u16 {
        let headings = i32::from(self.headings.max(1));
        let heading = ((turns * headings as f32).round() as i32).rem_euclid(headings) as u16;
        self.first + heading * self.steps + (step % u32::from(self.steps.max(1))) as u16
    }
}

/// How much of its grid cell a sprite hides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opacity {
    /// Every pixel of a block.
    Opaque,
    Partial,
}

/// One pose, in both projections.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub isometric: View,
    pub top_down: View,
}

/// A pose in one projection. Either picture may be empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub body: Rect,
    /// A mask of the shadow on level ground.
    pub shadow: Rect,
}

/// A picture in the image. Its anchor, counted from its top left corner, is the pixel corner
/// that lies on the sprite's place in the world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rect {
    pub at: [u16; 2],
    pub size: [u16; 2],
    pub anchor: [i16; 2],
}

/// A material's five tones, dark to light, as sRGB.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ramp {
    pub name: String,
    pub tones: [[u8; 3]; 5],
}
