//! Edits to terrain. Each is small, says what to do rather than the result, and can be undone.

mod action;
mod change;
mod shape;
mod transfer;

pub use action::{Action, Erasure};
pub use change::{Change, RegionChange};
pub use shape::Shape;

use crate::limits::{MAX_BRUSH_SIZE, MAX_SCATTER_TILES, MAX_STROKE_POINTS};
use crate::{Stack, Terrain, TilePos, TileRect, TileRef, TileSet};

/// A ceiling that cuts nothing away.
pub const NO_CEILING: i16 = i16::MAX;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Does one thing to each tile of a shape, as if nothing lay above the height `ceiling`.
    Draw { shape: Shape, action: Action, ceiling: i16 },
    /// Lifts a rectangle, turns it, and sets its least corner down on `to`. The ground that
    /// surrounded it closes the gap.
    Move { from: TileRect, to: TilePos, turns: u8 },
    /// The same with a board made by [`Terrain::cut`]. Its empty columns change nothing.
    Paste { clip: Terrain, to: TilePos, turns: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    #[error("only a board can be edited")]
    NotABoard,
    #[error("that place is outside the board")]
    OutsideBoard,
    #[error("a brush is 1 to {MAX_BRUSH_SIZE} tiles across")]
    BrushSize,
    #[error("a stroke has 1 to {MAX_STROKE_POINTS} points")]
    StrokeLength,
    #[error("a scatter has 1 to {MAX_SCATTER_TILES} tiles, and a density of 1 to 100")]
    Scatter,
    #[error("this version has no such tile")]
    UnknownTile,
}

/// Where an edit is allowed.
#[derive(Clone, Copy)]
struct Plot<'a> {
    bounds: TileRect,
    may_change: &'a dyn Fn(TilePos) -> bool,
}

impl Plot<'_> {
    fn rewrite(
        self,
        terrain: &mut Terrain,
        tiles: &TileSet,
        step: &mut Change,
        mut alter: impl FnMut(TilePos, &mut Stack),
    ) {
        step.rewrite(terrain, tiles, |at, stack| {
            if (self.may_change)(at) {
                alter(at, stack);
            }
        });
    }
}

impl Edit {
    /// The tiles that it names itself. A clip's are in the clip.
    pub fn tiles(&self) -> &[TileRef] {
        match self {
            Self::Draw { action, .. } => action.tiles(),
            Self::Move { .. } | Self::Paste { .. } => &[],
        }
    }

    /// Whether it can be made. That costs the same whatever it covers.
    pub fn check(&self, terrain: &Terrain) -> Result<(), EditError> {
        self.check_within(terrain.size().ok_or(EditError::NotABoard)?.rect())
    }

    /// Whether it can be made in a part of a world, which is at most as large as a board.
    pub fn check_within(&self, board: TileRect) -> Result<(), EditError> {
        if !board.in_world() || board.size().is_err() {
            return Err(EditError::NotABoard);
        }
        let (size, to, turns) = match self {
            Self::Draw { shape, action, .. } => return shape.check(board).and(action.check()),
            Self::Move { from, to, turns } => {
                (from.size().ok().filter(|_| from.intersection(board) == Some(*from)), to, turns)
            }
            Self::Paste { clip, to, turns } => (clip.size(), to, turns),
        };
        let landing = size.filter(|_| to.in_world()).map(|size| size.turned(*turns).at(*to));
        landing.and_then(|it| it.intersection(board)).map(drop).ok_or(EditError::OutsideBoard)
    }

    /// Makes the edit, and adds what it changed to `step`. A drawing passes over the columns that
    /// are in `step` already, so a stroke sent in pieces raises each tile once.
    pub fn apply(&self, terrain: &mut Terrain, step: &mut Change) -> Result<(), EditError> {
        let board = terrain.size().ok_or(EditError::NotABoard)?.rect();
        self.apply_within(terrain, board, |_| true, step)
    }

    /// As [`Self::apply`] on any terrain, but only to those tiles of `bounds` that it `may_change`.
    pub fn apply_within(
        &self,
        terrain: &mut Terrain,
        bounds: TileRect,
        may_change: impl Fn(TilePos) -> bool,
        step: &mut Change,
    ) -> Result<(), EditError> {
        self.check_within(bounds)?;
        let plot = Plot { bounds, may_change: &may_change };
        match self {
            Self::Draw { shape, action, ceiling } => {
                let mut tiles = shape.tiles_within(terrain, bounds, *ceiling);
                tiles.subtract(&step.tiles_among(&tiles));
                plot.rewrite(terrain, &tiles, step, |at, stack| action.apply(stack, at, *ceiling));
            }
            Self::Move { from, to, turns } => {
                transfer::shift(terrain, plot, *from, *to, *turns, step)
            }
            Self::Paste { clip, to, turns } => {
                transfer::paste(terrain, plot, clip, *to, *turns, step)
            }
        }
        Ok(())
    }
}
