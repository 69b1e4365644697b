//! What each key and button does in a battle.

use skerry_battle::{Instruction, Kind, Spot, UnitId};

use super::drag::DOUBLE_SECONDS;
use super::selection::living;
use super::{BattleAction, Commander, Feat};

/// Between a spectator's looks for the fighting: seldom enough that the view does not dart about.
const CUT_SECONDS: f64 = 2.0;
/// Units this many times further from the middle of their fellows than is usual are stragglers.
const STRAGGLING: i64 = 2;

/// The share of the board that spans the screen in a lobby, whose panel would hide the whole of it.
const BEHIND_LOBBY: f64 = 0.3;

impl Commander {
    pub(super) fn act(&mut self, action: BattleAction, now: f64) {
        match action {
            BattleAction::Arm(aimed) => {
                let is_again = self.armed == Some(aimed) && !self.is_armed_again;
                self.armed = Some(aimed).filter(|&aimed| !is_again && self.can_give(aimed));
                self.is_armed_again = false;
            }
            BattleAction::Stop => self.instruct(Instruction::Stop),
            BattleAction::Hold => self.instruct(Instruction::Hold),
            BattleAction::Delete => self.instruct(Instruction::Delete),
            BattleAction::Form(formation) => self.form(formation),
            BattleAction::ToggleQueue => self.is_queueing = !self.is_queueing,
            BattleAction::SelectArmy => self.select(self.army(None), Feat::SelectedArmy),
            BattleAction::NextKind => self.select_next_kind(),
            BattleAction::Narrow(kind) => self.narrow(kind),
            BattleAction::Deselect => self.let_go(),
            BattleAction::Recall(digit) => self.recall(digit, now),
            BattleAction::Assign(digit) => self.group(digit, false),
            BattleAction::Reinforce(digit) => self.group(digit, true),
            BattleAction::Centre => self.centre(),
            BattleAction::Fit => self.camera.fit_share(0.0, self.staging.field_share),
            BattleAction::ZoomIn | BattleAction::ZoomOut => {
                self.camera.step(action == BattleAction::ZoomIn, self.cursor);
                self.feats.insert(Feat::Zoomed);
            }
            BattleAction::ToggleCursor => {
                let is_wanted = self.cursor.is_none() && self.battle().is_some();
                (self.cursor, self.drag) = (is_wanted.then(|| self.lens().screen / 2.0), None);
            }
            BattleAction::Cancel => {
                if self.drag.take().is_none()
                    && self.armed.take().is_none()
                    && self.cursor.take().is_none()
                {
                    self.let_go();
                }
            }
        }
    }

    /// Glides to the main body of the selection, or else of the army.
    pub(super) fn centre(&mut self) {
        let Some(battle) = self.battle() else { return };
        let ids =
            if self.selection.is_empty() { self.army(None) } else { self.selection.ids().into() };
        let spots: Vec<_> = living(&ids, battle).map(|(_, unit)| unit.at).collect();
        if let Some(spot) = main_body(&spots) {
            self.look_at(spot);
        }
    }

    /// Shows every army, or the thick of them if they would be mere dots; with none, the land.
    pub(super) fn survey(&mut self) {
        let units = self.battle().into_iter().flat_map(|battle| battle.living());
        let spots: Vec<_> = units.map(|(_, unit)| unit.at).collect();
        let Some(thick) = main_body(&spots) else {
            return self.camera.fit_share(0.0, BEHIND_LOBBY);
        };
        let places: Vec<_> = spots.iter().map(|&spot| self.standing_at(spot).as_dvec3()).collect();
        if !self.camera.take_in(places.into_iter()) {
            self.look_at(thick);
        }
    }

    /// Now and then brings the thick of the fighting into a spectator's view, until they move or zoom it.
    pub(super) fn direct(&mut self, elapsed: f64) {
        self.next_cut -= elapsed;
        if self.staging.side.is_some() || self.camera.is_steered || self.next_cut > 0.0 {
            return;
        }
        self.next_cut = CUT_SECONDS;
        let units = self.battle().into_iter().flat_map(|battle| battle.living());
        let fighting = units.filter(|(_, unit)| unit.target.is_some());
        if let Some(spot) = main_body(&fighting.map(|(_, unit)| unit.at).collect::<Vec<_>>()) {
            self.camera.reveal(self.standing_at(spot).as_dvec3());
        }
    }

    /// The player's living units, of one kind or of all.
    fn army(&self, kind: Option<Kind>) -> Vec<UnitId> {
        let units = self.battle().into_iter().flat_map(|battle| battle.living());
        let own = units.filter(|(_, unit)| Some(unit.side) == self.staging.side);
        own.filter(|(_, unit)| kind.is_none_or(|it| it == unit.kind)).map(|(id, _)| id).collect()
    }

    fn select_next_kind(&mut self) {
        let own = self.battle().filter(|_| self.are_own(self.selection.ids()));
        let last = own.and_then(|it| self.selection.units(it).map(|(_, unit)| unit.kind).max());
        let (up_to, after): (Vec<_>, Vec<_>) =
            Kind::ALL.into_iter().partition(|&kind| Some(kind) <= last);
        let mut armies = after.into_iter().chain(up_to).map(|kind| self.army(Some(kind)));
        if let Some(ids) = armies.find(|ids| !ids.is_empty()) {
            self.select(ids, Feat::SelectedKind);
        }
    }

    fn narrow(&mut self, kind: Kind) {
        let Some(contest) = &self.staging.contest else { return };
        let drops = self.is_adding();
        let is_of_kind = |id| contest.battle().unit(id).is_some_and(|unit| unit.kind == kind);
        self.selection.retain(|id| is_of_kind(id) != drops);
        self.armed = None;
        self.feats.extend((!drops && self.can_order()).then_some(Feat::SelectedKind));
    }

    /// A commander groups only their own. With nothing selected, assigning empties the group.
    fn group(&mut self, digit: u8, keeps: bool) {
        let (ids, is_own) = (self.selection.ids(), self.are_own(self.selection.ids()));
        let is_allowed = is_own || ids.is_empty() || self.staging.side.is_none();
        let Some(group) = self.groups.get_mut(usize::from(digit)).filter(|_| is_allowed) else {
            return;
        };
        group.retain(|&id| keeps && !self.selection.contains(id));
        group.extend(ids);
        self.feats.extend(is_own.then_some(Feat::Grouped));
        self.acknowledgements.flash_selection();
    }

    fn recall(&mut self, digit: u8, now: f64) {
        let group = self.groups.get(usize::from(digit)).zip(self.battle());
        let units = group.into_iter().flat_map(|(group, battle)| living(group, battle));
        let ids: Vec<_> = units.map(|(id, _)| id).collect();
        if ids.is_empty() {
            return;
        }
        self.select(ids, Feat::Recalled);
        let last = self.last_recall.replace((digit, now));
        if last.is_some_and(|(last, time)| last == digit && now - time <= DOUBLE_SECONDS) {
            self.centre();
        }
    }
}

/// The middle of the units, less their stragglers; or one of them, if that is empty ground between
/// two bodies.
fn main_body(spots: &[Spot]) -> Option<Spot> {
    const IN_SIGHT: i32 = 6 * skerry_battle::TILE;
    let all = Spot::mean(spots.iter().copied());
    let away = |spot: &Spot| i64::from((*spot - all).length());
    let usual = spots.iter().map(away).sum::<i64>().checked_div(spots.len() as i64)?;
    let middle = Spot::mean(spots.iter().copied().filter(|it| away(it) <= STRAGGLING * usual));
    let nearest = spots.iter().copied().min_by_key(|&spot| (spot - middle).length())?;
    Some(if (nearest - middle).is_within(IN_SIGHT) { middle } else { nearest })
}
