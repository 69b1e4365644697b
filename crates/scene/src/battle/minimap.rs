//! The whole board in a corner of the screen, with every unit and the camera's view on it.

use std::sync::{Arc, OnceLock};

use glam::Vec2;
use skerry_battle::Spot;
use skerry_frame::{Frame, Inset, InsetLine, Page};
use skerry_sim::Board;

use super::overlay::Acknowledgements;
use super::picking::{Lens, art_of, on_plane};
use super::reel::Moment;
use super::selection::Selection;
use super::staging::Staging;
use crate::landscape::chart;
use crate::space::{in_tiles, spot_of};
use crate::stage::{ART, INK, PAPER, with_opacity};
use crate::tabletop::{border, sides};
use crate::{Gallery, Job};

const PICTURE_SIZE: [u32; 2] = [512, 256];
/// Cells across and down, each of which has one dot however many units are in it.
const CELLS: [usize; 2] = [160, 80];
/// In CSS pixels.
const DOT: f32 = 3.0;
/// Ticks for which a hurt unit of one's own blinks, and blinks a second.
const ALARM: (u8, f64) = (20, 3.0);

#[derive(Default)]
pub(super) struct Minimap {
    /// Its top left corner and its size, in CSS pixels.
    bounds: Option<[Vec2; 2]>,
    /// Filled by a job.
    picture: Option<Arc<OnceLock<Option<Arc<Page>>>>>,
    /// Kept for their memory: for each cell, which of the dots is in it.
    cells: Vec<Option<u32>>,
}

impl Minimap {
    pub fn place(&mut self, bounds: Option<[f32; 4]>) {
        let bounds =
            bounds.map(|[x, y, width, height]| [Vec2::new(x, y), Vec2::new(width, height)]);
        self.bounds =
            bounds.filter(|[at, size]| (*at + *size).is_finite() && size.min_element() >= 1.0);
    }

    pub fn forget_board(&mut self) {
        self.picture = None;
    }

    pub fn contains(&self, pixel: Vec2) -> bool {
        self.bounds.is_some_and(|[at, size]| pixel.clamp(at, at + size) == pixel)
    }

    /// It may be off the board.
    pub fn spot_at(&self, pixel: Vec2, board: &Board) -> Option<Spot> {
        let ([at, size], [corner, span]) = (self.bounds?, extent(board));
        let share = ((pixel - at) / size).clamp(Vec2::ZERO, Vec2::ONE);
        Some(spot_of(on_plane(corner + share * span, 0.0)))
    }

    pub fn prepare(&mut self, board: &Board, gallery: &Gallery, spawn: &mut dyn FnMut(Job)) {
        if self.bounds.is_some() && self.picture.is_none() {
            let slot = self.picture.insert(Arc::default()).clone();
            let (board, gallery, [corner, span]) = (board.clone(), gallery.clone(), extent(board));
            spawn(Box::new(move || {
                let rgba = chart(&board, &gallery, [corner, span], PICTURE_SIZE);
                slot.get_or_init(|| Page::new(PICTURE_SIZE, rgba).map(Arc::new));
            }));
        }
    }

    pub fn draw(
        &mut self,
        frame: &mut Frame,
        staging: &Staging,
        moment: Option<&Moment>,
        selection: &Selection,
        acknowledgements: &Acknowledgements,
    ) {
        let mut lines = frame.inset.take().map(|inset| inset.lines).unwrap_or_default();
        let page = self.picture.as_ref().and_then(|slot| slot.get()?.clone());
        let (Some([at, size]), Some(page), Some(moment)) = (self.bounds, page, moment) else {
            return;
        };
        let [corner, span] = extent(&staging.board);
        let share = |art: Vec2| ((art - corner) / span).clamp(Vec2::ZERO, Vec2::ONE);
        let line = |ends: [Vec2; 2], width, colour| {
            let [from, to] = ends.map(|art| (at + share(art) * size).into());
            InsetLine { from, to, width, colour: with_opacity(colour, 1.0) }
        };

        lines.clear();
        let hill = staging.hill.into_iter().flat_map(|hill| border(hill, 0.0));
        lines.extend(hill.map(|edge| line(edge.map(|end| art_of(end.as_vec3())), 1.0, PAPER)));

        self.cells.clear();
        self.cells.resize(CELLS[0] * CELLS[1], None);
        let colours = staging.colours.map(|colour| ART.team(colour).middle);
        let blinks = (moment.seconds() * ALARM.1).fract() < 0.5;
        let mut dots: Vec<InsetLine> = Vec::new();
        for (id, unit) in moment.battle.living() {
            let art = art_of(in_tiles(unit.at).extend(0.0));
            let is_alarmed = blinks && unit.since_hurt < ALARM.0 && Some(unit.side) == staging.side;
            let is_lit = selection.contains(id) != is_alarmed;
            let [x, y] = [0, 1].map(|axis| (share(art)[axis] * (CELLS[axis] - 1) as f32) as usize);
            let cell = &mut self.cells[y * CELLS[0] + x];
            let colour = if is_lit { [u8::MAX; 3] } else { colours[unit.side.index()] };
            match *cell {
                Some(dot) if is_lit => dots[dot as usize].colour = with_opacity(colour, 1.0),
                Some(_) => {}
                None => {
                    *cell = Some(dots.len() as u32);
                    dots.push(line([art; 2], DOT, colour));
                }
            }
        }
        let rim = with_opacity(INK, 1.0);
        lines.extend(dots.iter().map(|&dot| InsetLine { width: DOT + 2.0, colour: rim, ..dot }));
        lines.extend(dots);
        let marks = acknowledgements.marks(moment);
        lines.extend(marks.map(|it| line([art_of(it.at.with_z(0.0)); 2], it.width(), it.colour)));

        let lens = Lens::new(&frame.view);
        let [a, c] = [Vec2::ZERO, lens.screen].map(|pixel| lens.art_under(pixel));
        let (b, d) = (a.with_x(c.x), a.with_y(c.y));
        lines.extend([[a, b], [b, c], [c, d], [d, a]].map(|edge| line(edge, 1.5, PAPER)));
        frame.inset = Some(Inset { page, bounds: [at.x, at.y, size.x, size.y], lines });
    }
}

/// The top left corner and the size of the box round a board's diamond, in art pixels.
fn extent(board: &Board) -> [Vec2; 2] {
    let [across, down] = sides(board.rect()).map(|tiles| tiles as f32);
    let [left, right, bottom] = [[0.0, down], [across, 0.0], [across, down]]
        .map(|corner| art_of(Vec2::from(corner).extend(0.0)));
    [Vec2::new(left.x, 0.0), Vec2::new(right.x - left.x, bottom.y)]
}
