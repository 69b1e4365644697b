//! The columns of each list in a keyframe. Their names are stable.

use skerry_battle::limits::MAX_SIDES;
use skerry_battle::{Errand, Kind, March, MarchId, Sample, Shot, Spot, Task, Unit, UnitId};

use super::columns::Sheet;

/// All but idling, and an attack, which has a column for its target.
const TASKS: [(&str, Task); 6] = [
    ("hold", Task::Hold),
    ("move", Task::Move),
    ("attack_move", Task::AttackMove),
    ("patrol", Task::Patrol),
    ("patrol_back", Task::PatrolBack),
    ("attack_ground", Task::AttackGround),
];

pub(super) fn units(sheet: &mut impl Sheet<Unit>) {
    kind(sheet, |it| &mut it.kind);
    sheet.number("side", |it| &mut it.side.0);
    sheet.number("hit_points", |it| &mut it.hit_points);
    spot(sheet, "at", |it| &mut it.at);
    for (axis, name) in ["x", "y"].into_iter().enumerate() {
        sheet.number(&format!("stride.{name}"), |it| &mut it.stride[axis]);
        sheet.number(&format!("facing.{name}"), |it| &mut it.facing.0[axis]);
    }
    sheet.number("windup", |it| &mut it.windup);
    sheet.number("cooldown", |it| &mut it.cooldown);
    sheet.number("since_hurt", |it| &mut it.since_hurt);
    sheet.number("stalled", |it| &mut it.stalled);
    sheet.number("pace", |it| &mut it.pace);
    flag(sheet, "must_think", |it| &mut it.must_think);
    flag(sheet, "is_slipping", |it| &mut it.is_slipping);
    target(sheet, |it| &mut it.target);
    optional_spot(sheet, "waypoint", |it| &mut it.waypoint);
    errand(sheet, |it| &mut it.errand);
}

pub(super) fn queued(sheet: &mut impl Sheet<(UnitId, Errand)>) {
    sheet.number("unit", |it| &mut it.0.0);
    errand(sheet, |it| &mut it.1);
}

pub(super) fn marches(sheet: &mut impl Sheet<(MarchId, March)>) {
    sheet.number("id", |it| &mut it.0.0);
    spot(sheet, "origin", |it| &mut it.1.origin);
    spot(sheet, "destination", |it| &mut it.1.destination);
    spot(sheet, "facing", |it| &mut it.1.facing);
    spot(sheet, "heading", |it| &mut it.1.heading);
    optional_spot(sheet, "guide", |it| &mut it.1.guide);
    sheet.number("pace", |it| &mut it.1.pace);
    flag(sheet, "has_begun", |it| &mut it.1.has_begun);
    sheet.number("waiting", |it| &mut it.1.waiting);
    sheet.number("forming", |it| &mut it.1.forming);
}

pub(super) fn shots(sheet: &mut impl Sheet<Shot>) {
    kind(sheet, |it| &mut it.kind);
    sheet.number("side", |it| &mut it.side.0);
    spot(sheet, "from", |it| &mut it.from);
    spot(sheet, "to", |it| &mut it.to);
    sheet.number("age", |it| &mut it.age);
    sheet.number("flight", |it| &mut it.flight);
    target(sheet, |it| &mut it.target);
}

pub(super) fn samples(sheet: &mut impl Sheet<Sample>) {
    sheet.number("tick", |it| &mut it.tick);
    sheet.number("round", |it| &mut it.round);
    for side in 0..MAX_SIDES {
        sheet.number(&format!("strength.{side}"), |it| &mut it.strength[side]);
        sheet.number(&format!("held.{side}"), |it| &mut it.held[side]);
    }
}

fn errand<Row>(sheet: &mut impl Sheet<Row>, field: impl Fn(&mut Row) -> &mut Errand) {
    for (name, task) in TASKS {
        sheet.choice(&format!("task.{name}"), task, |it| &mut field(it).task);
    }
    let attacked = |it: &mut Row| match field(it).task {
        Task::Attack(id) => write_id(Some(id)),
        _ => write_id(None),
    };
    sheet.column("task.attack", attacked, |it, value| {
        let task = &mut field(it).task;
        read_id(value).map(|id| *task = id.map_or(*task, Task::Attack))
    });
    spot(sheet, "goal", |it| &mut field(it).goal);
    spot(sheet, "slot", |it| &mut field(it).slot);
    sheet.number("march", |it| &mut field(it).march.0);
}

fn kind<Row>(sheet: &mut impl Sheet<Row>, field: impl Fn(&mut Row) -> &mut Kind) {
    for kind in Kind::ALL {
        sheet.choice(&format!("kind.{}", kind.name()), kind, &field);
    }
}

fn flag<Row>(sheet: &mut impl Sheet<Row>, name: &str, field: impl Fn(&mut Row) -> &mut bool) {
    let set = |it: &mut Row, value| matches!(value, 0 | 1).then(|| *field(it) = value == 1);
    sheet.column(name, |it| (*field(it)).into(), set);
}

fn spot<Row>(sheet: &mut impl Sheet<Row>, name: &str, field: impl Fn(&mut Row) -> &mut Spot) {
    sheet.number(&format!("{name}.x"), |it| &mut field(it).x);
    sheet.number(&format!("{name}.y"), |it| &mut field(it).y);
}

fn optional_spot<Row>(
    sheet: &mut impl Sheet<Row>,
    name: &str,
    field: impl Fn(&mut Row) -> &mut Option<Spot>,
) {
    let set = |it: &mut Row, value| {
        matches!(value, 0 | 1).then(|| *field(it) = (value == 1).then_some(Spot::ZERO))
    };
    sheet.column(name, |it| field(it).is_some().into(), set);
    type Along = fn(&mut Spot) -> &mut i32;
    let axes: [(_, Along); 2] = [("x", |it| &mut it.x), ("y", |it| &mut it.y)];
    for (axis, along) in axes {
        let get = |it: &mut Row| field(it).as_mut().map_or(0, |spot| (*along(spot)).into());
        sheet.column(&format!("{name}.{axis}"), get, |it, value| {
            let value = i32::try_from(value).ok()?;
            field(it).iter_mut().for_each(|spot| *along(spot) = value);
            Some(())
        });
    }
}

fn target<Row>(sheet: &mut impl Sheet<Row>, field: impl Fn(&mut Row) -> &mut Option<UnitId>) {
    let set = |it: &mut Row, value| read_id(value).map(|id| *field(it) = id);
    sheet.column("target", |it| write_id(*field(it)), set);
}

fn write_id(id: Option<UnitId>) -> i64 {
    id.map_or(0, |id| i64::from(id.0) + 1)
}

fn read_id(value: i64) -> Option<Option<UnitId>> {
    u32::try_from(value).ok().map(|value| value.checked_sub(1).map(UnitId))
}
