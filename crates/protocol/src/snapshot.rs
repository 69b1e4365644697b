//! A whole shared state, compressed for a joiner or a repair.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use prost::Message;

use crate::error::{Result, exact, required, within};
use crate::limits::{
    MAX_INFLATED_BYTES, MAX_RECORD_BYTES, MAX_ROSTER_BYTES, MAX_SNAPSHOT_BYTES,
    MAX_SNAPSHOT_RECORDS,
};
use crate::{DecodeError, Roster, StateHash, Wire, pb};

/// Someone is waiting, and higher levels gain little on these records.
const COMPRESSION_LEVEL: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    /// What the state must hash to once it is restored.
    pub hash: StateHash,
    pub roster: Roster,
    /// The game's own.
    pub records: Vec<Vec<u8>>,
}

impl Wire for Snapshot {
    fn encode(&self) -> Vec<u8> {
        let head = pb::SnapshotHead { hash: self.hash.to_vec(), roster: Some(self.roster.write()) };
        let mut plain = head.encode_length_delimited_to_vec();
        for record in &self.records {
            prost::encoding::encode_varint(record.len() as u64, &mut plain);
            plain.extend_from_slice(record);
        }
        compress_to_vec_zlib(&plain, COMPRESSION_LEVEL)
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        within("a snapshot's size", bytes.len(), MAX_SNAPSHOT_BYTES)?;
        let plain =
            decompress_to_vec_zlib_with_limit(bytes, MAX_INFLATED_BYTES).map_err(|error| {
                match error.status {
                    TINFLStatus::HasMoreOutput => DecodeError::TooLarge {
                        what: "a snapshot's inflated size",
                        limit: MAX_INFLATED_BYTES,
                    },
                    _ => DecodeError::Invalid("a snapshot's compression"),
                }
            })?;
        let mut rest = plain.as_slice();
        let head = pb::SnapshotHead::decode(next_record(&mut rest, MAX_ROSTER_BYTES)?)?;
        let mut records = Vec::new();
        while !rest.is_empty() {
            records.push(next_record(&mut rest, MAX_RECORD_BYTES)?.to_vec());
            within("a snapshot's count of records", records.len(), MAX_SNAPSHOT_RECORDS)?;
        }
        let roster = Roster::read(required("a roster", head.roster)?)?;
        Ok(Self { hash: exact("a hash", &head.hash)?, roster, records })
    }
}

fn next_record<'a>(rest: &mut &'a [u8], limit: usize) -> Result<&'a [u8]> {
    let length = prost::decode_length_delimiter(&mut *rest)?;
    within("a record's size", length, limit)?;
    rest.split_off(..length).ok_or(DecodeError::Missing("the end of a snapshot"))
}
