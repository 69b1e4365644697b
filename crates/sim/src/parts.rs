//! A state taken apart for a snapshot or a save, and the checks that let one back in.

use std::collections::BTreeSet;
use std::sync::Arc;

use skerry_world::{Pos, Terrain};

use crate::limits::{
    MAX_BANS, MAX_DEPUTIES, MAX_DISMISSALS, MAX_KNOCKS, MAX_PLAYERS, MAX_PRESENT_PLAYERS,
    MAX_WAYPOINTS,
};
use crate::{
    Ball, BoardError, Charter, Control, Goal, Journey, LegEnd, Lobby, Name, Player, PlayerId,
    Presence, Ship, State, Table, Voyage, table, voyage,
};

/// Far beyond any game (a million years), and still exact as a floating-point number.
const MAX_TICKS: u64 = 1 << 50;

/// All of a [`State`], as plain records.
#[derive(Clone, Debug)]
pub struct Parts {
    /// At a table and in a Battle, the board's takes its place.
    pub terrain: Terrain,
    pub table: Option<Table>,
    pub lobby: Option<Lobby>,
    /// Empty at a table and in a Battle.
    pub voyage: Voyage,
    pub name: Name,
    pub ticks: u64,
    pub charter: Charter,
    /// In any order.
    pub players: Vec<Player>,
    pub presence: Presence,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PartsError {
    #[error("the game has over {MAX_PLAYERS} players, or over {MAX_PRESENT_PLAYERS} present")]
    TooManyPlayers,
    #[error("the game's tick, {0}, is out of range")]
    Ticks(u64),
    #[error("player {0} is listed twice")]
    Duplicate(PlayerId),
    #[error("the {field} of player {player} is out of range")]
    OutOfRange { player: PlayerId, field: &'static str },
    #[error("the game's list of {0} is not valid")]
    List(&'static str),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("the game has a board's terrain, but no table")]
    NoTable,
}

impl State {
    pub fn to_parts(&self) -> Parts {
        let players = self.players.iter().map(|player| Player::clone(player)).collect();
        Parts {
            terrain: self.terrain.clone(),
            table: self.table().cloned(),
            lobby: self.lobby().cloned(),
            voyage: self.voyage.clone(),
            name: self.name.clone(),
            ticks: self.ticks,
            charter: Charter::clone(&self.charter),
            players,
            presence: Presence::clone(&self.presence),
        }
    }

    /// Accepts only values with which no command or tick can overflow. It generates no terrain.
    pub fn from_parts(parts: Parts) -> Result<Self, PartsError> {
        let Parts {
            mut terrain,
            mut table,
            lobby,
            voyage,
            name,
            ticks,
            charter,
            mut players,
            presence,
        } = parts;
        match (&mut table, &lobby) {
            (Some(_), Some(_)) => return Err(PartsError::List("modes")),
            (None, Some(lobby)) => terrain = lobby.venue.board.terrain.clone(),
            (Some(table), None) => {
                table.board.check()?;
                (table.cache, table.sees_all) = (table::Cache::of(&table.board), false);
                terrain = table.board.terrain.clone();
            }
            (None, None) if terrain.size().is_some() => return Err(PartsError::NoTable),
            (None, None) => {}
        }
        if players.len() > MAX_PLAYERS
            || players.iter().filter(|player| player.present).count() > MAX_PRESENT_PLAYERS
        {
            return Err(PartsError::TooManyPlayers);
        }
        if ticks > MAX_TICKS {
            return Err(PartsError::Ticks(ticks));
        }
        players.sort_by_key(|player| player.id);
        if let Some(pair) = players.windows(2).find(|pair| pair[0].id == pair[1].id) {
            return Err(PartsError::Duplicate(pair[0].id));
        }
        for player in &players {
            if let Some(field) = first_unsound_field(player) {
                return Err(PartsError::OutOfRange { player: player.id, field });
            }
        }
        let mut state = Self {
            terrain,
            table: table.map(Arc::new),
            lobby: lobby.map(Arc::new),
            voyage,
            name,
            ticks,
            charter: Arc::new(charter),
            players: players.into_iter().map(Arc::new).collect(),
            presence: Arc::new(presence),
            groups: Arc::default(),
        };
        let at_table = || table::first_unsound_list(&state, state.table()?);
        let in_lobby = || state.lobby()?.first_unsound_list();
        let at_sea = || voyage::soundness::first_unsound_list(&state);
        let list = first_unsound_list(&state).or_else(at_table).or_else(in_lobby);
        if let Some(list) = list.or_else(at_sea) {
            return Err(PartsError::List(list));
        }
        state.regroup();
        Ok(state)
    }
}

fn first_unsound_list(state: &State) -> Option<&'static str> {
    let Charter { owner, deputies, known, banned, dismissed, knocking, .. } = state.charter();
    let Presence { links, away } = state.presence();
    let is_link = |&[one, other]: &[PlayerId; 2]| {
        one < other && state.is_present(one) && state.is_present(other)
    };
    let checks = [
        ("deputies", deputies.len() <= MAX_DEPUTIES && !deputies.contains(owner)),
        ("known players", known.len() <= MAX_PLAYERS),
        (
            "bans",
            banned.len() <= MAX_BANS
                && banned.keys().all(|id| id != owner && !deputies.contains(id)),
        ),
        ("dismissals", is_short_set(dismissed.iter().map(|it| it.id), MAX_DISMISSALS)),
        ("knocks", is_short_set(knocking.iter().map(|it| it.id), MAX_KNOCKS)),
        ("players within earshot", links.is_sorted_by(|a, b| a < b) && links.iter().all(is_link)),
        ("players who are away", away.iter().all(|&id| state.is_present(id))),
    ];
    checks.into_iter().find(|(_, sound)| !sound).map(|(list, _)| list)
}

pub(crate) fn is_short_set<T: Ord>(ids: impl ExactSizeIterator<Item = T>, most: usize) -> bool {
    let count = ids.len();
    count <= most && BTreeSet::from_iter(ids).len() == count
}

fn first_unsound_field(player: &Player) -> Option<&'static str> {
    let Player { colour, ashore, ship, control, balls, purse, .. } = player;
    let checks = [
        ("colour", *colour < Player::COLOURS),
        ("position", ashore.is_none_or(|walker| walker.at.in_world() && walker.anchor.in_world())),
        ("journey", !matches!(control, Control::Journey(journey) if !is_sound_journey(journey))),
        ("shot", Ball::are_sound(balls)),
    ];
    let of_ship = |ship: &Ship| ship.first_unsound_field(ship.full_health());
    (checks.into_iter().find(|(_, sound)| !sound).map(|(field, _)| field))
        .or_else(|| [ship, player.own_ship()].into_iter().find_map(of_ship))
        .or_else(|| purse.first_unsound_field())
}

fn is_sound_journey(journey: &Journey) -> bool {
    journey.route.len() <= MAX_WAYPOINTS
        && journey.route.iter().copied().all(Pos::in_world)
        && !matches!(journey.goal, Goal::Place(at) | Goal::Inland(at) if !at.in_world())
        && !matches!(journey.then, LegEnd::Land(at) if !at.in_world())
}
