//! Decides whether a way of drawing that has just failed is worth starting again.

use crate::limits::{MAX_RETRIES, SETTLED_FRAMES};

/// Why drawing stopped, and how far it had got.
#[derive(Debug)]
pub struct Failure {
    pub cause: String,
    pub frames_drawn: u64,
}

impl Failure {
    pub fn after(frames_drawn: u64, cause: impl ToString) -> Self {
        Self { cause: cause.to_string(), frames_drawn }
    }
}

#[derive(Debug, Default)]
pub struct Recovery {
    /// None until something has been drawn: what has never worked is not tried twice.
    retries_left: Option<u32>,
}

impl Recovery {
    pub fn should_retry(&mut self, failure: &Failure) -> bool {
        let left = match (self.retries_left, failure.frames_drawn) {
            (None, 0) => return false,
            (None, _) | (_, SETTLED_FRAMES..) => MAX_RETRIES,
            (Some(left), _) => left,
        };
        self.retries_left = Some(left.saturating_sub(1));
        left > 0
    }

    /// For a new surface, after one that ended with no fault.
    #[cfg(mobile)]
    pub fn start_afresh(&mut self) {
        self.retries_left = Some(MAX_RETRIES);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn retries(recovery: &mut Recovery, frames_each_time: u64) -> usize {
        (0..1000)
            .take_while(|_| recovery.should_retry(&Failure::after(frames_each_time, "lost")))
            .count()
    }

    #[test]
    fn what_never_drew_is_given_up_at_once() {
        assert_eq!(retries(&mut Recovery::default(), 0), 0);
    }

    #[test]
    fn a_restarting_driver_is_waited_for_but_not_for_ever() {
        let mut recovery = Recovery::default();
        assert!(recovery.should_retry(&Failure::after(5000, "lost")));
        assert_eq!(retries(&mut recovery, 0), MAX_RETRIES as usize - 1);
    }

    #[test]
    fn a_device_that_keeps_dying_young_is_given_up() {
        assert_eq!(retries(&mut Recovery::default(), 1), MAX_RETRIES as usize);
    }

    #[test]
    fn losses_far_apart_are_always_recovered() {
        assert_eq!(retries(&mut Recovery::default(), SETTLED_FRAMES), 1000);
    }
}
