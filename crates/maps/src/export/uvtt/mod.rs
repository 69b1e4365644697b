//! Universal VTT: a top-down picture on a square grid, with walls, doors and lights.

mod lines;
mod survey;

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use skerry_sim::{Backdrop, Board};

use super::Credits;
use crate::MapError;
use crate::limits::MAX_UVTT_SIDE;

/// Art pixels along a tile's edge, seen from above.
const SQUARE_PIXELS: u32 = 16;
/// It gives 64 pixels to a square, which is near what these tools expect.
const BEST_SCALE: u32 = 4;

/// In squares.
#[derive(Clone, Copy, Serialize)]
struct Point {
    x: f64,
    y: f64,
}

#[derive(Serialize)]
struct Uvtt<'a> {
    format: f64,
    software: &'static str,
    name: &'a str,
    credits: Credits,
    resolution: Resolution,
    line_of_sight: Vec<Vec<Point>>,
    objects_line_of_sight: Vec<Vec<Point>>,
    portals: Vec<Portal>,
    lights: Vec<Lamp>,
    environment: Environment,
    image: String,
}

#[derive(Serialize)]
struct Resolution {
    map_origin: Squares,
    map_size: Squares,
    pixels_per_grid: u32,
}

#[derive(Serialize)]
struct Squares {
    x: u32,
    y: u32,
}

#[derive(Serialize)]
struct Portal {
    position: Point,
    bounds: [Point; 2],
    rotation: f64,
    /// Importers take one that is not closed for a window.
    closed: bool,
    freestanding: bool,
}

#[derive(Serialize)]
struct Lamp {
    position: Point,
    range: u8,
    intensity: f64,
    color: String,
    shadows: bool,
}

#[derive(Serialize)]
struct Environment {
    baked_lighting: bool,
    ambient_light: &'static str,
}

/// The scale at which to draw a board's picture for [`uvtt`].
pub fn uvtt_scale(board: &Board) -> f32 {
    let side = board.terrain.size().map_or(1, |size| size.width().max(size.height()));
    match MAX_UVTT_SIDE / (side * SQUARE_PIXELS) {
        0 => 0.5,
        whole => whole.min(BEST_SCALE) as f32,
    }
}

/// `png` shows the whole board from above, at a whole number of pixels to a square.
pub fn uvtt(board: &Board, png: &[u8]) -> Result<Vec<u8>, MapError> {
    let size = board.rect().size()?;
    let map_size = Squares { x: size.width(), y: size.height() };
    let pixels_per_grid = square_pixels(png, &map_size)?;
    let found = survey::survey(board);
    let ambient_light = match board.backdrop {
        Backdrop::Sea => "ffffffff",
        Backdrop::Dark => "ff505064",
    };
    super::json(&Uvtt {
        format: 0.3,
        software: "Skerry",
        name: board.name.as_str(),
        credits: Credits::of(board),
        resolution: Resolution { map_origin: Squares { x: 0, y: 0 }, map_size, pixels_per_grid },
        line_of_sight: found.walls.merged(),
        objects_line_of_sight: found.obstacles,
        portals: found.portals,
        lights: found.lamps,
        environment: Environment { baked_lighting: false, ambient_light },
        image: BASE64_STANDARD.encode(png),
    })
}

fn square_pixels(png: &[u8], &Squares { x, y }: &Squares) -> Result<u32, MapError> {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    let (width, height) = decoder.read_header_info().map_err(|_| MapError::NotA("a PNG"))?.size();
    let pixels = width / x;
    if width == pixels * x && pixels.checked_mul(y) == Some(height) {
        return Ok(pixels);
    }
    Err(MapError::Unsupported(format!(
        "a picture of {width}×{height} pixels does not fit a grid of {x}×{y} squares"
    )))
}
