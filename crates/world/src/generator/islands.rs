//! The kinds of island. Each keeps its lobes within its reach of the centre that it is given.

use super::dice::{Dice, Vector};
use super::layout::{Character, Circle, Flora, Layout, Lobe, Peak};
use crate::{Tile, TilePos};

pub const GREAT_REACH: f64 = 66.0;
pub const MIDDLING_REACH: f64 = 28.0;
pub const SKERRY_REACH: f64 = 9.0;

pub fn great(layout: &mut Layout, dice: &mut Dice, centre: Vector) {
    let (radius, lobes) = (dice.between(19.0, 27.0), dice.count(8, 15));
    sprawl(layout, dice, centre, radius, lobes, GREAT_REACH);
}

pub fn middling(layout: &mut Layout, dice: &mut Dice, centre: Vector) {
    if dice.chance(0.08) {
        return atoll(layout, dice, centre);
    }
    let (radius, lobes) = (dice.between(7.0, 14.0), dice.count(3, 7));
    sprawl(layout, dice, centre, radius, lobes, MIDDLING_REACH);
}

pub fn skerry(layout: &mut Layout, dice: &mut Dice, centre: Vector) {
    let (radius, lobes) = (dice.between(2.0, 5.8), dice.count(1, 3));
    sprawl(layout, dice, centre, radius, lobes, SKERRY_REACH);
    if radius > 3.8 && dice.chance(0.15) {
        lighthouse(layout, centre);
    }
}

/// A ring of sand with one side left open to sail in by.
fn atoll(layout: &mut Layout, dice: &mut Dice, centre: Vector) {
    /// A twelfth of a turn.
    const TURN: Vector = Vector::new(0.866_025_403_784_438_6, 0.5);
    let character = Character { flora: Flora::Palms, ..Character::default() };
    let mut spoke = dice.direction();
    for _ in 0..10 {
        spoke = spoke.turned(TURN);
        let (centre, radius) = (centre + spoke * dice.between(13.5, 16.5), dice.between(2.6, 4.8));
        layout.lobes.push(Lobe { centre, radius, character });
    }
}

/// Grows from one lobe by budding, mostly outwards, which makes headlands and bays.
fn sprawl(
    layout: &mut Layout,
    dice: &mut Dice,
    centre: Vector,
    radius: f64,
    lobes: u64,
    reach: f64,
) {
    let character = character(dice, radius);
    layout.lobes.push(Lobe { centre, radius, character });
    for _ in 1..lobes {
        let parent = layout.lobes[dice.count(0, layout.lobes.len() as u64 - 1) as usize];
        let (mut heading, outward) = (dice.direction(), parent.centre - centre);
        if heading.x * outward.x + heading.y * outward.y < 0.0 {
            heading = heading * -1.0;
        }
        let radius = parent.radius * dice.between(0.5, 0.85);
        let bud = parent.centre + heading * ((parent.radius + radius) * dice.between(0.62, 0.88));
        if (bud - centre).length() + radius <= reach {
            layout.lobes.push(Lobe { centre: bud, radius, character });
        }
    }
    for index in 0..layout.lobes.len() {
        let Lobe { centre, radius, .. } = layout.lobes[index];
        if radius > 11.0 && dice.chance(if index == 0 { radius / 22.0 } else { 0.25 }) {
            let (centre, radius) =
                (centre + dice.direction() * (radius * 0.15), radius * dice.between(0.55, 0.68));
            layout.peaks.push(Peak { centre, radius, height: radius * dice.between(1.1, 1.5) });
        } else if radius > 7.5 && dice.chance(0.25) {
            let centre = centre + dice.direction() * (radius - 7.0);
            hamlet(layout, dice, centre);
        }
    }
}

pub fn character(dice: &mut Dice, radius: f64) -> Character {
    let palms = if radius < 6.0 { 0.45 } else { 0.08 };
    Character {
        ruggedness: dice.between(0.2, 1.0),
        woodedness: dice.between(-0.15, 0.25),
        flora: dice
            .pick(&[(Flora::Palms, palms), (Flora::Autumn, 0.17), (Flora::Blossom, 0.12)])
            .unwrap_or_default(),
    }
}

pub fn lighthouse(layout: &mut Layout, centre: Vector) {
    layout.clearings.push(Circle { centre, radius: 3.5 });
    layout.knolls.push(centre);
    layout.landmarks.push((nearest_tile(centre), Tile::Lighthouse));
}

pub fn hamlet(layout: &mut Layout, dice: &mut Dice, centre: Vector) {
    const PLOTS: [(i64, i64, Tile, f64); 6] = [
        (0, 0, Tile::Campfire, 1.0),
        (-3, 0, Tile::Cottage, 1.0),
        (0, -3, Tile::Cottage, 1.0),
        (3, -3, Tile::Cottage, 0.5),
        (-3, -3, Tile::Cottage, 0.4),
        (2, -1, Tile::Cargo, 0.8),
    ];
    layout.clearings.push(Circle { centre: centre + Vector::new(-1.0, -1.0), radius: 6.5 });
    for (dx, dy, tile, odds) in PLOTS {
        if dice.chance(odds) {
            layout.landmarks.push((nearest_tile(centre).offset(dx, dy), tile));
        }
    }
}

fn nearest_tile(place: Vector) -> TilePos {
    TilePos::new((place.x + 0.5).floor() as i64, (place.y + 0.5).floor() as i64)
}
