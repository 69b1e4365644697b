//! The relay's key. Invites name it, so it must outlast restarts.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use libp2p::identity::{Keypair, ed25519};

/// The secret key, then the public key, which shows up any damage to it.
const FILE_BYTES: u64 = 64;

pub(crate) fn load_or_create(path: &Path) -> io::Result<Keypair> {
    if !path.try_exists()? {
        create(path)?;
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(FILE_BYTES + 1).read_to_end(&mut bytes)?;
    let damaged = "it is damaged: restore it, or remove it to get a new key";
    Ok(ed25519::Keypair::try_from_bytes(&mut bytes).map_err(|_| io::Error::other(damaged))?.into())
}

/// The file appears whole, and only its owner can read it.
fn create(path: &Path) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(Path::new(".")))?;
    file.write_all(&ed25519::Keypair::generate().to_bytes())?;
    file.as_file().sync_all()?;
    match file.persist_noclobber(path) {
        Err(failure) if failure.error.kind() != ErrorKind::AlreadyExists => Err(failure.error),
        _ => Ok(()),
    }
}
