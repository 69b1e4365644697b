//! Raw input, and what every mode needs to make sense of it.

mod controls;
mod event;
mod fingers;
mod hands;
mod held;
mod keys;
mod pointers;

pub(crate) use controls::{Controls, Wish};
pub use event::{Action, InputEvent, PointerKind, Way};
pub(crate) use event::{MAIN_BUTTON, SECONDARY_BUTTON};
pub(crate) use fingers::Pinch;
pub(crate) use hands::{Hands, Motion, slip};
pub(crate) use held::{HeldKeys, LONGEST_STEP};
pub(crate) use keys::BINDINGS;
pub use keys::Binding;
