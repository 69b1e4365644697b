//! The commands that a gesture amounts to. The preview and the release both start from here.

use skerry_sim::{
    Area, Drag, Figure, Fog, Name, Piece, PieceChange, Portrait, Ruler, RulerKind, TableCommand,
};
use skerry_world::limits::MAX_STROKE_POINTS;
use skerry_world::{
    Action, Edit, Erasure, Layer, NO_CEILING, SEA_LEVEL, Shape, Terrain, TilePos, TileRect,
    TileRef, WALL_STEPS,
};

use super::clipboard::centred;
use super::gesture::{Gesture, Work};
use super::{BoardBinding, Editor, Role, Tool};
use crate::space::floor_at;
use crate::tabletop::Aim;

/// Flattening from where there is no ground makes open sea.
const OPEN_SEA: i16 = SEA_LEVEL - 6;

impl Editor {
    /// Empty for one that is off the board, or changes nothing shared.
    pub(super) fn plan(&self, gesture: &Gesture) -> Vec<TableCommand> {
        if let Some(pasting) = &self.pasting {
            return pasting.commands(gesture.end.tile);
        }
        let shapes = self.shapes(gesture).into_iter();
        let drags = std::iter::once(gesture.drag()).chain(std::iter::repeat(Drag::Continues));
        let ceiling = gesture.ceiling;
        let fog = |fog| move |(shape, drag)| TableCommand::Fog { shape, ceiling, fog, drag };
        match (self.kit.tool, self.action(gesture)) {
            (_, Some(action)) => {
                let draw = |shape| Edit::Draw { shape, action: action.clone(), ceiling };
                shapes
                    .zip(drags)
                    .map(|(shape, drag)| TableCommand::Edit(draw(shape), drag))
                    .collect()
            }
            (Tool::Fog, _) => shapes.zip(drags).map(fog(Fog::Cover)).collect(),
            (Tool::Reveal, _) => shapes.zip(drags).map(fog(Fog::Lift)).collect(),
            _ => self.single_command(gesture).into_iter().collect(),
        }
    }

    /// From the press to the pointer, as far as that is on the board.
    pub(super) fn span(&self, gesture: &Gesture) -> Option<TileRect> {
        let (mut dx, mut dy) = gesture.travel();
        if self.keys.is_held(BoardBinding::Faster) && gesture.press.is_some() {
            let side = dx.abs().max(dy.abs());
            (dx, dy) = (if dx < 0 { -side } else { side }, if dy < 0 { -side } else { side });
        }
        let start = gesture.start.tile;
        TileRect::between(start, start.offset(dx, dy)).intersection(self.board().rect())
    }

    /// Where a moved selection would land.
    pub(super) fn landing(gesture: &Gesture, from: TileRect, turns: u8) -> Option<TileRect> {
        let (dx, dy) = gesture.travel();
        Some(centred(from.size().ok()?.turned(turns), from.middle().offset(dx, dy)))
    }

    fn shapes(&self, gesture: &Gesture) -> Vec<Shape> {
        let size = self.kit.brush_size().unwrap_or(1);
        let mut shapes = match (&gesture.work, self.kit.tool) {
            (Work::Stroke(points), _) => {
                // Each piece begins where the last ended.
                let starts =
                    (0..points.len().saturating_sub(1).max(1)).step_by(MAX_STROKE_POINTS - 1);
                let piece = |start| points.iter().copied().skip(start).take(MAX_STROKE_POINTS);
                starts.map(|start| Shape::Stroke { points: piece(start).collect(), size }).collect()
            }
            (Work::Span, Tool::Line) => {
                let is_straight =
                    self.keys.is_held(BoardBinding::Faster) && gesture.press.is_some();
                let (dx, dy) = match gesture.travel() {
                    (dx, dy) if is_straight && dx.abs() >= dy.abs() => (dx, 0),
                    (_, dy) if is_straight => (0, dy),
                    travel => travel,
                };
                let start = gesture.start.tile;
                vec![Shape::Stroke { points: vec![start, start.offset(dx, dy)], size }]
            }
            (Work::Span, Tool::Rectangle) if self.kit.options.outline => {
                self.span(gesture).map(Shape::Outline).into_iter().collect()
            }
            (Work::Span, _) => self.span(gesture).map(Shape::Rectangle).into_iter().collect(),
            _ => vec![Shape::Flood(gesture.end.tile)],
        };
        shapes.retain(|shape| shape.check(self.board().rect()).is_ok());
        shapes
    }

    /// What a tool that draws does to each of its tiles. It is settled by where the drag began.
    fn action(&self, gesture: &Gesture) -> Option<Action> {
        let Gesture { start, terrain, ceiling, .. } = gesture;
        let options = &self.kit.options;
        Some(match self.kit.tool {
            _ if self.builds_level() => {
                let level = match (options.tile.rules().layer, &start.thing) {
                    (Layer::Roof, Some(thing)) if is_roof(thing) => start.level,
                    (Layer::Roof, _) => start.level + WALL_STEPS,
                    _ => start.perch(),
                };
                Action::Place { tile: options.tile.clone(), level }
            }
            tool if tool.lays_tile() => Action::Paint(options.tile.clone()),
            Tool::Raise => Action::Raise,
            Tool::Lower => Action::Lower,
            Tool::Flatten => {
                let stack = terrain.reader().stack(start.tile);
                Action::Flatten(stack.floor(*ceiling).map_or(OPEN_SEA, |(height, _)| height))
            }
            Tool::Erase => Action::Erase(self.erasure(gesture)),
            Tool::Scatter => {
                let (tiles, seed) = (options.scatter.clone(), self.kit.next_id().0 as u32);
                Action::Scatter { tiles, density: options.density, seed }
            }
            _ => return None,
        })
    }

    /// It takes the floor only if it began with nothing else under the brush.
    fn erasure(&self, Gesture { start, terrain, ceiling, .. }: &Gesture) -> Erasure {
        let size = self.kit.brush_size().unwrap_or(1);
        let dab = Shape::Stroke { points: vec![start.tile], size }.tiles(terrain, *ceiling);
        let mut reader = terrain.reader();
        let has_thing = |tile| {
            let stack = reader.stack(tile);
            stack.floor(*ceiling).is_some_and(|(floor, _)| stack.things(floor).next().is_some())
        };
        match &start.thing {
            Some(thing) if is_roof(thing) => Erasure::Roofs,
            Some(_) => Erasure::Things,
            None if dab.tiles().any(has_thing) => Erasure::Things,
            None => Erasure::Floor,
        }
    }

    fn single_command(&self, gesture: &Gesture) -> Option<TableCommand> {
        let (board, tile) = (self.board(), gesture.end.tile);
        let on_board = board.rect().contains(tile).then_some(tile);
        let ruler = |kind| {
            let [from, to] = [gesture.start.tile, tile].map(|tile| board.rect().clamp(tile));
            TableCommand::Measure((from != to).then_some(Ruler { kind, from, to }))
        };
        Some(match (&gesture.work, self.kit.tool) {
            (&Work::Carry(id), _) if gesture.has_moved => {
                let to = self.fitted(board.pieces.get(&id)?.footprint(), tile).least();
                let ceiling = headroom(&board.terrain, &gesture.end);
                TableCommand::ChangePiece(id, PieceChange::Move { to, ceiling })
            }
            (&Work::Shift { from, turns }, _) if gesture.travel() != (0, 0) || turns != 0 => {
                let to = Self::landing(gesture, from, turns)?.least();
                TableCommand::Edit(Edit::Move { from, to, turns }, Drag::Begins)
            }
            (Work::ShiftArea(area), _) if gesture.has_moved => {
                let (dx, dy) = gesture.travel();
                let rect = self.fitted(area.rect, area.rect.least().offset(dx, dy));
                TableCommand::ChangeArea {
                    was: Some(area.clone()),
                    now: Some(Area { rect, ..area.clone() }),
                }
            }
            (Work::Span, Tool::Area) if gesture.travel() != (0, 0) => {
                let name = self.kit.options.area_name.clone().or_else(|| Name::new("Area").ok())?;
                let name = numbered(name, board.areas.iter().map(|area| &area.name));
                TableCommand::ChangeArea {
                    was: None,
                    now: Some(Area { name, rect: self.span(gesture)? }),
                }
            }
            (_, Tool::Piece) => {
                TableCommand::AddPiece(self.kit.next_id(), self.new_piece(&gesture.end, on_board?)?)
            }
            (_, Tool::Ruler) => ruler(RulerKind::Line),
            (_, Tool::Circle) => ruler(RulerKind::Circle),
            (_, Tool::Cone) => ruler(RulerKind::Cone),
            (_, Tool::Ping) => TableCommand::Ping(on_board?.centre()),
            (_, Tool::Arrival) => TableCommand::SetArrival(on_board?),
            _ => return None,
        })
    }

    pub(super) fn piece_in_hand(&self) -> Option<Piece> {
        let colour = self.foresight.confirmed().player(self.me).map_or(0, |me| me.colour);
        let pawn = |name| Piece {
            colour,
            ..Piece::new(name, Portrait::Figure(Figure::Pawn), TilePos::default())
        };
        self.kit.options.piece.clone().or_else(|| Name::new("Pawn").ok().map(pawn))
    }

    fn new_piece(&self, aim: &Aim, middle: TilePos) -> Option<Piece> {
        let (board, mut piece) = (self.board(), self.piece_in_hand()?);
        let corner = centred(piece.footprint().size().ok()?, middle).least();
        piece.at = self.fitted(piece.footprint(), corner).least();
        piece.ceiling = headroom(&board.terrain, aim);
        piece.name = numbered(piece.name, board.pieces.values().map(|piece| &piece.name));
        if self.role() < Role::GameMaster {
            (piece.owners, piece.hidden) = ([self.me].into(), false);
        }
        Some(piece)
    }

    /// A rectangle moved to a corner, or as near to it as keeps it on the board.
    fn fitted(&self, rect: TileRect, corner: TilePos) -> TileRect {
        let (dx, dy) = (rect.most().x - rect.least().x, rect.most().y - rect.least().y);
        let board = self.board().rect();
        let corner = board.clamp(board.clamp(corner.offset(dx, dy)).offset(-dx, -dy));
        TileRect::between(corner, corner.offset(dx, dy))
    }
}

fn is_roof(tile: &TileRef) -> bool {
    tile.rules().layer == Layer::Roof
}

/// The ceiling that keeps a piece on the floor that was aimed at, and off any storey above it.
fn headroom(terrain: &Terrain, aim: &Aim) -> i16 {
    let mut reader = terrain.reader();
    if floor_at(&mut reader, aim.tile, NO_CEILING) <= aim.level {
        return NO_CEILING;
    }
    let mut floor = aim.level;
    for block in reader.stack(aim.tile).cells().iter().filter(|cells| cells.is_block()) {
        if block.bottom > floor {
            return block.bottom;
        }
        floor = floor.max(block.top);
    }
    NO_CEILING
}

/// The name itself if it is free, and otherwise with the number after the highest in use.
fn numbered<'a>(name: Name, taken: impl Iterator<Item = &'a Name>) -> Name {
    let number = |other: &Name| match other.as_str().strip_prefix(name.as_str())? {
        "" => Some(1),
        rest => rest.strip_prefix(' ')?.parse::<u32>().ok(),
    };
    let next = taken.filter_map(number).max().map(|highest| u64::from(highest) + 1);
    next.and_then(|number| Name::new(&format!("{name} {number}")).ok()).unwrap_or(name)
}
