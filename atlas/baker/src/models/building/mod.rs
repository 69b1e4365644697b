//! What boards are built from: floors, walls, roofs and all else that joins from tile to tile.

mod fences;
mod floors;
mod openings;
mod paths;
mod pattern;
mod roofs;
mod walls;
mod waters;

pub use pattern::joins;

use crate::sprite::Recipe;

pub fn recipes() -> Vec<Recipe> {
    let kinds = [
        floors::recipes,
        waters::recipes,
        paths::recipes,
        walls::recipes,
        openings::recipes,
        fences::recipes,
        roofs::recipes,
    ];
    kinds.into_iter().flat_map(|kind| kind()).collect()
}
