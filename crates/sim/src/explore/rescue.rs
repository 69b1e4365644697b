//! Getting people and ships out of the way of what is built, so that nobody is stranded.

use skerry_world::{Pos, TilePos};

use super::arrival::outwards;
use super::chart::{Chart, SeaRoom, corner_of};
use super::search::{BySea, OnFoot, flood};
use super::{BOARDING_REACH, crews};
use crate::limits::MAX_RESCUE_DISTANCE;
use crate::{Control, Length, PlayerId, Post, State, Vector};

/// How far outside a plot building can still be in a ship's way, in tiles.
pub(crate) const RESCUE_MARGIN: u32 = 3;
/// Between the centres of two of the longest ships.
const ELBOW_ROOM: Length = Length::tiles(6);

/// Moves a player who has been built on aside, and a ship that has been to sea. One who
/// `must_be_free` is also put to sea if they are cut off from it. True if anything moved.
pub(crate) fn rescue(state: &mut State, id: PlayerId, must_be_free: bool) -> bool {
    let Some(player) = state.player(id).filter(|it| !it.ship.is_sunk()) else { return false };
    let (terrain, mut chart) = (&state.terrain, Chart::new(&state.terrain));
    let has_room = |chart: &mut Chart, tile| chart.has_room(tile, SeaRoom::Narrow);
    let berth = chart.sea_tile(player.ship.at);
    let is_afloat =
        chart.surface(player.ship.at.tile()).is_navigable() && has_room(&mut chart, berth);
    let is_penned = || {
        let is_open = |_: &mut Chart, tile| terrain.is_open_sea(tile).then_some(());
        flood(&mut Chart::new(terrain), &BySea, berth, is_open).is_none()
    };
    let is_ship_stuck = !is_afloat || (must_be_free && is_penned());
    let ashore = player.ashore;
    // Someone whose friend has sailed off without them boards where they landed.
    let landings = [Some(player.ship.at), ashore.map(|walker| walker.anchor)];

    let footing = ashore.and_then(|walker| match chart.surface(walker.at.tile()).is_walkable() {
        true => Some(walker.at),
        false => {
            let is_free = |chart: &mut Chart, tile| chart.surface(tile).is_walkable();
            chart
                .nearest(walker.at, Length::tiles(MAX_RESCUE_DISTANCE), is_free)
                .map(TilePos::centre)
        }
    });
    let footing = footing.filter(|at| {
        let boards = |_: &mut Chart, tile: TilePos| {
            let is_near = |at: &Pos| Vector::between(tile.centre(), *at).is_within(BOARDING_REACH);
            landings.into_iter().flatten().find(is_near)
        };
        !must_be_free || flood(&mut chart, &OnFoot, at.tile(), boards).is_some()
    });
    match (ashore, footing) {
        (Some(_), None) => put_to_sea(state, id),
        (None, _) if is_ship_stuck => put_to_sea(state, id),
        (Some(_), _) if is_ship_stuck && must_be_free => put_to_sea(state, id),
        (Some(walker), Some(at)) if is_ship_stuck || at != walker.at => {
            if is_ship_stuck {
                refloat(state, id);
            }
            if let Some(player) = crews::player_mut(state, id) {
                player.ashore.iter_mut().for_each(|walker| walker.at = at);
                player.control = Control::Idle;
            }
        }
        _ => return false,
    }
    true
}

/// Puts a player aboard, and their ship on the open sea unless it can sail there.
pub(crate) fn put_to_sea(state: &mut State, id: PlayerId) {
    let Some(at) = state.player(id).map(|player| player.ship.at) else { return };
    let mut chart = Chart::new(&state.terrain);
    let berth = chart.sea_tile(at);
    let is_open = |_: &mut Chart, tile| state.terrain.is_open_sea(tile).then_some(());
    let is_free = chart.surface(at.tile()).is_navigable()
        && flood(&mut chart, &BySea, berth, is_open).is_some();
    if !is_free {
        refloat(state, id);
    }
    if let Some(player) = crews::player_mut(state, id) {
        (player.ashore, player.control) = (None, Control::Idle);
    }
}

/// Moves the ship that a player sails in, for all of its crew.
fn refloat(state: &mut State, id: PlayerId) {
    let Some(player) = state.player(id) else { return };
    let (old, captain) = (player.ship, player.captain());
    let Some(at) = open_water(state, old.at.tile()) else { return };
    let heading = Vector::between(old.at, at).angle().unwrap_or(old.heading);
    let ship = old.moored(at, heading);
    for hand in crews::crew_mut(state, captain) {
        hand.ship = ship;
        // The rest may be on other islands, and board from the beaches that they landed on.
        if hand.duty.post == Post::Helm {
            hand.ashore.iter_mut().for_each(|walker| walker.anchor = at);
        }
    }
}

fn open_water(state: &State, start: TilePos) -> Option<Pos> {
    let (terrain, mut chart) = (&state.terrain, Chart::new(&state.terrain));
    let is_taken = |at: Pos| {
        let pirates = state.voyage.pirates.iter().map(|pirate| pirate.ship);
        let mut ships = state.present().map(|player| player.ship).chain(pirates);
        ships.any(|ship| Vector::between(ship.at, at).is_within(ELBOW_ROOM))
    };
    outwards(start)
        .find(|&tile| {
            chart.has_room(tile, SeaRoom::Wide)
                && terrain.is_open_sea(tile)
                && !is_taken(corner_of(tile))
        })
        .map(corner_of)
}
