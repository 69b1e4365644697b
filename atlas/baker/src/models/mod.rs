//! The art, by theme, and the catalogue of every sprite.

mod army;
pub mod avatars;
mod badges;
mod blocks;
mod building;
mod buildings;
mod camp;
mod effects;
mod figure;
mod ground_cover;
mod life;
mod miniatures;
mod props;
mod rigging;
pub mod rocks;
pub mod ship;
pub mod trees;

use crate::sprite::Recipe;

pub fn recipes() -> Vec<Recipe> {
    let themes = [
        blocks::recipes,
        building::recipes,
        trees::recipes,
        rocks::recipes,
        buildings::recipes,
        camp::recipes,
        ground_cover::recipes,
        avatars::recipes,
        ship::recipes,
        effects::recipes,
        life::recipes,
        props::recipes,
        miniatures::recipes,
        badges::recipes,
        army::recipes,
    ];
    themes.into_iter().flat_map(|theme| theme()).collect()
}
