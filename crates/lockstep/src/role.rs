//! The roles that a device takes by turns, and the ways from one to the next.

use std::ops::ControlFlow;
use std::time::Duration;

use skerry_protocol::Start;

use crate::guest::Guest;
use crate::host::Host;
use crate::search::Search;
use crate::{Ending, Game, LinkId};

pub(crate) enum Role<G: Game> {
    Search(Search),
    Guest(Box<Guest<G>>),
    Host(Box<Host<G>>),
    Over,
}

pub(crate) enum Next {
    /// Look for a host, perhaps after this gap in the clock.
    Search {
        gap: Option<Duration>,
    },
    /// Ask the host on this link for a seat.
    Follow(LinkId),
    /// The host of a better branch has given this host a seat.
    StepDown(LinkId, Start),
    TakeOver(Company),
    /// Host the save that this device holds.
    Resume,
    End(Ending),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Company {
    /// Others have lost the host too, or it said goodbye.
    Expected,
    /// Nobody answered, so the fault may well be this device's.
    CutOff,
}

/// Breaks when the role is at an end.
pub(crate) type Step<T = ()> = ControlFlow<Next, T>;

pub(crate) const STAY: Step = ControlFlow::Continue(());

pub(crate) fn end<T>(ending: Ending) -> Step<T> {
    ControlFlow::Break(Next::End(ending))
}

/// Ends the game if the host has broken the protocol.
pub(crate) fn trust<T>(result: Result<T, impl std::fmt::Display>) -> Step<T> {
    result.map_or_else(|how| end(Ending::misbehaved(how)), ControlFlow::Continue)
}
