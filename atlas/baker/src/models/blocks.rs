//! Plain blocks of ground, for palettes and exports; the game paints the landscape in a shader.

use crate::kit::*;
use crate::sprite::{Recipe, STEP_HEIGHT};

/// Name, top, flecks on the top, and sides.
const BLOCKS: [(&str, Ink, Ink, Ink); 14] = [
    ("sand", SAND.flat(3), SAND.flat(2), SAND.shift(-0.4)),
    ("grass", GRASS.flat(2), GRASS.flat(3), SOIL.shift(-0.4)),
    ("moss", MOSS.flat(2), MOSS.flat(3), SOIL.shift(-0.4)),
    ("soil", SOIL.flat(3), SOIL.flat(2), SOIL.shift(-0.4)),
    ("rock", ROCK.flat(3), ROCK.flat(2), ROCK.shift(-0.4)),
    ("snow", SNOW.flat(4), SNOW.flat(3), ROCK.shift(-0.4)),
    ("shingle", PAVING.flat(2), PAVING.flat(4), PAVING.shift(-0.8)),
    ("glacier", ICE.flat(3), ICE.flat(4), ICE.shift(-0.6)),
    ("ash", GLOOM.flat(3), GLOOM.flat(2), GLOOM.shift(-0.4)),
    ("basalt", BASALT.flat(3), BASALT.flat(4), BASALT.shift(-0.2)),
    ("magma", FIRE.flat(1), FIRE.flat(3), BASALT.shift(-0.2)),
    ("fresh_water", SEA.flat(4), FOAM.flat(2), SEA.shift(0.4)),
    ("seagrass", SEAGRASS.flat(2), SEAGRASS.flat(3), SAND.shift(-0.4)),
    ("reef", SAND.flat(2), CORAL.flat(2), ROCK.shift(-0.4)),
];

pub fn recipes() -> Vec<Recipe> {
    let recipe = |(name, top, fleck, side)| {
        Recipe::new(&format!("tile/{name}"), 1, move |_| ground(top, fleck, side))
    };
    BLOCKS.map(recipe).into()
}

fn ground(top: Ink, fleck: Ink, side: Ink) -> Model {
    let mut m = Model::new(Finish::SOFT);
    m.add(block(v(-8.0, -8.0, -1.0), v(8.0, 8.0, STEP_HEIGHT)), move |p: Vec3| {
        let chance = speckle(band(p.x, 1.0), band(p.y, 1.0), 0);
        match STEP_HEIGHT - p.z {
            ..0.1 if chance < 0.1 => fleck,
            ..0.1 => top,
            depth if depth < 1.0 + chance => top.shift(-1.0),
            _ => side,
        }
    });
    m
}
