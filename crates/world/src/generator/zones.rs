//! Where the climates lie. Each cell of a grid has a heart, and a place takes after the nearest.

use super::Climate;
use super::dice::{Dice, Purpose};
use super::vector::Vector;

/// Tiles across a zone: about a minute's sail.
const ZONE_SIZE: f64 = 400.0;
/// How far a heart strays from its cell's middle, in cells.
const STRAY: f64 = 0.27;
/// A heart counts for something while it is at most this many tiles further off than the nearest.
const MINGLING: f64 = 90.0;

/// How much of each climate a place has. The shares add up to 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blend([u8; Climate::ALL.len()]);

impl Blend {
    pub fn share(self, climate: Climate) -> u8 {
        self.0[climate as usize]
    }

    /// The one with the greatest share.
    pub fn main(self) -> Climate {
        Climate::ALL.into_iter().max_by_key(|&climate| self.share(climate)).unwrap_or_default()
    }
}

impl From<Climate> for Blend {
    fn from(only: Climate) -> Self {
        Self(Climate::ALL.map(|climate| if climate == only { u8::MAX } else { 0 }))
    }
}

impl Default for Blend {
    fn default() -> Self {
        Climate::default().into()
    }
}

pub fn at(key: u64, place: Vector) -> Blend {
    let cell = |along: f64| (along / ZONE_SIZE + 0.5).floor() as i64;
    let hearts: [_; 9] = std::array::from_fn(|i| {
        let (heart, climate) =
            heart(key, cell(place.x) + i as i64 % 3 - 1, cell(place.y) + i as i64 / 3 - 1);
        ((heart - place).length(), climate)
    });
    let nearest = hearts.iter().map(|heart| heart.0).fold(f64::MAX, f64::min);
    let mut weights = [0.0; Climate::ALL.len()];
    for (distance, climate) in hearts {
        let nearness = (1.0 - (distance - nearest) / MINGLING).max(0.0);
        weights[climate as usize] += nearness * nearness;
    }
    let total: f64 = weights.iter().sum();
    let mut blend = Blend(weights.map(|weight| (weight / total * 255.0) as u8));
    blend.0[blend.main() as usize] += u8::MAX - blend.0.iter().sum::<u8>();
    blend
}

/// No cell has the climate of any of its eight neighbours, and home is temperate.
fn heart(key: u64, x: i64, y: i64) -> (Vector, Climate) {
    let mut others = [Climate::Tropical, Climate::Autumn, Climate::Arctic, Climate::Volcanic];
    let mut order = Dice::new(key, Purpose::Climate, i64::MAX, 0);
    (1..others.len()).for_each(|last| others.swap(last, order.count(0, last as u64) as usize));

    let mut dice = Dice::new(key, Purpose::Climate, x, y);
    let is_far = x.abs().max(y.abs()) > 1;
    let climate = match (x + 2 * y).rem_euclid(5) as usize {
        0 if is_far && dice.chance(0.4) => Climate::Desert,
        0 => Climate::Temperate,
        turn => others[turn - 1],
    };
    let stray = if (x, y) == (0, 0) { 0.0 } else { STRAY };
    let offset = Vector::new(dice.between(-stray, stray), dice.between(-stray, stray));
    ((Vector::new(x as f64, y as f64) + offset) * ZONE_SIZE, climate)
}
