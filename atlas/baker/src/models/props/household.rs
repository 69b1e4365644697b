//! What stands against the wall of a room, and what lies on its floor.

use super::*;
use crate::models::camp::barrel;
use crate::models::trees::frond;

/// What stands against a wall has its back this far from the middle of its tile.
const BACK: f32 = -7.5;

pub fn recipes() -> Vec<Recipe> {
    vec![
        fronted("bookcase", 23.0, 7.0, bookcase),
        fronted("wardrobe", 23.0, 5.0, wardrobe),
        fronted("dresser", 18.0, 5.0, dresser),
        facing("fireplace", fireplace).animated(4, 8),
        facing("keg", keg),
        facing("lectern", lectern),
        fronted("notice_board", 12.0, 7.0, notice_board),
        varied("potted_plant", 2, potted_plant),
        varied("candelabra", 1, candelabra).animated(4, 6),
        flat("pelt", 1, pelt),
    ]
}

/// A box from the wall out to `front`, by half its width, between two heights.
fn fitted(front: f32, half: f32, bottom: f32, top: f32) -> Solid {
    block(v(BACK, -half, bottom), v(front, half, top))
}

fn bookcase(m: &mut Model, _: Pose) {
    m.add(fitted(-2.0, 7.0, 0.0, 22.0), |p: Vec3| {
        let (shelf, rise) = (band(p.z - 1.0, 7.0), (p.z - 1.0).rem_euclid(7.0));
        let book = band(p.y, 2.0);
        let height = 4.2 + speckle(book, shelf, 8) * 2.6;
        let cover = [RED, BLUE, GOLD, GREEN, PURPLE][(book * 2 + shelf * 3).rem_euclid(5) as usize];
        match () {
            () if p.x < -2.1 => planks(TIMBER, p.x + p.y, 4.0),
            () if p.y.abs() > 6.0 || rise < 1.0 || shelf < 0 => TIMBER.shift(0.7),
            () if rise > height => WOOD.flat(0),
            () if (2.0..3.0).contains(&rise) && book & 1 == 0 => GOLD.flat(4),
            () => cover.flat(if p.y.rem_euclid(2.0) < 1.0 { 2 } else { 1 }),
        }
    });
    m.add(fitted(-1.4, 7.6, 22.0, 23.5), TIMBER);
    m.add(block(v(-6.4, 1.0, 23.5), v(-3.0, 5.4, 24.8)), RED);
    m.add(block(v(-6.0, -4.6, 23.5), v(-2.6, -1.4, 24.8)), BLUE);
}

fn wardrobe(m: &mut Model, _: Pose) {
    m.add(fitted(-0.5, 6.0, 1.5, 22.0), |p: Vec3| match (p.y.abs(), p.z) {
        _ if p.x < -0.6 => planks(TAN.shift(-0.5), p.x + p.y, 4.0),
        (..0.55, _) => WOOD.flat(0),
        (..1.6, 9.5..14.0) => GOLD.flat(4),
        (2.0..5.0, 3.5..10.0 | 13.0..20.0) => TAN.shift(-0.8),
        _ => TAN.shift(0.2),
    });
    m.add(fitted(0.2, 6.7, 22.0, 23.6), TAN.shift(-0.5));
    m.add(fitted(0.0, 6.4, 0.0, 2.0), TAN.shift(-0.8));
    m.add(egg(v(-0.6, 0.0, 23.6), v(0.8, 3.4, 2.2)), TAN);
}

fn dresser(m: &mut Model, _: Pose) {
    m.add(fitted(-1.0, 6.5, 0.0, 10.0), |p: Vec3| match (p.y.abs(), (p.z - 1.0).rem_euclid(3.0)) {
        _ if p.x < -1.1 => TIMBER,
        (5.6.., _) | (_, ..1.0) => WOOD.shift(-0.4),
        (2.0..3.2, 1.5..2.6) => GOLD.flat(4),
        _ => TIMBER.shift(0.7),
    });
    m.add(fitted(-0.4, 7.0, 10.0, 11.2), TIMBER.shift(0.3));
    m.add(egg(v(-6.6, -1.5, 16.0), v(0.8, 3.8, 5.0)), |p: Vec3| {
        match v(0.0, (p.y + 1.5) / 3.8, (p.z - 16.0) / 5.0).length() {
            ..0.72 if p.x > -6.6 => BLUE.flat(if (p.z + p.y - 15.0).abs() < 1.0 { 4 } else { 3 }),
            _ => BRASS.shift(-0.4),
        }
    });
    m.add(lathe(v(-3.6, 4.4, 11.2), [(0.0, 1.0), (1.4, 1.6), (3.0, 0.8), (4.0, 1.1)]), LINEN);
}

fn fireplace(m: &mut Model, pose: Pose) {
    let stonework = |p: Vec3| {
        let course = band(p.z, 3.0);
        let block = band(p.x + p.y + course as f32 * 2.0, 4.0);
        let mortar = p.z.rem_euclid(3.0) < 0.9;
        ROCK.shift(if mortar { -0.5 } else { 0.1 + speckle(block, course, 6) * 0.8 })
    };
    m.add(fitted(3.0, 7.5, 0.0, 1.0), ROCK.shift(-0.2));
    let hearth = block(v(-5.5, -4.5, 1.0), v(2.0, 4.5, 10.5));
    m.add(fitted(-1.5, 7.0, 1.0, 13.0).minus(hearth), move |p: Vec3| {
        let inside = p.y.abs() < 4.6 && (-5.6..-1.6).contains(&p.x) && p.z < 10.6;
        if inside { RED.flat(u8::from(p.z < 5.0)) } else { stonework(p) }
    });
    m.add(fitted(-0.8, 7.6, 13.0, 14.6), TIMBER);
    let flue = block(v(-6.5, -3.0, 22.0), v(-4.0, 3.0, 25.0));
    m.add(fitted(-3.0, 4.5, 14.6, 24.0).minus(flue), stonework);
    m.add(pole(v(0.5, -3.0, 1.8), v(0.5, 3.0, 1.8), 0.9), WOOD);
    for (lag, y) in [-2.0, 2.0, 0.0].into_iter().enumerate() {
        let foot = v(-1.4, y, if lag == 2 { 3.5 } else { 2.0 });
        flame(m, foot, Pose { step: (pose.step + lag) % 4, ..pose }, FIRE);
    }
}

fn keg(m: &mut Model, _: Pose) {
    for x in [-3.5, 3.5] {
        m.add(block(v(x - 0.8, -4.5, 0.0), v(x + 0.8, 4.5, 4.0)), WOOD);
    }
    barrel(m, at(v(-6.8, 0.0, 7.0)).pitch(0.25).scale(1.3));
    m.add(pole(v(6.0, 0.0, 5.6), v(8.0, 0.0, 5.6), 0.7), BRASS.shift(0.7));
    m.add(pole(v(8.0, 0.0, 4.2), v(8.0, 0.0, 7.2), 0.55), BRASS.shift(0.7));
}

fn lectern(m: &mut Model, _: Pose) {
    m.add(lathe(Vec3::ZERO, [(0.0, 3.6), (1.2, 3.2), (2.4, 1.1), (6.0, 1.6), (11.0, 1.0)]), TIMBER);
    m.group(at(up(11.5)).pitch(0.06), |m| {
        m.add(slab(3.6, 5.0, -0.5, 0.6), RED.shift(-0.6));
        m.add(slab(2.9, 4.2, 0.6, 1.6), |p: Vec3| match p.y.abs() {
            ..0.5 => SAND.flat(1),
            1.2..3.4 if p.x.abs() < 2.2 && band(p.x, 0.9) & 1 == 0 => CLOTH.flat(1),
            _ => CLOTH.flat(4),
        });
        m.line(v(2.0, 0.0, 1.8), v(5.0, 0.0, -1.0), RED.flat(3));
    });
}

fn notice_board(m: &mut Model, _: Pose) {
    for y in [-6.6, 6.6] {
        m.add(post(v(0.0, y, 0.0), 0.8, 19.0), TIMBER);
    }
    m.add(slab(0.6, 6.0, 6.0, 18.0), |p: Vec3| planks(WOOD.shift(0.1), p.z, 3.0));
    let roof =
        slab(2.4, 7.8, 19.0, 22.0).cut(up(21.6), v(1.0, 0.0, 1.2)).cut(up(21.6), v(-1.0, 0.0, 1.2));
    m.add(roof, |p: Vec3| planks(RED.shift(-0.2), p.y, 3.0));
    for (y, z, paper) in [(-3.6, 12.5, CLOTH), (0.2, 10.5, SAND), (3.8, 12.8, CLOTH)] {
        m.add(block(v(0.6, y - 1.4, z - 2.8), v(0.9, y + 1.4, z + 2.8)), move |p: Vec3| {
            let written = (p.y - y).abs() < 0.8 && band(p.z - z, 1.0) & 1 == 0 && p.z < z + 1.2;
            paper.flat(if written { 1 } else { 4 })
        });
        m.dot(v(1.1, y, z + 2.4), RED.flat(2));
    }
}

fn potted_plant(m: &mut Model, pose: Pose) {
    let glaze = [AUTUMN.shift(-0.2), BLUE.shift(0.2)][pose.variant];
    let pot = lathe(Vec3::ZERO, [(0.0, 2.2), (4.6, 3.2), (4.8, 3.7), (6.0, 3.7)]);
    m.add(pot, move |p: Vec3| if p.z > 5.9 && reach(p) < 2.8 { SOIL.flat(0) } else { glaze });
    for leaf in 0..8 {
        let shape = if leaf % 2 == 0 { [6.5, 17.0, 13.0] } else { [4.5, 21.0, 9.0] };
        m.group(at(up(6.0)).yaw(leaf as f32 / 8.0 + pose.turns * 0.2), |m| {
            frond(m, shape, 1.5, FROND.shift(0.3));
        });
    }
}

fn candelabra(m: &mut Model, pose: Pose) {
    m.add(lathe(Vec3::ZERO, [(0.0, 3.0), (1.0, 2.6), (2.5, 0.7), (16.0, 0.6)]), BRASS);
    m.add(ball(up(7.0), 1.1), BRASS);
    for (lag, (aside, z)) in [(-5.5, 14.0), (0.0, 16.0), (5.5, 14.0)].into_iter().enumerate() {
        let cup = RIGHT * aside + up(z);
        m.add(pole(up(10.0), cup * v(0.9, 0.9, 0.85), 0.55), BRASS);
        m.add(lathe(cup, [(-2.0, 0.5), (0.0, 1.4)]), BRASS);
        candle(m, cup, 3.5, pose.step + lag);
    }
}

/// A bearskin, head and all.
fn pelt(m: &mut Model, _: Pose) {
    let outline = |p: Vec3| {
        let folded = v(p.x.abs(), p.y.abs(), 0.0);
        let paw = pole(v(2.0, 2.0, 0.0), v(4.4, 5.8, 0.0), 2.0);
        let body = (v(p.x / 1.25, p.y, 0.0).length() - 5.0).min(reach(p - Vec3::X * 6.0) - 2.6);
        body.min((paw.distance)(folded))
    };
    patch(m, outline, move |p: Vec3| match outline(p) {
        -0.6.. => UMBER.flat(1),
        _ if p.y.abs() > 6.0 => SAND.flat(3),
        _ if p.y.abs() < 1.4 && p.x < 4.0 => UMBER.flat(2),
        _ => UMBER.flat(3 + u8::from(speckle(band(p.x, 2.0), band(p.y, 1.0), 2) < 0.25)),
    });
    m.add(egg(Vec3::X * 5.4, v(2.4, 2.5, 2.4)), UMBER.shift(0.4));
    m.add(ball(v(7.2, 0.0, 0.4), 1.2), SAND);
    m.dot(v(8.0, 0.0, 1.4), IRON.flat(0));
    for side in [-1.0, 1.0] {
        m.add(ball(v(4.2, side * 2.2, 1.8), 0.9), UMBER.shift(-1.0));
        m.dot(v(6.4, side * 1.2, 2.0), IRON.flat(0));
    }
}
