//! The plans of lighthouses, wrecks, and what is found on and round islets.

use crate::Tile::*;
use crate::generator::blueprint::Blueprint;
use crate::generator::blueprint::Choice::{self, *};
use crate::generator::blueprint::Footing::{self, *};

const LIGHT: &[(char, Footing, Choice)] = &[
    ('Y', Lawn, One(Lighthouse)),
    ('.', Lawn, Weeds),
    ('@', Lawn, One(Trail)),
    ('=', Built(Masonry, 0), Bare),
];

#[rustfmt::skip]
pub const LIGHTHOUSE: Blueprint = Blueprint {
    legend: LIGHT,
    rows: &["3...", "3.Y.", "3.@.", "2 = ", "1 = ", "0", "0", "0", "0", "0", "0 * "],
};

const SUNKEN: &[(char, Footing, Choice)] = &[
    ('~', Dredged, Bare),
    ('@', Dredged, One(Wreck)),
    ('m', Dredged, One(WreckMast)),
    ('g', Dredged, Any(65, &[Gold, Bones, Cannonballs, Rubble, Kelp])),
];

#[rustfmt::skip]
pub const WRECK: Blueprint = Blueprint {
    legend: SUNKEN,
    rows: &["0 g~~  ", "0~~m~g ", "0g~@~~ ", "0~~~~~g", "0 ~~~g "],
};

const ISLET: &[(char, Footing, Choice)] = &[
    ('A', Land, One(Tent)),
    ('f', Land, One(Campfire)),
    ('c', Land, Any(90, &[Cargo, Barrel, Crate])),
    ('P', Land, One(PirateFlag)),
    ('b', Land, Any(80, &[Bones])),
    ('B', Land, One(WhaleBones)),
    ('I', Land, One(Idol)),
    ('O', Land, One(StandingStone)),
    ('t', Land, Tree),
    ('S', Afloat, Any(80, &[SeaStack, SeaStack, SeaStack, SeaRock])),
    ('E', Afloat, Any(80, &[Iceberg, Iceberg, IceFloe])),
];

#[rustfmt::skip]
pub const CURIOSITIES: [Blueprint; 4] = [
    Blueprint { legend: ISLET, rows: &["0t    ", "0  A t", "0c @  ", "0   f "] },
    Blueprint { legend: ISLET, rows: &["0 t  ", "0  Pc", "0b @ ", "0 c b"] },
    Blueprint { legend: ISLET, rows: &["0b B ", "0  @ ", "0   b"] },
    Blueprint { legend: ISLET, rows: &["0O I O", "0  @  ", "0O   O"] },
];

#[rustfmt::skip]
pub const STUMPS: Blueprint = Blueprint {
    legend: ISLET,
    rows: &["0   S     ", "0", "0        S", "0S", "0    @    ", "0", "0        S", "0 S", "0     S   "],
};

#[rustfmt::skip]
pub const BERGS: Blueprint = Blueprint {
    legend: ISLET,
    rows: &["0   E     ", "0", "0        E", "0E", "0    @    ", "0", "0        E", "0 E", "0     E   "],
};
