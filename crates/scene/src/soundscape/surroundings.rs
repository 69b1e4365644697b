//! The sounds that go on: sea, wind, rain and gulls, and which tune suits.

use glam::DVec2;
use skerry_frame::{Bed, Cue, Tune};
use skerry_sim::{Mode, Mood, PlayerId, Ship, Sky, State};
use skerry_world::Terrain;

use super::Ear;
use crate::scatter::Scatter;
use crate::space::{direction, pos, tile_of};

/// Tiles from the ear at which the ground is sampled, eight ways each.
const RINGS: [f64; 2] = [4.0, 9.0];
/// Seconds between looks at the ground, and between chances for a gull to cry.
const LOOK_SECONDS: f64 = 0.5;
const GULL_ODDS: f64 = 0.06;

#[derive(Default)]
pub(super) struct Surroundings {
    /// The share of what lies round the ear that is sea.
    sea: f32,
    looks: Option<i64>,
}

pub(super) fn hear_title(ear: &mut Ear) {
    ear.track.beds[Bed::Swell as usize] = 0.6;
    ear.track.tune = Some(Tune::Day);
}

impl Surroundings {
    pub fn hear_game(&mut self, state: &State, me: PlayerId, ear: &mut Ear) {
        if state.mode() != Mode::Explore {
            // People talk at a table, so it has no music and no weather.
            return;
        }
        let sky = state.sky(pos(ear.centre));
        let is_day = sky.daylight > Sky::FULL / 3;
        self.hear_sea(state.terrain(), is_day, ear);
        let player = state.player(me);
        let ship = player.filter(|it| it.is_aboard()).and_then(|it| state.player(it.captain()));
        let speed = ship.map_or(0.0, |it| it.ship.speed.0 as f32 / Ship::TOP_SPEED.0 as f32);
        let beds = &mut ear.track.beds;
        beds[Bed::Wind as usize] = f32::from(sky.wind.strength) / 100.0 * (0.5 + 0.3 * self.sea);
        beds[Bed::Rain as usize] = f32::from(sky.rain) / f32::from(Sky::FULL);
        beds[Bed::Wake as usize] = if state.charter().paused { 0.0 } else { speed.min(1.0) };

        let quarry = player.map(|it| Mood::Attack(it.captain()));
        let is_hunted = state.voyage().pirates.iter().any(|it| Some(it.mood) == quarry);
        ear.track.tune = Some(match () {
            () if is_hunted || ship.is_some_and(|it| it.ship.is_under_fire()) => Tune::Danger,
            () if is_day => Tune::Day,
            () => Tune::Night,
        });
    }

    pub fn hear_board(&mut self, terrain: &Terrain, ear: &mut Ear) {
        self.hear_sea(terrain, true, ear);
        ear.track.beds[Bed::Wind as usize] = 0.3;
    }

    fn hear_sea(&mut self, terrain: &Terrain, has_gulls: bool, ear: &mut Ear) {
        let looks = (ear.now / LOOK_SECONDS) as i64;
        if self.looks.replace(looks) != Some(looks) {
            self.sea = share_of_sea(terrain, ear.centre);
            let mut chance = Scatter::new([looks, 0, 0]);
            if has_gulls && chance.unit() < GULL_ODDS * f64::from(self.shore()) {
                let way = direction(chance.unit()) * chance.between(4.0, 16.0);
                ear.place(Cue::Gull, ear.centre + way);
            }
        }
        ear.track.beds[Bed::Swell as usize] = self.sea;
        ear.track.beds[Bed::Surf as usize] = self.shore();
    }

    /// 1 where land and sea meet, and 0 where there is only one of them.
    fn shore(&self) -> f32 {
        (4.0 * self.sea * (1.0 - self.sea)).sqrt()
    }
}

fn share_of_sea(terrain: &Terrain, centre: DVec2) -> f32 {
    let mut reader = terrain.reader();
    let ways = (0..8).flat_map(|eighth| RINGS.map(|far| direction(f64::from(eighth) / 8.0) * far));
    let wet = ways.filter(|&way| !reader.surface(tile_of(centre + way)).is_land()).count();
    wet as f32 / (8 * RINGS.len()) as f32
}
