//! Files that the player brings and takes away. The app sees names and bytes, never a path.
//!
//! The app asks with [`Event::Dialog`](crate::Event::Dialog). The platform shows a dialog of its
//! own, and answers with a [`Source`] or a [`Target`]. Both are used only in jobs, so they may block.

use std::io::{self, Write};
use std::pin::Pin;

use skerry_maps::limits::MAX_IMPORT_BYTES;
use skerry_maps::{Progress, Resolver};
use skerry_replay::limits::MAX_FILE_BYTES;
use skerry_scene::Poster;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    /// For [`App::open_file`](crate::App::open_file). If it is dismissed, there is nothing to say.
    Open,
    /// For [`App::save_to`](crate::App::save_to). `name` is a suggestion, with its extension.
    Save { name: String },
}

impl Dialog {
    /// What can be imported. A file is known by its content, so a dialog should allow any other too.
    pub const EXTENSIONS: &[&str] = &[
        "skerry", "tmx", "tmj", "json", "xml", "png", "jpg", "jpeg", "webp", "gif", "bmp",
        "skreplay",
    ];

    /// The largest file of any kind that can be opened.
    pub const MAX_FILE_BYTES: usize =
        if MAX_IMPORT_BYTES > MAX_FILE_BYTES { MAX_IMPORT_BYTES } else { MAX_FILE_BYTES };

    /// Of files that come together, such as a map with its tilesets and their images, the one to
    /// open has the lowest rank.
    pub fn rank(name: &str) -> usize {
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        let rank = Self::EXTENSIONS.iter().position(|it| extension.eq_ignore_ascii_case(it));
        rank.unwrap_or(usize::MAX)
    }
}

/// A file that was picked, or dropped on the window.
pub trait Source: Send {
    /// With its extension, and no folder.
    fn name(&self) -> String;
    /// Fails, without reading it all, if it is over `limit` bytes.
    fn read(&mut self, limit: usize) -> io::Result<Vec<u8>>;
    /// The files that a Tiled map names.
    fn neighbours(&mut self) -> &mut dyn Resolver;
}

/// Where an export goes. Dropped before [`Target::commit`], it leaves everything as it was.
pub trait Target: Send {
    /// Of the file that the player chose, with its extension and no folder.
    fn name(&self) -> String;
    /// Starts that file, or one of another name beside it, and ends the one before.
    fn create(&mut self, name: &str) -> io::Result<&mut (dyn Write + Send)>;
    /// Puts all the files in place, and says where the chosen one is.
    fn commit(self: Box<Self>) -> io::Result<String>;
}

pub type Painting<'a> = Pin<Box<dyn Future<Output = Result<(), String>> + Send + 'a>>;

/// The game's renderer, drawing in a way that the window does not wait for.
pub trait Painter: Send {
    /// Draws a poster as a PNG with these text chunks, or says why not. It stops when cancelled.
    fn paint<'a>(
        &'a mut self,
        poster: Poster,
        text: Vec<(&'static str, String)>,
        png: &'a mut (dyn Write + Send),
        progress: Progress,
    ) -> Painting<'a>;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_several_files_the_map_is_opened() {
        let likeliest =
            |names: &[&'static str]| names.iter().copied().min_by_key(|it| Dialog::rank(it));
        assert_eq!(likeliest(&["grass.png", "grass.tsx", "Town.TMX"]), Some("Town.TMX"));
        assert_eq!(likeliest(&["notes.txt", "Rout.skreplay"]), Some("Rout.skreplay"));
    }
}
