//! Subscriptions.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::limits::MAX_FEED_BYTES;

/// What a client knows from a watch. An event that does not follow from it is a fault.
#[derive(Default)]
struct Mirror(BTreeMap<String, String>);

impl Mirror {
    fn take(&mut self, lines: &str) {
        for line in lines.lines() {
            let mut words = line.splitn(3, ' ').skip(1);
            let (event, record) = (words.next().unwrap(), words.next().unwrap_or_default());
            let id = record.split(' ').next().unwrap().to_owned();
            match event {
                "add" => assert_eq!(self.0.insert(id, record.into()), None),
                "change" => assert_ne!(self.0.insert(id, record.into()).unwrap(), record),
                "remove" => assert!(self.0.remove(&id).is_some()),
                "reset" => self.0.clear(),
                other => assert_eq!(other, "sync"),
            }
        }
    }

    fn of_list(lines: &str) -> Self {
        let records = lines.lines().filter_map(|line| line.strip_prefix("|1 "));
        Self(records.map(|it| (it.split(' ').next().unwrap().into(), it.into())).collect())
    }
}

#[test]
fn a_watch_gives_the_list_then_changes_until_it_is_stopped() {
    let mut world = World::alone(|_| ());
    let [owner, watcher] = [0, 0].map(|hub| world.connect(hub));
    let id = world.word(owner, "lobby/create?1 addr k=1");
    assert_eq!(world.ask(watcher, "lobby/watch?w"), format!("|w add {id} k=1\n|w sync"));
    assert_eq!(world.word(watcher, "lobby/watch?w"), "InvalidCommandError");
    for (change, event) in [
        ("lock", format!("change {id} locked k=1")),
        ("hide", format!("remove {id}")),
        ("publish", format!("add {id} locked k=1")),
    ] {
        world.ask(owner, &format!("lobby/{change}?1 {id}"));
        assert_eq!(world.read(watcher), "", "nothing comes before the batch ends");
        world.end_batch();
        assert_eq!(world.read(watcher), format!("|w {event}\n|w sync"));
    }
    assert_eq!(world.ask(watcher, "lobby/unwatch?2 w"), "|w\n.2 ok");
    world.disconnect(owner);
    world.end_batch();
    assert_eq!(world.read(watcher), "");
}

#[test]
fn a_batch_tells_only_what_came_of_its_changes() {
    let mut world = World::alone(|_| ());
    let [owner, watcher] = [0, 0].map(|hub| world.connect(hub));
    let [changed, restored] = [(); 2].map(|()| world.word(owner, "lobby/create?1 addr k=0"));
    world.ask(watcher, "lobby/watch?w only k");

    let fleeting = world.word(owner, "lobby/create?1 addr");
    world.ask(owner, &format!("lobby/delete?1 {fleeting}"));
    world.ask(owner, &format!("lobby/lock?1 {restored}\nlobby/unlock?2 {restored}"));
    world.ask(owner, &format!("lobby/set-data?1 {restored} k=0 unwatched=1"));
    world.end_batch();
    assert_eq!(world.read(watcher), "");

    for value in 1..=3 {
        world.ask(owner, &format!("lobby/set-data?1 {changed} k={value}"));
    }
    world.end_batch();
    assert_eq!(world.read(watcher), format!("|w change {changed} k=3\n|w sync"));
}

#[test]
fn a_watch_that_begins_during_a_batch_does_not_split_it_for_the_others() {
    let mut world = World::alone(|_| ());
    let [owner, early, late] = [0, 0, 0].map(|hub| world.connect(hub));
    world.ask(early, "lobby/watch?w");
    let [fleeting, kept] = [(); 2].map(|()| world.word(owner, "lobby/create?1 addr"));
    assert_eq!(
        world.ask(late, "lobby/watch?w"),
        format!("|w add {fleeting}\n|w add {kept}\n|w sync")
    );
    assert_eq!(world.read(early), "");
    world.ask(owner, &format!("lobby/delete?1 {fleeting}\nlobby/lock?2 {kept}"));
    world.end_batch();
    assert_eq!(world.read(early), format!("|w add {kept} locked\n|w sync"));
    assert_eq!(world.read(late), format!("|w remove {fleeting}\n|w change {kept} locked\n|w sync"));
}

#[test]
fn a_huge_batch_in_another_game_does_not_reset_a_watch_that_keeps_up() {
    let mut world = World::alone(|limits| limits.lobbies_per_session = Max(0));
    let [owner, watcher] = [0, 0].map(|hub| world.connect(hub));
    world.ask(watcher, "session/set-game?1 chess\nlobby/watch?w");
    let filler = "x".repeat(8000);
    for _ in 0..MAX_FEED_BYTES / filler.len() / 2 + 1 {
        world.ask(owner, &format!("lobby/create?1 addr filler={filler}"));
    }
    world.end_batch();
    assert_eq!(world.read(watcher), "");
}

#[test]
fn a_watch_sees_nothing_of_other_games() {
    let mut world = World::alone(|_| ());
    let [owner, watcher] = [0, 0].map(|hub| world.connect(hub));
    world.ask(watcher, "session/set-game?1 chess\nlobby/watch?w");
    world.ask(owner, "lobby/create?1 addr");
    world.end_batch();
    assert_eq!(world.read(watcher), "");
}

#[test]
fn watches_are_limited_and_end_with_their_session() {
    let mut world = World::alone(|limits| limits.watches_per_session = Max(1));
    let watcher = world.connect(0);
    world.ask(watcher, "lobby/watch?a");
    assert_eq!(world.word(watcher, "lobby/watch?b"), "LimitError");
    assert_eq!(world.ask(watcher, "lobby/unwatch?1 a\nlobby/watch?b"), "|a\n.1 ok\n|b sync");
    world.disconnect(watcher);
    assert_eq!(world.hubs[0].lobbies.watch_count(), 0);
}

#[test]
fn a_watcher_that_falls_behind_starts_again() {
    let mut world = World::alone(|_| ());
    let [owner, watcher] = [0, 0].map(|hub| world.connect(hub));
    world.ask(watcher, "lobby/watch?w only n");
    let (id, filler) = (world.word(owner, "lobby/create?1 addr"), "x".repeat(8000));
    let last = MAX_FEED_BYTES / filler.len() / 3;
    for n in 0..=last {
        world.ask(owner, &format!("lobby/set-data?1 {id} n={n} filler={filler}"));
        world.end_batch();
    }
    assert_eq!(world.read(watcher), format!("|w reset\n|w add {id} n={last}\n|w sync"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(8),
        cases: 48,
        ..ProptestConfig::default()
    })]

    /// The records are so long that the first list takes many steps, with changes between them.
    #[test]
    fn however_steps_and_changes_mingle_a_watch_ends_up_as_the_list(
        actions in prop::collection::vec((0..8, any::<prop::sample::Index>(), 0..3), 0..40),
    ) {
        let mut world = World::alone(|limits| limits.lobbies_per_session = Max(0));
        let [owner, watcher] = [0, 0].map(|hub| world.connect(hub));
        let data = |n| format!("n={n} filler={}", "x".repeat(7000));
        let create = |n| format!("lobby/create?1 addr {}", data(n));
        let mut ids: Vec<_> = (0..16).map(|n| world.word(owner, &create(n % 3))).collect();
        let mut out = String::new();
        world.send(watcher, "lobby/watch?w only n n>=1");
        for (action, index, n) in actions {
            let id = index.get(&ids).clone();
            match action {
                0 => ids.push(world.word(owner, &create(n))),
                1 => drop(world.ask(owner, &format!("lobby/delete?1 {id}"))),
                2 | 3 => drop(world.ask(owner, &format!("lobby/set-data?1 {id} {}", data(n)))),
                4 => drop(world.ask(owner, &format!("lobby/hide?1 {id}"))),
                5 => world.end_batch(),
                _ => drop(world.step(watcher, &mut out)),
            }
        }
        world.end_batch();
        let mut mirror = Mirror::default();
        mirror.take(&(out + &world.read(watcher)));
        prop_assert_eq!(mirror.0, Mirror::of_list(&world.ask(watcher, "lobby/find?1 only n n>=1")).0);
    }
}
