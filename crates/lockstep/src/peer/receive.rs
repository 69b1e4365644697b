//! What comes from the transport: links opening and closing, and messages on the way to a role.

use skerry_protocol::{Farewell, Mark, PlayerId, Reach, Refusal, Stance, Status, Wire};

use super::Peer;
use crate::game::Message;
use crate::limits::REQUEST_COST;
use crate::node::Fault;
use crate::role::{Role, STAY, Step, end};
use crate::{Dial, Ending, Game, LinkId, Output};

impl<G: Game> Peer<G> {
    /// Answers [`Output::Dial`].
    pub fn handle_dialled(&mut self, dial: Dial, link: LinkId) {
        if !self.node.calls.assign(&dial, link) {
            self.node.emit(Output::Disconnect { link, reason: "no longer wanted".into() });
        }
    }

    /// `player` must be proven by the connection's key.
    pub fn handle_connected(&mut self, link: LinkId, player: PlayerId) {
        let call = self.node.calls.finish(link);
        let is_other = call.as_ref().is_some_and(|call| call.player.is_some_and(|it| it != player));
        let probe = call.as_ref().filter(|call| call.probe);
        if let (Some(call), Role::Host(host)) = (probe, &mut self.role) {
            host.note_probe(call, if is_other { Reach::Unreachable } else { Reach::Reachable });
        }
        let unwanted = match self.role {
            Role::Over => Some("there is no game here"),
            _ if player == self.node.me() => Some("it is this player's own"),
            _ if call.is_none() && self.node.is_browser() => Some("a browser takes no calls"),
            _ if is_other => Some("another device answered"),
            _ => probe.map(|_| "it was only a test"),
        };
        if let Some(reason) = unwanted {
            self.node.emit(Output::Disconnect { link, reason: reason.into() });
            if self.first_call && call.is_some() {
                self.take(end(Ending::Refused(Refusal::OwnGame)));
            }
            return;
        }
        if let Some(idlest) = self.node.crowded_out(player) {
            self.node.close(idlest, "made way for another link");
            self.forget(idlest);
        }
        let dialled = call.map(|call| call.contact);
        self.node.open(link, player, dialled.clone());
        if dialled.is_some() {
            self.node.send(link, &Message::<G>::Hello(self.node.game));
            self.node.tell(link, self.stance(), true);
        }
    }

    pub fn handle_closed(&mut self, link: LinkId, reason: &str) {
        let (call, open) = (self.node.calls.finish(link), self.node.links.remove(&link));
        if let (Some(call), Role::Host(host)) =
            (call.as_ref().filter(|it| it.probe), &mut self.role)
        {
            host.note_probe(call, Reach::Unreachable);
        }
        if let (Some(open), Role::Host(host)) = (&open, &self.role)
            && host.uses(link)
        {
            tracing::warn!(link = link.0, player = ?open.player, ?reason, "lost a peer");
        }
        if self.first_call && (call.is_some() || open.is_some_and(|it| it.dialled.is_some())) {
            self.take(end(Ending::LinkClosed(reason.into())));
        }
        self.forget(link);
    }

    /// Tells the role that a link has gone.
    pub(super) fn forget(&mut self, link: LinkId) {
        match &mut self.role {
            Role::Host(host) => host.forget(link),
            Role::Guest(guest) if guest.link == link => {
                let step = guest.lose_host();
                self.node.disbelieve(guest.host);
                self.take(step);
            }
            _ => {}
        }
    }

    pub fn handle_message(&mut self, link: LinkId, message: &[u8]) {
        match self.receive(link, message) {
            Ok(step) => self.take(step),
            Err(fault) if self.first_call_is(link) || self.is_upstream(link) => {
                self.take(end(Ending::misbehaved(fault)));
            }
            Err(fault) => self.node.drop_link(link, &fault),
        }
        if !self.node.links.contains_key(&link) {
            self.forget(link);
        }
    }

    fn first_call_is(&self, link: LinkId) -> bool {
        self.first_call && self.node.links.get(&link).is_some_and(|link| link.dialled.is_some())
    }

    fn is_upstream(&self, link: LinkId) -> bool {
        matches!(&self.role, Role::Guest(guest) if guest.link == link)
    }

    fn receive(&mut self, id: LinkId, bytes: &[u8]) -> Result<Step, Fault> {
        let now = self.node.now();
        let decisive = self.is_upstream(id) || self.first_call_is(id);
        let Some(link) = self.node.links.get_mut(&id) else { return Ok(STAY) };
        let (from, message) = (link.player, Message::<G>::decode(bytes)?);
        let cost = match message {
            _ if decisive => 0,
            Message::<G>::Turn(_) | Message::<G>::Chunk(_) if link.brings_turns => 0,
            Message::<G>::Turn(_) => return Err(Fault::OutOfTurn),
            Message::<G>::Request(_) | Message::<G>::Fetch(_) => REQUEST_COST,
            _ => 1,
        };
        link.hear(now, cost)?;
        if !std::mem::replace(&mut link.greeted, true) {
            return self.greet(id, &message);
        }
        let node = &mut self.node;
        match (message, &mut self.role, &mut self.play) {
            (Message::<G>::Status(status), ..) => return Ok(self.note(id, &status)),
            // A resumed game is closed until its host lists it, and a browser can only wait for that.
            (Message::<G>::Refusal { reason: Refusal::Closed, .. }, _, Some(_))
                if node.is_browser() =>
            {
                node.close(id, "the game is closed");
            }
            (Message::<G>::Refusal { host, reason }, ..) if decisive => {
                return Ok(end(Ending::refused(host, reason)));
            }
            (Message::<G>::Farewell(Farewell::Dropped(why)), ..) if decisive => {
                return Ok(end(Ending::Dropped(why)));
            }
            (Message::<G>::Refusal { reason, .. }, role, _) => {
                node.close(id, format!("was refused: {reason}"));
                if let Role::Host(host) = role {
                    return Ok(host.suit_refused(node, id, reason));
                }
            }
            (Message::<G>::Farewell(farewell), ..) => self.part_from(id, from, &farewell),
            (Message::<G>::Fetch(mark), ..) => self.share_turns(id, from, mark),
            (message, Role::Guest(guest), play) if guest.link == id => {
                return Ok(guest.receive(node, play, (message, bytes)));
            }
            (message, Role::Host(host), Some(play)) => {
                return host.receive(node, play, (id, from), message);
            }
            (Message::<G>::Turn(turn), Role::Search(search), Some(play)) => {
                search.take_turn(node, play, id, (turn, bytes))?;
            }
            // The rest was meant for an earlier role.
            _ => {}
        }
        Ok(STAY)
    }

    fn greet(&mut self, link: LinkId, first_message: &Message<G>) -> Result<Step, Fault> {
        match first_message {
            Message::<G>::Hello(sought) => {
                if self.node.game.is_none() || sought.is_some_and(|it| Some(it) != self.node.game) {
                    self.node.refuse(link, Refusal::Closed);
                }
            }
            Message::<G>::ForeignHello(version) => {
                tracing::info!(link = link.0, %version, "a peer has another version");
                self.node.refuse(link, Refusal::Version);
            }
            _ => return Err(Fault::NoHello),
        }
        Ok(STAY)
    }

    fn note(&mut self, link: LinkId, status: &Status) -> Step {
        self.first_call = false;
        let fresh = self.node.note(link, status);
        if status.asks {
            self.node.tell(link, self.stance(), false);
        }
        match &mut self.role {
            _ if !fresh => {}
            Role::Guest(guest) if guest.link == link => {
                return guest.note(&mut self.node, &status.stance);
            }
            Role::Guest(guest) if guest.is_playing() => {
                let claimant = self.node.links.get(&link).map(|link| link.player);
                if matches!(status.stance, Stance::Hosting(_)) && claimant != Some(guest.host) {
                    self.node.doubt(link);
                }
            }
            Role::Host(host) => host.note(self.node.me(), link, &status.stance),
            _ => {}
        }
        STAY
    }

    fn part_from(&mut self, link: LinkId, player: PlayerId, farewell: &Farewell) {
        if *farewell == Farewell::Leaving {
            self.node.goodbyes.add(player, self.play.as_ref().map(|play| play.roster()));
        }
        self.node.close(link, "said goodbye");
    }

    fn share_turns(&mut self, link: LinkId, player: PlayerId, after: Mark) {
        if let Some(play) = &self.play
            && play.roster().member(player).is_some()
            && play.log.contains(after)
        {
            play.log.messages_after(after.tick).for_each(|turn| self.node.send_bytes(link, turn));
        }
    }
}
