//! Birds and small fish.

use crate::kit::*;
use crate::sprite::{Pose, Recipe};

pub fn recipes() -> Vec<Recipe> {
    vec![
        Recipe::new("life/gull", 8, |pose| bird(pose, GULL)).animated(4, 6),
        Recipe::new("life/parrot", 8, |pose| bird(pose, PARROT)).animated(4, 8).isometric_only(),
        Recipe::new("life/crow", 8, |pose| bird(pose, CROW)).animated(4, 7).isometric_only(),
        Recipe::new("life/fish", 8, |pose| fish(pose, ORANGE, CLOTH)).animated(2, 4),
        Recipe::new("life/blue_fish", 8, |pose| fish(pose, BLUE, GOLD)).animated(2, 5),
        Recipe::new("life/gold_fish", 8, |pose| fish(pose, GOLD, IRON)).animated(2, 4),
    ]
}

#[derive(Clone, Copy)]
struct Plumage {
    body: Ink,
    wing: Ink,
    wing_tip: Ink,
    tail: f32,
}

const WHITE: Ink = SNOW.shift(1.3).contrast(0.6);
const GULL: Plumage =
    Plumage { body: WHITE, wing: WHITE.shift(-0.4), wing_tip: ROCK.flat(1), tail: 3.2 };
const PARROT: Plumage =
    Plumage { body: RED.shift(0.4), wing: GOLD.shift(0.5), wing_tip: BLUE.flat(3), tail: 6.0 };
const CROW: Plumage =
    Plumage { body: IRON.shift(0.3), wing: IRON.shift(0.6), wing_tip: IRON.flat(1), tail: 3.8 };

fn bird(pose: Pose, Plumage { body, wing, wing_tip, tail }: Plumage) -> Model {
    let mut m = Model::new(Finish { outline: true, shadow: true, ..Finish::AIRBORNE });
    let (wrist, tip) = [(2.4, 5.0), (1.6, 1.2), (-0.4, -3.0), (1.0, -0.6)][pose.step];
    m.group(turned(pose.turns), |m| {
        m.add(rod(v(-tail, 0.0, 0.0), v(0.6, 0.0, 0.0), [0.5, 1.1]), body);
        m.add(ball(v(2.1, 0.0, 0.7), 0.9), body);
        m.line(v(3.0, 0.0, 0.6), v(3.8, 0.0, 0.5), ORANGE.flat(3));
        for side in [-1.0, 1.0] {
            let joint = v(0.6, side * 3.2, wrist);
            m.add(rod(Vec3::ZERO, joint, [0.85, 0.75]), body);
            m.add(rod(joint, v(-1.0, side * 6.8, tip), [0.75, 0.4]), move |p: Vec3| {
                if p.y.abs() > 5.6 { wing_tip } else { wing }
            });
        }
    });
    m
}

fn fish(pose: Pose, scales: Ink, stripe: Ink) -> Model {
    let mut m = Model::new(Finish::AIRBORNE);
    let flick = [-0.8, 0.8][pose.step];
    m.group(turned(pose.turns), |m| {
        m.add(egg(v(0.6, 0.0, 0.0), v(2.5, 1.1, 1.5)), move |p: Vec3| match p.x {
            0.4..1.2 => stripe.shift(1.0),
            _ => scales,
        });
        for fluke in [-1.0, 1.0] {
            m.line(v(-1.8, 0.0, 0.0), v(-3.4, flick, fluke * 1.3), scales.flat(2));
        }
    });
    m
}
