//! One typed API for every front end: a non-blocking [`App::step`] over the [`Transport`],
//! [`Storage`] and [`Jobs`] that a platform provides.

mod api;
mod app;
mod autosave;
mod chance;
mod event;
mod export;
mod lesson;
pub mod limits;
mod nearby;
mod notices;
mod pending;
mod pictures;
mod ports;
mod replays;
mod rules;
mod same;
mod session;
mod workshop;

pub use api::*;
pub use app::{App, Opening, VoyageReport};
pub use event::{Event, PieceReport, PlayerReport, StateReport};
pub use export::Export;
pub use pictures::gallery_of;
pub use ports::*;
pub use skerry_lockstep::{GameId, LinkId};
pub use skerry_scene::Viewport;
pub use skerry_sim::{BlobId, BoardId, PlayerId};
pub use workshop::{WriteError, write_files, write_map};
