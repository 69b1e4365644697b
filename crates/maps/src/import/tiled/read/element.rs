//! The tree that both formats are parsed into, shaped as TMX is, and the bounds on its size.

use std::str::FromStr;

use crate::import::text::{self, Syntax};
use crate::import::tiled::model::{GID_MASK, Gids};
use crate::import::warnings::quoted;
use crate::limits::{MAX_CLAIMED_CELLS, MAX_COORDINATE, MAX_FILLED_CELLS, MAX_TILED_NODES};
use crate::{MapError, Progress};

/// What an element counts for in a budget, where an attribute counts for one.
pub const ELEMENT_NODES: usize = 3;

#[derive(Default)]
pub struct Element {
    pub tag: Box<str>,
    pub attributes: Vec<(Box<str>, Box<str>)>,
    pub children: Vec<Element>,
    pub text: String,
    /// Cells that were written one by one, as elements or as an array.
    pub gids: Gids,
}

pub struct Document {
    pub root: Element,
    /// Some of its bytes are not text in its encoding.
    pub is_garbled: bool,
}

/// `None` for what is neither XML nor JSON. No error quotes the file, which could be any file at all.
pub fn parse(bytes: &[u8], budget: &mut Budget) -> Result<Option<Document>, MapError> {
    let Some(syntax) = text::syntax_of(bytes) else { return Ok(None) };
    let (text, is_garbled) = text::decode(bytes);
    // Old editors end a file with these.
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    let root = match syntax {
        Syntax::Xml => super::xml::parse(text, budget),
        Syntax::Json => super::json::parse(text, budget),
    };
    Ok(Some(Document { root: root?, is_garbled }))
}

impl Element {
    pub fn new(tag: &str) -> Self {
        Self { tag: tag.into(), ..Self::default() }
    }

    /// Takes a child that is complete, with no room to spare.
    pub fn adopt(&mut self, mut child: Self) {
        child.attributes.shrink_to_fit();
        child.children.shrink_to_fit();
        if self.children.is_empty() {
            self.children.reserve_exact(1);
        }
        self.children.push(child);
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.attributes.iter().find(|(name, _)| **name == *key).map(|(_, value)| &**value)
    }

    /// An attribute, or no text where it is absent.
    pub fn string(&self, key: &str) -> &str {
        self.get(key).unwrap_or_default()
    }

    pub fn all(&self, tag: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| *child.tag == *tag)
    }

    pub fn child(&self, tag: &str) -> Option<&Self> {
        self.all(tag).next()
    }

    pub fn flag(&self, key: &str) -> Option<bool> {
        let value = self.get(key)?.trim();
        Some(value != "0" && !value.eq_ignore_ascii_case("false"))
    }

    /// A length, a place or an angle.
    pub fn number(&self, key: &str) -> Result<Option<f64>, MapError> {
        match self.parsed::<f64>(key)? {
            Some(number) if number.is_nan() || number.abs() > MAX_COORDINATE => {
                Err(self.refusal(key, "is out of range"))
            }
            number => Ok(number),
        }
    }

    /// Two numbers, each 0 where it is absent.
    pub fn pair(&self, x: &str, y: &str) -> Result<[f64; 2], MapError> {
        Ok([self.number(x)?.unwrap_or(0.0), self.number(y)?.unwrap_or(0.0)])
    }

    /// A count or an id. Some tools write these with a decimal point.
    pub fn count(&self, key: &str) -> Result<Option<u32>, MapError> {
        match self.parsed::<f64>(key)? {
            Some(number) if f64::from(number as u32) != number => {
                Err(self.refusal(key, "is not a whole number from 0 to 4,294,967,295"))
            }
            number => Ok(number.map(|it| it as u32)),
        }
    }

    /// Two counts that must be there.
    pub fn size(&self, width: &str, height: &str) -> Result<[u32; 2], MapError> {
        let [width, height] = [width, height].map(|key| {
            self.count(key)?
                .ok_or_else(|| MapError::Damaged(format!("a {} has no {key}", self.tag)))
        });
        Ok([width?, height?])
    }

    pub fn gid(&self) -> Result<Option<u32>, MapError> {
        let gid = self.parsed::<f64>("gid")?.map(gid_from);
        gid.map(|gid| gid.ok_or_else(|| self.refusal("gid", "is out of range"))).transpose()
    }

    /// `#AARRGGBB` or `#RRGGBB`, as RGBA.
    pub fn colour(&self, key: &str) -> Option<[u8; 4]> {
        let digits = self.get(key)?.trim().trim_start_matches('#');
        let [alpha, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        Some([red, green, blue, if digits.len() > 6 { alpha } else { u8::MAX }])
    }

    fn parsed<T: FromStr>(&self, key: &str) -> Result<Option<T>, MapError> {
        let value = self.get(key).map(str::trim).filter(|value| !value.is_empty());
        value.map(|it| it.parse().map_err(|_| self.refusal(key, "is not a number"))).transpose()
    }

    fn refusal(&self, key: &str, fault: &str) -> MapError {
        let value = quoted(self.string(key));
        MapError::Damaged(format!("the {key} of one {}, {value}, {fault}", self.tag))
    }
}

/// Some tools write a flipped gid as a negative number.
pub fn gid_from(number: f64) -> Option<u32> {
    let whole = number as i64;
    let fits = (i64::from(i32::MIN)..=i64::from(u32::MAX)).contains(&whole);
    (fits && whole as f64 == number).then_some(whole as u32)
}

/// What one import has used of its limits, over all of its files. Spending also heeds a cancel.
pub struct Budget {
    nodes: usize,
    claimed: u64,
    filled: usize,
    progress: Progress,
}

impl Budget {
    pub fn new(progress: Progress) -> Self {
        Self { nodes: 0, claimed: 0, filled: 0, progress }
    }

    pub fn spend_nodes(&mut self, count: usize) -> Result<(), MapError> {
        self.nodes += count;
        if self.nodes > MAX_TILED_NODES {
            let cause = format!(
                "its elements and attributes are more than those of {} objects",
                MAX_TILED_NODES / 10
            );
            return Err(MapError::TooLarge(cause));
        }
        self.progress.report(0, 1)
    }

    /// Before a layer's or a chunk's cells are unpacked.
    pub fn claim_cells(&mut self, count: u64) -> Result<(), MapError> {
        self.claimed = self.claimed.saturating_add(count);
        if self.claimed > MAX_CLAIMED_CELLS {
            let cause = format!("its layers claim over {MAX_CLAIMED_CELLS} cells");
            return Err(MapError::TooLarge(cause));
        }
        self.progress.report(0, 1)
    }

    /// Adds a cell to a list.
    pub fn push(&mut self, gids: &mut Gids, gid: u32) -> Result<(), MapError> {
        if gid & GID_MASK != 0 {
            self.filled += 1;
            if self.filled > MAX_FILLED_CELLS {
                let cause = format!("its layers hold over {MAX_FILLED_CELLS} tiles");
                return Err(MapError::TooLarge(cause));
            }
            gids.filled.push((gids.length, gid));
        }
        gids.length += 1;
        Ok(())
    }
}
