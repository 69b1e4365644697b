//! What Battle's units shoot, and what it does when it lands.

use super::arms::EDGE;
use super::{LIVERY, TIMBER};
use crate::kit::*;
use crate::models::rocks::stone;
use crate::sprite::{Pose, Recipe};

/// A shaft's pitch from upright: rising, level, falling and stuck.
const PITCHES: [f32; 4] = [0.17, 0.25, 0.33, 0.39];
const STUCK: usize = 3;
const FLYING: Finish = Finish { outline: true, shadow: true, ..Finish::AIRBORNE };

pub fn recipes() -> Vec<Recipe> {
    let shaft = |name: &str, half: f32, build: fn(&mut Model, f32)| {
        Recipe::new(name, 16, move |pose| aimed(pose, half, build)).animated(4, 0)
    };
    vec![
        shaft("shot/arrow", 3.4, arrow),
        shaft("shot/javelin", 5.0, javelin),
        shaft("shot/bolt", 4.6, bolt),
        Recipe::new("shot/stone", 1, boulder).animated(4, 10),
        Recipe::new("fx/impact", 1, impact).animated(8, 14),
        Recipe::new("fx/hit", 1, hit).animated(4, 20),
    ]
}

/// A shaft that runs `half` each way along z, centred on the anchor or stuck in the ground there.
fn aimed(pose: Pose, half: f32, build: fn(&mut Model, f32)) -> Model {
    let is_stuck = pose.step == STUCK;
    let mut m = Model::new(Finish { floor: if is_stuck { 0.0 } else { FLYING.floor }, ..FLYING });
    let place = turned(pose.turns).pitch(PITCHES[pose.step]);
    m.group(place.then(at(up(if is_stuck { -half } else { 0.0 }))), |m| build(m, half));
    m
}

fn arrow(m: &mut Model, half: f32) {
    m.finish.outline = false;
    // The solid is there for its shadow: the lines are what is seen.
    m.add(rod(up(-half), up(half - 0.5), [0.42; 2]), WOOD.flat(1));
    m.line(up(-half), up(half), WOOD.flat(0));
    m.line(up(-half), up(1.4 - half), CLOTH.flat(4));
    m.dot(up(half), SNOW.flat(3));
}

fn javelin(m: &mut Model, half: f32) {
    m.finish.outline = false;
    m.add(rod(up(-half), up(half - 2.0), [0.55; 2]), WOOD.flat(1));
    m.line(up(-half), up(half - 2.0), WOOD.flat(4));
    m.add(rod(up(half - 1.6), up(half + 0.6), [0.9, 0.3]), EDGE);
}

fn bolt(m: &mut Model, half: f32) {
    m.add(rod(up(-half), up(half - 2.0), [0.6; 2]), TIMBER);
    m.add(rod(up(-half), up(2.0 - half), [1.1, 0.6]), LIVERY.shift(0.5));
    m.add(rod(up(half - 1.8), up(half + 0.8), [1.1, 0.3]), EDGE);
}

fn boulder(pose: Pose) -> Model {
    let mut m = Model::new(FLYING);
    m.group(turned(0.3).pitch(pose.phase), |m| {
        m.add(stone(Vec3::ZERO, Vec3::splat(2.4), &mut Dice::new(320)), STONE.shift(0.6));
    });
    m
}

/// A ring of dust that rolls out to the edge of the splash, under flying chips.
fn impact(pose: Pose) -> Model {
    let mut m = Model::new(Finish { crease: 1.5, ..Finish::SOFT });
    let mut dice = Dice::new(330);
    let age = pose.phase + 0.1;
    let dust = SAND.contrast(0.7).shift(1.0 - age * 0.7);
    for billow in 0..14 {
        let radius = dice.between(2.2, 3.6) * sin((age / dice.between(1.0, 1.2)).sqrt() * 0.5);
        let out = age.sqrt() * dice.between(10.0, 14.0);
        m.add(ball(polar(billow as f32 / 14.0, out, 0.5 + age * 2.5), radius.max(0.6)), dust);
    }
    for billow in 0..7 {
        let centre =
            polar(billow as f32 * 0.38, 1.0 + age * 5.0, age.sqrt() * dice.between(3.0, 15.0));
        let radius = dice.between(3.0, 4.2) * (1.0 - age * 1.15);
        if radius > 0.6 {
            m.add(ball(centre, radius), dust.shift(-0.7));
        }
    }
    for chip in 0..9 {
        let height = 4.0 * dice.between(9.0, 20.0) * age * (1.0 - age);
        let place = polar(chip as f32 / 9.0, age * dice.between(7.0, 15.0), height + 0.5);
        m.add(ball(place, dice.between(0.6, 1.1)), if chip % 2 == 0 { STONE } else { SOIL });
    }
    m
}

/// A star that bursts into sparks.
fn hit(pose: Pose) -> Model {
    let mut m = Model::new(Finish::AIRBORNE);
    let (from, to, ink) = [
        (0.0, 2.0, FOAM.flat(4)),
        (0.0, 4.4, FIRE.flat(4)),
        (3.0, 5.4, FIRE.flat(3)),
        (5.6, 6.0, FIRE.flat(2)),
    ][pose.step];
    for ray in 0..8 {
        let turns = ray as f32 / 8.0;
        let way = (RIGHT * cos(turns) + up(sin(turns))) * if ray % 2 == 0 { 1.0 } else { 0.65 };
        m.line(way * from, way * to, ink);
    }
    m
}
