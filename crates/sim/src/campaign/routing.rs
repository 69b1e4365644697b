//! Where each of the game master's commands goes: to a private board, to the secrets, to the
//! table, or to both of those.

use std::sync::Arc;

use super::Keeper;
use crate::table::restored_piece;
use crate::{
    Command, Content, Deed, Entrant, History, Keeping, Refusal, Step, Swap, Table, TableCommand,
    TableRefusal, TurnCommand,
};

impl Keeper {
    /// Takes any command of this device's player. A refused one changes nothing.
    pub fn give(&mut self, command: Command) -> Result<(), Refusal> {
        let view = self.view().ok_or(Refusal::NotPresent)?;
        let Command::Table(command) = command else {
            view.check(self.me, &command)?;
            self.outbox.push_back(command);
            return Ok(());
        };
        let is_private = self.tables().is_some_and(|[_, it]| it.board_id != self.campaign.in_hand);
        let outcome = match command {
            TableCommand::Keeping(_) | TableCommand::Part(_) | TableCommand::Deliver { .. } => {
                Err(Refusal::NoRight)
            }
            _ if self.tables().is_none() => self.send(command),
            TableCommand::LetBuild(..) | TableCommand::LetAllBuild(_) => self.send(command),
            TableCommand::ShowAvatars(_) | TableCommand::Claim(_) => self.send(command),
            TableCommand::GivePieces { from, to } => self.give_shown(command).map(|()| {
                let shown = self.journal.board;
                let others = self.campaign.boards.iter().filter(|it| Some(it.id) != shown);
                let others = others.filter(|it| !matches!(it.content, Content::Damaged(_)));
                self.gifts.extend(others.map(|listing| (listing.id, from, to)));
                self.hand_over_gifts();
            }),
            _ if is_private => self.give_private(&command),
            _ => self.give_shown(command),
        };
        self.settle();
        outcome
    }

    /// The table as a command would leave it.
    fn rehearse(
        &self,
        table: Option<&Arc<Table>>,
        command: &TableCommand,
    ) -> Result<Arc<Table>, Refusal> {
        let (ahead, table) = self.ahead.as_ref().zip(table).ok_or(TableRefusal::NotOpen)?;
        let mut state = ahead.with_table(table.clone());
        crate::table::check(&state, self.me, command)?;
        crate::table::apply(&mut state, self.me, command);
        Ok(state.table.ok_or(TableRefusal::NoTable)?)
    }

    fn give_private(&mut self, command: &TableCommand) -> Result<(), Refusal> {
        let id = self.campaign.in_hand;
        let table = self.rehearse(self.private.get(&id), command)?;
        self.campaign.board_mut(id).ok_or(TableRefusal::NotOpen)?.clone_from(&table.board);
        self.private.insert(id, table);
        Ok(())
    }

    fn give_shown(&mut self, command: TableCommand) -> Result<(), Refusal> {
        match command {
            TableCommand::AddPiece(..)
            | TableCommand::ChangePiece(..)
            | TableCommand::RemovePiece(_)
            | TableCommand::GivePieces { .. } => self.change_pieces(command),
            TableCommand::Undo | TableCommand::Redo => self.take_back(command),
            TableCommand::Turns(TurnCommand::Extra(..)) => self.send(command),
            TableCommand::Turns(_) => self.take_turn(command),
            _ => self.send(command),
        }
    }

    fn shared_history(&self) -> Arc<History> {
        let history = self.tables().and_then(|[_, ahead]| ahead.histories.get(&self.me).cloned());
        history.unwrap_or_default()
    }

    fn change_pieces(&mut self, command: TableCommand) -> Result<(), Refusal> {
        let after = self.rehearse(self.whole.as_ref(), &command)?;
        let history = self.shared_history();
        let step = after.histories.get(&self.me).filter(|it| it.made > history.made);
        let Some(step) = step.and_then(|it| it.done.last()) else { return Ok(()) };
        let is_public = |id| {
            self.tables().is_some_and(|[_, ahead]| ahead.board.pieces.contains_key(id))
                && after.board.pieces.get(id).is_some_and(|piece| !after.board.conceals(piece))
        };
        match command {
            // Only the change is sent, so that it does not overwrite a player's on its way.
            TableCommand::ChangePiece(id, change) if is_public(&id) => {
                self.send(TableCommand::Keeping(Keeping::Amend(id, change)))?;
            }
            _ => self.enact(&step.deeds),
        }
        if history.is_open || !history.undone.is_empty() {
            self.offer(Keeping::NoteStep);
        }
        self.journal.record(step.deeds.clone(), &history);
        Ok(())
    }

    fn enact(&mut self, deeds: &[Deed]) {
        let pieces = deeds.iter().filter_map(|deed| match deed {
            Deed::Piece(id, swap) => Some((*id, swap.now.clone())),
            _ => None,
        });
        self.set_pieces(pieces.collect());
    }

    fn take_back(&mut self, command: TableCommand) -> Result<(), Refusal> {
        let (is_undo, history) = (command == TableCommand::Undo, self.shared_history());
        let Some((whole, ahead)) = self.whole.clone().zip(self.ahead.as_ref()) else {
            return self.send(command);
        };
        crate::table::check(&ahead.with_table(whole.clone()), self.me, &command)?;
        let journal = &mut self.journal;
        let step = if is_undo { journal.pop_done(&history) } else { journal.pop_undone(&history) };
        let Some(step) = step else { return self.send(command) };
        let reverse = |deed: &Deed| {
            let Deed::Piece(id, swap) = deed else { return None };
            let was = whole.board.pieces.get(id);
            let now = restored_piece(swap, was)?;
            let is_sound = now.as_ref().is_none_or(|it| it.check(whole.board.rect()).is_ok());
            let has_room = was.is_some() || whole.board.pieces.len() < crate::limits::MAX_PIECES;
            (is_sound && has_room).then(|| Deed::Piece(*id, Swap { was: was.cloned(), now }))
        };
        let deeds: Vec<_> = step.deeds.iter().filter_map(reverse).collect();
        self.enact(&deeds);
        if !deeds.is_empty() {
            let list = if is_undo { &mut self.journal.undone } else { &mut self.journal.done };
            list.push(Arc::new(Step { serial: step.serial, deeds, ..Step::default() }));
        }
        Ok(())
    }

    fn take_turn(&mut self, command: TableCommand) -> Result<(), Refusal> {
        let after = self.rehearse(self.whole.as_ref(), &command)?;
        let Some([_, ahead]) = self.tables() else { return Ok(()) };
        if command == TableCommand::Turns(TurnCommand::Clear) {
            let is_secret = |id| {
                let before = self.whole.as_ref().and_then(|whole| whole.board.pieces.get(id));
                !ahead.board.pieces.contains_key(id)
                    && before.is_some_and(|it| it.initiative.is_some())
            };
            let secrets = after.board.pieces.iter().filter(|(id, _)| is_secret(id));
            let secrets = secrets.map(|(id, piece)| (*id, Some(piece.clone()))).collect();
            self.set_pieces(secrets);
            self.secret_turn = None;
            return self.send(command);
        }
        let (round, mut cursor) = (after.turns.round, after.turns.cursor.clone());
        let secret = cursor.take_if(|cursor| {
            matches!(cursor.entrant, Entrant::Piece(id) if !ahead.board.pieces.contains_key(&id))
        });
        self.send(TableCommand::Turns(TurnCommand::Set { round, cursor }))?;
        self.secret_turn = secret.map(|cursor| (round, cursor));
        Ok(())
    }
}
