//! Taking a state apart, and what its hash covers.

use std::sync::Arc;

use skerry_sim::{Command, Length, Parts, PartsError, Side, State, Vector};
use skerry_world::{Pos, RegionBuilder, RegionPos};

use crate::kit::*;

fn busy_game() -> State {
    let mut game =
        Game::on(&["0000"; 9], [aboard(ADA, at(9, 0), EAST), ashore(BEN, at(0, 0), at(6, 8))]);
    game.order(ADA, Command::Fire(Side::Port))
        .order(ADA, Command::MoveTo(at(-9, 4)))
        .order(BEN, Command::Board)
        .run(12);
    game.0
}

#[test]
fn the_hash_notices_every_kind_of_change() {
    let changes: [fn(&mut Parts); 9] = [
        |parts| parts.ticks += 1,
        |parts| parts.owner = BEN,
        |parts| parts.name = name("Other"),
        |parts| parts.terrain = generated("other"),
        |parts| {
            parts
                .terrain
                .set_region(RegionPos::new(0, 0), Arc::new(RegionBuilder::default().finish()))
        },
        |parts| parts.players[0].ship.drift.y += 1,
        |parts| parts.players[0].balls[2].age += 1,
        |parts| parts.players[1].present = false,
        |parts| parts.players[1].ashore = None,
    ];
    let state = busy_game();
    for (index, change) in changes.iter().enumerate() {
        let mut parts = state.to_parts();
        change(&mut parts);
        assert_ne!(State::from_parts(parts).unwrap().hash(), state.hash(), "change {index}");
    }
}

#[test]
fn values_that_no_game_reaches_are_refused_by_name() {
    type Damage = fn(&mut Parts);
    let damages: [(Damage, &str); 6] = [
        (|parts| parts.players[0].ship.at = Pos::new(i64::MIN, 0), "ship's position"),
        (|parts| parts.players[0].ship.speed = Length(i64::MAX), "ship's speed"),
        (|parts| parts.players[0].ship.swing = i32::MIN, "ship's swing"),
        (|parts| parts.players[0].ship.drift = Vector::new(i64::MIN, i64::MAX), "ship's drift"),
        (|parts| parts.players[0].balls[0].age = u8::MAX, "shot"),
        (|parts| parts.players[0].colour = 200, "colour"),
    ];
    for (damage, field) in damages {
        let mut parts = busy_game().to_parts();
        damage(&mut parts);
        assert_eq!(
            State::from_parts(parts).err(),
            Some(PartsError::OutOfRange { player: ADA, field })
        );
    }
    let mut parts = busy_game().to_parts();
    parts.players.push(parts.players[0].clone());
    assert_eq!(State::from_parts(parts).err(), Some(PartsError::Duplicate(ADA)));
}

#[test]
fn a_player_who_stands_still_is_shared_from_tick_to_tick() {
    let mut game = Game::started("still");
    let before = game.0.clone();
    game.run(5);
    assert!(Arc::ptr_eq(&before.players()[0], &game.0.players()[0]));
}

#[test]
fn the_rules_change_only_with_their_version() {
    let mut state = busy_game();
    (0..60).for_each(|_| state.tick());
    let hash = skerry_sim::PlayerId(state.hash()).to_string();
    assert_eq!((skerry_sim::RULES_VERSION, &hash[..16]), (1, "3fd547e5821ca03e"));
}
