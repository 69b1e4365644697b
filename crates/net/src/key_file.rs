//! The file in which a device keeps its player's key.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use libp2p::identity::ed25519;

use crate::Identity;

/// The secret key, then the public key, which shows up any damage to it.
const KEY_FILE_BYTES: u64 = 64;

#[derive(Debug, thiserror::Error)]
pub enum IdentityError {
    #[error("could not use the key file {path:?}: {cause}")]
    Io { path: PathBuf, cause: io::Error },
    #[error("the key file {path:?} is damaged: restore it, or remove it to become a new player")]
    Damaged { path: PathBuf },
}

impl Identity {
    /// Makes the file if there is none. Processes that start together end up with the same key.
    pub fn load_or_create(path: &Path) -> Result<Self, IdentityError> {
        let stored = match read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                create(path).and_then(|()| read(path))
            }
            stored => stored,
        };
        let mut bytes =
            stored.map_err(|cause| IdentityError::Io { path: path.to_owned(), cause })?;
        match ed25519::Keypair::try_from_bytes(&mut bytes) {
            Ok(keys) => Ok(Self(keys.into())),
            Err(_) => Err(IdentityError::Damaged { path: path.to_owned() }),
        }
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(KEY_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn create(path: &Path) -> io::Result<()> {
    // A temporary file is made so that only its owner can read it.
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(Path::new(".")))?;
    file.write_all(&ed25519::Keypair::generate().to_bytes())?;
    file.as_file().sync_all()?;
    match file.persist_noclobber(path) {
        Err(failure) if failure.error.kind() != ErrorKind::AlreadyExists => Err(failure.error),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, thread};

    use super::*;

    #[test]
    fn processes_that_start_together_become_one_player() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("key");
        let load = || Identity::load_or_create(&path).unwrap().player();
        let players = thread::scope(|scope| {
            [(); 8].map(|()| scope.spawn(load)).map(|thread| thread.join().unwrap())
        });
        assert_eq!(players, [load(); 8]);
        assert_ne!(load(), Identity::generate().player());
    }

    #[cfg(unix)]
    #[test]
    fn only_its_owner_can_read_the_key() {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("key");
        Identity::load_or_create(&path).unwrap();
        assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o777, 0o600);
    }

    #[test]
    fn a_damaged_key_is_named_and_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("my.key");
        Identity::load_or_create(&path).unwrap();
        let mut flipped = fs::read(&path).unwrap();
        flipped[3] ^= 1;
        for damaged in [flipped, Vec::new(), vec![7; 4096]] {
            fs::write(&path, &damaged).unwrap();
            let message = Identity::load_or_create(&path).err().unwrap().to_string();
            assert!(message.contains("my.key") && message.contains("damaged"), "{message}");
            assert_eq!(fs::read(&path).unwrap(), damaged);
        }
    }
}
