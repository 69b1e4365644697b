//! Who may give each command at a table, and when.

use skerry_world::{Action, Edit, EditError, TilePos};

use super::{Keeping, PieceChange, Table, TableCommand, TableRefusal, TurnCommand};
use crate::board::{check_areas, check_own_tiles};
use crate::command::require;
use crate::limits::{
    MAX_AREAS, MAX_BOARD_RUNS, MAX_BUILDERS, MAX_OWN_PIECES, MAX_PIECES, MAX_PRINTS, MAX_WITHDRAWN,
};
use crate::{BoardError, Piece, PieceId, PlayerId, Refusal, State};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Player,
    Builder,
    Master,
}

pub(crate) fn check(state: &State, by: PlayerId, command: &TableCommand) -> Result<(), Refusal> {
    use TableCommand::*;
    let table = state.table().ok_or(TableRefusal::NoTable)?;
    if let Claim(proof) = command {
        return require(table.master_key.accepts(by, proof), TableRefusal::WrongKey);
    }
    require(state.is_present(by), Refusal::NotPresent)?;
    let (is_master, is_attended) = (by == state.owner(), state.is_present(state.owner()));
    match least_role(command, is_attended) {
        Role::Master => require(is_master, TableRefusal::NotMaster)?,
        Role::Builder => require(state.may_build(by), TableRefusal::NotBuilder)?,
        Role::Player => {}
    }
    let leaves_board = matches!(
        command,
        Ping(_) | Measure(_) | Return | Gather | LetBuild(..) | LetAllBuild(_) | ShowAvatars(_)
    );
    if !leaves_board && !matches!(command, Part(_) | Deliver { .. } | Keeping(_)) {
        require(!(table.is_frozen && is_attended), TableRefusal::Frozen)?;
        require(is_master || !state.charter.paused, Refusal::Paused)?;
    }
    let board = &table.board;
    let on_board = |tile: TilePos| require(board.rect().contains(tile), EditError::OutsideBoard);
    match command {
        Edit(edit, _) => check_edit(table, edit),
        SetArrival(tile) => on_board(*tile),
        ChangeArea { was, now } => {
            check_areas(now.as_slice(), board.rect())?;
            check_swap(&board.areas, was, now, MAX_AREAS, BoardError::TooManyAreas)
        }
        ChangePrint { was, now } => {
            now.iter().try_for_each(|print| print.check())?;
            let has_picture =
                |it: &crate::Print| board.art.pictures().any(|id| id == it.clipping.picture);
            require(now.as_ref().is_none_or(has_picture), BoardError::Clipping)?;
            check_swap(&board.art.prints, was, now, MAX_PRINTS, BoardError::TooMuchArt)
        }
        AddArt(art) => {
            let mut whole = crate::OwnArt::clone(&board.art);
            whole.append(crate::OwnArt::clone(art));
            Ok(whole.check()?)
        }
        Undo => require(table.can_undo(by), TableRefusal::NothingToUndo),
        Redo => require(table.can_redo(by), TableRefusal::NothingToRedo),
        AddPiece(id, piece) => check_addition(table, by, is_master, *id, piece),
        ChangePiece(id, change) => {
            let piece = own_piece(state, table, by, *id)?;
            let changed = change.applied_to(piece);
            changed.check(board.rect())?;
            require(is_master || !board.conceals(&changed), TableRefusal::UnderFog)?;
            require(changed != *piece, Refusal::Unchanged)
        }
        RemovePiece(id) => {
            let is_shared = own_piece(state, table, by, *id)?.owners.len() > 1;
            require(is_master || !is_shared, TableRefusal::NotOwner)
        }
        Ping(at) => on_board(at.tile()),
        Measure(ruler) => ruler.iter().try_for_each(|it| on_board(it.from).and(on_board(it.to))),
        Return | Gather => require(table.shows_avatars, TableRefusal::NoAvatars),
        Fog { shape, .. } => Ok(shape.check(board.rect())?),
        GivePieces { from, to } => {
            require(state.player(*to).is_some(), Refusal::Unknown)?;
            require(from != to, Refusal::Unchanged)
        }
        LetBuild(id, lets) => {
            require(table.builders.contains(id) != *lets, Refusal::Unchanged)?;
            require(!lets || state.player(*id).is_some(), Refusal::Unknown)?;
            require(!lets || table.builders.len() < MAX_BUILDERS, TableRefusal::TooManyBuilders)
        }
        LetAllBuild(lets) => require(table.all_build != *lets, Refusal::Unchanged),
        ShowAvatars(shows) => require(table.shows_avatars != *shows, Refusal::Unchanged),
        Turns(command) => Ok(table.check_turn(command)?),
        Keeping(keeping) => check_keeping(table, keeping),
        Part(part) => Ok(table.check_part(by, part)?),
        Deliver { parts, purpose } => check(state, by, &table.delivered(by, *parts, *purpose)?),
        SetBackdrop(_) | CancelDrag | FogAll(_) | Claim(_) => Ok(()),
    }
}

fn least_role(command: &TableCommand, is_attended: bool) -> Role {
    use TableCommand::*;
    match command {
        Turns(TurnCommand::Next | TurnCommand::Previous) if !is_attended => Role::Player,
        ChangePiece(_, PieceChange::Owners(_) | PieceChange::Hide(_)) => Role::Master,
        Fog { .. } | FogAll(_) | GivePieces { .. } | Turns(_) | Keeping(_) => Role::Master,
        LetBuild(..) | LetAllBuild(_) | ShowAvatars(_) | Gather => Role::Master,
        Edit(..) | SetArrival(_) | SetBackdrop(_) | AddArt(_) => Role::Builder,
        ChangeArea { .. } | ChangePrint { .. } | Part(_) | Deliver { .. } => Role::Builder,
        AddPiece(..) | ChangePiece(..) | RemovePiece(_) | Undo | Redo | CancelDrag => Role::Player,
        Ping(_) | Measure(_) | Return | Claim(_) => Role::Player,
    }
}

fn check_edit(table: &Table, edit: &Edit) -> Result<(), Refusal> {
    let board = &table.board;
    edit.check(&board.terrain)?;
    check_own_tiles(edit.tiles(), &board.art)?;
    let growth = match edit {
        Edit::Draw { action: Action::Erase(_), .. } => return Ok(()),
        Edit::Paste { clip, .. } => {
            let regions = clip.edited().values();
            check_own_tiles(regions.clone().flat_map(|region| region.palette()), &board.art)?;
            regions.map(|region| region.run_count()).sum()
        }
        _ => board.terrain.size().map_or(0, |size| (size.width() * size.height()) as usize),
    };
    require(table.cache.runs + growth <= MAX_BOARD_RUNS, TableRefusal::BoardFull)
}

fn check_swap<T: PartialEq>(
    list: &[T],
    was: &Option<T>,
    now: &Option<T>,
    most: usize,
    too_many: BoardError,
) -> Result<(), Refusal> {
    require(was != now, Refusal::Unchanged)?;
    match was {
        Some(was) => require(list.contains(was), TableRefusal::Overtaken),
        None => require(list.len() < most, too_many),
    }
}

fn own_piece<'a>(
    state: &State,
    table: &'a Table,
    by: PlayerId,
    id: PieceId,
) -> Result<&'a Piece, Refusal> {
    let piece = if by == state.owner() { table.piece(id) } else { table.board.pieces.get(&id) };
    let piece = piece.ok_or(TableRefusal::NoSuchPiece)?;
    require(state.may_move(by, piece), TableRefusal::NotOwner).map(|()| &**piece)
}

fn check_addition(
    table: &Table,
    by: PlayerId,
    is_master: bool,
    id: PieceId,
    piece: &Piece,
) -> Result<(), Refusal> {
    piece.check(table.board.rect())?;
    require(table.piece(id).is_none(), TableRefusal::PieceExists)?;
    require(table.piece_count() < MAX_PIECES, TableRefusal::TooManyPieces)?;
    if is_master {
        return require(table.sees_all || !table.board.conceals(piece), TableRefusal::Secret);
    }
    let is_theirs = |piece: &Piece| piece.owners.len() == 1 && piece.owners.contains(&by);
    let owned = table.board.pieces.values().filter(|piece| is_theirs(piece)).count();
    require(!piece.hidden, TableRefusal::NotMaster)?;
    require(is_theirs(piece), TableRefusal::NotOwner)?;
    require(!table.board.conceals(piece), TableRefusal::UnderFog)?;
    require(owned < MAX_OWN_PIECES, TableRefusal::TooManyOwnPieces)
}

fn check_keeping(table: &Table, keeping: &Keeping) -> Result<(), Refusal> {
    let find = |id| table.piece(id).ok_or(TableRefusal::NoSuchPiece);
    match keeping {
        Keeping::Freeze(_) | Keeping::NoteStep | Keeping::Rename(_) => Ok(()),
        Keeping::Show(_, board) => {
            board.check()?;
            require(!board.has_secrets(), TableRefusal::Secret)
        }
        Keeping::Reveal(pieces) => {
            pieces.values().try_for_each(|piece| piece.check(table.board.rect()))?;
            let new = pieces.keys().filter(|&&id| table.piece(id).is_none()).count();
            require(table.piece_count() + new <= MAX_PIECES, TableRefusal::TooManyPieces)?;
            require(!pieces.values().any(|it| table.board.conceals(it)), TableRefusal::Secret)
        }
        Keeping::Amend(id, change) => {
            Ok(change.applied_to(find(*id)?).check(table.board.rect())?)
        }
        Keeping::Discard(id) => Ok(find(*id).map(drop)?),
        Keeping::Withdraw(ids) => require(ids.len() <= MAX_WITHDRAWN, TableRefusal::Congested),
    }
}
