//! Everything that a key can be bound to, under names that never change.

use std::sync::LazyLock;

use crate::battle::{BattleBinding, COMMANDING, GROUPING, LOOKING};
use crate::limits::GROUPS;
use crate::{Binding, BoardBinding, editor, input};

/// An action's name within its section, what it does, and its default keys.
pub(crate) type Row<B> = (&'static str, B, &'static [&'static str]);

/// Where a key is pressed. Two actions can conflict only if they share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyContext {
    Explore,
    Board,
    /// Commanding an army.
    Battle,
    /// A battle as a spectator or a replay shows it.
    Watching,
}

use KeyContext::{Battle, Board, Explore, Watching};

#[derive(Debug)]
pub struct KeyAction {
    /// Its section and itself: `explore.run`, `board.undo`, `battle.stop`, `replay.pause`, `page.chat`.
    pub name: String,
    pub defaults: Vec<String>,
    pub contexts: &'static [KeyContext],
    pub(super) meaning: Meaning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Explore(Binding),
    Board(BoardBinding),
    Battle(BattleBinding),
    /// The page acts on it, and the scene never does.
    Page,
}

const EVERYWHERE: &[KeyContext] = &[Explore, Board, Battle, Watching];

const PAGE: &[(&str, &[KeyContext], &[&str])] = &[
    ("replay.pause", &[Watching], &["Space"]),
    ("replay.slower", &[Watching], &["BracketLeft"]),
    ("replay.faster", &[Watching], &["BracketRight"]),
    ("replay.back", &[Watching], &["Comma"]),
    ("replay.forward", &[Watching], &["Period"]),
    ("page.menu", EVERYWHERE, &["Escape"]),
    ("page.help", EVERYWHERE, &["KeyH", "F1"]),
    ("page.picture", EVERYWHERE, &["KeyP"]),
    ("page.fullscreen", EVERYWHERE, &["F11"]),
    ("page.chat", EVERYWHERE, &["Enter", "NumpadEnter"]),
    ("page.admit", EVERYWHERE, &["KeyY"]),
    ("page.decline", EVERYWHERE, &["KeyN"]),
    ("page.chart", &[Explore], &["KeyM"]),
    ("page.journal", &[Explore], &["KeyJ"]),
    ("page.build", &[Explore], &["KeyB"]),
    ("page.pause", &[Battle], &["F3", "Pause"]),
    ("page.search", &[Board], &["Slash"]),
    ("page.tiles", &[Board], &["F2"]),
    ("page.pieces", &[Board], &["F3"]),
    ("page.turns", &[Board], &["F4"]),
    ("page.dice", &[Board], &["F5"]),
    ("page.notes", &[Board], &["F6"]),
    ("page.table", &[Board], &["F7"]),
    ("page.boards", &[Board], &["F8"]),
];

/// These share a key in peace: the first has it only while it has a use for it.
const TAKING_TURNS: [[&str; 2]; 4] = [
    ["board.cancel", "page.menu"],
    ["board.press", "page.chat"],
    ["battle.cancel", "page.menu"],
    ["battle.press", "page.chat"],
];

pub(super) static ACTIONS: LazyLock<Vec<KeyAction>> = LazyLock::new(|| {
    let mut all = Vec::new();
    let mut add = |name, contexts: &'static [KeyContext], meaning, keys: &[&str]| {
        let defaults = keys.iter().map(|&key| key.to_owned()).collect();
        all.push(KeyAction { name, defaults, contexts, meaning });
    };
    for &(name, binding, keys) in input::BINDINGS {
        add(format!("explore.{name}"), &[Explore], Meaning::Explore(binding), keys);
    }
    for &(name, binding, keys) in editor::BINDINGS {
        add(format!("board.{name}"), &[Board], Meaning::Board(binding), keys);
    }
    for (rows, contexts) in [(LOOKING, &[Battle, Watching][..]), (COMMANDING, &[Battle])] {
        for &(name, binding, keys) in rows {
            add(format!("battle.{name}"), contexts, Meaning::Battle(binding), keys);
        }
    }
    for (name, action, modifiers) in GROUPING {
        for digit in (1..GROUPS as u8).chain([0]) {
            let meaning = Meaning::Battle(BattleBinding::Do(action(digit)));
            let key = format!("{modifiers}Digit{digit}");
            add(format!("battle.{name}-{digit}"), &[Battle, Watching], meaning, &[&key]);
        }
    }
    for &(name, contexts, keys) in PAGE {
        add(name.to_owned(), contexts, Meaning::Page, keys);
    }
    all
});

impl KeyAction {
    /// Whether it lasts as long as its key is down, and so cannot be a chord, which has no release.
    pub fn is_held(&self) -> bool {
        !matches!(
            self.meaning,
            Meaning::Explore(Binding::Do(_))
                | Meaning::Board(BoardBinding::Do(_))
                | Meaning::Battle(BattleBinding::Do(_))
                | Meaning::Page
        )
    }

    pub(super) fn competes_with(&self, other: &Self) -> bool {
        let (ours, theirs) = (&*self.name, &*other.name);
        ours != theirs
            && self.contexts.iter().any(|context| other.contexts.contains(context))
            && !TAKING_TURNS.contains(&[ours, theirs])
            && !TAKING_TURNS.contains(&[theirs, ours])
    }
}
