//! The scene's part in a board, and the editor that works on one or on an island.

use skerry_sim::{Board, BoardId, MasterKey, PlayerId, State, Table};

use super::Scene;
use crate::editor::Editor;
use crate::tabletop::Tabletop;
use crate::voyage::Building;
use crate::{BoardHud, Gallery, Look};

impl Scene {
    /// Randomness for the ids of new pieces and for scatters. Call it before any game.
    pub fn set_secret(&mut self, secret: [u8; 32]) {
        self.kit.stir(&secret);
    }

    /// The pictures that boards name, whenever another has been decoded.
    pub fn set_gallery(&mut self, gallery: Gallery) {
        self.gallery = gallery;
    }

    /// The left edge, in CSS pixels, of a panel at the right that a fitted board keeps clear of.
    pub fn set_dock(&mut self, left: Option<f32>) {
        self.dock = left;
        if let Some(tabletop) = &mut self.tabletop {
            tabletop.editor.dock = left;
        }
    }

    /// Shows a board that is no game, with all its secrets, to be looked at. Call it again whenever
    /// the board changes.
    pub fn show_board(&mut self, board: &Board, now: f64) {
        let (viewer, key) = (PlayerId([0; 32]), MasterKey([0; 32]));
        let mut table = Table::new(BoardId(0), board.clone(), key);
        table.board = board.clone();
        let state = State::tabletop(board.name.clone(), viewer, table);
        let is_another = match &mut self.tabletop {
            Some(tabletop) if self.game.is_none() => tabletop.confirm(&state, 0),
            _ => {
                self.leave_game();
                self.set_table(viewer, &state, now)
            }
        };
        if let Some(Tabletop { editor, .. }) = self.tabletop.as_mut().filter(|_| is_another) {
            editor.fit();
            editor.camera.settle();
        }
    }

    /// `None` unless a board is on show, or an island is being built on.
    pub fn board_hud(&self) -> Option<BoardHud> {
        let on_board = self.tabletop.as_ref().map(|tabletop| &tabletop.editor);
        on_board.or(self.building.as_ref().map(|building| &building.editor)).map(Editor::hud)
    }

    /// How this player sees the board on show, for [`crate::still_with`].
    pub fn look(&self) -> Look {
        self.tabletop
            .as_ref()
            .map(|tabletop| tabletop.editor.look(&self.gallery))
            .unwrap_or_else(|| Look { gallery: self.gallery.clone(), ..Look::default() })
    }

    pub(super) fn editor(&mut self) -> Option<&mut Editor> {
        Self::editor_of(&mut self.tabletop, &mut self.building)
    }

    pub(super) fn editor_of<'a>(
        tabletop: &'a mut Option<Tabletop>,
        building: &'a mut Option<Building>,
    ) -> Option<&'a mut Editor> {
        let on_board = tabletop.as_mut().map(|tabletop| &mut tabletop.editor);
        on_board.or(building.as_mut().map(|building| &mut building.editor))
    }

    /// Whether the state is of a table.
    pub(super) fn set_table(&mut self, me: PlayerId, state: &State, now: f64) -> bool {
        let editor = Editor::new(me, state, &self.kit, self.camera.viewport(), now);
        self.frame.view = editor.as_ref().map_or(self.frame.view, |editor| editor.camera.view());
        self.tabletop = editor.map(Tabletop::new);
        self.set_dock(self.dock);
        self.tabletop.is_some()
    }
}
