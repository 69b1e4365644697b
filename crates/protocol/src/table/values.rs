//! The values that a table's commands and records share.

use skerry_sim::{
    Area, Cursor, Entrant, Health, OwnArt, PieceChange, PieceId, Print, Ruler, RulerKind, Swap,
};

use crate::board::things::{
    read_area, read_art, read_portrait, read_status, write_area, write_art, write_portrait,
};
use crate::error::{Result, required};
use crate::pb;
use crate::pb::piece_change::Kind;
use crate::pb::turn_place::Entrant as EntrantKind;
use crate::values::{
    EMPTY, narrow, read_choice, read_id, read_name, read_tile, write_choice, write_id, write_tile,
};

const RULERS: [RulerKind; 3] = [RulerKind::Line, RulerKind::Circle, RulerKind::Cone];

pub(super) fn write_change(id: PieceId, change: &PieceChange) -> pb::PieceChange {
    let kind = match change {
        &PieceChange::Move { to, ceiling } => {
            Kind::Move(pb::piece_change::Move { to: Some(write_tile(to)), ceiling: ceiling.into() })
        }
        &PieceChange::Face(facing) => Kind::Face(facing.into()),
        PieceChange::Name(name) => Kind::Name(name.to_string()),
        &PieceChange::Portrait(portrait) => Kind::Portrait(write_portrait(portrait)),
        &PieceChange::Size(size) => Kind::Size(size.into()),
        &PieceChange::Colour(colour) => Kind::Colour(colour.into()),
        &PieceChange::Health(Some(Health { now, most })) => Kind::Health(pb::Health { now, most }),
        PieceChange::Health(None) => Kind::NoHealth(EMPTY),
        PieceChange::Mark(status, true) => Kind::Mark(status.name().into()),
        PieceChange::Mark(status, false) => Kind::Unmark(status.name().into()),
        PieceChange::Initiative(it) => it.map_or(Kind::NoInitiative(EMPTY), Kind::Initiative),
        PieceChange::Owners(owners) => {
            Kind::Owners(pb::piece_change::Owners { owners: owners.iter().map(write_id).collect() })
        }
        &PieceChange::Hide(hidden) => Kind::Hide(hidden),
    };
    pb::PieceChange { id: id.0, kind: Some(kind) }
}

pub(super) fn read_change(change: pb::PieceChange) -> Result<(PieceId, PieceChange)> {
    let read = match required("a change to a piece", change.kind)? {
        Kind::Move(it) => {
            PieceChange::Move { to: read_tile(it.to)?, ceiling: narrow("a height", it.ceiling)? }
        }
        Kind::Face(facing) => PieceChange::Face(narrow("a piece's facing", facing)?),
        Kind::Name(name) => PieceChange::Name(read_name(&name)?),
        Kind::Portrait(portrait) => PieceChange::Portrait(read_portrait(portrait)?),
        Kind::Size(size) => PieceChange::Size(narrow("a piece's size", size)?),
        Kind::Colour(colour) => PieceChange::Colour(narrow("a piece's colour", colour)?),
        Kind::Health(pb::Health { now, most }) => PieceChange::Health(Some(Health { now, most })),
        Kind::NoHealth(_) => PieceChange::Health(None),
        Kind::Mark(name) => PieceChange::Mark(read_status(&name)?, true),
        Kind::Unmark(name) => PieceChange::Mark(read_status(&name)?, false),
        Kind::Initiative(initiative) => PieceChange::Initiative(Some(initiative)),
        Kind::NoInitiative(_) => PieceChange::Initiative(None),
        Kind::Owners(it) => {
            PieceChange::Owners(it.owners.into_iter().map(read_id).collect::<Result<_>>()?)
        }
        Kind::Hide(hidden) => PieceChange::Hide(hidden),
    };
    Ok((PieceId(change.id), read))
}

pub(super) fn write_ruler(Ruler { kind, from, to }: Ruler) -> pb::Ruler {
    let [from, to] = [from, to].map(|end| Some(write_tile(end)));
    pb::Ruler { kind: write_choice(&RULERS, kind), from, to }
}

pub(super) fn read_ruler(ruler: pb::Ruler) -> Result<Ruler> {
    let kind = read_choice("a ruler's kind", &RULERS, ruler.kind)?;
    Ok(Ruler { kind, from: read_tile(ruler.from)?, to: read_tile(ruler.to)? })
}

pub(super) fn write_turn(round: u32, cursor: Option<&Cursor>) -> pb::TurnPlace {
    let entrant = cursor.map(|cursor| match &cursor.entrant {
        Entrant::Piece(id) => EntrantKind::Piece(id.0),
        Entrant::Extra(name) => EntrantKind::Extra(name.to_string()),
    });
    pb::TurnPlace { round, initiative: cursor.map_or(0, |cursor| cursor.initiative), entrant }
}

pub(super) fn read_turn(turn: pb::TurnPlace) -> Result<(u32, Option<Cursor>)> {
    let entrant = match turn.entrant {
        None => return Ok((turn.round, None)),
        Some(EntrantKind::Piece(id)) => Entrant::Piece(PieceId(id)),
        Some(EntrantKind::Extra(name)) => Entrant::Extra(read_name(&name)?),
    };
    Ok((turn.round, Some(Cursor { initiative: turn.initiative, entrant })))
}

pub(super) fn write_areas(was: &Option<Area>, now: &Option<Area>) -> pb::AreaSwap {
    pb::AreaSwap { was: was.as_ref().map(write_area), now: now.as_ref().map(write_area) }
}

pub(super) fn read_areas(pb::AreaSwap { was, now }: pb::AreaSwap) -> Result<Swap<Option<Area>>> {
    Ok(Swap { was: was.map(read_area).transpose()?, now: now.map(read_area).transpose()? })
}

pub(super) fn write_prints(was: Option<Print>, now: Option<Print>) -> pb::PrintSwap {
    let write = |print| write_art(&OwnArt { prints: vec![print], ..OwnArt::default() });
    pb::PrintSwap { was: was.map(write), now: now.map(write) }
}

pub(super) fn read_prints(swap: pb::PrintSwap) -> Result<Swap<Option<Print>>> {
    let read =
        |art: Option<pb::Art>| read_art(art.unwrap_or_default()).map(|mut it| it.prints.pop());
    Ok(Swap { was: read(swap.was)?, now: read(swap.now)? })
}
