//! What the editor draws over a board: the tool's footprint, the selection and the cursor.

use glam::DVec3;
use skerry_sim::{Board, Piece, PieceId};
use skerry_world::TileRect;

use super::gesture::Work;
use super::{Editor, Pointer, Role, Tool};
use crate::space::floor_at;
use crate::stage::{CURSOR, Canvas, INK, PAPER};
use crate::tabletop::{Wash, border};

const DESTRUCTIVE: [u8; 3] = [255, 104, 88];
const SELECTED: [u8; 3] = [120, 210, 255];
const FOGGY: [u8; 3] = [196, 176, 255];

impl Editor {
    /// The board to draw: with the pending edit made, if there is one to show.
    pub fn previewed_board(&self) -> &Board {
        self.preview.as_ref().and_then(|preview| preview.board.as_ref()).unwrap_or(self.board())
    }

    /// The piece that is being dragged or placed, as it would be if it were set down now.
    pub fn previewed_piece(&self) -> Option<(PieceId, &Piece)> {
        self.preview.as_ref()?.piece.as_ref().map(|(id, piece)| (*id, piece))
    }

    pub fn is_pointing_at_pieces(&self) -> bool {
        self.gesture.is_none() && self.kit.tool.role() < Role::Builder
    }

    /// Whether areas' outlines are wanted, and which is selected.
    pub fn areas_in_hand(&self) -> Option<Option<usize>> {
        (self.kit.tool == Tool::Area || self.selected_area.is_some()).then_some(self.selected_area)
    }

    pub fn draw_overlay(&self, canvas: &mut Canvas) {
        let is_shifting = self
            .gesture
            .as_ref()
            .is_some_and(|it| matches!(it.work, Work::Shift { .. }) && it.has_moved);
        if let Some(rect) = self.selection.filter(|_| !is_shifting) {
            self.draw_selection(canvas, rect);
        }
        if let Some(preview) = &self.preview {
            let (places, is_open) = &preview.path;
            let colour = match self.kit.tool {
                Tool::Erase => DESTRUCTIVE,
                Tool::Select | Tool::Area => SELECTED,
                Tool::Fog | Tool::Reveal => FOGGY,
                _ if !is_open => DESTRUCTIVE,
                _ => PAPER,
            };
            preview.wash.draw(canvas, colour);
            canvas.trail(places, colour);
            if let Some((at, text)) = &preview.caption {
                canvas.label(*at, text.clone(), colour, 1.0);
            }
        }
        if let Pointer::Cursor(tile) = self.pointer {
            let edges = border(TileRect::between(tile, tile), self.place_of(tile).z);
            let width = if self.gesture.is_some() { 4.0 } else { 2.5 };
            edges.iter().for_each(|&edge| canvas.line(edge, width + 2.0, INK, 0.8));
            edges.iter().for_each(|&edge| canvas.line(edge, width, CURSOR, 1.0));
        }
    }

    /// A box that pulses, with a post at each corner, since it holds whole columns.
    fn draw_selection(&self, canvas: &mut Canvas, rect: TileRect) {
        let level = floor_at(&mut self.board().terrain.reader(), rect.middle(), self.ceiling());
        Wash::flat(rect, level).fill(
            canvas,
            SELECTED,
            0.2 + 0.05 * (canvas.frame.time * 4.0).sin(),
        );
        for edge in border(rect, level.into()) {
            canvas.line(edge, 2.0, SELECTED, 1.0);
            canvas.line([edge[0], edge[0] + DVec3::Z * 2.0], 2.0, SELECTED, 0.7);
        }
    }
}
