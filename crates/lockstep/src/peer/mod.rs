//! One device's part in a game, as seen by whoever drives it.

mod absence;
mod receive;
mod rounds;

use std::collections::VecDeque;
use std::time::Duration;

use skerry_protocol::{Contact, Device, GameId, Parting, PlayerId, Reach, Stamped, TurnId};

use crate::game::Message;
use crate::host::Provisional;
use crate::limits::{LEAD_LIFE, MAX_ASIDE_BYTES, REMEMBERED_LIFE};
use crate::node::{Keeping, Local, Node, Saved};
use crate::play::Play;
use crate::role::{Next, Role};
use crate::search::Search;
use crate::stranding::stranding;
use crate::{Condition, Game, Offer, Output, Shared, Stranding};

/// Host or guest by turns. In each round: give it the time, then whatever has arrived, then call
/// [`Peer::run_turn`] until it is false, and take its output.
pub struct Peer<G: Game> {
    node: Node<G>,
    role: Role<G>,
    /// None until it has entered the game.
    play: Option<Play<G>>,
    /// A joiner's first call has had no answer yet. If that fails, there is nobody else to try.
    first_call: bool,
    /// Whether a save is to be listed, if it comes to be hosted here.
    listed: bool,
}

impl<G: Game> Peer<G> {
    /// Hosts a new or saved game, unless one of `contacts` shows that it is running already.
    /// A browser that has contacts only joins: it could never bring a branch back to them.
    pub fn start(
        now: Duration,
        local: Local<G::Profile>,
        game: GameId,
        saved: Saved<G>,
        contacts: Vec<Contact>,
    ) -> Self {
        let only_joins = local.device == Device::Browser && !contacts.is_empty();
        let keeping = if only_joins { Keeping::Copy(saved) } else { Keeping::ToResume(saved) };
        let mut peer = Self::new(Node::new(now, local, keeping));
        peer.node.game = Some(game);
        contacts.iter().for_each(|contact| peer.node.add_lead(None, contact, REMEMBERED_LIFE));
        if contacts.is_empty() {
            peer.change_role(Next::Resume);
        }
        peer
    }

    /// Joins the game of whoever answers at `contact`, host or not.
    pub fn join(now: Duration, local: Local<G::Profile>, contact: Contact) -> Self {
        let mut peer = Self::new(Node::new(now, local, Keeping::Unknown));
        peer.first_call = true;
        peer.node.add_lead(None, &contact, LEAD_LIFE);
        peer.do_chores();
        peer
    }

    fn new(mut node: Node<G>) -> Self {
        let role = Role::Search(Search::new(&mut node, None));
        Self { node, role, play: None, first_call: false, listed: false }
    }

    /// Answers [`Output::SavedCopyWanted`].
    pub fn handle_saved_copy(&mut self, saved: Option<Saved<G>>) {
        if matches!(self.node.keeping, Keeping::Unknown) {
            self.node.keeping = saved.map_or(Keeping::Nothing, Keeping::Copy);
            self.node.hurry();
        }
    }

    /// Discovery shows `host` hosting this game.
    pub fn handle_sighting(&mut self, host: PlayerId, contact: Contact) {
        if !matches!(self.role, Role::Guest(_) | Role::Over) {
            self.node.add_lead(Some(host), &contact, LEAD_LIFE);
        }
    }

    /// Queues one of this player's own commands.
    pub fn submit(&mut self, command: G::Command) {
        match (&mut self.role, &self.play) {
            (_, None) => {}
            (Role::Host(host), _) => host.submit(&mut self.node, command),
            _ => _ = self.node.own.push(command),
        }
        if let Role::Guest(guest) = &mut self.role {
            guest.speak(&mut self.node, self.play.as_ref());
        }
    }

    /// From a guest to its host, or from the host to a guest. False if it could not be sent.
    pub fn send_aside(&mut self, to: PlayerId, bytes: Vec<u8>) -> bool {
        let link = match &self.role {
            Role::Guest(guest) if guest.host == to && guest.is_playing() => Some(guest.link),
            Role::Host(host) => host.link_to(to),
            _ => None,
        };
        let link = link.filter(|_| bytes.len() <= MAX_ASIDE_BYTES);
        link.map(|link| self.node.send(link, &Message::<G>::Aside(bytes))).is_some()
    }

    /// What this player says of themselves the next time that they ask for a seat.
    pub fn set_profile(&mut self, profile: G::Profile) {
        self.node.local.profile = profile;
    }

    /// How others can reach this device.
    pub fn set_contact(&mut self, contact: Option<Contact>) {
        self.node.contact = contact;
    }

    /// An unlisted game turns newcomers away, and keeps those who are in. False if the switch is
    /// not this device's, because it is not the host, or is a browser.
    pub fn set_listed(&mut self, listed: bool) -> bool {
        match (&mut self.role, &self.node.keeping) {
            _ if listed && self.node.is_browser() => return false,
            (Role::Host(host), _) => host.listed = listed,
            (_, Keeping::ToResume(_)) => self.listed = listed,
            _ => return false,
        }
        true
    }

    /// Has that guest's newer copy sent over, to become the game. False if there is no such offer.
    pub fn accept_offer(&mut self, player: PlayerId) -> bool {
        let Role::Host(host) = &mut self.role else { return false };
        host.accept_offer(&mut self.node, player)
    }

    pub fn decline_offer(&mut self, player: PlayerId) {
        if let Role::Host(host) = &mut self.role {
            host.decline_offer(player);
        }
    }

    /// Says goodbye and closes every link.
    pub fn leave(&mut self) {
        self.node.say_goodbye();
        self.node.hang_up("left the game");
        self.role = Role::Over;
    }

    pub fn poll_output(&mut self) -> Option<Output<G>> {
        self.node.output.pop_front()
    }

    /// None until this device has entered the game.
    pub fn shared(&self) -> Option<&Shared<G>> {
        self.play.as_ref().map(|play| &play.shared)
    }

    /// The turn that [`Peer::shared`] has reached.
    pub fn position(&self) -> Option<TurnId> {
        let play = self.play.as_ref()?;
        Some(TurnId { game: self.node.game?, epoch: play.epoch(), tick: play.ticks() })
    }

    /// None between hosts.
    pub fn host(&self) -> Option<PlayerId> {
        match &self.role {
            Role::Host(_) => Some(self.node.me()),
            Role::Guest(guest) if self.node.adrift.is_none() => Some(guest.host),
            _ => None,
        }
    }

    pub fn is_host(&self) -> bool {
        matches!(self.role, Role::Host(_))
    }

    pub fn is_listed(&self) -> bool {
        match (&self.role, &self.play) {
            (Role::Host(host), _) => host.listed,
            (_, Some(play)) => play.roster().listed,
            (_, None) => self.listed,
        }
    }

    pub fn condition(&self) -> Condition {
        match &self.role {
            Role::Host(host) if host.provisional == Some(Provisional::CutOff) => Condition::Alone,
            Role::Host(_) => Condition::Playing,
            Role::Guest(guest) => guest.condition(self.play.is_some()),
            Role::Search(_) if self.play.is_some() => Condition::Reconnecting,
            Role::Search(_) => Condition::Calling,
            Role::Over => Condition::Over,
        }
    }

    /// What a browser that has lost its host is waiting for.
    pub fn stranding(&self) -> Option<Stranding> {
        let shared = self.shared().filter(|_| self.condition() == Condition::Reconnecting)?;
        stranding(&self.node, shared)
    }

    /// Whether others can call this device.
    pub fn reach(&self) -> Reach {
        let me = self.play.as_ref().and_then(|play| play.roster().record(self.node.me()));
        me.map_or(Reach::Untested, |me| me.reach)
    }

    /// Where the game might be found another day: the others who are in it, or were.
    pub fn contacts(&self) -> Vec<Contact> {
        let Some(roster) = self.play.as_ref().map(Play::roster) else { return Vec::new() };
        let former = roster.former.iter().rev().filter(|it| it.parting != Parting::PutOut);
        let everyone = roster.members.iter().chain(former.map(|former| &former.member));
        let others = everyone.filter(|member| member.player != self.node.me());
        others.filter_map(|member| member.contact.clone()).collect()
    }

    /// The newer copies that this host has neither accepted nor declined.
    pub fn offers(&self) -> Vec<Offer> {
        let Role::Host(host) = &self.role else { return Vec::new() };
        host.offers().collect()
    }

    /// This player's commands that the shared state does not show yet, oldest first.
    pub fn unconfirmed(&self) -> &VecDeque<Stamped<G::Command>> {
        &self.node.own.waiting
    }
}
