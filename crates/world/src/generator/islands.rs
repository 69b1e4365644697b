//! The kinds of wild island. Each keeps within its reach of its centre.

use super::blueprint::Facing;
use super::draft::Draft;
use super::layout::{Area, Knoll, Peak, Water};
use super::names::Style;
use super::vector::Vector;
use super::{Climate, sites};
use crate::Tile;

pub const GREAT_REACH: f64 = 66.0;
pub const MIDDLING_REACH: f64 = 28.0;
pub const SKERRY_REACH: f64 = 9.0;
/// The broadest whose crater is on the screen from the water at its foot.
const VOLCANO_RADIUS: f64 = 13.0;

pub fn great(draft: &mut Draft) {
    let (radius, buds) = (draft.dice.between(20.0, 27.0), draft.dice.count(7, 14));
    grow(draft, radius, buds, GREAT_REACH - 4.0);
    let temper = draft.temper();
    if draft.dice.chance(temper.lakes) {
        lakeland(draft, radius);
        draft.raise_peaks(1);
    } else if temper.volcanoes > 0.0 {
        // By the near shore, where it can be seen from a ship.
        let front = towards_the_viewer(draft, 0.5);
        let foot = draft.layout.headland(front).map_or(draft.centre, |it| it.tip(front));
        draft.add_lobe(foot - front * VOLCANO_RADIUS, VOLCANO_RADIUS);
        volcano(draft, foot - front * VOLCANO_RADIUS, VOLCANO_RADIUS);
    } else {
        draft.raise_peaks(0);
    }
    sites::settle(draft, 0.8);
}

pub fn middling(draft: &mut Draft) {
    let temper = draft.temper();
    if draft.dice.chance(temper.atolls) {
        return atoll(draft);
    }
    let (radius, buds) = (draft.dice.between(7.0, 14.0), draft.dice.count(2, 6));
    grow(draft, radius, buds, MIDDLING_REACH);
    if radius > 10.0 && draft.dice.chance(temper.volcanoes) {
        return volcano(draft, draft.centre, radius.min(VOLCANO_RADIUS));
    }
    draft.raise_peaks(0);
    sites::settle(draft, 0.45);
}

pub fn skerry(draft: &mut Draft) {
    if draft.dice.chance(draft.temper().stacks) {
        return stacks(draft);
    }
    draft.style = Style::Skerry;
    let (radius, buds) = (draft.dice.between(2.2, 5.8), draft.dice.count(0, 2));
    if radius > 4.4 && draft.dice.chance(0.3) {
        return sites::lighthouse(draft, draft.centre, radius);
    }
    grow(draft, radius, buds, SKERRY_REACH);
    if radius > 4.4 && draft.dice.chance(0.4) {
        sites::curiosity(draft);
    }
}

fn grow(draft: &mut Draft, radius: f64, buds: u64, reach: f64) {
    let centre = draft.centre;
    draft.add_lobe(centre, radius);
    draft.sprawl(buds, |bud, radius| (bud - centre).length() + radius <= reach);
}

/// A ring of sand round a shallow lagoon, with one side left open to sail in by.
fn atoll(draft: &mut Draft) {
    /// A sixteenth of a turn.
    const TURN: Vector = Vector::new(0.923_879_532_511_286_7, 0.382_683_432_365_089_8);
    draft.style = Style::Atoll;
    (draft.character.ruggedness, draft.character.woodedness) = (-1.0, 0.0);
    let (mut spoke, ring) = (draft.dice.direction(), draft.dice.between(12.5, 16.0));
    for _ in 0..13 {
        spoke = spoke.turned(TURN);
        let centre = draft.centre + spoke * (ring + draft.dice.between(-1.0, 1.0));
        let radius = draft.dice.between(2.0, 4.4);
        draft.add_lobe(centre, radius);
    }
    draft.layout.shoals.push((Area::disc(draft.centre, ring), draft.character));
    draft.layout.havens.push(Area::disc(draft.centre, ring + 8.0));
    draft.layout.roads.push(Area::disc(draft.centre, ring));
}

/// A few pillars of rock or ice, each lower than the last, and the stumps of others.
fn stacks(draft: &mut Draft) {
    draft.style = Style::Stacks;
    draft.character.is_glacial = draft.character.climate == Climate::Arctic;
    let heading = draft.dice.direction();
    let (mut height, mut radius) = (draft.dice.count(7, 11) as i16, draft.dice.between(2.0, 2.7));
    let mut centre = draft.centre - heading * 4.5;
    for _ in 0..draft.dice.count(1, 3) {
        draft.add_lobe(centre, radius - 2.0);
        draft.layout.knolls.push(Knoll { area: Area::disc(centre, radius), height });
        centre = centre + heading * 5.0 + draft.dice.direction();
        (height, radius) = (height * 2 / 3, (radius * 0.8).max(1.5));
    }
    draft.layout.havens.push(Area::disc(draft.centre, SKERRY_REACH + 2.0));
    draft.layout.roads.push(Area::disc(draft.centre, 6.0));
    draft.layout.shoals.push((Area::disc(draft.centre, 5.0), draft.character));
    sites::stumps(draft);
}

/// A lake under a peak, with a brook that falls into it and a river that a ship can sail up.
fn lakeland(draft: &mut Draft, radius: f64) {
    let front = towards_the_viewer(draft, 0.5);
    let lake = draft.centre + front * (radius * 0.18);
    for _ in 0..3 {
        let to = lake
            + Vector::new(-front.y, front.x) * draft.dice.between(-10.0, 10.0)
            + draft.dice.direction() * 2.0;
        let area = Area { from: lake, to, radius: radius * draft.dice.between(0.2, 0.3) };
        draft.layout.waters.push(Water { area, is_fresh: true });
    }
    let centre = draft.centre - front * (radius * 0.45);
    let height = radius * draft.dice.between(0.4, 0.55);
    draft.layout.peaks.push(Peak { centre, radius: radius * 0.62, height, is_volcano: false });
    if draft.character.climate != Climate::Arctic {
        let area = Area { from: centre + front * 2.0, to: lake, radius: 1.05 };
        draft.layout.flows.push((area, Tile::FreshWater));
    }

    let heading = towards_the_viewer(draft, 1.6);
    let course = meander(draft, lake, heading, 6.0);
    for (index, (from, to)) in course.into_iter().enumerate() {
        let area = Area { from, to, radius: 2.3 + 0.12 * index as f64 };
        draft.layout.waters.push(Water { area, is_fresh: true });
    }
}

/// A cone with a lake of fire, from which lava runs down to the sea.
fn volcano(draft: &mut Draft, centre: Vector, radius: f64) {
    draft.style = Style::Volcano;
    let height = 5.0 + radius * draft.dice.between(1.0, 1.25);
    draft.layout.peaks.push(Peak { centre, radius, height, is_volcano: true });
    draft.layout.havens.push(Area::disc(centre, radius + 4.0));
    for _ in 0..draft.dice.count(1, 2) {
        let heading = towards_the_viewer(draft, 1.5);
        let course = meander(draft, centre, heading, 4.0);
        // It cools before it can part a great island.
        let flow = course.into_iter().take((radius / 4.0) as usize + 2);
        let flow = flow.map(|(from, to)| (Area { from, to, radius: 0.8 }, Tile::Magma));
        draft.layout.flows.extend(flow);
    }
}

/// Down the screen, give or take `spread` tiles aside for each one, so that a slope that way is seen.
fn towards_the_viewer(draft: &mut Draft, spread: f64) -> Vector {
    let aside = draft.dice.between(-spread, spread);
    ((Facing::X.vector() * (1.0 + aside)) + Facing::Y.vector() * (1.0 - aside)).unit()
}

/// The legs of a winding course from a place to just off the island's shore.
fn meander(draft: &mut Draft, start: Vector, heading: Vector, leg: f64) -> Vec<(Vector, Vector)> {
    let (mut course, mut from) = (Vec::new(), start);
    let mut side = if draft.dice.chance(0.5) { 1.0 } else { -1.0 };
    while draft.layout.offshore(from, 0.12) < 2.0 {
        let bend = Vector::new(1.0, side * draft.dice.between(0.1, 0.9)).unit();
        let to = from + heading.turned(bend) * leg;
        course.push((from, to));
        side = if course.len() % 2 == 1 { -side } else { side };
        from = to;
    }
    course
}
