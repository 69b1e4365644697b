//! Brings guests up to date, at a join or a repair, while the others play on.

use std::sync::Arc;

use skerry_protocol::{Chunk, Wire};

use super::Host;
use crate::game::{FromHost, Game};
use crate::limits::{CHUNK_BYTES, CHUNK_WINDOW_BYTES, SNAPSHOT_INTERVAL};
use crate::task::{Task, Work};
use crate::{LinkId, Output};

/// How far a guest is from having the state.
pub(super) enum Feed {
    Wanted,
    Packing,
    Uploading(Upload),
    Current,
}

pub(super) struct Upload {
    snapshot: Arc<[u8]>,
    sent: usize,
}

impl<G: Game> Host<G> {
    /// Takes one snapshot for all who are waiting. Call it between turns.
    pub(super) fn start_snapshot(&mut self) {
        if self.packing {
            return;
        }
        let id = self.turn_id();
        for (&link, seat) in &mut self.seats {
            let rested =
                seat.snapshot_at.is_none_or(|last| self.clock.since(last) >= SNAPSHOT_INTERVAL);
            if rested && seat.has_joined() && matches!(seat.feed, Feed::Wanted) {
                seat.feed = Feed::Packing;
                (seat.snapshot_at, seat.snapshot_tick) = (Some(self.clock.now()), id.tick);
                self.output
                    .push_back(Output::Send(link, FromHost::<G>::SnapshotFollows(id).encode()));
                self.packing = true;
            }
        }
        if self.packing {
            self.output.push_back(Output::Task(Task(Work::Pack(self.shared.clone()))));
        }
    }

    pub(super) fn start_uploads(&mut self, snapshot: Arc<[u8]>) {
        self.packing = false;
        let mut started = Vec::new();
        for (&link, seat) in &mut self.seats {
            if matches!(seat.feed, Feed::Packing) {
                seat.feed = Feed::Uploading(Upload { snapshot: snapshot.clone(), sent: 0 });
                started.push(link);
            }
        }
        started.into_iter().for_each(|link| self.continue_upload(link, 0));
    }

    /// Sends as much as the window allows beyond what the guest has `received`.
    pub(super) fn continue_upload(&mut self, link: LinkId, received: usize) {
        let Some(seat) = self.seats.get_mut(&link) else { return };
        let Feed::Uploading(upload) = &mut seat.feed else { return };
        let total = upload.snapshot.len();
        let window_end = total.min(received.min(upload.sent) + CHUNK_WINDOW_BYTES);
        while upload.sent < window_end {
            let data = upload.snapshot[upload.sent..total.min(upload.sent + CHUNK_BYTES)].to_vec();
            let chunk = Chunk {
                tick: seat.snapshot_tick,
                offset: upload.sent as u32,
                total: total as u32,
                data,
            };
            upload.sent += chunk.data.len();
            self.output.push_back(Output::Send(link, FromHost::<G>::Chunk(chunk).encode()));
        }
        if upload.sent == total {
            seat.feed = Feed::Current;
        }
    }
}
