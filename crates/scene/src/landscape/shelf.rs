//! One thing made for each region, in jobs, and made again when the region changes.

use std::collections::HashMap;
use std::sync::mpsc::{Receiver, Sender, channel};

use skerry_world::RegionPos;

use super::Job;
use super::outlook::Outlook;

/// Counts changes, so that a thing can tell whether it was made before or after one.
type Moment = u64;

struct Slot<T> {
    /// The old thing shows until the new is made.
    made: Option<(Moment, T)>,
    changed_at: Moment,
    /// When the job that is making it began.
    ordered_at: Option<Moment>,
}

impl<T> Slot<T> {
    fn is_stale(&self) -> bool {
        self.made.as_ref().is_none_or(|(at, _)| *at < self.changed_at)
    }
}

pub struct Shelf<T> {
    make: fn(&Outlook, RegionPos) -> T,
    slots: HashMap<RegionPos, Slot<T>>,
    now: Moment,
    finished: (Sender<Finished<T>>, Receiver<Finished<T>>),
}

type Finished<T> = (RegionPos, Moment, T);

impl<T: Send + 'static> Shelf<T> {
    pub fn new(make: fn(&Outlook, RegionPos) -> T) -> Self {
        Self { make, slots: HashMap::new(), now: 0, finished: channel() }
    }

    /// Forgets everything, jobs too.
    pub fn clear(&mut self) {
        *self = Self::new(self.make);
    }

    pub fn retain(&mut self, keep: impl Fn(RegionPos) -> bool) {
        self.slots.retain(|&pos, _| keep(pos));
    }

    pub fn spoil(&mut self, regions: impl Iterator<Item = RegionPos>) {
        self.now += 1;
        for pos in regions {
            self.slots.entry(pos).and_modify(|slot| slot.changed_at = self.now);
        }
    }

    pub fn spoil_all(&mut self) {
        self.now += 1;
        self.slots.values_mut().for_each(|slot| slot.changed_at = self.now);
    }

    /// Takes in finished jobs. One that an edit overtook is still better than what shows.
    pub fn collect(&mut self) {
        for (pos, began, thing) in self.finished.1.try_iter() {
            if let Some(slot) = self.slots.get_mut(&pos).filter(|it| it.ordered_at == Some(began)) {
                slot.ordered_at = None;
                if slot.made.as_ref().is_none_or(|(at, _)| *at < began) {
                    slot.made = Some((began, thing));
                }
            }
        }
    }

    /// Makes in place those of `regions` that are missing or stale, unless they are over `most`.
    pub fn make_now(&mut self, outlook: &Outlook, regions: &[RegionPos], most: usize) {
        let stale = regions.iter().filter(|pos| self.slots.get(pos).is_none_or(Slot::is_stale));
        let stale: Vec<_> = stale.take(most.saturating_add(1)).collect();
        if stale.len() <= most {
            for &pos in stale {
                let made = Some((self.now, (self.make)(outlook, pos)));
                self.slots.insert(pos, Slot { made, changed_at: self.now, ordered_at: None });
            }
        }
    }

    /// Starts jobs for those of `regions` that need one, in order, until `most` are running.
    pub fn order(
        &mut self,
        outlook: &Outlook,
        regions: &[RegionPos],
        most: usize,
        spawn: &mut dyn FnMut(Job),
    ) {
        let (make, now) = (self.make, self.now);
        let mut running = self.slots.values().filter(|slot| slot.ordered_at.is_some()).count();
        for &pos in regions {
            let empty = || Slot { made: None, changed_at: now, ordered_at: None };
            let slot = self.slots.entry(pos).or_insert_with(empty);
            if running < most && slot.is_stale() && slot.ordered_at.is_none() {
                running += 1;
                slot.ordered_at = Some(now);
                let (outlook, finished) = (outlook.clone(), self.finished.0.clone());
                // The shelf may be gone by then, and nobody wants the thing.
                spawn(Box::new(move || drop(finished.send((pos, now, make(&outlook, pos))))));
            }
        }
    }

    pub fn get(&self, pos: RegionPos) -> Option<&T> {
        self.slots.get(&pos)?.made.as_ref().map(|(_, thing)| thing)
    }
}
