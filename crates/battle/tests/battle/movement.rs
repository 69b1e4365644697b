use skerry_battle::{Advance, Formation, Instruction, Kind, Spot, TILE, Task, UnitId};

use crate::kit::{BLUE, Field, march, tile};

fn wall_with_a_gap(x: i64, y: i64) -> char {
    if (30..33).contains(&x) && !(40..42).contains(&y) { 'T' } else { '.' }
}

#[test]
fn a_crowd_flows_through_a_two_tile_gap_without_jamming_or_stacking() {
    for (kind, count, seconds) in
        [(Kind::Swordsman, 200, 110), (Kind::Knight, 60, 60), (Kind::Catapult, 20, 100)]
    {
        let mut field = Field::of(wall_with_a_gap);
        let army = field.army(BLUE, kind, count, tile(18, 30));
        field.tell(&army, march(Advance::Move, tile(48, 30)));
        let mut closest = i32::MAX;
        let ticks = field.until(20 * seconds, |it| {
            closest = closest.min(it.closest());
            it.is_idle()
        });
        println!("{kind:?}: {ticks} ticks, closest {closest}");
        assert!(army.iter().all(|&id| field.unit(id).at.x > 36 * TILE), "{kind:?}");
        assert!(closest > kind.stats().radius, "{kind:?} came within {closest}");
        field.run(40);
        assert!(field.closest() > 2 * kind.stats().radius * 9 / 10, "{kind:?}");
    }
}

#[test]
fn two_columns_pass_each_other_in_a_gap() {
    let mut field = Field::of(wall_with_a_gap);
    let [east, west] = [22, 42].map(|x| field.army(BLUE, Kind::Spearman, 30, tile(x, 41)));
    field.tell(&east, march(Advance::Move, tile(45, 41)));
    field.tell(&west, march(Advance::Move, tile(18, 41)));
    println!("{}", field.until(1600, Field::is_idle));
    assert!(east.iter().all(|&id| field.unit(id).at.x > 36 * TILE));
    assert!(west.iter().all(|&id| field.unit(id).at.x < 27 * TILE));
}

#[test]
fn an_army_finds_its_way_through_a_wood_and_out_of_a_blind_alley() {
    let plan = |x: i64, y: i64| {
        let alley =
            (10..=24).contains(&x) && (24..=40).contains(&y) && (x == 24 || y == 24 || y == 40);
        let wood = (30..44).contains(&x) && (x * 7 + y * 13 + x * y) % 6 == 0;
        if alley || wood { 'T' } else { '.' }
    };
    let mut field = Field::of(plan);
    let army = field.army(BLUE, Kind::Archer, 80, tile(18, 32));
    field.tell(&army, march(Advance::Move, tile(54, 32)));
    println!("{}", field.until(2400, Field::is_idle));
    assert!(army.iter().all(|&id| (field.unit(id).at - tile(54, 32)).is_within(9 * TILE)));
}

#[test]
fn an_order_into_the_sea_or_on_to_land_goes_to_the_shore() {
    let mut field = Field::of(|x, _| if x > 30 { '~' } else { '.' });
    let both =
        [field.add(BLUE, Kind::Knight, tile(10, 20)), field.add(BLUE, Kind::Warship, tile(50, 20))];
    field.tell(&both, march(Advance::Move, tile(40, 30)));
    field.until(400, Field::is_idle);
    assert!(field.is_near(both[0], tile(30, 30)) && field.is_near(both[1], tile(40, 30)));
}

fn mixed(field: &mut Field) -> [Vec<UnitId>; 3] {
    // The wrong way round for a march towards +x.
    [(Kind::Knight, 8, 6), (Kind::Archer, 16, 10), (Kind::Catapult, 3, 14)]
        .map(|(kind, count, x)| field.army(BLUE, kind, count, tile(x, 32)))
}

#[test]
fn a_formation_puts_melee_in_front_on_the_way_and_keeps_to_the_slowest() {
    let mut field = Field::open();
    let [knights, archers, catapults] = mixed(&mut field);
    let all = [&knights[..], &archers, &catapults].concat();
    field.tell(&all, march(Advance::Move, tile(56, 32)));
    field.run(400);
    let [front, middle, back] = [&knights, &archers, &catapults].map(|it| field.middle(it).x);
    assert!(front > middle && middle > back && front - back < 4 * TILE, "{front} {middle} {back}");
    let before = field.middle(&knights).x;
    field.run(100);
    let pace = (field.middle(&knights).x - before) / 100;
    assert!((44..=50).contains(&pace), "{pace}");
}

#[test]
fn each_formation_has_its_shape_and_faces_the_way_of_the_drag() {
    let form = |formation, front| {
        let mut field = Field::open();
        let swords = field.army(BLUE, Kind::Swordsman, 24, tile(12, 32));
        let archers = field.army(BLUE, Kind::Archer, 12, tile(18, 32));
        let instruction = Instruction::March {
            advance: Advance::Move,
            to: tile(32, 32),
            front: Some(front),
            formation,
        };
        field.tell(&[&swords[..], &archers].concat(), instruction);
        field.until(900, Field::is_idle);
        assert!(field.0.units().iter().all(|it| it.facing.0 == [0, 64]), "{formation:?}");
        let places = |ids: &[UnitId]| {
            ids.iter().map(|&id| field.unit(id).at - tile(32, 32)).collect::<Vec<_>>()
        };
        (places(&swords), places(&archers), field.closest())
    };
    let (short, long) = (Spot::new(0, TILE), Spot::new(0, 9 * TILE));
    let mean_y = |places: &[Spot]| Spot::mean(places.iter().copied()).y;
    let reach = |places: &[Spot]| places.iter().map(|it| it.x.abs().max(it.y.abs())).max().unwrap();

    let (swords, archers, _) = form(Formation::Line, short);
    assert!(mean_y(&swords) > mean_y(&archers) + TILE / 2 && reach(&swords) < 5 * TILE);
    assert!(reach(&form(Formation::Line, long).0) > 7 * TILE);
    assert!(form(Formation::Spread, short).2 > TILE);
    let (swords, archers, _) = form(Formation::Split, short);
    assert!(swords.iter().chain(&archers).all(|it| it.x.abs() > 3 * TILE / 2));
    let (swords, archers, _) = form(Formation::Box, short);
    assert!(reach(&archers) + TILE / 4 < reach(&swords) && reach(&swords) < 3 * TILE);
}

#[test]
fn queued_moves_are_made_in_turn_and_a_patrol_goes_back_and_forth() {
    let mut field = Field::of(wall_with_a_gap);
    let scout = field.add(BLUE, Kind::Knight, tile(10, 10));
    field.tell(&[scout], march(Advance::Move, tile(20, 10)));
    field.then(&[scout], march(Advance::Move, tile(20, 20)));
    field.then(&[scout], march(Advance::Patrol, tile(45, 20)));
    assert_eq!(
        field.0.errands(scout).map(|it| it.task).collect::<Vec<_>>(),
        [Task::Move, Task::Move, Task::Patrol]
    );
    for (x, y) in [(20, 10), (20, 20), (45, 20), (20, 20), (45, 20)] {
        field.until(700, |it| it.is_near(scout, tile(x, y)));
    }
    field.tell(&[scout], Instruction::Stop);
    field.run(20);
    assert!(field.is_near(scout, tile(45, 20)) && field.0.forces().marches.is_empty());
}

#[test]
fn every_unit_moves_in_the_first_tick_after_an_order() {
    for x in [24, 60] {
        let mut field = Field::open();
        let army = field.army(BLUE, Kind::Archer, 30, tile(20, 32));
        field.run(3);
        field.tell(&army, march(Advance::Move, tile(x, 32)));
        field.run(1);
        assert!(army.iter().all(|&id| field.unit(id).stride[0] > 0), "to {x}");
    }
}

#[test]
fn units_on_one_spot_spread_out_and_come_to_rest() {
    let mut field = Field::open();
    (0..40).for_each(|_| _ = field.add(BLUE, Kind::Swordsman, tile(20, 20)));
    field.run(300);
    assert!(field.closest() > 430, "{}", field.closest());
    let before = field.0.units().to_vec();
    field.run(1);
    assert_eq!(field.0.units(), before);
}
