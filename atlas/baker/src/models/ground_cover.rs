//! Small things scattered over a tile, on land and on the sea floor. Most are drawn pixel by pixel.

use super::trees::frond;
use crate::kit::*;
use crate::sprite::{Pose, Recipe};

pub fn recipes() -> Vec<Recipe> {
    vec![
        Recipe::new("tile/flowers", 6, flowers),
        Recipe::new("tile/tall_grass", 4, tall_grass).animated(4, 3),
        Recipe::new("tile/fern", 3, fern),
        Recipe::new("tile/mushrooms", 3, mushrooms),
        Recipe::new("tile/pebbles", 4, pebbles),
        Recipe::new("tile/shells", 4, shells),
        Recipe::new("tile/coral", 6, coral),
        Recipe::new("tile/kelp", 3, kelp).animated(4, 3),
    ]
}

type Drawing = &'static [&'static str];

/// Digits are tones of `ink`; `g` and `G` are stalk and leaf, `y` is pollen, `w` and `W` are pale.
fn legend(ink: Ink) -> Legend {
    let tones = ('0'..='4').zip(0..).map(|(digit, tone)| (digit, ink.flat(tone)));
    let fixed = [
        ('g', GRASS.flat(1)),
        ('G', GRASS.flat(3)),
        ('y', GOLD.flat(3)),
        ('w', SAND.flat(2)),
        ('W', CLOTH.flat(4)),
    ];
    tones.chain(fixed).collect()
}

/// Places spread over a tile, well apart.
fn spots(count: usize, seed: usize) -> impl Iterator<Item = Vec3> {
    let mut dice = Dice::new(seed);
    let spin = dice.between(0.0, 1.0);
    (0..count).map(move |index| {
        let distance = 7.0 * ((index as f32 + dice.between(0.3, 0.8)) / count as f32).sqrt();
        polar(spin + index as f32 * 0.382, distance, 0.0)
    })
}

fn scatter(seed: usize, things: &[(Drawing, Ink)]) -> Model {
    let mut m = Model::new(Finish::SOFT);
    for (spot, &(drawing, ink)) in spots(things.len(), seed).zip(things) {
        m.stamp(spot, drawing, &legend(ink));
    }
    m
}

fn flowers(pose: Pose) -> Model {
    const DAISY: Drawing = &[".4.", "4y4", ".3.", ".g.", "gg."];
    const POPPY: Drawing = &["343", "232", ".g.", ".gG", ".g."];
    const SPIKE: Drawing = &[".4.", ".3.", "343", "23.", ".23", "Gg.", ".g."];
    const BUD: Drawing = &["43", "32", "g."];
    let (bloom, ink) = [
        (DAISY, CLOTH),
        (POPPY, RED),
        (SPIKE, PURPLE),
        (POPPY, GOLD),
        (DAISY, PINK),
        (SPIKE, BLUE),
    ][pose.variant];
    scatter(pose.variant + 100, &[bloom, bloom, BUD, bloom, BUD].map(|drawing| (drawing, ink)))
}

fn tall_grass(pose: Pose) -> Model {
    const STILL: Drawing = &["...4...", "4..3...", "3..3..4", ".3.3.3.", ".23232.", "..121.."];
    const BLOWN: Drawing = &["....4..", ".4..3..", ".3.3..4", ".3.3.33", ".23232.", "..121.."];
    const SHORT: Drawing = &[".4..4", ".3.3.", "3232.", ".11.."];
    let tuft = |lag: usize| if (pose.step + lag) % 4 < 2 { STILL } else { BLOWN };
    let tufts = [tuft(0), SHORT, tuft(1), SHORT].map(|drawing| (drawing, GRASS));
    scatter(pose.variant + 110, &tufts[..3 + pose.variant % 2])
}

fn fern(pose: Pose) -> Model {
    let mut m = Model::new(Finish { outline: true, crease: 1.5, ..Finish::SOFT });
    let size = [1.0, 0.8, 0.9][pose.variant];
    for leaf in 0..6 {
        let place = at(up(1.0)).yaw(leaf as f32 / 6.0 + pose.turns * 0.2).scale(size);
        m.group(place, |m| frond(m, [6.0, 13.0, 10.0], 1.1, GRASS.shift(0.3)));
    }
    m
}

fn mushrooms(pose: Pose) -> Model {
    const TOADSTOOL: Drawing = &[".3W32.", "3W32W2", "122221", "..Ww..", "..Ww.."];
    const BUTTON: Drawing = &[".43.", "3322", ".Ww."];
    let ink = [RED, AUTUMN, PURPLE][pose.variant];
    scatter(pose.variant + 120, &[(TOADSTOOL, ink), (BUTTON, ink), (BUTTON, ink)])
}

fn pebbles(pose: Pose) -> Model {
    const LARGE: Drawing = &[".443.", "43332", "23221", ".111."];
    const FLAT: Drawing = &[".43.", "3322", ".11."];
    const GRIT: Drawing = &["43", "21"];
    let stones = [[LARGE, GRIT, FLAT], [FLAT, GRIT, GRIT]][pose.variant % 2];
    scatter(pose.variant + 130, &stones.map(|drawing| (drawing, ROCK)))
}

fn shells(pose: Pose) -> Model {
    const STARFISH: Drawing = &["...3...", "..232..", "3334333", ".13331.", ".32123.", ".1...1."];
    const SCALLOP: Drawing = &[".444.", "43434", "23232", ".121."];
    const CONCH: Drawing = &["..44..", "344342", ".23201", "..11.."];
    const CHIP: Drawing = &["WW", "ww"];
    const CRAB: Drawing = &["33...33", "2.0.0.2", ".23332.", "1.222.1", ".1...1."];
    let find = [(STARFISH, CORAL), (SCALLOP, BLOSSOM), (CONCH, SNOW), (CRAB, RED)][pose.variant];
    scatter(pose.variant + 140, &[find, (CHIP, CLOTH)])
}

fn coral(pose: Pose) -> Model {
    #[rustfmt::skip]
    const STAGHORN: Drawing = &[
        "...4..4..",
        "4..3.43..",
        "3..333..4",
        "33.32..33",
        ".3332.32.",
        "..23332..",
        "...221...",
        "...11....",
    ];
    #[rustfmt::skip]
    const FAN: Drawing = &[
        "..44443..",
        ".4323233.",
        "433332332",
        "323232322",
        ".3232221.",
        "..22221..",
        "....1....",
        "...11....",
    ];
    const BRAIN: Drawing = &["..4443..", ".432343.", "43343232", "32322321", ".111111."];
    const TUBES: Drawing = &["...404.", "404332.", "332321.", "32132404", "32121321", ".1111.1."];
    const POLYP: Drawing = &["4.4.", "3332", ".21."];
    const SHAPES: [Drawing; 4] = [STAGHORN, BRAIN, FAN, TUBES];
    const INKS: [Ink; 6] = [CORAL, GOLD, PURPLE, ORANGE, PINK, TEAL];
    let pick = |shape: usize, ink: usize| (SHAPES[shape % 4], INKS[ink % 6]);
    let n = pose.variant;
    scatter(n + 150, &[pick(n, n), (POLYP, INKS[(n + 2) % 6]), pick(n + 1, n + 3)])
}

fn kelp(pose: Pose) -> Model {
    let mut m = Model::new(Finish::SOFT);
    for (index, foot) in spots(4, pose.variant + 160).enumerate() {
        let height = 9 - index % 3 * 2;
        for z in 0..height {
            let rise = z as f32;
            let wave = sin(rise / 10.0 - pose.phase + index as f32 * 0.3) * rise.min(4.0) * 0.35;
            let point = foot + up(rise) + RIGHT * wave;
            let tone = 2 + (z * 3 / height) as u8;
            m.dot(point, SEAGRASS.flat(tone));
            if (1..height - 1).contains(&z) {
                m.dot(point + RIGHT, SEAGRASS.flat(tone - 1));
            }
        }
    }
    m
}
