//! The rules of Explore: what each command does, and what happens in a tick.

mod arrival;
mod chart;
mod gunnery;
mod hull;
mod journey;
mod records;
mod route;
mod sailing;
mod search;
pub(crate) mod strolling;
mod walking;

use std::sync::Arc;

pub(crate) use arrival::{join, leave, rarest_colour};
pub(crate) use gunnery::MAX_BALL_SPEED;
pub use records::{Ball, Control, Goal, Impact, Journey, LegEnd, Player, Ship, Target, Walker};
pub(crate) use sailing::{MAX_DRIFT, MAX_SWING};

use crate::{Command, Length, Pace, PlayerId, Refusal, State, Vector};
use chart::Chart;
use hull::Neighbour;
use sailing::{Helm, Push};

/// From a ship's centre to a beach that its captain can step on to.
const LANDING_REACH: Length = Length::centitiles(375);
/// Longer than the landing reach, so that whoever lands can board again.
const BOARDING_REACH: Length = Length::centitiles(450);

impl Player {
    /// Whether [`Command::Board`] would put them aboard at once.
    pub fn can_board(&self) -> bool {
        // The anchor counts too, so that nobody is marooned by having their ship pushed out.
        self.ashore.is_some_and(|walker| {
            [self.ship.at, walker.anchor]
                .iter()
                .any(|&at| Vector::between(walker.at, at).is_within(BOARDING_REACH))
        })
    }
}

pub(crate) fn check(state: &State, id: PlayerId, command: &Command) -> Result<(), Refusal> {
    let player = state.player(id).ok_or(Refusal::NotPresent)?;
    match command {
        // Steering moves nobody by itself, so a key may be pressed or let go during a pause.
        Command::Board | Command::Land | Command::Fire(_) if state.charter.paused => {
            Err(Refusal::Paused)
        }
        Command::MoveTo(to) if !to.in_world() => Err(Refusal::OutsideWorld),
        Command::Board if player.is_aboard() => Err(Refusal::Aboard),
        Command::Land | Command::Fire(_) if !player.is_aboard() => Err(Refusal::Ashore),
        Command::Land
            if Chart::new(&state.terrain)
                .nearest_beach(player.ship.at, LANDING_REACH)
                .is_none() =>
        {
            Err(Refusal::NoBeach)
        }
        Command::Fire(side) if !player.ship.is_loaded(*side) => Err(Refusal::Reloading),
        _ => Ok(()),
    }
}

/// Carries out a command that [`check`] allows.
pub(crate) fn apply(state: &mut State, id: PlayerId, command: &Command) {
    let Ok(index) = state.index_of(id) else { return };
    let player = Arc::make_mut(&mut state.players[index]);
    match *command {
        // These are not Explore's own.
        Command::Join { .. }
        | Command::Leave
        | Command::Knock { .. }
        | Command::Withdraw
        | Command::Decree(_)
        | Command::SetAway(_)
        | Command::Table(_)
        | Command::Battle(_) => {}
        Command::Steer { heading, pace } => player.control = Control::Steer { heading, pace },
        Command::Halt => player.control = Control::Idle,
        Command::MoveTo(to) => player.control = Control::Journey(Journey::to(Goal::Place(to))),
        Command::Board if player.can_board() => {
            player.ashore = None;
            end_journey(player);
        }
        Command::Board => player.control = Control::Journey(Journey::to(Goal::Ship)),
        Command::Land => {
            if let Some(beach) =
                Chart::new(&state.terrain).nearest_beach(player.ship.at, LANDING_REACH)
            {
                sailing::land(player, beach.centre());
                end_journey(player);
            }
        }
        Command::Fire(side) => gunnery::fire(player, side),
    }
}

/// A held key goes on steering across a boarding or a landing, but a journey ends there.
fn end_journey(player: &mut Player) {
    if matches!(player.control, Control::Journey(_)) {
        player.control = Control::Idle;
    }
}

/// Players move one after another, each seeing the ships of those before them in their new places.
pub(crate) fn tick(state: &mut State) {
    let State { terrain, players, .. } = state;
    let mut chart = Chart::new(terrain);
    let present: Vec<usize> = (0..players.len()).filter(|&index| players[index].present).collect();
    let mut fleet: Vec<Neighbour> =
        present.iter().map(|&index| Neighbour::of(&players[index])).collect();
    let mut pushes = Vec::new();

    for (place, &index) in present.iter().enumerate() {
        let mut player = Player::clone(&players[index]);
        fleet.remove(place);
        pushes.extend(advance(&mut player, &mut chart, &fleet));
        gunnery::advance(&mut player, &mut chart, &fleet, &mut pushes);
        fleet.insert(place, Neighbour::of(&player));
        if player != *players[index] {
            players[index] = Arc::new(player);
        }
    }
    for Push { on, by } in pushes {
        if let Ok(index) = state.index_of(on) {
            let ship = &mut Arc::make_mut(&mut state.players[index]).ship;
            ship.drift = (ship.drift + by).at_most(MAX_DRIFT);
        }
    }
}

/// Moves one player and their ship, which may shove another.
fn advance(player: &mut Player, chart: &mut Chart, others: &[Neighbour]) -> Option<Push> {
    let helm = match (&player.control, &mut player.ashore) {
        (Control::Idle, _) => Helm::Loose,
        (&Control::Steer { heading, pace }, Some(walker)) => {
            walking::steer(walker, chart, heading, pace);
            Helm::Loose
        }
        (&Control::Steer { heading, .. }, None) => Helm::towards(&player.ship, heading),
        (Control::Journey(_), _) => journey::advance(player, chart, others),
    };
    let helm = player.ashore.map_or(helm, |walker| Helm::Anchored(walker.anchor));
    let outcome = sailing::advance(&mut player.ship, helm, chart, others);
    if outcome.held_up && player.is_aboard() {
        journey::note_delay(&mut player.control);
    }
    outcome.push
}

impl Pace {
    pub const fn speed(self) -> Length {
        match self {
            Self::Walk => Length::centitiles(320).per_second(),
            Self::Run => Length::centitiles(520).per_second(),
        }
    }
}
