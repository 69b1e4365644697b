//! The native storage: the profile and the saved games, in one SQLite file, and reports beside it.

mod database;
mod failure;
pub mod limits;
mod people;
mod reports;
mod schema;
mod shelves;
mod store;

pub use store::Store;
