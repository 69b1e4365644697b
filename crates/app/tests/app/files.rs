//! Maps in and out.

use skerry_app::*;
use skerry_maps::archive;

use crate::kit::{Files, Outlet, Picked, Room, Whitewash, make, picture, seconds};

const TILED: &str = r#"<map version="1.10" orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="floor" tilewidth="8" tileheight="8" tilecount="2" columns="2">
<image source="art/floor.png" width="16" height="8"/></tileset>
<layer id="1" name="ground" width="2" height="2"><data encoding="csv">1,2,2,1</data></layer></map>"#;

fn export(format: ExportFormat, for_players: bool) -> FileRequest {
    FileRequest::ExportBoard { board: None, format, for_players }
}

fn alone(name: &str, bytes: Vec<u8>) -> Picked {
    Picked(name.into(), Files::from([(name.into(), bytes)]))
}

fn take_import(room: &mut Room, master: usize, picture: Option<PictureUse>) {
    room.ask(master, make(Destination::ThisCampaign, "Imported", BoardSource::Import { picture }));
    room.finish_task(master);
    room.show_board(master, "Imported");
    assert_eq!(room[master].app.view().import, None);
}

#[test]
fn an_exported_board_comes_back_the_same() {
    for format in [ExportFormat::Skerry, ExportFormat::Tmx, ExportFormat::Tmj] {
        let mut room = Room::default();
        let ann = room.campaign();
        room.paint(ann, 3, "oak");
        room.place(ann, "<Ogre> & \"co\"", false);
        let (before, file) = (room[ann].map(), room.export(ann, export(format, false)));
        assert_eq!(file.0, format!("Meadow.{}", format.extension()));
        let import = room.import(ann, file).unwrap();
        assert_eq!(
            (import.content, import.warnings),
            (ImportContent::Board { width: 64, height: 64 }, vec![])
        );
        take_import(&mut room, ann, None);
        assert_eq!(room[ann].map(), before, "{format:?}");
    }
}

#[test]
fn an_export_for_players_and_any_by_a_player_leave_the_secrets_out() {
    let mut room = Room::default();
    let (ann, bob) = room.table();
    room.place(ann, "Lurker", true);
    room.at_table(ann, TableRequest::FogAll { covered: true });
    let mut exported = |device, for_players| {
        let Picked(name, files) = room.export(device, export(ExportFormat::Skerry, for_players));
        let board =
            archive::read(&files[&name], &Default::default()).unwrap().into_map().unwrap().board;
        (board.pieces.len(), board.terrain.edited().len())
    };
    assert_eq!(
        [exported(ann, false), exported(ann, true), exported(bob, false)],
        [(1, 4), (0, 0), (0, 0)]
    );
}

#[test]
fn pictures_of_a_shelved_board_follow_their_options() {
    let mut room = Room::default();
    let ann = room.campaign();
    let board = Some(room.add_board(ann, "Cave"));
    room.open_board(ann, "Meadow");
    room.run(seconds(3));
    let mut file = |format| {
        let request = FileRequest::ExportBoard { board: board.clone(), format, for_players: false };
        let Picked(name, mut files) = room.export(ann, request);
        files.remove(&name).unwrap()
    };
    let size = |png: Vec<u8>| skerry_maps::decode_page(&png).unwrap().0;
    let area = Some(TileArea { x: 2, y: 2, width: 3, height: 2 });
    let options = PngOptions { area, scale: 2.0, top_down: true, ..PngOptions::default() };
    assert_eq!(size(file(ExportFormat::Png(options))), [96, 64]);
    assert_eq!(size(file(ExportFormat::Heights)), [16, 16]);
    assert!(String::from_utf8(file(ExportFormat::Uvtt)).unwrap().contains("line_of_sight"));
    assert!(room.export(ann, FileRequest::ExportAtlas).1.len() > 1);
}

#[test]
fn an_export_that_fails_or_is_cancelled_commits_nothing() {
    let mut room = Room::default();
    let ann = room.campaign();
    let huge = ExportFormat::Png(PngOptions { scale: 999.0, ..PngOptions::default() });
    let cases = [
        (ExportFormat::Tmx, true, Some("the disk is full")),
        (huge, false, Some("scale")),
        (ExportFormat::Tmx, false, None),
    ];
    for (format, is_full, cause) in cases {
        let name = room.ask_to_export(ann, export(format, false));
        let outlet = Outlet { name: name.clone(), is_full, ..Outlet::default() };
        let files = outlet.committed.clone();
        room[ann].app.save_to(Box::new(outlet), Box::new(Whitewash));
        if cause.is_none() {
            room[ann].app.request(Request::File(FileRequest::CancelTask));
        }
        room.settle();
        assert!(files.lock().unwrap().is_empty());
        match (&room[ann].errors()[..], cause) {
            ([Notice::FileNotSaved { file, detail }], Some(cause))
                if *file == name && detail.contains(cause) => {}
            ([], None) => {}
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn a_tiled_maps_art_joins_the_palette_and_reaches_the_players() {
    let mut room = Room::default();
    let (ann, bob) = room.table();
    let warnings = room.import(ann, alone("inn.tmx", TILED.into())).unwrap().warnings;
    assert!(warnings.iter().any(|warning| warning.contains("floor.png")), "{warnings:?}");

    let art = picture([16, 8], |x, _| [x as u8 * 16, 99, 0, 255]);
    let files = Files::from([("inn.tmx".into(), TILED.into()), ("art/floor.png".into(), art)]);
    assert_eq!(room.import(ann, Picked("inn.tmx".into(), files)).unwrap().warnings, [""; 0]);
    take_import(&mut room, ann, None);
    room.run(seconds(2));
    let tiles = room[ann].app.view().own_tiles;
    assert!(tiles.tiles.len() == 2 && tiles.sheet.is_some());
    assert_eq!(room[bob].app.view().own_tiles, tiles);

    room.ask(ann, Request::Editor(EditorRequest::ChooseTile { tile: tiles.tiles[1].id.clone() }));
    assert_eq!(room[ann].app.view().editor.unwrap().tile, tiles.tiles[1].id);
    room.quit(bob);
    let ann = room.restart(ann);
    room.run(seconds(2));
    assert_eq!(room[ann].app.view().own_tiles, tiles);
}

#[test]
fn a_picture_becomes_a_battle_map_or_heights_as_the_player_says() {
    let slope = || {
        alone("slope.png", picture([60, 40], |x, _| [x as u8 * 4, x as u8 * 4, x as u8 * 4, 255]))
    };
    let grid = PictureUse::BattleMap { cell: 10.0, offset_x: 0.0, offset_y: 0.0 };
    for (used, size) in [(Some(grid), (6, 4)), (None, (60, 40))] {
        let mut room = Room::default();
        let ann = room.campaign();
        let ImportContent::Picture { heights, .. } = room.import(ann, slope()).unwrap().content
        else {
            panic!("not a picture")
        };
        let picture = used.or(Some(heights));
        let source = Some(BoardSource::Import { picture: picture.clone() });
        room.ask(ann, Request::Campaign(CampaignRequest::PreviewBoard { source }));
        room.settle();
        let preview = room[ann].app.view().preview.unwrap();
        take_import(&mut room, ann, picture);
        assert_eq!(
            [(preview.width, preview.height), (room[ann].table().width, room[ann].table().height)],
            [size; 2]
        );
    }
}

#[test]
fn a_bad_file_is_refused_with_its_name_and_cause() {
    let mut room = Room::default();
    let ann = room.campaign();
    let Picked(name, files) = room.export(ann, FileRequest::ExportCampaign);
    let whole = &files[&name];
    let missing = TILED.replace(r#"name="floor""#, r#"source="gone.tsx""#);
    let cases = [
        ("half.skerry", &whole[..whole.len() / 2], "truncated"),
        ("inn.tmx", missing.as_bytes(), "gone.tsx"),
        ("notes.txt", b"hello", "it is not"),
    ];
    for (name, bytes, cause) in cases {
        room[ann].events.clear();
        assert_eq!(room.import(ann, alone(name, bytes.into())), None);
        let errors = room[ann].errors();
        assert!(
            matches!(&errors[..], [Notice::ImportFailed { file, detail }] if file == name && detail.contains(cause)),
            "{errors:?}"
        );
    }
}

#[test]
fn a_map_is_shown_with_no_game_and_nothing_saved() {
    let mut room = Room::default();
    let ann = room.arrive(1, "Ann");
    let board = skerry_maps::Showcase::Dungeon.board();
    room[ann].app.show_map(board.clone().into());
    room.settle();
    let view = room[ann].app.view();
    assert_eq!(
        (view.table.unwrap().name, view.editor.unwrap().role),
        (board.name.to_string(), Role::Onlooker)
    );
    assert_eq!((view.game, view.saves), (None, vec![]));
}

#[test]
fn files_opened_together_are_offered_in_turn_and_a_bad_one_is_named() {
    let mut room = Room::default();
    let ann = room.campaign();
    let drawing = || picture([64, 64], |_, _| [9, 9, 9, 255]);
    for (name, bytes) in [("bad.skerry", vec![7; 9]), ("a.png", drawing()), ("b.png", drawing())] {
        room[ann].app.open_file(Box::new(alone(name, bytes)));
    }
    let offered = |room: &Room| room[ann].app.view().import.map(|import| import.file);
    room.run(seconds(2));
    assert_eq!(offered(&room).unwrap(), "a.png");
    let errors = room[ann].errors();
    assert!(matches!(&errors[..], [Notice::ImportFailed { file, .. }] if file == "bad.skerry"));
    room.ask(ann, Request::File(FileRequest::CloseImport));
    room.run(seconds(2));
    assert_eq!(offered(&room).unwrap(), "b.png");

    // One that comes later replaces the offer, and the old failure with it.
    room.run(seconds(7));
    assert_eq!(room.import(ann, alone("c.png", drawing())).unwrap().file, "c.png");
    assert!(room[ann].app.view().notices.iter().all(|view| !view.error));
}

#[test]
fn a_failure_outlasts_a_file_that_follows_at_once_but_not_the_choice_of_another() {
    let mut room = Room::default();
    let ann = room.campaign();
    let has_error = |room: &Room| room[ann].app.view().notices.iter().any(|view| view.error);
    assert_eq!(room.import(ann, alone("bad.skerry", vec![7; 9])), None);
    let drawing = picture([64, 64], |_, _| [9, 9, 9, 255]);
    assert_eq!(room.import(ann, alone("a.png", drawing)).unwrap().file, "a.png");
    assert!(has_error(&room));
    room.ask(ann, Request::File(FileRequest::ChooseImport));
    room.step();
    assert!(!has_error(&room));
}
