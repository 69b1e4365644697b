//! Guns: choosing a mark, firing, the flight of each ball, and what it strikes.
//!
//! Players and pirates fire through the same functions. Gun crews lay their guns on whatever is
//! roughly abeam, and lead it, so the skill is in the steering: a ship that turns is missed.

use skerry_world::{Pos, SEA_LEVEL};

use super::chart::Chart;
use crate::limits::MAX_BALLS;
use crate::{Angle, Ball, Impact, Length, Refusal, Rig, Ship, Side, Target, Vector, VoyageRefusal};

/// Over the muzzle's speed and the fastest ship's together, and too slow to jump over a hull.
pub(crate) const MAX_BALL_SPEED: Length = Length::centitiles(150);
const MUZZLE_SPEED: Length = Length::tiles(11).per_second();
const MUZZLE_HEIGHT: i64 = Ball::STEP * 3 / 2;
const ARC_HEIGHT: i64 = Ball::STEP * 4;
/// How far above its ground a tree or a rock stops a ball.
const OBSTACLE_HEIGHT: i64 = Ball::STEP * 3;
const RECOIL: Length = Length(22);
/// Between the guns of a broadside.
const GUN_SPACING: Length = Length::centitiles(50);
/// Units of angle between the shots of guns that have nothing to aim at.
const SPLAY: i32 = 9;
/// Ticks that each gun's ball flies beyond the first's, so that they land one after another.
const STRAGGLE: [u8; 7] = [0, 3, 1, 2, 0, 3, 1];
/// An aimed ball takes at least this many ticks, so that it is seen.
const LEAST_FLIGHT: i64 = 4;
/// Ticks for which an aimed ball flies on past its mark.
const OVERSHOOT: u8 = 2;
/// Between the shots of a broadside at its mark, when that is dead abeam.
const GROUPING: Length = Length::centitiles(40);
/// What is added to that at the edge of the arc, as a percentage of the distance.
const SCATTER_PERCENT: i64 = 9;
/// How much faster each gunner makes a ship's broadsides reload, as a percentage.
const GUNNER_HASTE: u32 = 25;
/// A swivel gun's ball does this many times the damage of a cannon's.
const SWIVEL_WEIGHT: u8 = 2;
/// Faster than a broadside, so harder to dodge.
const SWIVEL_SPEED: Length = Length::tiles(18).per_second();
/// A gunner who points this near an enemy means that enemy.
const SWIVEL_SLACK: Length = Length::tiles(4);

/// Something to fire at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub target: Target,
    pub at: Pos,
    pub velocity: Vector,
}

impl Mark {
    pub(super) fn of(target: Target, ship: &Ship) -> Self {
        Self { target, at: ship.at, velocity: ship.heading.times(ship.speed) }
    }
}

impl Ship {
    /// Of the plainest cannon, which are the slowest.
    pub const RELOAD_TICKS: u8 = Rig::PLAIN.guns().reload;
    /// Units of angle, each way from abeam, through which a broadside can be aimed.
    pub const ARC: i32 = 150;
    pub const SWIVEL_RELOAD: u8 = 20;
    pub const SWIVEL_RANGE: Length = Length::tiles(13);

    /// Ticks that a broadside takes to reload, with so many players at the guns.
    pub fn reload_ticks(&self, gunners: usize) -> u8 {
        (u32::from(self.rig.guns().reload) * 100 / (100 + GUNNER_HASTE * gunners as u32)) as u8
    }

    /// The nearest mark that a broadside from that side could be aimed at.
    pub fn quarry(&self, side: Side, marks: impl IntoIterator<Item = Mark>) -> Option<Mark> {
        let bears = |mark: &Mark| {
            Vector::between(self.at, mark.at).is_within(self.rig.guns().range)
                && self.off_beam(side, mark.at) <= Self::ARC
        };
        marks.into_iter().filter(bears).min_by_key(|mark| Length::between(self.at, mark.at))
    }

    fn off_beam(&self, side: Side, place: Pos) -> i32 {
        let bearing = Vector::between(self.at, place).angle();
        bearing.map_or(0, |bearing| side.facing(self.heading).turn_to(bearing).abs())
    }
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
        let muzzle = MUZZLE_HEIGHT + i64::from(self.rise) * Self::STEP;
        (muzzle * flight + 4 * ARC_HEIGHT * flown) * (flight - flown) / (flight * flight)
    }

    /// One that passes `wide` of where its mark will be, if that holds its course.
    pub(super) fn aimed(from: Pos, mark: &Mark, wide: Vector, damage: u8) -> Self {
        Self::aimed_at_speed(MUZZLE_SPEED, from, mark, wide, damage)
    }

    fn aimed_at_speed(speed: Length, from: Pos, mark: &Mark, wide: Vector, damage: u8) -> Self {
        let ticks = (Length::between(from, mark.at).0 / speed.0).max(LEAST_FLIGHT);
        let way = Vector::between(from, mark.at) + mark.velocity.scaled(ticks, 1) + wide;
        Self {
            from,
            velocity: way.scaled(1, ticks).at_most(MAX_BALL_SPEED.percent(99)),
            aim: way.angle().unwrap_or_default(),
            flight: ticks as u8 + OVERSHOOT,
            age: 0,
            impact: None,
            damage,
            rise: 0,
            is_aimed: true,
        }
    }
}

pub(super) fn check_broadside(ship: &Ship, side: Side) -> Result<(), Refusal> {
    match ship {
        _ if ship.is_sunk() => Err(VoyageRefusal::Sinking.into()),
        _ if !ship.is_loaded(side) => Err(Refusal::Reloading),
        _ => Ok(()),
    }
}

/// Fires a broadside that [`check_broadside`] allows.
pub(super) fn fire(
    ship: &mut Ship,
    balls: &mut Vec<Ball>,
    side: Side,
    quarry: Option<Mark>,
    gunners: usize,
) {
    let (hull, cannon) = (ship.rig.hull.stats(), ship.rig.guns());
    let facing = side.facing(ship.heading);
    let towards_bow = facing.turn_to(ship.heading).signum();
    for (gun, straggle) in (0..i32::from(hull.guns)).zip(STRAGGLE) {
        // In half spacings from amidships, the foremost first.
        let place = i32::from(hull.guns) - 1 - 2 * gun;
        let spaced = |spacing: Length| Length(spacing.0 * i64::from(place) / 2);
        let from =
            ship.at + ship.heading.times(spaced(GUN_SPACING)) + facing.times(hull.beam.percent(50));
        let mut ball = match &quarry {
            Some(mark) => {
                let way = Vector::between(ship.at, mark.at);
                let scatter = SCATTER_PERCENT * i64::from(ship.off_beam(side, mark.at));
                let spread =
                    GROUPING + Length(way.length().percent(scatter).0 / i64::from(Ship::ARC));
                let across = way.angle().unwrap_or(facing).turned(towards_bow * Angle::QUARTER);
                Ball::aimed(from, mark, across.times(spaced(spread)), cannon.damage)
            }
            None => {
                let aim = facing.turned(SPLAY * place * towards_bow / 2);
                Ball {
                    from,
                    velocity: aim.times(MUZZLE_SPEED) + ship.heading.times(ship.speed),
                    aim,
                    flight: (cannon.range.0 / MUZZLE_SPEED.0) as u8 - 3,
                    age: 0,
                    impact: None,
                    damage: cannon.damage,
                    rise: 0,
                    is_aimed: false,
                }
            }
        };
        ball.flight += straggle;
        launch(balls, ball);
    }
    ship.reload[side as usize] = ship.reload_ticks(gunners);
    ship.drift = (ship.drift + -facing.times(RECOIL)).at_most(super::MAX_DRIFT);
}

/// The ball from a swivel gun, which turns all the way round.
pub(super) fn swivel_shot(ship: &Ship, at: Pos, marks: impl Iterator<Item = Mark>) -> Ball {
    let pointed = ship.at + at_most_far(Vector::between(ship.at, at), Ship::SWIVEL_RANGE);
    let meant = marks
        .filter(|mark| Vector::between(ship.at, mark.at).is_within(Ship::SWIVEL_RANGE))
        .filter(|mark| Vector::between(pointed, mark.at).is_within(SWIVEL_SLACK))
        .min_by_key(|mark| Length::between(pointed, mark.at));
    let mark = meant.unwrap_or(Mark { target: Target::Sea, at: pointed, velocity: Vector::ZERO });
    let damage = ship.rig.guns().damage * SWIVEL_WEIGHT;
    let ball = Ball::aimed_at_speed(SWIVEL_SPEED, ship.at, &mark, Vector::ZERO, damage);
    Ball { is_aimed: meant.is_some(), ..ball }
}

/// As [`Vector::at_most`], for a way that may cross the whole world.
fn at_most_far(way: Vector, length: Length) -> Vector {
    if way.is_within(length) { way } else { way.angle().unwrap_or_default().times(length) }
}

pub(super) fn launch(balls: &mut Vec<Ball>, ball: Ball) {
    if ball.from.in_world() {
        balls.push(ball);
        balls.drain(..balls.len().saturating_sub(MAX_BALLS));
    }
}

/// Moves balls on by a tick. `strike` says what each one that is still flying has met, if anything.
pub(super) fn fly(balls: &mut Vec<Ball>, mut strike: impl FnMut(&Ball) -> Option<Target>) {
    for ball in balls.iter_mut() {
        ball.age += 1;
        if ball.impact.is_none() {
            ball.impact =
                strike(ball).map(|target| Impact { age: ball.age.min(ball.flight), target });
        }
    }
    balls.retain(|ball| ball.age < Ball::LIFE);
}

/// The sea or the land, if a ball has come down on it. A lobbed one clears all that is in its way.
pub(super) fn ground_under(ball: &Ball, chart: &mut Chart, is_lobbed: bool) -> Option<Target> {
    if is_lobbed && ball.age < ball.flight {
        return None;
    }
    let surface = chart.surface(ball.at(ball.age).tile());
    let ground = i64::from(surface.height.max(SEA_LEVEL)) * Ball::STEP;
    let top = if surface.blocked { ground + OBSTACLE_HEIGHT } else { ground };
    (ball.height(ball.age) <= top).then_some(if surface.is_navigable() {
        Target::Sea
    } else {
        Target::Land
    })
}
