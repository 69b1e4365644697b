//! A surface that the system gives and takes back, lent meanwhile to the thread that draws.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::limits::WITHDRAWAL_PATIENCE;

pub struct SurfaceSlot<W> {
    state: Mutex<State<W>>,
    changed: Condvar,
}

struct State<W> {
    window: Option<W>,
    /// In device pixels.
    size: [u32; 2],
    loan: Loan,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Loan {
    None,
    Running,
    /// The borrower still holds a surface that the system has taken back or replaced.
    Recalled,
}

impl<W> SurfaceSlot<W> {
    pub const fn new() -> Self {
        let state = State { window: None, size: [0, 0], loan: Loan::None };
        Self { state: Mutex::new(state), changed: Condvar::new() }
    }

    /// Nothing is drawn on it until it has a size.
    pub fn offer(&self, window: W) {
        self.replace(Some(window));
    }

    /// Drawing rests while either side is zero.
    pub fn resize(&self, size: [u32; 2]) {
        self.lock().size = size;
        self.changed.notify_all();
    }

    /// Returns once nothing draws on the surface any more, or with `false` if that takes too long.
    pub fn withdraw(&self) -> bool {
        self.withdraw_within(WITHDRAWAL_PATIENCE)
    }

    fn withdraw_within(&self, patience: Duration) -> bool {
        self.replace(None);
        self.wait_while(patience, |state| state.loan == Loan::Recalled).loan != Loan::Recalled
    }

    /// Waits for a surface that has a size. Drop all that draws on it before the lease.
    pub fn lease(&self) -> (Lease<'_, W>, W)
    where
        W: Clone,
    {
        let mut state = self.lock();
        loop {
            let is_ready = state.loan == Loan::None && !state.size.contains(&0);
            if let Some(window) = state.window.clone().filter(|_| is_ready) {
                state.loan = Loan::Running;
                return (Lease(self), window);
            }
            state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
    }

    fn replace(&self, window: Option<W>) {
        let mut state = self.lock();
        let loan = if state.loan == Loan::None { Loan::None } else { Loan::Recalled };
        *state = State { window, size: [0, 0], loan };
        self.changed.notify_all();
    }

    fn lock(&self) -> MutexGuard<'_, State<W>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait_while(
        &self,
        longest: Duration,
        condition: impl FnMut(&mut State<W>) -> bool,
    ) -> MutexGuard<'_, State<W>> {
        let outcome = self.changed.wait_timeout_while(self.lock(), longest, condition);
        outcome.unwrap_or_else(PoisonError::into_inner).0
    }
}

impl<W> Default for SurfaceSlot<W> {
    fn default() -> Self {
        Self::new()
    }
}

/// The right to draw on one surface. Dropping it lets the system have the surface back.
pub struct Lease<'a, W>(&'a SurfaceSlot<W>);

impl<W> Lease<'_, W> {
    /// The size to draw at, after `rest` and once there is one. None as soon as it is wanted back.
    pub fn size_after(&self, rest: Duration) -> Option<[u32; 2]> {
        let state = self.0.wait_while(rest, |state| state.loan == Loan::Running);
        let is_hidden =
            |state: &mut State<W>| state.loan == Loan::Running && state.size.contains(&0);
        let state =
            self.0.changed.wait_while(state, is_hidden).unwrap_or_else(PoisonError::into_inner);
        (state.loan == Loan::Running).then_some(state.size)
    }

    pub fn is_recalled(&self) -> bool {
        self.0.lock().loan == Loan::Recalled
    }
}

impl<W> Drop for Lease<'_, W> {
    fn drop(&mut self) {
        self.0.lock().loan = Loan::None;
        self.0.changed.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::thread;

    use super::*;

    const FOR_EVER: Duration = Duration::from_secs(600);

    fn showing(window: &'static str) -> SurfaceSlot<&'static str> {
        let slot = SurfaceSlot::new();
        slot.offer(window);
        slot.resize([720, 1600]);
        slot
    }

    #[test]
    fn the_system_is_held_until_nothing_draws_on_its_surface() {
        let (slot, is_drawing) = (showing("first"), &AtomicBool::new(true));
        let (lease, _) = slot.lease();
        thread::scope(|scope| {
            scope.spawn(move || {
                // However long the frame cap would have it rest.
                assert_eq!(lease.size_after(FOR_EVER), None);
                is_drawing.store(false, Ordering::SeqCst);
                drop(lease);
            });
            assert!(slot.withdraw_within(FOR_EVER));
            assert!(!is_drawing.load(Ordering::SeqCst));
        });
    }

    #[test]
    fn a_surface_that_was_never_lent_goes_back_at_once() {
        assert!(showing("first").withdraw_within(Duration::ZERO));
    }

    #[test]
    fn a_stuck_driver_does_not_freeze_the_app_and_the_next_surface_is_drawn_on() {
        let slot = showing("first");
        let (stuck, _) = slot.lease();
        assert!(!slot.withdraw_within(Duration::ZERO));
        slot.offer("second");
        slot.resize([1600, 720]);
        assert!(stuck.is_recalled());
        assert_eq!(stuck.size_after(Duration::ZERO), None);
        drop(stuck);
        let (lease, window) = slot.lease();
        assert_eq!((window, lease.size_after(Duration::ZERO)), ("second", Some([1600, 720])));
    }

    #[test]
    fn drawing_waits_for_a_surface_with_a_size() {
        let slot = SurfaceSlot::new();
        thread::scope(|scope| {
            let drawn = scope.spawn(|| {
                let (lease, window) = slot.lease();
                (window, lease.size_after(Duration::ZERO))
            });
            slot.offer("gone before it had a size");
            assert!(slot.withdraw_within(FOR_EVER));
            slot.offer("second");
            slot.resize([720, 1600]);
            assert_eq!(drawn.join().unwrap(), ("second", Some([720, 1600])));
        });
    }

    #[test]
    fn hiding_and_turning_keep_the_lease() {
        let slot = showing("first");
        let (lease, _) = slot.lease();
        slot.resize([0, 0]);
        thread::scope(|scope| {
            let size = scope.spawn(|| lease.size_after(Duration::ZERO));
            slot.resize([1600, 720]);
            assert_eq!(size.join().unwrap(), Some([1600, 720]));
        });
    }
}
