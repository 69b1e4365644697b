//! The rings that spread from where someone has pointed. One that is off screen shows on the edge.

use glam::Vec2;
use skerry_frame::Marker;
use skerry_sim::{Ping, PlayerId, State};
use skerry_world::Pos;

use crate::space::{floor_at, from_point, place, smoothstep, to_point};
use crate::stage::{Canvas, INK, PAPER, team_colour, with_opacity};

const SECONDS: f64 = 2.4;
/// Seconds for one ring to spread, and how many are spreading at once.
const RING_SECONDS: f64 = 0.9;
const RINGS: u32 = 3;
/// Each is drawn twice, this share of the radius apart, to be bolder than any other ring.
const RING_GAP: f64 = 0.04;
/// In CSS pixels, so that a ping is as plain at any zoom.
const RADIUS: f64 = 72.0;
const EDGE_MARGIN: f32 = 72.0;
/// Art pixels from the middle to the side of a ring of one tile.
const RING_WIDTH: f64 = 22.6;

struct Shown {
    by: PlayerId,
    at: Pos,
    age: f64,
}

pub(crate) struct Pings {
    shown: Vec<Shown>,
    /// Those before this tick have been seen.
    next_tick: u64,
}

impl Pings {
    pub fn after(tick: u64) -> Self {
        Self { shown: Vec::new(), next_tick: tick }
    }

    /// Takes in the table's new pings. The player's own showed when they were made.
    pub fn notice(&mut self, pings: &[Ping], me: PlayerId) {
        let first = self.next_tick;
        for ping in pings.iter().filter(|ping| ping.tick >= first && ping.by != me) {
            self.add(ping.by, ping.at);
            self.next_tick = self.next_tick.max(ping.tick + 1);
        }
    }

    /// It takes the place of that player's last.
    pub fn add(&mut self, by: PlayerId, at: Pos) {
        self.shown.retain(|shown| shown.by != by);
        self.shown.push(Shown { by, at, age: 0.0 });
    }

    pub fn advance(&mut self, elapsed: f64) {
        self.shown.iter_mut().for_each(|shown| shown.age += elapsed);
        self.shown.retain(|shown| shown.age < SECONDS);
    }

    pub fn draw(&self, canvas: &mut Canvas, state: &State, ceiling: i16) {
        let (view, mut terrain) = (canvas.frame.view, state.terrain().reader());
        for shown in &self.shown {
            let z = floor_at(&mut terrain, shown.at.tile(), ceiling);
            let screen =
                Vec2::from(view.to_screen(to_point(&view, place(shown.at).extend(z.into()))));
            let size = Vec2::from(view.size.map(|pixels| pixels as f32));
            let margin = Vec2::splat(EDGE_MARGIN * view.pixel_ratio).min(size / 2.0);
            let is_in_view = screen.cmpge(Vec2::ZERO).all() && screen.cmple(size).all();
            let screen = if is_in_view { screen } else { screen.clamp(margin, size - margin) };
            let at = view.to_world(screen.into(), z.into());

            let player = state.player(shown.by);
            let colour = player.map_or(PAPER, |player| team_colour(player.colour));
            let fade = smoothstep((SECONDS - shown.age) / 0.4);
            let reach = RADIUS * f64::from(view.pixel_ratio / view.scale) / RING_WIDTH;
            for ring in 0..RINGS {
                let spread = shown.age / RING_SECONDS - f64::from(ring) / f64::from(RINGS);
                if spread > 0.0 {
                    let radius = (reach * (0.1 + 0.9 * spread.fract())) as f32;
                    let colour = with_opacity(colour, fade * (1.0 - spread.fract().powi(2)));
                    let bold = [radius, radius + (reach * RING_GAP) as f32];
                    canvas.frame.markers.extend(bold.map(|radius| Marker { at, radius, colour }));
                }
            }
            let foot = from_point(&view, at).extend(z.into());
            let head = foot.with_z(foot.z + 2.2 * reach * smoothstep(shown.age / 0.15));
            canvas.line([foot, head], 5.0, INK, 0.7 * fade);
            canvas.line([foot, head], 3.0, colour, fade);
            if let Some(player) = player {
                canvas.label(head, player.name.shared(), colour, fade);
            }
        }
    }
}
