//! A subscription: the list, then the feed, both a step at a time.

use std::ops::Range;

use skerry_lobby::Line;

use super::feed::Feed;
use super::query::{Query, opening};
use super::table::{Listing, Table};
use crate::limits::STEP_BYTES;

pub(super) struct Watch {
    pub id: String,
    /// The start of each line.
    item: String,
    query: Query,
    /// The part of the feed that is being told as one batch, and how far that has got.
    span: Range<u64>,
    position: u64,
    /// While the list is being sent, the last place in it. Changes beyond that are passed over,
    /// since the list has yet to show those lobbies.
    listed_to: Option<u64>,
    owes_sync: bool,
}

impl Watch {
    pub fn new(id: &str, query: Query, feed: &Feed) -> Self {
        let item = opening(|out| Line::item(out, id));
        let (position, span) = (feed.end(), feed.end()..feed.end());
        Self { id: id.to_owned(), item, query, span, position, listed_to: Some(0), owes_sync: true }
    }

    pub fn is_listing(&self) -> bool {
        self.listed_to.is_some()
    }

    pub fn has_news(&self, feed: &Feed) -> bool {
        self.is_listing() || self.position < self.span.end.max(feed.closed())
    }

    pub fn step(&mut self, table: &Table, feed: &mut Feed, out: &mut String) {
        if self.is_listing() {
            feed.seal();
        }
        if self.listed_to == Some(0) {
            self.position = feed.end();
        }
        if self.position >= self.span.end {
            self.span = self.position..if self.is_listing() { feed.end() } else { feed.closed() };
        }
        let mut work = 0;
        while self.position < self.span.end {
            if work >= STEP_BYTES {
                return;
            }
            let Some(outcome) = feed.outcome(self.position, &self.span) else {
                self.listed_to = Some(0);
                return self.say("reset", out).push('\n');
            };
            work += outcome.into_iter().flatten().map(|listing| self.work(listing)).sum::<usize>();
            self.tell(outcome, out);
            self.position += 1;
        }
        if self.is_listing() && self.position < feed.end() {
            return;
        }
        if let Some(place) = self.listed_to {
            // Events have an allowance of their own, or a busy feed would stall the list.
            work = 0;
            for listing in table.after(self.query.game(), place) {
                if work >= STEP_BYTES {
                    return;
                }
                work += self.work(listing);
                if self.query.matches(&listing.lobby) {
                    self.show("add", listing, out);
                }
                self.listed_to = Some(listing.lobby.place);
            }
            self.listed_to = None;
        }
        if self.owes_sync {
            self.say("sync", out).push('\n');
            self.owes_sync = false;
        }
    }

    fn work(&self, listing: &Listing) -> usize {
        self.query.work(listing) + self.item.len()
    }

    fn tell(&mut self, [before, after]: [Option<&Listing>; 2], out: &mut String) {
        let shown = |listing: &&Listing| {
            let lobby = &listing.lobby;
            lobby.game == *self.query.game()
                && self.listed_to.is_none_or(|place| lobby.place <= place)
                && self.query.matches(lobby)
        };
        match (before.filter(shown), after.filter(shown)) {
            (None, Some(after)) => self.show("add", after, out),
            (Some(before), Some(after)) if self.differ(before, after) => {
                self.show("change", after, out);
            }
            (Some(before), None) => {
                Line::plain(self.say("remove", out), "").param(&before.lobby.id).end();
            }
            _ => {}
        }
    }

    fn differ(&self, before: &Listing, after: &Listing) -> bool {
        let [before, after] = [before, after].map(|listing| {
            let mut record = String::new();
            self.query.keys.write(listing, &mut record);
            record
        });
        before != after
    }

    fn show(&mut self, word: &str, listing: &Listing, out: &mut String) {
        self.say(word, out);
        self.query.keys.write(listing, out);
    }

    /// Begins a line.
    fn say<'a>(&mut self, word: &str, out: &'a mut String) -> &'a mut String {
        self.owes_sync = true;
        out.extend([&self.item, " ", word]);
        out
    }
}
