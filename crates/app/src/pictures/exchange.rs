//! Fetches the pictures that the shared state names, and serves those and no others.
//!
//! Asides pass only between a guest and the host. So the host asks whoever may have a picture, and
//! guests keep asking the host. Each device ends with all of them, so the table outlives its game
//! master's absence.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use skerry_lockstep::blobs::{BlobOutput, Blobs};
use skerry_maps::Pictures;
use skerry_protocol::DecodeError;
use skerry_sim::{BlobId, OwnArt, PlayerId, Portrait, State};

use super::Album;
use crate::limits::{FETCH_PATIENCE, FETCH_RETRY_DELAY, MAX_FETCHES, MAX_PICTURE_BYTES_HELD};
use crate::same::{Same, SamePieces};

#[derive(Default)]
pub(crate) struct Exchange {
    blobs: Blobs,
    /// What the table and the album were when `missing` was worked out.
    seen: Option<(Same<OwnArt>, SamePieces, Same<Pictures>)>,
    named: BTreeSet<BlobId>,
    missing: BTreeMap<BlobId, Want>,
}

#[derive(Default)]
struct Want {
    /// Who is being asked.
    source: Option<PlayerId>,
    /// When to give up on them, or else when to ask again.
    until: Duration,
    attempts: usize,
}

impl Exchange {
    /// All that the shared state names.
    pub fn named(&self) -> &BTreeSet<BlobId> {
        &self.named
    }

    /// Asides that were on their way may have been lost.
    pub fn handle_host(&mut self) {
        self.missing.values_mut().for_each(|want| *want = Want::default());
    }

    pub fn handle_aside(
        &mut self,
        from: PlayerId,
        bytes: &[u8],
        now: Duration,
    ) -> Result<(), DecodeError> {
        for want in self.missing.values_mut().filter(|want| want.source == Some(from)) {
            want.until = now + FETCH_PATIENCE;
        }
        self.blobs.handle_aside(from, bytes)
    }

    /// Gives the asides to send. `shared` must be the confirmed state, which holds no secret.
    pub fn tend(
        &mut self,
        shared: &State,
        [me, host]: [PlayerId; 2],
        album: &mut Album,
        now: Duration,
    ) -> Vec<(PlayerId, Vec<u8>)> {
        self.follow(shared, album);
        for want in self.missing.values_mut() {
            want.source.take_if(|source| now >= want.until || !shared.is_present(*source));
        }
        let under_way = self.missing.values().filter(|want| want.source.is_some()).count();
        let due =
            self.missing.iter_mut().filter(|(_, want)| want.source.is_none() && want.until <= now);
        let mut due: Vec<_> = due.collect();
        due.sort_by_key(|(_, want)| want.attempts);
        for (&id, want) in due.into_iter().take(MAX_FETCHES.saturating_sub(under_way)) {
            want.source = match me == host {
                _ if album.bytes_held() >= MAX_PICTURE_BYTES_HELD => None,
                true => holder(shared, id, me, want.attempts),
                false => Some(host),
            };
            want.until = now + want.source.map_or(FETCH_RETRY_DELAY, |_| FETCH_PATIENCE);
            want.attempts += 1;
            want.source.into_iter().for_each(|source| self.blobs.fetch(id, source));
        }

        let mut asides = Vec::new();
        while let Some(output) = self.blobs.poll_output() {
            match output {
                BlobOutput::Send(to, bytes) => asides.push((to, bytes)),
                BlobOutput::Arrived(id) => {
                    self.missing.remove(&id);
                    album.add(self.blobs.get(id).map(|bytes| (id, bytes.clone())));
                }
                BlobOutput::Failed(id, _) => {
                    if let Some(want) = self.missing.get_mut(&id) {
                        (want.source, want.until) = (None, now + FETCH_RETRY_DELAY);
                    }
                }
            }
        }
        asides
    }

    fn follow(&mut self, shared: &State, album: &Album) {
        let Some(board) = shared.board() else { return };
        let seen = Some((Same::of(&board.art), Same::of(&board.pieces), Same::of(album.files())));
        if seen == self.seen {
            return;
        }
        (self.seen, self.named) = (seen, board.pictures());
        self.blobs.retain(|id| self.named.contains(&id));
        self.missing.retain(|id, _| self.named.contains(id) && !album.files().contains_key(id));
        for &id in &self.named {
            match album.files().get(&id) {
                // One that is too large to travel is answered as missing.
                Some(bytes) => _ = self.blobs.hold(id, bytes.clone()),
                None => _ = self.missing.entry(id).or_default(),
            }
        }
    }
}

/// Whom the host should ask: by turns someone who may have brought the picture, and anyone.
fn holder(shared: &State, id: BlobId, me: PlayerId, attempt: usize) -> Option<PlayerId> {
    let pieces = shared.board().into_iter().flat_map(|board| board.pieces.values());
    let tokens = pieces.filter(|piece| piece.portrait == Portrait::Token(id));
    let likely: BTreeSet<_> = tokens.flat_map(|piece| &piece.owners).collect();
    let others = || shared.present().map(|player| player.id).filter(|&player| player != me);
    let mut asked: Vec<_> =
        others().filter(|it| likely.contains(it) || *it == shared.owner()).collect();
    if asked.is_empty() || attempt % 2 == 1 {
        asked = others().collect();
    }
    asked.get((attempt / 2).checked_rem(asked.len())?).copied()
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use skerry_protocol::Wire;
    use skerry_protocol::blob::{BlobBody, BlobMessage};
    use skerry_sim::{Board, BoardId, CampaignKey, Name, Piece, PieceId, Table};
    use skerry_world::{BoardSize, Terrain, TilePos};

    use super::*;

    #[test]
    fn a_picture_is_served_only_while_the_shared_state_names_it() {
        let [me, guest] = [1, 2].map(|id| PlayerId([id; 32]));
        let (id, name) = (BlobId::of(b"token"), Name::new("Lurker").unwrap());
        let (mut album, mut exchange) = (Album::default(), Exchange::default());
        album.add([(id, Arc::from(&b"token"[..]))]);
        let is_served = [true, false, true].map(|hidden| {
            let plain = Piece::new(name.clone(), Portrait::Token(id), TilePos::default());
            let mut board = Board::new(name.clone(), Terrain::empty(BoardSize::new(1, 1).unwrap()));
            board.pieces = Arc::new([(PieceId(1), Arc::new(Piece { hidden, ..plain }))].into());
            let table = Table::new(BoardId(1), board, CampaignKey([3; 32]).public());
            let shared = State::tabletop(name.clone(), me, table);

            exchange.tend(&shared, [me, me], &mut album, Duration::ZERO);
            let want = BlobMessage { id, body: BlobBody::Want { start: 0 } }.encode();
            exchange.handle_aside(guest, &want, Duration::ZERO).unwrap();
            let answers = exchange.tend(&shared, [me, me], &mut album, Duration::ZERO);
            BlobMessage::decode(&answers[0].1).unwrap().body != BlobBody::Missing
        });
        assert_eq!(is_served, [false, true, false]);
    }
}
