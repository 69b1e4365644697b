//! One player on stage: their avatar, their ship and their label.

use std::f64::consts::{PI, TAU};

use glam::{DVec2, DVec3};
use skerry_frame::{Label, LabelStyle, Point, Sprite};
use skerry_sim::{Control, Pace, Ship};
use skerry_world::Terrain;

use super::Audience;
use super::art::{ART, at_progress, looping};
use super::canvas::{Canvas, with_opacity};
use super::company::Company;
use super::target::Target;
use super::wake::Wake;
use crate::space::{
    PIXEL, TICK_RATE, direction, easing, from_point, heading_of, level, smoothstep, tiles,
    turn_between, turns,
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
/// Where the captain stands: tiles aft of the centre, and steps above the sea.
const HELM: (f64, f64) = (14.0 / 16.0, 10.0 * PIXEL);
/// The leap on to or off a ship: its length in seconds, and its height in steps.
const LEAP: (f64, f64) = (0.42, 2.6);
const CAMERA_GLIDE_SECONDS: f64 = 0.65;
const BOB_SECONDS: f64 = 2.6;
/// Times a second that a full sail flutters.
const FLUTTER_RATE: f64 = 3.5;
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
    wake: Wake,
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
            wake: Wake::behind(&pose),
            target: Target::default(),
            company: Company::default(),
            pose,
        }
    }

    /// `None` once they have left.
    pub fn pose(&self) -> Option<&Pose> {
        self.present.then_some(&self.pose)
    }

    pub fn mark_absent(&mut self) {
        self.present = false;
    }

    pub fn follow(&mut self, pose: Pose) {
        let leaps = pose.walker.is_some() != self.pose.walker.is_some();
        let (body, focus, label) = (self.body(self.pose.ship), self.focus(), self.label_height());
        (self.pose, self.present) = (pose, true);
        if leaps {
            self.ground = 0.0;
            self.leap = Leap { age: f64::INFINITY, ..Leap::default() };
            let (body, focus) = (body - self.body(self.pose.ship), focus - self.focus());
            self.leap = Leap { age: 0.0, body, focus, label: label - self.label_height() };
        }
    }

    /// Whether anything is left to draw.
    pub fn advance(&mut self, terrain: &Terrain, elapsed: f64) -> bool {
        if !self.present {
            self.pose.stand_still();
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
        self.wake.advance(&self.pose, elapsed);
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

    pub fn draw(&self, canvas: &mut Canvas, audience: Audience, flash: impl Fn() -> f32) {
        let player = &self.pose.player;
        let (team, opacity) = (ART.team(player.colour), self.opacity as f32);
        let time = self.own_time(canvas);
        self.wake.draw(canvas, &self.pose, self.opacity, time);

        // The captain stands on the ship's own pixel, or the two would tremble against each other.
        let view = canvas.frame.view;
        let keel = from_point(&view, view.snap(canvas.point(self.pose.ship.extend(0.0))));
        let bob = if (time * TAU / BOB_SECONDS).sin() > 0.0 && !player.ship.aground {
            PIXEL
        } else {
            0.0
        };
        let frame = ART.ship.frame(self.pose.heading as f32, self.sail(time));
        if let Some(ship) = canvas.sprite(keel.extend(bob), frame) {
            *ship = Sprite { ramp: team.ramp, opacity, flash: flash(), shadow: Some(0.0), ..*ship };
        }

        let is_on_deck = self.pose.walker.is_none() && self.leap.age >= LEAP.0;
        self.draw_person(
            canvas,
            audience,
            self.body(keel) + DVec3::Z * if is_on_deck { bob } else { 0.0 },
        );
    }

    /// Their avatar, with its feet at `body`, and their name.
    pub fn draw_person(&self, canvas: &mut Canvas, audience: Audience, body: DVec3) {
        let player = &self.pose.player;
        let (is_me, team) = (audience == Audience::Player(player.id), ART.team(player.colour));
        let time = self.own_time(canvas);
        let shadow = match self.leap.age < LEAP.0 {
            true => canvas.shadow_under(body),
            false => self.pose.walker.map(|_| body.z as f32),
        };
        let dimmed = self.opacity * self.company.opacity();
        if let Some(avatar) = canvas.sprite(body, self.avatar_frame(time)) {
            let opacity = dimmed as f32;
            *avatar = Sprite { ramp: team.ramp, opacity, shadow, silhouette: is_me, ..*avatar };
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

    /// Over their head or their mast; `None` while they are off screen.
    pub fn label_point(&self, canvas: &Canvas) -> Option<Point> {
        let feet = canvas.frame.view.snap(canvas.point(self.focus()));
        let at = Point { z: feet.z + self.label_height() as f32, ..feet };
        canvas.shows(self.focus()).then_some(at)
    }

    /// Each player has a beat of their own, so that a fleet does not bob as one.
    fn own_time(&self, canvas: &Canvas) -> f64 {
        canvas.frame.time + f64::from(self.pose.player.id.0[0]) / 37.0
    }

    /// Where their feet are, given where the ship is drawn.
    fn body(&self, keel: DVec2) -> DVec3 {
        let headings = f64::from(ART.ship.headings.max(1));
        let helm = keel - direction((self.pose.heading * headings).round() / headings) * HELM.0;
        let at = self.pose.walker.map_or(helm.extend(HELM.1), |walker| walker.extend(self.ground));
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
        let top =
            self.pose.walker.map_or(ART.masthead, |_| ART.avatar(self.pose.player.avatar).height);
        top + LABEL_GAP + self.leap.label * self.glide_left()
    }

    fn is_running(&self) -> bool {
        self.pose.walking_speed > tiles(Pace::Walk.speed()) * TICK_RATE * 1.1
    }

    fn avatar_frame(&self, time: f64) -> u16 {
        let art = ART.avatar(self.pose.player.avatar);
        if self.leap.age < LEAP.0 {
            at_progress(art.run, heading_of(-self.leap.body.truncate()), 0.25)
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

    /// The ship's step: 0 furled, 1 half set, 2 and 3 full. Canvas is set at once, before the ship gathers way.
    fn sail(&self, time: f64) -> u32 {
        let share = self.pose.sailing_speed / (tiles(Ship::TOP_SPEED) * TICK_RATE);
        let is_driven = self.pose.walker.is_none() && self.pose.player.control != Control::Idle;
        match (is_driven, share) {
            (true, 0.3..) | (false, 0.75..) => 2 + (time * FLUTTER_RATE).rem_euclid(2.0) as u32,
            (true, _) | (false, 0.12..) => 1,
            (false, _) => 0,
        }
    }
}

fn ground_under(pose: &Pose, terrain: &Terrain) -> f64 {
    pose.player.ashore.map_or(0.0, |walker| level(terrain.surface(walker.at.tile())))
}

fn facing_of(pose: &Pose) -> f64 {
    pose.player.ashore.map_or(pose.heading, |walker| turns(walker.facing))
}
