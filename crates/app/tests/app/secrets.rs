//! What is hidden stays on the game master's device, and the role goes with the campaign.

use miniz_oxide::inflate::decompress_to_vec;
use skerry_app::*;

use crate::kit::{Room, change, make_token, picture, seconds};

/// Whether these bytes hold the needle, as it is or within anything deflated that starts anywhere.
fn holds(bytes: &[u8], needle: &[u8], depth: u8) -> bool {
    let inflated =
        |start| decompress_to_vec(&bytes[start..]).ok().filter(|it| it.len() >= needle.len());
    bytes.windows(needle.len()).any(|window| window == needle)
        || (depth > 0
            && (0..bytes.len()).filter_map(inflated).any(|it| holds(&it, needle, depth - 1)))
}

/// Each of `needles` that has reached the device. A short message cannot hold a deflated one.
fn received<'a>(room: &Room, device: usize, needles: &[&'a [u8]]) -> Vec<&'a [u8]> {
    let messages = room.socket(device, |socket| socket.received.clone());
    let depth = |message: &[u8]| if message.len() > 64 { 2 } else { 0 };
    let has_come = |needle: &&[u8]| messages.iter().any(|it| holds(it, needle, depth(it)));
    needles.iter().copied().filter(has_come).collect()
}

#[test]
fn the_bytes_sent_to_a_guest_hold_nothing_hidden_until_it_is_shown() {
    let mut room = Room::default();
    let (ann, bob) = room.table();
    let lurker = room.place(ann, "Lurker in the well", true);
    let portrait = picture([16, 16], |x, y| [x as u8 * 16, y as u8 * 16, 7, 255]);
    room.ask(ann, make_token(&lurker, &portrait));
    room.at_table(ann, TableRequest::SetBoardNotes { text: "The miller did it".into() });
    room.at_table(ann, TableRequest::SetOwnNotes { text: "Buy more crisps".into() });
    room.add_board(ann, "Vault of echoes");
    room.place(ann, "Warden of the vault", false);
    room.place(ann, "Mimic by the door", true);
    room.at_table(ann, TableRequest::SetBoardNotes { text: "Third stair is trapped".into() });
    let cat = room.arrive(3, "Cat");
    room.join(cat, ann);
    room.run(seconds(2));

    let token = skerry_maps::make_token(&portrait).unwrap();
    let hash = BlobId::of(&token).0;
    let shown_later: [&[u8]; 5] =
        [b"Lurker in the well", &hash, &token[40..72], b"Vault of echoes", b"Warden of the vault"];
    let never: [&[u8]; 4] =
        [b"The miller did it", b"Buy more crisps", b"Mimic by the door", b"Third stair is trapped"];
    let all = [&shown_later[..], &never, &[b"Meadow"]].concat();
    for guest in [bob, cat] {
        assert_eq!(received(&room, guest, &all), [b"Meadow"]);
        assert_eq!((room[guest].pieces(), room[guest].app.view().campaign), (vec![], None));
    }

    room.socket(bob, |socket| socket.received.clear());
    room.open_board(ann, "Meadow");
    room.ask(ann, change(&lurker, PieceChange::Hide { hidden: false }));
    room.run_until(|room| !room[bob].app.view().tokens.is_empty());
    room.show_board(ann, "Vault of echoes");
    assert_eq!(received(&room, bob, &all), shown_later);
    assert_eq!(room[bob].pieces(), ["Warden of the vault"]);
}

#[test]
fn the_table_goes_on_without_its_game_master_who_returns_to_the_role_and_the_secrets() {
    let mut room = Room::default();
    let (ann, bob) = room.table();
    room.place(ann, "Lurker", true);
    room.at_table(ann, TableRequest::SetBoardNotes { text: "The miller".into() });
    room.run(seconds(2));
    room.kill(ann);
    room.run_until(|room| room[bob].game().hosting && !room[bob].table().game_master_present);
    room.place(bob, "Hero", false);
    assert!(!room[bob].table().game_master);
    assert_eq!(room[bob].pieces(), ["Hero"]);

    let ann = room.relaunch(ann);
    room.continue_latest(ann);
    room.ask(ann, Request::Answer { yes: true });
    room.run_until(|room| room[ann].plays_with(&["Ann", "Bob"]));
    room.settle();
    assert!(room[ann].table().game_master && !room[ann].game().hosting);
    assert_eq!(room[ann].pieces(), ["Hero", "Lurker"]);
    assert_eq!(room[ann].app.view().notes.unwrap().board.unwrap(), "The miller");
    assert_eq!((room[ann].saves().len(), room[bob].pieces().len()), (1, 1));

    room.add_board(ann, "Cave");
    let bat = room.place(ann, "Bat", false);
    room.ask(ann, make_token(&bat, &picture([16, 16], |x, _| [x as u8, 0, 0, 255])));
    room.settle();
    room.show_board(ann, "Cave");
    assert_eq!(room[bob].table().name, "Cave");
    room.run_until(|room| room[bob].app.view().tokens.len() == 1);
    room.assert_in_step(bob, ann);
}

#[test]
fn a_backup_brings_the_secrets_and_the_role_to_a_device_with_another_key() {
    let mut room = Room::default();
    let (ann, bob) = room.table();
    let lurker = room.place(ann, "Lurker", true);
    room.ask(ann, make_token(&lurker, &picture([16, 16], |x, _| [x as u8, 0, 0, 255])));
    room.add_board(ann, "Cave");
    room.at_table(ann, TableRequest::SetBoardNotes { text: "Trapped".into() });
    room.open_board(ann, "Meadow");
    room.ask(ann, Request::SetLocked { locked: true });
    room.run(seconds(3));
    let backup = room.export(ann, FileRequest::ExportCampaign);
    assert_eq!(backup.0, "Saga.skerry");
    room.kill(ann);
    room.run_until(|room| room[bob].game().hosting);
    room.place(bob, "Hero", false);

    let laptop = room.arrive(9, "Ann");
    let import = room.import(laptop, backup).unwrap();
    assert_eq!(
        import.content,
        ImportContent::Campaign { boards: vec!["Meadow".into(), "Cave".into()] }
    );
    room.ask(laptop, Request::File(FileRequest::RestoreCampaign));
    room.run_until(|room| room[laptop].app.view().question.is_some());
    room.ask(laptop, Request::Answer { yes: true });
    room.run_until(|room| room[laptop].plays_with(&["Ann", "Bob"]));
    room.settle();

    assert!(room[laptop].table().game_master && room[bob].table().game_master_present);
    assert_eq!(room[laptop].pieces(), ["Hero", "Lurker"]);
    assert_eq!(room[bob].pieces(), ["Hero"]);
    let view = room[laptop].app.view();
    assert_eq!((view.tokens.len(), view.thumbnails.len(), view.import), (1, 2, None));
    room.open_board(laptop, "Cave");
    assert_eq!(room[laptop].app.view().notes.unwrap().board.unwrap(), "Trapped");
    room.show_board(laptop, "Cave");
    assert_eq!(room[bob].table().name, "Cave");
}

#[test]
fn a_backup_never_overwrites_the_campaign_that_it_was_made_from() {
    let mut room = Room::default();
    let ann = room.campaign();
    let backup = room.export(ann, FileRequest::ExportCampaign);
    room.add_board(ann, "Cave");
    room.import(ann, backup);
    room.ask(ann, Request::File(FileRequest::RestoreCampaign));
    room.run_until(|room| room[ann].app.view().game.is_some_and(|game| game.name == "Saga (2)"));
    room.settle();
    assert_eq!(room[ann].boards(), ["Meadow"]);
    room.continue_named(ann, "Saga");
    room.settle();
    assert_eq!(room[ann].boards(), ["Meadow", "Cave"]);
}

#[test]
fn a_player_cannot_use_the_campaign_but_keeps_notes_of_their_own() {
    let mut room = Room::default();
    let (ann, bob) = room.table();
    let board = room[bob].table().board;
    for request in [
        Request::Campaign(CampaignRequest::RenameBoard { board, name: "Mine".into() }),
        Request::Table(TableRequest::SetBoardNotes { text: "Mine".into() }),
        Request::File(FileRequest::ExportCampaign),
    ] {
        assert_eq!(room.refusal(bob, request), Notice::NotGameMaster);
    }
    room.at_table(bob, TableRequest::SetOwnNotes { text: "Ask the miller".into() });
    room.quit(ann);
    let bob = room.restart(bob);
    assert_eq!(
        room[bob].app.view().notes,
        Some(Notes { board: None, own: "Ask the miller".into() })
    );
    assert!(!room[bob].app.view().saves[0].game_master && room[bob].shelves().head.is_none());
}

#[test]
fn a_separate_copy_is_a_campaign_of_all_that_its_device_had() {
    let mut room = Room::default();
    let ((ann, bob), cat) = (room.table(), room.arrive(3, "Cat"));
    room.join(cat, ann);
    room.add_board(ann, "Cave");
    room.place(ann, "Bat", true);
    room.open_board(ann, "Meadow");
    room.run(seconds(3));
    let [ann, bob] = [ann, bob].map(|device| {
        let device = room.restart(device);
        room.ask(device, Request::Answer { yes: false });
        room.run(seconds(2));
        room.restart(device)
    });
    assert_eq!([room[ann].game().name, room[bob].game().name], ["Saga (2)"; 2]);
    assert_eq!(room[bob].boards(), ["Meadow"]);
    room.open_board(ann, "Cave");
    assert_eq!(room[ann].pieces(), ["Bat"]);
}

#[test]
fn areas_under_fog_and_notes_are_listed_only_for_a_game_master_who_is_not_viewing_as_a_player() {
    let mut room = Room::default();
    let (ann, bob) = room.table();
    let town = BoardSource::Showcase { id: "harbour-town".into() };
    room.ask(ann, crate::kit::make(Destination::ThisCampaign, "Town", town));
    room.run_until(|room| room[ann].table().name == "Town");
    room.show_board(ann, "Town");
    let listed = |room: &Room, device: usize| {
        let view = room[device].app.view();
        (view.areas.len(), view.notes.unwrap().board.is_some())
    };
    let (all, _) = listed(&room, ann);
    assert!(all > 0 && listed(&room, bob) == (all, false));
    room.at_table(ann, TableRequest::FogAll { covered: true });
    assert_eq!([ann, bob].map(|device| listed(&room, device)), [(all, true), (0, false)]);
    room.ask(ann, Request::Editor(EditorRequest::SetViewAsPlayer { on: true }));
    room.settle();
    assert_eq!(listed(&room, ann), (0, false));
}
