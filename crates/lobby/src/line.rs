//! Writes one line. Whatever text goes in, exactly one line comes out.

/// Appends to a buffer: positionals first, then pairs, then `end`.
#[must_use = "a line must be ended"]
pub struct Line<'a> {
    out: &'a mut String,
    /// Where the data begins.
    data: usize,
    quoting: Quoting,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Quoting {
    /// As nohub writes.
    Spaces,
    /// So that a `=` in a positional or a key is not taken for a pair.
    Always,
}

impl<'a> Line<'a> {
    pub fn request(out: &'a mut String, name: &str, id: &str) -> Self {
        Self { quoting: Quoting::Always, ..Self::plain(out, &format!("{name}?{id}")) }
    }

    pub fn success(out: &'a mut String, id: &str) -> Self {
        Self::reply(out, '.', id)
    }

    pub fn failure(out: &'a mut String, id: &str) -> Self {
        Self::reply(out, '!', id)
    }

    /// An item of a stream, or with no data its end.
    pub fn item(out: &'a mut String, id: &str) -> Self {
        Self::reply(out, '|', id)
    }

    pub fn plain(out: &'a mut String, name: &str) -> Self {
        token(out, name, Quoting::Spaces);
        Self { data: out.len(), out, quoting: Quoting::Spaces }
    }

    fn reply(out: &'a mut String, mark: char, id: &str) -> Self {
        if id.contains(' ') {
            return Self::plain(out, &format!("{mark}{id}"));
        }
        out.push(mark);
        Self::plain(out, id)
    }

    pub fn param(self, text: &str) -> Self {
        self.out.push(' ');
        token(self.out, text, self.quoting);
        self
    }

    pub fn pair(self, key: &str, value: &str) -> Self {
        let line = self.param(key);
        line.out.push('=');
        token(line.out, value, line.quoting);
        line
    }

    pub fn end(self) {
        let data = self.out[self.data..].trim_end_matches(is_blank);
        self.out.truncate(self.data + data.len());
        // A last backslash would shield the LF. The space changes no token.
        if ends_in_shield(self.out) {
            self.out.push(' ');
        }
        self.out.push('\n');
    }
}

fn token(out: &mut String, text: &str, quoting: Quoting) {
    let quoted = quoting == Quoting::Always || text.contains(' ');
    let special = |letter| letter == '"' || (!quoted && matches!(letter, '\n' | '\r'));
    if quoted {
        out.push('"');
    }
    let mut rest = text;
    while let Some(at) = rest.find(special) {
        out.push_str(&rest[..at]);
        match rest.as_bytes()[at] {
            b'\n' => out.push_str("\\n"),
            b'\r' => out.push_str("\\r"),
            _ => push_unshielded(out, "\\\""),
        }
        rest = &rest[at + 1..];
    }
    out.push_str(rest);
    if quoted {
        push_unshielded(out, "\"");
    }
}

/// A backslash before a quote cannot be written, so it is doubled rather than break the line.
fn push_unshielded(out: &mut String, text: &str) {
    if ends_in_shield(out) {
        out.push('\\');
    }
    out.push_str(text);
}

fn ends_in_shield(text: &str) -> bool {
    text.bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1
}

/// White space as JavaScript has it, which nohub trims from a reply.
fn is_blank(letter: char) -> bool {
    letter == '\u{feff}' || (letter.is_whitespace() && letter != '\u{85}')
}
