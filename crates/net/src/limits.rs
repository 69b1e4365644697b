//! The transport's limits and deadlines. Sizes of messages are the protocol's.

use std::time::Duration;

/// Links at once: a full game twice over, so that those who rejoin can overlap their old links.
pub const MAX_LINKS: usize = 128;
/// A link, its replacement, and room for a second window.
pub const MAX_LINKS_PER_PEER: usize = 4;
/// Every player, and a school hall of devices that are only looking at the list.
pub const MAX_INCOMING_CONNECTIONS: u32 = 384;
/// Handshakes at once: a whole class may tap Join together.
pub const MAX_PENDING_CONNECTIONS: u32 = 96;
/// Both sides may dial at once, and an old connection takes a while to die.
pub const MAX_CONNECTIONS_PER_PEER: u32 = 8;
/// A connection carries a link and an advert each way, and their replacements.
pub const MAX_STREAMS_PER_CONNECTION: usize = 16;
/// Messages from one link that the app has yet to take. Beyond this the sender waits, so a flood
/// slows nobody else.
pub const MAX_UNREAD_MESSAGES: usize = 32;

/// For a connection, and again for a link's greeting: several lost packets on bad Wi-Fi.
pub const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// libp2p drops streams that arrive together without a word, so a link is opened again.
pub const OPEN_ATTEMPTS: u32 = 8;
/// Grows by this much with each attempt.
pub const OPEN_RETRY_DELAY: Duration = Duration::from_millis(15);
/// How long a closing link may take to deliver its last messages.
pub const LINGER: Duration = Duration::from_secs(2);

/// A listener reports its addresses one by one. The invite waits this long for the next.
pub const ADDRESS_SETTLE: Duration = Duration::from_millis(20);
/// A listener with no address after this long is on no network.
pub const ADDRESS_TIMEOUT: Duration = Duration::from_secs(3);
/// Ethernet, Wi-Fi, a VPN and a few virtual adapters.
pub const MAX_ADDRESSES: usize = 16;
/// An invite with every address as long as can be.
pub const MAX_INVITE_BYTES: usize = 1280;

/// A lost announcement is made good within a second.
pub const MDNS_QUERY_INTERVAL: Duration = Duration::from_millis(500);
/// Several queries may go unanswered before a device is forgotten.
pub const MDNS_LIFETIME: Duration = Duration::from_secs(4);
/// Devices remembered from mDNS: far more than a list can show.
pub const MAX_NEIGHBOURS: usize = 256;
/// Discoveries waiting for the driver; mDNS waits beyond this.
pub const MAX_UNREAD_DISCOVERIES: usize = 64;
/// An advert is sent again this often, to show that its game lives.
pub const ADVERT_HEARTBEAT: Duration = Duration::from_secs(1);
/// A game that is silent this long leaves the list.
pub const ADVERT_TIMEOUT: Duration = Duration::from_secs(3);
/// The least time between adverts from one host, however fast it sends them.
pub const ADVERT_SPACING: Duration = Duration::from_millis(50);
/// How often a device that gave no advert is asked again.
pub const ADVERT_RETRY_INTERVAL: Duration = Duration::from_millis(400);
