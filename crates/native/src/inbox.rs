//! Keeps a profile to one window. A second copy of the app hands what it was opened with to the first.
//!
//! The first holds a lock in the profile's folder, and watches there for letters. That needs no
//! socket or session bus, only the profile's owner can write one, and the lock ends with its process.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use tempfile::TempPath;

use crate::limits::{INBOX_INTERVAL, INBOX_PATIENCE, MAX_LETTER_BYTES};
use crate::{Home, RuntimeError, read_file};

const LOCK_FILE: &str = "window.lock";
const FOLDER: &str = "inbox";
/// A letter gets it only once it is whole.
const EXTENSION: &str = "letter";

/// Something that the system asked the app to open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opened {
    Link(String),
    /// An absolute path. Unlike a `PathBuf`, it can be written down even if it is not Unicode.
    File(OsString),
}

/// What a copy of the app was started for. An empty one only asks to see the window.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    pub opened: Vec<Opened>,
    /// The desktop's leave to take the focus, where it gives one.
    pub activation: Option<String>,
}

/// The right to be the profile's window, until it is dropped.
pub struct Inbox {
    folder: PathBuf,
    _lock: File,
}

/// Dropping it stops the watching. Later letters wait for the next window.
pub struct Watch(Option<(Sender<()>, JoinHandle<()>)>);

impl Inbox {
    /// Gives `None` if another window has the profile, and has taken the letter. If that one is
    /// closing, this waits for it to go.
    pub fn claim(home: &Home, letter: &Letter) -> Result<Option<Self>, RuntimeError> {
        Self::claim_within(home, letter, INBOX_PATIENCE)
    }

    fn claim_within(
        home: &Home,
        letter: &Letter,
        patience: Duration,
    ) -> Result<Option<Self>, RuntimeError> {
        let profile = home.prepare()?.ok_or(RuntimeError::NoHome)?;
        let unusable = |cause| RuntimeError::Folder { folder: profile.into(), cause };
        let folder = profile.join(FOLDER);
        fs::create_dir_all(&folder).map_err(unusable)?;
        let lock = File::create(profile.join(LOCK_FILE)).map_err(unusable)?;
        // On a disk with no locks every window acts as the first, and the store keeps their saves apart.
        let is_free = || !matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        if !is_free() {
            let (posted, since) = (post(&folder, letter)?, Instant::now());
            loop {
                thread::sleep(INBOX_INTERVAL);
                if !posted.exists() {
                    return Ok(None);
                } else if is_free() {
                    break;
                } else if since.elapsed() > patience {
                    return Err(RuntimeError::Unanswered(profile.into()));
                }
            }
        }
        Ok(Some(Self { folder, _lock: lock }))
    }

    /// Calls `open`, on a thread of its own, with each letter that comes. It must not block.
    pub fn watch(&self, open: impl Fn(Letter) + Send + 'static) -> io::Result<Watch> {
        let (folder, (running, stopped)) = (self.folder.clone(), channel());
        let thread = thread::Builder::new().name("inbox".into()).spawn(move || {
            while stopped.recv_timeout(INBOX_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                for path in waiting(&folder) {
                    match take(&path) {
                        Ok(letter) => letter.into_iter().for_each(&open),
                        Err(cause) => tracing::warn!("could not read {path:?}: {cause}"),
                    }
                }
            }
        })?;
        Ok(Watch(Some((running, thread))))
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        if let Some((running, thread)) = self.0.take() {
            drop(running);
            let _ = thread.join();
        }
    }
}

/// Dropping the path takes the letter back.
fn post(folder: &Path, letter: &Letter) -> io::Result<TempPath> {
    let bytes = serde_json::to_vec(letter)?;
    if bytes.len() > MAX_LETTER_BYTES {
        return Err(io::Error::other("too much was opened at once"));
    }
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(&bytes)?;
    let path = draft.path().with_added_extension(EXTENSION);
    draft.into_temp_path().persist(&path)?;
    TempPath::try_from_path(path)
}

/// The oldest first.
fn waiting(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut letters: Vec<_> =
        paths.filter(|it| it.extension() == Some(EXTENSION.as_ref())).collect();
    letters.sort_by_cached_key(|path| fs::metadata(path).and_then(|it| it.modified()).ok());
    letters
}

/// Gives `None` for one whose sender was killed while it waited: nobody expects it any more.
fn take(path: &Path) -> io::Result<Option<Letter>> {
    let age = fs::metadata(path)?.modified()?.elapsed().unwrap_or_default();
    let bytes = read_file(path, MAX_LETTER_BYTES);
    fs::remove_file(path)?;
    let letter = serde_json::from_slice(&bytes?)?;
    Ok((age < INBOX_PATIENCE * 2).then_some(letter))
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;
    use std::sync::mpsc::Receiver;
    use std::time::SystemTime;

    use super::*;

    const PATIENCE: Duration = Duration::from_secs(90);

    fn profile() -> (tempfile::TempDir, Home) {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path().into());
        (folder, home)
    }

    fn link(text: &str) -> Letter {
        Letter { opened: vec![Opened::Link(text.into())], activation: None }
    }

    fn first(home: &Home) -> Inbox {
        Inbox::claim(home, &Letter::default()).unwrap().unwrap()
    }

    fn watch(inbox: &Inbox) -> (Watch, Receiver<Letter>) {
        let (sender, letters) = channel();
        (inbox.watch(move |letter| drop(sender.send(letter))).unwrap(), letters)
    }

    #[test]
    fn what_is_opened_goes_to_the_first_window_on_its_own_profile() {
        let [(_folder, home), (_other_folder, other)] = [profile(), profile()];
        let inbox = first(&home);
        let (_watch, letters) = watch(&inbox);
        assert!(Inbox::claim(&other, &link("another profile's")).unwrap().is_some());

        let mut letter = link("skerry://海");
        #[cfg(unix)]
        letter
            .opened
            .push(Opened::File(std::os::unix::ffi::OsStringExt::from_vec(b"/\xff".into())));
        letter.activation = Some("token".into());
        assert!(Inbox::claim(&home, &letter).unwrap().is_none());
        assert_eq!(letters.recv_timeout(PATIENCE).unwrap(), letter);
    }

    #[test]
    fn of_copies_that_start_together_one_stays_and_gets_every_other_letter() {
        let (_folder, home) = profile();
        let (all, start) = (["a", "b", "c", "d", "e"].map(link), Barrier::new(5));
        let stayed: Vec<_> = thread::scope(|scope| {
            let copies = all.each_ref().map(|letter| {
                scope.spawn(|| {
                    start.wait();
                    let inbox = Inbox::claim(&home, letter).unwrap()?;
                    Some((letter.clone(), watch(&inbox), inbox))
                })
            });
            copies.into_iter().filter_map(|copy| copy.join().unwrap()).collect()
        });
        let [(own, (_, letters), _)] = &stayed[..] else { panic!("{} stayed", stayed.len()) };
        let got = [(); 4].map(|()| letters.recv_timeout(PATIENCE).unwrap());
        assert!(all.iter().all(|letter| letter == own || got.contains(letter)));
    }

    #[test]
    fn a_copy_that_waits_takes_over_from_a_window_that_ends() {
        let (_folder, home) = profile();
        let closing = first(&home);
        thread::scope(|scope| {
            let next = scope.spawn(|| Inbox::claim(&home, &link("mine")));
            while waiting(&closing.folder).is_empty() {
                thread::yield_now();
            }
            drop(closing);
            let inbox = next.join().unwrap().unwrap().unwrap();
            assert!(waiting(&inbox.folder).is_empty(), "it would open its link twice");
        });
    }

    #[test]
    fn a_window_that_never_answers_is_reported_and_left_alone() {
        let (_folder, home) = profile();
        let stuck = first(&home);
        let error = Inbox::claim_within(&home, &link("a"), Duration::ZERO).err().unwrap();
        assert!(error.to_string().contains("already running"), "{error}");
        assert!(waiting(&stuck.folder).is_empty());
    }

    #[test]
    fn old_and_damaged_letters_are_thrown_away() {
        let (_folder, home) = profile();
        let inbox = first(&home);
        let old = post(&inbox.folder, &link("old")).unwrap();
        let last_hour = SystemTime::now() - Duration::from_secs(3600);
        File::options().write(true).open(&old).unwrap().set_modified(last_hour).unwrap();
        fs::write(inbox.folder.join("cut.letter"), "{").unwrap();
        let _new = post(&inbox.folder, &link("new")).unwrap();

        let (watch, letters) = watch(&inbox);
        assert_eq!(letters.recv_timeout(PATIENCE).unwrap(), link("new"));
        drop(watch);
        assert!(waiting(&inbox.folder).is_empty());
    }
}
