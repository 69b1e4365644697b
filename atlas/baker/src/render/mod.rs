//! Turns a model into pixel art: trace, light, outline, then marks.

mod camera;
mod canvas;
mod trace;

pub use camera::Camera;
pub use canvas::letters;
use canvas::{Canvas, Dab, NEIGHBOURS};
use glam::{IVec2, Vec3, vec3};
pub use trace::pixels;
use trace::{Hit, Trace};

use crate::kit::Model;
use crate::picture::Picture;

const LIGHT: Vec3 = vec3(-0.2, 0.55, 0.81);

/// The model as `camera` sees it, with heights in alpha.
pub fn body(model: &Model, camera: Camera) -> Picture {
    let (trace, sun) = (Trace::new(model, camera), Trace::new(model, Camera::SUN));
    let beside = Trace::of_parts(&model.neighbours, model.finish.floor, camera);
    let mut canvas = Canvas::default();
    for (pixel, hit) in trace.hits() {
        let facing = hit.normal.dot(LIGHT);
        let direct =
            if in_shade(&sun, hit) { (facing - 0.45).max(facing.min(0.0)) } else { facing };
        let light = 1.9 * direct.max(-0.35) - 0.5 - 1.1 * occlusion(&trace, pixel, hit);
        let mut ink = model.parts[hit.part].paint.at(hit.local);
        if behind_an_edge(&trace, pixel, hit, model.finish.crease) {
            ink = ink.shift(-1.0);
        }
        let is_covered = beside.get(pixel).is_some_and(|cover| cover.point.z > hit.point.z + 0.1);
        canvas.set(pixel, Dab { ink, light, height: hit.point.z - f32::from(is_covered) });
    }
    if model.finish.outline {
        canvas.outline(|pixel| beside.get(pixel).is_none());
    }
    for mark in &model.marks {
        canvas.mark(mark, camera);
    }
    canvas.finish()
}

/// The mask of the model's shadow on level ground.
pub fn shadow(model: &Model, camera: Camera) -> Picture {
    if !model.finish.shadow {
        return Picture::default();
    }
    let trace = Trace::new(model, camera.of_shadow());
    // A vote among neighbours fills pinholes and drops specks, which would read as noise.
    let shaded = |&pixel: &IVec2| {
        let around = NEIGHBOURS.iter().filter(|&&side| trace.get(pixel + side).is_some()).count();
        around >= if trace.get(pixel).is_some() { 1 } else { 3 }
    };
    let mask = pixels(trace.min, trace.min + trace.size).filter(shaded);
    let extent = IVec2::splat(model.finish.pool as i32 * 2);
    let pool = pixels(-extent, extent)
        .filter(|pixel| camera.foot(pixel.as_vec2() + 0.5).length() < model.finish.pool);
    Picture::from_pixels(mask.chain(pool).map(|pixel| (pixel, [0, 0, 0, 255])))
}

fn in_shade(sun: &Trace, hit: Hit) -> bool {
    let lifted = hit.point + hit.normal * 0.7;
    let pixel = Camera::SUN.project(lifted).floor().as_ivec2();
    sun.get(pixel).is_some_and(|cover| cover.part != hit.part && cover.point.z > lifted.z + 1.2)
}

/// The share of nearby pixels whose surface rises over this one.
fn occlusion(trace: &Trace, pixel: IVec2, hit: Hit) -> f32 {
    let around = NEIGHBOURS.into_iter().flat_map(|side| [side * 2, side + side.perp()]);
    let offsets = around.filter_map(|side| Some(trace.get(pixel + side)?.point - hit.point));
    let walls = offsets.filter(|to| to.length() < 7.0 && to.normalize().dot(hit.normal) > 0.45);
    walls.count() as f32 / 8.0
}

fn behind_an_edge(trace: &Trace, pixel: IVec2, hit: Hit, jump: f32) -> bool {
    let mut around = NEIGHBOURS.iter().filter_map(|&side| trace.get(pixel + side));
    around.any(|other| {
        let to = other.point - hit.point;
        // The second test spares a surface that merely slopes steeply towards the viewer.
        to.z > jump && to.dot(hit.normal) > 1.0
    })
}
