//! The native transport: identity, invites, links, discovery and hubs, on libp2p.
//!
//! [`Network`] passes commands to the `driver`, which owns the swarm on a thread of its own. Each
//! link, and each advert being read or served, is a task there.

mod address;
mod advert;
mod beacon;
mod browser;
mod driver;
mod events;
mod firewall;
mod frames;
mod greeting;
mod hubs;
mod identity;
mod invite;
mod limits;
mod line;
mod link;
mod listener;
mod network;
mod relay;
mod swarm;

pub use address::{AddressError, ListenAddress};
pub use hubs::HubCheck;
pub use identity::{Identity, IdentityError};
pub use invite::{Invite, InviteError};
pub use network::Network;
pub use relay::Relay;
