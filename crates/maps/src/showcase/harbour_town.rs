//! A harbour town: quays and a market below, a keep on the terrace above, and a lighthouse.

use skerry_sim::Figure;
use skerry_world::Tile::*;

use super::draft::Facing::{East, North, South, West};
use super::draft::{Draft, Role, Side, Span};
use super::plan::Style;

/// The heights of the three levels of the town.
const QUAYSIDE: i16 = 2;
const TERRACE: i16 = 5;
const KEEP: i16 = 7;

const AREAS: &[(&str, Span)] = &[
    ("The quays", [17, 25, 47, 41]),
    ("The piers", [22, 42, 44, 52]),
    ("Market square", [28, 30, 41, 38]),
    ("The Salty Gull", [18, 26, 27, 31]),
    ("Smithy", [36, 26, 45, 29]),
    ("Warehouse", [18, 35, 23, 38]),
    ("High Street", [15, 10, 45, 24]),
    ("Apothecary", [30, 14, 35, 19]),
    ("The keep", [16, 10, 27, 18]),
    ("Mill farm", [7, 19, 16, 38]),
    ("Smugglers' beach", [9, 43, 21, 53]),
    ("Lighthouse", [54, 25, 62, 34]),
];

const HEROES: &[Role] = &[
    ("Knight", Figure::Knight, [30, 43], North, 24),
    ("Wizard", Figure::Wizard, [29, 45], East, 14),
    ("Ranger", Figure::Ranger, [30, 47], South, 18),
];
const TOWNSFOLK: &[Role] = &[
    ("Harbour master", Figure::Merchant, [32, 40], South, 0),
    ("Fishwife", Figure::Villager, [37, 33], South, 0),
    ("Grocer", Figure::Merchant, [30, 35], East, 0),
    ("Minstrel", Figure::Bard, [33, 36], South, 0),
    ("Smith", Figure::Dwarf, [43, 27], South, 0),
    ("Innkeeper", Figure::Villager, [23, 28], South, 0),
    ("Farmer", Figure::Villager, [13, 30], East, 0),
    ("Gate guard", Figure::Guard, [20, 21], South, 16),
    ("Stair guard", Figure::Guard, [33, 23], South, 16),
];
const FOES: &[Role] = &[
    ("Smuggler", Figure::Pirate, [15, 47], East, 11),
    ("Shore crab", Figure::Crab, [19, 51], South, 4),
];
const LURKERS: &[Role] = &[("Thief", Figure::Rogue, [20, 37], East, 12)];

const NOTES: &str = "Three ships have struck the rocks this month, each on a night when the \
lighthouse was dark. The harbour master offers 50 gold for the cause.\n\n\
The smuggler on the beach puts out the light. His partner hides in the warehouse with the \
cargo, and the innkeeper has seen them drink together.";

pub fn draft() -> Draft {
    let mut town = Draft {
        name: "Harbour town",
        size: [68, 60],
        arrival: [30, 40],
        areas: AREAS,
        cast: &[
            (Side::Hero, HEROES),
            (Side::Bystander, TOWNSFOLK),
            (Side::Foe, FOES),
            (Side::Lurker, LURKERS),
        ],
        notes: NOTES,
        ..Draft::default()
    };
    land(&mut town);
    quays(&mut town);
    market(&mut town);
    lower_houses(&mut town);
    terrace(&mut town);
    farm(&mut town);
    wilds(&mut town);
    town
}

fn land(town: &mut Draft) {
    town.island(&[
        [24, 23, 18],
        [18, 14, 10],
        [48, 24, 6],
        [40, 17, 12],
        [15, 34, 11],
        [15, 46, 7],
        [38, 31, 9],
        [52, 19, 7],
        [57, 24, 4],
        [58, 30, 4],
        [52, 50, 2],
    ]);
    town.shoal(&[[32, 44, 8], [43, 42, 8], [50, 35, 7]]);
    town.hill(&[[15, 48, 5]], Sand, 0);
    town.hill(&[[55, 22, 3], [57, 25, 2], [49, 24, 4]], Grass, 1);
    town.hill(&[[14, 22, 6], [17, 14, 6], [28, 11, 5], [40, 12, 5], [48, 17, 4]], Grass, 2);
    town.hill(&[[12, 21, 3], [16, 14, 4], [28, 11, 4], [46, 15, 3]], Grass, 3);
    town.hill(&[[58, 29, 4]], Rock, 1);
    town.hill(&[[58, 30, 3]], Rock, 2);
    town.hill(&[[58, 31, 2]], Grass, 3);
    town.trace(&[[48, 25], [51, 25], [51, 22], [57, 22], [57, 26], [58, 26], [58, 30]], Trail);
    town.dot(South, &[(Lighthouse, &[[58, 31]]), (Cottage, &[[54, 20]]), (Signpost, &[[50, 24]])]);
}

fn quays(town: &mut Draft) {
    town.ground([17, 25, 47, 41], Quay, QUAYSIDE);
    town.paint([17, 25, 44, 38], Cobbles);
    for span in [[29, 42, 30, 50], [25, 49, 34, 50], [40, 42, 41, 47], [48, 36, 54, 37]] {
        town.pier(span);
    }
    town.dot(North, &[(Stairs, &[[29, 42], [30, 42], [40, 42], [41, 42]])]);
    town.dot(West, &[(Stairs, &[[48, 36], [48, 37]])]);
    town.paint([47, 27, 47, 31], RopeRail);
    town.paint([22, 41, 26, 41], RopeRail);
    town.dot(
        South,
        &[
            (
                Bollard,
                &[[33, 41], [38, 41], [44, 41], [47, 39], [47, 34], [25, 50], [34, 50], [54, 37]],
            ),
            (LampPost, &[[28, 41], [42, 41], [47, 35], [28, 49], [41, 47], [45, 25], [17, 41]]),
            (Crane, &[[36, 41]]),
            (Cargo, &[[35, 39], [45, 33], [24, 39], [33, 49], [52, 36]]),
            (Crate, &[[36, 39], [45, 32], [24, 36], [25, 36], [26, 49]]),
            (Barrel, &[[37, 39], [46, 32], [24, 35], [40, 45]]),
            (Sacks, &[[34, 39], [25, 37]]),
            (Anchor, &[[45, 39]]),
            (FishRack, &[[19, 40], [21, 40]]),
            (Cannon, &[[46, 41]]),
            (Cannonballs, &[[47, 41]]),
            (RopeCoil, &[[34, 41], [32, 50], [53, 37]]),
            (Nets, &[[20, 41], [40, 46]]),
            (LobsterPots, &[[41, 44], [27, 50], [50, 36]]),
            (FishingBoat, &[[32, 45], [43, 45]]),
            (RowingBoat, &[[27, 45], [38, 44]]),
            (Buoy, &[[38, 53], [48, 45], [57, 41]]),
        ],
    );
    town.dot(
        East,
        &[
            (FishingBoat, &[[52, 39], [29, 52], [51, 33]]),
            (RowingBoat, &[[35, 43]]),
            (Cannon, &[[47, 40]]),
        ],
    );
}

fn market(town: &mut Draft) {
    let trees = [([43, 37], BlossomTree), ([27, 38], Birch), ([17, 32], Oak), ([34, 26], Bush)];
    for (bed, tree) in trees {
        town.dot(South, &[(Grass, &[bed]), (tree, &[bed])]);
    }
    town.paint([31, 32, 37, 37], Bricks);
    town.paint([32, 33, 36, 36], Quay);
    town.dot(East, &[(MarketStall, &[[29, 33], [29, 36]]), (Cart, &[[42, 34]])]);
    town.dot(
        South,
        &[
            (Fountain, &[[34, 34]]),
            (MarketStall, &[[34, 31], [38, 31]]),
            (NoticeBoard, &[[29, 26]]),
            (Well, &[[26, 34]]),
            (LampPost, &[[31, 32], [37, 37], [30, 28], [33, 28]]),
            (Barrel, &[[39, 31], [28, 27], [28, 28]]),
            (Crate, &[[35, 31], [29, 37]]),
            (Pumpkins, &[[29, 34]]),
            (Sacks, &[[29, 32]]),
            (FlowerPot, &[[20, 32], [24, 32], [34, 25], [37, 32], [31, 37]]),
            (Anvil, &[[43, 28]]),
            (Brazier, &[[44, 26]]),
            (Woodpile, &[[42, 25]]),
            (WeaponRack, &[[43, 25]]),
        ],
    );
    town.dot(West, &[(MarketStall, &[[40, 34]])]);
    town.dot(North, &[(MarketStall, &[[40, 37]])]);
}

#[rustfmt::skip]
fn lower_houses(town: &mut Draft) {
    town.plan([18, 26], QUAYSIDE, Style::TIMBER.under(TileRoof), &[
        "###=###=##",
        "#KK...FDo#",
        "#cCc..e.s=",
        "=.s...hkh+",
        "#oh...hmh#",
        "#=#=+=#=##",
    ]);
    town.plan([36, 26], QUAYSIDE, Style::STONE.under(SlateRoof), &[
        "######",
        "#FTA.=",
        "#O...+",
        "##=+=#",
    ]);
    town.plan([18, 35], QUAYSIDE, Style::PLANK.on(DeckPlanks).under(ThatchRoof), &[
        "######",
        "#XO$S=",
        "#S...#",
        "#=#+##",
    ]);
}

#[rustfmt::skip]
fn terrace(town: &mut Draft) {
    town.ground([15, 10, 45, 24], Masonry, TERRACE);
    town.ground([16, 11, 44, 23], Grass, TERRACE);
    town.ground([21, 21, 44, 22], Cobbles, TERRACE);
    town.ground([31, 23, 32, 23], Cobbles, TERRACE);
        town.trace(&[[30, 24], [15, 24], [15, 19]], Battlement);
    town.trace(&[[33, 24], [45, 24], [45, 10], [28, 10]], Battlement);
    town.stairs([31, 25, 32, 27], QUAYSIDE);

    town.ground([15, 9, 27, 18], Masonry, KEEP);
    town.trace(&[[20, 18], [15, 18], [15, 9], [27, 9], [27, 18], [23, 18]], Battlement);
    town.stairs([21, 19, 22, 20], TERRACE);
    town.plan([17, 10], KEEP, Style::STONE.on(Chequer).tall().under(SlateRoof), &[
        "#########",
        "#BiYHYiA#",
        "=hx.R..$=",
        "#hw.R...#",
        "=...R..T=",
        "#=#=+=#=#",
    ]);
    town.plan([30, 14], TERRACE, Style::TIMBER.on(KitchenTiles).tall().under(TileRoof), &[
        "######",
        "#BDWb#",
        "#pp..=",
        "=.srr#",
        "#P.rr=",
        "#=+#=#",
    ]);
    town.plan([38, 16], TERRACE, Style::TIMBER.under(ThatchRoof), &[
        "######",
        "#bFmh=",
        "#e...#",
        "#=#+=#",
    ]);
    town.dot(South, &[
        (Tower, &[[15, 9], [27, 9], [15, 18], [27, 18], [45, 24], [45, 10]]),
        (Banner, &[[20, 17], [23, 17], [30, 23]]),
        (Target, &[[17, 19], [19, 19]]),
        (Statue, &[[25, 19]]),
        (PavedPath, &[[32, 20], [41, 20]]),
        (BlossomTree, &[[38, 13], [42, 12]]),
        (Bench, &[[36, 20]]),
        (LampPost, &[[38, 23], [24, 23]]),
    ]);
    town.scatter([16, 11, 44, 23], Grass, &[Flowers, Flowers, TallGrass], 35);
}

fn farm(town: &mut Draft) {
    for (field, crop) in
        [([8, 27, 12, 31], Wheat), ([9, 34, 12, 35], Cabbages), ([9, 36, 12, 36], Pumpkins)]
    {
        town.ground(field, Farmland, 1);
        town.paint(field, crop);
    }
    town.border([8, 33, 13, 37], Fence);
    town.trace(&[[16, 33], [14, 33], [14, 24], [12, 24], [12, 22]], Trail);
    town.trace(&[[14, 33], [14, 42]], Trail);
    town.trace(&[[14, 40], [16, 40]], Trail);
    town.dot(
        South,
        &[
            (Windmill, &[[12, 21]]),
            (Scarecrow, &[[10, 29]]),
            (Gate, &[[13, 35]]),
            (Haystack, &[[9, 25], [10, 24], [15, 27]]),
            (Cottage, &[[11, 40]]),
        ],
    );
}

fn wilds(town: &mut Draft) {
    town.dot(
        South,
        &[
            (Campfire, &[[16, 48]]),
            (Tent, &[[16, 45]]),
            (Log, &[[18, 48]]),
            (Cargo, &[[13, 48]]),
            (RowingBoat, &[[16, 53]]),
            (Palm, &[[10, 46], [12, 50], [20, 46], [52, 50]]),
            (Chest, &[[53, 51]]),
            (SeaRock, &[[63, 33], [60, 36], [64, 28], [55, 52], [7, 50]]),
        ],
    );
    town.scatter([0, 0, 67, 9], Grass, &[Pine, Pine, Oak], 45);
    town.scatter([0, 10, 14, 18], Grass, &[Pine, Oak, Birch], 40);
    town.scatter([46, 10, 58, 18], Grass, &[Oak, AutumnOak, Birch, Bush], 30);
    town.scatter([54, 25, 57, 34], Rock, &[Boulder, Pebbles], 15);
    town.scatter(town.whole(), Grass, &[Flowers, TallGrass, TallGrass, Fern], 22);
    town.strew_beach(town.whole(), &[Shells, Pebbles, Driftwood], 9);
}
