//! The container: a signature, and then numbered chunks, each with its checksums.

use std::ops::Range;

use crate::ReplayError;
use crate::limits::MAX_CHUNK_BYTES;

const MAGIC: &[u8; 8] = b"SKREPLAY";
/// Raise it when an older version would misread a file, and keep reading the earlier formats.
const FORMAT: u32 = 1;
/// A kind and a length.
const LABEL_BYTES: usize = 5;
const CHECKSUM_BYTES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Head = 1,
    Board = 2,
    Keyframe = 3,
    /// A keyframe that does not follow from what came before.
    Jump = 4,
    Turns = 5,
    End = 6,
}

impl Kind {
    const ALL: [Self; 6] =
        [Self::Head, Self::Board, Self::Keyframe, Self::Jump, Self::Turns, Self::End];
}

/// Whether these are the first bytes of a replay, of any version.
pub fn is_replay(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

/// Chunk 0 brings the file's signature with it.
pub(crate) fn write(number: u32, kind: Kind, body: &[u8], out: &mut Vec<u8>) {
    if number == 0 {
        out.extend(MAGIC.iter().chain(&FORMAT.to_le_bytes()));
    }
    let [a, b, c, d] = u32::try_from(body.len()).unwrap_or(u32::MAX).to_le_bytes();
    for part in [&[kind as u8, a, b, c, d], body] {
        out.extend_from_slice(part);
        out.extend(checksum(number, part));
    }
}

/// It covers the chunk's number, so one that is lost, doubled or moved is noticed.
fn checksum(number: u32, part: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let mut sum = [0; CHECKSUM_BYTES];
    blake3::Hasher::new().update(&number.to_le_bytes()).update(part).finalize_xof().fill(&mut sum);
    sum
}

/// The whole chunks of a file, in order. They end silently at a cut.
pub(crate) struct Chunks<'a> {
    rest: &'a [u8],
    file_length: usize,
    number: u32,
}

impl<'a> Chunks<'a> {
    pub fn of(file: &'a [u8]) -> Result<Self, ReplayError> {
        let rest = match file.strip_prefix(MAGIC) {
            Some(rest) => rest,
            None if !file.is_empty() && MAGIC.starts_with(file) => &[],
            None => return Err(ReplayError::Foreign),
        };
        let (format, rest) = rest.split_first_chunk().ok_or(ReplayError::NothingToPlay)?;
        match u32::from_le_bytes(*format) {
            0 => Err(ReplayError::damaged("its format is 0")),
            FORMAT => Ok(Self { rest, file_length: file.len(), number: 0 }),
            format => Err(ReplayError::Newer { format }),
        }
    }

    pub fn is_spent(&self) -> bool {
        self.rest.is_empty()
    }

    /// A chunk's kind, and where in the file its body lies.
    pub fn next(&mut self) -> Result<Option<(Kind, Range<usize>)>, ReplayError> {
        // The label has a checksum of its own, or a damaged length would pass for a cut.
        let Some(&[tag, a, b, c, d]) = self.checked(LABEL_BYTES)? else { return Ok(None) };
        let length = u32::from_le_bytes([a, b, c, d]) as usize;
        ReplayError::within("a chunk's size", length, MAX_CHUNK_BYTES)?;
        let kind = Kind::ALL.into_iter().find(|&kind| kind as u8 == tag);
        let kind = kind.ok_or_else(|| self.fault("is of no known kind"))?;
        let start = self.file_length - self.rest.len();
        let body = self.checked(length)?;
        self.number += 1;
        Ok(body.map(|_| (kind, start..start + length)))
    }

    fn checked(&mut self, length: usize) -> Result<Option<&'a [u8]>, ReplayError> {
        let Some(both) = self.rest.split_off(..length + CHECKSUM_BYTES) else { return Ok(None) };
        let (part, sum) = both.split_at(length);
        match sum == checksum(self.number, part) {
            true => Ok(Some(part)),
            false => Err(self.fault("does not match its checksum")),
        }
    }

    fn fault(&self, what: &str) -> ReplayError {
        ReplayError::damaged(format!("chunk {} {what}", self.number))
    }
}
