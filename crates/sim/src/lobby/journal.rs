//! The events that have lately reached a match, for whoever records it. It is each device's own:
//! it is not hashed, and a state from a snapshot starts another.

use std::collections::VecDeque;
use std::sync::Arc;

use skerry_battle::Event;

use crate::limits::MAX_JOURNAL;

#[derive(Clone, Debug, Default)]
pub struct Journal {
    end: Bookmark,
    latest: Arc<VecDeque<(u64, Arc<Event>)>>,
}

/// A place in one journal.
#[derive(Clone, Debug, Default)]
pub struct Bookmark {
    journal: Arc<()>,
    events: u64,
}

impl Journal {
    pub fn bookmark(&self) -> Bookmark {
        self.end.clone()
    }

    /// Every event since, in order, each with what [`skerry_battle::Contest::ticks`] was when it
    /// was applied. `None` if this match did not come from there by those alone: it is another
    /// match, or was restored, or too much has happened.
    pub fn since(&self, mark: &Bookmark) -> Option<impl Iterator<Item = (u64, &Event)> + use<'_>> {
        let newer = usize::try_from(self.end.events.checked_sub(mark.events)?).ok()?;
        let older = self.latest.len().checked_sub(newer)?;
        let events = self.latest.range(older..).map(|(tick, event)| (*tick, &**event));
        Arc::ptr_eq(&self.end.journal, &mark.journal).then_some(events)
    }

    /// The same from the moment that this journal began: a match's first tick, or its restoring.
    pub fn whole(&self) -> Option<impl Iterator<Item = (u64, &Event)>> {
        self.since(&Bookmark { events: 0, ..self.bookmark() })
    }

    pub(super) fn note(&mut self, tick: u64, event: Event) {
        let latest = Arc::make_mut(&mut self.latest);
        if latest.len() >= MAX_JOURNAL {
            latest.pop_front();
        }
        latest.push_back((tick, Arc::new(event)));
        self.end.events += 1;
    }
}
