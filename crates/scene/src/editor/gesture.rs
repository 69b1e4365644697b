//! One use of a tool, from press to release. A pointer that hovers is one that is about to press.

use glam::Vec2;
use skerry_sim::{Area, Drag, PieceId};
use skerry_world::{Family, Layer, Look, Terrain, TilePos, TileRect};

use super::{Editor, FogShape, Pointer, Tool};
use crate::PointerKind;
use crate::space::{centre_of, to_point};
use crate::tabletop::{Aim, Stop};

/// A stroke may wander this many tiles off the board, so that a wide brush can just touch its edge.
const OVERSHOOT: u32 = 32;

pub(super) struct Gesture {
    pub work: Work,
    pub start: Aim,
    pub end: Aim,
    /// How `end` is found, and in what: the board as it was, which the drag does not move.
    stop: Stop,
    pub terrain: Terrain,
    pub ceiling: i16,
    /// Where a pointer went down; `None` for the keyboard's cursor.
    pub press: Option<(Vec2, PointerKind)>,
    /// From the pointer to what it holds, in CSS pixels.
    grip: Vec2,
    pub since: f64,
    pub has_moved: bool,
    pub has_pinged: bool,
    /// When it last sent anything that took effect.
    pub sent_at: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Work {
    /// Leaves a trail. These are its points that are not sent yet, after the last that was.
    Stroke(Vec<TilePos>),
    /// Stretches from the press to the pointer.
    Span,
    /// Acts where it is let go.
    Spot,
    Carry(PieceId),
    /// Moves the selection.
    Shift {
        from: TileRect,
        turns: u8,
    },
    ShiftArea(Area),
    /// Drags the board from here, or else is a click on the ground.
    Pan(Vec2),
}

impl Gesture {
    pub fn drag(&self) -> Drag {
        if self.sent_at.is_some() { Drag::Continues } else { Drag::Begins }
    }

    pub fn is_touch(&self) -> bool {
        matches!(self.press, Some((_, PointerKind::Touch)))
    }

    /// A long press does nothing more, unless it goes on to be a drag.
    pub fn was_a_ping(&self) -> bool {
        self.has_pinged && !self.has_moved
    }

    /// How far it has come, in tiles.
    pub fn travel(&self) -> (i64, i64) {
        (self.end.tile.x - self.start.tile.x, self.end.tile.y - self.start.tile.y)
    }
}

impl Editor {
    /// What a press would begin, where the pointer or the cursor is.
    pub(super) fn gesture_here(&self, kind: PointerKind, now: f64) -> Option<Gesture> {
        let (terrain, mut ceiling) = (self.board().terrain.clone(), self.ceiling());
        let mut start = self.aim(&terrain, ceiling, self.stop(), Vec2::ZERO)?;
        let press = self.pointer.on_screen().map(|at| (at, kind));
        let work = self.work_at(&start, kind);
        let mut grip = Vec2::ZERO;
        if let Some(piece) = work.piece().and_then(|id| self.board().pieces.get(&id)) {
            ceiling = self.ceiling_for(Some(piece));
            start = Aim::down_on(&terrain, piece.at, piece.ceiling, Stop::Ground);
            let view = self.camera.view();
            let foot = to_point(&view, centre_of(piece.at).extend(start.at.z));
            let foot = Vec2::from(view.to_screen(foot)) / view.pixel_ratio;
            grip = press.map_or(grip, |(at, _)| foot - at);
        }
        let stop = match work {
            Work::Carry(_) => Stop::Ground,
            _ if self.builds_level() && self.kit.tool != Tool::Fill => Stop::Plane(start.at.z),
            _ => self.stop(),
        };
        Some(Gesture {
            work,
            end: start.clone(),
            start,
            stop,
            terrain,
            ceiling,
            press,
            grip,
            since: now,
            has_moved: false,
            has_pinged: false,
            sent_at: None,
        })
    }

    /// Brings a gesture's end to where the pointer is now.
    pub(super) fn track(&self, gesture: &mut Gesture) {
        gesture.has_moved |= match (gesture.press, self.pointer) {
            (Some((from, kind)), Pointer::At(at)) => from.distance(at) > crate::input::slip(kind),
            (_, Pointer::Cursor(tile)) => tile != gesture.start.tile,
            _ => false,
        };
        let aim = self.aim(&gesture.terrain, gesture.ceiling, gesture.stop, gesture.grip);
        let Some(aim) = aim.filter(|_| gesture.has_moved) else { return };
        if let Work::Stroke(points) = &mut gesture.work
            && aim.tile != gesture.end.tile
        {
            points.extend(points.is_empty().then_some(gesture.end.tile));
            points.push(aim.tile);
        }
        gesture.end = aim;
        if gesture.work == Work::Spot {
            gesture.start = gesture.end.clone();
        }
    }

    pub(super) fn aim(
        &self,
        terrain: &Terrain,
        ceiling: i16,
        stop: Stop,
        grip: Vec2,
    ) -> Option<Aim> {
        let aim = match self.pointer {
            Pointer::Absent => return None,
            Pointer::At(at) => Aim::through(&self.camera.view(), at + grip, terrain, ceiling, stop),
            Pointer::Cursor(tile) => Aim::down_on(terrain, tile, ceiling, stop),
        };
        Some(Aim { tile: self.board().rect().grown(OVERSHOOT).clamp(aim.tile), ..aim })
    }

    /// Whether tiles go at one level all through a drag, whatever the ground does.
    pub(super) fn builds_level(&self) -> bool {
        let options = &self.kit.options;
        self.kit.tool.lays_tile() && (options.stack || options.tile.rules().layer == Layer::Roof)
    }

    /// A door is aimed at a wall and a candle at a table, but grass goes behind both.
    fn stop(&self) -> Stop {
        let rules = self.kit.options.tile.rules();
        match self.kit.tool {
            Tool::Erase | Tool::Pick | Tool::Ping => Stop::Anything,
            Tool::Select if self.pasting.is_none() && self.selection.is_none() => Stop::Buildings,
            tool if !tool.lays_tile() => Stop::Ground,
            _ if rules.layer == Layer::Detail => Stop::Anything,
            _ if self.builds_level() || rules.look == Look::Set(Family::Wall) => Stop::Buildings,
            Tool::Fill if rules.family() == Some(Family::Wall) => Stop::Buildings,
            _ => Stop::Ground,
        }
    }

    fn work_at(&self, aim: &Aim, kind: PointerKind) -> Work {
        let stroke = || Work::Stroke(vec![aim.tile]);
        match self.kit.tool {
            Tool::Play => match self.piece_under(kind) {
                Some(id) => Work::Carry(id),
                None => Work::Pan(self.pointer.on_screen().unwrap_or_default()),
            },
            Tool::Brush
            | Tool::Raise
            | Tool::Lower
            | Tool::Flatten
            | Tool::Erase
            | Tool::Scatter => stroke(),
            Tool::Line | Tool::Rectangle | Tool::Ruler | Tool::Circle | Tool::Cone => Work::Span,
            Tool::Fill | Tool::Pick | Tool::Piece | Tool::Ping | Tool::Arrival => Work::Spot,
            Tool::Select if self.pasting.is_some() => Work::Spot,
            Tool::Select => match self.selection.filter(|rect| rect.contains(aim.tile)) {
                Some(from) => Work::Shift { from, turns: 0 },
                None => Work::Span,
            },
            Tool::Area => match self.selected_area().filter(|area| area.rect.contains(aim.tile)) {
                Some(area) => Work::ShiftArea(area.clone()),
                None => Work::Span,
            },
            Tool::Fog | Tool::Reveal => match self.kit.options.fog_shape {
                FogShape::Brush => stroke(),
                FogShape::Rectangle => Work::Span,
                FogShape::Room => Work::Spot,
            },
        }
    }
}

impl Work {
    pub fn piece(&self) -> Option<PieceId> {
        if let Self::Carry(id) = *self { Some(id) } else { None }
    }
}
