//! Lends the app the game's renderer, for its exports.

use std::io::Write;

use skerry_app::{Painter, Painting};
use skerry_maps::Progress;
use skerry_scene::Poster;

use crate::write_poster;

/// Opens a graphics device for each picture, so that an export which needs none works without one.
pub struct PosterPainter;

impl Painter for PosterPainter {
    fn paint<'a>(
        &'a mut self,
        poster: Poster,
        text: Vec<(&'static str, String)>,
        png: &'a mut (dyn Write + Send),
        progress: Progress,
    ) -> Painting<'a> {
        Box::pin(async move {
            let text: Vec<_> =
                text.iter().map(|(keyword, text)| (*keyword, text.as_str())).collect();
            write_poster(poster, &text, png, |done, of| progress.report(done, of).is_ok())
                .map_err(|cause| cause.to_string())
        })
    }
}
