//! The sloop's hull and fittings. Her bow points along +x, and z is 0 at the waterline.

use super::rigging;
use crate::kit::*;
use crate::sprite::{Pose, Recipe};

const HALF_LENGTH: f32 = 24.0;
const HALF_BEAM: f32 = 9.6;
const MAIN_DECK: f32 = 6.0;
/// The game stands the captain at this height, 14 voxels aft of the centre.
const QUARTERDECK: f32 = 10.0;
/// Where the quarterdeck begins.
const BREAK: f32 = -8.0;
const BULWARK: f32 = 1.3;
const GUNS: [f32; 3] = [-4.0, 3.0, 10.0];
const GUN_HEIGHT: f32 = 5.6;

pub fn recipes() -> Vec<Recipe> {
    vec![Recipe::new("ship/sloop", 32, sloop).animated(4, 0)]
}

fn sloop(pose: Pose) -> Model {
    let mut m = Model::new(Finish { crease: 3.0, ..Finish::STANDING });
    add_sloop(&mut m, pose);
    m
}

pub fn add_sloop(m: &mut Model, pose: Pose) {
    m.group(turned(pose.turns), |m| {
        hull(m);
        fittings(m);
        rigging::add(m, pose);
    });
}

/// The sweep of the planks: lowest amidships, and rising to bow and stern.
fn sheer(x: f32) -> f32 {
    let from_waist = x / HALF_LENGTH;
    from_waist * from_waist * if x > 0.0 { 4.0 } else { 1.6 }
}

fn rail(x: f32) -> f32 {
    8.6 + sheer(x) + 2.6 * ((BREAK + 2.0 - x) / 2.5).clamp(0.0, 1.0)
}

fn deck(x: f32) -> f32 {
    if x < BREAK { QUARTERDECK } else { MAIN_DECK + sheer(x) * 0.8 }
}

/// How far a point lies outside the planking.
fn outside(p: Vec3) -> f32 {
    let depth = (1.0 - p.z / 9.0).max(0.0);
    let (stem, transom) = (HALF_LENGTH - 4.5 * depth * depth, 2.0 * depth - HALF_LENGTH);
    let (fore, aft) = ((p.x / stem).max(0.0), (p.x / transom).max(0.0));
    let taper = 1.0 - fore * fore * fore - 0.3 * aft * aft;
    let side = p.y.abs() - HALF_BEAM * taper * (1.0 - 0.16 * depth * depth);
    (side * 0.75).max(transom - p.x)
}

fn hull(m: &mut Model) {
    let corner = v(HALF_LENGTH, HALF_BEAM, 0.0);
    let shell = field(-corner, corner + up(14.0), |p| {
        let well = (outside(p) + BULWARK).max(MAIN_DECK + sheer(p.x) * 0.8 - p.z);
        outside(p).max((p.z - rail(p.x)) * 0.7).max(-well)
    });
    m.add(shell, planking);
    let cabin = field(-corner, v(BREAK, HALF_BEAM, QUARTERDECK), |p| {
        (outside(p) + BULWARK / 2.0).max(p.x - BREAK).max(p.z - QUARTERDECK)
    });
    m.add(cabin, |p: Vec3| match (p.z < QUARTERDECK - 0.1, p.y.abs()) {
        (true, ..1.8) => WOOD.flat(0),
        (true, _) => TEAM,
        (false, _) => deck_boards(p),
    });
}

fn deck_boards(p: Vec3) -> Ink {
    WOOD.contrast(0.55).shift(if (p.y + 0.4).rem_euclid(3.2) < 0.7 { 0.5 } else { 1.3 })
}

fn planking(p: Vec3) -> Ink {
    let strake = p.z - sheer(p.x);
    let port =
        GUNS.iter().map(|x| (p.x - x).abs()).fold(f32::MAX, f32::min).max((p.z - GUN_HEIGHT).abs());
    let window = match p.x < 1.0 - HALF_LENGTH {
        true => p.y.abs() < 5.2 && (p.y + 1.2).rem_euclid(3.6) < 2.4,
        false => (-20.0..-11.0).contains(&p.x) && (p.x + 20.0).rem_euclid(4.5) < 2.4,
    };
    match strake {
        _ if p.z > rail(p.x) - 0.7 => GOLD.contrast(0.5).shift(-0.2),
        _ if outside(p) < -0.6 && p.z < deck(p.x) + 0.2 => deck_boards(p),
        _ if outside(p) < -0.6 => WOOD.shift(-0.7),
        _ if port < 1.7 => IRON.flat(0),
        5.6..8.2 if window => FIRE.flat(3),
        _ if p.z < 1.1 => WOOD.flat(1),
        8.8.. => WOOD.contrast(0.7).shift(-0.2),
        4.2..8.8 => TEAM.contrast(0.6).shift(0.1),
        3.2..4.2 => CLOTH.flat(3),
        _ => WOOD.contrast(0.7).shift(0.2),
    }
}

fn fittings(m: &mut Model) {
    for (x, side) in GUNS.into_iter().flat_map(|x| [(x, -1.0), (x, 1.0)]) {
        let muzzle = HALF_BEAM + 1.9 - x.max(0.0) * 0.07;
        let barrel =
            rod(v(x, side * 5.6, GUN_HEIGHT + 1.4), v(x, side * muzzle, GUN_HEIGHT), [1.3, 1.0]);
        m.add(barrel, IRON.shift(0.3).contrast(1.4));
    }
    let grating =
        |p: Vec3| WOOD.flat(if (band(p.x, 1.2) + band(p.y, 1.2)) % 2 == 0 { 1 } else { 3 });
    m.add(block(v(11.0, -2.0, MAIN_DECK), v(15.5, 2.0, MAIN_DECK + 2.0)), grating);
    m.add(rod(v(19.0, 0.0, 10.5), rigging::BOWSPRIT, [1.0, 0.55]), WOOD.shift(0.7));
    m.add(rod(v(22.5, 0.0, 6.5), v(24.5, 0.0, 10.0), [0.8, 1.3]), GOLD.shift(0.5));
    m.add(block(v(-24.5, -0.5, 0.0), v(-22.0, 0.5, 4.5)), WOOD);

    let wheel = at(v(BREAK - 0.8, 0.0, QUARTERDECK + 4.4));
    m.add(rod(wheel.origin - up(4.4), wheel.origin, [0.7; 2]), WOOD);
    m.group(wheel.pitch(0.25), |m| {
        m.add(hoop(Vec3::ZERO, 2.2, 0.5), WOOD.shift(0.4));
        for spoke in [0.0, 0.167, 0.333] {
            m.line(polar(spoke, 3.2, 0.0), polar(spoke, -3.2, 0.0), GOLD.flat(2));
        }
    });

    let lantern = v(-24.5, 0.0, 15.5);
    m.add(rod(v(-23.0, 0.0, 12.0), lantern, [0.5; 2]), IRON);
    m.add(lathe(lantern, [(0.0, 1.0), (3.2, 1.4)]), FIRE.flat(3).shift(0.3).contrast(0.6));
    m.add(lathe(lantern, [(3.2, 1.6), (5.0, 0.3)]), IRON.shift(0.5));
}
