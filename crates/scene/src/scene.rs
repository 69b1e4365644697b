//! The scene as the app drives it: input and turns go in, commands and frames come out.

mod battle;
mod hearing;
mod voyage;
mod world;

use std::sync::Arc;

use glam::DVec3;
use skerry_frame::Frame;
use skerry_sim::{Board, BoardId, Command, MasterKey, PlayerId, Refusal, State, Table};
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
use crate::{
    BoardHud, Gallery, Hud, InputEvent, Job, KeyContext, Keymap, Landscape, Look, Shot, Viewport,
};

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

    /// Randomness for the ids of new pieces and for scatters. Call it before any game.
    pub fn set_secret(&mut self, secret: [u8; 32]) {
        self.kit.stir(&secret);
    }

    /// The pictures that boards name, whenever another has been decoded.
    pub fn set_gallery(&mut self, gallery: Gallery) {
        self.gallery = gallery;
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

    /// Shows a board that is no game, with all its secrets, to be looked at. Call it again whenever
    /// the board changes.
    pub fn show_board(&mut self, board: &Board, now: f64) {
        let (viewer, key) = (PlayerId([0; 32]), MasterKey([0; 32]));
        let mut table = Table::new(BoardId(0), board.clone(), key);
        table.board = board.clone();
        let state = State::tabletop(board.name.clone(), viewer, table);
        let is_another = match &mut self.tabletop {
            Some(tabletop) if self.game.is_none() => tabletop.confirm(&state, 0),
            _ => {
                self.leave_game();
                self.set_table(viewer, &state, now)
            }
        };
        if let Some(Tabletop { editor, .. }) = self.tabletop.as_mut().filter(|_| is_another) {
            editor.fit();
            editor.camera.settle();
        }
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

    pub fn input(&mut self, event: &InputEvent, now: f64) {
        let editor = Self::editor_of(&mut self.tabletop, &mut self.building);
        let is_for_controls = match (editor, event) {
            (_, InputEvent::KeyDown { .. }) if self.controls.is_typing() => false,
            (Some(editor), _) => editor.input(event, &self.keymap, now),
            (None, _) => {
                self.battle.iter_mut().for_each(|battle| battle.input(event, &self.keymap, now));
                self.game.is_some()
            }
        };
        if is_for_controls {
            let context = self.tabletop.as_ref().map_or(KeyContext::Explore, |_| KeyContext::Board);
            let binding = match event {
                InputEvent::KeyDown { code } => self.keymap.for_avatar(context, code),
                _ => None,
            };
            self.controls.handle(event, binding, &mut self.camera, now);
        }
        if *event != InputEvent::Blur {
            self.note_activity(now);
        }
    }

    /// The player did something that is not [`Scene::input`], such as writing, so they are not away.
    pub fn note_activity(&mut self, now: f64) {
        if let Some(game) = &mut self.game {
            game.note_activity(now);
        }
        if let Some(battle) = &mut self.battle {
            battle.active_at = now;
        }
    }

    /// While the player writes, keys do nothing, and a ring shows how far their voice carries.
    pub fn set_typing(&mut self, is_typing: bool) {
        self.controls.set_typing(is_typing);
        if let Some(editor) = self.editor().filter(|_| is_typing) {
            editor.release_keys();
        }
        if let Some(battle) = self.battle.as_mut().filter(|_| is_typing) {
            battle.release_keys();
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

    /// `None` unless a board is on show, or an island is being built on.
    pub fn board_hud(&self) -> Option<BoardHud> {
        let on_board = self.tabletop.as_ref().map(|tabletop| &tabletop.editor);
        on_board.or(self.building.as_ref().map(|building| &building.editor)).map(Editor::hud)
    }

    /// How this player sees the board on show, for [`crate::still_with`].
    pub fn look(&self) -> Look {
        self.tabletop
            .as_ref()
            .map(|tabletop| tabletop.editor.look(&self.gallery))
            .unwrap_or_else(|| Look { gallery: self.gallery.clone(), ..Look::default() })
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

    fn editor(&mut self) -> Option<&mut Editor> {
        Self::editor_of(&mut self.tabletop, &mut self.building)
    }

    fn editor_of<'a>(
        tabletop: &'a mut Option<Tabletop>,
        building: &'a mut Option<Building>,
    ) -> Option<&'a mut Editor> {
        let on_board = tabletop.as_mut().map(|tabletop| &mut tabletop.editor);
        on_board.or(building.as_mut().map(|building| &mut building.editor))
    }

    /// Whether the state is of a table.
    fn set_table(&mut self, me: PlayerId, state: &State, now: f64) -> bool {
        let editor = Editor::new(me, state, &self.kit, self.camera.viewport(), now);
        self.frame.view = editor.as_ref().map_or(self.frame.view, |editor| editor.camera.view());
        self.tabletop = editor.map(Tabletop::new);
        self.tabletop.is_some()
    }
}
