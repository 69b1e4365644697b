//! The additions to nohub's commands, and the limits.

use std::mem;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::limits::{GUESS_DELAY, STEP_BYTES};

#[test]
fn a_lobby_can_be_hidden_from_the_start() {
    let mut world = World::alone(|_| ());
    let [owner, guest] = [0, 0].map(|hub| world.connect(hub));
    world.ask(guest, "lobby/watch?w");
    let id = world.word(owner, "lobby/open?1 addr hidden k=v");
    world.end_batch();
    assert_eq!(world.ask(guest, "lobby/list?1"), "|1");
    assert_eq!(world.ask(owner, "lobby/list?1"), format!("|1 {id} hidden k=v\n|1"));
    assert_eq!(world.ask(guest, &format!("lobby/join?1 {id}")), ".1 addr");
}

#[test]
fn a_private_lobby_gives_its_address_only_for_its_key() {
    let mut world = World::alone(|_| ());
    let [owner, guest] = [0, 0].map(|hub| world.connect(hub));
    let id = world.word(owner, "lobby/open?1 addr key \"open sesame\" k=v");
    assert_eq!(world.ask(guest, "lobby/find?1"), format!("|1 {id} private k=v\n|1"));
    assert_eq!(world.word(guest, &format!("lobby/join?1 {id}")), "LockedError");
    let before = world.now;
    for wrong in ["", "open", "\"\""] {
        assert_eq!(world.word(guest, &format!("lobby/enter?1 {id} {wrong}")), "UnauthorizedError");
    }
    assert_eq!(world.now - before, 3 * GUESS_DELAY);
    assert_eq!(world.ask(guest, &format!("lobby/enter?1 {id} \"open sesame\"")), ".1 addr");

    assert_eq!(world.word(owner, &format!("lobby/set-key?1 {id} a=b")), "InvalidCommandError");
    assert_eq!(world.word(guest, &format!("lobby/set-key?1 {id}")), "UnauthorizedError");
    assert_eq!(world.word(owner, &format!("lobby/set-key?1 {id}")), "ok");
    assert_eq!(world.word(owner, &format!("lobby/set-address?1 {id} there")), "ok");
    assert_eq!(world.ask(guest, &format!("lobby/join?1 {id}")), ".1 there");
}

#[test]
fn a_mistyped_option_is_refused_rather_than_leave_a_lobby_public() {
    let mut world = World::alone(|_| ());
    let owner = world.connect(0);
    for options in ["hiden", "key", "key a=b", "key=sesame", "token short"] {
        let error = world.word(owner, &format!("lobby/open?1 addr {options}"));
        assert_eq!(error, "InvalidCommandError", "{options}");
    }
    assert_eq!(world.ask(owner, "lobby/list?1"), "|1");
}

#[test]
fn filters_choose_by_data_and_flags() {
    let mut world = World::alone(|_| ());
    let client = world.connect(0);
    world.ask(client, "lobby/open?1 a n=a mode=battle players=2 name=\"Friday NIGHT\"");
    world.ask(client, "lobby/open?1 a locked n=b mode=battle players=10");
    world.ask(client, "lobby/open?1 a key k n=c players=many");
    for (filters, wanted) in [
        ("", "abc"),
        ("mode=battle", "ab"),
        ("mode!=battle", "c"),
        ("players>=3", "b"),
        ("players>=2 players<=9.5", "a"),
        ("name~=night", "a"),
        ("unlocked", "ac"),
        ("public mode=battle", "ab"),
        ("mode=chess", ""),
    ] {
        let reply = world.ask(client, &format!("lobby/find?1 only n {filters}"));
        let found: String =
            reply.lines().filter_map(|line| Some(line.split_once(" n=")?.1)).collect();
        assert_eq!(found, wanted, "{filters}");
    }
    for bad in ["players>=x", "limit 0", "after x", "only", "sorted"] {
        assert_eq!(world.word(client, &format!("lobby/find?1 {bad}")), "InvalidCommandError");
    }
}

#[test]
fn a_page_is_not_shifted_by_lobbies_that_go() {
    let mut world = World::alone(|_| ());
    let client = world.connect(0);
    let [a, b, c, d] = [(); 4].map(|()| world.word(client, "lobby/create?1 addr"));
    let page = world.ask(client, "lobby/find?1 limit 2");
    let (records, cursor) = page.strip_suffix("\n|1").unwrap().split_once("|1 next=").unwrap();
    assert_eq!(records, format!("|1 {a}\n|1 {b}\n"));
    world.ask(client, &format!("lobby/delete?1 {a}\nlobby/delete?2 {b}"));
    let page = world.ask(client, &format!("lobby/find?1 limit 2 after {cursor}"));
    assert_eq!(page, format!("|1 {c}\n|1 {d}\n|1"));
}

#[test]
fn a_resumable_lobby_waits_for_its_owner_but_not_for_ever() {
    let mut world = World::alone(|_| ());
    let [first, second, guest] = [0; 3].map(|hub| world.connect(hub));
    let reply = world.ask(first, "lobby/open?1 here resumable k=v");
    let (id, token) = reply[3..].split_once(' ').unwrap();
    world.disconnect(first);
    world.pass(59);
    assert_eq!(world.ask(guest, "lobby/list?1"), format!("|1 {id} away k=v\n|1"));
    assert_eq!(world.ask(guest, "lobby/find?1 present"), "|1");
    assert_eq!(world.word(guest, &format!("lobby/resume?1 {id}")), "DataNotFoundError");
    assert_eq!(world.ask(second, &format!("lobby/resume?1 {token} there")), format!(".1 {id} k=v"));
    world.pass(100);
    assert_eq!(world.ask(guest, &format!("lobby/join?1 {id}")), ".1 there");
    world.disconnect(second);
    world.pass(60);
    assert_eq!(world.word(guest, &format!("lobby/resume?1 {token}")), "DataNotFoundError");
}

#[test]
fn a_new_host_takes_over_while_the_old_one_is_still_connected() {
    let mut world = World::alone(|_| ());
    let [old, new, guest, stranger] = [0; 4].map(|hub| world.connect(hub));
    let id = world.word(old, &format!("lobby/open?1 here token {TOKEN} host=old"));
    assert_eq!(world.word(new, &format!("lobby/open?1 there token {TOKEN} host=new")), id);
    assert_eq!(world.word(old, &format!("lobby/delete?1 {id}")), "UnauthorizedError");
    world.disconnect(old);
    world.pass(100);
    assert_eq!(world.ask(guest, "lobby/list?1"), format!("|1 {id} host=new\n|1"));
    assert_eq!(world.ask(guest, &format!("lobby/join?1 {id}")), ".1 there");
    world.ask(stranger, "session/set-game?1 other");
    assert_eq!(world.word(stranger, &format!("lobby/resume?1 {TOKEN}")), "DataNotFoundError");
}

#[test]
fn reconnecting_does_not_let_an_address_fill_the_hub() {
    let mut world = World::alone(|limits| limits.sessions_per_address = Max(2));
    let replies = [(); 9].map(|()| {
        let client = world.connect(0);
        let reply = world.word(client, "lobby/open?1 addr resumable");
        world.disconnect(client);
        reply
    });
    assert_eq!(replies.iter().position(|reply| reply == "LimitError"), Some(8));
}

#[test]
fn one_ipv6_network_counts_as_one_address() {
    let mut world = World::alone(|limits| limits.sessions_per_address = Max(1));
    let mut admits = |ip: &str| world.hubs[0].lobbies.connect(ip.parse().unwrap()).is_ok();
    let ips = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "192.0.2.1", "::ffff:192.0.2.1"];
    assert_eq!(ips.map(&mut admits), [true, false, true, true, false]);
}

#[test]
fn keys_values_and_addresses_are_refused_just_over_their_limits() {
    let mut world =
        World::alone(|limits| (limits.key_bytes, limits.value_bytes) = (Max(2), Max(3)));
    let client = world.connect(0);
    let id = world.word(client, "lobby/create?1 abc ab=abc");
    for data in ["abcd", "a abc=a", "a a=abcd"] {
        assert_eq!(world.word(client, &format!("lobby/create?1 {data}")), "LimitError", "{data}");
    }
    assert_eq!(world.word(client, &format!("lobby/set-data?1 {id} a=abcd")), "LimitError");
    assert_eq!(world.ask(client, "lobby/list?1"), format!("|1 {id} ab=abc\n|1"));
}

#[test]
fn requests_beyond_a_burst_are_answered_at_the_allowed_rate() {
    let mut world = World::alone(|it| (it.requests_per_second, it.request_burst) = (Max(10), 100));
    let (client, start) = (world.connect(0), world.now);
    world.send(client, &["whereami?1"; 150].join("\n"));
    let mut out = String::new();
    while !matches!(world.step(client, &mut out), Next::WaitUntil(_)) {}
    assert_eq!(out.lines().count(), 100);
    assert_eq!(world.read(client).lines().count(), 50);
    assert_eq!((world.now - start).as_secs(), 5);
}

#[test]
fn a_long_list_comes_in_bounded_steps() {
    let mut world = World::alone(|limits| limits.lobbies_per_session = Max(0));
    let client = world.connect(0);
    for _ in 0..300 {
        world.ask(client, &format!("lobby/create?1 addr k={}", "v".repeat(1000)));
    }
    world.send(client, "lobby/list?1");
    let (mut out, mut lines) = (String::new(), 0);
    while !matches!(world.step(client, &mut out), Next::Idle) {
        assert!(out.len() < STEP_BYTES + 2000);
        lines += mem::take(&mut out).lines().count();
    }
    assert_eq!(lines, 301);
}

#[test]
fn short_ids_run_out_with_an_error() {
    let limits = Limits { lobbies_per_session: Max(0), ..Limits::default() };
    let rules = Rules { lobby_id_length: 1, limits, ..Rules::default() };
    let mut world = World::new(rules, Sharing::Alone, 1);
    let client = world.connect(0);
    let ids: HashSet<_> = (0..80).map(|_| world.word(client, "lobby/create?1 addr")).collect();
    assert_eq!((ids.len(), ids.contains("LimitError")), (65, true));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), ..ProptestConfig::default() })]

    #[test]
    fn nothing_that_one_client_sends_garbles_anothers_list(
        lines in prop::collection::vec((0..Verb::ALL.len(), "[a=<~ \t\"\\\\\r\n\u{e9}]{0,12}"), 0..12),
    ) {
        let mut world = World::alone(|_| ());
        let [vandal, reader] = [0, 0].map(|hub| world.connect(hub));
        for (verb, data) in lines {
            world.ask(vandal, &format!("lobby/create?1 a k={data}\n{}?1 {data}", Verb::ALL[verb].1));
        }
        let mut replies = skerry_lobby::Reader::new(1000);
        replies.push((world.ask(reader, "lobby/list?r") + "\n").as_bytes());
        let ids: Vec<_> = replies.map(|reply| reply.unwrap().id).collect();
        let listed = world.hubs[0].lobbies.all().filter(|lobby| lobby.game.is_none()).count();
        prop_assert_eq!(ids, vec![Some("r".to_owned()); listed + 1]);
    }
}
