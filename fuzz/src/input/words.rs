//! Words and numbers that are worth trying in place of others.

use std::collections::BTreeSet;

use skerry_battle::{ArenaKind, Format, Kind, Skill, Verdict};
use skerry_sim::{Avatar, Figure, Status};
use skerry_world::{TILES, TileRef};

use super::{Form, Node};

pub(super) const NUMERALS: [&str; 24] = [
    "0",
    "1",
    "-1",
    "2",
    "7",
    "32",
    "255",
    "256",
    "1024",
    "1025",
    "2048",
    "32768",
    "65535",
    "65536",
    "2147483647",
    "-2147483648",
    "4294967295",
    "3999999999",
    "-3999999999",
    "18446744073709551616",
    "0.001",
    "1e-300",
    "1e300",
    "NaN",
];

const TILED_CHOICES: [&[&str]; 6] = [
    &["orthogonal", "isometric", "staggered", "hexagonal", "oblique"],
    &["topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom"],
    &["right-down", "right-up", "left-down", "left-up"],
    &["true", "false", "null"],
    &["even", "odd"],
    &["x", "y"],
];

pub(super) struct Words {
    /// Each holds the names that one field may have.
    families: Vec<Vec<String>>,
    /// Every word of the seeds.
    pub all: Vec<String>,
}

impl Words {
    pub fn of(seeds: &[Node]) -> Self {
        fn owned<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
            names.into_iter().map(String::from).collect()
        }
        let built_in = TILES.iter().map(|&tile| TileRef::from(tile));
        let own = (0..4).map(|index| TileRef::Own { layer: index as u16, index });
        let tiles = built_in.chain(own).flat_map(|tile| [tile.turned(1), tile]);
        let mut families = vec![
            tiles.map(|tile| tile.name().into()).collect(),
            owned(Kind::ALL.map(Kind::name)),
            owned(Skill::ALL.map(Skill::name)),
            owned(Format::ALL.map(Format::name)),
            owned(ArenaKind::ALL.map(ArenaKind::name)),
            owned(Verdict::ALL.map(Verdict::name)),
            owned(Avatar::ALL.map(Avatar::name)),
            owned(Figure::ALL.iter().map(|it| it.name())),
            owned(Status::ALL.iter().map(|it| it.name())),
        ];
        families.extend(TILED_CHOICES.map(|names| owned(names.iter().copied())));
        let mut all =
            BTreeSet::from(["e\u{301}", "\u{200b}", "\u{202e}", "🦜", ""].map(String::from));
        seeds.iter().for_each(|seed| gather(seed, &mut all));
        Self { families, all: all.into_iter().collect() }
    }

    pub fn family_of(&self, text: &str) -> Option<&[String]> {
        self.families.iter().find(|names| names.iter().any(|name| name == text)).map(Vec::as_slice)
    }
}

fn gather(node: &Node, words: &mut BTreeSet<String>) {
    if let (Form::Leaf, Ok(text)) = (node.form(), str::from_utf8(&node.bytes)) {
        let is_word = |word: &&str| word.len() < 80 && !word.contains(char::is_control);
        words.extend(split(text).into_iter().filter(is_word).map(String::from));
    }
    node.children.iter().for_each(|child| gather(child, words));
}

/// Runs of letters and digits, and each other character by itself.
pub(super) fn split(mut text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    while let Some(first) = text.chars().next() {
        let run = text.find(|it: char| !it.is_alphanumeric()).unwrap_or(text.len());
        let (word, rest) = text.split_at(run.max(first.len_utf8()));
        words.push(word);
        text = rest;
    }
    words
}
