//! The people who stand about in harbours and forts.

use super::avatars::{
    BRIGHT_EYES, LINEN, PATCHED_EYES, ROUND_EYES, SMALL_EYES, belt, chest, face, hair,
};
use super::camp::packing_case;
use super::figure::{Gait, HEAD, Motion, Outfit, figure};
use crate::kit::*;
use crate::sprite::Recipe;

const PLAIN: Outfit = Outfit {
    name: "fisher",
    skin: SKIN,
    sleeves: GOLD.shift(0.4),
    trousers: SLATE,
    boots: IRON.shift(0.5),
    torso: oilskin,
    head: fisher,
};

const FOLK: [Outfit; 5] = [
    PLAIN,
    Outfit { name: "merchant", skin: UMBER, sleeves: PURPLE, torso: gown, head: merchant, ..PLAIN },
    Outfit { name: "maid", sleeves: LINEN, torso: apron, head: maid, ..PLAIN },
    Outfit { name: "docker", skin: TAN, sleeves: TAN, torso: vest, head: docker, ..PLAIN },
    Outfit {
        name: "pirate",
        sleeves: LINEN,
        trousers: IRON,
        torso: stripes,
        head: pirate,
        ..PLAIN
    },
];

pub fn recipes() -> Vec<Recipe> {
    let idler = |outfit: &'static Outfit| {
        let name = format!("folk/{}", outfit.name);
        Recipe::new(&name, 8, |pose| figure(outfit, Gait::Idle, pose))
            .animated(4, 3)
            .isometric_only()
    };
    FOLK.iter().map(idler).collect()
}

fn oilskin(m: &mut Model, _: Motion) {
    m.add(lathe(Vec3::ZERO, [(-2.6, 3.2), (4.5, 2.5), (7.0, 1.6)]), GOLD.shift(0.4));
    let tip = v(7.0, 7.0, 17.0);
    m.line(v(0.5, 4.1, 0.0), tip, WOOD.flat(1));
    m.line(tip, tip - up(9.0), CLOTH.flat(3));
    m.add(egg(tip - up(11.0), v(0.9, 0.9, 2.2)), ICE.shift(0.4));
}

fn fisher(m: &mut Model, _: Motion) {
    face(m, SKIN, SMALL_EYES, CORAL.flat(3), SKIN.flat(1));
    hair(m, AUTUMN, 2.8, -2.4);
    m.add(rod(v(2.2, 0.0, -3.8), v(3.2, 0.0, -5.0), [2.0, 1.0]), AUTUMN);
    m.group(at(up(2.4)).pitch(-0.035), |m| {
        m.add(lathe(Vec3::ZERO, [(0.0, 5.6), (1.2, 4.0), (3.2, 3.2), (4.0, 1.5)]), GOLD.shift(0.5));
    });
}

fn gown(m: &mut Model, _: Motion) {
    m.add(egg(v(0.4, 0.0, 1.8), v(3.6, 3.5, 5.0)), |p: Vec3| {
        belt(p).unwrap_or(if p.x > 0.0 && p.y.abs() < 1.0 { GOLD } else { PURPLE })
    });
    m.add(egg(v(0.8, -4.4, -1.2), v(1.6, 1.6, 1.8)), SAND);
}

fn merchant(m: &mut Model, _: Motion) {
    face(m, UMBER, ROUND_EYES, UMBER.flat(4), UMBER.flat(1));
    m.add(egg(up(3.6), v(4.6, 4.9, 2.9)), |p: Vec3| {
        LINEN.shift(-0.9 * (band(p.z - p.y.abs() * 0.5, 1.2) & 1) as f32)
    });
    m.add(ball(v(4.2, 0.0, 3.6), 1.0), RED.shift(0.6));
}

fn apron(m: &mut Model, _: Motion) {
    m.add(lathe(Vec3::ZERO, [(-4.6, 4.0), (1.0, 2.3), (4.5, 2.5), (7.0, 1.6)]), |p: Vec3| {
        if p.x > 0.0 && p.y.abs() < 1.8 && p.z < 1.5 { LINEN } else { TEAL.shift(-0.2) }
    });
    m.add(lathe(v(1.2, 5.0, -2.0), [(0.0, 1.6), (2.6, 2.3)]), THATCH);
    m.add(egg(v(1.2, 5.0, 0.8), v(1.7, 1.7, 1.2)), RED.shift(0.6));
}

fn maid(m: &mut Model, _: Motion) {
    let flaxen = THATCH.shift(0.8).contrast(0.7);
    face(m, SKIN, BRIGHT_EYES, CORAL.flat(3), CORAL.flat(2));
    hair(m, flaxen, 2.4, -2.8);
    m.add(ball(v(-1.5, 0.0, 5.0), 2.0), flaxen);
    for side in [-1.0, 1.0] {
        m.add(rod(v(0.4, side * 4.0, 0.0), v(1.0, side * 4.0, -5.0), [1.1, 0.7]), flaxen);
    }
}

fn vest(m: &mut Model, _: Motion) {
    m.add(chest(), |p: Vec3| belt(p).unwrap_or(LINEN));
    packing_case(m, at(v(3.6, 0.0, -0.5)), 2.4);
}

fn docker(m: &mut Model, _: Motion) {
    face(m, TAN, SMALL_EYES, TAN.flat(3), TAN.flat(1));
    hair(m, IRON, 2.5, -2.2);
    m.add(egg(up(1.2), HEAD + 0.5).cut(up(1.9), v(0.2, 0.0, -1.0)), GREEN.shift(-0.4));
    m.add(ball(up(6.2), 1.1), LINEN);
}

fn stripes(m: &mut Model, _: Motion) {
    m.add(chest(), |p: Vec3| belt(p).unwrap_or(if band(p.z, 1.5) % 2 == 0 { IRON } else { LINEN }));
    m.add(rod(v(0.8, -4.3, 1.5), v(2.6, -6.2, 9.0), [0.5, 0.9]), SNOW.shift(1.0));
}

fn pirate(m: &mut Model, _: Motion) {
    face(m, SKIN, PATCHED_EYES, SKIN.flat(2), SKIN.flat(0));
    hair(m, IRON, 2.5, -2.6);
    m.add(rod(v(2.0, 0.0, -4.0), v(3.2, 0.0, -5.2), [1.9, 0.8]), IRON);
    m.add(egg(up(0.7), HEAD + 0.55).cut(up(1.6), v(0.2, 0.0, -1.0)), RED);
    m.add(rod(v(-3.4, -3.4, 1.2), v(-4.6, -5.4, -1.6), [1.0, 0.7]), RED);
}
