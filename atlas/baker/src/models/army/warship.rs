//! The warship: a galley with oars, a striped sail and a bolt-thrower. z is 0 at the waterline.

use super::arms::EDGE;
use super::{Action, BRASS, LINEN, LIVERY, Moment, TIMBER};
use crate::kit::*;

const HALF_LENGTH: f32 = 17.0;
const HALF_BEAM: f32 = 6.0;
const DECK: f32 = 4.0;
const YARD: f32 = 29.0;
const BENCHES: [f32; 5] = [-8.0, -4.2, -0.4, 3.4, 7.2];

pub fn warship(m: &mut Model, moment: Moment) {
    // A ship does not bounce as she goes down.
    let sunk = if moment.action == Action::Die { moment.pose.phase * 1.2 } else { 0.0 };
    let swell = sin(moment.pose.phase) * 0.005 * (1.0 - sunk);
    let recoil = moment.key(0.0, [0.0, 0.0, 0.0, 0.0, 1.0, 0.7, 0.3, 0.0]);
    let afloat = at(v(-recoil, 0.0, -3.0 * sunk)).pitch(-0.04 * sunk).roll(swell + 0.05 * sunk);
    m.group(afloat, |m| {
        hull(m);
        oars(m, moment);
        m.group(
            at(v(-2.0 + 12.0 * sunk * sunk, 0.0, DECK))
                .pitch(-0.17 * sunk * sunk)
                .scale(1.0 - 0.2 * sunk),
            |m| {
                rig(m, moment, sunk);
            },
        );
        m.group(at(v(10.5, 0.0, DECK + 4.6)), |m| bolt_thrower(m, moment));
    });
    if moment.action == Action::Die {
        let mut dice = Dice::new(310);
        for piece in 0..9 {
            let centre = polar(piece as f32 / 9.0, 9.0 + sunk * dice.between(2.0, 5.0), 0.2);
            let (centre, half) =
                (centre * v(1.3, 0.8, 1.0), polar(dice.between(0.0, 1.0), 2.0, 0.0));
            match piece % 2 {
                0 => m.line(centre - half, centre + half, FOAM.flat(3)),
                _ => m.add(rod(centre - half, centre + half, [0.6; 2]), TIMBER),
            }
        }
    }
}

fn half_beam(x: f32) -> f32 {
    let along = (x / HALF_LENGTH).abs();
    HALF_BEAM * (1.0 - along * along * along)
}

fn rail(x: f32) -> f32 {
    DECK + 1.6 + 2.6 * (x / HALF_LENGTH) * (x / HALF_LENGTH)
}

fn hull(m: &mut Model) {
    let outside = |p: Vec3| (p.y.abs() - half_beam(p.x) + (DECK - p.z).max(0.0) * 0.3) * 0.7;
    let corner = v(HALF_LENGTH, HALF_BEAM, 3.0);
    let shell = field(-corner, corner.with_z(9.0), move |p| {
        let well = (outside(p) + 0.8).max(DECK - p.z);
        outside(p).max(p.z - rail(p.x)).max(-well).max(-2.5 - p.z)
    });
    m.add(shell, move |p: Vec3| match rail(p.x) - p.z {
        ..0.6 => TIMBER.shift(0.6),
        _ if outside(p) < -0.4 => TIMBER.shift(0.7 - (band(p.x, 1.9) & 1) as f32 * 0.7),
        ..3.2 => LIVERY,
        _ => WOOD,
    });
    m.add(rod(v(14.0, 0.0, 1.0), v(20.5, 0.0, 1.2), [1.6, 0.6]), BRASS);
    m.add(rod(v(15.8, 0.0, 5.0), v(17.6, 0.0, 9.5), [1.1, 0.8]), TIMBER);
    let tail = [v(-15.5, 0.0, 5.0), v(-18.0, 0.0, 10.0), v(-17.2, 0.0, 13.4)];
    for pair in tail.windows(2) {
        m.add(rod(pair[0], pair[1], [1.2, 0.9]), TIMBER);
    }
    m.add(ball(v(-15.8, 0.0, 14.0), 1.4), BRASS);
}

/// The oars, with a shield over each.
fn oars(m: &mut Model, moment: Moment) {
    let (phase, pace) = (moment.pose.phase, moment.pace());
    for (x, side) in BENCHES.into_iter().flat_map(|x| [(x, -1.0), (x, 1.0)]) {
        let port = v(x, side * half_beam(x), DECK - 1.0);
        m.add(egg(port + up(2.2), v(1.4, 0.7, 1.5)), LINEN);
        if moment.action != Action::Die {
            let lift = mix(1.5, cos(phase).max(0.0) * 2.6, pace);
            let blade = (port + v(sin(phase) * 3.0 * pace - 0.8, side * 6.0, 0.0)).with_z(lift);
            m.line(port, blade, WOOD.flat(4));
            m.line(port.lerp(blade, 0.8), blade, if lift > 0.0 { WOOD } else { FOAM }.flat(4));
        }
    }
}

fn rig(m: &mut Model, moment: Moment, torn: f32) {
    let pose = moment.pose;
    m.add(rod(Vec3::ZERO, up(YARD + 5.0), [0.9, 0.55]), TIMBER);
    let flap = sin(pose.phase);
    m.add(rod(up(YARD + 4.0), v(-6.0, flap * 1.2, YARD + 3.6), [1.2, 0.45]), LIVERY.shift(0.3));
    m.group(turned(brace(pose.turns) * (1.0 - torn)), |m| {
        m.add(rod(v(1.0, -9.5, YARD), v(1.0, 9.5, YARD), [0.6; 2]), TIMBER);
        let belly = 3.0 + moment.pace() * 1.8 + flap * 0.4;
        let cloth = |across: f32, down: f32| {
            let side = across * 2.0 - 1.0;
            let rags = 1.0 - torn * (0.35 + 0.25 * sin(across * 3.3));
            let swell = belly * sin(down * 0.42) * (1.0 - 0.6 * side * side) * (1.0 - torn);
            v(1.4 + swell, side * 8.6, YARD - 0.4 - down * 17.0 * rags)
        };
        m.sheet([10, 5], cloth, |p: Vec3| match band(p.x, 0.2001) % 2 {
            0 => LIVERY.shift(0.2),
            _ => LINEN,
        });
    });
}

fn bolt_thrower(m: &mut Model, moment: Moment) {
    let draw = moment.key(0.5, [0.6, 0.8, 1.0, 1.0, 0.0, 0.1, 0.2, 0.4]);
    m.add(rod(up(-4.6), Vec3::ZERO, [1.4, 0.8]), WOOD);
    m.add(rod(v(-3.5, 0.0, 0.0), v(3.5, 0.0, 0.8), [0.8; 2]), WOOD);
    let nock = v(1.0 - draw * 4.5, 0.0, 1.2);
    for side in [-1.0, 1.0] {
        let tip = v(2.2 - draw * 2.0, side * (5.4 - draw), 1.2);
        m.add(rod(v(3.0, 0.0, 0.8), tip, [0.8, 0.5]), IRON.shift(1.2));
        m.line(tip, nock, CLOTH.flat(3));
    }
    if !moment.is_spent() {
        m.add(rod(nock + up(0.5), nock + v(8.0, 0.0, 1.2), [0.45, 0.6]), EDGE);
    }
}

/// How far the yards are swung, so that the sails are never seen edge on. They must change
/// sides somewhere: that is just astern of the beam, where few courses are held.
fn brace(heading: f32) -> f32 {
    let aside = (heading - FRONT + 0.5).rem_euclid(1.0) - 0.5;
    match aside.abs() {
        ..0.29 => -0.42 * aside,
        astern => 0.42 * (0.5 - astern) * aside.signum(),
    }
}
