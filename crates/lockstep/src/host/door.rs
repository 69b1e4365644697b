//! Who is let in: from a request to a seat, a wait or a refusal.

use skerry_protocol::{Member, Opening, PlayerId, Reach, Refusal, Start};

use super::Host;
use super::feed::Feed;
use super::offers::Bid;
use super::seat::Seat;
use crate::game::{Admission, Change, Game, Message, Request};
use crate::limits::{LEADS_FOR_KNOCKERS, MAX_CHANGES_PER_TURN, SNAPSHOT_INTERVAL, SUSPICION};
use crate::node::Node;
use crate::play::Play;
use crate::{LinkId, Output};

pub(super) struct Caller<G: Game> {
    pub player: PlayerId,
    request: Request<G>,
    /// They have been told to wait.
    pub waiting: bool,
}

impl<G: Game> Host<G> {
    pub(super) fn let_ask(&mut self, link: LinkId, player: PlayerId, request: Request<G>) {
        self.callers.insert(link, Caller { player, request, waiting: false });
    }

    pub(super) fn answer_callers(
        &mut self,
        node: &mut Node<G>,
        play: &mut Play<G>,
        changes: &mut Vec<Change<G>>,
    ) {
        let limit = changes.len() + MAX_CHANGES_PER_TURN;
        for (link, mut caller) in std::mem::take(&mut self.callers) {
            let is_courted = self.suit.as_ref().is_some_and(|suit| suit.rival == caller.player);
            let verdict = (changes.len() < limit && !is_courted)
                .then(|| self.judge(node, play, link, &caller));
            let mut change = |change| {
                let sound = play.shared.change(&change);
                changes.extend(sound.then_some(change));
                sound
            };
            let Caller { player, request, waiting } = &caller;
            match verdict {
                Some(Admission::Welcome) => {
                    self.admit(node, play, changes, link, caller);
                    continue;
                }
                Some(Admission::Refused(Refusal::Closed)) => {
                    node.refuse(link, Refusal::Closed);
                    node.emit(Output::FoundClosed(*player));
                }
                Some(Admission::Refused(reason)) => node.refuse(link, reason),
                Some(Admission::MustKnock) if *waiting => node.refuse(link, Refusal::Declined),
                Some(Admission::MustKnock)
                    if !change(Change::<G>::Knock(*player, request.profile.clone())) =>
                {
                    node.refuse(link, Refusal::Full);
                }
                Some(_) if !waiting => {
                    caller.waiting = true;
                    node.send(link, &Message::<G>::Knocking);
                    name_successors(node, play, link);
                }
                _ => {}
            }
            if node.links.contains_key(&link) {
                self.callers.insert(link, caller);
            }
        }
    }

    fn judge(&self, node: &Node<G>, play: &Play<G>, link: LinkId, caller: &Caller<G>) -> Admission {
        let (player, run, roster) = (caller.player, caller.request.issued.run, play.roster());
        let dropped = roster.former(player).filter(|former| former.member.last.run == run);
        let is_usurper = |(&other, seat): (&LinkId, &Seat<G>)| {
            other != link
                && seat.player() == player
                && seat.member.last.run != run
                && node.since(seat.heard) < SUSPICION
        };
        let is_vouched_for = !caller.waiting
            && !caller.request.returning
            && play.shared.game.vouches_for(player, &caller.request.profile);
        let refusal = if is_vouched_for && play.shared.has_room_for(player) {
            return Admission::Welcome;
        } else if play.shared.is_banned(player) {
            Refusal::Banned
        } else if dropped.is_some() && play.shared.was_put_out(player) {
            Refusal::Kicked
        } else if caller.request.returning && self.seats.iter().any(is_usurper) {
            // Coming back unasked never displaces a device, or two would take turns for ever.
            Refusal::Replaced
        } else if !play.shared.has_room_for(player) {
            Refusal::Full
        } else if dropped.is_some() || roster.member(player).is_some() {
            return Admission::Welcome;
        } else if !self.listed && roster.record(player).is_none() {
            Refusal::Closed
        } else {
            return play.shared.game.admission(player);
        };
        Admission::Refused(refusal)
    }

    fn admit(
        &mut self,
        node: &mut Node<G>,
        play: &mut Play<G>,
        changes: &mut Vec<Change<G>>,
        link: LinkId,
        Caller { player, request, .. }: Caller<G>,
    ) {
        let bid = Bid::of(play, player, &request);
        let tail = request.mark.filter(|&mark| play.log.contains(mark));
        let known = play.roster().record(player).filter(|it| it.last.run == request.issued.run);
        let tested = known.filter(|it| it.contact == request.contact);
        let member = Member {
            player,
            // With no record of this run, its commands so far may have run in a save: skip them.
            last: known.map_or(request.issued, |known| known.last),
            device: request.device,
            reach: tested.map_or(Reach::Untested, |tested| tested.reach),
            caught_up: tail.is_some() && known.is_some_and(|known| known.caught_up),
            contact: request.contact,
        };
        if known.is_none() || play.roster().member(player).is_none() {
            let join = Change::<G>::Join(member.clone(), request.profile);
            if !play.shared.change(&join) {
                return match play.shared.game.admission(player) {
                    Admission::Refused(reason) => node.refuse(link, reason),
                    _ => node.refuse(link, Refusal::Full),
                };
            }
            changes.push(join);
        }
        let feed = match (tail, &bid) {
            (Some(mark), _) => {
                let start = Start { attempt: request.attempt, mark, opening: Opening::Tail };
                node.send(link, &Message::<G>::Start(start));
                play.log.messages_after(mark.tick).for_each(|turn| node.send_bytes(link, turn));
                Feed::Turns
            }
            (None, Some(_)) => Feed::Wanted(Opening::OlderSnapshot),
            (None, None) => Feed::Wanted(Opening::Snapshot),
        };
        let mut seat = Seat::new(member, request.attempt, feed, node.now());
        seat.bid = bid.filter(|_| tail.is_none());
        // The earlier link may be dead without anyone knowing yet, so the later one wins.
        for (other, earlier) in self.seats.extract_if(.., |_, seat| seat.player() == player) {
            if earlier.member.last.run != request.issued.run {
                node.refuse(other, Refusal::Replaced);
            } else if other != link {
                node.close(other, "came back on another link");
            } else if tail.is_none() {
                seat.snapshot =
                    earlier.snapshot.filter(|&(at, _)| node.since(at) < SNAPSHOT_INTERVAL);
            }
        }
        self.seats.insert(link, seat);
        self.expected.retain(|&other| other != player);
        self.provisional = None;
        node.hurry();
    }
}

/// So that a knocker can go on waiting if the host goes.
pub(super) fn name_successors<G: Game>(node: &mut Node<G>, play: &Play<G>, link: LinkId) {
    for player in play.shared.succession().into_iter().take(LEADS_FOR_KNOCKERS) {
        if let Some(contact) = play.roster().member(player).and_then(|it| it.contact.clone()) {
            node.send(link, &Message::<G>::Lead { player, contact });
        }
    }
}
