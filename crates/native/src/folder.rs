//! The files round a map on disk.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use skerry_maps::limits::MAX_FOLDER_ENTRIES;
use skerry_maps::{Resolver, Unread};

/// Reads what a map names, from the folder that the map is in.
pub struct Folder(PathBuf);

impl Folder {
    pub fn of(map: &Path) -> Self {
        let map = std::path::absolute(map).unwrap_or_else(|_| map.into());
        Self(map.parent().unwrap_or(&map).into())
    }
}

impl Resolver for Folder {
    fn read(&mut self, path: &str, limit: usize) -> Result<Vec<u8>, Unread> {
        read_file(&self.0.join(path), limit).map_err(|error| match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::InvalidFilename => {
                Unread::Missing
            }
            ErrorKind::FileTooLarge => Unread::TooLarge,
            _ => Unread::Failed(error.to_string()),
        })
    }

    fn list(&mut self, folder: &str) -> Vec<String> {
        // With no slash after it, a drive's letter would mean that drive's current folder.
        let entries = fs::read_dir(self.0.join(folder).join("")).into_iter().flatten().flatten();
        entries
            .take(MAX_FOLDER_ENTRIES)
            .filter_map(|it| it.file_name().into_string().ok())
            .collect()
    }

    fn locate(&self, path: &str) -> String {
        self.0.join(path).display().to_string()
    }
}

/// All of a regular file of at most `limit` bytes. A pipe or a device is never opened, since it might never end.
pub fn read_file(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    check_regular(&metadata)?;
    if metadata.len() > limit as u64 {
        let (length, limit) = (metadata.len().div_ceil(1 << 20), limit >> 20);
        let cause = format!("it is too large: it has {length} MB, and the most is {limit} MB");
        return Err(io::Error::new(ErrorKind::FileTooLarge, cause));
    }
    // No more than its length is read: the kernel's own files claim to be empty, and some never end.
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(metadata.len()).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) fn check_regular(metadata: &fs::Metadata) -> io::Result<()> {
    if !metadata.is_file() {
        let what = if metadata.is_dir() { "it is a folder" } else { "it is not a regular file" };
        return Err(io::Error::new(ErrorKind::InvalidInput, what));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use skerry_maps::{Progress, import_tiled};

    use super::*;

    fn import(folder: &Path, tileset: &str) -> Result<usize, String> {
        let map = format!(
            r#"<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
                <tileset firstgid="1" source="{tileset}"/><layer><data encoding="csv">1</data></layer></map>"#
        );
        let mut folder = Folder::of(&folder.join("maps/town.tmx"));
        let imported = import_tiled("town.tmx", map.as_bytes(), &mut folder, &Progress::default());
        imported.map(|it| it.cells).map_err(|error| error.to_string())
    }

    fn project() -> tempfile::TempDir {
        let root = tempfile::tempdir().unwrap();
        for folder in ["maps", "Art work"] {
            fs::create_dir(root.path().join(folder)).unwrap();
        }
        fs::write(root.path().join("Art work/Fore\u{302}t.tsx"), "<tileset/>").unwrap();
        root
    }

    #[test]
    fn a_path_written_on_another_computer_is_followed() {
        assert_eq!(import(project().path(), r"..\ART WORK\forêt.TSX"), Ok(1));
    }

    #[test]
    fn a_missing_tileset_is_named_with_where_it_was_sought() {
        let root = project();
        let error = import(root.path(), "lost.tsx").unwrap_err();
        assert!(
            error.contains(&format!("{:?}", root.path().join("maps").join("lost.tsx"))),
            "{error}"
        );
    }

    #[test]
    fn only_regular_files_within_the_limit_are_read() {
        let root = project();
        assert!(import(root.path(), "../Art work").unwrap_err().ends_with("it is a folder"));
        let file = root.path().join("Art work/Fore\u{302}t.tsx");
        assert_eq!(read_file(&file, 10).unwrap(), b"<tileset/>");
        assert_eq!(read_file(&file, 9).unwrap_err().kind(), ErrorKind::FileTooLarge);
        #[cfg(unix)]
        {
            let socket = root.path().join("maps/socket.tsx");
            let _listener = std::os::unix::net::UnixListener::bind(socket).unwrap();
            assert!(import(root.path(), "socket.tsx").unwrap_err().ends_with("not a regular file"));
        }
    }
}
