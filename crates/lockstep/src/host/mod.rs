//! The host: checks and orders everyone's commands. Playing alone is hosting with no guests.

mod door;
mod seat;
mod snapshots;

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use skerry_protocol::{
    Deed, Epoch, Farewell, GameId, Introduction, PlayerId, Refusal, Stamped, TurnId, Wire,
};

use self::door::Stranger;
use self::seat::{Fault, Seat};
use crate::clock::Clock;
use crate::game::{FromGuest, FromHost, Game, Order, Turn};
use crate::limits::{MAX_COMMANDS_PER_TURN, MAX_JOINS_PER_TURN, TICK};
use crate::peer::Outbox;
use crate::task::Outcome;
use crate::{Finished, LinkId, Output, Peer, Shared};

pub struct Host<G: Game> {
    me: PlayerId,
    game: GameId,
    epoch: Epoch,
    shared: Shared<G>,
    own: Outbox<G::Command>,
    open: bool,
    strangers: BTreeMap<LinkId, Stranger>,
    seats: BTreeMap<LinkId, Seat<G>>,
    /// A snapshot is being packed. One at a time bounds the work that guests can cause.
    packing: bool,
    clock: Clock,
    next_turn: Duration,
    output: VecDeque<Output<G>>,
}

impl<G: Game> Host<G> {
    /// Starts an epoch of `state`, in which nobody is playing yet, closed to guests. None if the
    /// game has no room for its own host.
    pub fn new(
        now: Duration,
        (game, epoch): (GameId, Epoch),
        state: G,
        me: PlayerId,
        introduction: Introduction<G::Profile>,
    ) -> Option<Self> {
        let (mut shared, own) = (Shared::new(state), Outbox::new(introduction.run));
        shared.obey(&Order::<G> { player: me, deed: Deed::Join(introduction) }).then(|| Self {
            me,
            game,
            epoch,
            shared,
            own,
            open: false,
            strangers: BTreeMap::new(),
            seats: BTreeMap::new(),
            packing: false,
            clock: Clock::new(now),
            next_turn: TICK,
            output: VecDeque::new(),
        })
    }

    /// Closing turns newcomers away, and keeps those who are in.
    pub fn set_open(&mut self, open: bool) {
        self.open = open;
    }

    pub fn is_open(&self) -> bool {
        self.open
    }

    fn turn_id(&self) -> TurnId {
        TurnId { game: self.game, epoch: self.epoch, tick: self.shared.game().ticks() }
    }

    /// Makes the members match the seats. Leavers go first, to make room.
    fn order_members(&mut self, orders: &mut Vec<Order<G>>) {
        let seated =
            |player| player == self.me || self.seats.values().any(|seat| seat.player == player);
        let gone: Vec<_> = self.shared.members().filter(|&player| !seated(player)).collect();
        for player in gone {
            let order = Order::<G> { player, deed: Deed::Leave };
            self.shared.obey(&order);
            orders.push(order);
        }
        let mut no_room = Vec::new();
        let arrivals = self
            .seats
            .iter_mut()
            .filter_map(|(&link, seat)| Some((link, seat.player, seat.introduction.take()?)));
        for (link, player, introduction) in arrivals.take(MAX_JOINS_PER_TURN) {
            let order = Order::<G> { player, deed: Deed::Join(introduction) };
            if self.shared.obey(&order) { orders.push(order) } else { no_room.push(link) }
        }
        for link in no_room {
            self.refuse(link, Refusal::Full);
        }
    }

    fn order_commands(&mut self, orders: &mut Vec<Order<G>>) {
        let mut queues = vec![(self.me, &mut self.own.waiting)];
        queues.extend(
            self.seats
                .values_mut()
                .filter(|seat| seat.has_joined())
                .map(|seat| (seat.player, &mut seat.commands)),
        );
        // Who goes first changes every tick, so that hosting wins no race.
        let first = (self.shared.game().ticks() % queues.len() as u64) as usize;
        queues.rotate_left(first);
        for (player, queue) in queues {
            for command in queue.drain(..queue.len().min(MAX_COMMANDS_PER_TURN)) {
                let refused = Deed::Refused(command.stamp);
                let order = Order::<G> { player, deed: Deed::Command(command) };
                orders.push(if self.shared.obey(&order) {
                    order
                } else {
                    Order::<G> { player, deed: refused }
                });
            }
        }
    }

    fn receive(&mut self, link: LinkId, bytes: &[u8]) -> Result<(), Fault> {
        if self.strangers.contains_key(&link) {
            return self.greet(link, FromGuest::<G>::decode(bytes)?);
        }
        let Some(seat) = self.seats.get_mut(&link) else { return Ok(()) };
        seat.count_message(self.clock.now())?;
        match FromGuest::<G>::decode(bytes)? {
            FromGuest::<G>::Command(command) => seat.queue(command)?,
            FromGuest::<G>::Received { bytes } => self.continue_upload(link, bytes as usize),
            FromGuest::<G>::Mismatch { tick } => seat.request_repair(tick),
            FromGuest::<G>::Leaving => self.disconnect(link, "left the game".into()),
            FromGuest::<G>::Hello(_)
            | FromGuest::<G>::ForeignHello(_)
            | FromGuest::<G>::Heartbeat => {}
        }
        Ok(())
    }

    fn send(&mut self, link: LinkId, message: &FromHost<G>) {
        self.output.push_back(Output::Send(link, message.encode()));
    }

    /// Forgets a link. If it had a seat, the next turn says that its player has left.
    fn forget(&mut self, link: LinkId) -> Option<PlayerId> {
        let stranger = self.strangers.remove(&link).map(|stranger| stranger.player);
        stranger.or_else(|| self.seats.remove(&link).map(|seat| seat.player))
    }

    fn disconnect(&mut self, link: LinkId, reason: String) {
        self.forget(link);
        self.output.push_back(Output::Disconnect { link, reason });
    }

    fn drop_link(&mut self, link: LinkId, fault: Fault) {
        let (player, reason) = (self.forget(link), fault.to_string());
        tracing::warn!(link = link.0, ?player, ?reason, "dropped a peer");
        self.send(link, &FromHost::<G>::Farewell(Farewell::Dropped(reason.clone())));
        self.disconnect(link, reason);
    }
}

impl<G: Game> Peer<G> for Host<G> {
    fn handle_time(&mut self, now: Duration) {
        self.clock.advance(now);
        let strangers =
            self.strangers.iter().map(|(&link, stranger)| (link, stranger.overdue(&self.clock)));
        let seats = self.seats.iter().map(|(&link, seat)| (link, seat.overdue(&self.clock)));
        let late: Vec<_> =
            strangers.chain(seats).filter_map(|(link, fault)| Some((link, fault?))).collect();
        for (link, fault) in late {
            self.drop_link(link, fault);
        }
    }

    fn handle_connected(&mut self, link: LinkId, player: PlayerId) {
        self.let_wait(link, player);
    }

    fn handle_message(&mut self, link: LinkId, message: &[u8]) {
        if let Err(fault) = self.receive(link, message) {
            self.drop_link(link, fault);
        }
    }

    fn handle_closed(&mut self, link: LinkId, reason: &str) {
        if let Some(player) = self.forget(link) {
            tracing::warn!(link = link.0, ?player, ?reason, "lost a peer");
        }
    }

    fn handle_finished(&mut self, finished: Finished<G>) {
        if let Outcome::Packed(snapshot) = finished.0 {
            self.start_uploads(snapshot.into());
        }
    }

    fn submit(&mut self, command: G::Command) {
        self.own.push(command);
    }

    fn run_turn(&mut self) -> bool {
        if self.clock.now() < self.next_turn {
            return false;
        }
        self.next_turn += TICK;
        let mut orders = Vec::new();
        self.order_members(&mut orders);
        self.order_commands(&mut orders);
        let hash = self.shared.tick();
        let id = self.turn_id();
        self.output.extend(hash.map(|hash| Output::Hash { tick: id.tick, hash }));
        if !self.seats.is_empty() {
            let message = FromHost::<G>::Turn(Turn::<G> { id, orders, hash }).encode();
            for (&link, seat) in &mut self.seats {
                seat.renew_allowance();
                if seat.follows_turns() {
                    self.output.push_back(Output::Send(link, message.clone()));
                }
            }
            self.start_snapshot();
        }
        true
    }

    fn leave(&mut self) {
        self.open = false;
        let links: Vec<_> = self.strangers.keys().chain(self.seats.keys()).copied().collect();
        for link in links {
            self.send(link, &FromHost::<G>::Farewell(Farewell::HostLeft));
            self.disconnect(link, "the host left".into());
        }
    }

    fn poll_output(&mut self) -> Option<Output<G>> {
        self.output.pop_front()
    }

    fn poll_timeout(&self) -> Duration {
        self.clock.outer(self.next_turn)
    }

    fn shared(&self) -> Option<&Shared<G>> {
        Some(&self.shared)
    }

    fn position(&self) -> Option<TurnId> {
        Some(self.turn_id())
    }

    fn host(&self) -> Option<PlayerId> {
        Some(self.me)
    }

    fn unconfirmed(&self) -> &VecDeque<Stamped<G::Command>> {
        &self.own.waiting
    }
}
