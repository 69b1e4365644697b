//! What a player owns and has undertaken, and the small values that commands and the log share.

use skerry_sim::{
    Cargo, Find, Firsts, Good, Hull, Job, JobId, Lead, Purse, Task, TreasureMap, Ware,
};
use skerry_world::SiteId;

use super::read_all;
use crate::error::{Result, required, within};
use crate::pb::{self, find, lead, task, ware};
use crate::values::{EMPTY, narrow, read_choice, read_tile, write_choice, write_tile};

pub(crate) fn write(purse: &Purse) -> pb::Purse {
    let Purse { gold, earned, cargo, maps, jobs, following, firsts, port, turnover, work } = purse;
    let write_map = |&TreasureMap { spot, area, gold }| pb::purse::Map {
        spot: Some(write_tile(spot)),
        area: Some(write_tile(area)),
        gold,
    };
    let write_job = |&Job { id, from, task, at, gold }| pb::purse::Job {
        id: id.0,
        from: from.0,
        task: Some(write_task(task)),
        at: Some(write_tile(at)),
        gold,
    };
    pb::Purse {
        gold: *gold,
        earned: *earned,
        cargo: if cargo.crates() > 0 { cargo.0.into() } else { Vec::new() },
        maps: maps.iter().map(write_map).collect(),
        jobs: jobs.iter().map(write_job).collect(),
        following: following.map(write_lead),
        firsts: firsts.0,
        port: port.map(|it| it.0),
        turnover: *turnover,
        work: *work,
    }
}

pub(crate) fn read(purse: pb::Purse) -> Result<Purse> {
    within("the count of goods", purse.cargo.len(), Good::ALL.len())?;
    Ok(Purse {
        gold: purse.gold,
        earned: purse.earned,
        cargo: Cargo(std::array::from_fn(|good| purse.cargo.get(good).copied().unwrap_or(0))),
        maps: read_all(purse.maps, |it| {
            Ok(TreasureMap { spot: read_tile(it.spot)?, area: read_tile(it.area)?, gold: it.gold })
        })?,
        jobs: read_all(purse.jobs, |it| {
            Ok(Job {
                id: JobId(it.id),
                from: SiteId(it.from),
                task: read_task(it.task.unwrap_or_default())?,
                at: read_tile(it.at)?,
                gold: it.gold,
            })
        })?,
        following: read_lead(purse.following.unwrap_or_default())?,
        firsts: Firsts(purse.firsts),
        port: purse.port.map(SiteId),
        turnover: purse.turnover,
        work: purse.work,
    })
}

pub(super) fn write_good(good: Good) -> u32 {
    write_choice(&Good::ALL, good)
}

pub(super) fn read_good(good: u32) -> Result<Good> {
    read_choice("a good", &Good::ALL, good)
}

pub(super) fn write_lead(lead: Lead) -> pb::Lead {
    let kind = match lead {
        Lead::Map(spot) => lead::Kind::Map(write_tile(spot)),
        Lead::Job(id) => lead::Kind::Job(id.0),
        Lead::Place(at) => lead::Kind::Place(write_tile(at)),
    };
    pb::Lead { kind: Some(kind) }
}

pub(super) fn read_lead(lead: pb::Lead) -> Result<Option<Lead>> {
    let read = |kind| match kind {
        lead::Kind::Map(spot) => read_tile(spot).map(Lead::Map),
        lead::Kind::Job(id) => Ok(Lead::Job(JobId(id))),
        lead::Kind::Place(at) => read_tile(at).map(Lead::Place),
    };
    lead.kind.map(read).transpose()
}

pub(super) fn write_task(task: Task) -> pb::Task {
    let kind = match task {
        Task::Deliver { good, to } => {
            task::Kind::Deliver(task::Delivery { good: write_good(good), to: to.0 })
        }
        Task::Hunt { sunk, of } => {
            task::Kind::Hunt(task::Hunt { sunk: sunk.into(), of: of.into() })
        }
        Task::Raze(fort) => task::Kind::Raze(fort.0),
    };
    pb::Task { kind: Some(kind) }
}

pub(super) fn read_task(task: pb::Task) -> Result<Task> {
    Ok(match required("a job's task", task.kind)? {
        task::Kind::Deliver(it) => Task::Deliver { good: read_good(it.good)?, to: SiteId(it.to) },
        task::Kind::Hunt(it) => {
            Task::Hunt { sunk: narrow("a hunt", it.sunk)?, of: narrow("a hunt", it.of)? }
        }
        task::Kind::Raze(fort) => Task::Raze(SiteId(fort)),
    })
}

pub(super) fn write_ware(ware: Ware) -> pb::Ware {
    let kind = match ware {
        Ware::Repair => ware::Kind::Repair(EMPTY),
        Ware::Sails => ware::Kind::Sails(EMPTY),
        Ware::Cannon => ware::Kind::Cannon(EMPTY),
        Ware::Hull(hull) => ware::Kind::Hull(write_choice(&Hull::ALL, hull)),
        Ware::Map => ware::Kind::Map(EMPTY),
    };
    pb::Ware { kind: Some(kind) }
}

pub(super) fn read_ware(ware: pb::Ware) -> Result<Ware> {
    Ok(match required("a thing to buy", ware.kind)? {
        ware::Kind::Repair(_) => Ware::Repair,
        ware::Kind::Sails(_) => Ware::Sails,
        ware::Kind::Cannon(_) => Ware::Cannon,
        ware::Kind::Hull(hull) => Ware::Hull(read_choice("a hull", &Hull::ALL, hull)?),
        ware::Kind::Map(_) => Ware::Map,
    })
}

pub(super) fn write_find(find: Find) -> pb::Find {
    let crates = |good, count: u8| find::Crates { good: write_good(good), count: count.into() };
    let kind = match find {
        Find::Bottle => find::Kind::Bottle(EMPTY),
        Find::Crate(good, count) => find::Kind::Crates(crates(good, count)),
        Find::Spill(good, count) => find::Kind::Spill(crates(good, count)),
        Find::Barrel => find::Kind::Barrel(EMPTY),
        Find::Chest(gold) => find::Kind::Chest(gold),
    };
    pb::Find { kind: Some(kind) }
}

pub(super) fn read_find(find: pb::Find) -> Result<Find> {
    let count = |it: find::Crates| narrow("a count of crates", it.count);
    Ok(match required("what floats", find.kind)? {
        find::Kind::Bottle(_) => Find::Bottle,
        find::Kind::Crates(it) => Find::Crate(read_good(it.good)?, count(it)?),
        find::Kind::Spill(it) => Find::Spill(read_good(it.good)?, count(it)?),
        find::Kind::Barrel(_) => Find::Barrel,
        find::Kind::Chest(gold) => Find::Chest(gold),
    })
}
