//! A table as bytes: its commands, and what a save keeps of it besides its board.

pub(crate) mod command;
mod courier;
mod edit;
pub(crate) mod sitting;
mod values;

use std::sync::Arc;

pub use courier::{Courier, Packing};
use prost::Message;
use skerry_sim::{Board, BoardId, MasterKey, PieceId, Table, Turns};

use crate::error::{Result, exact, required};
use crate::pb;
use crate::values::{read_id, read_name, write_id};

pub(crate) fn write(table: &Table) -> Vec<u8> {
    let Turns { round, cursor, extras } = &table.turns;
    let extras =
        extras.iter().map(|(name, &it)| pb::Extra { name: name.to_string(), initiative: Some(it) });
    let table = pb::Table {
        board: table.board_id.0,
        master_key: table.master_key.0.into(),
        work: table.work,
        removed: table.removed.iter().map(|id| id.0).collect(),
        builders: table.builders.iter().map(write_id).collect(),
        all_build: table.all_build,
        shows_avatars: table.shows_avatars,
        turn: Some(values::write_turn(*round, cursor.as_ref())),
        extras: extras.collect(),
    };
    table.encode_to_vec()
}

pub(crate) fn read(bytes: &[u8], board: Board) -> Result<Table> {
    let saved = pb::Table::decode(bytes)?;
    let key = MasterKey(exact("a game master's key", &saved.master_key)?);
    let (round, cursor) = values::read_turn(saved.turn.unwrap_or_default())?;
    let extra =
        |it: pb::Extra| Ok((read_name(&it.name)?, required("an initiative", it.initiative)?));
    let extras = saved.extras.into_iter().map(extra).collect::<Result<_>>()?;
    let mut table = Table::new(BoardId(saved.board), board, key);
    table.work = saved.work;
    table.removed = Arc::new(saved.removed.into_iter().map(PieceId).collect());
    table.builders = saved.builders.into_iter().map(read_id).collect::<Result<_>>()?;
    (table.all_build, table.shows_avatars) = (saved.all_build, saved.shows_avatars);
    table.turns = Turns { round, cursor, extras };
    Ok(table)
}
