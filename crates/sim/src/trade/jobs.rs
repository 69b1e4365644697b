//! Deliveries and bounties: what each harbour offers, and when they are paid.

use skerry_world::{Pos, Site, SiteKind, TilePos};

use super::{Finding, First, Job, JobId, Lead, Outcome, Task, TradeRefusal};
use super::{lookout, market, prices};
use crate::limits::MAX_JOBS;
use crate::{Length, PirateKind, Player, PlayerId, Sinking, State, Vector, Victim};

/// How far a harbour's jobs lead, in tiles: about a minute's sail.
const RANGE: u32 = 420;
/// Deliveries go to one of so many of the nearest harbours.
const NEIGHBOURS: usize = 5;
/// No delivery leads this near to a fort or a flagship, or following the goal would sink a ship.
const WIDE_BERTH: Length = Length::tiles(40);

/// A delivery nearby and one further from the start, a hunt, and for a ship that might manage it
/// a fort. They stay the same until the player finishes a job.
pub(super) fn on_offer(state: &State, player: &Player, harbour: Site) -> Vec<Job> {
    let purse = &player.purse;
    let luck = |slot: u64| state.luck(harbour.at, u64::from(purse.turnover) << 8 | (slot + 1));
    let job = |slot, task, at, gold| Job {
        id: JobId((luck(slot) >> 32) as u32),
        from: harbour.id,
        task,
        at,
        gold: prices::further_out(gold, at),
    };
    let delivery = |slot, to: Site| {
        let tiles = harbour.berth.squared_distance(to.berth).isqrt() as u32;
        let task = Task::Deliver { good: prices::good_found(harbour.at, luck(slot)), to: to.id };
        job(slot, task, to.berth, prices::DELIVERY + prices::DELIVERY_BY_DISTANCE * tiles / 100)
    };

    let mut others = state.terrain.sites_of_kind_near(SiteKind::Harbour, harbour.at, RANGE);
    let hazards = hazards(state, harbour.berth);
    let is_safe = |to: &Site| !hazards.iter().any(|&it| is_in_the_way(it, harbour.berth, to.berth));
    others.retain(|other| other.id != harbour.id && is_safe(other));
    others.truncate(NEIGHBOURS);
    let outward = (0..others.len()).max_by_key(|&it| prices::remoteness(others[it].at));
    let outward = outward.map(|index| others.remove(index));
    let near = others.get((luck(0) % 2) as usize).or(others.first());
    let mut jobs: Vec<_> = [near.copied(), outward]
        .into_iter()
        .zip(0..)
        .filter_map(|(to, slot)| Some(delivery(slot, to?)))
        .collect();

    let is_hunting = purse.jobs.iter().any(|job| matches!(job.task, Task::Hunt { .. }));
    if let Some(at) = hunting_ground(state, harbour.berth).filter(|_| !is_hunting) {
        let of = if purse.firsts.has(First::Bounty) { 2 + (luck(2) % 2) as u8 } else { 1 };
        jobs.push(job(2, Task::Hunt { sunk: 0, of }, at, prices::HUNT_BY_PIRATE * u32::from(of)));
    }
    if purse.firsts.has(First::Hull) || state.present().nth(1).is_some() {
        let forts = state.terrain.sites_of_kind_near(SiteKind::Fort, harbour.at, RANGE);
        let fort = forts.into_iter().find(|fort| !state.voyage.beaten.forts.contains(&fort.id));
        jobs.extend(fort.map(|fort| job(3, Task::Raze(fort.id), fort.berth, prices::RAZING)));
    }
    jobs.retain(|job| !purse.jobs.iter().any(|held| held.id == job.id || is_same(held, job)));
    jobs
}

/// The forts and flagships within range, which one ship cannot beat.
fn hazards(state: &State, from: TilePos) -> Vec<Pos> {
    let flagships = state.lairs_near(from.centre(), RANGE, |kind| kind == PirateKind::Flagship);
    let forts = state.terrain.sites_of_kind_near(SiteKind::Fort, from, RANGE).into_iter();
    let manned = forts.filter(|fort| !state.voyage.beaten.forts.contains(&fort.id));
    flagships.map(|lair| lair.at).chain(manned.map(|fort| fort.at.centre())).collect()
}

fn is_in_the_way(hazard: Pos, from: TilePos, to: TilePos) -> bool {
    let (from, course) = (from.centre(), Vector::between(from.centre(), to.centre()));
    let length = course.dot(course);
    let nearest =
        from + course.scaled(Vector::between(from, hazard).dot(course).clamp(0, length), length);
    Vector::between(nearest, hazard).is_within(WIDE_BERTH)
}

/// Whether doing one does the other.
fn is_same(one: &Job, other: &Job) -> bool {
    match (one.task, other.task) {
        (Task::Deliver { to, .. }, Task::Deliver { to: too, .. }) => {
            (one.from, to) == (other.from, too)
        }
        (one, other) => one == other,
    }
}

/// The home of the nearest pirate that one ship might sink.
pub(super) fn hunting_ground(state: &State, from: TilePos) -> Option<TilePos> {
    let mut lairs = state.lairs_near(from.centre(), RANGE, |kind| kind != PirateKind::Flagship);
    lairs.next().map(|lair| lair.at.tile())
}

pub(super) fn offered(state: &State, player: &Player, id: JobId) -> Result<Job, TradeRefusal> {
    let harbour = market::port(state, player)?;
    if player.purse.jobs.len() >= MAX_JOBS {
        return Err(TradeRefusal::TooManyJobs);
    }
    on_offer(state, player, harbour)
        .into_iter()
        .find(|job| job.id == id)
        .ok_or(TradeRefusal::NotOffered)
}

pub(super) fn take(state: &mut State, id: PlayerId, job: JobId) {
    let Some(job) = state.player(id).and_then(|it| offered(state, it, job).ok()) else { return };
    state.change_purse(id, |purse| purse.jobs.push(job));
    state.achieve(id, First::Job);
    state.tell(id, 0, Outcome::TookJob(job.task));
    if let Task::Deliver { to: site, .. } | Task::Raze(site) = job.task {
        state.terrain.site(site).inspect(|&site| _ = lookout::note(state, site, Finding::Sighted));
    }
}

fn jobs_of(state: &State, id: PlayerId) -> Vec<Job> {
    state.player(id).map(|player| player.purse.jobs.clone()).unwrap_or_default()
}

/// Everyone in the company is paid once: for the same delivery if they hold it, or else a share.
pub(super) fn deliver(state: &mut State, id: PlayerId, harbour: Site) {
    let is_due = |job: &Job| matches!(job.task, Task::Deliver { to, .. } if to == harbour.id);
    for job in jobs_of(state, id).into_iter().filter(is_due) {
        for taker in [id].into_iter().chain(state.company(id, harbour.berth.centre())) {
            match jobs_of(state, taker).into_iter().find(|held| is_same(held, &job)) {
                Some(held) => finish(state, taker, held, First::Delivery),
                None => state.pay(taker, job.gold, Outcome::Shared),
            }
        }
    }
}

/// A victor with a bounty is paid their own, and those without share in the best that was earned.
pub(super) fn note_victory(state: &mut State, Sinking { victim, victors, .. }: &Sinking) {
    let (mut best, mut unhired) = (0, Vec::new());
    for &id in victors {
        let counts = |job: &Job| match (job.task, *victim) {
            (Task::Hunt { .. }, Victim::Pirate { .. }) => true,
            (Task::Raze(fort), Victim::Fort(razed)) => fort == razed,
            _ => false,
        };
        let Some(mut job) = jobs_of(state, id).into_iter().find(counts) else {
            unhired.push(id);
            continue;
        };
        if let Task::Hunt { sunk, .. } = &mut job.task {
            *sunk += 1;
        }
        if matches!(job.task, Task::Hunt { sunk, of } if sunk < of) {
            state.change_purse(id, |purse| {
                purse.jobs.iter_mut().filter(|it| it.id == job.id).for_each(|it| *it = job);
            });
            state.tell(id, 0, Outcome::Advanced(job.task));
        } else {
            finish(state, id, job, First::Bounty);
            best = best.max(job.gold);
        }
    }
    unhired.into_iter().filter(|_| best > 0).for_each(|id| state.pay(id, best, Outcome::Shared));
    // Those who were not there have no bounty left to earn.
    if let Victim::Fort(fort) = *victim {
        let everyone: Vec<_> = state.players.iter().map(|player| player.id).collect();
        everyone.into_iter().for_each(|id| fail(state, id, |task| task == Task::Raze(fort)));
    }
}

/// A delivery pays for the way that is sailed, so a jump takes off the share of it that it saves.
pub(crate) fn note_jump(state: &mut State, id: PlayerId, from: Pos) {
    let Some(to) = state.player(id).map(Player::at) else { return };
    state.change_purse(id, |purse| {
        for job in purse.jobs.iter_mut().filter(|job| matches!(job.task, Task::Deliver { .. })) {
            let [was, left] = [from, to].map(|at| Length::between(at, job.at.centre()).0);
            if left < was {
                job.gold = (i128::from(job.gold) * i128::from(left) / i128::from(was)) as u32;
            }
        }
    });
}

pub(super) fn lose_deliveries(state: &mut State, captain: PlayerId) {
    fail(state, captain, |task| matches!(task, Task::Deliver { .. }));
}

fn fail(state: &mut State, id: PlayerId, is_lost: impl Fn(Task) -> bool) {
    for job in jobs_of(state, id).into_iter().filter(|job| is_lost(job.task)) {
        state.change_purse(id, |purse| purse.give_up(Lead::Job(job.id)));
        state.tell(id, 0, Outcome::Failed(job.task));
    }
}

fn finish(state: &mut State, id: PlayerId, job: Job, first: First) {
    state.change_purse(id, |purse| {
        purse.give_up(Lead::Job(job.id));
        purse.turnover = purse.turnover.wrapping_add(1);
        purse.note_work();
    });
    state.achieve(id, first);
    state.pay(id, job.gold, Outcome::Finished(job.task));
}
