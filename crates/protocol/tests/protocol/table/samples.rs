//! Values that between them use every field of a table's commands and records, and their fixtures.

use std::sync::Arc;

use skerry_protocol::{Introduction, Version, decode_campaign, encode_campaign};
use skerry_world::{Erasure, Pos, TileRef};

use super::*;
use crate::fixtures::{assert_reads_and_writes, fixture};

pub fn art(tiles: u32) -> OwnArt {
    let clipping = |number: u32| Clipping {
        picture: BlobId::of(&[number as u8 % 3]),
        rect: [(number % 2000) as u16, 2, 16, 32],
        lie: [Lie::Flat, Lie::Upright][number as usize % 2],
        offset: [-512, 7],
        size: [1024, 2048],
        opacity: 200,
    };
    let own = |number: u32| OwnTile {
        name: format!("tuile {:x}", tile(number.into(), 0).scramble(1)).into(),
        layer: 3,
        clipping: clipping(number),
    };
    let print = Print { anchor: Pos::new(5, 9), level: -2, layer: 1, clipping: clipping(1) };
    OwnArt {
        tiles: (0..tiles).map(own).collect(),
        prints: vec![print],
        sources: vec!["île.png".into()],
    }
}

fn hero() -> Piece {
    Piece {
        ceiling: 5,
        facing: 3,
        size: 2,
        colour: 7,
        owners: [BEN].into(),
        health: Some(Health { now: 3, most: 12 }),
        statuses: [Status::Asleep, Status::Frozen].into(),
        initiative: Some(-1),
        ..piece("勇者", tile(20, 20))
    }
}

fn area() -> Option<Area> {
    Some(Area { name: name("Cour"), rect: square(1, 2, 3) })
}

/// Each is allowed for Ada in turn, once she has added [`art`].
pub fn commands() -> Vec<TableCommand> {
    let stroke = Shape::Stroke { points: vec![tile(1, 1), tile(9, 4)], size: 3 };
    let draw = |shape: &Shape, action, drag| {
        Edit(skerry_world::Edit::Draw { shape: shape.clone(), action, ceiling: 9 }, drag)
    };
    let scatter = Action::Scatter { tiles: vec![Tile::Palm.into()], density: 40, seed: 7 };
    let own = Action::Place { tile: TileRef::Own { layer: 3, index: 1 }, level: 1 };
    let print = art(0).prints[0];
    let changes = [
        PieceChange::Move { to: tile(22, 21), ceiling: 4 },
        PieceChange::Face(2),
        PieceChange::Name(name("Héros")),
        PieceChange::Portrait(Portrait::Token(BlobId([5; 32]))),
        PieceChange::Size(1),
        PieceChange::Colour(1),
        PieceChange::Health(None),
        PieceChange::Health(Some(Health { now: 0, most: 1 })),
        PieceChange::Mark(Status::Dead, true),
        PieceChange::Mark(Status::Asleep, false),
        PieceChange::Initiative(None),
        PieceChange::Initiative(Some(4)),
        PieceChange::Owners([BEN, CAT].into()),
    ];
    let cursor = Some(Cursor { initiative: 4, entrant: Entrant::Piece(HERO) });
    let mut commands = vec![
        draw(&stroke, Action::Raise, Drag::Begins),
        draw(&Shape::Outline(square(30, 30, 5)), Action::Lower, Drag::Continues),
        draw(&Shape::Flood(tile(39, 0)), scatter, Drag::Begins),
        draw(&stroke, own, Drag::Begins),
        draw(&stroke, Action::Flatten(4), Drag::Begins),
        draw(&stroke, Action::Erase(Erasure::Floor), Drag::Begins),
        CancelDrag,
        paint(square(3, 3, 2), Tile::Sand),
        Edit(
            skerry_world::Edit::Move { from: square(1, 1, 4), to: tile(9, 9), turns: 1 },
            Drag::Begins,
        ),
        SetArrival(tile(7, 7)),
        SetBackdrop(Backdrop::Dark),
        ChangeArea { was: None, now: area() },
        ChangePrint { was: Some(print), now: Some(Print { level: 1, ..print }) },
        AddPiece(HERO, hero()),
        AddPiece(FOE, hero()),
        AddPiece(PieceId(3), hero()),
        AddPiece(PieceId(4), hero()),
    ];
    commands.extend(changes.map(|change| ChangePiece(HERO, change)));
    commands.extend([
        RemovePiece(PieceId(3)),
        Keeping(skerry_sim::Keeping::Discard(PieceId(4))),
        Keeping(skerry_sim::Keeping::Withdraw(vec![PieceId(4)])),
        Keeping(skerry_sim::Keeping::Amend(FOE, PieceChange::Hide(true))),
        Keeping(skerry_sim::Keeping::Rename(name("Pré"))),
        Keeping(skerry_sim::Keeping::NoteStep),
        GivePieces { from: CAT, to: ADA },
        fog(square(0, 0, 6), true),
        FogAll(skerry_sim::Fog::Lift),
        Undo,
        Redo,
        Undo,
        Ping(Pos::new(900, 1800)),
        Measure(None),
        Measure(Some(Ruler { kind: RulerKind::Cone, from: tile(1, 2), to: tile(3, 4) })),
        Return,
        Gather,
        Claim(KEY.prove(ADA)),
        LetBuild(CAT, true),
        LetBuild(BEN, true),
        LetBuild(CAT, false),
        LetAllBuild(true),
        ShowAvatars(false),
        Turns(TurnCommand::Extra(name("Marée"), Some(10))),
        Turns(TurnCommand::Set { round: 3, cursor }),
        Turns(TurnCommand::Next),
        Turns(TurnCommand::Previous),
        Keeping(skerry_sim::Keeping::Freeze(true)),
    ]);
    commands
}

/// A part and its delivery, which add [`art`].
fn delivery() -> Vec<Command> {
    let mut courier = Courier::default();
    courier.send(AddArt(Arc::new(art(2))).into()).into_iter().for_each(|packing| packing());
    std::iter::from_fn(|| courier.poll(0)).collect()
}

pub fn state() -> State {
    let mut state = Evening::new().state;
    let script = delivery().into_iter().chain(commands().into_iter().map(Command::Table));
    for command in script.chain(delivery().into_iter().take(1)) {
        assert_eq!(state.check(ADA, &command), Ok(()), "{command:?}");
        state.apply(ADA, &command);
    }
    state
}

#[test]
fn a_tables_commands_change_only_with_the_protocol_version() {
    let version = Version::current().protocol;
    let paste = Purpose::Paste { to: tile(-1, 2), turns: 3, drag: Drag::Continues };
    let deliveries = [Purpose::Show(FIRST), paste, Purpose::AddArt, Purpose::Reveal];
    let more = deliveries.map(|purpose| Deliver { parts: 2, purpose });
    let all = commands().into_iter().chain(more).chain([Turns(TurnCommand::Clear)]);
    assert_reads_and_writes(
        &format!("table-{version}"),
        &all.map(Command::Table).collect::<Vec<_>>(),
    );
    let proofs = [None, Some(KEY.prove(ADA))];
    let callers = proofs.map(|proof| Introduction {
        profile: crate::samples::profile(),
        proof,
        spectates: false,
    });
    assert_reads_and_writes(&format!("introduction-{version}"), &callers);
}

#[test]
fn a_table_and_a_campaign_of_format_1_open() {
    let (opened, _) =
        decode_game(fixture("save-table-1", encode_game(&state(), Epoch(0)))).unwrap();
    assert_eq!(opened.board(), state().board());
    assert_eq!(restored(&state()).first_difference(&state()), None);

    let mut campaign = Campaign::new(name("Îles"), KEY, FIRST, meadow(1));
    campaign.boards[0].content = Content::Shelved;
    campaign.boards.push(Listing {
        id: BoardId(u64::MAX),
        deleted: true,
        ..campaign.boards[0].clone()
    });
    campaign.work = 12;
    let committed = fixture("save-campaign-1", vec![encode_campaign(&campaign)]);
    assert_eq!(decode_campaign(&committed[0]), Ok(campaign));
}

#[test]
fn a_bulky_command_cannot_be_sent_whole() {
    let command = Command::Table(AddArt(Arc::new(art(1))));
    assert!(!command.travels() && Command::decode(&command.encode()).is_err());
}
