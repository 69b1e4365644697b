//! A guest: sends its commands to the host, and runs the turns that come back.

mod load;
mod pace;

use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

use skerry_protocol::{Contact, Opening, PlayerId, Reach, Stance, Start};

use self::load::{Load, confirm_adoption};
use self::pace::Pace;
use crate::game::Message;
use crate::limits::{
    ANSWER_DEADLINE, LEAD_LIFE, MAX_COMMANDS_IN_FLIGHT, PROGRESS_INTERVAL, SILENCE_DEADLINE,
    SNAPSHOT_DEADLINE, SUSPICION, TICK,
};
use crate::node::{Keeping, Node};
use crate::play::Play;
use crate::role::{Next, STAY, Step, end, trust};
use crate::task::{Outcome, Ticket, Work};
use crate::transfer::Upload;
use crate::{Condition, Ending, Finished, Game, LinkId, Output, Shared, Stake};

pub(crate) struct Guest<G: Game> {
    pub link: LinkId,
    pub host: PlayerId,
    host_contact: Option<Contact>,
    attempt: u32,
    phase: Phase<G>,
    phase_began: Duration,
    /// When the host last made progress. A mere sign of life could hold a guest in a frozen game.
    heard: Duration,
    reported: Duration,
    /// What the host has been told: this device's contact, its commands, and of a mismatch.
    told_contact: Option<Contact>,
    told_sequence: u32,
    told_mismatch: bool,
    pace: Pace,
    gift: Option<Gift>,
}

enum Phase<G: Game> {
    Asking,
    Knocking,
    /// A snapshot is on its way, and turns are kept for later.
    Loading(Load<G>),
    Playing,
}

/// This device's newer copy, on its way to the host.
enum Gift {
    Packing(Ticket),
    Sending(Upload),
    /// The next snapshot should hold it.
    Taken,
}

impl<G: Game> Guest<G> {
    /// A seat has been asked for on `link`. None if that has closed.
    pub fn new(node: &Node<G>, link: LinkId, attempt: u32) -> Option<Self> {
        let claim = node.claims().find(|(view, _)| view.link == link);
        let open = node.links.get(&link)?;
        Some(Self {
            link,
            host: open.player,
            host_contact: claim
                .and_then(|(_, claim)| claim.contact.clone())
                .or(open.dialled.clone()),
            attempt,
            phase: Phase::Asking,
            phase_began: node.now(),
            heard: node.now(),
            reported: node.now(),
            told_contact: None,
            told_sequence: 0,
            told_mismatch: false,
            pace: Pace::default(),
            gift: None,
        })
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.phase, Phase::Playing)
    }

    pub fn condition(&self, has_state: bool) -> Condition {
        match self.phase {
            Phase::Knocking => Condition::Knocking,
            Phase::Playing => Condition::Playing,
            _ if has_state => Condition::Reconnecting,
            Phase::Asking => Condition::Calling,
            Phase::Loading(_) => Condition::Loading,
        }
    }

    pub fn stance(&self, node: &Node<G>, play: Option<&Play<G>>) -> Stance {
        if node.since(self.heard) > SUSPICION {
            return Stance::Outside;
        }
        let listed =
            play.filter(|_| self.is_playing()).and_then(|it| it.roster().member(self.host));
        let contact = listed.and_then(|host| host.contact.clone()).or(self.host_contact.clone());
        Stance::Following { host: self.host, contact }
    }

    pub fn lose_host(&self) -> Step {
        Break(Next::Search { gap: None })
    }

    /// A load is not given up for a sleep: it may be what starved this device.
    pub fn wake(&self, gap: Duration) -> Step {
        if self.is_playing() { Break(Next::Search { gap: Some(gap) }) } else { STAY }
    }

    fn enter(&mut self, node: &Node<G>, phase: Phase<G>) {
        (self.phase, self.phase_began, self.heard) = (phase, node.now(), node.now());
    }

    /// Takes what the host says of itself.
    pub fn note(&mut self, node: &mut Node<G>, stance: &Stance) -> Step {
        match (stance, &self.phase) {
            (Stance::Hosting(_), Phase::Asking) => self.heard = node.now(),
            (Stance::Hosting(_), Phase::Knocking) => {
                (self.heard, node.adrift) = (node.now(), Some(node.now()));
            }
            (Stance::Hosting(_), _) => {}
            _ => return self.lose_host(),
        }
        STAY
    }

    /// Takes a message from the host.
    pub fn receive(
        &mut self,
        node: &mut Node<G>,
        play: &mut Option<Play<G>>,
        (message, bytes): (Message<G>, &[u8]),
    ) -> Step {
        match (message, &mut self.phase, play.as_mut()) {
            (Message::<G>::Start(start), ..) => return self.start(node, play.as_ref(), start),
            (Message::<G>::Knocking, Phase::Asking, _) => self.enter(node, Phase::Knocking),
            (Message::<G>::Turn(turn), Phase::Playing, Some(Play { log, .. }))
            | (Message::<G>::Turn(turn), Phase::Loading(Load { log, .. }), _) => {
                let fresh = trust(log.accept(turn, bytes))?;
                if fresh {
                    self.heard = node.now();
                    self.pace.note_arrival(node.now());
                }
            }
            (Message::<G>::Chunk(chunk), Phase::Loading(load), _) => {
                trust(load.download.add(node, self.link, chunk))?;
                self.heard = node.now();
            }
            (Message::<G>::Lead { player, contact }, ..) => {
                node.add_lead(Some(player), &contact, LEAD_LIFE);
            }
            (Message::<G>::Aside(bytes), Phase::Playing | Phase::Loading(_), Some(_)) => {
                node.emit(Output::Aside { from: self.host, bytes });
            }
            (Message::<G>::CopyWanted, _, Some(play)) if self.gift.is_none() => {
                if let Keeping::Offered(copy) = &node.keeping {
                    let copy = Shared { game: copy.clone(), roster: play.roster().clone() };
                    self.gift = Some(Gift::Packing(node.start(Work::Pack(copy))));
                }
            }
            (Message::<G>::CopyTaken, ..) if self.gift.is_some() => self.gift = Some(Gift::Taken),
            (Message::<G>::Received { bytes }, ..) => {
                if let Some(Gift::Sending(upload)) = &mut self.gift {
                    upload.proceed(node, self.link, bytes);
                }
            }
            // The rest was meant for an earlier seat.
            _ => {}
        }
        STAY
    }

    pub fn start(&mut self, node: &mut Node<G>, play: Option<&Play<G>>, start: Start) -> Step {
        let Some(game) = node.game.filter(|_| start.attempt == self.attempt) else { return STAY };
        match (start.opening, &self.phase) {
            // The game was replaced during the load. Asking again keeps it to one load at a time.
            (_, Phase::Loading(_)) => self.lose_host(),
            (Opening::Tail, _) if play.is_some_and(|play| play.end() == start.mark) => {
                self.begin_playing(node, play);
                STAY
            }
            (Opening::Tail, _) => {
                end(Ending::misbehaved("it went on from turns that are not here"))
            }
            _ => {
                self.enter(node, Phase::Loading(Load::new(game, start)));
                STAY
            }
        }
    }

    pub fn finish(
        &mut self,
        node: &mut Node<G>,
        play: &mut Option<Play<G>>,
        done: Finished<G>,
    ) -> Step {
        match (done, &self.phase, &self.gift) {
            (Finished(ticket, Outcome::Packed(copy)), _, Some(Gift::Packing(awaited)))
                if ticket == *awaited =>
            {
                self.gift = Some(Gift::Sending(Upload::begin(node, self.link, copy)));
            }
            (Finished(ticket, Outcome::Unpacked(shared)), Phase::Loading(load), _)
                if load.download.unpacking == Some(ticket) =>
            {
                if let Phase::Loading(load) = std::mem::replace(&mut self.phase, Phase::Asking) {
                    let shared = trust(shared)?;
                    if self.gift.take_if(|gift| matches!(gift, Gift::Taken)).is_some() {
                        confirm_adoption(node, &shared.game);
                    }
                    load.install(node, self.link, play, shared)?;
                    self.told_mismatch = false;
                    self.begin_playing(node, play.as_ref());
                }
            }
            _ => {}
        }
        STAY
    }

    fn begin_playing(&mut self, node: &mut Node<G>, play: Option<&Play<G>>) {
        self.enter(node, Phase::Playing);
        self.pace = Pace::default();
        node.adrift = None;
        node.calls.forget_leads();
        node.hurry();
        self.report(node, play);
        node.emit(Output::Host(self.host));
        // A host that has only made calls does not know whether it can take them.
        let host = play.and_then(|play| play.roster().member(self.host));
        let was_called = node.links.get(&self.link).is_some_and(|link| link.dialled.is_some());
        if !was_called
            && host.is_none_or(|host| host.reach != Reach::Reachable)
            && let Some(contact) = self.host_contact.clone()
        {
            node.dial(Some(self.host), contact, true);
        }
    }

    fn report(&mut self, node: &mut Node<G>, play: Option<&Play<G>>) {
        self.reported = node.now();
        let tick = play.filter(|_| self.is_playing()).map(Play::ticks);
        node.send(self.link, &Message::<G>::Progress(tick));
    }

    /// Tells the host whatever it does not know yet.
    pub fn speak(&mut self, node: &mut Node<G>, play: Option<&Play<G>>) {
        if node.since(self.reported) >= PROGRESS_INTERVAL {
            self.report(node, play);
        }
        let Some(play) = play.filter(|_| self.is_playing()) else { return };
        if self.told_contact != node.contact {
            self.told_contact.clone_from(&node.contact);
            node.send(self.link, &Message::<G>::Contact(node.contact.clone()));
        }
        if let Some(tick) = play.diverged.filter(|_| !self.told_mismatch) {
            self.told_mismatch = true;
            node.send(self.link, &Message::<G>::Mismatch { tick });
        }
        let flight = node.own.waiting.iter().take(MAX_COMMANDS_IN_FLIGHT);
        let unsent = flight.filter(|command| command.stamp.sequence > self.told_sequence);
        for command in unsent.cloned().collect::<Vec<_>>() {
            self.told_sequence = command.stamp.sequence;
            node.send(self.link, &Message::<G>::Command(command));
        }
    }

    /// Runs one turn, if one is due.
    pub fn run_turn(&mut self, node: &mut Node<G>, mut play: Option<&mut Play<G>>) -> Step<bool> {
        let waited = node.since(self.phase_began);
        match self.phase {
            Phase::Loading(_) if waited > SNAPSHOT_DEADLINE => end(Ending::TimedOut)?,
            Phase::Asking if waited > ANSWER_DEADLINE => self.lose_host()?,
            _ if node.now() > self.deadline() => {
                node.disbelieve(self.host);
                self.lose_host()?;
            }
            _ => {}
        }
        let due = !self.is_playing() || node.now() >= self.pace.next_turn;
        let ran = play.as_mut().is_some_and(|play| due && play.advance(node));
        if let Some(play) = play.as_ref().filter(|_| ran && self.is_playing()) {
            if play.shared.game.stake(node.me()) != Stake::Rival {
                self.pace.note_turn(node.now(), play.backlog());
            } else if play.backlog() == 0
                && node.since(self.reported) + 2 * TICK > PROGRESS_INTERVAL
            {
                // A report that follows a turn at once tells the host this guest's round trip.
                self.report(node, Some(play));
            }
        }
        self.speak(node, play.as_deref());
        Continue(ran)
    }

    /// When the host will have been silent for too long.
    fn deadline(&self) -> Duration {
        self.heard
            + if matches!(self.phase, Phase::Loading(_)) { SILENCE_DEADLINE } else { SUSPICION }
    }

    pub fn next_moment(&self, play: Option<&Play<G>>) -> Duration {
        let waiting = play.is_some_and(|play| play.backlog() > 0);
        if waiting { self.pace.next_turn } else { self.deadline() + Duration::from_millis(1) }
    }
}
