//! What is worth having: things afloat, chests dug up, and the gold that they bring.

use std::f64::consts::PI;

use glam::{DVec2, DVec3};
use skerry_frame::{LabelStyle, RippleShape};
use skerry_sim::{Dealing, Find, Flotsam, Outcome};

use super::art::{at_progress, looping};
use super::canvas::Canvas;
use super::effects::{GRAVITY, LAMPLIGHT, glint, play, progress, rings, splash, thrown};
use super::sprites::SPRITES;
use crate::scatter::Scatter;
use crate::space::{TICK_RATE, centre_of, direction, place, smoothstep};

const GAIN_COLOUR: [u8; 3] = [255, 222, 92];
/// Seconds of spadework, after which a chest comes up, and after which that opens.
pub(super) const DIG_SECONDS: f64 = 0.7;
const OPENS_AT: f64 = 1.3;
const CHEST_SECONDS: f64 = 4.5;
const GAIN_SECONDS: f64 = 2.0;
const HOIST_SECONDS: f64 = 0.4;
const RING_SECONDS: f64 = 2.2;
/// Steps that loot is thrown into the air.
const TOSS: f64 = 6.0;

/// `seconds` are since it appeared.
pub(super) fn draw_afloat(canvas: &mut Canvas, flotsam: &Flotsam, seconds: f64) {
    let (at, flight) = (place(flotsam.at), Flotsam::FLIGHT_TICKS as f64 / TICK_RATE);
    if !canvas.shows(at.extend(0.0)) {
        return;
    }
    let time = canvas.frame.time + at.x * 0.7;
    let frame = looping(sprite_of(flotsam.find), 0.0, time);
    if flotsam.from != flotsam.at {
        if let Some(done) = progress(seconds.max(0.0), flight) {
            let over = place(flotsam.from).lerp(at, done);
            canvas.sprite(over.extend(TOSS * (done * PI).sin()), frame);
            return;
        }
        splash(canvas, at, seconds - flight);
    }
    canvas.sprite(at.extend(0.0), frame);
    glint(canvas, at.extend(1.6), 1.3);
    let spread = (time / RING_SECONDS).rem_euclid(1.0);
    canvas.foam(at, 0.35 + 0.7 * spread, 0.9 * (1.0 - spread), RippleShape::Ring);
    canvas.light(at, 1.9, LAMPLIGHT, 0.65);
}

fn sprite_of(find: Find) -> skerry_atlas::Sprite {
    match find {
        Find::Bottle => SPRITES.bottle,
        Find::Crate(..) | Find::Spill(..) => SPRITES.cargo,
        Find::Barrel => SPRITES.barrel,
        Find::Chest(_) => SPRITES.strongbox,
    }
}

pub(super) fn is_digging(dealing: &Dealing) -> bool {
    matches!(dealing.outcome, Outcome::Missed(_) | Outcome::Unearthed)
}

/// What everyone sees of a dealing. `player` is where its player is now.
pub(super) fn draw_dealing(canvas: &mut Canvas, dealing: &Dealing, player: DVec3, seconds: f64) {
    let at = place(dealing.at);
    match dealing.outcome {
        Outcome::PickedUp(find) => {
            rings(canvas, at, 0.8, seconds);
            if let Some(done) = progress(seconds, HOIST_SECONDS) {
                let over = at.extend(0.0).lerp(player + DVec3::Z * 2.0, done);
                let frame = at_progress(sprite_of(find), 0.0, 0.0);
                canvas.sprite(over + DVec3::Z * 4.0 * (done * PI).sin(), frame);
            }
        }
        Outcome::Missed(_) | Outcome::Unearthed => {
            let Some(hole) = canvas.on_ground(centre_of(dealing.at.tile())) else { return };
            for spadeful in [0.0, 0.3] {
                if let Some(done) = progress(seconds - spadeful, DIG_SECONDS * 0.6) {
                    play(canvas, SPRITES.dirt, hole, 0.0, done);
                }
            }
            if dealing.outcome == Outcome::Unearthed {
                // Beside the digger, who would hide it.
                let aside = if player.distance(hole) < 0.8 {
                    DVec3::new(0.8, -0.3, 0.0)
                } else {
                    DVec3::ZERO
                };
                chest(canvas, hole + aside, seconds);
            }
        }
        Outcome::Bought(_) | Outcome::Claimed(_) | Outcome::Searched(_) | Outcome::Finished(_) => {
            let mut scatter = Scatter::new([dealing.at.x, dealing.at.y, 0]);
            for star in 0..10 {
                let way = direction(scatter.unit()) * scatter.between(0.4, 1.6);
                let at = player + way.extend(scatter.between(1.0, 8.0) + seconds * 2.0);
                if let Some(done) = progress(seconds - f64::from(star) * 0.08, 0.45) {
                    canvas.sprite(at, at_progress(SPRITES.sparkle, 0.0, done));
                }
            }
        }
        _ => {}
    }
}

/// It leaps out of the ground, opens, and throws up coins.
fn chest(canvas: &mut Canvas, at: DVec3, seconds: f64) {
    let Some(done) = progress(seconds - DIG_SECONDS * 0.7, CHEST_SECONDS) else { return };
    let leap = (done * CHEST_SECONDS / 0.55).min(1.0);
    let height = 2.5 * (leap * PI).sin() - 2.5 * (1.0 - leap).powi(3);
    let open = seconds - OPENS_AT;
    let frame = at_progress(SPRITES.chest, 0.0, (open / 0.3).clamp(0.0, 1.0));
    if let Some(chest) = canvas.sprite(at + DVec3::Z * height, frame) {
        chest.opacity = (8.0 * (1.0 - done as f32)).min(1.0);
        chest.shadow = Some(at.z as f32);
    }
    if open < 0.0 {
        return;
    }
    canvas.light(at.truncate(), 4.0, GAIN_COLOUR, 1.0 - done);
    glint(canvas, at + DVec3::Z * 2.5, 0.45);
    let mut scatter = Scatter::new([at.x as i64, at.y as i64, 0]);
    for coin in 0..26 {
        let way = direction(scatter.unit()) * scatter.between(0.5, 2.0);
        let (lift, age) = (scatter.between(16.0, 27.0), open - 0.15 - f64::from(coin) * 0.04);
        if progress(age, 2.0 * lift / GRAVITY).is_some() {
            let frame = looping(SPRITES.coin, 0.0, age + f64::from(coin));
            canvas.sprite(thrown(at + DVec3::Z, way, lift, age), frame);
        }
    }
}

/// The "+120" that floats up from whoever was paid.
pub(super) fn draw_gain(canvas: &mut Canvas, dealing: &Dealing, over: DVec3, seconds: f64) {
    let delay = match dealing.outcome {
        Outcome::Bought(_) | Outcome::Claimed(_) => return,
        Outcome::Unearthed => OPENS_AT,
        _ => 0.0,
    };
    if let Some(done) = progress(seconds - delay, GAIN_SECONDS).filter(|_| dealing.gold > 0) {
        let rise = if canvas.is_calm { 1.0 } else { 1.0 - (1.0 - done).powi(3) };
        let at = over + DVec3::Z * (2.5 + 3.0 * rise);
        let opacity = smoothstep(done * 12.0) * smoothstep((1.0 - done) * 4.0);
        canvas.write(
            at,
            format!("+{}", dealing.gold).into(),
            LabelStyle::Title,
            GAIN_COLOUR,
            opacity,
        );
    }
}

/// What is left on the water for a while where a ship went down.
pub(super) fn draw_wreckage(canvas: &mut Canvas, at: DVec2, seconds: f64) {
    let Some(done) = progress(seconds - 1.5, 14.0) else { return };
    for third in 0..3 {
        let drift = direction(f64::from(third) / 3.0 + at.x) * (0.7 + 1.2 * done.sqrt());
        let frame = looping(SPRITES.planks, 0.0, seconds + f64::from(third));
        if let Some(planks) = canvas.sprite((at + drift).extend(0.0), frame) {
            planks.opacity = (done * 25.0).min(5.0 * (1.0 - done)).min(1.0) as f32;
        }
    }
}
