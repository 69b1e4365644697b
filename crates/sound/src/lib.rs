//! Plays a frame's sounds.
