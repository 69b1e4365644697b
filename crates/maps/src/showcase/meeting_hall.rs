//! A place to meet: a hall, rooms and gardens, each out of earshot of the rest.

use skerry_sim::Figure;
use skerry_world::Tile::*;

use super::draft::Facing::{East, North, South, West};
use super::draft::{Draft, Role, Side, Span};
use super::plan::Style;

const LAWN: i16 = 1;
const TERRACE: i16 = 3;

const GARDEN: Style = Style {
    floor: Grass,
    footing: Grass,
    walls: [Hedge, Gate, Fence],
    roof: None,
    storeys: 1,
    legend: &[
        (':', &[PavedPath]),
        ('f', &[Flowers]),
        ('z', &[Reeds]),
        ('~', &[Water]),
        ('-', &[DeckPlanks]),
        ('l', &[DeckPlanks, LampPost]),
        ('n', &[PavedPath, Bench]),
        ('_', &[DeckPlanks, Chair]),
        ('o', &[DeckPlanks, RoundTable, Meal]),
        ('B', &[BlossomTree]),
        ('&', &[PavedPath, Statue]),
        ('@', &[Boulder]),
    ],
};

/// The insides of the rooms, so that someone in a doorway is in none.
const AREAS: &[(&str, Span)] = &[
    ("Great hall", [24, 10, 36, 20]),
    ("Library", [11, 13, 18, 20]),
    ("Tap room", [42, 13, 49, 20]),
    ("Fountain court", [26, 30, 34, 38]),
    ("Blossom garden", [11, 30, 19, 37]),
    ("Pond", [41, 30, 50, 38]),
    ("Campfire", [14, 44, 20, 49]),
    ("Jetty", [28, 46, 33, 53]),
];

const HOSTS: &[Role] = &[
    ("Speaker", Figure::Cleric, [30, 10], South, 0),
    ("Librarian", Figure::Wizard, [13, 14], South, 0),
    ("Innkeeper", Figure::Dwarf, [44, 13], South, 0),
    ("Minstrel", Figure::Bard, [16, 45], South, 0),
    ("Gardener", Figure::Villager, [13, 32], East, 0),
    ("Doorkeeper", Figure::Guard, [32, 22], South, 0),
];

const NOTES: &str = "Each named area is out of earshot of the others, so groups can talk apart. \
The great hall seats everyone for a talk.";

pub fn draft() -> Draft {
    let mut hall = Draft {
        name: "Meeting hall",
        size: [62, 58],
        arrival: [30, 37],
        areas: AREAS,
        cast: &[(Side::Bystander, HOSTS)],
        notes: NOTES,
        ..Draft::default()
    };
    hall.island(&[
        [17, 18, 13],
        [12, 14, 8],
        [49, 14, 8],
        [24, 10, 7],
        [37, 10, 7],
        [30, 16, 13],
        [44, 18, 13],
        [17, 33, 12],
        [30, 33, 13],
        [44, 33, 12],
        [17, 45, 7],
    ]);
    terrace(&mut hall);
    rooms(&mut hall);
    gardens(&mut hall);
    shore(&mut hall);
    hall
}

fn terrace(hall: &mut Draft) {
    hall.ground([9, 11, 51, 24], Quay, TERRACE);
    hall.ground([22, 8, 38, 11], Quay, TERRACE);
    hall.paint([9, 24, 27, 24], Battlement);
    hall.paint([33, 24, 51, 24], Battlement);
    hall.stairs([29, 25, 31, 26], LAWN);
    hall.paint([30, 22, 30, 24], RedCarpet);
    hall.dot(
        South,
        &[
            (Brazier, &[[28, 24], [32, 24]]),
            (Banner, &[[27, 22], [33, 22]]),
            (LampPost, &[[9, 23], [21, 23], [39, 23], [51, 23]]),
            (FlowerPot, &[[12, 22], [17, 22], [24, 22], [36, 22], [43, 22], [48, 22]]),
            (PottedPlant, &[[21, 13], [39, 13]]),
            (Barrel, &[[51, 19], [51, 20]]),
        ],
    );
}

#[rustfmt::skip]
fn rooms(hall: &mut Draft) {
    hall.plan([23, 9], TERRACE, Style::STONE.on(Marble), &[
        "##=##=###=##=##",
        "#&.Y.h...h.Y.&#",
        "=....i.L.i....=",
        "#.............#",
        "#I....RRR....I#",
        "=.....RRR.....=",
        "#.....RRR.....#",
        "#I....RRR....I#",
        "a.....RRR.....a",
        "#.....RRR.....#",
        "=I....RRR....I=",
        "#P....RRR....P#",
        "##=##=#a#=##=##",
    ]);
    hall.plan([10, 12], TERRACE, Style::TIMBER.on(Parquet), &[
        "#####=####",
        "#BBBBiBBB#",
        "#B......L#",
        "=i.rrrr..=",
        "#B.hvwh..#",
        "#B.hxvh..+",
        "=P.rrrr..#",
        "#B.......=",
        "#Dho....P#",
        "#=##+##=##",
    ]);
    hall.plan([41, 12], TERRACE, Style::TIMBER, &[
        "###=####=#",
        "#KK...FDN#",
        "#cCcC.e.P#",
        "=s.s.....=",
        "#....hmh.#",
        "+.hoh.kh.#",
        "#....hwh.=",
        "=hoh.....#",
        "#O......O#",
        "#=##+##=##",
    ]);
    hall.paint([24, 10, 36, 11], Parquet);
    hall.paint([13, 15, 16, 18], BlueRug);
    hall.paint([45, 16, 48, 19], RedCarpet);
    for y in [14, 16, 18] {
        let seats = [26, 27, 28, 32, 33, 34].map(|x| [x, y]);
        hall.dot(North, &[(Bench, &seats)]);
    }
    hall.dot(South, &[(Tower, &[[23, 9], [37, 9]])]);
}

#[rustfmt::skip]
fn gardens(hall: &mut Draft) {
    hall.ground([26, 30, 34, 38], Quay, LAWN);
    hall.paint([28, 32, 32, 36], Bricks);
    hall.paint([29, 33, 31, 35], Marble);
    for path in [[29, 27, 31, 29], [21, 34, 25, 34], [35, 34, 40, 34], [30, 39, 30, 44]] {
        hall.paint(path, PavedPath);
    }
    hall.dot(South, &[
        (Fountain, &[[30, 34]]),
        (LampPost, &[[26, 30], [34, 30], [26, 38], [34, 38]]),
        (Bench, &[[27, 30], [33, 30]]),
        (FlowerPot, &[[28, 32], [32, 32], [28, 36], [32, 36]]),
        (NoticeBoard, &[[28, 29]]),
        (Signpost, &[[31, 40]]),
        (Birch, &[[23, 29], [37, 29], [23, 39], [38, 40]]),
    ]);
    hall.dot(East, &[(Bench, &[[26, 32], [26, 36]])]);
    hall.dot(West, &[(Bench, &[[34, 32], [34, 36]])]);
    hall.plan([10, 29], LAWN, GARDEN, &[
        "###########",
        "#Bf.nnn.fB#",
        "#ff.:::.ff#",
        "#f..:::..f#",
        "#n:::&::::#",
        "#n::::::::+",
        "#f...:...f#",
        "#Bf..:..ff#",
        "#fff.:.fff#",
        "#####+#####",
    ]);
    hall.plan([41, 29], LAWN, GARDEN, &[
        "  z@~~zB  ",
        " z~~~~~~z ",
        " ~~~~~~~~z",
        "z~~l-_-~~~",
        "@~~-_o_~~~",
        "-----_-~~z",
        "z~~----~~@",
        " z~~~~~~z ",
        "  f~~~~z  ",
        "   z@zf   ",
    ]);
}

fn shore(hall: &mut Draft) {
    hall.pier([30, 45, 31, 50]);
    hall.pier([28, 51, 33, 53]);
    hall.trace(&[[15, 39], [15, 42], [17, 42], [17, 44]], Trail);
    hall.dot(East, &[(Log, &[[15, 47]]), (Tent, &[[13, 45]]), (FishingBoat, &[[31, 55]])]);
    hall.dot(
        South,
        &[
            (Campfire, &[[17, 47]]),
            (Log, &[[18, 45]]),
            (Stump, &[[19, 47], [17, 49]]),
            (Palm, &[[12, 48], [22, 47], [39, 44], [52, 40]]),
            (Bench, &[[29, 51], [32, 51]]),
            (LampPost, &[[28, 51], [33, 51]]),
            (Bollard, &[[28, 53], [33, 53]]),
            (RowingBoat, &[[33, 48]]),
        ],
    );
    for bed in [
        [27, 27, 28, 28],
        [32, 27, 33, 29],
        [22, 33, 25, 33],
        [22, 35, 25, 35],
        [35, 33, 39, 33],
        [35, 35, 39, 35],
    ] {
        hall.paint(bed, Flowers);
    }
    hall.scatter([51, 26, 56, 40], Grass, &[Oak, AutumnOak, Bush, Birch], 30);
    hall.scatter([34, 41, 50, 43], Grass, &[Bush, Fern, Boulder, Mushrooms], 20);
    hall.scatter([0, 0, 61, 10], Grass, &[Oak, Oak, AutumnOak, Pine, Birch], 35);
    hall.scatter([0, 11, 8, 36], Grass, &[Oak, Bush, Birch], 25);
    hall.scatter([53, 11, 61, 24], Grass, &[Bush, Bush, BlossomTree], 15);
    hall.scatter([9, 25, 51, 25], Grass, &[Bush, Flowers], 80);
    hall.scatter(hall.whole(), Grass, &[Flowers, TallGrass, TallGrass], 14);
    hall.strew_beach(hall.whole(), &[Shells, Pebbles, Driftwood], 8);
}
