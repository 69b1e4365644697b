//! Boards as files for other tools, and as Skerry's own.

mod archive;
mod edits;
mod ground_floor;
mod kit;
mod pictures;
mod players;
mod tiled;
mod uvtt;
