//! A generator version is frozen by these hashes. A new look is a new version, never a new hash.

use skerry_world::{TilePos, WORLD_LIMIT};

use crate::world;

const VERSION_1: [(&str, i64, i64, &str); 5] = [
    ("skerry", -128, -128, "@"),
    ("", 1000, -77, "@"),
    ("群島 🏝️", -40_000, 9, "@"),
    ("far", 1_000_000_000, -1_000_000_000, "@"),
    ("edge", -WORLD_LIMIT, WORLD_LIMIT - 256, "@"),
];

#[test]
fn version_1_terrain_never_changes() {
    let hashes = VERSION_1.map(|(seed, x, y, _)| {
        let survey = world(seed).survey(TilePos::new(x, y), 256, 256);
        blake3::Hash::from(survey.hash).to_hex()[..32].to_owned()
    });
    assert_eq!(hashes, VERSION_1.map(|(.., hash)| hash));
}
