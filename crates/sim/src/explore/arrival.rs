//! Joining, leaving and returning: where a player and their ship are put.

use std::collections::BTreeSet;
use std::sync::Arc;

use skerry_world::{Pos, TilePos};

use super::chart::{Chart, HALF_TILE, SeaRoom, corner_of};
use super::search::{BySea, OnFoot, flood};
use super::{BOARDING_REACH, LANDING_REACH, crews, end_journey};
use crate::limits::MAX_BERTH_DISTANCE;
use crate::{
    Angle, Avatar, Control, Duty, Length, Name, Player, PlayerId, Purse, Rig, Ship, State, Vector,
    Walker, trade,
};

/// The water between moored ships, however they swing.
const SHIP_SPACING: Length = Length::centitiles(80);
/// Between people, so that a newcomer's label can be read.
const ELBOW_ROOM: Length = Length::centitiles(190);
/// A returning player stands aside only for someone this near.
const SAME_PLACE: Length = Length::centitiles(50);
/// Water that a ship cannot sail this many tiles of is a pond.
const OPEN_SEA_TILES: usize = 600;
/// Down the screen, towards the viewer.
pub(super) const FACING_OUT: Angle = Angle::new(Angle::TURN / 8);

pub(crate) fn join(
    state: &mut State,
    id: PlayerId,
    name: Name,
    avatar: Avatar,
    beside: Option<PlayerId>,
) {
    let old = state.player(id).cloned();
    let is_new = old.is_none();
    let leader = state.present().find(|player| Some(player.id) == beside).or(state.leader());
    let mut harbour = Harbour::without(state, id);
    let (ashore, ship) = match (&old, leader) {
        (Some(old), _) if old.present => (old.ashore, old.ship),
        (Some(old), _) => harbour.place_again(old),
        (None, Some(leader)) => harbour.place_beside(leader),
        (None, None) => {
            let spawn = state.terrain.spawn();
            harbour.place_first(spawn.beach.centre(), spawn.mooring.centre())
        }
    };
    let (colour, balls, duty, purse) = match old {
        Some(old) => (old.colour, old.balls, old.duty, old.purse),
        None => (rarest_colour(state), Vec::new(), Duty::default(), Purse::default()),
    };
    let (present, control) = (true, Control::Idle);
    let player = Arc::new(Player {
        id,
        name,
        avatar,
        colour,
        present,
        ashore,
        ship,
        control,
        balls,
        duty,
        purse,
    });
    match state.index_of(id) {
        Ok(index) => state.players[index] = player,
        Err(index) => state.players.insert(index, player),
    }
    trade::note_join(state, id, is_new);
}

pub(crate) fn leave(player: &mut Player) {
    player.present = false;
    player.control = Control::Idle;
    player.ship = player.own_ship().moored(player.ship.at, player.ship.heading);
    player.duty = Duty { harbour: player.duty.harbour, ..Duty::default() };
    player.balls.clear();
}

/// Puts a captain and their crew aboard, on the open sea nearest to a place.
pub(super) fn launch_near(state: &mut State, captain: PlayerId, at: Pos, heading: Angle) {
    let mut harbour = Harbour::without(state, captain);
    let ship = harbour.float_on_open_sea(&harbour.ship.moored(at, heading));
    bring_along(state, captain, (None, ship));
}

impl State {
    /// Moves a captain to a tile, for a voyage that is to begin there: on foot if there is land with
    /// a mooring in reach, and otherwise aboard on the nearest open sea.
    pub fn set_down(&mut self, captain: PlayerId, tile: TilePos) {
        let (mut harbour, at) = (Harbour::without(self, captain), tile.centre());
        let is_land = harbour.chart.surface(tile).is_walkable();
        match is_land.then(|| harbour.with_mooring(at, FACING_OUT, at)).flatten() {
            Some(place) => bring_along(self, captain, place),
            None => launch_near(self, captain, at, FACING_OUT),
        }
    }
}

/// Puts a captain beside a friend, as a newcomer would be. Their crew comes too.
pub(super) fn put_beside(state: &mut State, captain: PlayerId, friend: PlayerId) {
    if let Some(friend) = state.player(friend) {
        let place = Harbour::without(state, captain).place_beside(friend);
        bring_along(state, captain, place);
    }
}

/// Moves a captain's ship to free water, if it lies on land or across another.
pub(super) fn find_room(state: &mut State, captain: PlayerId) {
    let Some(player) = state.player(captain).filter(|it| it.has_own_ship_afloat()) else { return };
    let (ashore, ship) = Harbour::without(state, captain).place_again(player);
    crews::set_ship(state, captain, ship);
    if let Some(player) = crews::player_mut(state, captain) {
        player.ashore = ashore;
    }
}

/// Brings a ship back to a captain ashore, if a friend has sailed it off and left it.
pub(super) fn fetch_ship(state: &mut State, captain: PlayerId) {
    let Some((walker, ship)) = state.player(captain).and_then(|it| Some((it.ashore?, it.ship)))
    else {
        return;
    };
    if !Vector::between(walker.anchor, ship.at).is_within(BOARDING_REACH) {
        crews::set_ship(state, captain, ship.moored(walker.anchor, ship.heading));
        find_room(state, captain);
    }
}

/// Gives a player's own ship another rig. A new hull is a sound one.
pub(crate) fn refit(state: &mut State, id: PlayerId, rig: Rig) {
    crews::alter_own_ship(state, id, |ship| {
        *ship = if rig.hull == ship.rig.hull { Ship { rig, ..*ship } } else { ship.rigged(rig) };
    });
    find_room(state, id);
}

fn bring_along(state: &mut State, captain: PlayerId, (ashore, ship): Place) {
    for hand in crews::crew_mut(state, captain) {
        (hand.ashore, hand.ship) = (ashore.filter(|_| hand.id == captain), ship);
        end_journey(hand);
    }
    crews::give_helm(state, captain, captain);
}

pub(crate) fn rarest_colour(state: &State) -> u8 {
    let wearers = |colour: u8| {
        let wearers = state.players.iter().filter(|player| player.colour == colour);
        (wearers.clone().filter(|player| player.present).count(), wearers.count())
    };
    (0..Player::COLOURS).min_by_key(|&colour| wearers(colour)).unwrap_or(0)
}

/// A player's place ashore, unless they are aboard, and their ship.
type Place = (Option<Walker>, Ship);

struct Harbour<'a> {
    chart: Chart<'a>,
    /// The one to be placed.
    ship: Ship,
    others: Vec<&'a Player>,
    /// Every other ship, and each again at its anchor.
    ships: Vec<Ship>,
    ponds: BTreeSet<TilePos>,
}

impl<'a> Harbour<'a> {
    /// The world as it is without one player and their ship.
    fn without(state: &'a State, id: PlayerId) -> Self {
        let others: Vec<&Player> = state.present().filter(|player| player.id != id).collect();
        let afloat = others.iter().filter(|other| other.has_own_ship_afloat()).flat_map(|other| {
            [
                other.ship,
                Ship { at: other.ashore.map_or(other.ship.at, |it| it.anchor), ..other.ship },
            ]
        });
        Self {
            chart: Chart::new(&state.terrain),
            ship: state
                .player(id)
                .map_or(Ship::new(Pos::default(), FACING_OUT), |it| *it.own_ship()),
            ships: afloat.chain(state.voyage.pirates.iter().map(|pirate| pirate.ship)).collect(),
            others,
            ponds: BTreeSet::new(),
        }
    }

    fn place_first(&mut self, beach: Pos, mooring: Pos) -> Place {
        let ship =
            self.ship.moored(mooring, Vector::between(beach, mooring).angle().unwrap_or_default());
        // Edits may have done away with the beach.
        if !self.chart.surface(beach.tile()).is_walkable() {
            return (None, self.float_near(&ship));
        }
        let in_reach = Vector::between(beach, mooring).is_within(BOARDING_REACH);
        let ship = if in_reach { ship } else { self.moor_near(beach.tile()).unwrap_or(ship) };
        (Some(Walker { at: beach, facing: FACING_OUT, anchor: ship.at }), ship)
    }

    fn place_beside(&mut self, leader: &Player) -> Place {
        let ashore = leader.ashore.and_then(|walker| {
            let at = self.stand_near(walker.at.tile())?;
            self.with_mooring(at, FACING_OUT, walker.anchor)
        });
        ashore.unwrap_or_else(|| (None, self.float_near(&leader.ship)))
    }

    fn place_again(&mut self, old: &Player) -> Place {
        let is_berth_free = self.chart.surface(old.ship.at.tile()).is_navigable()
            && self.ships.iter().all(|other| !other.overlaps(&old.ship));
        let ashore = old.ashore.and_then(|walker| {
            let is_free = self.chart.surface(walker.at.tile()).is_walkable()
                && !is_near_someone(&self.others, walker.at, SAME_PLACE);
            let at = if is_free { walker.at } else { self.stand_near(walker.at.tile())? };
            match is_berth_free {
                true => Some((Some(Walker { at, ..walker }), old.ship)),
                false => self.with_mooring(at, walker.facing, walker.anchor),
            }
        });
        ashore.unwrap_or_else(|| {
            (None, if is_berth_free { old.ship } else { self.float_near(&old.ship) })
        })
    }

    /// Far inland, the search for a mooring starts again from an anchorage known to be within a walk.
    fn with_mooring(&mut self, at: Pos, facing: Angle, anchorage: Pos) -> Option<Place> {
        let ship = self.moor_near(at.tile()).or_else(|| {
            let beach = self.chart.nearest_beach(anchorage, BOARDING_REACH)?;
            self.moor_near(beach)
        })?;
        Some((Some(Walker { at, facing, anchor: ship.at }), ship))
    }

    fn stand_near(&mut self, start: TilePos) -> Option<Pos> {
        let Self { chart, others, .. } = self;
        flood(chart, &OnFoot, start, |chart, tile| {
            let is_free = chart.surface(tile).is_walkable()
                && !is_near_someone(others, tile.centre(), ELBOW_ROOM);
            is_free.then_some(tile.centre())
        })
    }

    /// A ship off the nearest beach that can be walked to and has free water, with its bow to the sea.
    fn moor_near(&mut self, start: TilePos) -> Option<Ship> {
        let Self { chart, ship, ships, ponds, .. } = self;
        flood(chart, &OnFoot, start, |chart, beach| {
            if !chart.is_beach(beach) || !chart.is_by_water(beach) {
                return None;
            }
            let is_free = |chart: &mut Chart, tile| is_free_water(chart, ship, ships, tile);
            let berth = chart.nearest(beach.centre() - HALF_TILE, LANDING_REACH, is_free)?;
            let heading = Vector::between(beach.centre(), corner_of(berth)).angle()?;
            is_open_sea(chart, ponds, berth).then(|| ship.moored(corner_of(berth), heading))
        })
    }

    /// On the nearest free water that can be sailed to, or failing that on any.
    fn float_near(&mut self, near: &Ship) -> Ship {
        let Self { chart, ship, ships, .. } = self;
        let start = chart.sea_tile(near.at);
        let berth = flood(chart, &BySea, start, |chart, tile| {
            is_free_water(chart, ship, ships, tile).then_some(tile)
        })
        .or_else(|| outwards(start).find(|&tile| is_free_water(chart, ship, ships, tile)));
        ship.moored(berth.map_or(near.at, corner_of), near.heading)
    }

    /// The same, but never on a pond.
    fn float_on_open_sea(&mut self, near: &Ship) -> Ship {
        let nearest = self.float_near(near);
        let Self { chart, ship, ships, ponds, .. } = self;
        let start = chart.sea_tile(nearest.at);
        let berth = [start].into_iter().chain(outwards(start)).find(|&tile| {
            is_free_water(chart, ship, ships, tile) && is_open_sea(chart, ponds, tile)
        });
        berth.map_or(nearest, |tile| ship.moored(corner_of(tile), near.heading))
    }
}

/// The tiles round one, ring by ring.
pub(super) fn outwards(start: TilePos) -> impl Iterator<Item = TilePos> {
    let ring = |r: i64| {
        (-r..r).flat_map(move |along| [(along, -r), (r, along), (-along, r), (-r, -along)])
    };
    (1..MAX_BERTH_DISTANCE).flat_map(ring).map(move |(dx, dy)| start.offset(dx, dy))
}

fn is_near_someone(others: &[&Player], at: Pos, reach: Length) -> bool {
    others
        .iter()
        .filter_map(|other| other.ashore)
        .any(|walker| Vector::between(walker.at, at).is_within(reach))
}

fn is_free_water(chart: &mut Chart, ship: &Ship, others: &[Ship], tile: TilePos) -> bool {
    let is_in_the_way = |other: &Ship| {
        let lengths = ship.rig.hull.stats().length + other.rig.hull.stats().length;
        Vector::between(other.at, corner_of(tile)).is_within(lengths.percent(50) + SHIP_SPACING)
    };
    chart.has_room(tile, SeaRoom::Wide) && !others.iter().any(is_in_the_way)
}

/// Remembers each pond that it finds, so that none is measured twice.
fn is_open_sea(chart: &mut Chart, ponds: &mut BTreeSet<TilePos>, start: TilePos) -> bool {
    if ponds.contains(&start) {
        return false;
    }
    let mut water = Vec::new();
    let is_open = flood(chart, &BySea, start, |_, tile| {
        water.push(tile);
        (water.len() == OPEN_SEA_TILES).then_some(())
    });
    if is_open.is_none() {
        ponds.extend(water);
    }
    is_open.is_some()
}
