//! Keys that the player has bound anew.

use skerry_app::*;

use crate::kit::{Room, seconds};

fn bind(action: &str, keys: &[&str]) -> Request {
    let keys = keys.iter().map(|&key| key.into()).collect();
    Request::Keys(KeyRequest::SetKeys { action: action.into(), keys })
}

fn key(room: &Room, device: usize, action: &str) -> KeyView {
    room[device].app.view().keys.into_iter().find(|key| key.action == action).unwrap()
}

#[test]
fn a_rebound_key_steers_in_place_of_the_old_one_after_a_restart_too() {
    let mut room = Room::default();
    let first = room.start(1, "Ann");
    room.ask(first, bind("explore.up", &["KeyI"]));
    room.ask(first, bind("board.undo", &[]));
    let ann = room.restart(first);
    let view = room[ann].app.view();
    assert!(view.bindings.contains(&Binding { control: Control::Up, keys: vec!["KeyI".into()] }));
    let undo = BoardControl::Action { action: BoardAction::Undo };
    assert!(view.board_bindings.contains(&BoardBinding { control: undo, keys: Vec::new() }));

    let start = room[ann].position_of(1);
    room.walk_inland(ann);
    assert_eq!(room[ann].position_of(1), start);
    room[ann].key("KeyI", true);
    room.run(seconds(1));
    assert_ne!(room[ann].position_of(1), start);
}

#[test]
fn a_conflict_shows_on_both_actions_until_one_is_reset_and_a_bad_key_changes_nothing() {
    let mut room = Room::default();
    let ann = room.arrive(1, "Ann");
    let usual = room[ann].app.view().keys;
    assert!(usual.iter().all(|key| key.conflicts.is_empty() && !key.changed));
    let [taken] = key(&room, ann, "battle.hold").keys.try_into().unwrap();
    room.ask(ann, bind("battle.stop", &[&taken]));
    room.ask(ann, bind("page.help", &["F9"]));
    for [action, other] in [["battle.stop", "battle.hold"], ["battle.hold", "battle.stop"]] {
        let conflict = KeyConflict { key: taken.clone(), action: other.into() };
        assert_eq!(key(&room, ann, action).conflicts, [conflict]);
    }
    room.ask(ann, Request::Keys(KeyRequest::ResetKeys { action: Some("battle.stop".into()) }));
    for bad in [bind("battle.stop", &["Tab"]), bind("battle.stop", &["a\nb"]), bind("nothing", &[])]
    {
        assert!(matches!(room.refusal(ann, bad), Notice::KeyRefused { .. }));
    }
    assert_eq!(room[ann].disk.contents().keys, [("page.help".into(), vec!["F9".into()])].into());
    room.ask(ann, Request::Keys(KeyRequest::ResetKeys { action: None }));
    room.settle();
    assert_eq!((room[ann].app.view().keys, room[ann].disk.contents().keys.len()), (usual, 0));
}
