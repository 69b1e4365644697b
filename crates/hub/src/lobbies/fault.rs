//! Why a request failed. No message repeats what a client sent, which may be a secret.

use std::borrow::Cow;

use skerry_lobby::{BadLine, Flaw, Line};

use crate::limits::Max;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Unknown,
    Invalid(Cow<'static, str>),
    NotFound(&'static str),
    NotOwner {
        session: String,
    },
    WrongKey,
    WrongToken,
    Locked(&'static str),
    Limit(String),
    Unavailable,
    /// Where nohub trips over itself, and prints a JavaScript object.
    Nameless,
}

impl Fault {
    pub const NO_LOBBY: Self = Self::NotFound("There is no such lobby.");

    pub fn invalid(message: &'static str) -> Self {
        Self::Invalid(message.into())
    }

    pub fn limit(max: Max, amount: usize, what: &str) -> Result<(), Self> {
        if max.allows(amount) { Ok(()) } else { Err(Self::over(max, what)) }
    }

    pub fn of_line(line: &BadLine, line_bytes: Max) -> Self {
        match line.flaw {
            Flaw::TooLong => Self::over(line_bytes, "bytes in a line"),
            Flaw::OpenQuote => Self::invalid("A quote is not closed."),
            Flaw::NoByteCount => Self::invalid("A raw command needs a byte count."),
        }
    }

    fn over(max: Max, what: &str) -> Self {
        Self::Limit(format!("The limit is {} {what}.", max.0))
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Unknown => "UnknownCommandError",
            Self::Invalid(_) => "InvalidCommandError",
            Self::NotFound(_) | Self::WrongToken => "DataNotFoundError",
            Self::NotOwner { .. } | Self::WrongKey => "UnauthorizedError",
            Self::Locked(_) => "LockedError",
            Self::Limit(_) => "LimitError",
            Self::Unavailable => "UnavailableError",
            Self::Nameless => "?",
        }
    }

    pub fn write(&self, out: &mut String, id: Option<&str>) {
        let line = match id {
            Some(id) => Line::failure(out, id),
            None => Line::plain(out, "error"),
        };
        let message = match self {
            Self::Nameless => return line.param("[object Object]").end(),
            Self::Unknown => "This hub has no such command.",
            Self::Invalid(message) => message,
            Self::NotFound(message) | Self::Locked(message) => message,
            Self::NotOwner { session } => &format!("Session {session} does not own that lobby."),
            Self::WrongKey => "That is not this lobby's key.",
            Self::WrongToken => "No lobby of this game has that token. It may have expired.",
            Self::Limit(message) => message,
            Self::Unavailable => {
                "The hub cannot reach its store, so lobbies cannot change for now."
            }
        };
        line.param(self.name()).param(message).end();
    }
}
