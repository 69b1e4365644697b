//! Drawing a world: a game of Explore, or the title screen.

use super::Scene;
use crate::Job;
use crate::stage::{Audience, Cue};

impl Scene {
    /// No shake, flashes or camera sway, and calmer weather.
    pub fn set_reduced_motion(&mut self, is_reduced: bool) {
        self.is_calm = is_reduced;
    }

    /// No clouds, wildlife or streaks of wind, and thinner rain: nothing that play depends on.
    pub fn set_fewer_effects(&mut self, are_fewer: bool) {
        self.is_sparing = are_fewer;
    }

    /// A game's players have already moved on.
    pub(super) fn draw_world(&mut self, elapsed: f64, now: f64, spawn: &mut dyn FnMut(Job)) {
        let built = self.building.as_mut().map(|building| building.advance(elapsed, now));
        let (span, audience, viewer, sky_ahead) = match (&self.game, &mut self.title) {
            (Some(game), _) => {
                let followed = [Some(game.me()), game.confirmed().leader().map(|it| it.id)];
                let followed =
                    followed.into_iter().flatten().find_map(|id| Some((id, self.stage.focus(id)?)));
                self.centre = followed.map_or(self.centre, |(_, focus)| focus);
                let mut view = self.camera.view(self.centre);
                view.centre = view.snap(view.centre);
                view.centre.x += self.stage.framing().x as f32;
                view.centre.y += self.stage.framing().y as f32;
                self.frame.view = built.as_ref().map_or(view, |(view, _)| *view);
                (game.span(), Audience::Player(game.me()), followed.map(|(id, _)| id), 0.0)
            }
            (None, Some(title)) => {
                let terrain = title.terrain().clone();
                self.stage.advance(title.poses(elapsed), &terrain, elapsed);
                self.frame.view =
                    self.camera.view(title.centre(if self.is_calm { 0.0 } else { now }));
                (title.span(), Audience::Unlabelled, None, title.sky_ahead())
            }
            (None, None) => return,
        };
        let cue = Cue { span, view: &self.frame.view, viewer, sky_ahead, is_calm: self.is_calm };
        self.stage.advance_world(cue, elapsed, now);
        let terrain = self.game.as_ref().map_or(span.later, |game| game.confirmed()).terrain();
        let terrain = built.as_ref().map_or(terrain, |(_, terrain)| terrain);
        self.landscape.stream(terrain, &self.frame.view, spawn, &mut self.frame.regions);
        self.stage.is_sparing = self.is_sparing;
        self.stage.draw(terrain, audience, &mut self.frame);
        self.draw_own_marks();
    }
}
