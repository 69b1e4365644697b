//! The thumbnails of a campaign's boards, drawn again a moment after each changes.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use skerry_maps::{MapError, Pictures};
use skerry_scene::Gallery;
use skerry_sim::{Board, BoardId, Campaign};

use crate::autosave::{Boards, open_boards};
use crate::limits::{THUMBNAIL_INTERVAL, THUMBNAIL_SIZE};
use crate::pending::Pending;
use crate::pictures::{Album, data_url, named_by, thumbnail_png};
use crate::{Cover, Covers, DataUrl, Jobs, Thumbnail, size_of_board};

#[derive(Default)]
pub(crate) struct CoverArtist {
    pub covers: Arc<Covers>,
    urls: BTreeMap<BoardId, DataUrl>,
    /// Each open board as it was last queued.
    seen: Boards,
    /// A board stays here even if it is shelved meanwhile.
    queue: Boards,
    drawing: Option<Pending<Result<(BoardId, Cover), MapError>>>,
    due: Duration,
}

impl CoverArtist {
    pub fn new(covers: Arc<Covers>) -> Self {
        let urls = covers.iter().map(|(&id, cover)| (id, data_url(&cover.thumbnail))).collect();
        Self { covers, urls, ..Self::default() }
    }

    /// Call whenever the campaign may have changed.
    pub fn follow(&mut self, campaign: &Campaign) {
        self.seen.retain(|&id, _| campaign.board(id).is_some());
        for (id, board) in open_boards(campaign) {
            if self.seen.get(&id).is_none_or(|seen| !looks_alike(seen, board)) {
                self.seen.insert(id, board.clone());
                self.queue.insert(id, board.clone());
            }
        }
        if self.covers.keys().any(|&id| campaign.listing(id).is_none()) {
            Arc::make_mut(&mut self.covers).retain(|&id, _| campaign.listing(id).is_some());
            self.urls.retain(|&id, _| campaign.listing(id).is_some());
        }
    }

    /// True if a thumbnail has changed.
    pub fn tend(&mut self, album: &Album, now: Duration, jobs: &mut dyn Jobs) -> bool {
        let drawn = Pending::take(&mut self.drawing).and_then(|drawn| drawn.ok()?.ok());
        let changed = drawn.filter(|(id, cover)| self.covers.get(id) != Some(cover));
        if let Some((id, cover)) = &changed {
            self.urls.insert(*id, data_url(&cover.thumbnail));
            Arc::make_mut(&mut self.covers).insert(*id, cover.clone());
        }
        let next = self.queue.keys().find(|id| now >= self.due || !self.covers.contains_key(id));
        if let Some(&id) = next.filter(|_| self.drawing.is_none())
            && let Some(board) = self.queue.remove(&id)
        {
            let (files, gallery) = (album.files().clone(), album.gallery().clone());
            let draw = move || Ok((id, cover_of(&board, &named_by(&board, &files), gallery)?));
            self.drawing = Some(Pending::new(draw, |job| jobs.spawn_long(job)));
            self.due = now + THUMBNAIL_INTERVAL;
        }
        changed.is_some()
    }

    pub fn thumbnails(&self) -> Vec<Thumbnail> {
        let thumbnail = |(id, image): (&BoardId, &DataUrl)| Thumbnail {
            id: id.0.to_string(),
            image: image.clone(),
        };
        self.urls.iter().map(thumbnail).collect()
    }
}

fn looks_alike(one: &Board, other: &Board) -> bool {
    one.terrain == other.terrain && one.art == other.art && one.backdrop == other.backdrop
}

/// It is slow.
pub(crate) fn cover_of(
    board: &Board,
    pictures: &Pictures,
    gallery: Gallery,
) -> Result<Cover, MapError> {
    let thumbnail = thumbnail_png(board, pictures, gallery, THUMBNAIL_SIZE)?.into();
    Ok(Cover { size: size_of_board(board), thumbnail })
}
