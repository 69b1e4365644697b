//! An input as a tree: values at the leaves, and above them the ways in which they are wrapped.

mod markup;
mod mutate;
mod pack;
mod unpack;
mod words;

use std::fmt;

pub use mutate::Mutator;
pub use unpack::unpack;

/// Tries that shrinking may take, so that a slow target soon goes on.
const SHRINK_TRIES: usize = 300;

/// A corpus holds these as Protocol Buffers.
#[derive(Clone, PartialEq, prost::Message)]
pub struct Node {
    /// A field's number, a chunk's kind or a hash of a name. Like is only crossed with like.
    #[prost(uint32, tag = "1")]
    pub tag: u32,
    #[prost(enumeration = "Form", tag = "2")]
    pub form: i32,
    #[prost(uint64, tag = "3")]
    pub number: u64,
    /// A leaf's value, or else what comes before the children.
    #[prost(bytes = "vec", tag = "4")]
    pub bytes: Vec<u8>,
    #[prost(message, repeated, tag = "5")]
    pub children: Vec<Node>,
    /// What comes after them.
    #[prost(bytes = "vec", tag = "6")]
    pub closing: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, prost::Enumeration)]
pub enum Form {
    Joined = 0,
    Leaf = 1,
    Varint = 2,
    Fixed32 = 3,
    Fixed64 = 4,
    Protobuf = 5,
    Commas = 6,
    /// Each child follows its length as a varint.
    Delimited = 7,
    /// Each child follows its length in four bytes.
    Counted = 8,
    /// As `Delimited`, after the count of children.
    Numbered = 9,
    Deflate = 10,
    Zlib = 11,
    Gzip = 12,
    Zstd = 13,
    Base64 = 14,
    /// The envelope of a save's record, round the child that is its body.
    Record = 15,
    /// A `.skerry` file of sections.
    Archive = 16,
    /// A `.skreplay` file of chunks.
    Replay = 17,
    Png = 18,
}

impl Node {
    pub fn leaf(bytes: impl Into<Vec<u8>>) -> Self {
        Self { bytes: bytes.into(), ..Self::of(Form::Leaf, []) }
    }

    pub fn varint(number: u64) -> Self {
        Self { number, ..Self::of(Form::Varint, []) }
    }

    pub fn list(children: impl IntoIterator<Item = Self>) -> Self {
        Self::of(Form::Joined, children)
    }

    pub fn of(form: Form, children: impl IntoIterator<Item = Self>) -> Self {
        Self { form: form.into(), children: children.into_iter().collect(), ..Self::default() }
    }

    #[must_use]
    pub fn tagged(self, tag: u32) -> Self {
        Self { tag, ..self }
    }

    #[must_use]
    pub fn between(self, opening: impl Into<Vec<u8>>, closing: impl Into<Vec<u8>>) -> Self {
        Self { bytes: opening.into(), closing: closing.into(), ..self }
    }

    /// Itself and all below it.
    pub fn count(&self) -> usize {
        1 + self.children.iter().map(Self::count).sum::<usize>()
    }

    /// Drops every node that the failure can do without, the highest first.
    pub fn shrink(&mut self, mut still_fails: impl FnMut(&Self) -> bool) {
        let mut paths = std::collections::VecDeque::from([Vec::new()]);
        let mut tries = 0..SHRINK_TRIES;
        while let Some(path) = paths.pop_front() {
            for index in (0..self.at(&path).children.len()).rev() {
                let Some(_) = tries.next() else { return };
                let child = self.at(&path).children.remove(index);
                if !still_fails(self) {
                    self.at(&path).children.insert(index, child);
                }
            }
            paths.extend((0..self.at(&path).children.len()).map(|it| [&path[..], &[it]].concat()));
        }
    }

    fn at(&mut self, path: &[usize]) -> &mut Self {
        path.iter().fold(self, |node, &index| &mut node.children[index])
    }

    fn show(&self, f: &mut fmt::Formatter<'_>, depth: usize) -> fmt::Result {
        let (tag, form, indent) = (self.tag, self.form(), 2 * depth);
        match form {
            Form::Varint | Form::Fixed32 | Form::Fixed64 => {
                writeln!(f, "{:indent$}{tag}: {}", "", self.number)
            }
            Form::Leaf => writeln!(f, "{:indent$}{tag}: \"{}\"", "", self.bytes.escape_ascii()),
            _ => writeln!(f, "{:indent$}{tag}: {form:?} {}", "", self.bytes.escape_ascii()),
        }?;
        self.children.iter().try_for_each(|child| child.show(f, depth + 1))
    }
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.show(f, 0)
    }
}
