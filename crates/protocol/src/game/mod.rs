//! The game's own types as bytes: commands, and the records of a save or a snapshot.

mod charter;
mod command;
pub(crate) mod player;
mod presence;
mod record;

pub use command::{Introduction, Profile};
pub use record::{decode_game, decode_game_on, encode_game, encode_player, encode_root};
