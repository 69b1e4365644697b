//! What the owner and the deputies may order.

use super::door::{dismiss, note_arrival};
use super::{DismissalCause, Entry, Rank};
use crate::command::require;
use crate::limits::{MAX_BANS, MAX_DEPUTIES};
use crate::{Name, PlayerId, Refusal, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decree {
    /// Lets in someone who is knocking, now and whenever they return.
    Admit(PlayerId),
    Decline(PlayerId),
    /// Puts a player out. They keep their belongings, but must knock to return.
    Kick(PlayerId),
    /// Shuts out a player, or someone who is knocking.
    Ban(PlayerId),
    /// They return as a stranger would.
    Unban(PlayerId),
    /// Only the owner names deputies.
    SetDeputy(PlayerId, bool),
    SetEntry(Entry),
    /// A locked game takes back those who were in it, or had only just dropped out, and nobody else.
    SetLocked(bool),
    /// With neither the owner nor a deputy in the game, any player may resume it.
    SetPaused(bool),
}

/// `by` is present.
pub(crate) fn check_decree(state: &State, by: PlayerId, decree: Decree) -> Result<(), Refusal> {
    let charter = state.charter();
    let rank = charter.rank(by);
    let has_right = match decree {
        Decree::SetPaused(false) if !state.is_attended() => true,
        Decree::SetDeputy(id, _) => rank == Rank::Owner && id != by,
        Decree::Kick(id) | Decree::Ban(id) => rank > charter.rank(id),
        _ => rank > Rank::Player,
    };
    let require_change = |changes| require(changes, Refusal::Unchanged);
    require(has_right, Refusal::NoRight)?;
    match decree {
        Decree::Admit(id) | Decree::Decline(id) => {
            require(charter.knock(id).is_some(), Refusal::NotKnocking)
        }
        Decree::Kick(id) => {
            require(state.is_present(id) || charter.known.contains_key(&id), Refusal::Unknown)
        }
        Decree::Ban(id) => {
            require(name_of(state, id).is_some(), Refusal::Unknown)?;
            require_change(!charter.banned.contains_key(&id) || state.is_present(id))?;
            require(charter.banned.len() < MAX_BANS, Refusal::TooManyBans)
        }
        Decree::Unban(id) => require_change(charter.banned.contains_key(&id)),
        Decree::SetDeputy(id, is_deputy) => {
            require_change(charter.deputies.contains(&id) != is_deputy)?;
            let is_member = charter.known.contains_key(&id) && state.player(id).is_some();
            require(!is_deputy || is_member, Refusal::Unknown)?;
            require(!is_deputy || charter.deputies.len() < MAX_DEPUTIES, Refusal::TooManyDeputies)
        }
        Decree::SetEntry(entry) => require_change(charter.entry != entry),
        Decree::SetLocked(locked) => require_change(charter.is_locked() != locked),
        Decree::SetPaused(paused) => require_change(charter.paused != paused),
    }
}

/// Carries out a decree that [`check_decree`] allows.
pub(crate) fn enact(state: &mut State, decree: Decree) {
    match decree {
        Decree::Admit(id) => note_arrival(state, id),
        Decree::Decline(id) => {
            state.charter_mut().end_knock(id);
            dismiss(state, id, DismissalCause::Declined);
        }
        Decree::Kick(id) => {
            put_out(state, id);
            dismiss(state, id, DismissalCause::Kicked);
        }
        Decree::Ban(id) => {
            let entry = name_of(state, id).map(|name| (id, name.clone()));
            put_out(state, id);
            state.charter_mut().banned.extend(entry);
        }
        Decree::Unban(id) => _ = state.charter_mut().banned.remove(&id),
        Decree::SetDeputy(id, true) => _ = state.charter_mut().deputies.insert(id),
        Decree::SetDeputy(id, false) => _ = state.charter_mut().deputies.remove(&id),
        Decree::SetEntry(entry) => state.charter_mut().entry = entry,
        Decree::SetLocked(locked) => {
            let tick = state.ticks;
            let charter = state.charter_mut();
            charter.locked_at = locked.then_some(tick);
            charter.knocking.clear();
        }
        Decree::SetPaused(paused) => state.charter_mut().paused = paused,
    }
}

fn put_out(state: &mut State, id: PlayerId) {
    state.remove(id);
    crate::table::note_expulsion(state, id);
    let charter = state.charter_mut();
    charter.known.remove(&id);
    charter.deputies.remove(&id);
    charter.end_knock(id);
}

fn name_of(state: &State, id: PlayerId) -> Option<&Name> {
    let knock = state.charter.knock(id).map(|knock| &knock.name);
    knock.or_else(|| state.player(id).map(|player| &player.name))
}
