//! Shot, smoke, spray and other short-lived things.

use crate::kit::*;
use crate::sprite::{Pose, Recipe};

pub fn recipes() -> Vec<Recipe> {
    vec![
        Recipe::new("fx/ball", 1, cannonball),
        Recipe::new("fx/smoke", 1, |pose| puff(pose, 1.0, CLOTH)).animated(8, 10),
        Recipe::new("fx/dust", 1, |pose| puff(pose, 0.45, SAND)).animated(6, 14),
        Recipe::new("fx/soot", 1, |pose| puff(pose, 1.0, GLOOM.shift(-1.0))).animated(8, 8),
        Recipe::new("fx/flash", 1, flash).animated(3, 20),
        Recipe::new("fx/splash", 1, splash).animated(8, 12),
        Recipe::new("fx/splinter", 1, splinter).animated(4, 14),
        Recipe::new("fx/plank", 1, plank).animated(4, 10),
    ]
}

fn cannonball(_: Pose) -> Model {
    let mut m = Model::new(Finish { outline: true, shadow: true, ..Finish::AIRBORNE });
    m.add(ball(Vec3::ZERO, 1.45), IRON.contrast(1.6).shift(-0.3));
    m
}

/// Billows that swell, drift apart and shrink away.
fn puff(pose: Pose, size: f32, ink: Ink) -> Model {
    const BILLOWS: u32 = 9;
    let mut m = Model::new(Finish { crease: 1.5, ..Finish::AIRBORNE });
    let mut dice = Dice::new(200);
    let age = pose.phase + 0.08;
    for billow in 0..BILLOWS {
        let life = dice.between(0.8, 1.15);
        let radius = dice.between(2.4, 3.4) * sin((age / life).min(1.0).sqrt() * 0.5);
        let centre = spread(billow, BILLOWS) * age.sqrt() * dice.between(3.5, 6.0) + up(age * 4.0);
        if radius > 0.4 {
            m.add(
                ball(centre * size, (radius * size).max(0.6)),
                ink.contrast(0.8).shift(1.3 - age * 0.8),
            );
        }
    }
    m
}

fn flash(pose: Pose) -> Model {
    const RAYS: u32 = 14;
    let mut m = Model::new(Finish { crease: f32::MAX, ..Finish::AIRBORNE });
    let (core, start, end) = [(2.4, 0.0, 4.5), (3.2, 0.0, 7.5), (1.2, 5.0, 7.5)][pose.step];
    let heat = move |p: Vec3| {
        let off_centre = v(p.x - p.y, (p.x + p.y) / 2.0 - p.z, 0.0).length();
        FIRE.flat(4).shift((1.1 - off_centre / 3.6 - pose.phase * 0.8).clamp(-3.0, 0.0))
    };
    m.add(ball(Vec3::ZERO, core), heat);
    for ray in 0..RAYS {
        let way = spread(ray, RAYS);
        m.add(rod(way * start, way * end, [core * 0.5, 0.25]), heat);
    }
    m
}

fn splash(pose: Pose) -> Model {
    let mut m = Model::new(Finish { crease: 2.0, ..Finish::SOFT });
    let mut dice = Dice::new(210);
    let spray = FOAM.shift(1.0).contrast(0.9);
    let age = pose.phase + 0.1;
    let arc = |height: f32, life: f32| 4.0 * height * age / life * (1.0 - age / life);
    let plume = arc(22.0, 0.85);
    if plume > 0.0 {
        let girth = 1.1 - age * 0.7;
        m.add(rod(Vec3::ZERO, up(plume * 0.85), [2.8 * girth, 1.1 * girth]), spray);
        m.add(ball(up(plume), 1.9 * girth), spray);
    }
    for jet in 0..9 {
        let (turns, pace) = (jet as f32 / 9.0, dice.between(5.0, 9.0));
        let drop =
            polar(turns, 2.0 + pace * age, arc(dice.between(7.0, 17.0), dice.between(0.8, 1.1)));
        if age < 0.4 {
            m.add(rod(polar(turns, 1.5, 0.0), drop, [1.1, 0.5]), spray);
        }
        m.add(ball(drop, 1.15 - age * 0.6), spray);
    }
    m.add(hoop(Vec3::ZERO, 3.0 + age * 6.5, 1.3 - age), spray);
    m
}

fn splinter(pose: Pose) -> Model {
    let mut m = Model::new(Finish { outline: true, ..Finish::AIRBORNE });
    let tip = RIGHT * cos(pose.phase / 2.0) * 2.2 + up(sin(pose.phase / 2.0) * 2.2);
    m.add(rod(-tip, tip, [0.8, 0.4]), WOOD.shift(1.2));
    m
}

fn plank(pose: Pose) -> Model {
    let mut m = Model::new(Finish { outline: true, ..Finish::AIRBORNE });
    m.group(turned(FRONT).roll(pose.phase / 2.0 + 0.04), |m| {
        let board = block(v(-0.4, -1.0, -4.0), v(0.4, 1.0, 4.0));
        m.add(board.cut(up(3.0), v(0.0, 1.0, 1.0)), WOOD.shift(1.0));
    });
    m
}
