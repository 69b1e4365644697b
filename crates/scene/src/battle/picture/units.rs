//! Every unit in view: its pose, its ring, its health bar and its wake.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use glam::{Vec2, Vec3};
use skerry_atlas::Sprite;
use skerry_battle::{Element, Ground, Spot, TILE, Unit, UnitId};
use skerry_frame::{Line, Point, RippleShape};

use super::art::UnitArt;
use super::{ARMY_ART, Brush, HOSTILE, Highlights};
use crate::battle::reel::Moment;
use crate::battle::staging::Staging;
use crate::space::{TICK_RATE, in_tiles};
use crate::stage::{ART, INK, PAPER, with_opacity};

/// The step of an attack on which the blow falls, and the ticks that the steps from there take.
const BLOW: (f32, f32) = (4.0, 8.0);
/// Ticks after its death at which a corpse begins to fade, and is gone.
const FADING: (f32, f32) = (150.0, 250.0);
/// Ticks for which a hit flashes, and how white.
const FLASH: (f32, f32) = (4.0, 0.6);
/// Below this many CSS pixels to an art pixel, only selected units have health bars.
const BAR_ZOOM: f32 = 1.0;
/// The colour of a health bar that is fuller than each share.
const HEALTH: [(f32, [u8; 3]); 3] = [(0.6, [110, 225, 110]), (0.3, [250, 210, 70]), (0.0, HOSTILE)];
/// The tiles towards the camera on which a tree or a cliff can hide a unit.
const IN_FRONT: [[i32; 2]; 7] = [[1, 0], [0, 1], [1, 1], [2, 1], [1, 2], [2, 2], [3, 3]];
/// In CSS pixels.
const DOT: f32 = 3.0;

/// Every facing in 256ths of a turn, by its two bytes: an arctangent a unit was a sixth of a frame.
static TURNS: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let turn = |facing: u16| {
        let [x, y] = facing.to_le_bytes().map(|byte| f32::from(byte.cast_signed()));
        (y.atan2(x) / TAU * 256.0).round() as i32 as u8
    };
    (0..=u16::MAX).map(turn).collect()
});

/// For each tile that has been asked about, whether something tall stands in front of it. Only
/// there do units have silhouettes, or those in a crowd would show through each other.
#[derive(Default)]
pub(super) struct Cover(Vec<Option<bool>>);

impl Cover {
    fn hides(&mut self, ground: &Ground, at: Spot) -> bool {
        let ([width, height], [x, y]) = (ground.size(), at.tile());
        self.0.resize((width * height) as usize, None);
        let is_tall = |&[dx, dy]: &[i32; 2]| {
            let front = Spot::of_tile([x + dx, y + dy]);
            let rise = i32::from(ground.height(front) - ground.height(at));
            ground.contains(front) && (ground.element(front).is_none() || rise > dx + dy)
        };
        let known = self.0.get_mut((y * width + x) as usize);
        known.is_some_and(|known| *known.get_or_insert_with(|| IN_FRONT.iter().any(is_tall)))
    }
}

pub(super) fn draw(
    brush: &mut Brush,
    moment: &Moment,
    staging: &Staging,
    highlights: &Highlights,
    cover: &mut Cover,
) {
    let (art, battle, is_far) = (&*ARMY_ART, moment.battle, brush.frame.view.is_far());
    let teams = staging.colours.map(|colour| ART.team(colour));
    let clocks = Clocks { fight: moment.seconds(), wall: brush.frame.time };
    for (id, unit) in (0..).map(UnitId).zip(battle.units()) {
        let hurt = moment.since(unit.since_hurt.into()).max(0.0);
        if !unit.is_alive() && (is_far || hurt >= FADING.1) {
            continue;
        }
        let feet = moment.feet(id, unit);
        if !brush.shows(feet) {
            continue;
        }
        let (team, own) = (teams[unit.side.index()], art.unit(unit.kind));
        let is_selected = unit.is_alive() && highlights.selection.contains(id);
        if is_far {
            let colour = if is_selected { [u8::MAX; 3] } else { team.middle };
            brush.line([feet; 2], DOT, with_opacity(colour, 1.0));
            continue;
        }
        let frame = pose(id, unit, own, moment, clocks);
        brush.frame.sprites.push(skerry_frame::Sprite {
            ramp: team.ramp,
            opacity: ((FADING.1 - hurt) / (FADING.1 - FADING.0))
                .min(1.0)
                .max(unit.is_alive().into()),
            flash: FLASH.1 * (1.0 - hurt / FLASH.0).max(0.0),
            shadow: (unit.is_alive() || hurt < FADING.0).then_some(feet.z),
            silhouette: unit.is_alive() && cover.hides(battle.ground(), unit.at),
            ..skerry_frame::Sprite::new(brush.lens.point(feet), frame)
        });
        if hurt < FLASH.0 {
            let step = hurt / FLASH.0 * f32::from(art.hit.steps);
            brush.sprite(
                feet + Vec3::new(0.3, 0.3, own.height * 0.8),
                art.hit.frame(0.0, step as u32),
            );
        }
        if !unit.is_alive() {
            continue;
        }
        if unit.kind.stats().element == Element::Water {
            wake(brush, unit, feet.truncate(), clocks.wall as f32);
        }
        let is_hovered = highlights.hovered == Some(id);
        if is_selected || is_hovered {
            let is_foe = staging.side.is_some_and(|side| battle.are_foes(side, unit.side));
            let colour = if is_foe { HOSTILE } else { PAPER };
            let swell = if is_selected { 0.1 * highlights.flash } else { 0.0 };
            let opacity = if is_selected { 1.0 } else { 0.55 };
            brush.ring(feet, own.ring + swell, with_opacity(colour, opacity));
        }
        if is_selected && highlights.selection.ids().len() == 1 && own.missile.is_some() {
            let range = (unit.kind.stats().range + unit.kind.stats().radius) as f32 / TILE as f32;
            brush.ring(feet, range, with_opacity(PAPER, 0.3));
        }
        let is_hurt = unit.hit_points < unit.kind.stats().hit_points;
        if is_selected || is_hovered || (is_hurt && brush.lens.zoom >= BAR_ZOOM) {
            health_bar(brush, unit, own, feet);
        }
    }
}

/// In seconds. Units breathe even while the battle stands still.
#[derive(Clone, Copy)]
struct Clocks {
    fight: f64,
    wall: f64,
}

fn pose(id: UnitId, unit: &Unit, art: &UnitArt, moment: &Moment, clocks: Clocks) -> u16 {
    let heading =
        f32::from(TURNS[usize::from(u16::from_le_bytes(unit.facing.0.map(i8::cast_unsigned)))])
            / 256.0;
    let last = |sprite: Sprite, step: f32| {
        sprite.frame(heading, (step as u32).min(sprite.steps.saturating_sub(1).into()))
    };
    // Each has a beat of its own, so that an army does not move as one.
    let looping = |sprite: Sprite, seconds: f64| {
        let phase = f64::from(id.0.wrapping_mul(0x9e37_79b9) >> 24) / 32.0;
        sprite.frame(heading, (seconds * f64::from(sprite.rate) + phase) as u32)
    };
    if !unit.is_alive() {
        let seconds = moment.since(unit.since_hurt.into()) / TICK_RATE as f32;
        return last(art.die, seconds * f32::from(art.die.rate));
    }
    if unit.stride != [0; 2] && unit.windup == 0 {
        return looping(art.walk, clocks.fight);
    }
    let delay = f32::from(unit.kind.stats().attack_delay);
    match unit.swing().map(|ticks| moment.since(ticks.into())) {
        Some(ticks) if ticks < delay => last(art.attack, BLOW.0 * ticks / delay),
        Some(ticks) if ticks < delay + BLOW.1 => {
            let rest = f32::from(art.attack.steps) - BLOW.0;
            last(art.attack, BLOW.0 + rest * (ticks - delay) / BLOW.1)
        }
        _ => looping(art.idle, clocks.wall),
    }
}

fn health_bar(brush: &mut Brush, unit: &Unit, art: &UnitArt, feet: Vec3) {
    let share = (f32::from(unit.hit_points) / f32::from(unit.kind.stats().hit_points)).min(1.0);
    let colour = HEALTH.iter().find(|(least, _)| share > *least).map_or(HOSTILE, |it| it.1);
    // It rides on the sprite's own pixel, or the two would tremble against each other.
    let Point { x, y, z } = brush.frame.view.snap(brush.lens.point(feet));
    let half = 0.55 * art.ring.min(0.7);
    let at = |share: f32| {
        let aside = half * (2.0 * share - 1.0);
        Point::new(x + aside, y - aside, z + art.height + 0.5)
    };
    let width = brush.lens.zoom.clamp(1.0, 3.0);
    brush.frame.lines.extend([
        Line { from: at(0.0), to: at(1.0), width: width + 2.0, colour: with_opacity(INK, 0.85) },
        Line { from: at(0.0), to: at(share), width, colour: with_opacity(colour, 1.0) },
    ]);
}

/// Foam at the waterline, and a V astern that is as long as the ship is fast.
fn wake(brush: &mut Brush, ship: &Unit, at: Vec2, time: f32) {
    let ahead = in_tiles(ship.facing.offset()).normalize_or_zero();
    brush.streak([at + ahead * 0.6, at - ahead * 0.6], 0.62, 0.55 + 0.06 * (time * 2.0).sin());
    let speed = (ship.velocity().length() as f32 / f32::from(ship.kind.stats().speed)).min(1.0);
    if speed == 0.0 {
        return;
    }
    brush.foam(at + ahead, 0.35, speed, RippleShape::Patch);
    for (near, far, strength) in [(0.0, 1.6, 0.9), (1.6, 2.8, 0.6), (2.8, 3.8, 0.35)] {
        let on = |back: f32, side: f32| {
            at + ahead * (1.0 - back * speed) + ahead.perp() * side * (0.2 + 0.24 * back * speed)
        };
        for (side, radius) in [(-1.0, 0.13), (1.0, 0.13), (0.0, 0.3)] {
            brush.streak([on(near, side), on(far, side)], radius, strength * speed);
        }
    }
}
