//! The scene's part in a battle.

use std::collections::BTreeSet;

use skerry_battle::Spot;
use skerry_sim::{PlayerId, State};

use super::Scene;
use crate::battle::Commander;
use crate::{BattleHud, Feat};

impl Scene {
    /// Shows a Battle to someone who is not in it, as a replay does. Call [`Scene::confirm`] with
    /// each later moment, or any other: a seek keeps the camera and the selection.
    pub fn watch(&mut self, state: &State, now: f64) {
        self.leave_game();
        self.set_battle(None, state, now);
    }

    /// How many times faster than usual a replay's ticks come. A pause needs no change of it.
    pub fn set_pace(&mut self, pace: f64) {
        if let Some(battle) = &mut self.battle {
            battle.set_pace(pace);
        }
    }

    /// `None` unless a Battle is on show.
    pub fn battle_hud(&self) -> Option<BattleHud> {
        self.battle.as_ref().map(Commander::hud)
    }

    /// What the player has done with a battle's controls since the last call.
    pub fn take_feats(&mut self) -> BTreeSet<Feat> {
        self.battle.as_mut().map(|battle| std::mem::take(&mut battle.feats)).unwrap_or_default()
    }

    /// Where a battle's minimap is drawn and takes clicks: left, top, width and height in CSS pixels.
    /// It is at its best twice as wide as high.
    pub fn set_minimap(&mut self, bounds: Option<[f32; 4]>) {
        self.minimap = bounds;
        if let Some(battle) = &mut self.battle {
            battle.place_minimap(bounds);
        }
    }

    /// Glides a battle's camera to a place.
    pub fn look_at(&mut self, spot: Spot) {
        if let Some(battle) = &mut self.battle {
            battle.look_at(spot);
        }
    }

    /// Whether the state is of a battle.
    pub(super) fn set_battle(&mut self, me: Option<PlayerId>, state: &State, now: f64) -> bool {
        self.battle = Commander::new(me, state, self.camera.viewport(), now);
        self.set_minimap(self.minimap);
        self.frame.view = self.battle.as_ref().map_or(self.frame.view, |it| it.camera.view());
        self.battle.is_some()
    }
}
