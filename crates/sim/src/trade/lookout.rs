//! What a player notices as they go: new waters for the chart, sites, and harbours. Also pins.

use skerry_world::{Pos, Site, SiteKind, TilePos};

use super::{Finding, First, Lead, Outcome, Pin, Sheet, TradeRefusal};
use super::{flotsam, jobs, prices, treasure};
use crate::limits::{MAX_OWN_PINS, MAX_PINS, MAX_SHEET_SITES};
use crate::{Player, PlayerId, Rank, Refusal, State};

/// In tiles, as are the rest: a little beyond the edge of the screen.
const SIGHT: i64 = 32;
const SIGHT_FROM_LIGHTHOUSE: i64 = 140;
/// Nearer than this, something adrift would be seen to appear.
const HORIZON: i64 = 22;
/// From a wreck to a ship over it.
const SALVAGE_REACH: i64 = 4;
/// From a ruin's heart or a lighthouse's door to someone on foot.
const SEARCH_REACH: i64 = 3;
/// A place that is being followed is reached this near to it.
const ARRIVAL: i64 = 8;
/// Players take turns, so that a tick has only a share of the work.
const WATCH_TICKS: u64 = 4;
const WRECK_CRATES: u8 = 3;

pub(super) fn keep_watch(state: &mut State, id: PlayerId) {
    let is_due = state.ticks % WATCH_TICKS == u64::from(id.0[0]) % WATCH_TICKS;
    let Some(player) = state.player(id).filter(|_| is_due) else { return };
    let (at, is_aboard, purse) = (player.at(), player.is_aboard(), &player.purse);
    let here = at.tile();
    let firsts = [
        (is_aboard, First::Boarded),
        (!is_aboard && purse.firsts.has(First::Boarded), First::Landed),
        (!player.balls.is_empty(), First::Fired),
    ];
    let has_arrived = matches!(purse.following, Some(Lead::Place(to)) if to.squared_distance(here) <= ARRIVAL.pow(2));
    let (was_in, port) = (purse.port, state.port_at(player.at()));

    for (_, first) in firsts.into_iter().filter(|it| it.0) {
        state.achieve(id, first);
    }
    if has_arrived {
        state.change_purse(id, |purse| purse.following = None);
    }
    let new_cells = chart_round(state, here, SIGHT);
    if !new_cells.is_empty() {
        let salt = state.luck(TilePos::default(), 0) as u32;
        for cell in new_cells.into_iter().filter(|it| it.squared_distance(here) >= HORIZON.pow(2)) {
            flotsam::strew(state, cell, salt);
        }
    }
    for site in state.terrain.sites_near(here, SIGHT as u32) {
        if note(state, site, Finding::Sighted) {
            state.tell(id, 0, Outcome::Sighted(site.id));
        }
        let is_in_reach = match site.kind {
            SiteKind::Wreck => site.at.squared_distance(here) <= SALVAGE_REACH.pow(2),
            SiteKind::Ruin | SiteKind::Lighthouse => {
                !is_aboard && site.at.squared_distance(here) <= SEARCH_REACH.pow(2)
            }
            SiteKind::Harbour | SiteKind::Fort => false,
        };
        if is_in_reach && note(state, site, Finding::Visited) {
            search(state, id, at, site);
        }
    }
    if was_in != port.map(|harbour| harbour.id) {
        state.change_purse(id, |purse| purse.port = port.map(|harbour| harbour.id));
        port.inspect(|&harbour| call_at(state, id, harbour));
    }
}

/// Gives the middle of each cell that nobody had seen.
fn chart_round(state: &mut State, middle: TilePos, radius: i64) -> Vec<TilePos> {
    let snap = |along: i64| along.div_euclid(Sheet::CELL) * Sheet::CELL + Sheet::CELL / 2;
    let (middle, cells) = (TilePos::new(snap(middle.x), snap(middle.y)), radius / Sheet::CELL);
    let chart = &mut state.voyage.ledger.chart;
    let unseen: Vec<_> = (-cells..=cells)
        .flat_map(|dy| (-cells..=cells).map(move |dx| (dx, dy)))
        .filter(|(dx, dy)| dx * dx + dy * dy <= cells * (cells + 1))
        .map(|(dx, dy)| middle.offset(dx * Sheet::CELL, dy * Sheet::CELL))
        .filter(|&cell| !chart.is_seen(cell) && chart.has_room_for(cell))
        .collect();
    if !unseen.is_empty() {
        let chart = chart.edit();
        unseen
            .iter()
            .for_each(|&cell| chart.sheet_mut(cell).into_iter().for_each(|it| it.see(cell)));
    }
    unseen
}

/// Writes a site on the chart. True if that tells more than it did.
pub(super) fn note(state: &mut State, site: Site, finding: Finding) -> bool {
    let chart = &mut state.voyage.ledger.chart;
    let known = chart.finding(site.id, site.at);
    let has_room = chart.has_room_for(site.at)
        && (known.is_some()
            || chart.sheet(site.at).is_none_or(|it| it.sites.len() < MAX_SHEET_SITES));
    let is_news = known < Some(finding) && has_room;
    if is_news && let Some(sheet) = chart.edit().sheet_mut(site.at) {
        sheet.sites.insert(site.id, finding);
    }
    is_news
}

/// A wreck gives up its cargo, a ruin a map, and a lighthouse the view from its lamp.
fn search(state: &mut State, id: PlayerId, at: Pos, site: Site) {
    let gold = match site.kind {
        SiteKind::Wreck => prices::WRECK,
        SiteKind::Ruin => prices::RUIN,
        _ => prices::LIGHTHOUSE,
    };
    let gold = prices::further_out(gold, site.at);
    let shares = state.company(id, at).into_iter().map(|friend| (friend, Outcome::Shared));
    for (taker, outcome) in [(id, Outcome::Searched(site.id))].into_iter().chain(shares) {
        state.pay(taker, gold, outcome);
        state.achieve(taker, First::Search);
    }
    match site.kind {
        SiteKind::Wreck => flotsam::throw_up_loot(state, site.at.centre(), None, WRECK_CRATES),
        SiteKind::Ruin => _ = treasure::hand_out_map(state, id, at),
        _ => {
            chart_round(state, site.at, SIGHT_FROM_LIGHTHOUSE);
            for seen in state.terrain.sites_near(site.at, SIGHT_FROM_LIGHTHOUSE as u32) {
                note(state, seen, Finding::Sighted);
            }
        }
    }
}

fn call_at(state: &mut State, id: PlayerId, harbour: Site) {
    note(state, harbour, Finding::Visited);
    state.achieve(id, First::Harbour);
    state.tell(id, 0, Outcome::Called(harbour.id));
    jobs::deliver(state, id, harbour);
}

/// A pin is its maker's, and the owner's and the deputies', to change.
fn check_right(state: &State, id: PlayerId, pin: &Pin) -> Result<(), Refusal> {
    let has_right = pin.by == id || state.charter.rank(id) >= Rank::Deputy;
    has_right.then_some(()).ok_or(Refusal::NoRight)
}

pub(super) fn check_pin(state: &State, id: PlayerId, at: TilePos) -> Result<(), Refusal> {
    let old = state.voyage.ledger.pins.iter().find(|pin| pin.at == at);
    old.map_or(Ok(()), |pin| check_right(state, id, pin))
}

pub(super) fn check_unpin(state: &State, id: PlayerId, at: TilePos) -> Result<(), Refusal> {
    let pin = state.voyage.ledger.pins.iter().find(|pin| pin.at == at);
    check_right(state, id, pin.ok_or(TradeRefusal::Gone)?)
}

/// When the chart is full, the oldest pin of someone who is absent goes, or else the oldest of all.
pub(super) fn pin(state: &mut State, pin: Pin) {
    let mut pins = Vec::clone(&state.voyage.ledger.pins);
    pins.retain(|old| old.at != pin.at);
    let is_own = |old: &Pin| old.by == pin.by;
    if pins.iter().filter(|old| is_own(old)).count() >= MAX_OWN_PINS {
        pins.remove(pins.iter().position(is_own).unwrap_or(0));
    } else if pins.len() >= MAX_PINS {
        let is_left = |old: &Pin| state.player(old.by).is_none_or(|it: &Player| !it.present);
        pins.remove(pins.iter().position(is_left).unwrap_or(0));
    }
    pins.push(pin);
    *state.voyage.ledger.pins.edit() = pins;
}
