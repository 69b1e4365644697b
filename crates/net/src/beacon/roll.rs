//! Turns records, which are heard again and again, into news of devices that come, move and go.

use std::collections::BTreeSet;

use libp2p::PeerId;
use tokio::time::Instant;

use super::Heard;
use super::record::Record;
use crate::limits::{MAX_NEIGHBOURS, SIGHTING_LIFETIME};

/// Each record and when it was last heard, in the order that they were first heard. A device is
/// where its newest says, since one that was killed leaves a record behind.
#[derive(Default)]
pub(super) struct Roll(Vec<(Record, Instant)>);

impl Roll {
    pub fn see(&mut self, record: Record, now: Instant) -> Option<Heard> {
        let (peer, before) = (record.peer, self.newest(record.peer).cloned());
        let is_same = |known: &Record| known.peer == peer && known.instance == record.instance;
        if let Some(entry) = self.0.iter_mut().find(|(known, _)| is_same(known)) {
            *entry = (record, now);
        } else if self.0.len() < MAX_NEIGHBOURS {
            self.0.push((record, now));
        }
        (self.newest(peer) != before.as_ref()).then(|| self.news_of(peer))
    }

    pub fn expire(&mut self, now: Instant) -> Vec<Heard> {
        let is_stale = |heard: Instant| now - heard > SIGHTING_LIFETIME;
        let stale = self.0.iter().filter(|(_, heard)| is_stale(*heard)).map(|(record, _)| record);
        let current = stale.filter(|&record| self.newest(record.peer) == Some(record));
        let changed: BTreeSet<PeerId> = current.map(|record| record.peer).collect();
        self.0.retain(|(_, heard)| !is_stale(*heard));
        changed.into_iter().map(|peer| self.news_of(peer)).collect()
    }

    fn newest(&self, peer: PeerId) -> Option<&Record> {
        self.0.iter().map(|(record, _)| record).rfind(|record| record.peer == peer)
    }

    fn news_of(&self, peer: PeerId) -> Heard {
        match self.newest(peer) {
            Some(record) => Heard::Found(peer, record.addresses.clone()),
            None => Heard::Expired(peer),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::record::tests::record;
    use super::*;

    #[test]
    fn a_device_is_where_its_newest_live_record_says() {
        let (peer, start, mut roll) = (PeerId::random(), Instant::now(), Roll::default());
        let [old, new] = ["192.0.2.1:1", "192.0.2.1:2"].map(|address| record(peer, &[address]));
        let found = |record: &Record| Heard::Found(peer, record.addresses.clone());
        let after = |lifetimes: u32| start + SIGHTING_LIFETIME * lifetimes;

        assert_eq!(roll.see(old.clone(), start), Some(found(&old)));
        assert_eq!(roll.see(new.clone(), start), Some(found(&new)));
        assert_eq!(roll.see(old.clone(), after(1)), None);
        assert_eq!(roll.expire(after(1)), []);
        assert_eq!(roll.expire(after(2)), [found(&old)]);
        assert_eq!(roll.expire(after(3)), [Heard::Expired(peer)]);
        assert_eq!(roll.expire(after(4)), []);
    }

    #[test]
    fn a_flood_of_records_is_not_kept() {
        let mut roll = Roll::default();
        let flood = (0..2 * MAX_NEIGHBOURS).map(|_| record(PeerId::random(), &["192.0.2.1:1"]));
        assert_eq!(flood.filter_map(|it| roll.see(it, Instant::now())).count(), MAX_NEIGHBOURS);
    }
}
