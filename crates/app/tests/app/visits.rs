//! Links that carry a seed and a place.

use skerry_app::*;
use skerry_world::{TilePos, WORLD_LIMIT};

use crate::kit::*;

fn visit(room: &mut Room, device: usize, at: Option<&str>) -> TilePos {
    room[device].app.visit("links", at);
    room.run(seconds(1));
    room.run_until(|room| room[device].screen() == Screen::Playing);
    let (seed, tile) = room[device].app.whereabouts().unwrap();
    assert_eq!(seed, "links");
    tile
}

#[test]
fn a_link_starts_a_voyage_at_its_place_even_for_a_player_with_no_name() {
    let mut room = Room::default();
    let device = room.launch(1, Disk::default());
    let beach = visit(&mut room, device, None);
    for far in [TilePos::new(5000, -700), TilePos::new(WORLD_LIMIT - 1, 1 - WORLD_LIMIT)] {
        let reached = visit(&mut room, device, Some(&format!("{},{}", far.x, far.y)));
        assert!(reached.squared_distance(far) < 64 * 64, "{reached:?}");
    }
    assert_eq!(visit(&mut room, device, Some(&format!("{}, {}", beach.x, beach.y))), beach);
    assert_eq!(room[device].errors(), []);
}

#[test]
fn a_broken_link_is_explained_and_leaves_the_game_alone() {
    let mut room = Room::default();
    let device = room.start(1, "Ada");
    let before = room[device].app.whereabouts();
    for (seed, at) in
        [("sea", "12"), ("sea", "1.5,2"), ("", "1,2"), ("sea", "-9223372036854775808,0")]
    {
        room[device].events.clear();
        room[device].app.visit(seed, Some(at));
        room.run(seconds(1));
        let is_refusal = |event: &Event| {
            matches!(event, Event::Error(Notice::PlaceInvalid { .. } | Notice::OutsideWorld))
        };
        assert!(room[device].events.iter().any(is_refusal), "{seed:?} at {at:?}");
        assert_eq!(room[device].app.whereabouts(), before);
    }
}
