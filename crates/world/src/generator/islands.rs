//! The kinds of island. Each keeps its lobes within its reach of the centre that it is given.

use super::dice::{Dice, Vector};
use super::layout::{Character, Circle, Flora, Layout, Lobe, Peak};
use crate::{Tile, TilePos};

pub const HOME_REACH: f64 = 42.0;
pub const GREAT_REACH: f64 = 66.0;
pub const MIDDLING_REACH: f64 = 28.0;
pub const SKERRY_REACH: f64 = 9.0;

/// The first thing a player sees: a beach at the world's centre, a hamlet and hills behind it, and
/// islets across the water, placed so that both a wide and a tall screen show one.
pub fn home(layout: &mut Layout, dice: &mut Dice, centre: Vector) {
    let side = if dice.chance(0.5) { 1.0 } else { -1.0 };
    let on_screen = |right: f64, down: f64| {
        centre
            + Vector::new(down + right * side, down - right * side)
                * std::f64::consts::FRAC_1_SQRT_2
    };
    let flora = dice.pick(&[(Flora::Autumn, 0.15), (Flora::Blossom, 0.15)]).unwrap_or_default();
    let character =
        Character { ruggedness: dice.between(0.9, 1.0), woodedness: dice.between(0.1, 0.2), flora };
    for (right, down, radius) in
        [(0.0, -9.0, 9.0), (-8.0, -17.0, 11.0), (3.0, -25.0, 13.0), (-15.0, -8.0, 4.5)]
    {
        let stray = if right == 0.0 { 0.0 } else { 2.0 };
        let centre = on_screen(right, down) + dice.direction() * stray;
        layout.lobes.push(Lobe { centre, radius, character });
    }
    layout.peaks.push(Peak {
        centre: on_screen(-2.0, -23.0),
        radius: 10.0,
        height: dice.between(12.0, 16.0),
    });
    layout.clearings.push(Circle { centre: on_screen(0.0, 1.0), radius: 10.0 });
    let green = on_screen(dice.between(0.0, 4.0), dice.between(-8.5, -6.5));
    hamlet(layout, dice, green);

    let beacon = on_screen(dice.between(11.5, 12.5), dice.between(9.0, 11.0));
    layout.lobes.push(Lobe { centre: beacon, radius: 4.5, character: Character::default() });
    lighthouse(layout, beacon);
    let islet = on_screen(dice.between(-6.0, -5.0), dice.between(18.0, 19.5));
    layout.lobes.push(Lobe {
        centre: islet,
        radius: 5.2,
        character: Character { flora: Flora::Palms, ..character },
    });
    layout.havens.push(Circle { centre: on_screen(3.0, 11.0), radius: 19.0 });
}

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
    let palms = if radius < 6.0 { 0.45 } else { 0.08 };
    let character = Character {
        ruggedness: dice.between(0.2, 1.0),
        woodedness: dice.between(-0.15, 0.25),
        flora: dice
            .pick(&[(Flora::Palms, palms), (Flora::Autumn, 0.17), (Flora::Blossom, 0.12)])
            .unwrap_or_default(),
    };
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

fn lighthouse(layout: &mut Layout, centre: Vector) {
    layout.clearings.push(Circle { centre, radius: 3.5 });
    layout.knolls.push(centre);
    layout.landmarks.push((nearest_tile(centre), Tile::Lighthouse));
}

fn hamlet(layout: &mut Layout, dice: &mut Dice, centre: Vector) {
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
