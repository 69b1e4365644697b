//! A treasure map: a scrap of parchment with a piece of real coast on it, and an X.

use glam::{DVec2, Vec2};
use skerry_sim::TreasureMap;
use skerry_world::Terrain;

use super::field::{noise, ramp};
use super::paper::{Drawing, INK, PARCHMENT, Paper, Placing, RED_INK, colour};
use super::survey::Survey;
use super::{Plan, glyphs, on_chart, wash};

const SIZE: [usize; 2] = [640, 480];
/// Pixels to a unit of the chart. It shows a little more than a screen does.
const SCALE: f64 = 13.0;
/// Bold enough to be read at a third of its size.
const PEN: f32 = 2.0;
/// Tiles round the X where nothing else is drawn.
const CLEARING: i64 = 2;

/// Two strokes of a brush.
const CROSS: &str = "M-9-8.6Q-8-10-6.4-9Q1-2 9.6 7.6Q9.4 9.4 7.6 9Q-1.4 1.6-9-8.6Z\
                     M8.4-9.6Q10-9 9.4-7.4Q2.4 1.4-7.6 9.6Q-9.4 9.6-9.2 8Q-1.6-1.8 8.4-9.6Z";
const ROSE: &str = "M0-15L2.4-2.4L12 0L2.4 2.4L0 12L-2.4 2.4L-12 0L-2.4-2.4Z";
const ROSE_SHADE: &str = "M0 0V-15L2.4-2.4ZM0 0H12L2.4 2.4ZM0 0V12L-2.4 2.4ZM0 0H-12L-2.4-2.4Z";
const ROSE_RING: &str = "M-8 0A8 8 0 0 0 8 0A8 8 0 0 0-8 0M-7-7L7 7M-7 7L7-7";

pub fn draw_treasure_map(terrain: &Terrain, map: &TreasureMap) -> Drawing {
    let size = DVec2::from(SIZE.map(|side| side as f64));
    let corner = (DVec2::from(on_chart(map.area.centre())) * SCALE - size / 2.0).round();
    let plan = Plan { corner, size: SIZE, scale: SCALE, pen: PEN };
    let survey = Survey::new(plan, terrain, |_| true);
    let pixels = || (0..SIZE[1]).flat_map(|y| (0..SIZE[0]).map(move |x| (x, y)));

    let mut paper = Paper::new(SIZE);
    pixels().for_each(|(x, y)| paper.dab(x, y, PARCHMENT, 1.0));
    wash::paint(&survey, &mut paper, 0.72);
    let is_clear = |tile| map.spot.squared_distance(tile) > CLEARING * CLEARING;
    glyphs::draw(&survey, &mut paper, 1.25, is_clear);
    draw_rose(&survey, &mut paper);
    let cross = Placing { at: plan.pixel_of(plan.pens_of(map.spot)), scale: 2.0, lean: 0.06 };
    paper.stroke(CROSS, cross, 4.0 * PEN, PARCHMENT, 0.7);
    paper.fill(CROSS, cross, RED_INK, 1.0);
    paper.stroke(CROSS, cross, 0.8 * PEN, RED_INK, 1.0);
    pixels().for_each(|(x, y)| age(&mut paper, plan, x, y));
    paper.trimmed(0)
}

/// In the corner that is furthest out to sea.
fn draw_rose(survey: &Survey, paper: &mut Paper) {
    let (inset, size) = (Vec2::splat(72.0), Vec2::from(SIZE.map(|side| side as f32)));
    let corners =
        [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|it| inset + it * (size - 2.0 * inset));
    let wettest = corners.into_iter().min_by_key(|&at| survey.inland.near(at) as i32);
    let placing = Placing { at: wettest.unwrap_or(inset), scale: 2.6, lean: 0.0 };
    paper.stroke(ROSE_RING, placing, 0.6 * PEN, INK, 0.7);
    paper.fill(ROSE, placing, PARCHMENT, 1.0);
    paper.fill(ROSE_SHADE, placing, INK, 0.8);
    paper.stroke(ROSE, placing, 0.7 * PEN, INK, 0.9);
}

/// Stains it, creases it where it was folded, and tears and scorches its edge.
fn age(paper: &mut Paper, plan: Plan, x: usize, y: usize) {
    let (at, half) = (plan.in_pens(x, y), Vec2::from(SIZE.map(|side| side as f32)) / 2.0);
    let from_middle = Vec2::new(x as f32, y as f32) - half;
    paper.dab(x, y, colour(0xa9783f), 0.16 * ramp(noise(at, 52.0, 11), 0.1, 1.0));
    let folds = [from_middle.x.abs() - half.x / 3.0, from_middle.y];
    for fold in folds.into_iter().filter(|fold| (0.0..14.0).contains(fold)) {
        paper.dab(
            x,
            y,
            colour(0x7a5a3c),
            0.1 * ramp(fold, 2.0, 0.0) + 0.06 * ramp(fold, 14.0, 0.0),
        );
    }
    let within = (half - from_middle.abs()).min_element();
    if within < 90.0 {
        let torn = 8.0 * noise(at, 34.0, 12) + 3.0 * noise(at, 8.0, 13) + noise(at, 2.0, 14);
        let within = within - 13.0 + torn;
        paper.dab(x, y, colour(0xb07c3e), 0.5 * ramp(within, 60.0, 0.0).powi(2));
        paper.dab(x, y, colour(0x553322), 0.75 * ramp(within, 7.0, 0.0).powi(2));
        paper.fade(x, y, ramp(within, -0.5, 0.5));
    }
}
