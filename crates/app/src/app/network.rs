//! The transport's events, and what is asked of it: to listen, to list the game, and to search.

use skerry_lockstep::{Contact, Reach};

use super::App;
use crate::limits::MAX_NETWORK_EVENTS_PER_STEP;
use crate::nearby::Nearby;
use crate::session::{Line, WebLine};
use crate::{Event, Notice, TransportEvent};

/// Why the transport is looking for games.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Search {
    /// The player is looking at the list.
    pub browsing: bool,
    /// The app is looking for another copy of one game.
    seeking: bool,
}

impl App {
    pub(super) fn set_open(&mut self, open: bool) -> Result<(), Notice> {
        let session = self.session_in_play()?;
        if !session.peer.set_listed(open) {
            return Err(Notice::NotHost);
        }
        session.asks_to_reopen = false;
        if open && matches!(session.reception.line, Line::Failed(_)) {
            session.reception.line = Line::Off;
        }
        Ok(())
    }

    /// Brings the socket and the advert into line with this device's part in the game.
    pub(super) fn tend_reception(&mut self) {
        self.tend_browsers();
        let Some(session) = &mut self.session else { return };
        let transport = &mut *self.ports.transport;
        let game = session.game.filter(|_| session.expects_calls() && !session.has_stepped_out);
        if session.reception.listen(game.filter(|_| self.capabilities.host), transport) {
            session.peer.set_contact(None);
        }
        self.reach = match session.peer.reach() {
            Reach::Untested => self.reach,
            tested => tested,
        };
        let is_shown = session.peer.is_host() && session.peer.is_listed();
        match &session.reception.line {
            Line::Failed(cause) if is_shown => {
                self.notices.post(Notice::OpenFailed { detail: cause.clone() });
                session.peer.set_listed(false);
            }
            &Line::Open { port, .. } if is_shown && self.reach == Reach::Unreachable => {
                session.herald.warn_of_firewall(port, &mut self.notices);
            }
            _ => {}
        }
        session.reception.show(session.advert(), transport);
    }

    pub(super) fn set_browsing(&mut self, browsing: bool) {
        if browsing != self.search.browsing {
            self.ports.transport.set_browsing(browsing);
            self.set_search(Search { browsing, ..self.search });
            for game in self.nearby.games().into_iter().filter(|_| browsing) {
                self.notices.emit(Event::Found(game));
            }
        }
    }

    /// Looks for other hosts of the game for as long as there may be one.
    pub(super) fn seek(&mut self) {
        let missing = self.session.as_mut().filter(|session| session.misses_someone());
        let seeking = missing.is_some() || self.lookout.is_some();
        if let Some(session) = missing
            && let Some(game) = session.game
        {
            for seen in self.nearby.hosts_of(game) {
                if let Ok(contact) = Contact::new(&seen.listing.invite) {
                    session.peer.handle_sighting(seen.host, contact);
                }
            }
        }
        if seeking != self.search.seeking {
            self.ports.transport.set_seeking(seeking);
            self.set_search(Search { seeking, ..self.search });
        }
    }

    pub(super) fn is_searching(&self) -> bool {
        self.search != Search::default()
    }

    /// Forgets the games that were seen, and asks the network again.
    pub(super) fn search_afresh(&mut self) {
        let (Search { browsing, seeking }, transport) = (self.search, &mut self.ports.transport);
        transport.set_browsing(false);
        transport.set_seeking(false);
        transport.set_browsing(browsing);
        transport.set_seeking(seeking);
        self.nearby = Nearby::default();
        self.presenter.stir();
    }

    fn set_search(&mut self, search: Search) {
        self.search = search;
        self.presenter.stir();
        if search == Search::default() {
            self.nearby = Nearby::default();
        }
    }

    /// True if it had to stop with events still waiting.
    pub(super) fn poll_transport(&mut self) -> bool {
        for _ in 0..MAX_NETWORK_EVENTS_PER_STEP {
            let Some(event) = self.ports.transport.poll() else { return false };
            self.handle_transport(event);
            // At once, so that an ending is known with the closing of the link that caused it.
            self.take_output();
        }
        true
    }

    fn handle_transport(&mut self, event: TransportEvent) {
        if !matches!(event, TransportEvent::Message { .. }) {
            self.presenter.stir();
        }
        let searching = self.is_searching();
        match (event, &mut self.session) {
            (TransportEvent::Listening { invite, addresses, port }, Some(session))
                if session.reception.line != Line::Off =>
            {
                let takes_browsers = session.reception.confirm_web();
                let contact = Contact::new(&invite).map(|it| it.taking_browsers(takes_browsers));
                session.peer.set_contact(contact.ok());
                session.reception.line = Line::Open { invite, addresses, port };
            }
            (TransportEvent::WebListening { link, addresses, .. }, Some(session))
                if session.reception.line != Line::Off =>
            {
                session.reception.expect_web(WebLine { link, addresses });
                self.note_web_open();
            }
            (TransportEvent::WebFailed(failure), _) => self.note_web_failure(failure),
            (TransportEvent::ListenFailed { cause }, Some(session))
                if session.reception.line != Line::Off =>
            {
                tracing::warn!(?cause, "other players cannot call this device");
                session.peer.set_contact(None);
                (session.reception.line, session.reception.web) = (Line::Failed(cause), None);
            }
            (TransportEvent::Firewalled { port }, Some(session)) => {
                session.herald.warn_of_firewall(port, &mut self.notices);
            }
            (TransportEvent::Connected { link, player }, Some(session)) => {
                session.peer.handle_connected(link, player);
            }
            (TransportEvent::Connected { link, .. }, None) => {
                if let Some(lookout) = &mut self.lookout {
                    lookout.handle_connected(link);
                }
                self.ports.transport.disconnect(link, "there is no game here");
            }
            (TransportEvent::Message { link, message }, Some(session)) => {
                session.peer.handle_message(link, &message);
            }
            (TransportEvent::Closed { link, reason }, Some(session)) => {
                session.peer.handle_closed(link, &reason.to_string());
                session.last_close = Some(reason);
            }
            (TransportEvent::GameSeen { host, game, advert, invite }, _)
                if searching && host != self.me =>
            {
                let found = self.nearby.see(host, game, &advert, invite);
                if let Some(game) = found.filter(|_| self.search.browsing) {
                    self.notices.emit(Event::Found(game));
                }
            }
            (TransportEvent::LocalNetwork { refused }, _) => {
                self.set_local_network_refused(refused)
            }
            (TransportEvent::Hub(hub, event), _) => self.hear_hub(hub, event),
            (TransportEvent::GameLost { host }, _) => self.nearby.lose(host),
            (TransportEvent::BrowseFailed { cause }, _) if self.search.browsing => {
                self.notices.post(Notice::BrowseFailed { detail: cause });
            }
            // The rest answer something that has since been switched off.
            _ => {}
        }
    }
}
