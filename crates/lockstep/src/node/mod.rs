//! What a device has in every role: its identity, clock, links, commands and output.

mod calls;
mod goodbyes;
mod links;
mod poll;

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use skerry_protocol::{Contact, Device, Epoch, GameId, Holding, PlayerId, RunId};

use self::calls::Calls;
pub(crate) use self::calls::{Call, Outreach};
use self::goodbyes::Goodbyes;
pub(crate) use self::links::{Fault, Link};
pub(crate) use self::poll::{Inquiry, View};
use crate::clock::Clock;
use crate::game::{Message, Request};
use crate::outbox::Outbox;
use crate::play::Play;
use crate::task::{Task, Ticket, Work};
use crate::{Game, LinkId, Output};

/// The player at this device.
#[derive(Clone, Debug)]
pub struct Local<P> {
    pub player: PlayerId,
    /// Picked at random for each peer.
    pub run: RunId,
    pub profile: P,
    pub device: Device,
}

/// A game at rest, in which nobody is present or knocking.
#[derive(Clone, Debug)]
pub struct Saved<G> {
    pub state: G,
    /// The last in which it was played.
    pub epoch: Epoch,
}

impl<G: Game> Saved<G> {
    pub(crate) fn holding(&self) -> Holding {
        Holding { since: self.state.ticks(), tick: self.state.ticks() }
    }
}

/// What this device had of the game before it entered.
pub(crate) enum Keeping<G> {
    Unknown,
    Nothing,
    /// Found for a game that is being joined.
    Copy(Saved<G>),
    /// To be hosted, unless the game turns out to be running.
    ToResume(Saved<G>),
    /// Newer than the game that was entered, and on offer.
    Offered(G),
}

pub(crate) struct Node<G: Game> {
    pub local: Local<G::Profile>,
    pub contact: Option<Contact>,
    /// None until a caller has found a host.
    pub game: Option<GameId>,
    pub keeping: Keeping<G>,
    pub own: Outbox<G::Command>,
    pub clock: Clock,
    pub links: BTreeMap<LinkId, Link>,
    pub calls: Calls,
    /// Another device has got through to this one.
    pub was_called: bool,
    pub goodbyes: Goodbyes,
    /// Since when this device has had no host.
    pub adrift: Option<Duration>,
    pub chores_due: Duration,
    serial: u32,
    pub output: VecDeque<Output<G>>,
}

impl<G: Game> Node<G> {
    pub fn new(now: Duration, local: Local<G::Profile>, keeping: Keeping<G>) -> Self {
        Self {
            own: Outbox::new(local.run),
            local,
            contact: None,
            game: None,
            keeping,
            clock: Clock::new(now),
            links: BTreeMap::new(),
            calls: Calls::default(),
            was_called: false,
            goodbyes: Goodbyes::default(),
            adrift: None,
            chores_due: Duration::ZERO,
            serial: 0,
            output: VecDeque::new(),
        }
    }

    pub fn me(&self) -> PlayerId {
        self.local.player
    }

    pub fn is_browser(&self) -> bool {
        self.local.device == Device::Browser
    }

    pub fn now(&self) -> Duration {
        self.clock.now()
    }

    pub fn since(&self, then: Duration) -> Duration {
        self.clock.since(then)
    }

    pub fn time_adrift(&self) -> Duration {
        self.adrift.map_or(Duration::ZERO, |since| self.since(since))
    }

    pub fn emit(&mut self, output: Output<G>) {
        self.output.push_back(output);
    }

    /// Brings the next round of chores forward to now.
    pub fn hurry(&mut self) {
        self.chores_due = Duration::ZERO;
    }

    fn next_serial(&mut self) -> u32 {
        self.serial = self.serial.wrapping_add(1);
        self.serial
    }

    pub fn start(&mut self, work: Work<G>) -> Ticket {
        let ticket = Ticket(self.next_serial());
        self.emit(Output::Task(Task(ticket, work)));
        ticket
    }

    /// Asks the host at the end of `link` for a seat, and gives the number of the attempt.
    pub fn request_seat(&mut self, link: LinkId, play: Option<&Play<G>>) -> u32 {
        let holding = match (play, &self.keeping) {
            (Some(play), _) => Some(play.holding()),
            (None, Keeping::Copy(saved) | Keeping::ToResume(saved)) => Some(saved.holding()),
            (None, _) => None,
        };
        let attempt = self.next_serial();
        let request = Request::<G> {
            attempt,
            profile: self.local.profile.clone(),
            device: self.local.device,
            contact: self.contact.clone(),
            issued: self.own.issued,
            returning: play.is_some(),
            // A host's log moves on before the answer comes.
            mark: play.filter(|_| self.adrift.is_some()).map(Play::end),
            holding,
        };
        self.expect_turns(link);
        self.send(link, &Message::<G>::Request(request));
        attempt
    }
}
