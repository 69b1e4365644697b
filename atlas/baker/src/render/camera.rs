//! The parallel projections. In each, a higher point on a pixel's ray is a nearer one.

use glam::{Mat2, Vec2, Vec3, vec2, vec3};

#[derive(Clone, Copy)]
pub struct Camera {
    /// From the ground to the screen.
    ground: Mat2,
    /// Towards the viewer, rising by one.
    pub ray: Vec3,
}

const TO_SUN: Vec3 = vec3(-0.15, 0.5, 1.0);

impl Camera {
    pub const ISOMETRIC: Self =
        Self { ground: Mat2::from_cols(vec2(1.0, 0.5), vec2(-1.0, 0.5)), ray: Vec3::ONE };
    pub const TOP_DOWN: Self = Self { ground: Mat2::IDENTITY, ray: Vec3::Z };
    /// The sun's own view, fine enough for the shade that parts cast on each other.
    pub const SUN: Self = Self { ground: Mat2::from_diagonal(Vec2::splat(1.5)), ray: TO_SUN };

    /// The camera that sees a model where this one sees its shadow.
    pub fn of_shadow(self) -> Self {
        Self { ray: TO_SUN, ..self }
    }

    /// The same view, with everything so many times the size.
    pub fn zoomed(self, times: f32) -> Self {
        Self { ground: self.ground * times, ..self }
    }

    pub fn project(self, point: Vec3) -> Vec2 {
        self.ground * (point - self.ray * point.z).truncate()
    }

    /// Where the ray through a point of the screen meets the ground.
    pub fn foot(self, screen: Vec2) -> Vec3 {
        (self.ground.inverse() * screen).extend(0.0)
    }
}
