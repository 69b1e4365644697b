//! The host's part in chat: giving remarks their ids, and finding who is to hear each.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::Duration;

use skerry_protocol::PlayerId;
use skerry_protocol::chat::{Channel, Group, Line, Remark, Room, Seal, ToGuest, ToHost};

use super::Secret;
use super::allowance::Allowance;
use super::history::{Histories, Seals};
use super::limits::*;

/// One player, as the host knows them. The host has a seat too.
struct Seat {
    /// The id in a hello that is not yet answered.
    hello: Option<u64>,
    waiting: VecDeque<Remark>,
    /// The lines that they have been sent, of the histories that they may see now.
    sent: BTreeSet<u64>,
    remarks: Allowance,
    greetings: Allowance,
    bytes: Allowance,
    unsealed_lines: usize,
}

impl Default for Seat {
    fn default() -> Self {
        Self {
            hello: Some(0),
            waiting: VecDeque::new(),
            sent: BTreeSet::new(),
            remarks: Allowance::new(REMARK_BURST, REMARK_INTERVAL),
            greetings: Allowance::new(GREETING_BURST, GREETING_INTERVAL),
            bytes: Allowance::new(BYTE_BURST, BYTE_INTERVAL),
            unsealed_lines: 0,
        }
    }
}

pub(super) struct Router {
    pub outbox: Vec<(PlayerId, ToGuest)>,
    groups: Vec<Group>,
    seats: BTreeMap<PlayerId, Seat>,
    histories: Histories,
    /// Oldest first. They have no seals, so nobody else learns even that they were said.
    whispers: VecDeque<Line>,
    seals: Seals,
    /// Not yet sent to everyone.
    new_seals: Vec<Seal>,
    last_id: u64,
    /// Someone may be owed part of a history.
    has_changed: bool,
}

impl Router {
    /// `scatter` is any random number.
    pub fn new(groups: &[Group], seals: Seals, scatter: u64) -> Self {
        let mut router = Self {
            outbox: Vec::new(),
            groups: Vec::new(),
            seats: BTreeMap::new(),
            histories: Histories::default(),
            whispers: VecDeque::new(),
            last_id: seals.last_id().saturating_add(ID_GAP + scatter % ID_SCATTER),
            seals,
            new_seals: Vec::new(),
            has_changed: false,
        };
        router.regroup(groups);
        router
    }

    pub fn regroup(&mut self, groups: &[Group]) {
        let before = std::mem::replace(&mut self.groups, groups.into());
        self.histories.regroup(&before, groups);
        let present = everyone(groups);
        for player in everyone(&before).difference(&present) {
            // Remarks that wait may be from the player's next visit, which has already begun.
            match self.seats.get_mut(player).filter(|seat| !seat.waiting.is_empty()) {
                Some(seat) => _ = seat.hello.get_or_insert(0),
                None => _ = self.seats.remove(player),
            }
        }
        present.into_iter().for_each(|player| _ = self.seats.entry(player).or_default());
        self.has_changed = true;
    }

    /// Whether a message of that size is worth reading, or is part of a flood.
    pub fn has_time_for(&mut self, from: PlayerId, bytes: usize, now: Duration) -> bool {
        let seat = self.seats.entry(from).or_default();
        u32::try_from(bytes).is_ok_and(|bytes| seat.bytes.spend(bytes, now))
    }

    pub fn handle(&mut self, from: PlayerId, message: ToHost) {
        let seat = self.seats.entry(from).or_default();
        match message {
            ToHost::Hello { last_id } => {
                seat.hello = Some(last_id);
                // They are about to be sent again.
                seat.waiting.clear();
            }
            ToHost::Say(remark) if seat.waiting.len() < MAX_WAITING_REMARKS => {
                seat.waiting.push_back(remark);
            }
            ToHost::Say(_) => tracing::debug!(player = ?from, "dropped a remark: too many wait"),
            ToHost::Recall(room, lines) if self.rooms_of(from).contains(&Some(room)) => {
                lines.iter().for_each(|line| self.take_back(from, room, line));
            }
            // They have moved on, and will recall it again for their next group.
            ToHost::Recall(..) => {}
        }
    }

    pub fn run(&mut self, now: Duration, secret: &mut Secret) {
        let is_busy = |seat: &Seat| seat.hello.is_some() || !seat.waiting.is_empty();
        if !self.has_changed && !self.seats.values().any(is_busy) {
            return;
        }
        let present = everyone(&self.groups);
        present.iter().for_each(|&player| self.answer_hello(player, now));
        if std::mem::take(&mut self.has_changed) {
            present.iter().for_each(|&player| self.send_histories(player));
        }
        for &player in &present {
            while let Some(remark) = self.next_remark(player, now) {
                self.pass_on(player, remark, secret);
            }
        }
        let seals = std::mem::take(&mut self.new_seals);
        present.iter().for_each(|&player| self.send_seals(player, &seals));
    }

    fn answer_hello(&mut self, player: PlayerId, now: Duration) {
        let Some(seat) = self.seats.get_mut(&player) else { return };
        let Some(last_id) = seat.hello.take_if(|_| seat.greetings.spend(1, now)) else { return };
        seat.sent.clear();
        self.last_id = last_id.clamp(self.last_id, self.last_id.saturating_add(MAX_ID_LEAP));
        self.send_seals(player, &self.seals.all());
        self.send_histories(player);
        let own = self.whispers.iter().filter(|line| parties(line).contains(&player));
        let own: Vec<Line> = own.cloned().collect();
        let batches = own.chunks(LINES_PER_MESSAGE);
        self.outbox.extend(batches.map(|it| (player, ToGuest::History(Room::Whispers, it.into()))));
        self.outbox.push((player, ToGuest::Welcome));
    }

    fn next_remark(&mut self, player: PlayerId, now: Duration) -> Option<Remark> {
        let seat = self.seats.get_mut(&player).filter(|seat| seat.hello.is_none())?;
        seat.waiting.pop_front_if(|_| seat.remarks.spend(1, now))
    }

    fn pass_on(&mut self, author: PlayerId, remark: Remark, secret: &mut Secret) {
        let Some(room) = self.room_of(author, remark.channel) else { return };
        let formula = remark.formula();
        let dice =
            formula.iter().flat_map(|it| it.sides()).map(|sides| secret.roll(sides)).collect();
        let line = Line { id: self.last_id.saturating_add(1), author, remark, dice };
        if room == Room::Whispers {
            return self.whisper(line);
        }
        // A repeat needs no answer: its author has been sent the history that holds it.
        if self.histories.lines(room).iter().any(|old| old.repeats(&line)) {
            return;
        }
        self.last_id = line.id;
        self.add_seal(line.seal());
        self.histories.add(room, &line);
        let audience =
            self.groups.iter().filter(|it| room == Room::Everyone || room == Room::Group(it.id()));
        for &player in audience.flat_map(Group::members) {
            self.seats.entry(player).or_default().sent.insert(line.id);
            self.outbox.push((player, ToGuest::Said(room, vec![line.clone()])));
        }
        self.has_changed = true;
    }

    fn whisper(&mut self, line: Line) {
        if self.whispers.iter().any(|old| old.repeats(&line)) {
            return;
        }
        self.last_id = line.id;
        for &player in parties(&line).intersection(&everyone(&self.groups)) {
            self.outbox.push((player, ToGuest::Said(Room::Whispers, vec![line.clone()])));
        }
        self.whispers.push_back(line);
        self.whispers.drain(..self.whispers.len().saturating_sub(MAX_WHISPERS));
    }

    /// Believes a line that matches its seal. One that has none, because its host died in the
    /// middle of sending it or was on another branch, is believed only from its own author,
    /// and never if it is a roll.
    fn take_back(&mut self, from: PlayerId, room: Room, line: &Line) {
        let seat = self.seats.entry(from).or_default();
        let is_own = line.author == from && line.id <= self.last_id && !line.remark.is_roll;
        match self.seals.get(line.id) {
            Some(seal) if seal == line.seal() => {}
            None if is_own && seat.unsealed_lines < MAX_UNSEALED_LINES => {
                seat.unsealed_lines += 1;
                self.add_seal(line.seal());
            }
            _ => return tracing::debug!(player = ?from, id = line.id, "ignored an unproven line"),
        }
        self.histories.add(room, line);
        self.has_changed = true;
    }

    fn add_seal(&mut self, seal: Seal) {
        self.seals.add(seal);
        self.new_seals.push(seal);
    }

    fn send_seals(&mut self, player: PlayerId, seals: &[Seal]) {
        let batches = seals.chunks(SEALS_PER_MESSAGE);
        self.outbox.extend(batches.map(|seals| (player, ToGuest::Seals(seals.into()))));
    }

    fn send_histories(&mut self, player: PlayerId) {
        let rooms = self.rooms_of(player);
        let seat = self.seats.entry(player).or_default();
        let sent_before = std::mem::take(&mut seat.sent);
        for room in rooms.into_iter().flatten() {
            let lines = self.histories.lines(room);
            seat.sent.extend(lines.iter().map(|line| line.id));
            let owed: Vec<Line> =
                lines.iter().filter(|line| !sent_before.contains(&line.id)).cloned().collect();
            let batches = owed.chunks(LINES_PER_MESSAGE);
            self.outbox.extend(batches.map(|lines| (player, ToGuest::History(room, lines.into()))));
        }
    }

    /// Those whose history a player may see.
    fn rooms_of(&self, player: PlayerId) -> [Option<Room>; 2] {
        [Channel::Near, Channel::Everyone].map(|channel| self.room_of(player, channel))
    }

    /// `None` for someone who is not in the game.
    fn room_of(&self, player: PlayerId, channel: Channel) -> Option<Room> {
        let group = self.groups.iter().find(|group| group.contains(player))?;
        Some(match channel {
            Channel::Near => Room::Group(group.id()),
            Channel::Everyone => Room::Everyone,
            Channel::Whisper(_) => Room::Whispers,
        })
    }
}

/// A whisper's author, and whom it is for.
fn parties(line: &Line) -> BTreeSet<PlayerId> {
    match line.remark.channel {
        Channel::Whisper(to) => [line.author, to].into(),
        Channel::Near | Channel::Everyone => BTreeSet::new(),
    }
}

fn everyone(groups: &[Group]) -> BTreeSet<PlayerId> {
    groups.iter().flat_map(Group::members).copied().collect()
}
