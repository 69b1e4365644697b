//! The controls of a battle: what their buttons ask for, and what their panels show.

use serde::{Deserialize, Serialize};
use skerry_battle::Task;
use skerry_scene as scene;
use ts_rs::TS;

use super::{Aimed, Formation, UnitKind};

/// Something done once in a battle. A group goes by its digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum BattleAction {
    /// The next click or tap gives this order. Asked again, it is put away.
    Arm {
        order: Aimed,
    },
    Stop,
    Hold,
    Delete,
    Form {
        formation: Formation,
    },
    /// The switch that stands in for a held Shift.
    ToggleQueue,
    SelectArmy,
    NextKind,
    /// Keeps only this kind in the selection; while queueing, drops it instead.
    Narrow {
        kind: UnitKind,
    },
    Deselect,
    /// Twice in quick succession jumps there.
    Recall {
        group: u8,
    },
    Assign {
        group: u8,
    },
    Reinforce {
        group: u8,
    },
    /// Jumps to the selection, or else to the army.
    Centre,
    Fit,
    ZoomIn,
    ZoomOut,
    ToggleCursor,
    Cancel,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct OrdersView {
    /// The one that this player commands. None in the lobby, for a spectator and in a replay.
    pub side: Option<u8>,
    /// Whether the selection is the player's own, and can be given orders now.
    pub can_order: bool,
    pub can_attack_ground: bool,
    pub selection: Vec<SelectedKind>,
    /// The selected unit, if there is just one.
    pub unit: Option<SelectedUnit>,
    /// Ten, by their digits. None where nobody in one is alive.
    pub groups: Vec<Option<GroupView>>,
    pub formation: Formation,
    pub armed: Option<Aimed>,
    /// The switch, and not the key.
    pub queueing: bool,
    /// Whether `cancel` would do anything. If not, its key is free for the menu.
    pub can_cancel: bool,
    /// The keyboard's cursor. While there is one, the key that presses it does not open chat.
    pub cursor: Option<SightView>,
    /// Whether the mouse should be kept inside the window, unless a dialog is open.
    pub confines_mouse: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SelectedKind {
    pub kind: UnitKind,
    pub colour: u8,
    pub count: u32,
    pub hit_points: u32,
    pub full_hit_points: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SelectedUnit {
    pub kind: UnitKind,
    pub side: u8,
    pub colour: u8,
    pub hit_points: i16,
    /// None for a foe.
    pub task: Option<UnitTask>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum UnitTask {
    Idle,
    Hold,
    Move,
    AttackMove,
    Patrol,
    Attack,
    AttackGround,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct GroupView {
    pub count: u32,
    /// The most numerous.
    pub kind: UnitKind,
    pub colour: u8,
    pub selected: bool,
}

/// What the keyboard's cursor is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct SightView {
    pub x: i32,
    pub y: i32,
    /// None where no unit stands, as `side` is.
    pub kind: Option<UnitKind>,
    pub side: Option<u8>,
}

impl From<BattleAction> for scene::BattleAction {
    fn from(action: BattleAction) -> Self {
        match action {
            BattleAction::Arm { order } => Self::Arm(order.into()),
            BattleAction::Stop => Self::Stop,
            BattleAction::Hold => Self::Hold,
            BattleAction::Delete => Self::Delete,
            BattleAction::Form { formation } => Self::Form(formation.into()),
            BattleAction::ToggleQueue => Self::ToggleQueue,
            BattleAction::SelectArmy => Self::SelectArmy,
            BattleAction::NextKind => Self::NextKind,
            BattleAction::Narrow { kind } => Self::Narrow(kind.into()),
            BattleAction::Deselect => Self::Deselect,
            BattleAction::Recall { group } => Self::Recall(group),
            BattleAction::Assign { group } => Self::Assign(group),
            BattleAction::Reinforce { group } => Self::Reinforce(group),
            BattleAction::Centre => Self::Centre,
            BattleAction::Fit => Self::Fit,
            BattleAction::ZoomIn => Self::ZoomIn,
            BattleAction::ZoomOut => Self::ZoomOut,
            BattleAction::ToggleCursor => Self::ToggleCursor,
            BattleAction::Cancel => Self::Cancel,
        }
    }
}

impl From<Task> for UnitTask {
    fn from(task: Task) -> Self {
        match task {
            Task::Idle => Self::Idle,
            Task::Hold => Self::Hold,
            Task::Move => Self::Move,
            Task::AttackMove => Self::AttackMove,
            Task::Patrol | Task::PatrolBack => Self::Patrol,
            Task::Attack(_) => Self::Attack,
            Task::AttackGround => Self::AttackGround,
        }
    }
}

impl From<scene::BattleHud> for OrdersView {
    fn from(hud: scene::BattleHud) -> Self {
        let kind = |it: scene::KindHud| SelectedKind {
            colour: it.colour,
            kind: it.kind.into(),
            count: it.count,
            hit_points: it.hit_points,
            full_hit_points: it.full_hit_points,
        };
        let group = |it: scene::GroupHud| GroupView {
            colour: it.colour,
            count: it.count,
            kind: it.kind.into(),
            selected: it.is_selected,
        };
        Self {
            side: hud.side.map(|side| side.0),
            can_order: hud.can_order,
            can_attack_ground: hud.can_attack_ground,
            selection: hud.selection.into_iter().map(kind).collect(),
            unit: hud.unit.map(|it| SelectedUnit {
                kind: it.kind.into(),
                side: it.side.0,
                colour: it.colour,
                hit_points: it.hit_points,
                task: it.task.map(Into::into),
            }),
            groups: hud.groups.into_iter().map(|it| it.map(group)).collect(),
            formation: hud.formation.into(),
            armed: hud.armed.map(Into::into),
            queueing: hud.is_queueing,
            can_cancel: hud.can_cancel,
            cursor: hud.cursor.map(|scene::SightHud { tile: [x, y], unit }| SightView {
                x,
                y,
                kind: unit.map(|(kind, _)| kind.into()),
                side: unit.map(|(_, side)| side.0),
            }),
            confines_mouse: hud.confines_mouse,
        }
    }
}
