//! The time of day and the weather: pure functions of the seed, the clock and the place.

use skerry_world::{Pos, Terrain};

use super::{Dice, Topic};
use crate::{Angle, Length, State, TICKS_PER_SECOND};

const SECOND: i64 = TICKS_PER_SECOND as i64;
/// The range of [`smooth_noise`].
const WHOLE: i64 = 1024;
/// The day's course, as (seconds since the game began, minutes on the clock, daylight). The clock
/// hurries through the night, which is a sixth of the day.
const DAY: [(i64, i64, i64); 7] = [
    (0, 8 * 60, 100),
    (440, 18 * 60, 100),
    (510, 21 * 60, 0),
    (570, 24 * 60, 0),
    (630, 28 * 60, 0),
    (690, 31 * 60, 100),
    (720, 32 * 60, 100),
];
/// The wind swings up to a quarter turn in this time, and also works slowly round the compass.
const VEER_TICKS: i64 = 100 * SECOND;
const TICKS_PER_UNIT_OF_VEER: i64 = 40;
const GUST_TICKS: i64 = 25 * SECOND;
const LIGHTEST_WIND: i64 = 55;
/// Rain and fog come in banks about this wide, which last about this long.
const BANK: Length = Length::tiles(260);
const BANK_TICKS: i64 = 110 * SECOND;
/// Noise from the first of these to the second is a bank's edge.
const RAIN_EDGE: (i64, i64) = (690, 800);
const FOG_EDGE: (i64, i64) = (730, 850);
/// A game begins with this long of fair weather, and as long again in which it may turn.
const FAIR_TICKS: i64 = 150 * SECOND;
/// What the strongest wind adds to a ship's pace from astern, and takes from ahead, as percentages.
const FOLLOWING_GAIN: i64 = 35;
const HEAD_LOSS: i64 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sky {
    /// Seconds on the clock since midnight. The sun rises at 05:30 and sets at 19:30.
    pub time: u32,
    /// These three are from 0 to [`Sky::FULL`].
    pub daylight: u16,
    pub rain: u16,
    pub fog: u16,
    pub wind: Wind,
}

/// The same all over the sea.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wind {
    /// The way that it blows towards.
    pub heading: Angle,
    /// As a percentage of the strongest. It is never calm.
    pub strength: u8,
}

impl Sky {
    pub const FULL: u16 = 1000;
    pub const DAY_TICKS: u64 = (DAY[DAY.len() - 1].0 * SECOND) as u64;

    pub fn at(terrain: &Terrain, ticks: u64, place: Pos) -> Self {
        let (dice, full) = (Dice::of(terrain), i64::from(Self::FULL));
        let today = (ticks % Self::DAY_TICKS) as i64;
        let next = DAY.partition_point(|it| it.0 * SECOND <= today);
        let (from, to) = (DAY[next - 1], DAY[next]);
        let blend =
            |a: i64, b: i64| a + (b - a) * (today - from.0 * SECOND) / ((to.0 - from.0) * SECOND);

        let ticks = ticks.cast_signed();
        let unsettled = (ticks - FAIR_TICKS).clamp(0, FAIR_TICKS);
        let bank = |topic, (thin, thick): (i64, i64)| {
            let axes = [(ticks, BANK_TICKS), (place.x, BANK.0), (place.y, BANK.0)];
            let depth = smooth_noise(dice, topic, axes).clamp(thin, thick) - thin;
            depth * full / (thick - thin) * unsettled / FAIR_TICKS
        };
        let rain = bank(Topic::Rain, RAIN_EDGE);
        Self {
            time: (blend(from.1 * 60, to.1 * 60) % (24 * 60 * 60)) as u32,
            daylight: blend(from.2 * full / 100, to.2 * full / 100) as u16,
            rain: rain as u16,
            fog: (bank(Topic::Fog, FOG_EDGE) * (full - rain) / full) as u16,
            wind: Wind::blowing(dice, ticks),
        }
    }
}

impl Wind {
    pub fn at(terrain: &Terrain, ticks: u64) -> Self {
        Self::blowing(Dice::of(terrain), ticks.cast_signed())
    }

    /// A game begins with the wind off the home beach, give or take an eighth of a turn.
    fn blowing(dice: Dice, ticks: i64) -> Self {
        let swing = smooth_noise(dice, Topic::WindHeading, [(ticks, VEER_TICKS)]);
        let heading = swing * i64::from(Angle::QUARTER) / WHOLE + ticks / TICKS_PER_UNIT_OF_VEER;
        let gust = smooth_noise(dice, Topic::WindStrength, [(ticks, GUST_TICKS)]);
        Self {
            heading: Angle::new((heading % i64::from(Angle::TURN)) as i32),
            strength: (LIGHTEST_WIND + gust * (100 - LIGHTEST_WIND) / WHOLE) as u8,
        }
    }

    /// The percentage of its speed that a ship makes on a heading. Only the last quarter turn into
    /// the wind costs anything, and most of that is in the last eighth.
    pub fn pace(self, heading: Angle) -> i64 {
        let astern = Angle::new(self.heading.turn_to(heading)).times(Length(WHOLE)).x;
        let change = match astern {
            0.. => FOLLOWING_GAIN * astern,
            _ => -HEAD_LOSS * astern * astern / WHOLE,
        };
        100 + change * i64::from(self.strength) / (100 * WHOLE)
    }
}

impl State {
    pub fn sky(&self, place: Pos) -> Sky {
        Sky::at(&self.terrain, self.ticks, place)
    }

    pub fn wind(&self) -> Wind {
        Wind::at(&self.terrain, self.ticks)
    }
}

/// From 0 to [`WHOLE`], eased between rolls on a grid. Each axis is a place and the grid's spacing.
fn smooth_noise<const N: usize>(dice: Dice, topic: Topic, axes: [(i64, i64); N]) -> i64 {
    let corner = |bits: usize| {
        let (mut point, mut weight) = ([0; N], WHOLE);
        for (axis, (place, spacing)) in axes.into_iter().enumerate() {
            let share = place.rem_euclid(spacing) * WHOLE / spacing;
            let eased = share * share * (3 * WHOLE - 2 * share) / (WHOLE * WHOLE);
            let is_far = bits >> axis & 1 == 1;
            point[axis] = place.div_euclid(spacing) + i64::from(is_far);
            weight = weight * if is_far { eased } else { WHOLE - eased } / WHOLE;
        }
        dice.at(topic, &point).roll(WHOLE + 1) * weight
    };
    (0..1 << N).map(corner).sum::<i64>() / WHOLE
}
