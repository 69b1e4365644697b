//! What the app needs of its surroundings. No call blocks: commands go in, and events are polled.
//!
//! Whoever runs the app calls [`App::step`](crate::App::step) soon after an event becomes ready or a
//! job ends, as well as at the time that the last step asked for.

mod files;
mod hubs;
mod replays;
mod shelves;
mod storage;
mod transport;

use std::pin::Pin;

pub use files::{Dialog, Painter, Painting, Source, Target};
pub use hubs::{HubAddress, HubEvent, HubLobby, HubPlan, Posting, StoredHubs};
pub use replays::{ReplayId, ReplayPart, StoredReplay};
pub use shelves::{
    CampaignChanges, Cover, Covers, Deferred, ShelfChanges, StoredCampaign, StoredShelf,
    StoredTabletop, TabletopChanges, defer,
};
pub use storage::{
    Passage, People, Salvage, SaveBatch, SaveHeader, SaveSummary, Storage, StorageError,
    StorageEvent, StorageRequest, StoredGame, StoredKeys, StoredSettings, Visit,
};
pub use transport::{CloseReason, Transport, TransportEvent, WebFailure};

pub use skerry_lockstep::Device as DeviceClass;

pub type Job = Box<dyn FnOnce() + Send>;
pub type WaitingJob = Pin<Box<dyn Future<Output = ()> + Send>>;

/// Runs slow work away from the game's thread, starting it in the order given.
pub trait Jobs: Send {
    fn spawn(&mut self, job: Job);

    /// For work on a whole board or file, which other jobs should not wait for.
    fn spawn_long(&mut self, job: Job) {
        self.spawn(job);
    }

    /// For long work that waits for a [`Painter`]. Where nothing may block, this must be replaced.
    fn spawn_waiting(&mut self, job: WaitingJob) {
        self.spawn_long(Box::new(|| pollster::block_on(job)));
    }
}

pub struct Ports {
    /// Desktops are chosen to host before phones, and browsers never.
    pub device: DeviceClass,
    pub transport: Box<dyn Transport>,
    pub storage: Box<dyn Storage>,
    pub jobs: Box<dyn Jobs>,
}
