//! What has happened lately on a voyage.

use skerry_sim::{
    Dealing, Happening, Log, LogEntry, Outcome, PirateId, PirateKind, PlayerId, Sinking, Terms,
    Victim, Warmth,
};
use skerry_world::{IslandId, SiteId};

use super::foes::{read_kind, read_pirate_id, write_pirate_id};
use super::purse::{read_find, read_task, read_ware, write_find, write_task, write_ware};
use super::read_all;
use crate::error::{Result, required};
use crate::pb;
use crate::pb::dealing::Outcome as Came;
use crate::pb::log_entry::{self as entry, Happening as Kind, Pair, Rover, sinking};
use crate::values::{
    EMPTY, narrow, read_choice, read_id, read_pos, read_tile, write_choice, write_id, write_pos,
    write_tile,
};

pub(super) fn write(Log { entries }: &Log) -> pb::Log {
    let write = |LogEntry { number, tick, happening }: &LogEntry| pb::LogEntry {
        number: *number,
        tick: *tick,
        happening: Some(write_happening(happening)),
    };
    pb::Log { entries: entries.iter().map(write).collect() }
}

pub(super) fn read(log: pb::Log) -> Result<Log> {
    let entries = read_all(log.entries, |pb::LogEntry { number, tick, happening }| {
        Ok(LogEntry {
            number,
            tick,
            happening: read_happening(required("what happened", happening)?)?,
        })
    })?;
    Ok(Log { entries: entries.into() })
}

fn write_rover(id: PirateId, kind: PirateKind) -> Rover {
    Rover { id: Some(write_pirate_id(id)), kind: write_choice(&PirateKind::ALL, kind) }
}

fn read_rover(rover: Rover) -> Result<(PirateId, PirateKind)> {
    Ok((read_pirate_id(rover.id)?, read_kind(rover.kind)?))
}

fn write_happening(happening: &Happening) -> Kind {
    let pair = |player, other| Pair { player: write_id(player), other: write_id(other) };
    match happening {
        Happening::Chased { pirate, kind, captain } => Kind::Chased(entry::Chase {
            pirate: Some(write_rover(*pirate, *kind)),
            captain: write_id(captain),
        }),
        Happening::Sunk(Sinking { at, victim, victors }) => Kind::Sunk(entry::Sinking {
            at: Some(write_pos(*at)),
            victim: Some(match *victim {
                Victim::Pirate { id, kind } => sinking::Victim::Pirate(write_rover(id, kind)),
                Victim::Fort(site) => sinking::Victim::Fort(site.0),
                Victim::Player(captain) => sinking::Victim::Player(write_id(&captain)),
            }),
            victors: victors.iter().map(write_id).collect(),
        }),
        &Happening::Silenced { fort, at, guns_left } => Kind::Silenced(entry::Silencing {
            fort: fort.0,
            at: Some(write_pos(at)),
            guns_left: guns_left.into(),
        }),
        Happening::Woke { player, harbour } => {
            Kind::Woke(entry::Waking { player: write_id(player), harbour: harbour.map(|it| it.0) })
        }
        Happening::JoinedCrew { player, captain } => Kind::JoinedCrew(pair(player, captain)),
        Happening::LeftCrew { player, captain } => Kind::LeftCrew(pair(player, captain)),
        Happening::TookHelm { player, captain } => Kind::TookHelm(pair(player, captain)),
        Happening::Jumped { player, to } => Kind::Jumped(pair(player, to)),
        Happening::TermsSet(terms) => Kind::TermsSet(write_choice(&Terms::ALL, *terms)),
        &Happening::Trade(Dealing { player, at, gold, outcome }) => Kind::Trade(pb::Dealing {
            player: write_id(&player),
            at: Some(write_pos(at)),
            gold,
            outcome: Some(write_outcome(outcome)),
        }),
    }
}

fn read_happening(kind: Kind) -> Result<Happening> {
    let pair = |it: Pair, happening: fn(PlayerId, PlayerId) -> Happening| -> Result<_> {
        Ok(happening(read_id(it.player)?, read_id(it.other)?))
    };
    Ok(match kind {
        Kind::Chased(it) => {
            let (pirate, kind) = read_rover(required("a pirate", it.pirate)?)?;
            Happening::Chased { pirate, kind, captain: read_id(it.captain)? }
        }
        Kind::Sunk(it) => Happening::Sunk(Sinking {
            at: read_pos(it.at)?,
            victim: match required("what sank", it.victim)? {
                sinking::Victim::Pirate(it) => {
                    read_rover(it).map(|(id, kind)| Victim::Pirate { id, kind })?
                }
                sinking::Victim::Fort(site) => Victim::Fort(SiteId(site)),
                sinking::Victim::Player(captain) => Victim::Player(read_id(captain)?),
            },
            victors: read_all(it.victors, read_id)?,
        }),
        Kind::Silenced(it) => Happening::Silenced {
            fort: SiteId(it.fort),
            at: read_pos(it.at)?,
            guns_left: narrow("a count of guns", it.guns_left)?,
        },
        Kind::Woke(it) => {
            Happening::Woke { player: read_id(it.player)?, harbour: it.harbour.map(SiteId) }
        }
        Kind::JoinedCrew(it) => {
            pair(it, |player, captain| Happening::JoinedCrew { player, captain })?
        }
        Kind::LeftCrew(it) => pair(it, |player, captain| Happening::LeftCrew { player, captain })?,
        Kind::TookHelm(it) => pair(it, |player, captain| Happening::TookHelm { player, captain })?,
        Kind::Jumped(it) => pair(it, |player, to| Happening::Jumped { player, to })?,
        Kind::TermsSet(terms) => Happening::TermsSet(read_choice("the terms", &Terms::ALL, terms)?),
        Kind::Trade(it) => Happening::Trade(Dealing {
            player: read_id(it.player)?,
            at: read_pos(it.at)?,
            gold: it.gold,
            outcome: read_outcome(required("what came of a dealing", it.outcome)?)?,
        }),
    })
}

fn write_outcome(outcome: Outcome) -> Came {
    match outcome {
        Outcome::PickedUp(find) => Came::PickedUp(write_find(find)),
        Outcome::GotMap(spot) => Came::GotMap(write_tile(spot)),
        Outcome::Missed(warmth) => Came::Missed(write_choice(&Warmth::ALL, warmth)),
        Outcome::Unearthed => Came::Unearthed(EMPTY),
        Outcome::Shared => Came::Shared(EMPTY),
        Outcome::Prize => Came::Prize(EMPTY),
        Outcome::Sighted(site) => Came::Sighted(site.0),
        Outcome::Called(site) => Came::Called(site.0),
        Outcome::Searched(site) => Came::Searched(site.0),
        Outcome::Bought(ware) => Came::Bought(write_ware(ware)),
        Outcome::Sold(crates) => Came::Sold(crates.into()),
        Outcome::TookJob(task) => Came::TookJob(write_task(task)),
        Outcome::Advanced(task) => Came::Advanced(write_task(task)),
        Outcome::Finished(task) => Came::Finished(write_task(task)),
        Outcome::Failed(task) => Came::Failed(write_task(task)),
        Outcome::Claimed(island) => Came::Claimed(island.0),
        Outcome::Rescued => Came::Rescued(EMPTY),
        Outcome::Staked => Came::Staked(EMPTY),
    }
}

fn read_outcome(outcome: Came) -> Result<Outcome> {
    Ok(match outcome {
        Came::PickedUp(find) => Outcome::PickedUp(read_find(find)?),
        Came::GotMap(spot) => Outcome::GotMap(read_tile(spot)?),
        Came::Missed(warmth) => Outcome::Missed(read_choice("a warmth", &Warmth::ALL, warmth)?),
        Came::Unearthed(_) => Outcome::Unearthed,
        Came::Shared(_) => Outcome::Shared,
        Came::Prize(_) => Outcome::Prize,
        Came::Sighted(site) => Outcome::Sighted(SiteId(site)),
        Came::Called(site) => Outcome::Called(SiteId(site)),
        Came::Searched(site) => Outcome::Searched(SiteId(site)),
        Came::Bought(ware) => Outcome::Bought(read_ware(ware)?),
        Came::Sold(crates) => Outcome::Sold(narrow("a count of crates", crates)?),
        Came::TookJob(task) => Outcome::TookJob(read_task(task)?),
        Came::Advanced(task) => Outcome::Advanced(read_task(task)?),
        Came::Finished(task) => Outcome::Finished(read_task(task)?),
        Came::Failed(task) => Outcome::Failed(read_task(task)?),
        Came::Claimed(island) => Outcome::Claimed(IslandId(island)),
        Came::Rescued(_) => Outcome::Rescued,
        Came::Staked(_) => Outcome::Staked,
    })
}
