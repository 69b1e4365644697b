//! The native storage: the profile, saves and replays, in one SQLite file, and reports beside it.

mod aside;
mod clerk;
mod custody;
mod database;
mod failure;
mod hubs;
mod keys;
mod lease;
pub mod limits;
mod people;
mod replays;
mod reports;
mod salvage;
mod schema;
mod settings;
mod shelves;
mod store;

pub use aside::make_damaged_folder;
pub use store::Store;
