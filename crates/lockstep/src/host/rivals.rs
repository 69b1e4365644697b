//! A host and other hosts of its game: after its own sleep, and when branches meet.

use std::cmp::Reverse;
use std::ops::ControlFlow::Break;
use std::time::Duration;

use skerry_protocol::{Claim, Member, PlayerId, Reach, Refusal, Stance, Start};

use super::{Host, Provisional};
use crate::game::{Game, Message};
use crate::limits::{ANSWER_DEADLINE, ANSWER_WAIT, CLOSED_REBUFF, REBUFF};
use crate::node::{Inquiry, Node};
use crate::play::Play;
use crate::role::{Next, STAY, Step, end};
use crate::search::follow_redirects;
use crate::{Ending, LinkId};

/// A request for a seat on a better branch. The host plays on until it is granted.
pub(super) struct Suit {
    pub link: LinkId,
    pub rival: PlayerId,
    pub attempt: u32,
    /// None while it knocks, which may take minutes.
    pub deadline: Option<Duration>,
}

/// The greater wins. A host that nobody can call could not gather the others.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Weight {
    reachable: bool,
    players: usize,
    /// In a game of two, the guest who dropped out comes back to the host, whoever owns it.
    established: bool,
    has_owner: bool,
    host: Reverse<PlayerId>,
}

impl Weight {
    fn claimed(host: PlayerId, claim: &Claim) -> Self {
        let (players, has_owner) = (claim.players as usize, claim.has_owner);
        Self {
            reachable: !claim.unreachable,
            players,
            established: !claim.provisional,
            has_owner,
            host: Reverse(host),
        }
    }

    fn of(self, players: &[PlayerId], owner: PlayerId) -> Self {
        Self { players: players.len(), has_owner: players.contains(&owner), ..self }
    }
}

impl<G: Game> Host<G> {
    pub fn claim(&self, node: &Node<G>, play: &Play<G>) -> Claim {
        let (roster, players) = (play.roster(), self.players(node, play));
        Claim {
            game: self.game,
            epoch: self.epoch,
            players: players.len() as u32,
            has_owner: players.contains(&play.shared.game.owner()),
            unreachable: roster.member(node.me()).is_some_and(|me| me.reach == Reach::Unreachable),
            provisional: self.provisional.is_some(),
            contact: node.contact.clone(),
        }
    }

    /// Browsers weigh nothing, since a rival that they cannot call would never believe in them.
    fn players(&self, node: &Node<G>, play: &Play<G>) -> Vec<PlayerId> {
        let apps = play.roster().members.iter().filter(|member| !member.is_browser());
        apps.map(|member| member.player)
            .filter(|&player| self.keeps_place_for(node, player))
            .collect()
    }

    pub fn wake(&mut self, node: &Node<G>, gap: Duration) {
        let gap = self.waking.and_then(|earlier| earlier.gap).max(Some(gap));
        self.waking = Some(Inquiry { began: node.now(), gap });
    }

    /// After a sleep: goes on, or steps down if the others have gone on without this host.
    pub(super) fn review_sleep(&mut self, node: &Node<G>, play: &Play<G>) -> Step {
        let Some(inquiry) = self.waking else { return STAY };
        let members = node.views().filter(|view| play.roster().member(view.player).is_some());
        // A browser comes back to any host that it can call, even one that has been replaced.
        let mut apps = members.clone().filter(|view| !is_browser(play, view.player));
        let heard = apps.any(|view| view.follows(node.me()));
        let enough = heard && node.since(inquiry.began) >= ANSWER_WAIT;
        if !enough && !inquiry.is_complete(node, play.roster()) {
            return STAY;
        }
        let superseded = members.into_iter().any(|view| match view.stance {
            Stance::Hosting(claim) => claim.game == self.game && claim.epoch > self.epoch,
            Stance::Following { host, .. } => *host != node.me(),
            Stance::Outside | Stance::Seeking(_) => false,
        });
        if superseded && !heard {
            tracing::info!("the others went on while this host slept: stepping down");
            return Break(Next::Search { gap: inquiry.gap });
        }
        (self.waking, self.next_turn) = (None, node.now());
        STAY
    }

    /// Weighs this branch against each other that is in touch, and asks to join a better one.
    pub(super) fn review_rivals(&mut self, node: &mut Node<G>, play: &Play<G>, remind: bool) {
        follow_redirects(node, |player| play.shared.is_known(player));
        let now = node.now();
        self.rebuffs.retain(|&(_, until)| until > now);
        self.suit.take_if(|suit| {
            suit.deadline.is_some_and(|deadline| now > deadline)
                || !node.claims().any(|(view, _)| view.player == suit.rival)
                || !node.links.contains_key(&suit.link)
        });
        let ours = Weight::claimed(node.me(), &self.claim(node, play));
        let rivals = node.claims().map(|(view, claim)| (view.link, view.player, claim.clone()));
        for (link, rival, claim) in rivals.collect::<Vec<_>>() {
            if self.is_outweighed(node, play, rival, &claim) {
                if self.suit.is_none() && self.rebuffs.iter().all(|&(other, _)| other != rival) {
                    tracing::info!(?rival, "met a better branch: asking to join it");
                    let attempt = node.request_seat(link, Some(play));
                    self.suit =
                        Some(Suit { link, rival, attempt, deadline: Some(now + ANSWER_DEADLINE) });
                }
            } else if Weight::claimed(rival, &claim) > ours {
                node.doubt(link);
            } else if let Some(contact) = claim.contact.filter(|_| remind) {
                // The rival will believe only those who tell it themselves.
                let lead = Message::<G>::Lead { player: rival, contact };
                if play.shared.is_known(rival)
                    || node.links.get(&link).is_some_and(|it| it.dialled.is_some())
                {
                    self.seats.keys().for_each(|&guest| node.send(guest, &lead));
                }
            }
        }
    }

    fn is_outweighed(
        &self,
        node: &Node<G>,
        play: &Play<G>,
        rival: PlayerId,
        claim: &Claim,
    ) -> bool {
        let (shared, owner) = (&play.shared, play.shared.game.owner());
        let witnesses = node.views().filter(|view| view.follows(rival)).map(|view| view.player);
        let witnesses = witnesses.filter(|&it| !shared.is_banned(it) && !is_browser(play, it));
        let theirs: Vec<_> = witnesses.chain([rival]).collect();
        if shared.is_banned(rival) || !theirs.iter().any(|&player| shared.is_known(player)) {
            return false;
        }
        // A guest that went off alone, and has not been missed yet, still counts as this host's.
        let stays = |player: &PlayerId| {
            !theirs.contains(player) || (*player == rival && claim.players == 1)
        };
        let ours: Vec<_> = self.players(node, play).into_iter().filter(stays).collect();
        let ours = Weight::claimed(node.me(), &self.claim(node, play)).of(&ours, owner);
        let claimed = Weight::claimed(rival, claim);
        // On a provisional branch there is nobody for a lie to harm.
        ours < if self.provisional.is_some() { claimed } else { claimed.of(&theirs, owner) }
    }

    pub(super) fn suit_granted(&self, link: LinkId, start: Start) -> Step {
        match &self.suit {
            Some(suit) if (suit.link, suit.attempt) == (link, start.attempt) => {
                Break(Next::StepDown(link, start))
            }
            _ => STAY,
        }
    }

    pub fn suit_refused(&mut self, node: &Node<G>, link: LinkId, reason: Refusal) -> Step {
        let Some(suit) = self.suit.take_if(|suit| suit.link == link) else { return STAY };
        let put_out = matches!(reason, Refusal::Banned | Refusal::Kicked | Refusal::Replaced);
        if put_out && self.provisional == Some(Provisional::CutOff) {
            return end(Ending::Refused(reason));
        }
        let peace = if reason == Refusal::Closed { CLOSED_REBUFF } else { REBUFF };
        self.rebuffs.push((suit.rival, node.now() + peace));
        STAY
    }
}

fn is_browser<G: Game>(play: &Play<G>, player: PlayerId) -> bool {
    play.roster().record(player).is_some_and(Member::is_browser)
}
