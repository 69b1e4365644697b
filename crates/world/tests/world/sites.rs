use std::collections::BTreeSet;

use proptest::prelude::*;
use skerry_world::{
    BoardSize, Climate, IslandId, Site, SiteId, SiteKind, Terrain, Tile, TilePos, TileRect,
    WORLD_LIMIT,
};

use crate::search::{MINUTES_SAIL, disc, has_water, sail, walk};
use crate::{seeded, seeds, world};

const START: TilePos = TilePos::new(0, 0);

/// Somewhere different for each seed, out to the world's edge.
fn far_place(seed: &str) -> TilePos {
    let number = seed.parse::<i64>().unwrap();
    let along = |salt| (TilePos::new(number, 0).scramble(salt) as i64 >> 34) >> (number % 20);
    TilePos::new(along(1), along(2))
}

fn nearest(terrain: &Terrain, kind: SiteKind, place: TilePos) -> Site {
    let mut found =
        [100, 300, 900].into_iter().flat_map(|it| terrain.sites_of_kind_near(kind, place, it));
    found.next().unwrap()
}

#[test]
fn every_seed_has_a_harbour_within_a_minutes_sail_of_its_start() {
    for seed in seeds(60) {
        let terrain = world(&seed);
        let harbour = nearest(&terrain, SiteKind::Harbour, START);
        let tiles = sail(&terrain, terrain.spawn().mooring, harbour.berth);
        assert!(tiles.is_some_and(|it| it <= MINUTES_SAIL / 2), "seed {seed}: {tiles:?}");
    }
}

#[test]
fn every_seed_buries_treasure_only_where_a_ship_and_a_walk_reach_it() {
    for seed in seeds(12) {
        let terrain = world(&seed);
        let far = nearest(&terrain, SiteKind::Harbour, far_place(&seed));
        for port in [terrain.spawn().mooring, far.berth] {
            let islands = terrain.islands_near(port, 110);
            let mut treasures = vec![terrain.treasure_near(port, 0).unwrap()];
            treasures.extend(
                (1..).zip(&islands).filter_map(|(luck, it)| terrain.treasure_on(it.id, luck)),
            );
            for treasure in treasures {
                let why = format!("seed {seed}: {treasure:?}");
                assert!(sail(&terrain, treasure.mooring, port).is_some(), "{why}");
                assert!(treasure.landing.squared_distance(treasure.mooring) <= 9, "{why}");
                assert!(terrain.surface(treasure.landing).is_walkable(), "{why}");
                assert!(walk(&terrain, treasure.landing, treasure.spot).is_some(), "{why}");
                assert_eq!(terrain.island_at(treasure.spot).unwrap().id, treasure.island, "{why}");
            }
        }
    }
}

#[test]
fn every_seed_has_sites_that_can_be_sailed_to_and_walked_into() {
    for seed in seeds(20) {
        let terrain = world(&seed);
        for kind in SiteKind::ALL {
            let site = nearest(&terrain, kind, far_place(&seed));
            let (why, mut ground) = (format!("seed {seed}: {site:?}"), terrain.reader());
            assert_eq!(terrain.site(site.id), Some(site), "{why}");
            let next = terrain.sites_of_kind_near(SiteKind::Harbour, site.at, 260);
            let next = next.into_iter().find(|it| it.id != site.id).unwrap();
            assert!(has_water(&mut ground, next.berth, 3), "{why} to {next:?}");
            assert!(has_water(&mut ground, site.berth, 2), "{why}");
            assert!(sail(&terrain, site.berth, next.berth).is_some(), "{why}");
            if kind == SiteKind::Wreck {
                continue;
            }
            let is_landing = |tile: &TilePos| {
                let surface = ground.surface(*tile);
                surface.is_walkable() && surface.height <= 1
            };
            let mut landings = disc(site.berth, 10).filter(is_landing);
            assert!(landings.any(|it| walk(&terrain, it, site.at).is_some()), "{why}");
            assert_eq!(terrain.island_at(site.at).unwrap().site, Some(kind), "{why}");
        }
    }
}

#[test]
fn forts_keep_away_from_home_and_harbours_and_have_their_guns_by_the_water() {
    for seed in seeds(10) {
        let terrain = world(&seed);
        let forts = terrain.sites_of_kind_near(SiteKind::Fort, START, 700);
        assert!(forts.len() >= 4 && forts[0].at.squared_distance(START) > 250 * 250, "seed {seed}");
        for fort in forts {
            assert_eq!(terrain.sites_of_kind_near(SiteKind::Harbour, fort.at, 45), []);
            assert_eq!(fort.guns().count(), 4);
            for gun in fort.guns() {
                assert!(walk(&terrain, fort.at, gun).is_some(), "seed {seed}: {fort:?}");
                assert!(disc(gun, 5).any(|it| terrain.surface(it).is_navigable()));
            }
        }
    }
}

#[test]
fn open_sea_has_room_for_a_ship_and_is_never_a_lake() {
    for seed in seeds(2) {
        let (terrain, middle) = (world(&seed), far_place(&seed));
        let (mut ground, mut open) = (terrain.reader(), Vec::new());
        for tile in TileRect::between(middle, middle).grown(150).tiles().step_by(7) {
            if terrain.is_open_sea(tile) {
                assert!(has_water(&mut ground, tile, 1), "seed {seed}: {tile:?}");
                open.push(tile);
            }
        }
        assert!(open.len() > 2500, "seed {seed}: {}", open.len());
        let port = nearest(&terrain, SiteKind::Harbour, middle).berth;
        for &tile in open.iter().step_by(300) {
            assert!(sail(&terrain, tile, port).is_some(), "seed {seed}: {tile:?}");
        }
    }
}

#[test]
fn home_is_temperate_and_each_climate_blends_into_another_within_a_minute_or_two() {
    for seed in seeds(20) {
        let (terrain, mut found) = (world(&seed), BTreeSet::new());
        assert_eq!(terrain.climate_at(START), Climate::Temperate.into());
        for (dx, dy) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
            let blends: Vec<_> =
                (0..3000).map(|it| terrain.climate_at(START.offset(it * dx, it * dy))).collect();
            for pair in blends.windows(2) {
                let shares = Climate::ALL.map(|it| [pair[0].share(it), pair[1].share(it)]);
                assert_eq!(shares.iter().map(|it| u32::from(it[0])).sum::<u32>(), 255);
                assert!(
                    shares.iter().all(|it| it[0].abs_diff(it[1]) <= 12),
                    "seed {seed}: {pair:?}"
                );
            }
            let stretches: Vec<_> = blends.chunk_by(|a, b| a.main() == b.main()).collect();
            assert!(stretches[0].len() as i64 <= MINUTES_SAIL, "seed {seed}");
            assert!(stretches.iter().all(|it| it.len() as i64 <= 2 * MINUTES_SAIL), "seed {seed}");
            found.extend(stretches.iter().take(2).map(|it| it[0].main().name()));
        }
        assert_eq!(found.len(), 5, "seed {seed}: {found:?}");
    }
}

#[test]
fn look_ups_do_not_depend_on_what_was_asked_or_built_before() {
    let (fresh, mut used, place) = (world("order"), world("order"), TilePos::new(300, -200));
    used.islands_near(place.offset(900, 0), 1500);
    let treasure = fresh.treasure_near(place, 7).unwrap();
    let (spot, region) = (treasure.spot, used.region(treasure.spot.region()));
    used.set_region(spot.region(), region.with_stack(spot.column(), &[(Tile::Lava, 0, 9)]).into());
    assert_eq!(used.treasure_near(place, 7), Some(treasure));
    assert_eq!(used.sites_near(place, 300), fresh.sites_near(place, 300));
}

#[test]
fn a_board_has_no_sites_or_islands() {
    let board = Terrain::empty(BoardSize::new(8, 8).unwrap());
    assert_eq!((board.sites_near(START, 500), board.island_at(START)), (Vec::new(), None));
    assert_eq!((board.treasure_near(START, 0), board.is_open_sea(START)), (None, false));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_number_or_place_is_safe_to_look_up(bits: u64, x: i64, y: i64, shift in 0..40u32) {
        let (terrain, number) = (world("numbers"), bits >> (shift % 8));
        prop_assert!(terrain.site(SiteId(number)).is_none_or(|it| it.id.0 == number));
        prop_assert!(terrain.island(IslandId(number)).is_none_or(|it| it.id.0 == number));
        for tile in [TilePos::new(x >> shift, y >> shift), TilePos::new(WORLD_LIMIT - 1, -WORLD_LIMIT)] {
            let found = (terrain.sites_near(tile, 40), terrain.island_at(tile), terrain.is_open_sea(tile));
            prop_assert!(tile.in_world() || found == (Vec::new(), None, false));
        }
    }
}
