//! Places what people built: each gets the land, the sea room and the way in that it needs.

mod forts;
mod ruins;
mod sights;
mod towns;

use super::blueprint::{Blueprint, Facing};
use super::draft::Draft;
use super::layout::{Area, Knoll, Water};
use super::names::Style;
use super::vector::Vector;
use super::{Climate, home};
use crate::{SiteKind, TilePos};

pub const HARBOUR_REACH: f64 = 56.0;
pub const FORT_REACH: f64 = 20.0;
pub const WRECK_REACH: f64 = 5.0;
/// The water that is dug out round a berth.
const BERTH_RADIUS: f64 = 4.2;
/// Tiles from a headland's tip to the heart of what is built on it.
const SETBACK: f64 = 8.0;

/// A town on the straight shore of its own island, which grows behind it and round a bay.
pub fn harbour(draft: &mut Draft) {
    let (first, towards_home) = home::first_harbour(draft.key);
    let is_first = first.tile() == draft.centre.tile();
    let facing = if is_first { towards_home } else { Facing::any(&mut draft.dice) };
    let (quay, ahead, aside) = (draft.centre.tile(), facing.vector(), facing.other().vector());
    let at = |across: f64, out: f64| Vector::from(quay) + aside * across + ahead * out;

    for across in [0.0, -8.0, 8.0] {
        draft.add_lobe(at(across, -10.5), 10.0);
    }
    let (across, radius) = (draft.dice.between(-10.0, 10.0), draft.dice.between(11.0, 17.0));
    draft.add_lobe(at(across, -13.0 - radius), radius);
    let buds = draft.dice.count(2, 7);
    draft.sprawl(buds, |bud, radius| {
        let offset = bud - at(0.0, 0.0);
        offset.dot(ahead) + radius < -2.0
            && offset.dot(aside).abs() + radius < 32.0
            && offset.length() + radius < HARBOUR_REACH
    });
    draft.raise_peaks(3);
    // One arm shelters the bay, on the far side from home.
    let side = if is_first { 1.0 } else { *draft.dice.one_of(&[-1.0, 1.0]) };
    for &(across, out) in
        &[(17.0, -4.0), (20.0, 2.0), (20.0, 8.0)][..draft.dice.count(1, 3) as usize]
    {
        let radius = draft.dice.between(3.5, 5.0);
        draft.add_lobe(at(across * side, out), radius);
    }

    let across =
        |half: f64, out: f64, radius| Area { from: at(-half, out), to: at(half, out), radius };
    draft.layout.waters.push(Water { area: across(6.0, 7.0, 6.5), is_fresh: false });
    draft.layout.clearings.extend([across(5.0, -7.0, 12.0), across(5.0, 9.0, 11.0)]);
    draft.layout.havens.push(across(5.0, -2.0, 19.0));
    draft.layout.shoals.push((across(7.0, 2.0, 5.0), draft.character));
    draft.layout.roads.push(Area::disc(at(0.0, 12.0), 13.0));
    let town = draft.dice.one_of(&towns::TOWNS);
    found(draft, SiteKind::Harbour, town, quay, facing);
}

/// A stronghold on a rock of its own, with sea room all round to fight in.
pub fn fort(draft: &mut Draft) {
    draft.style = Style::Skerry;
    let (yard, facing) = (draft.centre.tile(), Facing::any(&mut draft.dice));
    draft.add_lobe(yard.into(), 7.6);
    draft.layout.clearings.push(Area::disc(yard.into(), 17.0));
    draft.layout.roads.push(Area::disc(yard.into(), FORT_REACH - 1.0));
    let fort = draft.dice.one_of(&forts::FORTS);
    found(draft, SiteKind::Fort, fort, yard, facing);
}

pub fn wreck(draft: &mut Draft) {
    let (hull, facing) = (draft.centre.tile(), Facing::any(&mut draft.dice));
    let to = draft.centre + draft.dice.direction() * 4.0;
    draft.layout.shoals.push((Area { from: hull.into(), to, radius: 3.5 }, draft.character));
    draft.layout.roads.push(Area::disc(draft.centre, WRECK_REACH));
    let berth = build(draft, &sights::WRECK, hull, facing);
    draft.site = Some((SiteKind::Wreck, hull, berth));
}

/// An islet with a light on a rock, and steps up to it.
pub fn lighthouse(draft: &mut Draft, centre: Vector, radius: f64) {
    let (tower, facing) = (centre.tile(), Facing::any(&mut draft.dice));
    draft.character.ruggedness = -1.0;
    draft.add_lobe(tower.into(), radius);
    draft.layout.knolls.push(Knoll { area: Area::disc(tower.into(), 2.4), height: 3 });
    let to = facing.offset(tower, 0, 9).into();
    draft.layout.clearings.push(Area { from: tower.into(), to, radius: 4.5 });
    let door = facing.offset(tower, 0, 1);
    found(draft, SiteKind::Lighthouse, &sights::LIGHTHOUSE, door, facing);
}

/// With these odds each, puts a ruin on one of an island's near headlands and a hamlet on the other.
pub fn settle(draft: &mut Draft, odds: f64) {
    let facing = Facing::any(&mut draft.dice);
    if draft.dice.chance(odds * 0.75)
        && let Some(heart) = clear_headland(draft, facing)
    {
        let ruin = draft.dice.one_of(&ruins::RUINS);
        found(draft, SiteKind::Ruin, ruin, heart, facing);
    }
    if draft.dice.chance(odds)
        && let Some(heart) = clear_headland(draft, facing.other())
    {
        let hamlet = draft.dice.one_of(&towns::HAMLETS);
        build(draft, hamlet, heart, facing.other());
    }
}

/// The few houses behind the first beach.
pub fn homestead(draft: &mut Draft, green: Vector) {
    draft.layout.clearings.push(Area::disc(green - Vector::new(1.0, 1.0), 7.0));
    let facing = Facing::any(&mut draft.dice);
    build(draft, &towns::HOMESTEAD, green.tile(), facing);
}

/// Something to wonder at on an islet.
pub fn curiosity(draft: &mut Draft) {
    draft.layout.clearings.push(Area::disc(draft.centre, 6.5));
    let (sight, facing) = (draft.dice.one_of(&sights::CURIOSITIES), Facing::any(&mut draft.dice));
    build(draft, sight, draft.centre.tile(), facing);
}

/// The lesser rocks or ice round sea stacks.
pub fn stumps(draft: &mut Draft) {
    let is_ice = draft.character.climate == Climate::Arctic;
    let facing = Facing::any(&mut draft.dice);
    build(
        draft,
        if is_ice { &sights::BERGS } else { &sights::STUMPS },
        draft.centre.tile(),
        facing,
    );
}

/// Makes level land behind the shore that faces one way, with an open walk down to the sea. It
/// gives up where that would spoil what the island already has.
fn clear_headland(draft: &mut Draft, facing: Facing) -> Option<TilePos> {
    let ahead = facing.vector();
    let heart = (draft.layout.headland(ahead)?.tip(ahead) - ahead * SETBACK).tile();
    let (from, layout) = (Vector::from(heart), &draft.layout);
    let is_taken = layout.works.iter().any(|works| works.gap_to(from) < 12.0)
        || layout.waters.iter().any(|water| water.area.gap_to(from) < 11.0)
        || layout.flows.iter().any(|(flow, _)| flow.gap_to(from) < 11.0)
        || layout.peaks.iter().any(|peak| (peak.centre - from).length() < peak.radius + 3.0);
    if is_taken {
        return None;
    }
    draft.add_lobe(from, SETBACK);
    let to = from + ahead * (SETBACK + 5.0);
    draft
        .layout
        .clearings
        .extend([Area::disc(from, SETBACK + 3.5), Area { from, to, radius: 5.0 }]);
    draft.layout.havens.push(Area::disc(from, SETBACK + 5.0));
    Some(heart)
}

fn found(draft: &mut Draft, kind: SiteKind, blueprint: &Blueprint, heart: TilePos, facing: Facing) {
    let berth = build(draft, blueprint, heart, facing);
    let area = Area::disc(berth.into(), BERTH_RADIUS);
    draft.layout.waters.push(Water { area, is_fresh: false });
    draft.site = Some((kind, heart, berth));
}

fn build(draft: &mut Draft, blueprint: &Blueprint, heart: TilePos, facing: Facing) -> TilePos {
    let (works, berth) = blueprint.build(heart, facing, draft.character.climate, &mut draft.dice);
    draft.layout.works.push(works);
    berth
}
