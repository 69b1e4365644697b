//! Joins a campaign to a table, on the game master's device.
//!
//! The table is the truth about all that is public, and the campaign keeps a copy of it beside the
//! secrets. Commands are routed by the table as it will be once those on their way have run.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use super::Campaign;
use super::journal::Journal;
use crate::{
    BoardId, Command, Cursor, History, Keeping, PieceId, PlayerId, Purpose, State, Table,
    TableCommand,
};

pub struct Keeper {
    pub(super) me: PlayerId,
    pub(super) campaign: Campaign,
    /// The campaign as it is on disk.
    pub(super) saved: Campaign,
    pub(super) confirmed: Option<State>,
    /// The confirmed state, with this player's commands that are on their way.
    pub(super) ahead: Option<State>,
    /// Pieces that were changed in secret, so that the table's word on them is stale.
    pub(super) claimed: BTreeSet<PieceId>,
    pub(super) journal: Journal,
    /// With its round. The table is told only that it is nobody's that it knows.
    pub(super) secret_turn: Option<(u32, Cursor)>,
    /// The tables of private boards, with their undo.
    pub(super) private: BTreeMap<BoardId, Arc<Table>>,
    /// The undo of private boards that have been shelved, oldest first.
    pub(super) shelved_undo: Vec<(BoardId, Arc<History>)>,
    /// Pieces that are still to change hands on boards that are shelved.
    pub(super) gifts: Vec<(BoardId, PlayerId, PlayerId)>,
    /// The board to show, and how often it has been sent.
    pub(super) wish: Option<(BoardId, u8)>,
    pub(super) as_player: bool,
    pub(super) ids: blake3::OutputReader,
    pub(super) outbox: VecDeque<Command>,
    /// The table of the shown board with its secrets.
    pub(super) whole: Option<Arc<Table>>,
    view: Option<State>,
    pub(super) is_showing: bool,
    /// Table commands are on their way.
    pub(super) is_busy: bool,
    pub(super) has_restored: bool,
    pub(super) notices: VecDeque<KeeperNotice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeeperNotice {
    /// The table went on without some of the game master's work, which is kept as this new board.
    KeptAside(BoardId),
    /// This board could not be sent to the table.
    NotShown(BoardId),
}

impl Keeper {
    /// `entropy` must be random and new each time.
    pub fn new(me: PlayerId, campaign: Campaign, entropy: [u8; 32]) -> Self {
        Self {
            me,
            saved: campaign.clone(),
            campaign,
            confirmed: None,
            ahead: None,
            claimed: BTreeSet::new(),
            journal: Journal::default(),
            secret_turn: None,
            private: BTreeMap::new(),
            shelved_undo: Vec::new(),
            gifts: Vec::new(),
            wish: None,
            as_player: false,
            ids: blake3::Hasher::new_keyed(&entropy).finalize_xof(),
            outbox: VecDeque::new(),
            whole: None,
            view: None,
            is_showing: false,
            is_busy: false,
            has_restored: false,
            notices: VecDeque::new(),
        }
    }

    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    /// The board in hand with its secrets, and with every table command that has been given. While
    /// another device has the role, it is what any player sees. `None` before the first update.
    pub fn view(&self) -> Option<&State> {
        self.view.as_ref()
    }

    /// Call after turns have run. `pending` is all that was taken from [`Keeper::poll_command`]
    /// and is not in `confirmed` yet, oldest first.
    pub fn update<'a>(
        &mut self,
        confirmed: &State,
        pending: impl IntoIterator<Item = &'a Command>,
    ) {
        let waiting = self.outbox.clone();
        let mut pending: Vec<&Command> = pending.into_iter().collect();
        pending.extend(&waiting);
        pending.retain(|command| matches!(command, Command::Table(_)));
        let is_busy = !pending.is_empty();
        let table_of = |state: &State| state.table.as_ref().map(Arc::as_ptr);
        let is_same = self.confirmed.as_ref().is_some_and(|old| {
            table_of(old) == table_of(confirmed) && self.is_master(old) == self.is_master(confirmed)
        });
        let before = self.tables().filter(|_| !is_same);
        self.confirmed = Some(confirmed.clone());
        if let Some(([before, _], now)) = before.zip(confirmed.table()) {
            self.claim_usurped(&before, now);
        }
        let kept = self.ahead.take().and_then(|ahead| ahead.table);
        if let Some(table) = kept.filter(|_| is_same && is_busy == self.is_busy) {
            self.ahead = Some(confirmed.with_table(table));
            return self.show_view();
        }
        let mut ahead = confirmed.clone();
        pending.iter().for_each(|command| ahead.apply(self.me, command));
        self.ahead = Some(ahead);
        self.is_showing = pending.iter().any(|command| is_show(command));
        self.is_busy = is_busy;
        self.settle();
    }

    /// This copy of [`Keeper::campaign`] is on disk. Only then does a covered piece leave the table.
    pub fn handle_saved(&mut self, campaign: Campaign) {
        self.saved = campaign;
        self.settle();
    }

    /// For the table, in this order.
    pub fn poll_command(&mut self) -> Option<Command> {
        self.outbox.pop_front()
    }

    pub fn poll_notice(&mut self) -> Option<KeeperNotice> {
        self.notices.pop_front()
    }

    /// Leaves the secrets out of the view.
    pub fn set_as_player(&mut self, as_player: bool) {
        self.as_player = as_player;
        self.show_view();
    }

    pub(super) fn is_master(&self, state: &State) -> bool {
        state.owner() == self.me && state.is_present(self.me) && state.table.is_some()
    }

    /// The confirmed table and the one ahead, while this device has the role.
    pub(super) fn tables(&self) -> Option<[Arc<Table>; 2]> {
        let confirmed = self.confirmed.as_ref().filter(|state| self.is_master(state))?;
        Some([confirmed.table.clone()?, self.ahead.as_ref()?.table.clone()?])
    }

    /// Sends a command, unless the table would refuse it.
    pub(super) fn send(&mut self, command: TableCommand) -> Result<(), crate::Refusal> {
        let command = Command::Table(command);
        let ahead = self.ahead.as_mut().ok_or(crate::Refusal::NotPresent)?;
        ahead.check(self.me, &command)?;
        ahead.apply(self.me, &command);
        self.is_showing |= is_show(&command);
        self.is_busy = true;
        self.outbox.push_back(command);
        Ok(())
    }

    /// For what is tried again at the next update if it is refused.
    pub(super) fn offer(&mut self, keeping: Keeping) {
        _ = self.send(TableCommand::Keeping(keeping));
    }

    /// Brings the campaign, the table and the view into line with each other.
    pub(super) fn settle(&mut self) {
        self.whole = None;
        if let Some([confirmed, _]) = self.tables() {
            if !self.is_showing {
                self.mirror(&confirmed);
            }
            if !self.is_showing {
                self.pursue_wish(&confirmed);
            }
            self.tend_secrets();
            self.lay_private_table();
        }
        self.show_view();
    }

    fn lay_private_table(&mut self) {
        let id = self.campaign.in_hand;
        let is_shown = self.tables().is_some_and(|[_, ahead]| ahead.board_id == id);
        let Some((board, [confirmed, _])) = self.campaign.board(id).zip(self.tables()) else {
            return;
        };
        let undo = self.shelved_undo.extract_if(.., |(board, _)| *board == id).next();
        if !is_shown {
            let table = self.private.entry(id).or_insert_with(|| {
                let mut table = Table::private(id, board.clone(), confirmed.master_key);
                table.histories.extend(undo.map(|(_, history)| (self.me, history)));
                Arc::new(Table { shows_avatars: false, ..table })
            });
            if table.board != *board {
                Arc::make_mut(table).alter(|stale| stale.clone_from(board));
            }
        }
    }

    pub(super) fn show_view(&mut self) {
        let Some(ahead) = &self.ahead else { return };
        let shared = ahead.table.as_ref().filter(|_| self.is_master(ahead));
        let table = shared.and_then(|shared| match self.private.get(&self.campaign.in_hand) {
            Some(private) if self.campaign.in_hand != shared.board_id => {
                let mut table = Table::clone(private);
                (table.builders, table.all_build) = (shared.builders.clone(), shared.all_build);
                if self.as_player {
                    table.sees_all = false;
                    table.alter(|board| *board = board.for_players());
                }
                Some(Arc::new(table))
            }
            _ => self.whole.clone().filter(|_| !self.as_player),
        });
        self.view = Some(table.map_or_else(|| ahead.clone(), |table| ahead.with_table(table)));
    }
}

fn is_show(command: &Command) -> bool {
    matches!(
        command,
        Command::Table(
            TableCommand::Keeping(Keeping::Show(..))
                | TableCommand::Deliver { purpose: Purpose::Show(_), .. }
        )
    )
}
