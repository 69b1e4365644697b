//! How a map reaches the files that it names, however their paths are spelt.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use super::file_name;
use crate::limits::{MAX_PATH_BYTES, MAX_PATH_PARTS};

/// The files round a map. Paths have `/` between their parts, and count from the map's folder
/// (which is `""`) unless they begin with `/` or a drive's letter. Only their start can hold `..`.
pub trait Resolver {
    /// All of a file, if it has at most `limit` bytes.
    fn read(&mut self, path: &str, limit: usize) -> Result<Vec<u8>, Unread>;

    /// The names in a folder, in any order; none where it is not one.
    fn list(&mut self, folder: &str) -> Vec<String>;

    /// Where a path leads, as its user would write it.
    fn locate(&self, path: &str) -> String;
}

/// Why a [`Resolver`] gave no bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unread {
    Missing,
    TooLarge,
    /// With the cause, such as a lack of permission.
    Failed(String),
}

/// Files that were handed over together, by their paths.
impl Resolver for BTreeMap<String, Vec<u8>> {
    fn read(&mut self, path: &str, limit: usize) -> Result<Vec<u8>, Unread> {
        let bytes = self.get(path).ok_or(Unread::Missing)?;
        if bytes.len() > limit { Err(Unread::TooLarge) } else { Ok(bytes.clone()) }
    }

    fn list(&mut self, folder: &str) -> Vec<String> {
        let prefix = within(folder, "");
        let names = self.keys().filter_map(|path| path.strip_prefix(&prefix)?.split('/').next());
        names.map(String::from).collect()
    }

    fn locate(&self, path: &str) -> String {
        path.into()
    }
}

/// The path that a reference means, in the file at `referrer`.
pub fn join(referrer: &str, reference: &str) -> String {
    let reference = reference.trim().replace('\\', "/");
    let reference = reference.strip_prefix("file://").unwrap_or(&reference);
    let is_absolute = reference.starts_with('/') || reference.get(1..3) == Some(":/");
    let folder = referrer.rfind('/').filter(|_| !is_absolute).map_or("", |at| &referrer[..=at]);
    let whole = format!("{folder}{reference}");
    // Doubled slashes go too, so that no path can name another computer.
    let mut parts = Vec::new();
    for part in whole.split('/').filter(|part| !matches!(*part, "" | ".")) {
        if part != ".." || parts.pop_if(|last| *last != "..").is_none() {
            parts.push(part);
        }
    }
    format!("{}{}", if whole.starts_with('/') { "/" } else { "" }, parts.join("/"))
}

fn within(folder: &str, name: &str) -> String {
    format!("{folder}{}{name}", if folder.is_empty() || folder == "/" { "" } else { "/" })
}

/// The same for names that differ only in letter case, or in how accents are composed.
fn folded(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

pub struct Found {
    /// As the resolver spells it.
    pub path: String,
    pub bytes: Vec<u8>,
    /// It is not where the map says, but one of its name lies beside the map.
    pub is_stand_in: bool,
}

/// Finds files as the computer that wrote the map would have.
pub struct Finder<'a> {
    resolver: &'a mut dyn Resolver,
    /// For each folder that was listed, its names by their folded forms.
    folders: BTreeMap<String, BTreeMap<String, Vec<String>>>,
}

impl<'a> Finder<'a> {
    pub fn new(resolver: &'a mut dyn Resolver) -> Self {
        Self { resolver, folders: BTreeMap::new() }
    }

    pub fn locate(&self, path: &str) -> String {
        self.resolver.locate(&path[..path.floor_char_boundary(MAX_PATH_BYTES)])
    }

    pub fn read(&mut self, path: &str, limit: usize) -> Result<Found, Unread> {
        if path.len() > MAX_PATH_BYTES || path.split('/').count() > MAX_PATH_PARTS {
            return Err(Unread::Missing);
        }
        for (path, is_stand_in) in [(path, false), (&file_name(path), true)] {
            let path = self.respelt(path);
            match self.resolver.read(&path, limit) {
                Err(Unread::Missing) => {}
                outcome => return outcome.map(|bytes| Found { path, bytes, is_stand_in }),
            }
        }
        Err(Unread::Missing)
    }

    /// With each part spelt as its folder lists it. An exact match comes first.
    fn respelt(&mut self, path: &str) -> String {
        let root = if path.starts_with('/') { "/" } else { "" };
        let mut parts = path[root.len()..].split('/');
        let mut spelt = String::from(root);
        for part in parts.by_ref() {
            let names = self.folders.entry(spelt.clone()).or_insert_with(|| {
                let mut names = BTreeMap::<_, Vec<_>>::new();
                for name in self.resolver.list(&spelt) {
                    names.entry(folded(&name)).or_default().push(name);
                }
                names
            });
            let alike = names.get(&folded(part)).into_iter().flatten();
            let name = alike.min_by_key(|name| (*name != part, *name));
            spelt = within(&spelt, name.map_or(part, |name| name));
            // No folder lists its parent or a drive.
            if name.is_none() && part != ".." && !part.ends_with(':') {
                break;
            }
        }
        parts.fold(spelt, |folder, part| within(&folder, part))
    }
}
