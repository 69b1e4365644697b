//! A game as records: whole, damaged, incomplete and from the future.

use proptest::prelude::*;
use proptest::test_runner::Config;
use skerry_protocol::{DecodeError, decode_game, encode_game, encode_player, encode_region};
use skerry_sim::limits::{MAX_BANS, MAX_DISMISSALS, MAX_KNOCKS, MAX_PLAYERS, MAX_PRESENT_PLAYERS};
use skerry_sim::{
    Angle, Avatar, Command, Decree, Dismissal, DismissalCause, Entry, Knock, Length, Name, Pace,
    Player, PlayerId, Side, State,
};
use skerry_world::{Generator, GeneratorVersion, Pos, RegionBuilder, RegionPos, Seed, Terrain};

use crate::messages::seeded;
use crate::samples::{self, EPOCH};

fn refusal(change: impl FnOnce(&mut Vec<Vec<u8>>)) -> DecodeError {
    let mut records = encode_game(&samples::state(), EPOCH);
    change(&mut records);
    decode_game(records).unwrap_err()
}

#[test]
fn records_after_the_root_may_come_in_any_order() {
    let mut records = encode_game(&samples::state(), EPOCH);
    records[1..].reverse();
    samples::assert_is_the_sample(&decode_game(records).unwrap().0);
}

#[test]
fn a_newer_format_is_told_from_damage() {
    let format_2_with_unknown_content = vec![0x08, 2, 0x10, 5, 0x7a, 1, 0];
    assert_eq!(refusal(|records| records[0] = format_2_with_unknown_content), DecodeError::Newer);
    assert_eq!(refusal(|records| records[0].clear()), DecodeError::Missing("a record's format"));
}

#[test]
fn a_lost_or_doubled_record_is_noticed() {
    assert_eq!(
        refusal(|records| _ = records.remove(0)),
        DecodeError::Missing("the game's root record")
    );
    assert_eq!(
        refusal(|records| _ = records.remove(1)),
        DecodeError::Invalid("the count of players or regions")
    );
    assert_eq!(
        refusal(|records| _ = records.remove(samples::state().players().len() + 1)),
        DecodeError::Invalid("the count of players or regions")
    );
    assert!(refusal(|records| records[1] = records[2].clone()).to_string().contains("twice"));
}

#[test]
fn a_sound_record_of_an_impossible_thing_is_refused() {
    let mut speeder = Player::clone(&samples::state().players()[0]);
    speeder.ship.speed = Length(i64::MAX);
    assert!(refusal(|records| records[1] = encode_player(&speeder)).to_string().contains("speed"));
    let outside = encode_region(RegionPos::new(i32::MAX, 0), &RegionBuilder::default().finish());
    assert_eq!(
        refusal(|records| records.push(outside)),
        DecodeError::Invalid("a region's position")
    );
}

#[test]
fn a_game_with_every_list_full_of_the_longest_names_still_opens() {
    let longest = Name::new(&format!("z{}", "\u{35d}".repeat(1023))).unwrap();
    let ids =
        |count| (0..count).map(|number: usize| PlayerId::from_public_key(&number.to_le_bytes()));
    let mut parts = samples::state().to_parts();
    let charter = &mut parts.charter;
    charter.known = ids(MAX_PLAYERS).map(|id| (id, u64::MAX)).collect();
    charter.banned = ids(MAX_BANS).map(|id| (id, longest.clone())).collect();
    let knock = |id| Knock { id, name: longest.clone(), avatar: Avatar::Navigator };
    charter.knocking = ids(MAX_KNOCKS).map(knock).collect();
    let kick = |id| Dismissal { id, cause: DismissalCause::Kicked, tick: u64::MAX };
    charter.dismissed = ids(MAX_DISMISSALS).map(kick).collect();
    let twin = parts.players[0].clone();
    parts.players = ids(MAX_PRESENT_PLAYERS).map(|id| Player { id, ..twin.clone() }).collect();
    parts.presence = Default::default();
    let mut state = State::from_parts(parts).unwrap();
    state.tick();
    assert_eq!(state.presence().links.len(), MAX_PRESENT_PLAYERS * (MAX_PRESENT_PLAYERS - 1) / 2);
    assert_eq!(decode_game(encode_game(&state, EPOCH)).unwrap().0.first_difference(&state), None);
}

fn any_command() -> impl Strategy<Value = Command> {
    prop_oneof![
        (0..Angle::TURN)
            .prop_map(|units| Command::Steer { heading: Angle::new(units), pace: Pace::Run }),
        (-20_000..20_000_i64, -20_000..20_000_i64)
            .prop_map(|(x, y)| Command::MoveTo(Pos::new(x, y))),
        prop::sample::select(vec![
            Command::Halt,
            Command::Board,
            Command::Land,
            Command::SetAway(true),
            Command::Decree(Decree::SetPaused(true)),
            Command::Decree(Decree::SetPaused(false)),
            Command::Fire(Side::Port)
        ]),
    ]
}

/// Each command is given by one of two players, and followed by some ticks. Targets count from the player.
fn play(state: &mut State, script: &[(u8, Command, u8)]) {
    for (who, command, ticks) in script {
        let who = PlayerId([*who; 32]);
        let here = state.player(who).unwrap().at();
        match command {
            Command::MoveTo(step) => {
                state.apply(who, &Command::MoveTo(Pos::new(here.x + step.x, here.y + step.y)))
            }
            other => state.apply(who, other),
        }
        (0..*ticks).for_each(|_| state.tick());
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_flipped_bit_never_gives_another_game(record: prop::sample::Index, byte: prop::sample::Index, bit in 0..8_u8) {
        let mut records = encode_game(&samples::state(), EPOCH);
        let record: &mut Vec<u8> = record.get_mut(&mut records);
        *byte.get_mut::<u8>(record) ^= 1_u8 << bit;
        prop_assert!(decode_game(records).is_err());
    }
}

proptest! {
    #![proptest_config(Config { cases: 12, ..seeded() })]

    #[test]
    fn a_game_restored_with_cold_caches_plays_on_the_same(
        seed in "[a-z]{4}",
        script in prop::collection::vec((0..2_u8, any_command(), 0..25_u8), 16),
    ) {
        let terrain = Terrain::new(Generator::new(GeneratorVersion::LATEST, Seed::new(&seed).unwrap()));
        let name = Name::new("Replay").unwrap();
        let mut original = State::new(terrain, name.clone(), PlayerId([0; 32]));
        for who in 0..2 {
            original.apply(PlayerId([who; 32]), &Command::Join { name: name.clone(), avatar: Avatar::Deckhand, beside: None });
            original.apply(PlayerId([0; 32]), &Command::Decree(Decree::SetEntry(Entry::Anyone)));
        }
        let (before, after) = script.split_at(10);
        play(&mut original, before);
        let (mut restored, _) = decode_game(encode_game(&original, EPOCH)).unwrap();
        play(&mut original, after);
        play(&mut restored, after);
        prop_assert_eq!(restored.players(), original.players());
        prop_assert_eq!(restored.hash(), original.hash());
    }
}
