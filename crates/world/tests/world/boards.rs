//! Boards grown from a recipe, or dressed from heights.

use std::collections::HashSet;

use skerry_world::{
    BoardSize, Climate, Elevation, Nature, Recipe, Seed, Surface, Terrain, Tile, TilePos,
};

fn recipe(seed: &str, width: u64, height: u64) -> Recipe {
    Recipe::new(Seed::new(seed).unwrap(), BoardSize::new(width, height).unwrap())
}

fn surfaces(board: &Terrain) -> Vec<Surface> {
    let mut reader = board.reader();
    board.size().unwrap().rect().tiles().map(|tile| reader.surface(tile)).collect()
}

fn share(board: &Terrain, counts: impl Fn(Surface) -> bool) -> f64 {
    let surfaces = surfaces(board);
    surfaces.iter().filter(|&&it| counts(it)).count() as f64 / surfaces.len() as f64
}

fn holds(board: &Terrain, tile: Tile) -> bool {
    board.edited().values().any(|region| region.palette().any(|it| it.built_in() == Some(tile)))
}

/// The share of the free land that lies in the largest part within which one can walk.
fn reachable(board: &Terrain) -> f64 {
    let (mut reader, mut seen, mut largest) = (board.reader(), HashSet::new(), 0);
    for start in board.size().unwrap().rect().tiles() {
        let before = seen.len();
        let mut open = vec![start];
        while let Some(tile) = open.pop() {
            let here = reader.surface(tile);
            if here.is_walkable() && seen.insert(tile) {
                let is_step = |&it: &TilePos| reader.surface(it).height.abs_diff(here.height) <= 1;
                open.extend(tile.neighbours().into_iter().filter(is_step));
            }
        }
        largest = largest.max(seen.len() - before);
    }
    largest as f64 / seen.len() as f64
}

#[test]
fn a_recipe_always_gives_one_board_and_another_seed_gives_another() {
    assert_eq!(recipe("tern", 40, 40).grow(), recipe("tern", 40, 40).grow());
    assert_ne!(recipe("tern", 40, 40).grow(), recipe("gull", 40, 40).grow());
}

#[test]
fn a_board_has_as_much_land_as_was_asked_for() {
    for (side, land) in
        [24, 64, 150].into_iter().flat_map(|it| [0, 15, 50, 85, 100].map(|l| (it, l)))
    {
        let found = share(&Recipe { land, ..recipe("tern", side, side) }.grow(), Surface::is_land);
        assert!((found - f64::from(land) / 100.0).abs() < 0.015, "{side}, {land}: {found}");
    }
}

#[test]
fn every_shape_and_extreme_fills_the_whole_board() {
    for (width, height) in [(1, 1), (1, 1024), (300, 2), (3, 3), (33, 31)] {
        for amount in [0, 50, 100, 255] {
            let (land, ruggedness, forest) = (amount, amount, amount);
            let recipe = Recipe { land, ruggedness, forest, ..recipe("", width, height) };
            assert_eq!(recipe.grow().size(), Some(recipe.size));
            for board in [recipe.grow(), recipe.preview()] {
                assert!(surfaces(&board).iter().all(|it| (-12..=40).contains(&it.height)));
            }
        }
    }
}

#[test]
fn ruggedness_raises_hills_and_forest_plants_trees() {
    let grown = |ruggedness, forest| Recipe { ruggedness, forest, ..recipe("tern", 64, 64) }.grow();
    let peak = |ruggedness| surfaces(&grown(ruggedness, 0)).iter().map(|it| it.height).max();
    assert!(peak(0) <= Some(2) && peak(50) >= Some(6) && peak(100) > peak(50));
    assert!(!holds(&grown(0, 0), Tile::Oak));
    let blocked = |forest| share(&grown(0, forest), |it| it.is_land() && it.blocked);
    assert!(blocked(100) > 2.0 * blocked(25));
}

#[test]
fn each_climate_grows_its_own_trees() {
    let trees =
        [Tile::Oak, Tile::Palm, Tile::AutumnOak, Tile::SnowyPine, Tile::Cactus, Tile::DragonTree];
    for (climate, tree) in Climate::ALL.into_iter().zip(trees) {
        let board = Recipe { climate, ..recipe("tern", 48, 48) }.grow();
        assert!(holds(&board, tree), "{climate:?}");
        assert_eq!(holds(&board, Tile::SnowyPine), climate == Climate::Arctic);
        assert_eq!(Climate::named(climate.name()), Some(climate));
    }
}

#[test]
fn neither_cliffs_nor_forests_cut_the_land_apart() {
    for (seed, side) in (0..30).zip([24, 48, 96].into_iter().cycle()) {
        let recipe = Recipe { land: 100, forest: 100, ..recipe(&seed.to_string(), side, side) };
        let reached = reachable(&recipe.grow());
        assert!(reached > 0.95, "seed {seed} at {side}: {reached}");
    }
}

#[test]
fn a_preview_shows_the_same_coasts_and_a_small_board_itself() {
    assert_eq!(recipe("tern", 64, 40).preview(), recipe("tern", 64, 40).grow());
    let recipe = recipe("tern", 288, 144);
    let (whole, preview) = (recipe.grow(), recipe.preview());
    let size = BoardSize::new(96, 48).unwrap();
    assert_eq!(preview.size(), Some(size));
    let agrees = |&tile: &TilePos| {
        let there = TilePos::new(3 * tile.x + 1, 3 * tile.y + 1);
        preview.surface(tile).is_land() == whole.surface(there).is_land()
    };
    assert!(size.rect().tiles().filter(agrees).count() > 96 * 48 * 95 / 100);
}

#[test]
fn a_bare_slope_gets_a_sea_floor_a_beach_woods_and_cliffs_with_ways_up() {
    let size = BoardSize::new(80, 80).unwrap();
    let slope = Elevation { size, steps_at: |[x, _]: [f32; 2]| 28.0 * x - 8.0 };
    let board = slope.dress(Nature::default());
    let row: Vec<_> = (0..80).map(|x| board.surface(TilePos::new(x, 40))).collect();
    let shore = row.iter().position(|it| it.is_land()).unwrap();
    assert_eq!((shore, row[shore].ground, row[shore].height), (23, Tile::Sand, 0));
    assert!(row[0].height < -5 && row[shore - 1].height == -1 && row[79].height > 16);
    let surfaces = surfaces(&board);
    assert!(surfaces.windows(2).any(|it| it[1].height - it[0].height == 3));
    assert!(holds(&board, Tile::Oak) && holds(&board, Tile::Snow));
    assert!(reachable(&board) > 0.95);

    let kept = slope.cover(Nature::default());
    let heights = [0, 40, 79].map(|x| kept.surface(TilePos::new(x, 7)).height);
    assert_eq!(heights, [-8, 6, 19]);
}
