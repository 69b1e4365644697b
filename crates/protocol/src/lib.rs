//! Wire and file messages, their compression and their limits.
//!
//! The formats are in `proto/`. Nothing decoded here is trusted: each value is bounded and checked
//! before it becomes one of the types that the rest of the game uses.

mod battle;
pub mod blob;
mod board;
pub mod chat;
pub mod dice;
mod envelope;
mod error;
mod game;
pub mod limits;
mod message;
mod roster;
mod seating;
mod snapshot;
mod status;
mod table;
mod turn;
mod values;
mod version;
mod voyage;

mod pb {
    include!(concat!(env!("OUT_DIR"), "/skerry.rs"));
}

pub use battle::{decode_contest, decode_event, encode_contest, encode_event};
pub use board::{
    RecordKey, board_records, decode_board, decode_campaign, encode_board, encode_campaign,
    encode_region,
};
pub use error::DecodeError;
pub use game::{
    Introduction, Profile, decode_game, decode_game_on, encode_game, encode_player, encode_root,
};
pub use message::{Chunk, Farewell, Message, Refusal};
pub use roster::{Contact, Device, Former, Member, Parting, Reach, Roster};
pub use seating::{Holding, Opening, Request, Start};
pub use skerry_sim::PlayerId;
pub use snapshot::Snapshot;
pub use status::{Claim, Stance, Status};
pub use table::{Courier, Packing};
pub use turn::{
    Change, Epoch, GameId, GameTag, Mark, Order, RunId, Stamp, Stamped, StateHash, Turn, TurnId,
};
pub use version::{Advert, Version};
pub use voyage::voyage_changes;

/// A value that travels as bytes.
pub trait Wire: Sized {
    fn encode(&self) -> Vec<u8>;
    /// Takes any bytes at all without a panic.
    fn decode(bytes: &[u8]) -> Result<Self, DecodeError>;
}
