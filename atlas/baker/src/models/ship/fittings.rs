//! What a hull carries: guns, wheel, lanterns, standing rigging and ornament.

use skerry_atlas::Vessel;

use super::{Hull, ROPE, sails};
use crate::kit::*;

const SIDES: [f32; 2] = [-1.0, 1.0];

pub fn add(m: &mut Model, hull: Hull) {
    guns(m, hull);
    wheel(m, hull);
    standing_rigging(m, hull);
    let (length, deck) = (hull.lines.half_length, hull.main_deck);
    let grating =
        |p: Vec3| WOOD.flat(if (band(p.x, 1.2) + band(p.y, 1.2)) % 2 == 0 { 1 } else { 3 });
    m.add(block(v(7.0, -2.0, deck), v(11.0, 2.0, deck + 1.6)), grating);
    m.add(block(v(-length - 0.5, -0.5, 0.0), v(2.0 - length, 0.5, deck - 1.5)), hull.livery.planks);

    let stern = Vec3::from(hull.lines.lantern);
    lantern(m, stern, hull);
    if hull.lines.masts.len() > 1 {
        for side in SIDES {
            lantern(m, stern + v(1.0, side * hull.lines.half_beam * 0.58, -2.0), hull);
        }
    }
    let stem = v(length, 0.0, hull.rail(length) - 3.0);
    match hull.vessel {
        Vessel::Sloop | Vessel::PirateSloop => {
            m.add(
                rod(stem - v(1.5, 0.0, 3.0), stem + 0.5, [0.8, 1.3]),
                hull.livery.rail.shift(0.7),
            );
        }
        Vessel::Brig => swan(m, stem),
        Vessel::PirateBrig => m.group(at(stem + v(1.5, 0.0, -1.0)).scale(0.65), skull),
        Vessel::Galleon => {
            m.group(at(stem).scale(1.4), |m| swan(m, Vec3::ZERO));
            gallery(m, hull);
        }
        Vessel::PirateFlagship => {
            m.group(at(stem + v(2.5, 0.0, -2.5)).scale(1.15), skull);
            gallery(m, hull);
            tusks(m, hull);
        }
    }
}

fn guns(m: &mut Model, hull: Hull) {
    let z = hull.lines.gun_height;
    let metal = if hull.vessel == Vessel::Galleon { GOLD.shift(-0.6) } else { IRON.shift(0.3) };
    for (&x, side) in hull.lines.guns.iter().flat_map(|x| SIDES.map(|side| (x, side))) {
        let port = hull.breadth(x, z);
        let barrel =
            rod(v(x, side * (port - 4.0), z + 1.4), v(x, side * (port + 1.9), z), [1.3, 1.0]);
        m.add(barrel, metal.contrast(1.4));
    }
}

fn wheel(m: &mut Model, hull: Hull) {
    let hub = v(hull.stern_break - 0.8, 0.0, hull.quarterdeck() + 4.4);
    m.add(rod(hub - up(4.4), hub, [0.7; 2]), WOOD);
    m.group(at(hub).pitch(0.25), |m| {
        m.add(hoop(Vec3::ZERO, 2.2, 0.5), WOOD.shift(0.4));
        for spoke in [0.0, 0.167, 0.333] {
            m.line(polar(spoke, 3.2, 0.0), polar(spoke, -3.2, 0.0), GOLD.flat(2));
        }
    });
}

/// The bowsprit, the forestay, and each mast's foot and shrouds.
fn standing_rigging(m: &mut Model, hull: Hull) {
    let spar = sails::spar(hull.vessel.is_pirate());
    let heel = hull.lines.half_length - 5.0;
    m.add(rod(v(heel, 0.0, hull.rail(heel) - 0.6), hull.bowsprit(), [1.1, 0.55]), spar);
    m.line(hull.bowsprit(), sails::stay(hull), ROPE);
    for &(x, mast) in hull.lines.masts {
        m.add(drum(v(x, 0.0, hull.main_deck), 1.3, sails::foot(mast) - hull.main_deck), spar);
        for (aft, side) in [3.0, 8.0].into_iter().flat_map(|aft| SIDES.map(|side| (aft, side))) {
            let rail = hull.rail(x - aft);
            let chains = v(x - aft, side * (hull.breadth(x - aft, rail) - 0.5), rail);
            m.line(chains, v(x - 1.0, side, sails::top(mast) - 2.0), ROPE);
        }
    }
}

fn lantern(m: &mut Model, middle: Vec3, hull: Hull) {
    let foot = middle - up(1.5);
    m.add(rod(foot + v(1.5, 0.0, -4.5), foot, [0.5; 2]), IRON);
    let flame = hull.livery.windows.shift(0.3).contrast(0.6);
    m.add(lathe(foot, [(0.0, 1.0), (3.2, 1.4)]), flame);
    m.add(lathe(foot, [(3.2, 1.6), (5.0, 0.3)]), IRON.shift(0.5));
}

/// A gilded figurehead, with its wings swept back along the bows.
fn swan(m: &mut Model, stem: Vec3) {
    let gilt = GOLD.shift(0.7);
    let (breast, head) = (stem + v(0.5, 0.0, -2.5), stem + v(3.0, 0.0, 0.8));
    m.add(rod(stem - v(2.5, 0.0, 6.0), breast, [0.8, 1.7]), gilt);
    m.add(rod(breast, head, [1.4, 0.9]), gilt);
    for side in SIDES {
        m.add(rod(breast, stem + v(-4.0, side * 4.0, 0.0), [1.3, 0.5]), gilt);
    }
}

/// A horned skull that looks along +x.
pub fn skull(m: &mut Model) {
    m.add(egg(Vec3::ZERO, v(3.6, 3.6, 3.8)), |p: Vec3| {
        match v(p.x, p.y.abs(), p.z).distance(v(2.7, 1.9, 0.5)) {
            ..1.0 => FIRE.flat(1),
            ..1.8 => IRON.flat(0),
            _ => BONE.shift(1.0),
        }
    });
    m.add(block(v(0.0, -1.9, -5.2), v(3.2, 1.9, -2.0)), |p: Vec3| {
        BONE.shift(if band(p.x + p.y.abs(), 0.9) % 2 == 0 { 1.2 } else { -1.4 })
    });
    for side in SIDES {
        let bend = v(-0.5, side * 5.4, 3.0);
        m.add(rod(v(0.0, side * 3.0, 1.8), bend, [1.2, 0.9]), BONE);
        m.add(rod(bend, v(1.0, side * 5.4, 7.0), [0.9, 0.3]), BONE.shift(0.6));
    }
}

/// A balcony round the stern, and a carved crest above it.
fn gallery(m: &mut Model, hull: Hull) {
    let (stern, level) = (-hull.lines.half_length, hull.quarterdeck() - 8.0);
    let (half, rail) = (hull.breadth(stern, level) + 1.6, hull.livery.rail);
    m.add(
        block(v(stern - 2.4, -half, level), v(stern + 8.0, half, level + 2.0)),
        move |p: Vec3| rail.shift(-((band(p.x + p.y, 1.5) & 1) as f32)),
    );
    let crest = egg(v(stern + 0.5, 0.0, hull.rail(stern) - 0.5), v(0.9, 5.5, 3.4));
    m.add(crest, rail);
}

/// Spikes of bone along the castles' rails.
fn tusks(m: &mut Model, hull: Hull) {
    for (x, side) in
        [-35.0, -29.0, -23.0, 25.0, 31.0].into_iter().flat_map(|x| SIDES.map(|s| (x, s)))
    {
        let z = hull.rail(x);
        let root = v(x, side * hull.breadth(x, z), z - 0.5);
        m.add(rod(root, root + v(0.0, side * 2.2, 4.6), [1.0, 0.25]), BONE.shift(0.9));
    }
}
