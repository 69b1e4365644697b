//! What each key does in a battle.

use skerry_battle::Formation;

use super::{Aimed, BattleAction};
use crate::Way;
use crate::keymap::Row;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BattleBinding {
    /// Scrolls, or moves the cursor while it is out.
    Scroll(Way),
    /// The cursor's main button.
    Press,
    /// The secondary button, of the cursor or else of the mouse.
    Order,
    /// Held, it queues orders, adds to the selection and scrolls faster.
    Queue,
    Do(BattleAction),
}

use BattleAction as A;
use BattleBinding::{Do, Scroll};

/// For those who watch as well as those who command.
pub(crate) const LOOKING: &[Row<BattleBinding>] = &[
    ("scroll-up", Scroll(Way::Up), &["ArrowUp"]),
    ("scroll-left", Scroll(Way::Left), &["ArrowLeft"]),
    ("scroll-down", Scroll(Way::Down), &["ArrowDown"]),
    ("scroll-right", Scroll(Way::Right), &["ArrowRight"]),
    ("zoom-in", Do(A::ZoomIn), &["Equal", "NumpadAdd"]),
    ("zoom-out", Do(A::ZoomOut), &["Minus", "NumpadSubtract"]),
    ("fit", Do(A::Fit), &["End"]),
    ("cursor", Do(A::ToggleCursor), &["KeyC"]),
    ("press", BattleBinding::Press, &["Enter", "NumpadEnter"]),
    ("queue", BattleBinding::Queue, &["ShiftLeft", "ShiftRight"]),
    ("cancel", Do(A::Cancel), &["Escape"]),
];

pub(crate) const COMMANDING: &[Row<BattleBinding>] = &[
    ("centre", Do(A::Centre), &["Space", "Home"]),
    ("select-army", Do(A::SelectArmy), &["KeyF", "Control+KeyA"]),
    ("next-kind", Do(A::NextKind), &["KeyT"]),
    ("order", BattleBinding::Order, &["KeyV"]),
    ("move", Do(A::Arm(Aimed::Move)), &["KeyM"]),
    ("attack-move", Do(A::Arm(Aimed::AttackMove)), &["KeyA"]),
    ("patrol", Do(A::Arm(Aimed::Patrol)), &["KeyZ"]),
    ("attack-ground", Do(A::Arm(Aimed::AttackGround)), &["KeyG"]),
    ("stop", Do(A::Stop), &["KeyS"]),
    ("hold", Do(A::Hold), &["KeyD"]),
    ("delete", Do(A::Delete), &["Delete"]),
    ("queue-switch", Do(A::ToggleQueue), &["KeyX"]),
    ("line", Do(A::Form(Formation::Line)), &["KeyQ"]),
    ("box", Do(A::Form(Formation::Box)), &["KeyW"]),
    ("spread", Do(A::Form(Formation::Spread)), &["KeyE"]),
    ("split", Do(A::Form(Formation::Split)), &["KeyR"]),
];

type OnGroup = fn(u8) -> BattleAction;

/// Each control group has all of these, on its digit key with these modifiers.
pub(crate) const GROUPING: [(&str, OnGroup, &str); 3] = [
    ("recall", A::Recall, ""),
    ("assign", A::Assign, "Control+"),
    ("reinforce", A::Reinforce, "Control+Shift+"),
];
