//! Whole apps on virtual time, with their network, disk and jobs in memory.

#![allow(clippy::unwrap_used, clippy::panic)]

mod alone;
mod campaigns;
mod chat;
mod copies;
mod entry;
mod files;
mod handover;
mod kit;
mod pictures;
mod presence;
mod saves;
mod secrets;
mod table;
mod together;
mod typescript;
