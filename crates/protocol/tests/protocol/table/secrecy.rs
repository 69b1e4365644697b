//! What the game master hides reaches no guest, and is never lost.

use super::*;

fn hidden(called: &str) -> Piece {
    Piece { hidden: true, ..piece(called, tile(20, 20)) }
}

#[test]
fn the_bytes_sent_to_a_guest_hold_nothing_hidden() {
    let mut evening = Evening::new();
    let picture = Portrait::Token(BlobId([77; 32]));
    let lurker = Piece { portrait: picture, initiative: Some(9), ..hidden("Secret lurker") };
    evening.give(fog(square(0, 0, 8), true)).give(AddPiece(FOE, lurker));
    evening.give(AddPiece(PieceId(3), piece("Secret troll", tile(1, 1))));
    evening.give(move_to(PieceId(3), tile(2, 2))).give(Turns(TurnCommand::Next));
    evening.give(Undo).give(Redo).give(AddPiece(HERO, piece("Open guard", tile(9, 9))));
    evening.keeper.set_notes(FIRST, "Secret plot").unwrap();
    let lair = evening.keeper.duplicate(FIRST, name("Secret lair")).unwrap();
    evening.keeper.take_in_hand(lair).unwrap();
    evening.give(AddPiece(PieceId(4), piece("Secret dragon", tile(30, 30)))).settle();
    let next = evening.keeper.duplicate(FIRST, name("Open field")).unwrap();
    let mut told = evening.snapshot();
    evening.keeper.show(next).unwrap();
    evening.settle();

    told += &(evening.snapshot() + &evening.overheard);
    assert!(evening.overheard.contains("Open guard") && told.contains("Open field"));
    for secret in ["Secret", "77, 77", "PieceId(2)", "PieceId(3)"] {
        assert!(!told.contains(secret), "{secret}");
    }
    assert_eq!((evening.seen().pieces.len(), &*evening.seen().notes), (3, "Secret plot"));
}

#[test]
fn a_piece_that_goes_under_fog_leaves_no_trace_and_comes_back_as_it_was_left() {
    let mut evening = Evening::new();
    let scout = Piece { owners: [BEN].into(), ..piece("Scout", tile(9, 9)) };
    evening.guest(BEN, AddPiece(HERO, scout)).turn();
    // Ben's move is ordered just before the fog, of which Ada's device knows nothing yet.
    evening.give(fog(square(0, 0, 8), true)).guest(BEN, move_to(HERO, tile(3, 3))).settle();
    assert!(!evening.snapshot().contains("Scout"));
    assert_eq!(evening.seen().pieces[&HERO].at, tile(3, 3));

    evening.give(move_to(HERO, tile(6, 7))).settle();
    assert!(!evening.overheard.contains("x: 6, y: 7"));
    evening.give(fog(square(6, 6, 2), false)).settle();
    assert_eq!(evening.shown().pieces[&HERO].at, tile(6, 7));
}

#[test]
fn dragging_a_piece_into_fog_does_not_tell_where() {
    let mut evening = Evening::new();
    evening.give(fog(square(0, 0, 8), true)).give(AddPiece(FOE, piece("Thief", tile(9, 9))));
    evening.give(move_to(FOE, tile(5, 6))).settle();
    assert!(evening.shown().pieces.is_empty() && !evening.overheard.contains("x: 5, y: 6"));
    assert_eq!(*evening.seen().pieces[&FOE], Piece { facing: 2, ..piece("Thief", tile(5, 6)) });
}

#[test]
fn a_covered_piece_stays_at_the_table_until_it_is_safe_on_disk() {
    let mut evening = Evening::new();
    evening.is_disk_full = true;
    evening
        .guest(BEN, AddPiece(HERO, Piece { owners: [BEN].into(), ..piece("Scout", tile(1, 1)) }));
    evening.give(FogAll(skerry_sim::Fog::Cover)).settle();
    assert!(evening.shown().pieces.is_empty() && evening.snapshot().contains("Scout"));
    evening.is_disk_full = false;
    assert!(evening.restart().seen().pieces.contains_key(&HERO));
    assert!(!evening.snapshot().contains("Scout"));
}

#[test]
fn a_crash_between_lifting_the_fog_and_sending_the_piece_loses_nothing() {
    let mut evening = Evening::new();
    evening.give(FogAll(skerry_sim::Fog::Cover)).give(AddPiece(FOE, piece("Troll", tile(1, 1))));
    evening.settle();
    evening.give(FogAll(skerry_sim::Fog::Lift)).update();
    evening.sent.truncate(1);
    evening.turn();
    assert!(evening.restart().shown().pieces.contains_key(&FOE));
}

#[test]
fn a_hidden_piece_has_its_turn_in_the_game_masters_view_alone() {
    let mut evening = Evening::new();
    evening.give(AddPiece(FOE, Piece { initiative: Some(20), ..hidden("Ghost") }));
    evening.give(AddPiece(HERO, Piece { initiative: Some(5), ..piece("Hero", tile(1, 1)) }));
    let next = |evening: &mut Evening| {
        evening.give(Turns(TurnCommand::Next)).settle();
        [evening.keeper.view().unwrap(), &evening.state]
            .map(|it| it.table().unwrap().whose_turn().cloned())
    };
    assert_eq!(next(&mut evening), [Some(Entrant::Piece(FOE)), None]);
    assert_eq!(next(&mut evening), [HERO; 2].map(|id| Some(Entrant::Piece(id))));
    evening.give(Turns(TurnCommand::Clear)).settle();
    assert_eq!(evening.keeper.view().unwrap().table().unwrap().order(), []);
}

#[test]
fn viewing_as_a_player_shows_what_they_see() {
    let mut evening = Evening::new();
    evening.give(AddPiece(FOE, hidden("Ghost"))).give(AddPiece(HERO, piece("Hero", tile(1, 1))));
    evening.settle();
    evening.keeper.set_as_player(true);
    assert_eq!(evening.seen(), evening.shown());
    evening.keeper.set_as_player(false);
    assert_eq!((evening.seen().pieces.len(), evening.shown().pieces.len()), (2, 1));
}

#[test]
fn a_guest_who_reuses_the_id_of_a_secret_neither_replaces_nor_removes_it() {
    for removes in [false, true] {
        let mut evening = Evening::new();
        evening.give(AddPiece(FOE, hidden("Ghost"))).settle();
        let decoy = Piece { owners: [BEN].into(), ..piece("Decoy", tile(1, 1)) };
        evening.guest(BEN, AddPiece(FOE, decoy));
        if removes {
            evening.guest(BEN, RemovePiece(FOE));
        }
        evening.turn().settle();
        assert_eq!(*evening.restart().seen().pieces[&FOE], hidden("Ghost"));
        assert!(evening.shown().pieces.is_empty() && !evening.overheard.contains("Ghost"));
    }
}
