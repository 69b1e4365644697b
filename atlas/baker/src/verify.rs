//! Checks that the rules' table of tiles tells the truth about the art.

use glam::IVec2;
use skerry_atlas::Opacity;
use skerry_world::{Family, Layer, Look, TileRules};

use crate::picture::Picture;
use crate::sprite::{Baked, STEP_HEIGHT};

/// What stops a walker must be seen to: it stands at least a step high.
const LEAST_SOLID_HEIGHT: u8 = STEP_HEIGHT as u8;
/// What covers the floor is walked over, so it stays within a step and its kerb.
const GREATEST_COVER_HEIGHT: u8 = STEP_HEIGHT as u8 + 2;
const STUB_HEIGHT: u8 = STEP_HEIGHT as u8;
/// How far a shelf's art may be from its stated height before things on it seem to float or sink.
const SHELF_TOLERANCE: u8 = 1;

pub fn tile(rules: &TileRules, sprites: &[Baked]) -> Result<(), String> {
    let name = format!("tile/{}", rules.name);
    let Some(sprite) = sprites.iter().find(|sprite| sprite.recipe.name == name) else {
        return Err(format!("the tile table needs a sprite named {name:?}, and there is none"));
    };
    let checks = [opacity, headings, heights, stubs, shelf];
    let verdict = checks.iter().try_for_each(|check| check(rules, sprite));
    verdict.map_err(|fault| format!("{name:?} {fault}"))
}

fn opacity(rules: &TileRules, sprite: &Baked) -> Result<(), String> {
    let (opacity, claim) = (sprite.opacity(), rules.opaque);
    let is_sea = matches!(rules.layer, Layer::Sea(_));
    if !is_sea && claim != (opacity == Opacity::Opaque) {
        return Err(format!("is {opacity:?}, but the tile table has opaque: {claim}"));
    }
    Ok(())
}

fn headings(rules: &TileRules, sprite: &Baked) -> Result<(), String> {
    let needed = match rules.look {
        Look::Natural | Look::Varied => return Ok(()),
        Look::Set(_) => 2,
        Look::Turned => 4,
        Look::Joined(_) | Look::Sloped => 16,
    };
    match sprite.recipe.headings {
        found if found == needed => Ok(()),
        found => Err(format!("is {:?}, so needs {needed} headings, not {found}", rules.look)),
    }
}

fn heights(rules: &TileRules, sprite: &Baked) -> Result<(), String> {
    for height in sprite.frames.iter().map(|frame| height(&frame.isometric.body)) {
        if rules.solid && height < LEAST_SOLID_HEIGHT {
            return Err(format!("is solid, but stands only {height} pixels high"));
        }
        if rules.layer == Layer::Cover && height > GREATEST_COVER_HEIGHT {
            return Err(format!("covers the floor, but stands {height} pixels high"));
        }
    }
    Ok(())
}

fn stubs(rules: &TileRules, sprite: &Baked) -> Result<(), String> {
    if rules.family() != Some(Family::Wall) {
        return Ok(());
    }
    if (sprite.recipe.steps, sprite.recipe.rate) != (2, 0) {
        return Err("is part of a wall, so needs two steps at rate 0: whole, and a stub".to_owned());
    }
    let stubs = sprite.frames.iter().skip(1).step_by(2);
    match stubs.map(|stub| height(&stub.isometric.body)).find(|&height| height != STUB_HEIGHT) {
        Some(height) => Err(format!("has a stub {height} pixels high, not {STUB_HEIGHT}")),
        None => Ok(()),
    }
}

fn shelf(rules: &TileRules, sprite: &Baked) -> Result<(), String> {
    for frame in sprite.frames.iter().step_by(sprite.recipe.steps.into()) {
        let middle = frame.top_down.body.get(IVec2::ZERO).map_or(0, |colour| 255 - colour[3]);
        if rules.shelf != 0 && middle.abs_diff(rules.shelf) > SHELF_TOLERANCE {
            let claim = rules.shelf;
            return Err(format!("is {middle} pixels high at its middle, but has shelf: {claim}"));
        }
    }
    Ok(())
}

fn height(body: &Picture) -> u8 {
    body.pixels().map(|(_, colour)| 255 - colour[3]).max().unwrap_or(0)
}
