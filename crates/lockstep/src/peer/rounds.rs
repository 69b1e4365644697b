//! The passing of time: turns, chores, and the change from one role to the next.

use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

use skerry_protocol::{Refusal, Stance};

use super::Peer;
use crate::guest::Guest;
use crate::host::Host;
use crate::limits::{CHORE_INTERVAL, TICK, WAKE_GAP};
use crate::node::{Keeping, Outreach};
use crate::role::{Next, Role, STAY, Step};
use crate::search::Search;
use crate::{Ending, Finished, Game, Output};

impl<G: Game> Peer<G> {
    pub fn handle_time(&mut self, now: Duration) {
        let gap = self.node.clock.advance(now);
        if gap < WAKE_GAP {
            return;
        }
        self.node.begin_round();
        let step = match &mut self.role {
            Role::Search(_) => Break(Next::Search { gap: Some(gap) }),
            Role::Guest(guest) => guest.wake(gap),
            Role::Host(host) => {
                host.wake(&self.node, gap);
                STAY
            }
            Role::Over => STAY,
        };
        self.take(step);
        // Those whose word no longer counts must learn of the new round.
        self.node.tell_all(&self.stance(), true, |_, _| true);
    }

    pub fn handle_finished(&mut self, finished: Finished<G>) {
        match (&mut self.role, &mut self.play) {
            (Role::Host(host), Some(play)) => host.finish(&mut self.node, play, finished),
            (Role::Guest(guest), play) => {
                let step = guest.finish(&mut self.node, play, finished);
                self.take(step);
            }
            _ => {}
        }
    }

    /// Does what is due, up to one turn. True if it ran one.
    pub fn run_turn(&mut self) -> bool {
        loop {
            if self.has_chores() {
                self.do_chores();
            }
            let node = &mut self.node;
            let step = match (&mut self.role, &mut self.play) {
                (Role::Host(host), Some(play)) => host.run_turn(node, play),
                (Role::Guest(guest), play) => guest.run_turn(node, play.as_mut()),
                (Role::Search(search), Some(play)) => match play.advance(node) {
                    true => Continue(true),
                    false => search.decide(node, play).map_continue(|()| false),
                },
                (Role::Search(search), None) => search.call(node).map_continue(|()| false),
                (Role::Host(_), None) | (Role::Over, _) => Continue(false),
            };
            match step {
                Continue(false) if self.has_chores() => {}
                Continue(ran) => return ran,
                Break(next) => self.change_role(next),
            }
        }
    }

    /// When the next round is due, if nothing arrives before.
    pub fn poll_timeout(&self) -> Duration {
        let now = self.node.now();
        let moment = match &self.role {
            Role::Host(host) => host.next_moment(now),
            Role::Guest(guest) => guest.next_moment(self.play.as_ref()),
            Role::Search(_) => now + TICK,
            Role::Over => return self.node.clock.outer(now + CHORE_INTERVAL),
        };
        self.node.clock.outer(moment.min(self.node.chores_due))
    }

    fn has_chores(&self) -> bool {
        self.node.now() >= self.node.chores_due && !matches!(self.role, Role::Over)
    }

    pub(super) fn do_chores(&mut self) {
        self.node.chores_due = self.node.now() + CHORE_INTERVAL;
        for link in self.node.calls.overdue(self.node.now()) {
            self.node.emit(Output::Disconnect { link, reason: "no answer".into() });
            self.first_call = false;
            self.handle_closed(link, "no answer");
        }
        let (role, roster) = (&self.role, self.play.as_ref().map(|play| play.roster()));
        if let Some(roster) = roster {
            self.node.goodbyes.forget_returned(roster);
        }
        let spent = self.node.tend_links(|id, link| match role {
            Role::Host(host) if host.uses(id) => true,
            Role::Guest(guest) if guest.link == id => true,
            _ => roster.is_none_or(|roster| roster.member(link.player).is_some()),
        });
        for (link, reason) in spent {
            self.node.close(link, reason);
            self.forget(link);
        }
        let (stance, node) = (self.stance(), &mut self.node);
        let outreach = match (&mut self.role, &self.play) {
            (Role::Host(host), Some(play)) => {
                host.do_chores(node, play);
                node.tell_all(&stance, true, |_, link| host.wonders_about(link.player));
                Outreach::LeadsAndLost
            }
            (Role::Search(_), _) => {
                node.tell_all(&stance, true, |_, _| true);
                Outreach::Leads
            }
            (Role::Guest(guest), _) if guest.is_playing() => Outreach::Leads,
            (Role::Over, _) => return,
            _ => Outreach::Members,
        };
        node.redial(self.play.as_ref().map(|play| play.roster()), outreach);
    }

    pub(super) fn stance(&self) -> Stance {
        match (&self.role, &self.play) {
            (Role::Host(host), Some(play)) => Stance::Hosting(host.claim(&self.node, play)),
            (Role::Guest(guest), play) => guest.stance(&self.node, play.as_ref()),
            (Role::Search(_), Some(play)) => Stance::Seeking(play.end()),
            _ => Stance::Outside,
        }
    }

    pub(super) fn take(&mut self, step: Step) {
        if let Break(next) = step {
            self.change_role(next);
        }
    }

    pub(super) fn change_role(&mut self, next: Next) {
        let node = &mut self.node;
        let mut then = STAY;
        self.role = match (next, node.game, &mut self.play) {
            (Next::Follow(link), _, play) => {
                let attempt = node.request_seat(link, play.as_ref());
                match Guest::new(node, link, attempt) {
                    Some(guest) => Role::Guest(Box::new(guest)),
                    None => Role::Search(Search::new(node, None)),
                }
            }
            (Next::StepDown(link, start), _, play) => {
                node.adrift = Some(node.now());
                match Guest::new(node, link, start.attempt) {
                    Some(mut guest) => {
                        then = guest.start(node, play.as_ref(), start);
                        Role::Guest(Box::new(guest))
                    }
                    None => Role::Search(Search::new(node, None)),
                }
            }
            (Next::TakeOver(company), Some(game), Some(play)) => {
                let host = Host::take_over(node, game, play, company);
                node.emit(Output::Host(node.me()));
                Role::Host(Box::new(host))
            }
            (Next::Resume, ..) => self.resume(),
            (Next::End(own @ Ending::Refused(Refusal::OwnGame)), ..) => self.end(own),
            // A save can still be played when its running copy will not have this player.
            (Next::End(_), ..) if matches!(node.keeping, Keeping::ToResume(_)) => self.resume(),
            (Next::End(ending), ..) => self.end(ending),
            (Next::Search { gap }, ..) => Role::Search(Search::new(node, gap)),
            (Next::TakeOver(_), ..) => Role::Search(Search::new(node, None)),
        };
        self.node.hurry();
        self.node.tell_all(&self.stance(), false, |_, _| true);
        self.take(then);
    }

    fn resume(&mut self) -> Role<G> {
        let keeping = std::mem::replace(&mut self.node.keeping, Keeping::Nothing);
        if let (Keeping::ToResume(saved), Some(game)) = (keeping, self.node.game)
            && let Some((host, play)) = Host::resume(&mut self.node, game, saved, self.listed)
        {
            self.play = Some(play);
            self.node.output.extend([Output::Restored, Output::Host(self.node.me())]);
            return Role::Host(Box::new(host));
        }
        self.end(Ending::Refused(Refusal::Full))
    }

    fn end(&mut self, ending: Ending) -> Role<G> {
        let reason = ending.to_string();
        tracing::info!(?reason, "out of the game");
        self.node.hang_up(&reason);
        self.node.emit(Output::Ended(ending));
        Role::Over
    }
}
