//! Following the store, and the writes that nobody asks for: tidying up after owners and hubs
//! that have gone, and putting back what was wrongly taken for gone.

use std::collections::HashSet;
use std::mem;
use std::time::Duration;

use super::table::Slot;
use super::{Change, HubId, Lobbies, Lobby, Revision, SessionId, Sharing, Write};
use crate::limits::NATS_REFRESH_AGE;

impl Lobbies {
    /// Takes the store's word for what became of a lobby.
    pub fn learn(&mut self, id: &str, revision: Revision, change: Change, now: Duration) {
        self.leftovers.remove(id);
        let known =
            self.table.get(id).map(|slot| (slot.listing.clone(), slot.revision, slot.since));
        if let Some((listing, ..)) = &known
            && self.holder(&listing.lobby).is_some()
            && change.gives_up_on(&listing.lobby)
            && let Some(slot) = self.table.get_mut(id)
        {
            (slot.revision, slot.disputed) = (revision, true);
            self.due.insert(id.to_owned());
            return;
        }
        let Change::Put(lobby) = change else { return self.remove(id) };
        if lobby.owner.hub == self.hub && !lobby.away {
            let holder = self.holder(&lobby);
            let orphan = holder.is_none();
            let abandoned = holder.is_some_and(|session| session.abandoned == Some(lobby.place));
            if orphan || abandoned {
                self.due.insert(id.to_owned());
            }
            if abandoned || (orphan && lobby.token.is_none()) {
                self.leftovers.insert(id.to_owned(), revision);
                return self.remove(id);
            }
        }
        // Hearing it again makes it no younger, but an absent owner may have had no way back.
        let repeated = known.filter(|&(_, known, _)| known == revision && !lobby.away);
        self.put(*lobby, revision, repeated.map_or(now, |(.., since)| since));
    }

    /// After the whole store has been read again: it holds no other lobbies than these.
    pub fn learn_of_no_others(&mut self, stored: &HashSet<String>, now: Duration) {
        self.leftovers.retain(|id, _| stored.contains(id));
        self.missed_heartbeats.clear();
        let lost = self.all().filter(|lobby| !stored.contains(&lobby.id));
        for id in lost.map(|lobby| lobby.id.clone()).collect::<Vec<_>>() {
            self.learn(&id, Revision::NONE, Change::Expire, now);
        }
    }

    /// Other hubs are timed by our own heartbeats coming back, so neither clocks that differ nor
    /// an outage of the store can make one seem dead.
    pub fn learn_heartbeat(&mut self, hub: HubId) {
        if hub == self.hub {
            self.missed_heartbeats.values_mut().for_each(|missed| *missed += 1);
        } else {
            self.missed_heartbeats.remove(&hub);
        }
    }

    pub fn revision(&self, id: &str) -> Revision {
        let listed = self.table.get(id).map(|slot| slot.revision);
        listed.or_else(|| self.leftovers.get(id).copied()).unwrap_or(Revision::NONE)
    }

    /// Looks at every lobby for chores. Those that failed before are found again.
    pub fn survey(&mut self, now: Duration) {
        let slots = self.table.slots();
        let mut others = HashSet::new();
        let mut due = Vec::new();
        for slot in slots.filter(|slot| self.is_stored(&slot.listing.lobby)) {
            let lobby = &slot.listing.lobby;
            others.extend(Some(lobby.owner.hub).filter(|&hub| hub != self.hub));
            due.extend(self.chore(slot, now).map(|_| lobby.id.clone()));
        }
        self.due.extend(due.into_iter().chain(self.leftovers.keys().cloned()));
        let missed = |hub| (hub, self.missed_heartbeats.get(&hub).copied().unwrap_or(0));
        self.missed_heartbeats = others.into_iter().map(missed).collect();
    }

    pub fn has_chores(&self) -> bool {
        !self.due.is_empty()
    }

    pub fn take_chores(&mut self, now: Duration) -> Vec<Write> {
        let writes = mem::take(&mut self.due).into_iter().filter_map(|id| {
            let change = match self.table.get(&id) {
                Some(slot) => self.chore(slot, now)?,
                None => self.leftovers.get(&id).map(|_| Change::Delete)?,
            };
            Some(self.write(&id, change))
        });
        writes.collect()
    }

    fn chore(&self, slot: &Slot, now: Duration) -> Option<Change> {
        let (lobby, limits) = (&slot.listing.lobby, &self.rules.limits);
        let age = now.saturating_sub(slot.since);
        let put = |away| Change::Put(Box::new(Lobby { away, ..lobby.clone() }));
        if lobby.away {
            return (age >= limits.resume).then_some(Change::Expire);
        }
        let owner_is_gone = if lobby.owner.hub == self.hub {
            if self.sessions.contains_key(&lobby.owner.session) {
                let ageing = self.sharing == Sharing::WithOtherHubs && age >= NATS_REFRESH_AGE;
                return (slot.disputed || ageing).then(|| put(false));
            }
            true
        } else {
            let missed = self.missed_heartbeats.get(&lobby.owner.hub);
            missed.is_some_and(|&missed| missed >= limits.missed_heartbeats)
        };
        owner_is_gone.then(|| if lobby.token.is_some() { put(true) } else { Change::Expire })
    }

    /// Its owner has left. It goes from this hub's lists at once, whatever state the store is in.
    pub(super) fn release(&mut self, id: String) {
        let Some(slot) = self.table.get(&id) else { return };
        let (stored, revision) = (slot.revision != Revision::NONE, slot.revision);
        if slot.listing.lobby.token.is_none() {
            self.remove(&id);
            if !stored {
                return;
            }
            self.leftovers.insert(id.clone(), revision);
        }
        self.due.insert(id);
    }

    /// Makes a write here and now, or gives it back if it is the store's to make.
    pub(super) fn write_here(&mut self, write: Write, now: Duration) -> Option<Write> {
        let stored = match &write.change {
            Change::Put(lobby) => self.is_stored(lobby),
            _ => self.sharing == Sharing::WithOtherHubs,
        };
        if stored || write.expected != Revision::NONE {
            return Some(write);
        }
        match write.change {
            Change::Put(lobby) => self.put(*lobby, Revision::NONE, now),
            Change::Delete | Change::Expire => self.remove(&write.id),
        }
        None
    }

    /// A client was told that its new lobby was not made. This sees to it that it was not.
    pub(super) fn abandon(&mut self, session: SessionId, id: &str, place: u64) {
        if let Some(session) = self.sessions.get_mut(&session) {
            session.abandoned = Some(place);
        }
        if let Some(slot) = self.table.get(id).filter(|slot| slot.listing.lobby.place == place) {
            self.leftovers.insert(id.to_owned(), slot.revision);
            self.due.insert(id.to_owned());
            self.remove(id);
        }
    }

    fn is_stored(&self, lobby: &Lobby) -> bool {
        self.sharing == Sharing::WithOtherHubs || lobby.token.is_some()
    }
}

impl Change {
    /// Whether it is another hub's conclusion that this lobby's owner has gone.
    fn gives_up_on(&self, known: &Lobby) -> bool {
        match self {
            Self::Put(lobby) => lobby.away && lobby.owner == known.owner,
            Self::Delete => false,
            Self::Expire => true,
        }
    }
}
