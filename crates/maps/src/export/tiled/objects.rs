//! Pieces, prints, areas and the arrival point as Tiled's objects.

use std::collections::BTreeMap;

use skerry_sim::{Area, Board, Clipping, Piece, PieceId, Portrait, Print};
use skerry_world::{Cells, Layer, SEA_LEVEL, TILE_LENGTH, TilePos};

use super::TILE_SIZE;
use super::clipping::Framing;
use super::document::{Object, Property, text};
use super::layers::{Drafts, OwnKind, Rank, Slot};
use super::motif::{FIGURE, Motif, PIECE, PRINT};
use super::palette::Palette;
use crate::MapError;
use crate::limits::MAX_COORDINATE;

/// An object's units in a tile.
pub const CELL: f64 = TILE_SIZE[1] as f64;
pub const AREA: &str = "area";
pub const ARRIVAL: &str = "arrival";
/// An object's property that names the piece or the print that it was made from.
pub const ORIGIN: &str = "skerry:id";

pub fn add_layers(
    board: &Board,
    palette: &mut Palette<'_>,
    drafts: &mut Drafts,
) -> Result<(), MapError> {
    let mut add = |rank, object, tile| drafts.objects.entry(rank).or_default().push((object, tile));
    let mut firsts = BTreeMap::new();
    for (index, print) in board.art.prints.iter().enumerate() {
        let Clipping { picture, rect, lie, offset, size, opacity } = print.clipping;
        let first =
            *firsts.entry((picture, rect, lie as u8, offset, size, opacity)).or_insert(index);
        let tile = (palette.add(Motif::Print(first))?, Framing::of_print(&print.clipping).scale);
        let properties = vec![Property::new(ORIGIN, index.to_string())];
        let rank = Rank::Level(print.level, Slot::Own(print.layer, OwnKind::Prints));
        add(rank, Object { properties, ..object(PRINT, "", foot(print)) }, Some(tile));
    }
    let mut reader = board.terrain.reader();
    let mut pieces: Vec<_> = board.pieces.iter().collect();
    pieces.sort_by_key(|(_, piece)| piece.at.x + piece.at.y + i64::from(piece.size));
    for (&id, piece) in pieces {
        let floor = |at| reader.stack(at).floor(piece.ceiling).map(|(height, _)| height);
        let level = piece.footprint().tiles().filter_map(floor).fold(SEA_LEVEL, i16::max);
        let is_overhead = |cells: &Cells| {
            cells.bottom > level && matches!(cells.tile.rules().layer, Layer::Block | Layer::Roof)
        };
        let is_indoors = reader.stack(piece.at).cells().iter().any(is_overhead);
        let rank = if is_indoors { Rank::Level(level, Slot::Indoors) } else { Rank::Pieces(level) };
        add(rank, piece_object(id, piece), Some((palette.add(portrait(piece))?, 1)));
    }
    for Area { name, rect } in board.areas.iter() {
        let ([left, top], [right, bottom]) =
            (corner(rect.least()), corner(rect.most().offset(1, 1)));
        let area = object(AREA, name.as_str(), [left, top]);
        add(Rank::Areas, Object { width: right - left, height: bottom - top, ..area }, None);
    }
    let arrival = object(ARRIVAL, "Arrival", corner(board.arrival).map(|it| it + CELL / 2.0));
    add(Rank::Areas, Object { point: true, ..arrival }, None);
    Ok(())
}

/// Where a print's object lies: under the middle of its lower edge on screen.
pub fn foot(print: &Print) -> [f64; 2] {
    let [right, down] = Framing::of_print(&print.clipping).origin;
    let [x, y] = [print.anchor.x, print.anchor.y].map(|it| it as f64 * CELL / TILE_LENGTH as f64);
    // One that lies far off the board is brought in as far as a map can be read.
    [x + down + right / 2.0, y + down - right / 2.0]
        .map(|it| it.clamp(-MAX_COORDINATE, MAX_COORDINATE))
}

fn corner(tile: TilePos) -> [f64; 2] {
    [tile.x, tile.y].map(|tiles| tiles as f64 * CELL)
}

fn object(class: &'static str, name: &str, [x, y]: [f64; 2]) -> Object {
    Object { class, name: text(name), x, y, visible: true, ..Object::default() }
}

fn portrait(piece: &Piece) -> Motif {
    let Piece { facing, colour, size, .. } = *piece;
    match piece.portrait {
        Portrait::Figure(figure) => Motif::Figure { figure, facing, colour, size },
        Portrait::Token(picture) => Motif::Token { picture: picture.0, colour, size },
    }
}

fn piece_object(id: PieceId, piece: &Piece) -> Object {
    let statuses: Vec<_> = piece.statuses.iter().map(|status| status.name()).collect();
    let mut properties = vec![
        Property::new(ORIGIN, id.0.to_string()),
        Property::new("size", piece.size),
        Property::new("facing", piece.facing),
        Property::new("colour", piece.colour),
        Property::new("hidden", piece.hidden),
        Property::new("statuses", statuses.join(", ")),
    ];
    if let Portrait::Figure(figure) = piece.portrait {
        properties.push(Property::new(FIGURE, figure.name()));
    }
    if let Some(health) = piece.health {
        properties.push(Property::new("hit_points", health.now));
        properties.push(Property::new("most_hit_points", health.most));
    }
    let middle = corner(piece.at).map(|it| it + f64::from(piece.size) * CELL / 2.0);
    Object { properties, ..object(PIECE, piece.name.as_str(), middle) }
}
