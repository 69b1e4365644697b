//! The things that furnish a board, theme by theme, and the parts that they share.

mod boats;
mod castle;
mod climate_plants;
mod climate_rocks;
mod crypt;
mod dungeon_litter;
mod farm;
mod forts;
mod furniture;
mod harbour;
mod household;
mod houses;
mod magic;
mod ruins;
mod tableware;
mod village;
mod wilds;

use crate::kit::*;
use crate::sprite::{Pose, Recipe};

const TIMBER: Ink = WOOD.shift(0.4).contrast(0.8);
const WROUGHT: Ink = IRON.shift(0.7);
const BRASS: Ink = GOLD.shift(0.3);
const ROPE: Ink = SAND.shift(-0.9);
const LINEN: Ink = CLOTH.shift(0.8).contrast(0.7);

const PROP: Finish = Finish { crease: 2.0, ..Finish::STANDING };

pub fn recipes() -> Vec<Recipe> {
    let groups = [
        wilds::recipes,
        climate_plants::recipes,
        climate_rocks::recipes,
        houses::recipes,
        forts::recipes,
        ruins::recipes,
        harbour::recipes,
        boats::recipes,
        crypt::recipes,
        castle::recipes,
        farm::recipes,
        village::recipes,
        magic::recipes,
        dungeon_litter::recipes,
        furniture::recipes,
        household::recipes,
        tableware::recipes,
    ];
    groups.into_iter().flat_map(|group| group()).collect()
}

type Build = fn(&mut Model, Pose);

fn tile(name: &str, variants: u16, finish: Finish, build: Build) -> Recipe {
    Recipe::new(&format!("tile/{name}"), variants, move |pose| {
        let mut m = Model::new(finish);
        build(&mut m, pose);
        m
    })
}

fn varied(name: &str, variants: u16, build: Build) -> Recipe {
    tile(name, variants, PROP, build)
}

/// What lies flat on the ground, with neither outline nor shadow.
fn flat(name: &str, variants: u16, build: Build) -> Recipe {
    tile(name, variants, Finish::SOFT, build)
}

/// What is built facing +x, and can be turned.
fn facing(name: &str, build: Build) -> Recipe {
    Recipe::new(&format!("tile/{name}"), 4, move |pose| {
        let mut m = Model::new(PROP);
        m.group(turned(pose.turns), |m| build(m, pose));
        m
    })
}

/// What can be told only by its front, so that its plan leans back to show it: the foot moves
/// forward by `splay`, and the top, at `height`, stays put.
fn fronted(name: &str, height: f32, splay: f32, build: Build) -> Recipe {
    facing(name, build).with_plan(move |pose| {
        let mut lean = at(Vec3::X * splay);
        lean.axes.z_axis.x = -splay / height;
        let mut m = Model::new(Finish { shadow: false, crease: f32::MAX, ..PROP });
        m.group(turned(pose.turns).then(lean), |m| build(m, pose));
        m
    })
}

/// A box about the z axis, by half its length and width, between two heights.
fn slab(x: f32, y: f32, bottom: f32, top: f32) -> Solid {
    block(v(-x, -y, bottom), v(x, y, top))
}

/// The corners of a rectangle about the origin.
fn corners(x: f32, y: f32) -> [Vec3; 4] {
    [v(x, y, 0.0), v(-x, y, 0.0), v(-x, -y, 0.0), v(x, -y, 0.0)]
}

/// A square post.
fn post(foot: Vec3, half: f32, height: f32) -> Solid {
    block(foot - v(half, half, 0.0), foot + v(half, half, height))
}

fn pole(from: Vec3, to: Vec3, radius: f32) -> Solid {
    rod(from, to, [radius; 2])
}

/// Boards of a width, with a dark seam between them.
fn planks(ink: Ink, across: f32, width: f32) -> Ink {
    ink.shift(if across.rem_euclid(width) < 0.9 { -0.8 } else { 0.0 })
}

/// Dressed stone, a little worn.
fn worn(p: Vec3) -> Ink {
    let pitted = speckle(band(p.x + p.z, 2.0), band(p.y - p.z, 1.5), 4) < 0.1;
    ROCK.shift(if pitted { -0.5 } else { 0.2 })
}

/// Paints a shape on the ground, where `outline` is negative.
fn patch(m: &mut Model, outline: impl Fn(Vec3) -> f32 + 'static, paint: impl Paint) {
    let film = field(v(-9.0, -9.0, -0.5), v(9.0, 9.0, 0.3), move |p| outline(p).max(p.z - 0.3));
    m.add_leaning(film, up(9.0), paint);
}

fn tones(ink: Ink) -> Legend {
    ('0'..='4').zip(0..).map(|(digit, tone)| (digit, ink.flat(tone))).collect()
}

/// A torch's flame, seven pixels high.
pub fn flame(m: &mut Model, foot: Vec3, pose: Pose, ink: Ink) {
    const STEPS: [&[&str]; 4] = [
        &["..1..", "..2..", ".121.", "12321", "23432", "23432", ".343."],
        &["...2.", ".1...", ".21..", "1232.", "23431", "23432", ".343."],
        &[".....", "..1..", ".122.", ".2321", "13432", "23432", ".343."],
        &[".2...", "...1.", "..12.", ".2321", "23432", "23432", ".343."],
    ];
    m.stamp(foot, STEPS[pose.step], &tones(ink));
}

/// A lit candle, whose flame adds four pixels to its height.
fn candle(m: &mut Model, foot: Vec3, height: f32, step: usize) {
    const STEPS: [&[&str]; 4] = [
        &[".2.", ".3.", "242", ".4."],
        &["2..", ".3.", "342", ".4."],
        &["...", ".2.", "243", ".4."],
        &["..2", ".3.", "243", ".4."],
    ];
    m.add(drum(foot, 0.85, height), LINEN.shift(0.4));
    m.stamp(foot + up(height), STEPS[step % 4], &tones(FIRE));
}

/// A lantern nine pixels high, with its glass aglow.
fn lantern(m: &mut Model, pose: Pose) {
    let flicker = [0.0, 0.5, 0.1, -0.4][pose.step];
    m.add(slab(2.0, 2.0, 0.0, 1.0), WROUGHT);
    m.add(slab(1.8, 1.8, 1.0, 6.0), move |p: Vec3| match p.x.abs().min(p.y.abs()) {
        1.4.. => GOLD.flat(1),
        _ => FIRE.flat(4).shift(flicker - (p.z - 3.0).abs() * 0.45),
    });
    // Panes in the cap let the light show from above.
    m.add(lathe(up(6.0), [(0.0, 2.6), (2.2, 0.7)]), |p: Vec3| {
        if reach(p) < 1.9 { FIRE.flat(3) } else { WROUGHT }
    });
    m.add(ball(up(8.6), 0.8), BRASS);
}

#[cfg(test)]
mod tests {
    use skerry_world::{Layer, Tile};

    #[test]
    fn details_stay_under_half_a_person_high() {
        let is_detail = |name: &str| {
            let tile = Tile::named(name.trim_start_matches("tile/")).unwrap();
            tile.rules().layer == Layer::Detail
        };
        for recipe in super::recipes().into_iter().filter(|recipe| is_detail(&recipe.name)) {
            let sprite = recipe.bake();
            let pixels = sprite.frames.iter().flat_map(|frame| frame.isometric.body.pixels());
            let height = pixels.map(|(_, colour)| 255 - colour[3]).max().unwrap();
            assert!(height <= 13, "{} is {height} pixels high", sprite.recipe.name);
        }
    }
}
