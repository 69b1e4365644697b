//! A save on its way from the storage, through a job that decodes it, to whatever wanted it.

use skerry_lockstep::GameId;
use skerry_protocol::DecodeError;

use super::App;
use crate::autosave::{Moment, read_game};
use crate::pending::Pending;
use crate::{Entry, Event, Notice, StorageError, StorageRequest, StoredGame};

pub(super) struct Loading {
    game: GameId,
    pub purpose: Purpose,
    decoded: Option<Pending<Result<Moment, DecodeError>>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Continue,
    /// To be listed at once, with nobody there to answer a question.
    Host(Entry),
    /// The app was killed in the middle of it, so it goes on with no question asked.
    Interrupted,
    /// To be compared with the game that is being joined, before that is saved over it.
    Compare,
}

impl App {
    pub(super) fn resume(&mut self, game: GameId, purpose: Purpose) -> Result<(), Notice> {
        self.profile()?;
        self.end_session();
        self.load(game, purpose);
        Ok(())
    }

    pub(super) fn load(&mut self, game: GameId, purpose: Purpose) {
        if let Some(moment) = self.autosave.pending(game) {
            return self.loaded(game, purpose, Ok(moment));
        }
        self.ports.storage.submit(StorageRequest::Load(game));
        self.loading = Some(Loading { game, purpose, decoded: None });
    }

    pub(super) fn decode(&mut self, game: GameId, stored: Result<StoredGame, StorageError>) {
        let Some(loading) = self.loading.as_mut().filter(|loading| loading.game == game) else {
            return;
        };
        let stored = match stored {
            Ok(stored) => stored,
            Err(StorageError::Damaged(detail)) => {
                return self.finish_loading(Err(Notice::SaveDamaged { detail }));
            }
            Err(other) => return self.finish_loading(Err(other.into())),
        };
        loading.decoded =
            Some(Pending::new(|| read_game(stored), |job| self.ports.jobs.spawn(job)));
    }

    pub(super) fn poll_decoding(&mut self) {
        let Some(Loading { decoded: Some(decoded), .. }) = &self.loading else { return };
        let outcome = match decoded.poll() {
            None => return,
            Some(Ok(Ok(moment))) => Ok(moment),
            Some(Ok(Err(DecodeError::Newer))) => Err(Notice::SaveTooNew),
            Some(Ok(Err(error))) => Err(Notice::SaveDamaged { detail: error.to_string() }),
            Some(Err(lost)) => Err(Notice::SaveDamaged { detail: lost.to_string() }),
        };
        self.finish_loading(outcome);
    }

    fn finish_loading(&mut self, outcome: Result<Moment, Notice>) {
        let Some(Loading { game, purpose, .. }) = self.loading.take() else { return };
        let contacts = self.library.contacts(game);
        self.loaded(game, purpose, outcome.map(|moment| Moment { contacts, ..moment }));
    }

    fn loaded(&mut self, game: GameId, purpose: Purpose, moment: Result<Moment, Notice>) {
        let outcome = match purpose {
            Purpose::Continue => moment.and_then(|moment| self.look_for_running(game, moment)),
            Purpose::Host(entry) => moment.and_then(|moment| self.start(game, moment, Some(entry))),
            Purpose::Interrupted => moment.and_then(|moment| self.start(game, moment, None)),
            Purpose::Compare => return self.compare_copy(game, moment),
        };
        if let Err(notice) = outcome {
            self.notices.post(notice);
            self.notices.emit(Event::Ended);
        }
    }
}
