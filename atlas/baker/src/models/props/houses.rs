//! A harbour's houses. Each has its door in the gable that faces +x.

use super::*;
use crate::models::camp::{barrel, packing_case};

pub fn recipes() -> Vec<Recipe> {
    vec![
        facing("townhouse", townhouse),
        facing("tavern", tavern),
        facing("warehouse", warehouse),
        facing("chapel", chapel),
        facing("stilt_hut", stilt_hut),
        facing("cabin", cabin),
    ]
}

/// Four walls under a pitched roof, whose ridge runs along x.
#[derive(Clone, Copy)]
struct House {
    length: f32,
    width: f32,
    eaves: f32,
    ridge: f32,
    /// Given the distance along a wall from its middle, the height, and the distance to its end.
    fabric: fn(f32, f32, f32) -> Ink,
    roof: Ink,
    /// The doors and shutters.
    trim: Ink,
    /// The heights of the middles of the rows of windows.
    storeys: &'static [f32],
    /// Half the door's width.
    door: f32,
}

impl House {
    fn add(self, m: &mut Model) {
        let Self { length, width, eaves, ridge, roof, .. } = self;
        let pitch = (ridge - eaves) / width;
        let gabled = |solid: Solid, top: f32| {
            solid.cut(up(top), v(0.0, pitch, 1.0)).cut(up(top), v(0.0, -pitch, 1.0))
        };
        m.add(gabled(slab(length, width, 0.0, ridge), ridge), move |p: Vec3| self.wall(p));
        let cover = gabled(slab(length + 1.8, width + 1.8, eaves - 2.5, ridge + 3.0), ridge + 2.6);
        m.add(cover.minus(gabled(slab(30.0, 30.0, 0.0, ridge), ridge - 0.2)), move |p: Vec3| {
            let course = band(p.y.abs(), 1.7);
            let along = p.x + course as f32 * 2.0;
            roof.shift(match () {
                () if p.x.abs() > length + 1.6 => 0.0,
                () if p.y.abs().rem_euclid(1.7) > 1.2 || along.rem_euclid(4.0) < 0.7 => -0.8,
                () if speckle(band(along, 4.0), course, 5) > 0.8 => 0.8,
                () => 0.0,
            })
        });
        let end = Vec3::X * (length + 1.6);
        m.add(pole(up(ridge + 2.0) - end, up(ridge + 2.0) + end, 0.8), roof.shift(0.6));
    }

    fn wall(self, p: Vec3) -> Ink {
        let is_gable = p.x.abs() - self.length > p.y.abs() - self.width;
        let (along, half) = if is_gable { (p.y, self.width) } else { (p.x, self.length) };
        let has_door = is_gable && p.x > 0.0;
        let arch = v(along, (p.z - 9.5).max(0.0), 0.0).length() - self.door;
        let attic = v(along, p.z - self.eaves - 3.0, 0.0).length();
        let across = (along.abs() - half * 0.5).abs();
        let row = self.storeys.iter().map(|z| p.z - z).find(|rise| rise.abs() < 3.2);
        match row.filter(|_| !has_door || p.z > 14.0) {
            _ if has_door && arch < 0.0 => {
                self.trim.shift(0.2 - (band(along, 1.0) & 1) as f32 * 0.5)
            }
            _ if has_door && arch < 1.0 => WOOD.shift(-0.6),
            _ if is_gable && attic < 1.7 => FIRE.flat(3),
            _ if is_gable && attic < 2.7 => WOOD.shift(-0.6),
            Some(rise) if across < 1.5 && rise.abs() < 2.2 => FIRE.flat(3 + u8::from(rise > 0.0)),
            Some(_) if across < 2.6 => self.trim.shift(-0.6),
            _ => (self.fabric)(along, p.z, half - along.abs()),
        }
    }
}

pub fn ashlar(ink: Ink, along: f32, z: f32) -> Ink {
    let course = band(z, 3.0);
    let stone = band(along + course as f32 * 2.0, 4.0);
    ink.contrast(0.7).shift(if z.rem_euclid(3.0) < 0.9 { -0.6 } else { speckle(stone, course, 6) })
}

/// The game lets smoke out at the top.
fn chimney(m: &mut Model, top: f32) {
    let foot = v(-5.0, 0.0, top - 14.0);
    m.add(post(foot, 2.0, 12.5), |p: Vec3| ashlar(BRICK, p.x - p.y, p.z));
    m.add(post(foot + up(12.5), 2.5, 1.5).minus(post(foot, 1.2, 20.0)), ROCK.shift(0.4));
}

const TOWNHOUSE: House = House {
    length: 9.5,
    width: 8.5,
    eaves: 29.0,
    ridge: 41.0,
    fabric: |along, z, _| ashlar(STONE, along, z),
    roof: SLATE,
    trim: TEAL,
    storeys: &[9.0, 22.0],
    door: 2.8,
};

/// Each way that it faces has its own colours, so that a street is never all alike.
fn townhouse(m: &mut Model, pose: Pose) {
    fn stucco(ink: Ink, along: f32, z: f32, to_end: f32) -> Ink {
        match z {
            ..3.0 => ashlar(ROCK, along, z),
            _ if to_end < 1.2 || (15.0..16.4).contains(&z) => LINEN.shift(0.4),
            _ => ink.contrast(0.6),
        }
    }
    let house = match pose.variant {
        0 => House { fabric: |a, z, e| stucco(CORAL.shift(0.8), a, z, e), ..TOWNHOUSE },
        1 => {
            House { fabric: |a, z, e| stucco(THATCH.shift(1.5), a, z, e), roof: CLAY, ..TOWNHOUSE }
        }
        2 => House { fabric: |a, z, e| stucco(ICE, a, z, e), roof: CLAY, trim: BLUE, ..TOWNHOUSE },
        _ => {
            House { fabric: |a, z, e| stucco(PLASTER.shift(1.0), a, z, e), trim: RED, ..TOWNHOUSE }
        }
    };
    house.add(m);
    chimney(m, 49.0);
    m.add(block(v(9.5, -4.0, 0.0), v(11.5, 4.0, 1.5)), ROCK.shift(0.5));
}

fn tavern(m: &mut Model, _: Pose) {
    let fabric = |along: f32, z: f32, to_end: f32| match z {
        ..14.0 => ashlar(STONE, along, z),
        ..15.6 | 26.0..27.2 => WOOD.shift(-0.3),
        _ if to_end < 1.2 || along.abs() < 0.6 => WOOD.shift(-0.3),
        _ => PLASTER.shift(1.0).contrast(0.6),
    };
    let roof = RED.shift(-0.5);
    let storeys = &[8.5, 21.0];
    House {
        length: 12.0,
        width: 10.5,
        eaves: 27.0,
        fabric,
        roof,
        trim: GREEN.shift(-0.4),
        storeys,
        ..TOWNHOUSE
    }
    .add(m);
    chimney(m, 49.0);
    let awning = |across: f32, out: f32| v(12.0 + out * 4.5, across * 13.0 - 6.5, 17.0 - out * 3.0);
    m.sheet([1, 1], awning, |p: Vec3| if band(p.x, 1.0 / 7.0) % 2 == 0 { RED } else { LINEN });
    m.add(pole(v(12.0, -9.5, 24.0), v(19.0, -9.5, 24.0), 0.5), WROUGHT);
    m.add(block(v(13.6, -9.9, 16.5), v(18.8, -9.1, 23.0)), |p: Vec3| {
        if (p.x - 16.2).abs() < 1.3 && (p.z - 19.7).abs() < 1.9 {
            GOLD.flat(3)
        } else {
            BLUE.flat(1)
        }
    });
    barrel(m, at(v(14.6, 8.0, 0.0)).scale(0.75));
}

fn warehouse(m: &mut Model, _: Pose) {
    let fabric = |along: f32, z: f32, to_end: f32| match z {
        ..5.0 => ashlar(ROCK, along, z),
        _ if to_end < 1.2 => LINEN,
        _ => planks(CLAY.shift(-0.3).contrast(0.6), along, 2.6),
    };
    let (trim, storeys) = (PLANK, &[14.0]);
    House {
        length: 13.0,
        width: 10.5,
        eaves: 21.0,
        ridge: 32.0,
        fabric,
        trim,
        storeys,
        door: 5.4,
        ..TOWNHOUSE
    }
    .add(m);
    let hoist = v(19.0, 0.0, 29.5);
    m.add(pole(hoist - Vec3::X * 7.0, hoist, 0.9), TIMBER);
    m.line(hoist, hoist - up(9.0), SAND.flat(3));
    packing_case(m, at(hoist - up(13.0)), 2.2);
    packing_case(m, at(v(16.0, -8.5, 0.0)), 2.8);
}

fn chapel(m: &mut Model, _: Pose) {
    let fabric = |along: f32, z: f32, to_end: f32| match z < 3.0 || to_end < 1.2 {
        true => ashlar(STONE, along, z),
        false => LINEN.shift(0.3),
    };
    let (roof, trim) = (TEAL.shift(-0.5), BLUE);
    House {
        length: 12.0,
        eaves: 20.0,
        ridge: 31.0,
        fabric,
        roof,
        trim,
        storeys: &[11.0],
        ..TOWNHOUSE
    }
    .add(m);
    let tower = Vec3::X * 6.5;
    m.add(post(tower + up(24.0), 4.2, 14.0), LINEN.shift(0.3));
    for corner in corners(3.4, 3.4) {
        m.add(post(tower + corner + up(38.0), 0.8, 10.0), LINEN.shift(0.3));
    }
    m.add(lathe(tower + up(39.0), [(0.0, 2.6), (1.5, 1.9), (5.0, 1.2)]), BRASS.shift(0.5));
    let steeple = (0..4).fold(post(tower + up(48.0), 5.0, 16.0), |steeple, side| {
        steeple.cut(tower + up(64.0), polar(side as f32 / 4.0, 1.0, 0.32))
    });
    m.add(steeple, move |p: Vec3| planks(roof, p.z, 3.0));
    m.add(ball(tower + up(64.5), 1.2), BRASS.shift(0.5));
}

fn stilt_hut(m: &mut Model, _: Pose) {
    for foot in corners(8.0, 7.0) {
        m.add(pole(foot, foot + up(7.0), 1.0), TIMBER);
    }
    m.add(block(v(-9.0, -8.5, 6.0), v(11.0, 8.5, 7.5)), |p: Vec3| {
        planks(PLANK.shift(0.5), p.x, 2.5)
    });
    m.add(slab(7.0, 7.0, 7.5, 23.0), |p: Vec3| {
        let along = if p.x.abs() > p.y.abs() { p.y } else { p.x };
        match (along.abs(), p.z) {
            (..2.5, ..18.0) if p.x > 6.9 => WOOD.flat(0),
            (..2.0, 12.0..16.0) => FIRE.flat(3),
            _ => planks(SAND.shift(-0.2), along, 2.0),
        }
    });
    for (z, radius, top) in [(21.0, 12.4, 7.0), (26.0, 9.0, 3.4), (32.0, 5.0, 0.6)] {
        m.add(lathe(up(z), [(0.0, radius), (8.0, top)]), |p: Vec3| {
            THATCH.shift(speckle(band(bearing(p), 0.016), band(p.z, 5.0), 2) * 1.2 - 0.3)
        });
    }
    for rung in [1.0, 2.0] {
        m.add(
            block(
                v(15.0 - rung * 2.0, -2.6, rung * 2.0),
                v(17.0 - rung * 2.0, 2.6, rung * 2.0 + 1.0),
            ),
            TIMBER,
        );
    }
}

fn cabin(m: &mut Model, _: Pose) {
    let fabric = |_, z: f32, _| WOOD.contrast(0.7).shift(z.rem_euclid(3.0) * 0.6 - 0.7);
    let roof = SNOW.shift(1.7).contrast(0.6);
    House {
        length: 10.5,
        eaves: 17.0,
        ridge: 28.0,
        fabric,
        roof,
        trim: RED,
        storeys: &[9.0],
        ..TOWNHOUSE
    }
    .add(m);
    chimney(m, 36.0);
    for (corner, log) in
        corners(10.7, 8.7).into_iter().flat_map(|at| [0, 1, 2, 3, 4].map(|log| (at, log)))
    {
        m.add(ball(corner + up(1.5 + log as f32 * 3.0), 1.3), WOOD.shift(1.0));
    }
}
