//! The catapult: a wheeled frame, and an arm that strikes a padded beam.

use super::{Action, BRASS, LINEN, LIVERY, Moment, TIMBER};
use crate::kit::*;

const AXLE: f32 = 2.9;
const ARM: f32 = 12.5;

pub fn catapult(m: &mut Model, moment: Moment) {
    let (fall, phase) = (moment.fall(), moment.pose.phase);
    let kick = moment.key(0.0, [0.0, 0.0, 0.0, 0.0, 1.0, 0.6, 0.1, 0.0]);
    let jolt = moment.pace() * moment.bounce() * 0.6;
    for (x, side) in [(-4.8, -1.0), (-4.8, 1.0), (4.8, -1.0), (4.8, 1.0)] {
        // A wreck's wheels burst outwards and lie flat.
        let hub = v(x * (1.0 + fall * 0.2), side * (5.0 + fall * 2.6), mix(AXLE, 0.8, fall));
        let spun =
            at(hub).roll(side * 0.25 * (1.0 - fall)).yaw(side * phase * moment.pace() * -0.5);
        m.group(spun, wheel);
    }
    let bed = at(v(-kick, 0.0, AXLE + 0.6 + jolt + kick * 0.6 - fall * 2.4));
    m.group(bed.pitch(kick * 0.015).roll(fall * 0.015), |m| {
        for side in [-3.4, 3.4] {
            m.add(block(v(-7.5, side - 0.8, -0.8), v(7.5, side + 0.8, 1.0)), TIMBER);
        }
        for x in [-6.4, 6.4] {
            m.add(block(v(x - 0.8, -3.4, -0.6), v(x + 0.8, 3.4, 0.8)), TIMBER.shift(-0.4));
        }
        m.add(rod(v(0.0, -2.4, 0.6), v(0.0, 2.4, 0.6), [1.4; 2]), SAND);
        m.group(at(v(2.2, 0.0, 0.5)).pitch(fall * 0.17).yaw(fall * 0.04), |m| upright(m, moment));
        let swing = [-0.195, -0.21, -0.225, -0.11, 0.02, -0.02, -0.08, -0.14];
        let pitch = mix(moment.key(-0.18, swing), -0.24, fall);
        m.group(at(v(0.0, 0.0, 1.0)).yaw(fall * -0.07).pitch(pitch), |m| arm(m, moment));
    });
    if moment.action == Action::Die {
        let mut dice = Dice::new(300);
        for _ in 0..5 {
            let height = 0.6 + sin(fall * 0.5) * dice.between(6.0, 14.0);
            let centre = polar(dice.between(0.0, 1.0), 3.0 + fall * 7.0, height);
            let half = polar(dice.between(0.0, 1.0) + fall * 0.3, 1.8, 0.0);
            m.add(rod(centre - half, centre + half, [0.7, 0.45]), TIMBER.shift(0.5));
        }
    }
}

fn wheel(m: &mut Model) {
    m.add(drum(up(-0.6), AXLE, 1.2), |p: Vec3| match reach(p) {
        ..0.8 => BRASS,
        2.2.. => IRON.shift(0.9),
        _ if p.x * p.y > 0.0 => TIMBER.shift(0.9),
        _ => TIMBER.shift(-0.3),
    });
}

/// The posts and beam that stop the arm, boarded in team colour, with a pennant.
fn upright(m: &mut Model, moment: Moment) {
    for side in [-3.4, 3.4] {
        m.add(block(v(-0.7, side - 0.7, 0.0), v(0.7, side + 0.7, 9.0)), TIMBER);
        let cheek = block(v(0.7, side - 0.5, 0.0), v(5.4, side + 0.5, 8.0));
        m.add(cheek.cut(v(5.4, 0.0, 0.5), v(1.6, 0.0, 1.0)), LIVERY);
    }
    let apron = block(v(0.7, -3.0, 1.5), v(4.6, 3.0, 8.0)).cut(v(5.2, 0.0, 0.5), v(1.6, 0.0, 1.0));
    m.add(apron, |p: Vec3| if p.y.abs() < 0.7 { LINEN } else { LIVERY });
    m.add(rod(v(0.0, -3.6, 8.8), v(0.0, 3.6, 8.8), [1.1; 2]), |p: Vec3| {
        if p.y.abs() < 2.0 { LIVERY.shift(0.3) } else { TIMBER }
    });
    m.line(v(0.0, 3.4, 9.0), v(0.0, 3.4, 16.0), WOOD.flat(1));
    let flap = sin(moment.pose.phase);
    m.add(rod(v(-0.8, 3.4, 15.0), v(-4.2, 3.4 + flap, 14.6 + flap * 0.6), [1.2, 0.45]), LIVERY);
}

fn arm(m: &mut Model, moment: Moment) {
    m.add(rod(Vec3::ZERO, up(ARM - 1.5), [1.0, 0.75]), TIMBER.shift(0.7));
    m.add(ball(v(0.6, 0.0, ARM), 2.3).cut(v(0.8, 0.0, 0.0), Vec3::X), WOOD.shift(-0.2));
    if !moment.is_spent() && moment.action != Action::Die {
        m.add(ball(v(1.5, 0.0, ARM), 1.8), STONE.shift(0.7));
    }
}
