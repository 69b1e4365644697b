//! The small values that a Battle's commands and records share. Choices go by their stable names.

use skerry_battle::{ArenaKind, Army, Format, Kind, Skill};
use skerry_sim::Settings;

use crate::error::{Result, required};
use crate::values::narrow;
use crate::{DecodeError, pb};

pub(super) fn write_army(army: Army) -> pb::Army {
    let troop = |(kind, count): (Kind, u16)| pb::army::Troop {
        kind: kind.name().into(),
        count: count.into(),
    };
    pb::Army { troops: army.kinds().map(troop).collect() }
}

/// Kinds that this version lacks are left out.
pub(super) fn read_army(army: impl Into<Option<pb::Army>>) -> Result<Army> {
    let troops = required("an army", army.into())?.troops.into_iter();
    let known = troops.filter_map(|it| Some((Kind::named(&it.kind)?, it.count)));
    let counted = known.map(|(kind, count)| Ok((kind, narrow("a count of units", count)?)));
    counted.collect::<Result<Vec<_>>>().map(Army::of)
}

pub(super) fn write_skill(skill: Option<Skill>) -> String {
    skill.map_or("", Skill::name).into()
}

/// A skill that this version lacks is played as the middle one.
pub(super) fn read_skill(name: &str) -> Option<Skill> {
    (!name.is_empty()).then(|| Skill::named(name).unwrap_or(Skill::Normal))
}

pub(super) fn read_format(name: &str) -> Result<Format> {
    Format::named(name).ok_or(DecodeError::Invalid("the kind of a match"))
}

pub(super) fn write_arena(kind: ArenaKind, seed: u32) -> pb::Arena {
    pb::Arena { kind: kind.name().into(), seed }
}

pub(super) fn read_arena(arena: &pb::Arena) -> Result<(ArenaKind, u32)> {
    let kind = ArenaKind::named(&arena.kind).ok_or(DecodeError::Invalid("the kind of an arena"))?;
    Ok((kind, arena.seed))
}

pub(super) fn write_settings(settings: Settings) -> pb::Settings {
    let Settings { format, best_of, army, budget, round_minutes, hold_seconds } = settings;
    pb::Settings {
        format: format.name().into(),
        best_of: best_of.into(),
        army: Some(write_army(army)),
        budget,
        round_minutes: round_minutes.into(),
        hold_seconds: hold_seconds.into(),
    }
}

pub(super) fn read_settings(settings: impl Into<Option<pb::Settings>>) -> Result<Settings> {
    let it = required("a lobby's settings", settings.into())?;
    Ok(Settings {
        format: read_format(&it.format)?,
        best_of: narrow("a count of rounds", it.best_of)?,
        army: read_army(it.army)?,
        budget: it.budget,
        round_minutes: narrow("a round's length", it.round_minutes)?,
        hold_seconds: narrow("the time to hold a hill", it.hold_seconds)?,
    })
}
