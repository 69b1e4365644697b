//! The first thing a player sees. Its beach is at the world's centre and faces down the screen, and
//! other land lies where both a wide and a tall screen show some. All the rest is the seed's.

use super::blueprint::Facing;
use super::dice::{Dice, Purpose};
use super::draft::Draft;
use super::layout::{Area, Peak};
use super::names::Style;
use super::sites;
use super::vector::Vector;

pub const HOME_REACH: f64 = 44.0;

/// Places by tiles to one side of the beach on screen, and below it.
#[derive(Clone, Copy)]
struct Screen {
    /// 1, or -1 for the mirror image.
    side: f64,
}

impl Screen {
    fn of(key: u64) -> Self {
        Self { side: if Dice::new(key, Purpose::Home, 1, 0).chance(0.5) { 1.0 } else { -1.0 } }
    }

    fn at(self, across: f64, down: f64) -> Vector {
        let right = across * self.side;
        Vector::new(down + right, down - right) * std::f64::consts::FRAC_1_SQRT_2
    }
}

/// Where the first harbour's quay is: a short sail to one side, and facing the way from home.
pub fn first_harbour(key: u64) -> (Vector, Facing) {
    let screen = Screen::of(key);
    (screen.at(70.0, 16.0), if screen.side > 0.0 { Facing::Y } else { Facing::X })
}

pub fn island(draft: &mut Draft) {
    let screen = Screen::of(draft.key);
    draft.character.ruggedness = draft.dice.between(0.5, 1.2);
    let beach = Area::disc(screen.at(0.0, 2.0), draft.dice.between(8.0, 10.5));
    draft.layout.clearings.push(beach);
    draft.layout.havens.push(Area::disc(screen.at(3.0, 11.0), 20.0));
    // Nothing lies across the way to the first harbour.
    draft.layout.roads.push(Area::disc(screen.at(34.0, 16.0), 6.0));
    let landing = draft.dice.between(7.0, 11.0);
    draft.add_lobe(screen.at(0.0, -landing), landing);

    // The land behind wanders up the screen, and may lean far to either side.
    let (mut across, mut down, mut behind) = (0.0, -landing, landing);
    for _ in 0..draft.dice.count(1, 3) {
        let radius = draft.dice.between(6.0, 13.0);
        let lean = draft.dice.between(-0.85, 0.85);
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
        draft.add_lobe(centre, radius);
        if radius > 9.0 && draft.dice.chance(0.6) {
            let (radius, height) = (radius * 0.8, radius * draft.dice.between(0.9, 1.3));
            draft.layout.peaks.push(Peak { centre, radius, height, is_volcano: false });
        }
    }
    // A spit makes a cove of the beach.
    let spit = [(-landing, -landing), (-landing - 5.0, -4.0), (-18.0, -1.0), (-23.0, 2.0)];
    for &(across, down) in &spit[..draft.dice.count(0, 4) as usize] {
        let radius = draft.dice.between(3.2, 4.8);
        draft.add_lobe(screen.at(across, down), radius);
    }
    if landing > 7.8 {
        let green = screen.at(draft.dice.between(-1.5, 1.5), -7.0);
        sites::homestead(draft, green);
    }
}

/// The islet that a wide screen shows.
pub fn beside(draft: &mut Draft) {
    draft.style = Style::Skerry;
    draft.character.ruggedness = 0.2;
    let radius = draft.dice.between(4.6, 6.0);
    let (across, down) = (draft.dice.between(6.0, 7.5), draft.dice.between(4.0, 6.0));
    let centre = Screen::of(draft.key).at(radius + across, radius + down);
    if draft.dice.chance(0.6) {
        sites::lighthouse(draft, centre, radius);
    } else {
        draft.add_lobe(centre, radius);
    }
}

/// The island that a tall screen shows.
pub fn below(draft: &mut Draft) {
    draft.character.ruggedness = draft.dice.between(0.0, 0.5);
    let (least, most) = if draft.dice.chance(0.4) { (8.0, 11.0) } else { (5.2, 6.2) };
    let radius = draft.dice.between(least, most);
    let (across, down) = (draft.dice.between(1.5, 3.0), draft.dice.between(13.5, 15.0));
    draft.add_lobe(Screen::of(draft.key).at(-radius * 0.5 - across, radius + down), radius);
}
