//! Saving, continuing, and what happens when the disk or a save is bad.

use skerry_app::*;

use crate::kit::{Room, SEED, Save, player, seconds};

#[test]
fn continue_puts_you_back_after_a_restart() {
    let mut room = Room::default();
    let ann = room.start(1, "Ann");
    room.walk_inland(ann);
    let before = room[ann].app.state().unwrap();
    room[ann].app.quit();
    assert!(!room[ann].app.has_quit());
    room.run_until(|room| room[ann].app.has_quit());

    let again = room.launch(1, room[ann].disk.reopened());
    room.continue_latest(again);
    let view = room[again].app.view();
    assert_eq!(view.profile, Some(Profile { name: "Ann".into(), avatar: "corsair".into() }));
    assert_eq!([&view.saves[0].name, &view.saves[0].seed], ["Isles", SEED]);
    assert_eq!(room[again].app.state().unwrap(), before);
}

#[test]
fn a_save_comes_every_second_and_holds_only_those_who_changed() {
    let mut room = Room::default();
    let (ann, bob) = room.pair();
    room.run(seconds(10));
    room[ann].disk.contents().batches.clear();
    room[ann].events.clear();
    room.walk_inland(bob);
    room.run(seconds(3));

    let batches = room[ann].disk.contents().batches.clone();
    assert_eq!(batches.len(), 5);
    assert!(batches.iter().all(|batch| !batch.whole));
    assert!(
        batches
            .iter()
            .all(|batch| room[ann].events.contains(&Event::Saved { tick: batch.header.tick }))
    );
    let written: Vec<_> =
        batches.iter().flat_map(|batch| &batch.entities).map(|(key, _)| key).collect();
    let was_written = |who| written.iter().any(|key| **key == player(who).0);
    assert!(was_written(2) && !was_written(1));
    assert_eq!(batches[4].entities, []);
}

#[test]
fn a_failed_save_is_reported_once_and_retried_whole() {
    let mut room = Room::default();
    let ann = room.start(1, "Ann");
    room.run(seconds(1));
    room[ann].disk.contents().full = true;
    room.walk_inland(ann);
    room.run(seconds(3));
    assert_eq!(room[ann].errors(), [Notice::SaveFailed { detail: "the disk is full".into() }]);

    room[ann].disk.contents().batches.clear();
    room[ann].disk.contents().full = false;
    room.run_until(|room| room[ann].notices().is_empty());
    assert!(room[ann].disk.contents().batches[0].whole);
    let again = room.launch(1, room[ann].disk.reopened());
    room.continue_latest(again);
    assert_eq!(room[again].position_of(1), room[ann].position_of(1));
}

#[test]
fn a_game_left_while_the_disk_is_full_is_not_lost() {
    let mut room = Room::default();
    let ann = room.start(1, "Ann");
    room.run(seconds(1));
    room[ann].disk.contents().full = true;
    room.walk_inland(ann);
    let place = room[ann].position_of(1);
    room.ask(ann, Request::Leave);
    room.continue_latest(ann);
    assert_eq!(room[ann].position_of(1), place);

    room[ann].app.quit();
    room.run(seconds(3));
    assert!(!room[ann].app.has_quit());
    room[ann].disk.contents().full = false;
    room.run_until(|room| room[ann].app.has_quit());
    let again = room.launch(1, room[ann].disk.reopened());
    room.continue_latest(again);
    assert_eq!(room[again].position_of(1), place);
}

#[test]
fn a_damaged_or_newer_save_is_explained_and_left_alone() {
    let mut room = Room::default();
    let ann = room.start(1, "Ann");
    room.ask(ann, Request::Leave);
    room.run(seconds(1));
    let good = room[ann].disk.contents().saves.clone();
    let mut open_after = |damage: fn(&mut Save)| {
        let mut saves = good.clone();
        saves.values_mut().for_each(damage);
        room[ann].disk.contents().saves = saves.clone();
        let notice =
            room.refusal(ann, Request::Continue { save: room[ann].app.view().saves[0].id.clone() });
        room.run(seconds(2));
        assert_eq!(room[ann].screen(), Screen::Title);
        assert_eq!(room[ann].disk.contents().saves, saves);
        notice
    };
    assert!(matches!(open_after(|save| save.root.truncate(20)), Notice::SaveDamaged { .. }));
    assert!(matches!(open_after(|save| save.entities.clear()), Notice::SaveDamaged { .. }));
    // A record opens with its format version.
    assert_eq!(open_after(|save| save.root[1] += 1), Notice::SaveTooNew);
}

#[test]
fn a_save_can_be_deleted_but_not_while_it_is_played() {
    let mut room = Room::default();
    let ann = room.start(1, "Ann");
    room.run(seconds(1));
    let save = room[ann].app.view().saves[0].id.clone();
    assert_eq!(room.refusal(ann, Request::DeleteSave { save: save.clone() }), Notice::SaveInUse);
    room[ann].app.request(Request::Leave);
    room.ask(ann, Request::DeleteSave { save: save.clone() });
    room.run(seconds(2));
    assert!(room[ann].app.view().saves.is_empty() && room[ann].disk.contents().saves.is_empty());
    assert_eq!(room.refusal(ann, Request::Continue { save }), Notice::SaveMissing);
}

#[test]
fn a_game_in_play_is_written_whole_to_the_storage_that_replaces_a_damaged_one() {
    let mut room = Room::default();
    let ann = room.start(1, "Ann");
    room.walk_inland(ann);
    room.run(seconds(2));
    let path = String::from("damaged-1");
    let mut disk = room[ann].disk.contents();
    disk.saves.clear();
    disk.salvage = Some(Salvage { path: path.clone(), games: 0, lost: 1 });
    drop(disk);
    room.run(seconds(30));
    assert_eq!(room[ann].notices(), [Notice::SavesSetAside { path, games: 0, lost: 1 }]);

    let again = room.launch(1, room[ann].disk.reopened());
    room.continue_latest(again);
    assert_eq!(room[again].position_of(1), room[ann].position_of(1));
}
