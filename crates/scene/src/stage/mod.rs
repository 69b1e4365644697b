//! Everything that moves in a frame: people, ships, shots, wildlife and weather.

mod air;
mod art;
mod broadside;
mod canvas;
mod company;
mod craft;
mod effects;
mod figure;
mod fixtures;
mod foes;
mod framing;
mod gauge;
mod loot;
mod places;
mod puffs;
mod shots;
mod sprites;
mod target;
mod voyage;
mod wake;
mod weather;
mod wildlife;

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{DVec2, DVec3};
use skerry_frame::Frame;
use skerry_sim::{PlayerId, State};
use skerry_world::{Pos, Terrain};

use crate::timeline::Pose;
pub(crate) use art::{ART, MISSING, looping};
pub(crate) use canvas::{CURSOR, Canvas, GOLD, INK, PAPER, with_opacity};
use company::{Bubble, Standing};
use figure::Figure;
pub(crate) use puffs::Puffs;
pub(crate) use voyage::Cue;
use voyage::Voyage;

type Figures = BTreeMap<PlayerId, Figure>;

/// Seconds that are longer than any fade.
const A_WHILE: f64 = 1.0;

/// Whom a frame is for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Audience {
    /// They see where they are going, and themselves through whatever hides them.
    Player(PlayerId),
    Onlooker,
    Unlabelled,
}

impl Audience {
    fn player(self) -> Option<PlayerId> {
        match self {
            Self::Player(id) => Some(id),
            Self::Onlooker | Self::Unlabelled => None,
        }
    }
}

/// The player at this device.
#[derive(Clone, Copy)]
pub(crate) struct Viewer {
    pub id: PlayerId,
    pub is_typing: bool,
}

/// Remembers from frame to frame what poses alone do not tell: fades, strides and wakes.
#[derive(Default)]
pub(crate) struct Stage {
    figures: Figures,
    /// `None` on a board.
    voyage: Option<Voyage>,
    bubbles: BTreeMap<PlayerId, Bubble>,
    /// See [`Canvas::is_sparing`].
    pub is_sparing: bool,
}

impl Stage {
    /// As if this state had been on show for a while.
    pub fn settled(state: &State) -> Self {
        let present = state.players().iter().filter(|player| player.present);
        let figure = |player| Figure::new(Pose::of(None, player, 1.0), state.terrain(), 1.0);
        let figures = present.map(|player| (player.id, figure(player))).collect();
        let mut stage = Self { figures, ..Self::default() };
        stage.muster();
        stage.keep_company(state, None, f64::INFINITY, 0.0);
        stage
    }

    /// Marks the place that a player has just asked to go to.
    pub fn aim(&mut self, player: PlayerId, at: Pos) {
        self.figures.entry(player).and_modify(|figure| figure.target.aim(at));
    }

    pub fn say(&mut self, player: PlayerId, text: Arc<str>, now: f64) {
        self.bubbles.insert(player, Bubble::new(text, now));
    }

    /// Keeps up with who can hear the viewer, who is away, and whose words have been read.
    pub fn keep_company(&mut self, state: &State, viewer: Option<Viewer>, elapsed: f64, now: f64) {
        let group = viewer.and_then(|viewer| state.group_of(viewer.id));
        let group = group.filter(|group| group.members().len() > 1);
        for (&id, figure) in &mut self.figures {
            let standing = Standing {
                listening: group.is_some_and(|group| group.contains(id)),
                typing: viewer.is_some_and(|viewer| viewer.id == id && viewer.is_typing),
                away: state.is_away(id),
            };
            figure.company.advance(standing, elapsed);
        }
        self.bubbles.retain(|_, bubble| !bubble.is_over(now));
    }

    /// Whoever has no pose fades away.
    pub fn advance(&mut self, poses: impl Iterator<Item = Pose>, terrain: &Terrain, elapsed: f64) {
        self.figures.values_mut().for_each(Figure::mark_absent);
        let mut poses: Vec<Pose> = poses.collect();
        // The viewer's pose comes last and is ahead of the rest, and a crew must share one deck.
        if let Some((viewer, others)) = poses.split_last_mut() {
            for mate in
                others.iter_mut().filter(|it| it.player.captain() == viewer.player.captain())
            {
                (mate.ship, mate.heading) = (viewer.ship, viewer.heading);
            }
        }
        for pose in poses {
            self.figures
                .entry(pose.player.id)
                .or_insert_with(|| Figure::new(pose.clone(), terrain, 0.0))
                .follow(pose);
        }
        self.muster();
        let wind = self.voyage.as_ref().map_or(DVec2::ZERO, |voyage| voyage.weather.wind);
        self.figures.retain(|_, figure| figure.advance(terrain, wind, elapsed));
    }

    /// Gives each gunner a station, and sets sail for a ship whose helm a friend has.
    fn muster(&mut self) {
        let mut gunners: BTreeMap<PlayerId, usize> = BTreeMap::new();
        let mut driven = Vec::new();
        for figure in self.figures.values_mut() {
            figure.station = figure.pose().is_some_and(|it| it.player.is_at_guns()).then(|| {
                let taken = gunners.entry(figure.captain()).or_default();
                std::mem::replace(taken, *taken + 1)
            });
            if figure.station.is_none() && figure.craft.now.is_driven {
                driven.push(figure.captain());
            }
        }
        for (id, figure) in &mut self.figures {
            figure.craft.now.is_driven = driven.contains(id);
        }
    }

    /// Moves the rest of a world on. Call it after [`Self::advance`].
    pub fn advance_world(&mut self, cue: Cue, elapsed: f64, now: f64) {
        let voyage = self.voyage.get_or_insert_with(|| Voyage::new(cue));
        voyage.advance(cue, &mut self.figures, elapsed, now);
    }

    /// The same for a single picture.
    pub fn settle_world(&mut self, cue: Cue) {
        self.advance_world(cue, A_WHILE, 0.0);
    }

    /// Tiles from [`Self::focus`] at which the camera should look.
    pub fn framing(&self) -> DVec2 {
        self.voyage.as_ref().map_or(DVec2::ZERO, |voyage| voyage.framing.offset())
    }

    /// What a camera that follows this player centres on.
    pub fn focus(&self, player: PlayerId) -> Option<DVec3> {
        self.figures.get(&player).map(Figure::focus)
    }

    /// Fills a frame whose view, time and regions are set.
    pub fn draw(&self, terrain: &Terrain, audience: Audience, frame: &mut Frame) {
        let Some(voyage) = &self.voyage else { return };
        frame.sky = Some(voyage.weather.sky(voyage.is_calm));
        let mut canvas = Canvas::clear(frame, terrain);
        (canvas.is_calm, canvas.is_sparing) = (voyage.is_calm, self.is_sparing);
        self.figures.values().for_each(|figure| figure.draw(&mut canvas, audience));
        voyage.draw(&mut canvas, audience, &self.figures);
        self.draw_speech(&mut canvas, |_, _| true);
    }

    /// On a board there are no ships. `shows` is asked of each player, with where their feet are.
    pub fn draw_walkers(
        &self,
        canvas: &mut Canvas,
        audience: Audience,
        shows: impl Fn(PlayerId, DVec3) -> bool,
    ) {
        for (_, figure) in self.figures.iter().filter(|(id, it)| shows(**id, it.focus())) {
            figure.draw_person(canvas, audience, figure.focus());
        }
    }

    /// Call it after all the names, so that bubbles are lifted clear of them and move none.
    pub fn draw_speech(&self, canvas: &mut Canvas, shows: impl Fn(PlayerId, DVec3) -> bool) {
        for (&id, bubble) in &self.bubbles {
            let figure = self.figures.get(&id).filter(|figure| shows(id, figure.focus()));
            let at = figure.and_then(|figure| figure.label_point(canvas));
            canvas.frame.labels.extend(at.map(|at| bubble.label(at, canvas.frame.time)));
        }
    }
}

/// The light tone of a team's colour, as sRGB: that of its name labels.
pub fn team_colour(colour: u8) -> [u8; 3] {
    art::ART.team(colour).light
}

/// The middle tone of a team's colour, as sRGB: the one that colour-blind players can tell apart.
pub fn team_paint(colour: u8) -> [u8; 3] {
    art::ART.team(colour).middle
}
