//! How Tiled draws a tile in a cell or as an object, and an image layer.

use skerry_sim::Lie;
use skerry_world::{Pos, TILE_LENGTH};

use super::Builder;
use super::art::Drawing;
use super::geometry::{Pixels, difference, product, sum, turned};
use super::pages::MAX_PIECE_SIDE;
use super::pose::{Pose, box_round};
use super::sheets::{Cut, Face, placeholder};
use crate::MapError;
use crate::import::file_name;
use crate::import::tiled::model::{
    Backcloth, Flips, ImageSource, Layer, Object, Orientation, Stamp, Tileset,
};
use crate::limits::MAX_IMAGE_REPEATS;

/// Characters of a tileset's name in the name of one of its tiles.
const NAME_CHARACTERS: usize = 60;

/// A tile's pixels, with its tileset where it has one.
#[derive(Clone, Copy)]
pub struct Tile<'a> {
    pub face: Face,
    pub set: Option<&'a Tileset>,
    pub flips: Flips,
}

impl<'a> Builder<'a, '_> {
    /// A placeholder where there is no such tile, or no image for it.
    pub(super) fn tile(&mut self, stamp: Option<Stamp>) -> Result<Tile<'a>, MapError> {
        let (cell, is_upright) = (self.geometry.cell, self.geometry.lie == Lie::Upright);
        let Some(Stamp { tileset, id, flips }) = stamp else {
            self.around.warnings.add("placeholders stand for tiles that belong to no tileset");
            return Ok(Tile {
                face: placeholder(0, cell, is_upright),
                set: None,
                flips: Flips::default(),
            });
        };
        let set = &self.map.tilesets[tileset];
        let id = set.tiles.get(&id).and_then(|tile| tile.first_frame).unwrap_or(id);
        Ok(match self.art.sheets.tile(set, id, self.around)? {
            Some(face) => Tile { face, set: Some(set), flips },
            None => {
                Tile { face: placeholder(id, cell, is_upright), set: None, flips: Flips::default() }
            }
        })
    }

    /// From the middle of its cell.
    pub(super) fn in_cell(&self, tile: Tile<'_>, tint: [u8; 3], opacity: f64) -> Drawing {
        let cell = self.geometry.cell;
        let size = if tile.set.is_some_and(|set| set.fits_grid) { cell } else { tile.face.size };
        let corner = [-cell[0] / 2.0, cell[1] / 2.0 - size[1]];
        Drawing { opacity, ..self.in_box(tile, [corner, size], 0.0, tint) }
    }

    pub(super) fn print_object(
        &mut self,
        object: &Object,
        stamp: Option<Stamp>,
        layer: &Layer,
    ) -> Result<(), MapError> {
        let tile = self.tile(stamp)?;
        let size = [0, 1]
            .map(|it| if object.size[it] > 0.0 { object.size[it] } else { tile.face.size[it] });
        let usual = [if self.map.orientation == Orientation::Isometric { 0.5 } else { 0.0 }, 1.0];
        let alignment =
            stamp.and_then(|it| self.map.tilesets[it.tileset].alignment).unwrap_or(usual);
        let corner = product(size, alignment.map(|share| -share));
        let drawing = self.in_box(tile, [corner, size], object.rotation, layer.tint);
        let opacity = layer.opacity * object.opacity.clamp(0.0, 1.0);
        self.print(
            sum(self.geometry.screen(object.at), layer.offset),
            Drawing { opacity, ..drawing },
        )
    }

    /// An image that repeats is printed as often as covers the map.
    pub(super) fn print_image(
        &mut self,
        Backcloth { image, repeats }: &Backcloth,
        layer: &Layer,
    ) -> Result<(), MapError> {
        let claimed = image.size.map_or(self.geometry.cell, |size| size.map(f64::from));
        let face =
            self.art.sheets.whole(image, self.around)?.unwrap_or(placeholder(0, claimed, false));
        let [mut columns, mut rows] = [0, 1].map(|axis| {
            let copy = |pixel: f64| (pixel - layer.offset[axis]) / face.size[axis];
            let ([least, most], half) =
                (self.screen.map(|it| it[axis]), self.geometry.cell[axis] / 2.0);
            match repeats[axis] && least <= most {
                true => copy(least - half).floor() as i32..copy(most + half).ceil() as i32,
                false => 0..1,
            }
        });
        if !(1..=MAX_IMAGE_REPEATS).contains(&columns.len().saturating_mul(rows.len())) {
            self.around
                .warnings
                .list("images that repeat too often are drawn once, on the layers", &layer.name);
            (columns, rows) = (0..1, 0..1);
        }
        rows.flat_map(|y| columns.clone().map(move |x| [x, y])).try_for_each(|copy| {
            self.print_face(face, sum(layer.offset, product(copy.map(f64::from), face.size)), layer)
        })
    }

    /// An image too large for one page is printed in parts.
    fn print_face(
        &mut self,
        Face { cut, size }: Face,
        at: Pixels,
        layer: &Layer,
    ) -> Result<(), MapError> {
        let pose = Pose::new(layer.tint, [false; 2], 0.0, size);
        let whole = Drawing { cut, pose, offset: [0.0; 2], size, opacity: layer.opacity };
        let Cut::Part { sheet, rect: [.., width, height] } = cut else {
            return self.print(at, whole);
        };
        let starts = |side: u32| (0..side).step_by(MAX_PIECE_SIDE as usize);
        for (x, y) in starts(height).flat_map(|y| starts(width).map(move |x| (x, y))) {
            let size = [width - x, height - y].map(|side| side.min(MAX_PIECE_SIDE));
            let cut = Cut::Part { sheet, rect: [x, y, size[0], size[1]] };
            let (offset, size) = ([x, y].map(f64::from), size.map(f64::from));
            self.print(at, Drawing { cut, offset, size, ..whole })?;
        }
        Ok(())
    }

    /// The anchor is kept on the board, and the picture where it was.
    fn print(&mut self, at: Pixels, drawing: Drawing) -> Result<(), MapError> {
        let (place, corner) = (self.geometry.ground(at), self.bounds.least());
        let within = |along: i64, least: i64, most: i64| {
            along.clamp(least * TILE_LENGTH, (most + 1) * TILE_LENGTH - 1)
        };
        let most = self.bounds.most();
        let place = Pos::new(within(place.x, corner.x, most.x), within(place.y, corner.y, most.y));
        let offset = sum(drawing.offset, difference(at, self.geometry.pixel(place)));
        let anchor = Pos::new(place.x - corner.x * TILE_LENGTH, place.y - corner.y * TILE_LENGTH);
        self.art.add_print(anchor, self.layer, Drawing { offset, ..drawing }, &self.geometry)
    }

    /// Fills a box, given by its corner and size, which is then turned about the anchor.
    fn in_box(
        &self,
        tile: Tile<'_>,
        [corner, size]: [Pixels; 2],
        degrees: f64,
        tint: [u8; 3],
    ) -> Drawing {
        let Tile { face, set, flips } = tile;
        let mut scale = [size[0] / face.size[0], size[1] / face.size[1]];
        if set.is_some_and(|set| set.keeps_aspect) {
            scale = [scale[0].min(scale[1]); 2];
        }
        let shift = product(set.map_or([0.0; 2], |set| set.offset), scale);
        let mut middle = sum(sum(corner, size.map(|side| side / 2.0)), shift);
        let (mut mirrored, mut turn) = ([flips.horizontal, flips.vertical], 0.0);
        if matches!(self.map.orientation, Orientation::Hexagonal(..)) {
            turn = 60.0 * f64::from(u8::from(flips.diagonal) + 2 * u8::from(flips.turn_120));
        } else if flips.diagonal {
            // Its sides change places, and its bottom left corner stays where it was.
            (mirrored, turn) = ([flips.vertical, !flips.horizontal], 90.0);
            middle = sum(middle, [(size[1] - size[0]) / 2.0; 2]);
        }
        let drawn = product(face.size, scale);
        let size = box_round(drawn, turn + degrees);
        let offset = difference(turned(middle, degrees), size.map(|side| side / 2.0));
        let pose = Pose::new(tint, mirrored, turn + degrees, drawn);
        Drawing { cut: face.cut, pose, offset, size, opacity: 1.0 }
    }
}

/// What the palette calls a tile: its class or its image, or else its tileset and number.
pub fn tile_name(set: &Tileset, id: u32) -> String {
    let short = |text: &str| -> String {
        text.chars().filter(|it| !it.is_control()).take(NAME_CHARACTERS).collect()
    };
    let tile = set.tiles.get(&id);
    match tile.map(|tile| (&*tile.class, tile.image.as_ref().map(|image| &image.source))) {
        Some((class, _)) if !class.is_empty() => short(class),
        Some((_, Some(ImageSource::File(path)))) => {
            let file = file_name(path).to_lowercase();
            short(file.rsplit_once('.').map_or(&file, |(stem, _)| stem))
        }
        _ => format!("{} {id}", short(&set.name)),
    }
}
