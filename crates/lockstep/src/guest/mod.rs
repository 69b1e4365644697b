//! A guest: sends its commands to the host, and runs the turns that come back.

mod ending;
mod log;
mod stream;

use std::collections::VecDeque;
use std::time::Duration;

use skerry_protocol::{DecodeError, Introduction, PlayerId, Stamped, StateHash, TurnId, Wire};

pub use self::ending::Ending;
use self::stream::{Progress, Stream};
use crate::clock::Clock;
use crate::game::{FromGuest, FromHost, Game};
use crate::limits::{
    ANSWER_DEADLINE, HEARTBEAT, MAX_COMMANDS_IN_FLIGHT, SILENCE_DEADLINE, SNAPSHOT_DEADLINE, TICK,
};
use crate::peer::Outbox;
use crate::task::{Outcome, Task, Work};
use crate::{Finished, LinkId, Output, Peer, Shared};

pub struct Guest<G: Game> {
    me: PlayerId,
    link: LinkId,
    introduction: Introduction<G::Profile>,
    host: Option<PlayerId>,
    phase: Phase,
    phase_began: Duration,
    stream: Option<Stream<G>>,
    shared: Option<Shared<G>>,
    own: Outbox<G::Command>,
    /// The sequence number of the last command that went to the host.
    sent_sequence: u32,
    clock: Clock,
    last_heard: Duration,
    last_spoke: Duration,
    next_turn: Duration,
    output: VecDeque<Output<G>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// Waiting for the link, and then for the answer to its hello.
    Calling,
    /// A snapshot is on its way, and turns are kept for later.
    Loading,
    Playing,
    /// Its hash differed. It plays on until the snapshot that it asked for begins.
    Diverged,
    Over,
}

impl<G: Game> Guest<G> {
    /// `link` is being dialled.
    pub fn new(
        now: Duration,
        link: LinkId,
        me: PlayerId,
        introduction: Introduction<G::Profile>,
    ) -> Self {
        Self {
            me,
            link,
            own: Outbox::new(introduction.run),
            introduction,
            host: None,
            phase: Phase::Calling,
            phase_began: Duration::ZERO,
            stream: None,
            shared: None,
            sent_sequence: 0,
            clock: Clock::new(now),
            last_heard: Duration::ZERO,
            last_spoke: Duration::ZERO,
            next_turn: Duration::ZERO,
            output: VecDeque::new(),
        }
    }

    pub fn link(&self) -> LinkId {
        self.link
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_began) = (phase, self.clock.now());
    }

    fn runs_turns(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Diverged)
    }

    fn receive(&mut self, bytes: &[u8]) -> Result<(), Ending> {
        let fresh =
            match (FromHost::<G>::decode(bytes).map_err(Ending::misbehaved)?, &mut self.stream) {
                (FromHost::<G>::Refusal { host, reason }, _) => {
                    return Err(Ending::refused(host, reason));
                }
                (FromHost::<G>::Farewell(farewell), _) => return Err(farewell.into()),
                (FromHost::<G>::SnapshotFollows(id), _) => self.begin_snapshot(id)?,
                (FromHost::<G>::Turn(turn), Some(stream)) => stream.add_turn(turn, bytes.len())?,
                (FromHost::<G>::Chunk(chunk), Some(stream)) => match stream.add_chunk(chunk)? {
                    Progress::Nothing => false,
                    Progress::Part { received } => {
                        self.send(&FromGuest::<G>::Received { bytes: received });
                        true
                    }
                    Progress::Whole(snapshot) => {
                        self.output.push_back(Output::Task(Task(Work::Unpack(snapshot))));
                        true
                    }
                },
                (FromHost::<G>::Turn(_) | FromHost::<G>::Chunk(_), None) => false,
            };
        // Only progress counts as a sign of life, or a host could hold a guest in a frozen game.
        if fresh {
            self.last_heard = self.clock.now();
        }
        Ok(())
    }

    /// False for a stale or repeated announcement.
    fn begin_snapshot(&mut self, id: TurnId) -> Result<bool, Ending> {
        if self.stream.as_ref().is_some_and(|stream| !stream.leads_to(id)) {
            return Ok(false);
        }
        if !matches!(self.phase, Phase::Calling | Phase::Diverged) {
            return Err(Ending::misbehaved("it sent a snapshot that was not asked for"));
        }
        self.stream = Some(Stream::new(id));
        self.enter(Phase::Loading);
        Ok(true)
    }

    fn restore(&mut self, unpacked: Result<Shared<G>, DecodeError>) -> Result<(), Ending> {
        let shared = unpacked.map_err(Ending::misbehaved)?;
        if Some(shared.game().ticks()) != self.stream.as_ref().map(|stream| stream.start.tick) {
            return Err(Ending::misbehaved("its snapshot is not of the tick that it announced"));
        }
        if shared.last_applied(self.me).is_none() {
            return Err(Ending::misbehaved("its snapshot leaves this player out"));
        }
        self.shared = Some(shared);
        self.enter(Phase::Playing);
        self.output.push_back(Output::Restored);
        self.confirm_commands();
        Ok(())
    }

    fn confirm_commands(&mut self) {
        let applied = self.shared.as_ref().and_then(|shared| shared.last_applied(self.me));
        match applied.filter(|applied| applied.run == self.introduction.run) {
            Some(applied) => {
                self.own.confirm(applied);
                self.send_commands();
            }
            None => {
                self.end(Ending::misbehaved("it took this player out of the game without a word"))
            }
        }
    }

    fn send_commands(&mut self) {
        let flight = self.own.waiting.iter().take(MAX_COMMANDS_IN_FLIGHT);
        let unsent: Vec<_> =
            flight.filter(|command| command.stamp.sequence > self.sent_sequence).cloned().collect();
        for command in unsent {
            self.sent_sequence = command.stamp.sequence;
            self.send(&FromGuest::<G>::Command(command));
        }
    }

    fn compare(&mut self, tick: u64, ours: StateHash, hosts: Option<StateHash>) {
        self.output.push_back(Output::Hash { tick, hash: ours });
        if hosts != Some(ours) && self.phase == Phase::Playing {
            tracing::warn!(tick, "the state hash differs from the host's: asking for a snapshot");
            self.send(&FromGuest::<G>::Mismatch { tick });
            self.enter(Phase::Diverged);
        }
    }

    fn is_overdue(&self) -> bool {
        let (waited, silent) = (
            self.clock.since(self.phase_began),
            self.clock.since(self.last_heard) > SILENCE_DEADLINE,
        );
        match self.phase {
            Phase::Calling => waited > ANSWER_DEADLINE,
            Phase::Loading | Phase::Diverged => silent || waited > SNAPSHOT_DEADLINE,
            Phase::Playing => silent,
            Phase::Over => false,
        }
    }

    fn send(&mut self, message: &FromGuest<G>) {
        if self.host.is_some() && self.phase != Phase::Over {
            self.last_spoke = self.clock.now();
            self.output.push_back(Output::Send(self.link, message.encode()));
        }
    }

    fn hang_up(&mut self, reason: String) {
        self.enter(Phase::Over);
        self.output.push_back(Output::Disconnect { link: self.link, reason });
    }

    fn end(&mut self, ending: Ending) {
        if self.phase != Phase::Over {
            let reason = ending.to_string();
            tracing::info!(link = self.link.0, ?reason, "out of the game");
            self.hang_up(reason);
            self.output.push_back(Output::Ended(ending));
        }
    }
}

/// The pause after a turn, by how many more are waiting. Turns that arrive in a bunch are spread
/// out again, so that motion is even; and it is always under a tick, so that no delay builds up.
fn pause_with_backlog(backlog: u64) -> Duration {
    match backlog {
        0 => TICK * 49 / 50,
        1 => TICK * 9 / 10,
        2..=5 => TICK * 3 / 4,
        _ => Duration::ZERO,
    }
}

impl<G: Game> Peer<G> for Guest<G> {
    fn handle_time(&mut self, now: Duration) {
        self.clock.advance(now);
        if self.is_overdue() {
            self.end(Ending::TimedOut);
        } else if self.clock.since(self.last_spoke) >= HEARTBEAT {
            self.send(&FromGuest::<G>::Heartbeat);
        }
    }

    fn handle_connected(&mut self, link: LinkId, player: PlayerId) {
        if link != self.link {
            self.output.push_back(Output::Disconnect {
                link,
                reason: "this device is not the host".into(),
            });
        } else if player == self.me {
            self.end(Ending::OwnGame);
        } else if self.host.is_none() {
            self.host = Some(player);
            self.send(&FromGuest::<G>::Hello(self.introduction.clone()));
        }
    }

    fn handle_message(&mut self, link: LinkId, message: &[u8]) {
        if link == self.link
            && self.phase != Phase::Over
            && let Err(ending) = self.receive(message)
        {
            self.end(ending);
        }
    }

    fn handle_closed(&mut self, link: LinkId, reason: &str) {
        if link == self.link {
            self.end(Ending::LinkClosed(reason.into()));
        }
    }

    fn handle_finished(&mut self, finished: Finished<G>) {
        if let (Phase::Loading, Outcome::Unpacked(unpacked)) = (self.phase, finished.0)
            && let Err(ending) = self.restore(unpacked)
        {
            self.end(ending);
        }
    }

    fn submit(&mut self, command: G::Command) {
        if self.shared.is_some() {
            self.own.push(command);
            self.send_commands();
        }
    }

    fn run_turn(&mut self) -> bool {
        let now = self.clock.now();
        if !self.runs_turns() || now < self.next_turn {
            return false;
        }
        let (Some(shared), Some(stream)) = (&mut self.shared, &mut self.stream) else {
            return false;
        };
        let Some(turn) = stream.log.pop() else { return false };
        self.next_turn = now + pause_with_backlog(stream.log.ticks());
        for order in &turn.orders {
            shared.obey(order);
        }
        if let Some(hash) = shared.tick() {
            let tick = shared.game().ticks();
            self.compare(tick, hash, turn.hash);
        }
        self.confirm_commands();
        true
    }

    fn leave(&mut self) {
        if self.phase != Phase::Over {
            self.send(&FromGuest::<G>::Leaving);
            self.hang_up("left the game".into());
        }
    }

    fn poll_output(&mut self) -> Option<Output<G>> {
        self.output.pop_front()
    }

    fn poll_timeout(&self) -> Duration {
        let waiting =
            self.runs_turns() && self.stream.as_ref().is_some_and(|stream| stream.log.ticks() > 0);
        self.clock.outer(if waiting { self.next_turn } else { self.clock.now() + TICK })
    }

    fn shared(&self) -> Option<&Shared<G>> {
        self.shared.as_ref()
    }

    fn position(&self) -> Option<TurnId> {
        Some(TurnId { tick: self.shared.as_ref()?.game().ticks(), ..self.stream.as_ref()?.start })
    }

    fn host(&self) -> Option<PlayerId> {
        self.host
    }

    fn unconfirmed(&self) -> &VecDeque<Stamped<G::Command>> {
        &self.own.waiting
    }
}
