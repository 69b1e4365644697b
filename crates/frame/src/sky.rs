//! The hour, the weather and the climate of a world, as colours; and the lights that shine in it.

use crate::Point;

/// Temperate, tropical, autumn, arctic, desert and volcanic.
pub const CLIMATES: usize = 6;

/// Colours here are sRGB, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sky {
    /// Each climate's share in the colours of water, ground and rock. They add up to 1.
    pub climate: [f32; CLIMATES],
    /// Multiplies all that neither glows nor stands in a [`Light`].
    pub light: [f32; 3],
    /// How much colour drains away before that, from 0 to 1.
    pub pallor: f32,
    /// The colour that the swell reflects, and how strongly.
    pub sheen: [f32; 4],
    /// From 0, a few clouds, to 1, few gaps.
    pub overcast: f32,
    /// How dark their shadows are, from 0 to 1.
    pub cloud_shade: f32,
    /// The colour of fog, and its thickness. It is always thin in the middle of the view.
    pub mist: [f32; 4],
    /// The way that the wind blows, along x and y. Its length is 1 in the strongest.
    pub wind: [f32; 2],
    /// The sum of the wind over the seconds so far, so that what it carries never jumps as it veers.
    pub drift: [f64; 2],
}

impl Sky {
    /// A still, temperate noon.
    pub const CLEAR: Self = Self {
        climate: [1.0, 0.0, 0.0, 0.0, 0.0, 0.0],
        light: [1.0; 3],
        pallor: 0.0,
        sheen: [0.0; 4],
        overcast: 0.0,
        cloud_shade: 1.0,
        mist: [0.0; 4],
        wind: [0.0; 2],
        drift: [0.0; 2],
    };

    /// Whether it leaves every colour as it is, but for the shadows of clouds.
    pub fn is_broad_day(&self) -> bool {
        self.light == [1.0; 3] && self.pallor == 0.0 && self.mist[3] == 0.0
    }
}

/// Lights whatever stands over a patch of the sea's level. It does not show in broad day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    pub at: Point,
    /// In tiles.
    pub radius: f32,
    /// sRGB and strength.
    pub colour: [u8; 4],
    /// Makes it a beam that widens to `radius` at this point.
    pub beam_to: Option<Point>,
}
