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

/// Cy arrives beside the crew, in a free-for-all.
fn crewed_with_a_rival() -> (Room, [usize; 3]) {
    let (mut room, ann, bob) = crewed();
    let cy = room.arrive(3, "Cy");
    room.join(cy, ann);
    room.on_voyage(ann, VoyageRequest::SetTerms { terms: Terms::FreeForAll });
    room.run(seconds(2));
    (room, [ann, bob, cy])
}

#[test]
fn a_chase_ends_when_the_helm_is_taken_away() {
    let (mut room, [ann, bob, cy]) = crewed_with_a_rival();
    room.on_voyage(bob, VoyageRequest::TakeHelm);
    room.click_on(bob, room[cy].place());
    room.run_until(|room| room[cy].voyage().health.now < 100);
    room.on_voyage(ann, VoyageRequest::TakeHelm);
    room.run(seconds(1));
    let health = room[cy].voyage().health;
    room.run(seconds(5));
    assert_eq!(room[cy].voyage().health, health);
}

#[test]
fn a_gunner_is_told_of_waking_as_their_captain_is() {
    let (mut room, [ann, bob, cy]) = crewed_with_a_rival();
    room.click_on(cy, room[ann].place());
    room.run_until(|room| room[bob].voyage().sunk.is_some());
    room.run(seconds(5));
    assert_eq!([ann, bob].map(|device| room[device].news(NewsKind::Woke).len()), [1, 1]);
}
