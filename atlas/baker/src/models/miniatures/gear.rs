//! What figures carry. Each is gripped at the origin and points up.

use super::person::{BRASS, STEEL};
use super::{TRIM, both};
use crate::kit::*;

const BLADE: Ink = SNOW.shift(1.0);

pub fn sword(m: &mut Model, length: f32) {
    m.add(rod(up(2.0), up(length), [0.85, 0.45]), BLADE);
    m.add(rod(v(0.0, -1.6, 1.6), v(0.0, 1.6, 1.6), [0.6; 2]), BRASS);
    m.add(ball(up(-1.6), 0.7), BRASS);
}

/// A curved blade, which bends towards `side`.
pub fn cutlass(m: &mut Model, side: f32, ink: Ink) {
    let belly = v(0.0, side * 1.6, 7.0);
    m.add(rod(up(1.5), belly, [0.6, 1.05]), ink);
    m.add(rod(belly, v(0.0, side * 0.8, 11.5), [1.05, 0.35]), ink);
    m.add(egg(up(1.2), v(1.4, 1.4, 0.7)), BRASS);
}

pub fn haft(m: &mut Model, from: f32, to: f32) {
    m.add(rod(up(from), up(to), [0.55; 2]), WOOD.shift(0.6));
}

/// A crescent blade on one side of a haft, at a height.
pub fn axe_head(m: &mut Model, side: f32, z: f32) {
    let blade = egg(v(0.0, side * 1.2, z), v(0.8, 2.8, 3.6));
    let blade = blade.minus(ball(up(z + 3.2), 2.0)).minus(ball(up(z - 3.2), 2.0));
    let paint = |p: Vec3| if p.y.abs() > 2.8 { SNOW.flat(4) } else { STEEL };
    m.add(blade.cut(Vec3::ZERO, Vec3::Y * -side), paint);
}

pub fn spear(m: &mut Model, length: f32) {
    haft(m, -6.0, length);
    m.add(lathe(up(length), [(0.0, 0.5), (1.4, 1.3), (5.5, 0.2)]), BLADE);
}

pub fn kite_shield(m: &mut Model) {
    let outline = |p: Vec3| (p.y.abs() - 2.9 + (0.5 - p.z).max(0.0) * 0.5).max(p.z - 4.0);
    let plate = field(v(0.8, -3.0, -5.0), v(2.0, 3.0, 4.0), move |p| {
        outline(p).max((p.x - 1.4).abs() - 0.6)
    });
    m.add(plate, move |p: Vec3| match () {
        () if p.x < 0.9 => WOOD,
        () if outline(p) > -0.7 => STEEL.shift(0.8),
        () if p.y.abs() < 0.5 || (p.z - 1.0).abs() < 0.6 => GOLD.flat(3),
        () => TEAM.flat(2),
    });
}

pub fn buckler(m: &mut Model) {
    m.group(at(Vec3::X * 0.8).pitch(0.23), |m| {
        m.add(drum(Vec3::ZERO, 3.3, 1.0), |p: Vec3| match reach(p) {
            2.6.. => STEEL,
            _ if p.x * p.y > 0.0 => TRIM.shift(0.5),
            _ => WOOD.shift(1.2),
        });
        m.add(ball(up(1.0), 1.0), STEEL.shift(0.8));
    });
}

/// A longbow, which bellies out towards `side`.
pub fn bow(m: &mut Model, side: f32) {
    let point = |share: f32| v(0.0, side * (1.4 - share * share * 3.2), share * 8.5 + 2.0);
    both(|end| {
        for [from, to] in [[0.0, 0.4], [0.4, 0.75], [0.75, 1.0]] {
            m.add(rod(point(from * end), point(to * end), [0.55; 2]), AUTUMN.shift(0.2));
        }
    });
    m.line(point(-1.0), point(1.0), CLOTH.flat(1));
}

/// A studded club.
pub fn club(m: &mut Model, length: f32, radius: f32) {
    m.add(rod(up(-radius), up(length), [radius * 0.35, radius]), WOOD.shift(0.4));
    for stud in 0..7 {
        let root = up(length - (stud % 3) as f32 * radius * 0.7);
        let tip = root + polar(stud as f32 * 0.382, radius * 1.45, 0.5);
        m.add(rod(root, tip, [radius * 0.45, 0.3]), STEEL.shift(0.6));
    }
}
