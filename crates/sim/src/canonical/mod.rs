//! A state as a run of named values: what its hash covers, and what a desync report compares.
//!
//! Both read the one walk in [`fields`], so nothing can be hashed and yet go unreported. A list's
//! length and an enum's kind come before their contents, so no two states give the same run.

mod fields;
mod kept;
mod lobby;
mod table;
mod voyage;

use std::fmt::{self, Write};
use std::sync::{Arc, OnceLock};

use skerry_world::RegionPos;

use crate::{PieceId, PlayerId, State};
use fields::Fields;
pub use kept::Kept;

/// The digest of something large, once it has been worked out. Replace it when that changes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Memo(Arc<OnceLock<[u8; 32]>>);

/// The first field in which two states differ, such as `players[ab12cd34…].ship.at.x: 5 ≠ 6`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub field: String,
    pub ours: String,
    pub theirs: String,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} ≠ {}", self.field, self.ours, self.theirs)
    }
}

impl State {
    /// Covers all that the future depends on, and is the same on every platform.
    pub fn hash(&self) -> [u8; 32] {
        let mut bytes = Bytes(Vec::with_capacity(512 * (self.players.len() + 1)));
        fields::state(self, &mut bytes);
        blake3::hash(&bytes.0).into()
    }

    /// `None` exactly when the two have the same hash.
    pub fn first_difference(&self, other: &Self) -> Option<Difference> {
        let [ours, theirs] = [self, other].map(|state| {
            let mut listing = Listing::default();
            fields::state(state, &mut listing);
            listing.values
        });
        let ((field, ours), (_, theirs)) =
            ours.into_iter().zip(theirs).find(|(ours, theirs)| ours.1 != theirs.1)?;
        // A match is only a digest here, so it is asked where it differs.
        let in_match = self.contest().zip(other.contest()).filter(|_| field.ends_with("contest"));
        let detail = in_match.and_then(|(ours, theirs)| ours.first_difference(theirs));
        let field = detail.map_or(field.clone(), |detail| format!("{field} ({detail})"));
        Some(Difference { field, ours, theirs })
    }
}

/// One step of the path to a value.
#[derive(Clone, Copy)]
enum Step {
    Field(&'static str),
    Index(usize),
    Player(PlayerId),
    Piece(PieceId),
    Region(RegionPos),
}

#[derive(Clone, Copy)]
enum Value<'a> {
    Number(i64),
    Flag(bool),
    /// Which of an enum's variants.
    Kind(&'static str),
    Text(&'a str),
    /// An id or a hash.
    Digest([u8; 32]),
}

trait Visitor {
    fn inside(&mut self, step: Step, visit: impl FnOnce(&mut Self));
    fn value(&mut self, value: Value);
    fn memo(&mut self, memo: &Memo, large: &impl Fields);
}

#[derive(Default)]
struct Bytes(Vec<u8>);

impl Bytes {
    fn digest(of: &impl Fields) -> [u8; 32] {
        let mut bytes = Self::default();
        of.visit(&mut bytes);
        blake3::hash(&bytes.0).into()
    }
}

impl Visitor for Bytes {
    fn memo(&mut self, memo: &Memo, large: &impl Fields) {
        self.value(Value::Digest(*memo.0.get_or_init(|| Self::digest(large))));
    }

    fn inside(&mut self, _: Step, visit: impl FnOnce(&mut Self)) {
        visit(self);
    }

    fn value(&mut self, value: Value) {
        match value {
            Value::Number(number) => self.0.extend_from_slice(&number.to_le_bytes()),
            Value::Flag(flag) => self.0.push(flag.into()),
            Value::Kind(text) | Value::Text(text) => {
                self.value(Value::Number(text.len() as i64));
                self.0.extend_from_slice(text.as_bytes());
            }
            Value::Digest(bytes) => self.0.extend_from_slice(&bytes),
        }
    }
}

#[derive(Default)]
struct Listing {
    path: String,
    /// Each path with its value.
    values: Vec<(String, String)>,
}

impl Visitor for Listing {
    fn memo(&mut self, _: &Memo, large: &impl Fields) {
        large.visit(self);
    }

    fn inside(&mut self, step: Step, visit: impl FnOnce(&mut Self)) {
        let outer = self.path.len();
        // Writing to a string cannot fail.
        _ = match step {
            Step::Field(name) if outer == 0 => write!(self.path, "{name}"),
            Step::Field(name) => write!(self.path, ".{name}"),
            Step::Index(index) => write!(self.path, "[{index}]"),
            Step::Player(id) => write!(self.path, "[{:.8}…]", id.to_string()),
            Step::Piece(id) => write!(self.path, "[{:x}]", id.0),
            Step::Region(RegionPos { x, y }) => write!(self.path, "[{x},{y}]"),
        };
        visit(self);
        self.path.truncate(outer);
    }

    fn value(&mut self, value: Value) {
        let text = match value {
            Value::Number(number) => number.to_string(),
            Value::Flag(flag) => flag.to_string(),
            Value::Kind(kind) => kind.into(),
            Value::Text(text) => format!("{text:?}"),
            Value::Digest(bytes) => blake3::Hash::from(bytes).to_string(),
        };
        self.values.push((self.path.clone(), text));
    }
}
