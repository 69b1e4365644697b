//! Messages, adverts and snapshots from a peer that may mean harm.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use skerry_protocol::limits::*;
use skerry_protocol::*;
use skerry_sim::limits::MAX_PRESENT_PLAYERS;
use skerry_sim::{Avatar, Command, Name};

use crate::link_samples::{self as samples, FUTURE_VERSION, GAME, MARK, Sent};

pub fn seeded() -> Config {
    Config {
        cases: 512,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

#[test]
fn a_hello_of_this_version_is_read_in_full() {
    for hello in [Sent::Hello(Some(GAME)), Sent::Hello(None)] {
        assert_eq!(Sent::decode(&hello.encode()), Ok(hello));
    }
}

#[test]
fn a_hello_from_the_future_gives_its_version_whatever_else_it_holds() {
    let mut bytes = Sent::ForeignHello(FUTURE_VERSION).encode();
    // More of the hello: an introduction that makes no sense, and an unknown field.
    bytes.extend([0x0a, 6, 0x12, 2, 0xff, 0xff, 0x48, 1]);
    assert_eq!(Sent::decode(&bytes), Ok(Sent::ForeignHello(FUTURE_VERSION)));
}

#[test]
fn a_host_only_command_cannot_be_sent() {
    for command in [
        Command::Leave,
        Command::Join { name: Name::new("Eve").unwrap(), avatar: Avatar::Captain, beside: None },
    ] {
        assert!(matches!(
            Sent::decode(&samples::command(command).encode()),
            Err(DecodeError::Missing(_))
        ));
    }
}

#[test]
fn values_out_of_range_are_refused() {
    let steer_1024 = [0x0a, 3, 0x08, 0x80, 0x08];
    assert_eq!(Command::decode(&steer_1024), Err(DecodeError::Invalid("an angle")));
    let name_with_line_break = [0x0a, 3, b'a', b'\n', b'b'];
    assert!(matches!(Profile::decode(&name_with_line_break), Err(DecodeError::Impossible(_))));

    let chunk = |offset, total, data| Sent::Chunk(Chunk { offset, total, data });
    for message in [
        chunk(0, MAX_SNAPSHOT_BYTES as u32 + 1, vec![1]),
        chunk(u32::MAX, 10, vec![1]),
        chunk(0, 10, Vec::new()),
        chunk(0, 1 << 20, vec![1; MAX_MESSAGE_BYTES]),
        Sent::Fetch(Mark { tick: MAX_TICK + 1, ..MARK }),
        Sent::Aside(vec![0; MAX_ASIDE_BYTES + 1]),
    ] {
        assert!(Sent::decode(&message.encode()).is_err());
    }
}

#[test]
fn a_peers_text_is_cut_short_and_cannot_steer_a_terminal() {
    let mut bytes = samples::advert().encode();
    bytes.extend([0x12, 0xe8, 0x07]);
    bytes.extend(b"\x1b[2J\n".iter().chain(&[b'x'; 995]));
    let name = Advert::decode(&bytes).unwrap().name;
    assert_eq!(name.chars().count(), MAX_PEER_TEXT_CHARS);
    assert!(name.starts_with("\u{fffd}[2J\u{fffd}x"));
}

#[test]
fn the_advert_of_a_full_game_with_the_longest_names_fits() {
    let name = "🏴".repeat(500);
    let advert =
        Advert { players: vec![name.clone(); MAX_PRESENT_PLAYERS], name, ..samples::advert() };
    assert_eq!(Advert::decode(&advert.encode()).unwrap().players.len(), MAX_PRESENT_PLAYERS);
}

#[test]
fn a_full_roster_with_the_longest_contacts_fits_and_a_longer_contact_is_refused() {
    assert!(Contact::new(&"x".repeat(MAX_CONTACT_BYTES + 1)).is_err());
    let contact = Contact::new(&"x".repeat(MAX_CONTACT_BYTES)).ok();
    let member = Member { contact, ..samples::member(Reach::Reachable) };
    let mut snapshot = samples::snapshot();
    snapshot.roster.members = vec![member.clone(); MAX_PRESENT_PLAYERS];
    snapshot.roster.former = vec![Former { member, parting: Parting::Lost }; MAX_PRESENT_PLAYERS];
    assert_eq!(Snapshot::decode(&snapshot.encode()), Ok(snapshot));
}

#[test]
fn a_small_snapshot_cannot_fill_the_memory() {
    let refusal = |records| {
        let bytes = Snapshot { records, ..samples::snapshot() }.encode();
        assert!(bytes.len() < MAX_SNAPSHOT_BYTES / 16);
        match Snapshot::decode(&bytes).map(|_| ()) {
            Err(DecodeError::TooLarge { limit, .. }) => limit,
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(
        refusal(vec![vec![0; MAX_RECORD_BYTES]; MAX_INFLATED_BYTES / MAX_RECORD_BYTES]),
        MAX_INFLATED_BYTES
    );
    assert_eq!(refusal(vec![vec![0; MAX_RECORD_BYTES + 1]]), MAX_RECORD_BYTES);
    assert_eq!(refusal(vec![Vec::new(); MAX_SNAPSHOT_RECORDS + 1]), MAX_SNAPSHOT_RECORDS);
}

fn every_message() -> Vec<Vec<u8>> {
    let messages =
        samples::messages().into_iter().chain(samples::refusals()).chain([Sent::Hello(Some(GAME))]);
    messages
        .map(|message| message.encode())
        .chain([samples::advert().encode(), samples::snapshot().encode()])
        .collect()
}

/// What is accepted must be a value in good standing: one that can be sent on unchanged.
fn is_refused_or_stable<T: Wire + PartialEq>(bytes: &[u8]) -> bool {
    T::decode(bytes)
        .ok()
        .is_none_or(|value| T::decode(&value.encode()).is_ok_and(|again| again == value))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_message_is_refused_or_sound(
        mut bytes in prop::sample::select(every_message()),
        changes in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4),
    ) {
        for (at, byte) in changes {
            *at.get_mut(&mut bytes) = byte;
        }
        prop_assert!(is_refused_or_stable::<Sent>(&bytes));
        prop_assert!(is_refused_or_stable::<Advert>(&bytes));
        prop_assert!(is_refused_or_stable::<Snapshot>(&bytes));
    }
}
