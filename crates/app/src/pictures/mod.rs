//! Tokens and imported art: kept, decoded, made into icons, and passed between devices.

mod album;
mod exchange;
mod icons;

use std::sync::Arc;

use skerry_frame::Page;
use skerry_maps::{MapError, Pictures, decode_page};
use skerry_scene::Gallery;
use skerry_sim::{BlobId, Board};

pub(crate) use self::album::Album;
pub(crate) use self::exchange::Exchange;
pub(crate) use self::icons::{data_url, thumbnail_png};

/// Decodes them all, which is slow. One that cannot be decoded is left out.
pub fn gallery_of(pictures: &Pictures) -> Gallery {
    completed(Gallery::default(), pictures)
}

fn completed(mut gallery: Gallery, pictures: &Pictures) -> Gallery {
    for (&id, bytes) in pictures {
        if gallery.get(id).is_none()
            && let Ok(page) = page(bytes)
        {
            gallery.insert(id, Arc::new(page));
        }
    }
    gallery
}

fn page(bytes: &[u8]) -> Result<Page, MapError> {
    let (size, rgba) = decode_page(bytes)?;
    Page::new(size, rgba).ok_or_else(|| MapError::TooLarge("it does not fit a texture".into()))
}

/// Those that the board names.
pub(crate) fn named_by(board: &Board, pictures: &Pictures) -> Pictures {
    board.pictures().into_iter().filter_map(|id| Some((id, pictures.get(&id)?.clone()))).collect()
}

/// Without those that no longer match their hashes, which are then fetched again. It is slow.
pub(crate) fn sound(mut pictures: Pictures) -> Pictures {
    pictures.retain(|&id, bytes| BlobId::of(bytes) == id);
    pictures
}
