//! What has been said in each group, and where it goes as groups merge and split.

use std::collections::BTreeMap;

use skerry_protocol::chat::{Group, GroupId, Line, Room, Seal};

use super::limits::{MAX_GROUPS, MAX_HISTORY_LINES, MAX_SEALS};

#[derive(Default)]
pub(super) struct Histories {
    everyone: Vec<Line>,
    /// Least recently used first. A group that has heard nothing has no entry.
    groups: Vec<(GroupId, Vec<Line>)>,
}

impl Histories {
    /// In order of id.
    pub fn lines(&self, room: Room) -> &[Line] {
        match room {
            Room::Everyone => &self.everyone,
            Room::Whispers => &[],
            Room::Group(id) => self.place_of(id).map_or(&[], |place| &self.groups[place].1),
        }
    }

    /// Leaves out a line that the room has already.
    pub fn add(&mut self, room: Room, line: &Line) {
        match room {
            Room::Everyone => insert(&mut self.everyone, line),
            Room::Whispers => {}
            Room::Group(id) => {
                let mut lines = self.take(id).unwrap_or_default();
                insert(&mut lines, line);
                self.groups.push((id, lines));
                self.groups.drain(..self.groups.len().saturating_sub(MAX_GROUPS));
            }
        }
    }

    /// A conversation goes on wherever two of its people stay together. One who walks off alone
    /// takes nothing of it to the next people they meet, and what they say alone is passed on once.
    pub fn regroup(&mut self, before: &[Group], after: &[Group]) {
        // Using every living group first keeps them all from being dropped to make room.
        for group in before.iter().chain(after) {
            if let Some(lines) = self.take(group.id()) {
                self.groups.push((group.id(), lines));
            }
        }
        let ended: Vec<_> = (before.iter().filter(|old| !after.contains(old)))
            .map(|old| (old, self.lines(Room::Group(old.id())).to_vec()))
            .collect();
        for (old, lines) in ended {
            let is_alone = old.members().len() == 1;
            for new in after {
                let shared = old.members().iter().filter(|&&member| new.contains(member)).count();
                if is_alone && shared == 1 {
                    self.take(old.id());
                } else if shared < 2 {
                    continue;
                }
                lines.iter().for_each(|line| self.add(Room::Group(new.id()), line));
            }
        }
    }

    fn take(&mut self, id: GroupId) -> Option<Vec<Line>> {
        self.place_of(id).map(|place| self.groups.remove(place).1)
    }

    fn place_of(&self, id: GroupId) -> Option<usize> {
        self.groups.iter().rposition(|(group, _)| *group == id)
    }
}

fn insert(lines: &mut Vec<Line>, line: &Line) {
    if !lines.iter().any(|old| old.repeats(line)) {
        lines.insert(lines.partition_point(|old| old.id < line.id), line.clone());
        lines.drain(..lines.len().saturating_sub(MAX_HISTORY_LINES));
    }
}

/// The seals of the latest lines, whoever heard them.
#[derive(Clone, Default)]
pub(super) struct Seals(BTreeMap<u64, Seal>);

impl Seals {
    pub fn add(&mut self, seal: Seal) {
        self.0.insert(seal.id, seal);
        if self.0.len() > MAX_SEALS {
            self.0.pop_first();
        }
    }

    pub fn get(&self, id: u64) -> Option<Seal> {
        self.0.get(&id).copied()
    }

    pub fn all(&self) -> Vec<Seal> {
        self.0.values().copied().collect()
    }

    pub fn last_id(&self) -> u64 {
        self.0.last_key_value().map_or(0, |(id, _)| *id)
    }
}
