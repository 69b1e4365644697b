//! Missiles in the air, and what they leave where they land.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use skerry_battle::{Battle, Contest, Element, Shot, TILE};
use skerry_frame::RippleShape;

use super::{ARMY_ART, Brush};
use crate::battle::reel::{Moment, Splice, standing_at};
use crate::space::{TICK_RATE, in_tiles, spot_of};
use crate::stage::{ART, looping};

/// The steps of an arrow's sprite.
const RISING: u32 = 0;
const LEVEL: u32 = 1;
const FALLING: u32 = 2;
const STUCK: u32 = 3;
/// Steps above the ground at which a missile is loosed, and at which it strikes.
const LOOSED: f32 = 2.4;
const STRIKING: f32 = 0.8;
/// The top of an arc in steps, for each tile of its length: an arrow's, and a stone's.
const ARCS: [f32; 2] = [0.55, 1.3];
/// Seconds that a miss stays in the ground, of which it fades for the last; and that a splash lasts.
const STUCK_SECONDS: f32 = 6.0;
const SPLASH_SECONDS: f32 = 0.7;
/// The oldest make way for more.
const MOST_LITTER: usize = 1024;

pub(super) fn draw(brush: &mut Brush, moment: &Moment) {
    let (ground, art) = (moment.battle.ground(), &*ARMY_ART);
    for shot in moment.battle.forces().shots.iter().filter(|shot| shot.age < shot.flight) {
        let ticks = moment.since(shot.age.into());
        let Some(sprite) = art.unit(shot.kind).missile.filter(|_| ticks >= 0.0) else { continue };
        let (from, to) = (standing_at(ground, shot.from), standing_at(ground, shot.to));
        let (done, is_stone) = (ticks / f32::from(shot.flight), shot.kind.can_attack_ground());
        let arc = ARCS[usize::from(is_stone)] * from.truncate().distance(to.truncate());
        let mut at = from.lerp(to, done);
        at.z += LOOSED + (STRIKING - LOOSED) * done + 4.0 * arc * done * (1.0 - done);
        if !brush.shows(at) {
            continue;
        }
        let frame = match done {
            _ if is_stone => looping(sprite, 0.0, f64::from(ticks) / TICK_RATE),
            ..0.3 => sprite.frame(heading(shot), RISING),
            ..0.6 => sprite.frame(heading(shot), LEVEL),
            _ => sprite.frame(heading(shot), FALLING),
        };
        let under = ground.height(spot_of(at.truncate()));
        if let Some(sprite) = brush.sprite(at, frame) {
            sprite.shadow = Some(under.into());
        }
    }
}

fn heading(shot: &Shot) -> f32 {
    in_tiles(shot.to - shot.from).to_angle() / TAU
}

/// Stones and misses that have landed, each with its tick. They outlast the rules' record of them.
#[derive(Default)]
pub(in crate::battle) struct Litter(VecDeque<(Shot, u64)>);

impl Litter {
    pub fn gather(&mut self, contest: Option<&Contest>, splice: Splice) {
        if splice == Splice::Cut {
            self.0.clear();
        }
        let Some(battle) = contest.map(Contest::battle) else { return };
        let (now, known) = (battle.forces().ticks, self.0.back().map(|&(_, tick)| tick));
        let landed = battle.forces().shots.iter().filter_map(|shot| {
            let since = shot.age.checked_sub(shot.flight)?;
            let tick = now.checked_sub(since.into())?;
            let is_new = Some(tick) > known
                && !matches!(splice, Splice::FollowsOn(skip) if u64::from(since) >= skip);
            (is_new && !is_in_its_target(shot, since, battle)).then_some((*shot, tick))
        });
        let mut landed: Vec<_> = landed.collect();
        landed.sort_by_key(|&(_, tick)| tick);
        self.0.extend(landed);
        self.0.drain(..self.0.len().saturating_sub(MOST_LITTER));
    }

    pub(super) fn draw(&self, brush: &mut Brush, moment: &Moment) {
        let (ground, art) = (moment.battle.ground(), &*ARMY_ART);
        for (shot, tick) in &self.0 {
            let Some(ticks) = moment.battle.forces().ticks.checked_sub(*tick) else { continue };
            let seconds = moment.since(ticks as f32) / TICK_RATE as f32;
            let (at, is_stone) = (standing_at(ground, shot.to), shot.kind.can_attack_ground());
            if !(0.0..STUCK_SECONDS).contains(&seconds) || !brush.shows(at) {
                continue;
            }
            let once = |sprite: skerry_atlas::Sprite| {
                let step = (seconds * f32::from(sprite.rate)) as u32;
                (step < sprite.steps.into()).then(|| sprite.frame(0.0, step))
            };
            let frame = if ground.element(shot.to) == Some(Element::Water) {
                let (done, reach) = (seconds / SPLASH_SECONDS, if is_stone { 1.1 } else { 0.3 });
                if done < 1.0 {
                    brush.foam(at.truncate(), reach * done.sqrt(), 1.0 - done, RippleShape::Ring);
                }
                once(ART.splash).filter(|_| is_stone)
            } else if is_stone {
                once(art.impact)
            } else {
                art.unit(shot.kind).missile.map(|sprite| sprite.frame(heading(shot), STUCK))
            };
            if let Some(sprite) = frame.and_then(|frame| brush.sprite(at, frame)) {
                sprite.opacity = (STUCK_SECONDS - seconds).min(1.0);
            }
        }
    }
}

/// Whether an arrow that landed so many ticks ago struck home, and so is not in the ground.
fn is_in_its_target(shot: &Shot, since: u8, battle: &Battle) -> bool {
    let target = shot.target.and_then(|id| battle.unit(id));
    !shot.kind.can_attack_ground()
        && target.is_some_and(|unit| {
            unit.since_hurt <= since
                && (unit.at - shot.to).is_within(unit.kind.stats().radius + TILE / 4)
        })
}
