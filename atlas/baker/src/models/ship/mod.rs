//! The ships, baked in the pieces that `skerry_atlas::Vessel` puts together.
//!
//! A bow points along +x, and z is 0 at the waterline.

mod fittings;
mod flags;
mod hull;
mod sails;

pub use fittings::skull;
pub use hull::Hull;
pub use sails::{add_mast, jolly_roger};
use skerry_atlas::{Mast, Sails, Trim, Vessel, clear_of_edge};

use crate::kit::*;
use crate::sprite::{Pose, Recipe};

const SHIP: Finish = Finish { crease: 3.0, ..Finish::STANDING };
const ALOFT: Finish = Finish { shadow: false, ..SHIP };
const ROPE: Ink = WOOD.flat(1);

pub fn recipes() -> Vec<Recipe> {
    let hulls = Vessel::ALL.into_iter().flat_map(|vessel| {
        let [hull, jib] = vessel.sprites();
        let headsail = move |m: &mut Model, pose: Pose| {
            sails::add_jib(m, Hull::of(vessel), [-1.0, 1.0][pose.step]);
        };
        [
            piece(hull, 32, SHIP, move |m, _| add_hull(m, Hull::of(vessel))),
            piece(jib, 32, ALOFT, headsail).animated(2, 0),
        ]
    });
    let kinds = Mast::ALL.into_iter().flat_map(|mast| [(mast, false), (mast, true)]);
    let masts = kinds.flat_map(|(mast, is_pirate)| {
        let [sail, flag] = mast.sprites(is_pirate);
        let square_rig = move |pose: Pose| {
            let mut m = Model::new(SHIP);
            m.group(turned(clear_of_edge(pose.turns)), |m| {
                add_mast(m, mast, is_pirate, pose.step);
            });
            m
        };
        // A flag lies along the wind, and a square sail across it.
        let fly = move |pose: Pose| {
            let mut m = Model::new(ALOFT);
            m.group(turned(clear_of_edge(pose.turns + 0.25) - 0.25), |m| {
                flags::add(m, mast, is_pirate, pose.phase);
            });
            m
        };
        [
            Recipe::new(sail, 24, square_rig).animated(4, 0).isometric_only(),
            Recipe::new(flag, 16, fly).animated(4, 0).isometric_only(),
        ]
    });
    hulls.chain(masts).chain([piece("ship/wreck", 4, ALOFT, foundering).animated(8, 0)]).collect()
}

fn piece(
    name: &str,
    headings: u16,
    finish: Finish,
    build: impl Fn(&mut Model, Pose) + 'static,
) -> Recipe {
    let model = move |pose: Pose| {
        let mut m = Model::new(finish);
        m.group(turned(pose.turns), |m| build(m, pose));
        m
    };
    Recipe::new(name, headings, model).isometric_only()
}

fn add_hull(m: &mut Model, hull: Hull) {
    hull.add(m);
    fittings::add(m, hull);
}

/// A whole ship, showing her side and the faces of her sails.
pub fn add_under_sail(m: &mut Model, vessel: Vessel) {
    let trim = Trim { heading: 0.95, wind: 1.1, sails: Sails::Full, seconds: 0.0 };
    let hull = Hull::of(vessel);
    m.group(turned(trim.heading), |m| {
        add_hull(m, hull);
        sails::add_jib(m, hull, -1.0);
    });
    for &(forward, mast) in vessel.lines().masts {
        let foot = at(polar(trim.heading, forward, 0.0));
        m.group(foot.yaw(trim.yards()), |m| add_mast(m, mast, vessel.is_pirate(), 2));
        m.group(foot.yaw(0.9), |m| flags::add(m, mast, vessel.is_pirate(), 0.0));
    }
}

/// A stern that rears and slips under, in a ring of foam.
fn foundering(m: &mut Model, pose: Pose) {
    let hull = Hull::of(Vessel::PirateSloop);
    let depth = 2.0 + pose.phase * pose.phase * 32.0;
    m.group(at(up(-depth)).pitch(0.04 + pose.phase * 0.17), |m| {
        hull.add(m);
        m.add(rod(v(3.0, 0.0, 4.0), v(1.0, 2.0, 24.0), [1.3, 0.9]), WOOD);
    });
    let mut dice = Dice::new(pose.step + 400);
    for billow in 0..22 {
        let spot = polar(billow as f32 / 22.0, dice.between(0.85, 1.1), 0.0);
        let ring = v(mix(17.0, 9.0, pose.phase), 11.0 - pose.phase * 3.0, 0.0);
        m.add(ball(spot * ring + Vec3::X * 2.0, dice.between(1.2, 2.6)), FOAM.shift(1.2));
    }
}
