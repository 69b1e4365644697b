//! The transport's events, and the switch that opens a game to it.

use skerry_lockstep::LinkId;
use skerry_protocol::Wire;

use super::App;
use crate::limits::MAX_NETWORK_EVENTS_PER_STEP;
use crate::session::{Role, Session};
use crate::{CloseReason, Event, Notice, TransportEvent};

impl App {
    pub(super) fn set_open(&mut self, open: bool) -> Result<(), Notice> {
        let game = self.position().ok_or(Notice::NotPlaying)?.game;
        let Some(Session { role: Role::Host(host), invite, .. }) = &mut self.session else {
            return Err(Notice::NotHost);
        };
        match (host.is_open(), open) {
            (false, true) => self.ports.transport.listen(game),
            (true, false) => {
                self.ports.transport.stop_listening();
                *invite = None;
            }
            _ => return Ok(()),
        }
        host.set_open(open);
        self.update_advert();
        Ok(())
    }

    pub(super) fn update_advert(&mut self) {
        let Some(session) = &mut self.session else { return };
        let advert = session.current_advert();
        if advert != session.advert {
            self.ports.transport.set_advert(advert.as_ref().map(Wire::encode));
            session.advert = advert;
        }
    }

    /// True if it had to stop with events still waiting.
    pub(super) fn poll_transport(&mut self) -> bool {
        for _ in 0..MAX_NETWORK_EVENTS_PER_STEP {
            let Some(event) = self.ports.transport.poll() else { return false };
            self.handle_transport(event);
            // At once, so that a host's farewell is known before the closing of its link.
            self.take_output();
        }
        true
    }

    fn handle_transport(&mut self, event: TransportEvent) {
        match (event, &mut self.session, &mut self.nearby) {
            (TransportEvent::Listening { invite }, Some(session), _) if session.is_open() => {
                session.invite = Some(invite);
            }
            (TransportEvent::ListenFailed { cause }, Some(session), _) if session.is_open() => {
                let closed = self.set_open(false);
                self.notices.post(closed.err().unwrap_or(Notice::OpenFailed { detail: cause }));
            }
            (TransportEvent::Connected { link, player }, Some(session), _) => {
                session.peer_mut().handle_connected(link, player);
            }
            (TransportEvent::Connected { link, .. }, None, _) => {
                self.ports.transport.disconnect(link, "there is no game here");
            }
            (TransportEvent::Message { link, message }, Some(session), _) => {
                session.peer_mut().handle_message(link, &message);
            }
            (TransportEvent::Closed { link, reason }, ..) => self.handle_closed(link, &reason),
            (TransportEvent::GameSeen { host, advert, invite }, _, Some(nearby))
                if host != self.me =>
            {
                if let Some(game) = nearby.see(host, &advert, invite) {
                    self.notices.emit(Event::Found(game));
                }
            }
            (TransportEvent::GameLost { host }, _, Some(nearby)) => nearby.lose(host),
            (TransportEvent::BrowseFailed { cause }, _, Some(_)) => {
                self.notices.post(Notice::BrowseFailed { detail: cause });
            }
            // The rest answer something that has since been switched off.
            _ => {}
        }
    }

    fn handle_closed(&mut self, link: LinkId, reason: &CloseReason) {
        let Some(session) = &mut self.session else { return };
        let to_host = matches!(&session.role, Role::Guest(guest) if guest.link() == link);
        let notice = match reason {
            CloseReason::BadInvite(detail) if to_host => {
                Notice::InviteInvalid { detail: detail.clone() }
            }
            CloseReason::OwnInvite if to_host => Notice::OwnGame,
            CloseReason::Unreachable(detail) if to_host => {
                Notice::Unreachable { detail: detail.clone() }
            }
            CloseReason::Oversized { .. } if to_host => {
                Notice::HostMisbehaved { detail: reason.to_string() }
            }
            _ => return session.peer_mut().handle_closed(link, &reason.to_string()),
        };
        self.fail_session(notice);
    }
}
