//! Host and guest as state machines.
