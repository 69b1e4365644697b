//! What buttons ask of a battle's controls, and what panels show of them.

use skerry_battle::{Formation, Kind, Side, Task, UnitId};

use crate::limits::GROUPS;

/// Something done once in a battle, by a key or a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BattleAction {
    /// The next click or tap gives this order. A button, pressed again, puts it away.
    Arm(Aimed),
    Stop,
    Hold,
    Delete,
    /// For the marches to come. The selection takes it up at once, unless it is fighting.
    Form(Formation),
    /// The switch that stands in for a held Shift: orders queue, and selections add.
    ToggleQueue,
    SelectArmy,
    /// Selects all of the army's next kind of unit.
    NextKind,
    /// Keeps only this kind in the selection; while queueing, drops it instead.
    Narrow(Kind),
    Deselect,
    /// Selects a control group, or adds it while queueing. Twice in quick succession jumps there.
    Recall(u8),
    /// Makes the selection a control group.
    Assign(u8),
    /// Adds the selection to a control group.
    Reinforce(u8),
    /// Jumps to the selection, or else to the army.
    Centre,
    /// Shows the whole board.
    Fit,
    ZoomIn,
    ZoomOut,
    /// Brings out the keyboard's cursor, or puts it away.
    ToggleCursor,
    /// Gives up the drag, or else the armed order, the cursor or the selection.
    Cancel,
}

/// An order that needs a place or a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aimed {
    /// Moves, whoever stands there.
    Move,
    /// On an enemy, it attacks that one.
    AttackMove,
    Patrol,
    AttackGround,
}

/// What the controls of a battle show. Moving the mouse does not change it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BattleHud {
    /// The army that this player commands; `None` in the lobby, for a spectator and in a replay.
    pub side: Option<Side>,
    /// Whether the selection is the player's own, and can be given orders now.
    pub can_order: bool,
    pub can_attack_ground: bool,
    /// In the order of [`Kind::ALL`].
    pub selection: Vec<KindHud>,
    /// The selected unit, if there is just one. The rest is in [`Kind::stats`].
    pub unit: Option<UnitHud>,
    /// By their digits; `None` where nobody in one is alive.
    pub groups: [Option<GroupHud>; GROUPS],
    pub formation: Formation,
    pub armed: Option<Aimed>,
    /// The switch, and not the key.
    pub is_queueing: bool,
    /// Whether [`BattleAction::Cancel`] would do anything. If not, its key is free for the menu.
    pub can_cancel: bool,
    /// The keyboard's cursor. While there is one, the key that presses it does not open chat.
    pub cursor: Option<SightHud>,
    /// Whether the mouse should be kept inside the window, unless a dialog is open.
    pub confines_mouse: bool,
}

/// All the selected units of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KindHud {
    pub kind: Kind,
    pub colour: u8,
    pub count: u32,
    pub hit_points: u32,
    pub full_hit_points: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnitHud {
    pub id: UnitId,
    pub kind: Kind,
    pub side: Side,
    /// Its team colour.
    pub colour: u8,
    pub hit_points: i16,
    /// `None` for a foe, whose orders are not shown.
    pub task: Option<Task>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GroupHud {
    pub count: u32,
    /// The most numerous.
    pub kind: Kind,
    pub colour: u8,
    pub is_selected: bool,
}

/// What the keyboard's cursor is on, for a status line or a screen reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SightHud {
    pub tile: [i32; 2],
    pub unit: Option<(Kind, Side)>,
}

/// Something that the player has done with the controls, for a lesson to tick off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feat {
    /// Selected any of their own units, by any means.
    Selected,
    /// With a box or a lasso.
    Boxed,
    /// All of a kind, by a double click or tap, or by key or button.
    SelectedKind,
    SelectedArmy,
    Moved,
    /// Dragged a march's facing.
    Faced,
    Attacked,
    AttackMoved,
    Patrolled,
    AttackedGround,
    Stopped,
    Held,
    Queued,
    Formed,
    Grouped,
    Recalled,
    /// Moved the camera by the edge, keys, a drag or the minimap.
    Scrolled,
    Zoomed,
}
