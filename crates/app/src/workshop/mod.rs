//! The slow work on maps: making a board, previewing one, and reading and writing files.

mod backup;
mod import;
mod plan;
mod preview;
mod write;

use skerry_maps::{MapError, Progress};

pub(crate) use self::backup::{Holding, Original, restore};
pub(crate) use self::import::{Content, Import};
pub(crate) use self::plan::{Made, Plan, grounds};
pub(crate) use self::preview::Previewer;
pub use self::write::{WriteError, write_files, write_map};
use crate::pending::Pending;
use crate::{Jobs, Notice, Task, TaskKind};

/// A [`Task`] under way. Dropping it cancels it.
pub(crate) struct Running<T> {
    kind: TaskKind,
    name: String,
    progress: Progress,
    outcome: Pending<Result<T, WriteError>>,
}

impl<T: Send + 'static> Running<T> {
    pub fn start<Work: Future<Output = Result<T, WriteError>> + Send>(
        kind: TaskKind,
        name: String,
        work: impl FnOnce(Progress) -> Work + Send + 'static,
        jobs: &mut dyn Jobs,
    ) -> Self {
        let progress = Progress::default();
        let reporter = progress.clone();
        let work = async move {
            reporter.report(0, 1)?;
            work(reporter).await
        };
        Self { kind, name, progress, outcome: Pending::waiting(work, jobs) }
    }

    pub fn cancel(&self) {
        self.progress.cancel();
    }

    pub fn view(&self) -> Task {
        let percent = (self.progress.fraction() * 100.0) as u8;
        Task { kind: self.kind, name: self.name.clone(), percent }
    }

    /// None until the job has ended.
    pub fn poll(&self) -> Option<Result<T, Notice>> {
        let detail = match self.outcome.poll()? {
            Ok(Ok(outcome)) => return Some(Ok(outcome)),
            Ok(Err(cause)) => cause.to_string(),
            Err(lost) => lost.to_string(),
        };
        let file = self.name.clone();
        Some(Err(match self.kind {
            TaskKind::Import => Notice::ImportFailed { file, detail },
            TaskKind::Export => Notice::FileNotSaved { file, detail },
            TaskKind::MakeBoard => Notice::BoardNotMade { detail },
        }))
    }
}

impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

fn damaged(cause: impl ToString) -> MapError {
    MapError::Damaged(cause.to_string())
}

/// A file's name without its extension.
pub(crate) fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
