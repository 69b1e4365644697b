//! Angles, placements and dice that give the same bits on every platform.

use std::f32::consts::TAU;

use glam::{Mat3, Vec3, vec3};
pub use skerry_atlas::noise::speckle;

/// One pixel to the right in the isometric view.
pub const RIGHT: Vec3 = vec3(0.5, -0.5, 0.0);
/// The heading that faces the isometric viewer.
pub const FRONT: f32 = 0.125;

pub fn sin(turns: f32) -> f32 {
    libm::sinf(turns * TAU)
}

pub fn cos(turns: f32) -> f32 {
    libm::cosf(turns * TAU)
}

/// The point at a heading and distance from the z axis, and a height.
pub fn polar(turns: f32, radius: f32, z: f32) -> Vec3 {
    vec3(cos(turns) * radius, sin(turns) * radius, z)
}

/// A point's heading from the z axis, from -0.5 to 0.5.
pub fn bearing(point: Vec3) -> f32 {
    libm::atan2f(point.y, point.x) / TAU
}

/// A point's distance from the z axis.
pub fn reach(point: Vec3) -> f32 {
    point.truncate().length()
}

pub fn up(z: f32) -> Vec3 {
    Vec3::Z * z
}

pub fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Which of a row of bands `width` wide holds `at`.
pub fn band(at: f32, width: f32) -> i32 {
    (at / width).floor() as i32
}

/// The `index`th of `count` directions spread evenly over a sphere, from the top down.
pub fn spread(index: u32, count: u32) -> Vec3 {
    let z = 1.0 - 2.0 * (index as f32 + 0.5) / count as f32;
    polar(index as f32 * 0.381_966, (1.0 - z * z).sqrt(), z)
}

/// A seeded run of numbers.
pub struct Dice {
    seed: i32,
    throws: i32,
}

impl Dice {
    pub fn new(seed: usize) -> Self {
        Self { seed: seed as i32, throws: 0 }
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.throws += 1;
        mix(low, high, speckle(self.throws, self.seed, 7))
    }
}

/// Where a group of parts sits. Each method acts on the group before the earlier ones do.
#[derive(Clone, Copy)]
pub struct Place {
    pub axes: Mat3,
    pub origin: Vec3,
}

/// A group moved to `origin`.
pub const fn at(origin: Vec3) -> Place {
    Place { axes: Mat3::IDENTITY, origin }
}

/// A group turned from +x towards +y.
pub fn turned(turns: f32) -> Place {
    at(Vec3::ZERO).yaw(turns)
}

impl Place {
    /// Turns +x towards +y.
    pub fn yaw(self, turns: f32) -> Self {
        self.with(polar(turns, 1.0, 0.0), polar(turns + 0.25, 1.0, 0.0), Vec3::Z)
    }

    /// Tips +z towards +x.
    pub fn pitch(self, turns: f32) -> Self {
        let (s, c) = (sin(turns), cos(turns));
        self.with(vec3(c, 0.0, -s), Vec3::Y, vec3(s, 0.0, c))
    }

    /// Tips +z towards +y.
    pub fn roll(self, turns: f32) -> Self {
        let (s, c) = (sin(turns), cos(turns));
        self.with(Vec3::X, vec3(0.0, c, -s), vec3(0.0, s, c))
    }

    pub fn scale(self, by: f32) -> Self {
        self.with(Vec3::X * by, Vec3::Y * by, Vec3::Z * by)
    }

    /// Swaps x and y, which mirrors the isometric view.
    pub fn mirrored(self) -> Self {
        self.with(Vec3::Y, Vec3::X, Vec3::Z)
    }

    pub fn then(self, inner: Self) -> Self {
        Self { axes: self.axes * inner.axes, origin: self.point(inner.origin) }
    }

    pub fn point(self, local: Vec3) -> Vec3 {
        self.axes * local + self.origin
    }

    pub fn inverse(self) -> Self {
        let axes = self.axes.inverse();
        Self { axes, origin: axes * -self.origin }
    }

    fn with(self, x: Vec3, y: Vec3, z: Vec3) -> Self {
        Self { axes: self.axes * Mat3::from_cols(x, y, z), ..self }
    }
}
