//! The words of Battle, and the data of its units, which never change. The page words each id.

use serde::Serialize;
use skerry_battle as battle;
use ts_rs::TS;

use super::mirror::mirror;

mirror! {
    "kebab-case";
    UnitKind = battle::Kind { Swordsman, Spearman, Archer, Skirmisher, Knight, Catapult, Warship }
    /// Which armour counts against an attack.
    Blow = battle::Blow { Melee, Pierce }
    Skill = battle::Skill { Easy, Normal, Hard }
    Formation = battle::Formation { Line, Box, Spread, Split }
    /// A lobby offers the first three. `practice` is the lesson, and `stress` is `skerry battle`.
    MatchFormat = battle::Format { Rounds, Budget, Hill, Practice, Stress }
    ArenaKind = battle::ArenaKind { Field, Hills, Forest, Coast }
    /// A ready-made army.
    Preset = battle::Preset { Archers, Raiders, Company, Siege, Landing, Legion, Horde }
    /// What ended a round.
    Verdict = battle::Verdict { LastStanding, Hill, Time, Resignation }
    /// An order that needs a place or a target.
    Aimed = skerry_scene::Aimed { Move, AttackMove, Patrol, AttackGround }
    /// Where a key is pressed. `watching` is a battle as a spectator or a replay shows it.
    KeyContext = skerry_scene::KeyContext { Explore, Board, Battle, Watching }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Armoury {
    pub units: Vec<UnitEntry>,
    pub presets: Vec<PresetEntry>,
    pub arenas: Vec<ArenaKind>,
    /// Those that a lobby offers.
    pub formats: Vec<MatchFormat>,
    /// It is the number of teams too.
    pub max_slots: u32,
    pub max_rounds: u8,
    pub max_round_minutes: u8,
    pub min_budget: u32,
    pub max_budget: u32,
    /// Of all armies together.
    pub max_units: u32,
    /// Those that a replay can be played at, the slowest first.
    pub speeds: Vec<f32>,
    pub ticks_per_second: u32,
    pub max_keys_per_action: u32,
}

/// Lengths are tiles, and times are seconds.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct UnitEntry {
    pub kind: UnitKind,
    pub cost: u32,
    pub hit_points: i16,
    pub attack: i16,
    pub blow: Blow,
    pub bonuses: Vec<Bonus>,
    pub melee_armour: i16,
    pub pierce_armour: i16,
    pub speed: f32,
    /// None for one that fights hand to hand.
    pub range: Option<f32>,
    pub minimum_range: f32,
    /// The radius within which its shot hurts friend and foe.
    pub splash: f32,
    pub reload: f32,
    pub attack_delay: f32,
    pub ship: bool,
    /// The kinds that it beats at an equal cost.
    pub counters: Vec<UnitKind>,
}

/// Extra damage, whatever the armour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Bonus {
    pub against: UnitKind,
    pub damage: i16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct PresetEntry {
    pub preset: Preset,
    pub army: ArmyView,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ArmyView {
    /// Only the kinds that it has.
    pub troops: Vec<Troop>,
    pub units: u32,
    pub cost: u32,
    /// None for a custom army.
    pub preset: Option<Preset>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Troop {
    pub kind: UnitKind,
    pub count: u16,
}

impl From<battle::Army> for ArmyView {
    fn from(army: battle::Army) -> Self {
        Self {
            troops: army.kinds().map(|(kind, count)| Troop { kind: kind.into(), count }).collect(),
            units: army.total(),
            cost: army.cost(),
            preset: battle::Preset::of(army).map(Into::into),
        }
    }
}
