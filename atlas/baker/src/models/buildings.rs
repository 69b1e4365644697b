//! Cottages and the lighthouse.

use super::rocks::stone;
use crate::kit::*;
use crate::sprite::{Pose, Recipe};

pub fn recipes() -> Vec<Recipe> {
    vec![
        Recipe::new("tile/cottage", 4, cottage),
        Recipe::new("tile/lighthouse", 1, lighthouse).animated(4, 3),
    ]
}

/// Half a cottage's length, along its ridge, and half its width.
const HALF: [f32; 2] = [10.0, 8.0];
const EAVES: f32 = 18.0;
const RIDGE: f32 = 29.0;

#[derive(Clone, Copy)]
enum Walls {
    Timbered,
    Stone,
    Boarded(Ink),
}

fn cottage(pose: Pose) -> Model {
    let (roof, walls, trim) = [
        (RED.shift(-0.6), Walls::Timbered, TEAL),
        (BLUE.shift(-0.2), Walls::Boarded(CLOTH.shift(0.9)), RED),
        (AUTUMN.shift(-0.5), Walls::Stone, BLUE),
        (TEAL.shift(-0.4), Walls::Boarded(RED.shift(0.1)), GOLD.shift(-0.3)),
    ][pose.variant];
    let mut m = Model::new(Finish { crease: 2.5, ..Finish::STANDING });
    let place = if pose.variant.is_multiple_of(2) { turned(0.0) } else { turned(0.0).mirrored() };
    m.group(place, |m| {
        let [length, width] = HALF;
        let shell = gabled(block(v(-length, -width, 0.0), v(length, width, RIDGE)), RIDGE);
        m.add(shell, move |p: Vec3| wall(p, walls, trim));
        add_roof(m, roof);
        m.add(block(v(-7.0, -1.0, 20.0), v(-3.0, 3.0, 34.0)), masonry);
        let pot = block(v(-7.5, -1.5, 34.0), v(-2.5, 3.5, 35.5));
        m.add(pot.minus(block(v(-6.3, -0.3, 33.0), v(-3.7, 2.3, 37.0))), ROCK.shift(0.2));
        m.add(block(v(length, -4.0, 0.0), v(length + 2.0, 4.0, 1.5)), ROCK.shift(0.5));
        for x in [-4.5, 4.5] {
            let planter = block(v(x - 2.5, width, 3.5), v(x + 2.5, width + 1.5, 5.5));
            m.add(planter, |p: Vec3| if p.z > 5.4 { LEAF } else { WOOD });
            for (along, petal) in [(-1.5, BLOSSOM), (0.5, GOLD), (2.0, CORAL)] {
                m.dot(v(x + along, width + 1.0, 6.2), petal.flat(3));
            }
        }
    });
    m
}

/// Trims a solid to the pitch of a roof.
fn gabled(solid: Solid, ridge: f32) -> Solid {
    let pitch = (RIDGE - EAVES) / HALF[1];
    solid.cut(up(ridge), v(0.0, pitch, 1.0)).cut(up(ridge), v(0.0, -pitch, 1.0))
}

fn add_roof(m: &mut Model, roof: Ink) {
    let [length, width] = HALF.map(|half| half + 1.8);
    let slab = gabled(block(v(-length, -width, 15.5), v(length, width, 40.0)), RIDGE + 2.6);
    let hollow = gabled(block(v(-20.0, -20.0, 0.0), v(20.0, 20.0, 40.0)), RIDGE - 0.2);
    m.add(slab.minus(hollow), move |p: Vec3| {
        let course = band(p.y.abs(), 1.7);
        let along = p.x + course as f32 * 2.0;
        let lip = p.y.abs().rem_euclid(1.7) > 1.2;
        let weathering = speckle(band(along, 4.0), course, 5);
        let shift = match () {
            () if p.x > length - 0.2 => 0.0,
            () if lip || along.rem_euclid(4.0) < 0.7 => -0.8,
            () if weathering > 0.8 => 0.8,
            () => 0.0,
        };
        roof.shift(shift)
    });
    m.add(
        rod(v(-length, 0.0, RIDGE + 2.0), v(length, 0.0, RIDGE + 2.0), [0.8; 2]),
        roof.shift(0.6),
    );
}

fn masonry(p: Vec3) -> Ink {
    let course = band(p.z, 3.0);
    let along = p.x - p.y + course as f32 * 2.0;
    let mortar = p.z.rem_euclid(3.0) < 1.0;
    ROCK.contrast(0.7).shift(if mortar { 0.1 } else { 0.6 + speckle(band(along, 4.0), course, 6) })
}

/// Windows on the long walls, and a door and an attic light in the gables.
fn wall(p: Vec3, walls: Walls, trim: Ink) -> Ink {
    let gable = p.x.abs() - HALF[0] > p.y.abs() - HALF[1];
    let (along, half) = if gable { (p.y, HALF[1]) } else { (p.x, HALF[0]) };
    let (across, rise) = ((along.abs() - 4.5).abs(), p.z - 9.0);
    let arch = v(along, (p.z - 10.0).max(0.0), 0.0).length();
    let attic = v(along, p.z - 20.5, 0.0).length();
    let glass = |low: bool| FIRE.flat(if low { 3 } else { 4 });
    match walls {
        _ if gable && (-2.0..-1.0).contains(&along) && (6.0..7.0).contains(&p.z) => GOLD.flat(4),
        _ if gable && arch < 3.0 => trim.shift(0.3 - (band(along, 1.0) & 1) as f32 * 0.4),
        _ if gable && arch < 4.0 => WOOD.shift(-0.3),
        _ if gable && attic < 1.7 => glass(p.z < 21.0),
        _ if gable && attic < 2.7 => WOOD.shift(-0.3),

        _ if !gable && across < 1.5 && rise.abs() < 2.0 => glass(rise < 0.0),
        _ if !gable && across < 2.5 && rise.abs() < 3.0 => WOOD.flat(1),
        _ if p.z < 3.0 => masonry(p).shift(-0.6),
        Walls::Stone => masonry(p),
        Walls::Boarded(_) if along.abs() > half - 1.0 => CLOTH.shift(1.0).contrast(0.6),
        Walls::Boarded(ink) => {
            ink.contrast(0.6).shift(if band(p.z, 1.0) % 3 == 0 { -0.8 } else { 0.0 })
        }
        Walls::Timbered if along.abs() > half - 1.0 || (16.0..17.2).contains(&p.z) => WOOD,
        Walls::Timbered => CLOTH.shift(1.0).contrast(0.6),
    }
}

fn lighthouse(pose: Pose) -> Model {
    let mut m = Model::new(Finish::STANDING);
    let mut dice = Dice::new(80);
    m.add(lathe(Vec3::ZERO, [(0.0, 8.6), (7.0, 8.0)]), masonry);
    for turns in [0.42, 0.86, 0.97] {
        m.add(stone(polar(turns, 8.6, 1.0), Vec3::splat(dice.between(2.0, 3.2)), &mut dice), ROCK);
    }
    m.add(lathe(Vec3::ZERO, [(7.0, 7.2), (58.0, 4.8), (62.0, 6.4)]), |p: Vec3| {
        let across = (bearing(p) - 0.16) * 40.0;
        let arch = |sill: f32, top: f32| match p.z > sill {
            true => v(across, (p.z - top).max(0.0) * 0.8, 0.0).length(),
            false => f32::MAX,
        };
        let window = arch(32.0, 35.0).min(arch(52.0, 54.0));
        match () {
            () if arch(0.0, 14.0) < 2.0 => WOOD,
            () if arch(0.0, 14.0) < 2.8 => ROCK.shift(-0.5),
            () if window < 1.1 => BLUE.flat(1),
            () if band(p.z + 1.0, 10.3) % 2 == 0 && p.z > 12.0 => RED.shift(0.3),
            () => CLOTH.shift(0.9),
        }
    });
    m.group(turned(0.16), |m| {
        for stair in [1.0, 2.0, 3.0] {
            m.add(
                block(v(6.0, -2.4, 0.0), v(12.0 - stair * 1.1, 2.4, stair * 2.3)),
                ROCK.shift(0.4),
            );
        }
    });
    m.add(drum(up(62.0), 7.2, 1.5), IRON.shift(0.9));
    m.add(drum(up(63.0), 4.0, 3.0), IRON.shift(0.6));
    m.add(drum(up(66.0), 3.7, 11.0), move |p: Vec3| {
        // The beam sweeps round behind the glazing bars.
        let glow = cos(2.0 * bearing(p) - pose.phase) * 1.1 - (p.z - 70.0).abs() * 0.22;
        let bar = (bearing(p) * 6.0 + 0.7).rem_euclid(1.0) < 0.17;
        if bar { GOLD.flat(1) } else { FIRE.flat(3).shift(glow.max(-0.8) + 0.4) }
    });
    m.add(lathe(up(77.0), [(0.0, 5.2), (3.5, 3.6), (7.5, 0.6)]), RED.shift(0.1));
    m.add(ball(up(85.5), 1.1), GOLD.shift(0.5));
    m.line(up(86.0), up(90.0), IRON.flat(2));
    for post in 0..12 {
        let [here, next] = [post, post + 1].map(|post| polar(post as f32 / 12.0, 6.8, 63.5));
        m.line(here, here + up(3.5), IRON.flat(2));
        m.line(here + up(3.5), next + up(3.5), IRON.flat(3));
    }
    m
}
