//! Finds the nearest surface along each pixel's ray.

use glam::{IVec2, Vec2, Vec3, ivec2};

use super::Camera;
use crate::kit::{Model, Part, Place, Shape, Solid, Vertex};

/// What one pixel sees.
#[derive(Clone, Copy)]
pub struct Hit {
    pub point: Vec3,
    pub normal: Vec3,
    /// The point in its part's coordinates.
    pub local: Vec3,
    pub part: usize,
}

/// What each pixel of a rectangle sees.
pub struct Trace {
    pub min: IVec2,
    pub size: IVec2,
    hits: Vec<Option<Hit>>,
}

impl Trace {
    pub fn new(model: &Model, camera: Camera) -> Self {
        Self::of_parts(&model.parts, model.finish.floor, camera)
    }

    pub fn of_parts(parts: &[Part], floor: f32, camera: Camera) -> Self {
        let extents: Vec<_> = parts.iter().map(|part| extent(part, camera)).collect();
        let min = extents.iter().fold(IVec2::ZERO, |min, extent| min.min(extent.0));
        let size = extents.iter().fold(IVec2::ZERO, |max, extent| max.max(extent.1)) - min;
        let mut hits: Vec<Option<Hit>> = vec![None; (size.x * size.y) as usize];
        for (index, (part, (from, to))) in parts.iter().zip(extents).enumerate() {
            let cast = caster(part, index, camera);
            for pixel in pixels(from, to) {
                let slot = &mut hits[((pixel.y - min.y) * size.x + pixel.x - min.x) as usize];
                let floor = slot.map_or(floor, |hit| hit.point.z);
                if let Some(hit) = cast(pixel.as_vec2() + 0.5, floor) {
                    *slot = Some(hit);
                }
            }
        }
        Self { min, size, hits }
    }

    pub fn get(&self, pixel: IVec2) -> Option<Hit> {
        let at = pixel - self.min;
        let inside = at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all();
        inside.then(|| self.hits[(at.y * self.size.x + at.x) as usize]).flatten()
    }

    pub fn hits(&self) -> impl Iterator<Item = (IVec2, Hit)> {
        pixels(self.min, self.min + self.size).filter_map(|at| Some((at, self.get(at)?)))
    }
}

/// The pixels of a rectangle, row by row.
pub fn pixels(from: IVec2, to: IVec2) -> impl Iterator<Item = IVec2> {
    (from.y..to.y).flat_map(move |y| (from.x..to.x).map(move |x| ivec2(x, y)))
}

/// The rectangle of pixels that a part may touch.
fn extent(part: &Part, camera: Camera) -> (IVec2, IVec2) {
    let corners: [Vec3; 8] = std::array::from_fn(|corner| match &part.shape {
        Shape::Triangle(vertices) => vertices[corner % 3].point,
        Shape::Solid { solid, place } => {
            let far = [1, 2, 4].map(|bit| corner & bit != 0);
            place.point(Vec3::select(far.into(), solid.max, solid.min))
        }
    });
    let corners = corners.map(|corner| camera.project(corner));
    let min = corners.into_iter().fold(Vec2::MAX, Vec2::min);
    let max = corners.into_iter().fold(Vec2::MIN, Vec2::max);
    (min.floor().as_ivec2(), max.ceil().as_ivec2())
}

/// A function from a point of the screen to the part's surface there, if that is above a height.
fn caster(part: &Part, index: usize, camera: Camera) -> impl Fn(Vec2, f32) -> Option<Hit> {
    let inverse = match &part.shape {
        Shape::Solid { place, .. } => place.inverse(),
        Shape::Triangle(_) => crate::kit::at(Vec3::ZERO),
    };
    move |screen, floor| {
        let Vertex { point, normal, local } = match &part.shape {
            Shape::Solid { solid, .. } => march(solid, inverse, camera, screen, floor)?,
            Shape::Triangle(vertices) => interpolate(vertices, camera, screen)?,
        };
        let normal = (normal.normalize_or(Vec3::Z) + part.lean).normalize_or(Vec3::Z);
        (point.z >= floor).then_some(Hit { point, normal, local, part: index })
    }
}

fn march(
    solid: &Solid,
    inverse: Place,
    camera: Camera,
    screen: Vec2,
    floor: f32,
) -> Option<Vertex> {
    const LEAST_STEP: f32 = 0.08;
    let foot = camera.foot(screen);
    let (start, ray) = (inverse.point(foot), inverse.axes * camera.ray);
    let distance = |z: f32| (solid.distance)(start + ray * z);

    // The nudge keeps a ray that is parallel to a face of the box from dividing by zero.
    let (a, b) = ((solid.min - start) / (ray + 1e-9), (solid.max - start) / (ray + 1e-9));
    let lowest = a.min(b).max_element().max(floor);
    let mut inside = a.max(b).min_element();
    let mut outside = inside;
    let pace = 0.65 / ray.length();
    loop {
        if inside < lowest {
            return None;
        }
        let gap = distance(inside);
        if gap <= 0.0 {
            break;
        }
        outside = inside;
        inside -= (gap * pace).max(LEAST_STEP);
    }
    for _ in 0..4 {
        let middle = (inside + outside) / 2.0;
        *(if distance(middle) <= 0.0 { &mut inside } else { &mut outside }) = middle;
    }

    let local = start + ray * inside;
    let slope = Vec3::AXES
        .map(|axis| (solid.distance)(local + axis * 0.05) - (solid.distance)(local - axis * 0.05));
    let normal = inverse.axes.transpose() * Vec3::from(slope);
    Some(Vertex { point: foot + camera.ray * inside, normal, local })
}

fn interpolate(vertices: &[Vertex; 3], camera: Camera, screen: Vec2) -> Option<Vertex> {
    let [a, b, c] = vertices.map(|vertex| camera.project(vertex.point) - screen);
    let areas = Vec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
    let total = areas.element_sum();
    if total.abs() < 1e-5 || (areas / total).min_element() < -1e-4 {
        return None;
    }
    let blend = |[a, b, c]: [Vec3; 3]| (a * areas.x + b * areas.y + c * areas.z) / total;
    let normal = blend(vertices.map(|vertex| vertex.normal));
    Some(Vertex {
        point: blend(vertices.map(|vertex| vertex.point)),
        normal: normal * normal.dot(camera.ray).signum(),
        local: blend(vertices.map(|vertex| vertex.local)),
    })
}
