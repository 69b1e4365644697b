//! What is heard: sounds follow from the difference between two states, and are placed round the camera.

mod battle;
mod surroundings;
mod voyage;

use std::sync::Arc;

use glam::DVec2;
use skerry_battle::{Contest, Side};
use skerry_frame::{Cue, Frame, Sound, Soundtrack, View, Volumes};
use skerry_sim::{PlayerId, State};
use skerry_world::Terrain;

use crate::space::{from_point, to_point};
use surroundings::Surroundings;

/// A longer step between two states is a seek or a catching-up, in which nothing is heard.
const LONGEST_STEP: u64 = 20;
/// Tiles at which a sound is half as loud, unless the view is wider than that.
const HALF_DISTANCE: f64 = 13.0;
/// Art pixels across the screen for each tile of distance.
const TILE_ACROSS: f64 = 22.6;
const FAINTEST: f32 = 0.04;
/// Nothing is wholly in one ear.
const WIDEST_PAN: f32 = 0.8;

#[derive(Default)]
pub(crate) struct Soundscape {
    pub volumes: Volumes,
    state: Option<Arc<State>>,
    contest: Option<Arc<Contest>>,
    surroundings: Surroundings,
    /// For the next frame, from no place.
    waiting: Vec<Cue>,
}

impl Soundscape {
    pub fn cue(&mut self, cue: Cue) {
        // Nothing is drawn while the window is hidden, so this must not grow.
        if !self.waiting.contains(&cue) {
            self.waiting.push(cue);
        }
    }

    pub fn hear_title(&mut self, frame: &mut Frame) {
        (self.state, self.contest) = (None, None);
        surroundings::hear_title(&mut self.ear(frame));
    }

    /// In Explore, or at a table.
    pub fn hear_game(&mut self, state: &Arc<State>, me: PlayerId, frame: &mut Frame) {
        let ear = &mut self.ear(frame);
        self.surroundings.hear_game(state, me, ear);
        let before = self.state.replace(state.clone());
        if let Some(before) = before.filter(|it| is_a_step(it.ticks(), state.ticks())) {
            voyage::hear(&before, state, me, ear);
        }
    }

    /// With no contest, it is the lobby.
    pub fn hear_battle(
        &mut self,
        terrain: &Terrain,
        contest: Option<&Arc<Contest>>,
        side: Option<Side>,
        frame: &mut Frame,
    ) {
        let ear = &mut self.ear(frame);
        self.surroundings.hear_board(terrain, ear);
        ear.track.tune = Some(battle::tune(contest.map(Arc::as_ref)));
        let both = std::mem::replace(&mut self.contest, contest.cloned()).zip(contest);
        if let Some((before, now)) = both.filter(|(a, b)| is_a_step(a.ticks(), b.ticks())) {
            battle::hear(&before, now, side, ear);
        }
    }

    fn ear<'a>(&mut self, frame: &'a mut Frame) -> Ear<'a> {
        let Frame { view, soundtrack, time, .. } = frame;
        *soundtrack = Soundtrack { volumes: self.volumes, ..Soundtrack::default() };
        let half_view = f64::from(view.size[0]) / f64::from(view.scale) / TILE_ACROSS / 2.0;
        let (centre, half_distance) = (from_point(view, view.centre), HALF_DISTANCE.max(half_view));
        let mut ear = Ear { view, centre, half_distance, now: *time, track: soundtrack };
        self.waiting.drain(..).for_each(|cue| ear.play(cue));
        ear
    }
}

fn is_a_step(before: u64, now: u64) -> bool {
    (1..=LONGEST_STEP).contains(&now.saturating_sub(before))
}

/// Listens from the middle of the view.
struct Ear<'a> {
    view: &'a View,
    centre: DVec2,
    half_distance: f64,
    now: f64,
    track: &'a mut Soundtrack,
}

impl Ear<'_> {
    fn play(&mut self, cue: Cue) {
        self.keep(Sound { cue, gain: 1.0, pan: 0.0 });
    }

    fn place(&mut self, cue: Cue, at: DVec2) {
        let gain = (1.0 / (1.0 + (at.distance(self.centre) / self.half_distance).powi(3))) as f32;
        if gain >= FAINTEST {
            let across = self.view.to_screen(to_point(self.view, at.extend(0.0)))[0];
            let pan = 2.0 * across / self.view.size[0].max(1) as f32 - 1.0;
            self.keep(Sound { cue, gain, pan: pan.clamp(-1.0, 1.0) * WIDEST_PAN });
        }
    }

    /// Of a thousand swords that fall at once, only the nearest is heard.
    fn keep(&mut self, sound: Sound) {
        match self.track.sounds.iter_mut().find(|it| it.cue == sound.cue) {
            Some(kept) if kept.gain < sound.gain => *kept = sound,
            Some(_) => {}
            None => self.track.sounds.push(sound),
        }
    }
}
