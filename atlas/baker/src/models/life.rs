//! Gulls and fish.

use crate::kit::*;
use crate::sprite::{Pose, Recipe};

pub fn recipes() -> Vec<Recipe> {
    vec![
        Recipe::new("life/gull", 8, gull).animated(4, 6),
        Recipe::new("life/fish", 8, fish).animated(2, 4),
    ]
}

fn gull(pose: Pose) -> Model {
    let mut m = Model::new(Finish { outline: true, shadow: true, ..Finish::AIRBORNE });
    let white = SNOW.shift(1.3).contrast(0.6);
    let (wrist, tip) = [(2.4, 5.0), (1.6, 1.2), (-0.4, -3.0), (1.0, -0.6)][pose.step];
    m.group(turned(pose.turns), |m| {
        m.add(rod(v(-3.2, 0.0, 0.0), v(0.6, 0.0, 0.0), [0.5, 1.1]), white);
        m.add(ball(v(2.1, 0.0, 0.7), 0.9), white);
        m.line(v(3.0, 0.0, 0.6), v(3.8, 0.0, 0.5), ORANGE.flat(3));
        for side in [-1.0, 1.0] {
            let joint = v(0.6, side * 3.2, wrist);
            m.add(rod(Vec3::ZERO, joint, [0.85, 0.75]), white);
            m.add(rod(joint, v(-1.0, side * 6.8, tip), [0.75, 0.4]), move |p: Vec3| {
                if p.y.abs() > 5.6 { ROCK.flat(1) } else { white.shift(-0.4) }
            });
        }
    });
    m
}

fn fish(pose: Pose) -> Model {
    let mut m = Model::new(Finish::AIRBORNE);
    let flick = [-0.8, 0.8][pose.step];
    m.group(turned(pose.turns), |m| {
        m.add(egg(v(0.6, 0.0, 0.0), v(2.5, 1.1, 1.5)), |p: Vec3| match p.x {
            0.4..1.2 => CLOTH.shift(1.0),
            _ => ORANGE,
        });
        for fluke in [-1.0, 1.0] {
            m.line(v(-1.8, 0.0, 0.0), v(-3.4, flick, fluke * 1.3), ORANGE.flat(2));
        }
    });
    m
}
