//! Several hubs that share a store, with races and failures that a real one gives only by chance.

use super::*;
use crate::limits::NATS_REFRESH_AGE;

impl World {
    /// Sends a request, and holds up the write that it leads to.
    fn intercept(&mut self, client: usize, line: &str) -> Write {
        self.send(client, line);
        match self.step(client, &mut String::new()) {
            Next::Write(write) => write,
            other => panic!("{other:?}"),
        }
    }

    fn living(&self) -> usize {
        self.stored.values().filter(|(_, change)| matches!(change, Change::Put(_))).count()
    }
}

#[test]
fn a_write_that_loses_a_race_to_a_new_owner_is_refused() {
    let mut world = World::three_hubs();
    let [old, new] = [0, 1].map(|hub| world.connect(hub));
    let id = world.word(old, &format!("lobby/open?1 here token {TOKEN}"));
    let late = world.intercept(old, &format!("lobby/set-data?1 {id} by=old"));
    world.ask(new, &format!("lobby/resume?1 {TOKEN}"));
    let result = world.write(0, late);
    world.written(old, result);
    assert!(world.read(old).starts_with("!1 UnauthorizedError"));
    assert_eq!(world.ask(old, &format!("lobby/get?1 {id}")), format!(".1 {id}"));
}

#[test]
fn a_resume_that_loses_a_race_keeps_what_the_winner_wrote() {
    let mut world = World::three_hubs();
    let [old, new] = [0, 1].map(|hub| world.connect(hub));
    let id = world.word(old, &format!("lobby/open?1 here token {TOKEN}"));
    let late = world.intercept(new, &format!("lobby/resume?1 {TOKEN}"));
    world.ask(old, &format!("lobby/set-data?1 {id} by=old"));
    let result = world.write(1, late);
    world.written(new, result);
    assert_eq!(world.read(new), format!(".1 {id} by=old"));
}

#[test]
fn a_dead_hubs_lobbies_expire_unless_they_are_resumed() {
    let mut world = World::three_hubs();
    let [doomed, heir, guest] = [0, 1, 2].map(|hub| world.connect(hub));
    let [plain, lost, kept] = ["", "resumable", &format!("token {TOKEN}")]
        .map(|option| world.word(doomed, &format!("lobby/open?1 addr {option}")));
    world.pass(100);
    world.hubs[0].cut_off = true;
    world.pass(8);
    assert_eq!(world.ask(guest, "lobby/list?1"), format!("|1 {plain}\n|1 {lost}\n|1 {kept}\n|1"));
    world.pass(3);
    assert_eq!(world.ask(guest, "lobby/list?1"), format!("|1 {lost} away\n|1 {kept} away\n|1"));
    world.ask(heir, &format!("lobby/resume?1 {TOKEN}"));
    world.pass(60);
    assert_eq!((world.ask(guest, "lobby/list?1"), world.living()), (format!("|1 {kept}\n|1"), 1));
}

#[test]
fn a_hub_that_was_taken_for_dead_puts_back_only_what_is_still_its_own() {
    let mut world = World::three_hubs();
    let [owner, heir] = [0, 1].map(|hub| world.connect(hub));
    let [plain, resumable, taken] = ["", "resumable", &format!("token {TOKEN}")]
        .map(|option| world.word(owner, &format!("lobby/open?1 addr {option}")));
    world.hubs[0].cut_off = true;
    world.pass(20);
    world.ask(heir, &format!("lobby/resume?1 {TOKEN}"));
    world.hubs[0].cut_off = false;
    world.pass(1);
    assert_eq!(
        world.ask(heir, "lobby/list?1"),
        format!("|1 {plain}\n|1 {resumable}\n|1 {taken}\n|1")
    );
    let mut lock = |id| world.word(owner, &format!("lobby/lock?1 {id}"));
    assert_eq!([plain, resumable, taken].map(&mut lock), ["ok", "ok", "UnauthorizedError"]);
}

#[test]
fn an_owner_that_leaves_during_an_outage_is_tidied_up_after_it() {
    let mut world = World::three_hubs();
    let [owner, near, far] = [0, 0, 1].map(|hub| world.connect(hub));
    let id = world.word(owner, "lobby/create?1 addr");
    world.hubs.iter_mut().for_each(|node| node.cut_off = true);
    assert_eq!(world.word(owner, &format!("lobby/lock?1 {id}")), "UnavailableError");
    world.pass(100);
    assert_eq!(world.ask(far, &format!("lobby/join?1 {id}")), ".1 addr");
    world.disconnect(owner);
    assert_eq!(world.ask(near, "lobby/list?1"), "|1");
    world.hubs.iter_mut().for_each(|node| node.cut_off = false);
    world.pass(1);
    assert_eq!((&*world.ask(far, "lobby/list?1"), world.living()), ("|1", 0));
}

#[test]
fn a_lobby_whose_creation_timed_out_is_removed_if_it_arrives_after_all() {
    let mut world = World::three_hubs();
    let owner = world.connect(0);
    let late = world.intercept(owner, "lobby/open?1 addr resumable");
    world.written(owner, Err(WriteError::Unavailable));
    assert!(world.read(owner).starts_with("!1 UnavailableError"));
    world.write(0, late).unwrap();
    assert_eq!(world.ask(owner, "lobby/list?1"), "|1");
    world.pass(1);
    assert_eq!(world.living(), 0);
}

#[test]
fn a_living_lobby_is_written_again_before_the_store_forgets_it_and_no_watch_hears() {
    let mut world = World::three_hubs();
    let [owner, watcher] = [0, 1].map(|hub| world.connect(hub));
    world.ask(owner, "lobby/create?1 addr");
    world.ask(watcher, "lobby/watch?w");
    world.pass(NATS_REFRESH_AGE.as_secs() as u32 + 5);
    world.end_batch();
    assert_eq!((world.revision, &*world.read(watcher)), (Revision(2), ""));
}
