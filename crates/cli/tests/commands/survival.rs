//! Games that outlive their host, between real processes on a private network.

use serde_json::{Value, json};

use crate::crew::*;
use crate::kit::*;

/// Takes the host out of a crew.
fn take(crew: &mut Vec<Process>, host: &Value) -> Process {
    crew.remove(crew.iter().position(|player| player.id() == *host).unwrap())
}

fn together_as<const N: usize>(crew: &mut [Process]) -> Value {
    together(<&mut [Process; N]>::try_from(crew).unwrap().each_mut())
}

fn outlive_every_host(end: fn(Process)) {
    let Some((_network, devices)) = Network::of(["Ada", "Bo", "Cy", "Di"]) else { return };
    let mut crew = Vec::from(gather(&devices));
    let mut host = together_as::<4>(&mut crew);
    for meet in [together_as::<3>, together_as::<2>, together_as::<1>] {
        let before = crew[0].state()["tick"].clone();
        end(take(&mut crew, &host));
        host = meet(&mut crew);
        if let [first, .., last] = &mut crew[..] {
            assert_hashes_match(first, last, &before);
        }
    }
    crew[0].put_to_sea();
    // No turn was taken back: the last player's ticks only ever rose.
    let ticks: Vec<_> = crew[0].all("hash").map(|it| it["tick"].as_u64()).collect();
    assert!(ticks.is_sorted_by(|before, after| before < after), "{ticks:?}");
}

#[test]
fn play_goes_on_as_each_host_quits_down_to_the_last_player() {
    outlive_every_host(|host| drop(host.quit().done()));
}

#[test]
fn play_goes_on_as_each_host_is_killed_down_to_the_last_player() {
    outlive_every_host(drop);
}

#[test]
fn play_goes_on_when_the_heir_dies_with_the_host() {
    let Some((_network, devices)) = Network::of(["Ada", "Bo", "Cy", "Di"]) else { return };
    let [ada, bo, mut cy, mut di] = gather(&devices);
    drop((ada, bo));
    together([&mut cy, &mut di]);
    assert_hashes_match(&mut cy, &mut di, &json!(0));
}

#[test]
fn a_host_whose_cable_is_pulled_is_replaced_and_comes_back_as_a_guest() {
    let Some((network, devices)) = Network::of(["Ada", "Bo", "Cy"]) else { return };
    let [mut ada, mut bo, mut cy] = gather(&devices);
    network.pull_cable(&devices[0]);
    let heir = together([&mut bo, &mut cy]);
    assert_hashes_match(&mut bo, &mut cy, &json!(0));
    network.plug_in(&devices[0]);
    assert_eq!(together([&mut ada, &mut bo, &mut cy]), heir);
}

#[cfg(unix)]
#[test]
fn a_host_that_was_asleep_steps_down_when_it_wakes() {
    let Some((_network, devices)) = Network::of(["Ada", "Bo"]) else { return };
    let [mut ada, mut bo] = gather(&devices);
    ada.signal("STOP");
    together([&mut bo]);
    let beach = bo.put_to_sea();
    ada.signal("CONT");
    assert_eq!(together([&mut ada, &mut bo]), bo.id());
    assert!(distance(ada.place_of(&bo.id()), beach) > 4.0);
}

#[test]
fn a_guest_who_is_cut_off_never_unseats_the_host_and_comes_back_in_their_place() {
    let Some((_network, devices)) = Network::of(["Ada", "Bo", "Cy"]) else { return };
    let [mut ada, mut bo, mut cy] = gather(&devices);
    let beach = bo.put_to_sea();
    // First from the host alone, then from everyone.
    split(&[&devices[1]], &[&devices[0]]);
    together([&mut ada, &mut cy]);
    split(&[&devices[1]], &[&devices[2]]);
    together([&mut bo]);

    devices.iter().for_each(Device::clear_filters);
    together([&mut ada, &mut bo, &mut cy]);
    assert!(ada.all("host").chain(cy.all("host")).all(|it| it["player"] == ada.id()));
    assert!(distance(ada.place_of(&bo.id()), beach) > 4.0);
}

#[test]
fn each_side_of_a_split_plays_on_and_saves_and_the_owners_side_wins_a_tie() {
    let Some((_network, devices)) = Network::of(["Ada", "Bo", "Cy", "Di"]) else { return };
    let [mut ada, mut bo, mut cy, mut di] = gather(&devices);
    split(&[&devices[0], &devices[1]], &[&devices[2], &devices[3]]);
    together([&mut ada, &mut bo]);
    together([&mut cy, &mut di]);
    for player in [&mut bo, &mut di] {
        let apart = player.state()["tick"].as_u64();
        player.line_where(|it| it["event"] == "saved" && it["tick"].as_u64() > apart);
    }
    devices.iter().for_each(Device::clear_filters);
    assert_eq!(together([&mut ada, &mut bo, &mut cy, &mut di]), ada.id());
}

#[test]
fn a_killed_host_that_hosts_again_joins_the_running_game_and_still_owns_it() {
    let Some((_network, devices)) = Network::of(["Ada", "Bo", "Cy"]) else { return };
    let [mut ada, mut bo, mut cy] = gather(&devices);
    let (id, beach) = (ada.id(), ada.put_to_sea());
    together([&mut ada, &mut bo, &mut cy]);
    drop(ada);
    let heir = together([&mut bo, &mut cy]);

    let mut ada = devices[0].host();
    assert_eq!((together([&mut ada, &mut bo, &mut cy]), ada.id()), (heir, id.clone()));
    assert!(distance(bo.place_of(&id), beach) > 4.0);
    ada.order(json!({ "do": "kick", "player": cy.id() }));
    cy.end().failed(1, "put out of the game");
    together([&mut ada, &mut bo]);
}

#[test]
fn a_guest_hosts_its_copy_another_day_and_the_owner_joins_it() {
    let Some((_network, devices)) = Network::of(["Ada", "Bo"]) else { return };
    let [mut ada, mut bo] = gather(&devices);
    let (owner, beach) = (ada.id(), ada.put_to_sea());
    together([&mut ada, &mut bo]);
    ada.quit().done();
    bo.quit().done();

    let mut bo = Process::ready(devices[1].skerry(&["host", "--name", "Ada"]));
    let mut ada = devices[0].join(&bo.invite());
    assert_eq!(together([&mut ada, &mut bo]), bo.id());
    assert!(distance(bo.place_of(&owner), beach) > 4.0);
}

#[test]
fn a_guests_invite_leads_to_the_host_and_a_new_host_is_listed() {
    let Some((_network, [first @ .., late])) = Network::of(["Ada", "Bo", "Cy"]) else { return };
    let [mut ada, mut bo] = gather(&first);
    let mut cy = late.join(&bo.invite());
    assert_eq!(together([&mut ada, &mut bo, &mut cy]), ada.id());
    drop((ada, cy));
    together([&mut bo]);
    assert_eq!(late.browse().line_where(|_| true)["invite"], bo.invite());
}

#[test]
fn what_was_said_survives_a_handover_and_is_never_shown_twice() {
    let Some((_network, [first @ .., late])) = Network::of(["Ada", "Bo", "Cy", "Di"]) else {
        return;
    };
    let [mut ada, mut bo, mut cy] = gather(&first);
    ada.order(json!({ "do": "say", "text": "before" }));
    let before = bo.event("chat");
    assert_eq!(cy.event("chat"), before);
    drop(ada);
    together([&mut bo, &mut cy]);

    cy.order(json!({ "do": "say", "text": "after" }));
    let after = bo.event("chat");
    assert!(after["text"] == "after" && after["id"].as_u64() > before["id"].as_u64(), "{after}");
    let mut di = late.join(&cy.invite());
    assert_eq!([di.event("chat"), di.event("chat")], [before, after]);
    together([&mut bo, &mut cy, &mut di]);
    assert_eq!([&bo, &cy, &di].map(|player| player.all("chat").count()), [2; 3]);
}
