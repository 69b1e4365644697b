//! The living, sorted by tile: who is near whom, and where each team's foes are.

use crate::grid::{Grid, Jostle, Member};
use crate::limits::MAX_SIDES;
use crate::{Element, Forces, Spot, TILE, Task, Unit, UnitId};

const WORD: i32 = u64::BITS as i32;

/// What others see of a unit during a tick: where it was when the tick began.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sighting {
    pub at: Spot,
    pub stride: [i16; 2],
    /// The way that it faces, if it is on the march.
    pub bound: [i8; 2],
    /// Enough of its march's id to tell two that meet apart.
    pub march: u8,
    /// It stands to fight, or holds its ground.
    pub is_firm: bool,
    pub radius: i16,
    pub team: u8,
    /// `None` for the dead.
    pub element: Option<Element>,
}

impl Sighting {
    fn of(unit: &Unit, teams: &[u8; MAX_SIDES]) -> Self {
        let stats = unit.kind.stats();
        let is_marching = unit.errand.task.is_march() && unit.target.is_none();
        Self {
            at: unit.at,
            stride: unit.stride,
            bound: if is_marching { unit.facing.0 } else { [0; 2] },
            march: unit.errand.march.0 as u8,
            is_firm: (unit.stride == [0; 2])
                & (unit.target.is_some() | (unit.errand.task == Task::Hold)),
            radius: stats.radius as i16,
            team: teams[unit.side.index()],
            element: unit.is_alive().then_some(stats.element),
        }
    }

    /// As [`Member::column`] has it.
    fn column(&self, unit: &Unit) -> i16 {
        let is_passing = unit.is_slipping && self.bound != [0; 2];
        if is_passing { i16::from_le_bytes([self.march, self.team]) } else { -1 }
    }
}

/// Whom a unit is looking for.
#[derive(Clone, Copy, Debug)]
pub struct Quarry {
    /// Anyone not of this team.
    pub team: u8,
    /// In tiles, up to 31.
    pub within: i32,
    /// Pass over those who are nearer than this many tiles.
    pub beyond: i32,
    /// Pass over ships.
    pub only_on_land: bool,
}

/// Follows from where the units stand.
#[derive(Clone, Default)]
pub struct Crowd {
    pub(crate) sightings: Vec<Sighting>,
    /// All the living, a tile to a cell. Ships take no room here.
    everyone: Grid,
    /// Ships, two tiles to a cell.
    fleet: Grid,
    members: [Vec<Member>; 2],
    /// For each team, a bit for each cell of `everyone` that holds its ships; then its troops.
    present: Vec<u64>,
    /// For each team, a bit for each cell of `everyone` that holds a foe; then one on land. Each
    /// row has a spare word at both ends.
    foes: [[Vec<u64>; 2]; MAX_SIDES],
    row_words: usize,
}

impl Crowd {
    pub fn of(forces: &Forces) -> Self {
        let mut crowd = Self::default();
        crowd.rebuild(forces);
        crowd
    }

    pub fn rebuild(&mut self, forces: &Forces) {
        let [everyone, fleet] = &mut self.members;
        self.sightings.clear();
        everyone.clear();
        fleet.clear();
        let mut teams = 0_u8;
        self.sightings.extend((0..).zip(&forces.units).map(|(id, unit)| {
            let seen = Sighting::of(unit, &forces.teams);
            let is_ship = seen.element == Some(Element::Water);
            let layer = 2 * seen.team + u8::from(!is_ship);
            let member = Member {
                at: unit.at,
                id,
                radius: unit.room() as i16,
                column: seen.column(unit),
                layer,
            };
            if is_ship {
                fleet.push(member);
            }
            if unit.is_alive() {
                everyone.push(Member { radius: if is_ship { 0 } else { member.radius }, ..member });
                teams |= 1 << seen.team;
            }
            seen
        }));
        self.everyone.rebuild(TILE.ilog2(), everyone);
        self.fleet.rebuild(TILE.ilog2() + 1, fleet);
        self.mark_foes(teams);
    }

    /// Takes in a living unit's new order.
    pub(crate) fn revise(&mut self, id: UnitId, forces: &Forces) {
        let unit = &forces.units[id.index()];
        let seen = Sighting::of(unit, &forces.teams);
        self.sightings[id.index()] = seen;
        self.everyone.set_column(unit.at, id.0, seen.column(unit));
        if seen.element == Some(Element::Water) {
            self.fleet.set_column(unit.at, id.0, seen.column(unit));
        }
    }

    /// `teams` has a bit for each that has anyone left.
    fn mark_foes(&mut self, teams: u8) {
        self.row_words = (self.everyone.size[0] / WORD) as usize + 3;
        let words = (self.row_words * self.everyone.size[1] as usize).max(1);
        self.present.clear();
        self.present.resize(2 * words * (u8::BITS - teams.leading_zeros()) as usize, 0);
        for member in &self.members[0] {
            let [x, y] = self.everyone.cell_of(member.at).map(|it| it as usize);
            let word =
                usize::from(member.layer) * words + y * self.row_words + 1 + x / WORD as usize;
            self.present[word] |= 1 << (x % WORD as usize);
        }
        let is_playing = |team: usize| teams >> team & 1 == 1;
        let add = |sum: &mut Vec<u64>, bits: &[u64]| {
            sum.resize(words, 0);
            sum.iter_mut().zip(bits).for_each(|(sum, bits)| *sum |= bits);
        };
        for (team, [anywhere, on_land]) in self.foes.iter_mut().enumerate() {
            anywhere.clear();
            on_land.clear();
            let others = self.present.chunks(2 * words).enumerate();
            for (_, both) in
                others.filter(|it| is_playing(team) && is_playing(it.0) && it.0 != team)
            {
                let (ships, troops) = both.split_at(words);
                add(on_land, troops);
                add(anywhere, troops);
                add(anywhere, ships);
            }
        }
    }

    /// The foe nearest to a place among those in the nearest tile that holds any.
    pub fn nearest_foe(&self, from: Spot, quarry: Quarry) -> Option<UnitId> {
        let (grid, reach) = (&self.everyone, quarry.within.clamp(0, WORD / 2 - 1));
        let bits = &self.foes.get(usize::from(quarry.team))?[usize::from(quarry.only_on_land)];
        let [x, y] = grid.cell_of(from);
        let (top, bottom) = ((y - reach).max(0), (y + reach).min(grid.size[1] - 1));
        if bits.is_empty() || !(0..grid.size[0]).contains(&x) || top > bottom {
            return None;
        }
        // The window of a row has this cell at its middle bit.
        let (word, shift) = (((x + WORD / 2) / WORD) as usize, (x + WORD / 2) % WORD);
        let in_reach = (u64::MAX >> (WORD - 1 - 2 * reach)) << (WORD / 2 - reach);
        let window = |row: i32| {
            let pair = bits[row as usize * self.row_words + word..].first_chunk();
            let [low, high] = pair.copied().unwrap_or_default();
            ((u128::from(high) << WORD | u128::from(low)) >> shift) as u64 & in_reach
        };
        // Distances are to the middles of cells, in sixteenths of a tile, so no way is favoured.
        let own = (from - Spot::of_tile(from.tile())).scaled(16, TILE);
        // A distance with its cell in the low bytes, so that the least is found with no branch.
        let entry = |dx: i32, dy: i32| {
            let apart = (Spot::new(16 * dx, 16 * dy) - own).dot(Spot::new(16 * dx, 16 * dy) - own);
            apart << 16 | i64::from(dx as u8) << 8 | i64::from(dy as u8)
        };
        let too_far = i64::from(16 * reach + 8).pow(2) << 16;
        let (mut best, mut rows) = (too_far, 0_u64);
        (top..bottom + 1).for_each(|row| rows |= u64::from(window(row) != 0) << (row - top));
        while rows != 0 {
            let row = top + rows.trailing_zeros() as i32;
            rows &= rows - 1;
            let (window, dy) = (window(row), row - y);
            let skip = if dy.abs() < quarry.beyond { quarry.beyond.min(reach) } else { 0 };
            let right = skip + ((window >> (WORD / 2 + skip)).trailing_zeros() as i32);
            let left = skip + ((window << (WORD / 2 - 1 + skip)).leading_zeros() as i32);
            best = best.min(entry(right, dy)).min(entry(-left, dy));
        }
        let [x, y] = (best < too_far)
            .then(|| [x + i32::from((best >> 8) as i8), y + i32::from(best as i8)])?;
        let suits = |seen: &Sighting| {
            seen.team != quarry.team
                && !(quarry.only_on_land && seen.element == Some(Element::Water))
        };
        let seen = grid.row(y, x, x).iter().map(|&id| (id, &self.sightings[id as usize]));
        seen.filter(|it| suits(it.1))
            .min_by_key(|it| (it.1.at - from).length())
            .map(|it| UnitId(it.0))
    }

    /// The living whose middles are within `radius` of a place, row by row.
    pub fn within(&self, at: Spot, radius: i32) -> impl Iterator<Item = UnitId> {
        let reach = Spot::new(radius, radius);
        let ([left, top], [right, bottom]) =
            (self.everyone.cell_of(at - reach), self.everyone.cell_of(at + reach));
        let near = (top..bottom + 1).flat_map(move |y| self.everyone.row(y, left, right));
        near.filter(move |&&id| (self.sightings[id as usize].at - at).is_within(radius))
            .map(|&id| UnitId(id))
    }

    /// How many stand in a place's tile and the eight round it.
    pub(crate) fn count_round(&self, at: Spot) -> usize {
        let [x, y] = self.everyone.cell_of(at);
        (y - 1..y + 2).map(|row| self.everyone.row(row, x - 1, x + 1).len()).sum()
    }

    /// For a living unit that has not moved since the crowd was built.
    pub(crate) fn jostle(&self, unit: &Unit, id: UnitId) -> Jostle {
        let grid = match unit.kind.stats().element {
            Element::Land => &self.everyone,
            Element::Water => &self.fleet,
        };
        grid.jostle(unit, id.0, self.sightings[id.index()].column(unit))
    }
}
