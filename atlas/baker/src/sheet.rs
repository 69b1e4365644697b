//! Contact sheets: sprites on their own ground, with shadows and team colours, for judging art.

use glam::{IVec2, ivec2};

use crate::palette::{GRASS, SAND, SEA, TEAMS};
use crate::picture::{Colour, Picture};
use crate::sprite::{Baked, Frame, View};

const WIDTH: i32 = 600;
const MARGIN: i32 = 2;
const ZOOM: i32 = 3;

const AT_SEA: &[&str] = &[
    "ship/",
    "sail/",
    "jib/",
    "flag/",
    "float/",
    "unit/warship",
    "fx/",
    "life/",
    "tile/sea_",
    "tile/iceberg",
    "tile/ice_floe",
    "tile/wreck",
    "tile/coral",
    "tile/kelp",
];
const ON_SAND: &[&str] = &["tile/palm", "tile/shells", "tile/driftwood", "tile/cargo"];

/// Every isometric frame of each sprite, and then its first frame from above.
pub fn contact_sheet(sprites: &[Baked]) -> Picture {
    let mut cells = Vec::new();
    let (mut corner, mut bottom) = (IVec2::ZERO, 0);
    for sprite in sprites {
        let isometric = sprite.frames.iter().map(|frame: &Frame| &frame.isometric);
        let views = isometric.chain(sprite.frames.first().map(|frame| &frame.top_down));
        for (index, view) in views.enumerate() {
            let team = index / usize::from(sprite.recipe.steps);
            let cell = cell(view, ground(&sprite.recipe.name), team);
            if corner.x + cell.size.x > WIDTH {
                corner = ivec2(0, bottom);
            }
            bottom = bottom.max(corner.y + cell.size.y);
            let width = cell.size.x;
            cells.push((corner, cell));
            corner.x += width;
        }
    }
    let mut sheet = Picture::from_fn(ivec2(WIDTH, bottom), |_| GRASS.tone(2));
    cells.iter().for_each(|(corner, cell)| sheet.copy(cell, *corner));
    sheet.enlarged(ZOOM)
}

fn ground(name: &str) -> Colour {
    let among = |prefixes: &[&str]| prefixes.iter().any(|prefix| name.starts_with(prefix));
    match (among(AT_SEA), among(ON_SAND)) {
        (true, _) => SEA.tone(2),
        (_, true) => SAND.tone(3),
        _ => GRASS.tone(2),
    }
}

fn cell(View { body, shadow }: &View, ground: Colour, team: usize) -> Picture {
    let min = body.min.min(shadow.min) - MARGIN;
    let max = (body.min + body.size).max(shadow.min + shadow.size) + MARGIN;
    let mut cell = Picture::from_fn(max - min, |_| ground);
    cell.shade(shadow, -min);
    cell.draw(body, -min, TEAMS[team % TEAMS.len()]);
    cell
}
