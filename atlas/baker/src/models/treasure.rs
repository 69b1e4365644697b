//! Treasure and what is done to win it: spades, holes, chests, coins, claims and a fort's guns.

use super::rocks::stone;
use crate::kit::*;
use crate::sprite::{Pose, Recipe};

const SMALL: Finish = Finish { crease: 2.0, ..Finish::STANDING };

pub fn recipes() -> Vec<Recipe> {
    let recipes = [
        Recipe::new("mark/dig", 1, dig).animated(2, 0),
        Recipe::new("mark/chest", 1, opening_chest).animated(4, 0),
        Recipe::new("mark/claim", 8, claim).animated(4, 7),
        Recipe::new("fort/gun", 16, fort_gun).animated(3, 0),
        Recipe::new("fx/coin", 1, spinning_coin).animated(6, 14),
        Recipe::new("fx/sparkle", 1, sparkle).animated(4, 10),
    ];
    let hole = Recipe::new("tile/hole", 1, hole);
    recipes.map(Recipe::isometric_only).into_iter().chain([hole]).collect()
}

/// A spade 15 voxels long, standing on its tip, with its blade facing +x.
pub fn spade(m: &mut Model) {
    m.add(egg(up(3.4), v(0.7, 2.3, 3.8)).cut(up(4.8), Vec3::Z), ROCK.shift(1.3));
    m.add(rod(up(4.0), up(14.0), [0.55; 2]), WOOD.shift(1.0));
    m.add(rod(v(0.0, -1.4, 14.4), v(0.0, 1.4, 14.4), [0.6; 2]), WOOD.shift(0.6));
}

/// The cross that marks the spot, and then the hole.
fn dig(pose: Pose) -> Model {
    if pose.step == 1 {
        return hole(pose);
    }
    let mut m = Model::new(Finish { shadow: false, ..SMALL });
    for turns in [0.0, 0.25] {
        let end = polar(turns, 6.0, 0.0);
        m.add(rod(-end, end, [1.1, 1.4]), RED.shift(0.2));
    }
    m
}

fn hole(_: Pose) -> Model {
    let mut m = Model::new(Finish { shadow: false, ..SMALL });
    let mut dice = Dice::new(440);
    m.add(drum(Vec3::ZERO, 5.4, 0.4), |p: Vec3| SOIL.flat(u8::from(reach(p - 1.2) > 4.4)));
    for clod in 0..14 {
        m.add(ball(polar(clod as f32 / 14.0, 5.8, 0.0), dice.between(1.0, 1.6)), SOIL.shift(0.9));
    }
    m.add(stone(v(1.0, -8.0, 0.0), v(4.0, 3.4, 4.4), &mut dice), SOIL.shift(0.9));
    m
}

fn opening_chest(pose: Pose) -> Model {
    let mut m = Model::new(SMALL);
    m.group(turned(0.04), |m| hoard_chest(m, [0.0, 0.06, 0.18, 0.3][pose.step]));
    m
}

/// A chest of gold that faces +x, with its lid open by so many turns.
pub fn hoard_chest(m: &mut Model, open: f32) {
    let bound = |p: Vec3| match p.y.abs() {
        4.6..5.95 => GOLD.shift(0.3),
        _ => RED.shift(-0.3),
    };
    m.add(block(v(-4.0, -6.0, 0.0), v(4.0, 6.0, 6.0)), move |p: Vec3| match (p.y.abs(), p.z) {
        (..0.5, 3.0..4.6) => WOOD.flat(0),
        (..1.5, 2.0..) | (_, 5.0.. | ..0.9) => GOLD.shift(0.6),
        _ => bound(p),
    });
    m.group(at(v(-4.0, 0.0, 6.0)).pitch(-open), |m| {
        let lid = rod(v(4.0, -8.0, 0.0), v(4.0, 8.0, 0.0), [4.0; 2]).cut(Vec3::ZERO, -Vec3::Z);
        let lid = lid.cut(Vec3::Y * 6.0, Vec3::Y).cut(Vec3::Y * -6.0, -Vec3::Y);
        m.add(lid, move |p: Vec3| match p.z {
            ..0.1 if p.y.abs() < 4.8 && (p.x - 4.0).abs() < 3.0 => RED.flat(0),
            ..0.9 => GOLD.shift(-0.2),
            _ => bound(p),
        });
    });
    if open > 0.1 {
        m.add(egg(up(6.0), v(3.4, 5.2, 3.0)), |p: Vec3| {
            GOLD.flat(2 + (speckle(band(p.x, 1.2), band(p.y, 1.2), 3) * 2.9) as u8)
        });
        m.add(ball(v(1.6, 2.0, 8.4), 1.1), TEAL.shift(1.0));
        m.add(ball(v(1.0, -2.4, 8.4), 1.0), PINK.shift(0.6));
    }
}

/// A banner on a staff in a cairn, streaming along the heading.
fn claim(pose: Pose) -> Model {
    let mut m = Model::new(Finish { pool: 5.0, ..SMALL });
    let mut dice = Dice::new(450);
    for rock in 0..5 {
        m.add(
            stone(polar(rock as f32 / 5.0, 3.0, 1.0), Vec3::splat(2.4), &mut dice),
            ROCK.shift(0.4),
        );
    }
    m.add(rod(Vec3::ZERO, up(42.0), [0.9, 0.6]), WOOD.shift(0.8));
    m.add(ball(up(43.0), 1.3), GOLD.shift(0.8));
    let cloth = |along: f32, rise: f32| {
        let wave = sin(along * 1.1 - pose.phase) * along;
        v(along * 14.0, wave * 1.8, 29.0 + rise * 11.5 + wave - along * 1.5)
    };
    m.group(turned(skerry_atlas::clear_of_edge(pose.turns + 0.25) - 0.25), |m| {
        let is_whole = |p: Vec3| p.x < 0.75 + (p.y - 0.5).abs() * 0.7;
        m.torn_sheet([12, 8], cloth, is_whole, |p: Vec3| {
            let is_star = (p.x - 0.38).abs() * 1.3 + (p.y - 0.5).abs() < 0.27;
            if is_star { CLOTH.flat(4) } else { TEAM.shift(0.4).contrast(0.6) }
        });
    });
    m
}

/// A great gun on a stone drum: ready, recoiled, and destroyed.
fn fort_gun(pose: Pose) -> Model {
    let mut m = Model::new(SMALL);
    let is_ruined = pose.step == 2;
    let base = lathe(Vec3::ZERO, [(0.0, 9.4), (6.0, 8.6)]);
    let base = if is_ruined { base.minus(ball(v(6.0, 3.0, 7.0), 5.5)) } else { base };
    m.add(base, move |p: Vec3| {
        let joint = (bearing(p) * 12.0 + band(p.z, 3.0) as f32 / 2.0).rem_euclid(1.0) < 0.16;
        let ink = if is_ruined && p.z > 3.0 { STONE.shift(-1.0) } else { STONE };
        ink.shift(if joint || p.z.rem_euclid(3.0) < 0.6 { -1.0 } else { -0.1 })
    });
    if is_ruined {
        let mut dice = Dice::new(460);
        for chunk in 0..6 {
            let centre =
                polar(chunk as f32 * 0.382, 3.0 + chunk as f32 * 1.4, 7.0 - chunk as f32 * 1.2);
            m.add(stone(centre, Vec3::splat(2.2), &mut dice), STONE.shift(0.2));
        }
        m.group(at(v(1.0, 3.0, 11.0)).yaw(0.9).pitch(0.34).scale(0.9), gun_barrel);
        m.add(rod(v(-4.0, 2.0, 6.0), v(-7.0, 4.0, 13.0), [1.2, 0.5]), RED.shift(-0.8));
        return m;
    }
    m.add(drum(up(6.0), 7.0, 1.0), WOOD.shift(0.3));
    m.group(at(up(7.0)).yaw(pose.turns).then(at(Vec3::X * -3.0 * pose.step as f32)), cannon);
    m
}

/// A gun on its carriage, pointing along +x.
pub fn cannon(m: &mut Model) {
    let cheeks = block(v(-6.0, -3.2, 1.0), v(4.0, 3.2, 5.0));
    m.add(cheeks.cut(v(-6.0, 0.0, 2.5), v(-0.5, 0.0, 1.0)), RED.shift(-0.3));
    for (x, y) in [(-3.5, -4.6), (2.0, -4.6), (-3.5, 3.2), (2.0, 3.2)] {
        m.group(at(v(x, y, 2.3)).roll(0.25), |m| {
            m.add(
                drum(Vec3::ZERO, 2.3, 1.4),
                |p: Vec3| if reach(p) < 0.8 { IRON } else { WOOD.shift(1.0) },
            );
        });
    }
    m.group(at(v(-4.0, 0.0, 5.6)).pitch(0.235), gun_barrel);
}

/// Along +z from its breech.
fn gun_barrel(m: &mut Model) {
    let iron = IRON.shift(0.4).contrast(1.5);
    m.add(
        lathe(Vec3::ZERO, [(0.0, 3.0), (14.4, 2.0), (14.8, 2.7), (17.0, 2.7)]),
        move |p: Vec3| match p.z {
            16.9.. if reach(p) < 1.7 => IRON.flat(0),
            2.0..3.2 | 9.0..10.2 => GOLD.shift(0.2),
            _ => iron,
        },
    );
    m.add(ball(Vec3::ZERO, 2.9), iron);
    m.add(ball(up(-3.4), 1.1), iron);
}

fn spinning_coin(pose: Pose) -> Model {
    #[rustfmt::skip]
    const TURNS: [&[&str]; 4] = [
        &["..000..", ".04430.", "0432320", "0432320", "0332320", ".03220.", "..000.."],
        &["..000..", "..0430.", ".04320.", ".04320.", ".03320.", "..0220.", "..000.."],
        &["...0...", "..040..", "..040..", "..040..", "..030..", "..030..", "...0..."],
        &["..000..", ".0340..", ".02340.", ".02340.", ".02330.", ".0220..", "..000.."],
    ];
    let mut m = Model::new(Finish::AIRBORNE);
    let tones: Legend =
        ('0'..='4').zip(0..).map(|(digit, tone)| (digit, GOLD.flat(tone))).collect();
    m.stamp(up(-3.0), TURNS[[0, 0, 1, 2, 3, 0][pose.step]], &tones);
    m
}

fn sparkle(pose: Pose) -> Model {
    let mut m = Model::new(Finish::AIRBORNE);
    let size = [1.0, 4.0, 3.0, 1.0][pose.step];
    for way in [RIGHT, Vec3::Z] {
        m.line(way * -size, way * size, FIRE.flat(4));
    }
    if pose.step == 1 {
        m.stamp(up(-1.5), &["www", "www", "www"], &[('w', FIRE.flat(4))]);
    }
    m
}
