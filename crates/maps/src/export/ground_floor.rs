//! A map with its roofs and upper storeys lifted off, so that a picture shows the rooms.

use std::sync::Arc;

use skerry_world::{Cells, Layer, SEA_LEVEL, Stack, Terrain, WALL_STEPS};

use crate::Map;

/// What begins this many steps above a floor is the next storey, where a walker passes beneath it.
const HEADROOM: i16 = WALL_STEPS - 1;

impl Map {
    /// With only the lowest dry floor of each column, and the things and pieces on it.
    #[must_use]
    pub fn ground_floor(&self) -> Self {
        let mut map = self.clone();
        let Some(size) = self.board.terrain.size() else { return map };
        let mut reader = self.board.terrain.reader();
        map.board.terrain = Terrain::board(size, |at, stack| {
            reader.region(at.region()).read(at.column(), stack);
            lift_off(stack);
        });
        Arc::make_mut(&mut map.board.pieces).retain(|_, piece| {
            let stack = reader.stack(piece.at);
            stack.floor(piece.ceiling).is_none_or(|(height, _)| height <= next_storey(&stack))
        });
        map
    }
}

/// The height from which all is overhead. Open water has none, so a bridge over it stays.
fn next_storey(stack: &Stack) -> i16 {
    let dry = stack.cells().iter().filter(|cells| cells.is_block() && cells.top >= SEA_LEVEL);
    dry.fold(i16::MAX, |overhead, block| match block.bottom < overhead {
        true => block.top.saturating_add(HEADROOM),
        false => overhead,
    })
}

fn lift_off(stack: &mut Stack) {
    let overhead = next_storey(stack);
    let stays = |cells: &&Cells| cells.bottom < overhead && cells.tile.rules().layer != Layer::Roof;
    if stack.cells().iter().all(|cells| stays(&cells)) {
        return;
    }
    for cells in std::mem::take(stack).cells().iter().filter(stays) {
        match cells.is_block() {
            true => stack.fill(&cells.tile, cells.bottom, cells.top),
            false => stack.put(&cells.tile, cells.bottom),
        }
    }
}
