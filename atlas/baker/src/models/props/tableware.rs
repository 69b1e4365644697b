//! Small things that are at home on a table.

use super::*;

pub fn recipes() -> Vec<Recipe> {
    vec![
        varied("candle", 1, candlestick).animated(4, 6),
        varied("lantern", 1, lantern).animated(4, 5),
        varied("books", 2, books),
        varied("meal", 3, meal),
        varied("tankards", 2, tankards),
        varied("potions", 2, potions),
        varied("chart", 1, chart),
    ]
}

fn candlestick(m: &mut Model, pose: Pose) {
    m.add(lathe(Vec3::ZERO, [(0.0, 1.6), (1.0, 2.3)]), BRASS);
    candle(m, up(1.0), 5.0, pose.step);
}

fn books(m: &mut Model, pose: Pose) {
    let covers = [[BLUE, GREEN, RED], [RED, GOLD, PURPLE]][pose.variant];
    for (index, cover) in covers.into_iter().enumerate() {
        let place = at(up(index as f32 * 2.2)).yaw([0.0, 0.04, -0.02][index] + pose.turns * 0.5);
        let half = 3.8 - index as f32 * 0.4;
        m.group(place, |m| {
            m.add(slab(half - 1.0, half, 0.0, 2.2), move |p: Vec3| match p.z {
                0.5..1.6 if p.x > 1.2 - half => CLOTH.flat(3),
                2.1.. if reach(p) < 1.0 => GOLD.flat(3),
                _ => cover,
            });
        });
    }
}

fn meal(m: &mut Model, pose: Pose) {
    m.add(drum(Vec3::ZERO, 4.4, 0.8), |p: Vec3| SNOW.flat(if reach(p) > 3.4 { 4 } else { 2 }));
    match pose.variant {
        0 => {
            m.add(egg(up(2.2), v(2.8, 2.2, 2.1)), AUTUMN.shift(-0.2));
            for y in [-1.6, 1.6] {
                m.add(rod(v(0.5, y, 2.2), v(2.6, y, 3.6), [1.2, 0.6]), AUTUMN.shift(0.2));
                m.add(ball(v(3.3, y, 4.4), 0.7), CLOTH.flat(4));
            }
            m.add(ball(v(-1.0, 3.0, 1.2), 1.0), GREEN.shift(0.5));
        }
        1 => {
            m.add(egg(v(-0.5, -1.4, 1.8), v(3.0, 1.6, 1.7)), |p: Vec3| {
                TAN.shift(if band(p.x, 0.9) & 1 == 0 && p.z > 2.8 { 1.4 } else { 0.0 })
            });
            m.add(
                drum(v(0.0, 0.6, 0.8), 3.0, 2.0)
                    .cut(v(0.0, 0.6, 0.0), -Vec3::Y)
                    .cut(Vec3::ZERO, -Vec3::X),
                GOLD.shift(0.8),
            );
        }
        _ => {
            for (spot, ink) in [
                (v(-1.5, -1.0, 2.0), RED),
                (v(1.6, -0.8, 2.0), GREEN),
                (v(0.0, 1.7, 2.0), ORANGE),
                (up(4.0), RED),
            ] {
                m.add(ball(spot, 1.5), ink.shift(0.4));
            }
        }
    }
}

fn tankards(m: &mut Model, pose: Pose) {
    for (side, body) in [(-1.0, TIMBER.shift(0.6)), (1.0, ROCK.shift(0.8))] {
        let foot = RIGHT * side * 4.0 + polar(FRONT, side * (pose.turns - 0.25) * 6.0, 0.0);
        m.add(
            drum(foot, 1.7, 4.6),
            move |p: Vec3| if (1.0..2.0).contains(&p.z) { WROUGHT } else { body },
        );
        m.add(egg(foot + up(4.8), v(1.8, 1.8, 1.1)), LINEN.shift(0.6));
        m.group(at(foot + RIGHT * side * 3.0 + up(2.4)).yaw(FRONT).pitch(0.25), |m| {
            m.add(hoop(Vec3::ZERO, 1.2, 0.4), body);
        });
    }
}

fn potions(m: &mut Model, pose: Pose) {
    let brews = [[BLUE, RED, GREEN], [GOLD, PURPLE, TEAL]][pose.variant];
    let flasks = [
        (v(-2.4, -2.4, 0.0), 1.3, 6.0),
        (v(-1.2, 3.0, 0.0), 2.1, 4.0),
        (v(3.2, -0.8, 0.0), 1.7, 3.4),
    ];
    for ((foot, radius, height), brew) in flasks.into_iter().zip(brews) {
        m.add(egg(foot + up(height / 2.0), v(radius, radius, height * 0.6)), brew.shift(0.6));
        m.add(drum(foot + up(height), 0.7, 2.6), move |p: Vec3| {
            if p.z > height + 1.6 { TAN } else { SNOW.shift(0.8) }
        });
        m.dot(foot + v(radius * 0.2, radius * 0.9, height * 0.75), CLOTH.flat(4));
    }
}

fn chart(m: &mut Model, _: Pose) {
    m.add(slab(4.0, 5.0, 0.0, 0.6), |p: Vec3| {
        let coast = reach(p * v(1.2, 0.9, 0.0)) - 2.4 - sin(bearing(p) * 3.0) * 0.7;
        match coast {
            _ if p.x.abs() > 3.2 => SAND.flat(4),
            ..-0.7 => GRASS.flat(3),
            ..0.0 => SAND.flat(3),
            _ => BLUE.flat(4),
        }
    });
    for y in [-5.0, 5.0] {
        m.add(pole(v(-3.6, y, 0.9), v(3.6, y, 0.9), 0.9), SAND.shift(0.9));
    }
    m.stamp(v(1.2, 1.2, 0.6), &["2.2", ".2.", "2.2"], &tones(RED));
}
