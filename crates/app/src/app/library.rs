//! The profile, the saved games and the people played with: what is known of them, and the
//! storage's answers.

use std::collections::BTreeSet;

use skerry_lockstep::GameId;
use skerry_protocol::Profile;
use skerry_scene::Keymap;
use skerry_sim::{Avatar, Name, PlayerId};

use super::App;
use crate::session::Session;
use crate::{
    Companion, Event, Mode, Notice, Salvage, SaveSummary, Storage, StorageError, StorageEvent,
    StorageRequest,
};

pub(super) struct Library {
    pub profile: Option<Profile>,
    pub played_with: Vec<Companion>,
    pub muted: BTreeSet<PlayerId>,
    /// The latest first. None until they have been listed.
    saves: Option<Vec<SaveSummary>>,
}

impl Library {
    pub fn open(storage: &mut dyn Storage) -> Self {
        storage.submit(StorageRequest::LoadProfile);
        storage.submit(StorageRequest::LoadPeople);
        storage.submit(StorageRequest::LoadKeys);
        storage.submit(StorageRequest::LoadSettings);
        storage.submit(StorageRequest::ListReplays);
        storage.submit(StorageRequest::LoadHubs);
        storage.submit(StorageRequest::List);
        Self { profile: None, played_with: Vec::new(), muted: BTreeSet::new(), saves: None }
    }

    /// The storage answers in order, so the list comes after the rest.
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

    pub fn has(&self, game: GameId) -> bool {
        self.saves().any(|save| save.header.game == game)
    }

    pub fn has_campaign(&self, game: GameId) -> bool {
        self.saves().any(|save| save.header.game == game && save.has_campaign)
    }

    pub fn mode(&self, game: GameId) -> Option<Mode> {
        self.saves().find(|save| save.header.game == game).map(|save| save.header.mode)
    }

    pub fn contacts(&self, game: GameId) -> Vec<String> {
        let save = self.saves().find(|save| save.header.game == game);
        save.map(|save| save.header.contacts.clone()).unwrap_or_default()
    }

    pub fn set_muted(&mut self, player: PlayerId, muted: bool, storage: &mut dyn Storage) {
        let changed = if muted { self.muted.insert(player) } else { self.muted.remove(&player) };
        if changed {
            storage.submit(StorageRequest::SetMuted(player, muted));
        }
    }

    pub fn latest_named(&self, name: &Name, mode: Mode) -> Option<GameId> {
        let mut headers = self.saves().map(|save| &save.header);
        headers.find(|it| it.name == name.as_str() && it.mode == mode).map(|header| header.game)
    }

    pub fn set_profile(&mut self, profile: Profile, storage: &mut dyn Storage) {
        storage.submit(StorageRequest::SaveProfile((&profile).into()));
        self.profile = Some(profile);
    }
}

impl App {
    /// Tells the player that their key was damaged, and is now in this folder.
    pub fn report_key_set_aside(&mut self, path: String) {
        self.notices.post(Notice::KeySetAside { path });
    }

    pub(super) fn delete_save(&mut self, game: GameId) -> Result<(), Notice> {
        if self.is_playing(game) {
            return Err(Notice::SaveInUse);
        }
        self.autosave.forget(game);
        self.ports.storage.submit(StorageRequest::Delete(game));
        Ok(())
    }

    pub(super) fn poll_storage(&mut self) {
        while let Some(event) = self.ports.storage.poll() {
            if !matches!(event, StorageEvent::Saved { .. } | StorageEvent::ReplayAppended(_)) {
                self.presenter.stir();
            }
            if let Err(notice) = self.handle_storage(event) {
                self.notices.post(notice);
            }
        }
        self.poll_decoding();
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
                let is_first = !self.library.is_ready();
                let known = self.library.saves.get_or_insert_default();
                *known = saves?;
                if is_first {
                    self.resume_interrupted();
                }
            }
            StorageEvent::People(people) => {
                let people = people?;
                self.library.played_with = people.played_with;
                // Later answers may lag behind what the player has just asked for.
                if !self.library.is_ready() {
                    self.library.muted = people.muted.into_iter().collect();
                }
            }
            StorageEvent::ReportWritten(path) => {
                self.notices.post(Notice::DesyncReported { path: path? });
            }
            StorageEvent::Loaded(game, stored) => {
                let offered = self.offer_boards(game, &stored);
                self.decode(game, stored);
                offered?;
            }
            StorageEvent::KeysLoaded(keys) => self.set_keymap(Keymap::load(keys?)),
            StorageEvent::SettingsLoaded(stored) => {
                // Unread, they are the usual ones, or a damaged profile would also be silent.
                self.load_settings(stored.as_ref().unwrap_or(&Default::default()));
                stored?;
            }
            StorageEvent::ReplaysListed(stored) => self.replays_listed(&stored?),
            StorageEvent::ReplayAppended(result) => self.replay_appended(result)?,
            StorageEvent::ReplayLoaded(file) => self.replay_loaded(file)?,
            StorageEvent::ReplayDeleted(result) => self.replay_deleted(result)?,
            StorageEvent::HubsLoaded(stored) => self.hubs.load(&stored?),
            StorageEvent::BoardsLoaded(stored) => self.boards_loaded(stored)?,
            StorageEvent::Deleted(_, result) => {
                self.ports.storage.submit(StorageRequest::List);
                result?;
            }
            StorageEvent::Replaced(Salvage { path, games, lost }) => {
                self.autosave.start_over();
                if self.library.is_ready() {
                    self.ports.storage.submit(StorageRequest::ListReplays);
                    self.ports.storage.submit(StorageRequest::List);
                }
                self.notices.withdraw(|notice| matches!(notice, Notice::StorageFailed { .. }));
                self.notices.post(Notice::SavesSetAside { path, games, lost });
            }
            StorageEvent::DamagedSaveKept(path) => {
                self.notices.post(Notice::DamagedSaveKept { path });
            }
            // The tick tells it from a late answer about the copy that it replaces.
            StorageEvent::Saved { game, tick: 0, result }
                if self.desk.restoring.as_ref().is_some_and(|(restored, _)| *restored == game) =>
            {
                self.finish_restoring(result)?;
            }
            StorageEvent::Saved { game, .. } if self.autosave.redo_if_outdated(game) => {}
            StorageEvent::Saved { game, tick, result: Ok(()) } => self.saved(game, tick),
            StorageEvent::Saved { game, result: Err(error), .. } => {
                if self.autosave.failed(game) {
                    return Err(match error {
                        StorageError::Withheld | StorageError::OverQuota => error.into(),
                        _ => Notice::SaveFailed { detail: error.to_string() },
                    });
                }
            }
        }
        Ok(())
    }

    fn saved(&mut self, game: GameId, tick: u64) {
        let in_play = self.is_playing(game);
        let written = self.autosave.written(game);
        if let Some(session) = self.session.as_mut().filter(|_| in_play) {
            session.seat.handle_saved(written.campaign);
            self.discard_spare(tick);
            self.free_pictures();
        }
        if let Some(name) = written.set_aside {
            self.notices.post(Notice::CopyKept { name });
        } else if !in_play || self.session.as_ref().is_some_and(Session::is_ready) {
            // Nothing is told of a game before its `Ready`.
            self.notices.emit(Event::Saved { tick });
        }
        if !self.autosave.is_failing() {
            self.notices.withdraw(|notice| {
                matches!(notice, Notice::SaveFailed { .. } | Notice::StorageOverQuota)
            });
        }
        // The list is not on the screen during play, so it need not follow every save.
        if !in_play || !self.library.has(game) {
            self.ports.storage.submit(StorageRequest::List);
        }
    }
}
