//! The hand on a board: the camera, the tools, and what they make of a press, a drag and a release.
//!
//! Input becomes a [`gesture`], a gesture has a [`plan`] of commands, and a plan is either shown as a
//! [`preview`] or issued. The editor reads the board as it will be once all that it issued is done.

mod actions;
mod bindings;
mod clipboard;
mod drag;
mod gesture;
mod input;
mod kit;
mod overlay;
mod plan;
mod preview;
mod request;
mod tool;
mod viewing;

use std::collections::BTreeMap;

use glam::{DVec3, Vec2};
use skerry_sim::{
    Area, Board, BoardId, Command, Piece, PieceId, PlayerId, Refusal, Ruler, State, Table,
    TableCommand,
};
use skerry_world::{SEA_LEVEL, TilePos, TileRect};

pub(crate) use bindings::BINDINGS;
pub use bindings::BoardBinding;
pub(crate) use kit::Kit;
pub use request::{BoardAction, BoardHud, Choice, CursorHud};
pub use tool::{FogShape, Role, Tool, ToolOptions};

use crate::camera::FreeCamera;
use crate::input::{Hands, HeldKeys, LONGEST_STEP};
use crate::stage::Puffs;
use crate::tabletop::{Pings, Slice};
use crate::timeline::Foresight;
use crate::{PointerKind, Viewport};
use clipboard::Pasting;
use gesture::Gesture;
use preview::Preview;

/// What the tool is pointed with.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Pointer {
    Absent,
    /// A mouse, or a finger that is down, in CSS pixels.
    At(Vec2),
    Cursor(TilePos),
}

impl Pointer {
    fn on_screen(self) -> Option<Vec2> {
        if let Self::At(at) = self { Some(at) } else { None }
    }
}

pub(crate) struct Editor {
    me: PlayerId,
    foresight: Foresight,
    pub kit: Kit,
    pub camera: FreeCamera,
    pub slice: Slice,
    /// As each board was left, for when the game master comes back to it.
    left: BTreeMap<BoardId, (FreeCamera, Option<i16>)>,
    is_as_player: bool,
    /// The left edge of the panel that is open at the side, in CSS pixels.
    pub dock: Option<f32>,
    /// With when each would next repeat.
    keys: HeldKeys<BoardBinding, f64>,
    hands: Hands,
    pointer: Pointer,
    gesture: Option<Gesture>,
    preview: Option<Preview>,
    /// Where the last gesture ended. Until the pointer leaves, its result shows, and no preview.
    rested_on: Option<TilePos>,
    selection: Option<TileRect>,
    pasting: Option<Pasting>,
    selected_piece: Option<PieceId>,
    selected_area: Option<usize>,
    /// Where the avatar is drawn.
    walker: Option<DVec3>,
    walk: Option<Command>,
    refusal: Option<Refusal>,
    stepped_at: f64,
    pub puffs: Puffs,
    pub pings: Pings,
}

impl Editor {
    /// `None` unless the state is of a table.
    pub fn new(
        me: PlayerId,
        state: &State,
        kit: &Kit,
        viewport: Viewport,
        now: f64,
    ) -> Option<Self> {
        Some(Self::with(me, Foresight::new(me, state)?, kit, viewport, now))
    }

    pub fn with(
        me: PlayerId,
        foresight: Foresight,
        kit: &Kit,
        viewport: Viewport,
        now: f64,
    ) -> Self {
        let table = foresight.table();
        let mut editor = Self {
            me,
            kit: kit.for_another_game(),
            camera: FreeCamera::new(viewport, table.board.rect()),
            slice: Slice::new(&table.board.terrain),
            pings: Pings::after(foresight.confirmed().ticks()),
            foresight,
            left: BTreeMap::new(),
            is_as_player: false,
            dock: None,
            keys: HeldKeys::default(),
            hands: Hands::default(),
            pointer: Pointer::Absent,
            gesture: None,
            preview: None,
            rested_on: None,
            selection: None,
            pasting: None,
            selected_piece: None,
            selected_area: None,
            walker: None,
            walk: None,
            refusal: None,
            stepped_at: now,
            puffs: Puffs::default(),
        };
        editor.take_first_look();
        editor
    }

    /// `unconfirmed` is as for [`Foresight::confirm`]. Returns whether another board is now on show.
    pub fn confirm(&mut self, state: &State, unconfirmed: usize) -> bool {
        let last = self.foresight.confirmed_table();
        let (id, board) = (last.board_id, last.board.clone());
        let was_seated = self.role() > Role::Onlooker;
        self.foresight.confirm(state, unconfirmed);
        let table = self.foresight.confirmed_table();
        self.pings.notice(&table.pings, self.me);
        let is_another = table.board_id != id || table.board.rect() != board.rect();
        if is_another {
            self.kit.drop_tiles_of(&board, &table.board);
            self.change_board(id);
        } else if !was_seated && self.role() > Role::Onlooker {
            self.take_first_look();
        }
        if self.kit.tool.role() > self.role() {
            self.gesture = None;
            self.take_up(Tool::Play);
        }
        self.is_as_player &= state.owner() == self.me;
        is_another
    }

    /// Sends a command, and shows its effect at once. One that is refused is explained instead.
    pub fn issue(&mut self, command: TableCommand) -> bool {
        let ping = if let TableCommand::Ping(at) = command { Some(at) } else { None };
        let issued = self.foresight.issue(command).map_err(|refusal| self.refuse(refusal)).is_ok();
        if let Some(at) = ping.filter(|_| issued) {
            self.pings.add(self.me, at);
        }
        issued
    }

    /// The commands for the table, and one for the avatar if a click has sent it somewhere.
    pub fn take_commands(&mut self, now: f64) -> (Vec<Command>, Option<Command>) {
        let elapsed = (now - std::mem::replace(&mut self.stepped_at, now)).clamp(0.0, LONGEST_STEP);
        self.repeat_input(elapsed, now);
        self.hold(now);
        if self.walk.is_some() {
            self.camera.follow();
        }
        (self.foresight.take_commands().collect(), self.walk.take())
    }

    pub fn take_refusal(&mut self) -> Option<Refusal> {
        self.refusal.take()
    }

    pub fn hud(&self) -> BoardHud {
        let cursor = match self.pointer {
            Pointer::Cursor(at) => {
                let stack = self.board().terrain.reader().stack(at);
                let top = stack.topmost(self.ceiling()).filter(|_| !self.is_fogged(at));
                Some(CursorHud {
                    at,
                    top: top.map(|(height, tile)| (height, tile.clone())),
                    piece: self.piece_under(PointerKind::Mouse),
                    is_pressed: self.gesture.is_some(),
                })
            }
            _ => None,
        };
        let ledger = self.foresight.is_on_plot().then(|| &self.state().voyage().ledger);
        BoardHud {
            role: self.role(),
            tools: Tool::ALL.into_iter().filter(|&tool| self.has(tool)).collect(),
            tool: self.kit.tool,
            options: self.kit.options.clone(),
            brush_size: self.kit.brush_size(),
            slice: self.slice.chosen(),
            slice_range: if ledger.is_some() { [SEA_LEVEL; 2] } else { self.slice.range() },
            grid: self.kit.grid,
            view_as_player: self.is_as_player,
            can_undo: self.table().can_undo(self.me)
                || ledger.is_some_and(|it| it.can_undo(self.me)),
            can_redo: self.table().can_redo(self.me)
                || ledger.is_some_and(|it| it.can_redo(self.me)),
            selection: self.selection,
            can_paste: self.kit.clipboard.is_some()
                && ledger.is_none()
                && self.role() >= Role::Builder,
            is_pasting: self.pasting.is_some(),
            selected_piece: self.selected_piece,
            selected_area: self.selected_area,
            can_cancel: self.can_cancel(),
            cursor,
        }
    }

    pub fn me(&self) -> PlayerId {
        self.me
    }

    /// The latest from the host, for all that is not the board.
    pub fn confirmed(&self) -> (&State, &Table) {
        (self.foresight.confirmed(), self.foresight.confirmed_table())
    }

    pub fn board(&self) -> &Board {
        &self.table().board
    }

    pub fn own_ruler(&self) -> Option<&Ruler> {
        self.table().rulers.get(&self.me)
    }

    pub fn role(&self) -> Role {
        let state = self.foresight.confirmed();
        match state.is_present(self.me) {
            false => Role::Onlooker,
            true if self.foresight.is_on_plot() => Role::Builder,
            true if state.owner() == self.me => Role::GameMaster,
            true if state.may_build(self.me) => Role::Builder,
            true => Role::Player,
        }
    }

    pub fn selected_piece(&self) -> Option<(PieceId, &Piece)> {
        self.selected_piece.and_then(|id| Some((id, &**self.board().pieces.get(&id)?)))
    }

    fn has(&self, tool: Tool) -> bool {
        tool.role() <= self.role() && (tool.suits_an_island() || !self.foresight.is_on_plot())
    }

    fn selected_area(&self) -> Option<&Area> {
        self.board().areas.get(self.selected_area?)
    }

    fn state(&self) -> &State {
        self.foresight.state()
    }

    fn table(&self) -> &Table {
        self.foresight.table()
    }

    fn can_walk(&self) -> bool {
        self.role() >= Role::Player && self.foresight.confirmed_table().shows_avatars
    }

    /// Works out what was issued, and lets go of whatever is no longer there.
    fn catch_up(&mut self) {
        self.foresight.catch_up();
        self.slice.survey(&self.foresight.table().board.terrain);
        let selected = self.selected_piece().filter(|(_, piece)| self.shows(piece));
        self.selected_piece = selected.map(|(id, _)| id);
        self.selected_area = self.selected_area.filter(|&index| index < self.board().areas.len());
    }
}
