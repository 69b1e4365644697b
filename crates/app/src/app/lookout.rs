//! Before a save is continued: a short look for a copy that is already running, and the offer to
//! join it.

use std::time::Duration;

use skerry_lockstep::{GameId, LinkId};

use super::App;
use crate::autosave::Moment;
use crate::limits::LOOKOUT_PATIENCE;
use crate::{Event, Notice, Question};

pub(super) struct Lookout {
    game: GameId,
    moment: Moment,
    until: Duration,
    /// To where the other members last were.
    calls: Vec<LinkId>,
    answered: bool,
    pub question: Option<Question>,
}

impl Lookout {
    pub fn handle_connected(&mut self, link: LinkId) {
        self.answered |= self.calls.contains(&link);
    }
}

impl App {
    pub(super) fn look_for_running(&mut self, game: GameId, moment: Moment) -> Result<(), Notice> {
        // A backup that was just restored knows nobody, and its table may well be running.
        let is_private = matches!(moment.state.players(), [only] if only.id == self.me);
        // A browser only ever joins a game that others have played, so it has nothing to ask.
        if is_private || !self.capabilities.host {
            return self.start(game, moment, None);
        }
        let calls = moment.contacts.iter().map(|contact| self.ports.transport.dial(contact));
        let (calls, until) = (calls.collect(), self.now + LOOKOUT_PATIENCE);
        self.lookout =
            Some(Lookout { game, moment, until, calls, answered: false, question: None });
        Ok(())
    }

    pub(super) fn keep_lookout(&mut self) -> Result<(), Notice> {
        let Some(lookout) = &mut self.lookout else { return Ok(()) };
        let seen = self.nearby.hosts_of(lookout.game).next();
        if seen.is_some() || lookout.answered {
            let question = Question::JoinRunning {
                name: lookout.moment.state.name().to_string(),
                players: seen.map(|seen| seen.listing.players.clone()).unwrap_or_default(),
            };
            if lookout.question.replace(question.clone()).is_none() {
                self.notices.emit(Event::Asked(question));
            }
        } else if lookout.question.is_none()
            && self.now >= lookout.until
            && let Some((game, moment)) = self.end_lookout()
        {
            self.start(game, moment, None)?;
        }
        Ok(())
    }

    /// Two copies of one game would come together as soon as they met, so no makes a new game.
    pub(super) fn answer_lookout(&mut self, join: bool) -> Result<(), Notice> {
        let Some((game, moment)) = self.end_lookout() else { return Ok(()) };
        let (game, moment) = if join { (game, moment) } else { self.separate(game, moment) };
        self.start(game, moment, None)
    }

    pub(super) fn end_lookout(&mut self) -> Option<(GameId, Moment)> {
        let Lookout { game, moment, calls, .. } = self.lookout.take()?;
        for link in calls {
            self.ports.transport.disconnect(link, "it was only a look for a running game");
        }
        Some((game, moment))
    }
}
