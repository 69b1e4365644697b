//! Compares a map's cells with what its board would show, column by column.

use std::collections::HashMap;
use std::sync::Arc;

use skerry_sim::Board;
use skerry_world::limits::{HIGHEST_LEVEL, LOWEST_LEVEL};
use skerry_world::{
    BoardSize, Layer as Kind, RegionBuilder, Terrain, TilePos, TileRect, TileRef, TileSet,
};

use super::restack::{Seen, restack};
use super::{Loss, Losses, level_of};
use crate::export::tiled::STEP;
use crate::export::tiled::column::{Columns, FATHOMLESS};
use crate::export::tiled::motif::{DEPTH, EFFECT, FOG, KIND, SEA, TURNS};
use crate::import::tiled::model::{Flips, Layer, Stamp, TiledMap};
use crate::{MapError, Progress};

/// What a tile of a tileset stands for.
enum Meaning {
    Tile(TileRef),
    Sea(u8),
    Fog,
    Effect,
    Foreign,
}

impl Meaning {
    fn of(gid: u32, tiled: &TiledMap, board: &Board) -> Option<Self> {
        let stamp = Stamp::of(gid, &tiled.tilesets)?;
        let info = tiled.tilesets[stamp.tileset].tiles.get(&stamp.id)?;
        let number = |name| info.properties.get(name).and_then(|it| it.parse::<u8>().ok());
        let tile = TileRef::named(info.properties.get(KIND)?).turned(number(TURNS).unwrap_or(0));
        Some(match (info.class.as_str(), tile.rules().layer) {
            (EFFECT, _) => Self::Effect,
            (FOG, _) => Self::Fog,
            (SEA, _) => Self::Sea(number(DEPTH)?.clamp(1, FATHOMLESS)),
            (_, Kind::Sea(depth)) => Self::Sea(depth),
            _ => match tile {
                TileRef::Own { index, .. } if index as usize >= board.art.tiles.len() => {
                    return None;
                }
                // Other people's tilesets may have a property of the same name.
                TileRef::Unknown(_) if !holds(board, &tile) => return None,
                _ => Self::Tile(tile),
            },
        })
    }
}

fn holds(board: &Board, tile: &TileRef) -> bool {
    board.terrain.edited().values().any(|region| region.palette().any(|it| it == tile))
}

/// The cells of a map that say something of its terrain.
struct Cells {
    meanings: Vec<Meaning>,
    /// Each a column, a level and a place in `meanings`; by column, and then as they are drawn.
    list: Vec<([u16; 2], i16, u32)>,
    fog: TileSet,
}

impl Cells {
    fn gather(tiled: &TiledMap, rect: TileRect, board: &Board, losses: &mut Losses) -> Self {
        let mut cells = Self { meanings: Vec::new(), list: Vec::new(), fog: TileSet::default() };
        let mut known = HashMap::new();
        for layer in &tiled.layers {
            let level = level_of(layer);
            if !is_plain(layer, level) {
                losses.add(Loss::LayerLook);
            }
            for ([x, y], gid) in layer.cells() {
                let index = *known.entry(gid).or_insert_with(|| {
                    cells.meanings.push(Meaning::of(gid, tiled, board).unwrap_or(Meaning::Foreign));
                    cells.meanings.len() as u32 - 1
                });
                let at = TilePos::new(x, y);
                match &cells.meanings[index as usize] {
                    Meaning::Effect => {}
                    Meaning::Foreign => losses.add(Loss::ForeignTile),
                    _ if !rect.contains(at) => losses.add(Loss::Outside),
                    Meaning::Fog => _ = cells.fog.insert(at),
                    Meaning::Tile(tile) if !fits(tile, level) => losses.add(Loss::Outside),
                    meaning => {
                        if Flips::of(gid) != Flips::default() && matches!(meaning, Meaning::Tile(_))
                        {
                            losses.add(Loss::Flip);
                        }
                        cells.list.push(([y as u16, x as u16], level, index));
                    }
                }
            }
        }
        cells.list.sort_by_key(|cell| cell.0);
        cells
    }

    fn seen(&self, at: TilePos) -> Seen<'_> {
        let column = [at.y as u16, at.x as u16];
        let cells = self.list[self.list.partition_point(|cell| cell.0 < column)..].iter();
        let mut seen = Seen::default();
        for &(_, level, index) in cells.take_while(|cell| cell.0 == column) {
            match &self.meanings[index as usize] {
                Meaning::Tile(tile) => seen.tiles.push((level, tile)),
                Meaning::Sea(depth) => seen.depth = Some(*depth),
                _ => {}
            }
        }
        seen
    }
}

fn is_plain(layer: &Layer, level: i16) -> bool {
    layer.offset == [0.0, -f64::from(level) * f64::from(STEP)]
        && layer.opacity == 1.0
        && layer.tint == [u8::MAX; 3]
}

fn fits(tile: &TileRef, level: i16) -> bool {
    // A roof on the highest floor is shown well above it.
    let limit = if tile.rules().layer == Kind::Block { HIGHEST_LEVEL } else { 2 * HIGHEST_LEVEL };
    (LOWEST_LEVEL..limit).contains(&level)
}

/// Gives the board its new size, terrain and fog.
pub(super) fn read(
    tiled: &TiledMap,
    size: BoardSize,
    board: &mut Board,
    losses: &mut Losses,
    progress: &Progress,
) -> Result<(), MapError> {
    let (rect, old) = (size.rect(), board.clone());
    let cells = Cells::gather(tiled, rect, &old, losses);
    let (mut columns, mut reader, mut shown) =
        (Columns::new(&old), old.terrain.reader(), Vec::new());
    board.terrain = Terrain::empty(size);
    for (index, pos) in rect.regions().enumerate() {
        progress.report(index, rect.regions().count())?;
        let mut region = RegionBuilder::default();
        for at in TileRect::from(pos).tiles() {
            if rect.contains(at) {
                columns.shown(at, &mut shown);
                let depth = columns.depth(at).filter(|_| old.rect().contains(at));
                region.push_stack(&restack(reader.stack(at), &shown, depth, &cells.seen(at)));
            } else {
                region.end_column();
            }
        }
        board.terrain.set_region(pos, Arc::new(region.finish()));
    }
    board.fog = Arc::new(cells.fog);
    Ok(())
}
