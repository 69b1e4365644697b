//! What a tool does to one column.

use super::EditError;
use crate::limits::{HIGHEST_LEVEL, LOWEST_LEVEL, MAX_SCATTER_TILES};
use crate::{Cells, Layer, SEA_LEVEL, Stack, Tile, TilePos, TileRef, WALL_STEPS};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A block resurfaces the ground, or makes land of sea. Anything else is put on the ground.
    Paint(TileRef),
    /// Puts a tile in the cell above the height `level`, whatever is or is not under it.
    Place {
        tile: TileRef,
        level: i16,
    },
    /// Paints any of these tiles, turned any way, on so many in a hundred of the free columns.
    Scatter {
        tiles: Vec<TileRef>,
        density: u8,
        seed: u32,
    },
    Raise,
    Lower,
    /// Brings the ground to this height.
    Flatten(i16),
    Erase(Erasure),
}

/// How deep an eraser goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Erasure {
    Roofs,
    /// Whatever lies or stands on the ground.
    Things,
    /// The top kind of block, and all on it.
    Floor,
    /// The whole column, above the ceiling too.
    Everything,
}

impl Action {
    pub fn tiles(&self) -> &[TileRef] {
        match self {
            Self::Paint(tile) | Self::Place { tile, .. } => std::slice::from_ref(tile),
            Self::Scatter { tiles, .. } => tiles,
            Self::Raise | Self::Lower | Self::Flatten(_) | Self::Erase(_) => &[],
        }
    }

    pub(super) fn check(&self) -> Result<(), EditError> {
        if let Self::Scatter { tiles, density, .. } = self
            && !((1..=MAX_SCATTER_TILES).contains(&tiles.len()) && (1..=100).contains(density))
        {
            return Err(EditError::Scatter);
        }
        let is_known = |it: &TileRef| !matches!(it, TileRef::Unknown(_)) && it.turned(0) == *it;
        self.tiles().iter().all(is_known).then_some(()).ok_or(EditError::UnknownTile)
    }

    pub(super) fn apply(&self, stack: &mut Stack, at: TilePos, ceiling: i16) {
        let floor = stack.floor(ceiling).map(|(height, _)| height);
        match *self {
            Self::Paint(ref tile) => paint(stack, tile, ceiling),
            Self::Place { ref tile, level } => place(stack, tile, level, ceiling),
            Self::Scatter { ref tiles, density, seed } => {
                let [chance, turns, which, ..] = at.scramble(seed).to_be_bytes().map(usize::from);
                let tile = tiles[which % tiles.len()].turned(turns as u8);
                if chance * 100 / 256 < usize::from(density) && has_room(stack, &tile, ceiling) {
                    paint(stack, &tile, ceiling);
                }
            }
            // The open sea's floor is far out of sight, so it comes up to the shallows at once.
            Self::Raise => {
                level(stack, floor.map_or(-1, |it| it.saturating_add(1).max(-3)), ceiling)
            }
            Self::Lower => {
                floor.into_iter().for_each(|it| level(stack, it.saturating_sub(1), ceiling))
            }
            Self::Flatten(height) => level(stack, height, ceiling),
            Self::Erase(erasure) => erase(stack, erasure, ceiling),
        }
    }
}

fn paint(stack: &mut Stack, tile: &TileRef, ceiling: i16) {
    let height = stack.floor(ceiling).map(|(height, _)| height);
    match tile.rules().layer {
        Layer::Sea(depth) => {
            *stack = Stack::ground(Tile::Sand, SEA_LEVEL - i16::from(depth));
        }
        Layer::Block if !tile.rules().opaque => {
            let top = height.unwrap_or(SEA_LEVEL).max(SEA_LEVEL + 1);
            stack.fill(tile, top - 1, top);
        }
        Layer::Block => {
            let from = height.unwrap_or(LOWEST_LEVEL);
            let top = match tile.built_in() {
                _ if from >= SEA_LEVEL => from,
                Some(Tile::Seagrass | Tile::Reef) => from.max(SEA_LEVEL - 3),
                Some(Tile::Sand) => SEA_LEVEL,
                _ => SEA_LEVEL + 1,
            };
            stack.move_floor(from, top, tile);
            stack.fill(tile, top - 1, top);
        }
        Layer::Roof => {
            let level = height.unwrap_or(SEA_LEVEL).max(SEA_LEVEL).saturating_add(WALL_STEPS);
            place(stack, tile, level, ceiling);
        }
        _ => height.into_iter().for_each(|height| stack.put(tile, height)),
    }
}

fn place(stack: &mut Stack, tile: &TileRef, level: i16, ceiling: i16) {
    let level = level.clamp(LOWEST_LEVEL, HIGHEST_LEVEL + WALL_STEPS);
    let is_hidden = |it: &Cells| it.tile.rules().opaque && (it.bottom..it.top).contains(&level);
    match tile.rules().layer {
        Layer::Sea(_) => paint(stack, tile, ceiling),
        Layer::Block => stack.fill(tile, level, level + 1),
        _ if stack.cells().iter().any(is_hidden) => {}
        _ => stack.put(tile, level),
    }
}

/// A scatter replaces nothing, and keeps what grows in the sea and on land apart.
fn has_room(stack: &Stack, tile: &TileRef, ceiling: i16) -> bool {
    let Some((height, ground)) = stack.floor(ceiling) else { return false };
    let is_marine = matches!(
        tile.built_in(),
        Some(Tile::Coral | Tile::Kelp | Tile::SeaRock | Tile::Buoy | Tile::Seagrass | Tile::Reef)
            | Some(Tile::SeaStack | Tile::Iceberg | Tile::IceFloe | Tile::Wreck | Tile::WreckMast)
    );
    (height < SEA_LEVEL) == is_marine
        && !ground.rules().solid
        && stack.things(height).all(|it| it.rules().layer == Layer::Own)
}

fn level(stack: &mut Stack, to: i16, ceiling: i16) {
    let (from, ground) = stack
        .floor(ceiling)
        .map_or((LOWEST_LEVEL, Tile::Sand.into()), |(height, ground)| (height, ground.clone()));
    // Shores make themselves: grass that sinks is sand, and so is weed that rises.
    let ground = match ground.built_in() {
        Some(Tile::Grass | Tile::Moss | Tile::Soil | Tile::Snow)
            if to <= SEA_LEVEL && to < from =>
        {
            Tile::Sand.into()
        }
        Some(Tile::Seagrass | Tile::Reef) if to >= SEA_LEVEL => Tile::Sand.into(),
        _ => ground,
    };
    stack.move_floor(from, to, &ground);
}

fn erase(stack: &mut Stack, erasure: Erasure, ceiling: i16) {
    let floor = stack.floor(ceiling).map_or(i16::MIN, |(height, _)| height);
    let is_roof = |it: &Cells| it.tile.rules().layer == Layer::Roof;
    match erasure {
        Erasure::Roofs => stack.cut(floor, ceiling, is_roof),
        Erasure::Things => {
            stack.cut(floor, ceiling.max(floor.saturating_add(1)), |it| {
                !it.is_block() && !is_roof(it)
            });
        }
        Erasure::Floor => {
            let block = stack.cells().iter().rfind(|it| it.is_block() && it.bottom < ceiling);
            let bottom = block.map_or(i16::MIN, |it| it.bottom);
            stack.cut(bottom, floor, |_| true);
            stack.cut(floor, floor.saturating_add(1), |it| !it.is_block());
        }
        Erasure::Everything => *stack = Stack::default(),
    }
}
