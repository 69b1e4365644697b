//! A table's commands as bytes.

use skerry_sim::{
    Backdrop, BoardId, Fog, Keeping, PieceId, Proof, Purpose, Swap, TableCommand, TurnCommand,
};
use skerry_world::Edit;

use super::edit::{read_draw, read_fog, read_landing, write_action, write_draw, write_landing};
use super::values::*;
use crate::board::portion::read_backdrop;
use crate::board::things::{read_piece, write_piece};
use crate::board::{read_part, write_part};
use crate::error::{Result, exact, required};
use crate::pb;
use crate::pb::table_command::deliver::Purpose as PurposeKind;
use crate::pb::table_command::{Deliver, Gift, Ids, Kind, Shift};
use crate::values::{
    EMPTY, read_id, read_name, read_pos, read_rect, read_tile, write_id, write_pos, write_rect,
    write_tile,
};

/// A bulky command has no form of its own, and gives what no peer accepts.
pub(crate) fn write(command: &TableCommand) -> pb::TableCommand {
    pb::TableCommand { kind: write_kind(command) }
}

fn write_kind(command: &TableCommand) -> Option<Kind> {
    use TableCommand::*;
    Some(match command {
        Edit(self::Edit::Paste { .. }, _) | AddArt(_) => return None,
        Edit(self::Edit::Draw { shape, action, ceiling }, drag) => {
            Kind::Draw(write_draw(shape, write_action(action), *ceiling, *drag))
        }
        &Edit(self::Edit::Move { from, to, turns }, drag) => Kind::Shift(Shift {
            from: Some(write_rect(from)),
            landing: Some(write_landing(to, turns, drag)),
        }),
        SetArrival(tile) => Kind::SetArrival(write_tile(*tile)),
        SetBackdrop(backdrop) => Kind::SetDark(*backdrop == Backdrop::Dark),
        ChangeArea { was, now } => Kind::ChangeArea(write_areas(was, now)),
        ChangePrint { was, now } => Kind::ChangePrint(write_prints(*was, *now)),
        Undo => Kind::Undo(EMPTY),
        Redo => Kind::Redo(EMPTY),
        CancelDrag => Kind::CancelDrag(EMPTY),
        AddPiece(id, piece) => Kind::AddPiece(write_piece(*id, piece)),
        ChangePiece(id, change) => Kind::ChangePiece(write_change(*id, change)),
        RemovePiece(id) => Kind::RemovePiece(id.0),
        Ping(at) => Kind::Ping(write_pos(*at)),
        Measure(ruler) => ruler.map(write_ruler).map_or(Kind::StopMeasuring(EMPTY), Kind::Measure),
        Return => Kind::GoBack(EMPTY),
        Claim(proof) => Kind::Claim(proof.0.into()),
        Fog { shape, ceiling, fog, drag } => {
            let action = pb::draw::Action::SetFog(*fog == self::Fog::Cover);
            Kind::Draw(write_draw(shape, action, *ceiling, *drag))
        }
        FogAll(fog) => Kind::FogAll(*fog == self::Fog::Cover),
        GivePieces { from, to } => {
            Kind::GivePieces(Gift { from: write_id(from), to: write_id(to) })
        }
        LetBuild(id, true) => Kind::LetBuild(write_id(id)),
        LetBuild(id, false) => Kind::StopBuilding(write_id(id)),
        LetAllBuild(lets) => Kind::LetAllBuild(*lets),
        ShowAvatars(shows) => Kind::ShowAvatars(*shows),
        Gather => Kind::Gather(EMPTY),
        Turns(TurnCommand::Next) => Kind::NextTurn(EMPTY),
        Turns(TurnCommand::Previous) => Kind::PreviousTurn(EMPTY),
        Turns(TurnCommand::Set { round, cursor }) => {
            Kind::SetTurn(write_turn(*round, cursor.as_ref()))
        }
        Turns(TurnCommand::Extra(name, initiative)) => {
            Kind::Extra(pb::Extra { name: name.to_string(), initiative: *initiative })
        }
        Turns(TurnCommand::Clear) => Kind::ClearTurns(EMPTY),
        Keeping(keeping) => return write_keeping(keeping),
        Part(part) => Kind::Part(write_part(part)),
        &Deliver { parts, purpose } => Kind::Deliver(write_delivery(parts, purpose)),
    })
}

fn write_keeping(keeping: &Keeping) -> Option<Kind> {
    Some(match keeping {
        Keeping::Show(..) | Keeping::Reveal(_) => return None,
        Keeping::Freeze(is_frozen) => Kind::Freeze(*is_frozen),
        Keeping::NoteStep => Kind::NoteStep(EMPTY),
        Keeping::Rename(name) => Kind::Rename(name.to_string()),
        Keeping::Amend(id, change) => Kind::Amend(write_change(*id, change)),
        Keeping::Discard(id) => Kind::Discard(id.0),
        Keeping::Withdraw(ids) => Kind::Withdraw(Ids { ids: ids.iter().map(|id| id.0).collect() }),
    })
}

fn write_delivery(parts: u32, purpose: Purpose) -> Deliver {
    let purpose = match purpose {
        Purpose::Show(id) => PurposeKind::Show(id.0),
        Purpose::Paste { to, turns, drag } => PurposeKind::Paste(write_landing(to, turns, drag)),
        Purpose::AddArt => PurposeKind::AddArt(EMPTY),
        Purpose::Reveal => PurposeKind::Reveal(EMPTY),
    };
    Deliver { parts, purpose: Some(purpose) }
}

pub(crate) fn read(command: pb::TableCommand) -> Result<TableCommand> {
    use TableCommand as It;
    Ok(match required("a command that a player may give", command.kind)? {
        Kind::Draw(draw) => read_draw(draw)?,
        Kind::Shift(Shift { from, landing }) => {
            let (to, turns, drag) = read_landing(required("a place to move to", landing)?)?;
            It::Edit(Edit::Move { from: read_rect(from)?, to, turns }, drag)
        }
        Kind::SetArrival(tile) => It::SetArrival(read_tile(tile)?),
        Kind::SetDark(is_dark) => It::SetBackdrop(read_backdrop(is_dark)),
        Kind::ChangeArea(swap) => {
            read_areas(swap).map(|Swap { was, now }| It::ChangeArea { was, now })?
        }
        Kind::ChangePrint(swap) => {
            read_prints(swap).map(|Swap { was, now }| It::ChangePrint { was, now })?
        }
        Kind::Undo(_) => It::Undo,
        Kind::Redo(_) => It::Redo,
        Kind::CancelDrag(_) => It::CancelDrag,
        Kind::AddPiece(piece) => read_piece(piece).map(|(id, piece)| It::AddPiece(id, piece))?,
        Kind::ChangePiece(it) => read_change(it).map(|(id, change)| It::ChangePiece(id, change))?,
        Kind::RemovePiece(id) => It::RemovePiece(PieceId(id)),
        Kind::Ping(at) => It::Ping(read_pos(at)?),
        Kind::Measure(ruler) => It::Measure(Some(read_ruler(ruler)?)),
        Kind::StopMeasuring(_) => It::Measure(None),
        Kind::GoBack(_) => It::Return,
        Kind::Claim(proof) => It::Claim(Proof(exact("a proof", &proof)?)),
        Kind::FogAll(covers) => It::FogAll(read_fog(covers)),
        Kind::GivePieces(it) => It::GivePieces { from: read_id(it.from)?, to: read_id(it.to)? },
        Kind::LetBuild(id) => It::LetBuild(read_id(id)?, true),
        Kind::StopBuilding(id) => It::LetBuild(read_id(id)?, false),
        Kind::LetAllBuild(lets) => It::LetAllBuild(lets),
        Kind::ShowAvatars(shows) => It::ShowAvatars(shows),
        Kind::Gather(_) => It::Gather,
        Kind::NextTurn(_) => It::Turns(TurnCommand::Next),
        Kind::PreviousTurn(_) => It::Turns(TurnCommand::Previous),
        Kind::SetTurn(turn) => {
            let (round, cursor) = read_turn(turn)?;
            It::Turns(TurnCommand::Set { round, cursor })
        }
        Kind::Extra(it) => It::Turns(TurnCommand::Extra(read_name(&it.name)?, it.initiative)),
        Kind::ClearTurns(_) => It::Turns(TurnCommand::Clear),
        Kind::Freeze(is_frozen) => It::Keeping(Keeping::Freeze(is_frozen)),
        Kind::NoteStep(_) => It::Keeping(Keeping::NoteStep),
        Kind::Rename(name) => It::Keeping(Keeping::Rename(read_name(&name)?)),
        Kind::Amend(it) => It::Keeping(read_change(it).map(|(id, it)| Keeping::Amend(id, it))?),
        Kind::Discard(id) => It::Keeping(Keeping::Discard(PieceId(id))),
        Kind::Withdraw(it) => {
            It::Keeping(Keeping::Withdraw(it.ids.into_iter().map(PieceId).collect()))
        }
        Kind::Part(part) => It::Part(read_part(part)?),
        Kind::Deliver(Deliver { parts, purpose }) => {
            let purpose = match required("a delivery's purpose", purpose)? {
                PurposeKind::Show(id) => Purpose::Show(BoardId(id)),
                PurposeKind::Paste(landing) => {
                    let (to, turns, drag) = read_landing(landing)?;
                    Purpose::Paste { to, turns, drag }
                }
                PurposeKind::AddArt(_) => Purpose::AddArt,
                PurposeKind::Reveal(_) => Purpose::Reveal,
            };
            It::Deliver { parts, purpose }
        }
    })
}
