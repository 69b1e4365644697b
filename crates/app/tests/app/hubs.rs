//! The player's hubs, and a game's place on them.

use skerry_app::limits::MAX_HUBS;
use skerry_app::*;

use crate::kit::{Room, seconds, take};

fn add(address: &str) -> Request {
    Request::Hubs(HubRequest::AddHub { address: address.into() })
}

fn list_as(listing: Listing) -> Request {
    Request::Hubs(HubRequest::SetListing { listing })
}

fn addresses(room: &Room, device: usize) -> Vec<String> {
    room[device].app.view().hubs.all.into_iter().map(|hub| hub.address).collect()
}

#[test]
fn hubs_are_kept_in_the_profile_and_a_bad_one_is_refused() {
    let mut room = Room::default();
    let first = room.start(1, "Ann");
    for address in ["B.example", "a.example:1", "c.example"] {
        room.ask(first, add(address));
    }
    room.ask(first, Request::Hubs(HubRequest::RemoveHub { address: "c.example:9980".into() }));
    let ann = room.restart(first);
    assert_eq!(addresses(&room, ann), ["b.example:9980", "a.example:1"]);

    for number in 2..MAX_HUBS {
        room.ask(ann, add(&format!("hub{number}.example")));
    }
    let refused = [
        ("two words", HubRefusal::Invalid),
        ("b.example:9980", HubRefusal::Known),
        ("more.example", HubRefusal::TooMany),
    ];
    for (address, refusal) in refused {
        room.ask(ann, add(address));
        assert_eq!(room[ann].app.view().hubs.refusal, Some(refusal));
    }
    assert_eq!(addresses(&room, ann).len(), MAX_HUBS);
}

#[test]
fn the_next_host_keeps_the_hubs_the_listing_and_the_key_for_that_game_only() {
    let mut room = Room::default();
    let (ann, bob) = room.pair();
    room.ask(ann, add("a.example"));
    room.ask(ann, list_as(Listing::Private));
    assert_eq!(room.refusal(bob, list_as(Listing::Listed)), Notice::NotHost);
    room.run(seconds(1));
    let key = room[ann].app.view().hubs.key.unwrap();

    room.kill(ann);
    room.run_until(|room| room[bob].game().hosting);
    let hubs = room[bob].app.view().hubs;
    assert_eq!((hubs.listing, hubs.key, hubs.all[0].own), (Listing::Private, Some(key), false));
    room.ask(bob, Request::Leave);
    assert!(addresses(&room, bob).is_empty());
}

#[test]
fn whoever_is_put_out_loses_their_hold_on_the_listing_and_the_key_stays() {
    let posting =
        |room: &Room, device| room.socket(device, |socket| socket.hubs.posting.clone()).unwrap();
    for measure in [Measure::Kick, Measure::Ban] {
        let mut room = Room::default();
        let (ann, _, cat) = room.trio();
        room.ask(ann, add("a.example"));
        room.ask(ann, list_as(Listing::Private));
        room.run(seconds(1));
        let known = posting(&room, ann);
        room.ask(ann, take(measure, 2));
        room.run(seconds(1));
        let renewed = posting(&room, ann);
        assert!(renewed.secret != known.secret && renewed.key == known.key);

        room.kill(ann);
        room.run_until(|room| room[cat].game().hosting);
        room.run(seconds(1));
        assert_eq!(posting(&room, cat).secret, renewed.secret);
    }
}

#[test]
fn an_heir_does_not_list_on_its_own_hubs_a_game_that_was_on_none() {
    let mut room = Room::default();
    let (ann, bob) = room.pair();
    room.ask(bob, add("b.example"));
    room.kill(ann);
    room.run_until(|room| room[bob].game().hosting);
    assert_eq!(room[bob].app.view().hubs.listing, Listing::Unlisted);
}

#[test]
fn a_private_game_is_still_private_when_continued() {
    let mut room = Room::default();
    let first = room.start(1, "Ann");
    room.ask(first, add("a.example"));
    assert_eq!(room[first].app.view().hubs.listing, Listing::Listed);
    room.ask(first, list_as(Listing::Private));
    let ann = room.restart(first);
    assert_eq!(room[ann].screen(), Screen::Playing);
    room.run(seconds(1));
    assert_eq!(room[ann].app.view().hubs.listing, Listing::Private);
}
