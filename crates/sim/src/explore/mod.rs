//! The rules of Explore: what each command does, and what happens in a tick.

mod arrival;
pub(crate) mod chart;
mod crews;
mod damage;
mod fleet;
mod forts;
mod gunnery;
mod hull;
mod journey;
mod lookout;
pub(crate) mod muster;
mod pirates;
mod records;
mod rescue;
mod route;
mod sailing;
pub(crate) mod search;
pub(crate) mod strolling;
mod walking;

use std::sync::Arc;

pub(crate) use arrival::{join, leave, rarest_colour, refit};
pub(crate) use crews::{alter_own_ship, part};
pub(crate) use damage::repair;
pub(crate) use gunnery::MAX_BALL_SPEED;
pub use gunnery::Mark;
pub use records::{Ball, Control, Goal, Impact, Journey, LegEnd, Player, Ship, Target, Walker};
pub(crate) use rescue::{RESCUE_MARGIN, put_to_sea, rescue};
pub(crate) use sailing::{MAX_DRIFT, MAX_SWING};

use crate::{Command, Length, Pace, PlayerId, Refusal, Side, State, Vector, VoyageRefusal, trade};
use chart::Chart;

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
        Command::Voyage(command) => crews::check(state, player, command),
        Command::MoveTo(_) | Command::Board | Command::Land if player.ship.is_sunk() => {
            Err(VoyageRefusal::Sinking.into())
        }
        Command::MoveTo(_) if player.is_at_guns() => Err(VoyageRefusal::NotAtHelm.into()),
        Command::Board if player.is_aboard() => Err(Refusal::Aboard),
        Command::Land | Command::Fire(_) if !player.is_aboard() => Err(Refusal::Ashore),
        Command::Land
            if Chart::new(&state.terrain)
                .nearest_beach(player.ship.at, LANDING_REACH)
                .is_none() =>
        {
            Err(Refusal::NoBeach)
        }
        Command::Fire(side) => gunnery::check_broadside(&player.ship, *side),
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
                let (captain, ship) = (player.captain(), player.ship);
                crews::set_ship(state, captain, ship);
            }
        }
        Command::Fire(side) => fire(state, id, side),
        Command::Voyage(ref command) => crews::apply(state, id, command),
    }
}

/// A held key goes on steering across a boarding or a landing, but a journey ends there.
fn end_journey(player: &mut Player) {
    if matches!(player.control, Control::Journey(_)) {
        player.control = Control::Idle;
    }
}

fn fire(state: &mut State, id: PlayerId, side: Side) {
    let Some(captain) = state.player(id).map(Player::captain) else { return };
    let quarry = state.quarry(id, side);
    let gunners = state.gunners_of(captain);
    if let Some(Player { ship, balls, .. }) = crews::player_mut(state, id) {
        gunnery::fire(ship, balls, side, quarry, gunners);
        let ship = *ship;
        crews::set_ship(state, captain, ship);
    }
}

pub(crate) fn tick(state: &mut State) {
    fleet::advance(state);
    damage::wake_the_sunk(state);
    trade::tick(state);
}

impl Pace {
    pub const fn speed(self) -> Length {
        match self {
            Self::Walk => Length::centitiles(320).per_second(),
            Self::Run => Length::centitiles(520).per_second(),
        }
    }
}
