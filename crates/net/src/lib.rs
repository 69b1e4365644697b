//! The transport: identity, invites, links, discovery, hubs and the web server, on libp2p.
//!
//! [`Network`] passes commands to the `driver`, which owns the swarm on a thread of its own. Each
//! link, and each advert being read or served, is a task there. In a browser `tab` stands in for
//! the driver, and only dials.

// A browser uses only the calling half of the modules that it shares.
#![cfg_attr(target_arch = "wasm32", allow(dead_code))]

mod address;
mod events;
mod frames;
mod greeting;
mod identity;
mod invite;
mod limits;
mod line;
mod link;
mod links;
mod network;
mod runtime;
mod swarm;
mod ticket;
mod web_link;

#[cfg(not(target_arch = "wasm32"))]
mod advert;
#[cfg(not(target_arch = "wasm32"))]
mod beacon;
#[cfg(not(target_arch = "wasm32"))]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod driver;
#[cfg(not(target_arch = "wasm32"))]
mod firewall;
#[cfg(not(target_arch = "wasm32"))]
mod hubs;
#[cfg(not(target_arch = "wasm32"))]
mod key_file;
#[cfg(not(target_arch = "wasm32"))]
mod listener;
#[cfg(not(target_arch = "wasm32"))]
mod relay;
#[cfg(not(target_arch = "wasm32"))]
mod web;

#[cfg(any(target_arch = "wasm32", test))]
mod route;
#[cfg(target_arch = "wasm32")]
mod tab;

pub use address::{AddressError, ListenAddress, Relay};
pub use identity::Identity;
pub use invite::{Invite, InviteError};
pub use network::Network;
#[cfg(not(target_arch = "wasm32"))]
pub use {
    hubs::HubCheck,
    key_file::IdentityError,
    web::{WebAddress, WebAddressError, WebFiles, WebOptions},
};
