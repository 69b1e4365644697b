//! Solids, each a rough signed distance inside a box.

use glam::{Vec3, vec3};

use super::maths::{mix, reach};

pub struct Solid {
    pub min: Vec3,
    pub max: Vec3,
    /// Negative inside. It may overstate the true distance by up to half.
    pub distance: Box<dyn Fn(Vec3) -> f32>,
}

/// Whatever lies between two corners where `distance` is negative.
pub fn field(min: Vec3, max: Vec3, distance: impl Fn(Vec3) -> f32 + 'static) -> Solid {
    Solid { min, max, distance: Box::new(distance) }
}

pub fn ball(centre: Vec3, radius: f32) -> Solid {
    egg(centre, Vec3::splat(radius))
}

pub fn egg(centre: Vec3, radii: Vec3) -> Solid {
    let least = radii.min_element();
    field(centre - radii, centre + radii, move |p| (((p - centre) / radii).length() - 1.0) * least)
}

/// A box between two opposite corners.
pub fn block(from: Vec3, to: Vec3) -> Solid {
    let (min, max) = (from.min(to), from.max(to));
    field(min, max, move |p| (min - p).max(p - max).max_element())
}

/// A round-ended rod, with a radius at each end.
pub fn rod(from: Vec3, to: Vec3, radii: [f32; 2]) -> Solid {
    let (along, widest) = (to - from, radii[0].max(radii[1]));
    field(from.min(to) - widest, from.max(to) + widest, move |p| {
        let share = ((p - from).dot(along) / along.length_squared()).clamp(0.0, 1.0);
        p.distance(from + along * share) - mix(radii[0], radii[1], share)
    })
}

/// An upright solid of revolution through rising `(height, radius)` points.
pub fn lathe<const N: usize>(base: Vec3, profile: [(f32, f32); N]) -> Solid {
    let widest = profile.iter().fold(0.0, |widest, point| point.1.max(widest));
    let (bottom, top) = (profile[0].0, profile[N - 1].0);
    field(base + vec3(-widest, -widest, bottom), base + vec3(widest, widest, top), move |p| {
        let p = p - base;
        let span = (1..N - 1).take_while(|&point| profile[point].0 < p.z).count();
        let ((z0, r0), (z1, r1)) = (profile[span], profile[span + 1]);
        let slope = (r1 - r0) / (z1 - z0);
        let side = (reach(p) - r0 - slope * (p.z - z0)) / (1.0 + slope * slope).sqrt();
        side.max(bottom - p.z).max(p.z - top)
    })
}

/// An upright cylinder.
pub fn drum(base: Vec3, radius: f32, height: f32) -> Solid {
    lathe(base, [(0.0, radius), (height, radius)])
}

/// A level ring.
pub fn hoop(centre: Vec3, radius: f32, thickness: f32) -> Solid {
    let extent = vec3(radius, radius, 0.0) + thickness;
    field(centre - extent, centre + extent, move |p| {
        vec3(reach(p - centre) - radius, 0.0, p.z - centre.z).length() - thickness
    })
}

impl Solid {
    /// Slices off what lies beyond `point`, in the direction `outward`.
    pub fn cut(self, point: Vec3, outward: Vec3) -> Self {
        let outward = outward.normalize();
        field(self.min, self.max, move |p| (self.distance)(p).max((p - point).dot(outward)))
    }

    pub fn minus(self, hole: Self) -> Self {
        field(self.min, self.max, move |p| (self.distance)(p).max(-(hole.distance)(p)))
    }
}
