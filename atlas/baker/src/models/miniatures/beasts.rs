//! Animals and vermin.

use super::{TRIM, both, breath, stance};
use crate::kit::*;
use crate::sprite::Pose;

pub fn wolf(m: &mut Model, pose: Pose) {
    let fur = ROCK.shift(0.4);
    let pale = CLOTH.shift(0.6).contrast(0.6);
    m.group(turned(pose.turns), |m| {
        both(|side| {
            let sock = move |p: Vec3| if p.z < 2.0 { pale } else { fur };
            m.add(rod(v(2.0, side * 1.6, 7.0), v(2.8, side * 1.9, 0.6), [1.3, 0.85]), sock);
            m.add(rod(v(-3.6, side * 1.5, 7.0), v(-4.8, side * 2.0, 3.4), [1.8, 0.9]), fur);
            m.add(rod(v(-4.8, side * 2.0, 3.4), v(-4.2, side * 2.0, 0.6), [0.85; 2]), sock);
        });
        let saddle = move |p: Vec3| if p.z > 9.4 { fur.shift(-0.8) } else { fur };
        m.add(rod(v(-3.6, 0.0, 7.8), v(1.4, 0.0, 8.0), [2.1, 2.8]), saddle);
        let brush = v(-7.6, sin(pose.phase) * 1.6, 10.0);
        m.add(rod(v(-5.0, 0.0, 8.6), brush, [0.8, 1.5]), fur);
        m.add(rod(brush, brush + v(-0.8, 0.0, 2.6), [1.4, 0.4]), pale);
        m.add(egg(v(3.0, 0.0, 8.4), v(2.2, 2.3, 3.0)), pale);
        m.group(at(v(4.0, 0.0, 13.0) + breath(pose)), |m| {
            m.add(egg(v(-0.8, 0.0, -2.0), v(2.8, 3.0, 1.0)), TRIM);
            m.add(egg(Vec3::ZERO, v(2.7, 3.0, 2.7)), fur.shift(0.2));
            m.add(rod(v(1.6, 0.0, -0.6), v(4.6, 0.0, -0.8), [1.5, 0.95]), pale);
            m.add(ball(v(5.3, 0.0, -0.3), 0.7), IRON.flat(0));
            both(|side| {
                m.add(
                    rod(v(-0.6, side * 1.8, 2.0), v(-0.8, side * 2.3, 5.4), [1.2, 0.3]),
                    fur.shift(-0.5),
                );
                let legend = [('o', IRON.flat(0)), ('y', GOLD.flat(3))];
                m.decal(v(2.0, side * 1.5, 1.1), ROCK, &["oo", "yo"], &legend);
            });
        });
    });
}

pub fn rat(m: &mut Model, pose: Pose) {
    let (fur, bare) = (SOIL.shift(0.7), BLOSSOM.shift(0.4).contrast(0.6));
    m.group(turned(pose.turns).scale(1.1), |m| {
        m.add(egg(v(-1.4, 0.0, 3.4), v(4.0, 2.9, 3.3)), fur);
        let tail = |share: f32| {
            let curl = sin(share * 0.8 + pose.phase) * share * 1.8;
            v(-5.0 - sin(share * 0.4) * 3.0, curl, 2.0 + share * share * 8.0)
        };
        for joint in 0..5 {
            m.add(rod(tail(joint as f32 * 0.2), tail(joint as f32 * 0.2 + 0.2), [0.55; 2]), bare);
        }
        m.group(at(v(3.0, 0.0, 5.0) + breath(pose)), |m| {
            m.add(egg(v(-1.4, 0.0, -0.6), v(0.9, 2.7, 2.8)), TRIM);
            m.add(rod(Vec3::ZERO, v(3.8, 0.0, -0.8), [2.2, 0.7]), fur.shift(0.4));
            m.add(ball(v(4.4, 0.0, -0.6), 0.7), bare);
            m.line(v(3.6, 0.0, -1.8), v(3.6, 0.0, -2.6), CLOTH.flat(4));
            both(|side| {
                m.add(egg(v(-0.6, side * 2.2, 2.8), v(0.7, 1.5, 1.7)), bare);
                m.decal(
                    v(1.4, side * 1.2, 0.9),
                    SOIL,
                    &["o", "r"],
                    &[('o', IRON.flat(0)), ('r', RED.flat(1))],
                );
            });
        });
        both(|side| {
            for x in [-2.0, 2.0] {
                m.add(rod(v(x, side * 2.4, 0.6), v(x + 1.0, side * 2.8, 0.4), [0.7; 2]), bare);
            }
        });
    });
}

pub fn spider(m: &mut Model, pose: Pose) {
    let chitin = PURPLE.shift(-1.3).contrast(1.2);
    m.group(turned(pose.turns), |m| {
        both(|side| {
            for (leg, turns) in [0.1, 0.2, 0.3, 0.4].into_iter().enumerate() {
                let lift = if leg == pose.step { 1.5 } else { 0.0 };
                let knee = polar(side * turns, 5.8, 7.0 + lift) + Vec3::X;
                m.add(rod(v(1.0, side, 4.0), knee, [0.6, 0.55]), chitin.shift(0.9));
                let foot = polar(side * turns, 8.2, lift) + Vec3::X;
                m.add(rod(knee, foot, [0.6, 0.35]), chitin.shift(1.2));
            }
        });
        m.group(at(v(-3.0, 0.0, 8.0) + breath(pose)), |m| {
            m.add(egg(Vec3::ZERO, v(4.0, 3.6, 3.8)), move |p: Vec3| {
                if p.z > 0.0 && p.y.abs() < 0.3 + p.x.abs() * 0.6 && p.x.abs() < 2.8 {
                    TRIM
                } else {
                    chitin
                }
            });
        });
        m.add(egg(v(2.8, 0.0, 5.0), v(2.6, 2.4, 2.3)), chitin.shift(0.4));
        both(|side| {
            m.add(ball(v(4.6, side * 1.1, 6.0), 0.75), FIRE.flat(1));
            m.dot(v(4.9, side * 1.1, 6.6), FIRE.flat(4));
            m.line(v(5.2, side, 4.0), v(5.6, side * 0.6, 2.2), CLOTH.flat(4));
        });
    });
}

pub fn slime(m: &mut Model, pose: Pose) {
    let squash = sin(pose.phase);
    let radii = v(5.0 + squash * 0.4, 5.0 + squash * 0.4, 7.4 - squash * 1.2);
    let jelly = GREEN.shift(0.4);
    m.add(egg(up(2.6), radii).cut(Vec3::ZERO, -Vec3::Z), move |p: Vec3| {
        jelly.shift(if p.z < 1.6 { -0.7 } else { 0.0 })
    });
    m.add(rod(up(radii.z), RIGHT * squash + up(radii.z + 4.4), [2.0, 0.5]), jelly);
    for drip in [0.35, 0.62, 0.9] {
        m.add(egg(polar(drip, 5.2, 0.3), v(1.4, 1.4, 1.2)), jelly);
    }
    let legend =
        [('o', IRON.flat(1)), ('w', CLOTH.flat(4)), ('t', TEAM.flat(2)), ('T', TEAM.flat(3))];
    let on_skin = |turns: f32, rise: f32| polar(turns, cos(rise), sin(rise)) * radii + up(2.6);
    m.decal(on_skin(0.24, 0.13), GREEN, &[".ww", "w.."], &legend);
    let facing = stance(pose).point(Vec3::X);
    let turns = bearing(facing);
    both(|side| m.decal(on_skin(turns + side * 0.07, 0.065), GREEN, &["wo", "oo", "oo"], &legend));
    m.decal(on_skin(turns, 0.01), GREEN, &["o..o", ".oo."], &legend);
    m.decal(on_skin(turns + 0.5, 0.06), GREEN, &[".T.", "Ttt", ".t."], &legend);
}

pub fn crab(m: &mut Model, pose: Pose) {
    let shell = ORANGE.shift(-0.1);
    m.group(stance(pose), |m| {
        both(|side| {
            for x in [-3.0, -1.0, 1.0] {
                let knee = v(x * 1.2, side * 5.8, 3.6);
                m.add(rod(v(x * 0.6, side * 3.0, 3.4), knee, [0.65; 2]), shell.shift(-0.4));
                m.add(rod(knee, v(x * 1.5, side * 6.8, 0.0), [0.65, 0.35]), shell.shift(-0.4));
            }
            let wave = sin(pose.phase + side * 0.25);
            let wrist = v(3.0, side * 5.8, 8.0 + wave);
            m.add(rod(v(1.6, side * 3.4, 4.4), wrist, [0.8; 2]), shell);
            m.add(egg(wrist + up(1.0), v(1.6, 2.0, 2.0)), shell.shift(0.3));
            both(|jaw| {
                let tip = wrist + v(0.4, jaw * (1.4 + wave * 0.7), 5.2);
                m.add(rod(wrist + v(0.0, jaw * 1.2, 2.0), tip, [1.0, 0.35]), shell.shift(0.8));
            });
            let eye = v(2.4, side * 1.9, 9.6) + breath(pose);
            m.add(rod(v(2.2, side * 1.3, 5.0), eye, [0.45; 2]), shell);
            m.add(ball(eye, 1.3), CLOTH.flat(4));
            m.decal(eye + v(1.2, 0.0, 0.5), CLOTH, &["o", "o"], &[('o', IRON.flat(0))]);
        });
        m.add(egg(up(4.2), v(3.6, 4.6, 2.6)), move |p: Vec3| match p.z {
            ..3.6 => SAND.shift(0.8),
            6.0.. if p.x < 0.0 => TRIM,
            _ => shell,
        });
    });
}
