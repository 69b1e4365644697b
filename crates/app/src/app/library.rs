//! The profile and the saved games: what is known of them, and the storage's answers.

use std::sync::mpsc::{Receiver, TryRecvError, channel};

use skerry_lockstep::GameId;
use skerry_protocol::{DecodeError, Profile, decode_game};
use skerry_sim::{Avatar, Name};

use super::App;
use super::requests::Door;
use crate::autosave::Moment;
use crate::session::Session;
use crate::{
    Event, Notice, SaveSummary, Storage, StorageError, StorageEvent, StorageRequest, StoredGame,
};

pub(super) struct Library {
    pub profile: Option<Profile>,
    /// The latest first. None until they have been listed.
    saves: Option<Vec<SaveSummary>>,
}

/// A save on its way from the storage, through a job that decodes it, into play.
pub(super) struct Loading {
    game: GameId,
    door: Door,
    decoded: Option<Receiver<Result<Moment, DecodeError>>>,
}

impl Library {
    pub fn open(storage: &mut dyn Storage) -> Self {
        storage.submit(StorageRequest::LoadProfile);
        storage.submit(StorageRequest::List);
        Self { profile: None, saves: None }
    }

    /// The storage answers in order, so the list comes after the profile.
    pub fn is_ready(&self) -> bool {
        self.saves.is_some()
    }

    pub fn saves(&self) -> impl Iterator<Item = &SaveSummary> {
        self.saves.iter().flatten()
    }

    pub fn find(&self, id: &str) -> Result<GameId, Notice> {
        self.saves()
            .map(|save| save.header.game)
            .find(|game| game.to_string() == id)
            .ok_or(Notice::SaveMissing)
    }

    pub fn latest_named(&self, name: &Name) -> Option<GameId> {
        self.saves().find(|save| save.header.name == name.as_str()).map(|save| save.header.game)
    }

    pub fn set_profile(&mut self, profile: Profile, storage: &mut dyn Storage) {
        if self.profile.as_ref() != Some(&profile) {
            storage.submit(StorageRequest::SaveProfile((&profile).into()));
            self.profile = Some(profile);
        }
    }
}

impl App {
    pub(super) fn resume(&mut self, game: GameId, door: Door) -> Result<(), Notice> {
        self.profile()?;
        self.end_session();
        if let Some(moment) = self.autosave.pending(game) {
            return self.start_hosting(game, moment, door);
        }
        self.ports.storage.submit(StorageRequest::Load(game));
        self.loading = Some(Loading { game, door, decoded: None });
        Ok(())
    }

    pub(super) fn delete_save(&mut self, game: GameId) -> Result<(), Notice> {
        if self.position().is_some_and(|turn| turn.game == game) {
            return Err(Notice::SaveInUse);
        }
        self.autosave.forget(game);
        self.ports.storage.submit(StorageRequest::Delete(game));
        Ok(())
    }

    pub(super) fn poll_storage(&mut self) {
        while let Some(event) = self.ports.storage.poll() {
            if let Err(notice) = self.handle_storage(event) {
                self.notices.post(notice);
            }
        }
        if let Err(notice) = self.finish_loading() {
            self.fail_loading(notice);
        }
    }

    fn handle_storage(&mut self, event: StorageEvent) -> Result<(), Notice> {
        match event {
            // A stored name that no longer passes is as good as none: the player is asked again.
            StorageEvent::ProfileLoaded(stored) => {
                self.library.profile = stored?.and_then(|stored| {
                    Some(Profile {
                        name: Name::new(&stored.name).ok()?,
                        avatar: Avatar::named(&stored.avatar),
                    })
                });
            }
            StorageEvent::ProfileSaved(result) => result?,
            StorageEvent::Listed(saves) => {
                // Even a list that failed ends the wait: the player can still play.
                let known = self.library.saves.get_or_insert_default();
                *known = saves?;
            }
            StorageEvent::Loaded(_, Ok(stored)) => self.decode(stored),
            StorageEvent::Loaded(_, Err(error)) => self.fail_loading(match error {
                StorageError::Damaged(detail) => Notice::SaveDamaged { detail },
                other => other.into(),
            }),
            StorageEvent::Deleted(_, result) => {
                self.ports.storage.submit(StorageRequest::List);
                result?;
            }
            StorageEvent::Saved { game, tick, result: Ok(()) } => self.saved(game, tick),
            StorageEvent::Saved { game, result: Err(error), .. } => {
                if self.autosave.failed(game) {
                    return Err(Notice::SaveFailed { detail: error.to_string() });
                }
            }
        }
        Ok(())
    }

    fn saved(&mut self, game: GameId, tick: u64) {
        self.autosave.written(game);
        let in_play = self.position().is_some_and(|turn| turn.game == game);
        // Nothing is told of a game before its `Ready`.
        if !in_play || self.session.as_ref().is_some_and(Session::is_ready) {
            self.notices.emit(Event::Saved { tick });
        }
        if !self.autosave.is_failing() {
            self.notices.withdraw(|notice| matches!(notice, Notice::SaveFailed { .. }));
        }
        // The list is not on the screen during play, so it need not follow every save.
        if !in_play || self.library.saves().all(|save| save.header.game != game) {
            self.ports.storage.submit(StorageRequest::List);
        }
    }

    fn decode(&mut self, StoredGame { root, entities, regions }: StoredGame) {
        let Some(loading) = &mut self.loading else { return };
        let (sender, receiver) = channel();
        loading.decoded = Some(receiver);
        let records = std::iter::once(root)
            .chain(entities)
            .chain(regions.into_iter().map(|(_, record)| record));
        self.ports.jobs.spawn(Box::new(move || drop(sender.send(decode_game(records)))));
    }

    fn finish_loading(&mut self) -> Result<(), Notice> {
        let Some(Loading { game, door, decoded: Some(decoded) }) = &self.loading else {
            return Ok(());
        };
        let (game, door) = (*game, *door);
        let moment = match decoded.try_recv() {
            Err(TryRecvError::Empty) => return Ok(()),
            Err(TryRecvError::Disconnected) => {
                Err(Notice::SaveDamaged { detail: "reading it failed".into() })
            }
            Ok(Err(DecodeError::Newer)) => Err(Notice::SaveTooNew),
            Ok(decoded) => {
                decoded.map_err(|error| Notice::SaveDamaged { detail: error.to_string() })
            }
        };
        self.loading = None;
        self.start_hosting(game, moment?, door)
    }

    fn fail_loading(&mut self, notice: Notice) {
        self.loading = None;
        self.notices.post(notice);
        self.notices.emit(Event::Ended);
    }
}
