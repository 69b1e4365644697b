//! A generator version is frozen by these hashes. A new look is a new version, never a new hash.

use skerry_world::{TilePos, WORLD_LIMIT};

use crate::world;

const VERSION_1: [(&str, i64, i64, &str); 5] = [
    ("skerry", -128, -128, "03672ebf191eeff27d71ab65bae7d763"),
    ("", 1000, -77, "6550e0bb9d06b548ee0330521e913667"),
    ("群島 🏝️", -40_000, 9, "8e34f3e48fbedba6f48bfe9871ad28e4"),
    ("far", 1_000_000_000, -1_000_000_000, "9a7db31c3700bfd839cf3374a3ad8d8c"),
    ("edge", -WORLD_LIMIT, WORLD_LIMIT - 256, "be7869e57c56e8f883a298b6c95bfac5"),
];

#[test]
fn version_1_terrain_never_changes() {
    let hashes = VERSION_1.map(|(seed, x, y, _)| {
        let survey = world(seed).survey(TilePos::new(x, y), 256, 256);
        blake3::Hash::from(survey.hash).to_hex()[..32].to_owned()
    });
    assert_eq!(hashes, VERSION_1.map(|(.., hash)| hash));
}
