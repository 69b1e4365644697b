//! A Tauri plugin: what Android and iOS tell the shell, and what it asks of them.
//!
//! Each system's own code posts [`Event`]s and carries out [`Call`]s, and neither side waits for
//! the other. Only the surface is handed over in step, through a [`SurfaceSlot`].

#[cfg(target_os = "android")]
pub mod android;
#[cfg(target_os = "ios")]
pub mod ios;
mod limits;
mod mailbox;
mod message;
mod outbox;
#[cfg(any(target_os = "android", target_os = "ios"))]
mod plugin;
mod slot;

pub use mailbox::{EVENTS, Mailbox};
pub use message::{Call, Event, Insets, Permission};
pub use outbox::Outbox;
#[cfg(any(target_os = "android", target_os = "ios"))]
pub use plugin::{Phone, init};
pub use slot::{Lease, SurfaceSlot};
