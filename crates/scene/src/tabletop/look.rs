//! How one viewer sees a board.

use glam::DVec3;
use skerry_frame::Frame;
use skerry_sim::{Board, Piece};
use skerry_world::{NO_CEILING, TilePos};

use crate::Gallery;
use crate::space::tile_of;

/// How much fog hides from someone who may see through it.
const THIN_FOG: f32 = 0.5;

/// By default, all of a board as its players see it.
#[derive(Clone, Debug)]
pub struct Look {
    pub gallery: Gallery,
    /// The height above which all is cut away.
    pub ceiling: i16,
    pub grid: bool,
    /// Whether fog is thin, and concealed pieces show as ghosts.
    pub sees_secrets: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self { gallery: Gallery::default(), ceiling: NO_CEILING, grid: false, sees_secrets: false }
    }
}

impl Look {
    pub(crate) fn set_scenery(&self, frame: &mut Frame) {
        frame.scenery.grid = self.grid;
        frame.scenery.fog = if self.sees_secrets { THIN_FOG } else { 1.0 };
    }

    pub(crate) fn is_fogged(&self, board: &Board, tile: TilePos) -> bool {
        !self.sees_secrets && board.fog.contains(tile)
    }

    /// Whether someone whose feet are there can be seen.
    pub(crate) fn shows_walker(&self, board: &Board, feet: DVec3) -> bool {
        !self.is_fogged(board, tile_of(feet.truncate())) && feet.z < f64::from(self.ceiling) + 1.0
    }

    pub(crate) fn shows_piece(&self, board: &Board, piece: &Piece) -> bool {
        self.sees_secrets || !board.conceals(piece)
    }
}
