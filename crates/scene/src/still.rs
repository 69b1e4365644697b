//! One frame of a state on its own, for a picture file.

use skerry_frame::{Frame, View};
use skerry_sim::State;
use skerry_world::Pos;

use crate::battle;
use crate::space::place;
use crate::stage::{Audience, Cue, Stage};
use crate::tabletop::draw_still;
use crate::timeline::Span;
use crate::{Landscape, Look, Viewport};

/// Which picture [`still`] makes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// The place at sea level in the middle. `None` centres on [`State::leader`], or else the spawn.
    pub centre: Option<Pos>,
    pub size: [u32; 2],
    /// Device pixels to an art pixel; off a board, raised to [`View::least_scale`] if below it.
    pub scale: f32,
    pub pixel_ratio: f32,
    /// In seconds, for the water, the clouds and the wildlife.
    pub time: f64,
    /// Seconds by which the hour and the weather are ahead of the state's clock.
    pub sky_ahead: f64,
    pub labels: bool,
}

impl Shot {
    /// As a player first sees a game in a window of this size.
    pub fn new(size: [u32; 2]) -> Self {
        let scale = Viewport { size, pixel_ratio: 1.0 }.default_scale();
        Self {
            centre: None,
            size,
            scale,
            pixel_ratio: 1.0,
            time: 0.0,
            sky_ahead: 0.0,
            labels: true,
        }
    }
}

/// A whole frame, with its terrain built in place.
pub fn still(state: &State, shot: &Shot) -> Frame {
    still_with(state, shot, &Look::default())
}

/// The same, with a say in how a board looks.
pub fn still_with(state: &State, shot: &Shot, look: &Look) -> Frame {
    let terrain = state.terrain();
    let mut stage = Stage::settled(state);

    let given = shot.centre.map(|centre| place(centre).extend(0.0));
    let centre = given.or_else(|| battle::centre_of_still(state));
    let centre = centre.or_else(|| stage.focus(state.leader()?.id));
    let centre = centre.unwrap_or_else(|| place(terrain.spawn().beach.centre()).extend(0.0));
    let viewport = Viewport { size: shot.size, pixel_ratio: shot.pixel_ratio }.usable();
    let least = if state.board().is_some() {
        View::FURTHEST_SCALE
    } else {
        View::least_scale(viewport.size)
    };
    let mut view = viewport.view(centre, shot.scale.max(least));
    view.centre = view.snap(view.centre);

    let mut frame = Frame { view, time: shot.time, ..Frame::default() };
    let audience = if shot.labels { Audience::Onlooker } else { Audience::Unlabelled };
    if let Some(table) = state.table() {
        draw_still(table, &stage, look, audience, &mut frame);
    } else if state.lobby().is_some() {
        battle::draw_still(state, &look.gallery, shot.labels, &mut frame);
    } else {
        Landscape::default().complete(terrain, &view, &mut frame.regions);
        let (span, sky_ahead) = (Span::at(state), shot.sky_ahead);
        stage.settle_world(Cue { span, view: &view, viewer: None, sky_ahead, is_calm: false });
        stage.draw(terrain, audience, &mut frame);
    }
    frame
}
