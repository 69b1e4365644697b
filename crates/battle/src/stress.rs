//! A battle that never ends, between two bots with any number of units: the measure of speed.

use skerry_world::{BoardSize, Seed, Stack, Terrain, Tile, TilePos};

use crate::limits::MAX_UNITS;
use crate::{Battle, Bot, Facing, Kind, Side, Skill, Spot, TILE};

/// Units one behind the other in each army: few enough that most are in the fight.
const RANKS: usize = 8;
/// Between neighbours as they muster.
const APART: i32 = 800;
/// Files in the longest front that a board has room for. More units fight on several, side by side.
const MAX_FILES: usize = 1280;
/// Tiles across one front, from behind one army to behind the other.
const LANE: i32 = 44;
/// From the middle of a lane to each army's first rank.
const NO_MANS_LAND: i32 = 9 * TILE;
/// Tiles beyond each end of a front.
const VERGE: i32 = 8;
/// Ticks between two waves of fresh units on one stretch of a front.
const WAVE_TICKS: usize = 40;
/// Consecutive ids that make one such stretch.
const STRETCH: usize = 256;

/// What each rank is drawn from, the foremost first.
const MUSTER: [[Kind; 4]; RANKS] = {
    use Kind::{Archer, Catapult, Knight, Skirmisher, Spearman, Swordsman};
    [
        [Knight, Knight, Knight, Swordsman],
        [Swordsman, Swordsman, Swordsman, Knight],
        [Swordsman, Swordsman, Spearman, Spearman],
        [Swordsman, Spearman, Spearman, Spearman],
        [Skirmisher, Skirmisher, Skirmisher, Archer],
        [Archer, Archer, Archer, Skirmisher],
        [Archer, Archer, Archer, Archer],
        [Archer, Archer, Skirmisher, Catapult],
    ]
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a battle has from 2 to {MAX_UNITS} units, not {0}")]
pub struct StressError(pub usize);

/// How such a battle begins. Once it has, [`Stress::direct`] needs only the battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stress {
    salt: u32,
    layout: Layout,
    size: BoardSize,
}

impl Stress {
    /// `units` counts both armies.
    pub fn new(seed: &Seed, units: usize) -> Result<Self, StressError> {
        let [a, b, c, d, ..] = blake3::derive_key("skerry stress", seed.as_str().as_bytes());
        let layout = Layout::of(units);
        let size = layout.size().filter(|_| (2..=MAX_UNITS).contains(&units));
        Ok(Self {
            salt: u32::from_le_bytes([a, b, c, d]),
            layout,
            size: size.ok_or(StressError(units))?,
        })
    }

    /// Grass, with knolls and lone trees between the armies.
    pub fn terrain(&self) -> Terrain {
        Terrain::board(self.size, |at, stack| {
            let is_between = (at.x as i32 % LANE - LANE / 2).abs() < NO_MANS_LAND / TILE - 1;
            let is_knoll = TilePos::new(at.x / 5, at.y / 5).scramble(self.salt) >> 61 == 0;
            *stack = Stack::ground(Tile::Grass, 1 + i16::from(is_between && is_knoll));
            if is_between && !is_knoll && at.scramble(!self.salt) >> 57 == 0 {
                stack.put(&Tile::Oak.into(), 1);
            }
        })
    }

    /// Adds the armies, as sides 0 and 1, to an empty battle on [`Stress::terrain`].
    pub fn muster(&self, battle: &mut Battle) {
        for index in 0..self.layout.units {
            let Post { side, rank, at, facing } = self.layout.post(index);
            let draw = TilePos::new(index as i64, 0).scramble(self.salt) >> 62;
            battle.spawn(side, MUSTER[rank][draw as usize], at, facing);
        }
    }

    /// Replaces some of the dead, and plays both bots. Call it before every tick.
    pub fn direct(battle: &mut Battle) {
        let layout = Layout::of(battle.units().len());
        let wave = (battle.forces().ticks % WAVE_TICKS as u64) as usize;
        for first in (wave * STRETCH..layout.units).step_by(WAVE_TICKS * STRETCH) {
            for index in first..layout.units.min(first + STRETCH) {
                if !battle.units()[index].is_alive() {
                    let Post { at, facing, .. } = layout.post(index);
                    battle.replace(crate::UnitId(index as u32), at, facing);
                }
            }
        }
        for side in [Side(0), Side(1)] {
            Bot { side, skill: Skill::Normal, objective: None }.play(battle);
        }
    }
}

/// Where each unit musters. Ids run along the front, so that neighbours are near in memory too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Layout {
    units: usize,
    fronts: usize,
    /// In each front.
    files: usize,
}

struct Post {
    side: Side,
    rank: usize,
    at: Spot,
    facing: Facing,
}

impl Layout {
    fn of(units: usize) -> Self {
        let files = units.div_ceil(2 * RANKS).max(1);
        let fronts = files.div_ceil(MAX_FILES);
        Self { units, fronts, files: files.div_ceil(fronts) }
    }

    fn size(self) -> Option<BoardSize> {
        let length = self.files as i32 * APART / TILE + 2 * VERGE;
        BoardSize::new((self.fronts as u64).checked_mul(LANE as u64)?, length as u64).ok()
    }

    fn post(self, index: usize) -> Post {
        // Within a stretch, one army and then the other, rank by rank. The last may be short.
        let (stretch, within) = (index / STRETCH, index % STRETCH);
        let army = (self.units - stretch * STRETCH).min(STRETCH).div_ceil(2);
        let (side, within, files) = (within / army, within % army, army.div_ceil(RANKS));
        let (rank, file) = (within / files, stretch * STRETCH / (2 * RANKS) + within % files);
        let (front, file) = ((file / self.files) as i32, (file % self.files) as i32);
        // Neighbouring fronts stand back to back with their own side.
        let forwards = if (side as i32 + front) % 2 == 0 { 1 } else { -1 };
        let x = (front * LANE + LANE / 2) * TILE - forwards * (NO_MANS_LAND + rank as i32 * APART);
        let at = Spot::new(x, VERGE * TILE + file * APART);
        Post { side: Side(side as u8), rank, at, facing: Facing::along(Spot::new(forwards, 0)) }
    }
}
