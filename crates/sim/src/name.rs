//! The name of a player or a game: any script, and safe to show to others.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use crate::limits::{MAX_NAME_BYTES, MAX_NAME_CHARACTERS};

/// Line breaks, and controls that would reverse the text round a name.
const FORBIDDEN: [RangeInclusive<char>; 2] = ['\u{2028}'..='\u{202e}', '\u{2066}'..='\u{2069}'];

/// Joiners, fillers and tags: some scripts and emoji need them, but alone they draw nothing.
const BLANK: [RangeInclusive<char>; 15] = [
    '\u{ad}'..='\u{ad}',
    '\u{61c}'..='\u{61c}',
    '\u{115f}'..='\u{1160}',
    '\u{180e}'..='\u{180e}',
    '\u{200b}'..='\u{200f}',
    '\u{2060}'..='\u{206f}',
    '\u{2800}'..='\u{2800}',
    '\u{3164}'..='\u{3164}',
    '\u{feff}'..='\u{feff}',
    '\u{ffa0}'..='\u{ffa0}',
    '\u{fff0}'..='\u{fffc}',
    '\u{13430}'..='\u{1343f}',
    '\u{1bca0}'..='\u{1bca3}',
    '\u{1d173}'..='\u{1d17a}',
    '\u{e0000}'..='\u{e0fff}',
];

/// Trimmed, composed (NFC), visible and of bounded length. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(Arc<str>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("the name is empty")]
    Empty,
    #[error("the name has no visible character")]
    Invisible,
    #[error("the name is too long: the most is {MAX_NAME_CHARACTERS} characters")]
    TooLong,
    #[error("the name holds the control character U+{:04X}", u32::from(*.0))]
    Forbidden(char),
}

impl Name {
    pub fn new(text: &str) -> Result<Self, NameError> {
        legible(text, MAX_NAME_CHARACTERS, MAX_NAME_BYTES).map(Self)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The text, without copying it.
    pub fn shared(&self) -> Arc<str> {
        self.0.clone()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::str::FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        Self::new(text)
    }
}

/// Holds any short text to the rules of a name, within other limits.
pub fn legible(text: &str, max_characters: usize, max_bytes: usize) -> Result<Arc<str>, NameError> {
    let text = text.trim();
    if text.is_empty() {
        return Err(NameError::Empty);
    }
    if text.len() > max_bytes {
        return Err(NameError::TooLong);
    }
    let text: String = text.nfc().collect();
    if text.len() > max_bytes || text.graphemes(true).count() > max_characters {
        return Err(NameError::TooLong);
    }
    if let Some(forbidden) = text.chars().find(|&c| c.is_control() || is_among(&FORBIDDEN, c)) {
        return Err(NameError::Forbidden(forbidden));
    }
    if text.chars().all(|c| c.is_whitespace() || is_combining_mark(c) || is_among(&BLANK, c)) {
        return Err(NameError::Invisible);
    }
    Ok(text.into())
}

fn is_among(ranges: &[RangeInclusive<char>], character: char) -> bool {
    ranges.iter().any(|range| range.contains(&character))
}
