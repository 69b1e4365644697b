//! Which lobbies a client asked for, which of their keys, and a list of them sent in steps.

use std::collections::HashMap;

use skerry_lobby::{Command, Line};

use super::fault::Fault;
use super::lobby::{Lobby, Owner};
use super::table::{Listing, Table};
use crate::limits::{MAX_FILTERS, Max, STEP_BYTES};

pub(super) struct Query {
    game: Option<String>,
    viewer: Owner,
    tests: Vec<Test>,
    pub keys: Keys,
}

enum Test {
    Unlocked,
    Public,
    Present,
    Is(String, String),
    IsNot(String, String),
    AtLeast(String, f64),
    AtMost(String, f64),
    /// In lower case.
    Contains(String, String),
}

/// The keys to give, each with its rank. With none, all are given.
#[derive(Default)]
pub(super) struct Keys(HashMap<String, usize>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Page {
    after: u64,
    limit: usize,
}

/// A list under way. It holds only its place, so it shows each lobby as it is when its turn comes.
pub(super) struct List {
    query: Query,
    page: Page,
    id: String,
    /// The start of each line.
    item: String,
}

impl Page {
    pub const WHOLE: Self = Self { after: 0, limit: usize::MAX };
}

impl Keys {
    pub fn of<'a>(keys: impl IntoIterator<Item = &'a String>) -> Self {
        let mut ranks = Self::default();
        keys.into_iter().for_each(|key| ranks.add(key));
        ranks
    }

    fn add(&mut self, key: &str) {
        let rank = self.0.len();
        self.0.entry(key.to_owned()).or_insert(rank);
    }

    /// Appends a record, from the space before it to the LF.
    pub fn write(&self, listing: &Listing, out: &mut String) {
        if self.0.is_empty() {
            return out.push_str(&listing.record);
        }
        let ranked =
            listing.lobby.data.iter().filter_map(|pair| Some((self.0.get(&pair.0)?, pair)));
        let mut pairs: Vec<_> = ranked.collect();
        pairs.sort_unstable_by_key(|&(rank, _)| rank);
        let line = listing.lobby.head(Line::plain(out, ""));
        pairs.iter().fold(line, |line, (_, (key, value))| line.pair(key, value)).end();
    }
}

impl Query {
    pub fn all(game: Option<String>, viewer: Owner, keys: Keys) -> Self {
        Self { game, viewer, tests: Vec::new(), keys }
    }

    /// Narrows it by the options and filters of `lobby/find` or `lobby/watch`.
    pub fn narrow(&mut self, command: &Command) -> Result<Page, Fault> {
        let mut page = Page::WHOLE;
        let mut words = command.params.iter();
        while let Some(option) = words.next() {
            let mut number = || words.next().and_then(|word| word.parse::<u64>().ok());
            match option.as_str() {
                "unlocked" => self.tests.push(Test::Unlocked),
                "public" => self.tests.push(Test::Public),
                "present" => self.tests.push(Test::Present),
                "limit" => {
                    let limit = number().and_then(|it| it.try_into().ok()).filter(|&it| it > 0);
                    page.limit = limit.ok_or(Fault::invalid("limit needs a number above zero."))?;
                }
                "after" => page.after = number().ok_or(Fault::invalid("after needs a cursor."))?,
                "only" => self.keys.add(words.next().ok_or(Fault::invalid("only needs a key."))?),
                _ => {
                    let known = "The options are unlocked, public, present, only, limit and after.";
                    return Err(Fault::invalid(known));
                }
            }
        }
        Fault::limit(Max(MAX_FILTERS), command.pairs.len(), "filters")?;
        for (key, value) in &command.pairs {
            self.tests.push(Test::parse(key, value)?);
        }
        Ok(page)
    }

    pub fn game(&self) -> &Option<String> {
        &self.game
    }

    /// For a lobby that is known to be of its game.
    pub fn matches(&self, lobby: &Lobby) -> bool {
        (!lobby.hidden || lobby.owner == self.viewer)
            && self.tests.iter().all(|it| it.passes(lobby))
    }

    /// Each test may read the whole record.
    pub fn work(&self, listing: &Listing) -> usize {
        listing.work() * self.tests.len().max(1)
    }
}

impl Test {
    /// The operator is what a pair's key ends in.
    fn parse(key: &str, value: &str) -> Result<Self, Fault> {
        let bound = || number(value).ok_or(Fault::invalid("<= and >= need a number."));
        Ok(match key.split_at_checked(key.len().saturating_sub(1)) {
            Some((key, "!")) => Self::IsNot(key.into(), value.into()),
            Some((key, ">")) => Self::AtLeast(key.into(), bound()?),
            Some((key, "<")) => Self::AtMost(key.into(), bound()?),
            Some((key, "~")) => Self::Contains(key.into(), value.to_lowercase()),
            _ => Self::Is(key.into(), value.into()),
        })
    }

    fn passes(&self, lobby: &Lobby) -> bool {
        match self {
            Self::Unlocked => !lobby.locked,
            Self::Public => lobby.key.is_none(),
            Self::Present => !lobby.away,
            Self::Is(key, text) => lobby.value(key) == Some(text),
            Self::IsNot(key, text) => lobby.value(key) != Some(text),
            Self::AtLeast(key, low) => lobby.value(key).and_then(number).is_some_and(|n| n >= *low),
            Self::AtMost(key, top) => lobby.value(key).and_then(number).is_some_and(|n| n <= *top),
            Self::Contains(key, text) => {
                lobby.value(key).is_some_and(|value| value.to_lowercase().contains(text))
            }
        }
    }
}

fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

/// A line without data and without its LF.
pub(super) fn opening(start: impl FnOnce(&mut String) -> Line) -> String {
    let mut text = String::new();
    start(&mut text).end();
    text.truncate(text.trim_end_matches([' ', '\n']).len());
    text
}

impl List {
    pub fn new(query: Query, page: Page, id: &str) -> Self {
        Self { query, page, id: id.to_owned(), item: opening(|out| Line::item(out, id)) }
    }

    /// Returns whether it has ended.
    pub fn step(&mut self, table: &Table, out: &mut String) -> bool {
        let mut work = 0;
        for listing in table.after(&self.query.game, self.page.after) {
            if work >= STEP_BYTES {
                return false;
            }
            work += self.query.work(listing) + self.item.len();
            if self.query.matches(&listing.lobby) {
                if self.page.limit == 0 {
                    Line::item(out, &self.id).pair("next", &self.page.after.to_string()).end();
                    break;
                }
                self.page.limit -= 1;
                out.push_str(&self.item);
                self.query.keys.write(listing, out);
            }
            self.page.after = listing.lobby.place;
        }
        Line::item(out, &self.id).end();
        true
    }
}
