//! One player's view of a running game: what their input means, and whom to draw where.

use skerry_frame::View;
use skerry_sim::{Command, Control, Player, PlayerId, Ship, Side, State, Vector};

use crate::Hud;
use crate::input::{Action, Controls, Wish};
use crate::picking::{Picked, pick};
use crate::timeline::{Playback, Pose, Prediction};

/// Seconds without input after which a player is marked away.
pub(crate) const IDLE_SECONDS: f64 = 60.0;

pub(crate) struct Game {
    me: PlayerId,
    playback: Playback,
    prediction: Prediction,
    /// Commands that came from a script instead of from input.
    orders: Vec<Command>,
    /// When the player last showed that they are there.
    active_at: f64,
}

impl Game {
    pub fn new(me: PlayerId, state: &State, now: f64) -> Self {
        Self {
            me,
            playback: Playback::new(state, now),
            prediction: Prediction::new(me, state, now),
            orders: Vec::new(),
            active_at: now,
        }
    }

    pub fn me(&self) -> PlayerId {
        self.me
    }

    pub fn confirmed(&self) -> &State {
        self.playback.latest()
    }

    pub fn confirm(&mut self, state: &State, unconfirmed: usize, now: f64) {
        self.playback.push(state, now);
        self.prediction.confirm(state, unconfirmed, now);
    }

    /// Nobody is seen to walk from where they were on another board.
    pub fn forget_past(&mut self, state: &State, now: f64) {
        self.playback = Playback::new(state, now);
    }

    pub fn order(&mut self, command: Command) {
        self.orders.push(command);
    }

    pub fn note_activity(&mut self, now: f64) {
        self.active_at = now;
    }

    pub fn take_commands(
        &mut self,
        controls: &mut Controls,
        view: &View,
        now: f64,
    ) -> Vec<Command> {
        self.prediction.keep_up(now);
        if controls.is_steering() || !self.orders.is_empty() {
            self.note_activity(now);
        }
        // Sent now, they would take effect at a place that the player has been shown to have left.
        if self.prediction.is_stalled() {
            return Vec::new();
        }
        let mut commands = std::mem::take(&mut self.orders);
        let wishes = controls.take_wishes();
        if let Some(player) = self.player() {
            let state = self.prediction.state();
            for command in wishes.into_iter().flat_map(|wish| grant(wish, player, state, view)) {
                if state.check(self.me, &command).is_ok() && !commands.contains(&command) {
                    commands.push(command);
                }
            }
            if commands.contains(&Command::Board) && !player.can_board() {
                controls.overrule_keys();
                controls.forget_course();
            }
            if commands.iter().any(|command| matches!(command, Command::MoveTo(_))) {
                controls.forget_course();
            }
            // Rejoining a game stops the player, whatever they are holding.
            if self.settled().is_some_and(|player| player.control == Control::Idle) {
                controls.forget_course();
            }
            commands.extend(controls.take_course_change(view, now));
            commands.extend(self.away_change(now));
        }
        commands.iter().for_each(|command| self.prediction.issue(command.clone(), now));
        commands
    }

    /// Everyone to draw at this instant.
    pub fn poses(&mut self, elapsed: f64, now: f64) -> impl Iterator<Item = Pose> {
        self.playback.advance(elapsed, now);
        let me = self.me;
        self.playback
            .poses()
            .filter(move |pose| pose.player.id != me)
            .chain(self.prediction.advance(now))
    }

    pub fn hud(&self, view: &View) -> Option<Hud> {
        self.player().map(|player| Hud::of(player, self.prediction.state(), view))
    }

    fn away_change(&self, now: f64) -> Option<Command> {
        let is_idle = now - self.active_at >= IDLE_SECONDS;
        let is_on_its_way = self.prediction.pending().any(|it| matches!(it, Command::SetAway(_)));
        let command = Command::SetAway(is_idle);
        (!is_on_its_way && self.confirmed().check(self.me, &command).is_ok()).then_some(command)
    }

    /// The confirmed player, if none of their commands is still on its way.
    fn settled(&self) -> Option<&Player> {
        self.confirmed().player(self.me).filter(|_| self.prediction.pending().next().is_none())
    }

    fn player(&self) -> Option<&Player> {
        self.prediction.state().player(self.me).filter(|player| player.present)
    }
}

fn grant(wish: Wish, player: &Player, state: &State, view: &View) -> Vec<Command> {
    match wish {
        Wish::GoTo(at) => {
            match pick(view, at, state.terrain(), player.ashore.map(|_| &player.ship)) {
                Picked::Ship => vec![Command::Board],
                Picked::Place(to) => vec![Command::MoveTo(to)],
            }
        }
        Wish::Do(Action::BoardOrLand) if player.is_aboard() => vec![Command::Land],
        Wish::Do(Action::BoardOrLand) => vec![Command::Board],
        Wish::Do(Action::FirePort) => vec![Command::Fire(Side::Port)],
        Wish::Do(Action::FireStarboard) => vec![Command::Fire(Side::Starboard)],
        Wish::Do(Action::Fire) => match side_of_nearest_ship(player, state) {
            Some(side) => vec![Command::Fire(side)],
            None => Side::BOTH.map(Command::Fire).into(),
        },
        Wish::Do(Action::ZoomIn | Action::ZoomOut) => Vec::new(),
    }
}

fn side_of_nearest_ship(player: &Player, state: &State) -> Option<Side> {
    let others = state.present().filter(|other| other.id != player.id);
    let ways = others.map(|other| Vector::between(player.ship.at, other.ship.at));
    let nearest = ways
        .filter(|way| way.is_within(Ship::RANGE + Ship::LENGTH))
        .min_by_key(|way| way.length())?;
    Some(if player.ship.heading.turn_to(nearest.angle()?) < 0 {
        Side::Port
    } else {
        Side::Starboard
    })
}
