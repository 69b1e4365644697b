//! A generator version is frozen by these hashes. A new look is a new version, never a new hash.

use skerry_world::{TilePos, WORLD_LIMIT};

use crate::world;

const VERSION_1: [(&str, i64, i64, &str); 5] = [
    ("skerry", -128, -128, "c2cecd6497e871474e88c7d593267af9"),
    ("", 1000, -77, "e14bc0c76302e186cbd06eb6bada973a"),
    ("群島 🏝️", -40_000, 9, "d6ddba7b04d03bfe671f7e8eeb582adb"),
    ("far", 1_000_000_000, -1_000_000_000, "29870d5ee9014b674346f26527625079"),
    ("edge", -WORLD_LIMIT, WORLD_LIMIT - 256, "5a9a6a071aacfb9e20f3f41c1f9ad45f"),
];

#[test]
fn version_1_terrain_never_changes() {
    let hashes = VERSION_1.map(|(seed, x, y, _)| {
        let survey = world(seed).survey(TilePos::new(x, y), 256, 256);
        blake3::Hash::from(survey.hash).to_hex()[..32].to_owned()
    });
    assert_eq!(hashes, VERSION_1.map(|(.., hash)| hash));
}
