//! Battle's units, with their shots and marks. Every model faces +x.

mod arms;
mod catapult;
mod foot;
mod knight;
mod marks;
mod shots;
mod soldier;
#[cfg(test)]
mod tests;
mod warship;

use crate::kit::*;
use crate::sprite::{Pose, Recipe};

const LIVERY: Ink = TEAM.shift(-0.25).contrast(0.6);
const STEEL: Ink = ROCK.shift(0.9).contrast(1.2);
const LINEN: Ink = CLOTH.shift(1.1).contrast(0.6);
const TIMBER: Ink = WOOD.shift(0.5).contrast(0.8);
const BRASS: Ink = GOLD.shift(0.7).contrast(0.6);

const ATTACK_STEPS: usize = 8;
/// The step of an attack at which the blow lands or the shot leaves.
const BLOW: usize = 4;
/// How far over a dying unit is at each step. It bounces once before it lies still.
const FALL: [f32; 6] = [0.1, 0.28, 0.6, 1.0, 0.92, 1.0];

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Idle,
    Walk,
    Attack,
    Die,
}

/// One step of an action.
#[derive(Clone, Copy)]
struct Moment {
    action: Action,
    pose: Pose,
}

impl Moment {
    /// This step's entry in an attack's table, or `rest` in any other action.
    fn key<T: Copy>(self, rest: T, attack: [T; ATTACK_STEPS]) -> T {
        if self.action == Action::Attack { attack[self.pose.step] } else { rest }
    }

    /// Whether the shot has left, and the next is not yet in hand.
    fn is_spent(self) -> bool {
        self.action == Action::Attack && (BLOW..ATTACK_STEPS - 1).contains(&self.pose.step)
    }

    /// From 0, upright, to 1, lying.
    fn fall(self) -> f32 {
        if self.action == Action::Die { FALL[self.pose.step] } else { 0.0 }
    }

    /// The turn that a body makes as it falls. One that lay square to the viewer would seem to stand.
    fn slew(self) -> Place {
        turned((self.pose.variant % 2) as f32 * FRONT * self.fall())
    }

    /// 1 while it moves, and otherwise 0.
    fn pace(self) -> f32 {
        f32::from(self.action == Action::Walk)
    }

    /// The body's rise, in whole pixels so that a face is the same in every step.
    fn bounce(self) -> f32 {
        match self.action {
            Action::Idle => [0.0, 0.0, -1.0, -1.0][self.pose.step],
            Action::Walk => [0.0, 0.0, -1.0, 0.0][self.pose.step % 4],
            Action::Attack | Action::Die => 0.0,
        }
    }
}

type Build = fn(&mut Model, Moment);

/// Each kind's name, headings, pool of shadow and model.
const UNITS: [(&str, u16, f32, Build); 7] = [
    ("swordsman", 8, 3.4, foot::swordsman),
    ("spearman", 8, 3.4, foot::spearman),
    ("archer", 8, 3.4, foot::archer),
    ("skirmisher", 8, 3.4, foot::skirmisher),
    ("knight", 8, 4.4, knight::knight),
    ("catapult", 8, 5.5, catapult::catapult),
    ("warship", 16, 0.0, warship::warship),
];

/// Each action's name, steps and rate.
const ACTIONS: [(&str, Action, usize, u8); 4] = [
    ("idle", Action::Idle, 4, 4),
    ("walk", Action::Walk, 8, 12),
    ("attack", Action::Attack, ATTACK_STEPS, 0),
    ("die", Action::Die, FALL.len(), 10),
];

pub fn recipes() -> Vec<Recipe> {
    let units = UNITS.into_iter().flat_map(|(kind, headings, pool, build)| {
        ACTIONS.map(|(name, action, steps, rate)| {
            let model = move |pose: Pose| {
                let mut m = Model::new(Finish { crease: 2.2, pool, ..Finish::STANDING });
                m.group(turned(pose.turns), |m| build(m, Moment { action, pose }));
                m
            };
            Recipe::new(&format!("unit/{kind}/{name}"), headings, model)
                .animated(steps as u16, rate)
        })
    });
    units.chain(shots::recipes()).chain(marks::recipes()).map(Recipe::isometric_only).collect()
}
