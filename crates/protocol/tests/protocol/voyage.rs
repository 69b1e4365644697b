//! A voyage on the wire and in a save.

use std::collections::BTreeMap;

use proptest::prelude::*;
use skerry_protocol::{
    DecodeError, Version, Wire, decode_game, encode_game, encode_player, encode_root,
    voyage_changes,
};
use skerry_sim::limits::MAX_PINS;
use skerry_sim::{Command, Kept, Name, Parts, Pin, PinKind, PlayerId, Sheet, SheetPos, State};
use skerry_world::TilePos;

use crate::fixtures::assert_reads_and_writes;
use crate::messages::seeded;
use crate::samples::{self, EPOCH};
use crate::voyage_samples::{ISLAND, commands, works};

fn changed(change: impl FnOnce(&mut Parts)) -> State {
    let mut parts = samples::state().to_parts();
    change(&mut parts);
    State::from_parts(parts).unwrap()
}

fn reopened(state: &State) -> State {
    decode_game(encode_game(state, EPOCH)).unwrap().0
}

/// The keys that a save of `state` over the sample writes, and those that it deletes.
fn keys_saved(state: &State) -> [Vec<String>; 2] {
    let changes = voyage_changes(state.voyage(), Some(samples::state().voyage()));
    [true, false].map(|is_written| {
        let chosen = changes.iter().filter(|(_, record)| record.is_some() == is_written);
        chosen.map(|(key, _)| String::from_utf8(key.clone()).unwrap()).collect()
    })
}

#[test]
fn its_commands_change_only_with_the_protocol_version() {
    assert_reads_and_writes(&format!("voyage-{}", Version::current().protocol), &commands());
}

#[test]
fn a_save_writes_only_the_parts_that_changed() {
    assert_eq!(keys_saved(&samples::state()), [[""; 0]; 2]);
    let later = changed(|parts| {
        let ledger = &mut parts.voyage.ledger;
        ledger.chart.edit().sheets.insert(SheetPos { x: 5, y: -1 }, Kept::default());
        ledger.pins.edit().pop();
        ledger.flotsam.edit().clear();
        ledger.claims.edit().remove(&ISLAND);
    });
    assert_eq!(keys_saved(&later), [["pins", "sheet 5 -1"], ["afloat", "claim 1000000000000000"]]);
}

#[test]
fn a_snapshot_keeps_the_steps_to_undo_and_a_save_opens_without_them() {
    let builder = PlayerId([0; 32]);
    let state = changed(|parts| {
        parts.terrain = skerry_world::Terrain::new(parts.terrain.generator().unwrap().clone());
        parts.voyage.ledger.works.edit().insert(builder, works());
    });
    assert_eq!(reopened(&state).first_difference(&state), None);

    let stored: BTreeMap<_, _> = voyage_changes(state.voyage(), None).into_iter().collect();
    let players = state.players().iter().map(|player| encode_player(player));
    let records = [encode_root(&state, EPOCH)].into_iter().chain(players);
    let (saved, _) = decode_game(records.chain(stored.into_values().flatten())).unwrap();
    assert!(!saved.voyage().ledger.can_undo(builder));
    assert_eq!(saved.voyage(), samples::state().voyage());
}

#[test]
fn a_lost_or_doubled_part_is_noticed() {
    let whole = encode_game(&samples::state(), EPOCH);
    let (rest, last) = whole.split_at(whole.len() - 1);
    for records in
        [rest.to_vec(), [&whole, last].concat(), [rest, &rest[rest.len() - 1..]].concat()]
    {
        let refusal = decode_game(records).unwrap_err();
        assert_eq!(refusal, DecodeError::Invalid("the count of a voyage's records"));
    }
}

#[test]
fn a_chart_full_of_pins_with_the_longest_labels_still_opens() {
    let label = Some(Name::new(&format!("z{}", "\u{35d}".repeat(1023))).unwrap());
    let pin = |x| Pin {
        at: TilePos::new(x, 0),
        by: PlayerId([1; 32]),
        kind: PinKind::Home,
        label: label.clone(),
    };
    let state = changed(|parts| {
        parts.voyage.ledger.pins = Kept::new((0..MAX_PINS as i64).map(pin).collect())
    });
    assert_eq!(reopened(&state).first_difference(&state), None);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_pattern_of_seen_cells_is_kept(rows in prop::collection::vec(prop_oneof![Just(0), Just(u64::MAX), any::<u64>()], Sheet::CELLS)) {
        let sheet = Kept::new(Sheet { seen: rows.try_into().unwrap(), ..Sheet::default() });
        let state = changed(|parts| _ = parts.voyage.ledger.chart.edit().sheets.insert(SheetPos { x: 0, y: 0 }, sheet));
        prop_assert_eq!(reopened(&state).hash(), state.hash());
    }

    #[test]
    fn a_damaged_command_is_refused_or_is_safe_to_carry_out(
        command in prop::sample::select(commands()),
        place: prop::sample::Index,
        byte: u8,
    ) {
        let mut bytes = command.encode();
        *place.get_mut::<u8>(&mut bytes) = byte;
        if let Ok(read) = Command::decode(&bytes) {
            prop_assert_eq!(Command::decode(&read.encode()), Ok(read.clone()));
            let mut state = changed(|parts| parts.charter.paused = false);
            state.apply(PlayerId([1; 32]), &read);
            prop_assert_eq!(reopened(&state).hash(), state.hash());
        }
    }
}
