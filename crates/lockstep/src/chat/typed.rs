//! What a line typed into chat asks for.

use skerry_protocol::PlayerId;
use skerry_protocol::dice::{Formula, FormulaError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed<'a> {
    Say(&'a str),
    Whisper(PlayerId, &'a str),
    Roll(Formula),
    /// For the roller and the game master alone.
    SecretRoll(Formula),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TypedError {
    #[error(transparent)]
    Formula(#[from] FormulaError),
    #[error("that is not the name of exactly one player here")]
    NoSuchPlayer,
    /// It is not said aloud, since it may be a whisper that was mistyped.
    #[error("the commands are /roll, /secret and /whisper")]
    UnknownCommand,
}

impl<'a> Typed<'a> {
    /// A line is a command if it starts with a slash and a letter.
    pub fn parse<'b>(
        text: &'a str,
        players: impl IntoIterator<Item = (PlayerId, &'b str)>,
    ) -> Result<Self, TypedError> {
        let command =
            text.trim().strip_prefix('/').filter(|it| it.starts_with(char::is_alphabetic));
        let Some(command) = command else { return Ok(Self::Say(text)) };
        let (word, rest) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
        match word.to_lowercase().as_str() {
            "roll" | "r" => Ok(Self::Roll(Formula::parse(rest)?)),
            "secret" | "sr" | "gmroll" | "gr" => Ok(Self::SecretRoll(Formula::parse(rest)?)),
            "whisper" | "w" => whisper(rest.trim_start(), players).ok_or(TypedError::NoSuchPlayer),
            _ => Err(TypedError::UnknownCommand),
        }
    }
}

/// To the player with the longest name, or failing that first name, that the text starts with.
fn whisper<'a, 'b>(
    text: &'a str,
    players: impl IntoIterator<Item = (PlayerId, &'b str)>,
) -> Option<Typed<'a>> {
    let after = |name: &str| {
        let end = text.char_indices().nth(name.chars().count()).map_or(text.len(), |it| it.0);
        let (start, rest) = text.split_at(end);
        let is_whole = rest.chars().next().is_none_or(char::is_whitespace);
        (is_whole && start.to_lowercase() == name.to_lowercase()).then_some(rest)
    };
    let matches = players.into_iter().filter_map(|(id, name)| {
        let by_first_name = || Some((after(name.split_whitespace().next()?)?, true));
        let (rest, is_partial) = after(name).map(|rest| (rest, false)).or_else(by_first_name)?;
        Some(((rest.len(), is_partial), id, rest))
    });
    let mut matches: Vec<_> = matches.collect();
    matches.sort();
    match matches.as_slice() {
        [best, next, ..] if best.0 == next.0 => None,
        _ => matches.first().map(|&(_, id, rest)| Typed::Whisper(id, rest.trim_start())),
    }
}
