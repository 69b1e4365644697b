//! Broadsides: firing, the flight of each ball, and what it strikes.

use skerry_world::{Pos, SEA_LEVEL};

use super::chart::Chart;
use super::hull::Neighbour;
use super::sailing::Push;
use crate::limits::MAX_BALLS;
use crate::{Ball, Impact, Length, Player, Ship, Side, Target, Vector};

/// Over the muzzle's speed and the ship's together.
pub(crate) const MAX_BALL_SPEED: Length = Length::tiles(1);
const MUZZLE_SPEED: Length = Length::tiles(11).per_second();
const MUZZLE_HEIGHT: i64 = Ball::STEP * 3 / 2;
const ARC_HEIGHT: i64 = Ball::STEP * 4;
/// How far above its ground a tree or a rock stops a ball.
const OBSTACLE_HEIGHT: i64 = Ball::STEP * 3;
/// A ball this near a hull counts as a hit, at any height: there is rigging above it.
const HIT_MARGIN: Length = Length::centitiles(20);
const KNOCK_BACK: Length = Length(48);
const RECOIL: Length = Length(22);

struct Gun {
    /// From amidships towards the bow.
    forward: Length,
    /// Units of angle towards the bow.
    splay: i32,
    /// These differ, so that the balls land one after another.
    flight: u8,
}

const GUNS: [Gun; 3] = [
    Gun { forward: Length::centitiles(60), splay: 9, flight: 16 },
    Gun { forward: Length::ZERO, splay: 0, flight: 19 },
    Gun { forward: Length::centitiles(-60), splay: -9, flight: 17 },
];

impl Ship {
    pub const RELOAD_TICKS: u8 = 36;
    /// About how far a broadside carries.
    pub const RANGE: Length = Length(MUZZLE_SPEED.0 * GUNS[1].flight as i64);
}

impl Ball {
    /// Ticks from firing until a ball and its traces are gone.
    pub const LIFE: u8 = 50;
    /// Units of [`Ball::height`] to a step of terrain.
    pub const STEP: i64 = 1024;

    /// Where it is at an age, if nothing has stopped it.
    pub fn at(&self, age: u8) -> Pos {
        self.from + self.velocity.scaled(age.into(), 1)
    }

    /// Above the sea, at an age.
    pub fn height(&self, age: u8) -> i64 {
        let flight = i64::from(self.flight.max(1));
        let flown = i64::from(age).min(flight);
        (MUZZLE_HEIGHT * flight + 4 * ARC_HEIGHT * flown) * (flight - flown) / (flight * flight)
    }
}

pub(super) fn fire(player: &mut Player, side: Side) {
    let Player { ship, balls, .. } = player;
    let facing = side.facing(ship.heading);
    let towards_bow = facing.turn_to(ship.heading).signum();
    for Gun { forward, splay, flight } in GUNS {
        let aim = facing.turned(splay * towards_bow);
        let from = ship.at + ship.heading.times(forward) + facing.times(Ship::BEAM.percent(50));
        let velocity = aim.times(MUZZLE_SPEED) + ship.heading.times(ship.speed);
        if from.in_world() {
            balls.push(Ball { from, velocity, aim, flight, age: 0, impact: None });
        }
    }
    balls.drain(..balls.len().saturating_sub(MAX_BALLS));
    ship.reload[side as usize] = Ship::RELOAD_TICKS;
    ship.drift = (ship.drift + -facing.times(RECOIL)).at_most(super::MAX_DRIFT);
}

pub(super) fn advance(
    player: &mut Player,
    chart: &mut Chart,
    others: &[Neighbour],
    pushes: &mut Vec<Push>,
) {
    player.ship.reload = player.ship.reload.map(|ticks| ticks.saturating_sub(1));
    for ball in &mut player.balls {
        ball.age += 1;
        if ball.impact.is_some() {
            continue;
        }
        ball.impact = struck(ball, chart, others)
            .map(|target| Impact { age: ball.age.min(ball.flight), target });
        if let Some(Impact { target: Target::Ship(on), .. }) = ball.impact {
            pushes.push(Push { on, by: ball.aim.times(KNOCK_BACK) });
        }
    }
    player.balls.retain(|ball| ball.age < Ball::LIFE);
}

fn struck(ball: &Ball, chart: &mut Chart, others: &[Neighbour]) -> Option<Target> {
    let at = ball.at(ball.age);
    let is_hit = |ship: &Ship| {
        Vector::between(at, ship.at).is_within(Ship::LENGTH) && ship.distance_to(at) <= HIT_MARGIN
    };
    if let Some(other) = others.iter().find(|other| is_hit(&other.ship)) {
        return Some(Target::Ship(other.owner));
    }
    let surface = chart.surface(at.tile());
    let ground = i64::from(surface.height.max(SEA_LEVEL)) * Ball::STEP;
    let top = if surface.blocked { ground + OBSTACLE_HEIGHT } else { ground };
    (ball.height(ball.age) <= top).then_some(if surface.is_navigable() {
        Target::Sea
    } else {
        Target::Land
    })
}
