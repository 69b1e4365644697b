//! The sounds of a match: blows, missiles, deaths, and the start and end of each round.

use glam::DVec2;
use skerry_battle::{Contest, Element, Kind, Phase, Side, Spot, TILE};
use skerry_frame::{Cue, Tune};

use super::Ear;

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
            ear.place(if is_ship { Cue::Sinking } else { Cue::Fall }, place(unit.at));
        } else if unit.cooldown > 0
            && (1..=ticks).contains(&was.windup)
            && unit.kind.stats().missile.is_none()
        {
            ear.place(Cue::Clash, place(unit.at));
        }
    }
    for shot in &battle.forces().shots {
        let is_stone = shot.kind == Kind::Catapult;
        if shot.age < ticks {
            ear.place(if is_stone { Cue::Catapult } else { Cue::Bow }, place(shot.from));
        } else if is_stone && shot.age >= shot.flight && shot.age - shot.flight < ticks {
            let is_wet = battle.ground().element(shot.to) == Some(Element::Water);
            ear.place(if is_wet { Cue::Splash } else { Cue::Thud }, place(shot.to));
        }
    }
}

fn place(spot: Spot) -> DVec2 {
    DVec2::new(spot.x.into(), spot.y.into()) / f64::from(TILE)
}
