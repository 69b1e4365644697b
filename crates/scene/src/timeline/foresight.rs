//! A table as it will be once the player's own commands have come back from the host.
//!
//! Each command is applied once. While turns bring only what was foreseen, nothing is worked out
//! again, so a large fill costs no more for being a long way from its host.
//!
//! On an island the rules are the world's, and the table is only how the editor sees its [`Plot`].

use std::collections::VecDeque;

use skerry_sim::{Board, Command, PlayerId, Refusal, State, Table, TableCommand};

use crate::voyage::Plot;

/// A state, with its table.
struct Seated {
    state: State,
    table: Table,
}

pub(crate) struct Foresight {
    me: PlayerId,
    plot: Option<Plot>,
    confirmed: Seated,
    /// Oldest first.
    pending: VecDeque<Command>,
    /// How many of the newest are still to be taken.
    untaken: usize,
    /// The state after each of `pending`, as far as it has been worked out.
    after: VecDeque<Seated>,
}

impl Foresight {
    pub fn new(me: PlayerId, state: &State) -> Option<Self> {
        Some(Self::starting(
            me,
            None,
            Seated { table: state.table()?.clone(), state: state.clone() },
        ))
    }

    pub fn on_plot(me: PlayerId, state: &State, plot: Plot) -> Self {
        let confirmed = Seated { table: plot.table(state.terrain()), state: state.clone() };
        Self::starting(me, Some(plot), confirmed)
    }

    fn starting(me: PlayerId, plot: Option<Plot>, confirmed: Seated) -> Self {
        let (pending, after) = Default::default();
        Self { me, plot, confirmed, pending, untaken: 0, after }
    }

    pub fn is_on_plot(&self) -> bool {
        self.plot.is_some()
    }

    pub fn confirmed(&self) -> &State {
        &self.confirmed.state
    }

    pub fn confirmed_table(&self) -> &Table {
        &self.confirmed.table
    }

    /// As of the last [`Foresight::catch_up`]. Only its board and this player's part are up to date.
    pub fn state(&self) -> &State {
        &self.after.back().unwrap_or(&self.confirmed).state
    }

    pub fn table(&self) -> &Table {
        &self.after.back().unwrap_or(&self.confirmed).table
    }

    pub fn backlog(&self) -> usize {
        self.pending.len()
    }

    pub fn catch_up(&mut self) {
        while let Some(command) = self.pending.get(self.after.len()) {
            let mut next = self.state().clone();
            next.apply(self.me, command);
            let Some(next) = self.seat(next) else { return };
            self.after.push_back(next);
        }
    }

    /// The board that these commands would lead to, without their being sent.
    pub fn suppose(&self, commands: &[TableCommand]) -> Option<Board> {
        let mut state = self.state().clone();
        for command in commands.iter().filter_map(|it| self.translate(it.clone()).ok()) {
            state.apply(self.me, &command);
        }
        self.seat(state).map(|seated| seated.table.board)
    }

    /// The command to send for it, if the rules allow that.
    pub fn check(&self, command: TableCommand) -> Result<Command, Refusal> {
        let command = self.translate(command)?;
        self.state().check(self.me, &command).map(|()| command)
    }

    pub fn issue(&mut self, command: TableCommand) -> Result<(), Refusal> {
        self.catch_up();
        let command = self.check(command)?;
        self.pending.push_back(command);
        self.untaken += 1;
        Ok(())
    }

    pub fn take_commands(&mut self) -> impl Iterator<Item = Command> {
        self.pending.range(self.pending.len() - std::mem::take(&mut self.untaken)..).cloned()
    }

    /// `unconfirmed` counts the newest of the commands taken that are not in `state`.
    pub fn confirm(&mut self, state: &State, unconfirmed: usize) {
        let Some(seated) = self.seat(state.clone()) else { return };
        let done = (self.pending.len() - self.untaken).saturating_sub(unconfirmed);
        let foreseen =
            done.checked_sub(1).map_or(Some(&self.confirmed), |last| self.after.get(last));
        let holds = done < self.after.len()
            && foreseen.is_some_and(|it| {
                it.table.board_id == seated.table.board_id && it.table.board == seated.table.board
            });
        self.after.drain(..if holds { done } else { self.after.len() });
        self.pending.drain(..done);
        self.confirmed = seated;
    }

    fn translate(&self, command: TableCommand) -> Result<Command, Refusal> {
        match &self.plot {
            Some(plot) => plot.command(command),
            None => Ok(command.into()),
        }
    }

    fn seat(&self, state: State) -> Option<Seated> {
        let table = match &self.plot {
            Some(_) if state.terrain() == self.confirmed().terrain() => {
                self.confirmed.table.clone()
            }
            Some(plot) => plot.table(state.terrain()),
            None => state.table()?.clone(),
        };
        Some(Seated { state, table })
    }
}
