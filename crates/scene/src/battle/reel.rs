//! From a match's ticks, however fast and unevenly they come, to its look at any instant.

use std::collections::VecDeque;
use std::sync::Arc;

use glam::Vec3;
use skerry_battle::{Battle, Contest, Ground, Spot, Unit, UnitId};

use crate::space::{TICK_RATE, easing, in_tiles};

/// Ticks kept. The picture is never further behind than these.
const HISTORY: usize = 5;
/// The mean of how far the picture is behind the latest tick, in the strides by which ticks come.
/// A half is the least that is smooth, and the rest is for turns that come late.
const LAG: f64 = 0.7;
/// How far back that mean reaches, in seconds, and how much faster the clock runs for each stride
/// that it is out.
const CORRECTION: (f64, f64) = (0.25, 0.3);
/// A skip of more ticks than this, at the usual pace, is a seek or a snapshot.
const LONGEST_SKIP: f64 = 20.0;
/// A unit that moves more tiles than this in a tick was put there.
const LONGEST_STEP: f32 = 1.0;
/// Far beyond a replay's slowest and fastest.
const PACES: (f64, f64) = (1.0 / 64.0, 256.0);

/// How a tick joins the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Splice {
    /// So many ticks later.
    FollowsOn(u64),
    Cut,
}

pub(super) struct Reel {
    /// Oldest first, each at a later tick.
    ticks: VecDeque<Arc<Contest>>,
    /// The tick on show.
    clock: f64,
    lag: f64,
    /// Ticks from one arrival to the next, on average.
    stride: f64,
    pace: f64,
}

impl Default for Reel {
    fn default() -> Self {
        Self { ticks: VecDeque::new(), clock: 0.0, lag: LAG, stride: 1.0, pace: 1.0 }
    }
}

impl Reel {
    pub fn set_pace(&mut self, pace: f64) {
        self.pace = if pace > 0.0 { pace.clamp(PACES.0, PACES.1) } else { self.pace };
    }

    pub fn push(&mut self, contest: Option<&Arc<Contest>>) -> Splice {
        let skip = self.ticks.back().zip(contest).and_then(|(last, next)| {
            let skip = next.ticks().checked_sub(last.ticks())?;
            let is_same_fight = last.round() == next.round()
                && last.battle().units().len() <= next.battle().units().len();
            (is_same_fight && skip as f64 <= LONGEST_SKIP * self.pace.max(1.0)).then_some(skip)
        });
        match skip {
            None => {
                let clock = contest.map_or(0.0, |it| it.ticks() as f64);
                *self = Self { clock, pace: self.pace, ..Self::default() };
            }
            Some(0) => _ = self.ticks.pop_back(),
            Some(skip) => self.stride += (skip as f64 - self.stride) / 4.0,
        }
        self.ticks.extend(contest.cloned());
        self.ticks.drain(..self.ticks.len().saturating_sub(HISTORY));
        skip.map_or(Splice::Cut, Splice::FollowsOn)
    }

    pub fn advance(&mut self, elapsed: f64) {
        let Some((oldest, latest)) = self.ticks.front().zip(self.ticks.back()) else { return };
        let (oldest, latest) = (oldest.ticks() as f64, latest.ticks() as f64);
        let haste = (1.0 + CORRECTION.1 * (self.lag - LAG)).clamp(0.5, 2.0);
        self.clock = (self.clock + elapsed * TICK_RATE * self.pace * haste).clamp(oldest, latest);
        self.lag +=
            ((latest - self.clock) / self.stride - self.lag) * easing(elapsed, CORRECTION.0);
    }

    /// `None` in the lobby.
    pub fn moment(&self) -> Option<Moment<'_>> {
        let next = self.ticks.partition_point(|it| it.ticks() as f64 <= self.clock);
        let later = self.ticks.get(next).or(self.ticks.back())?;
        let earlier = next.checked_sub(1).and_then(|it| self.ticks.get(it)).unwrap_or(later);
        let span = (later.ticks() - earlier.ticks()).max(1) as f64;
        let early = ((later.ticks() as f64 - self.clock) / span).clamp(0.0, 1.0) as f32;
        Some(Moment::between(earlier.battle(), later.battle(), early))
    }
}

/// A battle between two of its ticks.
pub(super) struct Moment<'a> {
    /// At the later tick.
    pub battle: &'a Battle,
    before: &'a [Unit],
    /// The share of the way back to the earlier tick.
    early: f32,
    /// Ticks of fighting between the two.
    span: f32,
}

impl<'a> Moment<'a> {
    pub fn at(battle: &'a Battle) -> Self {
        Self::between(battle, battle, 0.0)
    }

    fn between(earlier: &'a Battle, battle: &'a Battle, early: f32) -> Self {
        let span = battle.forces().ticks.saturating_sub(earlier.forces().ticks) as f32;
        Self { battle, before: earlier.units(), early, span }
    }

    /// Where a unit stands: tiles from the board's corner, and steps above the sea.
    pub fn feet(&self, id: UnitId, unit: &Unit) -> Vec3 {
        let ground = self.battle.ground();
        let now = standing_at(ground, unit.at);
        let moved = self.before.get(id.index()).filter(|before| before.at != unit.at);
        let before = moved.map(|before| standing_at(ground, before.at));
        let reach = LONGEST_STEP * self.span;
        match before.filter(|it| (*it - now).truncate().length_squared() <= reach * reach) {
            Some(before) => now.lerp(before, self.early),
            None => now,
        }
    }

    /// Ticks since something that was so many old at the later tick. What happens in a tick shows
    /// from its start, so that a blow, its flash and its victim's fall agree.
    pub fn since(&self, ticks: f32) -> f32 {
        ticks + 0.99 - self.early * self.span
    }

    /// Seconds of fighting, for what moves by itself but stops with the battle.
    pub fn seconds(&self) -> f64 {
        (self.battle.forces().ticks as f64 - f64::from(self.early * self.span)) / TICK_RATE
    }
}

pub(super) fn standing_at(ground: &Ground, spot: Spot) -> Vec3 {
    in_tiles(spot).extend(ground.height(spot).into())
}
