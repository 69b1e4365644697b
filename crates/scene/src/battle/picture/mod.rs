//! The picture of a battle, whoever looks at it: its units, their missiles and the marked ground.

mod art;
mod brush;
mod grounds;
mod shots;
mod units;

use glam::DVec3;
use skerry_battle::{Spot, UnitId};
use skerry_frame::Frame;
use skerry_sim::State;
use skerry_world::NO_CEILING;

pub(super) use art::ARMY_ART;
pub(super) use brush::Brush;

use super::reel::{Moment, Splice, standing_at};
use super::selection::Selection;
use super::staging::Staging;
use crate::space::centre_of;
use crate::stage::Canvas;
use crate::{Gallery, Landscape};
use grounds::Grounds;
use shots::Litter;
use units::Cover;

pub(super) const HOSTILE: [u8; 3] = [255, 104, 88];

/// What is kept of one board from frame to frame.
#[derive(Default)]
pub(super) struct Picture {
    pub litter: Litter,
    cover: Cover,
    grounds: Grounds,
}

/// What one viewer has picked out.
pub(super) struct Highlights<'a> {
    pub selection: &'a Selection,
    pub hovered: Option<UnitId>,
    /// From 0 to 1: how far the selection's rings swell, to answer an order.
    pub flash: f32,
    pub has_labels: bool,
}

impl Picture {
    /// With no moment, it is the lobby.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        staging: &Staging,
        moment: Option<&Moment>,
        highlights: &Highlights,
    ) {
        self.grounds.draw(canvas, staging, highlights.has_labels);
        let Some(moment) = moment else { return };
        let brush = &mut Brush::new(canvas.frame);
        units::draw(brush, moment, staging, highlights, &mut self.cover);
        if !brush.frame.view.is_far() {
            shots::draw(brush, moment);
            self.litter.draw(brush, moment);
        }
    }
}

/// The middle of the fight, or else of the board. `None` unless the state is of a battle.
pub(crate) fn centre_of_still(state: &State) -> Option<DVec3> {
    let Staging { board, contest, .. } = Staging::of(state, None)?;
    let battle = contest.as_ref().map(|it| it.battle()).filter(|it| it.living().next().is_some());
    Some(battle.map_or(centre_of(board.rect().middle()).extend(0.0), |battle| {
        let middle = Spot::mean(battle.living().map(|(_, unit)| unit.at));
        standing_at(battle.ground(), middle).as_dvec3()
    }))
}

/// Fills a frame whose view and time are set, with a battle as it stands.
pub(crate) fn draw_still(state: &State, gallery: &Gallery, has_labels: bool, frame: &mut Frame) {
    let Some(staging) = Staging::of(state, None) else { return };
    Landscape::default().complete_board(&staging.board, NO_CEILING, gallery, frame);
    let (mut picture, selection) = (Picture::default(), &Selection::default());
    picture.litter.gather(staging.contest.as_deref(), Splice::Cut);
    let moment = staging.contest.as_ref().map(|contest| Moment::at(contest.battle()));
    let highlights = Highlights { selection, hovered: None, flash: 0.0, has_labels };
    let canvas = &mut Canvas::clear(frame, &staging.board.terrain);
    picture.draw(canvas, &staging, moment.as_ref(), &highlights);
}
