//! The two ends of a snapshot on its way, in pieces and within a window.

use std::sync::Arc;

use skerry_protocol::{Chunk, DecodeError};

use crate::game::Message;
use crate::limits::{CHUNK_BYTES, CHUNK_WINDOW_BYTES};
use crate::node::Node;
use crate::task::{Ticket, Work};
use crate::{Game, LinkId};

pub(crate) struct Upload {
    snapshot: Arc<[u8]>,
    sent: usize,
}

impl Upload {
    pub fn begin<G: Game>(node: &mut Node<G>, link: LinkId, snapshot: Arc<[u8]>) -> Self {
        let mut upload = Self { snapshot, sent: 0 };
        upload.proceed(node, link, 0);
        upload
    }

    /// Sends as much as the window allows beyond what the other end has `received`.
    pub fn proceed<G: Game>(&mut self, node: &mut Node<G>, link: LinkId, received: u32) {
        let total = self.snapshot.len();
        let window_end = total.min(self.sent.min(received as usize) + CHUNK_WINDOW_BYTES);
        while self.sent < window_end {
            let data = self.snapshot[self.sent..total.min(self.sent + CHUNK_BYTES)].to_vec();
            let chunk = Chunk { offset: self.sent as u32, total: total as u32, data };
            self.sent += chunk.data.len();
            node.send(link, &Message::<G>::Chunk(chunk));
        }
    }

    pub fn is_done(&self) -> bool {
        self.sent == self.snapshot.len()
    }
}

#[derive(Default)]
pub(crate) struct Download {
    snapshot: Vec<u8>,
    /// The snapshot's size, as its first chunk gave it.
    total: Option<u32>,
    /// Set once it is whole.
    pub unpacking: Option<Ticket>,
}

impl Download {
    /// Acknowledges a chunk, or starts to unpack the snapshot that it completes.
    pub fn add<G: Game>(
        &mut self,
        node: &mut Node<G>,
        link: LinkId,
        chunk: Chunk,
    ) -> Result<(), DecodeError> {
        if self.unpacking.is_some()
            || chunk.offset as usize != self.snapshot.len()
            || *self.total.get_or_insert(chunk.total) != chunk.total
        {
            return Err(DecodeError::Impossible("a snapshot's pieces do not fit together".into()));
        }
        self.snapshot.extend(chunk.data);
        match self.snapshot.len() as u32 {
            bytes if bytes < chunk.total => node.send(link, &Message::<G>::Received { bytes }),
            _ => {
                self.unpacking = Some(node.start(Work::Unpack(std::mem::take(&mut self.snapshot))))
            }
        }
        Ok(())
    }
}
