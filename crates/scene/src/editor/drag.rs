//! The life of a gesture: it is pressed, streams what it can, and is released or given up.

use glam::Vec2;
use skerry_sim::{Command, Refusal, TableCommand};
use skerry_world::{Layer, SEA_LEVEL, Tile, TileRef};

use super::gesture::{Gesture, Work};
use super::{BoardBinding, Editor, Pointer, Role, Tool};
use crate::PointerKind;
use crate::space::{centre_of, floor_at, pos};
use crate::tabletop::{Aim, Stop};

/// Seconds between the commands of a drag: a tick, which is a quarter of what a host orders.
const STREAM_SECONDS: f64 = 0.05;
/// With this many commands on their way, a drag keeps the rest until the host catches up.
const MAX_BACKLOG: usize = 24;
/// A finger sends nothing for this long, in seconds, since a second may be about to join it.
const SECOND_FINGER_SECONDS: f64 = 0.2;
/// A second finger that comes within this long takes the stroke back. A later one only ends it.
const STRAY_STROKE_SECONDS: f64 = 0.6;
const LONG_PRESS_SECONDS: f64 = 0.55;

impl Editor {
    pub(super) fn press(&mut self, kind: PointerKind, now: f64) {
        self.interrupt(now);
        self.camera.catch();
        if self.keys.is_held(BoardBinding::Point) {
            return self.ping_here();
        }
        self.gesture = self.gesture_here(kind, now);
        if let Some(id) = self.gesture.as_ref().and_then(|gesture| gesture.work.piece()) {
            self.selected_piece = Some(id);
        }
    }

    /// The first press of the cursor begins a drag, and the second ends it.
    pub(super) fn press_cursor(&mut self, now: f64) {
        if !matches!(self.pointer, Pointer::Cursor(_)) {
            return;
        }
        if self.gesture.is_none() {
            self.press(PointerKind::Mouse, now);
            let Some(gesture) = &self.gesture else { return };
            self.pointer = Pointer::Cursor(gesture.start.tile);
            if !matches!(gesture.work, Work::Spot | Work::Pan(_)) {
                return;
            }
        }
        self.release(now);
    }

    /// Follows the pointer, which has moved or had the board move under it.
    pub(super) fn follow_pointer(&mut self) {
        let Some(mut gesture) = self.gesture.take() else { return };
        self.track(&mut gesture);
        let at = self.pointer.on_screen();
        if gesture.has_moved
            && let Some(id) = gesture.work.piece()
            && let Some(command) = self.plan(&gesture).pop()
            && !self
                .board()
                .pieces
                .get(&id)
                .is_some_and(|piece| self.state().may_move(self.me, piece))
        {
            self.refusal = self.state().check(self.me, &command.into()).err();
            let Some(at) = at else { return };
            gesture.work = Work::Pan(at);
        }
        if let (Work::Pan(last), Some(at), true) = (&mut gesture.work, at, gesture.has_moved) {
            self.camera.drag(at - std::mem::replace(last, at));
        }
        self.gesture = Some(gesture);
    }

    /// What a held gesture does as time passes.
    pub(super) fn hold(&mut self, now: f64) {
        let Some(mut gesture) = self.gesture.take() else { return };
        let age = now - gesture.since;
        let can_ping = match gesture.work {
            Work::Pan(_) => true,
            // Whoever holds something is thinking where to put it.
            Work::Carry(_) | Work::Shift { .. } | Work::ShiftArea(_) => false,
            _ => gesture.is_touch() && self.pasting.is_none(),
        };
        if can_ping && !gesture.has_moved && !gesture.has_pinged && age >= LONG_PRESS_SECONDS {
            gesture.has_pinged = true;
            self.ping_here();
        }
        let is_meant = !gesture.is_touch() || (gesture.has_moved && age >= SECOND_FINGER_SECONDS);
        let is_due = gesture.sent_at.is_none_or(|sent| now - sent >= STREAM_SECONDS);
        if is_meant && is_due && self.foresight.backlog() < MAX_BACKLOG {
            self.stream(&mut gesture, now);
        }
        self.gesture = Some(gesture);
    }

    pub(super) fn release(&mut self, now: f64) {
        self.follow_pointer();
        let Some(mut gesture) = self.gesture.take() else { return };
        self.rested_on = Some(gesture.end.tile);
        if gesture.was_a_ping() {
            return;
        }
        match (gesture.work.clone(), self.kit.tool) {
            (Work::Stroke(_), _) | (_, Tool::Ruler | Tool::Circle | Tool::Cone) => {
                self.stream(&mut gesture, now)
            }
            (Work::Pan(_), _) if gesture.has_moved && gesture.is_touch() => self.camera.throw(),
            (Work::Pan(_), _) if gesture.has_moved => {}
            (Work::Pan(_), _) if self.selected_piece.is_some() => self.selected_piece = None,
            (Work::Pan(_), _) => self.walk_here(),
            (_, Tool::Pick) => self.pick_here(),
            (Work::Span, Tool::Select) => {
                let is_dismissal = gesture.travel() == (0, 0) && self.selection.is_some();
                self.selection = self.span(&gesture).filter(|_| !is_dismissal);
            }
            (Work::Span, Tool::Area) if gesture.travel() == (0, 0) => {
                let mut areas = self.board().areas.iter();
                self.selected_area = areas.rposition(|area| area.rect.contains(gesture.end.tile));
            }
            _ => self.carry_out(&gesture),
        }
        self.kit.stir(&[]);
    }

    /// The press has ended with no release. A stroke that was well under way is kept.
    pub(super) fn interrupt(&mut self, now: f64) {
        match self.gesture.take() {
            Some(mut gesture @ Gesture { work: Work::Stroke(_), has_moved: true, .. })
                if now - gesture.since >= STRAY_STROKE_SECONDS =>
            {
                self.stream(&mut gesture, now);
            }
            gesture => {
                self.gesture = gesture;
                self.abandon();
            }
        }
    }

    /// Takes back all that the gesture has done.
    pub(super) fn abandon(&mut self) {
        match self.gesture.take().filter(|gesture| gesture.sent_at.is_some()) {
            Some(Gesture { work: Work::Stroke(_), .. }) => self.issue(TableCommand::CancelDrag),
            Some(_) => self.issue(TableCommand::Measure(None)),
            None => return,
        };
    }

    /// A click of the secondary button walks, or takes the tile that it is on.
    pub(super) fn click_aside(&mut self) {
        match self.kit.tool {
            Tool::Play => self.walk_here(),
            tool if tool.lays_tile() => self.pick_here(),
            _ => {}
        }
    }

    /// Sends what a stroke or a ruler has done since it last did, unless that changes nothing.
    fn stream(&mut self, gesture: &mut Gesture, now: f64) {
        let is_stroke = matches!(&gesture.work, Work::Stroke(points) if !points.is_empty());
        if !is_stroke && !matches!(self.kit.tool, Tool::Ruler | Tool::Circle | Tool::Cone) {
            return;
        }
        self.foresight.catch_up();
        let commands = self.plan(gesture);
        if let Work::Stroke(points) = &mut gesture.work {
            points.clear();
        }
        let is_idle = match commands.as_slice() {
            [] => true,
            [TableCommand::Measure(ruler)] => self.own_ruler() == ruler.as_ref(),
            [first, ..] => {
                self.foresight.check(first.clone()).is_ok()
                    && self.foresight.suppose(&commands).as_ref() == Some(self.board())
            }
        };
        if !is_idle && commands.into_iter().all(|command| self.issue(command)) {
            gesture.sent_at = Some(now);
            self.raise_dust(gesture);
        }
    }

    fn carry_out(&mut self, gesture: &Gesture) {
        let (commands, areas) = (self.plan(gesture), self.board().areas.len());
        if commands.is_empty() || !commands.into_iter().all(|command| self.issue(command)) {
            return;
        }
        let board = self.board().rect();
        match (&gesture.work, self.pasting.take()) {
            (_, Some(pasting)) => {
                self.selection = pasting.landing(gesture.end.tile).intersection(board)
            }
            (&Work::Shift { from, turns }, _) => {
                self.selection =
                    Self::landing(gesture, from, turns).and_then(|to| to.intersection(board));
            }
            (Work::Span, _) if self.kit.tool == Tool::Area => self.selected_area = Some(areas),
            _ if self.kit.tool == Tool::Piece => {
                self.selected_piece = Some(self.kit.next_id());
                // A player has one hero, and next wants to move it.
                if self.role() == Role::Player {
                    self.take_up(Tool::Play);
                }
            }
            _ => {}
        }
        self.raise_dust(gesture);
    }

    fn raise_dust(&mut self, gesture: &Gesture) {
        let stands = !matches!(
            self.kit.options.tile.rules().layer,
            Layer::Block | Layer::Sea(_) | Layer::Own
        );
        let is_dusty = match self.kit.tool {
            Tool::Select | Tool::Arrival | Tool::Erase => true,
            tool => tool.lays_tile() && (stands || self.kit.options.stack),
        };
        if is_dusty && self.board().rect().contains(gesture.end.tile) {
            let level = floor_at(&mut gesture.terrain.reader(), gesture.end.tile, gesture.ceiling);
            self.puffs.add(centre_of(gesture.end.tile).extend(level.into()), 0.5);
        }
    }

    fn aim_at_board(&self, stop: Stop) -> Option<Aim> {
        let aim = self.aim(&self.board().terrain, self.ceiling(), stop, Vec2::ZERO);
        aim.filter(|aim| self.board().rect().contains(aim.tile))
    }

    fn walk_here(&mut self) {
        if let Some(aim) = self.aim_at_board(Stop::Ground).filter(|_| self.can_walk()) {
            // On a cliff's face, the place itself is on the border between two tiles.
            let middle = centre_of(aim.tile);
            let command = Command::MoveTo(pos(aim.at.truncate().clamp(middle - 0.4, middle + 0.4)));
            match self.state().check(self.me, &command) {
                Ok(()) => self.walk = Some(command),
                Err(refusal) => self.refuse(refusal),
            }
        }
    }

    fn ping_here(&mut self) {
        if let Some(aim) = self.aim_at_board(Stop::Anything).filter(|_| self.role() >= Role::Player)
        {
            self.issue(TableCommand::Ping(aim.tile.centre()));
        }
    }

    fn pick_here(&mut self) {
        let Some(aim) = self.aim_at_board(Stop::Anything) else { return };
        let stack = self.board().terrain.reader().stack(aim.tile);
        let ground = || match stack.floor(aim.level.min(self.ceiling())) {
            Some((height, block)) if height >= SEA_LEVEL => block.clone(),
            Some((-2.., _)) => Tile::Shallows.into(),
            _ => Tile::Sea.into(),
        };
        let tile = aim.thing.clone().unwrap_or_else(ground);
        if !matches!(tile, TileRef::Unknown(_)) {
            self.kit.set_tile(tile);
            self.take_up(self.kit.laying_tool);
        }
    }

    pub(super) fn refuse(&mut self, refusal: Refusal) {
        if refusal != Refusal::Unchanged {
            self.refusal = Some(refusal);
        }
    }
}
