//! A dungeon: a way in at the front, a dragon at the back, and fog over all but the first room.

use skerry_sim::{Backdrop, Figure};
use skerry_world::Tile::*;

use super::draft::Facing::{East, North, South, West};
use super::draft::{Draft, Role, Side, Span, rect};
use super::plan::Style;

const FLOOR: i16 = 3;

const VAULT: Style = Style {
    floor: DungeonFloor,
    footing: DungeonFloor,
    walls: [DungeonWall, DungeonDoor, Bars],
    roof: None,
    storeys: 1,
    legend: &[
        (',', &[CrackedFloor]),
        (':', &[DarkRock]),
        (';', &[CrackedFloor, Rubble]),
        ('~', &[Lava]),
        ('%', &[Slime]),
        ('w', &[Water]),
        ('-', &[Masonry]),
        ('^', &[Spikes]),
        ('_', &[Trapdoor]),
        ('"', &[Grate]),
        ('@', &[Rune]),
        ('/', &[Lever]),
        ('|', &[Portcullis]),
        ('0', &[Portal]),
        ('j', &[CrackedFloor, BrokenPillar]),
        ('g', &[Gold]),
        ('z', &[Bones]),
        ('y', &[Cobweb]),
        ('u', &[Puddle]),
        ('f', &[Mushrooms]),
        ('l', &[Candle]),
        ('E', &[Cage]),
        ('G', &[Gravestone]),
        ('M', &[Stalagmite]),
        ('Q', &[Crystal]),
        ('U', &[Cauldron]),
        ('V', &[Altar, Candle]),
        ('Z', &[Sarcophagus]),
    ],
};

const ENTRANCE: Span = [13, 31, 21, 40];

const AREAS: &[(&str, Span)] = &[
    ("Dragon's lair", [2, 2, 18, 14]),
    ("Treasury", [19, 4, 24, 10]),
    ("Shrine", [28, 2, 38, 11]),
    ("Crypt", [28, 16, 38, 24]),
    ("Trapped gallery", [8, 15, 13, 18]),
    ("Hall of pillars", [7, 19, 22, 27]),
    ("Cells", [1, 20, 6, 30]),
    ("Slime cave", [29, 25, 42, 36]),
    ("Guard room", [25, 30, 33, 37]),
    ("Entrance", ENTRANCE),
];

const HEROES: &[Role] = &[
    ("Knight", Figure::Knight, [17, 33], North, 24),
    ("Cleric", Figure::Cleric, [15, 33], East, 19),
    ("Wizard", Figure::Wizard, [15, 35], South, 14),
    ("Rogue", Figure::Rogue, [19, 34], East, 15),
];
const FOES: &[Role] = &[
    ("Red dragon", Figure::Dragon, [9, 5], South, 120),
    ("Ogre", Figure::Ogre, [12, 22], South, 45),
    ("Goblin", Figure::Goblin, [28, 32], South, 7),
    ("Goblin cook", Figure::Goblin, [31, 33], West, 7),
    ("Gaoler", Figure::Orc, [5, 23], South, 15),
    ("High priest", Figure::Cultist, [33, 6], South, 27),
    ("Acolyte", Figure::Cultist, [30, 7], East, 9),
    ("Skeleton", Figure::Skeleton, [33, 19], South, 13),
    ("Slime", Figure::Slime, [38, 28], South, 10),
    ("Rat", Figure::Rat, [25, 21], East, 2),
];
const PRISONERS: &[Role] = &[("Captive merchant", Figure::Merchant, [2, 22], East, 6)];
const LURKERS: &[Role] = &[
    ("Spider", Figure::Spider, [14, 36], South, 11),
    ("Ghost", Figure::Ghost, [35, 21], South, 22),
];

const NOTES: &str = "A spider waits over the entrance, and drops on whoever opens the north door.\n\n\
The gallery's spikes do 2d6 damage, and its trapdoors drop into the cells. The lever stops both.\n\n\
The ghost in the crypt rises if a tomb is opened. It asks for the shrine's portal to be closed, \
and in return tells that the dragon is blind on its left side.";

pub fn draft() -> Draft {
    let mut dungeon = Draft {
        name: "Dungeon",
        size: [44, 42],
        backdrop: Backdrop::Dark,
        arrival: [17, 35],
        areas: AREAS,
        cast: &[
            (Side::Hero, HEROES),
            (Side::Foe, FOES),
            (Side::Bystander, PRISONERS),
            (Side::Lurker, LURKERS),
        ],
        notes: NOTES,
        ..Draft::default()
    };
    passages(&mut dungeon);
    outer_rooms(&mut dungeon);
    inner_rooms(&mut dungeon);
    for at in rect(dungeon.whole()).tiles().filter(|&at| !rect(ENTRANCE).contains(at)) {
        dungeon.fog.insert(at);
    }
    dungeon
}

#[rustfmt::skip]
fn passages(dungeon: &mut Draft) {
    dungeon.plan([15, 28], FLOOR, VAULT, &["#y,.#", "*..u#", "#,..#"]);
    dungeon.plan([22, 33], FLOOR, VAULT, &["###", ".,.", "...", "...", "###"]);
    dungeon.plan([23, 19], FLOOR, VAULT, &["##*##", "yX.,O", ",..z,", ".u...", ".....", "#####"]);
    dungeon.plan([31, 12], FLOOR, VAULT, &["#AR.#", "#.R.#", "#AR.#", "#.R.#"]);
    dungeon.plan([7, 15], FLOOR, VAULT, &[
        "#^_.^z^#",
        "#z^._^.#",
        "#/.^...#",
        "#......#",
    ]);
    dungeon.plan([29, 25], FLOOR, VAULT.on(DarkRock), &[
        " MQ...f.MM   ",
        "M.f.....%%QM ",
        "M...u...%%%.M",
        " ...M.z...%%.",
        " ...Q..%%..f.",
        "     M.%%%...",
        "     ..%%%%.Q",
        "     f..%%...",
        "     Q..z..M ",
        "      ..$g.  ",
        "       .Q.   ",
    ]);
}

#[rustfmt::skip]
fn outer_rooms(dungeon: &mut Draft) {
    dungeon.plan([13, 31], FLOOR, VAULT, &[
        "###*+*###",
        "#y&...&;#",
        "#,.....,#",
        "*...\"...+",
        "#z......#",
        "#;,....u#",
        "#,.....O#",
        "##=#a#=##",
        "  !---!  ",
        "   ---   ",
    ]);
    dungeon.plan([25, 30], FLOOR, VAULT.on(DeckPlanks), &[
        "##*###+*#",
        "#TTKO..U#",
        "#b......#",
        "#.smks..#",
        "+.stms.e#",
        "#b.....X#",
        "#S....SO#",
        "#########",
    ]);
    dungeon.plan([1, 20], FLOOR, VAULT, &[
        "#####*#",
        "#y,=.E#",
        "#..=..#",
        "#z.+..#",
        "####.\"#",
        "#,u=..#",
        "#z,+..#",
        "####.,#",
        "#y;=..#",
        "#,z+.E#",
        "#######",
    ]);
    dungeon.plan([7, 19], FLOOR, VAULT, &[
        "##*+*####*###*##",
        "#Y...Y.A...A.,y#",
        "#.I...I...I..;.+",
        "#.......www..j,#",
        "*.......www....#",
        "+.,.....www....#",
        "#.I...j;..,..I.#",
        "#z...,,........#",
        "##########+#####",
    ]);
    dungeon.plan([28, 16], FLOOR, VAULT, &[
        "####*+*####",
        "#yG.l.l.Gy#",
        "#.Z.,...Z.#",
        "#z........#",
        "#.Z..@..Z.#",
        "+,.....z.,#",
        "#.Z..,..Z;#",
        "#;..,,...,#",
        "#####a#####",
    ]);
}

#[rustfmt::skip]
fn inner_rooms(dungeon: &mut Draft) {
    dungeon.plan([28, 2], FLOOR, VAULT.on(Flagstones), &[
        "###*###*###",
        "#BBQ.0.QYU#",
        "#L.......p#",
        "#..i.V.i.v#",
        "*....R....#",
        "#..@.R.@..#",
        "#....R....#",
        "#I...R...I#",
        "#....R....#",
        "#####+#####",
    ]);
    dungeon.plan([18, 4], FLOOR, VAULT.on(Chequer), &[
        "###*###",
        "#$g$gA#",
        "#g.g.g#",
        "#..H.$#",
        "#g..gg#",
        "#Qg...#",
        "#######",
    ]);
    dungeon.plan([2, 2], FLOOR, VAULT.on(DarkRock), &[
        "####*###*###*####",
        "#M~~~!g$g$g!~~~M#",
        "#~~~.gg.g..g.~~~#",
        "#~~.g.......g.~~|",
        "*~~..........z..#",
        "#~~z.......g....+",
        "#~~~.j.....j..~.#",
        "#M~~~........~~~|",
        "*.~~~~~---~~~~~M#",
        "#;.~~~~---~~~~..#",
        "#,z..!.---.!..z,#",
        "#M,;,,,---,,,;,M#",
        "########+########",
    ]);
}
