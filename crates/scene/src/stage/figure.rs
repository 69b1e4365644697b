//! One player on stage: their avatar, their ship and their label.

use std::f64::consts::PI;

use glam::{DVec2, DVec3};
use skerry_frame::{Label, LabelStyle, Point, Sprite};
use skerry_sim::{Control, Pace, Player, PlayerId};
use skerry_world::Terrain;

use super::Audience;
use super::art::{ART, at_progress, looping};
use super::canvas::{Canvas, with_opacity};
use super::company::Company;
use super::craft::{Craft, Voyager};
use super::effects::LAMPLIGHT;
use super::gauge::Gauge;
use super::shots::Volley;
use super::target::Target;
use crate::space::{
    PIXEL, TICK_RATE, easing, heading_of, level, smoothstep, tiles, turn_between, turns,
};
use crate::timeline::Pose;

const FADE_IN_SECONDS: f64 = 0.4;
const FADE_OUT_SECONDS: f64 = 1.0;
/// Tiles covered by one cycle of each gait, so that feet keep pace with the ground.
const WALK_CYCLE: f64 = 1.6;
const RUN_CYCLE: f64 = 2.2;
/// Slower than this, in tiles a second, is standing.
const SHUFFLE: f64 = 0.3;
/// Turns a second: quick, but an about-turn shows the headings between.
const TURN_RATE: f64 = 4.5;
const CLIMB_SECONDS: f64 = 0.05;
/// The leap on to or off a ship: its length in seconds, and its height in steps.
const LEAP: (f64, f64) = (0.42, 2.6);
const CAMERA_GLIDE_SECONDS: f64 = 0.65;
/// Tiles that a walker's lantern lights.
const LANTERN: f64 = 4.0;
/// The length of a hurt ship's bar, in CSS pixels.
const BAR: f32 = 40.0;
const LABEL_GAP: f64 = 2.0 * PIXEL;

/// The way back to where things were before a boarding or a landing.
#[derive(Default)]
struct Leap {
    age: f64,
    body: DVec3,
    focus: DVec3,
    label: f64,
}

pub(super) struct Figure {
    pose: Pose,
    present: bool,
    opacity: f64,
    /// The height of their feet while ashore, which eases from step to step.
    ground: f64,
    facing: f64,
    /// Cycles of the gait so far.
    stride: f64,
    leap: Leap,
    /// The ship that they sail in.
    pub craft: Craft,
    /// Their place at its guns, unless they have the helm.
    pub station: Option<usize>,
    pub is_digging: bool,
    pub target: Target,
    pub company: Company,
}

impl Figure {
    pub fn new(pose: Pose, terrain: &Terrain, opacity: f64) -> Self {
        Self {
            present: true,
            opacity,
            ground: ground_under(&pose, terrain),
            facing: facing_of(&pose),
            stride: 0.0,
            leap: Leap { age: f64::INFINITY, ..Leap::default() },
            craft: Craft::new(voyager_of(&pose), beat_of(pose.player.captain())),
            station: None,
            is_digging: false,
            target: Target::default(),
            company: Company::default(),
            pose,
        }
    }

    /// `None` once they have left.
    pub fn pose(&self) -> Option<&Pose> {
        self.present.then_some(&self.pose)
    }

    pub fn captain(&self) -> PlayerId {
        self.pose.player.captain()
    }

    pub fn is_aboard(&self) -> bool {
        self.pose.walker.is_none()
    }

    pub fn volley(&self) -> Volley<'_> {
        let balls = if self.present { &self.pose.player.balls[..] } else { &[] };
        Volley { balls, early: self.pose.early }
    }

    pub fn mark_absent(&mut self) {
        self.present = false;
    }

    pub fn follow(&mut self, pose: Pose) {
        let leaps = pose.walker.is_some() != self.pose.walker.is_some();
        let feet = |figure: &Self| figure.body(figure.pose.ship.extend(0.0));
        let (body, focus, label) = (feet(self), self.focus(), self.label_height());
        (self.craft.now, self.pose, self.present) = (voyager_of(&pose), pose, true);
        if leaps {
            self.ground = 0.0;
            self.leap = Leap { age: f64::INFINITY, ..Leap::default() };
            let (body, focus) = (body - feet(self), focus - self.focus());
            self.leap = Leap { age: 0.0, body, focus, label: label - self.label_height() };
        }
    }

    /// Whether anything is left to draw.
    pub fn advance(&mut self, terrain: &Terrain, wind: DVec2, elapsed: f64) -> bool {
        if !self.present {
            self.pose.stand_still();
            self.craft.now.passage.speed = 0.0;
        }
        let fade =
            if self.present { elapsed / FADE_IN_SECONDS } else { -elapsed / FADE_OUT_SECONDS };
        self.opacity = (self.opacity + fade).clamp(0.0, 1.0);

        let ground = ground_under(&self.pose, terrain);
        let left = (ground - self.ground) * (1.0 - easing(elapsed, CLIMB_SECONDS));
        self.ground = ground - if left.abs() < PIXEL / 4.0 { 0.0 } else { left };
        let most = TURN_RATE * elapsed;
        self.facing += turn_between(self.facing, facing_of(&self.pose)).clamp(-most, most);
        self.stride += self.pose.walking_speed * elapsed
            / if self.is_running() { RUN_CYCLE } else { WALK_CYCLE };
        self.leap.age += elapsed;
        self.craft.advance(wind, elapsed);
        self.target.advance(&self.pose, elapsed);
        self.present || self.opacity > 0.0
    }

    /// Their feet or their ship, gliding from one to the other.
    pub fn focus(&self) -> DVec3 {
        let at = self
            .pose
            .walker
            .map_or(self.pose.ship.extend(0.0), |walker| walker.extend(self.ground));
        at + self.leap.focus * self.glide_left()
    }

    /// Their ship, unless they crew a friend's, and themselves.
    pub fn draw(&self, canvas: &mut Canvas, audience: Audience) {
        let player = &self.pose.player;
        if self.captain() == player.id {
            self.craft.draw(canvas, ART.team(player.colour).ramp, self.opacity);
            let is_hurt = self.craft.now.health() < 1.0 && !player.ship.is_sunk();
            if is_hurt && audience != Audience::Unlabelled {
                let (gauge, top) = (self.craft.gauge, self.craft.now.masthead() + LABEL_GAP);
                gauge.draw(canvas, self.pose.ship.extend(top), BAR, gauge.colour(), self.opacity);
            }
        }
        let body = self.body(self.craft.keel(canvas));
        self.draw_person(canvas, audience, body);
        if !self.is_aboard() {
            canvas.light(body.truncate(), LANTERN, LAMPLIGHT, 0.7 * self.opacity);
        }
    }

    /// Their avatar, with its feet at `body`, and their name.
    pub fn draw_person(&self, canvas: &mut Canvas, audience: Audience, body: DVec3) {
        let player = &self.pose.player;
        let (is_me, team) = (audience == Audience::Player(player.id), ART.team(player.colour));
        let time = canvas.frame.time + beat_of(player.id);
        let shadow = match self.leap.age < LEAP.0 {
            true => canvas.shadow_under(body),
            false => self.pose.walker.map(|_| body.z as f32),
        };
        let dimmed = self.opacity * self.company.opacity();
        if let Some(avatar) = canvas.sprite(body, self.avatar_frame(time)) {
            let opacity = dimmed as f32;
            *avatar = Sprite {
                ramp: team.ramp,
                opacity,
                shadow,
                silhouette: is_me && body.z >= 0.0,
                ..*avatar
            };
        }

        if let Some(at) = self.label_point(canvas).filter(|_| audience != Audience::Unlabelled) {
            let (text, colour) =
                (self.company.caption(&player.name), with_opacity(team.light, dimmed));
            canvas.frame.labels.push(Label { at, text, style: LabelStyle::Name, colour });
            self.company.draw_rings(canvas, self.focus(), player.is_aboard(), self.opacity);
        }
        if is_me {
            self.target.draw(canvas, &self.pose);
        }
    }

    /// Where their name stands.
    pub fn top(&self) -> DVec3 {
        self.focus() + DVec3::Z * self.label_height()
    }

    /// Over their head or their mast; `None` while they are off screen.
    pub fn label_point(&self, canvas: &Canvas) -> Option<Point> {
        let feet = canvas.frame.view.snap(canvas.point(self.focus()));
        let has_bar = self.is_aboard() && self.craft.now.health() < 1.0;
        let height = self.label_height() + if has_bar { Gauge::room(canvas) } else { 0.0 };
        let at = Point { z: feet.z + height as f32, ..feet };
        canvas.shows(self.focus()).then_some(at)
    }

    /// Where their feet are, given where the ship is drawn.
    fn body(&self, keel: DVec3) -> DVec3 {
        let lines = self.craft.now.vessel.lines();
        let post =
            self.station.map_or(lines.helm, |nth| lines.stations[nth % lines.stations.len()]);
        let on_deck = || keel + self.craft.aboard(post);
        let at = self.pose.walker.map_or_else(on_deck, |walker| walker.extend(self.ground));
        match self.leap.age / LEAP.0 {
            progress @ ..1.0 => {
                at + self.leap.body * (1.0 - progress) + DVec3::Z * LEAP.1 * (progress * PI).sin()
            }
            _ => at,
        }
    }

    fn glide_left(&self) -> f64 {
        1.0 - smoothstep(self.leap.age / CAMERA_GLIDE_SECONDS)
    }

    fn label_height(&self) -> f64 {
        let top = self
            .pose
            .walker
            .map_or(self.craft.now.masthead(), |_| ART.avatar(self.pose.player.avatar).height);
        top + LABEL_GAP + self.leap.label * self.glide_left()
    }

    fn is_running(&self) -> bool {
        self.pose.walking_speed > tiles(Pace::Walk.speed()) * TICK_RATE * 1.1
    }

    fn avatar_frame(&self, time: f64) -> u16 {
        let art = ART.avatar(self.pose.player.avatar);
        if self.leap.age < LEAP.0 {
            at_progress(art.run, heading_of(-self.leap.body.truncate()), 0.25)
        } else if self.pose.walking_speed < SHUFFLE && self.is_digging {
            looping(art.dig, self.facing, time)
        } else if self.pose.walking_speed < SHUFFLE {
            looping(art.idle, self.facing, time)
        } else {
            at_progress(
                if self.is_running() { art.run } else { art.walk },
                self.facing,
                self.stride.fract(),
            )
        }
    }
}

/// Each player has a beat of their own.
fn beat_of(player: PlayerId) -> f64 {
    f64::from(player.0[0]) / 37.0
}

fn voyager_of(pose: &Pose) -> Voyager {
    let Player { ship, control, .. } = &*pose.player;
    Voyager {
        passage: pose.passage(),
        ship: *ship,
        vessel: Voyager::vessel_of(ship.rig.hull, false),
        most_health: ship.rig.hull.stats().health,
        is_driven: pose.walker.is_none() && *control != Control::Idle,
    }
}

fn ground_under(pose: &Pose, terrain: &Terrain) -> f64 {
    pose.player.ashore.map_or(0.0, |walker| level(terrain.surface(walker.at.tile())))
}

fn facing_of(pose: &Pose) -> f64 {
    pose.player.ashore.map_or(pose.heading, |walker| turns(walker.facing))
}
