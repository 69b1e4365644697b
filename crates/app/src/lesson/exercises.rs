//! The steps of the lesson, as data, and how each is set out on the field.

use std::sync::Arc;

use skerry_battle::{Battle, Facing, Ground, Kind, Side, Spot, TILE};
use skerry_scene::Feat;

use crate::LessonStep;

pub(super) const PUPIL: Side = Side(0);
pub(super) const FOE: Side = Side(1);
/// Up the screen and to the right. It is a tile long.
const AHEAD: Spot = Spot::new(0, -TILE);
/// Tiles between the army and its foes: out of sight and range, so nothing begins by itself.
const GAP: i32 = 11;
const RANK_LENGTH: i32 = 5;

type Troops = &'static [(Kind, usize)];

pub(super) struct Exercise {
    pub step: LessonStep,
    /// What the player must have done with the controls.
    pub feat: Option<Feat>,
    pub army: Troops,
    pub foes: Troops,
    pub trial: Trial,
}

/// What must happen on the field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trial {
    Nothing,
    /// The foes stand where they are, and must fall.
    Rout,
    /// The foes come, and must fall before any of the army does.
    Kite,
    /// A stone must land where the army has just been, and hurt nobody.
    Dodge,
}

const fn drill(step: LessonStep, feat: Feat) -> Exercise {
    let army = &[(Kind::Swordsman, 5), (Kind::Archer, 5)];
    Exercise { step, feat: Some(feat), army, foes: &[], trial: Trial::Nothing }
}

pub(super) const FINISHED: Exercise =
    Exercise { feat: None, ..drill(LessonStep::Finished, Feat::Selected) };

pub(super) const EXERCISES: [Exercise; 11] = [
    drill(LessonStep::Select, Feat::Selected),
    drill(LessonStep::Move, Feat::Moved),
    drill(LessonStep::Formation, Feat::Formed),
    drill(LessonStep::Facing, Feat::Faced),
    Exercise {
        foes: &[(Kind::Skirmisher, 2)],
        trial: Trial::Rout,
        ..drill(LessonStep::Attack, Feat::Attacked)
    },
    Exercise {
        foes: &[(Kind::Spearman, 3)],
        trial: Trial::Rout,
        ..drill(LessonStep::AttackMove, Feat::AttackMoved)
    },
    drill(LessonStep::Queue, Feat::Queued),
    drill(LessonStep::Group, Feat::Grouped),
    drill(LessonStep::Recall, Feat::Recalled),
    Exercise {
        army: &[(Kind::Archer, 3)],
        foes: &[(Kind::Swordsman, 2)],
        trial: Trial::Kite,
        ..drill(LessonStep::Kite, Feat::Moved)
    },
    Exercise {
        army: &[(Kind::Knight, 1)],
        foes: &[(Kind::Catapult, 1)],
        trial: Trial::Dodge,
        ..drill(LessonStep::Dodge, Feat::Moved)
    },
];

impl Exercise {
    /// With the army round `camp`, and the foes on the side where there is more room. The army
    /// has the first ids, so a selection outlasts it being set out again.
    pub fn set_out(&self, ground: &Arc<Ground>, camp: Spot) -> Battle {
        let mut battle = Battle::new(ground.clone(), std::array::from_fn(|side| side as u8));
        let way = if camp.tile()[1] >= ground.size()[1] / 2 { AHEAD } else { -AHEAD };
        let across = camp + way.scaled(GAP, 1);
        for (side, troops, at, way) in
            [(PUPIL, self.army, camp, way), (FOE, self.foes, across, -way)]
        {
            let roll = troops.iter().flat_map(|&(kind, count)| std::iter::repeat_n(kind, count));
            let width = RANK_LENGTH.min(roll.clone().count() as i32);
            for (place, kind) in (0..).zip(roll) {
                let slot = Spot::new(-(place / width), place % width - width / 2).scaled(TILE, 1);
                let at = ground.nearest_reachable(camp, ground.clamp(at + slot.headed(way)));
                battle.spawn(side, kind, at.unwrap_or(camp), Facing::along(way));
            }
        }
        battle
    }
}
