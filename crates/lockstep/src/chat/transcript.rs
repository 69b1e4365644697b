//! What one player has been shown.

use std::mem::discriminant;

use skerry_protocol::PlayerId;
use skerry_protocol::chat::{Channel, Line, Text};
use skerry_protocol::dice::Roll;

use super::limits::MAX_TRANSCRIPT_LINES;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Later lines have higher ids.
    pub id: u64,
    pub channel: Channel,
    pub author: PlayerId,
    /// For a roll, its formula.
    pub text: Text,
    pub roll: Option<Roll>,
    /// It came with a history, so it is not news.
    pub earlier: bool,
}

/// Every channel, in order of id. It stays when the player walks away from a group.
#[derive(Default)]
pub(super) struct Transcript(Vec<(Line, Entry)>);

impl Transcript {
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.0.iter().map(|(_, entry)| entry)
    }

    /// `None` if the line has been shown, or is older than all that a full transcript keeps. Since
    /// the oldest go first, a line that was dropped is never shown again.
    pub fn add(&mut self, line: &Line, earlier: bool) -> Option<Entry> {
        if self.0.iter().any(|(old, _)| old.repeats(line)) {
            return None;
        }
        let (id, channel) = (line.id, line.remark.channel);
        let in_channel = |entry: &Entry| discriminant(&entry.channel) == discriminant(&channel);
        if self.entries().filter(|entry| in_channel(entry)).count() >= MAX_TRANSCRIPT_LINES {
            let oldest = self.entries().position(in_channel).filter(|&at| self.0[at].0.id < id)?;
            self.0.remove(oldest);
        }
        let (text, roll) = (line.remark.text.clone(), line.roll());
        let entry = Entry { id, channel, author: line.author, text, roll, earlier };
        let place = self.0.partition_point(|(old, _)| old.id < id);
        self.0.insert(place, (line.clone(), entry.clone()));
        Some(entry)
    }
}
