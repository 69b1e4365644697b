//! What the app has to tell: notices for the page, and events for front ends without one.

use std::collections::VecDeque;
use std::time::Duration;

use crate::limits::{MAX_NOTICES, MAX_WAITING_EVENTS, NOTICE_LIFE};
use crate::{Event, Notice, NoticeView};

#[derive(Default)]
pub(crate) struct Notices {
    /// Each with the time at which it was posted.
    shown: Vec<(NoticeView, Duration)>,
    last_id: u32,
    events: VecDeque<Event>,
    now: Duration,
}

impl Notices {
    pub fn advance(&mut self, now: Duration) {
        self.now = now;
        self.shown.retain(|(view, posted)| view.notice.stays() || now < *posted + NOTICE_LIFE);
    }

    pub fn post(&mut self, notice: Notice) {
        let error = notice.is_error();
        self.emit(if error { Event::Error(notice.clone()) } else { Event::News(notice.clone()) });
        self.withdraw(|shown| *shown == notice);
        self.last_id = self.last_id.wrapping_add(1);
        self.shown.push((NoticeView { id: self.last_id, error, notice }, self.now));
        if self.shown.len() > MAX_NOTICES {
            // Comings and goings must not push an error off the screen.
            self.shown
                .remove(self.shown.iter().position(|(view, _)| !view.notice.stays()).unwrap_or(0));
        }
    }

    pub fn dismiss(&mut self, id: u32) {
        self.shown.retain(|(view, _)| view.id != id);
    }

    pub fn withdraw(&mut self, outdated: impl Fn(&Notice) -> bool) {
        self.shown.retain(|(view, _)| !outdated(&view.notice));
    }

    /// As [`Self::withdraw`], but of those that there has been time to read.
    pub fn withdraw_once_read(&mut self, outdated: impl Fn(&Notice) -> bool) {
        let now = self.now;
        self.shown.retain(|(view, posted)| now < *posted + NOTICE_LIFE || !outdated(&view.notice));
    }

    pub fn views(&self) -> Vec<NoticeView> {
        self.shown.iter().map(|(view, _)| view.clone()).collect()
    }

    pub fn emit(&mut self, event: Event) {
        if self.events.len() == MAX_WAITING_EVENTS {
            self.events.pop_front();
        }
        self.events.push_back(event);
    }

    pub fn poll_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }
}
