//! What stands about on a quay.

use super::*;
use crate::models::camp::{barrel, packing_case, sack};

pub fn recipes() -> Vec<Recipe> {
    vec![
        varied("crate", 1, |m, _| packing_case(m, at(Vec3::ZERO), 5.0)),
        varied("barrel", 1, |m, _| barrel(m, at(up(-2.0)).scale(1.3))),
        varied("sacks", 2, sacks),
        varied("bollard", 1, bollard),
        facing("crane", crane),
        varied("anchor", 1, anchor),
        fronted("fish_rack", 9.0, 4.0, fish_rack),
        facing("cannon", cannon),
        varied("lamp_post", 1, lamp_post).animated(4, 5),
        varied("rope_coil", 2, rope_coil),
        flat("nets", 2, nets),
        varied("lobster_pots", 2, lobster_pots),
        varied("cannonballs", 1, cannonballs),
    ]
}

fn sacks(m: &mut Model, pose: Pose) {
    m.group(turned(pose.turns), |m| {
        sack(m, v(-3.4, -2.6, 0.0));
        sack(m, v(3.4, -2.6, 0.0));
        m.add(lathe(v(0.0, 3.6, 0.0), [(0.0, 2.6), (2.0, 3.2), (5.0, 2.8)]), TAN);
        m.add(hoop(v(0.0, 3.6, 5.0), 2.6, 0.7), TAN.shift(0.5));
        m.add(egg(v(0.0, 3.6, 5.0), v(2.2, 2.2, 1.6)), GOLD.shift(0.2));
    });
}

fn twisted(p: Vec3) -> Ink {
    ROPE.shift((band(bearing(p), 0.05) & 1) as f32 * 0.8)
}

fn bollard(m: &mut Model, _: Pose) {
    let profile =
        [(0.0, 3.6), (1.2, 3.4), (1.6, 2.2), (7.0, 2.0), (8.0, 3.1), (9.2, 3.0), (10.2, 1.5)];
    m.add(lathe(Vec3::ZERO, profile), WROUGHT);
    m.add(hoop(up(2.8), 2.6, 0.75), twisted);
    m.add(hoop(up(4.3), 2.5, 0.75), twisted);
    m.add(pole(v(0.0, 2.8, 2.6), v(1.0, 6.6, 0.5), 0.65), ROPE.shift(0.5));
}

fn crane(m: &mut Model, _: Pose) {
    let (heel, tip) = (v(-4.0, 0.0, 0.0), v(9.0, 0.0, 35.0));
    m.add(block(v(-8.0, -5.0, 0.0), v(1.0, 5.0, 2.5)), |p: Vec3| planks(TIMBER, p.x, 3.0));
    m.add(post(heel, 1.4, 33.0), TIMBER);
    m.add(rod(v(-7.5, 0.0, 30.0), tip, [1.3, 1.0]), TIMBER.shift(0.4));
    m.add(pole(heel + up(18.0), v(4.0, 0.0, 33.0), 0.8), TIMBER);
    for side in [-1.0, 1.0] {
        m.add(pole(v(-4.0, side * 4.4, 2.0), heel + up(13.0), 0.7), TIMBER);
        m.group(at(v(-4.0, side * 2.6, 10.0)).roll(0.25), |m| {
            m.add(hoop(Vec3::ZERO, 3.2, 0.6), WROUGHT);
        });
    }
    m.add(ball(tip, 1.4), WROUGHT);
    m.line(tip, tip - up(16.0), SAND.flat(3));
    m.line(heel + up(11.0), v(-7.5, 0.0, 30.0), SAND.flat(3));
    for corner in corners(2.6, 2.6) {
        m.line(tip - up(14.0), tip - up(19.0) + corner, SAND.flat(3));
    }
    packing_case(m, at(tip - up(25.0)), 3.0);
}

fn anchor(m: &mut Model, _: Pose) {
    let iron = IRON.shift(1.1);
    m.group(turned(FRONT).pitch(-0.06).roll(0.015), |m| {
        m.add(pole(up(1.5), up(16.0), 0.95), iron);
        m.add(pole(v(0.0, -3.8, 13.5), v(0.0, 3.8, 13.5), 0.9), TIMBER.shift(0.4));
        m.group(at(up(18.0)).pitch(0.25), |m| m.add(hoop(Vec3::ZERO, 1.9, 0.55), iron));
        for side in [-1.0, 1.0] {
            let arm = [up(1.0), v(0.0, side * 3.2, 1.8), v(0.0, side * 5.4, 4.6)];
            m.add(pole(arm[0], arm[1], 1.0), iron);
            m.add(pole(arm[1], arm[2], 0.9), iron);
            m.add(rod(arm[2], v(0.0, side * 5.8, 8.0), [1.5, 0.3]), iron.shift(0.5));
        }
    });
}

fn fish_rack(m: &mut Model, _: Pose) {
    for y in [-7.0, 7.0] {
        for x in [-3.5, 3.5] {
            m.add(pole(v(x, y, 0.0), v(-x * 0.2, y, 18.0), 0.65), TIMBER);
        }
    }
    m.add(pole(v(0.0, -8.0, 15.5), v(0.0, 8.0, 15.5), 0.65), TIMBER.shift(0.5));
    for (y, ink) in [(-4.0, SNOW), (0.0, CORAL), (4.0, SNOW)] {
        m.add(egg(v(0.0, y, 8.4), v(0.9, 1.4, 3.6)), ink.shift(0.4));
        m.add(lathe(v(0.0, y, 11.6), [(0.0, 0.4), (2.0, 1.2)]), ink.shift(-0.5));
        m.dot(v(0.9, y + 0.4, 7.0), IRON.flat(0));
    }
}

fn cannon(m: &mut Model, _: Pose) {
    m.add(
        block(v(-6.0, -2.6, 1.5), v(3.5, 2.6, 5.5)).cut(v(-6.0, 0.0, 3.0), v(-0.5, 0.0, 1.0)),
        RED,
    );
    for hub in corners(3.2, 3.4) {
        m.group(at(hub + v(-1.0, -0.6, 2.4)).roll(0.25), |m| {
            m.add(drum(Vec3::ZERO, 2.4, 1.2), |p: Vec3| match reach(p) {
                ..0.8 => IRON,
                _ => TIMBER.shift(0.6),
            });
        });
    }
    m.group(at(v(-5.0, 0.0, 6.2)).pitch(0.22), |m| {
        let barrel = lathe(Vec3::ZERO, [(0.0, 2.3), (11.0, 1.6), (11.4, 2.1), (13.0, 2.1)]);
        m.add(barrel, |p: Vec3| match p.z {
            12.9.. if reach(p) < 1.3 => IRON.flat(0),
            2.0..3.0 | 7.0..8.0 => BRASS,
            _ => WROUGHT.contrast(1.4),
        });
        m.add(ball(Vec3::ZERO, 2.2), WROUGHT);
        m.add(ball(up(-2.6), 0.9), WROUGHT);
    });
}

fn lamp_post(m: &mut Model, pose: Pose) {
    let profile =
        [(0.0, 2.6), (1.5, 2.4), (2.5, 1.4), (6.0, 1.2), (7.0, 0.7), (21.0, 0.7), (23.0, 1.8)];
    m.add(lathe(Vec3::ZERO, profile), WROUGHT);
    m.add(ball(up(7.0), 1.2), BRASS);
    m.group(at(up(23.0)).scale(1.3), |m| lantern(m, pose));
}

fn rope_coil(m: &mut Model, pose: Pose) {
    for (z, radius) in [(0.8, 4.4), (1.8, 2.7)] {
        m.add(hoop(up(z), radius, 0.8), twisted);
    }
    m.group(turned(pose.turns * 0.6), |m| {
        m.add(pole(v(4.0, 0.0, 0.7), v(5.0, -4.0, 0.6), 0.7), ROPE.shift(0.5));
        m.add(pole(v(5.0, -4.0, 0.6), v(3.0, -6.4, 0.6), 0.7), ROPE.shift(0.5));
    });
}

fn nets(m: &mut Model, pose: Pose) {
    m.group(turned(pose.turns * 0.5), |m| {
        let knot = |x: i32, y: i32| {
            let p = v(x as f32 * 2.6, y as f32 * 2.6, 0.0);
            p + v(sin(p.y / 14.0), sin(p.x / 17.0), (2.5 - reach(p) * 0.5).max(0.0))
        };
        for (a, b) in (-2..=2).flat_map(|a| (-2..2).map(move |b| (a, b))) {
            m.line(knot(a, b), knot(a, b + 1), SAND.flat(4));
            m.line(knot(b, a), knot(b + 1, a), SAND.flat(2));
        }
        m.add(egg(Vec3::ZERO, v(4.4, 4.4, 1.6)), TEAL.shift(-1.2));
        for (x, y) in [(2, 2), (-2, 2), (2, -1), (-1, -2)] {
            m.stamp(knot(x, y), &[".43.", "3321", ".11."], &tones(ORANGE));
        }
    });
}

fn lobster_pots(m: &mut Model, pose: Pose) {
    let pot = |m: &mut Model| {
        let creel = pole(v(-6.0, 0.0, 1.6), v(6.0, 0.0, 1.6), 2.9);
        let creel = creel.cut(Vec3::X * 4.0, Vec3::X).cut(Vec3::X * -4.0, -Vec3::X);
        m.add(creel.cut(Vec3::ZERO, -Vec3::Z), |p: Vec3| match p.x.abs() {
            3.9.. if v(0.0, p.y, p.z - 2.0).length() < 1.8 => WOOD.flat(0),
            ..0.5 | 3.0.. => TIMBER.shift(0.9),
            _ if p.z < 0.9 => TIMBER,
            _ => TEAL.flat(((band(p.x, 1.0) + band(p.y - p.z, 1.0)) & 1) as u8 * 2),
        });
    };
    m.group(turned(pose.turns * 0.5), |m| {
        m.group(at(v(0.0, -3.2, 0.0)), pot);
        m.group(at(v(1.0, 3.2, 0.0)), pot);
        m.group(at(v(-0.5, 0.0, 4.0)), pot);
    });
    m.add(ball(v(6.0, 5.0, 1.3), 1.4), ORANGE.shift(0.4));
}

fn cannonballs(m: &mut Model, _: Pose) {
    m.add(slab(4.4, 4.4, 0.0, 1.0), TIMBER);
    for centre in corners(2.0, 2.0).map(|corner| corner + up(2.8)).into_iter().chain([up(6.0)]) {
        m.add(ball(centre, 2.0), IRON.shift(0.2).contrast(1.6));
        m.dot(centre + v(0.4, 1.2, 1.5), ROCK.flat(4));
    }
}
