//! One ship on stage, a player's or a pirate's: how it heels, reels, burns and sinks.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3};
use skerry_atlas::{Sails, Trim, Vessel};
use skerry_frame::{RippleShape, Sprite, SpriteLayer};
use skerry_sim::{Hull, Ship};

use super::canvas::Canvas;
use super::effects::{LAMPLIGHT, Plume, blast, flame, nearer, play, rings};
use super::gauge::Gauge;
use super::shots::Jolt;
use super::sprites::SPRITES;
use super::wake::Wake;
use crate::scatter::Scatter;
use crate::space::{PIXEL, TICK_RATE, direction, easing, heading_of, tiles};
use crate::timeline::Passage;

/// Voxels to a tile.
pub(super) const VOXELS: f64 = 16.0;
const BOB_SECONDS: f64 = 2.6;
/// How far a mast leans, in tiles for each of its height: in the hardest turn, in the strongest wind
/// abeam, and from a whole broadside.
const HEEL_IN_A_TURN: f64 = 0.17;
const HEEL_IN_THE_WIND: f64 = 0.08;
const HEEL_FROM_A_JOLT: f64 = 0.09;
const HEEL_SECONDS: f64 = 0.22;
/// Leans go in steps, or the rows of a sail would never hold still.
const LEAN_STEP: f64 = 1.0 / 48.0;
/// Tiles that a broadside throws a ship back.
const RECOIL: f64 = 0.2;
/// Below each of these shares of its health a ship smokes, burns, and burns in two places.
const SMOKING: f64 = 0.6;
const BURNING: [f64; 2] = [0.36, 0.18];
const SMOULDER: Plume = Plume { colour: [176, 174, 184], opacity: 0.7, ..Plume::OF_A_FIRE };
const HIT_WHITENESS: f64 = 0.65;
/// Slower than this share of full speed throws up no spray.
const SPRAY_SPEED: f64 = 0.95;

/// What a ship is at this instant.
#[derive(Clone, Copy)]
pub(super) struct Voyager {
    pub passage: Passage,
    pub ship: Ship,
    pub vessel: Vessel,
    pub most_health: u16,
    /// Someone is sailing it.
    pub is_driven: bool,
}

impl Voyager {
    pub fn vessel_of(hull: Hull, is_pirate: bool) -> Vessel {
        Vessel::ALL[hull as usize + Hull::ALL.len() * usize::from(is_pirate)]
    }

    /// From 0 to 1.
    pub fn health(&self) -> f64 {
        (f64::from(self.ship.health) / f64::from(self.most_health.max(1))).min(1.0)
    }

    /// As a share of its speed with the wind abeam.
    pub fn pace(&self) -> f64 {
        self.passage.speed / (tiles(self.ship.rig.speed()) * TICK_RATE)
    }

    /// Seconds since it began to sink.
    pub fn sunk_for(&self) -> Option<f64> {
        let ticks = (f64::from(self.ship.since_hit) - self.passage.early).max(0.0);
        self.ship.is_sunk().then_some(ticks / TICK_RATE)
    }

    /// From 0, afloat, to 1, gone.
    pub fn sinking(&self) -> f64 {
        let seconds = f64::from(Ship::SINKING_TICKS) / TICK_RATE;
        self.sunk_for().map_or(0.0, |so_far| (so_far / seconds).min(1.0))
    }

    /// In steps.
    pub fn masthead(&self) -> f64 {
        f64::from(self.vessel.masthead()) * PIXEL
    }

    /// Canvas is set at once, before the ship gathers way.
    fn sails(&self) -> Sails {
        match (self.is_driven, self.pace()) {
            _ if self.ship.is_sunk() => Sails::Half,
            (true, 0.25..) | (false, 0.75..) => Sails::Full,
            (true, _) | (false, 0.12..) => Sails::Half,
            (false, _) => Sails::Furled,
        }
    }
}

pub(super) struct Craft {
    pub now: Voyager,
    pub jolt: Jolt,
    pub gauge: Gauge,
    wake: Wake,
    /// Towards starboard, as [`HEEL_IN_A_TURN`] counts it.
    heel: f64,
    /// Each ship has a beat of its own, so that a fleet does not bob as one.
    beat: f64,
}

impl Craft {
    /// As if it had held its course.
    pub fn new(now: Voyager, beat: f64) -> Self {
        let (jolt, gauge) = (Jolt::default(), Gauge::new(now.health()));
        Self { now, jolt, gauge, wake: Wake::behind(&now), heel: 0.0, beat }
    }

    pub fn advance(&mut self, wind: DVec2, elapsed: f64) {
        let Voyager { passage, ship, .. } = self.now;
        let swing = f64::from(ship.swing) / f64::from(ship.rig.hull.stats().swing);
        let abeam = wind.dot(direction(passage.heading).perp());
        let heel =
            (abeam * HEEL_IN_THE_WIND - swing * HEEL_IN_A_TURN) * self.now.pace().min(1.0).sqrt();
        self.heel += (heel - self.heel) * easing(elapsed, HEEL_SECONDS);
        self.gauge.advance(self.now.health(), elapsed);
        self.wake.advance(&self.now, elapsed);
    }

    /// Where its waterline is drawn. It is on an art pixel, so that nothing aboard trembles.
    pub fn keel(&self, canvas: &Canvas) -> DVec3 {
        let is_up = ((canvas.frame.time + self.beat) * TAU / BOB_SECONDS).sin() > 0.0;
        let bob = f64::from(is_up && !self.now.ship.aground) * PIXEL;
        let depth = self.now.sinking().powf(2.4) * self.now.masthead();
        let at = self.now.passage.at + self.jolt.push * RECOIL;
        canvas.snap(at).extend(bob - (depth / PIXEL).round() * PIXEL)
    }

    /// From the keel to a point of the ship's lines.
    pub fn aboard(&self, point: [f32; 3]) -> DVec3 {
        let [x, y, z] =
            self.now.vessel.aboard(self.now.passage.heading as f32, point).map(f64::from);
        DVec3::new(x / VOXELS, y / VOXELS, z * PIXEL)
    }

    pub fn draw(&self, canvas: &mut Canvas, ramp: u8, opacity: f64) {
        let (time, sinking) = (canvas.frame.time + self.beat, self.now.sinking());
        if !canvas.shows_within(self.now.passage.at.extend(0.0), 8) {
            return;
        }
        self.wake.draw(canvas, &self.now, opacity * (1.0 - sinking), time);
        let keel = self.keel(canvas);
        self.draw_pieces(canvas, keel, ramp, opacity);

        let lantern = keel + self.aboard(self.now.vessel.lines().lantern);
        let reach = 3.2 + f64::from(self.now.vessel.lines().half_length) / VOXELS * 1.4;
        let lit = keel.truncate().lerp(lantern.truncate(), 0.4);
        canvas.light(lit, reach, LAMPLIGHT, 0.8 * opacity * (1.0 - sinking));
        self.draw_spray(canvas, keel, time);
        self.draw_damage(canvas, keel);
        if let Some(seconds) = self.now.sunk_for() {
            self.draw_sinking(canvas, seconds);
        }
    }

    fn draw_pieces(&self, canvas: &mut Canvas, keel: DVec3, ramp: u8, opacity: f64) {
        let (heading, sinking) = (self.now.passage.heading, self.now.sinking());
        let trim = Trim {
            heading: heading as f32,
            wind: heading_of(canvas.wind()) as f32,
            sails: self.now.sails(),
            seconds: (canvas.frame.time + self.beat).rem_euclid(1024.0) as f32,
        };
        let ahead = direction(heading);
        let tilt = ahead.perp() * self.heel + self.jolt.push * HEEL_FROM_A_JOLT;
        let stepped = |lean: f64| (lean / LEAN_STEP).round() * LEAN_STEP;
        // It goes down by the stern.
        let pitch = stepped(-0.42 * sinking.powf(0.8) * (ahead.x - ahead.y).signum());
        let heel = stepped(tilt.x - tilt.y);
        let flash = if canvas.is_calm { 0.0 } else { (self.jolt.sting * HIT_WHITENESS) as f32 };
        for (index, piece) in self.now.vessel.pieces(trim).enumerate() {
            let offset = DVec2::from(piece.offset.map(f64::from));
            let at =
                keel + (offset / VOXELS).extend(-((offset.x - offset.y) * pitch).round() * PIXEL);
            // A hull's rows run along it as much as up it, so it takes less of the heel.
            let heel = if index == 0 { stepped(heel * 0.4) } else { heel };
            let Some(sprite) = canvas.sprite_within(at, piece.frame) else { continue };
            *sprite = Sprite {
                ramp,
                opacity: opacity as f32,
                flash,
                lean: [(heel + pitch) as f32, pitch as f32],
                shadow: (sinking < 0.3).then_some(0.0),
                ..*sprite
            };
            if sinking > 0.0 {
                let opacity = (1.0 - sinking.powi(3)) as f32;
                let sunken = Sprite { layer: SpriteLayer::Deep, opacity, ..*sprite };
                canvas.frame.sprites.push(sunken);
            }
        }
    }

    fn draw_spray(&self, canvas: &mut Canvas, keel: DVec3, time: f64) {
        if self.now.pace() > SPRAY_SPEED {
            let lines = self.now.vessel.lines();
            for side in [-1.0, 1.0] {
                let done = (time * 1.7 + f64::from(side) / 4.0).rem_euclid(1.0);
                let (aft, out) = (0.9 - 0.5 * done as f32, 0.6 + 0.7 * done as f32);
                let at = self.aboard([lines.half_length * aft, lines.half_beam * side * out, 0.0]);
                play(canvas, SPRITES.spray, keel + at, 0.0, done);
            }
        }
    }

    fn draw_damage(&self, canvas: &mut Canvas, keel: DVec3) {
        let lines = self.now.vessel.lines();
        let hearths = [[-0.35, 0.4], [0.5, -0.3]].map(|[forward, aside]| {
            self.aboard([
                lines.half_length * forward,
                lines.half_beam * aside,
                lines.gun_height + 3.0,
            ])
        });
        for ((below, hearth), beat) in BURNING.into_iter().zip(hearths).zip([0.0, 0.4]) {
            if self.now.health() < below && (keel + hearth).z > 0.0 {
                flame(canvas, keel + hearth, self.beat + beat);
            }
        }
        for trace in self.wake.traces().filter(|trace| trace.health < SMOKING) {
            let is_alight = trace.health < BURNING[0];
            if is_alight || trace.number.is_multiple_of(2) {
                // It keeps some of the ship's way at first.
                let from = trace.at.lerp(keel.truncate(), 0.5 * (1.0 - trace.done)).extend(1.5);
                let luck = f64::from(trace.number) * 0.38;
                let plume = if is_alight { &Plume::OF_A_FIRE } else { &SMOULDER };
                plume.draw_puff(canvas, nearer(from + hearths[0], 1.0), trace.done, luck);
            }
        }
    }

    fn draw_sinking(&self, canvas: &mut Canvas, seconds: f64) {
        let (at, sinking) = (self.now.passage.at, self.now.sinking());
        let reach = f64::from(self.now.vessel.lines().half_length) / VOXELS;
        let along = direction(self.now.passage.heading) * reach;
        let mut scatter = Scatter::new([(self.beat * 1000.0) as i64, 0, 0]);
        for (delay, forward) in [(0.0, 0.0), (0.12, 0.3), (0.34, -0.6), (0.62, 0.6), (0.9, -0.2)] {
            blast(canvas, (at + along * forward).extend(3.0), seconds - delay, &mut scatter);
        }
        let froth = (sinking * 4.0).min(1.0) * (1.0 - sinking.powi(6));
        canvas.streak([at - along * 0.6, at + along * 0.6], 0.8 + 0.5 * sinking, froth);
        canvas.foam(at, reach * (0.8 + sinking), froth * (1.0 - sinking), RippleShape::Ring);
        for bubble in 0..8 {
            let at = at + direction(scatter.unit()) * reach * scatter.between(0.4, 1.0);
            rings(canvas, at, 0.5, seconds - f64::from(bubble) * 0.22);
        }
    }
}
