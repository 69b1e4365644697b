//! The small values that commands and records share.

use skerry_sim::{Angle, Entry, Name, Pace, PlayerId, Vector};
use skerry_world::Pos;

use crate::error::{Result, exact, required};
use crate::{DecodeError, pb};

pub(super) const EMPTY: pb::Empty = pb::Empty {};

pub(super) fn write_id(id: &PlayerId) -> Vec<u8> {
    id.0.to_vec()
}

pub(super) fn read_id(bytes: Vec<u8>) -> Result<PlayerId> {
    exact("a player's id", &bytes).map(PlayerId)
}

pub(super) fn read_name(text: &str) -> Result<Name> {
    Name::new(text).map_err(DecodeError::impossible)
}

pub(super) fn read_entry(admits_anyone: bool) -> Entry {
    if admits_anyone { Entry::Anyone } else { Entry::Ask }
}

pub(super) fn write_pos(Pos { x, y }: Pos) -> pb::Point {
    pb::Point { x, y }
}

pub(super) fn read_pos(field: impl Into<Option<pb::Point>>) -> Result<Pos> {
    required("a position", field.into()).map(|point| Pos::new(point.x, point.y))
}

pub(super) fn write_vector(Vector { x, y }: Vector) -> pb::Point {
    pb::Point { x, y }
}

pub(super) fn read_vector(field: Option<pb::Point>) -> Result<Vector> {
    required("a velocity", field).map(|point| Vector::new(point.x, point.y))
}

pub(super) fn write_angle(angle: Angle) -> u32 {
    angle.units().unsigned_abs()
}

pub(super) fn read_angle(units: u32) -> Result<Angle> {
    let units = i32::try_from(units).ok().filter(|&units| units < Angle::TURN);
    units.map(Angle::new).ok_or(DecodeError::Invalid("an angle"))
}

pub(super) fn write_steer(heading: Angle, pace: Pace) -> pb::Steer {
    pb::Steer { heading: write_angle(heading), running: pace == Pace::Run }
}

pub(super) fn read_pace(running: bool) -> Pace {
    if running { Pace::Run } else { Pace::Walk }
}

/// Protobuf has no integers narrower than 32 bits.
pub(super) fn narrow<T: TryFrom<U>, U>(what: &'static str, wide: U) -> Result<T> {
    T::try_from(wide).map_err(|_| DecodeError::Invalid(what))
}
