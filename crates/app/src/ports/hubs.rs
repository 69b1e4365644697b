//! What the transport is to do at hubs, and what it hears from them.

use core::net::Ipv6Addr;
use std::fmt;
use std::str::FromStr;

use skerry_lockstep::GameId;

use crate::limits::MAX_HUB_NAME_BYTES;
use crate::{HubRefusal, HubState, Listing};

/// `HOST:PORT`, in one spelling, with nothing that a line or a link would have to escape.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HubAddress(String);

/// What the profile keeps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StoredHubs {
    pub addresses: Vec<String>,
    /// The player's last choice, with which their next game starts.
    pub listing: Listing,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HubPlan {
    /// Each is kept connected, and relays calls while this device listens.
    pub hubs: Vec<HubAddress>,
    /// Those whose games are wanted.
    pub browsed: Vec<HubAddress>,
    /// What to list on all of them.
    pub posting: Option<Posting>,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Posting {
    /// Known to every member, so that the next host takes the same lobby over.
    pub secret: [u8; 32],
    /// That of a private game.
    pub key: Option<String>,
    pub data: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HubEvent {
    State(HubState),
    /// All that the hub lists now.
    Lobbies(Vec<HubLobby>),
}

/// On a hub's word alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HubLobby {
    pub game: GameId,
    /// It can be dialled; if the game is private, with a slash and the key after it.
    pub invite: String,
    pub private: bool,
    /// As in the posting's data.
    pub advert: String,
}

impl Posting {
    /// It differs for each hub, so that none can change the listing on another.
    pub fn token(&self, hub: &HubAddress) -> String {
        blake3::keyed_hash(&self.secret, hub.0.as_bytes()).to_hex().to_string()
    }
}

impl fmt::Debug for Posting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Posting").field("data", &self.data).finish_non_exhaustive()
    }
}

impl HubAddress {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for HubAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for HubAddress {
    type Err = HubRefusal;

    fn from_str(text: &str) -> Result<Self, HubRefusal> {
        let text = text.trim();
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if !host.contains(':') || host.ends_with(']') => {
                (host, port.parse().ok().filter(|&port| port != 0))
            }
            _ => (text, Some(skerry_lobby::DEFAULT_PORT)),
        };
        let bare = host.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(host);
        let is_label = |label: &str| {
            let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
            !label.is_empty() && label.bytes().all(is_plain)
        };
        let host = match bare.parse::<Ipv6Addr>() {
            Ok(ip) => format!("[{ip}]"),
            Err(_) if host.len() <= MAX_HUB_NAME_BYTES && host.split('.').all(is_label) => {
                host.to_ascii_lowercase()
            }
            Err(_) => return Err(HubRefusal::Invalid),
        };
        Ok(Self(format!("{host}:{}", port.ok_or(HubRefusal::Invalid)?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_as_people_type_it() {
        let forms = [
            (" Hub.Example.org\n", "hub.example.org:9980"),
            ("192.0.2.7:80", "192.0.2.7:80"),
            ("2001:DB8::7", "[2001:db8::7]:9980"),
            ("[2001:db8::7]", "[2001:db8::7]:9980"),
            ("[::1]:80", "[::1]:80"),
        ];
        for (typed, meant) in forms {
            assert_eq!(typed.parse::<HubAddress>().unwrap().as_str(), meant);
        }
        let long = "a".repeat(MAX_HUB_NAME_BYTES + 1);
        for typed in ["", "a b", "a:", "a:0", "a:65536", "a..b", "a/b", "http://a", "海", &long] {
            assert_eq!(typed.parse::<HubAddress>(), Err(HubRefusal::Invalid), "{typed}");
        }
    }
}
