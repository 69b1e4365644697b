//! The host: checks and orders everyone's commands. Playing alone is hosting with no guests.

mod door;
mod feed;
mod handicap;
mod offers;
mod rivals;
mod seat;
mod turns;

use std::collections::BTreeMap;
use std::ops::ControlFlow::Continue;
use std::time::Duration;

use skerry_protocol::{Epoch, GameId, Mark, PlayerId, Reach, Stance};

use self::door::{Caller, name_successors};
use self::feed::Feed;
use self::handicap::Handicap;
use self::offers::Bid;
use self::rivals::Suit;
use self::seat::Seat;
use crate::game::Message;
use crate::limits::{CAUGHT_UP_TICKS, GRACE, LEAD_INTERVAL, PROBE_INTERVAL, TICK};
use crate::log::{Log, extend_chain};
use crate::node::{Call, Fault, Inquiry, Node, Saved};
use crate::play::Play;
use crate::role::{Company, STAY, Step};
use crate::task::{Outcome, Ticket};
use crate::{Finished, Game, LinkId, Output, Shared};

pub(crate) struct Host<G: Game> {
    game: GameId,
    epoch: Epoch,
    pub listed: bool,
    pub provisional: Option<Provisional>,
    seats: BTreeMap<LinkId, Seat<G>>,
    callers: BTreeMap<LinkId, Caller<G>>,
    /// The last host's guests and knockers, whose places are kept for a while.
    expected: Vec<PlayerId>,
    grace_ends: Duration,
    /// When a guest was first seated, and so began to call this host back.
    first_guest: Option<Duration>,
    /// One snapshot at a time bounds the work that guests can cause.
    packing: Option<Ticket>,
    /// Those whose newer copy is awaited.
    accepted: Vec<PlayerId>,
    /// It makes no turn until this is over.
    waking: Option<Inquiry>,
    suit: Option<Suit>,
    /// Other hosts that turned this one away, and until when they are left in peace.
    rebuffs: Vec<(PlayerId, Duration)>,
    handicap: Handicap,
    last_turn: Duration,
    next_turn: Duration,
    next_reminder: Duration,
}

/// Why a host with no guests thinks that the real game may be elsewhere.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Provisional {
    CutOff,
    Resumed,
}

impl<G: Game> Host<G> {
    fn new(node: &mut Node<G>, game: GameId, epoch: Epoch, listed: bool) -> Self {
        node.adrift = None;
        Self {
            game,
            epoch,
            listed,
            provisional: None,
            seats: BTreeMap::new(),
            callers: BTreeMap::new(),
            expected: Vec::new(),
            grace_ends: node.now() + GRACE,
            first_guest: None,
            packing: None,
            accepted: Vec::new(),
            waking: None,
            suit: None,
            rebuffs: Vec::new(),
            handicap: Handicap::default(),
            last_turn: node.now(),
            next_turn: node.now(),
            next_reminder: node.now(),
        }
    }

    /// None if the game has no room for its own host.
    pub fn resume(
        node: &mut Node<G>,
        game: GameId,
        saved: Saved<G>,
        listed: bool,
    ) -> Option<(Self, Play<G>)> {
        let mut host = Self::new(node, game, saved.epoch.next(), listed);
        (host.provisional, host.next_turn) = (Some(Provisional::Resumed), node.now() + TICK);
        // Two resumptions of one save must not be taken for one history.
        let chain = extend_chain(node.local.run.0.into(), &node.me().0);
        let log =
            Log::new(game.tag(), Mark { epoch: host.epoch, tick: saved.state.ticks(), chain });
        let mut play = Play::new(Shared::new(saved.state, node.me()), log);
        let changes = host.own_changes(node, &play);
        changes.iter().all(|change| play.shared.change(change)).then_some((host, play))
    }

    pub fn take_over(
        node: &mut Node<G>,
        game: GameId,
        play: &mut Play<G>,
        company: Company,
    ) -> Self {
        // For better or worse, this state is now the true one.
        play.diverged = None;
        play.confirm_commands(node);
        let roster = play.roster();
        let mut host = Self::new(node, game, play.end().epoch.next(), roster.listed);
        let guests = roster.members.iter().map(|it| it.player).filter(|&it| it != roster.host);
        match company {
            Company::Expected => host.expected = guests.chain(roster.knocking.clone()).collect(),
            Company::CutOff => host.provisional = Some(Provisional::CutOff),
        }
        tracing::info!(epoch = host.epoch.0, tick = play.ticks(), "took over as host");
        host
    }

    pub fn uses(&self, link: LinkId) -> bool {
        self.seats.contains_key(&link)
            || self.callers.contains_key(&link)
            || self.suit.as_ref().is_some_and(|suit| suit.link == link)
    }

    /// Whether it is worth asking where the device on a link stands.
    pub fn wonders_about(&self, player: PlayerId) -> bool {
        let is_served = |seat: &Seat<G>| seat.player() == player && seat.feed.takes_turns();
        self.waking.is_some() || !self.seats.values().any(is_served)
    }

    /// The link of a guest who has the state.
    pub fn link_to(&self, player: PlayerId) -> Option<LinkId> {
        let is_it = |seat: &Seat<G>| seat.player() == player && seat.progress.is_some();
        self.seats.iter().find(|(_, seat)| is_it(seat)).map(|(&link, _)| link)
    }

    /// Queues one of this player's own commands.
    pub fn submit(&mut self, node: &mut Node<G>, command: G::Command) {
        if node.own.push(command) {
            self.handicap.note_command(node.now());
        }
    }

    /// The next turn says that its player has gone.
    pub fn forget(&mut self, link: LinkId) {
        self.callers.remove(&link);
        self.seats.remove(&link);
    }

    /// Takes what a device says of itself. A guest who has joined others has left this branch.
    pub fn note(&mut self, me: PlayerId, link: LinkId, stance: &Stance) {
        self.suit.take_if(|suit| suit.link == link && !matches!(stance, Stance::Hosting(_)));
        let elsewhere = match stance {
            Stance::Following { host, .. } => *host != me,
            Stance::Hosting(claim) => claim.players > 1,
            Stance::Outside | Stance::Seeking(_) => false,
        };
        if elsewhere && self.seats.get(&link).is_some_and(|seat| seat.progress.is_some()) {
            self.seats.remove(&link);
        }
    }

    pub fn receive(
        &mut self,
        node: &mut Node<G>,
        play: &Play<G>,
        (link, from): (LinkId, PlayerId),
        message: Message<G>,
    ) -> Result<Step, Fault> {
        match (message, self.seats.get_mut(&link)) {
            (Message::<G>::Request(request), _) => {
                // Of two hosts that ask each other at once, the lower stays.
                self.suit.take_if(|suit| suit.rival == from && node.me() < from);
                self.let_ask(link, from, request);
            }
            (Message::<G>::Start(start), _) => return Ok(self.suit_granted(link, start)),
            (Message::<G>::Knocking, _) => {
                self.suit.iter_mut().filter(|it| it.link == link).for_each(|it| it.deadline = None);
            }
            (Message::<G>::Progress(tick), Some(seat)) => {
                seat.heard = node.now();
                let has_state = matches!(seat.feed, Feed::Turns | Feed::Repair);
                let Some(tick) = tick.filter(|_| has_state) else { return Ok(STAY) };
                let arrived = seat.progress.is_none();
                seat.note_progress(tick, play.ticks());
                let turns_since = play.ticks().saturating_sub(tick).min(CAUGHT_UP_TICKS) as u32;
                seat.lag.note(node.since(self.last_turn) + TICK * turns_since);
                if arrived {
                    self.first_guest = self.first_guest.or(Some(node.now()));
                    let offer = self.offers().find(|offer| offer.player == from);
                    node.output.extend(offer.map(Output::Offer));
                }
            }
            (Message::<G>::CopyOffered, Some(Seat { bid: Some(bid), .. })) => bid.open(),
            (Message::<G>::Command(command), Some(seat)) => seat.queue(command)?,
            (Message::<G>::Mismatch { tick }, Some(seat)) => seat.request_repair(tick),
            (Message::<G>::Contact(contact), Some(seat)) => seat.set_contact(contact, node.now()),
            (Message::<G>::Aside(bytes), Some(_)) => node.emit(Output::Aside { from, bytes }),
            (Message::<G>::Received { bytes }, Some(Seat { feed, .. })) => {
                if let Feed::Uploading(upload) = feed {
                    upload.proceed(node, link, bytes);
                    if upload.is_done() {
                        *feed = Feed::Turns;
                    }
                }
            }
            (
                Message::<G>::Chunk(chunk),
                Some(Seat { bid: Some(Bid::Accepted { download, .. }), .. }),
            ) => {
                download.add(node, link, chunk)?;
            }
            // The rest was meant for an earlier role.
            _ => {}
        }
        Ok(STAY)
    }

    pub fn finish(
        &mut self,
        node: &mut Node<G>,
        play: &mut Play<G>,
        Finished(ticket, outcome): Finished<G>,
    ) {
        match outcome {
            Outcome::Packed(snapshot) if self.packing == Some(ticket) => {
                self.start_uploads(node, &snapshot);
            }
            Outcome::Packed(_) => {}
            Outcome::Unpacked(copy) => self.receive_copy(node, play, ticket, copy),
        }
    }

    pub fn note_probe(&mut self, call: &Call, reach: Reach) {
        for Seat { member, .. } in self.seats.values_mut() {
            if Some(member.player) == call.player && member.contact.as_ref() == Some(&call.contact)
            {
                member.reach = reach;
            }
        }
    }

    pub fn do_chores(&mut self, node: &mut Node<G>, play: &Play<G>) {
        let now = node.now();
        self.seats.retain(|&link, seat| {
            let Some(reason) = seat.overdue(now, play.ticks()) else { return true };
            tracing::warn!(player = ?seat.player(), reason, "lost a guest");
            node.close(link, reason);
            false
        });
        for Seat { member, next_probe, .. } in self.seats.values_mut() {
            let due = member.reach != Reach::Reachable && now >= *next_probe;
            if let Some(contact) = member.contact.clone().filter(|_| due)
                && !node.calls.is_probing(member.player)
            {
                *next_probe = now + PROBE_INTERVAL;
                node.dial(Some(member.player), contact, true);
            }
        }
        let remind = now >= self.next_reminder;
        if remind {
            self.next_reminder = now + LEAD_INTERVAL;
            let knockers = self.callers.iter().filter(|(_, caller)| caller.waiting);
            knockers.for_each(|(&link, _)| name_successors(node, play, link));
        }
        self.review_offers(node);
        if self.waking.is_none() {
            self.review_rivals(node, play, remind);
        }
    }

    /// Makes one turn, if one is due.
    pub fn run_turn(&mut self, node: &mut Node<G>, play: &mut Play<G>) -> Step<bool> {
        self.review_sleep(node, play)?;
        if self.waking.is_some() || node.now() < self.next_turn {
            return Continue(false);
        }
        (self.last_turn, self.next_turn) = (node.now(), self.next_turn + TICK);
        self.make_turn(node, play)?;
        Continue(true)
    }

    pub fn next_moment(&self, now: Duration) -> Duration {
        if self.waking.is_some() { now + TICK } else { self.next_turn }
    }
}
