//! The profile and saves in a browser.
//!
//! A `Clerk` lays the app's requests out as values under text keys, in any `Vault`: IndexedDB, or
//! memory where the browser withholds that. All but IndexedDB itself is tested on any machine.

mod clerk;
mod games;
#[cfg(target_arch = "wasm32")]
mod indexed_db;
#[cfg(target_arch = "wasm32")]
mod key;
mod memory;
mod people;
#[cfg(target_arch = "wasm32")]
mod port;
mod replays;
mod shelves;
#[cfg(test)]
mod tests;
mod vault;

#[cfg(target_arch = "wasm32")]
pub use {key::device_key, port::BrowserStorage};
