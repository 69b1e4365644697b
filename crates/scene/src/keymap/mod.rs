//! Which keys do what, in every game and on the page, as the player has bound them.
//!
//! A key is named as `KeyboardEvent.code` names it. With Ctrl or Command it is a chord:
//! `Control+KeyZ`, or `Control+Shift+Digit1`. A front end need not release a chord.

mod actions;

use std::collections::BTreeMap;

use crate::battle::BattleBinding;
use crate::limits::{MAX_KEY_NAME, MAX_KEYS_PER_ACTION};
use crate::{Binding, BoardBinding};
pub(crate) use actions::Row;
use actions::{ACTIONS, Meaning};
pub use actions::{KeyAction, KeyContext};

/// These move the focus, or begin a chord.
const RESERVED: [&str; 5] = ["Tab", "ControlLeft", "ControlRight", "MetaLeft", "MetaRight"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keymap {
    /// Only the actions whose keys differ from their defaults.
    changes: BTreeMap<&'static str, Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum KeymapError {
    #[error("no action has that name")]
    UnknownAction,
    #[error("that is not the name of a key")]
    UnknownKey,
    #[error("Tab, Ctrl and Command cannot be bound by themselves")]
    Reserved,
    #[error("that action is held down, so its key cannot have Ctrl or Command with it")]
    Chord,
    #[error("an action has at most {MAX_KEYS_PER_ACTION} keys")]
    TooManyKeys,
}

/// A key that another action has too, somewhere that both apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyConflict<'a> {
    pub key: &'a str,
    pub with: &'static str,
}

impl Keymap {
    /// From stored [`Keymap::changes`]. An entry that makes no sense is passed over, and the rest are kept.
    pub fn load(changes: impl IntoIterator<Item = (String, Vec<String>)>) -> Self {
        let mut keymap = Self::default();
        changes.into_iter().for_each(|(action, keys)| _ = keymap.set(&action, &keys));
        keymap
    }

    /// What to store: each action whose keys are not its defaults.
    pub fn changes(&self) -> impl Iterator<Item = (&'static str, &[String])> {
        self.changes.iter().map(|(&action, keys)| (action, &keys[..]))
    }

    /// Every action, in the order of a settings page.
    pub fn actions() -> &'static [KeyAction] {
        &ACTIONS
    }

    pub fn keys<'a>(&'a self, action: &'a KeyAction) -> &'a [String] {
        self.changes.get(&*action.name).unwrap_or(&action.defaults)
    }

    /// With no keys, the action is unbound. A conflict is allowed: the first action listed wins.
    pub fn set(&mut self, action: &str, keys: &[String]) -> Result<(), KeymapError> {
        let action = find(action)?;
        if keys.len() > MAX_KEYS_PER_ACTION {
            return Err(KeymapError::TooManyKeys);
        }
        let mut distinct = Vec::new();
        for key in keys {
            check(key, action)?;
            if !distinct.contains(key) {
                distinct.push(key.clone());
            }
        }
        match distinct == action.defaults {
            true => self.changes.remove(&*action.name),
            false => self.changes.insert(&action.name, distinct),
        };
        Ok(())
    }

    pub fn clear(&mut self, action: &str) -> Result<(), KeymapError> {
        self.set(action, &[])
    }

    /// Gives one action its defaults again. [`Keymap::default`] has them all.
    pub fn reset(&mut self, action: &str) -> Result<(), KeymapError> {
        self.set(action, &find(action)?.defaults)
    }

    pub fn conflicts<'a>(&'a self, action: &'a KeyAction) -> Vec<KeyConflict<'a>> {
        let rivals = Self::actions().iter().filter(|other| action.competes_with(other));
        let shared = rivals.flat_map(|other| {
            let keys = self.keys(action).iter().filter(|key| self.keys(other).contains(key));
            keys.map(|key| KeyConflict { key, with: &other.name })
        });
        shared.collect()
    }

    /// Each of Explore's bindings, with its keys.
    pub fn bindings(&self) -> impl Iterator<Item = (Binding, &[String])> {
        Self::actions().iter().filter_map(|action| match action.meaning {
            Meaning::Explore(binding) => Some((binding, self.keys(action))),
            _ => None,
        })
    }

    /// The same on a board.
    pub fn board_bindings(&self) -> impl Iterator<Item = (BoardBinding, &[String])> {
        Self::actions().iter().filter_map(|action| match action.meaning {
            Meaning::Board(binding) => Some((binding, self.keys(action))),
            _ => None,
        })
    }

    pub(crate) fn on_board(&self, key: &str) -> Option<BoardBinding> {
        let Meaning::Board(binding) = self.meaning(KeyContext::Board, key)? else { return None };
        Some(binding)
    }

    pub(crate) fn in_battle(&self, context: KeyContext, key: &str) -> Option<BattleBinding> {
        let Meaning::Battle(binding) = self.meaning(context, key)? else { return None };
        Some(binding)
    }

    /// What a key does to an avatar, in Explore or on a board.
    pub(crate) fn for_avatar(&self, context: KeyContext, key: &str) -> Option<Binding> {
        match self.meaning(context, key)? {
            Meaning::Explore(binding) => Some(binding),
            Meaning::Board(BoardBinding::Faster) => Some(Binding::Run),
            Meaning::Board(BoardBinding::Move(way)) => Some(Binding::Move(way)),
            _ => None,
        }
    }

    fn meaning(&self, context: KeyContext, key: &str) -> Option<Meaning> {
        let mut actions = Self::actions().iter().filter(|it| it.contexts.contains(&context));
        actions.find(|it| self.keys(it).iter().any(|bound| bound == key)).map(|it| it.meaning)
    }
}

fn find(name: &str) -> Result<&'static KeyAction, KeymapError> {
    Keymap::actions().iter().find(|action| action.name == name).ok_or(KeymapError::UnknownAction)
}

fn check(key: &str, action: &KeyAction) -> Result<(), KeymapError> {
    let chorded = key.strip_prefix("Control+").map(|it| it.strip_prefix("Shift+").unwrap_or(it));
    let code = chorded.unwrap_or(key);
    let is_a_code = (1..=MAX_KEY_NAME).contains(&code.len())
        && code.bytes().all(|byte| byte.is_ascii_alphanumeric());
    if !is_a_code {
        Err(KeymapError::UnknownKey)
    } else if RESERVED.contains(&code) {
        Err(KeymapError::Reserved)
    } else if chorded.is_some() && action.is_held() {
        Err(KeymapError::Chord)
    } else {
        Ok(())
    }
}
