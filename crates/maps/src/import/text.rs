//! Turns a file's bytes into text, and tells XML from JSON.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

/// Enough of a file to hold any blank lines before it, and its XML declaration.
const OPENING_BYTES: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    Xml,
    Json,
}

pub fn syntax_of(bytes: &[u8]) -> Option<Syntax> {
    match opening(bytes).trim_start().chars().next()? {
        '<' => Some(Syntax::Xml),
        '{' => Some(Syntax::Json),
        _ => None,
    }
}

/// By its byte-order mark, or else its XML declaration, or else as UTF-8; and whether any bytes made no sense.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (text, _, is_garbled) = declared(&opening(bytes)).unwrap_or(UTF_8).decode(bytes);
    (text, is_garbled)
}

fn opening(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(&bytes[..bytes.len().min(OPENING_BYTES)]).0
}

fn declared(opening: &str) -> Option<&'static Encoding> {
    let (declaration, _) = opening.trim_start().strip_prefix("<?xml")?.split_once("?>")?;
    let label = declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    // A file that says UTF-16 and has no mark was saved again as UTF-8.
    Encoding::for_label(label.as_bytes()).map(Encoding::output_encoding)
}
