//! Whole apps on virtual time, with their network, disk and jobs in memory.

#![allow(clippy::unwrap_used, clippy::panic)]

mod alone;
mod battles;
mod campaigns;
mod chat;
mod copies;
mod entry;
mod files;
mod handover;
mod hubs;
mod keys;
mod kit;
mod lesson;
mod pictures;
mod presence;
mod replays;
mod saves;
mod secrets;
mod table;
mod together;
mod typescript;
