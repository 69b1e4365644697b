//! Which one thing to teach now. What a player has done is in the saved game, so most hints end for
//! good with the deed; the rest end once they have been on show for long enough to read.

use std::collections::{BTreeMap, BTreeSet};

use skerry_scene::{Hud, Interaction};
use skerry_sim::{Aim, Errand, First, Objective, TICKS_PER_SECOND, TradeCommand, Ware};

use super::Standpoint;
use crate::Hint;

#[derive(Default)]
pub(super) struct Tutor {
    learnt: BTreeSet<Hint>,
    /// For how many ticks each has been on show.
    shown: BTreeMap<Hint, u64>,
    /// The tick at which it was last asked.
    asked: u64,
}

pub(super) struct Occasion<'a> {
    pub here: Standpoint<'a>,
    pub hud: Hud,
    pub objective: Option<Objective>,
    pub is_building: bool,
}

struct Lesson {
    hint: Hint,
    /// It is not given to one who has done this.
    until: First,
    /// Nor for longer than this, in all.
    seconds: u64,
    is_needed: fn(&Occasion) -> bool,
}

const fn lesson(
    hint: Hint,
    until: First,
    seconds: u64,
    is_needed: fn(&Occasion) -> bool,
) -> Lesson {
    Lesson { hint, until, seconds, is_needed }
}

/// The most urgent first.
const LESSONS: [Lesson; 15] = [
    lesson(Hint::Gunner, First::Fort, 10, |it| it.here.me.is_at_guns()),
    lesson(Hint::Fire, First::Pirate, 20, |it| it.hud.has_foe_near && !it.here.me.is_at_guns()),
    lesson(Hint::Repair, First::Hull, 10, |it| {
        matches!(it.aim(), Some(Aim::CallAt(_, Errand::Buy(Ware::Repair))))
    }),
    lesson(Hint::Board, First::Boarded, 60, |it| !it.hud.aboard),
    lesson(Hint::Steer, First::Map, 30, |it| it.hud.aboard),
    lesson(Hint::Dig, First::Treasure, 60, |it| {
        // Beside the ship, the key that it names would board.
        it.hud.interaction == Some(Interaction::Dig) && matches!(it.aim(), Some(Aim::Dig(_)))
    }),
    lesson(Hint::ReadMap, First::Treasure, 30, |it| {
        it.hud.aboard && matches!(it.aim(), Some(Aim::Dig(_)))
    }),
    lesson(Hint::Harbour, First::Upgrade, 30, |it| {
        it.hud.interaction == Some(Interaction::Harbour)
    }),
    lesson(Hint::Loot, First::Loot, 20, |it| it.aim() == Some(Aim::GatherLoot)),
    lesson(Hint::Course, First::Harbour, 8, |it| matches!(it.aim(), Some(Aim::CallAt(..)))),
    lesson(Hint::Wind, First::Pirate, 9, |it| it.is_under_way() && it.has(First::Treasure)),
    lesson(Hint::Chart, First::Delivery, 10, |it| it.is_under_way() && it.has(First::Upgrade)),
    lesson(Hint::Crew, First::Hull, 8, |it| {
        matches!(it.hud.interaction, Some(Interaction::Crew(_))) && it.has(First::Treasure)
    }),
    lesson(Hint::Build, First::Build, 20, |it| {
        it.here.state.plot_of(it.here.me.id).is_some_and(|(_, plot)| plot.lets_build(it.here.me.id))
    }),
    lesson(Hint::Claim, First::Claim, 9, |it| {
        it.has(First::Pirate) && it.here.may(TradeCommand::Claim)
    }),
];

impl Tutor {
    pub fn learn(&mut self, hint: Hint) {
        self.learnt.insert(hint);
    }

    pub fn hint(&mut self, occasion: &Occasion) -> Option<Hint> {
        let (ticks, second) = (occasion.here.state.ticks(), u64::from(TICKS_PER_SECOND));
        let passed = ticks.saturating_sub(std::mem::replace(&mut self.asked, ticks)).min(second);
        self.learnt.extend(LESSONS.iter().filter(|it| occasion.has(it.until)).map(|it| it.hint));
        let is_busy = occasion.is_building || occasion.here.me.ship.is_sunk();
        let mut open = LESSONS.iter().filter(|it| !is_busy && !self.learnt.contains(&it.hint));
        let lesson = open.find(|it| (it.is_needed)(occasion))?;
        let shown = self.shown.entry(lesson.hint).or_default();
        *shown += passed;
        if *shown >= lesson.seconds * second {
            self.learn(lesson.hint);
        }
        Some(lesson.hint)
    }
}

impl Occasion<'_> {
    fn aim(&self) -> Option<Aim> {
        self.objective.map(|objective| objective.aim)
    }

    fn has(&self, first: First) -> bool {
        self.here.me.purse.firsts.has(first)
    }

    /// At sea, with nothing else to attend to.
    fn is_under_way(&self) -> bool {
        self.hud.aboard && self.hud.interaction.is_none() && !self.hud.has_foe_near
    }
}
