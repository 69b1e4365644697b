//! A board on show: an [`Editor`], and the picture of all that is on its table.

mod aim;
mod look;
mod marks;
mod pings;
mod slice;
mod wash;

use skerry_frame::Frame;
use skerry_sim::{Entrant, State, Table};

pub(crate) use aim::{Aim, Stop};
pub use look::Look;
pub(crate) use pings::Pings;
pub(crate) use slice::{Slice, cover_over, roof_over};
pub(crate) use wash::{MOST_DRAPED, Wash, area, border, sides};

use crate::editor::{Editor, Role};
use crate::pieces::{Spotlight, Troupe, draw_pieces};
use crate::stage::{Audience, Canvas, Stage};
use crate::{Gallery, Job, Landscape, PointerKind, Tool};
use marks::Rulers;

/// From this far out, in CSS pixels to an art pixel, a board is a map, and its areas are named.
const MAP_ZOOM: f32 = 0.75;

pub(crate) struct Tabletop {
    pub editor: Editor,
    troupe: Troupe,
    rulers: Rulers,
}

impl Tabletop {
    pub fn new(editor: Editor) -> Self {
        Self { troupe: Troupe::new(editor.board()), rulers: Rulers::default(), editor }
    }

    /// As [`Editor::confirm`].
    pub fn confirm(&mut self, state: &State, unconfirmed: usize) -> bool {
        let is_another = self.editor.confirm(state, unconfirmed);
        if is_another {
            self.troupe = Troupe::new(self.editor.board());
        }
        is_another
    }

    pub fn advance(&mut self, stage: &Stage, elapsed: f64, now: f64) {
        let editor = &mut self.editor;
        editor.advance(stage.focus(editor.me()), elapsed, now);
        let mut puffs = std::mem::take(&mut editor.puffs);
        self.troupe.advance(editor.board(), editor.previewed_piece(), elapsed, &mut puffs);
        editor.puffs = puffs;
    }

    /// Fills a frame whose time is set.
    pub fn draw(
        &mut self,
        stage: &Stage,
        gallery: &Gallery,
        (landscape, spawn): (&mut Landscape, &mut dyn FnMut(Job)),
        frame: &mut Frame,
    ) {
        let editor = &self.editor;
        let ((state, table), me) = (editor.confirmed(), editor.me());
        let (board, look) = (editor.previewed_board(), editor.look(gallery));
        frame.view = editor.camera.view();
        look.set_scenery(frame);
        landscape.stream_board(board, look.ceiling, gallery, spawn, frame);

        let canvas = &mut Canvas::clear(frame, &board.terrain);
        let shows = |id, feet| table.shows_avatars && (id == me || look.shows_walker(board, feet));
        stage.draw_walkers(canvas, Audience::Player(me), shows);
        let spotlight = Spotlight {
            viewer: Some(me),
            selected: editor.selected_piece().map(|(id, _)| id),
            hovered: editor
                .is_pointing_at_pieces()
                .then(|| editor.piece_under(PointerKind::Mouse))
                .flatten(),
            in_turn: piece_in_turn(table),
            in_hand: editor.previewed_piece(),
            has_labels: true,
        };
        draw_pieces(canvas, board, &self.troupe, &look, &spotlight);
        editor.puffs.draw(canvas);

        let is_building = editor.role() >= Role::Builder && editor.kit.tool != Tool::Play;
        if is_building && !look.is_fogged(board, board.arrival) {
            marks::draw_arrival(canvas, board, look.ceiling);
        }
        let view = canvas.frame.view;
        let outlines = editor.areas_in_hand().or(look.grid.then_some(None));
        if outlines.is_some() || view.scale / view.pixel_ratio <= MAP_ZOOM {
            marks::draw_areas(canvas, board, &look, outlines);
        }
        let others =
            table.rulers.iter().map(|(&id, ruler)| (id, ruler)).filter(|(id, _)| *id != me);
        let rulers = others.chain(editor.own_ruler().map(|ruler| (me, ruler)));
        self.rulers.draw(canvas, rulers, (state, editor.board()), look.ceiling);
        editor.draw_overlay(canvas);
        editor.pings.draw(canvas, state, look.ceiling);
        stage.draw_speech(canvas, shows);
    }
}

/// Fills a frame whose view and time are set, with a table as it stands.
pub(crate) fn draw_still(
    table: &Table,
    stage: &Stage,
    look: &Look,
    audience: Audience,
    frame: &mut Frame,
) {
    let board = &table.board;
    look.set_scenery(frame);
    Landscape::default().complete_board(board, look.ceiling, &look.gallery, frame);
    let canvas = &mut Canvas::clear(frame, &board.terrain);
    if table.shows_avatars {
        stage.draw_walkers(canvas, audience, |_, feet| look.shows_walker(board, feet));
    }
    let spotlight =
        Spotlight { has_labels: audience != Audience::Unlabelled, ..Spotlight::default() };
    draw_pieces(canvas, board, &Troupe::new(board), look, &spotlight);
}

fn piece_in_turn(table: &Table) -> Option<skerry_sim::PieceId> {
    match table.whose_turn()? {
        Entrant::Piece(id) => Some(*id),
        Entrant::Extra(_) => None,
    }
}
