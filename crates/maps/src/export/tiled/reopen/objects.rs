//! Reads a board's pieces, prints, areas and arrival point from a map's objects.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::Arc;

use skerry_sim::limits::MAX_PIECE_SIZE;
use skerry_sim::{
    Area, Board, Figure, Health, Name, Piece, PieceId, Player, Portrait, Print, Status,
};
use skerry_world::{Pos, TILE_LENGTH, TilePos, TileRect};

use super::{Loss, Losses, level_of, renamed};
use crate::export::tiled::clipping::Framing;
use crate::export::tiled::motif::{FIGURE, PIECE, PRINT};
use crate::export::tiled::objects::{ARRIVAL, CELL, ORIGIN, foot};
use crate::export::tiled::text;
use crate::import::tiled::model::{Flips, Object, Shape, Stamp, TileInfo, TiledMap};

/// `board` has its new terrain, and all else as it was exported.
pub(super) fn read(tiled: &TiledMap, board: &mut Board, losses: &mut Losses) {
    let old = board.clone();
    let mut reader = Reader { tiled, old: &old, losses };
    let (mut pieces, mut prints, mut areas) = (BTreeMap::new(), Vec::new(), Vec::new());
    for (layer, object) in
        tiled.layers.iter().flat_map(|it| it.objects().iter().map(move |object| (it, object)))
    {
        if object.rotation != 0.0 {
            reader.losses.add(Loss::ObjectLook);
        }
        let kept = match (reader.class(object), &object.shape) {
            (PIECE, _) => reader.piece(object).map(|(mut id, piece)| {
                // A copy has its original's id, and a new piece has none.
                while pieces.contains_key(&id) {
                    id = reader.unused_id(id);
                }
                pieces.insert(id, Arc::new(piece));
            }),
            (PRINT, Shape::Tile(Some(stamp))) => {
                reader.print(object, *stamp, level_of(layer)).map(|print| prints.push(print))
            }
            (ARRIVAL, _) => {
                board.arrival = tile_at(object.at);
                Ok(())
            }
            (_, Shape::Rectangle) => reader.area(object).map(|area| areas.push(area)),
            _ => Err(Loss::Object),
        };
        kept.unwrap_or_else(|loss| reader.losses.add(loss));
    }
    prints.sort_by_key(|(index, _)| *index);
    Arc::make_mut(&mut board.art).prints = prints.into_iter().map(|(_, print)| print).collect();
    (board.pieces, board.areas) = (Arc::new(pieces), Arc::new(areas));
    board.arrival = board.rect().clamp(board.arrival);
}

struct Reader<'a> {
    tiled: &'a TiledMap,
    old: &'a Board,
    losses: &'a mut Losses,
}

impl<'a> Reader<'a> {
    /// An object that was stamped from a tileset has its tile's class and properties.
    fn class(&self, object: &'a Object) -> &'a str {
        let inherited = self.tile_of(object).filter(|_| object.class.is_empty());
        inherited.map_or(&object.class, |tile| &tile.class)
    }

    fn tile_of(&self, object: &Object) -> Option<&'a TileInfo> {
        let Shape::Tile(Some(stamp)) = object.shape else { return None };
        self.tiled.tilesets[stamp.tileset].tiles.get(&stamp.id)
    }

    fn value<T: FromStr>(
        &mut self,
        object: &Object,
        name: &str,
        fits: fn(&T) -> bool,
    ) -> Option<T> {
        let value = object.properties.get(name)?.trim().parse().ok().filter(fits);
        value.ok_or_else(|| self.losses.add(Loss::Property)).ok()
    }

    fn unused_id(&self, taken: PieceId) -> PieceId {
        let mut id = taken;
        while id == taken || self.old.pieces.contains_key(&id) {
            let [a, b, c, d, e, f, g, h, ..] = *blake3::hash(&id.0.to_le_bytes()).as_bytes();
            id = PieceId(u64::from_le_bytes([a, b, c, d, e, f, g, h]));
        }
        id
    }

    fn piece(&mut self, object: &Object) -> Result<(PieceId, Piece), Loss> {
        let id = object.properties.get(ORIGIN).and_then(|id| id.parse().ok()).map(PieceId);
        let old = id.and_then(|id| self.old.pieces.get(&id));
        let figure = self.figure(object, old.map(|old| old.portrait));
        let portrait = figure.map(Portrait::Figure).or(old.map(|old| old.portrait));
        let name = match (old, figure) {
            (None, Some(figure)) if object.name.is_empty() => Name::new(figure.name()).ok(),
            _ => renamed(&object.name, old.map(|old| &old.name), self.losses),
        };
        let name = name.or_else(|| old.map(|old| old.name.clone())).ok_or(Loss::Object)?;
        let new = Piece::new(name, portrait.ok_or(Loss::Object)?, TilePos::default());
        let mut piece = match old {
            Some(old) => Piece { name: new.name, portrait: new.portrait, ..Piece::clone(old) },
            None => new,
        };
        piece.at = tile_at(object.at.map(|it| it - f64::from(piece.size - 1) * CELL / 2.0));
        self.read_properties(object, &mut piece);
        piece.check(self.old.rect()).map_err(|_| Loss::Outside)?;
        // A new id follows from the place, so that few new pieces contend for one.
        let id = id.unwrap_or_else(|| self.unused_id(PieceId(piece.at.scramble(0))));
        Ok((id, piece))
    }

    /// Its property's or its tile's, whichever was changed.
    fn figure(&mut self, object: &Object, old: Option<Portrait>) -> Option<Figure> {
        let of_tile = self.tile_of(object).and_then(|tile| tile.properties.get(FIGURE));
        let names = object.properties.get(FIGURE).into_iter().chain(of_tile);
        let figure =
            |name: &String| Figure::named(name).ok_or_else(|| self.losses.add(Loss::Property)).ok();
        names.filter_map(figure).find(|&figure| Some(Portrait::Figure(figure)) != old)
    }

    fn read_properties(&mut self, object: &Object, piece: &mut Piece) {
        let fits = |size: &u8| (1..=MAX_PIECE_SIZE).contains(size);
        piece.size = self.value(object, "size", fits).unwrap_or(piece.size);
        piece.facing = self.value(object, "facing", |&it: &u8| it < 4).unwrap_or(piece.facing);
        let is_colour = |&colour: &u8| colour < Player::COLOURS;
        piece.colour = self.value(object, "colour", is_colour).unwrap_or(piece.colour);
        piece.hidden = self.value(object, "hidden", |_| true).unwrap_or(piece.hidden);
        let most = self.value(object, "most_hit_points", |_| true);
        let now = self.value(object, "hit_points", |_| true);
        piece.health = now.or(most).map(|now| Health { now, most: most.unwrap_or(now) });
        let names = object.properties.get("statuses").into_iter().flat_map(|it| it.split(','));
        let status = |name| Status::named(name).ok_or_else(|| self.losses.add(Loss::Property)).ok();
        piece.statuses =
            names.map(str::trim).filter(|it| !it.is_empty()).filter_map(status).collect();
    }

    /// With its place in the old list, which the layers do not keep.
    fn print(&mut self, object: &Object, stamp: Stamp, level: i16) -> Result<(usize, Print), Loss> {
        let index =
            object.properties.get(ORIGIN).and_then(|it| it.parse().ok()).ok_or(Loss::Object)?;
        let old: &Print = self.old.art.prints.get::<usize>(index).ok_or(Loss::Object)?;
        let scale = f64::from(Framing::of_print(&old.clipping).scale);
        let size = self.tiled.tilesets[stamp.tileset].tile_size.map(|it| f64::from(it) * scale);
        if stamp.flips != Flips::default() || object.size != size {
            self.losses.add(Loss::ObjectLook);
        }
        // Tiled keeps few digits when it saves, which must not count as a move.
        let moved = |axis: usize| {
            let units = object.at[axis] - foot(old)[axis];
            if units.abs() < 0.25 { 0 } else { (units * TILE_LENGTH as f64 / CELL).round() as i64 }
        };
        let anchor =
            Pos::new(old.anchor.x.saturating_add(moved(0)), old.anchor.y.saturating_add(moved(1)));
        anchor.in_world().then_some((index, Print { anchor, level, ..*old })).ok_or(Loss::Outside)
    }

    fn area(&mut self, object: &Object) -> Result<Area, Loss> {
        let mut names = self.old.areas.iter().map(|area| &area.name);
        let old = names.find(|name| text(name.as_str()) == object.name);
        let name = renamed(&object.name, old, self.losses).ok_or(Loss::Object)?;
        let least = object.at.map(|it| it + CELL / 2.0);
        let most = [0, 1].map(|axis| least[axis] + (object.size[axis] - CELL).max(0.0));
        let rect = TileRect::between(tile_at(least), tile_at(most)).intersection(self.old.rect());
        Ok(Area { name, rect: rect.ok_or(Loss::Outside)? })
    }
}

fn tile_at(units: [f64; 2]) -> TilePos {
    let [x, y] = units.map(|it| i64::from((it / CELL).floor() as i32));
    TilePos::new(x, y)
}
