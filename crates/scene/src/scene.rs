//! The scene as the app drives it: input and turns go in, commands and frames come out.

use std::sync::Arc;

use glam::DVec3;
use skerry_frame::Frame;
use skerry_sim::{Command, PlayerId, State};
use skerry_world::Terrain;

use crate::camera::Camera;
use crate::game::Game;
use crate::input::Controls;
use crate::space::{from_point, place, pos};
use crate::stage::{Audience, Stage, Viewer};
use crate::title::Title;
use crate::{Hud, InputEvent, Job, Landscape, Shot, Viewport};

/// The title screen, or a game as one player sees it.
pub struct Scene {
    title: Option<Title>,
    game: Option<Game>,
    controls: Controls,
    camera: Camera,
    stage: Stage,
    landscape: Landscape,
    frame: Frame,
    /// What the camera last centred on.
    centre: DVec3,
    drawn_at: Option<f64>,
}

impl Scene {
    /// Starts on the title screen, drifting over this terrain.
    pub fn new(title: Terrain, viewport: Viewport) -> Self {
        let camera = Camera::new(viewport);
        Self {
            title: Title::new(title),
            game: None,
            controls: Controls::default(),
            stage: Stage::default(),
            landscape: Landscape::default(),
            frame: Frame { view: camera.view(DVec3::ZERO), ..Frame::default() },
            camera,
            centre: DVec3::ZERO,
            drawn_at: None,
        }
    }

    pub fn resize(&mut self, viewport: Viewport) {
        self.camera.resize(viewport);
    }

    /// Shows a game as `me` sees it. Until `me` is present, the camera follows [`State::leader`].
    pub fn enter_game(&mut self, me: PlayerId, state: &State, now: f64) {
        self.leave_game();
        self.game = Some(Game::new(me, state, now));
        let followed = state.player(me).or(state.leader());
        let centre =
            followed.map_or_else(|| state.terrain().spawn().beach.centre(), |player| player.at());
        self.centre = place(centre).extend(0.0);
        self.frame.view = self.camera.view(self.centre);
    }

    /// Goes back to the title screen.
    pub fn leave_game(&mut self) {
        (self.game, self.controls, self.stage) = Default::default();
    }

    /// Call after every turn and snapshot. `unconfirmed` counts the newest commands from
    /// [`Scene::take_commands`] that are neither applied in `state` nor dropped.
    pub fn confirm(&mut self, state: &State, unconfirmed: usize, now: f64) {
        if let Some(game) = &mut self.game {
            game.confirm(state, unconfirmed, now);
        }
    }

    pub fn input(&mut self, event: &InputEvent, now: f64) {
        if self.game.is_some() {
            self.controls.handle(event, &mut self.camera, now);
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
    }

    /// While the player writes, keys do nothing, and a ring shows how far their voice carries.
    pub fn set_typing(&mut self, is_typing: bool) {
        self.controls.set_typing(is_typing);
    }

    /// Shows a bubble over a player for long enough to read it, in place of their last.
    pub fn say(&mut self, player: PlayerId, text: Arc<str>, now: f64) {
        self.stage.say(player, text, now);
    }

    /// Has the player do something as if by their own input, so that it is predicted.
    pub fn order(&mut self, command: Command) {
        if let Some(game) = &mut self.game {
            game.order(command);
        }
    }

    /// Call once a step, after [`Scene::input`] and before [`Scene::draw`], and submit them all in order.
    pub fn take_commands(&mut self, now: f64) -> Vec<Command> {
        let Some(game) = &mut self.game else { return Vec::new() };
        let commands = game.take_commands(&mut self.controls, &self.frame.view, now);
        for command in &commands {
            if let Command::MoveTo(to) = *command {
                self.stage.aim(game.me(), to);
            }
        }
        commands
    }

    /// Builds the picture for `now`, handing terrain work to `spawn`.
    pub fn draw(&mut self, now: f64, spawn: &mut dyn FnMut(Job)) -> &Frame {
        let elapsed = self.drawn_at.replace(now).map_or(0.0, |before| (now - before).max(0.0));
        self.camera.advance(elapsed, self.controls.is_pinching());
        let (terrain, audience) = match (&mut self.game, &mut self.title) {
            (Some(game), _) => {
                let terrain = game.confirmed().terrain().clone();
                self.stage.advance(game.poses(elapsed, now), &terrain, elapsed);
                let viewer = Viewer { id: game.me(), is_typing: self.controls.is_typing() };
                self.stage.keep_company(game.confirmed(), Some(viewer), elapsed, now);
                let leader = || self.stage.focus(game.confirmed().leader()?.id);
                self.centre = self.stage.focus(game.me()).or_else(leader).unwrap_or(self.centre);
                self.frame.view = self.camera.view(self.centre);
                self.frame.view.centre = self.frame.view.snap(self.frame.view.centre);
                (terrain, Audience::Player(game.me()))
            }
            (None, Some(title)) => {
                let terrain = title.terrain().clone();
                self.stage.advance(title.poses(elapsed), &terrain, elapsed);
                self.frame.view = self.camera.view(title.centre(now));
                (terrain, Audience::Unlabelled)
            }
            (None, None) => return &self.frame,
        };
        self.frame.time = now;
        self.landscape.stream(&terrain, &self.frame.view, spawn, &mut self.frame.regions);
        self.stage.draw(&terrain, audience, &mut self.frame);
        &self.frame
    }

    /// The picture last drawn.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// Whether all terrain in view was ready for the last picture.
    pub fn is_complete(&self) -> bool {
        self.landscape.is_complete()
    }

    /// `None` unless this player is in a game.
    pub fn hud(&self) -> Option<Hud> {
        self.game.as_ref()?.hud(&self.frame.view)
    }

    /// What the camera shows now, for [`crate::still`] to export.
    pub fn shot(&self) -> Shot {
        let shown = &self.frame.view;
        let centre = from_point(
            shown,
            shown.projection.unproject(shown.projection.project(shown.centre), 0.0),
        );
        let view = self.camera.view(self.centre);
        let (size, scale, pixel_ratio) = (view.size, self.camera.resting_scale(), view.pixel_ratio);
        Shot {
            centre: Some(pos(centre)),
            size,
            scale,
            pixel_ratio,
            time: self.frame.time,
            labels: true,
        }
    }
}
