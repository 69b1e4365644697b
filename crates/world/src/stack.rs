//! One column of tiles, in a form that can be changed.

use crate::limits::{HIGHEST_LEVEL, LOWEST_LEVEL};
use crate::{Layer, SEA_LEVEL, TileRef};

/// Cells of one tile, one above the other, from height `bottom` up to `top`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cells {
    pub tile: TileRef,
    pub bottom: i16,
    pub top: i16,
}

impl Cells {
    pub fn is_block(&self) -> bool {
        self.tile.rules().layer == Layer::Block
    }
}

/// Everything at one (x, y): lowest first, and within a cell in the order of [`Layer`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stack(pub(crate) Vec<Cells>);

impl Stack {
    /// Solid ground of one tile, up to `height`.
    pub fn ground(tile: impl Into<TileRef>, height: i16) -> Self {
        let mut stack = Self::default();
        stack.fill(&tile.into(), LOWEST_LEVEL, height);
        stack
    }

    pub fn cells(&self) -> &[Cells] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The height and tile of the highest block, once all above `ceiling` is cut away.
    pub fn floor(&self, ceiling: i16) -> Option<(i16, &TileRef)> {
        let block = self.0.iter().rfind(|cells| cells.is_block() && cells.bottom < ceiling)?;
        Some((block.top.min(ceiling), &block.tile))
    }

    /// What lies on a floor at this height, lowest layer first.
    pub fn things(&self, level: i16) -> impl DoubleEndedIterator<Item = &TileRef> {
        let on_floor = move |cells: &&Cells| cells.bottom == level && !cells.is_block();
        self.0.iter().filter(on_floor).map(|cells| &cells.tile)
    }

    /// What a builder sees on top under `ceiling`, and the height at which it ends or stands.
    pub fn topmost(&self, ceiling: i16) -> Option<(i16, &TileRef)> {
        let floor = self.floor(ceiling);
        let lowest = floor.map_or(i16::MIN, |(height, _)| height);
        let thing =
            self.0.iter().rfind(|it| !it.is_block() && (lowest..ceiling).contains(&it.bottom));
        thing.map(|cells| (cells.bottom, &cells.tile)).or(floor)
    }

    /// Fills cells with a block. An opaque one removes all that it hides; any other, only blocks.
    pub fn fill(&mut self, block: &TileRef, bottom: i16, top: i16) {
        let (bottom, top) = (bottom.max(LOWEST_LEVEL), top.min(HIGHEST_LEVEL));
        if bottom < top {
            let opaque = block.rules().opaque;
            self.cut(bottom, top, |cells| opaque || cells.is_block());
            self.insert(Cells { tile: block.clone(), bottom, top });
        }
    }

    /// Puts a thing in the cell above `level`, in place of any other of its layer.
    pub fn put(&mut self, thing: &TileRef, level: i16) {
        let level = level.min(i16::MAX - 1);
        self.0.retain(|cells| cells.bottom != level || cells.tile.slot() != thing.slot());
        self.insert(Cells { tile: thing.clone(), bottom: level, top: level + 1 });
    }

    /// Empties the cells between two heights of whatever `goes`.
    pub(crate) fn cut(&mut self, bottom: i16, top: i16, goes: impl Fn(&Cells) -> bool) {
        let mut upper_parts = Vec::new();
        self.0.retain_mut(|cells| {
            if cells.top <= bottom || top <= cells.bottom || !goes(cells) {
                return true;
            }
            if top < cells.top {
                upper_parts.push(Cells { bottom: top, ..cells.clone() });
            }
            cells.top = bottom;
            cells.bottom < bottom
        });
        upper_parts.into_iter().for_each(|cells| self.insert(cells));
    }

    /// Moves the floor at `from` to `to`, with what rests on it. Whatever would cross the sea's
    /// surface is left behind, since it belongs on the other side.
    pub(crate) fn move_floor(&mut self, from: i16, to: i16, ground: &TileRef) {
        let to = to.clamp(LOWEST_LEVEL + 1, HIGHEST_LEVEL);
        if from == to {
            return;
        }
        let next_block = self.0.iter().find(|cells| cells.is_block() && cells.top > from);
        let room = from..next_block.map_or(i16::MAX, |cells| cells.bottom);
        let riders: Vec<_> =
            self.0.extract_if(.., |it| !it.is_block() && room.contains(&it.bottom)).collect();
        if to > from && ground.rules().opaque {
            self.fill(ground, from, to);
        } else {
            self.cut(to.min(from.saturating_sub(1)), from, |_| true);
            self.fill(ground, to - 1, to);
        }
        if (from < SEA_LEVEL) == (to < SEA_LEVEL) {
            for rider in riders {
                let level = rider.bottom.saturating_sub(from).saturating_add(to);
                if !self.0.iter().any(|it| it.is_block() && (it.bottom..it.top).contains(&level)) {
                    self.put(&rider.tile, level);
                }
            }
        }
    }

    /// With every tile turned.
    #[must_use]
    pub fn turned(mut self, quarters: u8) -> Self {
        self.0.iter_mut().for_each(|cells| cells.tile = cells.tile.turned(quarters));
        self
    }

    /// Keeps the order, and joins a block to its like above and below.
    fn insert(&mut self, mut new: Cells) {
        if new.is_block() {
            self.0.retain(|old| {
                let joins =
                    old.tile == new.tile && (old.top == new.bottom || old.bottom == new.top);
                if joins {
                    (new.bottom, new.top) = (new.bottom.min(old.bottom), new.top.max(old.top));
                }
                !joins
            });
        }
        let place = (new.bottom, new.tile.slot());
        let index = self.0.iter().position(|old| (old.bottom, old.tile.slot()) > place);
        self.0.insert(index.unwrap_or(self.0.len()), new);
    }
}
