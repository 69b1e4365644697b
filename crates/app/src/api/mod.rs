//! The types that cross to the page. `ui/src/api/generated.ts` is made from them.

mod campaign;
mod catalogue;
mod chat;
mod editor;
mod files;
mod game;
mod hud;
mod input;
mod notice;
mod patch;
mod presence;
mod request;
mod table;
mod view;

pub use campaign::*;
pub use catalogue::*;
pub use chat::*;
pub use editor::*;
pub use files::*;
pub use game::*;
pub use hud::*;
pub use input::*;
pub use notice::*;
pub use patch::Patch;
pub use presence::*;
pub use request::*;
pub use table::*;
pub use view::*;
