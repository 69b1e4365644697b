//! Tables, seats and beds.

use super::*;

pub fn recipes() -> Vec<Recipe> {
    vec![
        varied("table", 16, table),
        varied("counter", 16, counter),
        varied("round_table", 1, round_table),
        facing("chair", chair),
        varied("stool", 1, stool),
        facing("bench", bench),
        facing("bed", bed),
    ]
}

/// A top that reaches its neighbours, and stops short of the tile's other sides.
#[derive(Clone, Copy)]
struct Top {
    /// Towards +x, +y, −x and −y.
    joins: [bool; 4],
    half: f32,
}

impl Top {
    fn new(pose: Pose, half: f32) -> Self {
        Self { joins: [1, 2, 4, 8].map(|bit| pose.variant & bit != 0), half }
    }

    /// Adds a layer between two heights, which runs on into the next tiles with no seam.
    fn layer(self, m: &mut Model, inset: f32, [bottom, top]: [f32; 2], paint: impl Paint) {
        let out_to = |end: f32| {
            let [a, b, c, d] = self.joins.map(|joins| if joins { end } else { self.half - inset });
            block(v(-c, -d, bottom), v(a, b, top))
        };
        m.add(out_to(8.0), paint);
        m.beside(|m| m.add(out_to(14.0).minus(slab(8.0, 8.0, -1.0, 20.0)), TIMBER));
    }

    /// How far a point is from the nearest free edge.
    fn margin(self, p: Vec3) -> f32 {
        let sides = [p.x, p.y, -p.x, -p.y].into_iter().zip(self.joins);
        sides.filter(|side| !side.1).fold(f32::MAX, |least, side| least.min(self.half - side.0))
    }
}

fn table(m: &mut Model, pose: Pose) {
    let top = Top::new(pose, 7.0);
    let [a, b, c, d] = top.joins;
    let runs_along_y = (b || d) && !(a || c);
    top.layer(m, 0.0, [6.0, 8.0], move |p: Vec3| match top.margin(p) {
        _ if p.z < 7.9 => WOOD.shift(-0.4).contrast(0.7),
        ..1.0 => WOOD.flat(4),
        _ => planks(WOOD.flat(3), if runs_along_y { p.x } else { p.y }, 4.0),
    });
    for (foot, joined) in corners(5.0, 5.0).into_iter().zip([a || b, c || b, c || d, a || d]) {
        if !joined {
            m.add(post(foot, 1.0, 6.0), WOOD.shift(-0.3));
        }
    }
}

fn counter(m: &mut Model, pose: Pose) {
    let top = Top::new(pose, 6.0);
    top.layer(m, 1.0, [0.0, 8.0], |p: Vec3| match p.z {
        ..1.2 => WOOD.flat(0),
        2.0..3.0 => BRASS.shift(-0.3),
        _ => planks(WOOD.shift(0.2), p.x + p.y, 4.0),
    });
    top.layer(m, 0.0, [8.0, 10.0], move |p: Vec3| match top.margin(p) {
        _ if p.z < 9.9 => AUTUMN.shift(-1.5).contrast(0.6),
        ..1.0 => TAN.flat(3),
        _ if speckle(band(p.x, 4.0), band(p.y, 1.0), 3) < 0.12 => TAN.flat(1),
        _ => TAN.flat(2),
    });
}

fn round_table(m: &mut Model, _: Pose) {
    m.add(lathe(Vec3::ZERO, [(0.0, 3.8), (1.5, 1.4), (6.5, 1.4)]), WOOD);
    m.add(drum(up(6.4), 6.6, 1.6), |p: Vec3| match reach(p) {
        _ if p.z < 7.9 => WOOD,
        5.6.. => WOOD.flat(4),
        _ => planks(WOOD.flat(3), p.y + 2.0, 4.0),
    });
}

fn chair(m: &mut Model, _: Pose) {
    for foot in corners(2.6, 2.6) {
        m.add(post(foot, 0.6, if foot.x < 0.0 { 13.0 } else { 4.0 }), TIMBER);
    }
    m.add(slab(3.2, 3.2, 3.6, 4.8), TIMBER.shift(0.3));
    m.add(egg(v(0.3, 0.0, 4.8), v(2.7, 2.7, 0.9)), RED);
    for z in [7.2, 10.4] {
        m.add(block(v(-3.1, -2.6, z), v(-2.1, 2.6, z + 1.8)), TIMBER.shift(0.6));
    }
}

fn stool(m: &mut Model, _: Pose) {
    for leg in [FRONT, FRONT + 0.333, FRONT + 0.667] {
        m.add(pole(polar(leg, 3.0, 0.0), polar(leg, 1.8, 4.5), 0.65), TIMBER);
    }
    m.add(drum(up(4.4), 3.2, 1.4), TIMBER.shift(0.5));
}

fn bench(m: &mut Model, _: Pose) {
    for y in [-6.2, 6.2] {
        m.add(block(v(-2.4, y - 0.7, 0.0), v(2.4, y + 0.7, 4.0)), WOOD);
        m.add(post(v(-2.6, y, 0.0), 0.7, 11.0), WOOD);
    }
    m.add(slab(3.0, 7.6, 3.8, 5.0), |p: Vec3| planks(TIMBER.shift(0.3), p.x + 0.4, 4.0));
    m.add(block(v(-2.6, -7.6, 7.6), v(-1.6, 7.6, 10.4)), TIMBER.shift(0.7));
}

fn bed(m: &mut Model, _: Pose) {
    for foot in corners(7.2, 5.0) {
        let height = if foot.x < 0.0 { 11.0 } else { 6.5 };
        m.add(post(foot, 0.8, height), TIMBER);
        m.add(ball(foot + up(height + 0.5), 1.0), TIMBER.shift(0.6));
    }
    m.add(block(v(-7.8, -5.0, 2.0), v(-6.6, 5.0, 10.0)), |p: Vec3| planks(TIMBER, p.y, 2.5));
    m.add(slab(7.6, 5.2, 1.5, 3.2), TIMBER);
    m.add(slab(6.8, 4.6, 3.2, 5.0), LINEN);
    m.add(egg(v(-4.6, 0.0, 5.6), v(1.9, 3.4, 1.3)), LINEN.shift(0.4));
    m.add(block(v(-2.4, -5.3, 2.6), v(7.0, 5.3, 5.8)), |p: Vec3| match p.x {
        ..-0.6 => LINEN,
        _ => BLUE.contrast(0.6).shift(((band(p.x, 2.5) + band(p.y, 2.5)) & 1) as f32 - 0.5),
    });
}
