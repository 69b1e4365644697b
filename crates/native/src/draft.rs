//! A file that is being written, and is seen only once it is whole.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use tempfile::{NamedTempFile, TempPath};

/// Dropped before it is finished, it leaves nothing.
pub(crate) struct Draft {
    file: BufWriter<File>,
    /// None where the system can make a file with no name, which not even a kill leaves behind.
    name: Option<TempPath>,
}

impl Draft {
    pub fn new(folder: &Path) -> io::Result<Self> {
        match nameless::create(folder) {
            Some(file) => Ok(Self { file: BufWriter::new(file), name: None }),
            None => Self::named(folder),
        }
    }

    fn named(folder: &Path) -> io::Result<Self> {
        // Made by hand, to get a file's usual permissions rather than a secret's.
        let (file, name) = passing(folder, |path| File::create_new(path))?.into_parts();
        Ok(Self { file: BufWriter::new(file), name: Some(name) })
    }

    pub fn file(&self) -> &File {
        self.file.get_ref()
    }

    pub fn writer(&mut self) -> &mut (dyn Write + Send) {
        &mut self.file
    }

    /// A full disk may show only now.
    pub fn sync(&mut self) -> io::Result<()> {
        self.file.flush()?;
        self.file().sync_all()
    }

    /// The whole file under a passing name, which is removed unless it is persisted.
    pub fn finish(mut self, folder: &Path) -> io::Result<TempPath> {
        self.sync()?;
        let link = || passing(folder, |path| nameless::link(self.file.get_ref(), path));
        self.name.map_or_else(|| link().map(NamedTempFile::into_temp_path), Ok)
    }
}

/// Has `make` put something at a free, hidden name in the folder.
pub(crate) fn passing<T>(
    folder: &Path,
    make: impl FnMut(&Path) -> io::Result<T>,
) -> io::Result<NamedTempFile<T>> {
    tempfile::Builder::new().prefix(".skerry-").make_in(folder, make)
}

#[cfg(target_os = "linux")]
mod nameless {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsRawFd;
    use std::path::{Path, PathBuf};

    use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

    pub fn create(folder: &Path) -> Option<File> {
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        let file = File::from(open(folder, flags, Mode::from_raw_mode(0o666)).ok()?);
        alias(&file).exists().then_some(file)
    }

    pub fn link(file: &File, path: &Path) -> io::Result<()> {
        Ok(linkat(CWD, alias(file), CWD, path, AtFlags::SYMLINK_FOLLOW)?)
    }

    fn alias(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }
}

#[cfg(not(target_os = "linux"))]
mod nameless {
    use std::fs::File;
    use std::io;
    use std::path::Path;

    pub fn create(_: &Path) -> Option<File> {
        None
    }

    pub fn link(_: &File, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_draft_of_either_kind_is_kept_whole_or_leaves_nothing() {
        for start in [Draft::new, Draft::named] {
            let home = tempfile::tempdir().unwrap();
            let [mut kept, mut dropped] = [(); 2].map(|()| start(home.path()).unwrap());
            kept.writer().write_all(b"whole").unwrap();
            dropped.writer().write_all(b"half").unwrap();
            drop(dropped);
            kept.finish(home.path()).unwrap().persist(home.path().join("map")).unwrap();
            assert_eq!(fs::read(home.path().join("map")).unwrap(), b"whole");
            assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
        }
    }
}
