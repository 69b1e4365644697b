//! Where each unit stands in a formation. Places are forwards and across from its middle.

use std::cmp::Reverse;

use crate::{Kind, Spot, TILE};

/// Between the edges of neighbours in close order.
const GAP: i32 = 320;
/// Between the halves of a split: more than a catapult's stone covers.
const SPLIT: i32 = 4 * TILE;
/// A column that would be longer than the largest board is closed up at its tail.
const DEEPEST: i32 = 1024 * TILE;
/// How many times as wide as deep a line is, unless it is dragged to a width.
const LINE_SHAPE: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Formation {
    #[default]
    Line,
    /// A square, with melee on the outside.
    Box,
    /// A line at twice the distance, against splash.
    Spread,
    /// A line in two halves.
    Split,
}

/// A unit to be placed.
#[derive(Clone, Copy)]
pub(crate) struct Member {
    pub kind: Kind,
    /// Where it is now, forwards and across, so that it need not cross its fellows.
    pub place: Spot,
}

impl Formation {
    pub const ALL: [Self; 4] = [Self::Line, Self::Box, Self::Spread, Self::Split];

    pub const fn name(self) -> &'static str {
        ["line", "box", "spread", "split"][self as usize]
    }

    /// A slot for each member, in their order.
    pub(crate) fn slots(self, members: &[Member], width: Option<i32>) -> Vec<Spot> {
        let mut order: Vec<usize> = (0..members.len()).collect();
        order.sort_unstable_by_key(|&it| {
            (members[it].kind.stats().rank, Reverse(members[it].place.x), it)
        });
        let mut slots = vec![Spot::ZERO; members.len()];
        match self {
            Self::Box => square(members, &mut order, &mut slots),
            Self::Line | Self::Split => rows(members, &mut order, 1, width, &mut slots),
            Self::Spread => rows(members, &mut order, 2, width, &mut slots),
        }
        if self == Self::Split && members.len() > 1 {
            for slot in &mut slots {
                slot.y += if slot.y < 0 { -SPLIT / 2 } else { SPLIT / 2 };
            }
        }
        let middle = Spot::mean(slots.iter().copied());
        slots.into_iter().map(|slot| slot - middle).collect()
    }
}

fn spacing(member: &Member) -> i32 {
    2 * member.kind.stats().radius + GAP
}

fn same_rank(members: &[Member]) -> impl Fn(&usize, &usize) -> bool {
    |&a, &b| members[a].kind.stats().rank == members[b].kind.stats().rank
}

/// Each rank in rows of its own, as even as they can be.
fn rows(
    members: &[Member],
    order: &mut [usize],
    looseness: i32,
    width: Option<i32>,
    slots: &mut [Spot],
) {
    let area: i64 = members.iter().map(|it| i64::from(looseness * spacing(it)).pow(2)).sum();
    let width = width.unwrap_or((area * LINE_SHAPE as i64).isqrt() as i32).min(DEEPEST);
    let mut front = 0;
    for rank in order.chunk_by_mut(same_rank(members)) {
        let apart = looseness * spacing(&members[rank[0]]);
        let count = rank.len().div_ceil((width / apart + 1) as usize);
        for row in rank.chunks_mut(rank.len().div_ceil(count)) {
            row.sort_unstable_by_key(|&it| (members[it].place.y, it));
            let last = row.len() as i32 - 1;
            for (file, &member) in (0..).zip(row.iter()) {
                slots[member] = Spot::new(front - apart / 2, (2 * file - last) * (apart / 2));
            }
            front = (front - apart).max(-DEEPEST);
        }
    }
}

/// Rings from the outside in, each from its front.
fn square(members: &[Member], order: &mut [usize], slots: &mut [Spot]) {
    let apart = members.iter().map(spacing).max().unwrap_or(0);
    let last = members.len().saturating_sub(1).isqrt() as i32;
    let mut places: Vec<_> = (0..=last)
        .flat_map(|x| (0..=last).map(move |y| Spot::new(2 * x - last, 2 * y - last)))
        .collect();
    places.sort_unstable_by_key(|it| (Reverse(it.x.abs().max(it.y.abs())), Reverse(it.x), it.y));
    let mut places = places.into_iter();
    for rank in order.chunk_by_mut(same_rank(members)) {
        let mut own: Vec<_> = places.by_ref().take(rank.len()).collect();
        own.sort_unstable_by_key(|it| (Reverse(it.x), it.y));
        let mut rest = rank;
        for row in own.chunk_by(|a, b| a.x == b.x) {
            let (here, behind) = rest.split_at_mut(row.len());
            here.sort_unstable_by_key(|&it| (members[it].place.y, it));
            here.iter()
                .zip(row)
                .for_each(|(&member, place)| slots[member] = place.scaled(apart, 2));
            rest = behind;
        }
    }
}
