//! A generator version is frozen by these hashes. A new look is a new version, never a new hash.

use skerry_world::{TilePos, WORLD_LIMIT};

use crate::world;

const VERSION_1: [(&str, i64, i64, &str); 5] = [
    ("skerry", -128, -128, "61e95e8c6aa4a96360e4d3ce16586040"),
    ("", 1000, -77, "1b18822b3469d0148244fe54b0e0e2ea"),
    ("群島 🏝️", -40_000, 9, "a0ce73c83c7c28504a314f11290219b6"),
    ("far", 1_000_000_000, -1_000_000_000, "50b47d1a90a2eb294ac99da7a415c4a2"),
    ("edge", -WORLD_LIMIT, WORLD_LIMIT - 256, "4e13865990009280c1527a5e9cb58504"),
];

#[test]
fn version_1_terrain_never_changes() {
    let hashes = VERSION_1.map(|(seed, x, y, _)| {
        let survey = world(seed).survey(TilePos::new(x, y), 256, 256);
        blake3::Hash::from(survey.hash).to_hex()[..32].to_owned()
    });
    assert_eq!(hashes, VERSION_1.map(|(.., hash)| hash));
}

/// Saves hold the numbers of sites and islands, and the places of treasure.
#[test]
fn version_1_sites_islands_climates_and_treasure_never_change() {
    let mut text = String::new();
    for (seed, x, y, _) in VERSION_1 {
        let (terrain, place) = (world(seed), TilePos::new(x, y));
        for site in terrain.sites_near(place, 400) {
            let (at, berth) = (site.at, site.berth);
            let climate = terrain.climate_at(at).main().name();
            text += &format!("{} {} {at:?} {berth:?} {climate}\n", site.id.0, site.name());
        }
        for island in terrain.islands_near(place, 100) {
            let spot = terrain.treasure_on(island.id, 1).map(|it| it.spot);
            text += &format!("{} {} {:?} {spot:?}\n", island.id.0, island.name(), island.bounds);
        }
    }
    assert_eq!(&blake3::hash(text.as_bytes()).to_hex()[..32], "feeb65295aa80ddf27297569db4f5d59");
}
