//! Makes a board of a Tiled map: a plain floor, with the map's own art where Tiled would draw it.

mod art;
mod columns;
mod drawing;
mod geometry;
mod marks;
mod pages;
mod palette;
mod pose;
mod sheets;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use skerry_sim::{Area, Backdrop, Board, Name, Piece, PieceId};
use skerry_world::{TILE_LENGTH, TilePos, TileRect};

use super::Surroundings;
use super::model::{Content, Layer, Orientation, Shape, Stamp, TiledMap};
use crate::import::warnings::Warnings;
use crate::{Map, MapError, Progress};
use art::{Art, Drawing};
use columns::Columns;
use geometry::{Geometry, Pixels, difference, sum};

/// How far the art's proportions can change before it is worth a warning.
const UNNOTICED_STRETCH: f64 = 0.04;
/// Cells between two looks at whether the job was cancelled.
const CELLS_A_REPORT: usize = 1 << 14;

struct Builder<'a, 'b> {
    map: &'a TiledMap,
    around: &'a mut Surroundings<'b>,
    progress: Progress,
    geometry: Geometry,
    /// The board's tiles, as `geometry` counts them.
    bounds: TileRect,
    /// The least and greatest pixel at which a cell's middle lies.
    screen: [Pixels; 2],
    /// The board's layer that is being made. The background has 0.
    layer: u16,
    art: Art,
    columns: Columns,
    /// Each tileset and id that some cell shows.
    used: HashSet<(usize, u32)>,
    areas: Vec<Area>,
    pieces: BTreeMap<PieceId, Arc<Piece>>,
    arrival: Option<TilePos>,
    /// What the pieces' ids are drawn from.
    secret: [u8; 32],
}

pub(super) fn board(
    map: &TiledMap,
    name: Name,
    around: &mut Surroundings<'_>,
    progress: &Progress,
) -> Result<Map, MapError> {
    let geometry = Geometry::of(map);
    let (bounds, screen @ [top_left, bottom_right]) = columns::extent(map, &geometry)?;
    let size = bounds.size()?;
    list_losses(map, &geometry, &mut around.warnings);
    let mut builder = Builder {
        map,
        around,
        progress: progress.part(0.0, 0.5),
        geometry,
        bounds,
        screen,
        layer: 0,
        art: Art::default(),
        columns: Columns::new(size),
        used: HashSet::new(),
        areas: Vec::new(),
        pieces: BTreeMap::new(),
        arrival: None,
        secret: marks::secret(map),
    };
    let fills_board = columns::fills_board(map);
    match map.background.filter(|colour| colour[3] > 0) {
        Some(colour) if fills_board => {
            builder.art.add_wash(
                colour,
                [size.width(), size.height()].map(|it| it * TILE_LENGTH as u32),
            )?;
        }
        Some(_) => builder.around.warnings.add("the background colour is not kept"),
        None => {}
    }
    builder.add_layers()?;
    let ground =
        map.layers.iter().position(|it| it.visible && !it.chunks().is_empty()).unwrap_or(0);
    builder.add_spare_tiles(ground as u16 + 1)?;

    let Builder { geometry, art, columns, areas, pieces, arrival, .. } = builder;
    let (art, pictures) = art.finish(&progress.part(0.5, 0.7))?;
    let has_floor = |tile: TilePos| {
        let middle = geometry.pixel(bounds.least().offset(tile.x, tile.y).centre());
        fills_board
            || (0..2).all(|it| (top_left[it] - 1.0..bottom_right[it] + 1.0).contains(&middle[it]))
    };
    let layers: Vec<_> = art.tiles.iter().map(|tile| tile.layer).collect();
    let bare = Board::new(name, columns.terrain(&layers, has_floor, &progress.part(0.7, 1.0))?);
    let board = Board {
        backdrop: Backdrop::Dark,
        arrival: arrival
            .filter(|&it| bare.terrain.surface(it).is_walkable())
            .unwrap_or(bare.arrival),
        areas: Arc::new(areas),
        art: Arc::new(art),
        pieces: Arc::new(pieces),
        ..bare
    };
    Ok(Map { board, pictures })
}

impl Builder<'_, '_> {
    fn add_layers(&mut self) -> Result<(), MapError> {
        for (index, layer) in self.map.layers.iter().enumerate() {
            self.progress.report(index, self.map.layers.len())?;
            self.layer = index as u16 + 1;
            match &layer.content {
                Content::Objects(_) => self.add_objects(layer)?,
                Content::Image(None) => {}
                Content::Tiles(_) if layer.cells().next().is_none() => {}
                _ if !layer.visible => {
                    self.around.warnings.list("hidden layers are left out", &layer.name)
                }
                Content::Image(Some(image)) => self.print_image(image, layer)?,
                Content::Tiles(_) => self.add_cells(layer)?,
            }
        }
        Ok(())
    }

    fn add_cells(&mut self, layer: &Layer) -> Result<(), MapError> {
        // Each own tile, by its gid and by the sixteenths of a pixel that it lies off its tile's middle.
        let mut own_tiles = HashMap::new();
        let mut last = None;
        for (count, (cell, gid)) in layer.cells().enumerate() {
            if count % CELLS_A_REPORT == 0 {
                self.progress.report(0, 1)?;
            }
            let tile = self.geometry.tile(cell, layer.offset);
            let middle = sum(self.geometry.middle(cell), layer.offset);
            let shift = difference(middle, self.geometry.pixel(tile.centre()));
            let key = (gid, shift.map(|it| (it * 16.0).round() as i64));
            let known = last.filter(|(it, _)| *it == key).map(|(_, own)| own);
            let own = match known.or_else(|| own_tiles.get(&key).copied()) {
                Some(own) => own,
                None => *own_tiles.entry(key).or_insert(self.add_own_tile(gid, shift, layer)?),
            };
            last = Some((key, own));
            self.columns.push(self.on_board(tile), own)?;
        }
        Ok(())
    }

    fn add_own_tile(&mut self, gid: u32, shift: [f64; 2], layer: &Layer) -> Result<u32, MapError> {
        self.progress.report(0, 1)?;
        let stamp = Stamp::of(gid, &self.map.tilesets);
        self.used.extend(stamp.map(|it| (it.tileset, it.id)));
        let name = stamp.map(|it| drawing::tile_name(&self.map.tilesets[it.tileset], it.id));
        let tile = self.tile(stamp)?;
        let drawing = self.in_cell(tile, layer.tint, layer.opacity);
        let drawing = Drawing { offset: sum(drawing.offset, shift), ..drawing };
        self.art.add_tile(
            name.as_deref().unwrap_or("missing tile"),
            self.layer,
            drawing,
            &self.geometry,
        )
    }

    fn add_objects(&mut self, layer: &Layer) -> Result<(), MapError> {
        for object in layer.objects() {
            self.progress.report(0, 1)?;
            match object.shape {
                Shape::Tile(stamp) if layer.visible && object.visible => {
                    self.print_object(object, stamp, layer)?;
                    if !object.name.is_empty() {
                        let loss = "tile objects become pictures, without their names";
                        self.around.warnings.list(loss, &object.name);
                    }
                }
                Shape::Tile(_) => {
                    let loss = "hidden tile objects are left out, on the layers";
                    self.around.warnings.list(loss, &layer.name);
                }
                _ => self.mark(object, layer),
            }
        }
        Ok(())
    }

    fn on_board(&self, tile: TilePos) -> TilePos {
        tile.offset(-self.bounds.least().x, -self.bounds.least().y)
    }
}

/// What a board has no place for, whatever the layers hold.
fn list_losses(map: &TiledMap, geometry: &Geometry, warnings: &mut Warnings) {
    let grid = match map.orientation {
        Orientation::Orthogonal | Orientation::Isometric => None,
        Orientation::Oblique(_) => Some("oblique"),
        Orientation::Staggered(_) => Some("staggered"),
        Orientation::Hexagonal(..) => Some("hexagonal"),
    };
    if let Some(grid) = grid {
        warnings.add(format!("the {grid} grid is not kept: each cell goes to the nearest tile"));
    }
    if (geometry.stretch() - 1.0).abs() > UNNOTICED_STRETCH {
        let percent = (geometry.stretch() * 100.0).round();
        warnings.add(format!(
            "the art is drawn at {percent}% of its height, so that its cells fit the tiles"
        ));
    }
    for name in map.properties.keys() {
        warnings.list("the map's custom properties are not kept", name);
    }
    for layer in &map.layers {
        if !layer.properties.is_empty()
            || layer.objects().iter().any(|it| !it.properties.is_empty())
        {
            warnings.list("custom properties are not kept, on or in the layers", &layer.name);
        }
    }
    for set in &map.tilesets {
        if set.has_properties || set.tiles.values().any(|tile| !tile.properties.is_empty()) {
            warnings.list("custom properties are not kept, in the tilesets", &set.name);
        }
    }
}
