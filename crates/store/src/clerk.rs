//! Turns each of the app's requests into queries, and their outcome into its answer.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use skerry_app::{GameId, PlayerId, SaveBatch, StorageError, StorageEvent, StorageRequest};

use crate::custody::Custody;
use crate::database::Database;
use crate::failure::Failure;
use crate::{aside, reports};

pub(crate) struct Clerk {
    custody: Custody,
    /// Saves that are not written over until there is a copy of them.
    damaged_saves: BTreeSet<GameId>,
    /// The app asks only once for these, so they wait here while the disk is full.
    awaiting_room: BTreeMap<Preference, Change>,
    /// What the app has not asked for, and must hear before its answer.
    news: Vec<StorageEvent>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Preference {
    Profile,
    Keys,
    Settings,
    Hubs,
    Mute(PlayerId),
}

type Change = Box<dyn Fn(&mut Database) -> Result<(), Failure>>;

impl Clerk {
    pub fn new(file: Option<PathBuf>) -> Self {
        Self {
            custody: Custody::of(file),
            damaged_saves: BTreeSet::new(),
            awaiting_room: BTreeMap::new(),
            news: Vec::new(),
        }
    }

    /// The answer comes last.
    pub fn serve(&mut self, request: StorageRequest) -> Vec<StorageEvent> {
        self.catch_up();
        let answer = self.answer(request);
        let replaced = self.custody.salvage.take().map(StorageEvent::Replaced);
        replaced.into_iter().chain(self.news.drain(..)).chain([answer]).collect()
    }

    pub fn catch_up(&mut self) {
        self.awaiting_room
            .retain(|_, change| matches!(self.custody.run(&*change), Err(Failure::Full)));
    }

    fn answer(&mut self, request: StorageRequest) -> StorageEvent {
        match request {
            StorageRequest::LoadProfile => StorageEvent::ProfileLoaded(self.run(Database::profile)),
            StorageRequest::SaveProfile(profile) => StorageEvent::ProfileSaved(
                self.prefer(Preference::Profile, move |database| database.set_profile(&profile)),
            ),
            StorageRequest::List => StorageEvent::Listed(self.run(Database::list)),
            StorageRequest::KeepDamaged(game) => {
                self.damaged_saves.insert(game);
                StorageEvent::Listed(self.run(Database::list))
            }
            StorageRequest::Load(game) => {
                StorageEvent::Loaded(game, self.run(|database| database.load(game)))
            }
            StorageRequest::LoadBoards(game, boards) => {
                StorageEvent::BoardsLoaded(self.run(|database| database.boards(game, &boards)))
            }
            StorageRequest::Delete(game) => {
                StorageEvent::Deleted(game, self.run(|database| database.delete(game)))
            }
            StorageRequest::Save(batch) => StorageEvent::Saved {
                game: batch.header.game,
                tick: batch.header.tick,
                result: self.save(&batch),
            },
            StorageRequest::LoadPeople => StorageEvent::People(self.run(Database::people)),
            StorageRequest::Log(visits) => StorageEvent::People(self.run(|database| {
                database.log(&visits)?;
                database.people()
            })),
            StorageRequest::SetMuted(player, muted) => StorageEvent::People(
                self.prefer(Preference::Mute(player), move |it| it.set_muted(player, muted))
                    .and_then(|()| self.run(Database::people)),
            ),
            StorageRequest::LoadKeys => StorageEvent::KeysLoaded(self.run(Database::keys)),
            StorageRequest::SaveKeys(keys) => StorageEvent::ProfileSaved(
                self.prefer(Preference::Keys, move |database| database.set_keys(&keys)),
            ),
            StorageRequest::LoadSettings => {
                StorageEvent::SettingsLoaded(self.run(Database::settings))
            }
            StorageRequest::SaveSettings(settings) => StorageEvent::ProfileSaved(
                self.prefer(Preference::Settings, move |database| database.set_settings(&settings)),
            ),
            StorageRequest::ListReplays => StorageEvent::ReplaysListed(self.run(Database::replays)),
            StorageRequest::AppendReplay(part) => {
                StorageEvent::ReplayAppended(self.run(|database| database.append_replay(&part)))
            }
            StorageRequest::LoadReplay(id) => {
                StorageEvent::ReplayLoaded(self.run(|database| database.load_replay(id)))
            }
            StorageRequest::DeleteReplay(id) => {
                StorageEvent::ReplayDeleted(self.run(|database| database.delete_replay(id)))
            }
            StorageRequest::LoadHubs => StorageEvent::HubsLoaded(self.run(Database::hubs)),
            StorageRequest::SaveHubs(hubs) => StorageEvent::ProfileSaved(
                self.prefer(Preference::Hubs, move |database| database.set_hubs(&hubs)),
            ),
            StorageRequest::WriteReport(text) => {
                StorageEvent::ReportWritten(reports::write(self.custody.file(), &text))
            }
        }
    }

    fn save(&mut self, batch: &SaveBatch) -> Result<(), StorageError> {
        let game = batch.header.game;
        if let Some(file) = self.custody.file().filter(|_| self.damaged_saves.contains(&game)) {
            let file = file.to_owned();
            let folder = self.run(|database| aside::copy(database, &file))?;
            self.news.push(StorageEvent::DamagedSaveKept(folder));
            self.damaged_saves.remove(&game);
        }
        self.run(|database| database.save(batch))
    }

    fn prefer(
        &mut self,
        preference: Preference,
        change: impl Fn(&mut Database) -> Result<(), Failure> + 'static,
    ) -> Result<(), StorageError> {
        let outcome = self.custody.run(&change);
        match outcome {
            Err(Failure::Full) => self.awaiting_room.insert(preference, Box::new(change)),
            _ => self.awaiting_room.remove(&preference),
        };
        outcome.map_err(|failure| failure.explain(self.custody.file()))
    }

    fn run<T>(
        &mut self,
        query: impl Fn(&mut Database) -> Result<T, Failure>,
    ) -> Result<T, StorageError> {
        self.custody.run(query).map_err(|failure| failure.explain(self.custody.file()))
    }
}
