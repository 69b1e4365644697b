//! Every bound on a device's own controls, with its reason.

/// Control groups: one for each digit key.
pub const GROUPS: usize = 10;
/// Keys for one action: twice what any has by default.
pub const MAX_KEYS_PER_ACTION: usize = 4;
/// Bytes in a key's name, without its modifiers: the longest in the web's standard has 22.
pub const MAX_KEY_NAME: usize = 32;
/// Fingers that are followed at once: one person has no more.
pub(crate) const MAX_FINGERS: usize = 10;
/// Points in a lasso: several times round a large screen. Beyond it, the last one follows the finger.
pub(crate) const MAX_LASSO_POINTS: usize = 1024;
/// Orders that wait for the next step: more than anyone gives between two frames.
pub(crate) const MAX_ORDERS_IN_STEP: usize = 64;
/// Arrows at the edge of the screen: more would only be a border.
pub(crate) const MAX_SIGHTINGS: usize = 8;
