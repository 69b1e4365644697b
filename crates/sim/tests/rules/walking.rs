//! Walking by direction.

use skerry_sim::{Angle, Command, Length, Pace};

use crate::kit::*;

const FIELD: [&str; 7] = ["00000000000000000000"; 7];

#[test]
fn a_walker_goes_at_one_speed_in_every_direction_and_stops_at_once() {
    for pace in [Pace::Walk, Pace::Run] {
        for heading in (0..Angle::TURN).step_by(32).map(Angle::new) {
            let mut game = Game::walking(&FIELD, at(10, 3));
            game.order(ADA, Command::Steer { heading, pace }).run(10);
            game.order(ADA, Command::Halt).run(5);
            game.assert_near(at(10, 3) + heading.times(Length(pace.speed().0 * 10)), 1);
        }
    }
}

#[test]
fn steps_can_be_climbed_but_cliffs_water_and_trees_cannot() {
    for (row, last_x) in [
        ("0123210000", 9),
        ("0011330000", 3),
        ("3322000000", 3),
        ("0000.00000", 3),
        ("0000T00000", 3),
    ] {
        let mut game = Game::walking(&[row; 5], at(0, 2));
        game.order(ADA, steer(EAST)).run(100);
        assert_eq!(game.ada().at().tile(), at(last_x, 2).tile(), "{row}");
    }
}

#[test]
fn a_walker_pushing_at_a_wall_stands_still() {
    let corner = ["0000000", "000000T", "00000TT", "0000TTT", "000TTTT", "00TTTTT", "0TTTTTT"];
    for heading in [Angle::new(128), Angle::new(100), Angle::new(150)] {
        let mut game = Game::walking(&corner, at(2, 2));
        game.order(ADA, steer(heading)).run(60);
        let stopped = game.ada().at();
        game.run(7);
        assert_eq!(game.ada().at(), stopped, "{heading:?}");
    }
}

#[test]
fn a_walker_slides_along_a_shore_met_at_an_angle() {
    let mut game = Game::walking(&FIELD, at(1, 5));
    game.order(ADA, steer(Angle::new(128))).run(100);
    assert!(game.ada().at().x > at(11, 0).x, "{:?}", game.ada().at());
}

#[test]
fn a_walker_follows_a_diagonal_shore_without_catching_on_its_corners() {
    let rows: Vec<String> = (0..20).map(|y| "0".repeat(y + 1)).collect();
    let mut game = Game::walking(&rows.iter().map(String::as_str).collect::<Vec<_>>(), at(1, 2));
    game.order(ADA, steer(Angle::new(100))).run(100);
    assert!(game.ada().at().x > at(10, 0).x, "{:?}", game.ada().at());
}

#[test]
fn a_walker_steps_round_a_tree_met_head_on() {
    let grove = ["0000000", "0000000", "0000000", "000T000", "0000000", "0000000", "0000000"];
    for (from, heading) in [(at(0, 3), EAST), (at(1, 1), Angle::new(128))] {
        let mut game = Game::walking(&grove, from);
        game.order(ADA, steer(heading)).run(40);
        assert!(game.ada().at().x > at(4, 0).x, "{:?}", game.ada().at());
    }
}

#[test]
fn nobody_squeezes_between_two_trees_that_touch_at_a_corner() {
    let mut game = Game::walking(&["000T", "00T0", "0T00", "T000"], at(0, 0));
    game.order(ADA, Command::Steer { heading: Angle::new(128), pace: Pace::Run }).run(60);
    let tile = game.ada().at().tile();
    assert!(tile.x + tile.y < 3, "{tile:?}");
}

#[test]
fn a_stream_of_commands_takes_nobody_further_than_one_does() {
    let beach = "0".repeat(30);
    let run = Command::Steer { heading: EAST, pace: skerry_sim::Pace::Run };
    let [once, flooded] = [0, 50].map(|repeats| {
        let players = [ashore(ADA, at(1, 1), at(-20, -20)), aboard(BEN, at(0, 12), EAST)];
        let mut game = Game::on(&[beach.as_str(); 3], players);
        game.order(ADA, run.clone()).order(BEN, run.clone());
        for _ in 0..60 {
            for id in [ADA, BEN].repeat(repeats) {
                game.order(id, Command::MoveTo(at(29, 1))).order(id, Command::Halt);
                game.order(id, run.clone());
            }
            game.run(1);
        }
        [ADA, BEN].map(|id| game.player(id).at())
    });
    assert_eq!(once, flooded);
    assert!(once.iter().all(|place| place.tile().x > 14));
}
