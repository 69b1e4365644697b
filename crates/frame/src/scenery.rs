//! What surrounds the terrain and lies over it.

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
    /// Nothing, not even over a board's own sea floor: for a picture to be laid on another.
    Clear,
}
