use skerry_battle::{Advance, Blow, Element, Instruction, Kind, Spot, Task};

use crate::kit::{BLUE, Field, RED, march, tile};

/// The tick on which `attacker`'s killing blow lands, worked out from the data alone.
fn ticks_to_kill(attacker: Kind, defender: Kind, apart: i32) -> u32 {
    let (ours, theirs) = (attacker.stats(), defender.stats());
    let armour = if ours.blow == Blow::Melee { theirs.melee_armour } else { theirs.pierce_armour };
    let bonus: i16 = ours.bonuses.iter().filter(|it| it.0 == defender).map(|it| it.1).sum();
    let blows =
        (theirs.hit_points as u32).div_ceil(((ours.attack - armour).max(0) + bonus).max(1) as u32);
    let flight = ours.missile.map_or(0, |missile| apart / missile.speed + 1) as u32;
    u32::from(ours.attack_delay) + (blows - 1) * u32::from(ours.reload) + flight
}

#[test]
fn every_duel_ends_on_the_tick_that_the_data_says() {
    let (bows, blades): (Vec<_>, Vec<_>) =
        Kind::ALL.into_iter().partition(|it| it.stats().missile.is_some());
    for kinds in [bows, blades] {
        for (blue, red) in kinds.iter().flat_map(|&a| kinds.iter().map(move |&b| (a, b))) {
            let touching = blue.stats().radius + red.stats().radius;
            let apart = touching + if blue.stats().missile.is_some() { 3000 } else { 100 };
            let is_sea = |x| if x < 21 { blue } else { red }.stats().element == Element::Water;
            let mut field = Field::of(|x, _| if is_sea(x) { '~' } else { '_' });
            let duellists = [
                field.add(BLUE, blue, tile(20, 20)),
                field.add(RED, red, tile(20, 20) + Spot::new(apart, 0)),
            ];
            let due = [ticks_to_kill(red, blue, apart), ticks_to_kill(blue, red, apart)];
            let ticks = field.until(5000, |it| it.0.living().count() < 2);
            assert_eq!(ticks, due[0].min(due[1]), "{blue:?} against {red:?}");
            assert_eq!(duellists.map(|id| field.unit(id).is_alive()), due.map(|due| due > ticks));
        }
    }
}

#[test]
fn moving_during_the_attack_delay_calls_the_shot_off_but_repeating_the_attack_does_not() {
    let shots_after = |change: Option<Instruction>| {
        let mut field = Field::open();
        let (archer, foe) = (
            field.add(BLUE, Kind::Archer, tile(20, 20)),
            field.add(RED, Kind::Knight, tile(25, 20)),
        );
        field.tell(&[archer], Instruction::Attack(foe));
        field.run(4);
        field.tell(&[archer], change.unwrap_or(Instruction::Attack(foe)));
        field.run(1);
        field.0.forces().shots.len()
    };
    assert_eq!([shots_after(None), shots_after(Some(march(Advance::Move, tile(10, 20))))], [1, 0]);
}

#[test]
fn an_arrow_hits_whoever_keeps_straight_on_and_misses_whoever_turns() {
    let harm = |turns: bool| {
        let mut field = Field::open();
        let runner = field.add(RED, Kind::Swordsman, tile(25, 20));
        field.add(BLUE, Kind::Archer, tile(20, 20));
        field.tell(&[runner], march(Advance::Move, tile(25, 40)));
        field.until(20, |it| !it.0.forces().shots.is_empty());
        if turns {
            field.tell(&[runner], march(Advance::Move, tile(25, 5)));
        }
        field.run(15);
        field.harm(runner)
    };
    assert_eq!([harm(false), harm(true)], [6, 0]);
}

#[test]
fn a_stone_at_the_ground_hurts_friends_too_and_less_at_its_edge() {
    let mut field = Field::open();
    let catapult = field.add(BLUE, Kind::Catapult, tile(20, 20));
    let friends = [26, 27, 29].map(|x| field.add(BLUE, Kind::Spearman, tile(x, 20)));
    field.tell(&[catapult], Instruction::AttackGround(tile(26, 20)));
    field.run(40);
    assert_eq!(friends.map(|id| field.harm(id)), [42, 21, 0]);
    field.then(&[catapult], march(Advance::Move, tile(20, 10)));
    field.until(400, |it| it.is_near(catapult, tile(20, 10)));
}

#[test]
fn a_catapult_cannot_strike_within_its_minimum_range() {
    let mut field = Field::open();
    field.add(BLUE, Kind::Catapult, tile(20, 20));
    let knight = field.add(RED, Kind::Knight, tile(21, 20));
    field.until(200, |it| it.alive(BLUE) == 0);
    assert_eq!((field.harm(knight), field.0.forces().shots.len()), (0, 0));
}

#[test]
fn high_ground_wins_an_even_fight_and_a_cliff_keeps_swords_off() {
    let mut field = Field::of(|x, _| if x < 22 { '3' } else { '.' });
    let above = field.add(BLUE, Kind::Archer, tile(21, 20));
    let below = field.add(RED, Kind::Archer, tile(25, 20));
    field.run(16);
    assert_eq!([field.harm(above), field.harm(below)], [5, 9]);
    field.until(200, |it| it.alive(RED) == 0);

    let (before, sword) = (field.harm(above), field.add(RED, Kind::Swordsman, tile(24, 20)));
    field.tell(&[sword], Instruction::Attack(above));
    field.until(400, |it| it.alive(RED) == 0);
    assert_eq!(field.harm(above), before);
}

#[test]
fn a_unit_that_holds_stays_put_and_an_idle_one_gives_chase() {
    let mut field = Field::open();
    let [holder, chaser] = [20, 24].map(|y| field.add(BLUE, Kind::Swordsman, tile(20, y)));
    let foe = field.add(RED, Kind::Spearman, tile(24, 22));
    field.tell(&[holder], Instruction::Hold);
    field.tell(&[foe], Instruction::Hold);
    field.until(400, |it| it.alive(RED) == 0);
    assert_eq!((field.unit(holder).at, field.unit(holder).errand.task), (tile(20, 20), Task::Hold));
    assert!(field.harm(chaser) > 0);
}

#[test]
fn archers_told_to_attack_a_ship_go_to_the_shore() {
    let mut field = Field::of(|x, _| if x > 30 { '~' } else { '.' });
    let (archers, ship) = (
        field.army(BLUE, Kind::Archer, 9, tile(10, 20)),
        field.add(RED, Kind::Warship, tile(34, 20)),
    );
    field.tell(&archers, Instruction::Attack(ship));
    field.until(400, |it| it.harm(ship) > 0);
}

#[test]
fn an_idle_unit_goes_for_a_catapult_that_strikes_it_from_out_of_sight() {
    let mut field = Field::open();
    let catapult = field.add(BLUE, Kind::Catapult, tile(20, 20));
    field.add(RED, Kind::Knight, tile(28, 20));
    field.until(200, |it| it.harm(catapult) > 0);
}
