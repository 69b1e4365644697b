//! Boulders, crags and sea rocks.

use crate::kit::*;
use crate::sprite::{Pose, Recipe};

pub fn recipes() -> Vec<Recipe> {
    vec![
        Recipe::new("tile/boulder", 5, boulder),
        Recipe::new("tile/crag", 4, crag),
        Recipe::new("tile/sea_rock", 4, sea_rock),
    ]
}

/// An egg chipped into facets.
pub fn stone(centre: Vec3, radii: Vec3, dice: &mut Dice) -> Solid {
    const FACETS: u32 = 18;
    let spin = turned(dice.between(0.0, 1.0));
    (0..FACETS).fold(egg(centre, radii * 1.3), |stone, facet| {
        let way = spin.point(spread(facet, FACETS));
        stone.cut(centre + way * radii * dice.between(0.7, 0.9), way / radii)
    })
}

/// A leaning, faceted spike.
pub fn spire(foot: Vec3, radius: f32, height: f32, dice: &mut Dice) -> Solid {
    let peak = foot + RIGHT * dice.between(-0.8, 0.8) * radius + up(height);
    let extent = v(radius, radius, 0.0) * 1.4;
    let spin = dice.between(0.0, 1.0);
    (0..10).fold(block(foot - extent, foot + extent + up(height)), |spire, face| {
        let turns = spin + face as f32 * 0.3 + dice.between(-0.03, 0.03);
        match face % 2 {
            0 => spire
                .cut(foot + polar(turns, radius, 0.0), polar(turns, 1.0, radius * 0.55 / height)),
            _ => spire.cut(peak, polar(turns, 1.0, radius * dice.between(1.4, 4.2) / height)),
        }
    })
}

/// Rock with tilted seams.
pub fn strata(p: Vec3) -> Ink {
    let level = p.z + p.x * 0.35 - p.y * 0.2;
    let seam =
        level.rem_euclid(6.0) < 0.9 && speckle(band(p.x - p.y, 5.0), band(level, 6.0), 2) < 0.5;
    ROCK.contrast(1.35).shift(if seam { -0.8 } else { 0.1 })
}

/// Rock with a ragged cap of `cap` above a height.
pub fn capped(cap: Ink, above: f32) -> impl Paint + Copy {
    move |p: Vec3| {
        let edge = above + speckle(band(p.x - p.y, 2.0), 0, 3) * 2.0 + (p.x - p.y) * 0.2;
        if p.z > edge { cap } else { strata(p) }
    }
}

fn boulder(pose: Pose) -> Model {
    let (radii, moss_line) = [
        (v(6.0, 5.4, 7.0), f32::MAX),
        (v(6.6, 5.6, 6.4), 5.8),
        (v(4.6, 4.6, 10.0), f32::MAX),
        (v(5.0, 7.0, 5.4), f32::MAX),
        (v(5.2, 5.4, 8.4), 7.0),
    ][pose.variant];
    let mut m = Model::new(Finish { crease: 2.0, pool: 7.4, ..Finish::STANDING });
    let mut dice = Dice::new(pose.variant + 50);
    m.add(stone(up(3.0), radii, &mut dice), capped(GRASS, moss_line));
    for chip in 0..=pose.variant % 2 {
        let turns = [0.95, 0.3][(chip + pose.variant / 2) % 2];
        let size = Vec3::splat(dice.between(2.0, 3.0));
        m.add(stone(polar(turns, 6.0, 1.0), size, &mut dice), ROCK.shift(0.3));
    }
    m
}

fn crag(pose: Pose) -> Model {
    let (height, snow_line) =
        [(34.0, 22.0), (30.0, f32::MAX), (40.0, 25.0), (24.0, f32::MAX)][pose.variant];
    let mut m = Model::new(Finish { crease: 2.0, pool: 9.5, ..Finish::STANDING });
    let mut dice = Dice::new(pose.variant + 60);
    let side = if pose.variant < 2 { RIGHT } else { -RIGHT };
    let paint = capped(SNOW.shift(0.9), snow_line);
    m.add(spire(v(-1.0, -1.0, 0.0), 7.0, height, &mut dice), paint);
    m.add(spire(side * 8.0 + v(1.0, 1.0, 0.0), 4.2, height * 0.66, &mut dice), paint);
    m.add(spire(side * -6.0 + v(3.0, 3.0, 0.0), 3.2, height * 0.38, &mut dice), paint);
    m.add(stone(side * 2.0 + v(5.5, 5.5, 1.0), Vec3::splat(2.4), &mut dice), paint);
    m
}

fn sea_rock(pose: Pose) -> Model {
    let mut m = Model::new(Finish { crease: 2.0, ..Finish::STANDING });
    let mut dice = Dice::new(pose.variant + 70);
    let tide_marked = |p: Vec3| match p.z - speckle(band(p.x - p.y, 2.0), 0, 4) * 1.5 {
        ..1.2 => ROCK.shift(-0.9),
        ..2.8 => SEAGRASS.shift(-0.2),
        _ => strata(p),
    };
    let main = match pose.variant {
        0 => spire(Vec3::ZERO, 4.8, 22.0, &mut dice),
        1 => stone(up(2.0), v(6.4, 5.4, 8.5), &mut dice),
        2 => stone(up(4.0), v(4.8, 4.8, 12.0), &mut dice),
        _ => spire(Vec3::ZERO, 5.2, 15.0, &mut dice),
    };
    m.add(main, tide_marked);
    for (turns, height) in [(0.92, 6.5), (0.3, 4.0)] {
        let foot = polar(turns + pose.turns * 0.2, 6.0, 0.5);
        m.add(stone(foot, v(2.6, 2.6, height), &mut dice), tide_marked);
    }
    for fleck in 0..44 {
        let turns = fleck as f32 / 44.0;
        if sin(turns * 5.0 + pose.turns) > -0.4 {
            m.dot(polar(turns, 8.0 + 0.8 * sin(turns * 3.0), 0.0), FOAM.flat(3));
        }
    }
    m
}
