//! Finds a place to bury treasure by going there: in from the sea, and then on foot.

use std::collections::BTreeSet;

use super::Generator;
use super::dice::{Dice, Purpose};
use super::vector::Vector;
use crate::{IslandId, Layer, SEA_LEVEL, TerrainReader, Tile, TilePos, TileRect, Treasure};

/// Sides from which an island is tried.
const APPROACHES: usize = 6;
/// Tiles off a headland at which an approach starts: the middle of the lane round the island.
const OFFING: f64 = 6.0;
/// Tiles from a ship to the shore on which it lands.
const LANDING_TILES: i64 = 3;
/// The walk from there, in tiles: the longest, and one long enough to feel like a search.
const LONGEST_WALK: usize = 12;
const GOOD_WALK: usize = 4;
const SOFT: [Tile; 7] =
    [Tile::Sand, Tile::Grass, Tile::Moss, Tile::Soil, Tile::Snow, Tile::Ash, Tile::Shingle];

pub fn bury(
    generator: &Generator,
    ground: &mut TerrainReader,
    island: IslandId,
    luck: u64,
) -> Option<Treasure> {
    let plan = generator.archipelago().numbered(island.0)?;
    let mut dice = Dice::new(luck, Purpose::Treasure, island.0 as i64, 0);
    (0..APPROACHES).find_map(|_| {
        let (outwards, salt) = (dice.direction(), dice.bits() as u32);
        let headland = plan.layout.headland(outwards)?;
        let mooring = sail_in(ground, headland.tip(outwards) + outwards * OFFING, outwards * -1.0)?;
        let landing = land(ground, mooring)?;
        let mut spots = walk(ground, landing);
        spots.retain(|&(_, tile)| is_fit_to_dig(ground, tile));
        let (_, spot) = spots
            .into_iter()
            .max_by_key(|(steps, tile)| (*steps.min(&GOOD_WALK), tile.scramble(salt)))?;
        (generator.island_at(spot)?.id == island).then_some(Treasure {
            spot,
            landing,
            mooring,
            island,
        })
    })
}

fn square(middle: TilePos, reach: u32) -> impl Iterator<Item = TilePos> {
    TileRect::between(middle, middle).grown(reach).tiles()
}

/// The last tile of a straight course that has room for the broadest ship.
fn sail_in(ground: &mut TerrainReader, start: Vector, heading: Vector) -> Option<TilePos> {
    let course = (0..4 * OFFING as i32).map(|it| (start + heading * (0.5 * f64::from(it))).tile());
    let has_room = |at: &TilePos| {
        square(*at, 2)
            .filter(|tile| tile.squared_distance(*at) <= 4)
            .all(|tile| ground.surface(tile).is_navigable())
    };
    course.take_while(has_room).last()
}

/// The nearest low shore.
fn land(ground: &mut TerrainReader, mooring: TilePos) -> Option<TilePos> {
    square(mooring, LANDING_TILES as u32)
        .filter(|tile| tile.squared_distance(mooring) <= LANDING_TILES.pow(2))
        .filter(|&tile| {
            let surface = ground.surface(tile);
            surface.is_walkable() && surface.height == SEA_LEVEL
        })
        .min_by_key(|tile| tile.squared_distance(mooring))
}

/// The tiles within a walk, each with its length.
fn walk(ground: &mut TerrainReader, start: TilePos) -> Vec<(usize, TilePos)> {
    let (mut found, mut seen, mut next) = (vec![(0, start)], BTreeSet::from([start]), 0);
    while let Some(&(steps, tile)) = found.get(next).filter(|it| it.0 < LONGEST_WALK) {
        let height = ground.surface(tile).height;
        for beside in tile.neighbours() {
            let surface = ground.surface(beside);
            if surface.is_walkable() && surface.height.abs_diff(height) <= 1 && seen.insert(beside)
            {
                found.push((steps + 1, beside));
            }
        }
        next += 1;
    }
    found
}

/// Bare and soft, with level ground all round, and not hidden behind a tree or a cliff.
fn is_fit_to_dig(ground: &mut TerrainReader, tile: TilePos) -> bool {
    let (here, in_front) = (ground.surface(tile), ground.surface(tile.offset(2, 2)));
    let region = ground.region(tile.region());
    let is_bare = region
        .stack(tile.column())
        .iter()
        .all(|&run| region.tile(run).rules().layer == Layer::Block);
    is_bare
        && SOFT.contains(&here.ground)
        && !in_front.blocked
        && in_front.height <= here.height + 2
        && square(tile, 1)
            .map(|beside| ground.surface(beside))
            .all(|beside| beside.is_walkable() && beside.height.abs_diff(here.height) <= 1)
}
