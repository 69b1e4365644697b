//! What surrounds the terrain and lies over it.

/// The sRGB of [`Background::Dark`].
pub const DARK_COLOUR: [u8; 3] = [13, 15, 24];
/// The mean sRGB of fog.
pub const FOG_COLOUR: [u8; 3] = [31, 36, 56];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scenery {
    pub background: Background,
    /// Their shadows.
    pub clouds: bool,
    /// Lines between a board's tiles.
    pub grid: bool,
    /// How much fog hides, from 0 to 1: all for a player, and about half for the game master.
    pub fog: f32,
}

impl Default for Scenery {
    fn default() -> Self {
        Self { background: Background::Sea, clouds: true, grid: false, fog: 0.0 }
    }
}

/// What shows where there is no terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Background {
    Sea,
    Dark,
    /// Nothing: for a picture to be laid on another.
    Clear,
}
