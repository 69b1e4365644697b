//! The native storage: the profile and the saved games, in one SQLite file.

mod database;
mod failure;
mod limits;
mod schema;
mod store;

pub use store::Store;
