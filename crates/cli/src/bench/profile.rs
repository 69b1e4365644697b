//! A profile in a passing folder, with whatever a benchmark needs to find in it.

use std::path::Path;
use std::sync::mpsc::{Receiver, channel};

use skerry_app::{
    GameId, ReplayId, ReplayPart, SaveBatch, Storage, StorageEvent, StorageRequest, defer,
};
use skerry_native::Home;
use skerry_store::Store;
use tempfile::TempDir;

use crate::Outcome;
use crate::client::Client;

pub struct Profile(TempDir);

/// Writes to a profile while no app has it open.
pub struct Writer {
    store: Store,
    woken: Receiver<()>,
}

impl Profile {
    pub fn new() -> Outcome<Self> {
        Ok(Self(tempfile::tempdir()?))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn megabytes(&self) -> Outcome<f64> {
        let sizes = std::fs::read_dir(self.path())?.map(|file| Ok(file?.metadata()?.len()));
        Ok(sizes.sum::<Outcome<u64>>()? as f64 / 1e6)
    }

    pub fn writer(&self) -> Outcome<Writer> {
        Writer::at(self.path())
    }
}

/// The real app, on a profile's folder.
pub fn open(profile: &Path) -> Outcome<Client> {
    Client::at(Home::at(profile.into()), "Bench", "captain")
}

pub fn game_id(number: u8) -> GameId {
    GameId([number; 16])
}

impl Writer {
    pub fn at(profile: &Path) -> Outcome<Self> {
        let (wake, woken) = channel();
        let store = Store::start(Some(profile.join("skerry.db")), move || _ = wake.send(()))?;
        Ok(Self { store, woken })
    }

    pub fn save(&mut self, batch: SaveBatch) -> Outcome {
        self.write(StorageRequest::Save(batch.into()))
    }

    pub fn add_replay(&mut self, number: u8, summary: Vec<u8>, file: Vec<u8>) -> Outcome {
        let (replay, bytes) = (ReplayId([number; 16]), defer(move || file));
        self.write(StorageRequest::AppendReplay(ReplayPart { replay, number: 0, summary, bytes }))
    }

    fn write(&mut self, request: StorageRequest) -> Outcome {
        self.store.submit(request);
        loop {
            self.woken.recv()?;
            while let Some(event) = self.store.poll() {
                if let StorageEvent::Saved { result, .. } | StorageEvent::ReplayAppended(result) =
                    event
                {
                    return Ok(result?);
                }
            }
        }
    }
}
