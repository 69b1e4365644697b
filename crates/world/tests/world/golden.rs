//! A generator version is frozen by these hashes. A new look is a new version, never a new hash.

use skerry_world::{TilePos, WORLD_LIMIT};

use crate::world;

const VERSION_1: [(&str, i64, i64, &str); 5] = [
    ("skerry", -128, -128, "89bde9d149c5abdf5749a22d8991995a"),
    ("", 1000, -77, "70cba3f18e5d7ffb6d353a107e846514"),
    ("群島 🏝️", -40_000, 9, "68cf6212786bda4dff447c5a47d96496"),
    ("far", 1_000_000_000, -1_000_000_000, "d4f0978e86dd8ccdcb2d44514304e1fe"),
    ("edge", -WORLD_LIMIT, WORLD_LIMIT - 256, "7f479743dab1c6c1fe14b861a22cbacf"),
];

#[test]
fn version_1_terrain_never_changes() {
    let hashes = VERSION_1.map(|(seed, x, y, _)| {
        let survey = world(seed).survey(TilePos::new(x, y), 256, 256);
        blake3::Hash::from(survey.hash).to_hex()[..32].to_owned()
    });
    assert_eq!(hashes, VERSION_1.map(|(.., hash)| hash));
}
