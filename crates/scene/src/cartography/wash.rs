//! Colours the land and the sea, and inks the coast and the lines that echo it.

use glam::{Vec2, Vec3, Vec4Swizzles};

use super::field::{noise, ramp};
use super::paper::{INK, Paper, colour};
use super::survey::Survey;

const OPEN_SEA: Vec3 = colour(0x8dbab4);
const INSHORE: Vec3 = colour(0x5a9fa3);
const SEA_INK: Vec3 = colour(0x2f5f6b);
const SHADE: Vec3 = colour(0x7a5a3c);
/// The lines round a coast: pens from it, and how dark. Each is more broken than the last.
const WATERLINES: [(f32, f32); 3] = [(3.2, 0.6), (7.0, 0.4), (12.0, 0.26)];
/// The way to the light, from the top left.
const LIGHT: Vec2 = Vec2::new(-0.7, -0.7);

/// `strength` is how much the wash hides the paper under it.
pub(super) fn paint(survey: &Survey, paper: &mut Paper, strength: f32) {
    let plan = survey.plan;
    for (x, y) in (0..plan.size[1]).flat_map(|y| (0..plan.size[0]).map(move |x| (x, y))) {
        let (at, inland) = (plan.in_pens(x, y), survey.inland.at(x, y) / plan.pen);
        let line = |from: f32, width: f32| ((width / 2.0 - from.abs()) * plan.pen + 0.5).min(1.0);
        let blotch = noise(at, 46.0, 3) + 0.4 * noise(at, 13.0, 4);
        if inland > 0.0 {
            let tint = survey.tint.at(x, y);
            paper.dab(x, y, tint.xyz() / tint.w.max(0.01), strength * (0.9 + 0.07 * blotch));
            // Slopes that face away from the light are hatched, the steeper the darker.
            let slope = survey.height.slope(x, y) * (plan.scale as f32).max(1.5 * plan.pen);
            let shade = ramp(slope.dot(LIGHT), 0.08, 0.9) * ramp(inland, 1.0, 4.0);
            let hatch = ((at.x + at.y) / 3.6).rem_euclid(1.0) as f32;
            paper.dab(x, y, SHADE, shade * (0.14 + 0.5 * ramp((hatch - 0.5).abs(), 0.3, 0.1)));
            paper.dab(x, y, SHADE, 0.2 * ramp(inland, 3.5, 0.0));
        } else {
            let shoal = ramp(survey.height.at(x, y), -6.0, -1.0);
            let near = ramp(inland, -20.0, 0.0);
            paper.dab(x, y, OPEN_SEA, strength * (0.42 + 0.06 * blotch));
            paper.dab(x, y, INSHORE, strength * (0.36 * near * near + 0.12 * shoal));
            for (salt, (out, darkness)) in (5..).zip(WATERLINES) {
                let cover = line(inland + out, 0.8);
                if cover > 0.0 {
                    let unbroken = ramp(noise(at, 8.0, salt) + 1.1 - out / 13.0, 0.0, 0.3);
                    paper.dab(x, y, SEA_INK, cover * darkness * unbroken);
                }
            }
        }
        if inland.abs() < 3.0 {
            // The pen bears down on the side that is in shadow.
            let weight = 1.45 + 0.5 * survey.inland.slope(x, y).dot(LIGHT);
            paper.dab(x, y, INK, 0.92 * line(inland, weight + 0.35 * noise(at, 11.0, 8)));
        }
    }
}
