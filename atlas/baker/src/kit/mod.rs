//! The modelling kit. Lengths are voxels, 16 to a tile, with z up; angles are turns.

mod maths;
mod model;
mod solid;

pub use glam::{Vec3, vec3 as v};
pub use maths::*;
pub use model::{Finish, Legend, Mark, Model, Paint, Part, Shape, Vertex};
pub use solid::*;

pub use crate::palette::*;
