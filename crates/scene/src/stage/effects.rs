//! Small effects that many things share. Each follows from its age alone, so that a revised
//! prediction never plays one twice.

use glam::{DVec2, DVec3};
use skerry_atlas::Sprite;
use skerry_frame::RippleShape;

use super::art::{ART, at_progress, looping};
use super::canvas::Canvas;
use super::sprites::SPRITES;
use crate::scatter::Scatter;
use crate::space::{PIXEL, direction};

pub(super) const FIRELIGHT: [u8; 3] = [255, 170, 90];
pub(super) const LAMPLIGHT: [u8; 3] = [255, 206, 130];
const SPARK: [u8; 3] = [255, 216, 82];
/// How long each effect lasts, in seconds.
const SPLASH: f64 = 0.6;
const RINGS: f64 = 1.2;
const BLAST: f64 = 0.6;
const SPARKS: f64 = 0.45;
const FLIGHT: f64 = 0.75;
const GLINT: f64 = 0.4;
/// Steps a second, each second.
pub(super) const GRAVITY: f64 = 46.0;
/// Tiles a second that the strongest wind carries smoke.
const SMOKE_DRIFT: f64 = 1.3;

/// How far through an effect is, while it lasts.
pub(super) fn progress(seconds: f64, length: f64) -> Option<f64> {
    Some(seconds / length).filter(|done| (0.0..1.0).contains(done))
}

/// Plays an animation once, dissolving over its last third.
pub(super) fn play(canvas: &mut Canvas, sprite: Sprite, at: DVec3, heading: f64, done: f64) {
    if let Some(sprite) = canvas.sprite(at, at_progress(sprite, heading, done)) {
        sprite.opacity = (3.0 * (1.0 - done as f32)).min(1.0);
    }
}

/// The same place on the screen, so many tiles nearer the viewer, so that rigging does not hide it.
pub(super) fn nearer(at: DVec3, tiles: f64) -> DVec3 {
    at + DVec3::new(1.0, 1.0, 16.0 * PIXEL) * tiles
}

/// Where something thrown is, with `way` in tiles and `lift` in steps a second.
pub(super) fn thrown(from: DVec3, way: DVec2, lift: f64, seconds: f64) -> DVec3 {
    from + (way * seconds).extend((lift - GRAVITY * seconds / 2.0) * seconds)
}

/// How far the wind has carried smoke of this age.
pub(super) fn blown(canvas: &Canvas, seconds: f64) -> DVec3 {
    (canvas.wind() * SMOKE_DRIFT * seconds * seconds / (seconds + 0.5)).extend(0.0)
}

/// A kind of smoke, as round puffs that swell and thin.
pub(super) struct Plume {
    pub puffs: u32,
    pub seconds: f64,
    /// In steps.
    pub rise: f64,
    /// A puff's first and last, in art pixels.
    pub width: (f64, f64),
    pub colour: [u8; 3],
    pub opacity: f64,
}

impl Plume {
    pub const OF_A_FIRE: Self = Self {
        puffs: 9,
        seconds: 2.4,
        rise: 10.0,
        width: (9.0, 28.0),
        colour: [88, 82, 96],
        opacity: 0.85,
    };

    /// As it rises from one place for ever.
    pub fn draw(&self, canvas: &mut Canvas, from: DVec3) {
        let beat = canvas.frame.time / self.seconds + from.x * 0.37 + from.y * 0.61;
        for puff in 0..self.puffs {
            let done = (beat + f64::from(puff) / f64::from(self.puffs)).rem_euclid(1.0);
            self.draw_puff(canvas, from, done, f64::from(puff) * 0.38);
        }
    }

    /// `luck` is any number that tells it from the next.
    pub fn draw_puff(&self, canvas: &mut Canvas, from: DVec3, done: f64, luck: f64) {
        let width =
            self.width.0 + (self.width.1 - self.width.0) * done.sqrt() * (1.0 - 0.3 * luck.fract());
        let wander = direction(luck + done * 0.4) * width / 60.0;
        let at = from + blown(canvas, done * self.seconds) + wander.extend(self.rise * done);
        let opacity = self.opacity * (1.0 - done) * (done * 12.0).min(1.0);
        canvas.fleck([at; 2], width.round() as f32, self.colour, opacity);
    }
}

pub(super) fn splash(canvas: &mut Canvas, at: DVec2, seconds: f64) {
    if let Some(done) = progress(seconds, SPLASH) {
        play(canvas, ART.splash, at.extend(0.0), 0.0, done);
    }
    rings(canvas, at, 1.0, seconds);
}

/// What is left on the water where something so many tiles across went in.
pub(super) fn rings(canvas: &mut Canvas, at: DVec2, size: f64, seconds: f64) {
    if let Some(done) = progress(seconds, RINGS) {
        canvas.foam(at, (0.3 + 0.25 * done) * size, 1.0 - done, RippleShape::Patch);
    }
    for (delay, reach) in [(0.0, 1.15), (0.25, 0.7)] {
        if let Some(done) = progress(seconds - delay, RINGS) {
            canvas.foam(at, (0.2 + reach * done.sqrt()) * size, 1.0 - done, RippleShape::Ring);
        }
    }
}

/// Pieces that tumble through the air and drop into the sea. A `force` of 1 is a cannonball's.
pub(super) fn debris(
    canvas: &mut Canvas,
    (sprite, count): (Sprite, u32),
    from: DVec3,
    (force, seconds): (f64, f64),
    scatter: &mut Scatter,
) {
    let flight = FLIGHT * force;
    for _ in 0..count {
        let (heading, speed) = (scatter.unit(), scatter.between(1.2, 3.0));
        let lift = scatter.between(7.0, 14.0) * force;
        let piece = thrown(from, direction(heading) * speed, lift, seconds.clamp(0.0, flight));
        if progress(seconds, flight).is_some() && piece.z > 0.0 {
            canvas.sprite(piece, at_progress(sprite, heading, (heading + seconds * 3.0).fract()));
        } else if let Some(done) = progress(seconds - flight, SPLASH) {
            canvas.foam(piece.truncate(), 0.1 + 0.3 * done, 0.8 * (1.0 - done), RippleShape::Ring);
        }
    }
}

pub(super) fn sparks(canvas: &mut Canvas, from: DVec3, seconds: f64, scatter: &mut Scatter) {
    for _ in 0..7 {
        let way = direction(scatter.unit()) * scatter.between(2.0, 5.0);
        let lift = scatter.between(4.0, 18.0);
        if let Some(done) = progress(seconds, SPARKS) {
            let ends = [seconds - 0.03, seconds].map(|then| thrown(from, way, lift, then));
            canvas.spark(ends, 1.0, SPARK, 1.0 - done * done);
        }
    }
}

/// Powder going up.
pub(super) fn blast(canvas: &mut Canvas, at: DVec3, seconds: f64, scatter: &mut Scatter) {
    if let Some(done) = progress(seconds, BLAST) {
        play(canvas, SPRITES.blast, nearer(at, 2.5), 0.0, done);
        canvas.flare(at.truncate(), 7.0, 1.0 - done);
    }
    for puff in 0..4 {
        let (aside, plume) = (direction(scatter.unit()) * 0.5, Plume::OF_A_FIRE);
        if let Some(done) = progress(seconds - 0.15 - 0.1 * f64::from(puff), plume.seconds) {
            plume.draw_puff(canvas, nearer(at + aside.extend(0.0), 2.0), done, aside.x.abs());
        }
    }
    sparks(canvas, at, seconds, scatter);
    debris(canvas, (SPRITES.plank, 4), at, (1.4, seconds), scatter);
}

pub(super) fn flame(canvas: &mut Canvas, at: DVec3, beat: f64) {
    let time = canvas.frame.time + beat;
    canvas.sprite(nearer(at, 0.5), looping(SPRITES.fire, 0.0, time));
    canvas.light(at.truncate(), 3.6, FIRELIGHT, 0.7 * canvas.flicker(beat));
}

/// A twinkle every so many seconds, on something worth having.
pub(super) fn glint(canvas: &mut Canvas, at: DVec3, every: f64) {
    let time = canvas.frame.time + at.x.floor() * 0.37 + at.y.floor() * 0.61;
    let mut scatter = Scatter::new([(time / every).floor() as i64, at.x as i64, 0]);
    if let Some(done) = progress(time.rem_euclid(every), GLINT) {
        let at = at + (direction(scatter.unit()) * 0.25).extend(scatter.unit());
        canvas.sprite(at, at_progress(SPRITES.sparkle, 0.0, done));
    }
}
