//! Why a file could not be read or written. The caller adds the name of the file that was asked for.

use skerry_world::BoardSizeError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MapError {
    #[error("it was cancelled")]
    Cancelled,
    /// With what it was expected to be: "a Skerry file".
    #[error("it is not {0}")]
    NotA(&'static str),
    /// With how that shows.
    #[error("it is truncated: {0}")]
    Truncated(String),
    /// With what is wrong in it.
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error(
        "it is from a newer Skerry (format {found}, and this one reads up to {known}): update Skerry to open it"
    )]
    Newer { found: u32, known: u32 },
    /// With what is over which of the [`limits`](crate::limits).
    #[error("it is too large: {0}")]
    TooLarge(String),
    #[error(transparent)]
    Size(#[from] BoardSizeError),
    /// A file that the map cannot do without, such as a "tileset".
    #[error("its {what} {name:?} is missing: it was sought at {sought:?}")]
    Missing { what: &'static str, name: String, sought: String },
    /// A whole clause, for what is sound but cannot be done.
    #[error("{0}")]
    Unsupported(String),
}
