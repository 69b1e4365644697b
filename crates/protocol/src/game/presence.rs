//! Who is within earshot and who is away, as part of a game's root record.

use std::collections::BTreeSet;

use skerry_sim::limits::MAX_PRESENT_PLAYERS;
use skerry_sim::{PlayerId, Presence};

use crate::error::{Result, within};
use crate::values::{read_id, write_id};
use crate::{DecodeError, pb};

pub(super) fn write(Presence { links, away }: &Presence) -> pb::Presence {
    let ends = links.as_flattened();
    let linked: Vec<&PlayerId> = BTreeSet::from_iter(ends).into_iter().collect();
    pb::Presence {
        links: ends.iter().map(|end| linked.partition_point(|&id| id < end) as u32).collect(),
        linked: linked.into_iter().map(write_id).collect(),
        away: away.iter().map(write_id).collect(),
    }
}

pub(super) fn read(presence: pb::Presence) -> Result<Presence> {
    within("the count of links", presence.links.len(), MAX_PRESENT_PLAYERS.pow(2))?;
    let linked: Vec<PlayerId> = presence.linked.into_iter().map(read_id).collect::<Result<_>>()?;
    let read_link = |places: &[u32]| {
        let end = |which: usize| linked.get(*places.get(which)? as usize).copied();
        end(0).zip(end(1)).map(Into::into).ok_or(DecodeError::Invalid("a link between players"))
    };
    Ok(Presence {
        links: presence.links.chunks(2).map(read_link).collect::<Result<_>>()?,
        away: presence.away.into_iter().map(read_id).collect::<Result<_>>()?,
    })
}
