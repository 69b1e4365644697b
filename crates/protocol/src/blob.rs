//! The messages by which one device fetches a blob from another.

use prost::Message;
pub use skerry_sim::BlobId;

use crate::error::{Result, exact, required, within};
use crate::limits::{MAX_ASIDE_BYTES, MAX_BLOB_BYTES};
use crate::pb::blob_message::Kind;
use crate::{Wire, pb};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlobMessage {
    pub id: BlobId,
    pub body: BlobBody,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BlobBody {
    Want { start: usize },
    Piece { start: usize, bytes: Vec<u8>, last: bool },
    Missing,
}

impl Wire for BlobMessage {
    fn encode(&self) -> Vec<u8> {
        let kind = match self.body.clone() {
            BlobBody::Want { start } => Kind::Want(start as u32),
            BlobBody::Piece { start, bytes, last } => {
                Kind::Piece(pb::BlobPiece { start: start as u32, bytes, last })
            }
            BlobBody::Missing => Kind::Missing(true),
        };
        pb::BlobMessage { id: self.id.0.into(), kind: Some(kind) }.encode_to_vec()
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        within("a blob's message", bytes.len(), MAX_ASIDE_BYTES)?;
        let message = pb::BlobMessage::decode(bytes)?;
        let body = match required("a blob message's kind", message.kind)? {
            Kind::Want(start) => BlobBody::Want { start: start as usize },
            Kind::Piece(pb::BlobPiece { start, bytes, last }) => {
                within("a blob", (start as usize).saturating_add(bytes.len()), MAX_BLOB_BYTES)?;
                BlobBody::Piece { start: start as usize, bytes, last }
            }
            Kind::Missing(_) => BlobBody::Missing,
        };
        Ok(Self { id: BlobId(exact("a blob's id", &message.id)?), body })
    }
}
