//! All that decides how terrain looks, and which regions a change to it touches.

use std::sync::Arc;

use skerry_frame::{Frame, Projection};
use skerry_sim::{Backdrop, Board, OwnArt};
use skerry_world::{NO_CEILING, Region, RegionPos, Terrain, TilePos, TileRect, TileSet};

use super::surroundings::RIM;
use crate::Gallery;

/// Up to this many edited regions are compared column by column, to spare their neighbours.
const FEW_REGIONS: usize = 9;

/// Cheap to clone, for a job.
#[derive(Clone)]
pub struct Outlook {
    pub terrain: Terrain,
    /// All above this height is cut away.
    pub ceiling: i16,
    pub backdrop: Backdrop,
    pub fog: Arc<TileSet>,
    /// How much the fog hides, from 0 to 1.
    pub fog_opacity: f32,
    /// Only what is distant depends on it.
    pub projection: Projection,
    pub art: Arc<OwnArt>,
    pub gallery: Gallery,
}

impl Outlook {
    pub fn of_world(terrain: &Terrain) -> Self {
        Self {
            terrain: terrain.clone(),
            ceiling: NO_CEILING,
            backdrop: Backdrop::Sea,
            fog: Arc::default(),
            fog_opacity: 0.0,
            projection: Projection::Isometric,
            art: Arc::default(),
            gallery: Gallery::default(),
        }
    }

    pub fn of_board(board: &Board, ceiling: i16, gallery: &Gallery, frame: &Frame) -> Self {
        Self {
            terrain: board.terrain.clone(),
            ceiling,
            backdrop: board.backdrop,
            fog: board.fog.clone(),
            fog_opacity: frame.scenery.fog,
            projection: frame.view.projection,
            art: board.art.clone(),
            gallery: gallery.clone(),
        }
    }

    /// `None` for a world.
    pub fn bounds(&self) -> Option<TileRect> {
        self.terrain.size().map(|size| size.rect())
    }

    /// Whether fog keeps a tile from being seen at all.
    pub fn conceals(&self, tile: TilePos) -> bool {
        self.fog_opacity >= 1.0 && self.fog.contains(tile)
    }

    pub fn has_same_art(&self, other: &Self) -> bool {
        let has_none = self.art.tiles.is_empty() && self.art.prints.is_empty();
        self.art == other.art && (has_none || self.gallery.is_same(&other.gallery))
    }

    /// The rectangles that look otherwise than in an earlier outlook on the same world, or `None`
    /// if everything may.
    pub fn changes_since(&self, before: &Self) -> Option<Vec<TileRect>> {
        let settings = |it: &Self| (it.ceiling, it.backdrop, it.fog_opacity, it.projection);
        if settings(self) != settings(before) {
            return None;
        }
        let edited = before.terrain.edits_unlike(&self.terrain);
        let changed = |&pos: &RegionPos| match edited.len() {
            ..=FEW_REGIONS => {
                difference(pos, &before.terrain.region(pos), &self.terrain.region(pos))
            }
            _ => Some(pos.into()),
        };
        // Edges, shores and roofs run across borders.
        let mut changes: Vec<_> =
            edited.iter().filter_map(changed).map(|it| it.grown(RIM as u32)).collect();
        if !Arc::ptr_eq(&self.fog, &before.fog) {
            let foggy = self.fog.regions().chain(before.fog.regions()).map(|(pos, _)| pos);
            let unlike = foggy.filter(|&pos| self.fog.region(pos) != before.fog.region(pos));
            changes.extend(unlike.map(|pos| TileRect::from(pos).grown(1)));
        }
        Some(changes)
    }
}

/// The bounds of the columns that differ.
fn difference(pos: RegionPos, old: &Region, new: &Region) -> Option<TileRect> {
    let differs = |column: usize| {
        let (ours, theirs) = (old.stack(column), new.stack(column));
        ours.len() != theirs.len()
            || ours.iter().zip(theirs).any(|(&a, &b)| {
                (a.bottom, a.top) != (b.bottom, b.top) || old.tile(a) != new.tile(b)
            })
    };
    let tiles = TileRect::from(pos).tiles().filter(|tile| differs(tile.column()));
    tiles.map(|tile| TileRect::between(tile, tile)).reduce(TileRect::union)
}
