//! The lobby server and relay.
