//! Moving and pasting rectangles.

use super::{Change, Plot, Shape};
use crate::{Cells, NO_CEILING, Stack, Terrain, TilePos, TileRect};

pub fn shift(
    terrain: &mut Terrain,
    plot: Plot,
    from: TileRect,
    to: TilePos,
    turns: u8,
    step: &mut Change,
) {
    let Ok(size) = from.size() else { return };
    let (clip, filling) =
        (terrain.cut(from.least(), size), ground_round(terrain, from, plot.bounds));
    plot.rewrite(terrain, &from.tiles().collect(), step, |_, stack| stack.clone_from(&filling));
    paste(terrain, plot, &clip, to, turns, step);
}

pub fn paste(
    terrain: &mut Terrain,
    plot: Plot,
    clip: &Terrain,
    to: TilePos,
    turns: u8,
    step: &mut Change,
) {
    let Some(size) = clip.size() else { return };
    let tiles =
        Shape::Rectangle(size.turned(turns).at(to)).tiles_within(terrain, plot.bounds, NO_CEILING);
    let (last, mut reader) = (size.rect().most(), clip.reader());
    plot.rewrite(terrain, &tiles, step, |at, stack| {
        let (x, y) = (at.x - to.x, at.y - to.y);
        let source = match turns % 4 {
            0 => TilePos::new(x, y),
            1 => TilePos::new(y, last.y - x),
            2 => TilePos::new(last.x - x, last.y - y),
            _ => TilePos::new(last.x - y, x),
        };
        let copied = reader.stack(source);
        if !copied.is_empty() {
            *stack = copied.turned(turns);
        }
    });
}

/// The commonest bare ground just outside a rectangle.
fn ground_round(terrain: &Terrain, rect: TileRect, bounds: TileRect) -> Stack {
    /// Enough kinds to find the commonest, and few enough to search through.
    const KINDS: usize = 64;
    let (mut reader, mut counts) = (terrain.reader(), Vec::<(Stack, usize)>::new());
    for tile in Shape::Outline(rect.grown(1)).tiles_within(terrain, bounds, NO_CEILING).tiles() {
        let mut ground = reader.stack(tile);
        ground.0.retain(Cells::is_block);
        match counts.iter().position(|(known, _)| *known == ground) {
            Some(index) => counts[index].1 += 1,
            None if counts.len() < KINDS => counts.push((ground, 1)),
            None => {}
        }
    }
    counts.into_iter().max_by_key(|(_, count)| *count).map(|(ground, _)| ground).unwrap_or_default()
}
