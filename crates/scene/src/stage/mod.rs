//! Everything that moves in a frame: people, ships, shots and wildlife.

mod art;
mod canvas;
mod figure;
mod shots;
mod target;
mod wake;
mod wildlife;

use std::collections::BTreeMap;

use glam::DVec3;
use skerry_frame::Frame;
use skerry_sim::PlayerId;
use skerry_world::Terrain;

use crate::timeline::Pose;
use canvas::Canvas;
use figure::Figure;

/// Whom a frame is for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Audience {
    /// They see where they are going, and themselves through whatever hides them.
    Player(PlayerId),
    Onlooker,
    Unlabelled,
}

/// Remembers from frame to frame what poses alone do not tell: fades, strides and wakes.
#[derive(Default)]
pub(crate) struct Stage {
    figures: BTreeMap<PlayerId, Figure>,
}

impl Stage {
    /// As if these poses had been held for a while.
    pub fn settled(poses: impl Iterator<Item = Pose>, terrain: &Terrain) -> Self {
        Self {
            figures: poses.map(|pose| (pose.player.id, Figure::new(pose, terrain, 1.0))).collect(),
        }
    }

    /// Whoever has no pose fades away.
    pub fn advance(&mut self, poses: impl Iterator<Item = Pose>, terrain: &Terrain, elapsed: f64) {
        self.figures.values_mut().for_each(Figure::mark_absent);
        for pose in poses {
            self.figures
                .entry(pose.player.id)
                .or_insert_with(|| Figure::new(pose.clone(), terrain, 0.0))
                .follow(pose);
        }
        self.figures.retain(|_, figure| figure.advance(terrain, elapsed));
    }

    /// What a camera that follows this player centres on.
    pub fn focus(&self, player: PlayerId) -> Option<DVec3> {
        self.figures.get(&player).map(Figure::focus)
    }

    /// Fills a frame whose view, time and regions are set.
    pub fn draw(&self, terrain: &Terrain, audience: Audience, frame: &mut Frame) {
        let mut canvas = Canvas::clear(frame, terrain);
        let poses = || self.figures.values().filter_map(Figure::pose);
        for (&id, figure) in &self.figures {
            figure.draw(&mut canvas, audience, || shots::flash_on(id, poses()));
        }
        poses().for_each(|pose| shots::draw(&mut canvas, pose));
        wildlife::draw(&mut canvas);
    }
}

/// The light tone of a team's colour, as sRGB: that of its name labels.
pub fn team_colour(colour: u8) -> [u8; 3] {
    art::ART.team(colour).light
}
