//! Takes in the files that were opened or picked.
//!
//! Skerry opens nothing in place, so the system first copies each into an inbox in the app's own
//! sandbox, where no security scope is needed.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::{env, fs, io};

use crate::{EVENTS, Event};

fn copies() -> PathBuf {
    env::temp_dir().join("opened")
}

/// Those of an earlier run.
pub(super) fn clear_copies() {
    // Usually there are none.
    let _ = fs::remove_dir_all(copies());
}

/// A map finds its images by their names, which an inbox would alter if it still held the last.
pub(super) fn take_in(files: Vec<PathBuf>) {
    static BATCHES: AtomicU32 = AtomicU32::new(0);
    if files.is_empty() {
        return;
    }
    tracing::info!("the system has handed over {files:?}");
    let folder = copies().join(BATCHES.fetch_add(1, Ordering::Relaxed).to_string());
    let take = |file: &PathBuf| {
        let name = file.file_name().unwrap_or_default();
        let copy = folder.join(name);
        match fs::create_dir_all(&folder).and_then(|()| fetch(file, &copy)) {
            Ok(()) => Ok(copy),
            Err(error) => Err(Event::Unreadable {
                name: name.to_string_lossy().into(),
                cause: error.to_string(),
            }),
        }
    };
    let paths: Result<_, _> = files.iter().map(take).collect();
    EVENTS.post(paths.map_or_else(|failure| failure, |paths| Event::Files { paths }));
}

/// Both ways are instant within the sandbox, where a copy is a clone.
fn fetch(file: &Path, to: &Path) -> io::Result<()> {
    let folder = file.parent().and_then(Path::file_name).unwrap_or_default();
    if folder.as_encoded_bytes().ends_with(b"Inbox") {
        fs::rename(file, to)
    } else {
        fs::copy(file, to).map(drop)
    }
}
