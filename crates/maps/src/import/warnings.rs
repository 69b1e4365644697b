//! The list of what an import could not keep, with each kind of loss on one line.

use crate::limits::{MAX_QUOTED_CHARACTERS, MAX_WARNINGS};

/// Names that one line gives before it only counts.
const NAMES_A_LINE: usize = 8;

#[derive(Default)]
pub struct Warnings {
    lines: Vec<String>,
    unlisted: usize,
    losses: Vec<Loss>,
}

struct Loss {
    what: &'static str,
    names: Vec<String>,
    has_more_names: bool,
}

impl Warnings {
    pub fn add(&mut self, line: impl Into<String>) {
        let line = line.into();
        if self.lines.contains(&line) {
            return;
        }
        if self.lines.len() < MAX_WARNINGS { self.lines.push(line) } else { self.unlisted += 1 }
    }

    /// Adds a name to the line that begins with `what`.
    pub fn list(&mut self, what: &'static str, name: &str) {
        let index = self.losses.iter().position(|it| it.what == what).unwrap_or_else(|| {
            self.losses.push(Loss { what, names: Vec::new(), has_more_names: false });
            self.losses.len() - 1
        });
        let (loss, name) = (&mut self.losses[index], quoted(name));
        if loss.names.contains(&name) {
            return;
        }
        if loss.names.len() < NAMES_A_LINE {
            loss.names.push(name);
        } else {
            loss.has_more_names = true;
        }
    }

    pub fn finish(mut self) -> Vec<String> {
        if self.unlisted > 0 {
            self.lines.push(format!("there are {} more warnings like these", self.unlisted));
        }
        self.lines.extend(self.losses.iter().map(|Loss { what, names, has_more_names }| {
            format!(
                "{what}: {}{}",
                names.join(", "),
                if *has_more_names { " and more" } else { "" }
            )
        }));
        self.lines
    }
}

/// A file's own words, fit for a message: in quotes, escaped and cut short.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED_CHARACTERS) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}
