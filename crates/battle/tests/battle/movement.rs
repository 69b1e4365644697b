use skerry_battle::{Advance, Formation, Instruction, Kind, Spot, TILE, Task, Unit, UnitId};

use crate::kit::{BLUE, Field, RED, march, tile};

fn wall_with_a_gap(x: i64, y: i64) -> char {
    if (30..33).contains(&x) && !(40..42).contains(&y) { 'T' } else { '.' }
}

#[test]
fn a_crowd_flows_through_a_two_tile_gap_without_jamming_or_stacking() {
    for (kind, count, seconds) in
        [(Kind::Swordsman, 200, 60), (Kind::Knight, 60, 35), (Kind::Catapult, 20, 70)]
    {
        let mut field = Field::of(wall_with_a_gap);
        let army = field.army(BLUE, kind, count, tile(18, 30));
        field.tell(&army, march(Advance::Move, tile(48, 30)));
        let (mut closest, mut reversals, mut before) = (i32::MAX, 0, field.0.units().to_vec());
        let ticks = field.until(20 * seconds, |it| {
            closest = closest.min(it.closest());
            let now = std::mem::replace(&mut before, it.0.units().to_vec());
            reversals += now
                .iter()
                .zip(&before)
                .filter(|(a, b)| a.velocity().dot(b.velocity()) < -200)
                .count();
            it.is_idle()
        });
        assert!(reversals < 15 * count, "{kind:?} rattled {reversals} times");
        println!("{kind:?}: {ticks} ticks, closest {closest}");
        assert!(army.iter().all(|&id| field.unit(id).at.x > 36 * TILE), "{kind:?}");
        assert!(closest > kind.stats().radius * 3 / 4, "{kind:?} came within {closest}");
        field.run(100);
        assert!(field.closest() > 2 * kind.stats().radius * 9 / 10, "{kind:?}");
    }
}

#[test]
fn two_columns_pass_each_other_in_a_gap() {
    let columns = [
        (Kind::Spearman, 30),
        (Kind::Swordsman, 60),
        (Kind::Archer, 100),
        (Kind::Knight, 30),
        (Kind::Catapult, 8),
    ];
    for (kind, count) in columns {
        let mut field = Field::of(wall_with_a_gap);
        let [east, west] = [22, 42].map(|x| field.army(BLUE, kind, count, tile(x, 41)));
        field.tell(&east, march(Advance::Move, tile(45, 41)));
        field.tell(&west, march(Advance::Move, tile(18, 41)));
        println!("{count} {kind:?}: {} ticks", field.until(2000, Field::is_idle));
        assert!(east.iter().all(|&id| field.unit(id).at.x > 36 * TILE), "{kind:?}");
        assert!(west.iter().all(|&id| field.unit(id).at.x < 27 * TILE), "{kind:?}");
    }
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
        field.run(60);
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

#[test]
fn those_who_let_a_friend_through_go_back_to_their_places() {
    let mut field = Field::open();
    let line = field.army(BLUE, Kind::Spearman, 40, tile(28, 32));
    field.tell(&line, march(Advance::Move, tile(32, 32)));
    field.run(300);
    let before = field.0.units().to_vec();
    let knights = field.army(BLUE, Kind::Knight, 4, tile(24, 32));
    field.tell(&knights, march(Advance::Move, tile(42, 32)));
    field.until(300, Field::is_idle);
    field.run(60);
    for (was, now) in before.iter().zip(field.0.units()) {
        assert!((was.at - now.at).is_within(TILE / 3) && was.facing == now.facing);
    }
}

#[test]
fn blades_wrap_round_a_line_rather_than_queue_at_it() {
    let mut field = Field::open();
    let swords = field.army(BLUE, Kind::Swordsman, 60, tile(26, 32));
    let file = |i| tile(32, 28) + Spot::new(0, i * 660);
    let line: Vec<_> = (0..12).map(|i| field.add(RED, Kind::Knight, file(i))).collect();
    field.tell(&line, Instruction::Hold);
    let (advance, formation) = (Advance::AttackMove, Formation::Box);
    field.tell(&swords, Instruction::March { advance, to: tile(40, 32), front: None, formation });
    let is_behind = |it: &Unit| it.swing().is_some() && it.at.x > file(0).x + TILE / 4;
    field.until(400, |it| swords.iter().filter(|&&id| is_behind(it.unit(id))).count() >= 8);
    assert!(field.alive(RED) > 4);
}

#[test]
fn a_fleet_files_through_a_strait_and_keeps_off_the_shore() {
    let is_land = |x, y| (28..34).contains(&x) && !(30..34).contains(&y);
    let mut field = Field::of(|x, y| if is_land(x, y) { '.' } else { '~' });
    let fleet = field.army(BLUE, Kind::Warship, 20, tile(14, 24));
    field.tell(&fleet, march(Advance::Move, tile(50, 30)));
    field.until(800, |it| {
        let mut between = it.0.units().iter().filter(|it| (30..33).contains(&it.at.tile()[0]));
        assert!(between.all(|it| (it.at.y - 32 * TILE).abs() < 2 * TILE - TILE / 4));
        it.is_idle()
    });
    assert!(fleet.iter().all(|&id| field.unit(id).at.x > 42 * TILE));
}
