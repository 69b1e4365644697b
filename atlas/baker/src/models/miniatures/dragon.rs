//! The dragon, which fills three tiles by three.

use super::{TRIM, both, breath, stance};
use crate::kit::*;
use crate::sprite::Pose;

const HIDE: Ink = RED.shift(-0.1);
const BELLY: Ink = GOLD.shift(0.7).contrast(0.6);
const HORN: Ink = SAND.shift(1.2).contrast(0.7);

/// From the tail's tip to the skull: a point and the body's radius there.
const SPINE: [(Vec3, f32); 10] = [
    (v(-4.0, 19.0, 4.0), 0.8),
    (v(-12.0, 16.0, 2.5), 1.5),
    (v(-18.0, 9.0, 3.0), 2.3),
    (v(-17.0, 2.0, 6.0), 3.4),
    (v(-8.0, 0.0, 11.0), 6.4),
    (v(2.0, 0.0, 15.0), 7.2),
    (v(7.5, 0.0, 22.0), 4.8),
    (v(8.0, 0.0, 29.0), 3.6),
    (v(7.5, 0.0, 35.0), 3.1),
    (v(10.0, 0.0, 40.0), 3.0),
];

pub fn dragon(m: &mut Model, pose: Pose) {
    m.group(stance(pose), |m| {
        trunk(m, pose);
        both(|side| {
            leg(
                m,
                [v(-8.0, side * 5.5, 9.5), v(-3.5, side * 9.0, 7.0), v(-7.0, side * 9.5, 1.6)],
                4.6,
            );
            leg(
                m,
                [v(5.0, side * 5.5, 14.0), v(5.5, side * 7.5, 7.0), v(9.5, side * 7.0, 1.6)],
                3.0,
            );
            wing(m, side, sin(pose.phase));
        });
        let in_profile = 0.03 * sin(2.0 * (pose.turns - FRONT));
        m.group(at(v(11.0, 0.0, 42.0) + breath(pose)).yaw(in_profile), |m| head(m, pose));
    });
}

fn scales(p: Vec3) -> Ink {
    HIDE.shift(if speckle(band(p.x + p.y, 2.0), band(p.z, 1.5), 3) < 0.16 { -0.7 } else { 0.0 })
}

fn trunk(m: &mut Model, pose: Pose) {
    let swish = |joint: usize| up(sin(pose.phase) * (2.0 - joint as f32).max(0.0));
    for (joint, pair) in SPINE.windows(2).enumerate() {
        let (from, to) = (pair[0].0 + swish(joint), pair[1].0 + swish(joint + 1));
        let along = (to - from).normalize();
        let back = if joint < 3 { Vec3::Z } else { v(-along.z, 0.0, along.x) };
        m.add(rod(from, to, [pair[0].1, pair[1].1]), move |p: Vec3| {
            let outward = (p - from).reject_from(along).normalize_or_zero();
            match outward.dot(back) {
                ..-0.65 => BELLY.shift(-0.9 * f32::from(band(p.z, 1.0) % 3 == 0)),
                _ => scales(p),
            }
        });
        for share in [0.25, 0.75] {
            let root = from.lerp(to, share) + back * mix(pair[0].1, pair[1].1, share);
            m.add(rod(root - back * 0.5, root + back * 2.6 - along, [1.2, 0.3]), HORN);
        }
    }
    let tip = SPINE[0].0 + swish(0);
    m.add(rod(tip, tip + v(4.5, 0.5, 1.0), [2.0, 0.3]), TRIM);
}

fn leg(m: &mut Model, [hip, knee, foot]: [Vec3; 3], thickness: f32) {
    m.add(rod(hip, knee, [thickness, thickness * 0.65]), scales);
    m.add(rod(knee, foot, [thickness * 0.6, 2.0]), scales);
    for toe in [-1.0, 0.0, 1.0] {
        let root = foot + v(1.6, toe * 1.3, -0.4);
        m.add(rod(root, root + v(2.4, toe * 0.7, -0.8), [0.9, 0.35]), HORN);
    }
}

/// Three fingers fan from the wrist, with skin in the team's colour scalloped between them.
fn wing(m: &mut Model, side: f32, beat: f32) {
    let shoulder = v(0.0, side * 4.5, 20.0);
    let wrist = v(-1.0, side * (13.0 + beat), 39.0 - beat * 2.0);
    let tips = [
        v(-4.0, side * (26.0 + beat), 35.0 - beat * 4.0),
        v(-9.0, side * (22.0 + beat), 24.0 - beat * 3.0),
        v(-11.0, side * 14.0, 19.0 - beat),
        v(-7.0, side * 4.0, 16.0),
    ];
    m.add(rod(shoulder, wrist, [2.0, 1.2]), HIDE);
    m.add(rod(wrist, wrist + v(1.5, 0.0, 3.4), [1.0, 0.3]), HORN);
    let skin = TEAM.shift(0.5).contrast(0.5);
    for pair in tips.windows(2) {
        m.add(rod(wrist, pair[0], [1.0, 0.5]), HIDE.shift(-0.5));
        let web = |across: f32, out: f32| {
            wrist.lerp(pair[0].lerp(pair[1], across), out * (1.0 - 0.18 * sin(across / 2.0)))
        };
        m.sheet([6, 2], web, move |p: Vec3| skin.shift(p.y - 0.6));
    }
    m.sheet(
        [1, 1],
        |across, out| wrist.lerp(tips[3].lerp(shoulder, across), out),
        skin.shift(-0.4),
    );
}

fn head(m: &mut Model, pose: Pose) {
    m.add(egg(Vec3::ZERO, v(4.6, 4.2, 3.8)), HIDE.shift(0.2));
    m.add(rod(v(2.0, 0.0, -0.2), v(8.4, 0.0, -0.4), [2.9, 2.1]), HIDE.shift(0.2));
    m.add(rod(v(1.0, 0.0, -3.0), v(7.0, 0.0, -5.6), [2.2, 1.3]), BELLY);
    m.add(
        rod(v(2.0, 0.0, -2.4), v(6.0, 0.0, -3.2), [1.9, 1.3]),
        FIRE.flat(2 + (pose.step % 2) as u8),
    );
    both(|side| {
        let bend = v(-4.6, side * 3.6, 5.2);
        m.add(rod(v(-1.4, side * 2.4, 2.6), bend, [1.4, 1.0]), HORN);
        m.add(rod(bend, v(-5.6, side * 3.8, 9.4), [1.0, 0.3]), HORN);
        m.add(
            rod(v(-1.6, side * 3.4, -1.0), v(-4.6, side * 6.2, -0.4), [1.3, 0.3]),
            HIDE.shift(-0.6),
        );
        let legend = [('o', IRON.flat(0)), ('y', GOLD.flat(4))];
        m.decal(v(2.4, side * 2.9, 1.8), RED, &["ooo", "yoy", ".y."], &legend);
        m.dot(v(9.2, side * 1.0, 1.2), IRON.flat(0));
        for x in [5.5, 8.0] {
            m.line(v(x, side * 2.0, -1.8), v(x, side * 2.0, -3.2), CLOTH.flat(4));
        }
    });
}
