//! The four sailors that a player can be.

use super::figure::{Gait, HEAD, Motion, Outfit, figure, on_face};
use crate::kit::*;
use crate::sprite::Recipe;

pub const LINEN: Ink = CLOTH.shift(1.1).contrast(0.7);
const COAT: Ink = TEAM.shift(0.1).contrast(0.7);
const BRAID: Ink = GOLD.shift(0.8).contrast(0.5);

pub const OUTFITS: [Outfit; 4] = [
    Outfit {
        name: "captain",
        skin: SKIN,
        sleeves: COAT,
        trousers: LINEN,
        boots: IRON.shift(0.4),
        torso: frock_coat,
        head: captain,
    },
    Outfit {
        name: "navigator",
        skin: SKIN,
        sleeves: LINEN,
        trousers: SAND,
        boots: WOOD.shift(0.2),
        torso: tunic,
        head: navigator,
    },
    Outfit {
        name: "deckhand",
        skin: UMBER,
        sleeves: LINEN,
        trousers: BLUE.shift(-0.3),
        boots: UMBER.shift(0.8),
        torso: striped_shirt,
        head: deckhand,
    },
    Outfit {
        name: "corsair",
        skin: TAN,
        sleeves: LINEN,
        trousers: IRON.shift(0.9),
        boots: WOOD,
        torso: waistcoat,
        head: corsair,
    },
];

pub fn recipes() -> Vec<Recipe> {
    let gaits =
        [("idle", Gait::Idle, 4, 3), ("walk", Gait::Walk, 8, 12), ("run", Gait::Run, 8, 16)];
    let recipes_of = |outfit: &'static Outfit| {
        gaits.map(|(name, gait, steps, rate)| {
            let name = format!("avatar/{}/{name}", outfit.name);
            Recipe::new(&name, 8, move |pose| figure(outfit, gait, pose)).animated(steps, rate)
        })
    };
    let digging = |outfit: &'static Outfit| {
        let name = format!("avatar/{}/dig", outfit.name);
        Recipe::new(&name, 8, |pose| figure(outfit, Gait::Dig, pose))
            .animated(4, 7)
            .isometric_only()
    };
    OUTFITS.iter().flat_map(recipes_of).chain(OUTFITS.iter().map(digging)).collect()
}

pub fn chest() -> Solid {
    lathe(Vec3::ZERO, [(-0.6, 2.4), (4.5, 2.5), (7.0, 1.6)])
}

pub fn belt(p: Vec3) -> Option<Ink> {
    let buckle = p.x > 0.0 && p.y.abs() < 0.8;
    (0.6..1.8).contains(&p.z).then_some(if buckle { BRAID } else { WOOD.shift(-0.3) })
}

fn frock_coat(m: &mut Model, motion: Motion) {
    m.add(chest(), |p: Vec3| {
        belt(p).unwrap_or(if p.x > 0.0 && p.y.abs() < 0.8 { LINEN } else { COAT })
    });
    m.group(at(up(0.6)).pitch(motion.trail * 0.04), |m| {
        let tails = lathe(Vec3::ZERO, [(-2.6, 3.2), (0.0, 2.5)]).cut(Vec3::X * 1.4, Vec3::X);
        m.add(tails, |p: Vec3| if p.z < -1.8 { BRAID } else { COAT });
    });
    for side in [-1.0, 1.0] {
        m.add(egg(v(0.0, side * 3.1, 5.9), v(1.1, 1.3, 0.8)), BRAID);
    }
}

fn tunic(m: &mut Model, motion: Motion) {
    m.add(chest(), |p: Vec3| {
        belt(p).unwrap_or(if (p.z - 3.8 - p.y).abs() < 0.7 { WOOD.shift(0.6) } else { COAT })
    });
    m.group(at(up(0.6)).pitch(motion.trail * 0.025), |m| {
        m.add(lathe(Vec3::ZERO, [(-1.9, 3.1), (0.0, 2.4)]), COAT);
    });
    // A rolled chart, slung across her back.
    let chart = rod(v(-3.0, -2.2, 0.5), v(-3.0, 3.4, 6.5), [0.9; 2]);
    m.add(chart, |p: Vec3| if (2.8..4.0).contains(&p.z) { RED } else { SAND.shift(1.0) });
}

fn striped_shirt(m: &mut Model, _: Motion) {
    m.add(chest(), |p: Vec3| match p.z {
        ..0.6 => BLUE.shift(-0.3),
        z if band(z - 0.6, 1.5) % 2 == 0 => COAT,
        _ => LINEN,
    });
}

fn waistcoat(m: &mut Model, motion: Motion) {
    m.add(chest(), |p: Vec3| match p.z {
        ..2.2 => COAT.shift(0.4),
        _ if p.x > 0.0 && p.y.abs() < 0.9 => LINEN,
        _ => COAT.shift(-0.3),
    });
    let hem = v(-3.0 - motion.trail * 1.2, motion.swing, -1.5 + motion.trail * 1.4);
    let cape = |across: f32, down: f32| {
        let side = across * 2.0 - 1.0;
        v(-1.8, 0.0, 6.6).lerp(hem, down) + v(side * side * 1.2, side * mix(2.4, 3.6, down), 0.0)
    };
    m.sheet([4, 3], cape, COAT);
    m.add(rod(v(1.6, -2.8, 1.2), v(-3.0, -3.4, -2.2), [0.5; 2]), ROCK.shift(1.5));
    m.add(ball(v(2.0, -2.4, 1.6), 0.7), BRAID);
}

const EYE_ASIDE: f32 = 0.068;
const EYE_HEIGHT: f32 = -0.3;
const MOUTH_HEIGHT: f32 = -2.3;

/// The eyes on the viewer's left and right: `o` is dark, `w` white and `i` iris.
type Eyes = [&'static [&'static str]; 2];

pub const BRIGHT_EYES: Eyes = [&["oo", "wo", "ii"], &["oo", "wo", "ii"]];
pub const ROUND_EYES: Eyes = [&["wo", "wo"], &["ow", "ow"]];
pub const SMALL_EYES: Eyes = [&["o", "o"], &["o", "o"]];
pub const PATCHED_EYES: Eyes = [&["ooo", "ooo", ".o."], &["oo", "ow"]];

pub fn face(m: &mut Model, skin: Ink, eyes: Eyes, blush: Ink, mouth: Ink) {
    let legend = [
        ('o', IRON.flat(1)),
        ('w', CLOTH.flat(4)),
        ('i', TEAL.flat(1)),
        ('b', blush),
        ('m', mouth),
    ];
    for (side, eye) in [1.0, -1.0].into_iter().zip(eyes) {
        m.decal(on_face(side * 0.11, -1.9), skin, &["b"], &legend);
        m.decal(on_face(side * EYE_ASIDE, EYE_HEIGHT), skin, eye, &legend);
    }
    m.decal(on_face(0.0, MOUTH_HEIGHT), skin, &["mm"], &legend);
}

/// A cap of hair down to `nape`, open at the face below `fringe`.
pub fn hair(m: &mut Model, ink: Ink, fringe: f32, nape: f32) {
    let opening = block(v(0.2, -6.0, -6.0), v(6.0, 6.0, fringe));
    let cap = egg(v(-0.2, 0.0, 0.2), HEAD + 0.45).minus(opening).cut(up(nape), -Vec3::Z);
    m.add(cap, move |p: Vec3| ink.shift((band(bearing(p), 0.07) & 1) as f32 * -0.4));
}

fn captain(m: &mut Model, motion: Motion) {
    let silver = SNOW.shift(0.8).contrast(0.8);
    face(m, SKIN, SMALL_EYES, CORAL.flat(3), SKIN.flat(1));
    hair(m, silver.shift(-0.3), 3.0, -2.4);
    m.add(rod(v(2.2, 0.0, -3.4), v(3.4, 0.0, -5.6), [2.0, 0.7]), silver.shift(-0.4));
    for side in [-1.0, 1.0] {
        m.add(
            rod(v(0.6, side * 3.6, -1.8), v(2.0, side * 1.6, -3.8), [0.9, 1.2]),
            silver.shift(-0.4),
        );
        m.add(rod(v(4.0, side * 0.8, -2.0), v(3.3, side * 2.6, -2.5), [0.75, 0.55]), SNOW.flat(4));
    }
    m.add(ball(v(4.2, 0.0, -1.1), 0.8), CORAL.flat(3));
    m.add(ball(v(-4.2, 0.0, -1.6), 0.9), COAT);
    m.add(rod(v(-4.4, 0.0, -2.4), v(-4.6 - motion.trail, motion.swing, -4.6), [0.9, 0.6]), silver);

    // A bicorne, worn athwart, with braid along its crest.
    let felt = IRON.shift(-0.4).contrast(0.7);
    m.add(egg(up(2.2), v(4.3, 4.5, 3.0)).cut(up(2.2), -Vec3::Z), felt);
    let crest = |y: f32| 5.3 + 1.9 * cos(y / 14.0);
    let outline = move |p: Vec3| (p.z - crest(p.y)).max(p.y.abs() - 6.8);
    let flap = move |p: Vec3| p.x.abs() - 0.5 + outline(p) * 0.7;
    let half_moon = field(v(-5.0, -7.0, 2.0), v(5.0, 7.0, 8.0), move |p| {
        (outline(p).max(flap(p)) * 0.8).max(2.1 - p.z)
    });
    m.add(half_moon, move |p: Vec3| if outline(p) > -0.75 { BRAID.shift(-0.3) } else { felt });
    m.decal(
        v(3.3, 0.0, 4.1),
        IRON,
        &[".ww.", "twwt"],
        &[('w', CLOTH.flat(4)), ('t', TEAM.flat(3))],
    );
}

fn navigator(m: &mut Model, motion: Motion) {
    let auburn = AUTUMN.shift(-0.75).contrast(0.8);
    face(m, SKIN, BRIGHT_EYES, CORAL.flat(3), CORAL.flat(2));
    hair(m, auburn, 2.4, -2.8);
    m.add(rod(v(3.4, -1.0, 2.9), v(2.6, 3.2, 1.6), [1.1, 0.7]), auburn.shift(0.3));
    for side in [-1.0, 1.0] {
        m.add(rod(v(0.6, side * 3.9, 1.5), v(0.8, side * 4.2, -2.8), [1.0, 0.6]), auburn);
    }
    let root = v(-4.6, motion.swing * 0.4 - 0.5, 2.6);
    let bend = v(-6.2 - motion.trail * 0.4, motion.swing - 1.2, 0.2 + motion.trail * 0.8);
    let tip = v(-5.4 - motion.trail * 1.8, motion.swing * 1.6 - 1.6, -4.2 + motion.trail * 2.2);
    m.add(rod(root, bend, [1.3, 1.7]), auburn.shift(0.3));
    m.add(rod(bend, tip, [1.7, 0.5]), auburn.shift(0.3));

    // A beret, with a brass star.
    m.group(at(v(0.0, 0.5, 3.8)).roll(0.035).pitch(-0.02), |m| {
        m.add(egg(Vec3::ZERO, v(4.5, 4.7, 1.9)), COAT);
        m.add(ball(up(2.0), 0.8), BRAID);
        let star = [('g', GOLD.flat(3)), ('G', GOLD.flat(4))];
        m.decal(v(4.0, -1.6, 0.5), TEAM, &["Gg", "gg"], &star);
    });
}

fn deckhand(m: &mut Model, motion: Motion) {
    face(m, UMBER, ROUND_EYES, UMBER.flat(4), UMBER.flat(1));
    hair(m, IRON, 2.5, -2.2);
    let scarf = egg(up(0.7), HEAD + 0.55).cut(up(1.3), v(0.2, 0.0, -1.0));
    m.add(scarf, COAT);
    for spot in 0..7 {
        let point = polar(spot as f32 / 7.0, 1.0, 0.55 + (spot % 2) as f32 * 0.5).normalize();
        m.decal(up(0.7) + point * (HEAD + 0.55), TEAM, &["w"], &[('w', CLOTH.flat(4))]);
    }
    let knot = v(-3.4, -3.4, 1.2);
    m.add(ball(knot, 1.1), COAT);
    for droop in [-2.8, 1.0] {
        let end = v(-1.2 - motion.trail, -2.0 + motion.swing * 0.5, droop + motion.trail * 0.5);
        m.add(rod(knot, knot + end, [0.6, 0.9]), COAT);
    }
    for side in [-1.0, 1.0] {
        m.add(ball(v(0.4, side * 4.3, -0.8), 0.9), UMBER.shift(0.6).contrast(0.5));
    }
    m.dot(v(0.8, 4.7, -2.0), GOLD.flat(3));
}

fn corsair(m: &mut Model, motion: Motion) {
    let raven = PURPLE.shift(-1.6).contrast(0.7);
    face(m, TAN, PATCHED_EYES, TAN.flat(3), RED.flat(2));

    hair(m, raven, 2.6, -3.4);
    for side in [-1.0, 1.0] {
        m.dot(v(1.2, side * 4.4, -2.2), GOLD.flat(3));
    }
    for (x, y) in [(-0.8, 3.9), (-3.0, 1.8), (-3.0, -1.8), (-0.8, -3.9)] {
        let end = v(x - motion.trail * 0.8, y * 1.1 + motion.swing * 0.5, -4.0);
        m.add(rod(v(x, y, 0.0), end, [1.3, 1.1]), raven);
    }
    m.group(at(up(2.9)).roll(0.025).pitch(-0.025), |m| {
        let leather = WOOD.shift(-0.1);
        m.add(egg(Vec3::ZERO, v(5.8, 6.2, 0.9)), leather);
        m.add(lathe(Vec3::ZERO, [(0.0, 3.7), (2.6, 3.2), (3.4, 2.0)]), move |p: Vec3| {
            if p.z < 1.8 { COAT } else { leather }
        });
        let plume = [v(1.8, -3.4, 1.4), v(0.0, -4.4, 3.2), v(-3.2 - motion.trail * 0.5, -6.2, 3.0)];
        m.add(rod(plume[0], plume[1], [0.6, 1.2]), LINEN);
        m.add(rod(plume[1], plume[2], [1.2, 0.6]), LINEN);
    });
}
