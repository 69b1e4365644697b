//! Walking on a board that is being built.

use super::*;
use crate::kit::{EAST, steer};

#[test]
fn avatars_arrive_side_by_side_and_stop_at_walls_and_at_the_edge() {
    let mut game = Sitting::new();
    assert_eq!(game.place_of(ADA), game.board().arrival);
    assert!(game.place_of(BEN) != game.place_of(ADA) && game.place_of(BEN) != game.place_of(CAT));
    assert_eq!(game.run(1).0.groups().len(), 1);
    game.refuses(BEN, Command::Board, TableRefusal::NoShips);

    game.order(ADA, wall(rect([25, 0], [25, 30]))).order(ADA, steer(EAST)).run(100);
    assert_eq!(game.place_of(ADA).x, 24);
    game.order(ADA, Command::MoveTo(tile(30, 19).centre())).run(200);
    assert_eq!(game.place_of(ADA), tile(30, 19));
    assert_eq!(game.order(ADA, steer(EAST)).run(100).place_of(ADA).x, 39);
    assert_eq!(game.0.groups().len(), 2);
}

#[test]
fn nobody_stays_inside_a_wall_on_a_pillar_or_in_the_sea() {
    let here = Sitting::new().place_of(ADA);
    let (spot, round) = (TileRect::between(here, here), TileRect::between(here, here).grown(1));
    let level = |area, to| draw(Shape::Rectangle(area), Action::Flatten(to), Drag::Begins);
    for work in [wall(spot), wall(round), level(spot, 9), level(round.grown(5), -3)] {
        let mut game = Sitting::new();
        let place = game.order(ADA, work.clone()).place_of(ADA);
        let surface = game.0.terrain().surface(place);
        assert!(place != here && surface.is_walkable() && surface.height == 1, "{work:?}");
    }
}

#[test]
fn another_board_brings_everyone_to_its_arrival_point() {
    let mut game = Sitting::new();
    let cellar = Board { arrival: tile(2, 2), ..meadow(8) };
    game.order(CAT, Command::Leave).order(BEN, steer(EAST));
    game.order(ADA, Keeping(skerry_sim::Keeping::Show(BoardId(2), cellar))).run(20);
    game.order(CAT, join("Cat"));
    assert!([ADA, BEN, CAT].iter().all(|&id| rect([1, 1], [3, 3]).contains(game.place_of(id))));
}

#[test]
fn without_avatars_nobody_walks_and_everyone_hears() {
    let mut game = Sitting::new();
    assert_eq!(game.order(BEN, steer(EAST)).run(80).0.groups().len(), 2);
    assert_eq!(game.order(ADA, ShowAvatars(false)).run(1).0.groups().len(), 1);
    game.refuses(BEN, steer(EAST), TableRefusal::NoAvatars);
}

#[test]
fn a_snapshot_in_which_an_avatar_makes_for_a_ship_is_refused() {
    let mut game = Sitting::new();
    let to = tile(30, 19).centre();
    game.order(ADA, Command::MoveTo(to)).run(2);
    let refusal = |goal, then| {
        let mut parts = game.0.to_parts();
        let Control::Journey(journey) = &mut parts.players[0].control else { panic!("she stands") };
        (journey.goal, journey.then) = (goal, then);
        State::from_parts(parts).err()
    };
    assert_eq!(refusal(Goal::Inland(to), LegEnd::Stop), None);
    for (goal, then) in [
        (Goal::Ship, LegEnd::Stop),
        (Goal::Place(to), LegEnd::Stop),
        (Goal::Inland(to), LegEnd::Board),
    ] {
        assert_eq!(refusal(goal, then), Some(PartsError::List("avatars")));
    }
}
