//! Why bytes were refused, and the small checks that every decoder shares.

use crate::limits::MAX_PEER_TEXT_CHARS;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("malformed data ({0})")]
    Malformed(#[from] prost::DecodeError),
    #[error("{what} is over the limit of {limit}")]
    TooLarge { what: &'static str, limit: usize },
    #[error("{0} is missing")]
    Missing(&'static str),
    #[error("{0} is not valid")]
    Invalid(&'static str),
    /// Well-formed, but against the rules of the world or the game.
    #[error("{0}")]
    Impossible(String),
    #[error("that message is only for a {0} to send")]
    WrongSender(&'static str),
    #[error("it was written by a newer version")]
    Newer,
}

impl DecodeError {
    pub(crate) fn impossible(cause: impl std::fmt::Display) -> Self {
        Self::Impossible(cause.to_string())
    }
}

pub(crate) type Result<T> = std::result::Result<T, DecodeError>;

pub(crate) fn within(what: &'static str, size: usize, limit: usize) -> Result<()> {
    if size <= limit { Ok(()) } else { Err(DecodeError::TooLarge { what, limit }) }
}

pub(crate) fn required<T>(what: &'static str, field: Option<T>) -> Result<T> {
    field.ok_or(DecodeError::Missing(what))
}

pub(crate) fn exact<const N: usize>(what: &'static str, bytes: &[u8]) -> Result<[u8; N]> {
    bytes.try_into().map_err(|_| DecodeError::Invalid(what))
}

/// A peer's free text, made fit to show: short, on one line, and unable to steer a terminal.
pub(crate) fn tamed(text: &str) -> String {
    let tame = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
    text.chars().take(MAX_PEER_TEXT_CHARS).map(tame).collect()
}
