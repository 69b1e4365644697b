//! Every player's part in chat: speaking, listening, and remembering for the next host.

use std::collections::BTreeSet;

use skerry_protocol::PlayerId;
use skerry_protocol::chat::{Group, Line, Remark, Room, ToGuest, ToHost};

use super::SayError;
use super::history::{Histories, Seals};
use super::limits::{LINES_PER_MESSAGE, MAX_WAITING_REMARKS};
use super::transcript::{Entry, Transcript};

pub(super) struct Member {
    pub me: PlayerId,
    pub transcript: Transcript,
    pub seals: Seals,
    /// For the host.
    pub outbox: Vec<ToHost>,
    group: Option<Group>,
    /// Only of the groups that this player has been in.
    histories: Histories,
    /// Sent, and not yet heard back.
    waiting: Vec<Remark>,
    /// The highest id that had been met when this host took over.
    last_before_host: u64,
    /// Lines that this host has sent, and so need not be told of.
    echoed: BTreeSet<u64>,
}

impl Member {
    pub fn new(me: PlayerId) -> Self {
        Self {
            me,
            transcript: Transcript::default(),
            seals: Seals::default(),
            outbox: Vec::new(),
            group: None,
            histories: Histories::default(),
            waiting: Vec::new(),
            last_before_host: 0,
            echoed: BTreeSet::new(),
        }
    }

    pub fn say(&mut self, remark: Remark) -> Result<(), SayError> {
        if self.waiting.len() >= MAX_WAITING_REMARKS {
            return Err(SayError::TooFast);
        }
        self.outbox.push(ToHost::Say(remark.clone()));
        self.waiting.push(remark);
        Ok(())
    }

    /// Starts afresh with a host, which may have missed anything.
    pub fn greet(&mut self) {
        self.last_before_host = self.seals.last_id();
        self.echoed.clear();
        self.outbox = vec![ToHost::Hello { last_id: self.last_before_host }];
        self.outbox.extend(self.waiting.iter().cloned().map(ToHost::Say));
    }

    pub fn regroup(&mut self, groups: &[Group]) {
        let group = groups.iter().find(|group| group.contains(self.me));
        if group != self.group.as_ref() {
            let before = std::mem::replace(&mut self.group, group.cloned());
            self.histories.regroup(before.as_slice(), self.group.as_slice());
            let kept = [self.near(), Some(Room::Everyone)].into_iter().flatten();
            let kept = kept.flat_map(|room| self.histories.lines(room)).map(|line| line.id);
            self.echoed = kept.filter(|id| self.echoed.contains(id)).collect();
            self.near().into_iter().for_each(|room| self.recall(room));
        }
    }

    /// Gives what is to be shown.
    pub fn handle(&mut self, message: ToGuest) -> Vec<Entry> {
        match message {
            ToGuest::Welcome => {
                self.near().into_iter().chain([Room::Everyone]).for_each(|room| self.recall(room));
            }
            ToGuest::Seals(seals) => seals.into_iter().for_each(|seal| self.seals.add(seal)),
            ToGuest::Said(room, lines) => return self.hear(room, &lines, false),
            ToGuest::History(room, lines) => return self.hear(room, &lines, true),
        }
        Vec::new()
    }

    fn hear(&mut self, room: Room, lines: &[Line], earlier: bool) -> Vec<Entry> {
        let hear = |line: &Line| {
            let own =
                self.waiting.iter().position(|it| line.author == self.me && *it == line.remark);
            let was_waiting = own.map(|place| self.waiting.remove(place)).is_some();
            if room != Room::Whispers {
                self.seals.add(line.seal());
            }
            self.histories.add(room, line);
            if line.id <= self.last_before_host && self.histories.lines(room).contains(line) {
                self.echoed.insert(line.id);
            }
            self.transcript.add(line, earlier && !was_waiting)
        };
        lines.iter().filter_map(hear).collect()
    }

    /// Only a conversation that goes on under this host is ever handed to it.
    fn recall(&mut self, room: Room) {
        let is_news =
            |line: &&Line| line.id <= self.last_before_host && !self.echoed.contains(&line.id);
        let lines: Vec<Line> = self.histories.lines(room).iter().filter(is_news).cloned().collect();
        let batches = lines.chunks(LINES_PER_MESSAGE);
        self.outbox.extend(batches.map(|lines| ToHost::Recall(room, lines.into())));
    }

    fn near(&self) -> Option<Room> {
        self.group.as_ref().map(|group| Room::Group(group.id()))
    }
}
