//! The art, by theme, and the catalogue of every sprite.

mod army;
pub mod avatars;
mod badges;
mod blasts;
mod blocks;
mod building;
mod buildings;
pub mod camp;
mod effects;
mod figure;
pub mod flotsam;
mod folk;
mod ground_cover;
mod life;
mod miniatures;
mod props;
pub mod rocks;
mod sea_life;
pub mod ship;
pub mod treasure;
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
        blasts::recipes,
        flotsam::recipes,
        treasure::recipes,
        folk::recipes,
        life::recipes,
        sea_life::recipes,
        props::recipes,
        miniatures::recipes,
        badges::recipes,
        army::recipes,
    ];
    themes.into_iter().flat_map(|theme| theme()).collect()
}
