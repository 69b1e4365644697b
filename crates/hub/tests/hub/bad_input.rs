//! Clients that misbehave, or vanish.

use std::io::Write;
use std::net::Shutdown;

use crate::kit::Hub;

#[test]
fn a_burst_of_large_requests_is_answered_in_order_even_after_the_client_stops_sending() {
    let hub = Hub::start(&[]);
    let (mut client, value) = (hub.connect(), "v".repeat(1024));
    let id = client.word(&format!("lobby/create?1 {value}"));
    let burst: Vec<_> = (0..100).map(|n| format!("lobby/set-data?{n} {id} k={value}")).collect();
    client.send(&burst.join("\n"));
    client.stream().write_all(b"lobby/create?half a line").unwrap();
    client.stream().shutdown(Shutdown::Write).unwrap();
    for n in 0..100 {
        assert_eq!(client.line(), format!(".{n} ok"));
    }
    assert_eq!(client.line(), "");
    hub.connect().await_list(&[]);
}

#[test]
fn garbage_is_refused_and_makes_only_so_many_metrics() {
    let hub = Hub::start(&[]);
    let mut client = hub.connect();
    client.stream().write_all(b"\xff\xfe\0\x1b\n.7 unasked\n|7\n\r\n").unwrap();
    assert!(client.line().starts_with("error UnknownCommandError"));
    assert!(client.line().starts_with("error InvalidCommandError"));
    for n in 0..200 {
        assert_eq!(client.word(&format!("junk{n}?1")), "UnknownCommandError");
    }
    assert!(hub.http("GET /metrics").1.matches("nohub_exchanges_total{").count() < 40);
    assert_eq!(client.ask("whereami"), "youarehere 127.0.0.1");
}

#[cfg(target_os = "linux")]
#[test]
fn an_endless_line_costs_no_memory() {
    let hub = Hub::start(&[]);
    let (mut client, mut other) = (hub.connect(), hub.connect());
    let memory = || hub.metric("process_resident_memory_bytes").unwrap();
    let before = memory();
    client.stream().write_all(b"lobby/create?1 ").unwrap();
    for _ in 0..24 {
        client.stream().write_all(&[b'x'; 1 << 20]).unwrap();
        assert_eq!(other.ask("whereami?1"), ".1 127.0.0.1");
    }
    assert!(client.line().starts_with("!1 LimitError"));
    assert_eq!(client.ask("\nwhereami?2"), ".2 127.0.0.1");
    assert!(memory() - before < 8e6);
}

#[test]
fn a_client_that_never_reads_is_not_served_and_is_dropped() {
    let hub = Hub::start(&[("SKERRY_HUB_SILENCE_SECONDS", "2"), ("SKERRY_HUB_MAX_RATE", "0")]);
    let (mut deaf, mut other) = (hub.connect(), hub.connect());
    deaf.ask(&format!("lobby/create?1 addr k={}", "v".repeat(8000)));
    // The answers would be 32 MB.
    deaf.send(&["lobby/list?1 k"; 4000].join("\n"));
    other.await_list(&[]);
    assert!(hub.metric(r#"nohub_exchanges_total{command="lobby/list"}"#).unwrap() < 4000.);
}

#[cfg(target_os = "linux")]
#[test]
fn a_lobby_goes_when_its_owner_vanishes_without_a_goodbye() {
    use socket2::{SockFilter, SockRef};
    const DROP_EVERY_PACKET: SockFilter = SockFilter::new(0x06, 0, 0, 0);

    let hub = Hub::start(&[("SKERRY_HUB_SILENCE_SECONDS", "4")]);
    let [mut quiet, mut idle, mut watching] = [(); 3].map(|()| hub.connect());
    let kept = quiet.word("lobby/create?1 addr");
    for owner in [&mut idle, &mut watching] {
        owner.ask("lobby/create?1 addr");
    }
    watching.ask("lobby/watch?w k=v");
    for owner in [&idle, &watching] {
        SockRef::from(owner.stream()).attach_filter(&[DROP_EVERY_PACKET]).unwrap();
    }
    // One of them now has data in flight, which stops the kernel's keep-alive probes.
    quiet.ask(&format!("lobby/set-data?1 {kept} k=v"));
    hub.connect().await_list(&[&format!("{kept} k=v")]);
}
