//! Keeps the system's events, in order, from before the game has started until it takes them.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, PoisonError};

use crate::Event;

/// A static, since a link can arrive before there is any app to hold it.
pub static EVENTS: Mailbox = Mailbox::new();

#[derive(Default)]
pub struct Mailbox {
    waiting: Mutex<VecDeque<Event>>,
    posted: Condvar,
}

impl Mailbox {
    pub const fn new() -> Self {
        Self { waiting: Mutex::new(VecDeque::new()), posted: Condvar::new() }
    }

    /// It never waits for the game, so the system's main thread may call it.
    pub fn post(&self, event: Event) {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner).push_back(event);
        self.posted.notify_one();
    }

    pub fn post_json(&self, json: &str) {
        match serde_json::from_str(json) {
            Ok(event) => self.post(event),
            Err(error) => tracing::error!("an event from the system makes no sense: {error}"),
        }
    }

    /// Waits for the next.
    pub fn take(&self) -> Event {
        let mut waiting = self.waiting.lock().unwrap_or_else(PoisonError::into_inner);
        loop {
            match waiting.pop_front() {
                Some(event) => return event,
                None => waiting = self.posted.wait(waiting).unwrap_or_else(PoisonError::into_inner),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn events_from_before_the_start_come_in_order_without_the_senseless_ones() {
        let mailbox = Mailbox::new();
        mailbox.post_json(r#"{"type":"link","url":"skerry:\/\/海"}"#);
        mailbox.post_json(r#"{"type":"link"}"#);
        mailbox.post_json("{");
        mailbox.post_json(
            r#"{"type":"insets","top":24,"right":0,"bottom":0,"left":0,"keyboard":1.5}"#,
        );
        let insets = crate::Insets { top: 24.0, keyboard: 1.5, ..Default::default() };
        assert_eq!(mailbox.take(), Event::Link { url: "skerry://海".into() });
        assert_eq!(mailbox.take(), Event::Insets(insets));
    }
}
