//! A whole campaign into a file, and out of one into a save. One board is in memory at a time.

use skerry_lockstep::{Epoch, GameId};
use skerry_maps::archive::{self, Archive, Backup, PackedBoard};
use skerry_maps::{Map, MapError, Pictures, Progress};
use skerry_protocol::encode_campaign;
use skerry_scene::Gallery;
use skerry_sim::{Board, BoardId, Campaign, CampaignKey, Content, Listing, Name, PlayerId, State};

use super::damaged;
use crate::autosave::{Moment, bare_batch, read_shelf, shelf_changes};
use crate::pictures::named_by;
use crate::session::cover_of;
use crate::{
    CampaignChanges, Notice, SaveBatch, ShelfChanges, StoredShelf, TabletopChanges, defer,
};

/// The share of a backup's time that goes on reading and packing its boards.
const PACKING_SHARE: f32 = 0.7;

/// A board as this device has it just now.
pub(crate) enum Holding {
    Open(Map),
    /// With the name that it is listed by.
    Stored(Name, StoredShelf),
}

impl Holding {
    pub fn name(&self) -> &Name {
        match self {
            Self::Open(map) => &map.board.name,
            Self::Stored(name, _) => name,
        }
    }

    /// It is slow.
    pub fn into_map(self) -> Result<Map, MapError> {
        match self {
            Self::Open(map) => Ok(map),
            Self::Stored(name, shelf) => {
                let map = read_shelf(shelf).map_err(damaged)?;
                Ok(Map { board: Board { name, ..map.board }, ..map })
            }
        }
    }
}

/// A campaign to be backed up.
pub(crate) struct Original {
    pub game: GameId,
    pub campaign: Campaign,
    pub boards: Vec<(BoardId, Holding)>,
}

impl Original {
    /// The file, and a notice for each board that could not be read and is left out.
    pub fn pack(self, progress: &Progress) -> Result<(Vec<u8>, Vec<Notice>), MapError> {
        let Self { game, campaign, boards: held } = self;
        let (mut boards, mut pictures, mut left_out) = (Vec::new(), Pictures::new(), Vec::new());
        let (packing, count) = (progress.part(0.0, PACKING_SHARE), held.len());
        for (done, (id, holding)) in held.into_iter().enumerate() {
            packing.report(done, count)?;
            let name = holding.name().to_string();
            match holding.into_map() {
                Ok(map) => {
                    boards.push((id.0, PackedBoard::of(&map.board)?));
                    pictures.extend(map.pictures);
                }
                Err(cause) => {
                    left_out.push(Notice::BoardDamaged { name, detail: cause.to_string() })
                }
            }
        }
        let shown = boards.iter().find(|(id, _)| *id == campaign.shown.0).or(boards.first());
        let shown = shown.ok_or_else(|| damaged("none of the campaign's boards can be read"))?.0;
        let Campaign { name, key, .. } = campaign;
        let backup = Backup { name, game: game.0, key: key.0, shown, boards, pictures };
        let bytes = archive::write(&Archive::Campaign(backup), &progress.part(PACKING_SHARE, 1.0))?;
        Ok((bytes, left_out))
    }
}

/// The save of a backup, under this id and name, with `me` as its game master.
pub(crate) fn restore(
    backup: &Backup,
    (game, name): (GameId, Name),
    me: PlayerId,
    progress: &Progress,
) -> Result<SaveBatch, MapError> {
    let (shown, key) = (BoardId(backup.shown), CampaignKey(backup.key));
    let mut changes = CampaignChanges { lender: Some(shown), ..CampaignChanges::default() };
    let (mut listings, mut campaign) = (Vec::new(), None);
    for (done, (id, packed)) in backup.boards.iter().enumerate() {
        progress.report(done, backup.boards.len())?;
        let (id, board) = (BoardId(*id), packed.unpack()?);
        let pictures = named_by(&board, &backup.pictures);
        changes.covers.insert(id, cover_of(&board, &pictures, Gallery::default())?);
        changes.boards.push((id, shelf_changes(None, &board)));
        changes.listed.push(id);
        listings.push(Listing {
            id,
            name: board.name.clone(),
            deleted: false,
            content: Content::Shelved,
        });
        if id == shown {
            campaign = Some(Campaign::new(name.clone(), key, id, board));
        }
    }
    let table = campaign.as_ref().and_then(Campaign::table);
    let (mut campaign, table) =
        campaign.zip(table).ok_or_else(|| damaged("it lacks the board that it shows"))?;
    campaign.boards = listings;
    changes.head = encode_campaign(&campaign);

    let (campaign, pictures) = (Some(changes), backup.pictures.clone());
    let tabletop =
        TabletopChanges { table: ShelfChanges::cleared(), campaign, pictures, notes: None };
    let moment = Moment::private(State::tabletop(name, me, table), Epoch::default());
    Ok(SaveBatch { tabletop: Some(defer(|| tabletop)), ..bare_batch(game, &moment, None) })
}
