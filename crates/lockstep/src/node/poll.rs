//! Asking around: what other devices say of their part in the game, and who has yet to say.

use std::time::Duration;

use skerry_protocol::{Claim, Member, PlayerId, Reach, Roster, Stance, Status};

use super::{Link, Node};
use crate::game::Message;
use crate::limits::{ANSWER_WAIT, SILENCE_DEADLINE, STATUS_LIFE, WAKE_WAIT};
use crate::{Game, LinkId};

/// What one device has lately said of itself.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub link: LinkId,
    pub player: PlayerId,
    pub stance: &'a Stance,
}

impl View<'_> {
    pub fn follows(&self, leader: PlayerId) -> bool {
        matches!(self.stance, Stance::Following { host, .. } if *host == leader)
            && self.player != leader
    }
}

/// One wait for the members to say where they stand.
#[derive(Clone, Copy)]
pub(crate) struct Inquiry {
    pub began: Duration,
    /// The gap in this device's clock, if that is the cause.
    pub gap: Option<Duration>,
}

impl Inquiry {
    /// Whether everyone has answered who is going to.
    pub fn is_complete<G: Game>(self, node: &Node<G>, roster: &Roster) -> bool {
        let wait = self.gap.map_or(ANSWER_WAIT, |gap| gap.clamp(WAKE_WAIT, SILENCE_DEADLINE));
        // After a long sleep, a dial may fail only because the Wi-Fi is not back yet.
        let offline = self.gap.is_some_and(|gap| gap > SILENCE_DEADLINE);
        let is_awaited = |member: &Member| {
            let player = member.player;
            let may_connect =
                member.reach != Reach::Unreachable && (offline || node.calls.is_ringing(player));
            player != node.me()
                && !node.goodbyes.has(player)
                && !node.views().any(|view| view.player == player)
                && (may_connect || node.links.values().any(|link| link.player == player))
        };
        node.since(self.began) >= wait || !roster.members.iter().any(is_awaited)
    }
}

impl<G: Game> Node<G> {
    pub fn views(&self) -> impl Iterator<Item = View<'_>> + Clone {
        self.links.iter().filter_map(|(&id, link)| {
            let (stance, at) = link.stance.as_ref()?;
            (self.since(*at) < STATUS_LIFE).then_some(View {
                link: id,
                player: link.player,
                stance,
            })
        })
    }

    /// Those who say that they host this game.
    pub fn claims(&self) -> impl Iterator<Item = (View<'_>, &Claim)> + Clone {
        self.views().filter_map(|view| match view.stance {
            Stance::Hosting(claim) if self.game.is_none_or(|game| game == claim.game) => {
                Some((view, claim))
            }
            _ => None,
        })
    }

    pub fn tell(&mut self, id: LinkId, stance: Stance, asks: bool) {
        if let Some(link) = self.links.get(&id).filter(|link| link.greeted) {
            let status = Status { round: link.round, echo: link.their_round, asks, stance };
            self.send(id, &Message::<G>::Status(status));
        }
    }

    pub fn tell_all(
        &mut self,
        stance: &Stance,
        asks: bool,
        chosen: impl Fn(LinkId, &Link) -> bool,
    ) {
        let links = self.links.iter().filter(|&(&id, link)| chosen(id, link));
        for id in links.map(|(&id, _)| id).collect::<Vec<_>>() {
            self.tell(id, stance.clone(), asks);
        }
    }

    /// Takes note of a status. False if it was sent before this device last woke.
    pub fn note(&mut self, id: LinkId, status: &Status) -> bool {
        let now = self.now();
        let Some(link) = self.links.get_mut(&id) else { return false };
        link.their_round = status.round;
        if status.echo != link.round {
            return false;
        }
        if matches!(status.stance, Stance::Seeking(_) | Stance::Hosting(_)) {
            link.needed = now;
        }
        // A player's latest word stands, whichever of their links it came on.
        let player = link.player;
        self.disbelieve(player);
        if let Some(link) = self.links.get_mut(&id) {
            link.stance = Some((status.stance.clone(), now));
        }
        true
    }

    pub fn disbelieve(&mut self, player: PlayerId) {
        let theirs = self.links.values_mut().filter(|link| link.player == player);
        theirs.for_each(|link| link.stance = None);
    }

    /// After a sleep, nothing that was said before it, or during it, counts.
    pub fn begin_round(&mut self) {
        for link in self.links.values_mut() {
            (link.round, link.stance) = (link.round.wrapping_add(1), None);
        }
        self.calls.forget_failures();
        self.hurry();
    }

    /// Logs a claim that is not believed, once for each link.
    pub fn doubt(&mut self, id: LinkId) {
        if let Some(link) = self.links.get_mut(&id).filter(|link| !link.doubted) {
            link.doubted = true;
            tracing::warn!(player = ?link.player, "ignored a claim to be host out of turn");
        }
    }
}
