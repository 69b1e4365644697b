//! The lobby server and relay (`docs/hub.md`). [`Hub::start`] runs one from a [`Config`].
//!
//! `lobbies` holds every rule and does no I/O. The other modules connect it to sockets, a store
//! and metrics. `relay` shares only the metrics with them.

mod config;
mod connection;
mod http;
mod hub;
pub mod limits;
mod lobbies;
mod metrics;
mod origin;
mod pace;
mod relay;
mod server;
mod shared;
mod socket;
mod store;

pub use config::{Config, ConfigError, Endpoint, Environment, Flags, PublicHost};
pub use hub::{Hub, StartError};
pub use lobbies::{DryHub, Rules};
pub use socket::raise_file_limit;
