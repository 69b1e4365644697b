//! The units that are selected, as a list and as a mask.

use skerry_battle::{Battle, Unit, UnitId};

#[derive(Default)]
pub(super) struct Selection {
    /// In order.
    ids: Vec<UnitId>,
    /// By id, so that drawing asks nothing slow of each unit.
    mask: Vec<bool>,
}

impl Selection {
    pub fn ids(&self) -> &[UnitId] {
        &self.ids
    }

    pub fn is_empty(&self) -> bool {
        self.ids.is_empty()
    }

    pub fn contains(&self, id: UnitId) -> bool {
        self.mask.get(id.index()) == Some(&true)
    }

    pub fn units<'a>(&'a self, battle: &'a Battle) -> impl Iterator<Item = (UnitId, &'a Unit)> {
        living(&self.ids, battle)
    }

    pub fn add(&mut self, ids: impl IntoIterator<Item = UnitId>) {
        for id in ids {
            self.mask.resize(self.mask.len().max(id.index() + 1), false);
            if !std::mem::replace(&mut self.mask[id.index()], true) {
                self.ids.push(id);
            }
        }
        self.ids.sort_unstable();
    }

    pub fn retain(&mut self, keeps: impl Fn(UnitId) -> bool) {
        self.ids.retain(|&id| {
            self.mask[id.index()] = keeps(id);
            self.mask[id.index()]
        });
    }

    pub fn drop_dead(&mut self, battle: &Battle) {
        self.retain(|id| battle.unit(id).is_some_and(Unit::is_alive));
    }
}

pub(super) fn living<'a>(
    ids: &'a [UnitId],
    battle: &'a Battle,
) -> impl Iterator<Item = (UnitId, &'a Unit)> {
    ids.iter().filter_map(|&id| Some((id, battle.unit(id).filter(|unit| unit.is_alive())?)))
}
