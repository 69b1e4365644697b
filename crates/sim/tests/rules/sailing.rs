//! Boarding, sailing by direction, running aground and meeting other ships.

use skerry_sim::{Angle, Command, Length, Refusal, Ship};
use skerry_world::{TilePos, WORLD_LIMIT};

use crate::kit::*;

const COAST: [&str; 30] = ["0000"; 30];

#[test]
fn a_player_boards_a_ship_that_is_near_and_lands_again() {
    let mut game = Game::on(&COAST, [ashore(ADA, at(3, 9), at(6, 9))]);
    assert_eq!(game.0.check(ADA, &Command::Land), Err(Refusal::Ashore));
    assert!(game.order(ADA, Command::Board).ada().is_aboard());
    assert_eq!(game.0.check(ADA, &Command::Board), Err(Refusal::Aboard));
    assert_eq!(game.order(ADA, Command::Land).ada().at(), at(3, 9));
    assert!(game.ada().can_board());
}

#[test]
fn nobody_lands_on_a_cliff_or_from_the_open_sea() {
    for (rows, ship) in [(["4444"; 30], at(6, 9)), (COAST, at(9, 9))] {
        assert_eq!(
            Game::on(&rows, [aboard(ADA, ship, SOUTH)]).0.check(ADA, &Command::Land),
            Err(Refusal::NoBeach)
        );
    }
}

#[test]
fn a_ship_gathers_way_and_coasts_to_a_stop() {
    let mut game = Game::on(&[], [aboard(ADA, at(0, 0), EAST)]);
    game.order(ADA, steer(EAST)).run(5);
    assert!(game.ada().ship.speed < Ship::TOP_SPEED.percent(40));
    game.run(40);
    assert_eq!(game.ada().ship.speed, game.ada().ship.top_speed(game.0.wind()));

    let released = game.ada().at();
    game.order(ADA, Command::Halt).run(60);
    assert_eq!(game.ada().ship.speed, Length::ZERO);
    assert!(
        (Length::tiles(3)..Length::tiles(6)).contains(&Length::between(released, game.ada().at()))
    );
}

#[test]
fn a_ship_turns_in_a_circle_and_settles_on_its_course_without_weaving() {
    let mut game = Game::on(&[], [aboard(ADA, at(0, 0), EAST)]);
    game.order(ADA, steer(EAST)).run(45);
    let (start, course) = (game.ada().at(), Angle::new(500));
    game.order(ADA, steer(course));
    for _ in 0..50 {
        game.run(1);
        assert!(game.ada().ship.heading.units() <= course.units());
    }
    assert_eq!(game.ada().ship.heading, course);
    let across = Length(game.ada().at().y - start.y);
    assert!((Length::tiles(3)..Length::tiles(7)).contains(&across), "{across:?}");
}

#[test]
fn a_ship_runs_aground_lies_still_and_gets_off_again() {
    let mut game = Game::on(&COAST, [aboard(ADA, at(20, 15), WEST)]);
    game.order(ADA, steer(WEST)).run(100);
    let grounded = game.ada().ship;
    assert!(
        grounded.aground && grounded.distance_to(at(3, 15)) > Length::centitiles(50),
        "{grounded:?}"
    );
    game.run(3);
    assert_eq!(game.ada().ship.at, grounded.at);
    assert_eq!(game.0.check(ADA, &Command::Land), Ok(()));

    game.order(ADA, steer(EAST)).run(70);
    assert!(!game.ada().ship.aground && game.ada().at().x > at(12, 0).x);
}

#[test]
fn a_ship_that_grazes_the_coast_sails_on() {
    let mut game = Game::on(&COAST, [aboard(ADA, at(6, 0), SOUTH)]);
    game.order(ADA, steer(SOUTH.turned(45))).run(90);
    assert!(game.ada().at().y > at(0, 18).y, "{:?}", game.ada().ship);
}

#[test]
fn a_ship_can_turn_round_at_the_end_of_a_creek_narrower_than_its_length() {
    let creek = ["000000000000", "00..........", "00..........", "000000000000"];
    let mut game = Game::on(&creek, [aboard(ADA, skerry_world::Pos::new(at(16, 0).x, 2048), WEST)]);
    game.order(ADA, steer(WEST)).run(120);
    assert!(game.ada().ship.aground && game.ada().at().x < at(5, 0).x, "{:?}", game.ada().ship);
    game.order(ADA, steer(EAST)).run(140);
    assert!(game.ada().at().x > at(14, 0).x, "{:?}", game.ada().ship);
}

#[test]
fn a_ship_cannot_pass_a_line_of_sea_rocks() {
    let reef: Vec<&str> = (0..40).map(|y| if y % 2 == 0 { "*" } else { "." }).collect();
    let mut game = Game::on(&reef, [aboard(ADA, at(-15, 19), EAST)]);
    game.order(ADA, steer(EAST)).run(300);
    assert!(game.ada().at().x < at(-1, 0).x && game.ada().ship.aground, "{:?}", game.ada().ship);
}

#[test]
fn ships_that_meet_head_on_do_not_pass_through_each_other() {
    let strait = ["0000000000000000000000000000000", "", "", "0000000000000000000000000000000"];
    let lane = |x| skerry_world::Pos::new(at(x, 0).x, 2048);
    let mut game = Game::on(&strait, [aboard(ADA, lane(2), EAST), aboard(BEN, lane(28), WEST)]);
    game.order(ADA, steer(EAST)).order(BEN, steer(WEST)).run(150);
    let (ada, ben) = (game.ada().ship, game.player(BEN).ship);
    assert!(ada.at.x < ben.at.x && ada.gap_to(&ben) < Length::centitiles(50), "{ada:?} {ben:?}");
}

#[test]
fn an_empty_ship_gives_way_and_drifts_back_to_its_anchor() {
    let mut game =
        Game::on(&COAST, [aboard(ADA, at(7, 0), SOUTH), ashore(BEN, at(3, 9), at(7, 9))]);
    game.order(ADA, steer(SOUTH)).run(60);
    assert!(Length::between(game.player(BEN).ship.at, at(7, 9)) > Length::tiles(1));
    assert!(game.player(BEN).can_board());
    game.order(ADA, steer(EAST)).run(100);
    game.order(ADA, Command::Halt).run(600);
    assert!(Length::between(game.player(BEN).ship.at, at(7, 9)) < Length::centitiles(40));
}

#[test]
fn the_edge_of_the_world_stops_a_ship() {
    let near_edge = TilePos::new(WORLD_LIMIT - 10, -WORLD_LIMIT + 10);
    let mut game = Game::new(drawn_at(near_edge, &[]), [aboard(ADA, near_edge.centre(), EAST)]);
    game.order(ADA, steer(Angle::new(-128))).run(200);
    game.assert_near(at(WORLD_LIMIT - 1, -WORLD_LIMIT), 250);
    assert_eq!(game.0.check(ADA, &Command::MoveTo(at(WORLD_LIMIT, 0))), Err(Refusal::OutsideWorld));
}

#[test]
fn ships_that_were_put_down_across_each_other_sail_apart() {
    let mut game = Game::on(&[], [aboard(ADA, at(0, 0), EAST), aboard(BEN, at(0, 0), EAST)]);
    game.order(ADA, steer(EAST));
    (0..40).for_each(|_| game.0.tick());
    assert!(game.ada().ship.gap_to(&game.player(BEN).ship) > Length::tiles(2));
}
