//! The queries about tables, campaigns, boards and pictures. Each runs within a game's transaction.

use rusqlite::{Connection, OptionalExtension, params};
use skerry_app::{
    BlobId, BoardId, CampaignChanges, Cover, GameId, ShelfChanges, StoredCampaign, StoredShelf,
    StoredTabletop, TabletopChanges,
};

use crate::failure::Failure;

/// What the `board` column holds: a board's id, or nothing for the table.
fn label(board: Option<BoardId>) -> Vec<u8> {
    board.map(|board| board.0.to_be_bytes().into()).unwrap_or_default()
}

fn board_of(label: [u8; 8]) -> BoardId {
    BoardId(u64::from_be_bytes(label))
}

pub(crate) fn read_tabletop(db: &Connection, game: GameId) -> Result<StoredTabletop, Failure> {
    let notes = db.query_row("SELECT text FROM notes WHERE game = ?", [game.0], |row| row.get(0));
    Ok(StoredTabletop {
        table: read_shelf(db, game, None)?,
        campaign: read_campaign(db, game)?,
        notes: notes.optional()?.unwrap_or_default(),
    })
}

fn read_campaign(db: &Connection, game: GameId) -> Result<Option<StoredCampaign>, Failure> {
    let find = "SELECT head, lender FROM campaigns WHERE game = ?";
    let found: Option<(_, Option<_>)> =
        db.query_row(find, [game.0], |row| row.try_into()).optional()?;
    let Some((head, lender)) = found else { return Ok(None) };
    let lender = match lender.map(board_of) {
        Some(board) => Some((board, read_shelf(db, game, Some(board))?)),
        None => None,
    };
    let covers = db
        .prepare(
            "SELECT board, width, height, thumbnail FROM covers JOIN shelves ON id = shelf
             WHERE game = ?",
        )?
        .query_map([game.0], |row| {
            let (board, width, height, thumbnail): (_, _, _, Vec<u8>) = row.try_into()?;
            Ok((board_of(board), Cover { size: [width, height], thumbnail: thumbnail.into() }))
        })?
        .collect::<Result<_, _>>()?;
    Ok(Some(StoredCampaign { head, lender, covers }))
}

pub(crate) fn read_shelf(
    db: &Connection,
    game: GameId,
    board: Option<BoardId>,
) -> Result<StoredShelf, Failure> {
    let shelf = params![game.0, label(board)];
    let records = db
        .prepare_cached(
            "SELECT record FROM records JOIN shelves ON id = shelf
             WHERE game = ? AND board = ? ORDER BY key",
        )?
        .query_map(shelf, |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    let pictures = db
        .prepare_cached(
            "SELECT hash, bytes FROM pictures JOIN picture_uses USING (hash)
             JOIN shelves ON id = shelf WHERE game = ? AND board = ?",
        )?
        .query_map(shelf, |row| Ok((BlobId(row.get(0)?), row.get::<_, Vec<u8>>(1)?.into())))?
        .collect::<Result<_, _>>()?;
    Ok(StoredShelf { records, pictures })
}

pub(crate) fn write_tabletop(
    db: &Connection,
    game: GameId,
    TabletopChanges { table, campaign, pictures, notes }: &TabletopChanges,
) -> Result<(), Failure> {
    write_shelf(db, shelf(db, game, None)?, table)?;
    let mut may_free_pictures = table.pictures.is_some();
    if let Some(campaign) = campaign {
        may_free_pictures |= write_campaign(db, game, campaign)?;
    }
    for (hash, bytes) in pictures {
        // A copy that was damaged on disk has been fetched again, and is mended here.
        db.prepare_cached(
            "INSERT INTO pictures (hash, bytes)
             SELECT ?1, ?2 WHERE EXISTS (SELECT 1 FROM picture_uses WHERE hash = ?1)
             ON CONFLICT (hash) DO UPDATE SET bytes = ?2 WHERE bytes != ?2",
        )?
        .execute(params![hash.0, &bytes[..]])?;
    }
    if let Some(notes) = notes {
        db.execute("REPLACE INTO notes (game, text) VALUES (?, ?)", params![game.0, &notes[..]])?;
    }
    if may_free_pictures { collect_pictures(db) } else { Ok(()) }
}

/// Whether a picture may have lost its last use.
fn write_campaign(
    db: &Connection,
    game: GameId,
    changes: &CampaignChanges,
) -> Result<bool, Failure> {
    let CampaignChanges { head, listed, lender, copied_from, boards, covers } = changes;
    db.prepare_cached("REPLACE INTO campaigns (game, head, lender) VALUES (?, ?, ?)")?
        .execute(params![game.0, head, lender.map(|board| label(Some(board)))])?;
    if let Some(original) = *copied_from {
        for (from, board) in boards_of(db, original)? {
            copy_shelf(db, from, shelf(db, game, Some(board))?)?;
        }
    }
    for (board, changes) in boards {
        write_shelf(db, shelf(db, game, Some(*board))?, changes)?;
    }
    for (board, Cover { size: [width, height], thumbnail }) in covers {
        db.prepare_cached(
            "REPLACE INTO covers (shelf, width, height, thumbnail) VALUES (?, ?, ?, ?)",
        )?
        .execute(params![
            shelf(db, game, Some(*board))?,
            width,
            height,
            &thumbnail[..]
        ])?;
    }
    let mut unlisted = boards_of(db, game)?;
    unlisted.retain(|(_, board)| !listed.contains(board));
    for (shelf, _) in &unlisted {
        db.execute("DELETE FROM shelves WHERE id = ?", [shelf])?;
    }
    Ok(!unlisted.is_empty() || boards.iter().any(|(_, changes)| changes.pictures.is_some()))
}

pub(crate) fn collect_pictures(db: &Connection) -> Result<(), Failure> {
    db.execute("DELETE FROM pictures WHERE hash NOT IN (SELECT hash FROM picture_uses)", [])?;
    Ok(())
}

pub(crate) fn boards_of(db: &Connection, game: GameId) -> Result<Vec<(i64, BoardId)>, Failure> {
    Ok(db
        .prepare_cached("SELECT id, board FROM shelves WHERE game = ? AND board != x''")?
        .query_map([game.0], |row| Ok((row.get(0)?, board_of(row.get(1)?))))?
        .collect::<Result<_, _>>()?)
}

/// The shelf's row, which is made if there is none.
fn shelf(db: &Connection, game: GameId, board: Option<BoardId>) -> Result<i64, Failure> {
    let shelf = params![game.0, label(board)];
    db.prepare_cached("INSERT INTO shelves (game, board) VALUES (?, ?) ON CONFLICT DO NOTHING")?
        .execute(shelf)?;
    let mut find = db.prepare_cached("SELECT id FROM shelves WHERE game = ? AND board = ?")?;
    Ok(find.query_row(shelf, |row| row.get(0))?)
}

fn copy_shelf(db: &Connection, from: i64, to: i64) -> Result<(), Failure> {
    for copy in [
        "REPLACE INTO records SELECT ?2, key, record FROM records WHERE shelf = ?1",
        "REPLACE INTO picture_uses SELECT ?2, hash FROM picture_uses WHERE shelf = ?1",
        "REPLACE INTO covers SELECT ?2, width, height, thumbnail FROM covers WHERE shelf = ?1",
    ] {
        db.execute(copy, [from, to])?;
    }
    Ok(())
}

fn write_shelf(db: &Connection, shelf: i64, changes: &ShelfChanges) -> Result<(), Failure> {
    if changes.whole {
        db.execute("DELETE FROM records WHERE shelf = ?", [shelf])?;
    }
    for (key, record) in &changes.records {
        match record {
            Some(record) => db
                .prepare_cached(
                    "INSERT INTO records (shelf, key, record) VALUES (?1, ?2, ?3)
                     ON CONFLICT (shelf, key) DO UPDATE SET record = ?3",
                )?
                .execute(params![shelf, key, record])?,
            None => db
                .prepare_cached("DELETE FROM records WHERE shelf = ? AND key = ?")?
                .execute(params![shelf, key])?,
        };
    }
    if let Some(pictures) = &changes.pictures {
        db.execute("DELETE FROM picture_uses WHERE shelf = ?", [shelf])?;
        for hash in pictures {
            db.prepare_cached("INSERT INTO picture_uses (shelf, hash) VALUES (?, ?)")?
                .execute(params![shelf, hash.0])?;
        }
    }
    Ok(())
}
