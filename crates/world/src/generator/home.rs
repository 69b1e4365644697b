//! The first thing a player sees. Its beach is at the world's centre and faces down the screen, and
//! other land lies where both a wide and a tall screen show some. All the rest is the seed's.

use super::dice::{Dice, Vector};
use super::islands::{character, hamlet, lighthouse};
use super::layout::{Character, Circle, Layout, Lobe, Peak};

pub const HOME_REACH: f64 = 44.0;

/// Places by tiles to one side of the beach on screen, and below it.
#[derive(Clone, Copy)]
struct Screen {
    centre: Vector,
    /// 1, or -1 for the mirror image.
    side: f64,
}

impl Screen {
    fn at(self, across: f64, down: f64) -> Vector {
        let right = across * self.side;
        self.centre + Vector::new(down + right, down - right) * std::f64::consts::FRAC_1_SQRT_2
    }
}

pub fn plan(layout: &mut Layout, dice: &mut Dice, centre: Vector) {
    let screen = Screen { centre, side: if dice.chance(0.5) { 1.0 } else { -1.0 } };
    layout.clearings.push(Circle { centre: screen.at(0.0, 2.0), radius: dice.between(8.0, 10.5) });
    layout.havens.push(Circle { centre: screen.at(3.0, 11.0), radius: 20.0 });
    island(layout, dice, screen);
    neighbours(layout, dice, screen);
}

fn island(layout: &mut Layout, dice: &mut Dice, screen: Screen) {
    let character = Character { ruggedness: dice.between(0.5, 1.2), ..character(dice, 10.0) };
    let landing = dice.between(5.0, 11.0);
    layout.lobes.push(Lobe { centre: screen.at(0.0, -landing), radius: landing, character });

    // The land behind wanders up the screen, and may lean far to either side.
    let (mut across, mut down, mut behind) = (0.0, -landing, landing);
    for _ in 0..dice.count(1, 3) {
        let radius = dice.between(6.0, 13.0);
        let lean = dice.between(-0.85, 0.85);
        across += lean * (behind + radius) * 0.7;
        down = f64::min(
            down - (1.0 - lean * lean).sqrt() * (behind + radius) * 0.6,
            -radius * 1.3 - 5.0,
        );
        behind = radius;
        if Vector::new(across, down).length() + radius > HOME_REACH {
            break;
        }
        let centre = screen.at(across, down);
        layout.lobes.push(Lobe { centre, radius, character });
        if radius > 9.0 && dice.chance(0.6) {
            layout.peaks.push(Peak {
                centre,
                radius: radius * 0.8,
                height: radius * dice.between(0.9, 1.3),
            });
        }
    }
    // A spit makes a cove of the beach.
    let spit = [(-landing, -landing), (-landing - 5.0, -4.0), (-18.0, -1.0), (-23.0, 2.0)];
    for &(across, down) in &spit[..dice.count(0, 4) as usize] {
        let (centre, radius) = (screen.at(across, down), dice.between(3.2, 4.8));
        layout.lobes.push(Lobe { centre, radius, character });
    }
    if landing > 7.0 && dice.chance(0.65) {
        let green = screen.at(dice.between(-4.0, 4.0), dice.between(-9.0, -6.5));
        hamlet(layout, dice, green);
    }
}

fn neighbours(layout: &mut Layout, dice: &mut Dice, screen: Screen) {
    let radius = dice.between(4.2, 6.0);
    let beside = screen.at(radius + dice.between(6.0, 7.5), radius + dice.between(4.0, 6.0));
    layout.lobes.push(Lobe { centre: beside, radius, character: character(dice, radius) });

    let radius = if dice.chance(0.4) { dice.between(8.0, 11.0) } else { dice.between(5.2, 6.2) };
    let below =
        screen.at(-radius * 0.5 - dice.between(1.5, 3.0), radius + dice.between(13.5, 15.0));
    layout.lobes.push(Lobe { centre: below, radius, character: character(dice, radius) });
    if let Some(site) = dice.pick(&[(beside, 0.4), (below, 0.2)]) {
        lighthouse(layout, site);
    }
}
