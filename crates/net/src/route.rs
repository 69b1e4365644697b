//! Where a browser dials, given an invite, a link or a typed address.

use std::net::SocketAddr;

use libp2p::{Multiaddr, PeerId};
use skerry_app::{CloseReason, GameId};

use crate::InviteError;
use crate::address::{multiaddr, websocket};
use crate::invite::Destination;
use crate::limits::{MAX_WEB_ADDRESSES, USUAL_PORTS, USUAL_WEB_PORTS};
use crate::web_link::Page;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Route {
    pub peer: Option<PeerId>,
    pub game: Option<GameId>,
    pub addresses: Vec<Multiaddr>,
    /// Nothing said that the device lets browsers in. It may have begun to since, on the usual port.
    pub is_guess: bool,
}

impl Route {
    pub fn to(destination: &str) -> Result<Self, CloseReason> {
        let bad = |error: InviteError| CloseReason::BadInvite(error.to_string());
        let usual = |at: &SocketAddr| multiaddr((at.ip(), USUAL_WEB_PORTS.start).into());
        let (wanted, addresses, is_guess) = match destination.parse().map_err(bad)? {
            Destination::Invite(invite) if invite.web.is_empty() => {
                let guesses = invite.addresses.iter().take(MAX_WEB_ADDRESSES).map(usual);
                (Some((invite.game, invite.peer)), guesses.collect(), true)
            }
            Destination::Invite(invite) => {
                let addresses = invite.web.iter().copied().map(multiaddr);
                (Some((invite.game, invite.peer)), addresses.collect(), false)
            }
            Destination::Address(at) if USUAL_PORTS.contains(&at.port()) => {
                (None, vec![usual(&at)], true)
            }
            Destination::Address(at) => (None, vec![multiaddr(at)], false),
            Destination::Page(Page { address, wanted }) => (wanted, vec![address], false),
            Destination::Ticket(_) => return Err(bad(InviteError::Hub)),
        };
        if addresses.is_empty() {
            return Err(CloseReason::NoBrowsers);
        }
        let ((game, peer), addresses) = (wanted.unzip(), addresses.into_iter().map(websocket));
        Ok(Self { peer, game, addresses: addresses.collect(), is_guess })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PEER: &str = "12D3KooWDpJ7As7BWAwRMfu1VU2WCqNjvq387JEYKDBj4kx6nXTN";

    #[test]
    fn a_browser_dials_only_websockets_and_guesses_the_usual_port() {
        let game = format!("skerry://join/{}", "ab".repeat(16));
        let invite = format!("{game}/{PEER}/ip4/192.0.2.7/tcp/7537");
        let routes = [
            (format!("{invite}/ip4/192.0.2.8/tcp/80/ws"), "/ip4/192.0.2.8/tcp/80/ws", false),
            (invite, "/ip4/192.0.2.7/tcp/7580/ws", true),
            ("192.0.2.7".into(), "/ip4/192.0.2.7/tcp/7580/ws", true),
            ("192.0.2.7:80".into(), "/ip4/192.0.2.7/tcp/80/ws", false),
            ("http://ada.local:7537".into(), "/dns/ada.local/tcp/7537/ws", false),
        ];
        for (text, address, is_guess) in routes {
            let route = Route::to(&text).unwrap();
            assert_eq!(
                (route.addresses, route.is_guess),
                (vec![address.parse().unwrap()], is_guess)
            );
            assert_eq!(route.peer.is_some() && route.game.is_some(), text.contains(PEER));
        }

        let relayed = format!("{game}/{PEER}/ip4/192.0.2.7/tcp/1/p2p/{PEER}/p2p-circuit");
        assert_eq!(Route::to(&relayed), Err(CloseReason::NoBrowsers));
        let listed = Route::to(&format!("{game}/hub/192.0.2.7:1/lobby")).unwrap_err();
        assert!(listed.to_string().contains("needs the app"), "{listed}");
    }
}
