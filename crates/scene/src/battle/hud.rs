//! Sums the selection and the groups up for the panels.

use skerry_battle::{Battle, Kind, UnitId};

use super::picking::MOUSE_SLACK;
use super::selection::living;
use super::{Aimed, BattleHud, Commander, GroupHud, KindHud, SightHud, UnitHud};
use crate::PointerKind;

impl Commander {
    pub fn hud(&self) -> BattleHud {
        let Some(battle) = self.battle() else {
            return BattleHud { formation: self.formation, ..BattleHud::default() };
        };
        let cursor = self.cursor.and_then(|at| {
            let unit = self.unit_under(at, MOUSE_SLACK, |_| true);
            let unit = unit.map(|(_, unit)| (unit.kind, unit.side));
            Some(SightHud { tile: self.ground_under(at)?.tile(), unit })
        });
        BattleHud {
            side: self.staging.side,
            can_order: self.can_order(),
            can_attack_ground: self.can_give(Aimed::AttackGround),
            selection: self.by_kind(self.selection.ids(), battle).collect(),
            unit: self.unit_hud(battle),
            groups: self.groups.each_ref().map(|group| self.group_hud(group, battle)),
            formation: self.formation,
            armed: self.armed,
            is_queueing: self.is_queueing,
            can_cancel: self.drag.is_some() || cursor.is_some() || !self.selection.is_empty(),
            cursor,
            confines_mouse: self.staging.is_commanding && self.last_hand == PointerKind::Mouse,
        }
    }

    fn unit_hud(&self, battle: &Battle) -> Option<UnitHud> {
        let &[id] = self.selection.ids() else { return None };
        let unit = battle.unit(id)?;
        Some(UnitHud {
            id,
            kind: unit.kind,
            side: unit.side,
            colour: self.staging.colours[unit.side.index()],
            hit_points: unit.hit_points,
            task: self.is_friendly(unit.side).then_some(unit.errand.task),
        })
    }

    fn group_hud(&self, group: &[UnitId], battle: &Battle) -> Option<GroupHud> {
        let kinds: Vec<_> = self.by_kind(group, battle).collect();
        let count = kinds.iter().map(|kind| kind.count).sum();
        let is_selected = count as usize == self.selection.ids().len()
            && living(group, battle).all(|(id, _)| self.selection.contains(id));
        let &KindHud { kind, colour, .. } = kinds.iter().max_by_key(|it| it.count)?;
        Some(GroupHud { count, kind, colour, is_selected })
    }

    fn by_kind(&self, ids: &[UnitId], battle: &Battle) -> impl Iterator<Item = KindHud> {
        let mut kinds = Kind::ALL.map(|kind| KindHud {
            kind,
            colour: 0,
            count: 0,
            hit_points: 0,
            full_hit_points: 0,
        });
        for (_, unit) in living(ids, battle) {
            let sum = &mut kinds[unit.kind as usize];
            sum.colour = self.staging.colours[unit.side.index()];
            sum.count += 1;
            sum.hit_points += unit.hit_points as u32;
            sum.full_hit_points += unit.kind.stats().hit_points as u32;
        }
        kinds.into_iter().filter(|sum| sum.count > 0)
    }
}
