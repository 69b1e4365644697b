//! Going to the background and coming back: the game is saved, and paused or left to the others.

use skerry_lockstep::GameId;
use skerry_sim::{Command, Decree, Mode, State};

use super::App;
use super::loading::Purpose;
use super::show::Show;
use crate::session::Session;
use crate::{DeviceClass, Event, Visibility};

#[derive(Default)]
pub(super) struct Background {
    pub visibility: Visibility,
    stage: Stage,
}

/// How far the app has got in making ready to be suspended.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    /// A pause, or the end of one, is on its way into the state.
    #[default]
    Settling,
    Saving,
    Ready,
}

/// What a game should do about this player's absence.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Course {
    PlayOn,
    /// Nobody else is there, or nobody who could host.
    Pause,
    /// Say goodbye, so that nobody waits for this device, and keep the game to come back to.
    StepOut,
}

impl App {
    /// Out of sight the app saves, falls silent and lets go of all input. A game that nobody else
    /// could carry on is paused. A hidden app leaves any other, and rejoins it when next shown.
    pub fn set_visibility(&mut self, visibility: Visibility) {
        let before = self.background.visibility;
        if visibility == before {
            return;
        }
        self.background = Background { visibility, stage: Stage::Settling };
        self.presenter.stir();
        self.apply_settings();
        self.inputs.push(skerry_scene::InputEvent::Blur);
        if let Some(Show::Replay(screening)) = self.show.as_mut().filter(|_| before.is_shown()) {
            screening.set_playing(false);
        }
        if before == Visibility::Hidden {
            self.set_interrupted(None);
            self.reopen_sockets();
            self.session.iter_mut().for_each(Session::come_back);
        }
    }

    /// Whether a hidden app would lose nothing by being frozen or killed, once the transport has
    /// flushed. [`Event::Suspendable`] comes when this turns true.
    pub fn may_suspend(&self) -> bool {
        self.background.visibility == Visibility::Hidden && self.background.stage == Stage::Ready
    }

    /// Whether time is held for what cannot be paused: the lesson, and a game in which this player
    /// is alone without the right to pause.
    pub(super) fn is_time_held(&self) -> bool {
        let is_unpausable = |session: &Session| {
            session.is_alone()
                && !session.has_paused_for_absence
                && session.state().is_some_and(|state| is_running(state) && !self.may_pause(state))
        };
        !self.background.visibility.is_shown()
            && (matches!(self.show, Some(Show::Lesson(_)))
                || self.session.as_ref().is_some_and(is_unpausable))
    }

    pub(super) fn tend_background(&mut self) {
        let is_settled = self.follow_course();
        match self.background.stage {
            _ if self.background.visibility.is_shown() => {}
            Stage::Settling if is_settled => {
                self.save_everything();
                self.background.stage = Stage::Saving;
            }
            Stage::Saving if self.autosave.is_flushed() && !self.replays.spool.is_flowing() => {
                self.background.stage = Stage::Ready;
                if self.may_suspend() {
                    self.notices.emit(Event::Suspendable);
                }
            }
            _ => {}
        }
    }

    /// Goes back into the game that was being played when the system killed the app, unless the app
    /// was opened for something else.
    pub(super) fn resume_interrupted(&mut self) {
        let Some(save) = self.preferences.interrupted.clone() else { return };
        self.set_interrupted(None);
        if !self.wishes.iter().any(|wish| wish.opens_something())
            && let Err(notice) =
                self.library.find(&save).and_then(|game| self.resume(game, Purpose::Interrupted))
        {
            tracing::info!("the interrupted game is not resumed: {notice}");
        }
    }

    /// False while a decree is on its way. People come and go meanwhile, so it is asked every step.
    fn follow_course(&mut self) -> bool {
        let visibility = self.background.visibility;
        let Some(session) = self.session.as_ref().filter(|it| !it.has_stepped_out) else {
            return true;
        };
        let Some(state) = session.state() else { return true };
        let course = session.course(visibility);
        if session.pending().any(|it| matches!(it, Command::Decree(_))) && session.peer.is_host() {
            return false;
        }
        let pause = match (course, session.has_paused_for_absence) {
            (Course::Pause, false) if is_running(state) && self.may_pause(state) => true,
            (Course::PlayOn | Course::StepOut, true) => false,
            (Course::StepOut, false) => {
                self.session.iter_mut().for_each(Session::step_out);
                self.take_output();
                return true;
            }
            _ => return true,
        };
        // A fight waits until the player is ready for it.
        let is_left_paused = !pause && course == Course::PlayOn && state.mode() == Mode::Battle;
        self.session.iter_mut().for_each(|session| session.has_paused_for_absence = pause);
        if !is_left_paused {
            self.scene.order(Command::Decree(Decree::SetPaused(pause)));
            self.steer();
        }
        false
    }

    fn may_pause(&self, state: &State) -> bool {
        state.check(self.me, &Command::Decree(Decree::SetPaused(true))).is_ok()
    }

    fn save_everything(&mut self) {
        // A browser comes back by its address, and a desktop is not killed for its memory.
        let may_be_killed = self.background.visibility == Visibility::Hidden
            && self.ports.device == DeviceClass::Phone;
        let saved_game = self.session.as_ref().and_then(Session::saved_game);
        self.set_interrupted(saved_game.filter(|_| may_be_killed));
        self.hurry_settings();
        self.hurry_recording();
        self.offer_save();
        self.autosave.flush();
    }
}

impl Visibility {
    pub(super) fn is_shown(self) -> bool {
        self == Self::Shown
    }
}

/// Whether anything happens in it while nobody acts.
fn is_running(state: &State) -> bool {
    let has_clock = match state.mode() {
        Mode::Explore => true,
        Mode::Battle => state.contest().is_some_and(|contest| !contest.is_over()),
        Mode::Tabletop => false,
    };
    has_clock && !state.charter().paused
}

impl Session {
    pub(super) fn is_alone(&self) -> bool {
        self.peer.is_host() && self.state().is_some_and(|state| state.present().count() <= 1)
    }

    fn course(&self, visibility: Visibility) -> Course {
        match visibility {
            Visibility::Shown => Course::PlayOn,
            _ if self.is_alone() => Course::Pause,
            Visibility::Covered => Course::PlayOn,
            Visibility::Hidden if self.peer.is_host() && !self.peer.has_heir() => Course::Pause,
            Visibility::Hidden => Course::StepOut,
        }
    }

    fn step_out(&mut self) {
        self.has_stepped_out = true;
        self.peer.leave();
    }

    /// A knock is not withdrawn, but its link may have died, and then it is made again.
    fn come_back(&mut self) {
        self.has_stepped_out = false;
        let contacts: Vec<_> = self.called.iter().chain(&self.remembered).cloned().collect();
        self.peer.come_back(&contacts);
    }

    /// A Battle has no save.
    fn saved_game(&self) -> Option<GameId> {
        self.game.filter(|_| self.state().is_some_and(|state| state.mode() != Mode::Battle))
    }
}
