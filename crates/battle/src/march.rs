//! A body of units on the move. An unseen guide walks the way, and each keeps its place by it.

use crate::formation::Member;
use crate::navigation::Way;
use crate::{Formation, Ground, Kind, STRAIGHT_COST, Spot, TILE};

/// On a shorter way there is no time to form up, and a unit must answer at once.
const FORMING_DISTANCE: i32 = 7 * TILE;
/// How far ahead of its place a unit aims, so that it slants into line rather than turning back.
const LEAD: i32 = 3 * TILE;
/// A unit this far behind its place slows the guide, or the slowest could never catch up.
const LAG: i32 = TILE;
/// Ticks for which one straggler slows the guide: until it next thinks.
const PATIENCE: u8 = 9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct MarchId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct March {
    pub origin: Spot,
    pub destination: Spot,
    /// The way to face there, a tile long.
    pub facing: Spot,
    /// The speed of the slowest.
    pub pace: u8,
    /// `None` once it has arrived, and each unit makes for its own goal.
    pub guide: Option<Spot>,
    /// The way that the guide faces, a tile long.
    pub heading: Spot,
    /// A queued march waits for its first unit.
    pub has_begun: bool,
    /// Ticks for which the guide goes slowly.
    pub waiting: u8,
    /// Ticks for which units of several kinds may still slip through each other to their ranks.
    pub forming: u8,
}

/// How a unit keeps its place in a formation.
pub(crate) struct Bearing {
    pub aim: Spot,
    pub pace: u8,
    /// It is well out of its place, in the open, while the ranks form.
    pub is_astray: bool,
}

impl March {
    /// With each unit's slot and goal. The units are of one zone, each with where it will set out
    /// from. `None` if they can get nowhere near.
    pub(crate) fn plan(
        ground: &Ground,
        units: &[(Kind, Spot)],
        to: Spot,
        front: Option<Spot>,
        formation: Formation,
    ) -> Option<(Self, Vec<(Spot, Spot)>)> {
        let (middle, first) = (Spot::mean(units.iter().map(|it| it.1)), units.first()?.1);
        let destination = ground.nearest_reachable(first, to)?;
        let origin = ground.nearest_reachable(first, middle).unwrap_or(first);
        let way = |offset: Spot| Some(offset.with_length(TILE)).filter(|_| offset != Spot::ZERO);
        let bearing = way(destination - middle).unwrap_or(Spot::new(TILE, 0));
        let facing = front.and_then(way).unwrap_or(bearing);
        let is_far = !(destination - middle).is_within(FORMING_DISTANCE) && units.len() > 1;
        let heading = match is_far.then(|| ground.way(origin, destination, destination)) {
            Some(Way::By(corner)) if !(corner - origin).is_within(LEAD) => {
                (corner - origin).with_length(TILE)
            }
            _ => bearing,
        };

        let forwards = if is_far { heading } else { facing };
        let member = |&(kind, at): &(Kind, Spot)| {
            let along = |axis: Spot| ((at - middle).dot(axis) / i64::from(TILE)) as i32;
            Member { kind, place: Spot::new(along(forwards), along(forwards.across())) }
        };
        // A short drag only turns the formation; a long one also sets its width.
        let width = front.map(|it| 2 * it.length()).filter(|&it| it > FORMING_DISTANCE);
        let slots = formation.slots(&units.iter().map(member).collect::<Vec<_>>(), width);
        let places =
            slots.into_iter().map(|slot| (slot, place(ground, destination, slot.headed(facing))));
        let pace = units.iter().map(|it| it.0.stats().speed).min()?;
        let forming = if units.iter().all(|it| it.0 == units[0].0) { 0 } else { u8::MAX };
        let guide = is_far.then_some(origin);
        let march = Self {
            origin,
            destination,
            facing,
            pace,
            guide,
            heading,
            has_begun: false,
            waiting: 0,
            forming,
        };
        Some((march, places.collect()))
    }

    pub(crate) fn advance(&mut self, ground: &Ground) {
        let Some(guide) = self.guide.filter(|_| self.has_begun) else { return };
        let next = match ground.way(guide, self.destination, self.destination) {
            _ if (self.destination - guide).is_within(LEAD) => None,
            Way::Straight => Some(self.destination),
            Way::By(corner) => Some(corner),
            Way::Blocked => None,
        };
        let pace = i32::from(self.pace) * if self.waiting > 0 { 2 } else { 3 } / 3;
        (self.waiting, self.forming) =
            (self.waiting.saturating_sub(1), self.forming.saturating_sub(1));
        self.guide = next.map(|next| ground.slide(guide, guide + (next - guide).at_most(pace)));
        if let Some(next) = next {
            // It wheels slowly, since the wings have far to go.
            self.heading = (self.heading + (next - guide).with_length(TILE / 24)).with_length(TILE);
        }
    }

    /// Where a unit should head to keep its place, and how fast. `None` where the guide has
    /// arrived or something is in the way: then it finds its own way, at the common pace.
    pub(crate) fn keep_place(
        &mut self,
        ground: &Ground,
        at: Spot,
        slot: Spot,
        speed: u8,
    ) -> Option<Bearing> {
        self.has_begun = true;
        let place = self.guide? + slot.headed(self.heading);
        let behind = ((place - at).dot(self.heading) / i64::from(TILE)) as i32;
        if behind > LAG {
            self.waiting = PATIENCE;
        }
        let aim = ground.clamp(place + self.heading.scaled(LEAD + (-behind).max(0), TILE));
        let is_open = ground.is_clear(aim, self.destination);
        let is_astray = self.forming > 0 && is_open && !(place - at).is_within(LAG / 2);
        // So that a wing does not follow its place up a blind alley.
        let cost = |from| ground.path_cost(from, self.destination).unwrap_or(u32::MAX);
        let is_progress = is_open || cost(aim) < cost(at);
        let hurried = i32::from(self.pace) + behind / 32;
        let pace = hurried.clamp(i32::from(self.pace) / 3, i32::from(speed.max(self.pace))) as u8;
        (is_progress && ground.is_clear(at, aim)).then_some(Bearing { aim, pace, is_astray })
    }

    /// The goal of a slot at one of the march's ends.
    pub(crate) fn place_at(&self, ground: &Ground, end: Spot, slot: Spot) -> Spot {
        place(ground, end, slot.headed(self.facing))
    }
}

/// The place at an offset from a destination, drawn in until it is no long way round from there.
fn place(ground: &Ground, destination: Spot, mut offset: Spot) -> Spot {
    while !offset.is_within(TILE / 4) {
        let wanted = destination + offset;
        let fair_cost = (3 * offset.length() / 2 / TILE + 3) as u32 * STRAIGHT_COST;
        if ground.is_clear(destination, wanted)
            || ground.path_cost(wanted, destination).is_some_and(|it| it <= fair_cost)
        {
            return ground.slide(Spot::of_tile(wanted.tile()), wanted);
        }
        offset = offset - offset.at_most((offset.length() / 8).max(TILE / 2));
    }
    destination
}
