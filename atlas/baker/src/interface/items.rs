//! Pictures for Explore's screens: goods, gear, kinds of site and the ships.

use glam::IVec2;
use skerry_atlas::{Mast, Vessel};

use crate::kit::*;
use crate::models::camp::{barrel, packing_case};
use crate::models::flotsam::bottle;
use crate::models::ship::{add_mast, add_under_sail, jolly_roger, skull};
use crate::models::treasure::{cannon, hoard_chest, spade};
use crate::picture::Picture;
use crate::render::{self, Camera};
use crate::sprite::Recipe;

const ITEM_SIDE: i32 = 32;
pub const SHIP_SIDE: i32 = 144;

type Build = fn(&mut Model);

const ITEMS: [(&str, Build); 17] = [
    ("item/gold", gold),
    ("item/map", map),
    ("item/bottle", |m| m.group(turned(FRONT).roll(-0.09), bottle)),
    ("item/chest", |m| m.group(turned(0.04), |m| hoard_chest(m, 0.3))),
    ("item/crate", |m| packing_case(m, turned(0.0), 5.0)),
    ("item/barrel", |m| barrel(m, turned(0.0))),
    ("item/sails", sails),
    ("item/cannon", |m| m.group(turned(0.95), cannon)),
    ("item/hammer", hammer),
    ("item/spade", |m| m.group(turned(FRONT).roll(-0.1), spade)),
    ("item/bounty", bounty),
    ("item/pirate", |m| m.group(turned(FRONT).pitch(-0.07), skull)),
    ("item/timber", timber),
    ("item/sugar", sugar),
    ("item/spice", spice),
    ("item/silk", silk),
    ("item/pearls", pearls),
];

/// Each kind of site, and the tile that stands for it.
const SITES: [(&str, &str); 5] = [
    ("site/harbour", "tile/tavern"),
    ("site/fort", "tile/keep"),
    ("site/wreck", "tile/wreck_mast"),
    ("site/ruin", "tile/ruin_arch"),
    ("site/lighthouse", "tile/lighthouse"),
];

pub fn icons(recipes: &[Recipe]) -> impl Iterator<Item = (&str, Picture)> {
    let items = ITEMS.into_iter().map(|(name, build)| {
        let mut m = Model::new(Finish { outline: true, crease: 2.0, ..Finish::AIRBORNE });
        build(&mut m);
        (name, m)
    });
    let sites = SITES.into_iter().filter_map(|(name, tile)| {
        Some((name, recipes.iter().find(|recipe| recipe.name == tile)?.model(0, 0)))
    });
    items.chain(sites).filter_map(|(name, model)| {
        let scales = (4..=60).rev().map(|twentieths| twentieths as f32 / 20.0);
        let mut sizes = scales.map(|scale| render::body(&model, Camera::ISOMETRIC.zoomed(scale)));
        Some((name, centred(&sizes.find(|art| art.size.max_element() <= ITEM_SIDE)?, ITEM_SIDE)))
    })
}

/// All at one scale, so that a better ship is a bigger picture.
pub fn ships() -> [(&'static str, Picture); 6] {
    Vessel::ALL.map(|vessel| {
        let mut m = Model::new(Finish { crease: 3.0, ..Finish::STANDING });
        add_under_sail(&mut m, vessel);
        (vessel.sprites()[0], centred(&render::body(&m, Camera::ISOMETRIC.zoomed(1.15)), SHIP_SIDE))
    })
}

fn centred(art: &Picture, side: i32) -> Picture {
    let mut icon = Picture::clear(IVec2::splat(side));
    icon.draw(art, (side - art.size) / 2 - art.min, RED);
    icon
}

fn gold(m: &mut Model) {
    let coin = |m: &mut Model| {
        m.add(drum(Vec3::ZERO, 3.4, 1.5), |p: Vec3| match (p.z, reach(p)) {
            (..0.5, _) => GOLD.flat(1),
            (1.4.., 1.9..2.6) => GOLD.flat(2),
            _ => GOLD.shift(0.5),
        });
    };
    for (foot, coins) in [(v(-3.5, -1.0, 0.0), 6), (v(2.0, -4.5, 0.0), 3)] {
        (0..coins).for_each(|nth| m.group(at(foot + up(nth as f32 * 1.6)), coin));
    }
    m.group(at(v(2.5, 3.0, 2.5)).yaw(FRONT + 0.03).pitch(0.15), coin);
}

/// A curling sheet that faces the viewer, painted over the square from -1 to 1.
fn parchment(m: &mut Model, drawing: fn(Vec3) -> Option<Ink>) {
    let page = |across: f32, down: f32| {
        RIGHT * (across - 0.5) * 16.0 + up(15.0 * (1.0 - down) + sin(across) * 0.6)
    };
    m.sheet([8, 2], page, move |p: Vec3| {
        drawing(v(p.x * 2.0 - 1.0, p.y * 2.0 - 1.0, 0.0)).unwrap_or(SAND.flat(4))
    });
}

fn map(m: &mut Model) {
    parchment(m, |p| {
        let from_cross = (p - v(0.2, -0.1, 0.0)).abs();
        match reach(p) + sin(bearing(p) * 3.0) * 0.1 {
            _ if (from_cross.x - from_cross.y).abs() < 0.11 && from_cross.x < 0.3 => {
                Some(RED.flat(2))
            }
            ..0.66 => None,
            ..0.76 => Some(SOIL.flat(2)),
            _ => Some(SAND.flat(2)),
        }
    });
    for side in [-8.4, 8.4] {
        m.add(rod(RIGHT * side, RIGHT * side + up(15.0), [0.9; 2]), SAND.shift(0.8));
    }
}

fn bounty(m: &mut Model) {
    parchment(m, |p| match p.y {
        ..-0.78 | 0.86.. => Some(SAND.flat(2)),
        _ => jolly_roger((p - Vec3::Y * 0.04) / 0.72).then_some(IRON.flat(1)),
    });
    m.add(ball(v(0.5, 0.5, 15.2), 1.0), RED);
}

fn sails(m: &mut Model) {
    m.finish.floor = 17.0;
    m.group(turned(0.07), |m| add_mast(m, Mast::Short, false, 2));
}

fn hammer(m: &mut Model) {
    m.group(turned(FRONT).roll(-0.1), |m| {
        m.add(rod(Vec3::ZERO, up(14.0), [0.9, 0.7]), WOOD.shift(1.0));
        m.add(block(v(-1.2, -3.4, 11.0), v(1.2, 3.4, 15.0)), ROCK.shift(0.8));
    });
}

fn timber(m: &mut Model) {
    for (y, z) in [(-2.5, 0.0), (2.5, 0.0), (0.0, 4.2)] {
        m.group(at(v(-6.0, y, z)).pitch(0.25), |m| {
            m.add(drum(Vec3::ZERO, 2.5, 12.0), |p: Vec3| match (p.z, reach(p)) {
                (11.9.., 0.7..1.2) => WOOD.flat(3),
                (11.9.., ..2.0) => WOOD.flat(4),
                _ => WOOD.shift(speckle(band(bearing(p), 0.07), band(p.z, 4.0), 3) - 0.6),
            });
        });
    }
}

fn sugar(m: &mut Model) {
    m.add(lathe(Vec3::ZERO, [(0.0, 3.6), (2.5, 4.6), (7.0, 4.0)]), |p: Vec3| {
        if (2.6..4.2).contains(&p.z) { BLUE } else { SAND.shift(-0.2) }
    });
    m.add(hoop(up(7.0), 3.9, 0.9), SAND);
    m.add(lathe(up(7.0), [(0.0, 3.5), (4.0, 1.6), (5.2, 0.4)]), SNOW.shift(1.6));
}

fn spice(m: &mut Model) {
    for (foot, ink) in
        [(v(-3.5, -3.5, 2.0), GOLD), (v(4.0, -2.5, 0.0), RED), (v(-2.5, 4.0, 0.0), ORANGE)]
    {
        m.add(lathe(foot, [(0.0, 2.0), (3.0, 3.6)]), TEAL.shift(-0.3));
        m.add(lathe(foot, [(3.0, 3.1), (8.0, 0.4)]), ink.shift(0.3));
    }
}

fn silk(m: &mut Model) {
    for (y, z, ink) in [(-2.5, 0.0, TEAL), (2.5, 0.0, PURPLE), (0.0, 4.2, PINK)] {
        m.group(at(v(-6.0, y, z)).pitch(0.25), |m| {
            m.add(drum(Vec3::ZERO, 2.5, 12.0), move |p: Vec3| match (p.z, reach(p)) {
                (11.9.., ..0.7 | 1.3..1.8) => ink.flat(1),
                (5.0..6.6, _) => GOLD.shift(0.6),
                _ => ink.shift(0.4),
            });
        });
    }
}

fn pearls(m: &mut Model) {
    let valve = |m: &mut Model| {
        let shell =
            egg(Vec3::X * 5.0, v(5.5, 6.2, 2.2)).minus(egg(v(5.0, 0.0, 1.6), v(5.4, 6.1, 2.4)));
        m.add(shell, |p: Vec3| BLOSSOM.shift(-0.9 * (band(bearing(p), 0.04) & 1) as f32));
    };
    m.group(turned(FRONT), |m| {
        valve(m);
        m.group(turned(0.0).pitch(-0.24).roll(0.5), valve);
        m.add(ball(v(5.5, 0.0, 2.0), 2.7), SNOW.shift(1.2));
    });
}
