//! What a click does.

use skerry_sim::{Command, Control, Length, Pace, Vector};

use crate::kit::*;

const MAZE: [&str; 7] = [
    "000T00000000",
    "000T0TTTTT00",
    "000T0T000T00",
    "000T0T0T0T00",
    "000T000T0T00",
    "000TTTTT0T00",
    "000000000T00",
];

/// A low island, and one whose near side is cliffs.
const TWO_ISLANDS: [&str; 9] = [
    "00000000..............555543210",
    "00000000..............555543210",
    "00000000..............555543210",
    "00000000..............555543210",
    "000T0000..............555543210",
    "00000000..............555543210",
    "00000000..............555543210",
    "00000000..............555543210",
    "00000000..............555543210",
];

#[test]
fn a_walker_finds_the_way_through_a_maze_to_the_very_spot() {
    let target = at(11, 6) + Vector::new(-100, 130);
    let mut game = Game::walking(&MAZE, at(0, 0));
    game.order(ADA, Command::MoveTo(target)).finish_journey();
    assert_eq!(game.ada().at(), target);
}

#[test]
fn in_the_open_a_walker_goes_straight_and_runs_only_if_it_is_far() {
    for (target, pace) in [(at(3, 2), Pace::Walk), (at(19, 6), Pace::Run)] {
        let mut game = Game::walking(&["00000000000000000000"; 7], at(0, 0));
        let ticks = game.order(ADA, Command::MoveTo(target)).finish_journey();
        assert_eq!(i64::from(ticks), Length::between(at(0, 0), target).0 / pace.speed().0 + 1);
    }
}

#[test]
fn a_walker_goes_as_near_as_possible_to_a_place_out_of_reach() {
    let mut game = Game::walking(&["000000555555"; 5], at(0, 0));
    game.order(ADA, Command::MoveTo(at(10, 3))).finish_journey();
    assert_eq!(game.ada().at(), at(5, 3));
}

#[test]
fn a_click_on_a_tree_or_in_the_surf_does_not_set_sail() {
    for target in [at(3, 4), at(8, 6) + Vector::new(-200, 0)] {
        let mut game = Game::on(&TWO_ISLANDS, [ashore(ADA, at(0, 0), at(10, 0))]);
        game.order(ADA, Command::MoveTo(target)).finish_journey();
        assert!(!game.ada().is_aboard());
        game.assert_near(target, 110);
    }
}

#[test]
fn a_key_cancels_the_target() {
    let mut game = Game::walking(&MAZE, at(0, 0));
    game.order(ADA, Command::MoveTo(at(11, 6))).run(5);
    game.order(ADA, steer(NORTH)).run(1);
    game.order(ADA, Command::Halt).run(200);
    game.assert_near(at(0, 0), 200);
}

#[test]
fn a_click_on_the_ship_walks_there_and_boards() {
    for command in [Command::Board, Command::MoveTo(at(10, 1))] {
        let mut game = Game::on(&TWO_ISLANDS, [ashore(ADA, at(0, 8), at(10, 0))]);
        game.order(ADA, command).finish_journey();
        assert!(game.ada().is_aboard());
        assert_eq!(game.ada().at(), at(10, 0));
    }
}

#[test]
fn a_click_on_the_open_sea_boards_and_sails_round_the_islands() {
    for target in [at(-9, 4), at(40, 5), at(14, 2), at(10, -3)] {
        let mut game = Game::on(&TWO_ISLANDS, [ashore(ADA, at(0, 8), at(10, 4))]);
        game.order(ADA, Command::MoveTo(target));
        while game.ada().control != Control::Idle {
            game.run(1);
            assert!(!game.ada().ship.aground && game.0.ticks() < 300, "{:?}", game.ada());
        }
        game.run(40);
        game.assert_near(target, 50);
    }
}

#[test]
fn a_click_on_another_island_sails_to_a_beach_that_leads_there() {
    let mut game = Game::on(&TWO_ISLANDS, [ashore(ADA, at(0, 8), at(10, 4))]);
    game.order(ADA, Command::MoveTo(at(23, 4))).finish_journey();
    assert_eq!(game.ada().at(), at(23, 4));
    game.order(ADA, Command::MoveTo(at(0, 8))).finish_journey();
    assert_eq!(game.ada().at(), at(0, 8));
}

#[test]
fn a_click_beyond_a_ridge_that_cuts_an_island_in_two_sails_round_it() {
    let mut game = Game::on(&["000066660000"; 6], [ashore(ADA, at(0, 2), at(-3, 2))]);
    game.order(ADA, Command::MoveTo(at(10, 2))).finish_journey();
    assert_eq!(game.ada().at(), at(10, 2));
}

#[test]
fn a_click_on_a_summit_that_no_path_climbs_lands_and_walks_to_its_foot() {
    let mesa =
        ["000000000", "000000000", "000666000", "000666000", "000666000", "000000000", "000000000"];
    let mut game = Game::on(&mesa, [aboard(ADA, at(30, 3), WEST)]);
    game.order(ADA, Command::MoveTo(at(4, 3))).finish_journey();
    assert!(!game.ada().is_aboard());
    game.assert_near(at(4, 3), 200);
}

#[test]
fn a_ship_too_fast_to_stop_at_its_target_ends_up_beside_it() {
    let mut game = Game::on(&[], [aboard(ADA, at(0, 0), EAST)]);
    game.order(ADA, steer(EAST)).run(40);
    let target = game.ada().at() + Vector::new(900, 200);
    game.order(ADA, Command::MoveTo(target)).finish_journey();
    game.assert_near(target, 200);
}

#[test]
fn a_ship_is_steered_round_one_that_lies_in_its_way() {
    let mut game = Game::on(&[], [aboard(ADA, at(0, 0), EAST), aboard(BEN, at(12, 0), SOUTH)]);
    game.order(ADA, Command::MoveTo(at(24, 0))).finish_journey();
    game.assert_near(at(24, 0), 50);
    assert_eq!(game.player(BEN).at(), at(12, 0));
}

#[test]
fn a_voyage_far_beyond_one_search_arrives() {
    for seed in ["north", "south", "east"] {
        let mut game = Game::started(seed);
        let sea = |x: i64| {
            (0..25).all(|i| game.0.terrain().surface(at(x + i % 5, 398 + i / 5).tile()).height < -5)
        };
        let target = at((500..).find(|&x| sea(x)).unwrap() + 2, 400);
        game.order(ADA, Command::MoveTo(target)).finish_journey();
        game.assert_near(target, 50);
    }
}

#[test]
fn long_searches_for_routes_take_turns_instead_of_sharing_a_tick() {
    let mut reef = vec!["*".repeat(20); 1];
    reef.extend(vec![format!("*{}*", ".".repeat(18)); 18]);
    reef.push("*".repeat(20));
    let rows: Vec<&str> = reef.iter().map(String::as_str).collect();
    let mut game = Game::on(&rows, [aboard(ADA, at(-9, 0), EAST), aboard(BEN, at(-9, 18), EAST)]);
    game.order(ADA, Command::MoveTo(at(10, 10))).order(BEN, Command::MoveTo(at(10, 10)));
    let has_route = |game: &Game| {
        [ADA, BEN].map(
            |id| matches!(&game.player(id).control, Control::Journey(it) if !it.route.is_empty()),
        )
    };
    game.run(1);
    assert_eq!(has_route(&game), [true, false]);
    game.run(1);
    assert_eq!(has_route(&game), [true, true]);
}
