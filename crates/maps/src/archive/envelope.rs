//! The outside of a `.skerry` file: its signature, version, length and checksum, and its sections.

use crate::limits::MAX_IMPORT_BYTES;
use crate::{MapError, Progress};

/// The first byte and the last show up a transfer that treated the file as text.
const SIGNATURE: &[u8; 8] = b"\x89SKERRY\n";
const VERSION: u32 = 1;
const HEADER_BYTES: usize = SIGNATURE.len() + size_of::<u32>() + size_of::<u64>();
/// Hashed between two looks at whether the job is cancelled.
const STRIDE: usize = 1 << 20;

pub type Tag = [u8; 4];

pub struct Writer(Vec<u8>);

impl Writer {
    pub fn new() -> Self {
        Self(vec![0; HEADER_BYTES])
    }

    /// A section whose content is these parts, end to end.
    pub fn section(&mut self, tag: Tag, parts: &[&[u8]]) -> Result<(), MapError> {
        self.0.extend(tag);
        push_counted(&mut self.0, parts);
        check_size((self.0.len() + blake3::OUT_LEN) as u64)
    }

    pub fn finish(self, progress: &Progress) -> Result<Vec<u8>, MapError> {
        let Self(mut bytes) = self;
        let length = (bytes.len() + blake3::OUT_LEN) as u64;
        let header = [SIGNATURE.as_slice(), &VERSION.to_le_bytes(), &length.to_le_bytes()].concat();
        bytes[..HEADER_BYTES].copy_from_slice(&header);
        bytes.extend(checksum(&bytes, progress)?);
        Ok(bytes)
    }
}

/// Appends the length of some parts together, and then the parts.
pub fn push_counted(bytes: &mut Vec<u8>, parts: &[&[u8]]) {
    bytes.extend((parts.iter().map(|part| part.len()).sum::<usize>() as u32).to_le_bytes());
    parts.iter().for_each(|part| bytes.extend_from_slice(part));
}

/// Or as much of it as a truncated file has room for.
pub fn has_signature(file: &[u8]) -> bool {
    !file.is_empty() && SIGNATURE.iter().zip(file).all(|(ours, theirs)| ours == theirs)
}

/// Checks a whole file, and gives its sections.
pub fn open<'a>(file: &'a [u8], progress: &Progress) -> Result<Reader<'a>, MapError> {
    if !has_signature(file) {
        return Err(MapError::NotA("a Skerry file"));
    }
    let cut_short = |_| MapError::Truncated("it ends within its header".into());
    let mut header = Reader(file);
    header.array::<{ SIGNATURE.len() }>().map_err(cut_short)?;
    match u32::from_le_bytes(header.array().map_err(cut_short)?) {
        VERSION => {}
        found if found > VERSION => return Err(MapError::Newer { found, known: VERSION }),
        found => return Err(MapError::Damaged(format!("there is no format {found}"))),
    }
    let (length, present) = (u64::from_le_bytes(header.array().map_err(cut_short)?), file.len());
    check_size(length)?;
    if (present as u64) < length {
        return Err(MapError::Truncated(format!("it has {present} of its {length} bytes")));
    }
    if present as u64 > length {
        return Err(MapError::Damaged(format!("it has {present} bytes, and should have {length}")));
    }
    match header.0.split_last_chunk() {
        Some((body, sum)) if checksum(&file[..HEADER_BYTES + body.len()], progress)? == *sum => {
            Ok(Reader(body))
        }
        _ => Err(MapError::Damaged("its checksum does not match".into())),
    }
}

fn check_size(length: u64) -> Result<(), MapError> {
    if length > MAX_IMPORT_BYTES as u64 {
        let most = MAX_IMPORT_BYTES >> 20;
        return Err(MapError::TooLarge(format!("a Skerry file holds at most {most} MB")));
    }
    Ok(())
}

fn checksum(bytes: &[u8], progress: &Progress) -> Result<[u8; blake3::OUT_LEN], MapError> {
    let mut hasher = blake3::Hasher::new();
    for (index, part) in bytes.chunks(STRIDE).enumerate() {
        progress.report(index * STRIDE, bytes.len())?;
        hasher.update(part);
    }
    Ok(hasher.finalize().into())
}

/// What is left to read.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], MapError> {
        let (array, rest) = self.0.split_first_chunk().ok_or_else(overrun)?;
        self.0 = rest;
        Ok(*array)
    }

    /// What [`push_counted`] wrote.
    pub fn counted(&mut self) -> Result<&'a [u8], MapError> {
        let length = u32::from_le_bytes(self.array()?) as usize;
        self.0.split_off(..length).ok_or_else(overrun)
    }
}

fn overrun() -> MapError {
    MapError::Damaged("a part of it is longer than what holds it".into())
}
