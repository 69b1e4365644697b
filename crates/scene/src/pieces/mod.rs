//! The pieces on a board, and which of them are named.

mod miniature;
mod troupe;

use glam::DVec3;
use skerry_frame::Frame;
use skerry_sim::{Board, Piece, PieceId, PlayerId};

pub(crate) use miniature::{Miniature, standing_place};
pub(crate) use troupe::Troupe;

use crate::space::{PIXEL, is_in_view};
use crate::stage::{ART, Canvas, INK, PAPER, looping, team_colour};
use crate::tabletop::cover_over;
use crate::{Gallery, Look};

/// With no more than this many pieces on screen, all are named.
const FEW: usize = 6;
/// The most of a player's own pieces that are named unasked.
const MOST_OWN_NAMES: usize = 12;
/// From further out, in CSS pixels to an art pixel, gauges and names would hide the pieces.
const DETAIL_ZOOM: f32 = 0.75;
/// From this far out a figure would be lost, so a dot of this many CSS pixels stands for it.
const DOT_ZOOM: f32 = 0.13;
const DOT_WIDTH: f32 = 5.0;
const CONCEALED_OPACITY: f64 = 0.6;
const CONCEALED_RING: [u8; 3] = [196, 176, 255];
const UNPLACED_OPACITY: f64 = 0.75;
const HOVER_FLASH: f64 = 0.18;
/// Art pixels for the arrow over the piece whose turn it is.
const TURN_MARK_ROOM: f64 = 14.0;

/// The pieces that matter to whoever is looking.
#[derive(Default)]
pub(crate) struct Spotlight<'a> {
    pub viewer: Option<PlayerId>,
    pub selected: Option<PieceId>,
    pub hovered: Option<PieceId>,
    pub in_turn: Option<PieceId>,
    /// Being dragged, or not yet placed.
    pub in_hand: Option<(PieceId, &'a Piece)>,
    pub has_labels: bool,
}

pub(crate) fn draw_pieces(
    canvas: &mut Canvas,
    board: &Board,
    troupe: &Troupe,
    look: &Look,
    spotlight: &Spotlight,
) {
    let view = canvas.frame.view;
    let mut shown: Vec<_> = troupe
        .miniatures(board.terrain.reader())
        .filter(|(_, it)| {
            it.ground <= look.ceiling.into() && canvas.shows_within(it.at, it.piece.size)
        })
        .filter(|(_, it)| look.shows_piece(board, it.piece))
        .collect();
    if let Some((id, piece)) = spotlight.in_hand.filter(|(id, _)| !board.pieces.contains_key(id)) {
        let unplaced = Miniature::at_rest(piece, &mut board.terrain.reader());
        shown.push((id, Miniature { opacity: UNPLACED_OPACITY, ..unplaced }));
    }
    // Tokens are drawn back to front.
    shown.sort_by(|(_, a), (_, b)| (a.at.x + a.at.y).total_cmp(&(b.at.x + b.at.y)));

    let zoom = view.scale / view.pixel_ratio;
    let has_detail = zoom >= DETAIL_ZOOM;
    let is_few = shown.iter().filter(|(_, it)| is_in_view(&view, it.at, 0.0)).count() <= FEW;
    let (mut own_names, mut terrain) = (0..MOST_OWN_NAMES, board.terrain.reader());
    for (id, mut miniature) in shown {
        let (piece, is) = (miniature.piece, |other: Option<PieceId>| other == Some(id));
        let is_own = spotlight.viewer.is_some_and(|viewer| piece.owners.contains(&viewer));
        let is_picked_out =
            is(spotlight.selected) || is(spotlight.hovered) || is(spotlight.in_turn);
        // A picture may be drawn without its fog.
        let is_concealed =
            piece.hidden || (canvas.frame.scenery.fog > 0.0 && board.conceals(piece));
        if is_concealed {
            miniature.opacity *= CONCEALED_OPACITY;
        }
        if is(spotlight.hovered) {
            miniature.flash = miniature.flash.max(HOVER_FLASH);
        }
        let is_live = spotlight.viewer.is_some();
        if is_live && zoom <= DOT_ZOOM {
            canvas.line([miniature.at; 2], DOT_WIDTH + 2.0, INK, miniature.opacity);
            canvas.line([miniature.at; 2], DOT_WIDTH, team_colour(piece.colour), miniature.opacity);
        } else {
            miniature.draw(canvas, &look.gallery, beat(id), is_live && has_detail);
        }
        if is(spotlight.selected) || (is_concealed && is_live) {
            miniature
                .draw_ring(canvas, if is(spotlight.selected) { PAPER } else { CONCEALED_RING });
        }
        let mut is_indoors = || {
            cover_over(&mut terrain, piece.at, miniature.ground as i16)
                .is_some_and(|cover| cover < look.ceiling)
        };
        if !is_picked_out && (!has_detail || is_indoors()) {
            continue;
        }
        let mut top = miniature.draw_condition(canvas);
        if is(spotlight.in_turn) {
            canvas.sprite(top, looping(ART.turn, 0.0, canvas.frame.time));
            top += DVec3::Z * TURN_MARK_ROOM * PIXEL;
        }
        // The distance is written over a piece that is being dragged.
        let is_carried = is(spotlight.in_hand.map(|(id, _)| id)) && board.pieces.contains_key(&id);
        let is_named = is_picked_out || is_few || (is_own && own_names.next().is_some());
        if spotlight.has_labels && is_named && !is_carried {
            canvas.label(
                top,
                piece.name.shared(),
                team_colour(piece.colour),
                miniature.opacity.sqrt(),
            );
        }
    }
}

/// Adds a board's pieces under `ceiling` to a frame, in either projection, with no labels.
pub(crate) fn draw_still_pieces(board: &Board, ceiling: i16, gallery: &Gallery, frame: &mut Frame) {
    let look = Look { gallery: gallery.clone(), ceiling, sees_secrets: true, ..Look::default() };
    let canvas = &mut Canvas::over(frame, &board.terrain);
    draw_pieces(canvas, board, &Troupe::new(board), &look, &Spotlight::default());
}

/// Seconds by which a piece's idle loop is out of step with others.
fn beat(id: PieceId) -> f64 {
    (id.0 % 97) as f64 / 37.0
}
