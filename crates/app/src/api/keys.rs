//! Every key in the app, and changing what it does. The profile keeps the changes.

use serde::{Deserialize, Serialize};
use skerry_scene::{KeyAction, Keymap};
use ts_rs::TS;

use super::KeyContext;

/// `action` is a name from `ViewModel.keys`.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum KeyRequest {
    /// These in place of all that it had; with none, it is cleared. A conflict is allowed, and shown.
    SetKeys { action: String, keys: Vec<String> },
    /// Gives an action its usual keys, or with none every action.
    ResetKeys { action: Option<String> },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct KeyView {
    /// Its section and itself: `explore.run`, `board.undo`, `battle.stop`, `replay.pause`, `page.chat`.
    pub action: String,
    /// As `KeyboardEvent.code` names them, or chords such as `Control+Shift+KeyZ`.
    pub keys: Vec<String>,
    pub contexts: Vec<KeyContext>,
    /// It lasts as long as its key is down, and so cannot have a chord.
    pub held: bool,
    /// Its keys are not the usual ones.
    pub changed: bool,
    pub conflicts: Vec<KeyConflict>,
}

/// A key that another action has too, somewhere that both apply. The first in the list wins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct KeyConflict {
    pub key: String,
    pub action: String,
}

impl KeyView {
    pub(crate) fn all(keymap: &Keymap) -> Vec<Self> {
        let conflict = |it: skerry_scene::KeyConflict| KeyConflict {
            key: it.key.into(),
            action: it.with.into(),
        };
        let view = |action: &KeyAction| Self {
            action: action.name.clone(),
            keys: keymap.keys(action).into(),
            contexts: action.contexts.iter().map(|&context| context.into()).collect(),
            held: action.is_held(),
            changed: keymap.keys(action) != action.defaults,
            conflicts: keymap.conflicts(action).into_iter().map(conflict).collect(),
        };
        Keymap::actions().iter().map(view).collect()
    }
}
