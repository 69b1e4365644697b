//! The one task that runs at a time, and what becomes of its outcome.

use std::collections::VecDeque;

use skerry_lockstep::GameId;
use skerry_maps::{Map, Progress};
use skerry_replay::Playhead;

use super::App;
use super::campaign::{Home, Reading};
use super::files::Cargo;
use super::table::Cutting;
use crate::workshop::{Import, Made, Previewer, Running};
use crate::{Notice, ReplayPart, SaveBatch, Source, StorageRequest, Task, TaskKind, WriteError};

/// All the work on maps that is under way, or waits for the player.
#[derive(Default)]
pub(super) struct Desk {
    task: Option<Running<Outcome>>,
    /// Cancelled, and still clearing up.
    stopping: Vec<Running<Outcome>>,
    /// Whether requests wait for the task: those of a script, which is hosting what it makes.
    pub holds_requests: bool,
    pub is_file_over: bool,
    pub import: Option<Import>,
    /// Files that came while an earlier one was being read.
    pub unread: VecDeque<Box<dyn Source>>,
    /// What the player is choosing a place for.
    pub cargo: Option<Cargo>,
    pub previewer: Previewer,
    /// In the order in which the storage will answer.
    pub readings: VecDeque<Reading>,
    pub cuttings: VecDeque<Cutting>,
    /// A board for the campaign that is being continued.
    pub carried: Option<Map>,
    /// A backup that is being saved, with its file's name.
    pub restoring: Option<(GameId, String)>,
}

pub(super) enum Outcome {
    Read(Import),
    Made(Made, Home),
    /// Where it is, and what there is to say of it.
    Written(String, Vec<Notice>),
    Restored(Box<SaveBatch>, String),
    /// The file's name, its start, and all of it for the storage.
    Replay(String, Box<Playhead>, ReplayPart),
}

impl Desk {
    pub fn task(&self) -> Option<Task> {
        self.task.as_ref().map(Running::view)
    }

    pub fn is_idle(&self) -> bool {
        self.task.is_none() && self.stopping.is_empty()
    }

    pub fn check_free(&self) -> Result<(), Notice> {
        self.task.as_ref().map_or(Ok(()), |_| Err(Notice::TaskInProgress))
    }

    pub fn cancel(&mut self) {
        self.stopping.extend(self.task.take().inspect(Running::cancel));
        self.holds_requests = false;
        self.unread.clear();
    }

    /// Forgets what belonged to the game that has ended. An export has all that it needs, and goes on.
    pub fn leave_game(&mut self) {
        self.readings.iter_mut().for_each(|reading| *reading = Reading::Nothing);
        self.cuttings.clear();
        if self.task().is_some_and(|task| task.kind == TaskKind::MakeBoard) {
            self.cancel();
        }
    }
}

impl App {
    pub(super) fn start_task(
        &mut self,
        kind: TaskKind,
        name: String,
        work: impl FnOnce(&Progress) -> Result<Outcome, WriteError> + Send + 'static,
    ) -> Result<(), Notice> {
        self.start_waiting_task(kind, name, |progress| std::future::ready(work(&progress)))
    }

    pub(super) fn start_waiting_task<Work: Future<Output = Result<Outcome, WriteError>> + Send>(
        &mut self,
        kind: TaskKind,
        name: String,
        work: impl FnOnce(Progress) -> Work + Send + 'static,
    ) -> Result<(), Notice> {
        self.desk.check_free()?;
        self.desk.task = Some(Running::start(kind, name, work, &mut *self.ports.jobs));
        Ok(())
    }

    pub(super) fn tend_desk(&mut self) {
        self.desk.stopping.retain(|task| task.poll().is_none());
        self.desk.previewer.tend(&mut *self.ports.jobs);
        for outcome in
            [self.finish_task(), self.finish_token(), self.deliver_carried(), self.finish_opening()]
        {
            if let Err(notice) = outcome {
                self.notices.post(notice);
            }
        }
        self.read_next_file();
    }

    fn finish_task(&mut self) -> Result<(), Notice> {
        let Some(outcome) = self.desk.task.as_ref().and_then(Running::poll) else { return Ok(()) };
        (self.desk.task, self.desk.holds_requests) = (None, false);
        self.presenter.stir();
        match outcome? {
            Outcome::Read(import) => self.desk.import = Some(import),
            Outcome::Made(made, home) => {
                if made.is_import {
                    self.desk.import = None;
                }
                self.house(made, home)?;
            }
            Outcome::Written(path, remarks) => {
                self.notices.post(Notice::FileSaved { path });
                remarks.into_iter().for_each(|notice| self.notices.post(notice));
            }
            Outcome::Replay(file, playhead, part) => self.take_in_replay(file, *playhead, part)?,
            Outcome::Restored(batch, file) => {
                let game = batch.header.game;
                self.end_session();
                self.autosave.forget(game);
                self.ports.storage.submit(StorageRequest::Save(batch));
                self.desk.restoring = Some((game, file));
            }
        }
        Ok(())
    }

    fn deliver_carried(&mut self) -> Result<(), Notice> {
        let is_there = self.playing().is_ok_and(|state| state.is_present(self.me));
        let is_on_its_way =
            self.session.is_some() || self.loading.is_some() || self.lookout.is_some();
        match self.desk.carried.take_if(|_| is_there || !is_on_its_way) {
            Some(map) if is_there => self.take_up(map),
            _ => Ok(()),
        }
    }
}
