//! What floats: where it comes from, and what it gives to whoever sails over it.

use std::collections::BTreeSet;

use skerry_world::{Pos, TilePos};

use super::{Cargo, Find, First, Flotsam, Good, Outcome, prices, treasure};
use crate::limits::{FLOTSAM_TICKS, MAX_FLOTSAM, MAX_MAPS};
use crate::{Angle, Length, Player, PlayerId, State, TICKS_PER_SECOND, Vector, explore};

/// From a ship's centre: a near miss counts.
const SHIPS_REACH: Length = Length::centitiles(280);
/// From the shore, for what has come to rest against it.
const WALKERS_REACH: Length = Length::centitiles(220);
/// How far loot is thrown, if the water goes that far.
const THROW: Length = Length::tiles(4);
/// Nothing sinks while a player is this near.
const IN_SIGHT: Length = Length::tiles(40);
/// From a newcomer's ship to their bottle, the best first.
const BOTTLE_DISTANCES: [i64; 4] = [9, 12, 6, 4];
/// A barrel mends this much of a hull, as a percentage.
const MENDING: u16 = 35;
/// One in so many cells of sea that is seen for the first time has something adrift in it.
const CELLS_A_FIND: u64 = 260;

fn float(state: &mut State, from: Pos, at: Pos, find: Find) {
    let flotsam = Flotsam { at, from, since: state.ticks, find };
    let afloat = state.voyage.ledger.flotsam.edit();
    if afloat.len() >= MAX_FLOTSAM {
        afloat.remove(0);
    }
    afloat.push(flotsam);
}

/// Whether a ship could sail straight there.
fn is_clear(state: &State, from: Pos, way: Vector) -> bool {
    let (mut terrain, steps) = (state.terrain.reader(), way.length().0 / Length::tiles(1).0 + 1);
    (1..=steps)
        .map(|step| (from + way.scaled(step, steps)).tile())
        .all(|tile| tile.in_world() && terrain.surface(tile).is_navigable())
}

/// Ahead of the ship if it can be, with water to spare beyond it.
pub(super) fn float_first_bottle(state: &mut State, id: PlayerId) {
    let Some(ship) = state.player(id).map(|player| player.ship) else { return };
    let headings = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7, 8]
        .map(|turns| ship.heading.turned(turns * Angle::TURN / 16));
    let mut ways = BOTTLE_DISTANCES.into_iter().flat_map(|tiles| headings.map(|it| (it, tiles)));
    let way = ways.find(|&(heading, tiles)| {
        is_clear(state, ship.at, heading.times(Length::tiles(tiles + 3)))
    });
    let at = way.map_or(ship.at, |(heading, tiles)| ship.at + heading.times(Length::tiles(tiles)));
    let is_beside =
        |it: &Flotsam| it.find == Find::Bottle && Vector::between(it.at, at).is_within(THROW);
    if !state.voyage.ledger.flotsam.iter().any(is_beside) {
        float(state, at, at, Find::Bottle);
    }
}

/// New waters hold things to steer for. `cell` has just been seen for the first time.
pub(super) fn strew(state: &mut State, cell: TilePos, salt: u32) {
    let luck = cell.scramble(salt) >> 24;
    if !luck.is_multiple_of(CELLS_A_FIND) || !state.terrain.is_open_sea(cell) {
        return;
    }
    let luck = luck / CELLS_A_FIND;
    let find = match luck % 10 {
        0 => Find::Bottle,
        1 | 2 => Find::Barrel,
        3 | 4 => Find::Chest(prices::further_out(prices::DRIFTING_CHEST, cell)),
        _ => Find::Crate(prices::good_found(cell, luck / 10), 1),
    };
    float(state, cell.centre(), cell.centre(), find);
}

/// What comes up from a wreck, or with a chest and a barrel from a ship that has just sunk.
pub(super) fn throw_up_loot(state: &mut State, from: Pos, chest: Option<u32>, crates: u8) {
    let luck = state.luck(from.tile(), state.ticks);
    let good = |index: u8| prices::good_found(from.tile(), luck >> (4 * index));
    let mut finds: Vec<_> = (0..crates).map(|index| Find::Crate(good(index), 1)).collect();
    finds.extend(chest.into_iter().flat_map(|gold| [Find::Chest(gold), Find::Barrel]));
    scatter(state, from, &finds);
}

pub(super) fn spill_cargo(state: &mut State, captain: PlayerId, from: Pos) {
    let mut cargo = Cargo::default();
    state.change_purse(captain, |purse| cargo = std::mem::take(&mut purse.cargo));
    let finds: Vec<_> = cargo.goods().map(|(good, crates)| Find::Spill(good, crates)).collect();
    scatter(state, from, &finds);
}

fn scatter(state: &mut State, from: Pos, finds: &[Find]) {
    let first = Angle::new(state.luck(from.tile(), 0) as i32);
    for (index, &find) in (0..).zip(finds) {
        let heading = first.turned(index * Angle::TURN / finds.len() as i32);
        let mut ways = [100, 60, 30]
            .into_iter()
            .map(|it| heading.times(THROW.percent(it - i64::from(index % 2) * 25)));
        let way = ways.find(|&way| is_clear(state, from, way)).unwrap_or_default();
        float(state, from, from + way, find);
    }
}

/// Whoever has the helm gathers for the crew, who are in their company.
pub(super) fn gather(state: &mut State, id: PlayerId) {
    let can_gather = |it: &&Player| !it.is_aboard() || !(it.is_at_guns() || it.ship.is_sunk());
    let Some(player) = state.player(id).filter(can_gather) else { return };
    let (at, reach) = (player.at(), if player.is_aboard() { SHIPS_REACH } else { WALKERS_REACH });
    let Some(index) = state.voyage.ledger.flotsam.iter().position(|it| {
        Vector::between(at, it.at).is_within(reach)
            && (it.from == it.at || state.ticks.saturating_sub(it.since) >= Flotsam::FLIGHT_TICKS)
            && (it.find != Find::Bottle || player.purse.maps.len() < MAX_MAPS)
    }) else {
        return;
    };
    let Flotsam { at, find, .. } = state.voyage.ledger.flotsam.edit().remove(index);
    let company = match find {
        Find::Bottle | Find::Spill(..) => Vec::new(),
        Find::Crate(..) | Find::Barrel | Find::Chest(_) => state.company(id, at),
    };
    let takers: Vec<_> = [id].into_iter().chain(company).collect();
    if find == Find::Barrel {
        let captains = takers.iter().filter_map(|&it| state.player(it)).map(Player::captain);
        let owners: BTreeSet<_> = captains.chain(takers.iter().copied()).collect();
        owners.into_iter().for_each(|owner| mend(state, owner));
    }
    for taker in takers {
        let gold = match find {
            Find::Bottle | Find::Barrel => 0,
            Find::Crate(good, crates) | Find::Spill(good, crates) => {
                stow(state, taker, good, crates)
            }
            Find::Chest(gold) => gold,
        };
        state.pay(taker, gold, Outcome::PickedUp(find));
    }
    if find == Find::Bottle && !treasure::hand_out_map(state, id, at) {
        state.pay(id, prices::MAP, Outcome::PickedUp(Find::Chest(prices::MAP)));
    }
}

/// Gives the gold for what finds no room, at half its price.
fn stow(state: &mut State, id: PlayerId, good: Good, crates: u8) -> u32 {
    let Some(player) = state.player(id) else { return 0 };
    let hold = u32::from(player.own_ship().rig.hull.stats().hold);
    let stowed = hold.saturating_sub(player.purse.cargo.crates()).min(crates.into()) as u8;
    state.change_purse(id, |purse| purse.cargo.0[good as usize] += stowed);
    state.achieve(id, First::Loot);
    u32::from(crates - stowed) * good.price() / 2
}

fn mend(state: &mut State, id: PlayerId) {
    explore::alter_own_ship(state, id, |ship| {
        let mended = ship.health + ship.full_health() * MENDING / 100;
        if !ship.is_sunk() {
            ship.health = mended.min(ship.full_health());
        }
    });
}

/// What has floated long, with nobody near, goes down.
pub(super) fn let_sink(state: &mut State) {
    if !state.ticks.is_multiple_of(TICKS_PER_SECOND.into()) {
        return;
    }
    let is_seen = |at| state.present().any(|it| Vector::between(it.at(), at).is_within(IN_SIGHT));
    let stays =
        |it: &&Flotsam| state.ticks.saturating_sub(it.since) < FLOTSAM_TICKS || is_seen(it.at);
    let afloat: Vec<_> = state.voyage.ledger.flotsam.iter().filter(stays).copied().collect();
    if afloat.len() < state.voyage.ledger.flotsam.len() {
        *state.voyage.ledger.flotsam.edit() = afloat;
    }
}
