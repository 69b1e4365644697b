//! From the rules' hour, wind, rain and fog, and the climate, to the colours of a frame's sky.

use glam::{DVec2, Vec3, Vec4};
use skerry_frame::{CLIMATES, Sky};
use skerry_world::{Climate, Terrain};

use crate::space::{direction, easing, pos, turns};

/// Seconds over which the sky follows the rules, which go by whole tiles and ticks.
const EASE_SECONDS: f64 = 0.6;
/// After a jump of more tiles than this, the sky is that of the new place at once.
const JUMP: f64 = 30.0;
/// Shares of a climate go in steps, so that the palette is seldom sent again.
const CLIMATE_STEP: f32 = 1.0 / 128.0;
const RAINY_LIGHT: Vec3 = Vec3::new(0.74, 0.8, 0.88);
const FOG_COLOUR: Vec3 = Vec3::new(0.87, 0.91, 0.94);
const THICKEST_FOG: f32 = 0.8;
/// The share of its motion that the weather keeps for a player who wants less.
const CALM: f64 = 0.35;

/// The look of an hour: its light, its pallor and the sheen on the water, as in [`Sky`].
type Hour = (Vec3, f32, Vec4);

const DAY: Hour = (Vec3::ONE, 0.0, Vec4::new(1.0, 0.82, 0.5, 0.0));
const NIGHT: Hour = (Vec3::new(0.42, 0.54, 0.8), 0.3, Vec4::new(0.8, 0.95, 1.0, 0.22));
const HOURS: [(f32, Hour); 11] = [
    (0.0, NIGHT),
    (4.0, NIGHT),
    (5.1, (Vec3::new(0.8, 0.74, 0.96), 0.12, Vec4::new(1.0, 0.6, 0.72, 0.4))),
    (6.1, (Vec3::new(1.1, 0.96, 0.88), 0.0, Vec4::new(1.0, 0.82, 0.62, 0.48))),
    (7.6, DAY),
    (16.4, DAY),
    (18.0, (Vec3::new(1.1, 0.99, 0.86), 0.0, Vec4::new(1.0, 0.88, 0.6, 0.25))),
    (19.2, (Vec3::new(1.14, 0.88, 0.76), 0.0, Vec4::new(1.0, 0.76, 0.5, 0.55))),
    (20.1, (Vec3::new(0.74, 0.6, 0.84), 0.2, Vec4::new(1.0, 0.6, 0.55, 0.45))),
    (21.0, NIGHT),
    (24.0, NIGHT),
];

/// The weather where the camera is. All shares are from 0 to 1.
#[derive(Clone, Copy, Default)]
pub(super) struct Weather {
    at: Option<DVec2>,
    hour: f32,
    pub rain: f32,
    pub fog: f32,
    climate: [f32; CLIMATES],
    /// 1 long in the strongest.
    pub wind: DVec2,
    drift: DVec2,
}

impl Weather {
    /// As if the same wind had blown all along.
    pub fn settled(terrain: &Terrain, ticks: u64, at: DVec2, seconds: f64) -> Self {
        let sky = skerry_sim::Sky::at(terrain, ticks, pos(at));
        let share = |amount: u16| f32::from(amount) / f32::from(skerry_sim::Sky::FULL);
        let blend = terrain.climate_at(pos(at).tile());
        let shares = Climate::ALL.map(|climate| f32::from(blend.share(climate)));
        let whole: f32 = shares.iter().sum();
        let wind = direction(turns(sky.wind.heading)) * f64::from(sky.wind.strength) / 100.0;
        Self {
            at: Some(at),
            hour: sky.time as f32 / 3600.0,
            rain: share(sky.rain),
            fog: share(sky.fog),
            climate: if whole > 0.0 { shares.map(|it| it / whole) } else { Sky::CLEAR.climate },
            wind,
            drift: wind * seconds,
        }
    }

    pub fn follow(&mut self, next: Self, elapsed: f64, is_calm: bool) {
        let has_jumped = self.at.zip(next.at).is_none_or(|(from, to)| from.distance(to) > JUMP);
        let share = if has_jumped { 1.0 } else { easing(elapsed, EASE_SECONDS) };
        let ease = |from: f32, to: f32| from + (to - from) * share as f32;
        let wind = self.wind.lerp(next.wind, share);
        *self = Self {
            rain: ease(self.rain, next.rain),
            fog: ease(self.fog, next.fog),
            climate: std::array::from_fn(|index| ease(self.climate[index], next.climate[index])),
            wind,
            drift: self.drift + wind * elapsed * if is_calm { CALM } else { 1.0 },
            ..next
        };
    }

    pub fn share(&self, climate: Climate) -> f32 {
        self.climate[climate as usize]
    }

    pub fn sky(&self, is_calm: bool) -> Sky {
        let next = HOURS.partition_point(|(hour, _)| *hour <= self.hour).clamp(1, HOURS.len() - 1);
        let ((start, from), (end, to)) = (HOURS[next - 1], HOURS[next]);
        let share = (self.hour - start) / (end - start);
        let (light, sheen) = (from.0 + (to.0 - from.0) * share, from.2.lerp(to.2, share));
        // The last trace of a shower is not worth the renderer's dearer pass.
        let [rain, fog] = [self.rain, self.fog].map(|it| ((it - 0.02) / 0.98).max(0.0));
        // Rain dims a day more than snow does, and leaves a night no darker.
        let sun = ((light.x - NIGHT.0.x) / (1.0 - NIGHT.0.x)).clamp(0.0, 1.0);
        let light = light
            + light * (RAINY_LIGHT - 1.0) * rain * sun * (1.0 - 0.7 * self.share(Climate::Arctic));
        let steps = self.climate.map(|share| (share / CLIMATE_STEP).round());
        let whole = steps.iter().sum::<f32>().max(1.0);
        Sky {
            climate: steps.map(|steps| steps / whole),
            light: light.into(),
            pallor: from.1 + (to.1 - from.1) * share + (0.28 * rain + 0.15 * fog) * sun,
            sheen: sheen.with_w(sheen.w * (1.0 - 0.7 * rain.max(fog))).into(),
            overcast: rain * 0.7,
            cloud_shade: sun * (1.0 - fog) * (1.0 - 0.3 * rain),
            mist: (FOG_COLOUR * light.min(Vec3::ONE)).extend(THICKEST_FOG * fog).into(),
            wind: (self.wind * if is_calm { CALM } else { 1.0 }).as_vec2().into(),
            drift: self.drift.into(),
        }
    }
}
