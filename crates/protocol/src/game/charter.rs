//! A game's charter, as part of its root record. Its bounds are checked with the whole state.

use skerry_sim::{Charter, Dismissal, DismissalCause, Entry, Knock};

use super::Profile;
use crate::error::{Result, required};
use crate::pb;
use crate::values::{read_entry, read_id, read_name, write_id};

pub(super) fn write(charter: &Charter) -> pb::Charter {
    let Charter { owner, deputies, known, banned, dismissed, knocking, entry, locked_at, paused } =
        charter;
    pb::Charter {
        owner: write_id(owner),
        deputies: deputies.iter().map(write_id).collect(),
        known: known
            .iter()
            .map(|(id, &last_seen)| pb::charter::Known { id: write_id(id), last_seen })
            .collect(),
        banned: banned
            .iter()
            .map(|(id, name)| pb::charter::Ban { id: write_id(id), name: name.to_string() })
            .collect(),
        dismissed: dismissed.iter().copied().map(write_dismissal).collect(),
        knocking: knocking.iter().cloned().map(write_knock).collect(),
        admits_anyone: *entry == Entry::Anyone,
        locked_at: *locked_at,
        paused: *paused,
    }
}

pub(super) fn read(charter: pb::Charter) -> Result<Charter> {
    let read_known = |known: pb::charter::Known| Ok((read_id(known.id)?, known.last_seen));
    let read_ban = |ban: pb::charter::Ban| Ok((read_id(ban.id)?, read_name(&ban.name)?));
    Ok(Charter {
        owner: read_id(charter.owner)?,
        deputies: charter.deputies.into_iter().map(read_id).collect::<Result<_>>()?,
        known: charter.known.into_iter().map(read_known).collect::<Result<_>>()?,
        banned: charter.banned.into_iter().map(read_ban).collect::<Result<_>>()?,
        dismissed: charter.dismissed.into_iter().map(read_dismissal).collect::<Result<_>>()?,
        knocking: charter.knocking.into_iter().map(read_knock).collect::<Result<_>>()?,
        entry: read_entry(charter.admits_anyone),
        locked_at: charter.locked_at,
        paused: charter.paused,
    })
}

fn write_dismissal(Dismissal { id, cause, tick }: Dismissal) -> pb::charter::Dismissal {
    pb::charter::Dismissal { id: write_id(&id), kicked: cause == DismissalCause::Kicked, tick }
}

fn read_dismissal(dismissal: pb::charter::Dismissal) -> Result<Dismissal> {
    let cause = if dismissal.kicked { DismissalCause::Kicked } else { DismissalCause::Declined };
    Ok(Dismissal { id: read_id(dismissal.id)?, cause, tick: dismissal.tick })
}

fn write_knock(Knock { id, name, avatar }: Knock) -> pb::charter::Knock {
    pb::charter::Knock { id: write_id(&id), profile: Some(Profile { name, avatar }.write()) }
}

fn read_knock(knock: pb::charter::Knock) -> Result<Knock> {
    let Profile { name, avatar } = Profile::read(required("a caller's profile", knock.profile)?)?;
    Ok(Knock { id: read_id(knock.id)?, name, avatar })
}
