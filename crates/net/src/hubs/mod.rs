//! All of this device's hubs at once: their lobbies, and the relays that its invite names.

mod check;
mod lobby;
mod redeem;
mod session;

use skerry_app::{GameId, HubAddress, HubEvent, HubPlan, HubState, Posting, TransportEvent};
use tokio::sync::{mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until, timeout};

pub use self::check::HubCheck;
use self::session::{News, Session, Wish};
use crate::events::EventSender;
use crate::limits::*;
use crate::relay::Relays;
use crate::{Invite, Relay};

pub(crate) struct Hubs {
    pub relays: Relays,
    events: EventSender,
    hubs: Vec<Hub>,
    sessions: JoinSet<()>,
    reporter: mpsc::Sender<(HubAddress, News)>,
    news: mpsc::Receiver<(HubAddress, News)>,
    posting: Option<Posting>,
    /// The relays of the invite by which this device joined.
    borrowed: Option<(GameId, Vec<Relay>)>,
    /// The game that this device accepts calls to.
    open: Option<GameId>,
    /// Since when its first invite has waited for the relays.
    waiting: Option<Instant>,
    invite: Option<Invite>,
    /// Those that have passed calls on. One that fails stays, so that the invite holds still.
    proven: Vec<Relay>,
}

struct Hub {
    address: HubAddress,
    browse: bool,
    wishes: watch::Sender<Wish>,
    lobby: HubState,
    /// Its addresses, the advertised one first.
    relay: Vec<Relay>,
    told: HubState,
}

impl Hubs {
    pub fn new(relays: Relays, events: EventSender) -> Self {
        let (reporter, news) = mpsc::channel(1);
        Self {
            relays,
            events,
            hubs: Vec::new(),
            sessions: JoinSet::new(),
            reporter,
            news,
            posting: None,
            borrowed: None,
            open: None,
            waiting: None,
            invite: None,
            proven: Vec::new(),
        }
    }

    pub fn follow(&mut self, plan: HubPlan) {
        let mut old = std::mem::take(&mut self.hubs);
        for address in plan.hubs {
            let known = old.iter().position(|hub| hub.address == address);
            let browse = plan.browsed.contains(&address);
            let hub = known.map_or_else(|| self.start(address), |index| old.swap_remove(index));
            self.hubs.push(Hub { browse, ..hub });
        }
        self.posting = plan.posting;
        self.tend();
    }

    fn start(&mut self, address: HubAddress) -> Hub {
        let (wishes, heard) = watch::channel(Wish::default());
        let (news, events) = (self.reporter.clone(), self.events.clone());
        self.sessions.spawn(Session { hub: address.clone(), wishes: heard, news, events }.run());
        let (lobby, told) = (HubState::Connecting, HubState::Connecting);
        Hub { address, browse: false, wishes, lobby, relay: Vec::new(), told }
    }

    /// A guest can be called wherever its host can, even if it knows no hub.
    pub fn borrow(&mut self, invite: &Invite) {
        if self.open.is_none() && !invite.relays.is_empty() {
            self.borrowed = Some((invite.game, invite.relays.clone()));
        }
    }

    pub fn set_open(&mut self, game: Option<GameId>) {
        (self.open, self.waiting, self.invite) = (game, game.map(|_| Instant::now()), None);
        self.tend();
    }

    pub fn set_invite(&mut self, invite: Invite) {
        self.invite = Some(invite);
        self.tend();
    }

    /// The relays for the invite. None while the first invite should wait for them.
    pub fn for_invite(&self) -> Option<Vec<Relay>> {
        let (mut relays, reservations) = (self.proven.clone(), self.relays.reservations.borrow());
        if relays.len() > MAX_RELAYS {
            relays.sort_by_key(|relay| reservations.get(&relay.key) != Some(&Ok(())));
            relays.truncate(MAX_RELAYS);
        }
        self.waiting.is_none().then_some(relays)
    }

    /// Waits for something to happen, after which the relays for the invite may differ.
    pub async fn next(&mut self) {
        let patience = if self.proven.is_empty() { RELAY_WAIT } else { OTHER_RELAYS_WAIT };
        let deadline = self.waiting.map(|since| since + patience);
        tokio::select! {
            Some((address, news)) = self.news.recv() => {
                match (self.hubs.iter_mut().find(|hub| hub.address == address), news) {
                    (Some(hub), News::State(state)) => hub.lobby = state,
                    (Some(hub), News::Relay(relay)) => hub.relay = relay,
                    (None, _) => {}
                }
            }
            Ok(()) = self.relays.reservations.changed() => {}
            Some(_) = self.sessions.join_next() => {}
            () = sleep_until(deadline.unwrap_or_else(Instant::now)), if deadline.is_some() => {
                self.waiting = None;
            }
        }
        self.tend();
    }

    /// Gives the hubs a moment to take the game off their lists.
    pub async fn close(&mut self) {
        self.hubs.clear();
        self.news.close();
        let _ = timeout(HUB_FAREWELL, std::mem::take(&mut self.sessions).join_all()).await;
    }

    fn tend(&mut self) {
        let borrowed = self.borrowed.iter().filter(|(game, _)| Some(*game) == self.open);
        let borrowed: Vec<_> = borrowed.flat_map(|(_, relays)| relays.clone()).collect();
        let used = self.hubs.iter().filter(|_| self.open.is_some());
        let ways = used.clone().flat_map(|hub| &hub.relay).chain(&borrowed);
        self.relays.reserve(ways.copied().collect());

        let reservations = self.relays.reservations.borrow().clone();
        let named: Vec<_> =
            borrowed.iter().chain(used.filter_map(|hub| hub.relay.first())).copied().collect();
        self.proven.retain(|relay| named.contains(relay));
        for relay in &named {
            if reservations.get(&relay.key) == Some(&Ok(())) && !self.proven.contains(relay) {
                self.proven.push(*relay);
            }
        }
        if self.hubs.iter().all(|hub| hub.lobby != HubState::Connecting)
            && named.iter().all(|relay| reservations.contains_key(&relay.key))
        {
            self.waiting = None;
        }

        for hub in &mut self.hubs {
            let own = hub.relay.first().filter(|relay| self.proven.contains(relay));
            let invite = self.invite.as_ref().map(|invite| invite.through(own).to_string());
            let wish = Wish { browse: hub.browse, posting: self.posting.clone().zip(invite) };
            hub.wishes.send_if_modified(|old| std::mem::replace(old, wish.clone()) != wish);

            let state = match (&hub.lobby, hub.relay.first().map(|it| reservations.get(&it.key))) {
                (HubState::Online, None) => HubState::NoRelay { detail: "it has none".into() },
                (HubState::Online, Some(Some(Err(cause)))) => {
                    HubState::NoRelay { detail: cause.clone() }
                }
                (state, _) => state.clone(),
            };
            if std::mem::replace(&mut hub.told, state.clone()) != state {
                self.events.send(TransportEvent::Hub(hub.address.clone(), HubEvent::State(state)));
            }
        }
    }
}
