//! A Battle as bytes: its commands and lobby, and the keyframes and events that replays share.

mod columns;
pub(crate) mod command;
mod event;
mod keyframe;
pub(crate) mod lobby;
mod rows;
mod values;

pub use event::{decode_event, encode_event};
pub use keyframe::{decode_contest, encode_contest};
