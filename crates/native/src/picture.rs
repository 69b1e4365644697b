//! PNG files, which appear whole or not at all.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use skerry_display::png_of;
use skerry_frame::Frame;
use skerry_render::{Gpu, Offscreen, Picture, RenderError};
use tempfile::TempPath;

use crate::draft::Draft;
use crate::limits::MAX_NAMESAKES;

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error(transparent)]
    Render(#[from] RenderError),
    #[error("could not write {path:?}: {cause}")]
    Write { path: PathBuf, cause: io::Error },
}

/// Draws a frame on a device of its own, and writes it over any file at `path`.
pub fn render_png(path: &Path, frame: &Frame) -> Result<(), PictureError> {
    write_png(path, &draw(frame)?)
}

pub(crate) fn draw(frame: &Frame) -> Result<Picture, RenderError> {
    Offscreen::new(Gpu::headless()?)?.draw(frame)
}

/// Replaces any file at `path`.
fn write_png(path: &Path, picture: &Picture) -> Result<(), PictureError> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let write = || -> io::Result<()> {
        draft(folder.unwrap_or(Path::new(".")), picture)?.persist(path)?;
        Ok(())
    };
    write().map_err(|cause| PictureError::Write { path: path.to_owned(), cause })
}

/// Writes `stem.png`, or `stem 2.png` and so on: never over another file.
pub(crate) fn write_new_png(
    folder: &Path,
    stem: &str,
    picture: &Picture,
) -> Result<PathBuf, PictureError> {
    let write = || -> io::Result<PathBuf> {
        std::fs::create_dir_all(folder)?;
        let mut file = draft(folder, picture)?;
        for number in 1..=MAX_NAMESAKES {
            let path = folder.join(match number {
                1 => format!("{stem}.png"),
                _ => format!("{stem} {number}.png"),
            });
            match file.persist_noclobber(&path) {
                Ok(()) => return std::path::absolute(path),
                Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => file = taken.path,
                Err(failure) => return Err(failure.error),
            }
        }
        Err(ErrorKind::AlreadyExists.into())
    };
    write().map_err(|cause| PictureError::Write { path: folder.to_owned(), cause })
}

/// The whole file, on disk under a passing name. It is removed unless it is persisted.
fn draft(folder: &Path, picture: &Picture) -> io::Result<TempPath> {
    let bytes = png_of(picture)?;
    let mut draft = Draft::new(folder)?;
    draft.writer().write_all(&bytes)?;
    draft.finish(folder)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn dot(shade: u8) -> Picture {
        Picture { width: 1, height: 1, rgba: vec![shade, 2, 3, 255] }
    }

    fn pixel(path: &Path) -> [u8; 4] {
        let decoder = png::Decoder::new(io::Cursor::new(fs::read(path).unwrap()));
        let mut pixel = [0; 4];
        decoder.read_info().unwrap().next_frame(&mut pixel).unwrap();
        pixel
    }

    #[test]
    fn an_export_never_replaces_an_earlier_one() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("exports");
        let first = write_new_png(&folder, "Sea", &dot(10)).unwrap();
        let second = write_new_png(&folder, "Sea", &dot(20)).unwrap();
        assert_eq!([&first, &second], [&folder.join("Sea.png"), &folder.join("Sea 2.png")]);
        assert_eq!([pixel(&first), pixel(&second)], [[10, 2, 3, 255], [20, 2, 3, 255]]);
        assert_eq!(fs::read_dir(folder).unwrap().count(), 2);
    }

    #[test]
    fn a_failed_write_keeps_the_old_file_and_leaves_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("sea.png");
        write_png(&path, &dot(10)).unwrap();
        let error = write_png(&path, &Picture { width: 2, ..dot(20) }).unwrap_err();
        assert!(error.to_string().contains("sea.png"), "{error}");
        assert_eq!(pixel(&path), [10, 2, 3, 255]);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
