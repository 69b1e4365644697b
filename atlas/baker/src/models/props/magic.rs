//! What glows, bubbles and swirls.

use super::*;
use crate::models::rocks::stone;

pub fn recipes() -> Vec<Recipe> {
    vec![
        varied("crystal", 3, crystal).animated(4, 4),
        varied("cauldron", 1, cauldron).animated(4, 6),
        fronted("portal", 15.0, 5.0, portal).animated(4, 8),
        flat("rune", 1, rune).animated(4, 4),
    ]
}

fn crystal(m: &mut Model, pose: Pose) {
    let ink = [PURPLE, BLUE, PURPLE][pose.variant].contrast(1.2);
    let mut dice = Dice::new(pose.variant + 360);
    m.add(stone(Vec3::ZERO, v(5.4, 5.4, 2.6), &mut dice), ROCK.shift(-0.5));
    let shards = [(0.6, 0.01, 20.0), (0.88, 0.08, 13.0), (0.36, 0.09, 11.0), (0.12, 0.11, 8.0)];
    for (turns, lean, length) in shards {
        let length = length * dice.between(0.85, 1.15);
        let radius = 1.1 + length * 0.07;
        let shard = (0..6).fold(slab(3.0, 3.0, 0.0, length), |shard, face| {
            let way = polar(face as f32 / 6.0, 1.0, 0.0);
            shard.cut(way * radius, way).cut(up(length), way + up(0.55))
        });
        let place = turned(turns + pose.turns * 0.15).then(at(Vec3::X * 1.5)).pitch(lean);
        m.group(place, |m| {
            m.add(shard, move |p: Vec3| {
                let glint = (p.z / length - pose.phase - 0.15).abs() < 0.1;
                ink.shift(0.2 + p.z / length + if glint { 1.0 } else { 0.0 })
            });
        });
    }
    let spark = polar(pose.phase * 3.0 + FRONT, 5.5, 10.0 + pose.phase * 8.0);
    m.stamp(spark, &[".3.", "343", ".3."], &tones(SNOW));
}

fn cauldron(m: &mut Model, pose: Pose) {
    for log in 0..5 {
        m.add(pole(up(1.0), polar(log as f32 * 0.2, 6.0, 0.6), 0.9), WOOD);
    }
    m.add(egg(up(7.0), v(5.2, 5.2, 5.0)).cut(up(10.0), Vec3::Z), move |p: Vec3| match p.z {
        9.9.. => GREEN.flat(3).shift(sin(reach(p) / 4.0 - pose.phase) * 0.7),
        _ => IRON.shift(0.5).contrast(1.3),
    });
    m.add(hoop(up(10.2), 4.5, 0.75), WROUGHT);
    for bubble in 0..3 {
        let age = (pose.phase + bubble as f32 / 3.0).fract();
        let centre = polar(bubble as f32 * 0.37, 2.0, 10.5 + age * 7.0);
        m.add(ball(centre, 1.3 - age * 0.7), GREEN.shift(1.4));
    }
    for (lag, foot) in [v(5.0, 1.0, 0.5), v(1.0, 5.0, 0.5)].into_iter().enumerate() {
        flame(m, foot, Pose { step: (pose.step + lag) % 4, ..pose }, FIRE);
    }
}

fn portal(m: &mut Model, pose: Pose) {
    const CENTRE: f32 = 15.0;
    const TALL: f32 = 1.7;
    // Across the ring, as if it were round.
    let across = |p: Vec3| v(p.y, (p.z - CENTRE) / TALL, 0.0);
    m.add(slab(4.5, 7.5, 0.0, 2.0), worn);
    m.add(slab(3.4, 5.0, 2.0, 2.4), PURPLE.flat(3));
    let ring = field(v(-1.6, -8.5, 0.0), v(1.6, 8.5, 30.0), move |p| {
        ((reach(across(p)) - 7.1).abs() - 1.2).max(p.x.abs() - 1.6)
    });
    m.add(ring, move |p: Vec3| {
        let stones = bearing(across(p)) * 12.0;
        match stones.rem_euclid(1.0) {
            ..0.16 => ROCK.shift(-1.0),
            0.45..0.7 if (reach(across(p)) - 7.1).abs() < 0.6 => TEAL.flat(4),
            _ => ROCK.shift(0.2),
        }
    });
    m.add(egg(up(CENTRE), v(0.6, 6.2, 6.2 * TALL)), move |p: Vec3| {
        let p = across(p);
        let swirl = sin(bearing(p) * 2.0 + reach(p) / 4.5 + pose.phase);
        PURPLE.flat(4).shift(swirl * 0.9 - reach(p) * 0.36)
    });
    m.add(lathe(up(28.0), [(0.0, 0.6), (2.0, 1.8), (5.0, 0.3)]), PURPLE.shift(1.0));
}

/// A five-pointed star in a ring, with a glow that runs round it.
fn rune(m: &mut Model, pose: Pose) {
    let glow = move |turns: f32| PURPLE.flat(4).shift(cos(turns - pose.phase) * 0.8 - 0.5);
    patch(m, |p| (reach(p) - 7.0).abs() - 0.6, move |p: Vec3| glow(bearing(p)));
    for point in 0..5 {
        let turns = point as f32 * 0.2 + 0.625;
        m.line(polar(turns, 6.4, 0.3), polar(turns + 0.4, 6.4, 0.3), glow(turns));
    }
}
