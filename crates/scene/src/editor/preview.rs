//! What the tool would do where it is: the board with its plan carried out, and the tiles it covers.

use std::sync::Arc;

use glam::DVec3;
use skerry_sim::{Board, Piece, PieceChange, PieceId, TableCommand, fog_tiles, piece_path};
use skerry_world::{
    Action, BoardSize, Edit, Layer, REGION_SIZE, Shape, Terrain, TilePos, TileRect, TileSet,
};

use super::gesture::{Gesture, Work};
use super::{Editor, Tool};
use crate::PointerKind;
use crate::pieces::standing_place;
use crate::space::{centre_of, written_distance};
use crate::tabletop::{MOST_DRAPED, Wash, area, sides};

/// An edit of more tiles than this is only tinted, since making it would hold up the pointer.
const MOST_PREVIEWED: usize = 2500;
/// From further out a hovering tool is only tinted too, since a tile is a few pixels.
const LEAST_HOVER_SCALE: f32 = 0.25;
/// A fill is followed for this many regions each way. Beyond that, it is only known to be large.
const FLOOD_REGIONS: i32 = 2;

/// All that a preview follows from, so that it is worked out only when one of them changes.
#[derive(PartialEq)]
struct Grounds {
    board: Board,
    commands: Vec<TableCommand>,
    tool: Tool,
    brush_size: Option<u8>,
    tile: TilePos,
    span: Option<TileRect>,
    is_real: bool,
}

pub(super) struct Preview {
    grounds: Grounds,
    /// With the plan carried out, if that is cheap and helps.
    pub board: Option<Board>,
    pub wash: Wash,
    pub caption: Option<(DVec3, Arc<str>)>,
    /// A piece that would be placed or moved, as it would then be.
    pub piece: Option<(PieceId, Piece)>,
    /// The way that it would go, and whether that is open.
    pub path: (Vec<DVec3>, bool),
}

impl Editor {
    pub(super) fn refresh_preview(&mut self, now: f64) {
        let hover =
            self.gesture.is_none().then(|| self.gesture_here(PointerKind::Mouse, now)).flatten();
        let Some(gesture) = self.gesture.as_ref().or(hover.as_ref()) else {
            self.preview = None;
            return;
        };
        self.rested_on.take_if(|tile| *tile != gesture.end.tile);
        // An eraser that hovers leaves in sight what it is pointed at.
        let is_seen = self.camera.view().scale >= LEAST_HOVER_SCALE;
        let is_real = hover.is_none()
            || (is_seen && self.rested_on.is_none() && self.kit.tool != Tool::Erase);
        let grounds = Grounds {
            board: self.board().clone(),
            commands: self.plan(gesture),
            tool: self.kit.tool,
            brush_size: self.kit.brush_size(),
            tile: gesture.end.tile,
            span: self.span(gesture),
            is_real: is_real && !gesture.was_a_ping(),
        };
        if self.preview.as_ref().is_none_or(|preview| preview.grounds != grounds) {
            self.preview = Some(self.work_out(gesture, grounds));
        }
    }

    fn work_out(&self, gesture: &Gesture, grounds: Grounds) -> Preview {
        let (terrain, ceiling, tile) = (&grounds.board.terrain, gesture.ceiling, gesture.end.tile);
        let extent = self.extent(gesture, &grounds);
        let count = match &extent {
            Extent::Tiles(tiles) | Extent::Flood(tiles, true) => tiles.len(),
            Extent::Rect(rect) => area(*rect),
            Extent::Flood(_, false) => usize::MAX,
        };
        let is_made = grounds.is_real && count <= MOST_PREVIEWED && !grounds.commands.is_empty();
        let mut board = is_made.then(|| self.foresight.suppose(&grounds.commands)).flatten();
        let shown = board.as_ref().map_or(terrain, |board| &board.terrain);

        let level = grounds.commands.iter().find_map(|command| match command {
            TableCommand::Edit(Edit::Draw { action: Action::Place { tile, level }, .. }, _) => {
                Some(level + i16::from(tile.rules().layer == Layer::Block && is_made))
            }
            _ => None,
        });
        let wash = match (&extent, level) {
            (Extent::Rect(rect), None) => Wash::over(*rect, shown, ceiling),
            (Extent::Rect(rect), Some(level)) => Wash::flat(*rect, level),
            (Extent::Tiles(tiles) | Extent::Flood(tiles, _), None)
                if tiles.len() <= MOST_DRAPED =>
            {
                Wash::on_ground(tiles, shown, ceiling)
            }
            (Extent::Tiles(tiles) | Extent::Flood(tiles, _), _) => {
                Wash::of(tiles, |_| level.unwrap_or(gesture.start.level))
            }
        };

        let mut caption = self.caption(gesture, &extent);
        let mut path = (Vec::new(), true);
        let piece = match grounds.commands.first() {
            Some(TableCommand::AddPiece(id, piece)) => {
                grounds.is_real.then(|| (*id, piece.clone()))
            }
            Some(&TableCommand::ChangePiece(id, PieceChange::Move { to, ceiling })) => {
                let was = grounds.board.pieces.get(&id);
                let now = board.as_ref().and_then(|board| board.pieces.get(&id));
                was.zip(now).map(|(was, now)| {
                    let (way, mut reader) =
                        (piece_path(terrain, was, to, ceiling), terrain.reader());
                    let places =
                        way.tiles.iter().map(|&tile| standing_place(was, tile, &mut reader));
                    (path, caption) = (
                        (places.collect(), way.is_clear && now.at == to),
                        Some(written_distance(way.distance)),
                    );
                    (id, Piece { at: to, ceiling, ..Piece::clone(now) })
                })
            }
            _ => None,
        };
        board.take_if(|_| matches!(self.kit.tool, Tool::Play | Tool::Piece));
        // Clear of the pointer, and of a finger.
        let rise = if gesture.is_touch() || piece.is_some() { 7.0 } else { 3.0 };
        let caption =
            caption.map(|text| (centre_of(tile).extend(gesture.end.at.z + rise), text.into()));
        Preview { grounds, board, wash, caption, piece, path }
    }

    fn extent(&self, gesture: &Gesture, grounds: &Grounds) -> Extent {
        let (board, tile) = (&grounds.board, gesture.end.tile);
        let tiles = |shape: &Shape| Extent::Tiles(shape.tiles(&board.terrain, gesture.ceiling));
        let rect = |rect: Option<TileRect>| {
            let rect = rect.and_then(|rect| rect.intersection(board.rect()));
            rect.map_or(Extent::Tiles(TileSet::default()), Extent::Rect)
        };
        let footprint = |piece: &Piece, at| rect(Some(Piece { at, ..piece.clone() }.footprint()));
        if let Some(pasting) = &self.pasting {
            return rect(Some(pasting.landing(tile)));
        }
        match (&gesture.work, grounds.commands.first()) {
            (Work::Stroke(_), _) => {
                tiles(&Shape::Stroke { points: vec![tile], size: grounds.brush_size.unwrap_or(1) })
            }
            (&Work::Shift { from, turns }, Some(_)) => rect(Self::landing(gesture, from, turns)),
            (_, Some(TableCommand::Edit(Edit::Draw { shape, .. }, _))) => match *shape {
                Shape::Rectangle(it) => rect(Some(it)),
                Shape::Flood(start) => {
                    flood_nearby(&board.terrain, start, gesture.ceiling, Shape::tiles)
                }
                _ => tiles(shape),
            },
            (_, Some(TableCommand::Fog { shape: Shape::Flood(start), .. })) => {
                flood_nearby(&board.terrain, *start, gesture.ceiling, fog_tiles)
            }
            (_, Some(TableCommand::AddPiece(_, piece))) => footprint(piece, piece.at),
            (_, Some(TableCommand::ChangePiece(id, PieceChange::Move { to, .. }))) => {
                board.pieces.get(id).map_or(rect(None), |piece| footprint(piece, *to))
            }
            (_, Some(TableCommand::ChangeArea { now: Some(area), .. })) => rect(Some(area.rect)),
            (Work::Span, _)
                if !matches!(self.kit.tool, Tool::Ruler | Tool::Circle | Tool::Cone) =>
            {
                rect(grounds.span)
            }
            (Work::Pan(_) | Work::Carry(_), _) => rect(None),
            _ => rect(Some(TileRect::between(tile, tile))),
        }
    }

    fn caption(&self, gesture: &Gesture, extent: &Extent) -> Option<String> {
        let measures =
            |rect| Some(sides(rect)).filter(|&it| it != [1, 1]).map(|[x, y]| format!("{x}×{y}"));
        match (self.kit.tool, extent) {
            (Tool::Fill, Extent::Flood(tiles, is_whole)) if !tiles.is_empty() => {
                Some(format!("{}{}", tiles.len(), if *is_whole { "" } else { "+" }))
            }
            (Tool::Line, Extent::Tiles(_)) if gesture.has_moved => {
                let (dx, dy) = gesture.travel();
                Some((dx.abs().max(dy.abs()) + 1).to_string())
            }
            (Tool::Rectangle, _) => measures(self.span(gesture)?),
            (Tool::Select | Tool::Area | Tool::Fog | Tool::Reveal, Extent::Rect(rect)) => {
                measures(*rect)
            }
            _ => None,
        }
    }
}

enum Extent {
    Tiles(TileSet),
    Rect(TileRect),
    /// With whether that is all of it.
    Flood(TileSet, bool),
}

/// Floods a small board made of the regions round `start`, so the cost is bounded on any board.
fn flood_nearby(
    terrain: &Terrain,
    start: TilePos,
    ceiling: i16,
    tiles_of: fn(&Shape, &Terrain, i16) -> TileSet,
) -> Extent {
    let near =
        TileRect::from(start.region()).grown((i64::from(FLOOD_REGIONS) * REGION_SIZE) as u32);
    let board = terrain.size().map(BoardSize::rect);
    let window = board.and_then(|board| near.intersection(board));
    let Some((window, Ok(size))) = window.map(|window| (window, window.size())) else {
        return Extent::Flood(TileSet::default(), true);
    };
    let (corner, mut part) = (window.least(), Terrain::empty(size));
    let first = corner.region();
    window
        .regions()
        .for_each(|pos| part.set_region(pos.offset(-first.x, -first.y), terrain.region(pos)));
    let mut tiles = TileSet::default();
    for (pos, bits) in
        tiles_of(&Shape::Flood(start.offset(-corner.x, -corner.y)), &part, ceiling).regions()
    {
        tiles.set_region(pos.offset(first.x, first.y), *bits);
    }
    let beyond = Shape::Outline(window.grown(1)).tiles(terrain, ceiling);
    let is_whole = !beyond.tiles().any(|tile| tiles.contains(window.clamp(tile)));
    Extent::Flood(tiles, is_whole)
}
