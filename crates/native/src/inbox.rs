//! Hands an opened `skerry://` link to the window that is already running on a profile.
//!
//! The first window holds a lock in the profile's folder, and watches there for a file with a
//! link in it. That needs no socket or session bus, and only the profile's owner can write one.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread;

use crate::limits::{INBOX_CHECKS, INBOX_INTERVAL, MAX_LINK_BYTES};
use crate::{Home, RuntimeError};

const LOCK_FILE: &str = "window.lock";
const LINK_FILE: &str = "opened.link";

pub struct Inbox {
    folder: PathBuf,
    lock: File,
    holds_lock: bool,
}

/// Dropping it stops the watching, and lets another window take over.
pub struct Watch {
    _running: Sender<()>,
}

impl Inbox {
    pub fn open(home: &Home) -> Result<Self, RuntimeError> {
        let folder = home.prepare()?.ok_or(RuntimeError::NoHome)?.to_owned();
        let lock = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(folder.join(LOCK_FILE))?;
        let mut inbox = Self { folder, lock, holds_lock: false };
        inbox.try_to_lock();
        Ok(inbox)
    }

    /// Whether another window took the link. If none does, it is for this one to open.
    pub fn pass_on(&self, link: &str) -> io::Result<bool> {
        if self.holds_lock {
            return Ok(false);
        }
        let (mut draft, path) = (tempfile::NamedTempFile::new_in(&self.folder)?, self.path());
        draft.write_all(link.as_bytes())?;
        draft.persist(&path)?;
        for _ in 0..INBOX_CHECKS {
            thread::sleep(INBOX_INTERVAL);
            if !path.exists() {
                return Ok(true);
            }
        }
        Ok(fs::remove_file(path).is_err())
    }

    /// Calls `open`, on a thread of its own, with each link that is passed on.
    pub fn watch(mut self, open: impl Fn(&str) + Send + 'static) -> io::Result<Watch> {
        let (running, stopped) = channel();
        thread::Builder::new().name("inbox".into()).spawn(move || {
            while stopped.recv_timeout(INBOX_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                if !self.holds_lock {
                    self.try_to_lock();
                } else if let Ok(link) = take(&self.path()) {
                    open(&link);
                }
            }
        })?;
        Ok(Watch { _running: running })
    }

    fn try_to_lock(&mut self) {
        // On a disk with no locks, every window acts as the first.
        self.holds_lock = !matches!(self.lock.try_lock(), Err(TryLockError::WouldBlock));
        if self.holds_lock {
            // It was meant for a window that has gone.
            let _ = fs::remove_file(self.path());
        }
    }

    fn path(&self) -> PathBuf {
        self.folder.join(LINK_FILE)
    }
}

fn take(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_LINK_BYTES).read_to_end(&mut bytes)?;
    fs::remove_file(path)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_link_goes_to_the_first_window_on_its_own_profile() {
        let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let inbox = |index: usize| Inbox::open(&Home::at(folders[index].path().into())).unwrap();
        let (first, (sender, opened)) = (inbox(0), channel());
        assert!(!first.pass_on("mine").unwrap());
        let _watch = first.watch(move |link| sender.send(link.to_owned()).unwrap()).unwrap();

        assert!(!inbox(1).pass_on("another profile's").unwrap());
        assert!(inbox(0).pass_on("skerry://海").unwrap());
        assert_eq!(opened.recv_timeout(Duration::from_secs(90)).unwrap(), "skerry://海");
    }
}
