//! The parts of a command that edits terrain or fog.

use skerry_sim::{Drag, Fog, TableCommand};
use skerry_world::{Action, Edit, Erasure, Shape, TilePos, TileRef};

use crate::error::{Result, required};
use crate::pb;
use crate::pb::draw::Action as Kind;
use crate::pb::shape::Kind as ShapeKind;
use crate::values::{
    EMPTY, narrow, read_choice, read_rect, read_tile, write_choice, write_rect, write_tile,
};

const ERASURES: [Erasure; 4] =
    [Erasure::Roofs, Erasure::Things, Erasure::Floor, Erasure::Everything];

pub(super) fn write_draw(shape: &Shape, action: Kind, ceiling: i16, drag: Drag) -> pb::Draw {
    let shape = match shape {
        Shape::Stroke { points, size } => ShapeKind::Stroke(pb::shape::Stroke {
            points: points.iter().copied().map(write_tile).collect(),
            size: (*size).into(),
        }),
        Shape::Rectangle(rect) => ShapeKind::Rectangle(write_rect(*rect)),
        Shape::Outline(rect) => ShapeKind::Outline(write_rect(*rect)),
        Shape::Flood(start) => ShapeKind::Flood(write_tile(*start)),
    };
    pb::Draw {
        shape: Some(pb::Shape { kind: Some(shape) }),
        ceiling: ceiling.into(),
        continues: drag == Drag::Continues,
        action: Some(action),
    }
}

pub(super) fn write_action(action: &Action) -> Kind {
    let name = |tile: &TileRef| tile.name().into();
    match action {
        Action::Paint(tile) => Kind::Paint(name(tile)),
        Action::Place { tile, level } => {
            Kind::Place(pb::draw::Place { tile: name(tile), level: (*level).into() })
        }
        Action::Scatter { tiles, density, seed } => Kind::Scatter(pb::draw::Scatter {
            tiles: tiles.iter().map(name).collect(),
            density: (*density).into(),
            seed: *seed,
        }),
        Action::Raise => Kind::Raise(EMPTY),
        Action::Lower => Kind::Lower(EMPTY),
        Action::Flatten(height) => Kind::Flatten((*height).into()),
        Action::Erase(erasure) => Kind::Erase(write_choice(&ERASURES, *erasure)),
    }
}

pub(super) fn read_draw(draw: pb::Draw) -> Result<TableCommand> {
    let shape = match required("a shape", draw.shape.and_then(|shape| shape.kind))? {
        ShapeKind::Stroke(stroke) => Shape::Stroke {
            points: stroke.points.into_iter().map(read_tile).collect::<Result<_>>()?,
            size: narrow("a brush's size", stroke.size)?,
        },
        ShapeKind::Rectangle(rect) => Shape::Rectangle(read_rect(rect)?),
        ShapeKind::Outline(rect) => Shape::Outline(read_rect(rect)?),
        ShapeKind::Flood(start) => Shape::Flood(read_tile(start)?),
    };
    let (ceiling, drag) = (narrow("a height", draw.ceiling)?, read_drag(draw.continues));
    let action = match required("what a tool does", draw.action)? {
        Kind::SetFog(covers) => {
            return Ok(TableCommand::Fog { shape, ceiling, fog: read_fog(covers), drag });
        }
        Kind::Paint(tile) => Action::Paint(TileRef::named(&tile)),
        Kind::Place(pb::draw::Place { tile, level }) => {
            Action::Place { tile: TileRef::named(&tile), level: narrow("a height", level)? }
        }
        Kind::Scatter(pb::draw::Scatter { tiles, density, seed }) => Action::Scatter {
            tiles: tiles.iter().map(|name| TileRef::named(name)).collect(),
            density: narrow("a density", density)?,
            seed,
        },
        Kind::Raise(_) => Action::Raise,
        Kind::Lower(_) => Action::Lower,
        Kind::Flatten(height) => Action::Flatten(narrow("a height", height)?),
        Kind::Erase(depth) => Action::Erase(read_choice("an eraser's depth", &ERASURES, depth)?),
    };
    Ok(TableCommand::Edit(Edit::Draw { shape, action, ceiling }, drag))
}

pub(super) fn write_landing(to: TilePos, turns: u8, drag: Drag) -> pb::Landing {
    pb::Landing {
        to: Some(write_tile(to)),
        turns: turns.into(),
        continues: drag == Drag::Continues,
    }
}

pub(super) fn read_landing(landing: pb::Landing) -> Result<(TilePos, u8, Drag)> {
    Ok((read_tile(landing.to)?, narrow("a turn", landing.turns)?, read_drag(landing.continues)))
}

pub(super) fn read_fog(covers: bool) -> Fog {
    if covers { Fog::Cover } else { Fog::Lift }
}

fn read_drag(continues: bool) -> Drag {
    if continues { Drag::Continues } else { Drag::Begins }
}
