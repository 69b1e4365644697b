//! Units sorted into cells, and how those in neighbouring cells push each other apart.

use wide::i16x8;

use crate::{Spot, Unit};

/// Neighbours weighed at once, in one vector and with no branch.
const LANES: usize = 8;
/// Fine units to a cell. Squared distances within a cell's reach then fit sixteen bits.
const FINE: i32 = 128;
/// The most that one overlap counts for.
const DEEPEST_OVERLAP: i16x8 = i16x8::from_array([96; LANES]);
/// Within this squared distance two push each other hard, however little room they take.
const CORE: i16x8 = i16x8::from_array([32 * 32; LANES]);
/// A neighbour is in front when the offset from it, along the way one faces, is below this and
/// four times the overlap. So one that only brushes a shoulder does not slow anyone, and one that
/// is deep in does, unless it is behind.
const AHEAD: i16x8 = i16x8::from_array([-4 * 96; LANES]);
/// The most that the offset from a neighbour counts for in its push, so that it does not fade as
/// they close.
const STEEPEST: i16 = 40;
/// Two columns of one team differ by less than this.
const ONE_TEAM: i16x8 = i16x8::from_array([1 << u8::BITS; LANES]);
const LANE_NUMBERS: i16x8 = i16x8::from_array([0, 1, 2, 3, 4, 5, 6, 7]);

/// What a unit's neighbours do to it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Jostle {
    /// Away from them, in no particular unit.
    pub push: [i16; 2],
    /// The deepest overlap with one in front of it.
    pub blocked: i16,
}

/// Units sorted into square cells by a counting sort, over the least rectangle that holds them.
#[derive(Clone, Default)]
pub(crate) struct Grid {
    /// A cell is `1 << shift` long.
    shift: u32,
    corner: [i32; 2],
    pub size: [i32; 2],
    /// Where each cell's units start, and then where the last ends.
    starts: Vec<u32>,
    ids: Vec<u32>,
    /// In fine units, wrapped, with [`LANES`] to spare.
    xs: Vec<i16>,
    ys: Vec<i16>,
    radii: Vec<i16>,
    columns: Vec<i16>,
}

impl Grid {
    pub fn rebuild(&mut self, shift: u32, members: &[Member]) {
        if members.is_empty() {
            self.size = [0; 2];
            return;
        }
        let bounds = ([i32::MAX; 2], [i32::MIN; 2]);
        let (least, most) = members.iter().fold(bounds, |(least, most), it| {
            (
                [least[0].min(it.at.x), least[1].min(it.at.y)],
                [most[0].max(it.at.x), most[1].max(it.at.y)],
            )
        });
        // An empty cell all round spares every look at a neighbour its bounds check.
        self.shift = shift;
        self.corner = least.map(|it| (it >> shift) - 1);
        self.size = [0, 1].map(|axis| (most[axis] >> shift) - self.corner[axis] + 2);
        self.starts.clear();
        self.starts.resize((self.size[0] * self.size[1]) as usize + 2, 0);
        for member in members {
            let cell = self.index_of(self.cell_of(member.at));
            self.starts[cell + 2] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.ids.resize(members.len(), 0);
        for list in [&mut self.xs, &mut self.ys, &mut self.radii, &mut self.columns] {
            list.resize(members.len() + LANES, 0);
        }
        let fine = |length: i32| (length >> (shift - FINE.ilog2())) as i16;
        for member in members {
            let cell = self.index_of(self.cell_of(member.at));
            let place = self.starts[cell + 1] as usize;
            self.starts[cell + 1] += 1;
            (self.ids[place], self.radii[place]) = (member.id, fine(member.radius.into()));
            self.columns[place] = member.column;
            (self.xs[place], self.ys[place]) = (fine(member.at.x), fine(member.at.y));
        }
    }

    pub fn cell_of(&self, spot: Spot) -> [i32; 2] {
        [(spot.x >> self.shift) - self.corner[0], (spot.y >> self.shift) - self.corner[1]]
    }

    fn index_of(&self, [x, y]: [i32; 2]) -> usize {
        (y * self.size[0] + x) as usize
    }

    /// The ids in the cells of a row from one x to another, both included.
    pub fn row(&self, y: i32, from: i32, to: i32) -> &[u32] {
        let (from, to) = (from.max(0), to.min(self.size[0] - 1));
        if from > to || !(0..self.size[1]).contains(&y) {
            return &[];
        }
        let [start, end] = [from, to + 1].map(|x| self.starts[self.index_of([x, y])] as usize);
        &self.ids[start..end]
    }

    pub fn set_column(&mut self, at: Spot, id: u32, column: i16) {
        let cell = self.index_of(self.cell_of(at));
        let mut places = self.starts[cell] as usize..self.starts[cell + 1] as usize;
        if let Some(place) = places.find(|&place| self.ids[place] == id) {
            self.columns[place] = column;
        }
    }

    pub fn jostle(&self, unit: &Unit, id: u32, column: i16) -> Jostle {
        let fine = |length: i32| (length >> (self.shift - FINE.ilog2())) as i16;
        let [x, y, radius] = [unit.at.x, unit.at.y, unit.room()].map(|it| i16x8::splat(fine(it)));
        let [forward_x, forward_y] = unit.facing.0.map(|it| i16x8::splat(i16::from(it / 8)));
        let within =
            |lanes: i16x8, most: i16| lanes.min(i16x8::splat(most)).max(i16x8::splat(-most));
        let middle = self.index_of(self.cell_of(unit.at));
        let [mut push_x, mut push_y, mut blocked, mut stacked] = [i16x8::ZERO; 4];
        for cell in [middle - self.size[0] as usize, middle, middle + self.size[0] as usize] {
            let (mut start, end) = (self.starts[cell - 1] as usize, self.starts[cell + 2] as usize);
            loop {
                let lanes = |list: &[i16]| {
                    i16x8::from_array(list[start..].first_chunk().copied().unwrap_or_default())
                };
                let is_there = i16x8::splat((end - start).min(LANES) as i16).simd_gt(LANE_NUMBERS);
                let unlike = i16x8::splat(column) ^ lanes(&self.columns);
                let is_there = is_there & !(unlike.simd_gt(i16x8::ZERO) & ONE_TEAM.simd_gt(unlike));
                let (dx, dy) = (within(x - lanes(&self.xs), 127), within(y - lanes(&self.ys), 127));
                let (touching, apart) = (radius + lanes(&self.radii), dx * dx + dy * dy);
                let overlap = ((touching * touching - apart) >> 5_i32).max((CORE - apart) >> 3_i32);
                let overlap = overlap.max(i16x8::ZERO).min(DEEPEST_OVERLAP) & is_there;
                push_x = push_x.saturating_add(within(dx + dx, STEEPEST) * overlap);
                push_y = push_y.saturating_add(within(dy + dy, STEEPEST) * overlap);
                let is_ahead =
                    (AHEAD + (overlap << 2_i32)).simd_gt(dx * forward_x + dy * forward_y);
                blocked = blocked.max(overlap & is_ahead);
                stacked -= apart.simd_eq(i16x8::ZERO) & is_there;
                start += LANES;
                if start >= end {
                    break;
                }
            }
        }
        // Rounded towards zero, so that no way is favoured.
        let sum =
            |lanes: i16x8| ((lanes + ((lanes >> 15_i32) & i16x8::splat(15))) >> 4_i32).reduce_add();
        let mut push = [sum(push_x), sum(push_y)];
        // Two on one spot have no way that is away, so each takes its own.
        if stacked.reduce_add() > 1 {
            let [.., x, y] = id.wrapping_mul(0x9e37_79b1).to_le_bytes();
            push = [push[0] + i16::from(x as i8), push[1] + i16::from(y as i8)];
        }
        Jostle { push, blocked: blocked.reduce_max() }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Member {
    pub at: Spot,
    pub id: u32,
    pub radius: i16,
    /// Its team and march, a byte each, if it is slipping along on one; otherwise −1. Two columns
    /// of one team pass through each other, or they would lock solid in a gap.
    pub column: i16,
    /// Twice its team, and one more on land.
    pub layer: u8,
}
