//! One frame of a state on its own, for a picture file.

use skerry_frame::{Frame, View};
use skerry_sim::State;
use skerry_world::Pos;

use crate::space::place;
use crate::stage::{Audience, Stage};
use crate::{Landscape, Viewport};

/// Which picture [`still`] makes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// The place at sea level in the middle. `None` centres on [`State::leader`], or else the spawn.
    pub centre: Option<Pos>,
    pub size: [u32; 2],
    /// Device pixels to an art pixel; raised to [`View::least_scale`] if below it.
    pub scale: f32,
    pub pixel_ratio: f32,
    /// In seconds, for the water, the clouds and the wildlife.
    pub time: f64,
    pub labels: bool,
}

impl Shot {
    /// As a player first sees a game in a window of this size.
    pub fn new(size: [u32; 2]) -> Self {
        let scale = Viewport { size, pixel_ratio: 1.0 }.default_scale();
        Self { centre: None, size, scale, pixel_ratio: 1.0, time: 0.0, labels: true }
    }
}

/// A whole frame, with its terrain built in place.
pub fn still(state: &State, shot: &Shot) -> Frame {
    let terrain = state.terrain();
    let stage = Stage::settled(state);

    let given = shot.centre.map(|centre| place(centre).extend(0.0));
    let centre = given.or_else(|| stage.focus(state.leader()?.id));
    let centre = centre.unwrap_or_else(|| place(terrain.spawn().beach.centre()).extend(0.0));
    let viewport = Viewport { size: shot.size, pixel_ratio: shot.pixel_ratio }.usable();
    let mut view = viewport.view(centre, shot.scale.max(View::least_scale(viewport.size)));
    view.centre = view.snap(view.centre);

    let mut frame = Frame { view, time: shot.time, ..Frame::default() };
    Landscape::default().complete(terrain, &view, &mut frame.regions);
    stage.draw(
        terrain,
        if shot.labels { Audience::Onlooker } else { Audience::Unlabelled },
        &mut frame,
    );
    frame
}
