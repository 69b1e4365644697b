//! Brings guests up to date, at a join or a repair, while the others play on.

use std::sync::Arc;

use skerry_protocol::{Opening, Start};

use super::Host;
use crate::game::{Game, Message};
use crate::limits::SNAPSHOT_INTERVAL;
use crate::node::Node;
use crate::play::Play;
use crate::task::Work;
use crate::transfer::Upload;

/// What a guest is sent.
pub(super) enum Feed {
    /// Nothing, until a snapshot can be taken.
    Wanted(Opening),
    /// Turns, until a snapshot can be taken. They bring its own state to the snapshot's tick.
    Repair,
    Packing,
    Uploading(Upload),
    Turns,
}

impl Feed {
    pub fn takes_turns(&self) -> bool {
        !matches!(self, Self::Wanted(_))
    }

    pub fn of(upload: Upload) -> Self {
        if upload.is_done() { Self::Turns } else { Self::Uploading(upload) }
    }
}

impl<G: Game> Host<G> {
    /// Takes one snapshot for all who are waiting. Call it between turns.
    pub(super) fn take_snapshot(&mut self, node: &mut Node<G>, play: &Play<G>) {
        if self.packing.is_some() {
            return;
        }
        let mut wanted = false;
        for (&link, seat) in &mut self.seats {
            let opening = match seat.feed {
                Feed::Wanted(opening) => opening,
                Feed::Repair => Opening::Snapshot,
                _ => continue,
            };
            if seat.snapshot.is_none_or(|(last, _)| node.since(last) >= SNAPSHOT_INTERVAL) {
                (seat.feed, seat.snapshot) = (Feed::Packing, Some((node.now(), play.ticks())));
                (seat.member.caught_up, wanted) = (false, true);
                let start = Start { attempt: seat.attempt, mark: play.end(), opening };
                node.send(link, &Message::<G>::Start(start));
            }
        }
        self.packing = wanted.then(|| node.start(Work::Pack(play.shared.clone())));
    }

    pub(super) fn start_uploads(&mut self, node: &mut Node<G>, snapshot: &Arc<[u8]>) {
        self.packing = None;
        for (&link, seat) in &mut self.seats {
            if matches!(seat.feed, Feed::Packing) {
                seat.feed = Feed::of(Upload::begin(node, link, snapshot.clone()));
            }
        }
    }
}
