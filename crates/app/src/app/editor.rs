//! Joins the editor's controls on the page to the scene, which holds the tools.

use skerry_scene::{self as scene, BoardHud, Choice, CursorHud};
use skerry_sim::{BlobId, Figure, Name, Piece, PieceId};
use skerry_world::{TilePos, TileRef};

use super::App;
use crate::{CursorView, EditorRequest, EditorView, Health, Notice, PieceDesign, Portrait};

impl App {
    pub(super) fn edit(&mut self, request: EditorRequest) -> Result<(), Notice> {
        let own_tiles = self.board_in_hand().map(|board| board.art.tiles.len());
        let own_tiles =
            own_tiles.or(self.scene.board_hud().map(|_| 0)).ok_or(Notice::NotAtTable)?;
        let tile = |name: &String| {
            let tile = TileRef::named(name);
            let exists = match tile {
                TileRef::BuiltIn(..) => true,
                TileRef::Own { index, .. } => (index as usize) < own_tiles,
                TileRef::Unknown(_) => false,
            };
            exists.then_some(tile).ok_or_else(|| Notice::no_such("tile", name))
        };
        let choice = match request {
            EditorRequest::UseTool { tool } => {
                self.tell_scene(scene::InputEvent::Board(scene::BoardAction::Use(tool.into())));
                return Ok(());
            }
            EditorRequest::DoOnBoard { action } => {
                self.tell_scene(scene::InputEvent::Board(action.into()));
                return Ok(());
            }
            EditorRequest::ChooseTile { tile: name } => Choice::Tile(tile(&name)?),
            EditorRequest::SetScatter { tiles } => {
                Choice::Scatter(tiles.iter().map(tile).collect::<Result<_, _>>()?)
            }
            EditorRequest::SetDensity { density } => Choice::Density(density),
            EditorRequest::SetBrushSize { size } => Choice::BrushSize(size),
            EditorRequest::SetOutline { outline } => Choice::Outline(outline),
            EditorRequest::SetStack { stack } => Choice::Stack(stack),
            EditorRequest::SetFogShape { shape } => Choice::FogShape(shape.into()),
            EditorRequest::ChoosePiece { design } => Choice::Piece(design.try_into()?),
            EditorRequest::SetAreaName { name } => Choice::AreaName(Name::new(&name)?),
            EditorRequest::SetSlice { slice } => Choice::Slice(slice),
            EditorRequest::SetGrid { grid } => Choice::Grid(grid),
            EditorRequest::SetViewAsPlayer { on } => Choice::ViewAsPlayer(on),
            EditorRequest::SelectPiece { piece } => {
                Choice::SelectPiece(piece.as_deref().map(piece_id).transpose()?)
            }
            EditorRequest::SelectArea { area } => {
                Choice::SelectArea(area.map(|area| area as usize))
            }
            EditorRequest::CentreOn { x, y } => Choice::CentreOn(TilePos::new(x.into(), y.into())),
            EditorRequest::CentreOnPiece { piece } => Choice::CentreOnPiece(piece_id(&piece)?),
        };
        self.tell_scene(scene::InputEvent::Choose(choice));
        Ok(())
    }

    /// After the input that came before it.
    pub(super) fn tell_scene(&mut self, event: scene::InputEvent) {
        self.inputs.push(event);
        self.steer();
    }
}

pub(super) fn piece_id(id: &str) -> Result<PieceId, Notice> {
    id.parse().map(PieceId).map_err(|_| Notice::no_such("piece", id))
}

pub(super) fn token_id(id: BlobId) -> String {
    blake3::Hash::from(id.0).to_string()
}

impl From<BoardHud> for EditorView {
    fn from(hud: BoardHud) -> Self {
        let (options, id) = (hud.options, |piece: PieceId| piece.0.to_string());
        let cursor = |CursorHud { at, top, piece, is_pressed }| CursorView {
            x: at.x as i32,
            y: at.y as i32,
            tile: top.as_ref().map(|(_, tile)| unturned(tile).0),
            height: top.map(|(height, _)| height),
            piece: piece.map(id),
            pressed: is_pressed,
        };
        let (tile, turns) = unturned(&options.tile);
        Self {
            role: hud.role.into(),
            tools: hud.tools.into_iter().map(Into::into).collect(),
            tool: hud.tool.into(),
            tile,
            turns,
            scatter: options.scatter.iter().map(|tile| unturned(tile).0).collect(),
            density: options.density,
            outline: options.outline,
            stack: options.stack,
            fog_shape: options.fog_shape.into(),
            piece: options.piece.as_ref().map(Into::into),
            area_name: options.area_name.as_ref().map(Name::to_string),
            brush_size: hud.brush_size,
            slice: hud.slice,
            slice_range: hud.slice_range,
            grid: hud.grid,
            view_as_player: hud.view_as_player,
            can_undo: hud.can_undo,
            can_redo: hud.can_redo,
            selection: hud.selection.map(Into::into),
            can_paste: hud.can_paste,
            is_pasting: hud.is_pasting,
            selected_piece: hud.selected_piece.map(id),
            selected_area: hud.selected_area.map(|area| area as u32),
            can_cancel: hud.can_cancel,
            cursor: hud.cursor.map(cursor),
        }
    }
}

/// A tile's id in the palette, and its quarter turns.
fn unturned(tile: &TileRef) -> (String, u8) {
    match *tile {
        TileRef::BuiltIn(tile, turns) => (tile.name().into(), turns),
        _ => (tile.name().into(), 0),
    }
}

impl TryFrom<PieceDesign> for Piece {
    type Error = Notice;

    fn try_from(design: PieceDesign) -> Result<Self, Notice> {
        let PieceDesign { name, portrait, size, colour, health, hidden } = design;
        let plain = Self::new(Name::new(&name)?, portrait.try_into()?, TilePos::default());
        Ok(Self { size, colour, health: health.map(Into::into), hidden, ..plain })
    }
}

impl From<&Piece> for PieceDesign {
    fn from(piece: &Piece) -> Self {
        Self {
            name: piece.name.to_string(),
            portrait: piece.portrait.into(),
            size: piece.size,
            colour: piece.colour,
            health: piece.health.map(Into::into),
            hidden: piece.hidden,
        }
    }
}

impl TryFrom<Portrait> for skerry_sim::Portrait {
    type Error = Notice;

    fn try_from(portrait: Portrait) -> Result<Self, Notice> {
        match portrait {
            Portrait::Figure { id } => {
                Figure::named(&id).map(Self::Figure).ok_or_else(|| Notice::no_such("figure", &id))
            }
            Portrait::Token { id } => blake3::Hash::from_hex(&id)
                .map(|hash| Self::Token(BlobId(hash.into())))
                .map_err(|_| Notice::no_such("token", &id)),
        }
    }
}

impl From<skerry_sim::Portrait> for Portrait {
    fn from(portrait: skerry_sim::Portrait) -> Self {
        match portrait {
            skerry_sim::Portrait::Figure(figure) => Self::Figure { id: figure.name().into() },
            skerry_sim::Portrait::Token(picture) => Self::Token { id: token_id(picture) },
        }
    }
}

impl From<Health> for skerry_sim::Health {
    fn from(Health { now, most }: Health) -> Self {
        Self { now, most }
    }
}

impl From<skerry_sim::Health> for Health {
    fn from(skerry_sim::Health { now, most }: skerry_sim::Health) -> Self {
        Self { now, most }
    }
}
