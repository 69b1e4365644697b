//! Invites: `skerry://join/GAME/PEER/ip4/192.0.2.7/tcp/4001`, with as many addresses as needed.
//! An address for browsers is followed by `/ws`, and a relay's by `/p2p/KEY/p2p-circuit`.
//! Nothing in one needs escaping, in a URL or in a shell.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use libp2p::multiaddr::Protocol;
use libp2p::{Multiaddr, PeerId};
use skerry_app::GameId;

use crate::Relay;
use crate::address::{WEBSOCKET, multiaddr, next_socket, parse_typed, socket_of, websocket};
use crate::limits::{MAX_ADDRESSES, MAX_INVITE_BYTES, MAX_RELAYS, MAX_WEB_ADDRESSES};
use crate::ticket::Ticket;
use crate::web_link::{self, Page};

pub(crate) const PREFIX: &str = "skerry://join/";
const GAME_DIGITS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    pub game: GameId,
    /// Whoever issued it.
    pub peer: PeerId,
    pub addresses: Vec<SocketAddr>,
    /// Where browsers call, if it lets them.
    pub web: Vec<SocketAddr>,
    /// Those that pass calls on to it.
    pub relays: Vec<Relay>,
}

impl Invite {
    /// A link from outside the app as it can be dialled. A bare address is no link.
    pub fn check_link(link: &str) -> Result<String, InviteError> {
        match link.parse()? {
            Destination::Invite(invite) => Ok(invite.to_string()),
            Destination::Ticket(_) | Destination::Page(_) => Ok(link.trim().into()),
            Destination::Address(_) => Err(InviteError::Prefix),
        }
    }

    /// With this relay first, and no more than fits.
    pub(crate) fn through(&self, first: Option<&Relay>) -> Self {
        let others = self.relays.iter().filter(|&relay| Some(relay) != first);
        let relays = first.into_iter().chain(others).take(MAX_RELAYS).copied().collect();
        let mut invite = Self { relays, ..self.clone() };
        while invite.to_string().len() > MAX_INVITE_BYTES && invite.addresses.pop().is_some() {}
        invite
    }
}

/// What a player may paste or type to join a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    Invite(Invite),
    /// A game in a hub's list.
    Ticket(Ticket),
    /// Whichever game is there.
    Address(SocketAddr),
    Page(Page),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InviteError {
    #[error("it is empty")]
    Empty,
    #[error("it is longer than any invite")]
    TooLong,
    #[error("it does not start with {PREFIX}, and is not an address such as 192.0.2.7")]
    Prefix,
    #[error("no single device has that address")]
    Nobody,
    #[error("its game id is damaged or cut short")]
    Game,
    #[error("its sender's id is damaged or cut short")]
    Peer,
    #[error("its addresses are damaged or cut short")]
    Addresses,
    #[error("it is not the address of a page that a game serves")]
    Page,
    #[error("its code is damaged or cut short")]
    Code,
    #[error("it names its device, and the app needs an address such as 192.0.2.7")]
    Name,
    #[error("it is for a game on a hub, which needs the app")]
    Hub,
}

impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{PREFIX}{}/{}", self.game, self.peer)?;
        self.addresses.iter().try_for_each(|&address| write!(f, "{}", multiaddr(address)))?;
        self.web.iter().try_for_each(|&at| write!(f, "{}", websocket(multiaddr(at))))?;
        self.relays.iter().try_for_each(|relay| write!(f, "{}", relay.circuit()))
    }
}

impl FromStr for Invite {
    type Err = InviteError;

    fn from_str(text: &str) -> Result<Self, InviteError> {
        let text = text.trim();
        if text.is_empty() {
            return Err(InviteError::Empty);
        }
        if text.len() > MAX_INVITE_BYTES {
            return Err(InviteError::TooLong);
        }
        let path = after_prefix(text, PREFIX).ok_or(InviteError::Prefix)?;
        // A browser may put a slash last.
        let mut parts = path.trim_end_matches('/').splitn(3, '/');
        let game = parts.next().and_then(parse_game).ok_or(InviteError::Game)?;
        let peer = parts.next().and_then(|peer| peer.parse().ok()).ok_or(InviteError::Peer)?;
        let bare = Self { game, peer, addresses: Vec::new(), web: Vec::new(), relays: Vec::new() };
        parts.next().and_then(|text| with_addresses(bare, text)).ok_or(InviteError::Addresses)
    }
}

impl FromStr for Destination {
    type Err = InviteError;

    fn from_str(text: &str) -> Result<Self, InviteError> {
        let names_nobody = |address: SocketAddr| {
            address.ip().is_unspecified() || address.ip().is_multicast() || address.port() == 0
        };
        let text = text.trim();
        let destination = web_link::parse(text).unwrap_or_else(|| match text.parse() {
            Err(InviteError::Prefix) => {
                parse_typed(text).map(Self::Address).ok_or(InviteError::Prefix)
            }
            Err(error) => Ticket::parse(text).map(Self::Ticket).ok_or(error),
            Ok(invite) => Ok(Self::Invite(invite)),
        })?;
        let typed = match &destination {
            Self::Address(address) => Some(*address),
            Self::Page(page) => socket_of(&page.address),
            Self::Invite(_) | Self::Ticket(_) => None,
        };
        if typed.is_some_and(names_nobody) { Err(InviteError::Nobody) } else { Ok(destination) }
    }
}

/// A phone's keyboard may put a capital first.
pub(crate) fn after_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

pub(crate) fn parse_game(digits: &str) -> Option<GameId> {
    let is_hex = digits.len() == GAME_DIGITS && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
    let number = u128::from_str_radix(digits, 16).ok().filter(|_| is_hex)?;
    Some(GameId(number.to_be_bytes()))
}

fn with_addresses(mut invite: Invite, text: &str) -> Option<Invite> {
    let all: Multiaddr = format!("/{text}").parse().ok()?;
    let (mut parts, Invite { addresses, web, relays, .. }) = (all.iter().peekable(), &mut invite);
    while parts.peek().is_some() {
        let address = next_socket(&mut parts)?;
        if let Some(Protocol::P2p(key)) = parts.next_if(|part| matches!(part, Protocol::P2p(_))) {
            parts.next_if_eq(&Protocol::P2pCircuit)?;
            relays.push(Relay { address, key });
        } else if parts.next_if_eq(&WEBSOCKET).is_some() {
            web.push(address);
        } else {
            addresses.push(address);
        }
    }
    let fits = addresses.len() <= MAX_ADDRESSES
        && web.len() <= MAX_WEB_ADDRESSES
        && relays.len() <= MAX_RELAYS;
    (fits && addresses.len() + relays.len() > 0).then_some(invite)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const PEER: &str = "12D3KooWDpJ7As7BWAwRMfu1VU2WCqNjvq387JEYKDBj4kx6nXTN";

    fn invite(game: [u8; 16], addresses: Vec<SocketAddr>) -> Invite {
        let (game, peer) = (GameId(game), PEER.parse().unwrap());
        Invite { game, peer, addresses, web: Vec::new(), relays: Vec::new() }
    }

    #[test]
    fn the_format_is_fixed_and_forgives_what_pasting_does() {
        let invite = invite([0xab; 16], vec!["127.0.0.1:4001".parse().unwrap()]);
        let text = format!("skerry://join/{}/{PEER}/ip4/127.0.0.1/tcp/4001", "ab".repeat(16));
        assert_eq!(invite.to_string(), text);
        for pasted in [format!(" \t{text}\r\n"), format!("{text}/"), text.replacen('s', "S", 1)] {
            assert_eq!(pasted.parse(), Ok(invite.clone()));
        }
    }

    #[test]
    fn relays_follow_the_addresses_and_never_make_an_invite_too_long() {
        let relay =
            |address: &str| Relay { address: address.parse().unwrap(), key: PEER.parse().unwrap() };
        let near = invite([1; 16], vec!["192.0.2.7:1".parse().unwrap()]);
        let far = near.through(Some(&relay("203.0.113.1:9983")));
        let text = format!("{near}/ip4/203.0.113.1/tcp/9983/p2p/{PEER}/p2p-circuit");
        assert_eq!((far.to_string(), text.parse()), (text.clone(), Ok(far)));
        assert_eq!(text.replace("/p2p-circuit", "").parse::<Invite>(), Err(InviteError::Addresses));

        let longest = relay("[2001:1db8:1111:1111:1111:1111:1111:1111]:65535");
        let (addresses, relays) = (vec![longest.address; MAX_ADDRESSES], vec![longest; 9]);
        let web = vec![longest.address; MAX_WEB_ADDRESSES];
        let full = Invite { addresses, web, relays, ..near }.through(None);
        assert_eq!((full.relays.len(), full.to_string().parse()), (MAX_RELAYS, Ok(full.clone())));
    }

    #[test]
    fn addresses_for_browsers_are_told_from_the_rest() {
        let plain = invite([1; 16], vec!["192.0.2.7:7537".parse().unwrap()]);
        let text = format!("{plain}/ip4/192.0.2.7/tcp/7580/ws");
        let open = Invite { web: vec!["192.0.2.7:7580".parse().unwrap()], ..plain };
        assert_eq!((open.to_string(), text.parse()), (text.clone(), Ok(open)));
        let crowded = text + &"/ip6/::1/tcp/1/ws".repeat(MAX_WEB_ADDRESSES);
        assert_eq!(crowded.parse::<Invite>(), Err(InviteError::Addresses));
    }

    #[test]
    fn each_fault_is_named() {
        let game = format!("{PREFIX}{}", "0".repeat(GAME_DIGITS));
        let faults = [
            (" \n".into(), InviteError::Empty),
            ("x".repeat(1 << 20), InviteError::TooLong),
            ("海海海海海海海海".into(), InviteError::Prefix),
            (format!("{PREFIX}+{}", "0".repeat(GAME_DIGITS - 1)), InviteError::Game),
            (format!("{game}/{}", &PEER[..20]), InviteError::Peer),
            (format!("{game}/{PEER}"), InviteError::Addresses),
            (format!("{game}/{PEER}/ip4/127.0.0.1/udp/1"), InviteError::Addresses),
            (format!("{game}/{PEER}{}", "/ip6/::1/tcp/1".repeat(17)), InviteError::Addresses),
        ];
        for (text, fault) in faults {
            assert_eq!(text.parse::<Invite>(), Err(fault));
        }
    }

    #[test]
    fn an_address_is_read_as_people_type_it() {
        let forms = [
            (" 192.0.2.7\n", "192.0.2.7:7537"),
            ("192.0.2.7:80", "192.0.2.7:80"),
            ("2001:db8::7", "[2001:db8::7]:7537"),
            ("[2001:db8::7]", "[2001:db8::7]:7537"),
            ("[2001:db8::7]:80", "[2001:db8::7]:80"),
            ("/ip4/192.0.2.7/tcp/80", "192.0.2.7:80"),
            (&format!("/ip6/::1/tcp/80/p2p/{PEER}"), "[::1]:80"),
        ];
        for (typed, meant) in forms {
            let meant = meant.parse().unwrap();
            assert_eq!(typed.parse(), Ok(Destination::Address(meant)));
            assert_eq!(parse_typed(&crate::address::as_typed(meant)), Some(meant));
        }
        for typed in ["192.0.2", "192.0.2.7:65536", "192.0.2.7:", "/ip4/192.0.2.7/udp/1", "/"] {
            assert_eq!(typed.parse::<Destination>(), Err(InviteError::Prefix));
        }
        for typed in ["0.0.0.0", "224.0.0.251", "192.0.2.7:0"] {
            assert_eq!(typed.parse::<Destination>(), Err(InviteError::Nobody));
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_invite_reads_back_and_needs_no_escaping(
            game: [u8; 16],
            sockets in prop::collection::vec(any::<(std::net::IpAddr, u16)>(), 1..=MAX_ADDRESSES),
        ) {
            let invite = invite(game, sockets.into_iter().map(SocketAddr::from).collect());
            let text = invite.to_string();
            prop_assert!(text.chars().all(|c| c.is_ascii_alphanumeric() || "/.:".contains(c)));
            prop_assert_eq!(text.parse(), Ok(invite));
        }
    }
}
