//! The knight, and his horse in its coat of team colour.

use super::arms::{heater, streak, sword};
use super::foot::{CUT, SWORD_AT_REST, shield_arm};
use super::soldier::{Dress, Stance, leg, upper_body};
use super::{Action, BRASS, LIVERY, Moment, STEEL};
use crate::kit::*;

const HIDE: Ink = CLOTH.shift(0.7).contrast(0.8);
const MANE: Ink = IRON.shift(0.6);
const BACK: f32 = 8.6;
const HIND_HOOVES: Vec3 = v(-4.0, 0.0, 0.0);
/// Each leg's x and y, and when in the stride it strikes.
const LEGS: [[f32; 3]; 4] =
    [[3.9, 1.6, 0.0], [3.9, -1.6, 0.14], [-4.0, 1.6, 0.5], [-4.0, -1.6, 0.64]];

pub fn knight(m: &mut Model, moment: Moment) {
    let (phase, pace, fall) = (moment.pose.phase, moment.pace(), moment.fall());
    let rear = moment.key(sin(fall * 0.5) * 0.8, [0.2, 0.7, 1.0, 0.6, 0.0, 0.0, 0.0, 0.0]);
    let body = at(v(0.0, -8.0 * fall * fall, 2.0 * fall + pace * (1.0 + sin(phase)) * 0.6))
        .roll(0.24 * fall)
        .then(at(HIND_HOOVES).pitch(pace * cos(phase) * -0.012 - rear * 0.05))
        .then(at(-HIND_HOOVES));
    m.group(moment.slew().then(body), |m| {
        horse(m, moment, rear);
        let seat = if moment.action == Action::Idle { moment.bounce() } else { 0.0 };
        m.group(at(v(-0.5, 0.0, BACK + 4.0 + seat)), |m| rider(m, moment));
    });
}

fn horse(m: &mut Model, moment: Moment, rear: f32) {
    let (phase, pace) = (moment.pose.phase, moment.pace());
    for [x, y, beat] in LEGS {
        let pawing = if x > 0.0 { rear } else { 0.0 };
        let folded = moment.fall() * (1.0 + beat * 3.0);
        let lift = folded + cos(phase + beat).max(0.0) * 2.6 * pace + pawing * 2.2;
        let top = v(x, y, BACK - 1.5);
        let hoof = v(x + sin(phase + beat) * 3.4 * pace + pawing * 1.5, y, 0.8 + lift);
        let knee = top.midpoint(hoof) + Vec3::X * (lift * 0.6 + x.signum() * 0.4);
        m.add(rod(top, knee, [1.3, 0.8]), HIDE);
        m.add(rod(knee, hoof, [0.75, 0.7]), HIDE);
        m.add(ball(hoof, 0.85), MANE);
    }
    let coat = rod(v(-3.6, 0.0, BACK), v(3.2, 0.0, BACK), [3.1, 3.0]);
    m.add(coat, |p: Vec3| if p.z < BACK - 1.7 { BRASS } else { LIVERY });
    m.add(egg(v(-0.5, 0.0, BACK + 2.0), v(2.8, 2.8, 1.5)), WOOD);

    let nod = sin(phase) * (0.4 + pace * 0.4);
    let (withers, poll) = (v(4.0, 0.0, BACK + 1.2), v(7.0 + pace, 0.0, BACK + 6.4 + nod - pace));
    let muzzle = poll + v(3.6, 0.0, -2.4);
    m.add(rod(withers, poll, [2.1, 1.4]), HIDE);
    m.add(rod(withers + v(-1.4, 0.0, 1.6), poll + v(-1.0, 0.0, 0.9), [0.9; 2]), MANE);
    m.add(rod(poll, muzzle, [1.7, 1.1]), move |p: Vec3| match p.distance(muzzle) {
        ..1.3 => HIDE.shift(-1.2),
        ..2.1 => LIVERY,
        _ => HIDE,
    });
    for side in [-1.0, 1.0] {
        m.add(rod(poll + v(0.0, side * 0.8, 1.2), poll + v(-0.2, side, 2.8), [0.6, 0.4]), HIDE);
        m.dot(poll + v(1.0, side * 1.5, 0.3), IRON.flat(0));
    }
    let tip = v(-8.6 - pace * 2.0, sin(phase) * 1.3, BACK - 3.6 + pace * 3.5);
    m.add(rod(v(-6.8, 0.0, BACK + 1.0), tip, [0.8, 1.1]), MANE);
}

fn rider(m: &mut Model, moment: Moment) {
    let headgear = |m: &mut Model| {
        let helm = lathe(Vec3::ZERO, [(-2.4, 3.0), (1.6, 3.1), (3.3, 1.6)]);
        m.add(helm, |p: Vec3| match p.x > 1.2 && (-0.4..0.8).contains(&p.z) {
            true => IRON.flat(0),
            false => STEEL,
        });
        m.add(rod(up(4.2), v(-3.2, 0.0, 4.4), [1.3, 0.8]), LIVERY.shift(0.4));
    };
    let dress = Dress { sleeves: STEEL, legs: STEEL, headgear };
    let mut stance = Stance::new(moment.key(SWORD_AT_REST, CUT), v(1.0, 3.0, 2.0), moment);
    // He cuts down beside the horse's neck, and keeps hold of his sword as he falls.
    stance.grip.origin.y = -3.8;
    for side in [-1.0, 1.0] {
        leg(m, dress.legs, v(0.4, side * 2.4, -0.8), v(1.2, side * 3.5, -5.2));
    }
    m.group(turned(0.0).pitch(stance.lunge * 0.04).scale(0.92), |m| {
        upper_body(m, &dress, stance, moment);
        m.group(stance.grip, |m| {
            sword(m, 11.5);
            streak(m, 11.5, moment);
        });
        m.group(shield_arm(stance, moment).yaw(0.1).scale(0.9), heater);
    });
}
