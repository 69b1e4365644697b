//! Where players appear, and what they keep while away.

use skerry_sim::limits::MAX_PRESENT_PLAYERS;
use skerry_sim::{Command, Exclusion, Length, PlayerId, Refusal};

use crate::kit::*;

fn crowd(game: &mut Game, count: usize) -> Vec<PlayerId> {
    let ids: Vec<PlayerId> = (0..count).map(|index| PlayerId([10 + index as u8; 32])).collect();
    for &id in &ids {
        game.order(id, join("Guest")).assert_sound();
    }
    ids
}

#[test]
fn in_every_world_the_first_player_stands_on_the_beach_beside_their_ship() {
    for seed in 0..60 {
        let game = Game::started(&seed.to_string());
        game.assert_sound();
        assert_eq!(game.ada().at(), game.0.terrain().spawn().beach.centre());
        assert!(game.ada().can_board(), "seed {seed}");
    }
}

#[test]
fn thirty_two_players_join_beside_the_host_and_all_can_reach_their_ships() {
    for seed in ["harbour", "fleet", "regatta"] {
        let mut game = Game::started(seed);
        let guests = crowd(&mut game, 31);
        assert!(Length::between(game.player(guests[0]).at(), game.ada().at()) < Length::tiles(3));
        assert!(!game.player(guests[0]).is_aboard());
        for &id in &guests {
            assert!(Length::between(game.player(id).at(), game.ada().at()) < Length::tiles(30));
            game.0.apply(id, &Command::Board);
        }
        game.run(600);
        assert!(guests.iter().all(|&id| game.player(id).is_aboard()), "{seed}");
    }
}

#[test]
fn a_guest_joins_a_host_at_sea_aboard_and_alongside() {
    let mut game = Game::on(&[], [aboard(ADA, at(5, 5), SOUTH)]);
    let guests = crowd(&mut game, 31);
    assert!(Length::between(game.player(guests[0]).at(), game.ada().at()) < Length::tiles(6));
    assert!(guests.iter().all(|&id| game.player(id).is_aboard()));
}

#[test]
fn a_guest_is_not_given_a_ship_on_a_pond() {
    let mut island = vec!["00000000000000000000"; 20];
    island[7..13].fill("0000000......0000000");
    let mut game = Game::on(&island, [ashore(ADA, at(6, 9), at(-3, 0))]);
    let ship = game.order(BEN, join("Ben")).player(BEN).ship.at.tile();
    assert!(!(0..20).contains(&ship.x) || !(0..20).contains(&ship.y), "{ship:?}");
}

#[test]
fn the_first_eight_players_wear_different_colours() {
    let mut game = Game::started("colours");
    crowd(&mut game, 7);
    assert_eq!(
        game.0.present().map(|player| player.colour).collect::<Vec<_>>(),
        [0, 1, 2, 3, 4, 5, 6, 7]
    );
}

#[test]
fn a_returning_player_is_back_where_they_were() {
    let mut game = Game::started("return");
    game.order(BEN, join("Ben")).order(BEN, steer(NORTH)).run(20);
    let before = game.player(BEN).clone();
    game.order(BEN, Command::Leave).run(20);
    assert_eq!(game.0.check(BEN, &Command::Halt), Err(Refusal::NotPresent));
    game.order(BEN, join("Benjamin")).run(20);
    let after = game.player(BEN);
    assert_eq!(
        (after.ashore, after.ship, after.name.as_str()),
        (before.ashore, before.ship, "Benjamin")
    );
}

#[test]
fn an_absent_ship_is_no_obstacle_and_is_moved_aside_if_its_place_is_taken() {
    let mut game = Game::on(&[], [aboard(ADA, at(0, 0), EAST), aboard(BEN, at(9, 0), SOUTH)]);
    game.order(BEN, Command::Leave).order(ADA, Command::MoveTo(at(9, 0))).finish_journey();
    game.assert_near(at(9, 0), 50);
    game.order(BEN, join("Ben")).assert_sound();
    assert!(Length::between(game.player(BEN).at(), at(9, 0)) < Length::tiles(6));
}

#[test]
fn joining_twice_makes_one_player_who_holds_no_old_key() {
    let mut game = Game::started("twice");
    let start = game.ada().at();
    game.order(ADA, steer(NORTH)).order(ADA, join("Ada")).run(10);
    assert_eq!((game.0.players().len(), game.ada().at()), (1, start));
}

#[test]
fn a_full_game_refuses_another_player_until_one_leaves() {
    let mut game = Game::on(&[], [aboard(ADA, at(0, 0), EAST)]);
    let guests = crowd(&mut game, MAX_PRESENT_PLAYERS - 1);
    assert_eq!(game.0.check(BEN, &join("Ben")), Err(Exclusion::Full.into()));
    game.order(guests[0], Command::Leave).order(BEN, join("Ben"));
}

#[test]
fn only_joining_leaving_and_knocking_are_the_hosts_to_issue() {
    let commands = [join("Ada"), Command::Leave, knock("Ada"), Command::Withdraw, Command::Halt];
    assert_eq!(commands.map(|command| command.is_host_only()), [true, true, true, true, false]);
}
