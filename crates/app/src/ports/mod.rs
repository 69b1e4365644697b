//! What the app needs of its surroundings. No call blocks: commands go in, and events are polled.
//!
//! Whoever runs the app calls [`App::step`](crate::App::step) soon after an event becomes ready or a
//! job ends, as well as at the time that the last step asked for.

mod storage;
mod transport;

pub use storage::{
    Passage, People, SaveBatch, SaveHeader, SaveSummary, Storage, StorageError, StorageEvent,
    StorageRequest, StoredGame, Visit,
};
pub use transport::{CloseReason, Transport, TransportEvent};

pub use skerry_lockstep::Device as DeviceClass;

pub type Job = Box<dyn FnOnce() + Send>;

/// Runs slow work away from the game's thread, starting it in the order given.
pub trait Jobs: Send {
    fn spawn(&mut self, job: Job);
}

pub struct Ports {
    /// Desktops are chosen to host before phones.
    pub device: DeviceClass,
    pub transport: Box<dyn Transport>,
    pub storage: Box<dyn Storage>,
    pub jobs: Box<dyn Jobs>,
}
