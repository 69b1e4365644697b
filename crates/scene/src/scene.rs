//! The scene as the app drives it: input and turns go in, commands and frames come out.

mod battle;
mod board;
mod hearing;
mod input;
mod voyage;
mod world;

use std::sync::Arc;

use glam::DVec3;
use skerry_frame::Frame;
use skerry_sim::{Command, PlayerId, Refusal, State};
use skerry_world::Terrain;

use crate::battle::Commander;
use crate::camera::Camera;
use crate::editor::{Editor, Kit};
use crate::game::Game;
use crate::input::Controls;
use crate::soundscape::Soundscape;
use crate::space::{from_point, place, pos};
use crate::stage::{Stage, Viewer};
use crate::tabletop::Tabletop;
use crate::title::Title;
use crate::voyage::Building;
use crate::{Gallery, Hud, Job, Keymap, Landscape, Shot, Viewport};

/// The title screen, or a game as one player sees it.
pub struct Scene {
    title: Option<Title>,
    game: Option<Game>,
    /// The board on show, in a game at a table or on its own.
    tabletop: Option<Tabletop>,
    /// The editor on an island, in a game of Explore.
    building: Option<Building>,
    /// A Battle, in place of a game.
    battle: Option<Commander>,
    minimap: Option<[f32; 4]>,
    dock: Option<f32>,
    keymap: Keymap,
    /// As the last board's editor left it.
    kit: Kit,
    gallery: Gallery,
    controls: Controls,
    camera: Camera,
    stage: Stage,
    landscape: Landscape,
    soundscape: Soundscape,
    frame: Frame,
    /// What the camera last centred on.
    centre: DVec3,
    drawn_at: Option<f64>,
    /// The player wants less motion.
    is_calm: bool,
    is_sparing: bool,
}

impl Scene {
    /// Starts on the title screen, drifting over this terrain.
    pub fn new(title: Terrain, viewport: Viewport) -> Self {
        let camera = Camera::new(viewport);
        Self {
            title: Title::new(title),
            game: None,
            tabletop: None,
            building: None,
            battle: None,
            minimap: None,
            dock: None,
            keymap: Keymap::default(),
            kit: Kit::default(),
            gallery: Gallery::default(),
            controls: Controls::default(),
            stage: Stage::default(),
            landscape: Landscape::default(),
            soundscape: Soundscape::default(),
            frame: Frame { view: camera.view(DVec3::ZERO), ..Frame::default() },
            camera,
            centre: DVec3::ZERO,
            drawn_at: None,
            is_calm: false,
            is_sparing: false,
        }
    }

    pub fn resize(&mut self, viewport: Viewport) {
        self.camera.resize(viewport);
        if let Some(editor) = self.editor() {
            editor.camera.resize(viewport);
        }
        if let Some(battle) = &mut self.battle {
            battle.camera.resize(viewport);
        }
    }

    /// Shows a game as `me` sees it. Until `me` is present, the camera follows [`State::leader`].
    pub fn enter_game(&mut self, me: PlayerId, state: &State, now: f64) {
        self.leave_game();
        if self.set_battle(Some(me), state, now) {
            return;
        }
        self.game = Some(Game::new(me, state, now));
        if self.set_table(me, state, now) {
            return;
        }
        let followed = state.player(me).or(state.leader());
        let centre =
            followed.map_or_else(|| state.terrain().spawn().beach.centre(), |player| player.at());
        self.centre = place(centre).extend(0.0);
        self.frame.view = self.camera.view(self.centre);
    }

    /// Goes back to the title screen.
    pub fn leave_game(&mut self) {
        self.stop_building();
        if let Some(tabletop) = self.tabletop.take() {
            self.kit = tabletop.editor.kit;
        }
        self.battle = None;
        self.frame = Frame { view: self.frame.view, ..Frame::default() };
        (self.game, self.controls, self.stage) = Default::default();
    }

    /// Call after every turn and snapshot. `unconfirmed` counts the newest commands from
    /// [`Scene::take_commands`] that are neither applied in `state` nor dropped.
    pub fn confirm(&mut self, state: &State, unconfirmed: usize, now: f64) {
        self.confirm_table(state, unconfirmed, 0, now);
    }

    /// The same with an editor, whose commands are counted in `unconfirmed_table` instead.
    /// It may be called between turns too, since the game master's view changes then.
    pub fn confirm_table(
        &mut self,
        state: &State,
        unconfirmed: usize,
        unconfirmed_table: usize,
        now: f64,
    ) {
        if let Some(battle) = &mut self.battle {
            battle.confirm(state, unconfirmed);
        }
        self.confirm_building(state, unconfirmed_table);
        let Some(game) = &mut self.game else { return };
        let Some(tabletop) = &mut self.tabletop else {
            return game.confirm(state, unconfirmed, now);
        };
        let is_another_board = tabletop.confirm(state, unconfirmed_table);
        if is_another_board {
            self.stage = Stage::default();
            game.forget_past(state, now);
        }
        if is_another_board || state.ticks() != game.confirmed().ticks() {
            game.confirm(state, unconfirmed, now);
        }
    }

    /// Shows a bubble over a player for long enough to read it, in place of their last.
    pub fn say(&mut self, player: PlayerId, text: Arc<str>, now: f64) {
        self.stage.say(player, text, now);
    }

    /// Has the player do something as if by their own input, so that it is predicted.
    pub fn order(&mut self, command: Command) {
        match (command, &mut self.game, &mut self.tabletop) {
            (Command::Table(command), Some(_), Some(tabletop)) => {
                _ = tabletop.editor.issue(command)
            }
            (command, Some(game), _) => game.order(command),
            (command, None, _) => self.battle.iter_mut().for_each(|it| it.send(command.clone())),
        }
    }

    /// Call once a step, after [`Scene::input`] and before [`Scene::draw`], and submit them all in order.
    pub fn take_commands(&mut self, now: f64) -> Vec<Command> {
        if let Some(battle) = &mut self.battle {
            return battle.take_commands(now);
        }
        let (mut commands, walk) =
            self.editor().map(|editor| editor.take_commands(now)).unwrap_or_default();
        let Some(game) = &mut self.game else { return Vec::new() };
        if let Some(walk) = walk {
            self.controls.overrule_keys();
            game.order(walk);
        }
        commands.extend(game.take_commands(&mut self.controls, &self.frame.view, now));
        for command in &commands {
            if let Command::MoveTo(to) = *command {
                self.stage.aim(game.me(), to);
            }
        }
        commands
    }

    /// Why the player's last action did nothing, once.
    pub fn take_refusal(&mut self) -> Option<Refusal> {
        let on_board = self.editor().and_then(Editor::take_refusal);
        on_board.or_else(|| self.game.as_mut()?.sailor.refusal.take())
    }

    /// Builds the picture for `now`, handing terrain work to `spawn`.
    pub fn draw(&mut self, now: f64, spawn: &mut dyn FnMut(Job)) -> &Frame {
        if self.battle.as_ref().is_some_and(Commander::has_just_ordered) {
            self.cue(skerry_frame::Cue::Order);
        }
        self.paint(now, spawn);
        self.frame.scenery.clouds &= !self.is_sparing;
        self.listen();
        &self.frame
    }

    fn paint(&mut self, now: f64, spawn: &mut dyn FnMut(Job)) {
        let elapsed = self.drawn_at.replace(now).map_or(0.0, |before| (now - before).max(0.0));
        self.frame.time = now;
        if let Some(battle) = &mut self.battle {
            battle.draw(elapsed, &self.gallery, (&mut self.landscape, spawn), &mut self.frame);
            return;
        }
        if let Some(game) = &mut self.game {
            let terrain = game.confirmed().terrain().clone();
            self.stage.advance(game.poses(elapsed, now), &terrain, elapsed);
            let viewer = Viewer { id: game.me(), is_typing: self.controls.is_typing() };
            self.stage.keep_company(game.confirmed(), Some(viewer), elapsed, now);
        }
        if let Some(tabletop) = &mut self.tabletop {
            tabletop.advance(&self.stage, elapsed, now);
            tabletop.draw(
                &self.stage,
                &self.gallery,
                (&mut self.landscape, spawn),
                &mut self.frame,
            );
            return;
        }
        self.camera.advance(elapsed, self.controls.is_pinching());
        self.draw_world(elapsed, now, spawn);
    }

    /// The picture last drawn.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// Whether all terrain in view was ready for the last picture.
    pub fn is_complete(&self) -> bool {
        self.landscape.is_complete()
    }

    /// `None` unless this player is exploring.
    pub fn hud(&self) -> Option<Hud> {
        self.game.as_ref().filter(|_| self.tabletop.is_none())?.hud(&self.frame.view)
    }

    /// What the camera shows now, for [`crate::still`] to export.
    pub fn shot(&self) -> Shot {
        let shown = &self.frame.view;
        let centre = from_point(
            shown,
            shown.projection.unproject(shown.projection.project(shown.centre), 0.0),
        );
        let view = self.camera.view(self.centre);
        let on_board =
            self.tabletop.as_ref().map(|tabletop| tabletop.editor.camera.resting_scale());
        let on_board = on_board.or(self.battle.as_ref().map(|it| it.camera.resting_scale()));
        let scale = on_board.unwrap_or(self.camera.resting_scale());
        let (size, scale, pixel_ratio) = (view.size, scale, view.pixel_ratio);
        Shot {
            centre: Some(pos(centre)),
            size,
            scale,
            pixel_ratio,
            time: self.frame.time,
            sky_ahead: 0.0,
            labels: true,
        }
    }
}
