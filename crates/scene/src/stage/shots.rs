//! Cannonballs and all that they cause. Each effect follows from a ball's record and its age, so a
//! revised prediction never plays one twice.

use glam::{DVec2, DVec3};
use skerry_sim::{Ball, Target};

use super::art::{ART, at_progress, looping};
use super::canvas::{Canvas, PAPER};
use super::effects::{Plume, blown, debris, nearer, play, progress, sparks, splash};
use super::sprites::SPRITES;
use crate::scatter::Scatter;
use crate::space::{TICK_RATE, direction, offset, place, turns};

/// How long each effect lasts, in seconds.
const FLASH: f64 = 0.16;
const SMOKE: f64 = 1.3;
const DUST: f64 = 0.6;
const HIT_FLASH: f64 = 0.22;
const JOLT: f64 = 0.45;
/// What hangs in the air after the first billows.
const HAZE: Plume = Plume {
    puffs: 1,
    seconds: 2.3,
    rise: 2.5,
    width: (14.0, 38.0),
    colour: [236, 234, 230],
    opacity: 0.5,
};
/// The highest that a ship is seen to be struck, in steps.
const HULL_TOP: f64 = 4.0;
/// Ticks of its path that a ball's trail covers.
const TRAIL: f64 = 2.2;

/// What one ship or fort has fired.
#[derive(Clone, Copy)]
pub(super) struct Volley<'a> {
    pub balls: &'a [Ball],
    /// How much of a tick before their records this is.
    pub early: f64,
}

/// How a ship reels at this instant.
#[derive(Clone, Copy, Default)]
pub(super) struct Jolt {
    /// The way that it is thrown, at most 1 long.
    pub push: DVec2,
    /// How fresh the last hit on it is, from 1 down to 0.
    pub sting: f64,
}

impl Jolt {
    /// From a ship's own guns, and from whatever has struck it.
    pub fn of<'a>(ship: Target, own: Volley, all: impl Iterator<Item = Volley<'a>>) -> Self {
        let kick = |ball: &Ball, seconds: f64| {
            let strength = |done: f64| (done * 8.0).min(1.0) * (1.0 - done).powi(2);
            direction(turns(ball.aim)) * progress(seconds, JOLT).map_or(0.0, strength) * 0.45
        };
        let mut jolt = Self::default();
        jolt.push -= own.aged().map(|(ball, age)| kick(ball, age / TICK_RATE)).sum::<DVec2>();
        for (ball, age) in all.flat_map(Volley::aged) {
            if let Some(impact) = ball.impact.filter(|impact| impact.target == ship) {
                let seconds = (age - f64::from(impact.age)) / TICK_RATE;
                jolt.push += kick(ball, seconds);
                jolt.sting = jolt.sting.max(1.0 - progress(seconds, HIT_FLASH).unwrap_or(1.0));
            }
        }
        Self { push: jolt.push.clamp_length_max(1.0), ..jolt }
    }
}

impl<'a> Volley<'a> {
    /// Each ball with its age in ticks.
    fn aged(self) -> impl Iterator<Item = (&'a Ball, f64)> {
        self.balls.iter().map(move |ball| (ball, (f64::from(ball.age) - self.early).max(0.0)))
    }

    pub fn draw(self, canvas: &mut Canvas) {
        for (ball, age) in self.aged() {
            let key = ball.from.x.wrapping_add(ball.from.y) / 512;
            let mut scatter = Scatter::new([ball.aim.units().into(), ball.flight.into(), key]);
            muzzle(canvas, ball, age / TICK_RATE, &mut scatter);
            let Some(impact) = ball.impact.filter(|impact| age >= f64::from(impact.age)) else {
                fly(canvas, ball, age);
                continue;
            };
            let at = position(ball, impact.age.into());
            let seconds = (age - f64::from(impact.age)) / TICK_RATE;
            match impact.target {
                Target::Sea => splash(canvas, at.truncate(), seconds),
                Target::Land => thud(canvas, at, seconds),
                Target::Fort(_) => {
                    thud(canvas, at, seconds);
                    strike(canvas, at, seconds, &mut scatter);
                }
                Target::Ship(_) | Target::Pirate(_) => {
                    let at = at.with_z(at.z.min(HULL_TOP));
                    strike(canvas, at, seconds, &mut scatter);
                    debris(canvas, (SPRITES.splinter, 4), at, (0.85, seconds), &mut scatter);
                }
            }
        }
    }
}

fn position(ball: &Ball, age: f64) -> DVec3 {
    let [low, high] = [age as u8, (age as u8).saturating_add(1)]
        .map(|age| ball.height(age) as f64 / Ball::STEP as f64);
    (place(ball.from) + offset(ball.velocity) * age).extend(low + (high - low) * age.fract())
}

fn fly(canvas: &mut Canvas, ball: &Ball, age: f64) {
    let [at, middle, end] =
        [0.0, 0.5, 1.0].map(|back| position(ball, (age - TRAIL * back).max(0.0)));
    // Iron on dark water is hard to follow, most of all at night.
    canvas.spark([at, middle], 1.0, PAPER, 0.6);
    canvas.spark([middle, end], 1.0, PAPER, 0.25);
    let shadow = canvas.shadow_under(at);
    if let Some(sprite) = canvas.sprite(at, looping(SPRITES.ball, 0.0, age / TICK_RATE)) {
        sprite.shadow = shadow;
    }
}

fn muzzle(canvas: &mut Canvas, ball: &Ball, seconds: f64, scatter: &mut Scatter) {
    let (heading, gun) = (turns(ball.aim), position(ball, 0.0));
    let out = direction(heading);
    let ships_way = (offset(ball.velocity) * TICK_RATE).reject_from_normalized(out);
    if let Some(done) = progress(seconds, FLASH) {
        let at = gun + (out * 0.1 + ships_way * seconds).extend(0.0);
        canvas.sprite(nearer(at, 0.3), at_progress(SPRITES.muzzle, heading, done));
        canvas.flare(at.truncate() + out, 5.0, 0.6 * (1.0 - done));
    }
    let (reach, luck) = (scatter.between(0.8, 2.2), scatter.unit());
    if let Some(done) = progress(seconds - FLASH, HAZE.seconds) {
        let drift = (out * reach + ships_way * 0.2) * done.powf(0.25);
        HAZE.draw_puff(canvas, gun + drift.extend(0.5), done, luck);
    }
    for reach in [0.7, 1.6] {
        let (length, aside) = (SMOKE * scatter.between(0.7, 1.0), scatter.between(-0.3, 0.3));
        if let Some(done) = progress(seconds - FLASH / 2.0, length) {
            let spent = 1.0 - (1.0 - done).powi(4);
            let drift =
                out * (0.3 + reach * spent) + (out.perp() * aside + ships_way * 0.2) * spent;
            let at = gun + drift.extend(1.8 * done - 0.4) + blown(canvas, seconds);
            play(canvas, SPRITES.smoke, at, heading, done);
        }
    }
}

fn thud(canvas: &mut Canvas, at: DVec3, seconds: f64) {
    if let Some(done) = progress(seconds, DUST) {
        let ground = canvas.shadow_under(at).map_or(at.z, f64::from);
        play(canvas, ART.dust, at.with_z(at.z.max(ground)), 0.0, done);
        play(canvas, SPRITES.dirt, at.with_z(at.z.max(ground)), 0.0, done);
    }
}

fn strike(canvas: &mut Canvas, at: DVec3, seconds: f64, scatter: &mut Scatter) {
    if let Some(done) = progress(seconds, FLASH) {
        canvas.sprite(nearer(at, 1.0), at_progress(SPRITES.flash, 0.0, done));
        canvas.flare(at.truncate(), 3.5, 0.6 * (1.0 - done));
    }
    if let Some(done) = progress(seconds, SMOKE * 0.7) {
        play(canvas, SPRITES.smoke, at + blown(canvas, seconds) + DVec3::Z * 2.0 * done, 0.0, done);
    }
    sparks(canvas, at, seconds, scatter);
}
