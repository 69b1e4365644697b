//! The walk over a voyage, and over what each player has on it.

use std::collections::BTreeMap;

use skerry_world::{IslandId, SiteId};

use super::fields::{Fields, count, fields, list, records, values, variants};
use super::{Step, Value, Visitor};
use crate::{
    Beaten, Cargo, Claim, Crewing, Dealing, Duty, Find, Finding, Firsts, Flotsam, Fort, FortGun,
    Good, Happening, Hole, Hull, Job, JobId, Lead, Ledger, Log, LogEntry, Mood, Outcome, Pin,
    PinKind, Pirate, PirateId, PirateKind, Post, Purse, Rig, SeaChart, Sheet, SheetPos, Sinking,
    Task, Terms, TreasureMap, Victim, Voyage, Ware, Warmth, Work, Works,
};

records! {
    Voyage { terms, pirates, forts, beaten, log, ledger }
    Rig { hull, sails, cannon }
    Duty { crewing, post, reload, harbour }
    Crewing { captain, own_ship }
    PirateId { x, y }
    Pirate { id, kind, ship, home, mood, course, pause, balls, foes }
    Fort { site, at, guns, balls, foes }
    FortGun { at, aim, health, reload }
    Beaten { pirates, forts }
    LogEntry { number, tick, happening }
    Sinking { at, victim, victors }

    Purse { gold, earned, cargo, maps, jobs, following, firsts, port, turnover, work }
    TreasureMap { spot, area, gold }
    Job { id, from, task, at, gold }
    Ledger { chart, pins, flotsam, claims, works }
    SeaChart { sheets }
    SheetPos { x, y }
    Sheet { seen, sites, holes }
    Hole { at, held_treasure }
    Pin { at, by, kind, label }
    Flotsam { at, from, since, find }
    Claim { owner, flag, plot, bounds, builders }
    Works { done, undone, is_open }
    Work { island, change }
    Dealing { player, at, gold, outcome }
}

variants! {
    Terms { Peaceful, Cooperative, FreeForAll }
    Post { Helm, Guns }
    Mood { Patrol, Seek(captain), Attack(captain), Flee(captain) }
    Victim { Pirate { id, kind }, Fort(site), Player(captain) }
    Happening {
        Chased { pirate, kind, captain }, Sunk(sinking), Silenced { fort, at, guns_left },
        Woke { player, harbour }, JoinedCrew { player, captain }, LeftCrew { player, captain },
        TookHelm { player, captain }, Jumped { player, to }, TermsSet(terms), Trade(dealing)
    }

    Task { Deliver { good, to }, Hunt { sunk, of }, Raze(fort) }
    Lead { Map(spot), Job(id), Place(at) }
    Finding { Sighted, Visited }
    PinKind { Mark, Treasure, Danger, Home }
    Find { Bottle, Crate(good, crates), Spill(good, crates), Barrel, Chest(gold) }
    Ware { Repair, Sails, Cannon, Hull(hull), Map }
    Warmth { Nothing, Cold, Warm, Hot }
    Outcome {
        PickedUp(find), GotMap(spot), Missed(warmth), Unearthed, Shared, Prize, Sighted(site),
        Called(site), Searched(site), Bought(ware), Sold(crates), TookJob(task), Advanced(task),
        Finished(task), Failed(task), Claimed(island), Rescued, Staked
    }
}

values! {
    Hull: hull => Value::Kind(hull.name());
    PirateKind: kind => Value::Kind(kind.name());
    Good: good => Value::Kind(good.name());
    SiteId: id => Value::Number(id.0.cast_signed());
    IslandId: id => Value::Number(id.0.cast_signed());
    JobId: id => Value::Number(id.0.into());
    Firsts: firsts => Value::Number(firsts.0.into());
}

impl Fields for Cargo {
    fn visit(&self, out: &mut impl Visitor) {
        self.0.visit(out);
    }
}

impl Fields for Log {
    fn visit(&self, out: &mut impl Visitor) {
        let Self { entries } = self;
        list(out, entries.iter().enumerate().map(|(index, entry)| (Step::Index(index), entry)));
    }
}

impl Fields for (i32, i32) {
    fn visit(&self, out: &mut impl Visitor) {
        let (x, y) = self;
        fields!(out: x, y);
    }
}

macro_rules! maps_by {
    ($($key:ty),+) => {$(
        impl<T: Fields> Fields for BTreeMap<$key, T> {
            fn visit(&self, out: &mut impl Visitor) {
                count(out, self.len());
                for (index, (key, value)) in self.iter().enumerate() {
                    out.inside(Step::Index(index), |out| {
                        fields!(out: key);
                        value.visit(out);
                    });
                }
            }
        }
    )+};
}

maps_by!(SheetPos, SiteId, IslandId, (i32, i32));
