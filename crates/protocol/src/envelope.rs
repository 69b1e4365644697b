//! What wraps every record: its format and its checksum.

use prost::Message;

use crate::error::{Result, required, within};
use crate::limits::MAX_RECORD_BYTES;
use crate::pb::record::Body;
use crate::{DecodeError, pb};

/// Raise it when an older version would misread a record, and keep reading the earlier formats.
const FORMAT: u32 = 1;
const CHECKSUM_BYTES: usize = 8;

pub(crate) fn seal(body: Body) -> Vec<u8> {
    pb::Record { format: FORMAT, checksum: checksum(&body), body: Some(body) }.encode_to_vec()
}

pub(crate) fn open(bytes: &[u8]) -> Result<Body> {
    match pb::RecordFormat::decode(bytes)?.format {
        0 => return Err(DecodeError::Missing("a record's format")),
        FORMAT => within("a record's size", bytes.len(), MAX_RECORD_BYTES)?,
        _ => return Err(DecodeError::Newer),
    }
    let record = pb::Record::decode(bytes)?;
    let body = required("a record's body", record.body)?;
    if record.checksum == checksum(&body) {
        Ok(body)
    } else {
        Err(DecodeError::Invalid("a record's checksum"))
    }
}

pub(crate) fn decode_within<M: Message + Default>(bytes: &[u8], limit: usize) -> Result<M> {
    within("a record's size", bytes.len(), limit)?;
    Ok(M::decode(bytes)?)
}

fn checksum(body: &Body) -> Vec<u8> {
    let (Body::Root(bytes)
    | Body::Player(bytes)
    | Body::Portion(bytes)
    | Body::Sitting(bytes)
    | Body::Lobby(bytes)
    | Body::Voyage(bytes)
    | Body::Campaign(bytes)) = body;
    blake3::hash(bytes).as_bytes()[..CHECKSUM_BYTES].to_vec()
}
