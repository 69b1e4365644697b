//! Checks that the rules' table of tiles tells the truth about the art.

use skerry_atlas::Opacity;
use skerry_world::TileRules;

use crate::sprite::{Baked, Frame, STEP_HEIGHT};

/// What stops a walker must be seen to: it stands at least a step high.
const LEAST_SOLID_HEIGHT: u8 = STEP_HEIGHT as u8;
/// What a walker passes through must not look like a wall: it stays under half a person's height.
const GREATEST_PASSABLE_HEIGHT: u8 = 13;

pub fn tile(rules: &TileRules, sprites: &[Baked]) -> Result<(), String> {
    let name = format!("tile/{}", rules.name);
    let Some(sprite) = sprites.iter().find(|sprite| sprite.recipe.name == name) else {
        return Err(format!("the tile table needs a sprite named {name:?}, and there is none"));
    };
    let opacity = sprite.opacity();
    if rules.opaque != (opacity == Opacity::Opaque) {
        let claim = rules.opaque;
        return Err(format!("{name:?} is {opacity:?}, but the tile table has opaque: {claim}"));
    }
    for height in sprite.frames.iter().map(height) {
        if rules.solid && height < LEAST_SOLID_HEIGHT {
            return Err(format!("{name:?} is solid, but stands only {height} pixels high"));
        }
        if !rules.solid && height > GREATEST_PASSABLE_HEIGHT {
            return Err(format!("{name:?} is not solid, but stands {height} pixels high"));
        }
    }
    Ok(())
}

fn height(frame: &Frame) -> u8 {
    frame.isometric.body.pixels().map(|(_, colour)| 255 - colour[3]).max().unwrap_or(0)
}
