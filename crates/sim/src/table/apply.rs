//! What each command does at a table.

use std::sync::Arc;

use skerry_world::{NO_CEILING, Shape, TileSet};

use super::step::{Rights, exchange};
use super::{Cache, Deed, Drag, Fog, Keeping, Ping, Swap, Table, TableCommand, Turns};
use crate::explore::strolling;
use crate::limits::{MAX_AREAS, MAX_PRINTS};
use crate::{Board, OwnArt, Piece, PlayerId, State};

/// Carries out a command that [`super::check`] allows.
pub(crate) fn apply(state: &mut State, by: PlayerId, command: &TableCommand) {
    let rights = Rights { player: by, is_master: by == state.owner(), builds: state.may_build(by) };
    let (tick, Some(table)) = (state.ticks, state.table.as_mut().map(Arc::make_mut)) else {
        return;
    };
    let (shown, before) = (table.board_id, table.board.clone());
    table.obey(rights, command, tick);
    let is_reshaped = table.board.terrain != before.terrain;
    if rights.is_master && (table.board_id != shown || !table.board.is_built_like(&before)) {
        table.work = table.work.saturating_add(1);
    }
    let is_another = table.board_id != shown;
    state.terrain = table.board.terrain.clone();
    match command {
        TableCommand::Claim(_) => crown(state, by),
        TableCommand::Return => strolling::gather(state, |id| id == by),
        TableCommand::Gather => strolling::gather(state, |_| true),
        TableCommand::ShowAvatars(_) => strolling::halt(state),
        _ if is_another => strolling::resettle(state),
        _ if is_reshaped => strolling::rescue(state),
        _ => {}
    }
}

fn crown(state: &mut State, id: PlayerId) {
    let charter = state.charter_mut();
    charter.owner = id;
    charter.deputies.remove(&id);
    charter.banned.remove(&id);
}

impl Table {
    fn obey(&mut self, rights: Rights, command: &TableCommand, tick: u64) {
        let by = rights.player;
        match command {
            TableCommand::Edit(edit, drag) => self.record(by, Some(*drag), |table, step| {
                table.alter(|board| _ = edit.apply(&mut board.terrain, &mut step.terrain))
            }),
            &TableCommand::SetArrival(now) => self.build(by, |board| {
                let was = std::mem::replace(&mut board.arrival, now);
                (was != now).then_some(Deed::Arrival(Swap { was, now }))
            }),
            &TableCommand::SetBackdrop(now) => self.build(by, |board| {
                let was = std::mem::replace(&mut board.backdrop, now);
                (was != now).then_some(Deed::Backdrop(Swap { was, now }))
            }),
            TableCommand::ChangeArea { was, now } => self.build(by, |board| {
                let swap = Swap { was: was.clone(), now: now.clone() };
                let place = exchange(Arc::make_mut(&mut board.areas), u32::MAX, &swap, MAX_AREAS);
                place.map(|place| Deed::Area(place, swap))
            }),
            &TableCommand::ChangePrint { was, now } => self.build(by, |board| {
                let (swap, art) = (Swap { was, now }, Arc::make_mut(&mut board.art));
                exchange(&mut art.prints, u32::MAX, &swap, MAX_PRINTS)
                    .map(|it| Deed::Print(it, swap))
            }),
            // Its tiles stay on the palette after an undo, since terrain may name them by then.
            TableCommand::AddArt(art) => self.build(by, |board| {
                let places = board.art.prints.len() as u32..;
                Arc::make_mut(&mut board.art).append(OwnArt::clone(art));
                let prints = places.zip(art.prints.iter().copied());
                prints.map(|(place, it)| Deed::Print(place, Swap { was: None, now: Some(it) }))
            }),
            TableCommand::Undo => self.undo(rights),
            TableCommand::Redo => self.redo(rights),
            TableCommand::CancelDrag => self.cancel_drag(rights),
            TableCommand::AddPiece(id, piece) => {
                self.handle(by, |it| it.set_pieces(vec![(*id, Some(Arc::new(piece.clone())))]));
            }
            TableCommand::ChangePiece(id, change) => self.handle(by, |table| {
                let changed = table.piece(*id).map(|piece| Arc::new(change.applied_to(piece)));
                table.set_pieces(vec![(*id, changed)])
            }),
            TableCommand::RemovePiece(id) => self.handle(by, |it| it.set_pieces(vec![(*id, None)])),
            &TableCommand::GivePieces { from, to } => {
                self.handle(by, |table| table.rewrite_pieces(|piece| piece.given(from, to)));
            }
            &TableCommand::Ping(at) => {
                self.pings.retain(|ping| ping.by != by);
                self.pings.push(Ping { by, at, tick });
            }
            &TableCommand::Measure(Some(ruler)) => _ = self.rulers.insert(by, ruler),
            TableCommand::Measure(None) => _ = self.rulers.remove(&by),
            TableCommand::Claim(_) => self.is_frozen = false,
            TableCommand::Fog { shape, ceiling, fog, drag } => {
                self.paint_fog(by, shape, *ceiling, *fog, Some(*drag));
            }
            TableCommand::FogAll(fog) => {
                self.paint_fog(by, &Shape::Rectangle(self.board.rect()), NO_CEILING, *fog, None);
            }
            &TableCommand::LetBuild(id, true) => _ = self.builders.insert(id),
            TableCommand::LetBuild(id, false) => _ = self.builders.remove(id),
            TableCommand::LetAllBuild(lets) => self.all_build = *lets,
            TableCommand::ShowAvatars(shows) => self.shows_avatars = *shows,
            TableCommand::Turns(command) => self.take_turn(command),
            TableCommand::Keeping(keeping) => self.keep(by, keeping),
            TableCommand::Part(part) => self.take_part(by, part, tick),
            &TableCommand::Deliver { parts, purpose } => {
                if let Ok(whole) = self.delivered(by, parts, purpose) {
                    self.deliveries.remove(&by);
                    self.obey(rights, &whole, tick);
                }
            }
            // These move only avatars.
            TableCommand::Return | TableCommand::Gather => {}
        }
    }

    fn build<D: IntoIterator<Item = Deed>>(
        &mut self,
        by: PlayerId,
        work: impl FnOnce(&mut Board) -> D,
    ) {
        self.record(by, None, |table, step| table.alter(|board| step.deeds.extend(work(board))));
    }

    fn handle(&mut self, by: PlayerId, work: impl FnOnce(&mut Self) -> Vec<Deed>) {
        self.record(by, None, |table, step| {
            step.deeds = work(table);
            step.deeds
                .retain(|it| !matches!(it, Deed::Piece(id, _) if table.covered.contains_key(id)));
            true
        });
    }

    fn paint_fog(
        &mut self,
        by: PlayerId,
        shape: &Shape,
        ceiling: i16,
        fog: Fog,
        drag: Option<Drag>,
    ) {
        let (tiles, none) =
            (super::fog_tiles(shape, &self.board.terrain, ceiling), TileSet::default());
        let (cover, lift) = if fog == Fog::Cover { (&tiles, &none) } else { (&none, &tiles) };
        self.record(by, drag, |table, step| table.alter(|board| step.set_fog(board, cover, lift)));
        self.sort_pieces();
    }

    fn keep(&mut self, by: PlayerId, keeping: &Keeping) {
        match keeping {
            Keeping::Freeze(is_frozen) => self.is_frozen = *is_frozen,
            Keeping::Show(id, board) => {
                (self.board_id, self.board, self.cache) = (*id, board.clone(), Cache::of(board));
                (self.covered, self.removed) = Default::default();
                (self.is_frozen, self.turns) = (false, Turns::default());
                self.pings.clear();
                self.rulers.clear();
                self.histories.clear();
                self.deliveries.clear();
            }
            Keeping::NoteStep => {
                let history = self.history_mut(by);
                history.undone.clear();
                history.is_open = false;
            }
            Keeping::Rename(name) => self.board.name = name.clone(),
            Keeping::Reveal(pieces) => {
                self.set_pieces(pieces.iter().map(|(&id, it)| (id, Some(it.clone()))).collect());
            }
            Keeping::Amend(id, change) => {
                let changed =
                    self.piece(*id).map(|piece| Arc::<Piece>::new(change.applied_to(piece)));
                self.set_pieces(vec![(*id, changed)]);
            }
            Keeping::Discard(id) => _ = self.set_pieces(vec![(*id, None)]),
            Keeping::Withdraw(ids) => self.withdraw(ids),
        }
    }
}
