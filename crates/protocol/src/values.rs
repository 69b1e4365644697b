//! The small values that commands and records share.

use skerry_sim::{Angle, Entry, Name, Pace, PlayerId, Vector};
use skerry_world::{Pos, TilePos, TileRect};

use crate::error::{Result, exact, required};
use crate::{DecodeError, pb};

pub(crate) const EMPTY: pb::Empty = pb::Empty {};

pub(crate) fn write_id(id: &PlayerId) -> Vec<u8> {
    id.0.to_vec()
}

pub(crate) fn read_id(bytes: Vec<u8>) -> Result<PlayerId> {
    exact("a player's id", &bytes).map(PlayerId)
}

pub(crate) fn read_name(text: &str) -> Result<Name> {
    Name::new(text).map_err(DecodeError::impossible)
}

pub(crate) fn read_entry(admits_anyone: bool) -> Entry {
    if admits_anyone { Entry::Anyone } else { Entry::Ask }
}

pub(crate) fn write_pos(Pos { x, y }: Pos) -> pb::Point {
    pb::Point { x, y }
}

pub(crate) fn read_pos(field: impl Into<Option<pb::Point>>) -> Result<Pos> {
    required("a position", field.into()).map(|point| Pos::new(point.x, point.y))
}

pub(crate) fn write_vector(Vector { x, y }: Vector) -> pb::Point {
    pb::Point { x, y }
}

pub(crate) fn read_vector(field: Option<pb::Point>) -> Result<Vector> {
    required("a velocity", field).map(|point| Vector::new(point.x, point.y))
}

pub(crate) fn write_angle(angle: Angle) -> u32 {
    angle.units().unsigned_abs()
}

pub(crate) fn read_angle(units: u32) -> Result<Angle> {
    let units = i32::try_from(units).ok().filter(|&units| units < Angle::TURN);
    units.map(Angle::new).ok_or(DecodeError::Invalid("an angle"))
}

pub(crate) fn write_steer(heading: Angle, pace: Pace) -> pb::Steer {
    pb::Steer { heading: write_angle(heading), running: pace == Pace::Run }
}

pub(crate) fn read_pace(running: bool) -> Pace {
    if running { Pace::Run } else { Pace::Walk }
}

/// Protobuf has no integers narrower than 32 bits.
pub(crate) fn narrow<T: TryFrom<U>, U>(what: &'static str, wide: U) -> Result<T> {
    T::try_from(wide).map_err(|_| DecodeError::Invalid(what))
}

pub(crate) fn write_tile(TilePos { x, y }: TilePos) -> pb::Point {
    pb::Point { x, y }
}

pub(crate) fn read_tile(field: impl Into<Option<pb::Point>>) -> Result<TilePos> {
    let tile = required("a tile's position", field.into()).map(|it| TilePos::new(it.x, it.y))?;
    tile.in_world().then_some(tile).ok_or(DecodeError::Invalid("a tile's position"))
}

pub(crate) fn write_rect(rect: TileRect) -> pb::Rectangle {
    pb::Rectangle { least: Some(write_tile(rect.least())), most: Some(write_tile(rect.most())) }
}

pub(crate) fn read_rect(field: impl Into<Option<pb::Rectangle>>) -> Result<TileRect> {
    let rect = required("a rectangle", field.into())?;
    Ok(TileRect::between(read_tile(rect.least)?, read_tile(rect.most)?))
}

/// One of a few, by its place among them.
pub(crate) fn write_choice<T: PartialEq>(all: &[T], choice: T) -> u32 {
    all.iter().take_while(|&other| *other != choice).count() as u32
}

pub(crate) fn read_choice<T: Copy>(what: &'static str, all: &[T], place: u32) -> Result<T> {
    all.get(place as usize).copied().ok_or(DecodeError::Invalid(what))
}
