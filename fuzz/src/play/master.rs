//! The game master's device: a campaign, and the commands on their way from it to the table.

use std::collections::VecDeque;

use skerry_protocol::Courier;
use skerry_sim::{Campaign, CampaignKey, Command, Drag, Keeper, State, TableCommand};
use skerry_world::{BoardSize, Edit, TilePos};

use super::OWNER;
use crate::boards::name;

/// That of the protocol's fixtures.
pub const KEY: CampaignKey = CampaignKey([9; 32]);
const COMMANDS_IN_A_TURN: usize = 4;

pub struct Master {
    keeper: Keeper,
    disk: Campaign,
    courier: Courier,
    sent: VecDeque<Command>,
}

impl Master {
    pub fn of(state: &State) -> Option<Self> {
        let table = state.table()?;
        let campaign = Campaign::new(name("Isles"), KEY, table.board_id, table.board.clone());
        Some(Self::started(campaign, state))
    }

    fn started(disk: Campaign, state: &State) -> Self {
        let mut keeper = Keeper::new(OWNER, disk.clone(), state.hash());
        keeper.update(state, []);
        Self { keeper, disk, courier: Courier::default(), sent: VecDeque::new() }
    }

    pub fn give(&mut self, command: Command) {
        _ = self.keeper.give(command);
    }

    pub fn keep(&mut self, state: &State, pick: usize) {
        let (keeper, (choice, which)) = (&mut self.keeper, (pick % 8, pick / 8));
        let boards = &keeper.campaign().boards;
        let id = boards[which % boards.len()].id;
        match choice {
            0 => _ = keeper.duplicate(id, name("Copy")),
            1 => _ = keeper.show(id),
            2 => _ = keeper.take_in_hand(id),
            3 => _ = keeper.set_deleted(id, which % 3 > 0),
            4 => _ = keeper.purge(id),
            5 => _ = keeper.rename(id, name("Renamed")),
            6 => {
                let size = BoardSize::new(3, 5).unwrap();
                let clip = state.terrain().cut(TilePos::new(2, 2), size);
                let to = TilePos::new(which as i64 % 45 - 3, which as i64 / 45 % 45 - 3);
                let paste = Edit::Paste { clip, to, turns: which as u8 };
                self.give(TableCommand::Edit(paste, Drag::Begins).into());
            }
            _ => *self = Self::started(self.disk.clone(), state),
        }
    }

    /// Saves the campaign, and gives the commands that reach the table in this turn.
    pub fn turn(&mut self, state: &State) -> Vec<Command> {
        self.keeper.update(state, self.sent.iter().chain(self.courier.waiting()));
        if self.disk != *self.keeper.campaign() {
            self.disk = self.keeper.campaign().clone();
            for board in self.disk.boards.iter().filter_map(|it| self.disk.board(it.id)) {
                assert_eq!(board.check(), Ok(()), "a campaign's board could not be read back");
            }
            self.keeper.handle_saved(self.disk.clone());
        }
        let arrived = self.sent.drain(..self.sent.len().min(COMMANDS_IN_A_TURN)).collect();
        while let Some(command) = self.keeper.poll_command() {
            self.courier.send(command).into_iter().for_each(|packing| packing());
        }
        while let Some(command) = self.courier.poll(self.sent.len()) {
            self.sent.push_back(command);
        }
        arrived
    }
}
