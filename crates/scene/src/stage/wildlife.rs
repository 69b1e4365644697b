//! Gulls and fish: pure functions of place and time, so they need no state and are anywhere at once.

use std::f64::consts::TAU;
use std::ops::RangeInclusive;

use glam::DVec2;
use skerry_frame::SpriteLayer;

use super::art::{ART, at_progress, looping};
use super::canvas::Canvas;
use crate::space::{Scatter, direction, from_point, heading_of, is_in_view};

/// Where one kind of animal lives: at most one group in each square of a grid.
struct Habitat {
    /// In tiles.
    square: f64,
    chance: f64,
    /// The heights of ground that a group gathers over.
    heights: RangeInclusive<i16>,
    /// Art pixels from its home at which a member can be seen.
    range: f32,
    draw: fn(&mut Canvas, DVec2, &mut Scatter),
}

const HABITATS: [Habitat; 2] = [
    Habitat { square: 13.0, chance: 0.5, heights: -3..=0, range: 170.0, draw: gulls },
    Habitat { square: 6.0, chance: 0.3, heights: -3..=-1, range: 60.0, draw: shoal },
];

/// Tiles a second.
const GULL_SPEED: f64 = 2.2;
/// Seconds in which a gull flaps for a while and then glides.
const GULL_BEAT: f64 = 4.0;
const SHOAL_RADIUS: f64 = 1.5;
/// In steps.
const FISH_DEPTH: f64 = -0.5;

pub(super) fn draw(canvas: &mut Canvas) {
    let view = canvas.frame.view;
    for (kind, habitat) in HABITATS.iter().enumerate() {
        let margin = habitat.range * view.scale;
        let [right, bottom] = view.size.map(|pixels| pixels as f32 + margin);
        let corners = [[-margin, -margin], [right, -margin], [-margin, bottom], [right, bottom]]
            .map(|corner| (from_point(&view, view.to_world(corner, 0.0)) / habitat.square).floor());
        let first = corners.into_iter().fold(DVec2::MAX, DVec2::min).as_i64vec2();
        let last = corners.into_iter().fold(DVec2::MIN, DVec2::max).as_i64vec2();

        for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
            let mut scatter = Scatter::new([x, y, kind as i64]);
            let home =
                DVec2::new(x as f64 + scatter.unit(), y as f64 + scatter.unit()) * habitat.square;
            // Until the terrain is built, reading it would hold up the frame.
            let is_seen =
                is_in_view(&view, home.extend(0.0), habitat.range) && canvas.is_near_terrain(home);
            if is_seen
                && scatter.unit() < habitat.chance
                && habitat.heights.contains(&canvas.surface(home).height)
            {
                (habitat.draw)(canvas, home, &mut scatter);
            }
        }
    }
}

fn gulls(canvas: &mut Canvas, home: DVec2, scatter: &mut Scatter) {
    let way_round = if scatter.unit() < 0.5 { -1.0 } else { 1.0 };
    for _ in 0..scatter.between(1.0, 3.6) as u32 {
        let (radius, height) = (scatter.between(2.5, 5.0), scatter.between(9.0, 13.0));
        let time = canvas.frame.time + scatter.between(0.0, 60.0);
        let round = (way_round * time * GULL_SPEED / (TAU * radius)).fract();
        let at = (home + direction(round) * radius).extend(height + 0.7 * (time * 0.8).sin());
        let heading = round + way_round / 4.0;
        let frame = match (time / GULL_BEAT).rem_euclid(1.0) {
            ..0.45 => looping(ART.gull, heading, time),
            _ => at_progress(ART.gull, heading, 0.25),
        };
        let shadow = canvas.shadow_under(at);
        if let Some(gull) = canvas.sprite(at, frame) {
            gull.shadow = shadow;
        }
    }
}

fn shoal(canvas: &mut Canvas, home: DVec2, scatter: &mut Scatter) {
    let mut rim =
        (0..8).map(|eighth| home + direction(f64::from(eighth) / 8.0) * (SHOAL_RADIUS + 0.6));
    if rim.any(|at| canvas.surface(at).is_land()) {
        return;
    }
    let (lie, pace) = (direction(scatter.unit()), scatter.between(0.3, 0.5));
    let time = canvas.frame.time + scatter.between(0.0, 60.0);
    for _ in 0..scatter.between(3.0, 7.0) as u32 {
        // Each follows the same figure of eight, a little behind and beside the others.
        let (lag, beside) =
            (scatter.between(0.0, 0.7), direction(scatter.unit()) * scatter.between(0.15, 0.45));
        let phase = time * pace - lag;
        let at = home
            + beside
            + lie.rotate(DVec2::new(phase.sin(), 0.4 * (2.0 * phase).sin())) * SHOAL_RADIUS;
        let heading = heading_of(lie.rotate(DVec2::new(phase.cos(), 0.8 * (2.0 * phase).cos())));
        if let Some(fish) =
            canvas.sprite(at.extend(FISH_DEPTH), looping(ART.fish, heading, time + lag))
        {
            fish.layer = SpriteLayer::UnderWater;
        }
    }
}
