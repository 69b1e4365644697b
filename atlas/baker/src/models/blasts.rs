//! Gunfire, explosions and flames, and what they throw up.

use crate::kit::*;
use crate::sprite::{Pose, Recipe};

const FLAT: Finish = Finish { crease: f32::MAX, ..Finish::AIRBORNE };

pub fn recipes() -> Vec<Recipe> {
    let recipes = [
        Recipe::new("fx/muzzle", 16, muzzle).animated(3, 20),
        Recipe::new("fx/blast", 1, blast).animated(8, 14),
        Recipe::new("fx/fire", 1, fire).animated(6, 11),
        Recipe::new("fx/spray", 1, |pose| shower(pose, FOAM.shift(1.4), 1.0)).animated(6, 14),
        Recipe::new("fx/dirt", 1, |pose| shower(pose, SOIL.shift(0.4), 1.25)).animated(6, 14),
        Recipe::new("fx/spout", 1, spout).animated(8, 8),
    ];
    recipes.map(Recipe::isometric_only).into()
}

/// How far a point seems to be from the origin, in pixels.
fn seen_apart(p: Vec3) -> f32 {
    v(p.x - p.y, (p.x + p.y) / 2.0 - p.z, 0.0).length()
}

/// A tongue of flame along the heading, which leaves the gun and breaks into sparks.
fn muzzle(pose: Pose) -> Model {
    let mut m = Model::new(FLAT);
    let (from, to, girth) = [(0.0, 7.0, 2.2), (1.0, 12.0, 3.2), (8.0, 14.0, 1.6)][pose.step];
    let point = |forward: f32| polar(pose.turns, forward, 0.0);
    let heart = point(mix(from, to, 0.5));
    let heat = move |p: Vec3| {
        FIRE.flat(4).shift((0.9 - seen_apart(p - heart) / 3.4 - pose.phase * 1.6).clamp(-3.0, 0.0))
    };
    m.add(rod(point(from), heart, [0.8, girth]), heat);
    m.add(rod(heart, point(to), [girth, 0.4]), heat);
    for ray in 0..6 {
        let aside = turned(pose.turns).pitch(0.25).point(polar(ray as f32 / 6.0, 1.0, 0.0));
        let tip = point(to * 0.8) + aside * (3.0 + pose.phase * 4.0);
        m.add(rod(heart.lerp(tip, pose.phase), tip, [girth * 0.4, 0.3]), heat);
    }
    m
}

/// A ball of fire that cools, billow by billow, into soot.
fn blast(pose: Pose) -> Model {
    const BILLOWS: u32 = 18;
    let mut m = Model::new(Finish { crease: 2.0, ..Finish::AIRBORNE });
    let mut dice = Dice::new(410);
    let age = pose.phase + 0.06;
    for billow in 0..BILLOWS {
        let way = spread(billow, BILLOWS);
        let centre = way * age.sqrt() * dice.between(6.0, 11.0) + up(age * age * 9.0);
        let radius = dice.between(3.6, 5.4) * sin((age / dice.between(0.95, 1.15)).sqrt() * 0.5);
        let heat = 4.6 - age * dice.between(5.0, 9.0);
        let ink = match heat {
            1.0.. => FIRE.flat(0).shift(heat).contrast(0.7),
            _ => GLOOM.shift(-0.3),
        };
        m.add(ball(centre, radius.max(0.6)), ink);
        if age < 0.6 {
            m.line(way * (5.0 + age * 24.0), way * (8.0 + age * 22.0), FIRE.flat(3));
        }
    }
    m
}

/// Tongues of flame about 20 pixels high, hottest at the heart.
fn fire(pose: Pose) -> Model {
    let mut m = Model::new(FLAT);
    let heat = |p: Vec3| {
        let from_heart =
            seen_apart(v(p.x, p.y, 0.0) * 0.3 + RIGHT * (p.x - p.y) + up(p.z * 0.6 - 2.0));
        FIRE.flat(4).shift((0.7 - from_heart / 1.9).clamp(-3.0, 0.0))
    };
    for (aside, height, lag) in [(0.0, 16.0, 0.0), (-4.4, 11.0, 0.35), (4.4, 12.0, 0.7)] {
        let lick = (pose.phase + lag).fract();
        let foot = RIGHT * aside * 0.8 + up(2.5);
        let tip = RIGHT * (aside * 1.2 + sin(lick) * 1.6) + up(height * (0.8 + 0.4 * lick));
        m.add(rod(foot, tip, [height * 0.22, 0.35]), heat);
        let ember = tip + up(2.0 + (1.0 - lick) * 4.0);
        m.line(ember, ember + up(1.0 - lick), FIRE.flat(2));
    }
    m
}

/// Drops or clods, flung up and falling back.
fn shower(pose: Pose, ink: Ink, size: f32) -> Model {
    let mut m = Model::new(Finish::AIRBORNE);
    let mut dice = Dice::new(420);
    let age = pose.phase + 0.12;
    for drop in 0..11 {
        let rise = 4.0 * dice.between(5.0, 13.0) * age * (1.0 - age);
        let centre = polar(drop as f32 * 0.382, 0.5 + dice.between(2.0, 8.0) * age, rise);
        m.add(ball(centre, (dice.between(0.9, 1.4) - age * 0.5) * size), ink);
    }
    m
}

/// A whale's breath: a jet that opens into a crown of mist.
fn spout(pose: Pose) -> Model {
    let mut m = Model::new(Finish { crease: 2.0, ..Finish::AIRBORNE });
    let mut dice = Dice::new(430);
    let (mist, age) = (FOAM.shift(1.3).contrast(0.8), pose.phase + 0.1);
    let top = 24.0 * (age * 2.6).min(1.0);
    if age < 0.7 {
        m.add(rod(up(top * (age * 2.4 - 0.9).max(0.0)), up(top), [0.6, 1.7]), mist);
    }
    for billow in 0..12 {
        let fall = (age - 0.3).max(0.0) * age * dice.between(6.0, 22.0);
        let centre = polar(billow as f32 * 0.382, age * dice.between(4.0, 10.0), top - fall);
        m.add(ball(centre, 0.5 + dice.between(1.0, 2.0) * sin(age / 2.0)), mist);
    }
    m
}
