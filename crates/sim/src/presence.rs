//! Who is within earshot of whom, and who is away, in every mode.

use std::collections::BTreeSet;
use std::sync::Arc;

use skerry_world::Pos;

use crate::{Length, PlayerId, State, Vector};

/// Two players this near can hear each other.
pub const EARSHOT: Length = Length::tiles(5);
/// They go on hearing each other this far apart, so that a group does not flicker.
pub const PARTING_DISTANCE: Length = Length::centitiles(650);

/// Plain data about present players, which [`crate::State::from_parts`] checks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Presence {
    /// Each pair within earshot, in order, and with the lesser id first.
    pub links: Vec<[PlayerId; 2]>,
    pub away: BTreeSet<PlayerId>,
}

/// Follows from a group's members alone, so the same people always make the same group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GroupId(pub [u8; 16]);

/// Players who hear each other, directly or along a chain. Someone alone is a group of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    id: GroupId,
    members: Vec<PlayerId>,
}

impl Group {
    pub fn new(members: impl IntoIterator<Item = PlayerId>) -> Self {
        let members: Vec<_> = BTreeSet::from_iter(members).into_iter().collect();
        let mut hasher = blake3::Hasher::new_derive_key("skerry group id");
        members.iter().for_each(|member| _ = hasher.update(&member.0));
        let mut id = [0; 16];
        hasher.finalize_xof().fill(&mut id);
        Self { id: GroupId(id), members }
    }

    pub fn id(&self) -> GroupId {
        self.id
    }

    /// In order of id.
    pub fn members(&self) -> &[PlayerId] {
        &self.members
    }

    pub fn contains(&self, id: PlayerId) -> bool {
        self.members.binary_search(&id).is_ok()
    }
}

impl State {
    /// Every present player is in exactly one. Between two states, [`Arc::ptr_eq`] means unchanged.
    pub fn groups(&self) -> &Arc<[Group]> {
        &self.groups
    }

    /// `None` for someone who is not present.
    pub fn group_of(&self, id: PlayerId) -> Option<&Group> {
        self.groups.iter().find(|group| group.contains(id))
    }

    pub fn is_away(&self, id: PlayerId) -> bool {
        self.presence.away.contains(&id)
    }

    pub(crate) fn set_away(&mut self, id: PlayerId, away: bool) {
        if self.is_away(id) != away {
            let list = &mut Arc::make_mut(&mut self.presence).away;
            _ = if away { list.insert(id) } else { list.remove(&id) };
        }
    }

    /// Connects and parts players by where they now are.
    pub(crate) fn update_earshot(&mut self) {
        let are_apart = self.table().is_none_or(|table| table.shows_avatars);
        let place = |player: &crate::Player| if are_apart { player.at() } else { Pos::default() };
        let places: Vec<(PlayerId, Pos)> = self.present().map(|it| (it.id, place(it))).collect();
        let old = &self.presence.links;
        let mut links = Vec::with_capacity(old.len());
        for (index, &(one, here)) in places.iter().enumerate() {
            for &(other, there) in &places[index + 1..] {
                let way = Vector::between(here, there);
                let was_linked = || old.binary_search(&[one, other]).is_ok();
                if way.is_within(EARSHOT) || (way.is_within(PARTING_DISTANCE) && was_linked()) {
                    links.push([one, other]);
                }
            }
        }
        if links != *old {
            Arc::make_mut(&mut self.presence).links = links;
            self.regroup();
        }
    }

    /// Brings the groups into line with the links and with who is present.
    pub(crate) fn regroup(&mut self) {
        let ids: Vec<PlayerId> = self.present().map(|player| player.id).collect();
        // Each player is marked with the place of the first member of their group.
        let mut marks: Vec<usize> = (0..ids.len()).collect();
        for link in &self.presence.links {
            let [Ok(one), Ok(other)] = link.map(|id| ids.binary_search(&id)) else { continue };
            let (kept, lost) = (marks[one].min(marks[other]), marks[one].max(marks[other]));
            if kept != lost {
                marks.iter_mut().filter(|mark| **mark == lost).for_each(|mark| *mark = kept);
            }
        }
        let marked =
            |first| ids.iter().zip(&marks).filter(move |it| *it.1 == first).map(|it| *it.0);
        let firsts = (0..ids.len()).filter(|&index| marks[index] == index);
        let groups: Arc<[Group]> = firsts.map(|first| Group::new(marked(first))).collect();
        if groups != self.groups {
            self.groups = groups;
        }
    }
}
