//! Each player's undo and redo. They are shared state, so undoing a fill is one small command.

use std::sync::Arc;

use super::step::Rights;
use super::{Deed, Drag, Step, Table};
use crate::canonical::Memo;
use crate::limits::{MAX_UNDO_STEPS, MAX_UNDO_WEIGHT};
use crate::{PieceId, PlayerId};

#[derive(Clone, Debug, Default)]
pub struct History {
    /// In both, the next to be taken back is last.
    pub done: Vec<Arc<Step>>,
    pub undone: Vec<Arc<Step>>,
    /// How many steps have been made.
    pub made: u64,
    /// The last step is that of the latest drag, which may go on.
    pub is_open: bool,
}

impl History {
    pub(crate) fn steps(&self) -> impl Iterator<Item = &Arc<Step>> {
        self.done.iter().chain(&self.undone)
    }

    pub(super) fn weight(&self) -> usize {
        self.steps().map(|step| step.weight()).sum()
    }
}

impl Table {
    pub fn can_undo(&self, player: PlayerId) -> bool {
        self.histories.get(&player).is_some_and(|history| !history.done.is_empty())
    }

    pub fn can_redo(&self, player: PlayerId) -> bool {
        self.histories.get(&player).is_some_and(|history| !history.undone.is_empty())
    }

    pub(crate) fn history_mut(&mut self, player: PlayerId) -> &mut History {
        Arc::make_mut(self.histories.entry(player).or_default())
    }

    /// Lets `work` change the table and note that in a step. If it gives false, it did nothing.
    pub(super) fn record(
        &mut self,
        player: PlayerId,
        drag: Option<Drag>,
        work: impl FnOnce(&mut Self, &mut Step) -> bool,
    ) {
        let history = self.history_mut(player);
        history.is_open &= drag == Some(Drag::Continues);
        let mut step = match history.done.last().filter(|_| history.is_open) {
            Some(open) => Step { digest: Memo::default(), ..Step::clone(open) },
            None => Step { serial: history.made.saturating_add(1), ..Step::default() },
        };
        if !work(self, &mut step) {
            return;
        }
        let history = self.history_mut(player);
        history.done.pop_if(|last| last.serial == step.serial);
        history.is_open = drag.is_some() && !step.is_empty();
        if !step.is_empty() {
            history.made = history.made.max(step.serial);
            history.undone.clear();
            history.done.push(Arc::new(step));
            history.done.drain(..history.done.len().saturating_sub(MAX_UNDO_STEPS));
            self.lighten_histories();
        }
    }

    pub(super) fn undo(&mut self, rights: Rights) {
        if let Some(undone) = self.take_back(rights, |history| &mut history.done) {
            self.history_mut(rights.player).undone.push(undone);
            self.lighten_histories();
        }
    }

    pub(super) fn redo(&mut self, rights: Rights) {
        if let Some(redone) = self.take_back(rights, |history| &mut history.undone) {
            self.history_mut(rights.player).done.push(redone);
            self.lighten_histories();
        }
    }

    pub(super) fn cancel_drag(&mut self, rights: Rights) {
        if self.history_mut(rights.player).is_open {
            self.take_back(rights, |history| &mut history.done);
        }
    }

    /// `None` if others have changed all that the step did.
    fn take_back(
        &mut self,
        rights: Rights,
        list: fn(&mut History) -> &mut Vec<Arc<Step>>,
    ) -> Option<Arc<Step>> {
        let history = self.history_mut(rights.player);
        history.is_open = false;
        let reverse = list(history).pop()?.undo(self, rights);
        (!reverse.is_empty()).then(|| Arc::new(reverse))
    }

    /// Whoever keeps the most loses their furthest step.
    fn lighten_histories(&mut self) {
        let mut weights: Vec<_> =
            self.histories.iter().map(|(&id, it)| (it.weight(), id)).collect();
        while weights.iter().map(|it| it.0).sum::<usize>() > MAX_UNDO_WEIGHT {
            let Some((weight, player)) = weights.iter_mut().max() else { return };
            let History { done, undone, is_open, .. } = self.history_mut(*player);
            let longer = if done.len() >= undone.len() { &mut *done } else { undone };
            *weight -= longer.remove(0).weight();
            *is_open &= !done.is_empty();
        }
    }

    /// So that nobody who joins later can read a secret piece in what was done to it.
    pub(super) fn forget_deeds(&mut self, is_secret: impl Fn(&PieceId) -> bool) {
        let tells = |deed: &Deed| matches!(deed, Deed::Piece(id, _) if is_secret(id));
        let step_tells = |step: &Arc<Step>| step.deeds.iter().any(tells);
        for history in self.histories.values_mut().filter(|it| it.steps().any(step_tells)) {
            let History { done, undone, .. } = Arc::make_mut(history);
            for steps in [done, undone] {
                for step in steps.iter_mut().filter(|step| step_tells(step)).map(Arc::make_mut) {
                    step.deeds.retain(|deed| !tells(deed));
                    step.digest = Memo::default();
                }
                steps.retain(|step| !step.is_empty());
            }
        }
    }
}
