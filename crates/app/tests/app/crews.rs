//! Two players in one ship.

use skerry_app::*;
use skerry_world::{Generator, GeneratorVersion, Seed, Terrain, TilePos, TileRect};

use crate::kit::{Room, SEED, hindered, player, seconds};

fn crewed() -> (Room, usize, usize) {
    let mut room = Room::default();
    let (ann, bob) = room.peaceful_pair();
    let world = Terrain::new(Generator::new(GeneratorVersion::LATEST, Seed::new(SEED).unwrap()));
    let has_sea_room = |at: &TilePos| {
        TileRect::between(*at, *at).grown(12).tiles().all(|it| !world.surface(it).is_land())
    };
    room.travel(ann, (10..).map(|out| TilePos::new(out, out)).find(has_sea_room).unwrap().centre());
    room.travel(bob, room[ann].place());
    assert_eq!(room[bob].shown().hud.as_ref().unwrap().interaction, Some(Interaction::Crew));
    room.act(bob, Action::Interact);
    (room, ann, bob)
}

#[test]
fn a_gunner_is_carried_along_and_their_keys_aim_instead_of_steering() {
    let (mut room, ann, bob) = crewed();
    let crew = room[ann].voyage().crew.unwrap();
    assert_eq!((crew.helm, crew.gunners), (player(1).to_string(), vec![player(2).to_string()]));
    assert_eq!(room[bob].shown().hint, Some(Hint::Gunner));

    room.run(seconds(4));
    let moored = room[ann].place();
    room[bob].key("KeyD", true);
    room.run(seconds(1));
    room[bob].key("Space", true);
    room.run_until(|room| {
        room[bob].shown().hud.as_ref().is_some_and(|hud| hud.gunner && !hud.port_ready)
    });
    assert!(room[ann].shown().hud.as_ref().unwrap().port_ready);
    assert_eq!(room[ann].place(), moored);

    room[ann].app.input(&[InputEvent::Stick { x: 0.0, y: 1.0 }]);
    room.run(seconds(2));
    let (was, is) = (ChartPoint::of(moored), ChartPoint::of(room[ann].place()));
    assert!(is.y > was.y + 2.0, "{was:?} to {is:?}");
    assert_eq!(room[ann].position_of(2), room[ann].place());
    room.assert_in_step(ann, bob);
}

#[test]
fn a_gunner_sets_no_course_until_they_take_the_helm_and_leaves_with_their_own_ship() {
    let (mut room, ann, bob) = crewed();
    let away = VoyageRequest::SailTo { at: ChartPoint::of(room[ann].place()) };
    assert_eq!(room.voyage_refusal(bob, away), hindered(Obstacle::NotAtHelm));
    room.on_voyage(bob, VoyageRequest::TakeHelm);
    assert!(room[ann].shown().hud.as_ref().unwrap().gunner);

    room.on_voyage(bob, VoyageRequest::LeaveCrew);
    assert_eq!((room[ann].voyage().crew, room[bob].voyage().crew), (None, None));
    assert_ne!(room[ann].position_of(2), room[ann].place());
    assert_eq!(room.voyage_refusal(bob, VoyageRequest::LeaveCrew), hindered(Obstacle::NotCrewing));
}

#[test]
fn a_friend_is_pointed_out_once_they_are_off_the_screen() {
    let mut room = Room::default();
    let (ann, bob) = room.peaceful_pair();
    assert_eq!(room[ann].shown().sightings, []);
    room.sail_out(bob, seconds(5));
    let [friend] = room[ann].shown().sightings.clone().try_into().unwrap();
    assert_eq!((friend.id, friend.kind), (player(2).to_string(), SightingKind::Friend));
    assert!((135..=225).contains(&friend.bearing), "{}", friend.bearing);
}
