//! Built blocks: paving, boards and dungeon stone. They are calm, so that what stands on them reads.

use glam::{IVec2, ivec2};

use super::pattern::*;
use crate::kit::*;
use crate::sprite::{Pose, Recipe, STEP_HEIGHT};

/// The ink at a voxel of a face, in a variant.
type Face = fn(IVec2, i32) -> Ink;

/// Name, variants, top and sides.
const FLOORS: [(&str, u16, Face, Face); 17] = [
    ("ice", 4, ice, |at, _| ICE.flat(if at.y == 0 || (at.x + at.y) % 8 < 2 { 3 } else { 2 })),
    ("quay", 4, |at, n| slabs(Unit::slab(at, n), SANDSTONE, n), |at, n| ashlar(at, SANDSTONE, n)),
    ("deck_planks", 4, |at, n| boards(at, DRIFT, n), |at, _| joists(at, DRIFT)),
    ("cobbles", 4, cobbles, |at, n| ashlar(at, PAVING, n)),
    ("bricks", 4, |at, n| bricks(at, ivec2(8, 4), n), |at, n| bricks(at + 1, ivec2(4, 3), n)),
    ("farmland", 4, furrows, |at, n| SOIL.flat(if grain(at, n) < 0.15 { 1 } else { 2 })),
    ("flagstones", 4, |at, n| slabs(Unit::slab(at, n), PAVING, n), |at, n| ashlar(at, STONE, n)),
    ("masonry", 4, |at, n| slabs(square(at, 8, n), STONE, n), |at, n| ashlar(at, STONE, n)),
    ("marble", 4, marble, moulding),
    ("chequer", 2, chequer, moulding),
    ("dungeon_floor", 4, dungeon, |at, n| ashlar(at, GLOOM, n)),
    ("cracked_floor", 4, cracked, |at, n| ashlar(at, GLOOM, n)),
    ("dark_rock", 4, |at, n| crags(at, 2, n), |at, n| crags(at * ivec2(1, 3), 3, n)),
    ("plain", 1, |_, _| IRON.flat(1), |_, _| IRON.flat(1)),
    ("floorboards", 4, |at, n| boards(at, PLANK, n), |at, n| ashlar(at, STONE, n)),
    ("parquet", 2, parquet, |at, n| ashlar(at, STONE, n)),
    ("kitchen_tiles", 2, kitchen, |at, n| ashlar(at, STONE, n)),
];

pub fn recipes() -> Vec<Recipe> {
    let floors = FLOORS.map(|(name, variants, top, side)| {
        Recipe::new(&format!("tile/{name}"), variants, move |pose| {
            let variant = pose.variant as i32;
            filled(move |at| top(at, variant), move |at| side(at, variant))
        })
    });
    floors.into_iter().chain([Recipe::new("tile/pier", 4, pier)]).collect()
}

fn square(at: IVec2, side: i32, seed: i32) -> Unit {
    Unit::bond(at, IVec2::splat(side), 0, seed)
}

pub fn slabs(slab: Unit, ink: Ink, seed: i32) -> Ink {
    let wear = grain(slab.at, seed + (slab.luck * 99.0) as i32);
    ink.flat(match () {
        () if slab.is_joint() => 1 + u8::from(wear < 0.15),
        () if slab.is_corner() => 2,
        () if slab.luck < 0.3 => 2 + u8::from(slab.is_rim() || wear < 0.06),
        () if slab.is_rim() && wear < 0.6 => 4,
        () => 3 - u8::from(wear < 0.05),
    })
}

/// Squared stones, a course to a step's half.
fn ashlar(at: IVec2, ink: Ink, seed: i32) -> Ink {
    let stone = Unit::bond(at, ivec2(8, 3), 4, seed);
    let is_joint = stone.at.x == 0 || stone.at.y == 2;
    ink.flat(if is_joint { 1 } else { 2 + u8::from(stone.luck > 0.7) })
}

fn cobbles(at: IVec2, seed: i32) -> Ink {
    let (gap, luck) = cells(at, 3, 5);
    let is_lit = cells(at - ivec2(0, 1), 3, 5).0 < 0.8;
    match () {
        () if gap < 0.8 && grain(at, seed) < 0.025 => MOSS.flat(3),
        () if gap < 0.8 => PAVING.flat(1),
        () if luck < 0.15 => SANDSTONE.flat(2),
        () => PAVING.flat(2 + u8::from(luck > 0.55) + u8::from(is_lit && grain(at, seed) < 0.7)),
    }
}

fn bricks(at: IVec2, size: IVec2, seed: i32) -> Ink {
    let brick = Unit::bond(at, size, size.x / 2, seed);
    BRICK.flat(match () {
        () if brick.is_joint() => 1,
        () => 2 + u8::from(brick.luck > 0.5) + u8::from(brick.at.y == 1 && brick.luck > 0.85),
    })
}

fn boards(at: IVec2, ink: Ink, seed: i32) -> Ink {
    let board = Unit::bond(at, ivec2(16, 4), 5, seed);
    let streak = speckle((at.x + at.y * 2) / 4, at.y, seed) < 0.1;
    ink.flat(match () {
        () if board.at.y == 0 => 1,
        () if board.at.x == 0 => 1 + u8::from(at.y / 4 % 2 == seed % 2),
        () if board.at.y == 1 && board.luck > 0.6 => 4,
        () => 3 - u8::from(streak),
    })
}

fn joists(at: IVec2, ink: Ink) -> Ink {
    ink.flat(match (at.x % 8, at.y) {
        (_, 0..2) | (3..5, _) => 2,
        (_, 2) => 0,
        _ => 1,
    })
}

fn furrows(at: IVec2, seed: i32) -> Ink {
    let clod = speckle(at.x / 2, at.y, seed) < 0.2;
    SOIL.flat([[1, 2], [2, 2], [3, 2], [2, 1]][at.y as usize % 4][usize::from(clod)])
}

fn is_vein(at: IVec2, seed: i32) -> bool {
    let (gap, _) = cells(at + ivec2(3, 7) * seed, 2, seed + 11);
    gap < 0.6 && grain(at / 3, seed) < 0.6
}

fn marble(at: IVec2, seed: i32) -> Ink {
    let from_corner = at.min(SIDE - at).element_sum();
    match () {
        () if from_corner < 3 => SLATE.flat(4),
        () if at.min_element() == 0 => MARBLE.flat(2),
        () => MARBLE.flat(4 - u8::from(is_vein(at, seed) || at.max_element() == SIDE - 1)),
    }
}

fn moulding(at: IVec2, _: i32) -> Ink {
    MARBLE.flat([3, 2, 3, 3, 3, 2][at.y as usize % 6] - u8::from(at.x == 0))
}

fn chequer(at: IVec2, seed: i32) -> Ink {
    match (at / 8).element_sum() % 2 {
        0 => MARBLE.flat(3 - u8::from(is_vein(at, seed))),
        _ => GLOOM.flat(3 + u8::from(is_vein(at, seed))),
    }
}

fn dungeon(at: IVec2, seed: i32) -> Ink {
    slabs(Unit::slab(at, seed), GLOOM, seed)
}

fn cracked(at: IVec2, seed: i32) -> Ink {
    let (gap, luck) = cells(at + ivec2(5, 3) * seed, 2, seed + 20);
    let is_mossy = luck > 0.75 && gap < 2.6 && grain(at, seed) < 0.5;
    match () {
        () if gap < 0.7 && at.min_element() > 0 => GLOOM.flat(u8::from(luck > 0.4)),
        () if is_mossy => MOSS.flat(1 + u8::from(grain(at, seed) < 0.25)),
        () => dungeon(at, seed),
    }
}

fn crags(at: IVec2, across: i32, seed: i32) -> Ink {
    let (gap, luck) = cells(at, across, 31);
    let is_lit = cells(at - ivec2(0, 1), across, 31).0 < 0.8;
    let chip = speckle(at.x / 2, at.y, seed);
    BASALT.flat(match () {
        () if gap < 0.8 => 1 + u8::from(chip < 0.4),
        () => 2 + u8::from(luck > 0.3 && chip > 0.08) + u8::from(is_lit && chip < 0.5),
    })
}

fn parquet(at: IVec2, seed: i32) -> Ink {
    let is_across = (at / 8).element_sum() % 2 == 0;
    let at = if is_across { ivec2(at.y, at.x) } else { at };
    let strip = Unit::bond(at, ivec2(8, 4), 0, seed);
    let streak = speckle(at.x / 4, at.y, seed) < 0.1;
    PLANK.flat(4 - u8::from(is_across) - u8::from(strip.is_joint() || streak))
}

fn kitchen(at: IVec2, seed: i32) -> Ink {
    let tile = square(at, 8, seed);
    let from_middle = (tile.at - 4).abs().element_sum();
    match (at / 8).element_sum() % 2 {
        _ if tile.is_joint() => PLASTER.flat(1),
        0 => BRICK.flat(3 + u8::from(tile.is_rim() || tile.luck > 0.8)),
        _ if from_middle == 1 => SLATE.flat(3),
        _ => PLASTER.flat(3),
    }
}

fn ice(at: IVec2, seed: i32) -> Ink {
    let gleam = (at.x + seed * 5) % SIDE;
    let is_gleam = matches!(gleam, 4 | 5 | 8) && (3 + seed..9 + seed).contains(&at.y);
    ICE.flat(if is_gleam { 4 } else { 3 - u8::from(is_vein(at, seed)) })
}

fn pier(pose: Pose) -> Model {
    const UNDERSIDE: f32 = STEP_HEIGHT - 2.0;
    let deck = |by: Vec3| block(by + v(-8.0, -8.0, UNDERSIDE), by + v(8.0, 8.0, STEP_HEIGHT));
    let mut m = Model::new(Finish { floor: -3.0, ..Finish::SOFT });
    m.add(deck(Vec3::ZERO), move |p: Vec3| match STEP_HEIGHT - p.z {
        ..0.1 => boards(column(p), PLANK, pose.variant as i32),
        _ => PLANK.flat(1 + u8::from(p.y > p.x && p.z > UNDERSIDE + 1.0)),
    });
    for (x, y) in [(6.0, 6.0), (-6.0, 6.0), (6.0, -6.0)] {
        m.add(drum(v(x, y, -3.0), 1.7, UNDERSIDE + 3.0), |p: Vec3| match p.z {
            ..-1.0 => SEAGRASS.flat(1),
            _ => WOOD.shift(-0.3),
        });
    }
    m.beside(|m| joins(0b0011).for_each(|way| m.add(deck(way * 16.0), PLANK)));
    m
}
