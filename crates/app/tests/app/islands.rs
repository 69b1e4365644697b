//! Claiming an island, and building on it with the editor.

use skerry_app::*;

use crate::kit::{Room, hindered, player, seconds};

const MIDDLE: [f32; 2] = [640.0, 380.0];

/// Bob stands on his own island, with the gold of the treasures that he dug up to claim it.
fn claimed() -> (Room, usize, usize) {
    let mut room = Room::default();
    let (ann, bob) = room.peaceful_pair();
    room.reach_harbour(bob);
    room.on_voyage(bob, VoyageRequest::Buy { purchase: Purchase::Map });
    room.on_voyage(bob, VoyageRequest::Buy { purchase: Purchase::Map });
    while room[bob].voyage().claim.is_none_or(|offer| offer.obstacle.is_some()) {
        room.dig_up(bob);
    }
    let build = VoyageRequest::SetBuilding { building: true };
    assert_eq!(room.voyage_refusal(bob, build), hindered(Obstacle::NotYourIsland));
    room.on_voyage(bob, VoyageRequest::Claim);
    (room, ann, bob)
}

fn edit(room: &mut Room, device: usize, request: EditorRequest) {
    room.ask(device, Request::Editor(request));
    room.run(seconds(1) / 2);
}

#[test]
fn the_editor_builds_on_a_claim_for_all_to_see_and_undoes_and_what_is_built_is_saved() {
    let (mut room, ann, bob) = claimed();
    assert_eq!(room[ann].news(NewsKind::Claimed)[0].who, "Bob");
    assert_eq!(room[bob].shown().hint, Some(Hint::Build));
    room.on_voyage(bob, VoyageRequest::SetBuilding { building: true });
    let editor = |room: &Room| room[bob].shown().editor.clone().unwrap();
    assert_eq!((editor(&room).tool, editor(&room).can_undo), (Tool::Brush, false));
    assert!(
        editor(&room).tools.contains(&Tool::Fill) && !editor(&room).tools.contains(&Tool::Piece)
    );

    let (bare, stood) = (room[ann].map(), room[bob].place());
    edit(&mut room, bob, EditorRequest::ChooseTile { tile: "marble".into() });
    room.click_screen(bob, MIDDLE);
    let built = room[ann].map();
    assert!(built != bare && editor(&room).can_undo);
    assert_eq!(room[bob].place(), stood, "the click also walked");
    edit(&mut room, bob, EditorRequest::DoOnBoard { action: BoardAction::Undo });
    assert!(editor(&room).can_redo && room[ann].map() != built);
    edit(&mut room, bob, EditorRequest::DoOnBoard { action: BoardAction::Redo });
    assert_eq!(room[ann].map(), built);

    room.on_voyage(bob, VoyageRequest::SetBuilding { building: false });
    assert_eq!(room[bob].shown().editor, None);
    room.walk_inland(bob);
    assert_ne!(room[bob].place(), stood);
    room.assert_in_step(ann, bob);

    room.quit(bob);
    room.quit(ann);
    let ann = room.relaunch(ann);
    room.continue_latest(ann);
    assert_eq!(room[ann].map(), built);
}

#[test]
fn a_friend_builds_only_while_they_have_leave() {
    let (mut room, ann, bob) = claimed();
    room.travel(ann, room[bob].place());
    let plot = room[ann].voyage().plot.unwrap();
    assert_eq!(
        (&*plot.owner_name, plot.yours, room[ann].voyage().may_build),
        ("Bob", false, false)
    );

    let leave = |allowed| VoyageRequest::LetBuildHere { player: player(1).to_string(), allowed };
    room.on_voyage(bob, leave(true));
    room.on_voyage(ann, VoyageRequest::SetBuilding { building: true });
    assert!(room[ann].shown().editor.is_some());
    room.on_voyage(bob, leave(false));
    assert_eq!(room[ann].shown().editor, None);
}
