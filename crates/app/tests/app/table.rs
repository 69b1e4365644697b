//! A game master and players at one table.

use skerry_app::*;
use skerry_world::TilePos;

use crate::kit::{Room, change, make_token, picture, player, seconds};

fn is_refusal(notice: &Notice, cause: &str) -> bool {
    matches!(notice, Notice::Refused { detail } if detail.contains(cause))
}

#[test]
fn an_edit_reaches_the_players_and_undoing_it_restores_the_board() {
    let mut room = Room::default();
    let (ann, bob) = room.table();
    let before = room[ann].map();
    room.paint(ann, 3, "rock");
    assert_ne!(room[ann].map(), before);
    assert_eq!(room[bob].map(), room[ann].map());
    assert!(room[ann].app.view().editor.unwrap().can_undo);

    room.ask(ann, Request::Editor(EditorRequest::DoOnBoard { action: BoardAction::Undo }));
    room.settle();
    assert_eq!([room[ann].map(), room[bob].map()], [before; 2]);
    room.assert_in_step(ann, bob);
}

#[test]
fn a_player_builds_only_once_the_game_master_lets_them() {
    let mut room = Room::default();
    let (ann, bob) = room.table();
    let before = room[ann].map();
    room.paint(bob, 3, "rock");
    assert!(is_refusal(&room[bob].errors()[0], "not let this player build"));
    assert_eq!(room[ann].map(), before);
    assert!(!room[bob].app.view().editor.unwrap().tools.contains(&Tool::Brush));

    room.at_table(ann, TableRequest::LetBuild { player: player(2).to_string(), allowed: true });
    assert!(room[bob].notices().contains(&Notice::MayBuild));
    assert!(room[bob].app.view().editor.unwrap().tools.contains(&Tool::Brush));
    room.paint(bob, 3, "rock");
    assert_ne!(room[ann].map(), before);
}

#[test]
fn the_brush_paints_the_chosen_tile_where_the_pointer_is() {
    let mut room = Room::default();
    let (ann, bob) = room.table();
    let before = room[bob].map();
    room.ask(ann, Request::Editor(EditorRequest::ChooseTile { tile: "cobbles".into() }));
    let editor = room[ann].app.view().editor.unwrap();
    assert_eq!((editor.tool, editor.tile.as_str()), (Tool::Brush, "cobbles"));
    let now = room.now;
    room[ann].app.frame(now);
    for phase in [PointerPhase::Down, PointerPhase::Up] {
        let (kind, x, y) = (PointerKind::Mouse, 700.0, 400.0);
        room[ann].app.input(&[InputEvent::Pointer { phase, id: 1, kind, button: 0, x, y }]);
        room.settle();
    }
    assert_ne!(room[bob].map(), before);
}

#[test]
fn a_builders_paste_travels_in_parts_and_is_one_step_to_undo() {
    let mut room = Room::default();
    let (ann, bob) = room.table();
    room.at_table(ann, TableRequest::LetAllBuild { allowed: true });
    room.paint(bob, 30, "rock");
    let (before, now) = (room[ann].map(), room.now);
    room[bob].app.frame(now);
    for action in
        [BoardAction::SelectAll, BoardAction::Copy, BoardAction::Paste, BoardAction::Rotate]
    {
        room.ask(bob, Request::Editor(EditorRequest::DoOnBoard { action }));
    }
    for phase in [PointerPhase::Move, PointerPhase::Down, PointerPhase::Up] {
        let (kind, x, y) = (PointerKind::Mouse, 700.0, 400.0);
        room[bob].app.input(&[InputEvent::Pointer { phase, id: 1, kind, button: 0, x, y }]);
        room.settle();
    }
    assert!(room[ann].map() != before && room[bob].map() == room[ann].map());
    room[bob].app.undo();
    room.settle();
    assert_eq!((room[ann].map(), room[bob].errors()), (before, vec![]));
}

#[test]
fn players_change_their_own_pieces_and_no_others() {
    let mut room = Room::default();
    let (ann, bob) = room.table();
    let (ogre, hero) = (room.place(ann, "Ogre", false), room.place(bob, "Hero", false));
    assert!(hero.may_change && !room[bob].piece("Ogre").may_change);

    let health = Some(Health { now: 3, most: 9 });
    room.ask(bob, change(&hero, PieceChange::Health { health }));
    room.ask(bob, change(&hero, PieceChange::Mark { status: "asleep".into(), on: true }));
    let refusal = room.refusal(bob, change(&ogre, PieceChange::Health { health }));
    assert!(is_refusal(&refusal, "someone else"), "{refusal}");
    room.settle();
    assert_eq!((room[ann].piece("Hero").health, room[ann].piece("Ogre").health), (health, None));
    assert_eq!(room[ann].piece("Hero").statuses, ["asleep"]);
}

#[test]
fn a_players_pieces_on_every_board_can_be_given_to_their_new_device() {
    let mut room = Room::default();
    let (ann, bob) = room.table();
    room.place(bob, "Hero", false);
    room.add_board(ann, "Cave");
    let mule = room.place(ann, "Mule", false);
    room.ask(ann, change(&mule, PieceChange::Owners { owners: vec![player(2).to_string()] }));
    room.open_board(ann, "Meadow");
    room.quit(bob);
    let phone = room.arrive(3, "Bob");
    room.join(phone, ann);
    room.run(seconds(3));

    let [from, to] = [2, 3].map(|who| player(who).to_string());
    assert!(room[ann].table().players.iter().any(|it| it.id == from && !it.present));
    room.at_table(ann, TableRequest::GivePieces { from, to });
    assert!(room[phone].piece("Hero").may_change);
    room.show_board(ann, "Cave");
    assert!(room[phone].piece("Mule").may_change);
}

#[test]
fn the_turn_order_leaves_out_what_a_player_may_not_see() {
    let mut room = Room::default();
    let (ann, bob) = room.table();
    for (name, hidden, initiative) in [("Hero", false, 12), ("Lurker", true, 8)] {
        let piece = room.place(ann, name, hidden);
        room.ask(ann, change(&piece, PieceChange::Initiative { initiative: Some(initiative) }));
    }
    room.at_table(ann, TableRequest::SetExtraTurn { name: "Tide".into(), initiative: Some(1) });
    room.at_table(ann, TableRequest::NextTurn);
    let order = |device: usize| -> Vec<_> {
        room[device].table().turns.into_iter().map(|turn| (turn.name, turn.current)).collect()
    };
    assert_eq!(order(bob), [("Hero".into(), true), ("Tide".into(), false)]);
    assert_eq!(order(ann)[1], ("Lurker".into(), false));
    assert!(room[ann].table().may_step_turns && !room[bob].table().may_step_turns);
}

#[test]
fn fog_takes_pieces_from_the_players_until_it_lifts() {
    let mut room = Room::default();
    let (ann, bob) = room.table();
    room.place(ann, "Ogre", false);
    room.at_table(ann, TableRequest::FogAll { covered: true });
    room.run(seconds(3));
    assert!(room[bob].pieces().is_empty() && room[ann].piece("Ogre").fogged);

    room.ask(ann, Request::Editor(EditorRequest::SetViewAsPlayer { on: true }));
    room.settle();
    assert_eq!(room[ann].app.view().pieces, []);
    room.ask(ann, Request::Editor(EditorRequest::SetViewAsPlayer { on: false }));
    room.at_table(ann, TableRequest::FogAll { covered: false });
    assert_eq!(room[bob].pieces(), ["Ogre"]);
}

#[test]
fn an_area_names_the_place_of_whoever_stands_in_it() {
    let mut room = Room::default();
    let (ann, bob) = room.table();
    assert_eq!(
        room[bob].app.view().place,
        Some(Place { name: "Meadow".into(), kind: PlaceKind::Board })
    );
    room.ask(ann, Request::Editor(EditorRequest::UseTool { tool: Tool::Area }));
    let now = room.now;
    room[ann].app.frame(now);
    for (phase, y) in
        [(PointerPhase::Down, 60.0), (PointerPhase::Move, 660.0), (PointerPhase::Up, 660.0)]
    {
        let (kind, x) = (PointerKind::Mouse, 640.0);
        room[ann].app.input(&[InputEvent::Pointer { phase, id: 1, kind, button: 0, x, y }]);
        room.settle();
    }
    room.at_table(ann, TableRequest::RenameArea { area: 0, name: "Green".into() });
    room.run(seconds(1));
    let view = room[bob].app.view();
    assert_eq!(view.place, Some(Place { name: "Green".into(), kind: PlaceKind::Area }));
    assert_eq!((view.areas.len(), view.places[0].players.len()), (1, 2));
}

#[test]
fn rolls_are_for_everyone_unless_secret_and_whispers_for_one() {
    let mut room = Room::default();
    let ((ann, bob), cat) = (room.table(), room.arrive(3, "Cat"));
    room.join(cat, ann);
    room.settle();
    let say = |text: &str| Request::Say { channel: Channel::Near, text: text.into() };
    room.ask(bob, say("/roll 2d6+3"));
    room.ask(bob, Request::Roll { formula: "d20".into(), secret: true });
    room.ask(bob, say("/w Cat psst"));
    room.settle();

    let heard = |device: usize| -> Vec<_> {
        room[device].app.view().chat.into_iter().map(|line| (line.channel, line.to)).collect()
    };
    let whisper = |to: &str| (Audience::Whisper, Some(to.to_string()));
    assert_eq!(heard(ann), [(Audience::Everyone, None), whisper("Ann")]);
    assert_eq!(heard(cat), [(Audience::Everyone, None), whisper("Cat")]);
    let roll = room[cat].app.view().chat[0].roll.clone().unwrap();
    let dice: Vec<_> = roll.terms[0].dice.iter().map(|die| i64::from(die.value)).collect();
    assert_eq!((dice.len(), roll.total), (2, dice.iter().sum::<i64>() + 3));

    let absurd = room.refusal(bob, say("/roll 999999d999999"));
    assert!(matches!(absurd, Notice::DiceInvalid { .. }), "{absurd}");
    assert_eq!(room.refusal(bob, say("/dance")), Notice::UnknownCommand);
}

#[test]
fn the_same_roll_differs_with_the_hosts_entropy() {
    let totals = [1, 1, 2].map(|entropy| {
        let mut room = Room::default();
        let (ann, bob) = room.table();
        room[ann].app.stir([entropy; 32]);
        room.ask(bob, Request::Roll { formula: "20d100".into(), secret: false });
        room.settle();
        room[bob].app.view().chat[0].roll.clone().unwrap()
    });
    assert!(totals[0] == totals[1] && totals[0] != totals[2]);
}

#[test]
fn a_players_token_reaches_everyone_and_outlasts_whoever_brought_it() {
    let mut room = Room::default();
    let ((ann, bob), cat) = (room.table(), room.arrive(3, "Cat"));
    room.join(cat, ann);
    let hero = room.place(bob, "Hero", false);
    let noise =
        |x: u32, y: u32| (x * 7919 + y * y * 104_729).wrapping_mul(2_654_435_761).to_le_bytes();
    room.ask(bob, make_token(&hero, &picture([300, 200], noise)));
    room.run_until(|room| !room[cat].app.view().tokens.is_empty());
    let tokens = room[cat].app.view().tokens;
    assert_eq!(room[cat].piece("Hero").portrait, Portrait::Token { id: tokens[0].id.clone() });

    room.quit(ann);
    room.quit(bob);
    let (cat, dan) = (room.restart(cat), room.arrive(4, "Dan"));
    room.ask(cat, Request::SetOpen { open: true });
    room.join(dan, cat);
    room.run_until(|room| room[dan].app.view().tokens == tokens);
}

#[test]
fn bad_values_are_refused_with_their_cause() {
    let mut room = Room::default();
    let ann = room.campaign();
    let hero = room.place(ann, "Hero", false);
    let file = picture([64, 64], |x, y| [x as u8, y as u8, 0, 255]);
    for bad in [&file[..file.len() / 2], b"not a picture"] {
        assert!(matches!(room.refusal(ann, make_token(&hero, bad)), Notice::PictureInvalid { .. }));
    }
    let tile = Request::Editor(EditorRequest::ChooseTile { tile: "own:0:7".into() });
    assert_eq!(room.refusal(ann, tile).to_string(), r#"there is no tile called "own:0:7""#);
    let notes = Request::Table(TableRequest::SetOwnNotes { text: "x".repeat(1 << 20) });
    assert!(matches!(room.refusal(ann, notes), Notice::NotesTooLong { .. }));
    room[ann].events.clear();
    room[ann].app.paint(TilePos::new(-500, 0), "rock");
    room.settle();
    assert!(is_refusal(&room[ann].errors()[0], "outside the board"));

    let explorer = room.start(2, "Bob");
    assert_eq!(room.refusal(explorer, Request::Table(TableRequest::Gather)), Notice::NotAtTable);
}

#[test]
fn a_scripts_report_waits_for_what_it_has_done() {
    let mut room = Room::default();
    let ann = room.arrive(1, "Ann");
    let app = &mut room[ann].app;
    app.host("Saga", Opening::SeededBoard(Some("script".into())), Entry::Anyone);
    room.run_until(|room| room[ann].events.iter().any(|it| matches!(it, Event::Ready { .. })));
    let app = &mut room[ann].app;
    app.report_state();
    app.paint(TilePos::new(3, 3), "rock");
    app.report_state();
    app.undo();
    app.place(TilePos::new(4, 5), "Lurker", true);
    app.report_state();
    room.run(seconds(1));

    let reports = room[ann].events.iter().filter_map(|event| match event {
        Event::State(report, _) => Some(report),
        _ => None,
    });
    let [before, painted, undone] = reports.collect::<Vec<_>>()[..] else { panic!("not three") };
    assert!(painted.map != before.map && undone.map == before.map);
    assert_eq!(undone.pieces, [PieceReport { name: "Lurker".into(), at: TilePos::new(4, 5) }]);
    assert_eq!((room[ann].table().width, room[ann].errors()), (64, vec![]));
}

#[test]
fn one_line_or_one_piece_is_sent_to_the_page_alone() {
    let mut room = Room::default();
    let ann = room.campaign();
    let say = |text: &str| Request::Say { channel: Channel::Everyone, text: text.into() };
    room.ask(ann, say("first"));
    let (hero, _) = (room.place(ann, "Hero", false), room.place(ann, "Ogre", false));
    room.run(seconds(3));

    room[ann].updates.clear();
    room.ask(ann, say("second"));
    room.ask(ann, change(&hero, PieceChange::Size { size: 2 }));
    room.run(seconds(3));
    let (line, hero) = (room[ann].app.view().chat[1].clone(), room[ann].piece("Hero"));
    let patches = [
        Patch::Chat { gone: vec![], put: vec![line] },
        Patch::Pieces { gone: vec![], put: vec![hero] },
    ];
    assert_eq!(room[ann].updates, patches.map(ViewUpdate::Patch));
}
