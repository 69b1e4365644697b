//! The scene's part in a voyage: the harbour, the goal, and building on an island.

use skerry_sim::{Command, Refusal, State, TradeCommand, VoyageCommand, VoyageRefusal};
use skerry_world::Pos;

use super::Scene;
use crate::Sighting;
use crate::input::Controls;
use crate::stage::Canvas;
use crate::voyage::Building;

impl Scene {
    /// Whether a command is one that the editor made, and so counts as the table's in
    /// [`Scene::confirm_table`].
    pub fn is_editors(command: &Command) -> bool {
        use TradeCommand::{Build, CancelDrag, Redo, Undo};
        matches!(
            command,
            Command::Table(_)
                | Command::Voyage(VoyageCommand::Trade(Build(..) | Undo | Redo | CancelDrag))
        )
    }

    /// While building, all input is the editor's, as on a board.
    pub fn set_building(&mut self, is_building: bool, now: f64) -> Result<(), Refusal> {
        let game = self.game.as_mut().filter(|_| self.tabletop.is_none());
        let game = game.ok_or(Refusal::Voyage(VoyageRefusal::NoVoyage))?;
        if !is_building {
            self.stop_building();
        } else if self.building.is_none() {
            let viewport = self.camera.viewport();
            self.building =
                Some(Building::new(game.me(), game.confirmed(), &self.kit, viewport, now)?);
            self.controls = Controls::default();
            game.order(Command::Halt);
        }
        Ok(())
    }

    /// Only in a harbour, where opening it also brings the player to a halt.
    pub fn set_harbour_open(&mut self, is_open: bool) {
        if let Some(game) = &mut self.game {
            game.sailor.is_harbour_open = is_open;
            is_open.then(|| game.order(Command::Halt));
        }
    }

    pub fn is_harbour_open(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.sailor.is_harbour_open)
    }

    /// Hangs an arrow over a place.
    pub fn set_goal(&mut self, goal: Option<Pos>) {
        self.game.iter_mut().for_each(|game| game.sailor.goal = goal);
    }

    /// The friends and threats that are just off the screen.
    pub fn sightings(&self) -> Vec<Sighting> {
        let game = self.game.as_ref().filter(|_| self.tabletop.is_none());
        let seen = game.and_then(|it| Some((it.confirmed().player(it.me())?, it.confirmed())));
        seen.map(|(me, state)| Sighting::all(me, state, &self.frame.view)).unwrap_or_default()
    }

    pub(super) fn confirm_building(&mut self, state: &State, unconfirmed: usize) {
        if self.building.as_mut().is_some_and(|it| !it.confirm(state, unconfirmed)) {
            self.stop_building();
        }
    }

    pub(super) fn stop_building(&mut self) {
        if let Some(building) = self.building.take() {
            self.kit = building.editor.kit;
            self.frame.scenery.grid = false;
        }
    }

    /// Call it last in a frame of Explore.
    pub(super) fn draw_own_marks(&mut self) {
        let Some(game) = &self.game else { return };
        let state = game.confirmed();
        if let Some(building) = &self.building {
            building.draw(&mut self.frame);
        } else if let Some((me, centre)) = state.player(game.me()).zip(self.stage.focus(game.me()))
        {
            let canvas = &mut Canvas::over(&mut self.frame, state.terrain());
            game.sailor.draw(canvas, me, game.span(), centre.truncate());
        }
    }
}
