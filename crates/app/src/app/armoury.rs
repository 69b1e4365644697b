//! The data of Battle that never changes, in the units that a player reads.

use skerry_battle::limits::{MAX_MATCH_UNITS, MAX_ROUNDS, MAX_SIDES};
use skerry_battle::{ArenaKind, Element, Format, Kind, Preset, TILE};
use skerry_sim::TICKS_PER_SECOND;
use skerry_sim::limits::{MAX_BUDGET, MAX_ROUND_MINUTES, MIN_BUDGET};

use crate::limits::REPLAY_SPEEDS;
use crate::{Armoury, Bonus, PresetEntry, UnitEntry};

pub(super) fn armoury() -> Armoury {
    let preset = |it: Preset| PresetEntry { preset: it.into(), army: it.army().into() };
    Armoury {
        units: Kind::ALL.map(unit).into(),
        presets: Preset::ALL.map(preset).into(),
        arenas: ArenaKind::ALL.map(Into::into).into(),
        formats: Format::MATCHES.map(Into::into).into(),
        max_slots: MAX_SIDES as u32,
        max_rounds: MAX_ROUNDS,
        max_round_minutes: MAX_ROUND_MINUTES,
        min_budget: MIN_BUDGET,
        max_budget: MAX_BUDGET,
        max_units: MAX_MATCH_UNITS,
        speeds: REPLAY_SPEEDS.into(),
        ticks_per_second: TICKS_PER_SECOND,
        max_keys_per_action: skerry_scene::limits::MAX_KEYS_PER_ACTION as u32,
    }
}

fn unit(kind: Kind) -> UnitEntry {
    let stats = kind.stats();
    let tiles = |length: i32| length as f32 / TILE as f32;
    let seconds = |ticks: u8| f32::from(ticks) / TICKS_PER_SECOND as f32;
    let bonus = |&(against, damage): &(Kind, i16)| Bonus { against: against.into(), damage };
    UnitEntry {
        kind: kind.into(),
        cost: stats.cost,
        hit_points: stats.hit_points,
        attack: stats.attack,
        blow: stats.blow.into(),
        bonuses: stats.bonuses.iter().map(bonus).collect(),
        melee_armour: stats.melee_armour,
        pierce_armour: stats.pierce_armour,
        speed: tiles(stats.speed.into()) / seconds(1),
        range: stats.missile.map(|_| tiles(stats.range)),
        minimum_range: tiles(stats.minimum_range),
        splash: stats.missile.map_or(0.0, |missile| tiles(missile.splash)),
        reload: seconds(stats.reload),
        attack_delay: seconds(stats.attack_delay),
        ship: stats.element == Element::Water,
        counters: stats.counters.iter().map(|&kind| kind.into()).collect(),
    }
}
