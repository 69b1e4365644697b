//! A fort's guns, which turn to follow a ship, lead it, and lob their shot over any wall.

use skerry_world::{Pos, SEA_LEVEL, Site};

use super::chart::Chart;
use super::gunnery;
use super::pirates::Hunt;
use crate::{Ball, Fort, FortGun, Length, Vector};

/// Units of angle a tick.
const TRAVERSE: i32 = 14;
const DAMAGE: u8 = 20;
/// A gun follows a ship from this percentage of its range, which is the warning.
const WATCH_PERCENT: i64 = 140;
/// From a gun's pivot to its muzzle.
const BARREL: Length = Length::centitiles(80);
/// A ball this near a gun hits it.
const GUN_RADIUS: Length = Length::centitiles(130);
/// Within this of a gun, balls clear the walls.
const OUTWORKS: Length = Length::tiles(6);

impl FortGun {
    /// Further than any ship's guns carry.
    pub const RANGE: Length = Length::tiles(16);
    pub const RELOAD_TICKS: u8 = 44;

    pub(super) fn is_struck_at(&self, at: Pos) -> bool {
        self.health > 0 && Vector::between(self.at, at).is_within(GUN_RADIUS)
    }
}

impl Fort {
    /// From its heart: beyond its guns, and within sight.
    pub const OFFING: Length = Length::tiles(26);

    /// Unhurt, with its guns facing outwards, and loaded at different times.
    pub fn new(site: &Site) -> Self {
        let at = site.at.centre();
        let gun = |(index, tile): (usize, skerry_world::TilePos)| FortGun {
            at: tile.centre(),
            aim: Vector::between(at, tile.centre()).angle().unwrap_or_default(),
            health: 0,
            reload: (index * 11 % usize::from(FortGun::RELOAD_TICKS)) as u8,
        };
        let guns = site.guns().enumerate().map(gun).collect();
        let mut fort = Self { site: site.id, at, guns, balls: Vec::new(), foes: Vec::new() };
        let health = fort.gun_health();
        fort.guns.iter_mut().for_each(|gun| gun.health = health);
        fort
    }

    pub(super) fn has_outworks_at(&self, at: Pos) -> bool {
        self.guns.iter().any(|gun| Vector::between(gun.at, at).is_within(OUTWORKS))
    }
}

pub(super) fn man_the_guns(fort: &mut Fort, hunt: &Hunt, chart: &mut Chart) {
    let Fort { guns, balls, foes, .. } = fort;
    for gun in guns.iter_mut().filter(|gun| gun.health > 0) {
        let is_within = |place, reach| Vector::between(gun.at, place).is_within(reach);
        let nearest = (hunt.fair_game(foes).map(|prey| &prey.mark))
            .filter(|mark| is_within(mark.at, FortGun::RANGE.percent(WATCH_PERCENT)))
            .min_by_key(|mark| Length::between(gun.at, mark.at));
        let Some(mark) = nearest else { continue };
        let ball = Ball::aimed(gun.at + gun.aim.times(BARREL), mark, Vector::ZERO, DAMAGE);
        let turn = gun.aim.turn_to(ball.aim);
        gun.aim = gun.aim.turned(turn.clamp(-TRAVERSE, TRAVERSE));
        // They load only with a ship in range, so that they do not all fire at once as it arrives.
        if !is_within(mark.at, FortGun::RANGE) {
            continue;
        }
        gun.reload = gun.reload.saturating_sub(1);
        if gun.reload == 0 && turn.abs() <= TRAVERSE {
            let rise = (chart.surface(gun.at.tile()).height - SEA_LEVEL).clamp(0, u8::MAX.into());
            gunnery::launch(balls, Ball { rise: rise as u8, ..ball });
            gun.reload = FortGun::RELOAD_TICKS;
        }
    }
}
