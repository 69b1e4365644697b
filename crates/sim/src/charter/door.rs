//! What a caller meets at the door, and what the charter notes of comings and goings.

use super::{Dismissal, DismissalCause, Entry, Rank};
use crate::limits::{
    DECLINE_TICKS, LOCK_GRACE_TICKS, MAX_DISMISSALS, MAX_KNOCKS, MAX_PLAYERS, MAX_PRESENT_PLAYERS,
};
use crate::{PlayerId, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reception {
    Welcome,
    /// They wait, after a [`crate::Command::Knock`], until this answer changes.
    MustKnock,
    Refused(Exclusion),
}

/// Why a caller may not even knock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Exclusion {
    #[error("the player is banned from this game")]
    Banned,
    #[error("the game is locked")]
    Locked,
    #[error("the request to join was declined")]
    Declined,
    #[error(
        "the game is full: it holds {MAX_PRESENT_PLAYERS} players at once, and remembers {MAX_PLAYERS}"
    )]
    Full,
    #[error("{MAX_KNOCKS} others are already waiting to be let in")]
    Crowded,
    #[error("only the owner or a deputy can let a new player in, and neither is playing")]
    Unattended,
}

impl State {
    /// Whether a [`crate::Command::Join`] for this caller would be carried out, and if not, why.
    pub fn reception(&self, id: PlayerId) -> Reception {
        let charter = self.charter();
        let present = self.present().count();
        if self.is_present(id) {
            return Reception::Welcome;
        }
        let has_room = present < MAX_PRESENT_PLAYERS
            && (self.player(id).is_some() || self.players.len() < MAX_PLAYERS);
        // An empty game is a saved copy, and whoever holds a copy may play it.
        let has_key = present == 0 || charter.rank(id) > Rank::Player;
        let last_seen = charter.known.get(&id);
        let dismissal = charter.dismissal(id);

        let is_locked_out = charter.locked_at.is_some_and(|locked_at| {
            last_seen.is_none_or(|seen| seen.saturating_add(LOCK_GRACE_TICKS) < locked_at)
        });
        let is_declined = dismissal.is_some_and(|Dismissal { cause, tick, .. }| {
            cause == DismissalCause::Declined && self.ticks < tick.saturating_add(DECLINE_TICKS)
        });
        let walks_in =
            last_seen.is_some() || (charter.entry == Entry::Anyone && dismissal.is_none());
        // The first that applies decides.
        let answers = [
            (has_key && has_room, Reception::Welcome),
            (charter.banned.contains_key(&id), Reception::Refused(Exclusion::Banned)),
            (!has_room, Reception::Refused(Exclusion::Full)),
            (is_locked_out, Reception::Refused(Exclusion::Locked)),
            (walks_in, Reception::Welcome),
            (is_declined, Reception::Refused(Exclusion::Declined)),
            (charter.knock(id).is_some(), Reception::MustKnock),
            (!self.is_attended(), Reception::Refused(Exclusion::Unattended)),
            (charter.knocking.len() >= MAX_KNOCKS, Reception::Refused(Exclusion::Crowded)),
        ];
        answers.into_iter().find(|(applies, _)| *applies).map_or(Reception::MustKnock, |it| it.1)
    }

    /// Whether the owner or a deputy is in the game.
    pub fn is_attended(&self) -> bool {
        self.present().any(|player| self.charter.rank(player.id) > Rank::Player)
    }
}

/// Makes someone known. Playing one's own copy of a game lifts no ban.
pub(crate) fn note_arrival(state: &mut State, id: PlayerId) {
    if state.charter.banned.contains_key(&id) {
        return;
    }
    let known = &state.charter.known;
    let forgotten = (known.len() >= MAX_PLAYERS && !known.contains_key(&id))
        .then(|| known.iter().filter(|(id, _)| !state.is_present(**id)).min_by_key(|it| it.1))
        .flatten()
        .map(|(id, _)| *id);
    let tick = state.ticks;
    let charter = state.charter_mut();
    if let Some(forgotten) = forgotten {
        charter.known.remove(&forgotten);
    }
    charter.known.insert(id, tick);
    charter.dismissed.retain(|dismissal| dismissal.id != id);
    charter.end_knock(id);
}

pub(crate) fn note_departure(state: &mut State, id: PlayerId) {
    let (tick, is_empty) = (state.ticks, state.present().next().is_none());
    let charter = state.charter_mut();
    charter.known.entry(id).and_modify(|seen| *seen = tick);
    if is_empty {
        charter.knocking.clear();
    }
}

/// From now on they must knock.
pub(super) fn dismiss(state: &mut State, id: PlayerId, cause: DismissalCause) {
    let dismissal = Dismissal { id, cause, tick: state.ticks };
    let dismissed = &mut state.charter_mut().dismissed;
    dismissed.retain(|old| old.id != id);
    if dismissed.len() >= MAX_DISMISSALS {
        // A stream of declined strangers must not wash a kick away.
        let oldest = dismissed.iter().position(|old| old.cause == DismissalCause::Declined);
        dismissed.remove(oldest.unwrap_or(0));
    }
    dismissed.push(dismissal);
}
