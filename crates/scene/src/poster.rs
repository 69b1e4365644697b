//! A board as one large picture, cut into frames that are drawn one at a time and meet exactly.

use std::sync::Arc;

use skerry_frame::{
    Background, Frame, MAX_ART_SIZE, Point, Projection, STEP_HEIGHT, Scenery, View,
};
use skerry_sim::Board;
use skerry_world::limits::HIGHEST_LEVEL;
use skerry_world::{Layer, NO_CEILING, REGION_SIZE, Terrain, TilePos, TileRect};

use crate::pieces::draw_still_pieces;
use crate::{Gallery, Landscape};

/// Pixels along a poster's side: the largest board at full size, with room for its peaks.
pub const MAX_POSTER_SIDE: u32 = 33_000;
/// The greatest scale: 256 pixels a square from above, more than any tabletop tool asks for.
pub const MAX_POSTER_SCALE: f32 = 16.0;
/// Pixels in a strip. A few are in memory at once, at four bytes each.
const STRIP_PIXELS: u32 = 8 << 20;
/// Scales are rounded to this, so that every region's corner falls on a whole pixel.
const SCALE_STEP: f32 = 1.0 / 256.0;
/// Art pixels round an isometric picture, for what leans over the board's edge.
const MARGIN: f32 = 16.0;
/// Art pixels that the tallest prop stands above its floor.
const TALLEST_PROP: f32 = 80.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PosterOptions {
    /// `None` is the whole board.
    pub area: Option<TileRect>,
    /// Pixels to an art pixel. At 1 a tile is 32 pixels wide, or 16 from above.
    pub scale: f32,
    pub projection: Projection,
    /// All above this height is cut away.
    pub ceiling: i16,
    pub grid: bool,
    pub pieces: bool,
    pub clouds: bool,
    /// Without it, all beyond the board is transparent.
    pub background: bool,
    /// Covers what is under fog, as players see it.
    pub fog: bool,
}

impl Default for PosterOptions {
    fn default() -> Self {
        Self {
            area: None,
            scale: 1.0,
            projection: Projection::Isometric,
            ceiling: NO_CEILING,
            grid: false,
            pieces: true,
            clouds: false,
            background: false,
            fog: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum PosterError {
    #[error("a picture's scale is from {least} to {MAX_POSTER_SCALE}, not {0}", least = View::FURTHEST_SCALE)]
    Scale(f32),
    #[error("that area is outside the board")]
    Area,
    #[error(
        "the picture would be {0}×{1} pixels, and the most is {MAX_POSTER_SIDE} a side; choose a smaller scale or area"
    )]
    Size(u32, u32),
}

pub struct Poster {
    board: Board,
    gallery: Gallery,
    options: PosterOptions,
    /// The picture's top left corner, in its own pixels from the corner of tile (0, 0).
    corner: [i64; 2],
    size: [u32; 2],
    landscape: Landscape,
}

/// A part of a poster that the renderer can draw at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Panel {
    pub at: [u32; 2],
    pub size: [u32; 2],
}

impl Poster {
    /// It reads every column, so call it in a job.
    pub fn new(
        board: &Board,
        gallery: &Gallery,
        options: PosterOptions,
    ) -> Result<Self, PosterError> {
        if !(View::FURTHEST_SCALE..=MAX_POSTER_SCALE).contains(&options.scale) {
            return Err(PosterError::Scale(options.scale));
        }
        let scale = (options.scale / SCALE_STEP).round() * SCALE_STEP;
        let area = options
            .area
            .unwrap_or(board.rect())
            .intersection(board.rect())
            .ok_or(PosterError::Area)?;
        // From above, the picture's own edges do the cutting.
        let is_whole = area == board.rect() || options.projection == Projection::TopDown;
        let board = if is_whole { board.clone() } else { cropped(board, area) };
        let [least, most] = art_bounds(&board, area, options.projection);
        let corner = least.map(|art| (art * scale).floor() as i64);
        let size = [0, 1].map(|axis| ((most[axis] * scale).ceil() as i64 - corner[axis]) as u32);
        if size.iter().any(|&side| side > MAX_POSTER_SIDE) {
            return Err(PosterError::Size(size[0], size[1]));
        }
        let options = PosterOptions { scale, ..options };
        Ok(Self {
            board,
            gallery: gallery.clone(),
            options,
            corner,
            size,
            landscape: Landscape::for_strips(size[0] as f32 / scale),
        })
    }

    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Whether any of it may be transparent.
    pub fn is_clear(&self) -> bool {
        !self.options.background
    }

    /// Where a point, counted from tile (0, 0), lands in the picture.
    pub fn pixel_of(&self, point: Point) -> [f32; 2] {
        let art = self.options.projection.project(point);
        [0, 1].map(|axis| art[axis] * self.options.scale - self.corner[axis] as f32)
    }

    /// From the top down, each strip's panels from left to right. All panels have one size, so
    /// the last of each may run past the picture's edge.
    pub fn strips(&self) -> Vec<Vec<Panel>> {
        let longest = (MAX_ART_SIZE as f32 * self.options.scale.min(1.0)) as u32;
        let [width, height] = self.size;
        let even = |side: u32, most: u32| side.div_ceil(side.div_ceil(most));
        let size = [even(width, longest), even(height, (STRIP_PIXELS / width).min(longest))];
        let strip =
            |y| (0..width).step_by(size[0] as usize).map(|x| Panel { at: [x, y], size }).collect();
        (0..height).step_by(size[1] as usize).map(strip).collect()
    }

    /// `None` where there is nothing to see, and the picture is transparent.
    pub fn frame(&mut self, panel: Panel) -> Option<Frame> {
        let options = self.options;
        let scenery =
            Scenery { grid: options.grid, fog: f32::from(options.fog), ..Scenery::default() };
        let mut frame = Frame { view: self.view(panel), scenery, ..Frame::default() };
        self.landscape.complete_board(&self.board, options.ceiling, &self.gallery, &mut frame);
        frame.scenery.clouds = options.clouds;
        if options.pieces {
            draw_still_pieces(&self.board, options.ceiling, &self.gallery, &mut frame);
        }
        if self.is_clear() {
            frame.scenery.background = Background::Clear;
        }
        let is_blank =
            frame.regions.is_empty() && frame.images.is_empty() && frame.prints.is_empty();
        (!(is_blank && self.is_clear())).then_some(frame)
    }

    fn view(&self, panel: Panel) -> View {
        let PosterOptions { scale, projection, .. } = self.options;
        let middle = [0, 1].map(|axis| {
            (self.corner[axis] + i64::from(panel.at[axis] + panel.size[axis] / 2)) as f64
                / f64::from(scale)
        });
        let near = projection.unproject(middle.map(|art| art as f32), 0.0);
        let origin =
            [near.x, near.y].map(|tiles| (tiles as i64).div_euclid(REGION_SIZE) * REGION_SIZE);
        let from = projection.project(Point::new(origin[0] as f32, origin[1] as f32, 0.0));
        let centre = projection
            .unproject([0, 1].map(|axis| (middle[axis] - f64::from(from[axis])) as f32), 0.0);
        View {
            origin,
            centre,
            size: panel.size,
            scale,
            pixel_ratio: (scale / 3.0).max(1.0).min(scale),
            projection,
        }
    }
}

/// With nothing outside `area`.
fn cropped(board: &Board, area: TileRect) -> Board {
    let (mut board, terrain) = (board.clone(), board.terrain.clone());
    let mut reader = terrain.reader();
    if let Some(size) = terrain.size() {
        board.terrain = Terrain::board(size, |tile, stack| {
            if area.contains(tile) {
                reader.region(tile.region()).read(tile.column(), stack);
            }
        });
    }
    board.fog = Arc::new(board.fog.tiles().filter(|&tile| area.contains(tile)).collect());
    Arc::make_mut(&mut board.pieces)
        .retain(|_, piece| area.intersection(piece.footprint()).is_some());
    board
}

/// The least and greatest art pixel. From above, that is exactly the area's squares.
fn art_bounds(board: &Board, area: TileRect, projection: Projection) -> [[f32; 2]; 2] {
    let art = |tile: TilePos| projection.project(Point::new(tile.x as f32, tile.y as f32, 0.0));
    let (least, most) = (area.least(), area.most().offset(1, 1));
    if projection == Projection::TopDown {
        return [art(least), art(most)];
    }
    let mut reader = board.terrain.reader();
    let peak = |tile: TilePos| {
        let region = reader.region(tile.region());
        let reach = region.stack(tile.column()).last().map_or(0.0, |&run| {
            let is_block = region.tile(run).rules().layer == Layer::Block;
            f32::from(run.top.clamp(0, 2 * HIGHEST_LEVEL)) * STEP_HEIGHT
                + if is_block { 0.0 } else { TALLEST_PROP }
        });
        art(tile)[1] - reach
    };
    let top = area.tiles().map(peak).fold(f32::INFINITY, f32::min);
    let pieces = board.pieces.values().map(|piece| {
        let floor = f32::from(board.terrain.surface(piece.at).height.max(0)) * STEP_HEIGHT;
        art(piece.at)[1] - floor - f32::from(piece.size) * TALLEST_PROP / 2.0
    });
    let [left, right] =
        [TilePos::new(least.x, most.y), TilePos::new(most.x, least.y)].map(|it| art(it)[0]);
    [[left - MARGIN, pieces.fold(top, f32::min) - MARGIN], [right + MARGIN, art(most)[1] + MARGIN]]
}
