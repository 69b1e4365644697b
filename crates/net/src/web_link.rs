//! An invite as a browser opens it: `http://192.0.2.7:7580/#join=CODE`.
//!
//! The code is the game's id and its issuer's key, in URL-safe base64. The address is the link's
//! own, which keeps its QR code coarse. A whole invite may stand for the code, on any page.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use libp2p::identity::{PublicKey, ed25519};
use libp2p::multiaddr::Protocol;
use libp2p::{Multiaddr, PeerId};
use percent_encoding::percent_decode_str;
use skerry_app::GameId;

use crate::address::socket_of;
use crate::invite::{Destination, PREFIX, after_prefix};
use crate::limits::MAX_WEB_LINK_BYTES;
use crate::{Invite, InviteError};

const KEY_BYTES: usize = 32;
const HTTP_PORT: u16 = 80;

/// The device that serves a page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Page {
    /// An IP address or a name, then a port.
    pub address: Multiaddr,
    /// Without these, whichever game is there.
    pub wanted: Option<(GameId, PeerId)>,
}

/// What a friend can type into a browser.
pub(crate) fn page_at(address: SocketAddr) -> String {
    format!("http://{address}")
}

pub(crate) fn link_to(invite: &Invite, address: SocketAddr) -> String {
    // An Ed25519 peer id ends with its key.
    let peer = invite.peer.to_bytes();
    let code = [&invite.game.0, &peer[peer.len().saturating_sub(KEY_BYTES)..]].concat();
    format!("{}/#join={}", page_at(address), URL_SAFE_NO_PAD.encode(code))
}

/// Nothing, if it is no web address at all.
pub(crate) fn parse(text: &str) -> Option<Result<Destination, InviteError>> {
    let plain = after_prefix(text, "http://");
    let url = plain.or_else(|| after_prefix(text, "https://"))?;
    if url.len() > MAX_WEB_LINK_BYTES {
        return Some(Err(InviteError::TooLong));
    }
    let (location, fragment) = url.split_once('#').unwrap_or((url, ""));
    let code = fragment.split('&').find_map(|field| field.strip_prefix("join="));
    let code = code.map(|code| percent_decode_str(code).decode_utf8_lossy());
    Some(match code.as_deref() {
        Some(invite) if after_prefix(invite, PREFIX).is_some() => invite.parse(),
        // No game serves its page on https.
        _ if plain.is_none() => Err(InviteError::Page),
        code => served_at(location, code),
    })
}

fn served_at(location: &str, code: Option<&str>) -> Result<Destination, InviteError> {
    let authority = location.split(['/', '?']).next().unwrap_or_default();
    let address = parse_authority(authority).ok_or(InviteError::Page)?;
    let wanted = code.map(|code| parse_code(code).ok_or(InviteError::Code)).transpose()?;
    Ok(match (socket_of(&address), wanted) {
        // The port that serves the page takes calls from apps too.
        (Some(socket), Some((game, peer))) => {
            let (addresses, web) = (vec![socket], vec![socket]);
            Destination::Invite(Invite { game, peer, addresses, web, relays: Vec::new() })
        }
        _ => Destination::Page(Page { address, wanted }),
    })
}

fn parse_authority(text: &str) -> Option<Multiaddr> {
    let (host, port) = match text.rsplit_once(':').filter(|_| !text.ends_with(']')) {
        Some((host, port)) => (host, port.parse().ok()?),
        None => (text, HTTP_PORT),
    };
    let is_name = |byte: u8| byte.is_ascii_alphanumeric() || b"-.".contains(&byte);
    let host = match parse_host(host) {
        Some(ip) => ip.into(),
        None if !host.is_empty() && host.bytes().all(is_name) => Protocol::Dns(host.into()),
        None => return None,
    };
    Some(Multiaddr::from(host).with(Protocol::Tcp(port)))
}

/// An IP address as a URL writes it, or `localhost`.
pub(crate) fn parse_host(host: &str) -> Option<IpAddr> {
    let bare = host.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(host);
    let own = host.eq_ignore_ascii_case("localhost").then_some(Ipv4Addr::LOCALHOST.into());
    own.or_else(|| bare.parse().ok())
}

fn parse_code(code: &str) -> Option<(GameId, PeerId)> {
    let bytes = URL_SAFE_NO_PAD.decode(code.trim_end_matches('/')).ok()?;
    let (game, key) = bytes.split_first_chunk()?;
    let key = ed25519::PublicKey::try_from_bytes(key).ok()?;
    Some((GameId(*game), PublicKey::from(key).to_peer_id()))
}

#[cfg(test)]
mod tests {
    use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::Identity;

    fn invite(game: [u8; 16], secret: [u8; 32], at: SocketAddr) -> Invite {
        let peer = Identity::from_secret(secret).0.public().to_peer_id();
        Invite { game: GameId(game), peer, addresses: vec![at], web: vec![at], relays: Vec::new() }
    }

    fn example() -> (Invite, String) {
        let at = "192.168.100.100:7580".parse().unwrap();
        let invite = invite([0xff; 16], [1; 32], at);
        let link = link_to(&invite, at);
        (invite, link)
    }

    #[test]
    fn a_link_is_short_and_forgives_what_pasting_does() {
        let (invite, link) = example();
        let code = link.strip_prefix("http://192.168.100.100:7580/#join=").unwrap();
        assert_eq!(code.len(), 64);
        let pasted = [
            format!(" {link}\n"),
            link.replacen('h', "H", 1),
            link.replace("/#", "/index.html?from=chat#name=Bo&"),
        ];
        for text in pasted {
            assert_eq!(text.parse(), Ok(Destination::Invite(invite.clone())));
            assert_eq!(Invite::check_link(&text), Ok(invite.to_string()));
        }
    }

    #[test]
    fn a_whole_invite_may_ride_on_any_page() {
        let (invite, _) = example();
        let text = invite.to_string();
        for code in [text.clone(), utf8_percent_encode(&text, NON_ALPHANUMERIC).to_string()] {
            let link = format!("https://games.example/skerry/#join={code}");
            assert_eq!(link.parse(), Ok(Destination::Invite(invite.clone())));
        }
    }

    #[test]
    fn a_page_alone_means_whichever_game_serves_it() {
        let forms = [
            ("http://192.0.2.7:7580", "/ip4/192.0.2.7/tcp/7580"),
            ("http://192.0.2.7/", "/ip4/192.0.2.7/tcp/80"),
            ("http://[2001:db8::7]/", "/ip6/2001:db8::7/tcp/80"),
            ("http://[2001:db8::7]:8/#seed=a", "/ip6/2001:db8::7/tcp/8"),
            ("http://LocalHost:8", "/ip4/127.0.0.1/tcp/8"),
            ("http://ada-pc.local:8", "/dns/ada-pc.local/tcp/8"),
        ];
        for (text, address) in forms {
            let page = Page { address: address.parse().unwrap(), wanted: None };
            assert_eq!(text.parse(), Ok(Destination::Page(page)));
        }
    }

    #[test]
    fn each_fault_is_named() {
        let (_, link) = example();
        let faults = [
            (link[..link.len() - 4].into(), InviteError::Code),
            (format!("{link}AAAA"), InviteError::Code),
            ("http://192.0.2.7/#join=".into(), InviteError::Code),
            ("http://192.0.2.7/#join=http://192.0.2.8/".into(), InviteError::Code),
            ("http://192.0.2.7/#join=skerry://join/7".into(), InviteError::Game),
            (link.replace("http", "https"), InviteError::Page),
            ("http://".into(), InviteError::Page),
            ("http://ada@192.0.2.7".into(), InviteError::Page),
            ("http://192.0.2.7:65536".into(), InviteError::Page),
            ("http://0.0.0.0:7580".into(), InviteError::Nobody),
            (format!("http://{}", "x".repeat(1 << 20)), InviteError::TooLong),
        ];
        for (text, fault) in faults {
            assert_eq!(text.parse::<Destination>(), Err(fault), "{text:.80}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_link_reads_back(game: [u8; 16], secret: [u8; 32], ip: IpAddr, port: u16) {
            let invite = invite(game, secret, (ip, port).into());
            let link = link_to(&invite, invite.web[0]);
            prop_assert_eq!(link.parse(), Ok(Destination::Invite(invite)));
        }
    }
}
