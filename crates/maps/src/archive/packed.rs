//! A board as it lies in a file.

use std::collections::BTreeSet;

use skerry_protocol::{DecodeError, decode_board, encode_board};
use skerry_sim::{BlobId, Board};

use super::envelope::{Reader, push_counted};
use crate::MapError;
use crate::export::Credits;

/// A sound board, compressed, so that a campaign never needs all its boards in memory at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackedBoard {
    pub(super) records: Vec<u8>,
    pub(super) pictures: BTreeSet<BlobId>,
    pub(super) credits: Credits,
}

impl PackedBoard {
    /// Refuses a board that could not be read back.
    pub fn of(board: &Board) -> Result<Self, MapError> {
        board.check().map_err(|cause| MapError::Unsupported(cause.to_string()))?;
        let mut records = Vec::new();
        encode_board(board).iter().for_each(|record| push_counted(&mut records, &[record]));
        Ok(Self::with(records, board))
    }

    pub fn unpack(&self) -> Result<Board, MapError> {
        unpack(&self.records)
    }

    /// Every picture that it names.
    pub fn pictures(&self) -> &BTreeSet<BlobId> {
        &self.pictures
    }

    pub(super) fn read(records: &[u8]) -> Result<Self, MapError> {
        unpack(records).map(|board| Self::with(records.to_vec(), &board))
    }

    fn with(records: Vec<u8>, board: &Board) -> Self {
        Self { records, pictures: board.pictures(), credits: Credits::of(board) }
    }
}

pub fn unpack(records: &[u8]) -> Result<Board, MapError> {
    let (mut reader, mut framing) = (Reader(records), Ok(()));
    let board = decode_board(std::iter::from_fn(|| {
        let record = (!reader.0.is_empty()).then(|| reader.counted())?;
        record.map_err(|error| framing = Err(error)).ok()
    }));
    framing?;
    board.map_err(|cause| match cause {
        DecodeError::TooLarge { .. } => MapError::TooLarge(cause.to_string()),
        DecodeError::Newer => MapError::Unsupported(
            "it holds a board from a newer Skerry: update Skerry to open it".into(),
        ),
        _ => MapError::Damaged(cause.to_string()),
    })
}
