//! A table as it will be once the player's own commands have come back from the host.
//!
//! Each command is applied once. While turns bring only what was foreseen, nothing is worked out
//! again, so a large fill costs no more for being a long way from its host.

use std::collections::VecDeque;

use skerry_sim::{Command, PlayerId, Refusal, State, Table, TableCommand};

/// A state that is known to be of a table.
struct Seated {
    state: State,
    table: Table,
}

impl Seated {
    fn of(state: State) -> Option<Self> {
        Some(Self { table: state.table()?.clone(), state })
    }
}

pub(crate) struct Foresight {
    me: PlayerId,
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
        let (pending, after) = Default::default();
        Some(Self { me, confirmed: Seated::of(state.clone())?, pending, untaken: 0, after })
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
            let Some(next) = Seated::of(next) else { return };
            self.after.push_back(next);
        }
    }

    /// What these commands would lead to, without their being sent.
    pub fn suppose(&self, commands: &[TableCommand]) -> State {
        let mut state = self.state().clone();
        commands.iter().for_each(|command| state.apply(self.me, &command.clone().into()));
        state
    }

    pub fn issue(&mut self, command: TableCommand) -> Result<(), Refusal> {
        let command = command.into();
        self.catch_up();
        self.state().check(self.me, &command)?;
        self.pending.push_back(command);
        self.untaken += 1;
        Ok(())
    }

    pub fn take_commands(&mut self) -> impl Iterator<Item = Command> {
        self.pending.range(self.pending.len() - std::mem::take(&mut self.untaken)..).cloned()
    }

    /// `unconfirmed` counts the newest of the commands taken that are not in `state`.
    pub fn confirm(&mut self, state: &State, unconfirmed: usize) {
        let Some(seated) = Seated::of(state.clone()) else { return };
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
}
