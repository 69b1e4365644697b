//! A battle on show, and the hand on it: the camera, the selection, and the orders that it gives.
//!
//! Nothing is predicted. An order is marked at once, and the units obey when the host's turn comes.

mod actions;
mod bindings;
mod drag;
mod hearing;
mod hud;
mod input;
mod minimap;
mod orders;
mod overlay;
mod picking;
mod picture;
mod reel;
mod request;
mod selection;
mod staging;

use std::collections::BTreeSet;

use glam::{Vec2, Vec3};
use skerry_battle::{Battle, Formation, Side, Spot, UnitId};
use skerry_frame::Frame;
use skerry_sim::{Command, PlayerId, State};

pub(crate) use bindings::{BattleBinding, COMMANDING, GROUPING, LOOKING};
pub(crate) use picture::{centre_of_still, draw_still};
pub use request::{Aimed, BattleAction, BattleHud, Feat, GroupHud, KindHud, SightHud, UnitHud};

use crate::camera::FreeCamera;
use crate::game::IDLE_SECONDS;
use crate::input::{Hands, HeldKeys, LONGEST_STEP};
use crate::limits::GROUPS;
use crate::space::in_tiles;
use crate::stage::Canvas;
use crate::{Gallery, Job, Landscape, PointerKind, Viewport};
use drag::Drag;
use minimap::Minimap;
use overlay::Acknowledgements;
use picking::Lens;
use picture::{Highlights, Picture};
use reel::{Reel, Splice, standing_at};
use selection::Selection;
use staging::Staging;

pub(crate) struct Commander {
    /// `None` in a replay.
    me: Option<PlayerId>,
    state: State,
    staging: Staging,
    reel: Reel,
    picture: Picture,
    pub camera: FreeCamera,
    /// Seconds until a spectator's camera next turns to the fighting.
    next_cut: f64,
    minimap: Minimap,

    selection: Selection,
    /// With their dead, who are back in the next round.
    groups: [Vec<UnitId>; GROUPS],
    formation: Formation,
    armed: Option<Aimed>,
    /// The armed order has been given, and stays armed only until the queue key is let go.
    is_armed_again: bool,
    is_queueing: bool,

    /// With when each was pressed.
    keys: HeldKeys<BattleBinding, f64>,
    hands: Hands,
    last_hand: PointerKind,
    /// Both in CSS pixels.
    mouse: Option<Vec2>,
    cursor: Option<Vec2>,
    drag: Option<Drag>,
    /// What was last clicked or recalled, and when, to tell a second time.
    last_click: Option<(UnitId, Vec2, f64)>,
    last_recall: Option<(u8, f64)>,

    commands: Vec<Command>,
    /// Whether any command has been sent that `state` does not show.
    is_awaiting: bool,
    acknowledgements: Acknowledgements,
    pub feats: BTreeSet<Feat>,
    pub active_at: f64,
    stepped_at: f64,
}

impl Commander {
    /// `None` unless the state is of a battle.
    pub fn new(me: Option<PlayerId>, state: &State, viewport: Viewport, now: f64) -> Option<Self> {
        let staging = Staging::of(state, me)?;
        let mut commander = Self {
            me,
            state: state.clone(),
            reel: Reel::default(),
            picture: Picture::default(),
            camera: FreeCamera::new(viewport, staging.board.rect()),
            next_cut: 0.0,
            minimap: Minimap::default(),
            staging,
            selection: Selection::default(),
            groups: Default::default(),
            formation: Formation::default(),
            armed: None,
            is_armed_again: false,
            is_queueing: false,
            keys: HeldKeys::default(),
            hands: Hands::default(),
            last_hand: PointerKind::Mouse,
            mouse: None,
            cursor: None,
            drag: None,
            last_click: None,
            last_recall: None,
            commands: Vec::new(),
            is_awaiting: false,
            acknowledgements: Acknowledgements::default(),
            feats: BTreeSet::new(),
            active_at: now,
            stepped_at: now,
        };
        commander.splice();
        commander.start_afresh();
        Some(commander)
    }

    pub fn confirm(&mut self, state: &State, unconfirmed: usize) {
        let Some(staging) = Staging::of(state, self.me) else { return };
        let old = std::mem::replace(&mut self.staging, staging);
        (self.state, self.is_awaiting) = (state.clone(), unconfirmed > 0);
        self.splice();
        let round = |it: &Staging| it.contest.as_ref().map(|contest| contest.round());
        let is_another_board = old.board.terrain != self.staging.board.terrain;
        if is_another_board {
            self.minimap.forget_board();
            self.picture = Picture::default();
        }
        if is_another_board
            || old.bout != self.staging.bout
            || (old.side != self.staging.side && self.staging.side.is_some())
        {
            self.start_afresh();
        } else if round(&old) != round(&self.staging) {
            self.let_go();
            if self.staging.side.is_some() {
                self.centre();
            }
        } else if let Some(contest) = &self.staging.contest {
            self.selection.drop_dead(contest.battle());
        }
        if self.armed.is_some_and(|aimed| !self.can_give(aimed)) {
            self.armed = None;
        }
    }

    /// Sends a command that came from a panel.
    pub fn send(&mut self, command: Command) {
        self.commands.push(command);
    }

    pub fn take_commands(&mut self, now: f64) -> Vec<Command> {
        let elapsed = (now - std::mem::replace(&mut self.stepped_at, now)).clamp(0.0, LONGEST_STEP);
        self.repeat_input(elapsed as f32, now);
        let mut commands = std::mem::take(&mut self.commands);
        let Some(me) = self.me else { return Vec::new() };
        if !commands.is_empty() {
            self.active_at = now;
        }
        let away = Command::SetAway(now - self.active_at >= IDLE_SECONDS);
        if !self.is_awaiting && self.state.check(me, &away).is_ok() {
            commands.push(away);
        }
        self.is_awaiting |= !commands.is_empty();
        commands
    }

    pub fn set_pace(&mut self, pace: f64) {
        self.reel.set_pace(pace);
    }

    pub fn place_minimap(&mut self, bounds: Option<[f32; 4]>) {
        self.minimap.place(bounds);
    }

    pub fn look_at(&mut self, spot: Spot) {
        self.camera.glide_to(self.standing_at(spot).as_dvec3());
    }

    /// Fills a frame whose time is set.
    pub fn draw(
        &mut self,
        elapsed: f64,
        gallery: &Gallery,
        (landscape, spawn): (&mut Landscape, &mut dyn FnMut(Job)),
        frame: &mut Frame,
    ) {
        self.reel.advance(elapsed);
        self.direct(elapsed);
        self.camera.advance(elapsed, self.hands.is_pinching(), None);
        self.refresh_preview();
        frame.view = self.camera.view();
        let board = &self.staging.board;
        landscape.stream_board(board, skerry_world::NO_CEILING, gallery, spawn, frame);

        let (hovered, moment) = (self.hovered(), self.reel.moment());
        let canvas = &mut Canvas::clear(frame, &board.terrain);
        let flash = self.acknowledgements.flash();
        let highlights =
            Highlights { selection: &self.selection, hovered, flash, has_labels: true };
        self.picture.draw(canvas, &self.staging, moment.as_ref(), &highlights);
        if let Some(moment) = &moment {
            self.draw_overlay(canvas, moment);
        }
        self.minimap.prepare(board, gallery, spawn);
        let Self { minimap, staging, selection, acknowledgements, .. } = self;
        minimap.draw(frame, staging, moment.as_ref(), selection, acknowledgements);
        acknowledgements.advance(elapsed.min(LONGEST_STEP));
    }

    /// The latest from the host.
    fn battle(&self) -> Option<&Battle> {
        Some(self.staging.contest.as_ref()?.battle())
    }

    fn lens(&self) -> Lens {
        Lens::new(&self.camera.view())
    }

    fn standing_at(&self, spot: Spot) -> Vec3 {
        self.battle().map_or(in_tiles(spot).extend(0.0), |it| standing_at(it.ground(), spot))
    }

    /// Whether a side's orders are this player's to see.
    fn is_friendly(&self, side: Side) -> bool {
        self.staging.side.zip(self.battle()).is_none_or(|(own, battle)| !battle.are_foes(own, side))
    }

    fn splice(&mut self) {
        let splice = self.reel.push(self.staging.contest.as_ref());
        if splice == Splice::Cut {
            self.acknowledgements = Acknowledgements::default();
        }
        self.picture.litter.gather(self.staging.contest.as_deref(), splice);
    }

    fn let_go(&mut self) {
        (self.selection, self.armed, self.drag, self.last_click) = Default::default();
    }

    /// A commander first sees their army. Anyone else sees all the armies, and then the fighting.
    fn start_afresh(&mut self) {
        self.let_go();
        (self.groups, self.cursor, self.is_queueing) = Default::default();
        self.camera = FreeCamera::new(self.camera.viewport(), self.staging.board.rect());
        match self.staging.side {
            Some(_) => self.centre(),
            None => self.survey(),
        }
        (self.next_cut, self.camera.is_steered) = (0.0, false);
        self.camera.settle();
    }
}
