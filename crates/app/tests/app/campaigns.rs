//! Campaigns and their boards: making them, the list, and how they are kept on disk.

use skerry_app::*;

use crate::kit::{Room, blank, make, seconds};

fn in_campaign(room: &mut Room, master: usize, request: CampaignRequest) {
    room.ask(master, Request::Campaign(request));
    room.settle();
}

fn new_campaign() -> Destination {
    Destination::NewCampaign { name: String::new() }
}

#[test]
fn a_campaign_is_listed_with_its_mode_and_continues_as_it_was_left() {
    let mut room = Room::default();
    let ann = room.campaign();
    room.paint(ann, 3, "rock");
    room.add_board(ann, "Cave");
    room.place(ann, "Bat", true);
    room.ask(ann, Request::SetOpen { open: true });
    let bob = room.arrive(2, "Bob");
    room.ask(bob, Request::SetBrowsing { browsing: true });
    room.run_until(|room| room[bob].app.view().nearby.iter().any(|game| game.mode == "tabletop"));

    room.run(seconds(3));
    let before = room[ann].app.view();
    let (map, ann) = (room[ann].map(), room.restart(ann));
    let view = room[ann].app.view();
    assert_eq!((view.saves[0].mode, view.saves[0].game_master), (Mode::Tabletop, true));
    assert_eq!(
        (view.campaign, view.pieces, view.thumbnails),
        (before.campaign, before.pieces, before.thumbnails)
    );
    assert!(room[ann].table().private && room[ann].map() == map);
}

#[test]
fn hosting_resumes_only_a_save_of_the_same_mode() {
    let mut room = Room::default();
    let ann = room.start(1, "Ann");
    let mut maps = Vec::new();
    for seed in ["one", "two"] {
        room.ask(ann, Request::Leave);
        room.settle();
        room[ann].app.host("Isles", Opening::SeededBoard(Some(seed.into())), Entry::Ask);
        room.run(seconds(2));
        assert_eq!(room[ann].game().mode, Mode::Tabletop);
        maps.push(room[ann].map());
    }
    assert_eq!((maps[0], room[ann].saves().len()), (maps[1], 2));
}

#[test]
fn a_board_is_prepared_in_private_and_then_shown() {
    let mut room = Room::default();
    let (ann, bob) = room.table();
    let before = room[bob].map();
    room.add_board(ann, "Cave");
    room.paint(ann, 3, "lava");
    assert!(room[ann].table().private);
    assert_eq!((room[bob].table().name, room[bob].map()), ("Meadow".into(), before));

    room.show_board(ann, "Cave");
    assert!(!room[ann].table().private && room[bob].table().width == 16);
    assert!(room[bob].notices().contains(&Notice::BoardShown { name: "Cave".into() }));
    room.assert_in_step(ann, bob);
}

#[test]
fn boards_are_renamed_duplicated_deleted_and_brought_back() {
    let mut room = Room::default();
    let ann = room.campaign();
    let board = room.add_board(ann, "Cave");
    room.place(ann, "Bat", true);
    room.open_board(ann, "Meadow");
    room.run(seconds(3));
    in_campaign(
        &mut room,
        ann,
        CampaignRequest::RenameBoard { board: board.clone(), name: "Den".into() },
    );
    in_campaign(&mut room, ann, CampaignRequest::DuplicateBoard { board: board.clone() });
    in_campaign(&mut room, ann, CampaignRequest::DeleteBoard { board: board.clone() });
    let shown = CampaignRequest::DeleteBoard { board: room[ann].board("Meadow").id };
    assert!(matches!(room.refusal(ann, Request::Campaign(shown)), Notice::Refused { .. }));

    let ann = room.restart(ann);
    assert_eq!(room[ann].boards(), ["Meadow", "Den", "Den (2)"]);
    assert!(room[ann].board("Den").deleted && room[ann].board("Den (2)").width == 16);
    in_campaign(&mut room, ann, CampaignRequest::RestoreBoard { board });
    for name in ["Den", "Den (2)"] {
        room.open_board(ann, name);
        assert_eq!(room[ann].pieces(), ["Bat"]);
    }
}

#[test]
fn a_thumbnail_is_sent_again_only_when_its_board_looks_different() {
    let mut room = Room::default();
    let ann = room.campaign();
    let cave = room.add_board(ann, "Cave");
    room.run(seconds(5));
    room[ann].updates.clear();
    room.at_table(ann, TableRequest::SetBoardNotes { text: "Damp".into() });
    room.run(seconds(5));
    room.paint(ann, 3, "lava");
    room.run(seconds(5));
    let sent = room[ann].updates.iter().filter_map(|update| match update {
        ViewUpdate::Thumbnails(put) | ViewUpdate::Patch(Patch::Thumbnails { put, .. }) => Some(put),
        _ => None,
    });
    let [thumbnail] = sent.flatten().collect::<Vec<_>>()[..] else { panic!("not one") };
    assert!(thumbnail.id == cave && thumbnail.image.0.starts_with("data:image/png;base64,"));
}

#[test]
fn the_preview_ends_on_the_newest_recipe_and_names_what_is_wrong_with_one() {
    let mut room = Room::default();
    let ann = room.arrive(1, "Ann");
    let usual = room[ann].app.view().catalogue.recipe;
    let mut preview = |recipes: &[Recipe]| {
        for recipe in recipes.iter().cloned() {
            let source = Some(BoardSource::Seed { recipe });
            room[ann].app.request(Request::Campaign(CampaignRequest::PreviewBoard { source }));
        }
        room.settle();
        room[ann].app.view().preview.unwrap()
    };
    let [wet, dry] = [10, 90].map(|land| Recipe { land, ..usual.clone() });
    let newest = preview(&[wet.clone(), dry.clone()]);
    assert!(newest.image.is_some() && newest != preview(&[wet]) && newest == preview(&[dry]));
    let refusal = preview(&[Recipe { width: 5000, ..usual }]).refusal.unwrap();
    assert!(refusal.to_string().contains("5000×64"), "{refusal}");
}

#[test]
fn each_shipped_board_starts_a_campaign() {
    let mut room = Room::default();
    let ann = room.arrive(1, "Ann");
    for ShowcaseEntry { id, .. } in room[ann].app.view().catalogue.showcases {
        let shipped = skerry_maps::Showcase::named(&id).unwrap().board();
        room.ask(ann, make(new_campaign(), "", BoardSource::Showcase { id }));
        room.settle();
        assert_eq!(room[ann].game().name, shipped.name.as_str());
        assert_eq!(room[ann].map(), shipped.for_players().content_hash());
    }
    assert_eq!((room[ann].saves().len(), room[ann].errors()), (3, vec![]));
}

#[test]
fn a_board_is_cut_from_where_an_explorer_stands_into_a_new_or_a_saved_campaign() {
    let mut room = Room::default();
    let ann = room.start(1, "Ann");
    let (here, place) =
        (BoardSource::Here { width: 40, height: 24 }, room[ann].app.view().place.unwrap());
    room.ask(ann, make(new_campaign(), "", here.clone()));
    room.settle();
    let table = room[ann].table();
    assert_eq!((&table.name, table.width, table.height), (&place.name, 40, 24));
    assert_eq!(room.refusal(ann, make(new_campaign(), "", here.clone())), Notice::NotExploring);

    room.continue_named(ann, "Isles");
    room.settle();
    let save = room[ann].app.view().saves.into_iter().find(|save| save.game_master).unwrap().id;
    room.ask(ann, make(Destination::SavedCampaign { save }, "Again", here));
    room.settle();
    assert_eq!(room[ann].boards(), [place.name, "Again".into()]);
    assert!(room[ann].table().private);
}

#[test]
fn a_cancelled_board_is_never_made() {
    let mut room = Room::default();
    let ann = room.campaign();
    room[ann].app.request(make(Destination::ThisCampaign, "Cave", blank(16)));
    room.ask(ann, Request::File(FileRequest::CancelTask));
    room.settle();
    assert_eq!((room[ann].boards().len(), room[ann].errors()), (1, vec![]));
}

#[test]
fn an_edit_writes_only_its_region_and_the_shown_board_is_stored_once() {
    let mut room = Room::default();
    let (ann, bob) = room.table();
    room.quit(bob);
    let ann = room.restart(ann);
    room.run(seconds(2));
    room.paint(ann, 40, "rock");
    room.run(seconds(3));
    assert_eq!(room[ann].disk.regions_written(), ["region/1/0"]);
    assert_eq!(room[ann].shelves().table.records.len(), 0);

    let bob = room.relaunch(bob);
    room.ask(ann, Request::SetOpen { open: true });
    room.join(bob, ann);
    room.run(seconds(3));
    assert!(room[bob].plays_with(&["Ann", "Bob"]), "{:?}", room[bob].errors());
    room[bob].disk.contents().batches.clear();
    room.paint(ann, 3, "rock");
    room.run(seconds(3));
    assert_eq!(room[bob].disk.regions_written(), ["region/0/0"]);
}

#[test]
fn a_board_is_read_only_when_it_is_opened() {
    let mut room = Room::default();
    let ann = room.campaign();
    let cave = BoardId(room.add_board(ann, "Cave").parse().unwrap());
    room.add_board(ann, "Keep");
    room.open_board(ann, "Meadow");
    let ann = room.restart(ann);
    assert_eq!(room[ann].disk.contents().boards_read, []);
    room.open_board(ann, "Cave");
    room.run(seconds(2));
    assert_eq!(room[ann].disk.contents().boards_read, [cave]);
    assert_eq!(room[ann].disk.regions_written(), [""; 0]);
}

#[test]
fn a_damaged_board_is_reported_and_left_on_disk_and_the_others_open_even_if_it_was_shown() {
    for (damaged, sound) in [("Cave", "Meadow"), ("Meadow", "Cave")] {
        let mut room = Room::default();
        let ann = room.campaign();
        room.place(ann, "Meadow's", false);
        room.add_board(ann, "Cave");
        room.place(ann, "Cave's", false);
        let id = BoardId(room[ann].board(damaged).id.parse().unwrap());
        room.quit(ann);
        let shelf = {
            let mut disk = room[ann].disk.contents();
            let shelf =
                disk.saves.values_mut().next().unwrap().shelves.boards.get_mut(&id).unwrap();
            *shelf.records.get_mut("region/0/0").unwrap().last_mut().unwrap() ^= 1;
            shelf.clone()
        };

        let ann = room.relaunch(ann);
        room.continue_latest(ann);
        room.run(seconds(2));
        let notices = room[ann].notices();
        assert!(
            matches!(&notices[..], [Notice::BoardDamaged { name, .. }] if name == damaged),
            "{notices:?}"
        );
        assert!(room[ann].board(damaged).damage.is_some() && !room[ann].board("Cave").shown);
        room.show_board(ann, sound);
        assert_eq!(room[ann].pieces(), [format!("{sound}'s")]);

        room.export(ann, FileRequest::ExportCampaign);
        assert!(
            matches!(&room[ann].errors()[..], [Notice::BoardDamaged { name, .. }] if name == damaged)
        );
        room.quit(ann);
        assert_eq!(room[ann].shelves().boards[&id], shelf);
    }
}

#[test]
fn a_full_disk_is_reported_and_keeps_the_last_good_save_until_there_is_room() {
    let mut room = Room::default();
    let ann = room.campaign();
    room.add_board(ann, "Cave");
    room.place(ann, "Bat", true);
    room.open_board(ann, "Meadow");
    room.run(seconds(3));
    let good = room[ann].map();
    room[ann].disk.contents().full = true;
    room.paint(ann, 3, "rock");
    room.add_board(ann, "Keep");
    room.open_board(ann, "Meadow");
    room.run(seconds(3));
    assert_eq!(room[ann].errors(), [Notice::SaveFailed { detail: "the disk is full".into() }]);
    let crashed = room.relaunch(ann);
    room.continue_latest(crashed);
    room.settle();
    assert_eq!((room[crashed].map(), room[crashed].boards().len()), (good, 2));
    room.kill(crashed);

    room[ann].disk.contents().full = false;
    room.run_until(|room| room[ann].notices().is_empty());
    let (latest, ann) = (room[ann].map(), room.restart(ann));
    assert!(room[ann].map() == latest && latest != good);
    room.open_board(ann, "Keep");
    room.open_board(ann, "Cave");
    assert_eq!(room[ann].pieces(), ["Bat"]);
}

#[test]
fn only_a_deleted_board_can_be_purged_and_it_leaves_the_disk() {
    let mut room = Room::default();
    let ann = room.campaign();
    let board = room.add_board(ann, "Cave");
    room.run(seconds(3));
    let purge = CampaignRequest::PurgeBoard { board: board.clone() };
    assert!(matches!(room.refusal(ann, Request::Campaign(purge.clone())), Notice::Refused { .. }));
    in_campaign(&mut room, ann, CampaignRequest::DeleteBoard { board });
    in_campaign(&mut room, ann, purge);
    let ann = room.restart(ann);
    assert_eq!(room[ann].boards(), ["Meadow"]);
    assert_eq!(room[ann].app.view().thumbnails.len(), 1);
}

#[test]
fn a_private_board_keeps_its_undo_while_another_is_in_hand() {
    let mut room = Room::default();
    let ann = room.campaign();
    room.add_board(ann, "Cave");
    room.place(ann, "Bat", true);
    room.paint(ann, 3, "lava");
    room.open_board(ann, "Meadow");
    room.run(seconds(5));
    room.open_board(ann, "Cave");
    for pieces in [1, 0] {
        room[ann].app.undo();
        room.settle();
        assert_eq!(room[ann].pieces().len(), pieces);
    }
    room.show_board(ann, "Cave");
    let undone = room[ann].map();
    room.add_board(ann, "Bare");
    room.show_board(ann, "Bare");
    assert_eq!(room[ann].map(), undone);
}

#[test]
fn a_board_reaches_the_players_though_the_host_is_lost_while_it_is_being_shown() {
    for delay in [0, 60, 120, 200] {
        let mut room = Room::default();
        let ((ann, bob), cat) = (room.table(), room.arrive(3, "Cat"));
        room.join(cat, ann);
        room.add_board(ann, "Cave");
        room.place(ann, "Bat", false);
        room.place(ann, "Lurker", true);
        room.run(seconds(3));
        room.kill(ann);
        room.run_until(|room| room[bob].game().hosting || room[cat].game().hosting);
        let (host, guest) = if room[bob].game().hosting { (bob, cat) } else { (cat, bob) };
        let ann = room.relaunch(ann);
        room.continue_latest(ann);
        room.ask(ann, Request::Answer { yes: true });
        room.run_until(|room| room[ann].plays_with(&["Ann", "Bob", "Cat"]));
        room.settle();

        let board = room[ann].board("Cave").id;
        room.ask(ann, Request::Campaign(CampaignRequest::ShowBoard { board }));
        room.run(std::time::Duration::from_millis(delay));
        room.kill(host);
        room.run(seconds(20));
        assert_eq!(room[guest].pieces(), ["Bat"], "after {delay} ms");
        assert_eq!(room[ann].pieces(), ["Bat", "Lurker"]);
        room.place(guest, "Hero", false);
        room.assert_in_step(ann, guest);
    }
}

#[test]
fn initiative_is_rolled_for_each_piece_and_a_hidden_one_stays_out_of_the_players_order() {
    let mut room = Room::default();
    let (ann, bob) = room.table();
    let pieces = (0..8).map(|n| room.place(ann, &format!("Rat {n}"), n == 0).id).collect();
    room.at_table(ann, TableRequest::RollInitiative { pieces });
    let rolls: Vec<_> = room[ann].table().turns.iter().map(|turn| turn.initiative).collect();
    assert!(rolls.iter().all(|roll| (1..=20).contains(roll)) && rolls.first() > rolls.last());
    assert_eq!((rolls.len(), room[bob].table().turns.len()), (8, 7));
}
