//! A model: painted solids and sheets, and marks that are exact to the pixel.

use std::rc::Rc;

use glam::{Vec3, vec3};

use super::{Ink, Place, Solid, at};

/// The ink at each point of a part, in the part's own coordinates.
pub trait Paint: 'static {
    fn at(&self, point: Vec3) -> Ink;
}

impl Paint for Ink {
    fn at(&self, _: Vec3) -> Ink {
        *self
    }
}

impl<F: Fn(Vec3) -> Ink + 'static> Paint for F {
    fn at(&self, point: Vec3) -> Ink {
        self(point)
    }
}

/// The ink of each letter in a drawing. Other letters are clear.
pub type Legend = Vec<(char, Ink)>;

pub struct Part {
    pub shape: Shape,
    pub paint: Rc<dyn Paint>,
    /// Added to the normal, so that many small parts shade as one mass.
    pub lean: Vec3,
}

pub enum Shape {
    Solid { solid: Solid, place: Place },
    Triangle([Vertex; 3]),
}

#[derive(Clone, Copy)]
pub struct Vertex {
    pub point: Vec3,
    pub normal: Vec3,
    /// What the paint is asked about.
    pub local: Vec3,
}

/// Detail too fine for solids. Marks get no light, outline or shadow.
pub enum Mark {
    /// One pixel wide.
    Line { from: Vec3, to: Vec3, ink: Ink },
    /// A drawing that stands on `foot` and faces the viewer.
    Stamp { foot: Vec3, rows: &'static [&'static str], legend: Legend },
    /// A drawing centred on `centre`, which colours only nearby surfaces of the ramp `on`, and
    /// only while `outward` faces the viewer.
    Decal { centre: Vec3, outward: Vec3, rows: &'static [&'static str], legend: Legend, on: Ink },
}

/// How a model is drawn.
#[derive(Clone, Copy)]
pub struct Finish {
    pub outline: bool,
    pub shadow: bool,
    /// The radius of a patch of shadow round the anchor, which seats the model on the ground.
    pub pool: f32,
    /// Nothing below this height is drawn.
    pub floor: f32,
    /// A jump in depth of this much gets a dark line behind it.
    pub crease: f32,
}

impl Finish {
    /// For what stands on the ground or floats.
    pub const STANDING: Self =
        Self { outline: true, shadow: true, pool: 0.0, floor: 0.0, crease: 3.5 };
    /// For ground cover, and what lies under water.
    pub const SOFT: Self = Self { outline: false, shadow: false, ..Self::STANDING };
    /// For what is centred on its anchor, in the air.
    pub const AIRBORNE: Self = Self { floor: -64.0, ..Self::SOFT };
}

pub struct Model {
    pub parts: Vec<Part>,
    pub marks: Vec<Mark>,
    /// What the next tiles will draw where they join this one.
    pub neighbours: Vec<Part>,
    pub finish: Finish,
    place: Place,
}

impl Model {
    pub fn new(finish: Finish) -> Self {
        let (parts, marks, neighbours) = Default::default();
        Self { parts, marks, neighbours, finish, place: at(Vec3::ZERO) }
    }

    /// Builds what the next tiles will draw. No outline is drawn over it, and it wins ties of depth.
    pub fn beside(&mut self, build: impl FnOnce(&mut Self)) {
        let (parts, marks) = (self.parts.len(), self.marks.len());
        build(self);
        self.neighbours.extend(self.parts.drain(parts..));
        self.marks.truncate(marks);
    }

    /// Builds a group of parts in coordinates of its own.
    pub fn group(&mut self, place: Place, build: impl FnOnce(&mut Self)) {
        let outer = self.place;
        self.place = outer.then(place);
        build(self);
        self.place = outer;
    }

    pub fn add(&mut self, solid: Solid, paint: impl Paint) {
        self.add_leaning(solid, Vec3::ZERO, paint);
    }

    /// Adds a solid that is lit as if it faced `lean`: wholly so, if `lean` is long.
    pub fn add_leaning(&mut self, solid: Solid, lean: Vec3, paint: impl Paint) {
        let shape = Shape::Solid { solid, place: self.place };
        self.parts.push(Part { shape, paint: Rc::new(paint), lean: self.place.axes * lean });
    }

    /// Adds a thin surface over the unit square, in so many cells. Its paint is given `(u, v, 0)`.
    pub fn sheet(&mut self, cells: [u8; 2], shape: impl Fn(f32, f32) -> Vec3, paint: impl Paint) {
        self.torn_sheet(cells, shape, |_| true, paint);
    }

    /// Adds a sheet that is there only where `is_whole`, which is given what its paint is.
    pub fn torn_sheet(
        &mut self,
        cells: [u8; 2],
        shape: impl Fn(f32, f32) -> Vec3,
        is_whole: impl Fn(Vec3) -> bool,
        paint: impl Paint,
    ) {
        const NEAR: f32 = 0.02;
        let (paint, place) = (Rc::new(paint), self.place);
        let point = |u, v| place.point(shape(u, v));
        let vertex = |(column, row): (u8, u8)| {
            let u = f32::from(column) / f32::from(cells[0]);
            let v = f32::from(row) / f32::from(cells[1]);
            let across = point(u + NEAR, v) - point(u - NEAR, v);
            let normal = across.cross(point(u, v + NEAR) - point(u, v - NEAR));
            Vertex {
                point: point(u, v),
                normal: normal.normalize_or_zero(),
                local: vec3(u, v, 0.0),
            }
        };
        for (u, v) in (0..cells[0]).flat_map(|u| (0..cells[1]).map(move |v| (u, v))) {
            for corner in [(u + 1, v), (u, v + 1)] {
                let vertices = [(u, v), corner, (u + 1, v + 1)].map(vertex);
                if is_whole(vertices.iter().map(|vertex| vertex.local).sum::<Vec3>() / 3.0) {
                    let shape = Shape::Triangle(vertices);
                    self.parts.push(Part { shape, paint: paint.clone(), lean: Vec3::ZERO });
                }
            }
        }
    }

    pub fn line(&mut self, from: Vec3, to: Vec3, ink: Ink) {
        self.marks.push(Mark::Line { from: self.place.point(from), to: self.place.point(to), ink });
    }

    pub fn dot(&mut self, point: Vec3, ink: Ink) {
        self.line(point, point, ink);
    }

    pub fn stamp(&mut self, foot: Vec3, rows: &'static [&'static str], legend: &[(char, Ink)]) {
        let (foot, legend) = (self.place.point(foot), legend.to_vec());
        self.marks.push(Mark::Stamp { foot, rows, legend });
    }

    /// Adds a decal that faces away from the group's origin.
    pub fn decal(
        &mut self,
        centre: Vec3,
        on: Ink,
        rows: &'static [&'static str],
        legend: &[(char, Ink)],
    ) {
        let outward = (self.place.axes * centre).normalize_or_zero();
        let (centre, legend) = (self.place.point(centre), legend.to_vec());
        self.marks.push(Mark::Decal { centre, outward, rows, legend, on });
    }
}
