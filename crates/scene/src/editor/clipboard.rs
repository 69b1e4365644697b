//! A copy of part of a board, which can be set down on any board.

use std::collections::BTreeMap;
use std::sync::Arc;

use skerry_sim::{Board, Drag, OwnArt, TableCommand};
use skerry_world::{BoardSize, Cells, Edit, Stack, Terrain, TilePos, TileRect, TileRef};

#[derive(Clone)]
pub(super) struct Clip {
    terrain: Terrain,
    size: BoardSize,
    /// Of the board that it came from.
    art: Arc<OwnArt>,
}

/// A clip that follows the pointer.
pub(super) struct Pasting {
    terrain: Terrain,
    size: BoardSize,
    /// What the board lacks of the clip's own tiles.
    new_art: Option<Arc<OwnArt>>,
    pub turns: u8,
}

impl Clip {
    pub fn of(board: &Board, rect: TileRect) -> Option<Self> {
        let size = rect.size().ok()?;
        Some(Self { terrain: board.terrain.cut(rect.least(), size), size, art: board.art.clone() })
    }

    /// With its own tiles numbered as `board` has them, or will have them.
    pub fn ready_for(&self, board: &Board) -> Pasting {
        let mut new_art = OwnArt::default();
        let mut indices = BTreeMap::new();
        for tile in self.terrain.edited().values().flat_map(|region| region.palette()) {
            let TileRef::Own { index, .. } = *tile else { continue };
            let Some(own) = self.art.tiles.get(index as usize) else { continue };
            indices.entry(index).or_insert_with(|| {
                let same =
                    (board.art.tiles.get(index as usize) == Some(own)).then_some(index as usize);
                same.or_else(|| board.art.tiles.iter().position(|it| it == own)).unwrap_or_else(
                    || {
                        new_art.tiles.push(own.clone());
                        board.art.tiles.len() + new_art.tiles.len() - 1
                    },
                ) as u32
            });
        }
        let terrain = match indices.iter().all(|(old, new)| old == new) {
            true => self.terrain.clone(),
            false => rebuilt(&self.terrain, TilePos::default(), self.size, |cells| {
                Some(match cells.tile {
                    TileRef::Own { layer, index } => {
                        TileRef::Own { layer, index: *indices.get(&index)? }
                    }
                    ref tile => tile.clone(),
                })
            }),
        };
        let sources = self.art.sources.iter().filter(|source| !board.art.sources.contains(source));
        new_art.sources = sources.cloned().collect();
        let new_art = (!new_art.tiles.is_empty()).then(|| Arc::new(new_art));
        Pasting { terrain, size: self.size, new_art, turns: 0 }
    }
}

impl Pasting {
    pub fn landing(&self, middle: TilePos) -> TileRect {
        centred(self.size.turned(self.turns), middle)
    }

    pub fn commands(&self, middle: TilePos) -> Vec<TableCommand> {
        let (clip, to) = (self.terrain.clone(), self.landing(middle).least());
        let paste = TableCommand::Edit(Edit::Paste { clip, to, turns: self.turns }, Drag::Begins);
        self.new_art.clone().map(TableCommand::AddArt).into_iter().chain([paste]).collect()
    }
}

/// Four turns about one middle bring a rectangle back to where it was.
pub(super) fn centred(size: BoardSize, middle: TilePos) -> TileRect {
    let [x, y] = [size.width(), size.height()].map(|side| i64::from((side - 1) / 2));
    size.at(middle.offset(-x, -y))
}

/// The edit that takes all but the ground out of a rectangle.
pub(super) fn stripping(terrain: &Terrain, rect: TileRect) -> Option<Edit> {
    let ground = |cells: &Cells| cells.is_block().then(|| cells.tile.clone());
    let clip = rebuilt(terrain, rect.least(), rect.size().ok()?, ground);
    Some(Edit::Paste { clip, to: rect.least(), turns: 0 })
}

/// A copy of a rectangle in which `swap` replaces or drops each tile.
fn rebuilt(
    terrain: &Terrain,
    corner: TilePos,
    size: BoardSize,
    swap: impl Fn(&Cells) -> Option<TileRef>,
) -> Terrain {
    let (mut reader, mut old) = (terrain.reader(), Stack::default());
    Terrain::board(size, |tile, stack| {
        let source = corner.offset(tile.x, tile.y);
        reader.region(source.region()).read(source.column(), &mut old);
        for cells in old.cells() {
            match swap(cells) {
                Some(block) if cells.is_block() => stack.fill(&block, cells.bottom, cells.top),
                Some(thing) => stack.put(&thing, cells.bottom),
                None => {}
            }
        }
    })
}
