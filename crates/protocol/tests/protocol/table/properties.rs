//! What holds whatever is done at a table.

use proptest::prelude::*;
use proptest::test_runner::Config;
use skerry_world::Erasure;

use super::*;
use crate::messages::seeded;

fn any_tile() -> impl Strategy<Value = TilePos> {
    (28..36_i64, 28..36_i64).prop_map(|(x, y)| tile(x, y))
}

fn any_rect() -> impl Strategy<Value = TileRect> {
    (any_tile(), any_tile()).prop_map(|(a, b)| TileRect::between(a, b))
}

/// Things that can be undone, close enough together to get in each other's way.
fn any_work() -> impl Strategy<Value = TableCommand> {
    let id = || (0..3_u64).prop_map(PieceId);
    let drag = || prop::sample::select(vec![Drag::Begins, Drag::Continues]);
    let actions = prop::sample::select(vec![
        Action::Paint(Tile::Sand.into()),
        Action::Paint(Tile::DungeonWall.into()),
        Action::Raise,
        Action::Lower,
        Action::Erase(Erasure::Everything),
    ]);
    let change = prop_oneof![
        any_tile().prop_map(|to| PieceChange::Move { to, ceiling: NO_CEILING }),
        any::<bool>().prop_map(PieceChange::Hide),
        any::<bool>().prop_map(|on| PieceChange::Mark(Status::Dead, on)),
    ];
    let area = || {
        prop::option::of(
            (0..2_i64).prop_map(|x| Area { name: name("Area"), rect: square(x, 0, 2) }),
        )
    };
    prop_oneof![
        3 => (any_rect(), actions, drag()).prop_map(|(rect, action, drag)| {
            Edit(skerry_world::Edit::Draw { shape: Shape::Rectangle(rect), action, ceiling: NO_CEILING }, drag)
        }),
        1 => (any_rect(), any_tile(), 0..4_u8).prop_map(|(from, to, turns)| {
            Edit(skerry_world::Edit::Move { from, to, turns }, Drag::Begins)
        }),
        3 => (any_rect(), any::<bool>()).prop_map(|(rect, covers)| fog(rect, covers)),
        3 => (id(), any_tile(), any::<bool>()).prop_map(|(id, at, hidden)| {
            AddPiece(id, Piece { hidden, owners: [BEN].into(), ..piece("Pawn", at) })
        }),
        4 => (id(), change).prop_map(|(id, change)| ChangePiece(id, change)),
        1 => id().prop_map(RemovePiece),
        1 => any_tile().prop_map(SetArrival),
        2 => (area(), area()).prop_map(|(was, now)| ChangeArea { was, now }),
    ]
}

fn any_command() -> impl Strategy<Value = TableCommand> {
    prop_oneof![6 => any_work(), 2 => Just(Undo), 1 => Just(Redo)]
}

proptest! {
    #![proptest_config(Config { cases: 40, ..seeded() })]

    #[test]
    fn undoing_everything_restores_the_board_and_redoing_it_restores_the_work(
        script in prop::collection::vec((any_command(), 0..3_u8), 0..24),
    ) {
        let mut evening = Evening::new();
        for (command, turns) in script {
            _ = evening.keeper.give(command.into());
            (0..turns).for_each(|_| _ = evening.turn());
        }
        evening.settle();
        let work = evening.seen().clone();
        let mut steps = 0;
        while evening.keeper.give(Undo.into()).is_ok() {
            steps += 1;
            (0..steps % 3).for_each(|_| _ = evening.turn());
        }
        evening.settle();
        prop_assert_eq!((evening.seen(), evening.shown()), (&meadow(40), &meadow(40)));
        (0..steps).for_each(|_| _ = evening.give(Redo));
        evening.settle();
        prop_assert_eq!((evening.seen(), evening.shown()), (&work, &work.for_players()));
    }

    #[test]
    fn the_game_master_sees_the_same_however_late_the_table_hears(
        script in prop::collection::vec((any_work(), 0..3_u8), 0..24),
    ) {
        let (mut shown, mut private) = (Evening::new(), Evening::new());
        let copy = private.keeper.duplicate(FIRST, name("Meadow")).unwrap();
        private.keeper.take_in_hand(copy).unwrap();
        for (command, turns) in script {
            let command = Command::Table(command);
            prop_assert_eq!(shown.keeper.give(command.clone()), private.keeper.give(command));
            prop_assert_eq!(shown.seen(), private.seen());
            for _ in 0..turns {
                prop_assert_eq!(shown.turn().seen(), private.seen());
            }
        }
        shown.settle();
        prop_assert_eq!(shown.restart().seen(), private.seen());
    }

    #[test]
    fn concurrent_editors_converge_with_a_latecomer_whose_caches_are_cold(
        script in prop::collection::vec((0..3_u8, any_command(), any::<bool>()), 40),
    ) {
        let mut evening = Evening::new();
        evening.give(LetAllBuild(true)).turn();
        for (who, command, is_turn_over) in script {
            let command = Command::Table(command);
            match who {
                0 => _ = evening.keeper.give(command),
                _ => {
                    let mut latecomer = restored(&evening.state);
                    prop_assert_eq!(latecomer.hash(), evening.state.hash());
                    let guest = [BEN, CAT][usize::from(who - 1)];
                    latecomer.apply(guest, &Command::decode(&command.encode()).unwrap());
                    evening.state.apply(guest, &command);
                    prop_assert_eq!(latecomer.hash(), evening.state.hash());
                }
            }
            if is_turn_over {
                evening.turn();
            }
        }
        evening.settle();
        prop_assert_eq!(&evening.seen().for_players(), evening.shown());
        prop_assert_eq!(evening.disk.board(FIRST), Some(evening.seen()));
        prop_assert!(evening.state.table().unwrap().covered.is_empty());
    }

    #[test]
    fn no_damaged_command_leads_to_a_state_that_cannot_be_sent(
        damage in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>(), 0..3_u8), 60),
    ) {
        let mut state = samples::state();
        state.apply(ADA, &Claim(KEY.prove(ADA)).into());
        for (command, (place, byte, who)) in samples::commands().into_iter().zip(damage) {
            let mut bytes = Command::Table(command).encode();
            *place.get_mut::<u8>(&mut bytes) = byte;
            if let Ok(command) = Command::decode(&bytes) {
                state.apply([ADA, ADA, BEN][usize::from(who)], &command);
                state.tick();
            }
        }
        prop_assert_eq!(restored(&state).hash(), state.hash());
    }

    #[test]
    fn a_snapshot_with_records_lost_or_shuffled_is_refused_or_can_be_played(
        swaps in prop::collection::vec(any::<[prop::sample::Index; 2]>(), 0..3),
        lost: prop::sample::Index,
    ) {
        let mut records = encode_game(&samples::state(), Epoch(0));
        let count = records.len();
        swaps.iter().for_each(|[a, b]| records.swap(a.index(count), b.index(count)));
        records.remove(lost.index(count));
        if let Ok((mut state, _)) = decode_game(records) {
            state.apply(ADA, &Claim(KEY.prove(ADA)).into());
            (0..40).for_each(|_| state.apply(ADA, &Undo.into()));
            prop_assert_eq!(restored(&state).hash(), state.hash());
        }
    }
}
