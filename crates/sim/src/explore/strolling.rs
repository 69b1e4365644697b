//! Avatars on a board: they walk as in Explore, with no ships, on ground that may change under them.

use std::sync::Arc;

use skerry_world::{Pos, TilePos};

use super::arrival::{FACING_OUT, rarest_colour};
use super::chart::Chart;
use super::search::{OnFoot, flood};
use super::{journey, walking};
use crate::limits::MAX_RESCUE_DISTANCE;
use crate::{
    Avatar, Beaten, Command, Control, Goal, Journey, Name, Player, PlayerId, Refusal, Ship, State,
    Table, TableRefusal, Walker, Wind,
};

pub(crate) fn check(table: &Table, command: &Command) -> Result<(), Refusal> {
    match command {
        Command::Board | Command::Land | Command::Fire(_) => Err(TableRefusal::NoShips.into()),
        Command::Halt => Ok(()),
        _ if !table.shows_avatars => Err(TableRefusal::NoAvatars.into()),
        Command::MoveTo(to) if !to.in_world() => Err(Refusal::OutsideWorld),
        _ => Ok(()),
    }
}

pub(crate) fn apply(state: &mut State, id: PlayerId, command: &Command) {
    let Ok(index) = state.index_of(id) else { return };
    Arc::make_mut(&mut state.players[index]).control = match *command {
        Command::Steer { heading, pace } => Control::Steer { heading, pace },
        Command::MoveTo(to) => Control::Journey(Journey::to(Goal::Inland(to))),
        _ => Control::Idle,
    };
}

pub(crate) fn tick(state: &mut State) {
    let mut chart = Chart::new(&state.terrain);
    for player in state.players.iter_mut().filter(|it| it.present && it.control != Control::Idle) {
        let player = Arc::make_mut(player);
        match (&player.control, &mut player.ashore) {
            (&Control::Steer { heading, pace }, Some(walker)) => {
                walking::steer(walker, &mut chart, heading, pace);
            }
            _ => _ = journey::advance(player, &mut chart, &[], Wind::default(), &Beaten::default()),
        }
    }
}

/// Someone who returns stands where they were, if they still can.
pub(crate) fn join(state: &mut State, id: PlayerId, name: Name, avatar: Avatar) {
    let at = match state.player(id) {
        Some(old) if old.present => old.at(),
        Some(old) => footing(state, id, old.at()),
        None => at_arrival(state, id),
    };
    let old = state.player(id);
    let player = Arc::new(Player {
        id,
        name,
        avatar,
        colour: old.map_or_else(|| rarest_colour(state), |old| old.colour),
        present: true,
        ashore: Some(Walker { at, ..old.and_then(|old| old.ashore).unwrap_or(standing(at)) }),
        ship: Ship::new(Pos::default(), FACING_OUT),
        control: Control::Idle,
        balls: Vec::new(),
        duty: Default::default(),
        purse: Default::default(),
    });
    match state.index_of(id) {
        Ok(index) => state.players[index] = player,
        Err(index) => state.players.insert(index, player),
    }
}

/// Brings present players to the arrival point.
pub(crate) fn gather(state: &mut State, is_called: impl Fn(PlayerId) -> bool) {
    for index in 0..state.players.len() {
        let Player { id, present, .. } = *state.players[index];
        if present && is_called(id) {
            let at = at_arrival(state, id);
            let player = Arc::make_mut(&mut state.players[index]);
            (player.ashore, player.control) = (Some(standing(at)), Control::Idle);
        }
    }
}

/// Another board is shown, so even those who are absent lose their places.
pub(crate) fn resettle(state: &mut State) {
    let Some(arrival) = state.board().map(|board| board.arrival.centre()) else { return };
    for player in &mut state.players {
        Arc::make_mut(player).ashore = Some(standing(arrival));
    }
    gather(state, |_| true);
}

pub(crate) fn halt(state: &mut State) {
    for player in state.players.iter_mut().filter(|player| player.control != Control::Idle) {
        Arc::make_mut(player).control = Control::Idle;
    }
}

/// Moves aside whoever has been built on, or left with nowhere to step.
pub(crate) fn rescue(state: &mut State) {
    for index in 0..state.players.len() {
        let Player { id, present, ashore, .. } = *state.players[index];
        let Some(walker) = ashore.filter(|_| present) else { continue };
        let at = footing(state, id, walker.at);
        if at != walker.at {
            Arc::make_mut(&mut state.players[index]).ashore = Some(Walker { at, ..walker });
        }
    }
}

fn standing(at: Pos) -> Walker {
    Walker { at, facing: FACING_OUT, anchor: Pos::default() }
}

/// That place if it will do, or else one near it, or else the arrival point.
fn footing(state: &State, id: PlayerId, at: Pos) -> Pos {
    match nearest_footing(&mut Chart::new(&state.terrain), at.tile()) {
        Some(tile) if tile == at.tile() => at,
        Some(tile) => tile.centre(),
        None => at_arrival(state, id),
    }
}

/// The nearest tile to the arrival point that can be walked to, and that nobody else stands on.
fn at_arrival(state: &State, id: PlayerId) -> Pos {
    let arrival = state.board().map(|board| board.arrival).unwrap_or_default();
    let mut chart = Chart::new(&state.terrain);
    let start = nearest_footing(&mut chart, arrival).unwrap_or(arrival);
    let is_taken = |tile| state.present().any(|it| it.id != id && it.at().tile() == tile);
    let free = flood(&mut chart, &OnFoot, start, |_, tile| (!is_taken(tile)).then_some(tile));
    free.unwrap_or(start).centre()
}

fn nearest_footing(chart: &mut Chart, middle: TilePos) -> Option<TilePos> {
    let mut leads_on = |tile: &TilePos| {
        let surface = chart.surface(*tile);
        surface.is_walkable()
            && tile.neighbours().into_iter().any(|next| chart.can_step(surface.height, next))
    };
    let ring =
        |r: i64| (0..r).flat_map(move |i| [(r - i, i), (-i, r - i), (i - r, -i), (i, i - r)]);
    let rings = (1..=MAX_RESCUE_DISTANCE).flat_map(ring).map(|(dx, dy)| middle.offset(dx, dy));
    std::iter::once(middle).chain(rings).find(&mut leads_on)
}
