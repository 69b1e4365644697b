//! What each button, key and choice does.

use skerry_sim::{Drag, PieceChange, PieceId, Refusal, RulerKind, TableCommand, TableRefusal};
use skerry_world::limits::MAX_SCATTER_TILES;
use skerry_world::{Action, Edit, Erasure, NO_CEILING, Shape, TileRect, TileRef};

use super::clipboard::{Clip, centred, stripping};
use super::gesture::{Gesture, Work};
use super::{BoardAction, Choice, Editor, FogShape, Pointer, Role, Tool};
use crate::pieces::standing_place;

impl Editor {
    pub(super) fn act(&mut self, action: BoardAction, now: f64) {
        use BoardAction as A;
        let size = self.kit.brush_size().unwrap_or(1);
        match action {
            // In the middle of a drag, the drag is what there is to undo.
            A::Undo if self.gesture.is_some() => self.abandon(),
            A::Use(_) | A::Redo | A::SelectAll | A::Cut | A::Paste | A::Delete | A::NextPiece
                if self.gesture.is_some() =>
            {
                self.interrupt(now);
                self.act(action, now);
            }
            // The world is drawn whole, and takes no pasting.
            A::Copy | A::Cut | A::Paste | A::SliceDown if self.foresight.is_on_plot() => {}
            A::Use(tool) => self.take_up(tool),
            A::Undo | A::Redo => {
                self.selection = None;
                self.issue(if action == A::Undo { TableCommand::Undo } else { TableCommand::Redo });
            }
            A::SelectAll => {
                self.take_up(Tool::Select);
                self.selection = (self.kit.tool == Tool::Select).then(|| self.board().rect());
            }
            A::Copy => self.copy(),
            A::Cut => {
                self.copy();
                self.selection.into_iter().for_each(|rect| self.clear(rect));
            }
            A::Paste => self.begin_paste(),
            A::Rotate => self.rotate(),
            A::Delete => self.delete(),
            A::Cancel => self.cancel(),
            A::SmallerBrush => self.kit.set_brush_size(size - (size / 5).max(1)),
            A::LargerBrush => self.kit.set_brush_size(size + (size / 4).max(1)),
            A::ToggleStack => self.kit.options.stack ^= true,
            A::ToggleGrid => self.kit.grid ^= true,
            A::ToggleViewAsPlayer => self.choose(Choice::ViewAsPlayer(!self.is_as_player), now),
            A::SliceUp => self.slice.raise(),
            A::SliceDown => self.slice.lower(self.ground_in_view().level),
            A::SliceOff => self.slice.set(None),
            A::ZoomIn | A::ZoomOut => self.camera.step(action == A::ZoomIn, None),
            A::Fit => self.fit(),
            A::FindMe => self.camera.glide_to(self.home()),
            A::NextPiece => self.select_next_piece(),
        }
    }

    pub(super) fn choose(&mut self, choice: Choice, now: f64) {
        let is_known = |tile: &TileRef| !matches!(tile, TileRef::Unknown(_));
        match choice {
            Choice::Tile(tile) if is_known(&tile) => {
                self.interrupt(now);
                self.kit.set_tile(tile);
                self.take_up(self.kit.laying_tool);
            }
            Choice::Tile(_) => {}
            Choice::Scatter(mut tiles) => {
                tiles.retain(is_known);
                tiles.truncate(MAX_SCATTER_TILES);
                if !tiles.is_empty() {
                    self.kit.options.scatter = tiles;
                }
            }
            Choice::Density(density) => self.kit.options.density = density.clamp(1, 100),
            Choice::BrushSize(size) => self.kit.set_brush_size(size),
            Choice::Outline(outline) => self.kit.options.outline = outline,
            Choice::Stack(stack) => self.kit.options.stack = stack,
            Choice::FogShape(shape) => self.kit.options.fog_shape = shape,
            Choice::Piece(piece) => {
                self.interrupt(now);
                self.kit.options.piece = Some(piece);
                self.take_up(Tool::Piece);
            }
            Choice::AreaName(name) => self.kit.options.area_name = Some(name),
            Choice::Slice(ceiling) => {
                self.slice.set(ceiling.filter(|_| !self.foresight.is_on_plot()))
            }
            Choice::Grid(grid) => self.kit.grid = grid,
            Choice::ViewAsPlayer(is_on) => {
                self.is_as_player = is_on && self.state().owner() == self.me
            }
            Choice::SelectPiece(id) => self.selected_piece = id,
            Choice::SelectArea(index) => self.selected_area = index,
            Choice::CentreOn(tile) => {
                self.camera.glide_to(self.place_of(self.board().rect().clamp(tile)))
            }
            Choice::CentreOnPiece(id) => self.centre_on_piece(id),
        }
    }

    /// The key of the tool in hand goes on to its next shape.
    pub(super) fn act_by_key(&mut self, action: BoardAction, now: f64) {
        let options = &mut self.kit.options;
        match action {
            BoardAction::Use(tool) if tool != self.kit.tool => self.act(action, now),
            BoardAction::Use(Tool::Rectangle) => options.outline ^= true,
            BoardAction::Use(Tool::Fog | Tool::Reveal) if self.gesture.is_none() => {
                options.fog_shape = match options.fog_shape {
                    FogShape::Brush => FogShape::Rectangle,
                    FogShape::Rectangle => FogShape::Room,
                    FogShape::Room => FogShape::Brush,
                };
            }
            BoardAction::Use(_) => {}
            _ => self.act(action, now),
        }
    }

    pub(super) fn take_up(&mut self, tool: Tool) {
        if tool.role() > self.role() {
            return self.refuse(match (self.role(), tool.role()) {
                (Role::Onlooker, _) => Refusal::NotPresent,
                (_, Role::GameMaster) => Refusal::Table(TableRefusal::NotMaster),
                _ => Refusal::Table(TableRefusal::NotBuilder),
            });
        }
        if tool == self.kit.tool || !self.has(tool) {
            return;
        }
        // A template stays while pieces are moved about under it, but a ruler has done its job.
        if self.own_ruler().is_some_and(|ruler| ruler.kind == RulerKind::Line) {
            self.issue(TableCommand::Measure(None));
        }
        if tool.role() >= Role::Builder {
            self.selected_piece = None;
        }
        (self.selection, self.pasting, self.selected_area, self.rested_on) = Default::default();
        self.kit.tool = tool;
        if tool.lays_tile() {
            self.kit.laying_tool = tool;
        }
    }

    pub(super) fn can_cancel(&self) -> bool {
        self.gesture.is_some()
            || self.pasting.is_some()
            || self.has_selected()
            || self.own_ruler().is_some()
            || matches!(self.pointer, Pointer::Cursor(_))
            || self.kit.tool != Tool::Play
    }

    fn has_selected(&self) -> bool {
        self.selection.is_some() || self.selected_piece.is_some() || self.selected_area.is_some()
    }

    fn cancel(&mut self) {
        if self.gesture.is_some() {
            self.abandon();
        } else if self.pasting.is_some() {
            self.pasting = None;
        } else if self.has_selected() {
            (self.selection, self.selected_piece, self.selected_area) = Default::default();
        } else if self.own_ruler().is_some() {
            self.issue(TableCommand::Measure(None));
        } else if matches!(self.pointer, Pointer::Cursor(_)) {
            self.pointer = Pointer::Absent;
        } else {
            self.take_up(Tool::Play);
        }
    }

    fn copy(&mut self) {
        if let Some(clip) = self.selection.and_then(|rect| Clip::of(self.board(), rect)) {
            self.kit.clipboard = Some(clip);
        }
    }

    fn begin_paste(&mut self) {
        let Some(pasting) = self.kit.clipboard.as_ref().map(|clip| clip.ready_for(self.board()))
        else {
            return;
        };
        self.take_up(Tool::Select);
        if self.kit.tool == Tool::Select {
            (self.pasting, self.selection, self.rested_on) = (Some(pasting), None, None);
        }
    }

    /// Takes away all that stands in a rectangle or, if it is bare already, the ground.
    fn clear(&mut self, rect: TileRect) {
        let command = |edit| TableCommand::Edit(edit, Drag::Begins);
        let strip = stripping(&self.board().terrain, rect).map(command).filter(|strip| {
            self.foresight.suppose(std::slice::from_ref(strip)).as_ref() != Some(self.board())
        });
        let erasure =
            if self.foresight.is_on_plot() { Erasure::Things } else { Erasure::Everything };
        let (shape, action) = (Shape::Rectangle(rect), Action::Erase(erasure));
        self.issue(strip.unwrap_or(command(Edit::Draw { shape, action, ceiling: NO_CEILING })));
    }

    fn delete(&mut self) {
        if let Some(rect) = self.selection {
            self.clear(rect);
        } else if let Some(area) = self.selected_area().cloned() {
            self.selected_area = None;
            self.issue(TableCommand::ChangeArea { was: Some(area), now: None });
        } else if let Some(id) = self.selected_piece {
            self.issue(TableCommand::RemovePiece(id));
        }
    }

    fn rotate(&mut self) {
        let turn = |turns: &mut u8| *turns = turns.wrapping_add(1) % 4;
        let selected =
            self.selected_piece.and_then(|id| Some((id, self.board().pieces.get(&id)?.facing)));
        self.rested_on = None;
        if let Some(pasting) = &mut self.pasting {
            turn(&mut pasting.turns);
        } else if let Some(Gesture { work: Work::Shift { turns, .. }, .. }) = &mut self.gesture {
            turn(turns);
        } else if let Some((from, Ok(size))) = self.selection.map(|rect| (rect, rect.size())) {
            let to = centred(size.turned(1), from.middle());
            if self.issue(TableCommand::Edit(
                Edit::Move { from, to: to.least(), turns: 1 },
                Drag::Begins,
            )) {
                self.selection = to.intersection(self.board().rect());
            }
        } else if self.kit.tool == Tool::Piece {
            self.kit.options.piece = self.piece_in_hand();
            self.kit.options.piece.iter_mut().for_each(|piece| turn(&mut piece.facing));
        } else if let Some((id, facing)) = selected {
            self.issue(TableCommand::ChangePiece(id, PieceChange::Face((facing + 1) % 4)));
        } else {
            self.kit.options.tile = self.kit.options.tile.turned(1);
        }
    }

    fn select_next_piece(&mut self) {
        let pieces = self.board().pieces.iter();
        let mine =
            pieces.filter(|(_, piece)| self.shows(piece) && self.state().may_move(self.me, piece));
        let mut order: Vec<_> =
            mine.map(|(&id, piece)| (piece.name.clone(), id, piece.at)).collect();
        order.sort();
        let last = order.iter().position(|(_, id, _)| Some(*id) == self.selected_piece);
        if let Some(&(_, id, at)) = last.and_then(|last| order.get(last + 1)).or(order.first()) {
            self.take_up(Tool::Play);
            (self.selected_piece, self.pointer) = (Some(id), Pointer::Cursor(at));
            self.centre_on_piece(id);
        }
    }

    fn centre_on_piece(&mut self, id: PieceId) {
        let board = self.board();
        let place =
            board.pieces.get(&id).map(|it| standing_place(it, it.at, &mut board.terrain.reader()));
        place.into_iter().for_each(|at| self.camera.glide_to(at));
    }
}
