//! The stone and iron of a dungeon.

use super::dungeon_litter::skull;
use super::*;
use crate::models::camp::chest;
use crate::models::rocks::stone;

pub fn recipes() -> Vec<Recipe> {
    vec![
        varied("broken_pillar", 3, broken_pillar),
        facing("altar", altar),
        facing("sarcophagus", sarcophagus),
        fronted("gravestone", 10.0, 4.0, gravestone),
        facing("chest", treasure_chest),
        varied("cage", 1, cage),
        varied("stalagmite", 3, stalagmite),
        flat("grate", 1, grate),
        flat("trapdoor", 1, trapdoor),
        flat("puddle", 3, puddle),
    ]
}

fn broken_pillar(m: &mut Model, pose: Pose) {
    let mut dice = Dice::new(pose.variant + 350);
    let height = [16.0, 10.0, 21.0][pose.variant];
    m.add(slab(5.2, 5.2, 0.0, 2.5), worn);
    m.add(hoop(up(3.0), 3.8, 1.0), worn);
    let shaft = drum(Vec3::ZERO, 3.7, height + 4.0).cut(up(height), polar(pose.turns, 0.7, 1.0));
    let shaft =
        shaft.minus(stone(polar(pose.turns + 0.3, 2.6, height + 1.0), Vec3::splat(3.0), &mut dice));
    m.add(shaft, |p: Vec3| match reach(p) {
        ..3.5 => worn(p).shift(0.4),
        _ => ROCK.shift(0.8 - (band(bearing(p), 0.05) & 1) as f32 * 0.8),
    });
    for turns in [0.02, 0.27] {
        let size = Vec3::splat(dice.between(1.4, 2.3));
        m.add(stone(polar(turns, 6.6, 1.0), size, &mut dice), ROCK.shift(0.5));
    }
}

fn altar(m: &mut Model, _: Pose) {
    let draped = |p: Vec3| match p.y.abs() {
        _ if p.z < 3.0 => worn(p),
        ..2.0 => RED.shift(-0.2),
        ..3.0 => BRASS,
        _ => worn(p),
    };
    m.add(slab(5.0, 7.5, 0.0, 1.5), worn);
    m.add(slab(3.5, 6.0, 1.5, 7.0), draped);
    m.add(slab(4.5, 7.0, 7.0, 9.0), draped);
    for y in [-5.5, 5.5] {
        candle(m, v(-2.5, y, 9.0), 3.0, 0);
    }
}

fn sarcophagus(m: &mut Model, _: Pose) {
    m.add(slab(7.8, 4.8, 0.0, 1.2), worn);
    m.add(slab(7.0, 4.0, 1.2, 6.0), |p: Vec3| {
        let panel = (2.4..4.6).contains(&p.z) && (p.x + 7.0).rem_euclid(3.5) > 1.2;
        worn(p).shift(if panel { -0.9 } else { 0.0 })
    });
    m.add(slab(7.8, 4.8, 6.0, 7.5), ROCK.shift(-0.3));
    // The effigy of a king, with his sword on his breast.
    let marble = CLOTH.shift(-0.2);
    m.add(rod(v(-1.6, 0.0, 7.4), v(5.4, 0.0, 7.4), [2.6, 1.5]), marble);
    m.add(ball(v(-5.0, 0.0, 8.8), 1.8), marble);
    m.add(egg(v(-6.2, 0.0, 8.8), v(0.8, 2.0, 2.0)), BRASS);
    m.line(v(-2.0, 0.0, 10.2), v(5.0, 0.0, 9.2), GOLD.flat(2));
    m.line(v(-0.6, -1.5, 10.0), v(-0.6, 1.5, 10.0), GOLD.flat(2));
}

fn gravestone(m: &mut Model, _: Pose) {
    m.add(egg(v(2.0, 0.0, 0.0), v(5.6, 3.6, 1.8)), |p: Vec3| {
        SOIL.shift(speckle(band(p.x, 1.0), band(p.y, 1.0), 6) - 0.6)
    });
    m.group(at(v(-4.5, 0.0, 0.0)).roll(0.008), |m| {
        let arched = field(v(-1.2, -4.0, 0.0), v(1.2, 4.0, 14.0), |p| {
            (v(0.0, p.y, (p.z - 10.0).max(0.0)).length() - 4.0).max(p.x.abs() - 1.2)
        });
        m.add(arched, |p: Vec3| match (p.y.abs(), p.z) {
            (..0.6, 4.5..11.5) | (..2.2, 8.5..9.8) if p.x > 1.0 => ROCK.flat(0),
            (_, z) if z < 1.0 + speckle(band(p.y, 1.5), 0, 2) * 2.5 => MOSS,
            _ => ROCK.shift(0.9),
        });
    });
    m.stamp(v(2.0, 0.5, 1.6), &[".4.", "434", ".2."], &tones(BLOSSOM));
}

fn treasure_chest(m: &mut Model, _: Pose) {
    chest(m, turned(0.25).scale(1.35));
    // A strap hides the lock that the chest has behind, and a hasp shows its front from above.
    m.add(block(v(-4.0, -1.5, 0.0), v(-3.0, 1.5, 7.6)), RED.shift(-0.8));
    m.add(block(v(3.0, -1.2, 4.0), v(4.8, 1.2, 7.4)), BRASS.shift(0.8));
}

fn cage(m: &mut Model, _: Pose) {
    m.add(
        drum(Vec3::ZERO, 6.0, 1.5),
        |p: Vec3| if reach(p) < 5.0 { SAND.shift(-1.4) } else { WROUGHT },
    );
    m.add(hoop(up(18.0), 5.5, 0.6), WROUGHT);
    m.add(ball(up(23.5), 1.3), WROUGHT);
    for bar in 0..10 {
        let turns = bar as f32 / 10.0 + 0.075;
        let ink = IRON.flat(if cos(turns - FRONT) > 0.0 { 4 } else { 1 });
        m.line(polar(turns, 5.5, 1.5), polar(turns, 5.5, 18.0), ink);
        m.line(polar(turns, 5.5, 18.0), polar(turns, 3.2, 22.0), ink);
        m.line(polar(turns, 3.2, 22.0), up(23.0), ink);
    }
    m.add(block(v(4.8, 0.6, 9.0), v(6.0, 2.4, 11.5)), BRASS);
    skull(m, v(-2.0, 1.0, 1.5));
}

fn stalagmite(m: &mut Model, pose: Pose) {
    let height = [24.0, 17.0, 29.0][pose.variant];
    for (turns, distance, share) in [(0.6, 1.0, 1.0), (0.9, 4.8, 0.55), (0.32, 4.6, 0.38)] {
        let (tall, wide) = (height * share, 1.4 + share * 3.2);
        let profile =
            [(0.0, wide), (tall * 0.25, wide * 0.68), (tall * 0.65, wide * 0.42), (tall, 0.4)];
        m.add(lathe(polar(turns + pose.turns * 0.2, distance, 0.0), profile), move |p: Vec3| {
            let ridge = (p.z + sin(bearing(p) * 2.0)).rem_euclid(4.5) < 1.0;
            ROCK.shift(p.z / tall - if ridge { 0.7 } else { 0.0 })
        });
    }
}

/// The distance from the middle of a square.
fn square(p: Vec3) -> f32 {
    p.x.abs().max(p.y.abs())
}

fn grate(m: &mut Model, _: Pose) {
    patch(
        m,
        |p| square(p) - 6.5,
        |p: Vec3| {
            let [x, y] = [p.x, p.y].map(|along| (along + 0.5).rem_euclid(3.0) < 1.0);
            match square(p) {
                5.5.. => IRON.flat(3),
                _ if x => IRON.flat(4),
                _ if y => IRON.flat(3),
                _ => IRON.flat(0),
            }
        },
    );
}

fn trapdoor(m: &mut Model, _: Pose) {
    patch(
        m,
        |p| square(p) - 7.0,
        |p: Vec3| match square(p) {
            6.0.. => WOOD.flat(0),
            _ if (0.8..1.9).contains(&reach(p - Vec3::X * 3.0)) => GOLD.flat(3),
            _ if p.x < 0.0 && (3.0..4.2).contains(&p.y.abs()) => IRON.flat(3),
            _ => planks(WOOD.flat(3), p.x, 3.0),
        },
    );
}

fn puddle(m: &mut Model, pose: Pose) {
    let shore = move |p: Vec3| {
        let turns = bearing(p) + pose.turns;
        reach(p) - 5.6 - sin(turns * 2.0) * 1.1 - sin(turns * 3.0 + pose.turns) * 0.8
    };
    patch(m, shore, move |p: Vec3| match shore(p) {
        -0.9.. if p.x + p.y < 0.0 => SEA.flat(0),
        -0.9.. => SEA.flat(3),
        ..-2.0 if (p.x + p.y + 1.5).rem_euclid(6.0) < 1.0 && (p.x - p.y).abs() < 3.0 => {
            FOAM.flat(2)
        }
        _ => SEA.flat(2),
    });
}
