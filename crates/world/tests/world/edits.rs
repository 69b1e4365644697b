use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use skerry_world::{
    Action, BoardSize, Change, Edit, EditError, Erasure, NO_CEILING, Region, Shape, Stack, TILES,
    Terrain, Tile, TilePos, TileRect, TileRef,
};

use crate::world;

pub fn meadow(side: u64) -> Terrain {
    let size = BoardSize::new(side, side).unwrap();
    Terrain::board(size, |_, stack| *stack = Stack::ground(Tile::Grass, 1))
}

pub fn rect(left: i64, top: i64, right: i64, bottom: i64) -> TileRect {
    TileRect::between(TilePos::new(left, top), TilePos::new(right, bottom))
}

pub fn dab(x: i64, y: i64) -> Shape {
    Shape::Stroke { points: vec![TilePos::new(x, y)], size: 1 }
}

pub fn draw(terrain: &mut Terrain, shape: Shape, action: Action) -> Change {
    let mut step = Change::default();
    Edit::Draw { shape, action, ceiling: NO_CEILING }.apply(terrain, &mut step).unwrap();
    step
}

pub fn paint(terrain: &mut Terrain, shape: Shape, tile: Tile) -> Change {
    draw(terrain, shape, Action::Paint(tile.into()))
}

/// Each run as its name and its top.
fn column(terrain: &Terrain, x: i64, y: i64) -> String {
    let stack = terrain.reader().stack(TilePos::new(x, y));
    let runs = stack.cells().iter().map(|it| format!("{} {}", it.tile.name(), it.top));
    runs.collect::<Vec<_>>().join(", ")
}

#[test]
fn a_world_is_edited_only_within_bounds_and_where_allowed() {
    let (grown, bounds) = (world("claim"), rect(-40, -30, 50, 20));
    let (mut built, mut step) = (grown.clone(), Change::default());
    let sea = Shape::Flood(grown.spawn().mooring);
    let fill =
        Edit::Draw { shape: sea, action: Action::Paint(Tile::Marble.into()), ceiling: NO_CEILING };
    fill.apply_within(&mut built, bounds, |tile| tile.x != 9, &mut step).unwrap();
    let is_marble = |tile: &TilePos| built.surface(*tile).ground == Tile::Marble;
    let filled: Vec<_> = bounds.grown(8).tiles().filter(is_marble).collect();
    assert!(filled.len() > 1000 && filled.iter().all(|&it| bounds.contains(it) && it.x != 9));
    step.undo(&mut built);
    assert_eq!(built.survey(bounds.least(), 91, 51), grown.survey(bounds.least(), 91, 51));

    let refusal = |bounds| fill.check_within(bounds).unwrap_err();
    assert_eq!(refusal(rect(100, 100, 120, 120)), EditError::OutsideBoard);
    assert_eq!(refusal(rect(-5000, -5000, 5000, 5000)), EditError::NotABoard);
}

#[test]
fn an_opaque_tile_removes_what_it_hides_and_small_things_lie_on_top() {
    let mut board = meadow(4);
    for tile in [Tile::Torch, Tile::Table, Tile::BlueRug, Tile::Candle, Tile::Floorboards] {
        paint(&mut board, dab(1, 1), tile);
    }
    assert_eq!(column(&board, 1, 1), "grass 0, floorboards 1, blue_rug 2, table 2, candle 2");
    draw(&mut board, dab(1, 1), Action::Place { tile: Tile::Pier.into(), level: 1 });
    assert!(column(&board, 1, 1).ends_with("pier 2, blue_rug 2, table 2, candle 2"));
    draw(&mut board, dab(1, 1), Action::Place { tile: Tile::Masonry.into(), level: 1 });
    assert_eq!(column(&board, 1, 1), "grass 0, floorboards 1, masonry 2");
}

#[test]
fn things_ride_on_ground_that_moves_and_shores_make_themselves() {
    let mut board = meadow(4);
    paint(&mut board, dab(0, 0), Tile::Oak);
    draw(&mut board, dab(0, 0), Action::Raise);
    assert_eq!(column(&board, 0, 0), "grass 2, oak 3");
    draw(&mut board, dab(0, 0), Action::Flatten(0));
    assert_eq!(column(&board, 0, 0), "grass -1, sand 0, oak 1");
    draw(&mut board, dab(0, 0), Action::Lower);
    assert_eq!(column(&board, 0, 0), "grass -2, sand -1");
    paint(&mut board, dab(0, 0), Tile::Pier);
    assert_eq!(column(&board, 0, 0), "grass -2, sand -1, pier 1");
    draw(&mut board, dab(0, 0), Action::Erase(Erasure::Floor));
    paint(&mut board, dab(0, 0), Tile::Moss);
    assert_eq!(column(&board, 0, 0), "grass -2, sand -1, moss 1");
}

#[test]
fn a_wall_over_a_door_leaves_it_open() {
    let mut board = meadow(4);
    paint(&mut board, dab(0, 0), Tile::StoneDoor);
    draw(&mut board, dab(0, 0), Action::Place { tile: Tile::StoneWall.into(), level: 5 });
    draw(&mut board, dab(1, 0), Action::Place { tile: Tile::StoneWall.into(), level: 2 });
    assert_eq!([0, 1].map(|x| board.surface(TilePos::new(x, 0)).is_walkable()), [true, false]);
}

#[test]
fn a_stroke_in_pieces_raises_each_tile_once() {
    let (mut board, mut step) = (meadow(64), Change::default());
    for x in [30, 31, 32, 31] {
        let shape = Shape::Stroke { points: vec![TilePos::new(x, 5)], size: 5 };
        Edit::Draw { shape, action: Action::Raise, ceiling: NO_CEILING }
            .apply(&mut board, &mut step)
            .unwrap();
    }
    assert_eq!([31, 32].map(|x| board.surface(TilePos::new(x, 5)).height), [2, 2]);
    step.undo(&mut board);
    assert_eq!(board, meadow(64));
}

#[test]
fn a_slanted_wall_has_no_gap_for_a_fill() {
    let mut board = meadow(40);
    let points = [(5, 5), (30, 12), (11, 33), (5, 5)].map(|(x, y)| TilePos::new(x, y)).into();
    paint(&mut board, Shape::Stroke { points, size: 1 }, Tile::StoneWall);
    paint(&mut board, Shape::Flood(TilePos::new(15, 15)), Tile::Marble);
    let ground = |x, y| board.surface(TilePos::new(x, y)).ground;
    assert_eq!(
        [ground(12, 28), ground(0, 0), ground(5, 5)],
        [Tile::Marble, Tile::Grass, Tile::Grass]
    );
}

#[test]
fn a_brush_is_as_wide_as_its_size_and_solid_along_its_line() {
    let board = meadow(100);
    for size in 1..=32 {
        let stroke = |points: &[(i64, i64)]| {
            let points = points.iter().map(|&(x, y)| TilePos::new(x, y)).collect();
            Shape::Stroke { points, size }.tiles(&board, NO_CEILING)
        };
        assert_eq!(stroke(&[(50, 50)]).tiles().filter(|it| it.y == 50).count(), usize::from(size));
        let dabs = (40..=60).flat_map(|x| stroke(&[(x, 50)]).tiles().collect::<Vec<_>>());
        assert_eq!(stroke(&[(40, 50), (60, 50)]), dabs.collect());
    }
}

#[test]
fn undo_leaves_what_someone_else_has_changed_since() {
    let mut board = meadow(8);
    let ours = paint(&mut board, Shape::Rectangle(rect(0, 0, 1, 0)), Tile::Snow);
    paint(&mut board, dab(1, 0), Tile::Rock);
    let undone = ours.undo(&mut board);
    assert_eq!([column(&board, 0, 0), column(&board, 1, 0)], ["grass 1", "grass 0, rock 1"]);
    undone.undo(&mut board);
    assert_eq!(
        [column(&board, 0, 0), column(&board, 1, 0)],
        ["grass 0, snow 1", "grass 0, rock 1"]
    );
}

#[test]
fn a_moved_selection_turns_with_its_furniture_and_the_ground_closes_behind_it() {
    let mut board = meadow(16);
    paint(&mut board, Shape::Rectangle(rect(2, 2, 4, 3)), Tile::Parquet);
    paint(&mut board, dab(4, 2), Tile::Bed);
    let edit = Edit::Move { from: rect(2, 2, 4, 3), to: TilePos::new(10, 10), turns: 1 };
    edit.apply(&mut board, &mut Change::default()).unwrap();
    assert_eq!(column(&board, 11, 12), "grass 0, parquet 1, bed:1 2");
    assert_eq!([column(&board, 4, 2), column(&board, 12, 10)], ["grass 1", "grass 1"]);
}

#[test]
fn a_bad_edit_is_refused_with_its_cause() {
    let check = |shape, action| Edit::Draw { shape, action, ceiling: NO_CEILING }.check(&meadow(8));
    assert_eq!(check(dab(8, 0), Action::Raise), Err(EditError::OutsideBoard));
    assert_eq!(check(dab(i64::MAX, i64::MIN), Action::Raise), Err(EditError::OutsideBoard));
    assert_eq!(
        check(Shape::Stroke { points: vec![], size: 1 }, Action::Raise),
        Err(EditError::StrokeLength)
    );
    assert_eq!(
        check(dab(0, 0), Action::Paint(TileRef::named("oak:2"))),
        Err(EditError::UnknownTile)
    );
    let nothing = Action::Scatter { tiles: vec![], density: 50, seed: 0 };
    assert_eq!(check(dab(0, 0), nothing), Err(EditError::Scatter));
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let place = || (-4..44i64, -4..44i64).prop_map(|(x, y)| TilePos::new(x, y));
    let rect = || (place(), place()).prop_map(|(a, b)| TileRect::between(a, b));
    let tile = || {
        (0..TILES.len(), 0..4u8)
            .prop_map(|(index, turns)| TileRef::from(TILES[index]).turned(turns))
    };
    let level = || prop_oneof![4 => -3..8i16, 1 => any::<i16>(), 1 => Just(i16::MIN), 2 => Just(NO_CEILING)];
    let shape = prop_oneof![
        (prop::collection::vec(place(), 1..4), 1..9u8)
            .prop_map(|(points, size)| Shape::Stroke { points, size }),
        rect().prop_map(Shape::Rectangle),
        rect().prop_map(Shape::Outline),
        place().prop_map(Shape::Flood),
    ];
    let erasures = vec![Erasure::Roofs, Erasure::Things, Erasure::Floor, Erasure::Everything];
    let action = prop_oneof![
        3 => tile().prop_map(Action::Paint),
        2 => (tile(), level()).prop_map(|(tile, level)| Action::Place { tile, level }),
        1 => (tile(), any::<u32>()).prop_map(|(tile, seed)| Action::Scatter { tiles: vec![tile], density: 40, seed }),
        1 => Just(Action::Raise),
        1 => Just(Action::Lower),
        1 => level().prop_map(Action::Flatten),
        1 => prop::sample::select(erasures).prop_map(Action::Erase),
    ];
    prop_oneof![
        6 => (shape, action, level()).prop_map(|(shape, action, ceiling)| Edit::Draw { shape, action, ceiling }),
        1 => (rect(), place(), 0..4u8).prop_map(|(from, to, turns)| Edit::Move { from, to, turns }),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_edits_leave_sound_regions_and_can_be_undone_and_redone(edits in prop::collection::vec(any_edit(), 1..14)) {
        let original = world("edits").cut(TilePos::new(-25, -25), BoardSize::new(40, 40).unwrap());
        let (mut board, mut steps) = (original.clone(), Vec::new());
        for edit in &edits {
            let mut step = Change::default();
            prop_assert_eq!(edit.apply(&mut board, &mut step), edit.check(&original));
            steps.push(step);
        }
        for region in board.edited().values() {
            let columns: Vec<_> = (0..1024).map(|column| region.stack(column).to_vec()).collect();
            let palette = region.palette().map(|tile| tile.name().into()).collect();
            prop_assert_eq!(Region::from_parts(palette, &columns).map(|it| it.hash()), Ok(region.hash()));
        }
        let edited = board.clone();
        let undone: Vec<_> = steps.iter().rev().map(|step| step.undo(&mut board)).collect();
        prop_assert_eq!(&board, &original);
        undone.iter().rev().for_each(|step| drop(step.undo(&mut board)));
        prop_assert_eq!(board, edited);
    }
}
