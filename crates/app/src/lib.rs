//! One typed API for every front end: a non-blocking [`App::step`] over the [`Transport`],
//! [`Storage`] and [`Jobs`] that a platform provides.

mod api;
mod app;
mod autosave;
mod chance;
mod event;
mod explore;
mod export;
pub mod limits;
mod nearby;
mod notices;
mod ports;
mod session;

pub use api::*;
pub use app::App;
pub use event::{Event, PlayerReport, StateReport};
pub use export::Export;
pub use ports::*;
pub use skerry_lockstep::{GameId, LinkId};
pub use skerry_scene::Viewport;
pub use skerry_sim::PlayerId;
