//! Cannonballs and all that they cause. Each effect follows from a ball's record and its age, so a
//! revised prediction never plays one twice.

use glam::DVec3;
use skerry_atlas::Sprite;
use skerry_frame::RippleShape;
use skerry_sim::{Ball, PlayerId, Target};

use super::art::{ART, at_progress, looping};
use super::canvas::Canvas;
use crate::space::{Scatter, TICK_RATE, direction, offset, place, turns};
use crate::timeline::Pose;

/// How long each effect lasts, in seconds.
const FLASH: f64 = 0.16;
const SMOKE: f64 = 1.3;
const SPLASH: f64 = 0.6;
const RINGS: f64 = 1.2;
const DUST: f64 = 0.6;
const SPLINTERS: f64 = 0.65;
const HIT_FLASH: f64 = 0.22;
const SPLINTER_COUNT: usize = 6;
/// Steps a second, each second.
const GRAVITY: f64 = 46.0;
/// The highest that a ship is seen to be struck, in steps.
const HULL_TOP: f64 = 4.0;

/// Draws what one player has fired.
pub(super) fn draw(canvas: &mut Canvas, pose: &Pose) {
    for ball in &pose.player.balls {
        let age = age_of(ball, pose);
        let mut scatter = Scatter::new([ball.aim.units().into(), ball.flight.into(), 0]);
        muzzle(canvas, ball, age / TICK_RATE, &mut scatter);
        match ball.impact.filter(|impact| age >= f64::from(impact.age)) {
            Some(impact) => {
                let (at, seconds) =
                    (position(ball, impact.age.into()), (age - f64::from(impact.age)) / TICK_RATE);
                match impact.target {
                    Target::Sea => splash(canvas, at.with_z(0.0), seconds),
                    Target::Land => thud(canvas, at, seconds),
                    Target::Ship(_) => {
                        splinter(canvas, at.with_z(at.z.min(HULL_TOP)), seconds, &mut scatter)
                    }
                }
            }
            None => {
                let at = position(ball, age);
                let shadow = canvas.shadow_under(at);
                if let Some(sprite) = canvas.sprite(at, looping(ART.ball, 0.0, age / TICK_RATE)) {
                    sprite.shadow = shadow;
                }
            }
        }
    }
}

/// How white a player's ship is from being hit.
pub(super) fn flash_on<'a>(player: PlayerId, poses: impl Iterator<Item = &'a Pose>) -> f32 {
    let seconds_since_hits = poses.flat_map(|pose| {
        pose.player.balls.iter().filter_map(move |ball| {
            let impact = ball.impact.filter(|impact| impact.target == Target::Ship(player))?;
            Some((age_of(ball, pose) - f64::from(impact.age)) / TICK_RATE)
        })
    });
    seconds_since_hits
        .filter_map(|seconds| progress(seconds, HIT_FLASH))
        .map(|done| 0.65 * (1.0 - done as f32))
        .fold(0.0, f32::max)
}

/// In ticks.
fn age_of(ball: &Ball, pose: &Pose) -> f64 {
    (f64::from(ball.age) - pose.early).max(0.0)
}

fn position(ball: &Ball, age: f64) -> DVec3 {
    let [low, high] = [age as u8, (age as u8).saturating_add(1)]
        .map(|age| ball.height(age) as f64 / Ball::STEP as f64);
    (place(ball.from) + offset(ball.velocity) * age).extend(low + (high - low) * age.fract())
}

/// How far through an effect is, while it lasts.
fn progress(seconds: f64, length: f64) -> Option<f64> {
    Some(seconds / length).filter(|done| (0.0..1.0).contains(done))
}

/// Plays an animation once, dissolving over its last third.
fn play(canvas: &mut Canvas, sprite: Sprite, at: DVec3, heading: f64, done: f64) {
    if let Some(sprite) = canvas.sprite(at, at_progress(sprite, heading, done)) {
        sprite.opacity = (3.0 * (1.0 - done as f32)).min(1.0);
    }
}

fn muzzle(canvas: &mut Canvas, ball: &Ball, seconds: f64, scatter: &mut Scatter) {
    let (heading, gun) = (turns(ball.aim), position(ball, 0.0));
    let out = direction(heading);
    let ships_way = (offset(ball.velocity) * TICK_RATE).reject_from_normalized(out);
    if let Some(done) = progress(seconds, FLASH) {
        let at = gun + (out * 0.3 + ships_way * seconds).extend(0.0);
        canvas.sprite(at, at_progress(ART.flash, heading, done));
    }
    for reach in [0.7, 1.6] {
        let (length, aside) = (SMOKE * scatter.between(0.7, 1.0), scatter.between(-0.3, 0.3));
        if let Some(done) = progress(seconds - FLASH / 3.0, length) {
            let blown = 1.0 - (1.0 - done).powi(4);
            let drift =
                out * (0.3 + reach * blown) + (out.perp() * aside + ships_way * 0.2) * blown;
            play(canvas, ART.smoke, gun + drift.extend(1.8 * done - 0.4), heading, done);
        }
    }
}

fn splash(canvas: &mut Canvas, at: DVec3, seconds: f64) {
    if let Some(done) = progress(seconds, SPLASH) {
        play(canvas, ART.splash, at, 0.0, done);
    }
    if let Some(done) = progress(seconds, RINGS) {
        canvas.foam(at.truncate(), 0.3 + 0.25 * done, 1.0 - done, RippleShape::Patch);
    }
    for (delay, reach) in [(0.0, 1.15), (0.25, 0.7)] {
        if let Some(done) = progress(seconds - delay, RINGS) {
            canvas.foam(at.truncate(), 0.2 + reach * done.sqrt(), 1.0 - done, RippleShape::Ring);
        }
    }
}

fn thud(canvas: &mut Canvas, at: DVec3, seconds: f64) {
    if let Some(done) = progress(seconds, DUST) {
        let ground = canvas.shadow_under(at).map_or(at.z, f64::from);
        play(canvas, ART.dust, at.with_z(at.z.max(ground)), 0.0, done);
    }
}

fn splinter(canvas: &mut Canvas, at: DVec3, seconds: f64, scatter: &mut Scatter) {
    if let Some(done) = progress(seconds, FLASH) {
        canvas.sprite(at, at_progress(ART.flash, 0.0, done));
    }
    if let Some(done) = progress(seconds, SMOKE * 0.7) {
        play(canvas, ART.smoke, at + DVec3::Z * 2.0 * done, 0.0, done);
    }
    for _ in 0..SPLINTER_COUNT {
        let (heading, speed, lift) =
            (scatter.unit(), scatter.between(1.2, 3.0), scatter.between(6.0, 12.0));
        let flown = seconds.min(SPLINTERS);
        let piece = at
            + (direction(heading) * speed * flown).extend((lift - GRAVITY * flown / 2.0) * flown);
        if seconds < SPLINTERS && piece.z > 0.0 {
            canvas.sprite(
                piece,
                at_progress(ART.splinter, heading, (heading + seconds * 3.0).fract()),
            );
        } else if let Some(done) = progress(seconds - SPLINTERS, SPLASH) {
            canvas.foam(piece.truncate(), 0.1 + 0.3 * done, 0.8 * (1.0 - done), RippleShape::Ring);
        }
    }
}
