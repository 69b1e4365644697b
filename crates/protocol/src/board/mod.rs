//! A board as records, for saves, snapshots and files alike: a head, its notes, areas, art and fog,
//! and one for each piece and region. A save writes only those that changed.

mod campaign;
mod parts;
pub(crate) mod portion;
mod region;
pub(crate) mod things;

use std::collections::BTreeSet;
use std::fmt;

pub use campaign::{decode_campaign, encode_campaign};
pub(crate) use parts::{pack, read_part, write_part};
use prost::Message;
use skerry_sim::{Board, OwnArt, PieceId, Portion};
use skerry_world::{Region, RegionPos, TileSet};

use self::portion::Reader;
use crate::envelope::{open, seal};
use crate::error::{Result, required};
use crate::limits::MAX_BOARD_WEIGHT;
use crate::pb::record::Body;
use crate::{DecodeError, pb};

/// Names a record within its board. As text it is stable, for storage to file records under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RecordKey {
    Head,
    Notes,
    Areas,
    Art,
    Fog,
    Piece(PieceId),
    Region(RegionPos),
}

impl RecordKey {
    /// Those that every board has.
    const FIXED: [Self; 5] = [Self::Head, Self::Notes, Self::Areas, Self::Art, Self::Fog];

    fn of(portion: &Portion) -> Self {
        match *portion {
            Portion::Head(_) => Self::Head,
            Portion::Notes(_) => Self::Notes,
            Portion::Areas(_) => Self::Areas,
            Portion::Art(_) => Self::Art,
            Portion::Fog(_) => Self::Fog,
            Portion::Piece(id, _) => Self::Piece(id),
            Portion::Region(pos, _) => Self::Region(pos),
        }
    }

    fn all(board: &Board) -> impl Iterator<Item = Self> {
        let pieces = board.pieces.keys().copied().map(Self::Piece);
        let regions = board.terrain.edited().keys().copied().map(Self::Region);
        Self::FIXED.into_iter().chain(pieces).chain(regions)
    }

    fn portion(self, board: &Board) -> Option<Portion> {
        Some(match self {
            Self::Head => Portion::Head(board.head()?),
            Self::Notes => Portion::Notes(board.notes.clone()),
            Self::Areas => Portion::Areas(board.areas.to_vec()),
            Self::Art => Portion::Art(OwnArt::clone(&board.art)),
            Self::Fog => Portion::Fog(TileSet::clone(&board.fog)),
            Self::Piece(id) => Portion::Piece(id, board.pieces.get(&id)?.clone()),
            Self::Region(pos) => Portion::Region(pos, board.terrain.edited().get(&pos)?.clone()),
        })
    }

    fn is_alike(self, old: &Board, new: &Board) -> bool {
        match self {
            Self::Head => (old.head(), census(old)) == (new.head(), census(new)),
            Self::Notes => old.notes == new.notes,
            Self::Areas => old.areas == new.areas,
            Self::Art => old.art == new.art,
            Self::Fog => old.fog == new.fog,
            Self::Piece(id) => old.pieces.get(&id) == new.pieces.get(&id),
            Self::Region(pos) => old.terrain.edited().get(&pos) == new.terrain.edited().get(&pos),
        }
    }
}

impl fmt::Display for RecordKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Head => f.write_str("head"),
            Self::Notes => f.write_str("notes"),
            Self::Areas => f.write_str("areas"),
            Self::Art => f.write_str("art"),
            Self::Fog => f.write_str("fog"),
            Self::Piece(id) => write!(f, "piece/{:016x}", id.0),
            Self::Region(RegionPos { x, y }) => write!(f, "region/{x}/{y}"),
        }
    }
}

/// Every record, the head first.
pub fn encode_board(board: &Board) -> Vec<Vec<u8>> {
    board_records(None, board).into_iter().filter_map(|(_, record)| record).collect()
}

/// The records in which `new` differs from `old`. One that is `None` is to be deleted.
pub fn board_records(old: Option<&Board>, new: &Board) -> Vec<(RecordKey, Option<Vec<u8>>)> {
    let keys: BTreeSet<_> = old.into_iter().chain([new]).flat_map(RecordKey::all).collect();
    let changed = keys.into_iter().filter(|key| old.is_none_or(|old| !key.is_alike(old, new)));
    changed.map(|key| (key, key.portion(new).map(|it| encode_portion(&it, census(new))))).collect()
}

/// A region of a world has the same record as one of a board.
pub fn encode_region(pos: RegionPos, region: &Region) -> Vec<u8> {
    let plain = region::write(pos, region).encode_to_vec();
    seal(Body::Portion(portion::deflate(pb::portion::Kind::Region, &plain).encode_to_vec()))
}

/// Takes the records in any order, and gives only a board that [`Board::check`] passes.
pub fn decode_board(records: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Result<Board> {
    let mut assembly = Assembly::default();
    for record in records {
        match open(record.as_ref())? {
            Body::Portion(bytes) => assembly.add(&bytes)?,
            _ => return Err(DecodeError::Invalid("the kind of a board's record")),
        }
    }
    assembly.finish()
}

fn encode_portion(portion: &Portion, census: portion::Census) -> Vec<u8> {
    seal(Body::Portion(portion::write(portion, census).0.encode_to_vec()))
}

fn census(board: &Board) -> portion::Census {
    [board.pieces.len(), board.terrain.edited().len()]
}

/// A board's records, as they are read.
pub(crate) struct Assembly {
    reader: Reader,
    keys: BTreeSet<RecordKey>,
    portions: Vec<Portion>,
}

impl Default for Assembly {
    fn default() -> Self {
        Self { reader: Reader::new(MAX_BOARD_WEIGHT), keys: BTreeSet::new(), portions: Vec::new() }
    }
}

impl Assembly {
    pub fn add(&mut self, bytes: &[u8]) -> Result<()> {
        let portion = self.reader.read(pb::Portion::decode(bytes)?)?;
        if !self.keys.insert(RecordKey::of(&portion)) {
            return Err(DecodeError::Invalid("a repeated record of a board"));
        }
        self.portions.push(portion);
        Ok(())
    }

    pub fn finish(self) -> Result<Board> {
        let head = self.portions.iter().find_map(|portion| match portion {
            Portion::Head(head) => Some(head.bare_board()),
            _ => None,
        });
        let mut board = required("a board's head", head)?;
        self.portions.into_iter().for_each(|portion| board.absorb(portion));
        if census(&board) != self.reader.census
            || !RecordKey::FIXED.iter().all(|key| self.keys.contains(key))
        {
            return Err(DecodeError::Missing("some of a board"));
        }
        board.check().map_err(DecodeError::impossible)?;
        // Hashed now, on a worker, rather than a thousand at once in some later tick.
        board.terrain.edited().values().for_each(|region| _ = region.hash());
        Ok(board)
    }
}
