//! A castle's towers and pillars, and the trappings of its halls and yards.

use super::village::round_courses;
use super::*;

const STEEL: Ink = ROCK.shift(0.8);

pub fn recipes() -> Vec<Recipe> {
    vec![
        varied("tower", 1, tower).animated(4, 5),
        varied("pillar", 1, pillar),
        facing("statue", statue),
        facing("throne", throne),
        fronted("banner", 32.0, 6.0, banner),
        facing("armour", armour),
        fronted("weapon_rack", 22.0, 6.0, weapon_rack),
        fronted("target", 20.0, 7.0, target),
        varied("brazier", 1, brazier).animated(4, 8),
    ]
}

fn tower(m: &mut Model, pose: Pose) {
    let shaft =
        lathe(Vec3::ZERO, [(0.0, 11.0), (6.0, 10.0), (38.0, 10.0), (42.0, 12.0), (47.0, 12.0)]);
    m.add(shaft, |p: Vec3| {
        let slit = |turns: f32, sill: f32| {
            (bearing(p) - turns).abs() < 0.016 && (sill..sill + 7.0).contains(&p.z)
        };
        match p.z {
            _ if slit(0.2, 26.0) || slit(0.06, 13.0) => IRON.flat(1),
            38.0..42.0 => planks(STONE, bearing(p) * 40.0, 2.0),
            _ => round_courses(p, 10.0).shift(0.2),
        }
    });
    let cone = lathe(up(47.0), [(0.0, 13.2), (7.0, 8.4), (24.0, 0.4)]);
    m.add(cone, |p: Vec3| planks(SLATE.shift(0.4), p.z, 3.5));
    m.add(pole(up(70.0), up(80.0), 0.5), GOLD);
    let pennant = move |u: f32, w: f32| {
        RIGHT * u * 11.0 + up(77.0 + (w - 0.5) * (5.5 - 4.0 * u) + sin(u - pose.phase) * u * 1.4)
    };
    m.sheet([6, 1], pennant, RED.flat(3));
}

fn pillar(m: &mut Model, _: Pose) {
    let marble = MARBLE.shift(0.3);
    m.add(slab(5.0, 5.0, 0.0, 3.0), marble);
    m.add(drum(up(3.0), 4.4, 2.0), marble);
    m.add(lathe(up(5.0), [(0.0, 3.6), (22.0, 3.2)]), move |p: Vec3| {
        planks(marble, bearing(p) * 22.0, 2.2)
    });
    m.add(lathe(up(26.0), [(0.0, 3.4), (3.0, 4.6)]), GOLD.shift(0.5));
    m.add(slab(4.8, 4.8, 29.0, 31.5), move |p: Vec3| match reach(p) {
        2.6..3.8 => MARBLE.flat(2),
        _ => marble,
    });
}

/// A knight at rest, with his hands on the hilt of a sword.
fn sentinel(m: &mut Model, body: Ink, trim: Ink, visor: Ink) {
    for y in [-1.0, 1.0] {
        m.add(rod(v(0.0, 1.9 * y, 1.0), v(0.0, 1.6 * y, 9.0), [1.3, 1.6]), body);
        m.add(egg(v(1.0, 1.9 * y, 0.8), v(2.2, 1.3, 1.3)), body);
        m.add(ball(v(0.0, 3.9 * y, 15.5), 2.1), body.shift(0.3));
        m.add(pole(v(0.5, 4.4 * y, 13.0), v(3.8, 0.8 * y, 11.8), 1.1), body);
    }
    let cuirass = lathe(up(7.5), [(0.0, 3.4), (3.0, 2.5), (6.5, 3.4), (9.5, 2.4)]);
    m.add(cuirass, move |p: Vec3| if (9.6..11.0).contains(&p.z) { trim } else { body });
    m.add(egg(up(20.0), v(2.8, 2.8, 3.3)), move |p: Vec3| {
        if p.x > 0.8 && (20.2..21.4).contains(&p.z) { visor } else { body.shift(0.3) }
    });
    m.add(block(v(4.0, -0.8, 0.0), v(4.8, 0.8, 10.0)), body.shift(1.0));
    m.add(pole(v(4.4, -2.3, 9.8), v(4.4, 2.3, 9.8), 0.6), trim);
}

fn statue(m: &mut Model, _: Pose) {
    let carved = SANDSTONE.shift(0.7);
    m.add(slab(6.5, 6.5, 0.0, 2.0), STONE.shift(0.2));
    m.add(slab(5.5, 5.5, 2.0, 8.0), |p: Vec3| {
        match p.x > 5.4 && p.y.abs() < 2.5 && (3.0..6.0).contains(&p.z) {
            true => GOLD.flat(2),
            false => STONE.shift(0.4),
        }
    });
    m.add(slab(6.2, 6.2, 8.0, 9.5), STONE.shift(0.4));
    m.group(at(up(9.5)).scale(1.15), |m| {
        sentinel(m, carved, carved.shift(-0.8), carved.flat(0));
        m.add(
            lathe(v(-1.0, 0.0, 1.0), [(0.0, 4.6), (15.0, 3.0)]).cut(-Vec3::X, Vec3::X),
            carved.shift(-0.5),
        );
        m.add(
            lathe(up(22.3), [(0.0, 2.2), (2.0, 2.7)]).minus(drum(up(23.0), 1.5, 3.0)),
            GOLD.shift(0.4),
        );
    });
}

fn armour(m: &mut Model, _: Pose) {
    m.add(drum(Vec3::ZERO, 5.5, 2.0), WOOD);
    m.group(at(up(2.0)), |m| {
        sentinel(m, STEEL, GOLD.shift(0.3), IRON.flat(0));
        m.add(rod(up(24.0), v(-3.0, 0.0, 23.5), [1.3, 0.9]), RED.shift(0.3));
    });
}

fn throne(m: &mut Model, _: Pose) {
    let gilt = GOLD.shift(0.5);
    m.add(slab(7.0, 7.0, 0.0, 2.0), MARBLE);
    m.add(slab(4.5, 4.8, 2.0, 6.5), gilt.shift(-0.5));
    m.add(slab(4.7, 3.6, 6.5, 8.0), RED.shift(0.3));
    let back = block(v(-5.5, -5.0, 2.0), v(-3.5, 5.0, 27.0))
        .cut(up(27.0), v(0.0, 1.0, 1.0))
        .cut(up(27.0), v(0.0, -1.0, 1.0));
    m.add(back, move |p: Vec3| {
        if p.y.abs() < 3.3 && (8.0..24.0).contains(&(p.z + p.y.abs())) {
            RED.shift(0.6)
        } else {
            gilt
        }
    });
    m.add(ball(v(-4.5, 0.0, 27.5), 1.4), TEAL.shift(0.8));
    for y in [-4.8, 4.8] {
        m.add(block(v(-4.0, y - 0.9, 6.0), v(3.5, y + 0.9, 10.5)), gilt);
        m.add(ball(v(3.6, y, 11.0), 1.4), gilt);
        m.add(ball(v(-4.5, y, 23.0), 1.3), gilt);
    }
}

fn banner(m: &mut Model, _: Pose) {
    m.add(lathe(-Vec3::X, [(0.0, 3.2), (2.5, 1.0)]), IRON.shift(0.8));
    m.add(pole(v(-1.0, 0.0, 1.0), v(-1.0, 0.0, 31.0), 0.7), WOOD);
    m.add(ball(v(-1.0, 0.0, 32.0), 1.3), GOLD.shift(0.6));
    m.add(pole(v(0.0, -6.0, 29.0), v(0.0, 6.0, 29.0), 0.6), GOLD.shift(0.3));
    let hang =
        |u: f32, w: f32| v(0.6, mix(-5.0, 5.0, u), 28.5 - w * (16.0 + 9.0 * (u - 0.5).abs()));
    m.sheet([2, 1], hang, |p: Vec3| {
        let device = (p.x - 0.5).abs() * 10.0 + (p.y - 0.42).abs() * 13.0;
        match device {
            ..1.2 => CLOTH.flat(4),
            ..3.0 => GOLD.flat(3),
            _ if p.y > 0.9 => GOLD.flat(2),
            _ => RED.flat(2),
        }
    });
}

fn weapon_rack(m: &mut Model, _: Pose) {
    for y in [-7.0, 7.0] {
        m.add(post(v(-2.0, y, 0.0), 0.8, 14.0), WOOD.shift(0.3));
        m.add(block(v(-5.0, y - 0.8, 0.0), v(2.0, y + 0.8, 1.5)), WOOD);
    }
    for z in [3.0, 11.0] {
        m.add(block(v(-2.6, -7.0, z), v(-1.4, 7.0, z + 1.8)), WOOD.shift(0.3));
    }
    m.add(pole(v(0.0, -4.5, 0.0), v(-0.8, -4.5, 20.0), 0.55), PLANK.shift(1.0));
    m.add(lathe(v(-0.8, -4.5, 19.0), [(0.0, 0.5), (1.5, 1.4), (6.0, 0.2)]), STEEL);
    m.add(block(v(-0.8, -1.4, 1.0), v(0.0, 0.4, 14.0)), STEEL.shift(1.2));
    m.add(pole(v(-0.4, -2.6, 14.5), v(-0.4, 1.6, 14.5), 0.6), GOLD.shift(0.6));
    m.add(pole(v(-0.4, -0.5, 15.0), v(-0.4, -0.5, 18.0), 0.6), RED);
    m.add(pole(v(0.0, 4.0, 0.0), v(-0.8, 4.0, 20.0), 0.55), PLANK.shift(1.0));
    m.add(egg(v(-0.8, 5.6, 17.5), v(0.7, 2.2, 3.0)), STEEL.shift(0.6));
    m.group(at(v(1.2, 4.0, 4.5)).pitch(0.21), |m| {
        m.add(drum(Vec3::ZERO, 3.8, 0.9), |p: Vec3| {
            if (1.1..2.9).contains(&reach(p)) { BLUE.shift(0.4) } else { STEEL }
        });
    });
}

fn target(m: &mut Model, _: Pose) {
    for foot in [v(2.0, -5.0, 0.0), v(2.0, 5.0, 0.0), v(-6.0, 0.0, 0.0)] {
        m.add(pole(foot, v(-2.5, 0.0, 15.0), 0.7), WOOD.shift(0.3));
    }
    m.group(at(v(0.0, 0.0, 12.0)).pitch(0.2), |m| {
        m.add(drum(up(-1.0), 6.8, 2.4), |p: Vec3| match reach(p) {
            _ if p.z < 1.3 => THATCH.shift(0.4),
            ..1.3 => GOLD.flat(3),
            ..2.8 => RED.flat(2),
            ..4.3 => CLOTH.flat(4),
            ..5.7 => BLUE.flat(2),
            _ => THATCH.flat(3),
        });
        m.line(v(-1.0, 2.0, 1.5), v(-1.5, 2.5, 7.0), WOOD.flat(1));
        m.dot(v(-1.5, 2.5, 7.5), CLOTH.flat(4));
    });
}

fn brazier(m: &mut Model, pose: Pose) {
    for leg in [0.125, 0.458, 0.792] {
        m.add(pole(polar(leg, 4.2, 0.0), polar(leg, 1.5, 7.0), 0.7), IRON.shift(0.6));
    }
    m.add(lathe(up(6.0), [(0.0, 1.8), (2.5, 4.2), (4.5, 4.9)]), move |p: Vec3| match p.z {
        10.4.. if reach(p) < 3.9 => {
            FIRE.flat((speckle(band(p.x, 1.5), band(p.y, 1.5), pose.step as i32) * 3.0) as u8)
        }
        9.5.. => GOLD,
        _ => IRON.shift(0.8),
    });
    m.stamp(v(1.0, 1.0, 10.5), crate::models::camp::FLAMES[pose.step], &tones(FIRE));
}
