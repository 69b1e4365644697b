//! The types that cross to the page. `ui/src/api/generated.ts` is made from them.

mod hud;
mod input;
mod notice;
mod request;
mod view;

pub use hud::*;
pub use input::*;
pub use notice::*;
pub use request::*;
pub use view::*;
