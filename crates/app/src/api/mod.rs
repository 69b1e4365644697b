//! The types that cross to the page. `ui/src/api/generated.ts` is made from them.

mod chat;
mod game;
mod hud;
mod input;
mod notice;
mod presence;
mod request;
mod view;

pub use chat::*;
pub use game::*;
pub use hud::*;
pub use input::*;
pub use notice::*;
pub use presence::*;
pub use request::*;
pub use view::*;
