//! Brings one column into line with what a map shows of it.

use skerry_world::limits::LOWEST_LEVEL;
use skerry_world::{Layer, Look, SEA_LEVEL, Stack, Tile, TileRef};

use crate::export::tiled::column::Shown;

/// What a map has at one place.
#[derive(Default)]
pub struct Seen<'a> {
    /// With their layers' levels, in the order of drawing.
    pub tiles: Vec<(i16, &'a TileRef)>,
    /// That of its sea.
    pub depth: Option<u8>,
}

/// `shown` and `depth` are what the export had here. If they are still there, nothing changes.
pub fn restack(old: Stack, shown: &[Shown], depth: Option<u8>, seen: &Seen<'_>) -> Stack {
    let was_shown = |&(level, tile): &(i16, &TileRef)| {
        shown.iter().find(|it| it.level == level && it.tile == *tile)
    };
    let is_gone = |it: &&Shown| !seen.tiles.contains(&(it.level, &it.tile));
    let gone: Vec<_> = shown.iter().filter(is_gone).collect();
    let added: Vec<_> = seen.tiles.iter().filter(|it| was_shown(it).is_none()).copied().collect();
    if gone.is_empty() && added.is_empty() && depth == seen.depth {
        return old;
    }

    let mut new = hidden_ground(&old, shown, depth, seen);
    let mut blocks: Vec<_> = seen.tiles.iter().filter(|it| is_block(it.1)).collect();
    blocks.sort_by_key(|block| block.0);
    for &(level, tile) in blocks {
        // Natural ground does not float.
        let beneath = new.floor(level).map_or(LOWEST_LEVEL, |floor| floor.0);
        let is_rooted = tile.rules().look == Look::Natural && added.contains(&(level, tile));
        new.fill(tile, if is_rooted { beneath } else { level }, level + 1);
    }

    for it in seen.tiles.iter().filter(|it| !is_block(it.1)) {
        let &(level, tile) = it;
        // A roof is shown above its cell by its slope, so one that replaces another takes its cell.
        let is_roof = |tile: &TileRef| tile.rules().layer == Layer::Roof;
        let replaced =
            gone.iter().find(|old| old.level == level && is_roof(&old.tile) && is_roof(tile));
        let cell = was_shown(it).or(replaced.copied()).map_or(level, |old| old.cell);
        let rests = !matches!(tile.rules().layer, Layer::Roof | Layer::Own);
        new.put(tile, if rests { footing(&new, cell) } else { cell });
    }
    new
}

/// The floor that a thing at `level` falls to, or that it rises to from inside the ground.
fn footing(stack: &Stack, level: i16) -> i16 {
    let mut floor = None;
    for block in stack.cells().iter().filter(|cells| cells.is_block()) {
        if block.bottom <= level || floor == Some(block.bottom) {
            floor = Some(block.top);
        }
    }
    floor.unwrap_or(level)
}

/// The blocks that no layer shows, so far as they are still under the sea or under a block that one does.
fn hidden_ground(old: &Stack, shown: &[Shown], depth: Option<u8>, seen: &Seen<'_>) -> Stack {
    let top_seen = seen.tiles.iter().filter(|it| is_block(it.1)).map(|it| it.0).max();
    let floor = seen.depth.map(|depth| SEA_LEVEL - i16::from(depth));
    let is_flooded = floor.is_some() && depth.is_none();
    let limit = if is_flooded { floor } else { top_seen.max(floor) }.unwrap_or(LOWEST_LEVEL);
    let mut ground = Stack::default();
    for cells in old.cells().iter().filter(|cells| cells.is_block()) {
        let is_hidden = |&level: &i16| {
            let is_water = floor.is_some_and(|floor| {
                cells.tile.rules().opaque && (floor..SEA_LEVEL).contains(&level)
            });
            !is_water && !shown.iter().any(|it| it.cell == level && is_block(&it.tile))
        };
        for level in (cells.bottom.max(LOWEST_LEVEL)..cells.top.min(limit)).filter(is_hidden) {
            ground.fill(&cells.tile, level, level + 1);
        }
    }
    if let Some(floor) = floor.filter(|_| seen.depth != depth) {
        let bed = ground.floor(floor).map_or(LOWEST_LEVEL, |bed| bed.0);
        ground.fill(&Tile::Sand.into(), bed.min(floor - 1), floor);
    }
    ground
}

fn is_block(tile: &TileRef) -> bool {
    tile.rules().layer == Layer::Block
}
