//! Sets the armies out for a round. Every choice is made as each side sees it, looking towards the
//! middle, so on a symmetrical board they stand symmetrically.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use skerry_world::TileRect;

use super::site::{footings, harbours, middle, spots};
use super::{Army, Terms};
use crate::formation::Member;
use crate::limits::MAX_SIDES;
use crate::{Battle, Element, Facing, Formation, Ground, Kind, Side, Spot, TILE};

/// Each side's units have consecutive ids, kind by kind.
pub(super) fn deploy(ground: &Arc<Ground>, terms: &Terms) -> Battle {
    let mut teams = [0; MAX_SIDES];
    teams.iter_mut().zip(&terms.sides).for_each(|(team, side)| *team = side.team.0);
    let mut battle = Battle::new(ground.clone(), teams);
    let between = || Spot::mean(terms.sides.iter().map(|side| middle(side.start)));
    let focus = terms.hill.map_or_else(between, middle);
    for (side, contender) in (0..).map(Side).zip(&terms.sides) {
        let camp = Camp::new(ground, contender.start, focus);
        let [troops, ships] = [Element::Land, Element::Water].map(|it| roll(contender.army.on(it)));
        let places = camp.ranks(&troops).into_iter().zip(&troops);
        for (at, &kind) in places.chain(camp.moorings(ships.len()).into_iter().zip(&ships)) {
            battle.spawn(side, kind, at, Facing::along(camp.heading));
        }
    }
    battle
}

fn roll(army: Army) -> Vec<Kind> {
    army.kinds().flat_map(|(kind, count)| std::iter::repeat_n(kind, count.into())).collect()
}

struct Camp<'a> {
    ground: &'a Ground,
    area: TileRect,
    middle: Spot,
    /// A tile long.
    heading: Spot,
}

impl<'a> Camp<'a> {
    fn new(ground: &'a Ground, area: TileRect, focus: Spot) -> Self {
        let middle = middle(area);
        let way = Some(focus - middle).filter(|&way| way != Spot::ZERO).unwrap_or(Spot::new(1, 0));
        Self { ground, area, middle, heading: way.with_length(TILE) }
    }

    /// Lower is nearer to a place, and then further forward.
    fn nearness(&self, to: Spot, spot: Spot) -> impl Ord + use<> {
        let offset = spot - to;
        (offset.dot(offset), Reverse(offset.dot(self.heading)), offset.dot(self.heading.across()))
    }

    /// A line as wide as the area. Whoever's place is blocked takes the nearest free tile.
    fn ranks(&self, troops: &[Kind]) -> Vec<Spot> {
        let land = footings(self.ground, self.area);
        let Some(anchor) = land.min_by_key(|&it| self.nearness(self.middle, it)) else {
            return Vec::new();
        };
        let members: Vec<_> =
            troops.iter().map(|&kind| Member { kind, place: Spot::ZERO }).collect();
        let breadth = self.area.size().map_or(1, |size| size.width().max(size.height())) as i32;
        let width = (breadth - 2).max(troops.len().isqrt() as i32).min(troops.len() as i32 / 5 + 3);
        let slots = Formation::Line.slots(&members, Some(width * TILE)).into_iter();
        let mut places: Vec<_> = slots.map(|it| self.middle + it.headed(self.heading)).collect();
        let is_open = |at: &Spot| self.ground.is_reachable(anchor, *at);
        let taken = places.iter().filter(|at| is_open(at)).map(|at| at.tile()).collect();
        let blocked: Vec<_> = places.iter_mut().filter(|at| !is_open(at)).collect();
        let spare = self.scatter(anchor, blocked.len(), 0, taken);
        blocked.into_iter().zip(spare).for_each(|(place, spare)| *place = spare);
        places
    }

    fn moorings(&self, ships: usize) -> Vec<Spot> {
        let water = harbours(self.ground, self.area);
        let anchor = water.min_by_key(|&it| self.nearness(self.middle, it));
        anchor.map_or_else(Vec::new, |anchor| self.scatter(anchor, ships, 1, BTreeSet::new()))
    }

    /// So many places that can be reached from `anchor`, with `gap` free tiles between them. If
    /// there is too little room, some are used twice.
    fn scatter(
        &self,
        anchor: Spot,
        count: usize,
        gap: i32,
        mut taken: BTreeSet<[i32; 2]>,
    ) -> Vec<Spot> {
        if count == 0 {
            return Vec::new();
        }
        let reach = super::limits::HARBOUR_REACH + 2 * (gap + 1) * count.isqrt() as i32;
        let near = spots(self.ground, self.area.grown(reach as u32));
        let mut near: Vec<_> = near.filter(|&it| self.ground.is_reachable(anchor, it)).collect();
        near.sort_by_cached_key(|&it| self.nearness(anchor, it));
        let is_free = |spot: &Spot| {
            let [x, y] = spot.tile();
            let is_free = !taken.contains(&[x, y]);
            if is_free {
                taken.extend((-gap..=gap).flat_map(|i| (-gap..=gap).map(move |j| [x + i, y + j])));
            }
            is_free
        };
        let free: Vec<_> = near.iter().copied().filter(is_free).take(count).collect();
        free.into_iter().chain(near.into_iter().cycle()).take(count).collect()
    }
}
