//! Making a turn: the changes that bring the roster into line with the seats, then the commands.

use std::collections::VecDeque;
use std::ops::ControlFlow::Break;

use skerry_protocol::limits::{MAX_COMMAND_BYTES, MAX_MESSAGE_BYTES};
use skerry_protocol::{Member, Order, PlayerId, Reach, Refusal, Stamped, Wire};

use super::Host;
use super::seat::lead_in;
use crate::game::{Change, Game, Message};
use crate::limits::{MAX_CHANGES_PER_TURN, MAX_COMMANDS_PER_TURN, PROBE_INTERVAL, UPDATE_INTERVAL};
use crate::node::Node;
use crate::play::Play;
use crate::role::{Next, STAY, Step, end};
use crate::{Ending, Output, Shared, Stake};

/// What an order takes besides its command, and a turn besides its changes and orders.
const ORDER_FRAMING: usize = 4;
const TURN_FRAMING: usize = 64;

impl<G: Game> Host<G> {
    pub(super) fn make_turn(&mut self, node: &mut Node<G>, play: &mut Play<G>) -> Step {
        let mut turn = play.log.empty_turn(self.epoch, play.ticks() + 1);
        // Leavers go first, to make room.
        turn.changes = self.departures(node, play);
        turn.changes.extend(self.own_changes(node, play));
        turn.changes.retain(|change| play.shared.change(change));
        self.answer_callers(node, play, &mut turn.changes);
        turn.changes.extend(self.update_members(node, &mut play.shared));
        let used = Message::<G>::encode_turn(&turn).len() + TURN_FRAMING;
        turn.orders =
            self.order_commands(node, &mut play.shared, MAX_MESSAGE_BYTES.saturating_sub(used));
        turn.hash = play.shared.tick();

        let (tick, message) = (turn.tick, Message::<G>::encode_turn(&turn));
        node.output.extend(turn.hash.map(|hash| Output::Hash { tick, hash }));
        play.log.push(turn, &message);
        play.log.trim(tick);
        for (&link, _) in self.seats.iter().filter(|(_, seat)| seat.feed.takes_turns()) {
            node.send_bytes(link, message.clone());
        }
        self.show_out(node, play)?;
        // Only a meeting of branches gives guests to a host that nobody can call.
        let me = play.roster().member(node.me());
        if me.is_some_and(|me| me.reach == Reach::Unreachable)
            && !play.shared.succession().is_empty()
        {
            tracing::info!("nobody can call this host: handing over");
            return Break(Next::Search { gap: None });
        }
        self.take_snapshot(node, play);
        STAY
    }

    pub(super) fn keeps_place_for(&self, node: &Node<G>, player: PlayerId) -> bool {
        player == node.me()
            || self.seats.values().any(|seat| seat.player() == player)
            || self.callers.values().any(|caller| caller.player == player)
            || (self.expected.contains(&player) && !node.goodbyes.has(player))
    }

    fn departures(&mut self, node: &Node<G>, play: &Play<G>) -> Vec<Change<G>> {
        if node.now() >= self.grace_ends {
            self.expected.clear();
        }
        let is_here = |player| self.keeps_place_for(node, player);
        let members = play.roster().members.iter().map(|member| member.player);
        let leavers = members.filter(|&player| !is_here(player)).map(|player| {
            if node.goodbyes.has(player) {
                Change::<G>::Left(player)
            } else {
                Change::<G>::Lost(player)
            }
        });
        let knockers = play.roster().knocking.iter().copied();
        let tired = knockers.filter(|&player| !is_here(player));
        leavers.chain(tired.map(Change::<G>::Unknock)).collect()
    }

    pub(super) fn own_changes(&self, node: &Node<G>, play: &Play<G>) -> Vec<Change<G>> {
        let (me, roster) = (node.me(), play.roster());
        let known = roster.record(me).filter(|record| record.last.run == node.local.run);
        let was_tried = self.first_guest.is_some_and(|at| node.since(at) > PROBE_INTERVAL);
        let member = Member {
            player: me,
            last: lead_in(&node.own.waiting, known.map_or(node.own.issued, |known| known.last)),
            device: node.local.device,
            contact: node.contact.clone(),
            reach: match known {
                _ if node.was_called => Reach::Reachable,
                _ if was_tried && node.contact.is_some() => Reach::Unreachable,
                Some(known) => known.reach,
                None => Reach::Untested,
            },
            caught_up: true,
        };
        let entry = match roster.member(me) {
            None => Some(Change::<G>::Join(member, node.local.profile.clone())),
            Some(entry) => (*entry != member).then_some(Change::<G>::Update(member)),
        };
        let preside = (self.epoch > play.end().epoch).then_some(Change::<G>::Preside(me));
        let listed = (self.listed != roster.listed).then_some(Change::<G>::Listed(self.listed));
        preside.into_iter().chain(entry).chain(listed).collect()
    }

    fn update_members(&mut self, node: &Node<G>, shared: &mut Shared<G>) -> Vec<Change<G>> {
        let due = self.seats.values_mut().filter(|seat| node.now() >= seat.next_update);
        let updates = due.filter_map(|seat| {
            let entry = shared.roster.member(seat.player())?;
            let member =
                Member { last: lead_in(&seat.commands, entry.last), ..seat.member.clone() };
            (*entry != member).then(|| {
                seat.next_update = node.now() + UPDATE_INTERVAL;
                Change::<G>::Update(member)
            })
        });
        let mut updates: Vec<_> = updates.take(MAX_CHANGES_PER_TURN).collect();
        updates.retain(|update| shared.change(update));
        updates
    }

    fn order_commands(
        &mut self,
        node: &mut Node<G>,
        shared: &mut Shared<G>,
        mut room: usize,
    ) -> Vec<Order<G::Command>> {
        let is_rival = |player| shared.game.stake(player) == Stake::Rival;
        let rivals = self.seats.values().filter(|it| is_rival(node.me()) && is_rival(it.player()));
        let lag = rivals.map(|seat| seat.lag.typical()).max().unwrap_or_default();
        let due = node.own.waiting.len().saturating_sub(self.handicap.held(node.now(), lag));
        let mut queues = vec![(node.me(), due, &mut node.own.waiting)];
        let seats = self.seats.values_mut();
        queues.extend(seats.map(|seat| (seat.player(), seat.commands.len(), &mut seat.commands)));
        // Who goes first changes every tick, so that hosting wins no race.
        let first = (shared.game.ticks() % queues.len() as u64) as usize;
        queues.rotate_left(first);
        let mut orders = Vec::new();
        for (player, due, queue) in queues {
            let next = std::iter::from_fn(|| order_next(shared, player, queue, &mut room));
            orders.extend(next.take(due.min(MAX_COMMANDS_PER_TURN)));
        }
        orders
    }

    /// Tells those whom the turn has put out, so that they do not come back by themselves.
    fn show_out(&mut self, node: &mut Node<G>, play: &Play<G>) -> Step {
        let is_out = |player| play.roster().member(player).is_none();
        for (link, seat) in self.seats.extract_if(.., |_, seat| is_out(seat.player())) {
            node.refuse(link, play.shared.expulsion(seat.player()));
        }
        if !is_out(node.me()) {
            return STAY;
        }
        node.say_goodbye();
        let was_in = play.roster().former(node.me()).is_some();
        end(Ending::Refused(if was_in { play.shared.expulsion(node.me()) } else { Refusal::Full }))
    }
}

/// A command that does not fit the `room` left in the turn waits. One that would fit none is refused.
fn order_next<G: Game>(
    shared: &mut Shared<G>,
    player: PlayerId,
    queue: &mut VecDeque<Stamped<G::Command>>,
    room: &mut usize,
) -> Option<Order<G::Command>> {
    let (place, member) =
        (0..=u8::MAX).zip(shared.members()).find(|(_, it)| it.player == player)?;
    let next = queue.front().filter(|first| first.stamp == member.last.next())?;
    let size = Some(next.command.encode().len()).filter(|&size| size <= MAX_COMMAND_BYTES);
    *room = room.checked_sub(size.unwrap_or(0) + ORDER_FRAMING)?;
    let command = queue.pop_front().map(|next| next.command).filter(|_| size.is_some());
    let is_obeyed = shared.obey(place, command.as_ref());
    Some(Order { place, command: command.filter(|_| is_obeyed) })
}
