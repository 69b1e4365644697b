//! Desync reports: numbered text files in a folder beside the database, of which the latest stay.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use skerry_app::StorageError;

use crate::limits::MAX_REPORTS;

const FOLDER: &str = "reports";
const PREFIX: &str = "desync-";
const SUFFIX: &str = ".txt";

/// Gives the new file's path. A profile with no database has nowhere to keep one but the log.
pub(crate) fn write(database: Option<&Path>, text: &str) -> Result<String, StorageError> {
    let Some(database) = database else {
        tracing::warn!("a desync report: {text:?}");
        return Ok("the log".into());
    };
    let folder = database.with_file_name(FOLDER);
    match add(&folder, text) {
        Ok(file) => Ok(file.display().to_string()),
        Err(cause) => Err(StorageError::Failed(format!("{folder:?}: {cause}"))),
    }
}

fn add(folder: &Path, text: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut earlier: Vec<(u64, PathBuf)> = fs::read_dir(folder)?
        .filter_map(|entry| {
            let file = entry.ok()?.path();
            let name = file.file_name()?.to_str()?;
            Some((name.strip_prefix(PREFIX)?.strip_suffix(SUFFIX)?.parse().ok()?, file))
        })
        .collect();
    earlier.sort();
    let number = earlier.last().map_or(1, |(last, _)| last.saturating_add(1));
    let file = folder.join(format!("{PREFIX}{number}{SUFFIX}"));
    let written = File::create_new(&file)?.write_all(text.as_bytes());
    // Empty ones, left by a full disk, would push the real reports out.
    written.inspect_err(|_| _ = fs::remove_file(&file))?;
    for (_, oldest) in earlier.iter().rev().skip(MAX_REPORTS - 1) {
        fs::remove_file(oldest)?;
    }
    Ok(file)
}
