//! Who may do what at a table.

use skerry_sim::limits::{MAX_OWN_PIECES, PING_TICKS};

use super::*;

#[test]
fn only_builders_build_and_only_while_they_are_let() {
    let mut game = Sitting::new();
    let area = Some(Area { name: name("Yard"), rect: rect([0, 0], [3, 3]) });
    let works = [
        paint(rect([1, 1], [2, 2]), Tile::Sand),
        SetArrival(tile(2, 2)),
        SetBackdrop(Backdrop::Dark),
        ChangeArea { was: None, now: area },
    ];
    works.iter().for_each(|work| game.refuses(BEN, work.clone(), TableRefusal::NotBuilder));
    game.order(ADA, LetBuild(BEN, true));
    works.iter().for_each(|work| _ = game.order(BEN, work.clone()));
    game.refuses(CAT, works[0].clone(), TableRefusal::NotBuilder);
    assert_eq!(game.board().area_at(tile(3, 3)).unwrap().name.as_str(), "Yard");

    let built = game.board().clone();
    game.order(ADA, LetBuild(BEN, false));
    works.iter().for_each(|_| _ = game.order(BEN, Undo));
    assert_eq!(*game.board(), built, "undoing is building too");
}

#[test]
fn not_even_a_builder_or_a_deputy_has_the_game_masters_commands() {
    let mut game = Sitting::new();
    game.order(ADA, LetAllBuild(true)).order(ADA, Command::Decree(Decree::SetDeputy(BEN, true)));
    game.order(BEN, AddPiece(HERO, piece_of(BEN, tile(1, 1))));
    for command in [
        FogAll(skerry_sim::Fog::Lift),
        LetBuild(CAT, true),
        GivePieces { from: CAT, to: BEN },
        ChangePiece(HERO, PieceChange::Hide(true)),
        ChangePiece(HERO, PieceChange::Owners([CAT].into())),
        Turns(TurnCommand::Next),
        Gather,
        Keeping(skerry_sim::Keeping::Show(BoardId(2), meadow(8))),
    ] {
        game.refuses(BEN, command, TableRefusal::NotMaster);
    }
}

#[test]
fn players_handle_their_own_pieces_and_the_game_master_any() {
    let mut game = Sitting::new();
    game.refuses(BEN, AddPiece(HERO, piece_of(CAT, tile(1, 1))), TableRefusal::NotOwner);
    game.order(BEN, AddPiece(HERO, piece_of(BEN, tile(1, 1))));
    game.refuses(CAT, move_to(HERO, tile(2, 2)), TableRefusal::NotOwner);
    game.refuses(CAT, RemovePiece(HERO), TableRefusal::NotOwner);
    game.refuses(BEN, move_to(HERO, tile(40, 0)), BoardError::Outside("a piece"));
    game.order(BEN, ChangePiece(HERO, PieceChange::Mark(Status::Asleep, true)));
    game.order(ADA, move_to(HERO, tile(1, 5))).order(ADA, GivePieces { from: BEN, to: CAT });
    assert_eq!(game.board().pieces[&HERO].facing, 1);
    game.refuses(BEN, move_to(HERO, tile(2, 2)), TableRefusal::NotOwner);
    game.order(CAT, RemovePiece(HERO));

    (0..MAX_OWN_PIECES as u64)
        .for_each(|id| _ = game.order(BEN, AddPiece(PieceId(id), piece_of(BEN, tile(1, 1)))));
    game.refuses(
        BEN,
        AddPiece(PieceId(99), piece_of(BEN, tile(1, 1))),
        TableRefusal::TooManyOwnPieces,
    );
}

#[test]
fn fog_takes_a_piece_off_the_board_and_nobody_puts_a_secret_on_it() {
    let mut game = Sitting::new();
    let corner = Shape::Rectangle(rect([0, 0], [4, 4]));
    game.order(BEN, AddPiece(HERO, piece_of(BEN, tile(9, 9))));
    game.order(BEN, AddPiece(PieceId(2), piece_of(BEN, tile(1, 1))));
    game.order(ADA, fog(corner.clone(), skerry_sim::Fog::Cover));
    game.refuses(BEN, move_to(HERO, tile(2, 2)), TableRefusal::UnderFog);
    game.refuses(BEN, move_to(PieceId(2), tile(9, 8)), TableRefusal::NoSuchPiece);
    game.refuses(ADA, AddPiece(PieceId(3), piece_of(ADA, tile(1, 1))), TableRefusal::Secret);
    let noted = Board { notes: "The butler".into(), ..meadow(8) };
    game.refuses(ADA, Keeping(skerry_sim::Keeping::Show(BoardId(2), noted)), TableRefusal::Secret);
    assert_eq!(game.board().pieces.len(), 1);
    game.order(ADA, fog(corner, skerry_sim::Fog::Lift));
    assert_eq!(game.board().pieces.len(), 2);
}

#[test]
fn a_room_is_fogged_with_its_walls() {
    let mut game = Sitting::new();
    game.order(ADA, wall(rect([2, 2], [6, 6])));
    game.order(ADA, fog(Shape::Flood(tile(4, 4)), skerry_sim::Fog::Cover));
    assert_eq!(*game.board().fog, rect([2, 2], [6, 6]).tiles().collect());
}

#[test]
fn the_campaigns_key_makes_a_game_master_of_a_stranger_at_a_locked_table() {
    let (mut game, phone) = (Sitting::new(), PlayerId([7; 32]));
    game.order(ADA, Command::Decree(Decree::SetLocked(true))).order(ADA, Command::Leave);
    game.refuses(phone, join("Ada"), Exclusion::Locked);
    game.refuses(BEN, Claim(KEY.prove(phone)), TableRefusal::WrongKey);
    game.refuses(BEN, Claim(CampaignKey([8; 32]).prove(BEN)), TableRefusal::WrongKey);
    game.order(phone, Claim(KEY.prove(phone))).order(phone, join("Ada")).order(phone, Gather);
    assert_eq!(game.0.owner(), phone);
}

#[test]
fn turns_go_from_the_highest_initiative_and_on_past_one_who_has_gone() {
    let mut game = Sitting::new();
    game.refuses(ADA, Turns(TurnCommand::Next), TableRefusal::NoTurnOrder);
    for (id, initiative) in [(1, 5), (2, 20)] {
        let piece = Piece { initiative: Some(initiative), ..piece_of(BEN, tile(1, 1)) };
        game.order(BEN, AddPiece(PieceId(id), piece));
    }
    game.order(ADA, Turns(TurnCommand::Extra(name("Tide"), Some(10))));
    let turn = |game: &mut Sitting, by, way| {
        let table = game.order(by, Turns(way)).table();
        (table.turns.round, table.whose_turn().cloned().unwrap())
    };
    let (tide, hero) = (Entrant::Extra(name("Tide")), Entrant::Piece(HERO));
    assert_eq!(turn(&mut game, ADA, TurnCommand::Next), (1, Entrant::Piece(PieceId(2))));
    assert_eq!(game.order(ADA, RemovePiece(PieceId(2))).table().whose_turn(), None);
    assert_eq!(turn(&mut game, ADA, TurnCommand::Next), (1, tide.clone()));
    assert_eq!(turn(&mut game, ADA, TurnCommand::Next), (1, hero.clone()));
    game.order(ADA, Command::Leave);
    assert_eq!(turn(&mut game, CAT, TurnCommand::Next), (2, tide));
    assert_eq!(turn(&mut game, CAT, TurnCommand::Previous), (1, hero));
}

#[test]
fn a_ping_fades_and_a_ruler_leaves_with_its_player() {
    let mut game = Sitting::new();
    let ruler = Ruler { kind: RulerKind::Cone, from: tile(1, 1), to: tile(4, 1) };
    game.order(BEN, Measure(Some(ruler))).order(CAT, Ping(tile(1, 1).centre()));
    game.order(CAT, Ping(tile(2, 2).centre())).run(PING_TICKS);
    assert_eq!((game.table().pings.len(), game.table().rulers.len()), (1, 1));
    game.order(BEN, Command::Leave).run(1);
    assert_eq!((game.table().pings.len(), game.table().rulers.len()), (0, 0));
}

#[test]
fn a_copy_has_lost_work_only_if_something_was_built_in_it() {
    let mut start = Sitting::new();
    start.order(ADA, LetAllBuild(true)).order(BEN, AddPiece(HERO, piece_of(BEN, tile(1, 1))));
    let [mut moved, mut built, mut ahead] = [(); 3].map(|()| start.clone());
    moved.order(BEN, move_to(HERO, tile(5, 5)));
    built.order(BEN, paint(rect([1, 1], [1, 1]), Tile::Sand));
    ahead.order(ADA, paint(rect([3, 3], [3, 3]), Tile::Rock));
    let is_lost = |copy: &Sitting| copy.0.has_work_missing_from(&ahead.0);
    assert_eq!([&start, &moved, &built].map(is_lost), [false, false, true]);

    ahead.order(ADA, LetAllBuild(false));
    let adopted = Sitting(ahead.0.adopt(&built.0).unwrap());
    assert_eq!((adopted.ground(1, 1), adopted.0.may_build(BEN)), (Tile::Sand, false));
    let difference = adopted.0.first_difference(&built.0).unwrap();
    assert_eq!(difference.field, "table.all_build");
}
