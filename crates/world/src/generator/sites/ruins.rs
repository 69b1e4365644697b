//! The plans of ruins. Their walls and pillars have fallen by chance, so no two are the same.

use crate::Tile::*;
use crate::generator::blueprint::Blueprint;
use crate::generator::blueprint::Choice::{self, *};
use crate::generator::blueprint::Footing::{self, *};

const FLOOR: Footing = Built(Cobbles, 0);
const TERRACE: Footing = Built(Masonry, 1);
const TOP: Footing = Built(Marble, 2);
const COLUMN: Choice = Any(90, &[Pillar, Pillar, BrokenPillar, BrokenPillar, Rubble]);

const LEGEND: &[(char, Footing, Choice)] = &[
    ('.', Lawn, Weeds),
    ('@', Lawn, Bare),
    (';', Land, One(Trail)),
    ('W', Lawn, Any(85, &[RuinWall])),
    ('A', Lawn, One(RuinArch)),
    ('T', Lawn, One(Statue)),
    ('O', Lawn, Any(92, &[StandingStone])),
    ('I', Lawn, One(Idol)),
    ('g', Lawn, Any(80, &[Gravestone])),
    ('t', Lawn, Tree),
    ('p', Lawn, COLUMN),
    ('u', Lawn, One(Rune)),
    ('X', Lawn, One(Crystal)),
    (',', FLOOR, Any(25, &[Rubble, Rubble, Fern, Bones])),
    ('a', FLOOR, One(Altar)),
    ('2', TERRACE, Bare),
    ('P', TERRACE, COLUMN),
    ('3', TOP, Bare),
    ('D', TOP, One(Idol)),
    ('z', TOP, One(Brazier)),
];

/// Each has its heart eight rows from the shore.
#[rustfmt::skip]
pub const RUINS: [Blueprint; 4] = [
    // A stepped temple.
    Blueprint {
        legend: LEGEND,
        rows: &[
            "1 ......... ",
            "1..P22222P..",
            "1..233D332..",
            "1..2z333z2..",
            "1..P22222P..",
            "1....,@,....",
            "1 .p.,,,.p. ",
            "1  ...,...  ",
            "1  .p.A.p.  ",
            "1     ;     ",
            "1     ;     ",
            "1", "1", "1", "1", "1", "1", "1",
            "1     *     ",
        ],
    },
    // A roofless abbey.
    Blueprint {
        legend: LEGEND,
        rows: &[
            "1  .......  ",
            "1 .TWWWWW.t ",
            "1..W,,a,W...",
            "1..Wp,,pW.g.",
            "1..A,,@,....",
            "1..Wp,.pW.g.",
            "1 .W.,,,W.g ",
            "1 .WWWAWW.. ",
            "1   ..;..   ",
            "1     ;     ",
            "1", "1", "1", "1", "1", "1", "1",
            "1     *     ",
        ],
    },
    // A ring of stones.
    Blueprint {
        legend: LEGEND,
        rows: &[
            "1   ..O..   ",
            "1 .O.....O. ",
            "1 ....u.... ",
            "1.O..uXu..O.",
            "1.....@.....",
            "1.O.......O.",
            "1 ......... ",
            "1  .O...O.  ",
            "1    .;.    ",
            "1     ;     ",
            "1", "1", "1", "1", "1", "1", "1",
            "1     *     ",
        ],
    },
    // Stone heads that watch the sea.
    Blueprint {
        legend: LEGEND,
        rows: &[
            "1   .....   ",
            "1  .23D32.  ",
            "1 ..22222.. ",
            "1.I..,,,..I.",
            "1....,@,....",
            "1 .I..,..I. ",
            "1 ......... ",
            "1   p.;.p   ",
            "1     ;     ",
            "1     ;     ",
            "1", "1", "1", "1", "1", "1", "1",
            "1     *     ",
        ],
    },
];
