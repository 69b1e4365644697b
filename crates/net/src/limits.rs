//! The transport's limits and deadlines. Sizes of messages are the protocol's.

use std::num::NonZeroU8;
use std::ops::Range;
use std::time::Duration;

/// The first free one is used, so that remembered addresses and firewall rules stay good. A typed
/// address means the first, which spells SKER on a telephone.
pub const USUAL_PORTS: Range<u16> = 7537..7545;

/// Links at once: one each way with every member of a full game, and as many that are ending.
pub const MAX_LINKS: usize = 160;
/// Links that one peer has dialled. Its oldest gives way, since that may be dead without a word.
pub const MAX_LINKS_PER_PEER: usize = 8;
/// Every player, and a school hall of devices that are only looking at the list.
pub const MAX_INCOMING_CONNECTIONS: u32 = 384;
/// Handshakes at once: a whole class may tap Join together.
pub const MAX_PENDING_CONNECTIONS: u32 = 96;
/// Its links, as many dialled from here, and adverts.
pub const MAX_CONNECTIONS_PER_PEER: u32 = 24;
/// A connection carries one stream. Any more are dropped as they open.
pub const MAX_STREAMS_PER_CONNECTION: usize = 2;
/// Messages from one link that the app has yet to take. Beyond this the sender waits, so a flood
/// slows nobody else.
pub const MAX_UNREAD_MESSAGES: usize = 32;

/// For a connection, and again for a link's greeting: several lost packets on bad Wi-Fi.
pub const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// How long a closing link may take to deliver its last messages.
pub const LINGER: Duration = Duration::from_secs(2);

/// A listener reports its addresses one by one. The invite waits this long for the next.
pub const ADDRESS_SETTLE: Duration = Duration::from_millis(20);
/// A listener with no address after this long is on no network.
pub const ADDRESS_TIMEOUT: Duration = Duration::from_secs(3);
/// Ethernet, Wi-Fi, a VPN and a few virtual adapters.
pub const MAX_ADDRESSES: usize = 16;
/// A call tries an invite's addresses and those from mDNS together, so dead ones delay nothing.
pub const MAX_ADDRESSES_AT_ONCE: NonZeroU8 = NonZeroU8::MIN.saturating_add(2 * MAX_ADDRESSES as u8);
/// An invite with every address as long as can be.
pub const MAX_INVITE_BYTES: usize = 1280;

/// A lost announcement is made good within a second.
pub const MDNS_QUERY_INTERVAL: Duration = Duration::from_millis(500);
/// A device is forgotten when three rounds in a row have not told of its record.
pub const SIGHTING_LIFETIME: Duration = Duration::from_millis(1500);
/// How long others may cache this device's records: the least that mdns-sd allows.
#[cfg(not(target_os = "ios"))]
pub const RECORD_SECONDS: u32 = 10;
/// A device that cannot be called keeps its record only by answering within this. It may answer
/// once a second, and a record counts as gone in its last second.
#[cfg(not(target_os = "ios"))]
pub const DOUBT_PATIENCE: Duration = Duration::from_secs(3);
/// A host that was asked just before may stay silent for a second, which these rounds cover.
#[cfg(not(target_os = "ios"))]
pub const ONE_SHOT_ROUNDS: u32 = 2;
/// How often discovery looks for a new network.
#[cfg(not(target_os = "ios"))]
pub const ADAPTER_CHECK_SECONDS: u32 = 1;
/// The most that RFC 6762 allows.
#[cfg(not(target_os = "ios"))]
pub const MAX_MDNS_PACKET_BYTES: usize = 9000;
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

/// A device that is announced but unreachable for this long is told so. It is longer than a
/// doubted record lasts, so the device is known to be alive.
pub const COMPLAINT_DELAY: Duration = Duration::from_secs(5);
/// Devices that one complains of at once, which keeps its complaint to one packet.
#[cfg(not(target_os = "ios"))]
pub const MAX_COMPLAINTS: usize = 4;
/// A device that calls itself needs microseconds.
pub const SELF_TEST_PATIENCE: Duration = Duration::from_millis(500);
/// Several tries, so that a busy machine is not taken for a firewall.
pub const SELF_TEST_ATTEMPTS: u32 = 4;

/// Relays in an invite: spares enough, and a QR code that a phone can still read.
pub const MAX_RELAYS: usize = 4;
/// Calls being placed through one relay. libp2p drops any beyond ten without a word.
pub const MAX_CIRCUITS_OPENING: usize = 8;
/// How long a call tries the invite's own addresses alone. On one network they answer far sooner.
pub const DIRECT_HEAD_START: Duration = Duration::from_millis(400);
/// How long a game's first invite waits for a relay: about eight round trips across an ocean.
pub const RELAY_WAIT: Duration = Duration::from_secs(3);
/// The same once one relay has answered, so that a hub which is down holds nobody up.
pub const OTHER_RELAYS_WAIT: Duration = Duration::from_secs(1);
/// How often a hub and its relay are asked for a sign of life, which also keeps a router's memory.
pub const HUB_HEARTBEAT: Duration = Duration::from_secs(5);
/// A hub that takes longer to answer is taken for dead.
pub const HUB_PATIENCE: Duration = Duration::from_secs(10);
/// How long quitting waits for hubs to take the game off their lists.
pub const HUB_FAREWELL: Duration = Duration::from_millis(500);
/// Twice the line that a hub allows by default.
pub const MAX_HUB_LINE_BYTES: usize = 16 * 1024;
/// With the spacing below, a hub is read at 800 kB a second at most: a full list in a moment.
pub const HUB_READ_BYTES: usize = 8 * 1024;
pub const HUB_READ_SPACING: Duration = Duration::from_millis(10);
/// The least time between two lists from one hub, however fast it changes.
pub const HUB_LIST_SPACING: Duration = Duration::from_millis(200);
/// Characters kept of a hub's or a relay's complaint.
pub const MAX_HUB_TEXT_CHARS: usize = 200;
/// A hub's are 8 by default.
pub const MAX_LOBBY_ID_BYTES: usize = 64;

/// The first free one is used. A browser's key and saves belong to the address that served it, so
/// the port should stay the same from one evening to the next.
pub const USUAL_WEB_PORTS: Range<u16> = 7580..7588;
/// Addresses for browsers in an invite: Ethernet, Wi-Fi, a hotspot and a VPN.
pub const MAX_WEB_ADDRESSES: usize = 4;
/// A page's address, then the longest invite with every byte escaped.
pub const MAX_WEB_LINK_BYTES: usize = 4 * MAX_INVITE_BYTES;
/// A class of 30 behind one router, each browser with its six connections.
pub const MAX_HTTP_CONNECTIONS_PER_ADDRESS: usize = 192;
/// That class and 20 more devices, and well under the 1,024 files that a process may open.
pub const MAX_HTTP_CONNECTIONS: usize = 320;
/// A browser's headers are under a kilobyte, but for the cookies of other servers on this address.
pub const MAX_HTTP_HEAD_BYTES: usize = 16 * 1024;
/// For a whole request to arrive, from the connection's opening or the last answer.
pub const HTTP_HEAD_TIMEOUT: Duration = Duration::from_secs(10);
/// A download that moves no byte for this long has lost its reader, not just a few packets.
pub const HTTP_STALL_TIMEOUT: Duration = Duration::from_secs(30);
/// After the system refuses to accept a connection, so as not to spin.
pub const ACCEPT_PAUSE: Duration = Duration::from_millis(10);
/// Callers on the web port from one address: a full game behind one router, twice over. It is under
/// [`MAX_PENDING_CONNECTIONS`], so that no one address can hold every handshake.
pub const MAX_WEB_CALLS_PER_ADDRESS: usize = 80;
/// Noise writes at most 128 kB and one more of its 64 kB messages at a time.
pub const MAX_WEBSOCKET_FRAME_BYTES: usize = 256 * 1024;
/// A page answers only between its frames, and a slow phone's first frames take seconds.
pub const BROWSER_CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
/// How soon a browser notices that its socket has failed or closed.
#[cfg(target_arch = "wasm32")]
pub const SOCKET_CHECK_INTERVAL: Duration = Duration::from_millis(100);

/// Before a hub or a relay is tried again: from a quarter of a second up to eight.
pub fn hub_pause(failures: u32) -> Duration {
    Duration::from_millis(250 << failures.min(5))
}
