//! The walk over every field of a state.
//!
//! Each record is taken apart in full, so a new field does not compile until it is visited.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use skerry_world::{Pos, Terrain};

use super::{Step, Value, Visitor};
use crate::{
    Angle, Avatar, Ball, Charter, Control, Dismissal, DismissalCause, Entry, Goal, Impact, Journey,
    Knock, LegEnd, Length, Name, Pace, Player, PlayerId, Presence, Ship, State, Target, Vector,
    Walker,
};

pub(super) trait Fields {
    fn visit(&self, out: &mut impl Visitor);
}

/// Visits each variable as a field of its own name.
macro_rules! fields {
    ($out:ident: $($field:ident),+) => {{
        $($out.inside(super::Step::Field(stringify!($field)), |out| $field.visit(out));)+
    }};
}

macro_rules! records {
    ($($record:ident { $($field:ident),+ })+) => {$(
        impl Fields for $record {
            fn visit(&self, out: &mut impl Visitor) {
                let Self { $($field),+ } = self;
                fields!(out: $($field),+);
            }
        }
    )+};
}

macro_rules! values {
    ($($kind:ty: $it:ident => $value:expr;)+) => {$(
        impl Fields for $kind {
            fn visit(&self, out: &mut impl Visitor) {
                let $it = self;
                out.value($value);
            }
        }
    )+};
}

/// Visits an enum's kind, and then what that variant holds.
macro_rules! variants {
    ($($name:ident { $($variant:ident $(($($held:ident),+))? $({ $($field:ident),+ })?),+ })+) => {$(
        impl Fields for $name {
            fn visit(&self, out: &mut impl Visitor) {
                match self {$(
                    Self::$variant $(($($held),+))? $({ $($field),+ })? => {
                        out.value(Value::Kind(stringify!($variant)));
                        $(fields!(out: $($held),+);)?
                        $(fields!(out: $($field),+);)?
                    }
                )+}
            }
        }
    )+};
}

pub(super) use {fields, records, values, variants};

pub(super) fn state(state: &State, out: &mut impl Visitor) {
    let State { terrain, table, lobby, voyage, name, ticks, charter, players, presence, groups: _ } =
        state;
    fields!(out: ticks);
    match (table, lobby) {
        (Some(table), _) => fields!(out: table),
        (_, Some(lobby)) => fields!(out: lobby),
        (None, None) => fields!(out: terrain, voyage),
    }
    fields!(out: name, charter);
    out.inside(Step::Field("players"), |out| {
        list(out, players.iter().map(|player| (Step::Player(player.id), &**player)));
    });
    fields!(out: presence);
}

records! {
    Charter { owner, deputies, known, banned, dismissed, knocking, entry, locked_at, paused }
    Dismissal { id, cause, tick }
    Knock { id, name, avatar }
    Presence { links, away }
    Player { id, name, avatar, colour, present, ashore, ship, control, balls, duty, purse }
    Walker { at, facing, anchor }
    Ship { at, heading, speed, swing, drift, aground, reload, rig, health, since_hit }
    Journey { goal, route, then, pace, delays }
    Ball { from, velocity, aim, flight, age, impact, damage, rise, is_aimed }
    Impact { age, target }
    Pos { x, y }
    Vector { x, y }
}

variants! {
    Entry { Ask, Anyone }
    DismissalCause { Kicked, Declined }
    Pace { Walk, Run }
    Control { Idle, Steer { heading, pace }, Journey(journey) }
    Goal { Place(at), Inland(at), Ship }
    LegEnd { Stop, PlanAgain, Board, Land(at) }
    Target { Sea, Land, Ship(owner), Pirate(id), Fort(site) }
}

values! {
    bool: flag => Value::Flag(*flag);
    u8: number => Value::Number((*number).into());
    i32: number => Value::Number((*number).into());
    u32: number => Value::Number((*number).into());
    i64: number => Value::Number(*number);
    u64: number => Value::Number(number.cast_signed());
    Length: length => Value::Number(length.0);
    Angle: angle => Value::Number(angle.units().into());
    str: text => Value::Text(text);
    Name: name => Value::Text(name.as_str());
    Avatar: avatar => Value::Kind(avatar.name());
    PlayerId: id => Value::Digest(id.0);
}

impl Fields for Terrain {
    fn visit(&self, out: &mut impl Visitor) {
        let (generator, seed) = self.origin();
        fields!(out: generator, seed);
        out.inside(Step::Field("edited"), |out| {
            count(out, self.edited().len());
            for (pos, region) in self.edited() {
                out.inside(Step::Region(*pos), |out| {
                    let (x, y) = (pos.x, pos.y);
                    fields!(out: x, y);
                    out.inside(Step::Field("hash"), |out| out.value(Value::Digest(region.hash())));
                });
            }
        });
    }
}

impl<T: Fields> Fields for Option<T> {
    fn visit(&self, out: &mut impl Visitor) {
        out.value(Value::Kind(if self.is_some() { "Some" } else { "None" }));
        self.iter().for_each(|held| held.visit(out));
    }
}

impl<T: Fields + ?Sized> Fields for Arc<T> {
    fn visit(&self, out: &mut impl Visitor) {
        T::visit(self, out);
    }
}

impl<T: Fields, const N: usize> Fields for [T; N] {
    fn visit(&self, out: &mut impl Visitor) {
        for (index, item) in self.iter().enumerate() {
            out.inside(Step::Index(index), |out| item.visit(out));
        }
    }
}

impl<T: Fields> Fields for Vec<T> {
    fn visit(&self, out: &mut impl Visitor) {
        list(out, self.iter().enumerate().map(|(index, item)| (Step::Index(index), item)));
    }
}

impl<T: Fields> Fields for BTreeSet<T> {
    fn visit(&self, out: &mut impl Visitor) {
        list(out, self.iter().enumerate().map(|(index, id)| (Step::Index(index), id)));
    }
}

impl<T: Fields> Fields for BTreeMap<PlayerId, T> {
    fn visit(&self, out: &mut impl Visitor) {
        count(out, self.len());
        for (id, value) in self {
            out.inside(Step::Player(*id), |out| {
                fields!(out: id);
                value.visit(out);
            });
        }
    }
}

pub(super) fn list<'a, T: Fields + 'a>(
    out: &mut impl Visitor,
    items: impl ExactSizeIterator<Item = (Step, &'a T)>,
) {
    count(out, items.len());
    items.for_each(|(step, item)| out.inside(step, |out| item.visit(out)));
}

pub(super) fn count(out: &mut impl Visitor, count: usize) {
    let count = count as u64;
    fields!(out: count);
}
