//! Maps and pictures that were made elsewhere.

mod art;
mod bad_input;
mod formats;
mod habits;
mod kit;
mod objects;
mod pictures;
mod public_maps;
