//! Where two copies of a game meet: the saved one of a joiner, a branch that lost, and an offer.

use skerry_lockstep::{GameId, Saved};
use skerry_sim::{Campaign, CampaignKey, Name, State, TICKS_PER_SECOND};

use super::App;
use super::loading::Purpose;
use crate::autosave::{Belongings, Moment};
use crate::rules::Rules;
use crate::session::{Session, Spare};
use crate::{Notice, Question, StorageRequest};

impl App {
    /// A call has reached this game, whose save will be written over once the player is in.
    pub(super) fn find_copy(&mut self, game: GameId) {
        let Some(session) = &mut self.session else { return };
        session.game = Some(game);
        if self.library.has(game) || self.autosave.pending(game).is_some() {
            self.load(game, Purpose::Compare);
        } else {
            session.peer.handle_saved_copy(None);
        }
    }

    pub(super) fn compare_copy(&mut self, game: GameId, copy: Result<Moment, Notice>) {
        let copy = match copy {
            Ok(Moment { state, epoch, belongings, .. }) => {
                self.take_seat(belongings);
                Some(Saved { state: Rules::emptied(state), epoch })
            }
            // An update would read it, so it must not be written over.
            Err(Notice::SaveTooNew) => return self.fail_session(Notice::SaveTooNew),
            Err(cause) => {
                tracing::warn!(cause = ?cause.to_string(), "the game's copy will replace the save");
                if cause != Notice::SaveMissing {
                    self.ports.storage.submit(StorageRequest::KeepDamaged(game));
                }
                None
            }
        };
        if let Some(session) = &mut self.session {
            session.own_copy = copy.as_ref().map(|copy| copy.state.0.clone());
            session.peer.handle_saved_copy(copy);
        }
    }

    /// Saves a state that is about to be replaced. The player is told once it is on disk.
    /// A Battle is never saved: what was played of it is in its replay.
    pub(super) fn set_aside(&mut self, moment: Moment, offered: bool) {
        if moment.state.lobby().is_some() {
            return;
        }
        let Some(Session { game: Some(game), seat, .. }) = &self.session else { return };
        let (game, belongings) = (*game, seat.belongings(&self.album));
        let (copy, moment) = self.separate(game, Moment { belongings, ..moment });
        if let Some(session) = self.session.as_mut().filter(|_| offered) {
            let name = moment.state.name().to_string();
            session.spare = Some(Spare { game: copy, name, adopted_at: None });
        }
        self.autosave.set_aside(game, copy, moment);
    }

    /// Deletes the spare of an offered copy, once the game's own save holds what was in it.
    pub(super) fn discard_spare(&mut self, saved_tick: u64) {
        let is_needless = |spare: &mut Spare| spare.adopted_at.is_some_and(|at| saved_tick > at);
        let spare = self.session.as_mut().and_then(|session| session.spare.take_if(is_needless));
        let Some(Spare { game, name, .. }) = spare else { return };
        self.autosave.forget(game);
        self.ports.storage.submit(StorageRequest::Delete(game));
        let kept = Notice::CopyKept { name };
        self.notices.withdraw(|notice| *notice == kept);
    }

    /// The same world as a game of this player's own, under a name that no save has. A player's
    /// copy of a table becomes a campaign of that one board.
    pub(super) fn separate(&mut self, game: GameId, moment: Moment) -> (GameId, Moment) {
        let Moment { state, epoch, belongings, .. } = moment;
        let mut belongings = Belongings { as_stored: Default::default(), ..belongings };
        let mut parts = state.to_parts();
        parts.name = self.unused_name(state.name());
        parts.charter.owner = self.me;
        parts.charter.deputies.remove(&self.me);
        parts.charter.banned.remove(&self.me);
        if let Some(campaign) = &mut belongings.campaign {
            campaign.name = parts.name.clone();
            belongings.copied_from.get_or_insert(game);
        } else if let Some(table) = &mut parts.table {
            let key = CampaignKey(self.chance.secret());
            table.master_key = key.public();
            let campaign =
                Campaign::new(parts.name.clone(), key, table.board_id, table.board.clone());
            belongings.campaign = Some(Campaign { work: table.work, ..campaign });
        }
        let state = State::from_parts(parts).unwrap_or(state);
        (self.chance.game_id(), Moment { belongings, ..Moment::private(state, epoch) })
    }

    /// With the first number that no save has.
    pub(super) fn unused_name(&self, name: &Name) -> Name {
        let is_free = |name: &Name| {
            self.library.saves().all(|save| save.header.name != name.as_str())
                && !self.autosave.holds_named(name)
        };
        (2..)
            .map_while(|number| numbered(name, number))
            .find(is_free)
            .unwrap_or_else(|| name.clone())
    }

    pub(super) fn answer_offer(&mut self, accept: bool) {
        let Some(Session { peer, .. }) = &mut self.session else { return };
        match peer.offers().first() {
            Some(offer) if accept => _ = peer.accept_offer(offer.player),
            Some(offer) => peer.decline_offer(offer.player),
            None => {}
        }
    }
}

impl Session {
    pub(super) fn offer(&self) -> Option<Question> {
        let offer = *self.peer.offers().first()?;
        let seconds = offer.ticks_ahead.div_ceil(TICKS_PER_SECOND.into());
        Some(Question::TakeNewer {
            from: self.state()?.player(offer.player)?.name.to_string(),
            newer_by_seconds: seconds.try_into().unwrap_or(u32::MAX),
        })
    }
}

/// `Isles (2)`, with as much of the name as fits.
pub(super) fn numbered(name: &Name, number: u32) -> Option<Name> {
    let name = name.as_str();
    let ends = name.char_indices().map(|(start, letter)| start + letter.len_utf8());
    ends.rev().find_map(|end| Name::new(&format!("{} ({number})", &name[..end])).ok())
}

#[cfg(test)]
mod tests {
    use skerry_sim::limits::MAX_NAME_CHARACTERS;

    use super::*;

    #[test]
    fn the_longest_name_makes_room_for_its_number() {
        let longest = Name::new(&"海".repeat(MAX_NAME_CHARACTERS)).unwrap();
        let expected = format!("{} (12)", "海".repeat(MAX_NAME_CHARACTERS - 5));
        assert_eq!(numbered(&longest, 12).unwrap().as_str(), expected);
    }
}
