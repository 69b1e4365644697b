//! One line, taken apart. Its odd corners are nohub's, whose clients may rely on them.

use std::borrow::Cow;
use std::collections::HashMap;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Command {
    /// Empty in a reply.
    pub name: String,
    pub kind: Kind,
    /// Every kind but `Plain` has one.
    pub id: Option<String>,
    /// All the data, without its quotes. A raw command has none. Read an address from here, since
    /// a reply does not quote a `=`.
    pub text: Option<String>,
    pub params: Vec<String>,
    /// A repeated key has its first position and its last value.
    pub pairs: Vec<(String, String)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// `name`
    #[default]
    Plain,
    /// `name?ID`
    Request,
    /// `.ID`
    Success,
    /// `!ID`
    Failure,
    /// `|ID data`
    Item,
    /// `|ID`
    End,
}

/// In order of precedence.
const MARKS: [(char, Kind); 3] = [('?', Kind::Request), ('.', Kind::Success), ('!', Kind::Failure)];

struct Piece<'a> {
    text: Cow<'a, str>,
    quoted: bool,
}

impl Command {
    /// Takes a line without its LF. There is no command if a quote is left open.
    pub fn parse(line: &str) -> Option<Self> {
        let (name, data) = split_name(line)?;
        let pieces = pieces(data)?;
        let text: String = pieces.iter().map(|piece| &*piece.text).collect();
        let mut command = Self::named(name, !text.is_empty());
        command.text = Some(text);
        command.take_tokens(&tokens(&pieces));
        Some(command)
    }

    pub fn param(&self, index: usize) -> Option<&str> {
        self.params.get(index).map(String::as_str)
    }

    pub fn value(&self, key: &str) -> Option<&str> {
        self.pairs.iter().find(|(known, _)| known == key).map(|(_, value)| value.as_str())
    }

    /// A command with no data, from its name as it was sent.
    pub(crate) fn named(name: &str, has_data: bool) -> Self {
        let name = unescape(name);
        let marked = MARKS.iter().find_map(|&(mark, kind)| Some((name.split_once(mark)?, kind)));
        let (mut name, mut id, mut kind) = match marked {
            Some(((name, id), kind)) => (name, Some(id), kind),
            None => (&*name, None, Kind::Plain),
        };
        if let Some((before, stream)) = name.split_once('|') {
            (name, id) = (before, Some(stream));
            if kind == Kind::Plain {
                kind = if has_data { Kind::Item } else { Kind::End };
            }
        }
        Self { name: name.to_owned(), kind, id: id.map(str::to_owned), ..Self::default() }
    }

    fn take_tokens(&mut self, tokens: &[&str]) {
        let mut positions = HashMap::new();
        for (index, &token) in tokens.iter().enumerate() {
            let before = index.checked_sub(1).map_or("", |index| tokens[index]);
            let after = tokens.get(index + 1).copied().unwrap_or("");
            if before == "=" || after == "=" {
                continue;
            }
            if token != "=" || before.is_empty() || after.is_empty() {
                self.params.push(token.to_owned());
                continue;
            }
            let position = *positions.entry(before).or_insert(self.pairs.len());
            match self.pairs.get_mut(position) {
                Some((_, value)) => after.clone_into(value),
                None => self.pairs.push((before.to_owned(), after.to_owned())),
            }
        }
    }
}

/// The name, still escaped, and the data.
pub(crate) fn split_name(line: &str) -> Option<(&str, &str)> {
    let Some(quoted) = line.strip_prefix('"') else {
        return Some(line.split_once(' ').unwrap_or((line, "")));
    };
    let (name, rest) = quoted.split_at(unshielded(quoted, b"\"")?);
    // Whatever follows the closing quote is taken for the space.
    let mut data = rest[1..].chars();
    data.next();
    Some((name, data.as_str()))
}

fn pieces(mut data: &str) -> Option<Vec<Piece<'_>>> {
    let mut pieces = Vec::new();
    while !data.is_empty() && !data.starts_with('\n') {
        let (text, quoted);
        if let Some(inside) = data.strip_prefix('"') {
            let end = unshielded(inside, b"\"")?;
            (text, data, quoted) = (&inside[..end], &inside[end + 1..], true);
        } else {
            let end = unshielded(data, b"\"\n").unwrap_or(data.len());
            (text, data, quoted) = (&data[..end], &data[end..], false);
        }
        pieces.push(Piece { text: unescape(text), quoted });
    }
    Some(pieces)
}

fn tokens<'a>(pieces: &'a [Piece]) -> Vec<&'a str> {
    let mut tokens = Vec::new();
    for piece in pieces {
        if piece.quoted {
            tokens.push(&*piece.text);
            continue;
        }
        for word in piece.text.split(' ') {
            let parts = match word.split_once('=') {
                Some((key, value)) => [key, "=", value],
                None => [word, "", ""],
            };
            tokens.extend(parts.into_iter().filter(|part| !part.is_empty()));
        }
    }
    tokens
}

/// Where the first of these bytes is that no backslash shields.
fn unshielded(text: &str, wanted: &[u8]) -> Option<usize> {
    let mut shielded = false;
    text.bytes().position(|byte| {
        let found = !shielded && wanted.contains(&byte);
        shielded = !shielded && byte == b'\\';
        found
    })
}

/// A backslash does not shield another here, so `\\n` is a backslash and a line feed.
fn unescape(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return text.into();
    }
    text.replace("\\n", "\n").replace("\\r", "\r").replace("\\\"", "\"").into()
}
