//! The sprites that only a voyage uses, looked up in the atlas once.

use std::sync::LazyLock;

use skerry_atlas::{Sprite, manifest};

use super::art::MISSING;

macro_rules! sprites {
    ($($field:ident = $name:literal,)*) => {
        pub(super) struct Sprites {
            $(pub $field: Sprite,)*
        }

        pub(super) static SPRITES: LazyLock<Sprites> = LazyLock::new(|| Sprites {
            $($field: manifest().sprites.get($name).copied().unwrap_or(MISSING),)*
        });

        #[test]
        fn the_atlas_has_everything_that_a_voyage_draws() {
            $(assert_ne!(SPRITES.$field, MISSING, $name);)*
        }
    };
}

sprites! {
    ball = "fx/ball",
    blast = "fx/blast",
    coin = "fx/coin",
    dirt = "fx/dirt",
    fire = "fx/fire",
    flash = "fx/flash",
    muzzle = "fx/muzzle",
    plank = "fx/plank",
    smoke = "fx/smoke",
    sparkle = "fx/sparkle",
    splinter = "fx/splinter",
    spout = "fx/spout",
    spray = "fx/spray",
    barrel = "float/barrel",
    bottle = "float/bottle",
    cargo = "float/crate",
    strongbox = "float/chest",
    planks = "float/planks",
    chest = "mark/chest",
    claim = "mark/claim",
    dig = "mark/dig",
    fort_gun = "fort/gun",
    docker = "folk/docker",
    fisher = "folk/fisher",
    maid = "folk/maid",
    merchant = "folk/merchant",
    pirate = "folk/pirate",
    crow = "life/crow",
    gull = "life/gull",
    parrot = "life/parrot",
    fish = "life/fish",
    blue_fish = "life/blue_fish",
    gold_fish = "life/gold_fish",
    dolphin = "life/dolphin",
    ray = "life/ray",
    shark = "life/shark",
    turtle = "life/turtle",
    whale = "life/whale",
    whale_shadow = "life/whale_shadow",
}
