//! Joining, leaving and returning: where a player and their ship are put.

use std::collections::BTreeSet;
use std::sync::Arc;

use skerry_world::{Pos, TilePos};

use super::chart::{Chart, HALF_TILE, SeaRoom, corner_of};
use super::search::{BySea, OnFoot, flood};
use super::{BOARDING_REACH, LANDING_REACH};
use crate::limits::MAX_BERTH_DISTANCE;
use crate::{Angle, Avatar, Control, Length, Name, Player, PlayerId, Ship, State, Vector, Walker};

/// Between the centres of moored ships: a hull's length, and some water.
const SHIP_SPACING: Length = Length::centitiles(380);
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
    let leader = state.present().find(|player| Some(player.id) == beside).or(state.leader());
    let others: Vec<&Player> = state.present().filter(|player| player.id != id).collect();
    let mut harbour = Harbour { chart: Chart::new(&state.terrain), others, ponds: BTreeSet::new() };
    let (colour, balls, (ashore, ship)) = match (state.player(id), leader) {
        (Some(old), _) if old.present => (old.colour, old.balls.clone(), (old.ashore, old.ship)),
        (Some(old), _) => (old.colour, Vec::new(), harbour.place_again(old)),
        (None, Some(leader)) => (rarest_colour(state), Vec::new(), harbour.place_beside(leader)),
        (None, None) => {
            let spawn = state.terrain.spawn();
            (
                rarest_colour(state),
                Vec::new(),
                harbour.place_first(spawn.beach.centre(), spawn.mooring.centre()),
            )
        }
    };
    let player = Arc::new(Player {
        id,
        name,
        avatar,
        colour,
        present: true,
        ashore,
        ship,
        control: Control::Idle,
        balls,
    });
    match state.index_of(id) {
        Ok(index) => state.players[index] = player,
        Err(index) => state.players.insert(index, player),
    }
}

pub(crate) fn leave(player: &mut Player) {
    player.present = false;
    player.control = Control::Idle;
    player.ship = Ship::new(player.ship.at, player.ship.heading);
    player.balls.clear();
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
    others: Vec<&'a Player>,
    ponds: BTreeSet<TilePos>,
}

impl Harbour<'_> {
    fn place_first(&mut self, beach: Pos, mooring: Pos) -> Place {
        let ship = Ship::new(mooring, Vector::between(beach, mooring).angle().unwrap_or_default());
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
            && self.others.iter().all(|other| other.ship.gap_to(&old.ship) >= Length::ZERO);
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
        let Self { chart, others, ponds } = self;
        flood(chart, &OnFoot, start, |chart, beach| {
            if !chart.is_beach(beach) || !chart.is_by_water(beach) {
                return None;
            }
            let is_free = |chart: &mut Chart, tile| is_free_water(chart, others, tile);
            let berth = chart.nearest(beach.centre() - HALF_TILE, LANDING_REACH, is_free)?;
            let heading = Vector::between(beach.centre(), corner_of(berth)).angle()?;
            is_open_sea(chart, ponds, berth).then(|| Ship::new(corner_of(berth), heading))
        })
    }

    /// On the nearest free water that can be sailed to, or failing that on any.
    fn float_near(&mut self, ship: &Ship) -> Ship {
        let Self { chart, others, .. } = self;
        let start = chart.sea_tile(ship.at);
        let ring = |r: i64| {
            (-r..r).flat_map(move |along| [(along, -r), (r, along), (-along, r), (-r, -along)])
        };
        let berth = flood(chart, &BySea, start, |chart, tile| {
            is_free_water(chart, others, tile).then_some(tile)
        })
        .or_else(|| {
            let mut tiles =
                (1..MAX_BERTH_DISTANCE).flat_map(ring).map(|(dx, dy)| start.offset(dx, dy));
            tiles.find(|&tile| is_free_water(chart, others, tile))
        });
        Ship::new(berth.map_or(ship.at, corner_of), ship.heading)
    }
}

fn is_near_someone(others: &[&Player], at: Pos, reach: Length) -> bool {
    others
        .iter()
        .filter_map(|other| other.ashore)
        .any(|walker| Vector::between(walker.at, at).is_within(reach))
}

fn is_free_water(chart: &mut Chart, others: &[&Player], tile: TilePos) -> bool {
    let mut taken = others.iter().flat_map(|other| {
        [other.ship.at, other.ashore.map_or(other.ship.at, |walker| walker.anchor)]
    });
    chart.has_room(tile, SeaRoom::Wide)
        && !taken.any(|at| Vector::between(at, corner_of(tile)).is_within(SHIP_SPACING))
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
