//! What the bodies of chunks are made of: numbers, and strings of bytes.

use crate::ReplayError;
use crate::limits::MAX_RECORDS;

#[derive(Default)]
pub(crate) struct Writer(pub Vec<u8>);

impl Writer {
    /// Seven bits to a byte, the lowest first.
    pub fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.number(bytes.len() as u64);
        self.0.extend_from_slice(bytes);
    }

    pub fn text(&mut self, text: &str) {
        self.bytes(text.as_bytes());
    }
}

pub(crate) struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn number<T: TryFrom<u64>>(&mut self) -> Result<T, ReplayError> {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let [byte] = self.array()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return T::try_from(number).map_err(|_| out_of_range());
            }
        }
        Err(out_of_range())
    }

    pub fn bytes(&mut self) -> Result<&'a [u8], ReplayError> {
        let length: usize = self.number()?;
        self.0.split_off(..length).ok_or_else(ends_early)
    }

    pub fn text(&mut self) -> Result<&'a str, ReplayError> {
        str::from_utf8(self.bytes()?).map_err(|_| ReplayError::damaged("a text is not UTF-8"))
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], ReplayError> {
        let (array, rest) = self.0.split_first_chunk().ok_or_else(ends_early)?;
        self.0 = rest;
        Ok(*array)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

fn ends_early() -> ReplayError {
    ReplayError::damaged("a chunk ends in the middle of a value")
}

fn out_of_range() -> ReplayError {
    ReplayError::damaged("a number is out of range")
}

/// The protocol's records of a board, each of which is compressed already.
pub(crate) fn write_records(records: &[Vec<u8>]) -> Vec<u8> {
    let mut out = Writer::default();
    records.iter().for_each(|record| out.bytes(record));
    out.0
}

pub(crate) fn read_records(body: &[u8]) -> Result<Vec<&[u8]>, ReplayError> {
    let (mut fields, mut records) = (Reader(body), Vec::new());
    while !fields.is_empty() {
        records.push(fields.bytes()?);
        ReplayError::within("the board's count of records", records.len(), MAX_RECORDS)?;
    }
    Ok(records)
}
