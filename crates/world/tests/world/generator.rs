use std::collections::{BTreeSet, HashSet};

use skerry_world::{PlaceKind, RegionPos, Surface, Terrain, Tile, TilePos, TileRef, WORLD_LIMIT};

use crate::{seeds, world};

const FAR_PLACES: [(i64, i64); 4] = [
    (-512, -512),
    (70_001, -3_333),
    (1_000_000_000, -1_000_000_000),
    (WORLD_LIMIT - 1024, -WORLD_LIMIT),
];

/// A square of surfaces, for flood fills.
struct Chart {
    side: usize,
    surfaces: Vec<Surface>,
}

impl Chart {
    fn of(terrain: &Terrain, corner: TilePos, side: i64) -> Self {
        let mut reader = terrain.reader();
        let surfaces =
            (0..side * side).map(|i| reader.surface(corner.offset(i % side, i / side))).collect();
        Self { side: side as usize, surfaces }
    }

    fn neighbours(&self, at: usize) -> impl Iterator<Item = usize> + use<> {
        let (side, x, y) = (self.side, at % self.side, at / self.side);
        let beside = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
        beside
            .into_iter()
            .filter(move |&(x, y)| x < side && y < side)
            .map(move |(x, y)| y * side + x)
    }

    /// The connected groups of tiles that pass `belongs`, largest first.
    fn groups(&self, belongs: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
        let mut open: Vec<bool> = (0..self.surfaces.len()).map(belongs).collect();
        let mut groups = Vec::new();
        for start in 0..open.len() {
            if !std::mem::take(&mut open[start]) {
                continue;
            }
            let (mut group, mut next) = (vec![start], 0);
            while let Some(&at) = group.get(next) {
                group.extend(
                    self.neighbours(at).filter(|&beside| std::mem::take(&mut open[beside])),
                );
                next += 1;
            }
            groups.push(group);
        }
        groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
        groups
    }

    fn islands(&self) -> Vec<Vec<usize>> {
        self.groups(|at| self.surfaces[at].is_land())
    }

    /// The largest stretch of water with room for a ship.
    fn open_sea(&self) -> Vec<usize> {
        let free = |at: usize| self.surfaces[at].is_navigable();
        self.groups(|at| {
            free(at) && self.neighbours(at).all(|beside| self.neighbours(beside).all(free))
        })
        .remove(0)
    }
}

#[test]
fn any_large_area_is_an_archipelago_with_open_lanes() {
    for (index, (x, y)) in FAR_PLACES.into_iter().enumerate() {
        let chart = Chart::of(&world(&format!("area {index}")), TilePos::new(x, y), 1024);
        let sizes: Vec<usize> = chart.islands().iter().map(Vec::len).collect();
        let land = sizes.iter().sum::<usize>() as f64 / (1024.0 * 1024.0);
        assert!((0.13..0.3).contains(&land), "{land} of the area at {x},{y} is land");
        for range in [5..60, 60..400, 400..2000, 2000..9000] {
            let count = sizes.iter().filter(|size| range.contains(*size)).count();
            assert!(count >= 5, "{count} islands of {range:?} tiles at {x},{y}");
        }
        let sea = chart.open_sea().len();
        assert!(sea > 1024 * 1024 * 6 / 10, "the open sea at {x},{y} is only {sea} tiles");
    }
}

#[test]
fn every_kind_of_terrain_grows_within_a_short_sail() {
    let (terrain, mut found, mut heights) = (world("variety"), BTreeSet::new(), BTreeSet::new());
    for pos in (0..32 * 32).map(|i| RegionPos::new(i % 32 - 16, i / 32 - 16)) {
        let region = terrain.region(pos);
        found.extend(region.palette().filter_map(TileRef::built_in));
        heights.extend((0..1024).map(|column| region.surface(column).height));
    }
    let wild = "sand grass moss rock snow shingle glacier ash basalt magma fresh_water seagrass reef \
        oak autumn_oak blossom_tree pine palm jungle_tree maple snowy_pine dragon_tree bush reeds \
        boulder crag vent sea_rock sea_stack iceberg ice_floe coral kelp cottage townhouse stilt_hut \
        cabin tavern pier quay lighthouse wreck ruin_wall idol keep pirate_flag";
    let is_found = |name: &&str| found.contains(&Tile::named(name).unwrap());
    let missing: Vec<_> = wild.split(' ').filter(|name| !is_found(name)).collect();
    assert!(missing.is_empty(), "{missing:?}");
    assert!((-9..=16).all(|height| heights.contains(&height)), "{heights:?}");
}

#[test]
fn the_ground_is_no_rougher_at_region_borders_than_inside() {
    for (x, y) in [(0, 0), (1_000_000_000, -1_000_000_000)] {
        let chart = Chart::of(&world("seams"), TilePos::new(x, y), 768);
        // Counted at sea, where no cliff is meant: the floor only ever slopes.
        let mut steps = [[0u32; 32]; 2];
        for at in 0..chart.surfaces.len() {
            for beside in chart.neighbours(at).filter(|&beside| beside > at) {
                let heights = [at, beside].map(|tile| chart.surfaces[tile].height.min(0));
                let (axis, along) =
                    if beside == at + 1 { (0, at % chart.side) } else { (1, at / chart.side) };
                steps[axis][along % 32] += u32::from(heights[0].abs_diff(heights[1])).pow(2);
            }
        }
        for steps in steps {
            let roughest_inside = steps[..31].iter().max().unwrap();
            assert!(steps[31] < roughest_inside * 11 / 10, "{steps:?}");
        }
    }
}

#[test]
fn no_land_repeats() {
    let (terrain, mut seen) = (world("repeats"), HashSet::new());
    let spacings = [1, 8, 256, 4096, 1 << 20];
    let places = spacings
        .into_iter()
        .flat_map(|spacing| (0..144).map(move |i| (i % 12 * spacing, -i / 12 * spacing)));
    for (x, y) in places.collect::<BTreeSet<_>>() {
        let region = terrain.region(RegionPos::new(x, y));
        let heights: Vec<i16> = (0..1024).map(|column| region.surface(column).height).collect();
        let has_land = heights.iter().any(|&height| height >= 0);
        assert!(!has_land || seen.insert(heights), "region {x},{y} was seen before");
    }
    assert!(seen.len() > 400);
}

#[test]
fn every_seed_starts_on_a_beach_beside_open_water_with_more_land_in_view() {
    let odd = ["", " ", "群島", "🏝️", "\0"].map(String::from);
    for seed in odd.into_iter().chain(seeds(300)) {
        let terrain = world(&seed);
        let spawn = terrain.spawn();
        let beach = terrain.surface(spawn.beach);
        assert!(
            beach.is_walkable() && beach.ground == Tile::Sand && beach.height == 0,
            "{seed:?}: {beach:?}"
        );
        let (dx, dy) = (spawn.mooring.x - spawn.beach.x, spawn.mooring.y - spawn.beach.y);
        assert!(dx * dx + dy * dy <= 18, "{seed:?}: {spawn:?}");

        let chart = Chart::of(&terrain, spawn.beach.offset(-48, -48), 96);
        let index = |tile: TilePos| {
            ((tile.y - spawn.beach.y + 48) * 96 + tile.x - spawn.beach.x + 48) as usize
        };
        let sea = chart.open_sea();
        assert!(
            sea.len() > 3000 && sea.contains(&index(spawn.mooring.offset(1, 1))),
            "{seed:?} is shut in"
        );
        let others: Vec<_> = chart
            .islands()
            .into_iter()
            .filter(|tiles| !tiles.contains(&index(spawn.beach)))
            .collect();
        // Half of the view in art pixels: a desktop's, and a phone's.
        for (across, down) in [(320, 180), (140, 280)] {
            let in_view = |at: &&usize| {
                let (x, y) = ((**at % 96) as i64 - 48, (**at / 96) as i64 - 48);
                (x - y).abs() * 16 < across && (x + y).abs() * 8 < down
            };
            assert!(
                others.iter().flatten().filter(in_view).count() >= 10,
                "{seed:?} shows no other land"
            );
        }
    }
}

#[test]
fn each_island_has_one_name_and_the_deep_has_another() {
    let (terrain, corner) = (world("names"), TilePos::new(-200, -200));
    let chart = Chart::of(&terrain, corner, 400);
    let place = |at: usize| {
        terrain.generator().unwrap().place_at(corner.offset(at as i64 % 400, at as i64 / 400))
    };
    let (islands, mut names) = (chart.islands(), BTreeSet::new());
    for island in &islands {
        let here: BTreeSet<_> = island
            .iter()
            .step_by(7)
            .map(|&at| place(at))
            .map(|place| (place.kind == PlaceKind::Island, place.name))
            .collect();
        assert!(here.len() == 1 && here.iter().all(|(is_island, _)| *is_island), "{here:?}");
        names.extend(here);
    }
    assert!(names.len() * 2 > islands.len(), "{} names for {} islands", names.len(), islands.len());

    let deep = (0..400 * 400).step_by(97).filter(|&at| chart.surfaces[at].height <= -10).map(place);
    let seas: BTreeSet<_> =
        deep.filter(|place| place.kind == PlaceKind::Sea).map(|place| place.name).collect();
    assert!((3..=12).contains(&seas.len()), "{seas:?}");
}
