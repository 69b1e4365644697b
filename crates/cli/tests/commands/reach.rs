//! Getting through: firewalls, blocked multicast, several adapters, and addresses that change.

use serde_json::Value;

use crate::crew::*;
use crate::kit::*;
use crate::lan::Subnet;

/// As most firewalls are set: only answers come in.
const NO_CALLS: &str = "iifname != lo tcp flags & (syn | ack) == syn drop";
const NO_MULTICAST: &str = "ip daddr 224.0.0.0/4 drop";

fn is_about_the_firewall(line: &Value) -> bool {
    line["message"].as_str().is_some_and(|it| it.contains("firewall") && it.contains("7537"))
}

#[test]
fn a_guest_behind_a_firewall_joins_and_is_passed_over_as_heir() {
    let Some((_network, devices)) = Network::of(["Ada", "Bo", "Cy"]) else { return };
    devices[1].filter(NO_CALLS);
    let [ada, mut bo, mut cy] = gather(&devices);
    assert!(!ada.seen.iter().any(is_about_the_firewall));
    drop(ada);
    assert_eq!(together([&mut bo, &mut cy]), cy.id());
}

#[test]
fn a_host_behind_a_firewall_is_told_by_those_who_see_it_and_cannot_connect() {
    let Some((_network, [ada, bo])) = Network::of(["Ada", "Bo"]) else { return };
    ada.filter(NO_CALLS);
    let (mut host, mut games) = (ada.host(), bo.browse());
    host.line_where(is_about_the_firewall);
    ada.clear_filters();
    assert_eq!(games.line_where(|_| true)["name"], "Ada");
}

#[test]
fn a_host_whose_firewall_lets_nothing_in_finds_out_by_itself() {
    for rule in ["iifname != lo drop", "tcp dport 7537 drop", "tcp dport 7537 reject"] {
        let Some((_network, [ada])) = Network::of(["Ada"]) else { return };
        ada.filter(rule);
        ada.host().line_where(is_about_the_firewall);
    }
}

#[test]
fn without_multicast_an_invite_or_an_address_joins_and_a_split_heals() {
    let Some((_network, devices)) = Network::of(["Ada", "Bo", "Cy"]) else { return };
    devices.iter().for_each(|device| device.filter(NO_MULTICAST));
    let mut ada = devices[0].host();
    assert!(run(devices[1].skerry(&["games", "--wait", "1"])).done().is_empty());
    let (mut bo, mut cy) = (devices[1].join(&ada.invite()), devices[2].join(&devices[0].address()));
    together([&mut ada, &mut bo, &mut cy]);

    devices[2].filter("iifname != lo drop");
    together([&mut cy]);
    together([&mut ada, &mut bo]);
    devices[2].clear_filters();
    devices[2].filter(NO_MULTICAST);
    together([&mut ada, &mut bo, &mut cy]);
}

#[test]
fn a_second_game_on_a_machine_takes_the_next_port_and_ipv6_can_be_typed() {
    let Some((_network, [ada, bo])) = Network::of(["Ada", "Bo"]) else { return };
    for device in [&ada, &bo] {
        let address = format!("address add 2001:db8::{}/64 dev lan nodad", device.number);
        device.machine.ip(&address).unwrap();
    }
    let first = ada.host();
    let mut second = Process::ready(ada.skerry(&["host", "--name", "Cy", "--open"]));
    assert!(first.invite().ends_with("/tcp/7537") && second.invite().ends_with("/tcp/7538"));
    together([&mut bo.join("[2001:db8::1]:7538"), &mut second]);
}

#[test]
fn a_host_with_two_adapters_is_found_and_joined_on_each() {
    const VPN: Subnet = Subnet { name: "vpn", prefix: "198.51.100" };
    let Some((network, [ada, bo, cy])) = Network::of(["Ada", "Bo", "Cy"]) else { return };
    network.switch.add(VPN).unwrap();
    for device in [&ada, &cy] {
        network.switch.plug(&device.machine, VPN, device.number).unwrap();
    }
    ada.machine.ip("route add default dev vpn").unwrap();
    cy.machine.ip("link delete lan").unwrap();

    let mut host = ada.host();
    let [mut bo, mut cy] = [&bo, &cy].map(|device| {
        let game = device.browse().line_where(|_| true);
        device.join(game["invite"].as_str().unwrap())
    });
    assert_eq!(together([&mut host, &mut bo, &mut cy]), host.id());
}

#[test]
fn the_invite_the_list_and_the_players_follow_a_change_of_address() {
    let Some((_network, mut devices)) = Network::of(["Ada", "Bo"]) else { return };
    let [mut ada, mut bo] = gather(&devices);
    devices[0].renumber(11);
    ada.line_where(|it| it["invite"].as_str().is_some_and(|it| it.contains("/192.0.2.11/")));
    together([&mut ada, &mut bo]);

    // Now neither knows where the other is.
    devices[0].renumber(21);
    devices[1].renumber(22);
    bo.line_where(|it| it["invite"].as_str().is_some_and(|it| it.contains("/192.0.2.22/")));
    together([&mut ada, &mut bo]);
    bo.quit().done();
    let game =
        devices[1].browse().line_where(|it| it["invite"].to_string().contains("/192.0.2.21/"));
    assert_eq!(game["name"], "Ada");
}
