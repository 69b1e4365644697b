//! The player's key in their profile. A damaged one is set aside, and they become a new player.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use skerry_net::{Identity, IdentityError};
use skerry_store::make_damaged_folder;

const KEY_FILE: &str = "identity.key";
const LOCK_FILE: &str = "identity.lock";

/// Also gives the folder to which a damaged key was moved.
pub(crate) fn load(profile: &Path) -> Result<(Identity, Option<PathBuf>), IdentityError> {
    let path = profile.join(KEY_FILE);
    let read_if_sound = || match Identity::load_or_create(&path) {
        Err(IdentityError::Damaged { .. }) => Ok(None),
        outcome => outcome.map(Some),
    };
    if let Some(identity) = read_if_sound()? {
        return Ok((identity, None));
    }
    // Of processes that start together, only the first may move it, or its new key would go too.
    let unusable = |cause| IdentityError::Io { path: path.clone(), cause };
    let lock = File::create(profile.join(LOCK_FILE)).map_err(unusable)?;
    let _ = lock.lock();
    if let Some(identity) = read_if_sound()? {
        return Ok((identity, None));
    }
    let folder = set_aside(profile).map_err(unusable)?;
    Ok((Identity::load_or_create(&path)?, Some(folder)))
}

fn set_aside(profile: &Path) -> io::Result<PathBuf> {
    let folder = make_damaged_folder(profile)?;
    fs::rename(profile.join(KEY_FILE), folder.join(KEY_FILE)).map(|()| folder)
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    #[test]
    fn processes_that_find_a_damaged_key_together_set_it_aside_once_and_become_one_player() {
        let profile = tempfile::tempdir().unwrap();
        let start = || load(profile.path()).unwrap();
        for round in ["damaged-1", "damaged-2"] {
            fs::write(profile.path().join(KEY_FILE), round).unwrap();
            let started = thread::scope(|scope| {
                [(); 8].map(|()| scope.spawn(start)).map(|thread| thread.join().unwrap())
            });
            assert!(started.iter().all(|(identity, _)| identity.player() == start().0.player()));
            let folders: Vec<_> = started.into_iter().filter_map(|(_, folder)| folder).collect();
            assert_eq!(folders, [profile.path().join(round)]);
            assert_eq!(fs::read_to_string(folders[0].join(KEY_FILE)).unwrap(), round);
        }
    }
}
