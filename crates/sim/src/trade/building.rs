//! Building on a claimed island with the editor's tools, and each builder's undo and redo.

use skerry_world::{Change, Edit, EditError, IslandId};

use super::{Claim, First, Outcome, Purse, TradeRefusal, Work, Works};
use crate::limits::{MAX_BUILT_REGIONS, MAX_WORK_STEPS, MAX_WORK_WEIGHT};
use crate::{Drag, Kept, PlayerId, Refusal, State, explore};

impl Works {
    pub fn steps(&self) -> impl Iterator<Item = &Kept<Work>> {
        self.done.iter().chain(&self.undone)
    }

    /// What it costs to keep, in regions.
    pub(super) fn weight(&self) -> usize {
        self.steps().map(|work| work.change.regions.len()).sum()
    }

    fn lighten(&mut self) {
        while self.steps().count() > MAX_WORK_STEPS || self.weight() > MAX_WORK_WEIGHT {
            let longer = if self.done.len() >= self.undone.len() {
                &mut self.done
            } else {
                &mut self.undone
            };
            longer.remove(0);
        }
        self.is_open &= !self.done.is_empty();
    }
}

fn site_of(state: &State, id: PlayerId) -> Result<(IslandId, &Claim), Refusal> {
    let (island, claim) = state.plot_of(id).ok_or(TradeRefusal::OutsideClaim)?;
    claim.lets_build(id).then_some((island, claim)).ok_or(Refusal::NoRight)
}

pub(super) fn check_edit(state: &State, id: PlayerId, edit: &Edit) -> Result<(), Refusal> {
    let (_, claim) = site_of(state, id)?;
    let edited = state.terrain.edited();
    let fresh = claim.bounds.regions().filter(|region| !edited.contains_key(region)).count();
    match edit.check_within(claim.bounds) {
        _ if matches!(edit, Edit::Paste { .. }) => Err(TradeRefusal::NoPasting.into()),
        Err(EditError::OutsideBoard) => Err(TradeRefusal::OutsideClaim.into()),
        Ok(()) if edited.len() + fresh > MAX_BUILT_REGIONS => Err(TradeRefusal::WorldFull.into()),
        checked => Ok(checked?),
    }
}

fn works_of(state: &mut State, id: PlayerId) -> &mut Works {
    state.voyage.ledger.works.edit().entry(id).or_default()
}

pub(super) fn build(state: &mut State, id: PlayerId, edit: &Edit, drag: Drag) {
    let Ok((island, _)) = site_of(state, id) else { return };
    let Some(claim) = state.voyage.ledger.claims.get(&island).cloned() else { return };
    let works = works_of(state, id);
    let goes_on = works.is_open && drag == Drag::Continues;
    let open = works.done.pop_if(|last| goes_on && last.island == island);
    let mut change = open.map(|work| work.change.clone()).unwrap_or_default();
    let before = state.terrain.clone();
    // It has been checked, and a failure changes nothing.
    _ = edit.apply_within(
        &mut state.terrain,
        claim.bounds,
        |at| claim.plot.contains(at),
        &mut change,
    );

    let works = works_of(state, id);
    works.is_open = !change.is_empty();
    if works.is_open {
        works.undone.clear();
        works.done.push(Kept::new(Work { island, change }));
        works.lighten();
    }
    if state.terrain != before {
        state.achieve(id, First::Build);
        settle(state, id, &claim);
    }
}

pub(super) fn undo(state: &mut State, id: PlayerId) {
    let undone = take_back(state, id, |works| &mut works.done);
    works_of(state, id).undone.extend(undone);
}

pub(super) fn redo(state: &mut State, id: PlayerId) {
    let redone = take_back(state, id, |works| &mut works.undone);
    works_of(state, id).done.extend(redone);
}

pub(super) fn cancel_drag(state: &mut State, id: PlayerId) {
    if state.voyage.ledger.works.get(&id).is_some_and(|works| works.is_open) {
        take_back(state, id, |works| &mut works.done);
    }
}

/// `None` if others have changed all that the step did, or the right to build there has gone.
fn take_back(
    state: &mut State,
    id: PlayerId,
    list: fn(&mut Works) -> &mut Vec<Kept<Work>>,
) -> Option<Kept<Work>> {
    let works = works_of(state, id);
    works.is_open = false;
    let work = list(works).pop()?;
    let claim =
        state.voyage.ledger.claims.get(&work.island).filter(|it| it.lets_build(id))?.clone();
    let change: Change = work.change.undo(&mut state.terrain);
    settle(state, id, &claim);
    (!change.is_empty()).then(|| Kept::new(Work { island: work.island, change }))
}

/// Gets everyone out of the way of what has just been built. Builders may wall themselves in,
/// since a house has walls before it has a door.
fn settle(state: &mut State, builder: PlayerId, claim: &Claim) {
    state.change_purse(builder, Purse::note_work);
    let near = claim.bounds.grown(explore::RESCUE_MARGIN);
    let about = state
        .present()
        .filter(|it| near.contains(it.at().tile()) || near.contains(it.ship.at.tile()));
    for id in about.map(|player| player.id).collect::<Vec<_>>() {
        if explore::rescue(state, id, !claim.lets_build(id)) {
            state.tell(id, 0, Outcome::Rescued);
        }
    }
}

pub(super) fn forget_the_absent(state: &mut State) {
    if let Some(&gone) = state.voyage.ledger.works.keys().find(|&&id| !state.is_present(id)) {
        state.voyage.ledger.works.edit().remove(&gone);
    }
}
