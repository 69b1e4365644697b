//! A player's hands on a voyage: what their wishes amount to, aboard, ashore and at the guns.

mod building;
mod foes;
mod interaction;
mod marks;
mod plot;
mod pursuit;

use glam::Vec2;
use skerry_frame::View;
use skerry_sim::{Angle, Command, Player, Refusal, Ship, Side, State, VoyageCommand};
use skerry_world::Pos;

pub(crate) use building::Building;
pub(crate) use foes::best_shot;
pub use foes::{Sighted, Sighting};
pub use interaction::Interaction;
pub(crate) use plot::Plot;

use crate::input::{Action, Controls, Wish};
use crate::picking::{Picked, pick};
use foes::Foe;
use pursuit::Pursuit;

/// What a player can see and has to hand as they decide.
#[derive(Clone, Copy)]
pub(crate) struct Situation<'a> {
    pub player: &'a Player,
    pub state: &'a State,
    pub view: &'a View,
}

/// All of a voyage that is one device's own.
#[derive(Default)]
pub(crate) struct Sailor {
    pursuit: Option<Pursuit>,
    /// The way that a gunner is pointing.
    aim: Option<Angle>,
    pub is_harbour_open: bool,
    /// Where the goal is marked.
    pub goal: Option<Pos>,
    /// Why the last thing that they asked for did nothing.
    pub refusal: Option<Refusal>,
}

impl Sailor {
    /// The commands for all that was asked for once, and for a trigger that is held. The rules
    /// allow each.
    pub fn take_commands(
        &mut self,
        controls: &mut Controls,
        at: Situation,
        now: f64,
    ) -> Vec<Command> {
        let Situation { player, state, view } = at;
        self.is_harbour_open &= player.purse.port.is_some();
        self.aim = player.is_at_guns().then(|| controls.take_aim(view)).flatten();
        let mut commands = Vec::new();
        for wish in controls.take_wishes() {
            commands.extend(self.grant(wish, at));
        }
        if controls.is_firing() && (self.aim.is_some() || best_shot(player, state).is_some()) {
            commands.extend(self.fire(at));
        }
        if let Some(pointer) = player.is_at_guns().then(|| controls.held_pointer(now)).flatten() {
            commands.extend(self.click(pointer, at));
        }
        if controls.is_steering() {
            self.pursuit = None;
        }
        match self.pursuit.as_mut().map(|pursuit| pursuit.advance(player, state, now)) {
            Some(Some(orders)) => commands.extend(orders),
            Some(None) => {
                self.pursuit = None;
                commands.push(Command::Halt);
            }
            None => {}
        }
        let mut allowed = Vec::new();
        for command in commands {
            if state.check(player.id, &command).is_ok() && !allowed.contains(&command) {
                allowed.push(command);
            }
        }
        allowed
    }

    /// A course has been set by other means.
    pub fn stand_down(&mut self) {
        self.pursuit = None;
    }

    fn grant(&mut self, wish: Wish, at: Situation) -> Vec<Command> {
        let Situation { player, state, .. } = at;
        let board_or_land = if player.is_aboard() { Command::Land } else { Command::Board };
        let command = match wish {
            Wish::GoTo(pointer) => return self.click(pointer, at).into_iter().collect(),
            Wish::Do(Action::Fire) => return self.fire(at),
            Wish::Do(Action::FirePort) => return vec![Command::Fire(Side::Port)],
            Wish::Do(Action::FireStarboard) => return vec![Command::Fire(Side::Starboard)],
            Wish::Do(Action::ZoomIn | Action::ZoomOut) => return Vec::new(),
            Wish::Do(Action::BoardOrLand) => board_or_land,
            Wish::Do(Action::Interact) => match Interaction::of(player, state) {
                Some(Interaction::Harbour) => {
                    self.is_harbour_open = true;
                    Command::Halt
                }
                Some(Interaction::Dig) => skerry_sim::TradeCommand::Dig.into(),
                Some(Interaction::Crew(friend)) => VoyageCommand::JoinCrew(friend).into(),
                Some(Interaction::Board | Interaction::Land) | None => board_or_land,
            },
        };
        self.pursuit = None;
        if state.board().is_none() && !self.is_harbour_open {
            self.refusal = state.check(player.id, &command).err();
        }
        vec![command]
    }

    /// A gunner shoots there. Anyone else goes there, or after the foe that is there.
    fn click(
        &mut self,
        pointer: Vec2,
        Situation { player, state, view }: Situation,
    ) -> Option<Command> {
        let foe = Foe::under(view, pointer, player, state).filter(|_| player.is_aboard());
        self.pursuit = foe.filter(|_| !player.is_at_guns()).map(Pursuit::new);
        match pick(view, pointer, state.terrain(), player.ashore.map(|_| &player.ship)) {
            _ if self.pursuit.is_some() => None,
            Picked::Ship => Some(Command::Board),
            Picked::Place(place) if player.is_at_guns() => {
                let target = foe.and_then(|foe| foe.at(player, state));
                Some(VoyageCommand::Shoot(target.unwrap_or(place)).into())
            }
            Picked::Place(to) => Some(Command::MoveTo(to)),
        }
    }

    fn fire(&self, Situation { player, state, .. }: Situation) -> Vec<Command> {
        let best = best_shot(player, state);
        if player.is_at_guns() {
            let along = |way: Angle| player.ship.at + way.times(Ship::SWIVEL_RANGE);
            let target = self.aim.map(along).or(best.map(|(at, _)| at));
            return vec![VoyageCommand::Shoot(target.unwrap_or(along(player.ship.heading))).into()];
        }
        match best {
            Some((_, side)) => vec![Command::Fire(side)],
            None => Side::BOTH.map(Command::Fire).into(),
        }
    }
}
