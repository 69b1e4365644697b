//! Who is let in: from a new link, through its hello, to a seat or a refusal.

use std::time::Duration;

use skerry_protocol::{Farewell, Introduction, PlayerId, Refusal, Version};

use super::Host;
use super::seat::{Fault, Seat};
use crate::LinkId;
use crate::clock::Clock;
use crate::game::{FromGuest, FromHost, Game};
use crate::limits::{GREETING_DEADLINE, MAX_STRANGERS};

/// A link that has not said hello.
pub(super) struct Stranger {
    pub player: PlayerId,
    arrived: Duration,
}

impl Stranger {
    pub fn overdue(&self, clock: &Clock) -> Option<Fault> {
        (clock.since(self.arrived) > GREETING_DEADLINE).then_some(Fault::NoHello)
    }
}

impl<G: Game> Host<G> {
    pub(super) fn let_wait(&mut self, link: LinkId, player: PlayerId) {
        // The longest wait gives way, so that idle links cannot keep out a guest who speaks at once.
        let oldest = self.strangers.iter().min_by_key(|(_, stranger)| stranger.arrived);
        if let Some((&oldest, _)) = oldest.filter(|_| self.strangers.len() >= MAX_STRANGERS) {
            self.drop_link(oldest, Fault::NoHello);
        }
        self.strangers.insert(link, Stranger { player, arrived: self.clock.now() });
    }

    pub(super) fn greet(&mut self, link: LinkId, first_message: FromGuest<G>) -> Result<(), Fault> {
        match first_message {
            FromGuest::<G>::Hello(introduction) => self.admit(link, introduction),
            FromGuest::<G>::ForeignHello(version) => {
                tracing::info!(link = link.0, %version, "a peer has another version");
                self.refuse(link, Refusal::Version);
            }
            _ => return Err(Fault::NoHello),
        }
        Ok(())
    }

    fn admit(&mut self, link: LinkId, introduction: Introduction<G::Profile>) {
        let Some(player) = self.forget(link) else { return };
        let earlier =
            self.seats.iter().find(|(_, seat)| seat.player == player).map(|(&link, _)| link);
        if player == self.me {
            return self.refuse(link, Refusal::OwnGame);
        }
        match earlier {
            // The earlier link may be dead without anyone knowing yet, so the later one wins.
            Some(earlier) => {
                self.send(earlier, &FromHost::<G>::Farewell(Farewell::Replaced));
                self.disconnect(earlier, "joined again on another link".into());
            }
            None if !self.open => return self.refuse(link, Refusal::Closed),
            None if self.seats.len() + 1 >= G::MAX_PLAYERS => {
                return self.refuse(link, Refusal::Full);
            }
            None => {}
        }
        self.seats.insert(link, Seat::new(player, introduction, self.clock.now()));
    }

    pub(super) fn refuse(&mut self, link: LinkId, reason: Refusal) {
        tracing::info!(link = link.0, ?reason, "refused a peer");
        self.send(link, &FromHost::<G>::Refusal { host: Version::current(), reason });
        self.disconnect(link, format!("refused: {reason:?}"));
    }
}
