//! Pixels with a depth each: where outlines and marks are drawn.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2, Vec3, ivec2};

use super::Camera;
use crate::kit::{Ink, Mark};
use crate::picture::Picture;

pub const NEIGHBOURS: [IVec2; 4] = [IVec2::Y, IVec2::X, IVec2::NEG_X, IVec2::NEG_Y];
/// How far a mark may lie under a surface and still show.
const MARK_LIFT: f32 = 0.7;
/// How far in depth a decal reaches from its centre.
const DECAL_REACH: f32 = 2.6;
/// A decal that faces the viewer less than this would smear into the outline.
const DECAL_FACING: f32 = 0.3;

#[derive(Clone, Copy)]
pub struct Dab {
    pub ink: Ink,
    pub light: f32,
    pub height: f32,
}

#[derive(Default)]
pub struct Canvas(BTreeMap<[i32; 2], Dab>);

impl Canvas {
    pub fn set(&mut self, pixel: IVec2, dab: Dab) {
        self.0.insert(pixel.into(), dab);
    }

    /// Rings the shape with the darkest tone of whatever it touches, wherever there `is_room`.
    pub fn outline(&mut self, is_room: impl Fn(IVec2) -> bool) {
        let body = self.0.clone();
        for side in NEIGHBOURS {
            for (&pixel, &dab) in &body {
                let edge = IVec2::from(pixel) + side;
                if is_room(edge) {
                    self.0.entry(edge.into()).or_insert(Dab { ink: dab.ink.flat(0), ..dab });
                }
            }
        }
    }

    pub fn mark(&mut self, mark: &Mark, camera: Camera) {
        match mark {
            Mark::Line { from, to, ink } => {
                let [start, end] = [from, to].map(|&point| pixel_of(camera.project(point)));
                let steps = (end - start).abs().max_element();
                for step in 0..=steps {
                    let share = step as f32 / steps.max(1) as f32;
                    let pixel = start + ((end - start).as_vec2() * share).round().as_ivec2();
                    self.dab(pixel, *ink, from.lerp(*to, share).z);
                }
            }
            Mark::Stamp { foot, rows, legend } => {
                let corner = corner(*foot, rows, camera, 1.0);
                for (at, ink) in letters(rows, legend) {
                    self.dab(corner + at, ink, foot.z + (rows.len() as i32 - at.y) as f32);
                }
            }
            Mark::Decal { outward, .. } if outward.dot(camera.ray.normalize()) < DECAL_FACING => {}
            Mark::Decal { centre, rows, legend, on, .. } => {
                let corner = corner(*centre, rows, camera, 0.5);
                for (at, ink) in letters(rows, legend) {
                    if let Some(dab) = self.0.get_mut(&(corner + at).to_array())
                        && dab.ink.shares_ramp(*on)
                        && dab.ink != on.flat(0)
                        && (dab.height - centre.z).abs() < DECAL_REACH
                    {
                        dab.ink = ink;
                    }
                }
            }
        }
    }

    /// The picture, with heights in its alpha.
    pub fn finish(self) -> Picture {
        Picture::from_pixels(self.0.into_iter().map(|(pixel, dab)| {
            let [r, g, b, _] = dab.ink.lit(dab.light);
            (pixel.into(), [r, g, b, 255 - dab.height.round().clamp(1.0, 254.0) as u8])
        }))
    }

    fn dab(&mut self, pixel: IVec2, ink: Ink, height: f32) {
        if self.0.get(&pixel.to_array()).is_none_or(|under| under.height < height + MARK_LIFT) {
            self.set(pixel, Dab { ink, light: 0.0, height });
        }
    }
}

/// The nudge settles points that lie on a pixel's edge, whatever their rounding errors.
fn pixel_of(screen: Vec2) -> IVec2 {
    (screen + 0.01).floor().as_ivec2()
}

/// The top left pixel of a drawing that has a share `above` of its height above `point`.
fn corner(point: Vec3, rows: &[&str], camera: Camera, above: f32) -> IVec2 {
    let size = Vec2::new(rows.first().map_or(0, |row| row.len()) as f32, rows.len() as f32);
    pixel_of(camera.project(point) - size * Vec2::new(0.5, above) + 0.5)
}

/// The inked letters of a drawing, each with its column and row.
pub fn letters(rows: &[&str], legend: &[(char, Ink)]) -> impl Iterator<Item = (IVec2, Ink)> {
    rows.iter().zip(0..).flat_map(move |(row, y)| {
        row.chars().zip(0..).filter_map(move |(letter, x)| {
            Some((ivec2(x, y), legend.iter().find(|entry| entry.0 == letter)?.1))
        })
    })
}
