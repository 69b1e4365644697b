//! The names of exported files.

use crate::limits::MAX_FILE_STEM_BYTES;

/// What a board can be exported as, by a file's extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Skerry,
    Tmx,
    Tmj,
    Png,
    Uvtt,
}

impl Format {
    pub const ALL: [Self; 5] = [Self::Skerry, Self::Tmx, Self::Tmj, Self::Png, Self::Uvtt];

    /// Without the dot, in any letter case.
    pub fn of_extension(extension: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    pub const fn extension(self) -> &'static str {
        ["skerry", "tmx", "tmj", "png", "uvtt"][self as usize]
    }
}

/// What some file system forbids, or what means something in a web address.
const RESERVED: &str = "<>:\"/\\|?*#%";

/// A name, made fit to stand before an extension on every system.
pub fn file_stem(name: &str) -> String {
    let is_unfit = |c: char| c.is_whitespace() || !super::tiled::is_text(c) || RESERVED.contains(c);
    let words: Vec<_> = name.split(is_unfit).filter(|word| !word.is_empty()).collect();
    let joined = words.join(" ");
    let short = &joined[..joined.floor_char_boundary(MAX_FILE_STEM_BYTES)];
    match short.trim_matches(['.', ' ', '-']) {
        "" => "map".into(),
        stem if is_device(stem) => format!("_{stem}"),
        stem => stem.into(),
    }
}

/// Windows takes these for devices, whatever follows a dot.
fn is_device(stem: &str) -> bool {
    let word = stem.split('.').next().unwrap_or(stem).trim_end().to_ascii_uppercase();
    let port = word.strip_prefix("COM").or_else(|| word.strip_prefix("LPT"));
    matches!(&*word, "CON" | "PRN" | "AUX" | "NUL")
        || port.is_some_and(|it| it.chars().count() == 1 && it.chars().all(char::is_numeric))
}
