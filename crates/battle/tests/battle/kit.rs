//! Sets armies on small boards, and orders them about.

use std::sync::Arc;

use skerry_battle::{
    Advance, Battle, Facing, Formation, Ground, Instruction, Kind, Order, Side, Spot, TILE, Task,
    Unit, UnitId,
};
use skerry_world::{BoardSize, Stack, Terrain, Tile};

pub const BLUE: Side = Side(0);
pub const RED: Side = Side(1);

/// By tile: `.` is grass, `T` a tree, `~` the sea, `_` a beach, and a digit ground so many steps higher.
pub fn terrain([width, height]: [u64; 2], plan: impl Fn(i64, i64) -> char) -> Terrain {
    Terrain::board(BoardSize::new(width, height).unwrap(), |at, stack| match plan(at.x, at.y) {
        '~' => *stack = Stack::ground(Tile::Sand, -3),
        '_' => *stack = Stack::ground(Tile::Sand, 0),
        mark => {
            *stack = Stack::ground(Tile::Grass, 1 + mark.to_digit(10).unwrap_or(0) as i16);
            if mark == 'T' {
                stack.put(&Tile::Oak.into(), 1);
            }
        }
    })
}

pub fn tile(x: i32, y: i32) -> Spot {
    Spot::of_tile([x, y])
}

pub fn march(advance: Advance, to: Spot) -> Instruction {
    Instruction::March { advance, to, front: None, formation: Formation::Line }
}

pub struct Field(pub Battle);

impl Field {
    pub fn on(terrain: &Terrain) -> Self {
        Self(Battle::new(Arc::new(Ground::of(terrain).unwrap()), [0, 1, 2, 3, 4, 5, 6, 7]))
    }

    pub fn of(plan: impl Fn(i64, i64) -> char) -> Self {
        Self::on(&terrain([64, 64], plan))
    }

    pub fn open() -> Self {
        Self::of(|_, _| '.')
    }

    pub fn add(&mut self, side: Side, kind: Kind, at: Spot) -> UnitId {
        self.0.spawn(side, kind, at, Facing::along(Spot::new(1, 0))).unwrap()
    }

    /// A square block round a place.
    pub fn army(&mut self, side: Side, kind: Kind, count: usize, middle: Spot) -> Vec<UnitId> {
        let (files, apart) = (count.isqrt() as i32 + 1, 2 * kind.stats().radius + 200);
        let place = |i: i32| {
            middle
                + Spot::new(2 * (i / files) - files + 1, 2 * (i % files) - files + 1)
                    .scaled(apart, 2)
        };
        (0..count as i32).map(|i| self.add(side, kind, place(i))).collect()
    }

    pub fn tell(&mut self, units: &[UnitId], instruction: Instruction) {
        self.give(units, instruction, false);
    }

    pub fn then(&mut self, units: &[UnitId], instruction: Instruction) {
        self.give(units, instruction, true);
    }

    fn give(&mut self, units: &[UnitId], instruction: Instruction, queued: bool) {
        let order = Order { units: units.iter().copied().collect(), instruction, queued };
        self.0.order(self.unit(units[0]).side, &order).unwrap();
    }

    pub fn unit(&self, id: UnitId) -> &Unit {
        self.0.unit(id).unwrap()
    }

    pub fn harm(&self, id: UnitId) -> i16 {
        self.unit(id).kind.stats().hit_points - self.unit(id).hit_points
    }

    pub fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.0.tick());
    }

    /// The ticks that it took.
    #[track_caller]
    pub fn until(&mut self, most: u32, mut done: impl FnMut(&Self) -> bool) -> u32 {
        for ticks in 0..=most {
            if done(self) {
                return ticks;
            }
            self.0.tick();
        }
        panic!("not done after {most} ticks");
    }

    pub fn is_idle(&self) -> bool {
        self.0.living().all(|(_, unit)| unit.errand.task == Task::Idle)
    }

    pub fn alive(&self, side: Side) -> usize {
        self.0.living().filter(|(_, unit)| unit.side == side).count()
    }

    pub fn middle(&self, units: &[UnitId]) -> Spot {
        Spot::mean(units.iter().map(|&id| self.unit(id).at))
    }

    pub fn is_near(&self, id: UnitId, at: Spot) -> bool {
        (self.unit(id).at - at).is_within(TILE / 2)
    }

    /// The least distance between two units' middles.
    pub fn closest(&self) -> i32 {
        let all: Vec<_> = self.0.living().map(|(_, unit)| unit.at).collect();
        (1..all.len())
            .flat_map(|i| (0..i).map(move |j| (i, j)))
            .map(|(i, j)| (all[i] - all[j]).length())
            .min()
            .unwrap()
    }
}
