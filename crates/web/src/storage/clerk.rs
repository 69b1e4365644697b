//! Carries out each of the app's requests in one transaction.

use std::collections::HashMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use skerry_app::{
    GameId, Listing, Profile, SaveBatch, StorageEvent, StorageRequest, StoredGame, StoredHubs,
};

use super::vault::{Access, Outcome, Transaction, Vault};
use super::{games, people, replays, shelves};

const PROFILE: &str = "profile";
const KEYS: &str = "keys";
const SETTINGS: &str = "settings";
const HUBS: &str = "hubs";

pub(super) struct Clerk<V> {
    vault: V,
    /// Each game's revision when this tab last read or wrote it.
    revisions: HashMap<GameId, u64>,
}

impl<V: Vault> Clerk<V> {
    pub fn new(vault: V) -> Self {
        Self { vault, revisions: HashMap::new() }
    }

    /// `now` is in seconds since 1970.
    pub async fn answer(&mut self, request: StorageRequest, now: i64) -> StorageEvent {
        use {StorageEvent as Event, StorageRequest as Request};
        match request {
            Request::LoadProfile => {
                let stored = self.get::<Option<_>>(PROFILE).await;
                Event::ProfileLoaded(
                    stored.map(|it| it.map(|(name, avatar)| Profile { name, avatar })),
                )
            }
            Request::SaveProfile(Profile { name, avatar }) => {
                self.set(PROFILE, (name, avatar)).await
            }
            Request::LoadKeys => Event::KeysLoaded(self.get(KEYS).await),
            Request::SaveKeys(keys) => self.set(KEYS, keys).await,
            Request::LoadSettings => Event::SettingsLoaded(self.get(SETTINGS).await),
            Request::SaveSettings(settings) => self.set(SETTINGS, settings).await,
            Request::LoadHubs => {
                let stored = self.get::<(_, Listing)>(HUBS).await;
                Event::HubsLoaded(
                    stored.map(|(addresses, listing)| StoredHubs { addresses, listing }),
                )
            }
            Request::SaveHubs(hubs) => self.set(HUBS, (hubs.addresses, hubs.listing)).await,

            // A browser has no folder from which a player could fetch a copy.
            Request::List | Request::KeepDamaged(_) => {
                Event::Listed(self.read(async |db| games::list(db).await).await)
            }
            Request::Load(game) => Event::Loaded(game, self.load(game).await),
            Request::LoadBoards(game, boards) => Event::BoardsLoaded(
                self.read(async |db| shelves::read_boards(db, game, &boards).await).await,
            ),
            Request::Delete(game) => {
                Event::Deleted(game, self.write(async |db| games::delete(db, game).await).await)
            }
            Request::Save(batch) => Event::Saved {
                game: batch.header.game,
                tick: batch.header.tick,
                result: self.save(&batch, now).await,
            },

            Request::LoadPeople => {
                Event::People(self.read(async |db| people::read(db).await).await)
            }
            Request::Log(visits) => {
                Event::People(self.write(async |db| people::log(db, &visits, now).await).await)
            }
            Request::SetMuted(player, muted) => {
                Event::People(self.write(async |db| people::mute(db, player, muted).await).await)
            }

            Request::ListReplays => {
                Event::ReplaysListed(self.read(async |db| replays::list(db).await).await)
            }
            Request::AppendReplay(part) => Event::ReplayAppended(
                self.write(async |db| replays::append(db, &part, now).await).await,
            ),
            Request::LoadReplay(id) => {
                Event::ReplayLoaded(self.read(async |db| replays::load(db, id).await).await)
            }
            Request::DeleteReplay(id) => {
                Event::ReplayDeleted(self.write(async |db| replays::delete(db, id).await).await)
            }

            Request::WriteReport(text) => {
                tracing::warn!("a desync report: {text:?}");
                Event::ReportWritten(Ok("the browser's console".into()))
            }
        }
    }

    async fn load(&mut self, game: GameId) -> Outcome<StoredGame> {
        let (stored, revision) = self.read(async |db| games::load(db, game).await).await?;
        self.revisions.insert(game, revision);
        Ok(stored)
    }

    async fn save(&mut self, batch: &SaveBatch, now: i64) -> Outcome {
        // Forgotten until this save is through: changes must not be laid over one that failed.
        let known = self.revisions.remove(&batch.header.game);
        let revision = self.write(async |db| games::save(db, batch, known, now).await).await?;
        self.revisions.insert(batch.header.game, revision);
        Ok(())
    }

    async fn get<T: DeserializeOwned + Default>(&mut self, key: &str) -> Outcome<T> {
        Ok(self.read(async |db| db.read(key).await).await?.unwrap_or_default())
    }

    async fn set(&mut self, key: &str, value: impl Serialize) -> StorageEvent {
        StorageEvent::ProfileSaved(self.write(async |db| db.write(key, &value)).await)
    }

    async fn read<T>(
        &mut self,
        query: impl AsyncFnOnce(&V::Transaction) -> Outcome<T>,
    ) -> Outcome<T> {
        query(&self.vault.begin(Access::Read).await?).await
    }

    async fn write<T>(
        &mut self,
        change: impl AsyncFnOnce(&mut V::Transaction) -> Outcome<T>,
    ) -> Outcome<T> {
        let mut transaction = self.vault.begin(Access::Write).await?;
        let answer = change(&mut transaction).await?;
        transaction.commit().await?;
        Ok(answer)
    }
}
