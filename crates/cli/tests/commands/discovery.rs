//! Finding and joining over mDNS, between two network namespaces.

use std::sync::mpsc::{Receiver, channel};

use serde_json::json;
use skerry_app::{Entry, Request, ViewUpdate};
use skerry_native::{Home, ListenAddress, Options, Output, Runtime};

use crate::crew::{Network, together};
use crate::kit::*;
use crate::lan::Machine;

/// Set in a copy of this test program that runs on one of the machines.
const INSIDE: &str = "SKERRY_TEST_ON_PRIVATE_NETWORK";

/// How many sockets the machine has on the mDNS port, 5353.
fn mdns_sockets(machine: &Machine) -> usize {
    let table = machine.command("cat").arg("/proc/net/udp").output().unwrap().stdout;
    String::from_utf8(table).unwrap().matches(":14E9 ").count()
}

#[test]
fn a_game_is_found_whichever_starts_first_and_can_be_joined() {
    let Some((_network, [asa, bo])) = Network::of(["Åsa", "Bo"]) else { return };
    let (mut early, mut host) = (bo.browse(), asa.host());
    let game = early.line_where(|_| true);
    assert_eq!(
        [&game["name"], &game["mode"], &game["players"]],
        [&json!("Åsa"), &json!("explore"), &json!(1)]
    );

    let invite = game["invite"].as_str().unwrap();
    let mut guest = bo.join(invite);
    guest.put_to_sea();
    let moved = guest.state();
    assert_hashes_match(&mut host, &mut guest, &moved["tick"]);

    // Even on the host's own machine and profile.
    let mut late = asa.browse();
    assert_eq!(late.line_where(|_| true)["players"], 2);
}

#[test]
fn a_game_on_loopback_announces_nothing_even_after_a_handover() {
    let Some((_network, [ada, bo])) = Network::of(["Ada", "Bo"]) else { return };
    let mut host =
        Process::ready(ada.skerry(&["host", "--name", "Ada", "--open", "--listen", LOOPBACK]));
    let (mut guest, home) = (ada.skerry(&["join", &host.invite(), "--name", "Cy"]), folder());
    guest.env("SKERRY_DATA_DIR", home.path());
    let mut guest = Process::ready(guest);
    together([&mut host, &mut guest]);
    assert_eq!(mdns_sockets(&ada.machine), 0);

    drop(host);
    together([&mut guest]);
    assert!(run(bo.skerry(&["games", "--wait", "1"])).done().is_empty());
    assert_eq!(mdns_sockets(&ada.machine), 0);
    assert!(guest.invite().contains("/127.0.0.1/"));
}

#[test]
fn a_machine_with_no_network_says_so() {
    let Some((_network, [ada])) = Network::of(["Ada"]) else { return };
    ada.machine.ip("link delete lan").unwrap();
    ada.browse().end().failed(1, "not on a network");
    ada.host().logs("no other can join");
    ada.machine.ip("address flush dev lo").unwrap();
    run(ada.skerry(&["host", "--name", "Ada"])).failed(1, "not on a network");
}

/// Whether this is the copy on a private network. The first copy runs that one, and checks it.
fn is_inside(test: &str) -> bool {
    if std::env::var_os(INSIDE).is_some() {
        return true;
    }
    if let Some((_network, [here])) = Network::of(["Ada"]) {
        let mut copy = here.machine.command(std::env::current_exe().unwrap());
        let output = copy.env(INSIDE, "1").args(["--exact", test]).output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && report.contains("1 passed"), "{report}");
    }
    false
}

fn app(name: &str) -> (Runtime, Receiver<Output>) {
    let (sender, outputs) = channel();
    let options = Options {
        home: Home::throwaway(),
        listen: ListenAddress::default(),
        web: Default::default(),
    };
    let runtime = Runtime::start(options, move |output| drop(sender.send(output))).unwrap();
    runtime.handle().request(Request::SetProfile { name: name.into(), avatar: String::new() });
    (runtime, outputs)
}

/// Waits for the list to show games with these numbers of players, and gives the first's invite.
fn await_list(outputs: &Receiver<Output>, players: &[usize]) -> Option<String> {
    loop {
        let Output::View(updates) = outputs.recv_timeout(PATIENCE).expect("no such list") else {
            continue;
        };
        for update in updates {
            if let ViewUpdate::Nearby(games) = update
                && games.iter().map(|game| game.players.len()).eq(players.iter().copied())
            {
                return games.first().map(|game| game.invite.clone());
            }
        }
    }
}

#[cfg(unix)]
#[test]
fn the_list_follows_games_as_they_open_fill_close_and_go_silent() {
    if !is_inside("discovery::the_list_follows_games_as_they_open_fill_close_and_go_silent") {
        return;
    }
    let ((browser, list), (host, _), home) = (app("Cy"), app("Ada"), folder());
    browser.handle().request(Request::SetBrowsing { browsing: true });
    host.handle().request(Request::NewGame {
        name: String::new(),
        seed: "tests".into(),
        terms: None,
    });
    host.handle().request(Request::SetEntry { entry: Entry::Anyone });
    for _ in 0..2 {
        host.handle().request(Request::SetOpen { open: true });
        let invite = await_list(&list, &[1]).unwrap();
        let guest = Process::ready(joining(home.path(), "Bo", &invite));
        await_list(&list, &[2]);
        guest.quit().done();
        await_list(&list, &[1]);
        host.handle().request(Request::SetOpen { open: false });
        await_list(&list, &[]);
    }

    let sleeper = Process::ready(skerry(home.path(), &["host", "--name", "Di", "--open"]));
    await_list(&list, &[1]);
    sleeper.signal("STOP");
    await_list(&list, &[]);
    sleeper.signal("CONT");
    await_list(&list, &[1]);
    drop(sleeper);
    await_list(&list, &[]);

    // With no list showing and no game going, mDNS falls silent.
    host.handle().request(Request::Leave);
    browser.handle().request(Request::SetBrowsing { browsing: false });
    let deadline = std::time::Instant::now() + PATIENCE;
    while std::fs::read_to_string("/proc/net/udp").unwrap().contains(":14E9 ") {
        assert!(std::time::Instant::now() < deadline, "mDNS is still running");
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}
