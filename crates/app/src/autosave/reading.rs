//! A stored game, decoded. It is slow, and belongs in a job.

use std::sync::Arc;

use skerry_maps::Map;
use skerry_protocol::{DecodeError, decode_campaign, decode_game, decode_game_on};
use skerry_sim::{Backdrop, Board, Name};
use skerry_world::{BoardSize, Stack, Terrain, Tile};

use super::{Belongings, Moment, read_shelf};
use crate::{StoredCampaign, StoredGame, StoredShelf, StoredTabletop};

const STAND_IN_SIDE: u64 = 8;

impl StoredGame {
    /// Whether it can be continued, by this version or a newer one.
    pub fn is_whole(self) -> bool {
        matches!(read_game(self), Ok(_) | Err(DecodeError::Newer))
    }
}

impl StoredShelf {
    /// Whether its board can be opened, by this version or a newer one.
    pub fn is_whole(self) -> bool {
        matches!(read_shelf(self), Ok(_) | Err(DecodeError::Newer))
    }
}

pub(crate) fn read_game(stored: StoredGame) -> Result<Moment, DecodeError> {
    let StoredGame { root, entities, regions, tabletop } = stored;
    let records = [root].into_iter().chain(entities).chain(regions.into_iter().map(|it| it.1));
    let Some(StoredTabletop { table, campaign, notes }) = tabletop.map(|it| *it) else {
        return decode_game(records).map(|(state, epoch)| Moment::private(state, epoch));
    };
    let mut belongings = Belongings { notes: notes.into(), ..Belongings::default() };
    let map = match campaign {
        None => Some(read_shelf(table)?),
        Some(StoredCampaign { head, lender, covers }) => {
            let mut campaign = decode_campaign(&head)?;
            let lender = lender.filter(|_| table.records.is_empty());
            let (lender, shelf) = lender.map_or((None, table), |(id, shelf)| (Some(id), shelf));
            let map = match read_shelf(shelf) {
                Err(DecodeError::Newer) => return Err(DecodeError::Newer),
                Err(cause) if lender.is_none() => return Err(cause),
                map => map.map_err(|cause| cause.to_string()),
            };
            if let Some(id) = lender {
                let board = map.clone().map(|map| map.board);
                belongings.as_stored.extend(board.iter().map(|board| (id, board.clone())));
                campaign.open(id, board);
            }
            (belongings.campaign, belongings.covers) = (Some(campaign), Arc::new(covers));
            map.ok()
        }
    };
    let Map { board, pictures } = map
        .or_else(|| stand_in().map(Map::from))
        .ok_or(DecodeError::Missing("the table's board"))?;
    belongings.pictures = Arc::new(pictures);
    let name = belongings.open_boards().next().map(|(_, kept)| kept.name.clone());
    let (state, epoch) =
        decode_game_on(records, &Board { name: name.unwrap_or(board.name.clone()), ..board })?;
    Ok(Moment { belongings, ..Moment::private(state, epoch) })
}

/// A bare floor for the table of a damaged board. Any other board might give a secret away.
fn stand_in() -> Option<Board> {
    let floor = Stack::ground(Tile::Flagstones, 1);
    let size = BoardSize::new(STAND_IN_SIDE, STAND_IN_SIDE).ok()?;
    let terrain = Terrain::board(size, |_, stack| stack.clone_from(&floor));
    Some(Board { backdrop: Backdrop::Dark, ..Board::new(Name::new("Empty table").ok()?, terrain) })
}
