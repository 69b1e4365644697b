//! Who played each side.

use skerry_battle::limits::MAX_SIDES;
use skerry_sim::{Name, Player};

use crate::ReplayError;
use crate::fields::{Reader, Writer};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Actor {
    /// None for a bot.
    pub name: Option<Name>,
    /// Below [`Player::COLOURS`].
    pub colour: u8,
}

impl Actor {
    /// So many bots, each in its side's colour.
    pub fn bots(sides: u8) -> Vec<Self> {
        (0..sides).map(|colour| Self { name: None, colour }).collect()
    }

    pub(crate) fn write(&self, out: &mut Writer) {
        out.text(self.name.as_ref().map_or("", Name::as_str));
        out.number(self.colour.into());
    }

    pub(crate) fn read(fields: &mut Reader) -> Result<Self, ReplayError> {
        let name = Some(fields.text()?).filter(|name| !name.is_empty()).map(name).transpose()?;
        Ok(Self { name, colour: fields.number::<u8>()? % Player::COLOURS })
    }
}

pub(crate) fn name(text: &str) -> Result<Name, ReplayError> {
    Name::new(text).map_err(ReplayError::damaged)
}

/// A count, and then that many of something that each side has.
pub(crate) fn read_sides<T>(
    fields: &mut Reader,
    read: impl Fn(&mut Reader) -> Result<T, ReplayError>,
) -> Result<Vec<T>, ReplayError> {
    let count = fields.number()?;
    ReplayError::within("the count of sides", count, MAX_SIDES)?;
    (0..count).map(|_| read(fields)).collect()
}
