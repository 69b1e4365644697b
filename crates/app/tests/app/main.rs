//! Whole apps on virtual time, with their network, disk and jobs in memory.

#![allow(clippy::unwrap_used, clippy::panic)]

mod alone;
mod background;
mod battles;
mod browsers;
mod campaigns;
mod chart;
mod chat;
mod copies;
mod crews;
mod entry;
mod files;
mod handover;
mod hubs;
mod islands;
mod keys;
mod kit;
mod lesson;
mod pictures;
mod presence;
mod replays;
mod saves;
mod secrets;
mod settings;
mod system;
mod table;
mod together;
mod typescript;
mod visits;
mod voyages;
