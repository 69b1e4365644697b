//! Whole apps on virtual time, with their network, disk and jobs in memory.

#![allow(clippy::unwrap_used, clippy::panic)]

mod alone;
mod kit;
mod pictures;
mod saves;
mod together;
mod typescript;
