//! Dialling: who is called, how often, and the calls that are under way.

use std::collections::BTreeMap;
use std::time::Duration;

use skerry_protocol::{Contact, Parting, PlayerId, Roster};

use super::Node;
use crate::limits::{
    ANSWER_DEADLINE, HEARTBEAT, MAX_BROWSER_REDIAL_PAUSE, MAX_LEADS, MAX_REDIAL_PAUSE,
    MIN_REDIAL_PAUSE,
};
use crate::{Dial, Game, LinkId, Output};

#[derive(Default)]
pub(crate) struct Calls {
    ringing: Vec<Call>,
    /// Contacts from outside the roster.
    leads: Vec<Lead>,
    retries: BTreeMap<Contact, Retry>,
}

pub(crate) struct Call {
    pub contact: Contact,
    pub player: Option<PlayerId>,
    pub probe: bool,
    link: Option<LinkId>,
    began: Duration,
}

struct Lead {
    player: Option<PlayerId>,
    contact: Contact,
    until: Duration,
}

struct Retry {
    since: Duration,
    next: Duration,
}

/// Someone to call, and how long to wait before the first dial.
type Wanted = (Option<PlayerId>, Contact, Duration);

/// Whom a role wants links to, beyond the members.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outreach {
    Members,
    Leads,
    LeadsAndLost,
}

impl Calls {
    /// False if that call has been given up meanwhile.
    pub fn assign(&mut self, dial: &Dial, link: LinkId) -> bool {
        let is_it = |call: &&mut Call| {
            call.link.is_none()
                && (&call.contact, call.player, call.probe)
                    == (&dial.contact, dial.player, dial.probe)
        };
        self.ringing.iter_mut().find(is_it).map(|call| call.link = Some(link)).is_some()
    }

    pub fn finish(&mut self, link: LinkId) -> Option<Call> {
        let at = self.ringing.iter().position(|call| call.link == Some(link))?;
        Some(self.ringing.remove(at))
    }

    pub fn is_ringing(&self, player: PlayerId) -> bool {
        self.ringing.iter().any(|call| !call.probe && call.player == Some(player))
    }

    pub fn is_probing(&self, player: PlayerId) -> bool {
        self.ringing.iter().any(|call| call.probe && call.player == Some(player))
    }

    pub fn is_idle(&self) -> bool {
        self.ringing.is_empty()
    }

    pub fn overdue(&self, now: Duration) -> Vec<LinkId> {
        let late = self.ringing.iter().filter(|call| now - call.began > ANSWER_DEADLINE);
        late.filter_map(|call| call.link).collect()
    }

    pub fn forget_leads(&mut self) {
        self.leads.clear();
    }

    /// Makes every contact due at once.
    pub fn forget_failures(&mut self) {
        self.retries.clear();
    }

    pub(super) fn abandon(&mut self) -> impl Iterator<Item = LinkId> + use<> {
        std::mem::take(self).ringing.into_iter().filter_map(|call| call.link)
    }
}

impl<G: Game> Node<G> {
    pub fn add_lead(&mut self, player: Option<PlayerId>, contact: &Contact, life: Duration) {
        let (until, me, leads) = (self.now() + life, self.me(), &mut self.calls.leads);
        if let Some(lead) = leads.iter_mut().find(|lead| lead.contact == *contact) {
            (lead.player, lead.until) = (player.or(lead.player), until.max(lead.until));
        } else if player != Some(me) {
            leads.push(Lead { player, contact: contact.clone(), until });
            // A crowd of leads must not keep this device at its chores.
            if leads.len() > MAX_LEADS {
                leads.remove(0);
            } else {
                self.hurry();
            }
        }
    }

    pub fn dial(&mut self, player: Option<PlayerId>, contact: Contact, probe: bool) {
        let call = Call { contact: contact.clone(), player, probe, link: None, began: self.now() };
        self.calls.ringing.push(call);
        self.emit(Output::Dial(Dial { contact, probe, player }));
    }

    /// Dials those who are wanted, have no link, and are due another try.
    pub fn redial(&mut self, roster: Option<&Roster>, outreach: Outreach) {
        let (now, mut retries) = (self.now(), BTreeMap::new());
        let longest = if self.is_browser() { MAX_BROWSER_REDIAL_PAUSE } else { MAX_REDIAL_PAUSE };
        self.calls.leads.retain(|lead| lead.until > now);
        for (player, contact, delay) in self.wanted(roster, outreach) {
            let earlier = self.calls.retries.remove(&contact);
            let retry = retries
                .entry(contact.clone())
                .or_insert(earlier.unwrap_or(Retry { since: now, next: now + delay }));
            let ringing =
                self.calls.ringing.iter().any(|call| !call.probe && call.contact == contact);
            if now >= retry.next && !ringing && !self.is_linked(player, &contact) {
                retry.next = now + ((now - retry.since) / 8).clamp(MIN_REDIAL_PAUSE, longest);
                self.dial(player, contact, false);
            }
        }
        self.calls.retries = retries;
    }

    fn wanted(&self, roster: Option<&Roster>, outreach: Outreach) -> Vec<Wanted> {
        let mut wanted = Vec::new();
        if outreach != Outreach::Members {
            let leads = self.calls.leads.iter();
            wanted.extend(leads.map(|lead| (lead.player, lead.contact.clone(), Duration::ZERO)));
        }
        let Some(roster) = roster else { return wanted };
        if self.is_browser() {
            return self.wanted_by_browser(roster, wanted);
        }
        // The later arrival dials first, so that most pairs have one link.
        let mut delay = Duration::ZERO;
        for member in &roster.members {
            if member.player == self.me() {
                delay = if self.adrift.is_none() { HEARTBEAT } else { delay };
            } else if let Some(contact) = &member.contact
                && !self.is_linked(Some(member.player), contact)
                && !self.goodbyes.has(member.player)
            {
                wanted.push((Some(member.player), contact.clone(), delay));
            }
        }
        if outreach == Outreach::LeadsAndLost {
            let lost = roster.former.iter().filter(|former| former.parting == Parting::Lost);
            wanted.extend(lost.filter_map(|former| {
                Some((Some(former.member.player), former.member.contact.clone()?, HEARTBEAT))
            }));
        }
        wanted
    }

    /// While it has a host, a browser calls only members who take browsers. Without one it calls
    /// every app that it has known, since any may come back or turn its switch on.
    fn wanted_by_browser(&self, roster: &Roster, leads: Vec<Wanted>) -> Vec<Wanted> {
        let is_adrift = self.adrift.is_some();
        let former = roster.former.iter().filter(|it| is_adrift && it.parting != Parting::PutOut);
        let known = roster.members.iter().chain(former.map(|former| &former.member));
        let apps = known.filter_map(|member| {
            let is_likely = member.takes_browsers()
                && roster.member(member.player).is_some()
                && !self.goodbyes.has(member.player);
            let contact = member.contact.clone().filter(|_| is_likely || is_adrift)?;
            Some((Some(member.player), contact, if is_likely { Duration::ZERO } else { HEARTBEAT }))
        });
        leads.into_iter().filter(|_| is_adrift).chain(apps).collect()
    }

    fn is_linked(&self, player: Option<PlayerId>, contact: &Contact) -> bool {
        self.links.values().any(|link| {
            player.map_or(link.dialled.as_ref() == Some(contact), |player| link.player == player)
                && link.greeted
                && link.is_lively(self.now())
        })
    }
}
