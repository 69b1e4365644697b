//! The living, sorted by tile: who is near whom, and where each team's foes are.

use crate::grid::{Grid, Jostle, Member};
use crate::limits::MAX_SIDES;
use crate::{Element, Forces, Spot, TILE, Unit, UnitId};

const WORD: i32 = u64::BITS as i32;

/// What others see of a unit during a tick: where it was when the tick began.
#[derive(Clone, Copy)]
pub(crate) struct Sighting {
    pub at: Spot,
    pub stride: [i16; 2],
    /// The way that it faces, if it is on the march.
    pub bound: [i8; 2],
    /// Enough of its march's id to tell two that meet apart.
    pub march: u16,
    pub radius: i16,
    pub team: u8,
    /// `None` for the dead.
    pub element: Option<Element>,
}

impl Sighting {
    pub fn of(unit: &Unit, teams: &[u8; MAX_SIDES]) -> Self {
        let stats = unit.kind.stats();
        let is_marching = unit.errand.task.is_march() && unit.target.is_none();
        Self {
            at: unit.at,
            stride: unit.stride,
            bound: if is_marching { unit.facing.0 } else { [0; 2] },
            march: unit.errand.march.0 as u16,
            radius: stats.radius as i16,
            team: teams[unit.side.index()],
            element: unit.is_alive().then_some(stats.element),
        }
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
        for (id, unit) in (0..).zip(&forces.units) {
            let (seen, at) = (Sighting::of(unit, &forces.teams), unit.at);
            self.sightings.push(seen);
            match seen.element {
                Some(Element::Land) => everyone.push(Member { at, id, radius: unit.room() }),
                Some(Element::Water) => {
                    everyone.push(Member { at, id, radius: 0 });
                    fleet.push(Member { at, id, radius: unit.room() });
                }
                None => {}
            }
        }
        self.everyone.rebuild(TILE.ilog2(), everyone);
        self.fleet.rebuild(TILE.ilog2() + 1, fleet);
        self.mark_foes();
    }

    fn mark_foes(&mut self) {
        self.row_words = (self.everyone.size[0] / WORD) as usize + 3;
        let words = self.row_words * self.everyone.size[1] as usize;
        let mut present: [[Vec<u64>; 2]; MAX_SIDES] = Default::default();
        for member in &self.members[0] {
            let (seen, [x, y]) =
                (&self.sightings[member.id as usize], self.everyone.cell_of(member.at));
            let bits = &mut present[usize::from(seen.team)]
                [usize::from(seen.element == Some(Element::Land))];
            bits.resize(words, 0);
            bits[y as usize * self.row_words + 1 + (x / WORD) as usize] |= 1 << (x % WORD);
        }
        let add = |sum: &mut Vec<u64>, bits: &Vec<u64>| {
            sum.resize(sum.len().max(bits.len()), 0);
            sum.iter_mut().zip(bits).for_each(|(sum, bits)| *sum |= bits);
        };
        for (team, [anywhere, on_land]) in self.foes.iter_mut().enumerate() {
            anywhere.clear();
            on_land.clear();
            let is_playing = present[team].iter().any(|bits| !bits.is_empty());
            for (_, [ships, troops]) in
                present.iter().enumerate().filter(|it| is_playing && it.0 != team)
            {
                add(on_land, troops);
                add(anywhere, troops);
                add(anywhere, ships);
            }
        }
    }

    /// The foe nearest to a place among those in the nearest tile that holds any.
    pub fn nearest_foe(&self, from: Spot, quarry: Quarry) -> Option<UnitId> {
        let (grid, reach) = (&self.everyone, quarry.within.min(WORD / 2 - 1));
        let bits = &self.foes.get(usize::from(quarry.team))?[usize::from(quarry.only_on_land)];
        let [x, y] = grid.cell_of(from);
        if bits.is_empty() || !(0..grid.size[0]).contains(&x) {
            return None;
        }
        let (mut best, mut nearest) = (None, reach * reach + 1);
        // The window of a row that has this cell at its middle bit.
        let (word, shift) = (((x + WORD / 2) / WORD) as usize, (x + WORD / 2) % WORD);
        // Rows in the order 0, −1, 1, −2, 2...
        for dy in (0..2 * reach + 1).map(|step| (step >> 1) ^ -(step & 1)) {
            if dy * dy >= nearest {
                break;
            }
            let Some(&[low, high]) = (0..grid.size[1])
                .contains(&(y + dy))
                .then(|| &bits[(y + dy) as usize * self.row_words + word..])
                .and_then(|it| it.first_chunk())
            else {
                continue;
            };
            let window = ((u128::from(high) << WORD | u128::from(low)) >> shift) as u64;
            if window == 0 {
                continue;
            }
            let skip = if dy.abs() < quarry.beyond { quarry.beyond.min(reach) } else { 0 };
            let right = skip + ((window >> (WORD / 2 + skip)).trailing_zeros() as i32);
            let left = skip + ((window << (WORD / 2 - 1 + skip)).leading_zeros() as i32);
            let dx = if right <= left { right } else { -left };
            if dx * dx + dy * dy < nearest {
                (best, nearest) = (Some([x + dx, y + dy]), dx * dx + dy * dy);
            }
        }
        let [x, y] = best?;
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

    /// For a living unit that has not moved since the crowd was built.
    pub(crate) fn jostle(&self, unit: &Unit, id: UnitId) -> Jostle {
        match unit.kind.stats().element {
            Element::Land => self.everyone.jostle(unit, id.0),
            Element::Water => self.fleet.jostle(unit, id.0),
        }
    }
}
