//! A campaign's boards, and its game master's comings and goings.

use std::sync::Arc;

use super::*;

#[test]
fn a_private_board_has_its_own_undo_and_touches_nothing_at_the_table() {
    let mut evening = Evening::new();
    evening.give(paint(square(0, 0, 2), Tile::Rock)).settle();
    let (table, cellar) = (evening.shown().clone(), evening.keeper.add_board(meadow(8)).unwrap());
    evening.keeper.take_in_hand(cellar).unwrap();
    evening.give(paint(square(0, 0, 2), Tile::Sand)).give(AddPiece(FOE, piece("Rat", tile(1, 1))));
    assert_eq!(evening.keeper.poll_command(), None);
    assert_eq!(*evening.give(Undo).give(Undo).seen(), meadow(8));
    assert_eq!(evening.keeper.give(Undo.into()), Err(TableRefusal::NothingToUndo.into()));
    evening.settle();
    assert_eq!(*evening.shown(), table);
}

#[test]
fn showing_another_board_keeps_the_last_thing_done_to_the_old_one() {
    let mut evening = Evening::new();
    let cellar = evening.keeper.add_board(meadow(8)).unwrap();
    evening.give(LetAllBuild(true)).turn().give(paint(square(0, 0, 1), Tile::Rock));
    evening.keeper.show(cellar).unwrap();
    evening.guest(BEN, paint(square(1, 1, 1), Tile::Sand)).turn();
    let late = paint(square(2, 2, 1), Tile::Sand).into();
    assert_eq!(evening.state.check(BEN, &late), Err(TableRefusal::Frozen.into()));
    evening.give(paint(square(3, 3, 1), Tile::Snow)).settle();

    let ground = |board: &Board, at| board.terrain.surface(tile(at, at)).ground;
    let old = evening.disk.board(FIRST).unwrap();
    assert_eq!([0, 1, 3].map(|at| ground(old, at)), [Tile::Rock, Tile::Sand, Tile::Grass]);
    assert_eq!((evening.disk.shown, ground(evening.shown(), 3)), (cellar, Tile::Snow));
    assert_eq!(evening.state.check(BEN, &late), Ok(()));
}

#[test]
fn a_board_whose_parts_were_lost_is_sent_again() {
    let mut evening = Evening::new();
    let hall = evening.keeper.add_board(meadow(256)).unwrap();
    evening.keeper.show(hall).unwrap();
    evening.turn().sent.pop_front();
    evening.settle();
    assert_eq!((evening.keeper.poll_notice(), evening.shown()), (None, &meadow(256)));
}

#[test]
fn the_shown_board_cannot_be_deleted_and_another_can_be_brought_back() {
    let mut evening = Evening::new();
    let keeper = &mut evening.keeper;
    let copy = keeper.duplicate(FIRST, name("Copy")).unwrap();
    assert_eq!(keeper.set_deleted(FIRST, true), Err(CampaignError::Shown));
    keeper.take_in_hand(copy).unwrap();
    keeper.set_deleted(copy, true).unwrap();
    assert_eq!(keeper.campaign().in_hand, FIRST);
    assert_eq!(keeper.show(copy), Err(CampaignError::Deleted));
    keeper.set_deleted(copy, false).unwrap();
    keeper.show(copy).unwrap();
    keeper.rename(copy, name("Tavern")).unwrap();
    evening.settle();
    assert_eq!(evening.shown().name, name("Tavern"));
}

#[test]
fn a_damaged_board_is_left_alone_and_the_table_goes_on_as_a_new_one() {
    let mut evening = Evening::new();
    evening.disk.boards[0].content = Content::Shelved;
    evening.restart();
    assert_eq!(evening.keeper.wanted(), Some(FIRST));
    evening.keeper.open(FIRST, Err("a checksum is not valid".into()));
    evening.settle();
    evening.give(paint(square(0, 0, 1), Tile::Rock)).settle();
    assert_eq!(evening.disk.boards[0].content, Content::Damaged("a checksum is not valid".into()));
    assert_eq!(evening.disk.board(evening.disk.shown), Some(evening.shown()));
    assert_eq!(evening.keeper.show(FIRST), Err(CampaignError::Damaged));
}

#[test]
fn a_backup_brings_the_role_and_the_secrets_to_a_table_that_went_on() {
    let (mut evening, phone) = (Evening::new(), PlayerId([7; 32]));
    let bens = |called| Piece { owners: [BEN].into(), ..piece(called, tile(1, 1)) };
    evening.give(AddPiece(FOE, Piece { hidden: true, ..piece("Ghost", tile(2, 2)) }));
    evening.give(AddPiece(HERO, bens("Hero"))).give(AddPiece(PieceId(3), bens("Mule"))).settle();
    evening.give(AddPiece(PieceId(4), piece("Slain", tile(3, 3)))).settle();
    let backup = evening.disk.clone();
    evening.give(RemovePiece(PieceId(4))).settle();
    evening.give(paint(square(0, 0, 1), Tile::Rock)).settle();
    evening.state.apply(ADA, &Command::Leave);
    evening.guest(BEN, move_to(HERO, tile(9, 9))).guest(BEN, RemovePiece(PieceId(3)));

    (evening.master, evening.disk) = (phone, backup);
    evening.guest(phone, Claim(KEY.prove(phone))).restart();
    let places: Vec<_> = evening.seen().pieces.values().map(|piece| piece.at).collect();
    assert_eq!(places, [tile(9, 9), tile(2, 2)]);
    assert_eq!(evening.seen().for_players(), *evening.shown());
    assert_eq!(evening.keeper.poll_notice(), None);
}

#[test]
fn work_on_a_branch_that_lost_is_kept_aside_and_its_secrets_stay_hidden() {
    let mut evening = Evening::new();
    let others = evening.state.clone();
    evening
        .give(fog(square(0, 0, 8), true))
        .give(AddPiece(FOE, piece("Secret", tile(1, 1))))
        .settle();
    let alone = evening.seen().clone();
    evening.state = others;
    evening.settle();
    let Some(KeeperNotice::KeptAside(copy)) = evening.keeper.poll_notice() else {
        panic!("no copy")
    };
    assert_eq!(evening.disk.board(copy), Some(&alone));
    assert!(evening.seen().pieces[&FOE].hidden && !evening.overheard.contains("Secret"));
}

#[test]
fn a_save_that_is_older_than_its_campaign_catches_up() {
    let mut evening = Evening::new();
    [BEN, CAT].iter().for_each(|&guest| evening.state.apply(guest, &Command::Leave));
    let save = evening.state.clone();
    evening
        .give(paint(square(0, 0, 3), Tile::Rock))
        .give(paint(square(0, 0, 1), Tile::Sand))
        .settle();
    let latest = evening.shown().clone();
    evening.state = save;
    assert_eq!(*evening.restart().shown(), latest);
    assert_eq!(evening.disk.boards.len(), 1);
}

#[test]
fn pieces_are_given_on_every_board_even_one_that_is_shelved() {
    let mut evening = Evening::new();
    evening.give(AddPiece(HERO, Piece { owners: [BEN].into(), ..piece("Hero", tile(1, 1)) }));
    let copy = evening.keeper.duplicate(FIRST, name("Copy")).unwrap();
    evening.settle();
    let stored = evening.disk.board(copy).unwrap().clone();
    evening.keeper.shelve_idle();
    evening.give(GivePieces { from: BEN, to: CAT });
    assert_eq!(evening.keeper.wanted(), Some(copy));
    evening.keeper.open(copy, Ok(stored));
    evening.settle();
    for board in [evening.shown(), evening.disk.board(copy).unwrap()] {
        assert_eq!(board.pieces[&HERO].owners, [CAT].into());
    }
}

#[test]
fn a_crowd_is_revealed_and_art_is_added_in_parts_that_fit_a_turn() {
    let mut evening = Evening::new();
    let crowd =
        (0..2000).map(|id| (PieceId(id), Arc::new(piece(&format!("Rat {id}"), tile(1, 1)))));
    let fog = Arc::new(square(0, 0, 8).tiles().collect());
    let den = Board { pieces: Arc::new(crowd.collect()), fog, ..meadow(8) };
    let den = evening.keeper.add_board(den).unwrap();
    evening.keeper.show(den).unwrap();
    evening.settle();
    let art = Arc::new(samples::art(5000));
    assert!(evening.give(FogAll(skerry_sim::Fog::Lift)).give(AddArt(art.clone())).settle() < 20);
    assert_eq!((evening.shown().pieces.len(), &evening.shown().art), (2000, &art));
}
