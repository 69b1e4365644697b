//! What Tabletop adds to a game's folder. The table and each board are a *shelf*: a folder of
//! records, and the names of its pictures. Each picture is kept once a game.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use skerry_app::{
    BlobId, BoardId, CampaignChanges, Cover, Covers, GameId, ShelfChanges, StoredCampaign,
    StoredShelf, StoredTabletop, TabletopChanges,
};

use super::games::folder_of;
use super::vault::{Outcome, Transaction, damaged, hex, unhex};

/// The shelves of a campaign.
#[derive(Default, Serialize, Deserialize)]
struct Index {
    boards: Vec<u64>,
    lender: Option<u64>,
}

/// With no board, it is the table's.
fn shelf_of(game: GameId, board: Option<BoardId>) -> String {
    match board {
        Some(board) => format!("{}boards/{}/", folder_of(game), board.0),
        None => format!("{}table/", folder_of(game)),
    }
}

fn pictures_of(game: GameId) -> String {
    format!("{}pictures/", folder_of(game))
}

async fn index_of(db: &impl Transaction, game: GameId) -> Outcome<Index> {
    Ok(db.read(&format!("{}index", folder_of(game))).await?.unwrap_or_default())
}

async fn pictures_named(db: &impl Transaction, shelf: &str) -> Outcome<Vec<String>> {
    Ok(db.read(&format!("{shelf}pictures")).await?.unwrap_or_default())
}

pub(super) async fn read_tabletop(db: &impl Transaction, game: GameId) -> Outcome<StoredTabletop> {
    Ok(StoredTabletop {
        table: read_shelf(db, game, None).await?,
        campaign: read_campaign(db, game).await?,
        notes: db.read(&format!("{}notes", folder_of(game))).await?.unwrap_or_default(),
    })
}

pub(super) async fn read_boards(
    db: &impl Transaction,
    game: GameId,
    boards: &[BoardId],
) -> Outcome<Vec<StoredShelf>> {
    let mut shelves = Vec::new();
    for &board in boards {
        shelves.push(read_shelf(db, game, Some(board)).await?);
    }
    Ok(shelves)
}

async fn read_campaign(db: &impl Transaction, game: GameId) -> Outcome<Option<StoredCampaign>> {
    let Some(head) = db.get(&format!("{}campaign", folder_of(game))).await? else {
        return Ok(None);
    };
    let index = index_of(db, game).await?;
    let lender = match index.lender.map(BoardId) {
        Some(board) => Some((board, read_shelf(db, game, Some(board)).await?)),
        None => None,
    };
    let mut covers = Covers::new();
    for board in index.boards.into_iter().map(BoardId) {
        let shelf = shelf_of(game, Some(board));
        if let Some(size) = db.read(&format!("{shelf}size")).await? {
            let thumbnail = db.get(&format!("{shelf}thumbnail")).await?;
            let thumbnail = thumbnail.ok_or_else(|| damaged(&shelf))?.into();
            covers.insert(board, Cover { size, thumbnail });
        }
    }
    Ok(Some(StoredCampaign { head, lender, covers }))
}

async fn read_shelf(
    db: &impl Transaction,
    game: GameId,
    board: Option<BoardId>,
) -> Outcome<StoredShelf> {
    let shelf = shelf_of(game, board);
    let records = db.values_in(&format!("{shelf}records/")).await?;
    let mut stored = StoredShelf { records, ..StoredShelf::default() };
    for name in pictures_named(db, &shelf).await? {
        // A picture may be named before it arrives.
        if let Some(bytes) = db.get(&format!("{}{name}", pictures_of(game))).await? {
            stored.pictures.insert(BlobId(unhex(&name)?), bytes.into());
        }
    }
    Ok(stored)
}

pub(super) async fn write_tabletop(
    db: &mut impl Transaction,
    game: GameId,
    TabletopChanges { table, campaign, pictures, notes }: &TabletopChanges,
) -> Outcome {
    write_shelf(db, &shelf_of(game, None), table)?;
    let mut may_have_strays = table.pictures.is_some() || !pictures.is_empty();
    if let Some(campaign) = campaign {
        may_have_strays |= write_campaign(db, game, campaign).await?;
    }
    for (hash, bytes) in pictures {
        db.put(&format!("{}{}", pictures_of(game), hex(&hash.0)), bytes)?;
    }
    if let Some(notes) = notes {
        db.write(&format!("{}notes", folder_of(game)), &&**notes)?;
    }
    if may_have_strays { collect_pictures(db, game).await } else { Ok(()) }
}

/// Whether a picture may have been left with no shelf that names it.
async fn write_campaign(
    db: &mut impl Transaction,
    game: GameId,
    CampaignChanges { head, listed, lender, copied_from, boards, covers }: &CampaignChanges,
) -> Outcome<bool> {
    let mut unlisted = index_of(db, game).await?.boards;
    unlisted.retain(|&board| !listed.contains(&BoardId(board)));
    for &board in &unlisted {
        db.empty(&shelf_of(game, Some(BoardId(board))))?;
    }
    let index = Index {
        boards: listed.iter().map(|board| board.0).collect(),
        lender: lender.map(|board| board.0),
    };
    db.write(&format!("{}index", folder_of(game)), &index)?;
    db.put(&format!("{}campaign", folder_of(game)), head)?;

    if let Some(original) = *copied_from {
        db.copy(&pictures_of(original), &pictures_of(game)).await?;
        for &board in listed {
            db.copy(&shelf_of(original, Some(board)), &shelf_of(game, Some(board))).await?;
        }
    }
    for (board, changes) in boards.iter().filter(|(board, _)| listed.contains(board)) {
        write_shelf(db, &shelf_of(game, Some(*board)), changes)?;
    }
    for (board, cover) in covers.iter().filter(|(board, _)| listed.contains(board)) {
        let shelf = shelf_of(game, Some(*board));
        db.write(&format!("{shelf}size"), &cover.size)?;
        db.put(&format!("{shelf}thumbnail"), &cover.thumbnail)?;
    }
    let renamed = boards.iter().any(|(_, changes)| changes.pictures.is_some());
    Ok(renamed || !unlisted.is_empty() || copied_from.is_some())
}

fn write_shelf(db: &mut impl Transaction, shelf: &str, changes: &ShelfChanges) -> Outcome {
    if changes.whole {
        db.empty(&format!("{shelf}records/"))?;
    }
    for (key, record) in &changes.records {
        db.put_or_delete(&format!("{shelf}records/{key}"), record.as_deref())?;
    }
    let Some(pictures) = &changes.pictures else { return Ok(()) };
    let names: Vec<_> = pictures.iter().map(|hash| hex(&hash.0)).collect();
    db.write(&format!("{shelf}pictures"), &names)
}

async fn collect_pictures(db: &mut impl Transaction, game: GameId) -> Outcome {
    let boards = index_of(db, game).await?.boards.into_iter().map(BoardId);
    let mut named = BTreeSet::new();
    for board in boards.map(Some).chain([None]) {
        named.extend(pictures_named(db, &shelf_of(game, board)).await?);
    }
    let folder = pictures_of(game);
    let mut strays = db.names_in(&folder).await?.into_iter().filter(|name| !named.contains(name));
    strays.try_for_each(|name| db.delete(&format!("{folder}{name}")))
}
