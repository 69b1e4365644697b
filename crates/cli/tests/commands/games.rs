//! Playing together on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::Stdio;
use std::sync::mpsc::channel;

use serde_json::{Value, json};
use skerry_app::limits::MAX_MESSAGE_BYTES;
use skerry_app::{Transport, TransportEvent};
use skerry_net::{Identity, Invite, ListenAddress, Network};

use crate::kit::*;

#[test]
fn a_guest_joins_mid_game_moves_agrees_with_the_host_and_leaves() {
    let (ada, bo) = (folder(), folder());
    let mut host = Process::ready(hosting(ada.path(), "Ada"));
    host.put_to_sea();

    let mut guest = Process::ready(joining(bo.path(), "ボー", &format!(" {}\n", host.invite())));
    let (host_id, guest_id) = (host.id(), guest.id());
    assert_eq!(
        host.event("joined"),
        json!({ "event": "joined", "player": guest_id, "name": "ボー" })
    );
    assert_eq!(guest.event("host")["player"], host_id);
    assert!(distance(guest.place_of(&guest_id), guest.place_of(&host_id)) < 16.0);

    let start = guest.put_to_sea();
    let at_guest = guest.state();
    assert_hashes_match(&mut host, &mut guest, &at_guest["tick"]);
    assert!(distance(host.place_of(&guest_id), start) > 3.0);
    assert_eq!(host.state()["map"], at_guest["map"]);

    guest.quit().done();
    assert_eq!(host.event("left"), json!({ "event": "left", "player": guest_id, "name": "ボー" }));
    assert_eq!(host.state()["players"].as_array().unwrap().len(), 1);
    host.quit().done();
}

#[test]
fn a_killed_guest_comes_back_as_the_same_player_and_hosts_when_the_host_leaves() {
    let (ada, bo) = (folder(), folder());
    let mut host = Process::ready(hosting(ada.path(), "Ada"));
    let id = Process::ready(joining(bo.path(), "Bo", &host.invite())).id();
    assert_eq!(host.event("left")["player"], id);

    let mut guest = Process::ready(joining(bo.path(), "Bo", &host.invite()));
    assert_eq!(guest.id(), id);
    host.quit().done();
    guest.line_where(|line| line["event"] == "host" && line["player"] == id);
    guest.put_to_sea();
    guest.quit().done();
}

/// Opens a link as a real guest would, sends one message, and waits to be dropped.
fn misbehave(invite: &str, message: Vec<u8>) {
    let (wake, woken) = channel();
    let wake = move || wake.send(()).unwrap_or_default();
    let mut peer =
        Network::start(Identity::generate(), ListenAddress::LOOPBACK, Default::default(), wake)
            .unwrap();
    let link = peer.dial(invite);
    peer.send(link, message);
    loop {
        woken.recv_timeout(PATIENCE).expect("the peer was never dropped");
        if let Some(TransportEvent::Closed { .. }) = peer.poll() {
            return;
        }
    }
}

#[test]
fn a_peer_that_sends_nonsense_is_dropped_with_a_reason_and_the_game_goes_on() {
    let (ada, bo) = (folder(), folder());
    let mut host = Process::ready(hosting(ada.path(), "Ada"));
    let mut guest = Process::ready(joining(bo.path(), "Bo", &host.invite()));

    misbehave(&host.invite(), vec![0xff; 100]);
    host.logs("malformed");
    misbehave(&host.invite(), vec![0; MAX_MESSAGE_BYTES + 1]);
    host.logs("over the limit");
    let address = host.invite().parse::<Invite>().unwrap().addresses[0];
    TcpStream::connect(address).unwrap().write_all(&[0xff; 100]).unwrap();
    host.logs("dropped a connection");

    let state = host.state();
    assert_eq!(state["players"].as_array().unwrap().len(), 2);
    assert_hashes_match(&mut host, &mut guest, &state["tick"]);
}

#[test]
fn each_bad_line_gets_an_error_and_the_game_outlasts_its_input() {
    let ada = folder();
    let mut host = Process::ready(hosting(ada.path(), "Ada"));
    let lines: [(&[u8], &str); 11] = [
        (b"ahoy", "not a command"),
        (b"\xff\xfe", "not UTF-8"),
        (&[b'['; 1 << 20], "too long"),
        (br#"{"do":"fly"}"#, "fly"),
        (br#"{"do":"move"}"#, "`to`"),
        (br#"{"do":"move","to":[1]}"#, "length"),
        (br#"{"do":"move","to":[1e300,0]}"#, "outside the world"),
        (br#"{"do":"fire","side":"port"}"#, "board"),
        (br#"{"do":"say"}"#, "`text`"),
        (br#"{"do":"admit","player":"nobody"}"#, "no such player"),
        (br#"{"do":"paint","at":[0,0],"tile":"sand"}"#, "that needs a game of Tabletop"),
    ];
    for (line, cause) in lines {
        host.write(&[line, b"\n"].concat());
        let error = host.event("error");
        assert!(error["message"].as_str().unwrap().contains(cause), "{error}");
    }
    host.write("\u{feff}{\"do\":\"state\"}\r\n\r\n  \n{\"do\":\"state\"}".as_bytes());
    host.close_input();
    host.event("state");
    let last = host.event("state")["tick"].as_u64().unwrap();
    host.line_where(|line| line["event"] == "saved" && line["tick"].as_u64() > Some(last + 20));
    assert_eq!(host.all("error").count(), lines.len());
}

#[test]
fn a_host_plays_on_when_nobody_reads_it_any_more() {
    let (ada, bo) = (folder(), folder());
    let mut host = hosting(ada.path(), "Ada");
    host.arg("--json").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut host = host.spawn().unwrap();
    let ready = BufReader::new(host.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let ready: Value = serde_json::from_str(&ready).unwrap();
    host.stderr = None;

    Process::ready(joining(bo.path(), "Bo", ready["invite"].as_str().unwrap())).event("hash");
    host.stdin.as_mut().unwrap().write_all(b"{\"do\":\"quit\"}\n").unwrap();
    assert_eq!(host.wait().unwrap().code(), Some(0));
}

#[test]
fn the_demo_prints_matching_hashes_and_leaves_a_picture() {
    let home = folder();
    let out = home.path().join("new/demo.png");
    let printed = run(skerry(home.path(), &["demo", "--out", out.to_str().unwrap()])).done();
    let hashes: Vec<_> = printed.iter().filter(|line| line["tick"].is_u64()).collect();
    assert!(hashes.len() > 1 && hashes.iter().all(|line| line["host"] == line["guest"]));
    assert_ne!(hashes[0]["host"], hashes[1]["host"]);
    assert!(inspect_png(&out).1 > 50);
}

#[test]
fn a_benchmark_prints_its_figure() {
    let printed = run(skerry(folder().path(), &["bench", "game_join"])).done();
    assert_eq!((&printed[0]["name"], &printed[0]["unit"]), (&json!("game_join"), &json!("ms")));
    assert!(printed[0]["value"].as_f64().unwrap() > 0.0);
}
