//! Where exports wait for the share sheet, in the app's cache folder.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, io};

use crate::limits::KEPT_FOR;

/// Android's `file_paths.xml` lets other apps be handed files from here, and from nowhere else.
const OUTBOX: &str = "outbox";
/// Where Android's side copies what is opened or picked.
const INBOX: &str = "inbox";

#[derive(Clone, Debug)]
pub struct Outbox(PathBuf);

impl Outbox {
    /// Clears out what came and went long ago.
    pub fn open(cache: &Path, now: SystemTime) -> Self {
        for folder in [OUTBOX, INBOX] {
            let entries = fs::read_dir(cache.join(folder)).into_iter().flatten().flatten();
            for entry in entries.filter(|entry| age(entry, now) > Some(KEPT_FOR)) {
                let path = entry.path();
                if let Err(error) = fs::remove_dir_all(&path).or_else(|_| fs::remove_file(&path)) {
                    tracing::warn!("could not clear out {path:?}: {error}");
                }
            }
        }
        Self(cache.join(OUTBOX))
    }

    /// A file that is put straight in here, as a picture is, is shared alone.
    pub fn folder(&self) -> &Path {
        &self.0
    }

    /// In a new folder, so that the files which an export puts beside it can be told from others.
    pub fn place_for(&self, name: &str) -> io::Result<PathBuf> {
        if Path::new(name).file_name().is_none_or(|it| it != name) {
            return Err(io::Error::other(format!("{name:?} is no file's name")));
        }
        // The system may empty the cache at any time.
        fs::create_dir_all(&self.0)?;
        Ok(tempfile::tempdir_in(&self.0)?.keep().join(name))
    }

    /// A finished export, then the files that belong with it.
    pub fn files_of(&self, export: &Path) -> io::Result<Vec<PathBuf>> {
        let mut files = vec![export.to_owned()];
        if let Some(folder) = export.parent().filter(|it| it.parent() == Some(&self.0)) {
            files = fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect::<io::Result<_>>()?;
            files.sort_by_key(|file| (file != export, file.clone()));
        }
        Ok(files)
    }
}

fn age(entry: &fs::DirEntry, now: SystemTime) -> Option<Duration> {
    now.duration_since(entry.metadata().ok()?.modified().ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(path: PathBuf) -> PathBuf {
        fs::write(&path, "x").unwrap();
        path
    }

    #[test]
    fn an_export_is_shared_with_its_own_files_and_no_others() {
        let cache = tempfile::tempdir().unwrap();
        let outbox = Outbox::open(cache.path(), SystemTime::now());
        let [first, second] = [(); 2].map(|()| written(outbox.place_for("town.tmx").unwrap()));
        let tiles = written(first.with_file_name("grass.png"));
        let picture = written(outbox.folder().join("sea.png"));
        assert_eq!(outbox.files_of(&first).unwrap(), [first, tiles]);
        assert_eq!(outbox.files_of(&second).unwrap(), [second]);
        assert_eq!(outbox.files_of(&picture).unwrap(), [picture]);
    }

    #[test]
    fn a_name_cannot_lead_out_of_its_folder() {
        let cache = tempfile::tempdir().unwrap();
        let outbox = Outbox::open(cache.path(), SystemTime::now());
        for name in ["../a.png", "/a.png", "a/b.png", "..", ""] {
            assert!(outbox.place_for(name).is_err(), "{name:?}");
        }
    }

    #[test]
    fn files_outlast_a_restart_but_not_for_ever() {
        let (cache, now) = (tempfile::tempdir().unwrap(), SystemTime::now());
        let outbox = Outbox::open(cache.path(), now);
        fs::create_dir(cache.path().join(INBOX)).unwrap();
        let files = [
            written(outbox.place_for("town.tmx").unwrap()),
            written(outbox.folder().join("sea.png")),
            written(cache.path().join(INBOX).join("rout.skreplay")),
            written(cache.path().join("the web view's")),
        ];
        let left_after = |time| {
            Outbox::open(cache.path(), now + time);
            files.each_ref().map(|file| file.exists())
        };
        assert_eq!(left_after(KEPT_FOR / 2), [true; 4]);
        assert_eq!(left_after(KEPT_FOR * 2), [false, false, false, true]);
    }
}
