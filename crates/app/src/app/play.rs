//! A game from its start to its end: commands out of the scene, and turns into it.

use skerry_lockstep::{Ending, GameId, Guest, Host, Introduction, Output};
use skerry_protocol::{Profile, TurnId};

use super::App;
use super::requests::Door;
use crate::autosave::Moment;
use crate::explore::Explore;
use crate::limits::MAX_TURNS_PER_STEP;
use crate::session::{Role, Session};
use crate::{Event, Notice};

impl App {
    pub(super) fn start_hosting(
        &mut self,
        game: GameId,
        (state, epoch): Moment,
        door: Door,
    ) -> Result<(), Notice> {
        let host = Host::new(
            self.now,
            (game, epoch.next()),
            Explore::emptied(state),
            self.me,
            self.introduce()?,
        );
        let host = host.ok_or_else(|| Notice::of_ending(Ending::Full, false))?;
        self.end_session();
        self.session = Some(Session::new(Role::Host(Box::new(host)), None));
        self.set_open(door == Door::Open)?;
        self.enter_game();
        Ok(())
    }

    pub(super) fn join(&mut self, invite: &str) -> Result<(), Notice> {
        let introduction = self.introduce()?;
        if self
            .session
            .as_ref()
            .is_some_and(|session| session.is_open() && session.invite.as_deref() == Some(invite))
        {
            return Err(Notice::OwnGame);
        }
        self.end_session();
        let guest = Guest::new(self.now, self.ports.transport.dial(invite), self.me, introduction);
        self.session = Some(Session::new(Role::Guest(Box::new(guest)), Some(invite.into())));
        Ok(())
    }

    fn introduce(&mut self) -> Result<Introduction<Profile>, Notice> {
        Ok(Introduction { run: self.chance.run_id(), profile: self.profile()? })
    }

    fn enter_game(&mut self) {
        let Some(state) = self.session.as_ref().and_then(Session::state) else { return };
        self.scene.enter_game(self.me, state, self.now.as_secs_f64());
        // What went wrong on the way in no longer matters, but trouble with the disk still does.
        self.notices.withdraw(|notice| {
            !matches!(notice, Notice::SaveFailed { .. } | Notice::StorageFailed { .. })
        });
        self.show_state();
    }

    /// Tells the scene, the save and the front end of a new shared state.
    fn show_state(&mut self) {
        let Some(session) = &mut self.session else { return };
        let (Some(state), Some(turn)) = (session.state(), session.peer().position()) else {
            return;
        };
        self.scene.confirm(state, session.peer().unconfirmed().len(), self.now.as_secs_f64());
        self.autosave.offer(turn.game, (state.clone(), turn.epoch));
        session.report_roster(self.me, &mut self.notices);
        self.update_advert();
    }

    /// Passes input to the scene, and its commands to the host.
    pub(super) fn steer(&mut self) {
        let now = self.now.as_secs_f64();
        for event in self.inputs.drain(..) {
            self.scene.input(&event, now);
        }
        let commands = self.scene.take_commands(now);
        if let Some(session) = &mut self.session {
            commands.into_iter().for_each(|command| session.peer_mut().submit(command));
        }
        self.take_output();
    }

    pub(super) fn run_turns(&mut self) {
        for _ in 0..MAX_TURNS_PER_STEP {
            if !self.session.as_mut().is_some_and(|session| session.peer_mut().run_turn()) {
                break;
            }
            self.show_state();
            self.take_output();
        }
    }

    pub(super) fn take_output(&mut self) {
        while let Some(session) = &mut self.session
            && let Some(output) = session.peer_mut().poll_output()
        {
            match output {
                Output::Send(link, message) => self.ports.transport.send(link, message),
                Output::Disconnect { link, reason } => {
                    self.ports.transport.disconnect(link, &reason)
                }
                Output::Task(task) => session.start(task, &mut *self.ports.jobs),
                Output::Hash { tick, hash } if session.is_ready() => {
                    self.notices.emit(Event::Hash { tick, hash })
                }
                Output::Hash { .. } => {}
                Output::Restored if session.is_ready() => self.show_state(),
                Output::Restored => self.enter_game(),
                Output::Ended(ending) => {
                    let notice = Notice::of_ending(ending, session.is_ready());
                    self.fail_session(notice);
                }
            }
        }
    }

    pub(super) fn fail_session(&mut self, notice: Notice) {
        self.notices.post(notice);
        self.end_session();
    }

    /// Says goodbye, saves, and goes back to the title screen.
    pub(super) fn end_session(&mut self) {
        let Some(mut session) = self.session.take() else { return };
        if session.is_open() {
            self.ports.transport.set_advert(None);
            self.ports.transport.stop_listening();
        }
        session.peer_mut().leave();
        while let Some(output) = session.peer_mut().poll_output() {
            match output {
                Output::Send(link, message) => self.ports.transport.send(link, message),
                Output::Disconnect { link, reason } => {
                    self.ports.transport.disconnect(link, &reason)
                }
                _ => {}
            }
        }
        if let Some(turn) = session.peer().position() {
            self.autosave.leave(turn.game);
            self.scene.leave_game();
        }
        self.notices.withdraw(|notice| {
            matches!(notice, Notice::PlayerJoined { .. } | Notice::PlayerLeft { .. })
        });
        self.notices.emit(Event::Ended);
    }

    pub(super) fn position(&self) -> Option<TurnId> {
        self.session.as_ref()?.peer().position()
    }
}
