//! The `.skerry` file: a board or a whole campaign, with its pictures.
//! `docs/reference/files.md` has its layout.

mod envelope;
mod packed;

use std::collections::BTreeSet;

use skerry_protocol::limits::MAX_BLOB_BYTES;
use skerry_sim::limits::{MAX_BOARDS, MAX_PICTURES};
use skerry_sim::{BlobId, Name};

pub(crate) use envelope::has_signature;
pub use packed::PackedBoard;

use self::envelope::{Reader, Tag, Writer};
use crate::export::Credits;
use crate::{Map, MapError, Pictures, Progress};

const CREDITS: Tag = *b"CRED";
const CAMPAIGN: Tag = *b"CAMP";
const BOARD: Tag = *b"BORD";
const PICTURE: Tag = *b"PICT";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Archive {
    Board(Map),
    Campaign(Backup),
}

/// All that a game master needs to go on with a campaign on another device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    pub name: Name,
    /// The game's id, by which its players find it again.
    pub game: [u8; 16],
    /// The secret that proves the game master's role.
    pub key: [u8; 32],
    /// The id of the board that players see.
    pub shown: u64,
    /// By id, in the order of the campaign's list.
    pub boards: Vec<(u64, PackedBoard)>,
    pub pictures: Pictures,
}

impl Archive {
    /// A campaign gives the board that is shown.
    pub fn into_map(self) -> Result<Map, MapError> {
        match self {
            Self::Board(map) => Ok(map),
            Self::Campaign(backup) => {
                let board = backup.shown_board()?.unpack()?;
                Ok(Map { pictures: only(backup.pictures, &board.pictures()), board })
            }
        }
    }
}

impl Backup {
    /// Checks the list of boards on the way.
    fn shown_board(&self) -> Result<&PackedBoard, MapError> {
        if self.boards.iter().map(|it| it.0).collect::<BTreeSet<_>>().len() < self.boards.len() {
            return Err(damaged("two of its boards have one id"));
        }
        let shown = self.boards.iter().find(|it| it.0 == self.shown);
        shown.map(|it| &it.1).ok_or_else(|| damaged("the board that it shows is not in it"))
    }
}

/// Pictures that no board names are left out.
pub fn write(archive: &Archive, progress: &Progress) -> Result<Vec<u8>, MapError> {
    let lone;
    let (boards, pictures) = match archive {
        Archive::Board(map) => {
            lone = [(0, PackedBoard::of(&map.board)?)];
            (lone.as_slice(), &map.pictures)
        }
        Archive::Campaign(backup) => (backup.boards.as_slice(), &backup.pictures),
    };
    let imported = boards.iter().flat_map(|it| it.1.credits.imported_art.iter().cloned());
    let mut file = Writer::new();
    file.section(CREDITS, &[Credits::from_iter(imported).to_string().as_bytes()])?;
    if let Archive::Campaign(backup @ Backup { name, game, key, shown, .. }) = archive {
        backup.shown_board()?;
        file.section(CAMPAIGN, &[game, key, &shown.to_le_bytes(), name.as_str().as_bytes()])?;
    }
    for (id, board) in boards {
        file.section(BOARD, &[&id.to_le_bytes(), &board.records])?;
    }
    for picture in named_by(boards).iter().filter_map(|id| pictures.get(id)) {
        file.section(PICTURE, &[picture])?;
    }
    let bytes = file.finish(progress)?;
    progress.report(1, 1).map(|()| bytes)
}

/// Checks the whole file, and every board in it.
pub fn read(file: &[u8], progress: &Progress) -> Result<Archive, MapError> {
    let Sections { campaign, boards, pictures } =
        Sections::read(envelope::open(file, &progress.part(0.0, 0.2))?)?;
    let keep = |named: BTreeSet<BlobId>| {
        let all = pictures.iter().map(|&bytes| (BlobId::of(bytes), bytes));
        all.filter(|it| named.contains(&it.0)).map(|(id, bytes)| (id, bytes.into())).collect()
    };
    let archive = match (campaign.map(Reader), &*boards) {
        (None, &[(_, records)]) => {
            let board = packed::unpack(records)?;
            Archive::Board(Map { pictures: keep(board.pictures()), board })
        }
        (None, _) => return Err(damaged("it holds neither one board nor a campaign")),
        (Some(mut head), _) => {
            let (game, key, shown) = (head.array()?, head.array()?, head.array()?);
            let name = str::from_utf8(head.0).ok().and_then(|text| Name::new(text).ok());
            let name = name.ok_or_else(|| damaged("its campaign's name is not valid"))?;
            let read = |(index, &(id, records))| {
                progress.part(0.2, 1.0).report(index, boards.len())?;
                Ok((id, PackedBoard::read(records)?))
            };
            let boards =
                boards.iter().enumerate().map(read).collect::<Result<Vec<_>, MapError>>()?;
            let (shown, pictures) = (u64::from_le_bytes(shown), keep(named_by(&boards)));
            let backup = Backup { name, game, key, shown, boards, pictures };
            backup.shown_board()?;
            Archive::Campaign(backup)
        }
    };
    progress.report(1, 1).map(|()| archive)
}

#[derive(Default)]
struct Sections<'a> {
    campaign: Option<&'a [u8]>,
    boards: Vec<(u64, &'a [u8])>,
    pictures: Vec<&'a [u8]>,
}

impl<'a> Sections<'a> {
    fn read(mut body: Reader<'a>) -> Result<Self, MapError> {
        let mut found = Self::default();
        while !body.0.is_empty() {
            let (tag, mut content) = (body.array()?, Reader(body.counted()?));
            match tag {
                CAMPAIGN => found.campaign = Some(content.0),
                BOARD => found.boards.push((u64::from_le_bytes(content.array()?), content.0)),
                PICTURE => {
                    within("bytes in a picture", content.0.len(), MAX_BLOB_BYTES)?;
                    found.pictures.push(content.0);
                }
                // The credits are for people, and a later version may add what can be done without.
                _ => {}
            }
            within("boards", found.boards.len(), MAX_BOARDS)?;
            within("pictures", found.pictures.len(), MAX_BOARDS * MAX_PICTURES)?;
        }
        Ok(found)
    }
}

fn named_by(boards: &[(u64, PackedBoard)]) -> BTreeSet<BlobId> {
    boards.iter().flat_map(|it| it.1.pictures()).copied().collect()
}

fn only(mut pictures: Pictures, named: &BTreeSet<BlobId>) -> Pictures {
    pictures.retain(|id, _| named.contains(id));
    pictures
}

fn within(what: &str, count: usize, most: usize) -> Result<(), MapError> {
    if count > most {
        return Err(MapError::TooLarge(format!("it has over {most} {what}")));
    }
    Ok(())
}

fn damaged(cause: &str) -> MapError {
    MapError::Damaged(cause.into())
}
