//! The app's files on a disk: one that is brought in, and those of an export, which appear together.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use skerry_app::{Source, Target};
use skerry_maps::Resolver;
use tempfile::TempPath;

use crate::draft::{Draft, passing};
use crate::folder::check_regular;
use crate::{Folder, read_file};

pub struct FileSource {
    path: PathBuf,
    folder: Folder,
}

impl FileSource {
    pub fn at(path: &Path) -> Self {
        Self { path: path.into(), folder: Folder::of(path) }
    }
}

impl Source for FileSource {
    fn name(&self) -> String {
        name_of(&self.path)
    }

    fn read(&mut self, limit: usize) -> io::Result<Vec<u8>> {
        read_file(&self.path, limit)
    }

    fn neighbours(&mut self) -> &mut dyn Resolver {
        &mut self.folder
    }
}

/// Old files stay as they are until all the new ones are whole on the disk.
pub struct FileTarget {
    path: PathBuf,
    drafts: Vec<(PathBuf, Draft)>,
}

impl FileTarget {
    pub fn at(path: &Path) -> Self {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        Self { path, drafts: Vec::new() }
    }

    /// Finds out, before any slow work, whether the chosen file could be written.
    pub fn check(&self) -> io::Result<()> {
        start(&self.place_of(&self.name())?).map(drop)
    }

    fn place_of(&self, name: &str) -> io::Result<PathBuf> {
        if name == self.name() {
            // The player may have chosen a link, which should still lead to the file.
            Ok(fs::canonicalize(&self.path).unwrap_or_else(|_| self.path.clone()))
        } else if Path::new(name).file_name().is_some_and(|it| it == name) {
            Ok(self.path.with_file_name(name))
        } else {
            Err(io::Error::new(ErrorKind::InvalidFilename, format!("{name:?} is no file's name")))
        }
    }
}

impl Target for FileTarget {
    fn name(&self) -> String {
        name_of(&self.path)
    }

    fn create(&mut self, name: &str) -> io::Result<&mut (dyn Write + Send)> {
        let place = self.place_of(name)?;
        let draft = start(&place).map_err(|cause| match name == self.name() {
            true => cause,
            false => io::Error::new(cause.kind(), format!("{name:?} goes beside it, but {cause}")),
        })?;
        let index = self.drafts.len();
        self.drafts.push((place, draft));
        Ok(self.drafts[index].1.writer())
    }

    fn commit(mut self: Box<Self>) -> io::Result<String> {
        self.drafts.iter_mut().try_for_each(|(_, draft)| draft.sync())?;
        let finish =
            |(place, draft): (PathBuf, Draft)| Ok((draft.finish(folder_of(&place))?, place));
        let mut files =
            self.drafts.into_iter().map(finish).collect::<io::Result<Vec<_>>>()?.into_iter();
        // The first goes last, since it names the others, and whoever sees it may look for them.
        if let Some((first, place)) = files.next() {
            let mut undo = Undo::default();
            files.try_for_each(|(file, place)| undo.replace(place, file))?;
            first.persist(place)?;
            undo.0.clear();
        }
        Ok(self.path.display().to_string())
    }
}

/// Files that were put in place, each with the one that it replaced. Dropping it puts those back.
#[derive(Default)]
struct Undo(Vec<(PathBuf, Option<TempPath>)>);

impl Undo {
    fn replace(&mut self, place: PathBuf, file: TempPath) -> io::Result<()> {
        let keep = |spare: &Path| {
            fs::hard_link(&place, spare).or_else(|cause| match cause.kind() {
                ErrorKind::AlreadyExists => Err(cause),
                // Not every disk has links.
                _ => fs::copy(&place, spare).map(drop).inspect_err(|_| _ = fs::remove_file(spare)),
            })
        };
        let old = place.exists().then(|| passing(folder_of(&place), keep)).transpose()?;
        file.persist(&place)?;
        self.0.push((place, old.map(|old| old.into_temp_path())));
        Ok(())
    }
}

impl Drop for Undo {
    fn drop(&mut self) {
        for (place, old) in self.0.drain(..) {
            let outcome = match old {
                Some(old) => old.persist(&place).map_err(io::Error::from),
                None => fs::remove_file(&place),
            };
            if let Err(cause) = outcome {
                tracing::error!("could not put {place:?} back as it was: {cause}");
            }
        }
    }
}

fn start(place: &Path) -> io::Result<Draft> {
    let old = match fs::metadata(place) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => None,
        old => Some(old?),
    };
    old.iter().try_for_each(check_regular)?;
    let draft = Draft::new(folder_of(place)).map_err(|cause| match cause.kind() {
        ErrorKind::NotFound => io::Error::new(cause.kind(), "its folder does not exist"),
        _ => cause,
    })?;
    if let Some(old) = old {
        // A backup that was kept from other users stays so. Some disks have no permissions to set.
        let _ = draft.file().set_permissions(old.permissions());
    }
    Ok(draft)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listing(folder: &Path) -> Vec<String> {
        let line = |path: PathBuf| {
            format!("{}={}", name_of(&path), fs::read_to_string(&path).unwrap_or_default())
        };
        let files = fs::read_dir(folder).unwrap().map(|entry| line(entry.unwrap().path()));
        let mut lines: Vec<_> = files.collect();
        lines.sort();
        lines
    }

    /// An export of three files, one of which is there already.
    fn written(folder: &Path) -> Box<FileTarget> {
        fs::write(folder.join("a.png"), "old").unwrap();
        let mut target = Box::new(FileTarget::at(&folder.join("map.tmx")));
        for name in ["map.tmx", "a.png", "b.png"] {
            target.create(name).unwrap().write_all(b"new").unwrap();
        }
        target
    }

    #[test]
    fn the_files_of_an_export_appear_only_when_it_is_committed() {
        let home = tempfile::tempdir().unwrap();
        drop(written(home.path()));
        assert_eq!(listing(home.path()), ["a.png=old"]);
        let path = written(home.path()).commit().unwrap();
        assert_eq!(Path::new(&path), home.path().join("map.tmx"));
        assert_eq!(listing(home.path()), ["a.png=new", "b.png=new", "map.tmx=new"]);
    }

    #[test]
    fn a_failure_at_the_last_file_puts_the_others_back() {
        let home = tempfile::tempdir().unwrap();
        let target = written(home.path());
        fs::create_dir(home.path().join("map.tmx")).unwrap();
        target.commit().unwrap_err();
        assert_eq!(listing(home.path()), ["a.png=old", "map.tmx="]);
    }

    #[test]
    fn only_regular_files_beside_the_chosen_one_are_written() {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join("art")).unwrap();
        let mut target = FileTarget::at(&home.path().join("map.tmx"));
        for name in ["../a.png", "art/a.png", "..", "", "art"] {
            assert!(target.create(name).is_err(), "{name:?}");
        }
        let lost = FileTarget::at(&home.path().join("lost/map.tmx")).check().unwrap_err();
        assert_eq!(lost.to_string(), "its folder does not exist");
    }

    #[cfg(unix)]
    #[test]
    fn a_replaced_file_keeps_its_link_and_its_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let home = tempfile::tempdir().unwrap();
        let [file, link] = ["secret", "link"].map(|name| home.path().join(name));
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
        symlink(&file, &link).unwrap();
        let mut target = Box::new(FileTarget::at(&link));
        target.create("link").unwrap().write_all(b"new").unwrap();
        target.commit().unwrap();
        assert_eq!(listing(home.path()), ["link=new", "secret=new"]);
        assert_eq!(fs::metadata(file).unwrap().permissions().mode() & 0o777, 0o600);
    }
}
