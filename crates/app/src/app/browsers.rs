//! The switch that lets browsers join, and what follows from it on either side.

use skerry_lockstep::{Contact, Member, Stranding};
use skerry_sim::PlayerId;

use super::App;
use crate::session::Session;
use crate::{BrowsersView, Event, Notice, Stranded, WebFailure};

#[derive(Default)]
pub(super) struct Browsers {
    /// For this run, in place of the setting.
    ruling: Option<bool>,
    /// What the transport was last told.
    is_on: bool,
    problem: Option<Notice>,
    pub last_invite: Option<String>,
}

impl App {
    /// Lets browsers join in this run, or not, and leaves the player's setting as it is.
    pub fn let_browsers_join(&mut self, is_on: bool) {
        self.browsers.ruling = Some(is_on);
    }

    /// Brings the transport into line with the switch.
    pub(super) fn tend_browsers(&mut self) {
        let wish = self.browsers.ruling.unwrap_or(self.settings().let_browsers_join);
        let is_on = wish && self.capabilities.host;
        if is_on != self.browsers.is_on {
            (self.browsers.is_on, self.browsers.problem) = (is_on, None);
            self.ports.transport.set_web(is_on);
            self.presenter.stir();
        }
        let Some(session) = &mut self.session else { return };
        if session.note_browsers() {
            self.notices.emit(Event::BrowsersWaiting(session.waiting_browsers()));
            self.presenter.stir();
        }
    }

    pub(super) fn note_web_open(&mut self) {
        self.browsers.problem = None;
        self.notices.withdraw(|old| matches!(old, Notice::WebFailed { .. }));
    }

    pub(super) fn note_web_failure(&mut self, failure: WebFailure) {
        if !self.browsers.is_on {
            return;
        }
        let notice = match failure {
            WebFailure::NoFiles => Notice::WebMissing,
            WebFailure::Listen(detail) => Notice::WebFailed { detail },
        };
        self.browsers.problem = Some(notice.clone());
        match notice {
            // It would greet the player at every start, so the page says it only beside the switch.
            Notice::WebMissing => self.notices.emit(Event::Error(notice)),
            _ => self.notices.post(notice),
        }
    }

    pub(super) fn browsers_view(&self) -> BrowsersView {
        let Browsers { problem, last_invite, .. } = &self.browsers;
        let last_invite = last_invite.clone().filter(|_| !self.capabilities.host);
        let mut view = BrowsersView { problem: problem.clone(), last_invite, ..Default::default() };
        let Some(session) = self.session.as_ref().filter(|it| it.entered) else { return view };
        let (peer, host) = (&session.peer, session.peer.host());
        let link_of = |member: &Member| {
            let contact = member.contact.as_ref().filter(|it| it.takes_browsers());
            self.ports.transport.web_link(contact.map(Contact::as_str)?)
        };
        let (hosts, guests): (Vec<_>, Vec<_>) =
            session.members().iter().partition(|member| Some(member.player) == host);
        let hosts_link = hosts.first().and_then(|host| link_of(host));
        match (&session.reception.web, &hosts_link) {
            _ if !peer.is_listed() => {}
            (Some(own), _) if peer.is_host() => {
                (view.link, view.addresses) = (Some(own.link.clone()), own.addresses.clone());
            }
            (_, Some(link)) if !peer.is_host() => {
                view.addresses.extend(link.split_once("/#").map(|(origin, _)| origin.into()));
                view.link = Some(link.clone());
            }
            _ => {}
        }
        if !self.capabilities.host && hosts_link.is_some() {
            let others = guests.into_iter().filter_map(link_of);
            view.servers = hosts_link.into_iter().chain(others).collect();
        }
        view.waiting = session.waiting_browsers();
        view.stranded = peer.stranding().map(|stranding| match stranding {
            Stranding::SwitchOff(player) => match session.name_of(player) {
                Some(name) => Stranded::SwitchOff { name },
                None => Stranded::OutOfReach,
            },
            Stranding::NoApp => Stranded::NoApp,
            Stranding::OutOfReach => Stranded::OutOfReach,
        });
        view
    }
}

impl Session {
    pub(super) fn members(&self) -> &[Member] {
        self.peer.shared().map_or(&[], |shared| shared.members())
    }

    fn name_of(&self, player: PlayerId) -> Option<String> {
        Some(self.state()?.player(player)?.name.to_string())
    }

    /// True if this device has just taken over from a host whose browsers cannot follow.
    fn note_browsers(&mut self) -> bool {
        if !self.peer.is_host() {
            let browsers = self.members().iter().filter(|member| member.is_browser());
            self.reception.hosts_browsers = browsers.map(|member| member.player).collect();
            self.reception.waiting_browsers.clear();
            return false;
        }
        let inherited = std::mem::take(&mut self.reception.hosts_browsers);
        if self.reception.web.is_some() {
            self.reception.waiting_browsers.clear();
            return false;
        }
        self.reception.waiting_browsers.extend(&inherited);
        !inherited.is_empty()
    }

    fn waiting_browsers(&self) -> Vec<String> {
        self.reception.waiting_browsers.iter().filter_map(|&it| self.name_of(it)).collect()
    }
}
