//! Recorded matches in the storage. Each grows a part at a time, and its parts joined are its file.

use crate::Deferred;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ReplayId(pub [u8; 16]);

/// The next stretch of a replay, to be written in one transaction.
#[derive(Clone, Debug)]
pub struct ReplayPart {
    pub replay: ReplayId,
    /// Part 0 begins a replay. A later one fails as `Missing` if that has been deleted.
    pub number: u32,
    /// What a list shows of it. It replaces the last.
    pub summary: Vec<u8>,
    pub bytes: Deferred<Vec<u8>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredReplay {
    pub id: ReplayId,
    /// Seconds since 1970, stamped by the storage at part 0.
    pub recorded_at: i64,
    pub summary: Vec<u8>,
}

impl std::fmt::Display for ReplayId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:032x}", u128::from_be_bytes(self.0))
    }
}
