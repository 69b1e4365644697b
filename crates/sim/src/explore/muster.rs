//! Pirates and forts come to life as a player draws near, and are forgotten when nobody is.

use std::sync::Arc;

use skerry_world::{Pos, SiteKind, TILE_LENGTH};

use super::chart::{Chart, SeaRoom, tile_by_corner};
use super::crews;
use crate::limits::{MAX_FORTS, MAX_PIRATES};
use crate::voyage::Lairs;
use crate::{
    Angle, First, Fort, Length, Mood, Pirate, PirateId, PirateKind, Player, PlayerId, State,
    TICKS_PER_SECOND, Terms, Vector,
};

/// Ticks between looks round each player. Players take turns.
const ROUND_TICKS: u64 = 10;
const APPEARING: Length = Length::tiles(68);
const VANISHING: Length = Length::tiles(88);
/// A pirate appears no nearer to another ship than this.
const ELBOW_ROOM: Length = Length::tiles(7);
/// From this tick, until any pirate has been sunk, a cutter comes looking for each ship at sea.
/// It spares a friend who has yet to dig up a treasure, and so may have only just joined.
const FIRST_FIGHT: u64 = 150 * TICKS_PER_SECOND as u64;
/// What may matter to a player within the second or so that is predicted.
const FORESEEN: Length = Length::tiles(30);

impl Pirate {
    /// None appears nearer to a player than this, which is beyond the corner of a large screen.
    pub const OUT_OF_SIGHT: Length = Length::tiles(44);
}

pub(crate) fn tick(state: &mut State) {
    let places: Vec<(PlayerId, Pos)> = state.present().map(|it| (it.id, it.at())).collect();
    if state.ticks.is_multiple_of(ROUND_TICKS) {
        forget_all_but(state, |at| places.iter().any(|it| is_near(it.1, at, VANISHING)));
    }
    for (turn, &(id, place)) in (0..).zip(&places) {
        if state.ticks.wrapping_add(turn).is_multiple_of(ROUND_TICKS) {
            note_harbour(state, id);
            rouse_forts(state, place);
            rouse_pirates(state, place);
            send_first_pirate(state, id);
        }
    }
}

/// Drops the pirates and forts that cannot soon touch a player.
pub(crate) fn narrow(state: &mut State, id: PlayerId) {
    if let Some(place) = state.player(id).map(|player| player.ship.at) {
        forget_all_but(state, |at| is_near(place, at, FORESEEN));
    }
}

fn is_near(one: Pos, other: Pos, reach: Length) -> bool {
    Vector::between(one, other).is_within(reach)
}

fn forget_all_but(state: &mut State, is_kept: impl Fn(Pos) -> bool) {
    fn keep<T: Clone>(list: &mut Arc<Vec<T>>, is_kept: impl Fn(&T) -> bool) {
        if !list.iter().all(&is_kept) {
            *list = Arc::new(list.iter().filter(|it| is_kept(it)).cloned().collect());
        }
    }
    keep(&mut state.voyage.pirates, |pirate| is_kept(pirate.ship.at));
    keep(&mut state.voyage.forts, |fort| is_kept(fort.at));
}

fn note_harbour(state: &mut State, id: PlayerId) {
    let harbour = state.port_of(id).map(|site| site.id);
    let is_new = harbour.is_some() && state.player(id).is_some_and(|it| it.duty.harbour != harbour);
    if is_new && let Some(player) = crews::player_mut(state, id) {
        player.duty.harbour = harbour;
    }
}

fn rouse_forts(state: &mut State, place: Pos) {
    let reach = (APPEARING.0 / TILE_LENGTH) as u32;
    for site in state.terrain.sites_of_kind_near(SiteKind::Fort, place.tile(), reach) {
        let voyage = &mut state.voyage;
        if let Err(index) = voyage.forts.binary_search_by_key(&site.id, |fort| fort.site)
            && voyage.forts.len() < MAX_FORTS
            && !voyage.beaten.forts.contains(&site.id)
        {
            Arc::make_mut(&mut voyage.forts).insert(index, Fort::new(&site));
        }
    }
}

/// One at a time, since each may need terrain that is not yet generated.
fn rouse_pirates(state: &mut State, place: Pos) {
    let lairs = Lairs::of(&state.terrain);
    let roused = Lairs::squares(place, APPEARING)
        .filter(|&id| is_asleep(state, id))
        .filter_map(|id| lairs.get(id))
        .filter(|lair| is_near(place, lair.at, APPEARING))
        .find_map(|lair| {
            let bearing = Vector::between(place, lair.at).angle().unwrap_or_default();
            // Someone who has been put down beside a lair sees its pirate come home.
            let at = [lair.at]
                .into_iter()
                .chain(horizon(place, bearing))
                .find(|&at| is_free(state, at))?;
            let mut pirate =
                Pirate::new(lair.id, lair.kind, lair.at, bearing.turned(Angle::QUARTER));
            pirate.ship.at = at;
            Some(pirate)
        });
    roused.into_iter().for_each(|pirate| add(state, pirate));
}

fn send_first_pirate(state: &mut State, captain: PlayerId) {
    let voyage = &state.voyage;
    let is_due = state.ticks >= FIRST_FIGHT
        && voyage.terms != Terms::Peaceful
        && voyage.beaten.pirates.is_empty()
        && !state.is_sheltered(captain);
    let has_settled_in =
        |it: &&Player| it.id == state.charter.owner || it.purse.firsts.has(First::Treasure);
    let Some(&Player { ship, .. }) =
        state.player(captain).filter(|it| is_due && has_settled_in(it))
    else {
        return;
    };
    let near = || voyage.pirates.iter().filter(|it| is_near(ship.at, it.ship.at, VANISHING));
    if near().any(|pirate| pirate.mood != Mood::Patrol) {
        return;
    }
    let cutters = near().filter(|pirate| pirate.kind == PirateKind::Cutter);
    if let Some(id) = cutters.min_by_key(|it| Length::between(ship.at, it.ship.at)).map(|it| it.id)
    {
        let pirates = Arc::make_mut(&mut state.voyage.pirates).iter_mut();
        return pirates.filter(|it| it.id == id).for_each(|it| it.mood = Mood::Seek(captain));
    }
    let is_vacant = |id| is_asleep(state, id) && state.lair(id).is_none();
    let found = horizon(ship.at, ship.heading)
        .find(|&at| is_vacant(PirateId::at(at)) && is_free(state, at));
    if let Some(at) = found {
        let course = Vector::between(at, ship.at).angle().unwrap_or_default();
        let pirate = Pirate::new(PirateId::at(at), PirateKind::Cutter, at, course);
        add(state, Pirate { mood: Mood::Seek(captain), ..pirate });
    }
}

/// Places just out of sight, from one bearing round to the opposite one.
fn horizon(place: Pos, bearing: Angle) -> impl Iterator<Item = Pos> {
    let reach = Pirate::OUT_OF_SIGHT + Length::tiles(2);
    let eighths = [0, 1, -1, 2, -2, 3, -3, 4].into_iter();
    eighths.map(move |eighth| place + bearing.turned(eighth * Angle::TURN / 8).times(reach))
}

fn is_asleep(state: &State, id: PirateId) -> bool {
    state.voyage.pirate(id).is_none() && !state.voyage.beaten.has_pirate(id)
}

/// Whether a pirate may appear there.
fn is_free(state: &State, at: Pos) -> bool {
    let is_seen_from = |place| is_near(place, at, Pirate::OUT_OF_SIGHT);
    at.in_world()
        && !state.present().any(|player| is_seen_from(player.at()) || is_seen_from(player.ship.at))
        && !state.voyage.pirates.iter().any(|other| is_near(other.ship.at, at, ELBOW_ROOM))
        && state.terrain.is_open_sea(at.tile())
        && Chart::new(&state.terrain).has_room(tile_by_corner(at), SeaRoom::Wide)
}

fn add(state: &mut State, pirate: Pirate) {
    let pirates = &mut state.voyage.pirates;
    if let Err(index) = pirates.binary_search_by_key(&pirate.id, |it| it.id)
        && pirates.len() < MAX_PIRATES
    {
        Arc::make_mut(pirates).insert(index, pirate);
    }
}
