//! Birds, fish and whales: pure functions of place and time, so they need no state and are anywhere at once.

use std::f64::consts::TAU;
use std::ops::RangeInclusive;

use glam::DVec2;
use skerry_atlas::Sprite;
use skerry_frame::{RippleShape, SpriteLayer};
use skerry_world::{Climate, Terrain};

use super::art::{at_progress, looping};
use super::canvas::Canvas;
use super::craft::VOXELS;
use super::effects::{play, progress, rings};
use super::figure::Figure;
use super::sprites::SPRITES;
use crate::scatter::Scatter;
use crate::space::{direction, from_point, heading_of, is_in_view, tile_of};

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
    /// The climates in which it is found. None means all.
    climates: &'static [Climate],
}

const DEEP: RangeInclusive<i16> = i16::MIN..=-6;
const WARM: &[Climate] = &[Climate::Tropical, Climate::Desert];
const BLEAK: &[Climate] = &[Climate::Autumn, Climate::Volcanic];

#[rustfmt::skip]
const HABITATS: [Habitat; 8] = [
    Habitat { square: 13.0, chance: 0.5, heights: -3..=0, range: 170.0, climates: &[], draw: |canvas, home, scatter| flock(canvas, SPRITES.gull, home, scatter) },
    Habitat { square: 6.0, chance: 0.3, heights: -3..=-1, range: 60.0, climates: &[], draw: shoal },
    Habitat { square: 12.0, chance: 0.5, heights: 1..=5, range: 170.0, climates: WARM, draw: |canvas, home, scatter| flock(canvas, SPRITES.parrot, home, scatter) },
    Habitat { square: 14.0, chance: 0.5, heights: 1..=5, range: 170.0, climates: BLEAK, draw: |canvas, home, scatter| flock(canvas, SPRITES.crow, home, scatter) },
    Habitat { square: 13.0, chance: 0.45, heights: -4..=-2, range: 80.0, climates: WARM, draw: |canvas, home, scatter| cruise(canvas, SPRITES.turtle, 0.5, home, scatter) },
    Habitat { square: 17.0, chance: 0.45, heights: -4..=-2, range: 80.0, climates: &[], draw: |canvas, home, scatter| cruise(canvas, SPRITES.ray, 0.8, home, scatter) },
    Habitat { square: 34.0, chance: 0.4, heights: DEEP, range: 80.0, climates: &[], draw: |canvas, home, scatter| cruise(canvas, SPRITES.shark, 1.3, home, scatter) },
    Habitat { square: 52.0, chance: 0.6, heights: DEEP, range: 200.0, climates: &[], draw: whale },
];

/// Tiles a second.
const GULL_SPEED: f64 = 2.2;
/// Seconds in which a gull flaps for a while and then glides.
const GULL_BEAT: f64 = 4.0;
const SHOAL_RADIUS: f64 = 1.5;
/// In steps.
const FISH_DEPTH: f64 = -0.5;
/// Under this height the floor cannot be seen, and what swims there is only a shape.
const MURK: i16 = -4;
/// In tiles: the rounds that a lone fish and a whale swim.
const CRUISE_RADIUS: f64 = 2.2;
const WHALE_RADIUS: f64 = 5.5;
/// Seconds for a whale's round, from one breath to the next, and at the surface.
const WHALE_TIMES: (f64, f64, f64) = (48.0, 12.0, 4.5);
/// Seconds from one visit of dolphins to the next, that they stay, and from one leap to the next.
const DOLPHIN_TIMES: (f64, f64, f64) = (55.0, 15.0, 2.1);
const LEAP_SECONDS: f64 = 0.9;
/// They keep up only with a ship that makes this share of its speed.
const DOLPHIN_PACE: f64 = 0.75;

pub(super) fn draw(canvas: &mut Canvas, terrain: &Terrain) {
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
                && (habitat.climates.is_empty()
                    || habitat.climates.contains(&terrain.climate_at(tile_of(home)).main()))
            {
                (habitat.draw)(canvas, home, &mut scatter);
            }
        }
    }
}

fn flock(canvas: &mut Canvas, bird: Sprite, home: DVec2, scatter: &mut Scatter) {
    let way_round = if scatter.unit() < 0.5 { -1.0 } else { 1.0 };
    for _ in 0..scatter.between(1.0, 3.6) as u32 {
        let (radius, height) = (scatter.between(2.5, 5.0), scatter.between(9.0, 13.0));
        let time = canvas.frame.time + scatter.between(0.0, 60.0);
        let round = (way_round * time * GULL_SPEED / (TAU * radius)).fract();
        let at = (home + direction(round) * radius).extend(height + 0.7 * (time * 0.8).sin());
        let heading = round + way_round / 4.0;
        let frame = match (time / GULL_BEAT).rem_euclid(1.0) {
            ..0.45 => looping(bird, heading, time),
            _ => at_progress(bird, heading, 0.25),
        };
        let shadow = canvas.shadow_under(at);
        if let Some(gull) = canvas.sprite(at, frame) {
            gull.shadow = shadow;
        }
    }
}

fn shoal(canvas: &mut Canvas, home: DVec2, scatter: &mut Scatter) {
    if !is_clear(canvas, home, SHOAL_RADIUS + 0.6, -1) {
        return;
    }
    let kind =
        [SPRITES.fish, SPRITES.blue_fish, SPRITES.gold_fish][scatter.between(0.0, 3.0) as usize];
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
        if let Some(fish) = canvas.sprite(at.extend(FISH_DEPTH), looping(kind, heading, time + lag))
        {
            fish.layer = SpriteLayer::UnderWater;
        }
    }
}

/// One large fish that goes round at so many tiles a second.
fn cruise(canvas: &mut Canvas, kind: Sprite, speed: f64, home: DVec2, scatter: &mut Scatter) {
    if is_clear(canvas, home, CRUISE_RADIUS + 1.0, -1) {
        let (time, layer) =
            (canvas.frame.time + scatter.between(0.0, 60.0), layer_at(canvas, home));
        let round = (time * speed / (TAU * CRUISE_RADIUS)).fract();
        let at = (home + direction(round) * CRUISE_RADIUS).extend(FISH_DEPTH);
        if let Some(fish) = canvas.sprite(at, looping(kind, round + 0.25, time)) {
            fish.layer = layer;
        }
    }
}

/// A shadow that comes up now and then to blow, and dives with its flukes in the air.
fn whale(canvas: &mut Canvas, home: DVec2, scatter: &mut Scatter) {
    if !is_clear(canvas, home, WHALE_RADIUS + 2.5, MURK) {
        return;
    }
    let ((round, breath, surfaced), time) =
        (WHALE_TIMES, canvas.frame.time + scatter.between(0.0, 60.0));
    let (round, since) = ((time / round).fract(), time.rem_euclid(breath));
    let (at, heading) = (home + direction(round) * WHALE_RADIUS, round + 0.25);
    if let Some(shadow) =
        canvas.sprite(at.extend(FISH_DEPTH), looping(SPRITES.whale_shadow, heading, time))
    {
        shadow.layer = SpriteLayer::Deep;
        shadow.opacity = (0.7 + 0.3 * ((since - surfaced / 2.0) / breath * TAU).cos()) as f32;
    }
    if let Some(done) = progress(since, surfaced) {
        canvas.sprite(at.extend(0.0), at_progress(SPRITES.whale, heading, done));
        canvas.foam(at, 1.0 + 1.4 * done, 1.0 - done, RippleShape::Ring);
        canvas.foam(at, 1.2, 3.0 * done * (1.0 - done), RippleShape::Patch);
    }
    if let Some(done) = progress(since - surfaced * 0.2, 1.1) {
        play(canvas, SPRITES.spout, (at + direction(heading) * 0.6).extend(1.0), 0.0, done);
    }
    rings(canvas, at - direction(heading) * 0.6, 1.8, since - surfaced);
}

/// The dolphins that come to leap by the bow of a fast ship in deep water.
pub(super) fn escort(canvas: &mut Canvas, figure: &Figure) {
    let (ship, (every, stay, beat)) = (&figure.craft.now, DOLPHIN_TIMES);
    let visit =
        (canvas.frame.time + f64::from(figure.captain().0[0])).rem_euclid(every) - (every - stay);
    if visit < 0.0 || ship.pace() < DOLPHIN_PACE || figure.station.is_some() || !figure.is_aboard()
    {
        return;
    }
    let (ahead, bow) =
        (direction(ship.passage.heading), f64::from(ship.vessel.lines().half_length) / VOXELS);
    for (aside, forward, lag) in [(1.9, 0.6, 0.0), (-2.0, 0.2, 0.8), (2.8, -0.5, 0.3)] {
        let since = (visit - lag).rem_euclid(beat);
        let at = ship.passage.at
            + ahead * (bow + forward + 0.4 * (since / beat * TAU - 1.5).sin())
            + ahead.perp() * aside;
        let is_whole_leap = visit - since >= 0.0 && visit - since + beat <= stay;
        if !is_whole_leap || canvas.on_ground(at).is_none() || canvas.surface(at).height > MURK {
            continue;
        }
        for then in [0.0, LEAP_SECONDS] {
            rings(canvas, at - ahead * ship.passage.speed * (since - then), 0.6, since - then);
        }
        if let Some(done) = progress(since, LEAP_SECONDS) {
            canvas.sprite(at.extend(0.0), at_progress(SPRITES.dolphin, ship.passage.heading, done));
        }
    }
}

/// Whether the floor is no higher than `highest` all round a place.
fn is_clear(canvas: &mut Canvas, home: DVec2, radius: f64, highest: i16) -> bool {
    let mut rim = (0..8).map(|eighth| home + direction(f64::from(eighth) / 8.0) * radius);
    rim.all(|at| canvas.is_near_terrain(at) && canvas.surface(at).height <= highest)
}

fn layer_at(canvas: &mut Canvas, at: DVec2) -> SpriteLayer {
    if canvas.surface(at).height < MURK { SpriteLayer::Deep } else { SpriteLayer::UnderWater }
}
