//! Taking a state apart, and what its hash covers.

use std::sync::Arc;

use skerry_sim::limits::{MAX_DEPUTIES, MAX_PLAYERS};
use skerry_sim::{
    Avatar, Command, Control, Dismissal, DismissalCause, Entry, Journey, Knock, Length, Parts,
    PartsError, PlayerId, Side, State, Vector,
};
use skerry_world::{Pos, Region, RegionBuilder, RegionPos};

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

type Change = fn(&mut Parts);

fn changed(state: &State, change: Change) -> Result<State, PartsError> {
    let mut parts = state.to_parts();
    change(&mut parts);
    State::from_parts(parts)
}

#[test]
fn the_hash_notices_every_kind_of_change_and_the_report_names_it() {
    fn empty_region() -> Arc<Region> {
        Arc::new(RegionBuilder::default().finish())
    }
    fn journey(parts: &mut Parts) -> &mut Journey {
        let Control::Journey(journey) = &mut parts.players[0].control else { panic!() };
        journey
    }
    const KICK: Dismissal = Dismissal { id: BEN, cause: DismissalCause::Kicked, tick: 1 };
    let changes: &[(Change, &str)] = &[
        (|it| it.ticks += 1, "ticks: 12 ≠ 13"),
        (|it| it.name = name("A\"B"), r#"name: "Test" ≠ "A\"B""#),
        (|it| it.terrain = generated("other"), r#"terrain.seed: "drawn" ≠ "other""#),
        (
            |it| it.terrain.set_region(RegionPos::new(0, -1), empty_region()),
            "terrain.edited[0,-1].hash: ",
        ),
        (
            |it| it.terrain.set_region(RegionPos::new(9, 9), empty_region()),
            "terrain.edited.count: 25 ≠ 26",
        ),
        (|it| it.charter.owner = BEN, "charter.owner: 0101"),
        (|it| _ = it.charter.deputies.insert(BEN), "charter.deputies.count: 0 ≠ 1"),
        (|it| _ = it.charter.known.insert(BEN, 3), "charter.known.count: 0 ≠ 1"),
        (|it| _ = it.charter.banned.insert(BEN, name("Ben")), "charter.banned.count: 0 ≠ 1"),
        (|it| it.charter.dismissed.push(KICK), "charter.dismissed.count: 0 ≠ 1"),
        (|it| it.charter.entry = Entry::Ask, "charter.entry: Anyone ≠ Ask"),
        (|it| it.charter.locked_at = Some(0), "charter.locked_at: None ≠ Some"),
        (|it| it.charter.paused = true, "charter.paused: false ≠ true"),
        (|it| it.presence.links.push([ADA, BEN]), "presence.links.count: 0 ≠ 1"),
        (|it| _ = it.presence.away.insert(BEN), "presence.away.count: 0 ≠ 1"),
        (|it| _ = it.players.pop(), "players.count: 2 ≠ 1"),
        (|it| it.players[1].id.0[31] = 9, "players[02020202…].id: "),
        (|it| it.players[1].present = false, "players[02020202…].present: true ≠ false"),
        (|it| it.players[1].ashore = None, "players[02020202…].ashore: Some ≠ None"),
        (|it| it.players[1].ship.at.x += 1, "players[02020202…].ship.at.x: 6656 ≠ 6657"),
        (|it| it.players[0].ship.reload[1] = 7, "players[01010101…].ship.reload[1]: 0 ≠ 7"),
        (|it| it.players[0].balls[2].age += 1, "players[01010101…].balls[2].age: 12 ≠ 13"),
        (|it| it.players[0].control = Control::Idle, "players[01010101…].control: Journey ≠ Idle"),
        (|it| journey(it).route[0].y += 1, "players[01010101…].control.journey.route[0].y: "),
    ];
    let state = busy_game();
    assert_eq!(state.first_difference(&busy_game()), None);
    for &(change, expected) in changes {
        let other = changed(&state, change).unwrap();
        assert_ne!(other.hash(), state.hash(), "{expected}");
        let report = state.first_difference(&other).unwrap().to_string();
        assert!(report.starts_with(expected), "{report}");
    }
}

#[test]
fn lists_that_no_game_reaches_are_refused_by_name() {
    fn crowd(count: usize) -> impl Iterator<Item = PlayerId> {
        (0..count).map(|number| PlayerId::from_public_key(&number.to_le_bytes()))
    }
    let damages: [(Change, &str); 8] = [
        (|it| it.charter.deputies.extend(crowd(MAX_DEPUTIES + 1)), "deputies"),
        (|it| it.charter.known.extend(crowd(MAX_PLAYERS + 1).zip(0..)), "known players"),
        (|it| _ = it.charter.banned.insert(ADA, name("Ada")), "bans"),
        (
            |it| {
                it.charter.knocking =
                    vec![Knock { id: BEN, name: name("Ben"), avatar: Avatar::Captain }; 2]
            },
            "knocks",
        ),
        (|it| it.presence.links.push([BEN, ADA]), "players within earshot"),
        (|it| it.presence.links = vec![[ADA, BEN]; 2], "players within earshot"),
        (|it| it.presence.links.push([ADA, PlayerId([9; 32])]), "players within earshot"),
        (|it| it.presence.away.extend(crowd(1)), "players who are away"),
    ];
    let state = busy_game();
    for (damage, list) in damages {
        assert_eq!(changed(&state, damage).err(), Some(PartsError::List(list)));
    }
}

#[test]
fn values_that_no_game_reaches_are_refused_by_name() {
    let damages: [(Change, &str); 6] = [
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
    assert_eq!((skerry_sim::RULES_VERSION, &hash[..16]), (1, "6ac0058d619dc705"));
}
