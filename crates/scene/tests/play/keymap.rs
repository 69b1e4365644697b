//! Rebinding keys.

use std::collections::BTreeSet;

use skerry_scene::{KeyAction, KeyConflict, Keymap, KeymapError, Tool};
use skerry_sim::{BoardId, Command, MasterKey, Name, State};

use crate::kit::{Link, ME, Table, join};

fn keys(keys: &[&str]) -> Vec<String> {
    keys.iter().map(|&key| key.into()).collect()
}

fn action(name: &str) -> &'static KeyAction {
    Keymap::actions().iter().find(|action| action.name == name).unwrap()
}

fn with(changes: &[(&str, &[&str])]) -> Keymap {
    Keymap::load(changes.iter().map(|(action, bound)| (action.to_string(), keys(bound))))
}

#[test]
fn every_action_has_a_name_of_its_own_and_defaults_that_conflict_with_nothing() {
    let mut keymap = Keymap::default();
    let names: BTreeSet<_> = Keymap::actions().iter().map(|action| &action.name).collect();
    assert_eq!(names.len(), Keymap::actions().len());
    for action in Keymap::actions() {
        assert_eq!(keymap.conflicts(action), [], "{}", action.name);
        assert_eq!(keymap.set(&action.name, &action.defaults), Ok(()));
    }
    assert_eq!(keymap.changes().count(), 0);
}

#[test]
fn a_conflict_shows_on_both_actions_and_only_where_both_apply() {
    let mut keymap = with(&[("battle.stop", &["KeyH", "KeyB", "F2"])]);
    let conflict = |with| [KeyConflict { key: "KeyH", with }];
    assert_eq!(keymap.conflicts(action("battle.stop")), conflict("page.help"));
    assert_eq!(keymap.conflicts(action("page.help")), conflict("battle.stop"));
    keymap.clear("page.help").unwrap();
    assert_eq!(keymap.conflicts(action("battle.stop")), []);
    keymap.reset("page.help").unwrap();
    keymap.reset("battle.stop").unwrap();
    assert_eq!(keymap, Keymap::default());
}

#[test]
fn a_bad_binding_is_refused_with_its_cause_and_changes_nothing() {
    let (mut keymap, long) = (Keymap::default(), "K".repeat(33));
    let cases: [(&str, &[&str], _); 7] = [
        ("battle.dance", &["KeyJ"], KeymapError::UnknownAction),
        ("battle.stop", &["KeyJ", ""], KeymapError::UnknownKey),
        ("battle.stop", &["Shift+KeyJ"], KeymapError::UnknownKey),
        ("battle.stop", &[&long], KeymapError::UnknownKey),
        ("battle.stop", &["Tab"], KeymapError::Reserved),
        ("explore.run", &["Control+KeyJ"], KeymapError::Chord),
        ("battle.stop", &["F1", "F2", "F3", "F4", "F5"], KeymapError::TooManyKeys),
    ];
    for (action, bound, error) in cases {
        assert_eq!(keymap.set(action, &keys(bound)), Err(error));
    }
    assert_eq!(keymap, Keymap::default());
}

#[test]
fn loading_keeps_what_makes_sense_and_gives_back_what_was_stored() {
    let keymap = with(&[
        ("gone", &["KeyJ"]),
        ("explore.up", &["KeyI", "KeyI"]),
        ("page.chat", &["<b>"]),
        ("page.help", &[]),
    ]);
    let stored: Vec<_> =
        keymap.changes().map(|(name, keys)| (name.to_owned(), keys.to_vec())).collect();
    assert_eq!(stored, [("explore.up".into(), keys(&["KeyI"])), ("page.help".into(), vec![])]);
    assert_eq!(Keymap::load(stored), keymap);
}

#[test]
fn explore_obeys_the_new_key_and_not_the_old() {
    let mut table = Table::new();
    table
        .scene
        .set_keymap(with(&[("explore.up", &["KeyI"]), ("explore.zoom-in", &["Control+KeyU"])]));
    assert_eq!(table.tap("KeyW").sent, []);
    assert!(matches!(table.tap("KeyI").sent[..], [Command::Steer { .. }, Command::Halt]));
    let scale = table.step().view.scale;
    table.press("Control+KeyU").press("Control+KeyU").wait(1.0);
    assert_eq!(table.step().view.scale, scale + 2.0, "a chord is never held");
}

#[test]
fn a_board_obeys_its_own_keys_for_tools_and_for_walking() {
    let table = skerry_sim::Table::new(BoardId(1), crate::board::lawn(), MasterKey([0; 32]));
    let mut state = State::tabletop(Name::new("Table").unwrap(), ME, table);
    state.apply(ME, &join("Me"));
    let mut table = Table::over(Link::HOST, state);
    table.scene.set_keymap(with(&[("board.move-up", &["F9"]), ("board.tool-ruler", &["KeyW"])]));
    assert!(matches!(table.tap("F9").sent[..], [Command::Steer { .. }, Command::Halt]));
    assert_eq!(table.tap("KeyW").scene.board_hud().unwrap().tool, Tool::Ruler);
    assert_eq!(table.sent.len(), 2);
}
