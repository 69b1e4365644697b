//! Cuts a stream of bytes into commands, in bounded memory.

use std::mem;

use crate::command::{Command, split_name};

/// `push` what arrives, then call `next` until it gives nothing.
#[derive(Debug)]
pub struct Reader {
    max_line_bytes: usize,
    buffer: Vec<u8>,
    /// Where the line in hand begins, and how far it has been scanned.
    start: usize,
    scanned: usize,
    quoted: bool,
    shielded: bool,
    state: State,
}

#[derive(Debug)]
enum State {
    Line,
    /// The rest of a line that has been refused.
    Overlong,
    /// A raw command's payload, which nothing uses.
    Payload {
        left: usize,
        command: Box<Command>,
    },
    /// The LF after a payload.
    Closing,
}

/// A line that was skipped. Those after it are read as usual.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadLine {
    /// Its exchange, if that much could be read.
    pub id: Option<String>,
    pub flaw: Flaw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    TooLong,
    OpenQuote,
    NoByteCount,
}

impl Reader {
    /// The limit counts the LF.
    pub fn new(max_line_bytes: usize) -> Self {
        Self {
            max_line_bytes,
            buffer: Vec::new(),
            start: 0,
            scanned: 0,
            quoted: false,
            shielded: false,
            state: State::Line,
        }
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.buffer.extend_from_slice(bytes);
    }

    /// The memory that it holds.
    pub fn held_bytes(&self) -> usize {
        self.buffer.capacity()
    }

    /// Moves past the next LF that ends a line, if there is one.
    fn scan(&mut self) -> bool {
        while let Some(&byte) = self.buffer.get(self.scanned) {
            self.scanned += 1;
            match byte {
                _ if self.shielded => self.shielded = false,
                b'\\' => self.shielded = true,
                b'"' => self.quoted = !self.quoted,
                b'\n' if !self.quoted => return true,
                _ => {}
            }
        }
        false
    }

    /// Returns how many bytes there were to skip.
    fn skip(&mut self, bytes: usize) -> usize {
        let skipped = bytes.min(self.buffer.len() - self.start);
        self.start += skipped;
        self.scanned = self.start;
        skipped
    }

    fn read(&mut self) -> Option<Result<Command, BadLine>> {
        loop {
            match mem::replace(&mut self.state, State::Line) {
                State::Line => {
                    let whole = self.scan();
                    let line = self.start..self.scanned - usize::from(whole);
                    let overlong = line.len() >= self.max_line_bytes;
                    if !whole && !overlong {
                        return None;
                    }
                    self.start = self.scanned;
                    let line = String::from_utf8_lossy(&self.buffer[line]);
                    if overlong {
                        self.state = if whole { State::Line } else { State::Overlong };
                        return Some(Err(BadLine::of(&line, Flaw::TooLong)));
                    }
                    let Some(header) = line.strip_prefix('\r') else {
                        let refuse = || BadLine::of(&line, Flaw::OpenQuote);
                        return Some(Command::parse(&line).ok_or_else(refuse));
                    };
                    match payload(header) {
                        Some(state) => self.state = state,
                        None => return Some(Err(BadLine::of(header, Flaw::NoByteCount))),
                    }
                }
                State::Overlong => {
                    let ended = self.scan();
                    self.start = self.scanned;
                    if !ended {
                        self.state = State::Overlong;
                        return None;
                    }
                }
                State::Payload { left, command } => {
                    let left = left - self.skip(left);
                    if left > 0 {
                        self.state = State::Payload { left, command };
                        return None;
                    }
                    self.state = State::Closing;
                    return Some(Ok(*command));
                }
                State::Closing => {
                    if self.skip(1) == 0 {
                        self.state = State::Closing;
                        return None;
                    }
                }
            }
        }
    }
}

impl Iterator for Reader {
    type Item = Result<Command, BadLine>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.read();
        if next.is_none() && self.start > 0 {
            // An idle connection holds no buffer.
            self.buffer = self.buffer[self.start..].to_vec();
            self.scanned -= mem::take(&mut self.start);
        }
        next
    }
}

fn payload(header: &str) -> Option<State> {
    let (name, count) = split_name(header)?;
    let digits = count.trim_start().split(|letter: char| !letter.is_ascii_digit()).next()?;
    let left = digits.parse().ok()?;
    Some(State::Payload { left, command: Box::new(Command::named(name, left > 0)) })
}

impl BadLine {
    fn of(line: &str, flaw: Flaw) -> Self {
        // With no data, the name of an overlong line may be cut short, or be all of it.
        let named = split_name(line).filter(|(_, data)| flaw != Flaw::TooLong || !data.is_empty());
        Self { id: named.and_then(|(name, _)| Command::named(name, true).id), flaw }
    }
}
