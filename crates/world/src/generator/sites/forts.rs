//! The plans of pirates' forts. Each has a bare `G` for a gun at every one of a site's bastions.

use crate::Tile::*;
use crate::generator::blueprint::Blueprint;
use crate::generator::blueprint::Choice::{self, *};
use crate::generator::blueprint::Footing::{self, *};

const RAMPART: Footing = Built(Masonry, 1);
const YARD: Footing = Built(Flagstones, 0);
const PLATFORM: Footing = Built(DeckPlanks, 1);
const CAMP: Footing = Built(Soil, 0);
const LOOT: Choice = Any(90, &[Cargo, Barrel, Crate, Cannonballs, Gold, Cage, Keg]);

const STONE: &[(char, Footing, Choice)] = &[
    ('G', RAMPART, Bare),
    ('=', RAMPART, Bare),
    ('W', RAMPART, One(Battlement)),
    ('T', RAMPART, One(Tower)),
    ('P', RAMPART, One(PirateFlag)),
    ('@', YARD, Bare),
    (',', YARD, Bare),
    ('K', YARD, One(Keep)),
    ('z', YARD, One(Brazier)),
    ('c', YARD, LOOT),
    ('#', Deck, Bare),
    ('i', Deck, One(Torch)),
    ('r', Dredged, One(RowingBoat)),
];

const TIMBER: &[(char, Footing, Choice)] = &[
    ('G', PLATFORM, Bare),
    ('=', PLATFORM, Bare),
    ('W', CAMP, One(Palisade)),
    ('T', CAMP, One(Watchtower)),
    ('P', CAMP, One(PirateFlag)),
    ('@', CAMP, Bare),
    (',', CAMP, Bare),
    ('K', CAMP, One(Keep)),
    ('A', CAMP, One(Tent)),
    ('z', CAMP, One(Campfire)),
    ('c', CAMP, LOOT),
    ('#', Deck, Bare),
    ('i', Deck, One(Torch)),
    ('r', Dredged, One(RowingBoat)),
];

#[rustfmt::skip]
pub const FORTS: [Blueprint; 2] = [
    Blueprint {
        legend: STONE,
        rows: &[
            "2===       ===",
            "2=G=WWWTWWW=G=",
            "2====,,,,,====",
            "2 W=c,,,,,c=W ",
            "2 W,c,,K,,,,W ",
            "2 W,,,,,,,,cW ",
            "2 T,,z,@,z,,T ",
            "2 W,,,,,,,,,W ",
            "2 Wc,,,,,,c,W ",
            "2 W=c,,,,,c=W ",
            "2====,,,,,====",
            "2=G=WP,,,PW=G=",
            "2===  ,,,  ===",
            "1     ###     ",
            "1     i#i     ",
            "1      #r     ",
            "1             ",
            "1             ",
            "1             ",
            "1             ",
            "1      *      ",
        ],
    },
    Blueprint {
        legend: TIMBER,
        rows: &[
            "2=== ,,,,, ===",
            "2=G=WWWWWWW=G=",
            "2===,,,,,,,===",
            "2 W,,K,,,T,,W ",
            "2,W,,,,,,,,cW,",
            "2,Wc,,,,,,,cW,",
            "2,Wc,,,@,,,,W,",
            "2,W,A,,,z,A,W,",
            "2,W,,,,,,,,,W,",
            "2 W,c,,,,,c,W ",
            "2===,P,,,P,===",
            "2=G=WW,,,WW=G=",
            "2===  ,,,  ===",
            "1     ###     ",
            "1     i#i     ",
            "1      #r     ",
            "1             ",
            "1             ",
            "1             ",
            "1             ",
            "1      *      ",
        ],
    },
];
