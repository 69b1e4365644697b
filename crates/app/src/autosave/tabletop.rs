//! What a save of Tabletop adds: boards as the records that changed, and the pictures they name.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use skerry_lockstep::GameId;
use skerry_maps::{Map, Pictures};
use skerry_protocol::{DecodeError, board_records, decode_board, encode_campaign};
use skerry_sim::{BlobId, Board, BoardId, Campaign, Content};

use super::Moment;
use crate::pictures::sound;
use crate::{CampaignChanges, Covers, ShelfChanges, StoredShelf, TabletopChanges};

pub(crate) type Boards = BTreeMap<BoardId, Board>;

/// What a device keeps of a game beside its shared state. Cheap to clone.
#[derive(Clone, Default)]
pub(crate) struct Belongings {
    /// Only on the game master's device.
    pub campaign: Option<Campaign>,
    pub covers: Arc<Covers>,
    pub pictures: Arc<Pictures>,
    pub notes: Arc<str>,
    /// Where the campaign's shelved boards are, until it has been saved as a game of its own.
    pub copied_from: Option<GameId>,
    /// Boards that have just been read from this game's save.
    pub as_stored: Boards,
}

impl Belongings {
    pub fn open_boards(&self) -> impl Iterator<Item = (BoardId, &Board)> {
        self.campaign.iter().flat_map(open_boards)
    }
}

pub(crate) fn open_boards(campaign: &Campaign) -> impl Iterator<Item = (BoardId, &Board)> {
    campaign.boards.iter().filter_map(|listing| match &listing.content {
        Content::Open(board) => Some((listing.id, board)),
        Content::Shelved | Content::Damaged(_) => None,
    })
}

impl Moment {
    /// The table's board where the campaign has it too, so that it is stored only there.
    fn lender(&self) -> Option<BoardId> {
        let table = self.state.table()?;
        let kept = self.belongings.campaign.as_ref()?.board(table.board_id)?;
        (kept.terrain == table.board.terrain).then_some(table.board_id)
    }

    /// What goes on the table's own shelf.
    fn unlent_board(&self) -> Option<&Board> {
        self.state.board().filter(|_| self.lender().is_none())
    }

    /// Those that this device has, and a board names.
    fn pictures_to_keep(&self) -> BTreeSet<BlobId> {
        let held = &self.belongings.pictures;
        let boards =
            self.belongings.open_boards().map(|(_, board)| board).chain(self.unlent_board());
        let named = boards.filter(|_| !held.is_empty()).flat_map(Board::pictures);
        named.filter(|id| held.contains_key(id)).collect()
    }
}

/// From what the storage is known to hold, to `now`. It is slow.
pub(super) fn changes(now: &Moment, on_disk: Option<&Moment>, stored: &Boards) -> TabletopChanges {
    let (ours, theirs) = (&now.belongings, on_disk.map(|old| &old.belongings));
    let table = match (on_disk.map(Moment::unlent_board), now.unlent_board()) {
        (old, Some(board)) => shelf_changes(old.flatten(), board),
        (Some(None), None) => ShelfChanges::default(),
        (_, None) => ShelfChanges::cleared(),
    };
    let campaign = ours.campaign.as_ref().map(|campaign| {
        let changed = open_boards(campaign).filter(|(id, board)| stored.get(id) != Some(board));
        let mut covers = Covers::clone(&ours.covers);
        covers.retain(|id, cover| theirs.is_none_or(|old| old.covers.get(id) != Some(cover)));
        CampaignChanges {
            head: encode_campaign(campaign),
            listed: campaign.boards.iter().map(|listing| listing.id).collect(),
            lender: now.lender(),
            copied_from: ours.copied_from.filter(|_| on_disk.is_none()),
            boards: changed
                .map(|(id, board)| (id, shelf_changes(stored.get(&id), board)))
                .collect(),
            covers,
        }
    });
    let (keep, kept) =
        (now.pictures_to_keep(), on_disk.map(Moment::pictures_to_keep).unwrap_or_default());
    let new = ours.pictures.iter().filter(|(id, _)| keep.contains(id) && !kept.contains(id));
    TabletopChanges {
        table,
        campaign,
        pictures: new.map(|(id, bytes)| (*id, bytes.clone())).collect(),
        notes: theirs.is_none_or(|old| old.notes != ours.notes).then(|| ours.notes.clone()),
    }
}

/// It is slow.
pub(crate) fn shelf_changes(old: Option<&Board>, new: &Board) -> ShelfChanges {
    let records = board_records(old, new).into_iter();
    let pictures = Some(new.pictures()).filter(|it| old.is_none_or(|old| old.pictures() != *it));
    ShelfChanges {
        whole: old.is_none(),
        records: records.map(|(key, record)| (key.to_string(), record)).collect(),
        pictures: pictures.map(Vec::from_iter),
    }
}

/// It is slow.
pub(crate) fn read_shelf(
    StoredShelf { records, pictures }: StoredShelf,
) -> Result<Map, DecodeError> {
    let board = decode_board(records)?;
    hash_ahead(&board);
    Ok(Map { board, pictures: sound(pictures) })
}

/// For a job to call, so that the game's thread finds each region's hash ready.
pub(crate) fn hash_ahead(board: &Board) {
    board.terrain.edited().values().for_each(|region| _ = region.hash());
}
