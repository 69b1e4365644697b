//! The pictures that this device has for the game in progress, and those of them that are decoded.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use skerry_frame::Page;
use skerry_maps::{MapError, Pictures};
use skerry_scene::Gallery;
use skerry_sim::{BlobId, Board, OwnArt};

use super::icons::{SHEET_COLUMNS, tile_sheet, token_icon};
use crate::limits::{MAX_DECODED_BYTES, MAX_OWN_TILES_OFFERED, OWN_TILE_ICON_SIDE};
use crate::pending::Pending;
use crate::same::{Same, SamePieces};
use crate::{DataUrl, Jobs, OwnTileView, OwnTiles};

#[derive(Default)]
pub(crate) struct Album {
    /// Some that are no longer named stay, since an undo may name them again.
    files: Arc<Pictures>,
    /// What the board in hand was made of when `wanted` was worked out, and the piece tool's token.
    wanted_for: Option<(Same<OwnArt>, SamePieces, Option<BlobId>)>,
    wanted: BTreeSet<BlobId>,
    /// Those that are wanted and here, and have not been tried.
    queue: Vec<BlobId>,
    /// One at a time, so that terrain does not wait behind them all.
    decoding: Option<(BlobId, Decoding)>,
    undecodable: BTreeSet<BlobId>,
    gallery: Gallery,
    icons: BTreeMap<BlobId, DataUrl>,
    sheet: TileSheet,
    /// Goes up whenever an icon, the gallery or the sheet changes.
    pub revision: u64,
}

/// Gives the picture and its icon.
type Decoding = Pending<Result<(Page, DataUrl), MapError>>;

/// The icons of the board's own tiles.
#[derive(Default)]
struct TileSheet {
    image: Option<DataUrl>,
    drawing: Option<Pending<Result<DataUrl, MapError>>>,
    is_stale: bool,
}

impl Album {
    pub fn files(&self) -> &Arc<Pictures> {
        &self.files
    }

    pub fn gallery(&self) -> &Gallery {
        &self.gallery
    }

    pub fn icon(&self, id: BlobId) -> Option<&DataUrl> {
        self.icons.get(&id)
    }

    pub fn bytes_held(&self) -> usize {
        self.files.values().map(|bytes| bytes.len()).sum()
    }

    pub fn add(&mut self, pictures: impl IntoIterator<Item = (BlobId, Arc<[u8]>)>) {
        for (id, bytes) in pictures {
            if !self.files.contains_key(&id) {
                Arc::make_mut(&mut self.files).insert(id, bytes);
                self.queue.extend(self.wanted.get(&id));
            }
        }
    }

    pub fn retain(&mut self, keep: &BTreeSet<BlobId>) {
        let is_kept = |id: &BlobId| keep.contains(id) || self.wanted.contains(id);
        if !self.files.keys().all(is_kept) {
            Arc::make_mut(&mut self.files).retain(|id, _| is_kept(id));
        }
    }

    /// Decodes what this board names, and `token`, and drops all else that was decoded.
    pub fn tend(&mut self, board: &Board, token: Option<BlobId>, jobs: &mut dyn Jobs) {
        self.choose(board, token);
        self.collect();
        if self.decoding.is_none()
            && let Some(id) = self.queue.pop()
            && let Some(bytes) = self.files.get(&id).cloned()
        {
            let decode = move || {
                let page = super::page(&bytes)?;
                token_icon(&page).map(|icon| (page, icon))
            };
            self.decoding = Some((id, Pending::new(decode, |job| jobs.spawn(job))));
        }
        if self.decoding.is_none() && std::mem::take(&mut self.sheet.is_stale) {
            let (art, gallery) = (board.art.clone(), self.gallery.clone());
            let draw = move || tile_sheet(offered(&art), &gallery);
            self.sheet.drawing =
                (!board.art.tiles.is_empty()).then(|| Pending::new(draw, |job| jobs.spawn(job)));
        }
    }

    fn choose(&mut self, board: &Board, token: Option<BlobId>) {
        let now = (Same::of(&board.art), Same::of(&board.pieces), token);
        let before = self.wanted_for.take();
        if before.as_ref().is_none_or(|(art, ..)| *art != now.0) {
            self.sheet = TileSheet { is_stale: true, ..TileSheet::default() };
            self.revision += 1;
        }
        let is_unchanged = before.as_ref() == Some(&now);
        self.wanted_for = Some(now);
        if is_unchanged {
            return;
        }
        let mut wanted = board.pictures();
        wanted.extend(token);
        if wanted != self.wanted {
            self.queue.retain(|id| wanted.contains(id));
            let is_here =
                |id: &&BlobId| self.files.contains_key(id) && !self.undecodable.contains(id);
            self.queue.extend(wanted.difference(&self.wanted).filter(is_here));
            self.gallery.retain(|id| wanted.contains(&id));
            self.icons.retain(|id, _| wanted.contains(id));
            self.wanted = wanted;
            self.revision += 1;
        }
    }

    fn collect(&mut self) {
        if let Some(Ok(Ok(image))) = Pending::take(&mut self.sheet.drawing) {
            self.sheet.image = Some(image);
            self.revision += 1;
        }
        let Some((id, Some(outcome))) = self.decoding.as_ref().map(|(id, job)| (*id, job.poll()))
        else {
            return;
        };
        self.decoding = None;
        match outcome {
            Ok(Ok(_)) if !self.wanted.contains(&id) => {}
            Ok(Ok(_)) if self.bytes_decoded() >= MAX_DECODED_BYTES => {
                tracing::warn!("left a picture out: the board's others fill the memory allowed");
            }
            Ok(Ok((page, icon))) => {
                self.gallery.insert(id, Arc::new(page));
                self.icons.insert(id, icon);
                let art = self.wanted_for.as_ref().map(|(art, ..)| &art.0);
                self.sheet.is_stale |= art.is_some_and(|art| art.pictures().any(|it| it == id));
                self.revision += 1;
            }
            failure => {
                let cause = failure.map(|outcome| outcome.err());
                tracing::warn!(?cause, "left out a picture that cannot be decoded");
                self.undecodable.insert(id);
            }
        }
    }

    fn bytes_decoded(&self) -> usize {
        let pages = self.icons.keys().filter_map(|&id| self.gallery.get(id));
        pages.map(|page| page.size()[0] as usize * page.size()[1] as usize * 4).sum()
    }

    pub fn own_tiles(&self, board: &Board) -> OwnTiles {
        let view = |(index, tile): (u32, &skerry_sim::OwnTile)| OwnTileView {
            id: skerry_world::TileRef::Own { layer: tile.layer, index }.name().into(),
            name: tile.name.to_string(),
        };
        OwnTiles {
            tiles: (0..).zip(offered(&board.art)).map(view).collect(),
            sheet: self.sheet.image.clone(),
            columns: SHEET_COLUMNS,
            cell: OWN_TILE_ICON_SIDE,
        }
    }
}

fn offered(art: &OwnArt) -> &[skerry_sim::OwnTile] {
    &art.tiles[..art.tiles.len().min(MAX_OWN_TILES_OFFERED)]
}
