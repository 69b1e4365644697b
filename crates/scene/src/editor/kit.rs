//! What a player takes from board to board: the tool in hand, its options and the clipboard.

use skerry_sim::{BlobId, Board, PieceId};
use skerry_world::limits::MAX_BRUSH_SIZE;
use skerry_world::{Family, Tile, TileRef};

use super::clipboard::Clip;
use super::{FogShape, Tool, ToolOptions};

#[derive(Clone)]
pub(crate) struct Kit {
    pub tool: Tool,
    /// What picking a tile goes back to.
    pub(super) laying_tool: Tool,
    pub(super) options: ToolOptions,
    sizes: [Option<u8>; Tool::ALL.len()],
    pub(super) clipboard: Option<Clip>,
    pub(super) grid: bool,
    /// Hashed anew for each draw, so that no id tells of another.
    chance: [u8; 32],
}

impl Default for Kit {
    fn default() -> Self {
        Self {
            tool: Tool::Play,
            laying_tool: Tool::Brush,
            options: ToolOptions::default(),
            sizes: Tool::ALL.map(Tool::usual_size),
            clipboard: None,
            grid: false,
            chance: [0; 32],
        }
    }
}

impl Kit {
    pub fn stir(&mut self, secret: &[u8]) {
        self.chance = BlobId::of(&[&self.chance, secret].concat()).0;
    }

    /// The same until the next [`Kit::stir`], so that a preview shows what will be made.
    pub(super) fn next_id(&self) -> PieceId {
        PieceId(self.chance.iter().take(8).fold(0, |id, &byte| id << 8 | u64::from(byte)))
    }

    pub(super) fn brush_size(&self) -> Option<u8> {
        let is_fog = matches!(self.tool, Tool::Fog | Tool::Reveal);
        self.sizes[self.tool as usize]
            .filter(|_| !is_fog || self.options.fog_shape == FogShape::Brush)
    }

    pub(super) fn set_brush_size(&mut self, size: u8) {
        if let Some(old) = &mut self.sizes[self.tool as usize] {
            *old = size.clamp(1, MAX_BRUSH_SIZE);
        }
    }

    pub(super) fn set_tile(&mut self, tile: TileRef) {
        self.options.outline = matches!(tile.rules().family(), Some(Family::Wall | Family::Fence));
        self.options.tile = tile;
    }

    /// Its piece, and any of a board's own tiles, belong to the game that it was last used in.
    pub(super) fn for_another_game(&self) -> Self {
        let mut kit = Self { tool: Tool::Play, ..self.clone() };
        kit.options.piece = None;
        kit.drop_tiles(|_| true);
        kit
    }

    /// A board's own tiles mean nothing on another.
    pub(super) fn drop_tiles_of(&mut self, left: &Board, entered: &Board) {
        self.drop_tiles(|index| left.art.tiles.get(index) != entered.art.tiles.get(index));
    }

    fn drop_tiles(&mut self, goes: impl Fn(usize) -> bool) {
        let is_foreign =
            |tile: &TileRef| matches!(*tile, TileRef::Own { index, .. } if goes(index as usize));
        if is_foreign(&self.options.tile) {
            self.set_tile(Tile::Grass.into());
        }
        if self.options.scatter.iter().any(is_foreign) {
            self.options.scatter = ToolOptions::default().scatter;
        }
    }
}
