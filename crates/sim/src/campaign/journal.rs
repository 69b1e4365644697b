//! The game master's steps with the shown board's pieces. They may hold secrets, so they are kept
//! apart from the steps at the table, and undone in turn with those.

use std::sync::Arc;

use crate::limits::MAX_UNDO_STEPS;
use crate::{BoardId, Deed, History, Step};

#[derive(Default)]
pub(super) struct Journal {
    pub board: Option<BoardId>,
    /// Each has as its serial that of the last step at the table before it.
    pub done: Vec<Arc<Step>>,
    pub undone: Vec<Arc<Step>>,
    /// The steps at the table that had been made when the last of these was.
    made: u64,
}

impl Journal {
    pub fn of(board: BoardId) -> Self {
        Self { board: Some(board), ..Self::default() }
    }

    pub fn record(&mut self, deeds: Vec<Deed>, table: &History) {
        self.undone.clear();
        self.made = table.made;
        self.done.push(Arc::new(Step { serial: table.made, deeds, ..Step::default() }));
        self.done.drain(..self.done.len().saturating_sub(MAX_UNDO_STEPS));
    }

    /// The next step to undo, if it is one of these.
    pub fn pop_done(&mut self, table: &History) -> Option<Arc<Step>> {
        self.done.pop_if(|ours| table.done.last().is_none_or(|it| it.serial <= ours.serial))
    }

    pub fn pop_undone(&mut self, table: &History) -> Option<Arc<Step>> {
        self.undone.pop_if(|ours| table.undone.last().is_none_or(|it| it.serial > ours.serial))
    }

    /// Adds to the view's history, so that it tells whether there is anything to undo or redo.
    pub fn show_in(&mut self, history: &mut History) {
        if history.made != self.made {
            self.made = history.made;
            self.undone.clear();
        }
        history.done.extend(self.done.last().cloned());
        history.undone.extend(self.undone.last().cloned());
    }
}
