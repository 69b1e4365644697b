//! The sounds of a match: blows, missiles, deaths, and the start and end of each round.

use skerry_battle::{Contest, Element, Kind, Phase, Side};
use skerry_frame::{Cue, Tune};

use super::Ear;
use crate::space::in_tiles;

pub(super) fn tune(contest: Option<&Contest>) -> Tune {
    if contest.is_some_and(Contest::takes_orders) { Tune::Danger } else { Tune::Day }
}

pub(super) fn hear(before: &Contest, now: &Contest, side: Option<Side>, ear: &mut Ear) {
    match (before.phase(), now.phase()) {
        (Phase::Countdown { .. }, Phase::Fight) => ear.play(Cue::Horn),
        (Phase::Countdown { .. } | Phase::Fight, Phase::Interval { .. }) => {
            let winner = now.progress().results.last().and_then(|result| result.winner);
            let has_lost = side.is_some_and(|side| now.team(side) != winner);
            ear.play(if has_lost { Cue::Defeat } else { Cue::Fanfare });
        }
        _ => {}
    }
    if before.round() == now.round() {
        hear_fighting(before, now, ear);
    }
}

fn hear_fighting(before: &Contest, now: &Contest, ear: &mut Ear) {
    let (battle, ticks) = (now.battle(), (now.ticks() - before.ticks()) as u8);
    for (was, unit) in before.battle().units().iter().zip(battle.units()) {
        if was.is_alive() && !unit.is_alive() {
            let is_ship = unit.kind.stats().element == Element::Water;
            ear.place(if is_ship { Cue::Sinking } else { Cue::Fall }, in_tiles(unit.at).into());
        } else if unit.cooldown > 0
            && (1..=ticks).contains(&was.windup)
            && unit.kind.stats().missile.is_none()
        {
            ear.place(Cue::Clash, in_tiles(unit.at).into());
        }
    }
    for shot in &battle.forces().shots {
        let is_stone = shot.kind == Kind::Catapult;
        if shot.age < ticks {
            ear.place(if is_stone { Cue::Catapult } else { Cue::Bow }, in_tiles(shot.from).into());
        } else if is_stone && shot.age >= shot.flight && shot.age - shot.flight < ticks {
            let is_wet = battle.ground().element(shot.to) == Some(Element::Water);
            ear.place(if is_wet { Cue::Splash } else { Cue::Thud }, in_tiles(shot.to).into());
        }
    }
}
