//! Internet play: real hubs and players, on machines that cannot reach each other.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use skerry_hub::{Config, Endpoint, Hub};
use tempfile::TempDir;

use crate::crew::*;
use crate::kit::*;
use crate::lan::Subnet;

/// Set in a copy of this test program that is to be a hub: its folder.
const HUB_FOLDER: &str = "SKERRY_TEST_HUB_FOLDER";
const READY: &str = "the hub is ready";
const DIRECT: &str = "left the relay for a direct connection";

/// A hub on a machine of its own. It is killed when dropped.
struct Server(Child);

impl Server {
    fn on(device: &Device, folder: &TempDir) -> Self {
        let mut command = device.machine.command(std::env::current_exe().unwrap());
        command.args(["hubs::serve", "--exact", "--ignored", "--nocapture"]);
        command.env(HUB_FOLDER, folder.path()).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().contains(READY)));
        Self(child)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
#[ignore = "it is the hub that the other tests start on their private networks"]
fn serve() {
    let Some(folder) = std::env::var_os(HUB_FOLDER) else { return };
    let at = |port: u16| Endpoint::Exactly(([0, 0, 0, 0], port).into());
    let config = Config { listen: at(9980), relay: Some(at(9983)), ..Config::loopback(folder) };
    let _hub = Hub::start(config).unwrap();
    println!("{READY}");
    std::io::stdin().read_to_end(&mut Vec::new()).unwrap();
}

fn through(device: &Device, hubs: &[&Device], arguments: &[&str]) -> std::process::Command {
    let mut command = device.skerry(arguments);
    command.args(hubs.iter().flat_map(|hub| ["--hub".into(), hub.address()]));
    command
}

/// Once its invite names a relay.
fn host(device: &Device, hubs: &[&Device], listing: &str) -> (Process, String) {
    let arguments = ["host", "--name", "Ada", "--seed", "tests", "--open", "--listing", listing];
    let mut host = Process::ready(through(device, hubs, &arguments));
    let invite = relayed_invite(&mut host);
    (host, invite)
}

fn relayed_invite(player: &mut Process) -> String {
    let is_relayed =
        |it: &Value| it["invite"].as_str().is_some_and(|it| it.contains("p2p-circuit"));
    let seen = player.seen.iter().find(|it| is_relayed(it)).cloned();
    seen.unwrap_or_else(|| player.line_where(is_relayed))["invite"].as_str().unwrap().into()
}

fn find(device: &Device, hubs: &[&Device]) -> Value {
    Process::start(through(device, hubs, &["games", "--wait", "90"])).line_where(|_| true)
}

fn list(device: &Device, hubs: &[&Device]) -> Vec<Value> {
    run(through(device, hubs, &["games", "--wait", "4"])).done()
}

fn invite_of(game: &Value) -> &str {
    game["invite"].as_str().unwrap()
}

#[test]
fn players_who_cannot_reach_each_other_play_on_one_circuit_past_libp2ps_default_limits() {
    let Some((_network, [hub, ada, bo])) = Network::of(["Hub", "Ada", "Bo"]) else { return };
    let home = folder();
    let _server = Server::on(&hub, &home);
    split(&[&ada], &[&bo]);
    let (mut host, invite) = host(&ada, &[&hub], "unlisted");
    assert!(list(&bo, &[&hub]).is_empty());
    let mut joining = bo.skerry(&["join", &invite, "--name", "Bo"]);
    joining.env("SKERRY_LOG", "skerry_net=debug");
    let mut guest = Process::ready(joining);
    together([&mut host, &mut guest]);

    let (started, mut bytes, mut log) = (Instant::now(), 0, None);
    let text = "🌊".repeat(200);
    while started.elapsed() < Duration::from_secs(130) || bytes <= 128 * 1024 {
        for player in [&mut host, &mut guest] {
            player.order(json!({ "do": "say", "text": text, "everyone": true }));
        }
        for player in [&mut host, &mut guest] {
            let me = player.id();
            let heard = player.line_where(|it| it["event"] == "chat" && it["player"] != me);
            bytes += heard["text"].as_str().unwrap().len();
        }
        guest.event("hash");
        // By then each has called the other back, to see whether it can.
        if started.elapsed() > Duration::from_secs(30) {
            log.get_or_insert_with(|| guest.take_log());
        }
    }
    assert_eq!(together([&mut host, &mut guest]), host.id());
    let (early, late) = (log.unwrap(), guest.take_log());
    assert!(early.contains("opened a circuit") && !early.contains(DIRECT), "{early}");
    assert!(!late.contains("opened a circuit") && !late.contains(DIRECT), "{late}");
}

#[test]
fn a_game_is_handed_over_through_the_relay_and_its_listing_follows() {
    let names = ["Hub", "Ada", "Bo", "Cy", "Di"];
    let Some((_network, [hub, ada, bo, cy, di])) = Network::of(names) else { return };
    let home = folder();
    let _server = Server::on(&hub, &home);
    split(&[&ada], &[&bo, &cy, &di]);
    split(&[&bo], &[&cy, &di]);
    split(&[&cy], &[&di]);
    let (mut ada, invite) = host(&ada, &[&hub], "listed");
    let before = find(&di, &[&hub]);
    let (mut bo, mut cy) = (bo.join(&invite), cy.join(invite_of(&before)));
    for _ in 0..3 {
        together([&mut ada, &mut bo, &mut cy]);
    }

    drop(ada);
    together([&mut bo, &mut cy]);
    let after = find(&di, &[&hub]);
    assert_eq!((&after["name"], &after["invite"]), (&json!("Ada"), &before["invite"]));
    together([&mut bo, &mut cy, &mut di.join(invite_of(&after))]);
}

#[test]
fn a_game_on_two_hubs_is_listed_once_and_outlives_either() {
    let names = ["One", "Two", "Ada", "Bo"];
    let Some((_network, [one, two, ada, bo])) = Network::of(names) else { return };
    let (homes, both) = ([folder(), folder()], [&one, &two]);
    let first = Server::on(&one, &homes[0]);
    split(&[&ada], &[&bo]);
    let (mut host, _) = host(&ada, &both, "listed");
    host.logs(&format!("The hub {}:9980 cannot be reached", two.address()));
    let mut guest = bo.join(invite_of(&find(&bo, &both)));
    together([&mut host, &mut guest]);

    let _second = Server::on(&two, &homes[1]);
    find(&bo, &[&two]);
    assert_eq!(list(&bo, &both).len(), 1);
    for player in [&mut host, &mut guest] {
        player.line_where(|it| it["invite"].to_string().matches("p2p-circuit").count() == 2);
    }
    drop(first);
    together([&mut host, &mut guest]);
    assert_eq!(find(&bo, &both)["hub"], format!("{}:9980", two.address()));
}

#[test]
fn a_private_game_is_joined_from_the_list_only_with_its_key() {
    let Some((_network, [hub, ada, bo])) = Network::of(["Hub", "Ada", "Bo"]) else { return };
    let home = folder();
    let _server = Server::on(&hub, &home);
    split(&[&ada], &[&bo]);
    let (mut host, _) = host(&ada, &[&hub], "private");
    let game = find(&bo, &[&hub]);
    assert_eq!(game["private"], true);
    for (key, cause) in [("", "the game is private"), ("/GUESS", "not the game's key")] {
        let invite = format!("{}{key}", invite_of(&game));
        run(bo.skerry(&["join", &invite, "--name", "Bo"])).failed(1, cause);
    }
    let log = host.take_log();
    let key = log.split_once("key is ").unwrap().1[..8].to_lowercase();
    together([&mut host, &mut bo.join(&format!("{}/{key}", invite_of(&game)))]);
}

/// Neither is put out, told of another host, or told of anything at all.
fn assert_untroubled_by(death: Server, mut crew: [Process; 2]) {
    let host = together(crew.each_mut());
    crew.iter_mut().for_each(|player| {
        player.seen.retain(|it| it["event"] == "ready" || it["event"] == "host")
    });
    let before = crew.each_ref().map(|player| player.seen.len());
    drop(death);
    // Longer than any deadline of a link.
    for _ in 0..8 {
        assert_eq!(together(crew.each_mut()), host);
    }
    for (player, before) in crew.iter().zip(before) {
        for line in &player.seen[before..] {
            assert!(["hash", "state", "saved"].iter().any(|it| line["event"] == *it), "{line}");
        }
    }
}

#[test]
fn a_direct_game_does_not_notice_the_hub_dying_and_a_neighbour_sees_it_once() {
    let Some((_network, [hub, ada, bo])) = Network::of(["Hub", "Ada", "Bo"]) else { return };
    let home = folder();
    let server = Server::on(&hub, &home);
    let (host, invite) = host(&ada, &[&hub], "listed");
    assert_eq!(list(&bo, &[&hub]).len(), 1);
    let mut guest = bo.join(&invite);
    relayed_invite(&mut guest);
    assert_untroubled_by(server, [host, guest]);
}

/// Moves a device into a home whose router lets in only answers.
fn put_behind(network: &Network, router: &Device, device: &Device, home: Subnet) {
    network.switch.add(home).unwrap();
    for device in [router, device] {
        network.switch.plug(&device.machine, home, device.number).unwrap();
    }
    device.machine.ip("link delete lan").unwrap();
    device.machine.ip(&format!("route add default via {}.{}", home.prefix, router.number)).unwrap();
    router.filter("iifname lan drop");
    let script = "echo 1 > /proc/sys/net/ipv4/ip_forward && nft 'add table ip home; \
        add chain ip home out { type nat hook postrouting priority 100; }; \
        add rule ip home out oifname lan masquerade'";
    assert!(router.machine.command("sh").args(["-c", script]).status().unwrap().success());
}

#[test]
fn a_game_moves_to_a_hole_punched_through_two_routers_and_then_needs_no_hub() {
    let names = ["Hub", "Left", "Right", "Ada", "Bo"];
    let Some((network, [hub, left, right, ada, bo])) = Network::of(names) else { return };
    put_behind(&network, &left, &ada, Subnet { name: "left", prefix: "198.51.100" });
    put_behind(&network, &right, &bo, Subnet { name: "right", prefix: "203.0.113" });
    let home = folder();
    let server = Server::on(&hub, &home);
    let (mut host, invite) = host(&ada, &[&hub], "listed");
    let mut guest = bo.join(&invite);
    host.logs(DIRECT);
    guest.logs(DIRECT);
    relayed_invite(&mut guest);
    assert_untroubled_by(server, [host, guest]);
}

#[test]
fn a_check_tells_the_lobby_from_the_relay() {
    let Some((_network, [hub, ada])) = Network::of(["Hub", "Ada"]) else { return };
    let check = || {
        let ending = run(ada.skerry(&["hub", "check", &hub.address()]));
        (ending.status, ending.printed.iter().map(|it| it["ok"] == true).collect::<Vec<_>>())
    };
    assert_eq!(check(), (Some(1), vec![false, false]));
    run(through(&ada, &[&hub], &["games", "--wait", "2"])).failed(1, "no hub answered");
    let home = folder();
    let _server = Server::on(&hub, &home);
    assert_eq!(check(), (Some(0), vec![true, true]));
    hub.filter("tcp dport 9983 reject");
    assert_eq!(check(), (Some(1), vec![true, false]));
}

#[test]
fn what_is_not_a_hub_is_named() {
    let endless = "x".repeat(1 << 20);
    let cases = [
        ("HTTP/1.1 400 Bad Request\r\n\r\n".to_owned(), "is not a Skerry hub"),
        (".r ok\n!r UnknownCommandError\n".to_owned(), "is not a Skerry hub"),
        ("error LimitError \"too \u{1b}many\"\n".to_owned(), "refused: too many"),
        (format!("{endless}\n"), "is not a Skerry hub"),
    ];
    for (answer, cause) in cases {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (address, home) = (listener.local_addr().unwrap().to_string(), folder());
        let check = Process::start(skerry(home.path(), &["hub", "check", &address]));
        let (mut stream, _) = listener.accept().unwrap();
        let _ = stream.write_all(answer.as_bytes());
        check.end().failed(1, cause);
    }
    run(skerry(folder().path(), &["hub", "check", "no such/hub"])).failed(2, "expected a name");
}
