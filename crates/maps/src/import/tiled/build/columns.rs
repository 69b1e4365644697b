//! The board's extent, and its columns: a plain floor with the map's tiles on it.

use skerry_world::limits::{MAX_BOARD_SIDE, MAX_RUNS_IN_COLUMN};
use skerry_world::{BoardSize, Terrain, TilePos, TileRect, TileRef};

use super::geometry::{Geometry, Pixels};
use super::marks::reach;
use crate::import::tiled::model::{Layer, Orientation, TiledMap};
use crate::import::{FLOOR_LEVEL, lay_floor};
use crate::{MapError, Progress};

/// Tiles a side, for an infinite map with nothing in it.
const EMPTY_SIDE: i64 = 16;

/// The tiles that the board covers, and the least and greatest pixel at which a cell's middle lies.
pub fn extent(map: &TiledMap, geometry: &Geometry) -> Result<(TileRect, [Pixels; 2]), MapError> {
    let (mut bounds, mut screen) = (None, [[f64::MAX; 2], [f64::MIN; 2]]);
    let mut include = |cell: [i64; 2], offset: Pixels| {
        let (tile, middle) = (geometry.tile(cell, offset), geometry.middle(cell));
        bounds = Some(union(bounds, TileRect::between(tile, tile)));
        screen = [
            [0, 1].map(|it| middle[it].min(screen[0][it])),
            [0, 1].map(|it| middle[it].max(screen[1][it])),
        ];
    };
    if !map.infinite {
        // Two rows and columns at each edge, since either may be the one that is staggered.
        let [xs, ys] =
            map.size.map(i64::from).map(|it| [0, 1, it - 2, it - 1].map(|at| at.clamp(0, it - 1)));
        ys.into_iter().flat_map(|y| xs.map(|x| [x, y])).for_each(|cell| include(cell, [0.0; 2]));
    }
    for layer in map.layers.iter().filter(|layer| layer.visible) {
        layer.cells().for_each(|(cell, _)| include(cell, layer.offset));
    }
    let reaches =
        |layer| Layer::objects(layer).iter().map(move |object| reach(object, layer, geometry));
    for rect in map.layers.iter().filter(|_| map.infinite).flat_map(reaches) {
        bounds = Some(union(bounds, rect)).filter(|grown| grown.size().is_ok()).or(bounds);
    }
    let origin = TilePos::default();
    let bounds =
        bounds.unwrap_or(TileRect::between(origin, origin.offset(EMPTY_SIDE - 1, EMPTY_SIDE - 1)));
    bounds.size().map_err(|error| {
        MapError::TooLarge(format!(
            "its cells spread over {}×{} tiles, and a board has at most {MAX_BOARD_SIDE} a side",
            error.0, error.1
        ))
    })?;
    Ok((bounds, screen))
}

fn union(a: Option<TileRect>, b: TileRect) -> TileRect {
    let a = a.unwrap_or(b);
    TileRect::between(
        TilePos::new(a.least().x.min(b.least().x), a.least().y.min(b.least().y)),
        TilePos::new(a.most().x.max(b.most().x), a.most().y.max(b.most().y)),
    )
}

/// Whether a map is a rectangle on the board's grid, and so has floor all over the board.
pub fn fills_board(map: &TiledMap) -> bool {
    !matches!(map.orientation, Orientation::Staggered(_)) || map.cell_count() == 0
}

/// The own tiles of each column, as chains through one list.
pub struct Columns {
    size: BoardSize,
    /// For each column, how many it holds and where in `links` the last is.
    heads: Vec<(u8, u32)>,
    /// Each an own tile, and the link before it.
    links: Vec<(u32, u32)>,
}

impl Columns {
    pub fn new(size: BoardSize) -> Self {
        Self {
            size,
            heads: vec![(0, 0); (size.width() * size.height()) as usize],
            links: Vec::new(),
        }
    }

    pub fn push(&mut self, tile: TilePos, own: u32) -> Result<(), MapError> {
        let index = self.index(tile);
        let (count, last) = self.heads[index];
        // The floor takes one run.
        let Some(count) = count.checked_add(1).filter(|&it| usize::from(it) < MAX_RUNS_IN_COLUMN)
        else {
            return Err(MapError::TooLarge(format!(
                "{MAX_RUNS_IN_COLUMN} of its tiles lie in one place"
            )));
        };
        self.heads[index] = (count, self.links.len() as u32);
        self.links.push((own, last));
        Ok(())
    }

    /// `layers` has the layer of each own tile.
    pub fn terrain(
        &self,
        layers: &[u16],
        has_floor: impl Fn(TilePos) -> bool,
        progress: &Progress,
    ) -> Result<Terrain, MapError> {
        let (mut done, mut outcome) = (0, Ok(()));
        let terrain = Terrain::board(self.size, |tile, stack| {
            if tile.column() == 0 {
                outcome = progress.report(done, self.heads.len());
            }
            done += 1;
            let (count, mut link) = self.heads[self.index(tile)];
            if outcome.is_err() || (count == 0 && !has_floor(tile)) {
                return;
            }
            lay_floor(stack);
            for _ in 0..count {
                let index;
                (index, link) = self.links[link as usize];
                stack.put(&TileRef::Own { layer: layers[index as usize], index }, FLOOR_LEVEL);
            }
        });
        outcome.map(|()| terrain)
    }

    fn index(&self, tile: TilePos) -> usize {
        tile.y as usize * self.size.width() as usize + tile.x as usize
    }
}
