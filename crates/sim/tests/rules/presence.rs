//! Earshot, groups, and being away.

use std::sync::Arc;

use skerry_sim::{Command, Group, Length, PlayerId, Refusal, State, Vector};

use crate::kit::*;

const CAI: PlayerId = PlayerId([3; 32]);
const DEE: PlayerId = PlayerId([4; 32]);
const EVERYONE: [PlayerId; 4] = [ADA, BEN, CAI, DEE];

fn on_a_long_beach() -> Game {
    let beach = "0".repeat(60);
    let place = |(id, x)| ashore(id, at(x, 1), at(x, -9));
    Game::on(&[beach.as_str(); 3], EVERYONE.into_iter().zip([1, 15, 30, 45]).map(place))
}

/// Stands everyone along the beach, in hundredths of a tile, and gives the groups a tick later.
fn groups_at(game: &mut Game, places: [i64; 4]) -> Vec<Vec<PlayerId>> {
    let mut parts = game.0.to_parts();
    for (player, x) in parts.players.iter_mut().zip(places) {
        player.ashore.as_mut().unwrap().at = at(1, 1) + Vector::new(Length::centitiles(x).0, 0);
    }
    game.0 = State::from_parts(parts).unwrap();
    game.run(1);
    game.0.groups().iter().map(|group| group.members().into()).collect()
}

#[test]
fn players_connect_within_five_tiles_and_part_beyond_six_and_a_half() {
    let mut game = on_a_long_beach();
    let walk = [
        (600, false),
        (501, false),
        (500, true),
        (650, true),
        (651, false),
        (600, false),
        (0, true),
    ];
    for (gap, is_heard) in walk {
        let groups = groups_at(&mut game, [0, gap, 3000, 4500]);
        assert_eq!(groups[0].contains(&BEN), is_heard, "at {gap}");
    }
}

#[test]
fn chains_merge_in_any_order_and_break_when_a_link_leaves() {
    let mut game = on_a_long_beach();
    assert_eq!(groups_at(&mut game, [0, 1500, 500, 2000]), [[ADA, CAI], [BEN, DEE]]);
    assert_eq!(groups_at(&mut game, [0, 1500, 500, 1000]), [EVERYONE]);
    game.order(DEE, Command::Leave);
    assert_eq!(**game.0.groups(), [Group::new([ADA, CAI]), Group::new([BEN])]);
    assert_eq!(game.0.group_of(DEE), None);
}

#[test]
fn a_groups_id_follows_from_its_members_alone() {
    let mut game = on_a_long_beach();
    groups_at(&mut game, [0, 100, 3000, 4500]);
    let id = game.0.group_of(BEN).unwrap().id();
    assert_eq!(id, Group::new([BEN, ADA]).id());
    assert!(
        [vec![ADA], vec![ADA, CAI], vec![ADA, BEN, CAI]]
            .iter()
            .all(|members| { Group::new(members.iter().copied()).id() != id })
    );
}

#[test]
fn groups_that_stay_the_same_are_shared_from_tick_to_tick() {
    let mut game = on_a_long_beach();
    groups_at(&mut game, [0, 100, 3000, 4500]);
    let before = game.0.groups().clone();
    game.order(BEN, steer(EAST)).run(10);
    assert!(Arc::ptr_eq(&before, game.0.groups()));
}

#[test]
fn only_a_change_of_away_is_a_command_and_returning_clears_it() {
    let mut game = on_a_long_beach();
    assert_eq!(game.0.check(BEN, &Command::SetAway(false)), Err(Refusal::Unchanged));
    game.order(BEN, Command::SetAway(true));
    assert_eq!(EVERYONE.map(|id| game.0.is_away(id)), [false, true, false, false]);
    assert!(!game.order(BEN, join("Ben")).0.is_away(BEN));
}

#[test]
fn a_newcomer_arrives_beside_the_host_or_else_someone_who_is_there_and_awake() {
    let arrives_beside = |game: &Game, beside| {
        let (mut state, eve) = (game.0.clone(), PlayerId([5; 32]));
        state.apply(eve, &Command::Join { name: name("Eve"), avatar: Default::default(), beside });
        state.tick();
        state.group_of(eve).unwrap().members()[0]
    };
    let mut game = on_a_long_beach();
    assert_eq!([Some(CAI), None].map(|host| arrives_beside(&game, host)), [CAI, ADA]);
    game.order(ADA, Command::Leave).order(BEN, Command::SetAway(true));
    assert_eq!([Some(ADA), None].map(|host| arrives_beside(&game, host)), [CAI, CAI]);
}
