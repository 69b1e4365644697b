//! The game's own types as bytes: commands, and the records of a save or a snapshot.

mod charter;
mod command;
mod player;
mod presence;
mod record;
mod region;
mod values;

pub use command::Profile;
pub use record::{decode_game, encode_game, encode_player, encode_region, encode_root};
