//! Large things that a game's state names only by their hash, such as a player's picture.
//!
//! They travel in asides, outside the turns, so none holds up play. The one who lacks a blob asks
//! for a piece at a time, so the one who has it keeps nothing for them and never sends unasked.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

pub use skerry_protocol::blob::BlobId;
use skerry_protocol::blob::{BlobBody, BlobMessage};
use skerry_protocol::limits::{MAX_ASIDE_BYTES, MAX_BLOB_BYTES};
use skerry_protocol::{DecodeError, PlayerId, Wire};

/// Leaves room in an aside for the rest of the message.
const PIECE_BYTES: usize = MAX_ASIDE_BYTES / 2;

#[derive(Debug, PartialEq, Eq)]
pub enum BlobOutput {
    Send(PlayerId, Vec<u8>),
    /// It is whole and matches its hash.
    Arrived(BlobId),
    Failed(BlobId, BlobError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BlobError {
    #[error("it is {0} bytes long, and the most is {MAX_BLOB_BYTES}")]
    TooLarge(usize),
    #[error("the other device does not have it")]
    Missing,
    #[error("what the other device sent is not what was asked for")]
    Forged,
}

#[derive(Default)]
pub struct Blobs {
    held: BTreeMap<BlobId, Arc<[u8]>>,
    fetching: BTreeMap<BlobId, Fetch>,
    output: VecDeque<BlobOutput>,
}

struct Fetch {
    source: PlayerId,
    bytes: Vec<u8>,
    /// Fed piece by piece, so that no one step is slow.
    hasher: blake3::Hasher,
}

impl Blobs {
    /// Holds a blob, and from now on gives it to any member who knows its hash.
    pub fn insert(&mut self, bytes: Arc<[u8]>) -> Result<BlobId, BlobError> {
        let id = BlobId::of(&bytes);
        self.hold(id, bytes).map(|()| id)
    }

    /// The same for a blob whose hash has been worked out already.
    pub fn hold(&mut self, id: BlobId, bytes: Arc<[u8]>) -> Result<(), BlobError> {
        if bytes.len() > MAX_BLOB_BYTES {
            return Err(BlobError::TooLarge(bytes.len()));
        }
        self.fetching.remove(&id);
        self.held.insert(id, bytes);
        Ok(())
    }

    pub fn get(&self, id: BlobId) -> Option<&Arc<[u8]>> {
        self.held.get(&id)
    }

    /// Starts to fetch a blob that is not held. Call it again when the source changes.
    pub fn fetch(&mut self, id: BlobId, source: PlayerId) {
        if !self.held.contains_key(&id) {
            self.fetching
                .insert(id, Fetch { source, bytes: Vec::new(), hasher: blake3::Hasher::new() });
            self.send(source, id, BlobBody::Want { start: 0 });
        }
    }

    /// Forgets the blobs, whole or not, that the game no longer names.
    pub fn retain(&mut self, is_named: impl Fn(BlobId) -> bool) {
        self.held.retain(|&id, _| is_named(id));
        self.fetching.retain(|&id, _| is_named(id));
    }

    pub fn handle_aside(&mut self, from: PlayerId, bytes: &[u8]) -> Result<(), DecodeError> {
        let BlobMessage { id, body } = BlobMessage::decode(bytes)?;
        let awaited = self.fetching.get_mut(&id).filter(|fetch| fetch.source == from);
        match (body, awaited) {
            (BlobBody::Want { start }, _) => self.serve(from, id, start),
            (BlobBody::Piece { start, bytes, last }, Some(fetch)) if start == fetch.bytes.len() => {
                fetch.hasher.update(&bytes);
                fetch.bytes.extend_from_slice(&bytes);
                // Only the last piece may be short, or a source could dribble one out for ever.
                if last || bytes.len() < PIECE_BYTES {
                    self.finish(id);
                } else {
                    self.send(from, id, BlobBody::Want { start: start + bytes.len() });
                }
            }
            (BlobBody::Missing, Some(_)) => {
                self.fetching.remove(&id);
                self.output.push_back(BlobOutput::Failed(id, BlobError::Missing));
            }
            _ => {}
        }
        Ok(())
    }

    pub fn poll_output(&mut self) -> Option<BlobOutput> {
        self.output.pop_front()
    }

    fn serve(&mut self, to: PlayerId, id: BlobId, start: usize) {
        let rest = self.held.get(&id).and_then(|blob| blob.get(start..));
        let body = rest.map_or(BlobBody::Missing, |rest| BlobBody::Piece {
            start,
            bytes: rest[..rest.len().min(PIECE_BYTES)].to_vec(),
            last: rest.len() <= PIECE_BYTES,
        });
        self.send(to, id, body);
    }

    fn finish(&mut self, id: BlobId) {
        let sound = self.fetching.remove(&id).filter(|fetch| fetch.hasher.finalize() == id.0);
        self.output.push_back(match sound {
            Some(fetch) => {
                self.held.insert(id, fetch.bytes.into());
                BlobOutput::Arrived(id)
            }
            None => BlobOutput::Failed(id, BlobError::Forged),
        });
    }

    fn send(&mut self, to: PlayerId, id: BlobId, body: BlobBody) {
        self.output.push_back(BlobOutput::Send(to, BlobMessage { id, body }.encode()));
    }
}

#[cfg(test)]
mod tests;
