//! A device's own copy of a running game: the state, and the log that leads to it and beyond.

use skerry_protocol::{Epoch, Holding, Mark, Roster};

use crate::log::Log;
use crate::node::Node;
use crate::{Game, Output, Shared};

pub(crate) struct Play<G: Game> {
    pub shared: Shared<G>,
    pub log: Log<G>,
    /// The tick at which the state's hash first differed from the host's.
    pub diverged: Option<u64>,
}

impl<G: Game> Play<G> {
    pub fn new(shared: Shared<G>, log: Log<G>) -> Self {
        Self { shared, log, diverged: None }
    }

    pub fn roster(&self) -> &Roster {
        &self.shared.roster
    }

    pub fn ticks(&self) -> u64 {
        self.shared.game.ticks()
    }

    pub fn holding(&self) -> Holding {
        Holding { since: self.roster().resumed_at, tick: self.ticks() }
    }

    pub fn epoch(&self) -> Epoch {
        self.log.mark_at(self.ticks()).epoch
    }

    pub fn end(&self) -> Mark {
        self.log.end()
    }

    /// How many turns have arrived but not run.
    pub fn backlog(&self) -> u64 {
        self.end().tick.saturating_sub(self.ticks())
    }

    /// Runs the next turn of the log, if there is one.
    pub fn advance(&mut self, node: &mut Node<G>) -> bool {
        if self.backlog() == 0 {
            return false;
        }
        let tick = self.ticks() + 1;
        let turn = self.log.turn_at(tick);
        if let Some(turn) = turn {
            for change in &turn.changes {
                self.shared.change(change);
            }
            for order in &turn.orders {
                self.shared.obey(order.place, order.command.as_ref());
            }
        }
        if let Some(hash) = self.shared.tick() {
            node.emit(Output::Hash { tick, hash });
            if turn.and_then(|turn| turn.hash) != Some(hash) && self.diverged.is_none() {
                tracing::warn!(tick, "the state hash differs from the host's");
                self.diverged = Some(tick);
            }
        }
        self.log.trim(tick);
        self.confirm_commands(node);
        true
    }

    pub fn confirm_commands(&self, node: &mut Node<G>) {
        // A state that has gone astray may count commands that the host never saw.
        if let Some(me) = self.roster().record(node.me()).filter(|_| self.diverged.is_none()) {
            node.own.confirm(me.last);
        }
    }
}
