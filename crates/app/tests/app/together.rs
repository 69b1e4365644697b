//! Finding, joining and leaving a game, with peers good and bad.

use skerry_app::limits::MAX_NETWORK_EVENTS_PER_STEP;
use skerry_app::*;
use skerry_lockstep::limits::MAX_COMMANDS_IN_FLIGHT;
use skerry_protocol::{Advert, Refusal, RunId, Stamp, Stamped, Version, Wire};
use skerry_sim::limits::MAX_NAME_BYTES;
use skerry_sim::{Angle, Avatar, Command, Length, Name, Pace};

use crate::kit::{Plug, Room, SEED, invite, player, seconds};

type Message = skerry_protocol::Message<skerry_protocol::Profile, Command>;

fn accept(host: &mut Plug) -> LinkId {
    match host.poll() {
        Some(TransportEvent::Connected { link, .. }) => link,
        other => panic!("nobody called: {other:?}"),
    }
}

#[test]
fn one_player_finds_anothers_game_and_they_sail_the_same_world() {
    let mut room = Room::default();
    let (ann, bob) = (room.start(1, "Ann"), room.arrive(2, "Bob"));
    room.ask(bob, Request::SetBrowsing { browsing: true });
    room.walk_inland(ann);
    assert_eq!(room[bob].app.view().nearby, []);
    room.open_to_anyone(ann);
    let [game] = room[bob].app.view().nearby.try_into().unwrap();
    assert_eq!(
        (&*game.name, &*game.mode, game.compatibility),
        ("Isles", "explore", Compatibility::Compatible)
    );
    assert_eq!(game.players, ["Ann"]);

    room.ask(bob, Request::Join { invite: format!(" {}\n", game.invite) });
    assert_eq!(room[bob].screen(), Screen::Joining);
    room.run_until(|room| room[bob].screen() == Screen::Playing);
    room.run(seconds(1));
    let told: Vec<_> = room[bob].events.iter().take(4).cloned().collect();
    let joined = |who, name: &str| Event::Joined { player: player(who), name: name.into() };
    let ready =
        Event::Ready { player: player(2), invite: Some(room[bob].invite.clone()), web: None };
    assert_eq!(
        told,
        [Event::Found(game), ready, Event::Host { player: player(1) }, joined(1, "Ann")]
    );
    assert!(room[ann].events.contains(&joined(2, "Bob")));
    assert_eq!(room[ann].notices(), [Notice::PlayerJoined { name: "Bob".into() }]);
    assert_eq!(
        (room[bob].roster(), room[bob].game().seed),
        (vec!["Ann".into(), "Bob".into()], SEED.into())
    );
    assert_ne!(room[bob].game().roster[0].colour, room[bob].game().roster[1].colour);
    assert_eq!(room[bob].app.view().nearby[0].players, ["Ann", "Bob"]);

    let hud = |room: &Room| room[bob].app.view().hud.unwrap();
    room[bob].app.input(&[InputEvent::Action { action: Action::Interact }]);
    room.run_until(|room| hud(room).aboard);
    room.run(seconds(1));
    let mooring = room[ann].position_of(2);
    room[bob].key("KeyS", true);
    room.run(seconds(4));
    room[bob].app.input(&[InputEvent::Action { action: Action::FirePort }, InputEvent::Blur]);
    room.run_until(|room| !hud(room).port_ready);
    assert!(Length::between(mooring, room[ann].position_of(2)) > Length::tiles(3));
    room.assert_in_step(ann, bob);
}

#[test]
fn a_guest_who_leaves_and_returns_is_the_same_player_in_the_same_place() {
    let mut room = Room::default();
    let (ann, bob) = room.pair();
    room.walk_inland(bob);
    let place = room[bob].position_of(2);
    room.ask(bob, Request::Leave);
    room.run_until(|room| room[ann].roster() == ["Ann"]);
    assert!(room[ann].events.contains(&Event::Left { player: player(2), name: "Bob".into() }));
    room.join(bob, ann);
    assert_eq!(room[bob].position_of(2), place);
    room.assert_in_step(ann, bob);
    assert_eq!((room[bob].errors(), room[bob].app.view().saves.len()), (vec![], 1));
}

#[test]
fn closing_a_game_hides_it_and_keeps_its_guests() {
    let mut room = Room::default();
    let ((ann, bob), cat) = (room.pair(), room.arrive(3, "Cat"));
    room.ask(cat, Request::SetBrowsing { browsing: true });
    room.run_until(|room| room[cat].app.view().nearby.len() == 1);
    assert_eq!(room.refusal(bob, Request::SetOpen { open: false }), Notice::NotHost);
    room.ask(ann, Request::SetOpen { open: false });
    room.run(seconds(1));
    assert_eq!((room[cat].app.view().nearby, room[ann].game().invite), (vec![], None));
    let refusal = room.refusal(cat, Request::Join { invite: room[ann].invite.clone() });
    assert_eq!(refusal, Notice::GameClosed);
    room.assert_in_step(ann, bob);
}

#[test]
fn a_game_that_cannot_listen_says_so_and_goes_on_closed() {
    let mut room = Room::default();
    let ann = room.start(1, "Ann");
    room.socket(ann, |socket| socket.refuses_to_listen = true);
    assert_eq!(
        room.refusal(ann, Request::SetOpen { open: true }),
        Notice::OpenFailed { detail: "address in use".into() }
    );
    assert!(!room[ann].game().open && room.socket(ann, |socket| socket.advert.is_none()));
}

#[test]
fn one_profile_is_one_player() {
    let mut room = Room::default();
    let (ann, bob) = room.pair();
    let (ann_again, bob_again) = (room.arrive(1, "Ann"), room.arrive(2, "Rob"));
    let join = Request::Join { invite: room[ann].invite.clone() };
    assert_eq!(room.refusal(ann, join.clone()), Notice::OwnGame);
    assert_eq!(room.refusal(ann_again, join), Notice::OwnGame);
    room.join(bob_again, ann);
    room.run(seconds(3));
    assert_eq!(room[bob].errors(), [Notice::JoinedElsewhere]);
    assert_eq!(room[ann].roster(), ["Ann", "Rob"]);
}

#[test]
fn another_version_is_marked_in_the_list_and_told_who_must_update() {
    let now = Version::current();
    let newer = (Compatibility::YouMustUpdate, Notice::YouMustUpdate);
    let older = (Compatibility::HostMustUpdate, Notice::HostMustUpdate);
    for (version, (compatibility, notice)) in [
        (Version { protocol: now.protocol + 1, ..now }, &newer),
        (Version { protocol: now.protocol - 1, ..now }, &older),
        (Version { rules: now.rules + 1, ..now }, &newer),
        (Version { rules: now.rules - 1, ..now }, &older),
        (Version { generator: now.generator + 1, ..now }, &newer),
        (Version { generator: now.generator - 1, ..now }, &older),
    ] {
        let mut room = Room::default();
        let (mut host, bob) = (room.plug(9), room.arrive(2, "Bob"));
        host.listen(GameId([0; 16]));
        host.poll();
        host.set_advert(Some(
            Advert {
                version,
                game: None,
                name: "Far".into(),
                mode: "race".into(),
                players: Vec::new(),
            }
            .encode(),
        ));
        room.ask(bob, Request::SetBrowsing { browsing: true });
        room.step();
        assert_eq!(room[bob].app.view().nearby[0].compatibility, *compatibility);

        room.ask(bob, Request::Join { invite: invite(host.device) });
        let link = accept(&mut host);
        let refusal = Message::Refusal { host: version, reason: Refusal::Version };
        host.send(link, refusal.encode());
        host.disconnect(link, "refused");
        room.step();
        assert_eq!((room[bob].screen(), room[bob].errors()), (Screen::Title, vec![notice.clone()]));
    }
}

#[test]
fn a_join_that_goes_nowhere_ends_with_its_cause_or_can_be_cancelled() {
    let mut room = Room::default();
    let (mut host, bob) = (room.plug(9), room.arrive(2, "Bob"));
    host.listen(GameId([0; 16]));
    host.poll();
    host.set_advert(Some(vec![0xff; 3]));
    room.ask(bob, Request::SetBrowsing { browsing: true });
    let join = Request::Join { invite: invite(host.device) };

    room.ask(bob, join.clone());
    let link = accept(&mut host);
    host.send(link, vec![0xff; 3]);
    room.step();
    assert!(matches!(room[bob].errors()[..], [Notice::HostMisbehaved { .. }]));
    assert_eq!(room.refusal(bob, join.clone()), Notice::JoinTimedOut);
    assert!(matches!(
        room.refusal(bob, Request::Join { invite: "hello".into() }),
        Notice::InviteInvalid { .. }
    ));

    room[bob].events.clear();
    room.ask(bob, join);
    room.ask(bob, Request::CancelJoin);
    assert!(matches!(
        std::iter::from_fn(|| host.poll()).last(),
        Some(TransportEvent::Closed { .. })
    ));
    let view = room[bob].app.view();
    assert_eq!(
        (view.screen, view.saves, view.nearby, room[bob].errors()),
        (Screen::Title, vec![], vec![], vec![])
    );
}

#[test]
fn a_bad_peer_is_dropped_and_its_flood_does_not_hold_up_the_turn() {
    let mut room = Room::default();
    let ((ann, bob), mut eve) = (room.pair(), room.plug(9));
    let (link, tick) = (eve.dial(&room[ann].invite), room[ann].tick());
    (0..20 * MAX_NETWORK_EVENTS_PER_STEP).for_each(|_| eve.send(link, vec![0xff; 8]));
    room.run_until(|room| room[ann].tick() > tick);
    assert!(
        room.socket(ann, |socket| !socket.events.is_empty()),
        "the turn waited for the whole flood"
    );
    assert!(matches!(
        std::iter::from_fn(|| eve.poll()).last(),
        Some(TransportEvent::Closed { .. })
    ));
    room.assert_in_step(ann, bob);
    assert_eq!(
        (room[ann].roster(), room[ann].errors()),
        (vec!["Ann".into(), "Bob".into()], vec![])
    );
}

#[test]
fn the_fullest_game_fits_its_messages_and_refuses_one_more() {
    let mut room = Room::default();
    let (ann, bob) = (room.start(1, "Ann"), room.arrive(200, "Bob"));
    room.open_to_anyone(ann);
    let max = room[ann].app.view().limits.max_players;
    let name = Name::new(&format!("é{}", "\u{301}".repeat(MAX_NAME_BYTES / 2 - 1))).unwrap();
    let (run, profile) =
        (RunId(u32::MAX), skerry_protocol::Profile { name, avatar: Avatar::Navigator });
    let request = Message::Request(skerry_protocol::Request {
        attempt: 1,
        profile,
        device: DeviceClass::Phone,
        contact: None,
        issued: Stamp { run, sequence: 0 },
        returning: false,
        mark: None,
        holding: None,
    });
    for who in 2..=max as u8 {
        let mut guest = room.plug(who);
        let link = guest.dial(&room[ann].invite);
        guest.send(link, Message::Hello(None).encode());
        guest.send(link, request.encode());
        for sequence in 1..=MAX_COMMANDS_IN_FLIGHT as u32 {
            let command = Command::Steer { heading: Angle::new(-1), pace: Pace::Run };
            guest.send(
                link,
                Message::Command(Stamped { stamp: Stamp { run, sequence }, command }).encode(),
            );
        }
    }
    room.run_until(|room| room[ann].roster().len() as u32 == max);
    assert_eq!(
        room.refusal(bob, Request::Join { invite: room[ann].invite.clone() }),
        Notice::GameFull { max }
    );
}

#[test]
fn a_guest_who_falls_out_of_step_is_repaired_and_writes_a_report() {
    fn garble(bytes: Vec<u8>) -> Vec<u8> {
        let Ok(Message::Turn(mut turn)) = Message::decode(&bytes) else { return bytes };
        turn.orders.iter_mut().for_each(|order| order.command = Some(Command::Halt));
        Message::Turn(turn).encode()
    }
    let mut room = Room::default();
    let (ann, bob) = room.pair();
    room.run(seconds(3));
    room.socket(ann, |socket| socket.tamper = Some(garble));
    room[ann].key("KeyW", true);
    room.run(seconds(1) / 4);
    room.socket(ann, |socket| socket.tamper = None);
    room[ann].key("KeyW", false);
    let told = Notice::DesyncReported { path: "report 1".into() };
    room.run_until(|room| room[bob].notices().contains(&told));
    room.assert_in_step(ann, bob);
    let [report] = room[bob].disk.contents().reports.clone().try_into().unwrap();
    let difference = report.lines().find(|line| line.starts_with("first difference")).unwrap();
    // Ann has walked on one device alone, and so has seen more of the chart there.
    let names_it = ["players[", "voyage.ledger.chart"].iter().any(|it| difference.contains(it));
    assert!(names_it && report.contains(SEED), "{report}");
}
