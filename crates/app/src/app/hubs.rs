//! The player's hubs: kept in the profile, all used at once, and their games beside the network's.

use std::collections::{BTreeMap, BTreeSet};

use super::App;
use crate::limits::{MAX_HUBS, MAX_NEARBY_GAMES};
use crate::session::{Terms, read_posted_advert};
use crate::{
    Compatibility, Event, HubAddress, HubEvent, HubLobby, HubPlan, HubRefusal, HubRequest,
    HubState, HubView, HubsView, Listing, NearbyGame, Notice, StorageRequest, StoredHubs,
};

#[derive(Default)]
pub(super) struct Hubs {
    own: Vec<HubAddress>,
    /// With which this player's next game starts.
    listing: Listing,
    /// Whether those two were set for this run, in place of the profile's.
    is_overridden: bool,
    refusal: Option<HubRefusal>,
    /// What the transport was last told.
    plan: HubPlan,
    states: BTreeMap<HubAddress, HubState>,
    games: BTreeMap<HubAddress, Vec<NearbyGame>>,
}

impl Hubs {
    pub fn load(&mut self, stored: &StoredHubs) {
        if !self.is_overridden {
            self.listing = stored.listing;
            self.own =
                stored.addresses.iter().filter_map(|it| it.parse().ok()).take(MAX_HUBS).collect();
        }
    }

    fn add(&mut self, typed: &str) -> Result<(), HubRefusal> {
        match typed.parse()? {
            hub if self.own.contains(&hub) => return Err(HubRefusal::Known),
            _ if self.own.len() >= MAX_HUBS => return Err(HubRefusal::TooMany),
            hub => self.own.push(hub),
        }
        Ok(())
    }
}

impl App {
    /// Uses these hubs for this run in place of the profile's, and lists new games so.
    pub fn use_hubs(&mut self, hubs: &[HubAddress], listing: Listing) -> Result<(), HubRefusal> {
        (self.hubs.own, self.hubs.listing, self.hubs.is_overridden) = (Vec::new(), listing, true);
        hubs.iter().try_for_each(|hub| self.hubs.add(hub.as_str()))
    }

    pub(super) fn with_hubs(&mut self, request: HubRequest) -> Result<(), Notice> {
        match request {
            HubRequest::AddHub { address } => self.hubs.refusal = self.hubs.add(&address).err(),
            HubRequest::RemoveHub { address } => {
                self.hubs.own.retain(|hub| hub.as_str() != address);
                self.hubs.refusal = None;
            }
            HubRequest::SetListing { listing } => {
                if !self.session_in_play()?.peer.is_host() {
                    return Err(Notice::NotHost);
                }
                self.terms().into_iter().for_each(|terms| terms.listing = listing);
                self.hubs.listing = listing;
            }
        }
        let addresses = self.hubs.own.iter().map(HubAddress::to_string).collect();
        let stored = StoredHubs { addresses, listing: self.hubs.listing };
        self.ports.storage.submit(StorageRequest::SaveHubs(stored));
        Ok(())
    }

    /// Those of the game, which are made now if it has none.
    fn terms(&mut self) -> Option<&mut Terms> {
        let outreach = &mut self.session.as_mut()?.outreach;
        let listing = if outreach.was_guest { Listing::Unlisted } else { self.hubs.listing };
        Some(outreach.terms.get_or_insert_with(|| Terms { listing, secret: self.chance.secret() }))
    }

    /// Brings the transport's use of hubs into line with the player's list and the game.
    pub(super) fn tend_hubs(&mut self) {
        let own = self.hubs.own.clone();
        let browsed = if self.search.browsing { own.clone() } else { Vec::new() };
        let mut plan = HubPlan { hubs: own, browsed, posting: None };
        if let Some(session) = self.session.as_mut().filter(|session| session.entered) {
            let is_host = session.peer.is_host();
            session.outreach.was_guest |= session.peer.host().is_some_and(|host| host != self.me);
            let inherited = &session.outreach.inherited;
            plan.hubs.extend(inherited.iter().filter(|hub| !self.hubs.own.contains(hub)).cloned());
            if is_host && !plan.hubs.is_empty() {
                session.guard_hub_secret(&mut self.chance);
                let advert = session.advert();
                plan.posting = self.terms().zip(advert).and_then(|(terms, it)| terms.posting(it));
            }
            if let Some(session) = self.session.as_mut().filter(|_| is_host) {
                session.share_hubs(&plan.hubs, self.me, self.now);
            }
        }
        if plan != self.hubs.plan {
            self.hubs.states.retain(|hub, _| plan.hubs.contains(hub));
            self.hubs.games.retain(|hub, _| plan.browsed.contains(hub));
            self.ports.transport.set_hubs(plan.clone());
            self.hubs.plan = plan;
            self.presenter.stir();
        }
    }

    pub(super) fn hear_hub(&mut self, hub: HubAddress, event: HubEvent) {
        match event {
            HubEvent::State(state) if self.hubs.plan.hubs.contains(&hub) => {
                self.hubs.states.insert(hub, state);
            }
            HubEvent::Lobbies(lobbies) if self.hubs.plan.browsed.contains(&hub) => {
                let known: BTreeSet<_> = self.games().into_iter().map(|game| game.id).collect();
                let games = lobbies.into_iter().filter_map(|lobby| listing(&hub, lobby));
                self.hubs.games.insert(hub.clone(), games.take(MAX_NEARBY_GAMES).collect());
                for game in self.games().into_iter().filter(|game| !known.contains(&game.id)) {
                    self.notices.emit(Event::Found(game));
                }
            }
            _ => {}
        }
    }

    /// The network's games, then the hubs', each once. Hubs take turns, so none crowds out another.
    pub(super) fn games(&self) -> Vec<NearbyGame> {
        let mut games = self.nearby.games();
        let mut seen: BTreeSet<_> = games.iter().map(|game| game.id.clone()).collect();
        let lists: Vec<_> = self.hubs.own.iter().filter_map(|it| self.hubs.games.get(it)).collect();
        let turns =
            (0..MAX_NEARBY_GAMES).flat_map(|turn| lists.iter().filter_map(move |it| it.get(turn)));
        let fresh = turns.filter(|game| seen.insert(game.id.clone()));
        let mut far: Vec<_> = fresh.take(MAX_NEARBY_GAMES).cloned().collect();
        far.sort_by_cached_key(|game| (game.name.to_lowercase(), game.id.clone()));
        games.append(&mut far);
        games
    }

    pub(super) fn hubs_view(&self) -> HubsView {
        let view = |hub: &HubAddress| HubView {
            address: hub.to_string(),
            own: self.hubs.own.contains(hub),
            state: self.hubs.states.get(hub).cloned().unwrap_or(HubState::Connecting),
        };
        let terms = self.session.as_ref().and_then(|session| session.outreach.terms);
        HubsView {
            all: self.hubs.plan.hubs.iter().map(view).collect(),
            refusal: self.hubs.refusal,
            listing: terms.map_or(Listing::Unlisted, |terms| terms.listing),
            key: terms.and_then(|terms| terms.key()),
        }
    }
}

fn listing(hub: &HubAddress, lobby: HubLobby) -> Option<NearbyGame> {
    let advert = read_posted_advert(&lobby.advert)?;
    Some(NearbyGame {
        id: lobby.game.to_string(),
        name: advert.name,
        mode: advert.mode,
        players: advert.players,
        compatibility: Compatibility::with_host(advert.version),
        invite: lobby.invite,
        hub: Some(hub.to_string()),
        private: lobby.private,
    })
}
