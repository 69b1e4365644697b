//! The native storage: the profile, saves and replays, in one SQLite file, and reports beside it.

mod database;
mod failure;
mod hubs;
mod keys;
pub mod limits;
mod people;
mod replays;
mod reports;
mod schema;
mod settings;
mod shelves;
mod store;

pub use store::Store;
