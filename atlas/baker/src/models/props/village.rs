//! What stands in a village's streets: a well, a fountain, stalls, carts and a smith's things.

use super::*;
use crate::models::camp::{barrel, sack};

pub fn recipes() -> Vec<Recipe> {
    vec![
        varied("well", 1, well),
        varied("fountain", 1, fountain).animated(4, 6),
        facing("market_stall", market_stall),
        facing("cart", cart),
        varied("signpost", 2, signpost),
        varied("anvil", 1, anvil),
        facing("woodpile", woodpile),
        varied("flower_pot", 4, flower_pot),
    ]
}

/// Courses of stone round the z axis, so many stones to a course.
pub fn round_courses(p: Vec3, stones: f32) -> Ink {
    let course = band(p.z, 4.0);
    let along = bearing(p) * stones + course as f32 * 0.5;
    let is_joint = p.z.rem_euclid(4.0) < 1.0 || along.rem_euclid(1.0) < 0.14;
    STONE.shift(if is_joint { -0.6 } else { 0.1 + speckle(band(along, 1.0), course, 2) * 0.7 })
}

fn well(m: &mut Model, _: Pose) {
    let ring = drum(Vec3::ZERO, 6.5, 7.0).minus(drum(up(1.0), 4.4, 9.0));
    m.add(ring, |p: Vec3| if p.z > 6.9 { STONE.flat(4) } else { round_courses(p, 8.0) });
    m.add(drum(Vec3::ZERO, 4.6, 4.0), SEA.flat(1));
    for y in [-5.5, 5.5] {
        m.add(post(v(0.0, y, 7.0), 0.9, 16.0), WOOD.shift(0.4));
    }
    m.add(pole(v(0.0, -5.5, 16.0), v(0.0, 7.5, 16.0), 0.9), WOOD);
    m.line(up(15.0), up(11.0), SAND.flat(3));
    m.add(lathe(up(8.0), [(0.0, 1.4), (3.0, 1.9)]), PLANK.shift(0.5));
    let gable =
        slab(4.5, 7.0, 22.0, 28.0).cut(up(27.5), v(1.0, 0.0, 1.0)).cut(up(27.5), v(-1.0, 0.0, 1.0));
    m.add(gable, |p: Vec3| if p.y.abs() > 6.9 { WOOD } else { planks(CLAY.shift(0.6), p.z, 2.5) });
}

fn fountain(m: &mut Model, pose: Pose) {
    let basin = lathe(Vec3::ZERO, [(0.0, 9.5), (3.0, 9.5), (3.2, 10.5), (5.0, 10.5)]);
    m.add(basin.minus(drum(up(2.0), 8.5, 9.0)), MARBLE.shift(0.2));
    m.add(drum(Vec3::ZERO, 8.7, 3.8), move |p: Vec3| {
        let is_crest = (reach(p) / 3.0 - pose.phase).rem_euclid(1.0) < 0.25;
        SEA.flat(3 + u8::from(is_crest))
    });
    let stem = [(3.0, 2.6), (6.0, 1.4), (11.0, 1.4), (13.0, 4.6), (14.5, 5.0)];
    m.add(lathe(Vec3::ZERO, stem), |p: Vec3| {
        if p.z > 14.4 && reach(p) < 3.9 { SEA.flat(4) } else { MARBLE.shift(0.5) }
    });
    m.add(lathe(up(14.0), [(0.0, 1.1), (4.0, 0.8), (5.5, 1.6), (7.0, 0.3)]), GOLD.shift(0.4));
    for jet in 0..6 {
        for drop in 0..14 {
            let share = drop as f32 / 13.0;
            let spot = polar(
                jet as f32 / 6.0 + 0.04,
                1.0 + 6.0 * share,
                21.0 + share * (13.0 - 30.0 * share),
            );
            m.dot(spot, FOAM.flat(if (drop + 4 - pose.step) % 4 < 2 { 4 } else { 1 }));
        }
    }
}

/// Each way that a stall faces has its own colour and wares, so that a market is not all alike.
fn market_stall(m: &mut Model, pose: Pose) {
    let (stripe, wares) = [
        (RED, [GREEN, ORANGE, RED]),
        (BLUE, [SNOW, CORAL, SNOW]),
        (GREEN, [THATCH, TAN, GOLD]),
        (GOLD, [PURPLE, TEAL, PINK]),
    ][pose.variant];
    m.add(block(v(0.0, -7.0, 0.0), v(7.5, 7.0, 7.0)), |p: Vec3| planks(PLANK.shift(0.3), p.y, 3.5));
    for (y, ware) in [-4.5, 0.0, 4.5].into_iter().zip(wares) {
        for offset in [v(2.8, -0.8, 8.0), v(5.6, 0.6, 8.0), v(3.6, 0.8, 9.5)] {
            m.add(ball(offset + Vec3::Y * y, 1.7), ware.shift(0.9));
        }
    }
    sack(m, v(-4.0, 3.0, 0.0));
    for corner in corners(5.5, 7.0) {
        m.add(post(corner - Vec3::X * 1.5, 0.6, 24.0 - corner.x * 0.3), WOOD.shift(0.4));
    }
    let cloth =
        move |p: Vec3| if band(p.x, 0.2) % 2 == 0 { stripe.shift(0.2) } else { CLOTH.shift(0.7) };
    m.sheet([1, 4], |u, w| v(mix(-8.0, 5.5, w), mix(-8.0, 8.0, u), 26.5 - 4.0 * w * w), cloth);
    m.sheet(
        [10, 1],
        |u, w| v(5.5, mix(-8.0, 8.0, u), 22.5 - w * (1.5 + 1.5 * sin(u * 2.5).abs())),
        cloth,
    );
}

fn cart(m: &mut Model, _: Pose) {
    let bed = block(v(-9.0, -4.5, 5.0), v(4.0, 4.5, 10.5));
    m.add(bed.minus(block(v(-8.0, -3.5, 6.5), v(3.0, 3.5, 12.0))), |p: Vec3| {
        planks(PLANK.shift(0.7), p.z, 2.7)
    });
    for y in [-1.0, 1.0] {
        m.add(pole(v(3.0, 3.5 * y, 6.0), v(11.0, 3.0 * y, 1.5), 0.7), WOOD.shift(0.5));
        m.group(at(v(-2.5, 5.8 * y, 4.8)).roll(0.25), |m| {
            m.add(drum(up(-0.6), 4.8, 1.2), |p: Vec3| match reach(p) {
                ..1.1 => IRON.flat(4),
                3.5.. => RED.shift(-0.2),
                _ if (bearing(p) * 6.0).rem_euclid(1.0) < 0.45 => PLANK.flat(4),
                _ => WOOD.flat(0),
            });
        });
    }
    barrel(m, at(v(-5.0, 0.0, 6.5)).scale(0.85));
    sack(m, v(0.3, 0.0, 6.8));
}

fn signpost(m: &mut Model, pose: Pose) {
    m.add(post(Vec3::ZERO, 1.0, 22.0), WOOD.shift(0.2));
    for (turns, z) in [[(0.0, 18.5), (0.3, 12.0)], [(0.75, 18.5), (0.45, 12.0)]][pose.variant] {
        m.group(at(v(0.8, 0.8, z)).yaw(turns), |m| {
            let tip = Vec3::X * 9.0;
            let arrow = block(v(-3.0, -0.7, -2.2), v(9.0, 0.7, 2.2))
                .cut(tip, v(1.0, 0.0, 1.0))
                .cut(tip, v(1.0, 0.0, -1.0));
            m.add(arrow, |p: Vec3| {
                let is_letter = p.z.abs() < 0.6 && matches!(band(p.x, 1.0), -1 | 0 | 2 | 3 | 5);
                if is_letter { WOOD.flat(1) } else { PLANK.shift(1.5).contrast(0.6) }
            });
        });
    }
}

fn anvil(m: &mut Model, _: Pose) {
    m.add(drum(Vec3::ZERO, 4.6, 4.5), |p: Vec3| {
        if p.z > 4.4 { WOOD.flat(4) } else { planks(WOOD, bearing(p) * 28.0, 3.0) }
    });
    let steel = IRON.shift(0.9);
    m.add(slab(3.0, 2.2, 4.5, 6.0), steel);
    m.add(slab(1.6, 1.2, 6.0, 9.0), steel.shift(-0.5));
    m.add(block(v(-5.0, -2.0, 8.5), v(3.0, 2.0, 11.5)), move |p: Vec3| {
        if p.z > 11.4 { ROCK.flat(3) } else { steel }
    });
    m.add(rod(v(3.0, 0.0, 10.0), v(8.0, 0.0, 11.0), [1.5, 0.4]), steel);
    m.line(v(-3.0, 0.0, 12.0), v(1.0, 0.0, 12.0), FIRE.flat(2));
}

fn woodpile(m: &mut Model, _: Pose) {
    let mut dice = Dice::new(300);
    for row in 0..3 {
        for log in 0..4 - row {
            let (y, half) = (log as f32 * 4.0 + row as f32 * 2.0 - 6.0, dice.between(3.5, 4.8));
            m.group(at(v(0.0, y, 2.0 + row as f32 * 3.5)).pitch(0.25), |m| {
                m.add(drum(up(-half), 2.1, half * 2.0), move |p: Vec3| match reach(p) {
                    ..0.6 => SAND.flat(1),
                    ..1.6 => SAND.flat(3),
                    _ => WOOD.shift(half * 0.4 - 1.7),
                });
            });
        }
    }
}

fn flower_pot(m: &mut Model, pose: Pose) {
    let petal = [RED, BLOSSOM, GOLD, PURPLE][pose.variant];
    m.add(lathe(Vec3::ZERO, [(0.0, 2.2), (3.4, 3.0), (3.6, 3.6), (5.0, 3.6)]), CLAY.shift(0.3));
    m.add(egg(up(6.5), v(3.4, 3.4, 3.0)), LEAF.shift(0.2));
    for bloom in 0..7 {
        let spot = up(5.8) + spread(bloom, 16) * 3.8;
        m.stamp(spot, &["43", "32"], &tones(petal));
    }
}
