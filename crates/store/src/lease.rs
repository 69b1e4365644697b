//! A lock beside the database, which every process holds while it has that open. SQLite's own locks
//! cannot tell that a file is in use once it is too damaged to be read.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use crate::failure::Failure;
use crate::limits::{BUSY_TIMEOUT, LOCK_RETRY_DELAY};

/// It ends when it is dropped, or with its process.
pub(crate) struct Lease {
    _lock: Option<File>,
}

impl Lease {
    /// Keeps other processes from moving the database.
    pub fn shared(database: &Path) -> Result<Self, Failure> {
        // Where no file can be made none can be moved, and opening the database names the cause.
        let Ok(lock) = lock_file(database) else { return Ok(Self { _lock: None }) };
        Self::take(lock, File::try_lock_shared, BUSY_TIMEOUT).ok_or(Failure::Locked)
    }

    /// Allows this process to move it. `None` if another still has it open after `patience`.
    pub fn sole(database: &Path, patience: Duration) -> io::Result<Option<Self>> {
        Ok(Self::take(lock_file(database)?, File::try_lock, patience))
    }

    fn take(
        lock: File,
        try_lock: fn(&File) -> Result<(), TryLockError>,
        patience: Duration,
    ) -> Option<Self> {
        let deadline = Instant::now() + patience;
        // On a disk with no locks, every process acts as the only one.
        while let Err(TryLockError::WouldBlock) = try_lock(&lock) {
            if Instant::now() >= deadline {
                return None;
            }
            thread::sleep(LOCK_RETRY_DELAY);
        }
        Some(Self { _lock: Some(lock) })
    }
}

fn lock_file(database: &Path) -> io::Result<File> {
    let path = database.with_extension("lock");
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}
