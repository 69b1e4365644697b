//! Objects that are not pictures: named shapes become areas, and points pieces or the arrival point.

use std::sync::Arc;

use skerry_sim::limits::{MAX_AREAS, MAX_PIECES};
use skerry_sim::{Area, Figure, Name, Piece, PieceId, Portrait};
use skerry_world::{Pos, TilePos, TileRect};

use super::Builder;
use super::geometry::{Geometry, difference, sum, turned};
use crate::import::name_from;
use crate::import::tiled::model::{Layer, Object, Shape, TiledMap};

/// Names and classes that mean the arrival point, less their spaces and punctuation.
const ARRIVALS: [&str; 8] = [
    "arrival",
    "start",
    "spawn",
    "spawnpoint",
    "startpoint",
    "playerstart",
    "playerspawn",
    "entrance",
];

impl Builder<'_, '_> {
    pub(super) fn mark(&mut self, object: &Object, layer: &Layer) {
        let words = if let Shape::Text(text) = &object.shape { text } else { "" };
        let name = [words, &object.name, &object.class].into_iter().find_map(name_from);
        let is_point = object.shape == Shape::Point
            || (object.size == [0.0; 2] && matches!(object.shape, Shape::Rectangle | Shape::Round));
        let outcome = match (name, reach(object, layer, &self.geometry).intersection(self.bounds)) {
            (None, _) => Err("shapes and points with no name are left out, on the layers"),
            (_, None) => Err("objects that lie off the map are left out, on the layers"),
            (Some(name), Some(rect)) => {
                let rect =
                    TileRect::between(self.on_board(rect.least()), self.on_board(rect.most()));
                let is_arrival = self.arrival.is_none() && names_arrival(object);
                if is_arrival {
                    self.arrival = Some(rect.middle());
                }
                let is_shown = layer.visible && object.visible;
                match is_point {
                    true if is_arrival => Ok(()),
                    true => self.add_piece(name, object, rect.least(), is_shown),
                    false if is_shown => self.add_area(name, object, rect),
                    false => Err("hidden shapes are left out, on the layers"),
                }
            }
        };
        if let Err(loss) = outcome {
            self.around.warnings.list(loss, &layer.name);
        }
    }

    fn add_piece(
        &mut self,
        name: Name,
        object: &Object,
        at: TilePos,
        is_shown: bool,
    ) -> Result<(), &'static str> {
        if self.pieces.len() >= MAX_PIECES {
            return Err("points beyond a board's limit on pieces are left out, on the layers");
        }
        let figure = [&object.class, &object.name]
            .into_iter()
            .find_map(|it| Figure::named(&it.to_lowercase()));
        let portrait = Portrait::Figure(figure.unwrap_or(Figure::Pawn));
        // Like ids drawn at random, these tell players nothing of the hidden pieces between them.
        let mut hasher = blake3::Hasher::new();
        hasher.update(self.secret.as_slice()).update(&(self.pieces.len() as u64).to_le_bytes());
        let [a, b, c, d, e, f, g, h, ..] = *hasher.finalize().as_bytes();
        let piece = Piece { size: 1, hidden: !is_shown, ..Piece::new(name, portrait, at) };
        self.pieces.insert(PieceId(u64::from_le_bytes([a, b, c, d, e, f, g, h])), Arc::new(piece));
        Ok(())
    }

    fn add_area(
        &mut self,
        name: Name,
        object: &Object,
        rect: TileRect,
    ) -> Result<(), &'static str> {
        if self.areas.len() >= MAX_AREAS {
            return Err("shapes beyond a board's limit on areas are left out, on the layers");
        }
        if matches!(object.shape, Shape::Text(_)) {
            self.around.warnings.list("texts are not drawn, but become named areas", name.as_str());
        } else if object.shape != Shape::Rectangle || object.rotation % 90.0 != 0.0 {
            let loss = "shapes that are not rectangles on the grid become the areas round them";
            self.around.warnings.list(loss, name.as_str());
        }
        self.areas.push(Area { name, rect });
        Ok(())
    }
}

/// A hash of all the objects, which nobody can work out from the shown ones alone.
pub fn secret(map: &TiledMap) -> [u8; 32] {
    let mut hasher = blake3::Hasher::new();
    for Object { name, at: [x, y], .. } in map.layers.iter().flat_map(Layer::objects) {
        hasher.update(name.as_bytes()).update(&x.to_le_bytes()).update(&y.to_le_bytes());
    }
    hasher.finalize().into()
}

fn names_arrival(object: &Object) -> bool {
    [&object.name, &object.class].into_iter().any(|text| {
        let letters =
            || text.chars().filter(|it| it.is_alphanumeric()).map(|it| it.to_ascii_lowercase());
        ARRIVALS.iter().any(|arrival| letters().eq(arrival.chars()))
    })
}

/// The tiles that an object's outline reaches; for a tile object, that of its position.
pub fn reach(object: &Object, layer: &Layer, geometry: &Geometry) -> TileRect {
    let [width, height] = object.size;
    let rectangle = [[0.0, 0.0], [width, 0.0], [0.0, height], [width, height]];
    let corners = match &object.shape {
        Shape::Outline(corners) if !corners.is_empty() => &corners[..],
        Shape::Rectangle | Shape::Round | Shape::Text(_) => &rectangle,
        _ => &rectangle[..1],
    };
    let anchor = geometry.screen(object.at);
    let (mut least, mut most) = (Pos::new(i64::MAX, i64::MAX), Pos::new(i64::MIN, i64::MIN));
    for &corner in corners {
        let from_anchor = difference(geometry.screen(sum(object.at, corner)), anchor);
        let Pos { x, y } =
            geometry.ground(sum(sum(anchor, turned(from_anchor, object.rotation)), layer.offset));
        (least, most) =
            (Pos::new(least.x.min(x), least.y.min(y)), Pos::new(most.x.max(x), most.y.max(y)));
    }
    // An edge on a grid line does not reach the tile beyond it.
    let most = Pos::new((most.x - 1).max(least.x), (most.y - 1).max(least.y));
    TileRect::between(least.tile(), most.tile())
}
