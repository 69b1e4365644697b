//! The shared state, its commands and its tick.
