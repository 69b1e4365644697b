//! A device with no host: it finds the one that there is, or the survivors settle who is next.
//!
//! Its log stands still meanwhile, but for turns fetched from a fellow seeker. So what it says it
//! holds is what it has applied, and the successor can start from the longest log.

use std::ops::ControlFlow::Break;
use std::time::Duration;

use skerry_protocol::{Epoch, Mark, Parting, PlayerId, Refusal, Stance};

use crate::game::{Message, Turn};
use crate::limits::{
    ANSWER_DEADLINE, GRACE, LEAD_LIFE, MAX_FETCHES, PATIENCE, RESUME_WAIT, SILENCE_DEADLINE,
    STAGGER,
};
use crate::node::{Fault, Inquiry, Keeping, Node, View};
use crate::play::Play;
use crate::role::{Company, Next, STAY, Step, end};
use crate::roster::rank;
use crate::stranding::closed_host;
use crate::{Ending, Game, LinkId, Output};

pub(crate) struct Search {
    inquiry: Inquiry,
    /// Since when it has been clear that nobody hears a host.
    settled: Option<Duration>,
    /// Who has been asked for turns, and how far their log went. Only the last is listened to.
    fetches: Vec<(LinkId, Mark)>,
}

impl Search {
    pub fn new<G: Game>(node: &mut Node<G>, gap: Option<Duration>) -> Self {
        let now = node.now();
        // A browser that is turned away asks again, but not at once.
        if !node.is_browser() || node.adrift.is_none() {
            node.calls.forget_failures();
        }
        node.adrift = node.adrift.or(Some(now));
        Self { inquiry: Inquiry { began: now, gap }, settled: None, fetches: Vec::new() }
    }

    /// For a device that has no state yet.
    pub fn call<G: Game>(&self, node: &mut Node<G>) -> Step {
        follow_redirects(node, |_| true);
        let found = node.claims().next().map(|(view, claim)| (view.link, claim.game));
        let waited = node.since(self.inquiry.began);
        match (found, &node.keeping) {
            (Some((_, game)), Keeping::Unknown) if node.game.is_none() => {
                node.game = Some(game);
                node.emit(Output::SavedCopyWanted(game));
                STAY
            }
            (_, Keeping::ToResume(_)) if node.time_adrift() > PATIENCE => Break(Next::Resume),
            // Had that host been this device's own last run, it would have been missed by now.
            (None, _)
                if waited > SILENCE_DEADLINE
                    && node.views().any(|view| view.follows(node.me())) =>
            {
                end(Ending::Refused(Refusal::OwnGame))
            }
            (None, _) if waited > RESUME_WAIT && closed_host(node).is_some() => {
                end(Ending::NoBrowsers)
            }
            _ if node.time_adrift() > ANSWER_DEADLINE => end(Ending::TimedOut),
            (Some(_), Keeping::Unknown) => STAY,
            (Some((link, _)), _) => Break(Next::Follow(link)),
            (None, Keeping::ToResume(_)) => {
                let running = node.views().any(|view| *view.stance != Stance::Outside);
                let answered = node.calls.is_idle() && node.views().count() == node.links.len();
                if !running && (answered || waited > RESUME_WAIT) {
                    Break(Next::Resume)
                } else {
                    STAY
                }
            }
            _ if waited > RESUME_WAIT && node.links.is_empty() && node.calls.is_idle() => {
                end(Ending::LinkClosed("nobody is left in the game".into()))
            }
            _ => STAY,
        }
    }

    /// For a member, once every turn that it holds has run.
    pub fn decide<G: Game>(&mut self, node: &mut Node<G>, play: &Play<G>) -> Step {
        let (me, roster) = (node.me(), play.roster());
        if roster.former(me).is_some_and(|former| former.parting == Parting::PutOut) {
            return end(Ending::Refused(play.shared.expulsion(me)));
        }
        if node.time_adrift() > PATIENCE && !node.is_browser() {
            return Break(Next::TakeOver(Company::CutOff));
        }
        follow_redirects(node, |player| roster.member(player).is_some());
        let complete = self.inquiry.is_complete(node, roster);
        if let Some(link) = self.rightful_host(node, play, complete) {
            return Break(Next::Follow(link));
        }
        if node.is_browser() {
            return STAY;
        }
        if members(node, play).any(|view| matches!(view.stance, Stance::Following { .. })) {
            self.settled = None;
            return STAY;
        }
        let behind = self.catch_up(node, play) || play.diverged.is_some();
        if !complete {
            return STAY;
        }
        let fellows = seekers(node, play).count();
        let fitter = seekers(node, play)
            .filter(|(view, _)| rank(&play.shared, view.player) < rank(&play.shared, me));
        // Whoever is first acts at once. The rest act only if that does not happen.
        let place = fitter.count() + if behind { fellows } else { 0 };
        let settled = *self.settled.get_or_insert(node.now());
        if node.since(settled) < STAGGER * place as u32 {
            return STAY;
        }
        let expected = fellows > 0 || node.goodbyes.has(roster.host);
        Break(Next::TakeOver(if expected { Company::Expected } else { Company::CutOff }))
    }

    fn rightful_host<G: Game>(
        &self,
        node: &Node<G>,
        play: &Play<G>,
        complete: bool,
    ) -> Option<LinkId> {
        let roster = play.roster();
        let is_heard = |host| members(node, play).any(|view| view.follows(host));
        // The same player in another epoch has started afresh from a save, and has no such right.
        let sitting = node
            .claims()
            .find(|(view, claim)| view.player == roster.host && claim.epoch == play.end().epoch);
        if let Some((view, _)) = sitting {
            return Some(view.link);
        }
        let is_in_turn = |claimant| {
            let seeking = seekers(node, play).map(|(view, _)| view.player);
            // One who slept has missed their turn.
            let mut rivals = seeking.chain(self.inquiry.gap.is_none().then_some(node.me()));
            complete
                && roster.member(claimant).is_some()
                && rivals.all(|rival| rank(&play.shared, claimant) < rank(&play.shared, rival))
        };
        // A browser has no branch to meet others from, and has called only those that it knows.
        let takes_any = node.is_browser() && node.time_adrift() > GRACE;
        let rightful = |claimant| {
            (claimant == roster.host || !is_heard(roster.host))
                && (is_heard(claimant) || is_in_turn(claimant) || takes_any)
        };
        let claims = node.claims().filter(|(view, _)| rightful(view.player));
        claims
            .max_by_key(|(view, claim)| (is_heard(view.player), claim.epoch))
            .map(|(view, _)| view.link)
    }

    /// Asks for the longest log, and says whether that is another's.
    fn catch_up<G: Game>(&mut self, node: &mut Node<G>, play: &Play<G>) -> bool {
        let longer = || seekers(node, play).filter(|&(_, mark)| length(mark) > length(play.end()));
        let Some((link, mark)) =
            longer().map(|(view, mark)| (view.link, mark)).max_by_key(|&(_, mark)| length(mark))
        else {
            return false;
        };
        let is_coming = self.fetches.last().is_some_and(|&(asked, until)| {
            length(until) > length(play.end())
                && (asked == link || length(until) >= length(mark))
                && longer().any(|(view, _)| view.link == asked)
        });
        let times_asked = self.fetches.iter().filter(|&&(asked, _)| asked == link).count();
        if !is_coming && times_asked < MAX_FETCHES {
            self.fetches.push((link, mark));
            node.expect_turns(link);
            node.send(link, &Message::<G>::Fetch(play.end()));
        }
        true
    }

    /// The turns of a host that has been given up are not taken: they come again with a new seat.
    pub fn take_turn<G: Game>(
        &self,
        node: &mut Node<G>,
        play: &mut Play<G>,
        link: LinkId,
        (turn, message): (Turn<G>, &[u8]),
    ) -> Result<(), Fault> {
        if let Some(&(_, until)) = self.fetches.last().filter(|&&(asked, _)| asked == link)
            && play.log.accept(turn, message)?
            && play.end() == until
        {
            // Fellow seekers should hear at once that this log has caught up.
            node.hurry();
        }
        Ok(())
    }
}

fn length(log: Mark) -> (Epoch, u64) {
    (log.epoch, log.tick)
}

fn members<'a, G: Game>(node: &'a Node<G>, play: &'a Play<G>) -> impl Iterator<Item = View<'a>> {
    node.views().filter(|view| play.roster().member(view.player).is_some())
}

fn seekers<'a, G: Game>(
    node: &'a Node<G>,
    play: &'a Play<G>,
) -> impl Iterator<Item = (View<'a>, Mark)> {
    members(node, play).filter_map(|view| match view.stance {
        Stance::Seeking(mark) => Some((view, *mark)),
        _ => None,
    })
}

/// Calls the hosts that others say they hear.
pub(crate) fn follow_redirects<G: Game>(
    node: &mut Node<G>,
    is_believed: impl Fn(PlayerId) -> bool,
) {
    let redirects = node.views().filter_map(|view| match view.stance {
        Stance::Following { host, contact: Some(contact) }
            if *host != node.me() && is_believed(view.player) =>
        {
            Some((*host, contact.clone()))
        }
        _ => None,
    });
    for (host, contact) in redirects.collect::<Vec<_>>() {
        node.add_lead(Some(host), &contact, LEAD_LIFE);
    }
}
