//! Why a replay was refused.

use skerry_protocol::DecodeError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("it is not a Skerry replay")]
    Foreign,
    #[error("it is from a newer version of Skerry (format {format}): update to open it")]
    Newer { format: u32 },
    #[error("it is cut short before the match begins")]
    NothingToPlay,
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("{what} is over the limit of {limit}")]
    TooLarge { what: &'static str, limit: usize },
    #[error(
        "it was recorded under rules {recorded}, and this version plays by rules {current}: it can be watched, but not verified"
    )]
    OtherRules { recorded: u32, current: u32 },
    #[error("it differs from the recording at tick {tick}: {detail}")]
    Differs { tick: u64, detail: String },
}

impl ReplayError {
    pub(crate) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }

    pub(crate) fn within(what: &'static str, size: usize, limit: usize) -> Result<(), Self> {
        if size <= limit { Ok(()) } else { Err(Self::TooLarge { what, limit }) }
    }
}

impl From<DecodeError> for ReplayError {
    fn from(error: DecodeError) -> Self {
        match error {
            DecodeError::TooLarge { what, limit } => Self::TooLarge { what, limit },
            other => Self::damaged(other),
        }
    }
}
