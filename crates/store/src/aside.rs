//! Keeps what is damaged in a numbered folder of the profile, where nothing writes to it again.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use skerry_app::Salvage;

use crate::database::Database;
use crate::failure::Failure;
use crate::{salvage, schema};

const PREFIX: &str = "damaged-";
/// A folder's name until its database has been replaced. While it is there, none is opened.
const UNFINISHED: &str = "damaged-unfinished";
/// Within that, for the replacement until it is whole.
const DRAFTS: &str = "replacement";
/// The database goes last, so once it has gone, all have.
const SUFFIXES: [&str; 4] = ["-wal", "-shm", "-journal", ""];

/// Makes an empty folder in the profile, under a name that no earlier one has.
pub fn make_damaged_folder(profile: &Path) -> io::Result<PathBuf> {
    let folder = unused_folder(profile);
    fs::create_dir(&folder).map(|()| folder)
}

fn unused_folder(profile: &Path) -> PathBuf {
    let mut names = (1..=u32::MAX).map(|number| profile.join(format!("{PREFIX}{number}")));
    names.find(|folder| folder.symlink_metadata().is_err()).unwrap_or_default()
}

/// Whether a kill or a full disk has cut [`replace`] short.
pub(crate) fn is_unfinished(file: &Path) -> bool {
    file.with_file_name(UNFINISHED).exists()
}

/// Moves the database aside, and puts one in its place that holds what could still be read. No
/// process may have it open. Cut short at any point, it is finished by the next call.
pub(crate) fn replace(file: &Path) -> Result<Salvage, Failure> {
    let (profile, name) = parts_of(file)?;
    let folder = profile.join(UNFINISHED);
    let (damaged, drafts) = (folder.join(name), folder.join(DRAFTS));
    fs::create_dir_all(&folder)?;
    sync(profile);
    if !damaged.exists() {
        for suffix in SUFFIXES {
            let [from, to] = [file, &damaged].map(|it| schema::with_suffix(it, suffix));
            unless_absent(fs::rename(from, to))?;
        }
        sync(&folder);
    }

    unless_absent(fs::remove_dir_all(&drafts))?;
    fs::create_dir(&drafts)?;
    let draft = drafts.join(name);
    let carried = salvage::carry_over(&damaged, &draft).and_then(|tally| {
        // One that is there already is an earlier call's, or a backup that the player put back.
        if !file.exists() {
            fs::rename(&draft, file)?;
            sync(profile);
        }
        Ok(tally)
    });
    fs::remove_dir_all(&drafts)?;
    let (tally, finished) = (carried?, unused_folder(profile));
    fs::rename(&folder, &finished)?;
    sync(profile);
    Ok(Salvage { path: finished.display().to_string(), games: tally.whole, lost: tally.lost })
}

/// For a sound database with a damaged save in it. Gives the copy's folder.
pub(crate) fn copy(database: &Database, file: &Path) -> Result<String, Failure> {
    let (profile, name) = parts_of(file)?;
    let folder = make_damaged_folder(profile)?;
    // As bytes, since a path need not be Unicode.
    let copy = folder.join(name).into_os_string().into_encoded_bytes();
    if let Err(cause) = database.connection.execute("VACUUM INTO CAST(? AS TEXT)", [copy]) {
        fs::remove_dir_all(&folder)?;
        return Err(cause.into());
    }
    sync(profile);
    Ok(folder.display().to_string())
}

fn parts_of(file: &Path) -> io::Result<(&Path, &Path)> {
    let parts = file.parent().zip(file.file_name().map(Path::new));
    parts.ok_or(io::ErrorKind::InvalidFilename.into())
}

fn unless_absent(outcome: io::Result<()>) -> io::Result<()> {
    match outcome {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

/// Keeps the steps in order through a power cut, on the systems that can sync a folder.
fn sync(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}
