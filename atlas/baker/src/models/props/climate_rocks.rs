//! Ice, volcanic rock and the stacks that stand in the sea.

use super::*;
use crate::models::flotsam::foam_ring;
use crate::models::rocks::{capped, spire, stone, strata};

const SEATED: Finish = Finish { pool: 7.5, ..PROP };
const DRIFTED: Ink = SNOW.shift(1.1);

pub fn recipes() -> Vec<Recipe> {
    vec![
        tile("snowy_boulder", 3, SEATED, snowy_boulder),
        tile("ice_spire", 3, SEATED, ice_spire),
        tile("basalt_columns", 3, SEATED, basalt_columns),
        tile("obsidian", 3, SEATED, obsidian),
        tile("vent", 2, SEATED, vent).animated(4, 4),
        varied("sea_stack", 4, sea_stack),
        varied("iceberg", 3, iceberg),
        tile("ice_floe", 5, Finish { shadow: false, ..PROP }, ice_floe),
    ]
}

fn snowy_boulder(m: &mut Model, pose: Pose) {
    let radii = [v(6.2, 5.4, 7.4), v(5.0, 6.8, 6.0), v(4.8, 4.8, 10.0)][pose.variant];
    let mut dice = Dice::new(pose.variant + 520);
    m.add(stone(up(3.0), radii, &mut dice), capped(DRIFTED, radii.z * 0.7));
    m.add(stone(polar(0.95, 6.0, 1.0), Vec3::splat(2.6), &mut dice), capped(DRIFTED, 0.5));
}

/// A tall shard with smaller ones splayed round its foot.
fn shards(m: &mut Model, pose: Pose, height: f32, paint: fn(Vec3) -> Ink) {
    let mut dice = Dice::new(pose.variant + 530);
    m.add(spire(Vec3::ZERO, 4.2, height, &mut dice), paint);
    for (turns, share) in [(0.9, 0.62), (0.36, 0.48), (0.13, 0.3)] {
        let shard = spire(Vec3::ZERO, 2.6, height * share, &mut dice);
        let turns = turns + pose.turns * 0.1;
        m.group(at(polar(turns, 4.2, -1.0)).yaw(turns).pitch(0.04), |m| m.add(shard, paint));
    }
}

fn ice(p: Vec3) -> Ink {
    let is_glint = (p.z + p.x * 1.4).rem_euclid(11.0) < 1.2;
    ICE.contrast(1.4).shift(if is_glint { 1.4 } else { p.z * 0.025 })
}

fn ice_spire(m: &mut Model, pose: Pose) {
    shards(m, pose, [36.0, 28.0, 43.0][pose.variant], ice);
}

fn obsidian(m: &mut Model, pose: Pose) {
    shards(m, pose, [18.0, 14.0, 22.0][pose.variant], |p| {
        match (p.z + p.x * 1.4).rem_euclid(7.0) {
            ..1.0 => PURPLE.shift(0.4),
            _ => BASALT.contrast(1.8).shift(-0.4),
        }
    });
}

fn basalt_columns(m: &mut Model, pose: Pose) {
    let mut dice = Dice::new(pose.variant + 540);
    for column in 0..7 {
        let foot = polar(column as f32 / 6.0, if column == 6 { 0.0 } else { 5.6 }, 0.0);
        let height = dice.between(13.0, 24.0) - (foot.x + foot.y) * 1.2;
        let prism = (0..6).fold(drum(foot, 3.6, height), |prism, side| {
            let way = polar(side as f32 / 6.0, 1.0, 0.0);
            prism.cut(foot + way * 2.7, way)
        });
        m.add(prism, move |p: Vec3| match height - p.z {
            ..0.1 => GLOOM.flat(4),
            depth if depth.rem_euclid(7.0) > 6.1 => BASALT.flat(1),
            _ => BASALT.contrast(1.5).shift(0.7),
        });
    }
}

fn vent(m: &mut Model, pose: Pose) {
    let height = [8.0, 11.0][pose.variant];
    let cone = lathe(Vec3::ZERO, [(0.0, 8.0), (height * 0.5, 5.4), (height, 4.2)]);
    m.add(cone.minus(drum(up(height - 1.5), 3.0, 4.0)), move |p: Vec3| {
        let runnel = (bearing(p) * 4.0 + sin(p.z / 8.0) * 0.08 + pose.turns).rem_euclid(1.0);
        match () {
            () if reach(p) < 3.2 => FIRE.flat(3).shift(cos(pose.phase + reach(p) * 0.25)),
            () if runnel < 0.012 * p.z + 0.03 => {
                FIRE.flat(1).shift(sin(p.z / 9.0 + pose.phase).max(0.0))
            }
            () => BASALT.shift(0.4 + speckle(band(bearing(p), 0.05), band(p.z, 3.0), 2)),
        }
    });
}

/// A weathered pillar, with turf and gulls on top.
fn sea_stack(m: &mut Model, pose: Pose) {
    let mut dice = Dice::new(pose.variant + 550);
    let (height, aside) = [(52.0, 13.0), (38.0, -13.0), (62.0, -12.0), (44.0, 14.0)][pose.variant];
    for (foot, radius, top) in
        [(Vec3::ZERO, 8.0, height), (RIGHT * aside + 2.0 * Vec3::X, 4.2, height * 0.42)]
    {
        let paint = move |p: Vec3| match p.z - speckle(band(p.x - p.y, 2.0), 0, 4) * 2.5 {
            ..1.5 => ROCK.shift(-1.0),
            ..3.5 => SEAGRASS.shift(-0.3),
            z if z > top - 4.0 => GRASS.shift(0.1),
            _ => strata(p),
        };
        let tiers = (top / 11.0) as u8 + 1;
        for tier in 0..tiers {
            let share = f32::from(tier) / f32::from(tiers - 1);
            let centre = foot + RIGHT * dice.between(-1.8, 1.8) + up(share * (top - 3.0));
            let girth = radius * mix(1.15, 0.8, share) * dice.between(0.9, 1.1);
            m.add(stone(centre, v(girth, girth, 14.0), &mut dice).cut(up(top), Vec3::Z), paint);
        }
    }
    let gull = [('w', SNOW.flat(4)), ('g', ROCK.flat(3)), ('o', ORANGE.flat(3))];
    m.stamp(up(height), &["..ww.", "..wwo", "gww..", ".o..."], &gull);
    foam_ring(m, Vec3::splat(11.5), 0.9);
}

fn iceberg(m: &mut Model, pose: Pose) {
    let mut dice = Dice::new(pose.variant + 560);
    let (height, side) = [(36.0, RIGHT), (24.0, -RIGHT), (44.0, -RIGHT)][pose.variant];
    let paint = |p: Vec3| match p.z - speckle(band(p.x - p.y, 2.0), 0, 4) * 4.0 {
        ..0.5 => ICE.shift(-1.0),
        ..8.0 => ICE.contrast(1.3).shift(0.3),
        _ => SNOW.contrast(1.5).shift(1.0),
    };
    m.add(spire(v(-1.0, -1.0, 0.0), 9.0, height, &mut dice), paint);
    m.add(spire(side * 11.0, 6.0, height * 0.6, &mut dice), paint);
    m.add(stone(side * -7.0 + v(3.0, 3.0, 1.0), v(7.0, 7.0, 10.0), &mut dice), paint);
    foam_ring(m, Vec3::splat(13.0), 0.8);
}

fn ice_floe(m: &mut Model, pose: Pose) {
    let mut dice = Dice::new(pose.variant + 570);
    let radius = [7.0, 5.0, 8.0, 4.0, 6.0][pose.variant];
    for (centre, radius) in [(Vec3::ZERO, radius), (polar(pose.turns, radius + 3.5, 0.0), 2.2)] {
        let floe = (0..7).fold(drum(centre, radius * 1.3, 2.2), |floe, side| {
            let way = polar(side as f32 / 7.0 + dice.between(-0.04, 0.04), 1.0, 0.0);
            floe.cut(centre + way * radius * dice.between(0.7, 1.0), way)
        });
        m.add(floe, |p: Vec3| match p.z {
            2.1.. if speckle(band(p.x, 3.0), band(p.y, 1.5), 3) < 0.15 => SNOW.flat(3),
            2.1.. => SNOW.flat(4),
            _ => ICE,
        });
    }
}
