//! The badges of a piece's statuses, and the marks that point things out on a board.

use crate::kit::*;
use crate::sprite::{Pose, Recipe};

/// Digits are tones of the badge's ink, `o` is dark, `w` white, `r` red and `t` tan.
#[rustfmt::skip]
const BADGES: [(&str, Ink, &[&str]); 12] = [
    ("asleep", BLUE, &[
        "......oooo.",
        ".....o4444o",
        "......oo4o.",
        "......o4oo.",
        ".ooooo4444o",
        "o44444oooo.",
        ".ooo3o.....",
        "..o3o......",
        ".o3ooo.....",
        "o33333o....",
        ".ooooo.....",
    ]),
    ("blessed", GOLD, &[
        "....ooo....",
        "...o444o...",
        "..o4ooo3o..",
        "..o4ooo3o..",
        "..oo433oo..",
        ".o4444332o.",
        ".o3333222o.",
        "..ooo3ooo..",
        "....o3o....",
        "...o322o...",
        "....ooo....",
    ]),
    ("bleeding", RED, &[
        ".....o.....",
        "....o3o....",
        "....o3o....",
        "...o332o...",
        "..o33222o..",
        ".o3w22222o.",
        ".o3w22221o.",
        ".o3222221o.",
        "..o22211o..",
        "...o111o...",
        "....ooo....",
    ]),
    ("blind", BLUE, &[
        "........oo.",
        "....oooorro",
        "..oowwwrro.",
        ".owww1rrwo.",
        "owww1rrwwwo",
        "oww1rr1wwwo",
        ".owrr11wwo.",
        ".orrwwwoo..",
        "orroooo....",
        ".oo........",
        "...........",
    ]),
    ("burning", FIRE, &[
        ".....o.....",
        "....o1o.o..",
        "...o11oo1o.",
        "..oo121o1o.",
        ".o1o12211o.",
        ".o1123321o.",
        "o122343221o",
        "o123444321o",
        ".o2344432o.",
        "..o23332o..",
        "...ooooo...",
    ]),
    ("charmed", PINK, &[
        "...........",
        "..oo...oo..",
        ".o33o.o33o.",
        "o3w43o3332o",
        "o343333332o",
        "o333333322o",
        ".o3333322o.",
        "..o33322o..",
        "...o322o...",
        "....o2o....",
        ".....o.....",
    ]),
    ("dead", CLOTH, &[
        "...ooooo...",
        "..o44444o..",
        ".o4444443o.",
        "o444444433o",
        "o4oo444oo3o",
        "o4oo444oo3o",
        "o4444o4433o",
        ".o3444433o.",
        "..o4o4o3o..",
        "..o3o3o2o..",
        "...o.o.o...",
    ]),
    ("frightened", PURPLE, &[
        "...ooooo...",
        "..o44443o..",
        ".o4433333o.",
        "o43ww3ww32o",
        "o33wo3ow32o",
        "o333333322o",
        ".o33ooo32o.",
        ".o33ooo22o.",
        "..o3ooo2o..",
        "...o222o...",
        "....ooo....",
    ]),
    ("frozen", FOAM, &[
        ".....o.....",
        "..o.o4o.o..",
        ".o3oo4oo3o.",
        "..o3o4o3o..",
        ".ooo343ooo.",
        "o4444w4444o",
        ".ooo343ooo.",
        "..o3o4o3o..",
        ".o3oo4oo3o.",
        "..o.o4o.o..",
        ".....o.....",
    ]),
    ("poisoned", GREEN, &[
        "....ooo....",
        "...ottto...",
        "...owwwo...",
        "...owowo...",
        "..ow333wo..",
        ".o3343333o.",
        "o334333332o",
        "o333333422o",
        ".o3333222o.",
        "..o22222o..",
        "...ooooo...",
    ]),
    ("shielded", BLUE, &[
        ".ooooooooo.",
        "owwwwwwwwwo",
        "ow333w222wo",
        "ow333w222wo",
        "owwwwwwwwwo",
        "ow222w111wo",
        ".ow22w11wo.",
        ".ow22w11wo.",
        "..owwwwwo..",
        "...oowoo...",
        ".....o.....",
    ]),
    ("stunned", GOLD, &[
        ".....o.....",
        "....o4o....",
        "....o4o....",
        ".ooo443ooo.",
        "o444443333o",
        ".o4443332o.",
        "..o43332o..",
        "..o33322o..",
        ".o332o222o.",
        ".o32o.o21o.",
        "..oo...oo..",
    ]),
];

pub fn recipes() -> Vec<Recipe> {
    let badges = BADGES.map(|(name, ink, rows)| {
        Recipe::new(&format!("status/{name}"), 1, move |_| drawing(rows, ink))
    });
    let marks = [
        Recipe::new("mark/arrival", 1, arrival).animated(4, 6),
        Recipe::new("mark/turn", 1, turn).animated(4, 6),
    ];
    badges.into_iter().chain(marks).collect()
}

/// A drawing that stands on the anchor, the same in both views.
fn drawing(rows: &'static [&'static str], ink: Ink) -> Model {
    let mut m = Model::new(Finish::SOFT);
    let tones = ('0'..='4').zip(0..).map(|(digit, tone)| (digit, ink.flat(tone)));
    let fixed = [('o', IRON.flat(1)), ('w', CLOTH.flat(4)), ('r', RED.flat(3)), ('t', TAN.flat(2))];
    m.stamp(Vec3::ZERO, rows, &tones.chain(fixed).collect::<Legend>());
    m
}

/// The empty rows under the arrow are what lifts it.
fn turn(pose: Pose) -> Model {
    #[rustfmt::skip]
    const ARROW: &[&str] = &[
        "...ooooo...",
        "...o443o...",
        "...o432o...",
        "oooo432oooo",
        "o444433322o",
        ".o4333322o.",
        "..o43322o..",
        "...o432o...",
        "....o3o....",
        ".....o.....",
        "",
        "",
        "",
    ];
    drawing(&ARROW[..ARROW.len() - [3, 2, 0, 1][pose.step]], GOLD)
}

/// A pennant in a ring of running lights.
fn arrival(pose: Pose) -> Model {
    let mut m = Model::new(Finish::STANDING);
    m.add(lathe(Vec3::ZERO, [(0.0, 2.2), (1.8, 1.2)]), GOLD);
    m.add(rod(Vec3::ZERO, up(21.0), [0.55; 2]), CLOTH.shift(0.8));
    m.add(ball(up(22.0), 1.1), GOLD.shift(0.8));
    let cloth = |along: f32, down: f32| {
        let ripple = sin(along * 1.2 - pose.phase) * along;
        let z = 16.5 + (0.5 - down) * mix(8.0, 1.0, along);
        // It droops to one side, so that it has some breadth from above too.
        RIGHT * along * 12.0 + up(z) + polar(FRONT, ripple + down * (1.0 - along) * 2.5, 0.0)
    };
    m.sheet([8, 2], cloth, TEAM.shift(0.5));
    for light in 0..48 {
        if light % 4 != pose.step {
            m.dot(polar(light as f32 / 48.0, 6.8, 0.0), GOLD.flat(4));
        }
    }
    m
}
