//! Ordinary pictures, outside the atlas: the page's illustrations.

pub mod icons;
mod items;
mod logo;

use glam::ivec2;
use skerry_atlas::Vessel;

use crate::kit::*;
use crate::models::{avatars, rocks, ship, trees};
use crate::picture::Picture;
use crate::render::{self, Camera};
use crate::sprite::Pose;

const PORTRAIT: i32 = 32;

/// Each with its path from the repository's root.
pub fn pictures() -> Vec<(String, Picture)> {
    let illustrations = [("ship", sloop()), ("island", islet()), ("logo", logo::logo())];
    let illustrations = illustrations.map(|(name, picture)| (name.to_owned(), picture));
    let page = portraits().into_iter().chain(illustrations);
    page.map(|(name, picture)| (format!("ui/src/art/{name}.png"), picture)).collect()
}

fn portraits() -> Vec<(String, Picture)> {
    let recipes = avatars::recipes();
    let idlers =
        recipes.iter().filter_map(|recipe| Some((recipe.name.strip_suffix("/idle")?, recipe)));
    let strips = idlers.zip(TEAMS).map(|((name, recipe), team)| {
        let mut strip = Picture::clear(ivec2(PORTRAIT * i32::from(recipe.steps), PORTRAIT));
        for step in 0..recipe.steps {
            let facing_viewer = (FRONT * f32::from(recipe.headings)) as u16;
            let body = render::body(&recipe.model(facing_viewer, step), Camera::ISOMETRIC);
            let feet = ivec2(PORTRAIT * i32::from(step) + PORTRAIT / 2, PORTRAIT - 3);
            strip.draw(&body, feet, team);
        }
        (name.replace('/', "-"), strip)
    });
    strips.collect()
}

/// A model in ordinary colours, cropped close.
fn illustration(build: impl FnOnce(&mut Model)) -> Picture {
    let mut m = Model::new(Finish::STANDING);
    build(&mut m);
    let body = render::body(&m, Camera::ISOMETRIC);
    let mut picture = Picture::clear(body.size);
    picture.draw(&body, -body.min, RED);
    picture
}

const STILL: Pose = Pose { variant: 0, turns: 0.0, step: 0, phase: 0.0 };

fn sloop() -> Picture {
    illustration(|m| ship::add_under_sail(m, Vessel::Sloop))
}

fn islet() -> Picture {
    illustration(|m| {
        let shore = |p: Vec3| reach(p) + sin(bearing(p) * 3.0) * 0.9 + sin(bearing(p) * 5.0) * 0.5;
        m.add(drum(Vec3::ZERO, 20.0, 0.2), move |p: Vec3| match shore(p) {
            ..14.6 => FOAM.flat(4),
            16.2..17.0 if sin(bearing(p) * 7.0) > -0.3 => FOAM.flat(3),
            ..18.0 => SEA.flat(4),
            _ => SEA.flat(3),
        });
        let dune = field(v(-16.0, -16.0, 0.0), v(16.0, 16.0, 5.0), move |p| {
            (v(shore(p) / 13.0, p.z / 4.5, 0.0).length() - 1.0) * 4.0
        });
        m.add(dune, move |p: Vec3| {
            let tufts = speckle(band(p.x, 1.5), band(p.y, 1.5), 8) * 2.0;
            if shore(p + 2.0) + tufts < 8.0 { GRASS.shift(-0.2) } else { SAND }
        });
        m.add(rocks::stone(v(7.0, -5.0, 3.5), v(3.4, 3.4, 4.0), &mut Dice::new(1)), ROCK);
        m.group(at(v(-3.0, 2.0, 4.0)), |m| trees::add_palm(m, STILL));
    })
}
