//! A battle that is no game, and runs on this device alone: a replay, or the lesson.

use std::time::Duration;

use skerry_protocol::Profile;
use skerry_sim::{Avatar, Name, State};

use super::App;
use crate::lesson::{Cue, Lesson};
use crate::replays::Screening;
use crate::{LessonRequest, LessonView, Notice, PlaybackView};

pub(super) enum Show {
    Replay(Box<Screening>),
    Lesson(Box<Lesson>),
}

impl Show {
    pub fn state(&self) -> &State {
        match self {
            Self::Replay(screening) => &screening.state,
            Self::Lesson(lesson) => &lesson.state,
        }
    }

    pub fn next_step(&self, now: Duration) -> Duration {
        match self {
            Self::Replay(screening) => now + screening.wait(),
            Self::Lesson(lesson) => lesson.due,
        }
    }
}

impl App {
    /// None unless a replay is on show.
    pub fn playback(&self) -> Option<PlaybackView> {
        self.screening().map(Screening::view)
    }

    pub(super) fn screening(&self) -> Option<&Screening> {
        let Some(Show::Replay(screening)) = &self.show else { return None };
        Some(screening)
    }

    pub(super) fn lesson_view(&self) -> Option<LessonView> {
        let Some(Show::Lesson(lesson)) = &self.show else { return None };
        Some(lesson.view())
    }

    pub(super) fn learn(&mut self, request: LessonRequest) -> Result<(), Notice> {
        match (request, &mut self.show) {
            (LessonRequest::SkipStep, Some(Show::Lesson(lesson))) => lesson.skip()?,
            (LessonRequest::SkipStep, _) => return Err(Notice::NotInBattle),
            (LessonRequest::StartLesson, _) => {
                let guest =
                    Profile { name: Name::new(&self.suggested_name)?, avatar: Avatar::default() };
                let lesson = Lesson::new(self.me, self.profile().unwrap_or(guest), self.now)?;
                self.begin_show(Show::Lesson(lesson.into()));
            }
        }
        Ok(())
    }

    pub(super) fn begin_show(&mut self, show: Show) {
        self.end_session();
        (self.exhibit, self.show) = (None, Some(show));
    }

    pub(super) fn end_show(&mut self) {
        self.replays.opening = None;
        if self.show.take().is_some() {
            self.scene.set_pace(1.0);
            self.scene.leave_game();
            self.notices.withdraw(Notice::is_of_the_game);
        }
    }

    pub(super) fn run_show(&mut self) {
        match self.advance_show() {
            Ok(false) => {}
            Ok(true) => self.presenter.note_table(),
            Err(notice) => self.fail_session(notice),
        }
    }

    /// True if its state has changed.
    fn advance_show(&mut self) -> Result<bool, Notice> {
        let (scene, now) = (&mut self.scene, self.now.as_secs_f64());
        let Some(show) = &mut self.show else { return Ok(false) };
        let (has_changed, cue) = match show {
            Show::Replay(screening) => (screening.step(self.now, &mut *self.ports.jobs)?, None),
            Show::Lesson(lesson) => {
                let has_selected = scene.battle_hud().is_some_and(|hud| hud.can_order);
                (lesson.step(self.now, scene.take_feats(), has_selected)?, lesson.take_cue())
            }
        };
        match cue {
            Some(Cue { has_new_army: true, .. }) => scene.enter_game(self.me, show.state(), now),
            _ if has_changed => scene.confirm(show.state(), 0, now),
            _ => {}
        }
        cue.into_iter().for_each(|cue| scene.look_at(cue.at));
        Ok(has_changed)
    }
}
