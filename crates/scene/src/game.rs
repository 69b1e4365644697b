//! One player's view of a running game: what their input means, and whom to draw where.

use std::sync::Arc;

use skerry_frame::View;
use skerry_sim::{Command, Control, Player, PlayerId, State};

use crate::Hud;
use crate::input::Controls;
use crate::timeline::{Playback, Pose, Prediction, Span};
use crate::voyage::{Sailor, Situation};

/// Seconds without input after which a player is marked away.
pub(crate) const IDLE_SECONDS: f64 = 60.0;

pub(crate) struct Game {
    me: PlayerId,
    playback: Playback,
    prediction: Prediction,
    pub sailor: Sailor,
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
            sailor: Sailor::default(),
            orders: Vec::new(),
            active_at: now,
        }
    }

    pub fn me(&self) -> PlayerId {
        self.me
    }

    pub fn confirmed(&self) -> &Arc<State> {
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
        let mut commands = self.take_orders(now);
        let state = self.prediction.state();
        if let Some(player) = state.player(self.me).filter(|player| player.present) {
            commands.extend(self.sailor.take_commands(
                controls,
                Situation { player, state, view },
                now,
            ));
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
            if player.is_at_guns() {
                controls.forget_course();
            } else {
                commands.extend(controls.take_course_change(view, now));
            }
            commands.extend(self.away_change(now));
        } else {
            controls.take_wishes();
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

    /// The instant at which all but this player are drawn.
    pub fn span(&self) -> Span<'_> {
        self.playback.span()
    }

    pub fn hud(&self, view: &View) -> Option<Hud> {
        self.player().map(|player| Hud::of(player, self.prediction.state(), view))
    }

    /// One that is a voyage's is explained if the rules would refuse it, and is not sent.
    fn take_orders(&mut self, now: f64) -> Vec<Command> {
        let mut orders = std::mem::take(&mut self.orders);
        if orders.is_empty() || self.confirmed().mode() != skerry_sim::Mode::Explore {
            return orders;
        }
        self.prediction.refresh(now);
        orders.retain(|order| {
            let refusal = self.prediction.state().check(self.me, order).err();
            match order {
                Command::Halt | Command::MoveTo(_) => self.sailor.stand_down(),
                Command::Voyage(_) => {}
                _ => return true,
            }
            if *order != Command::Halt {
                self.sailor.refusal = refusal.or(self.sailor.refusal);
            }
            refusal.is_none()
        });
        orders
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
