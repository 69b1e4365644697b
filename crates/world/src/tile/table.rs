//! The table of built-in tiles, in the palette's order. The baker verifies it against the art.

use super::Family::{Fence, Path, Rug, Table};
use super::Look::{Set, Sloped};
use super::{Layer, Theme, TileRules};

const FIRE: [u8; 3] = [255, 160, 70];
const LAMP: [u8; 3] = [255, 220, 150];
const MAGIC: [u8; 3] = [150, 130, 255];

macro_rules! tiles {
    ($($theme:ident { $(
        $tile:ident = $name:literal $layer:ident $(($depth:expr))? $(.$rule:ident($($value:expr),*))*;
    )* })*) => {
        /// A built-in tile. Only its name is stable, never its place in this list.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Tile { $($($tile,)*)* }

        /// Every built-in tile, in the order of the enum.
        pub const TILES: &[Tile] = &[$($(Tile::$tile,)*)*];

        const RULES: &[TileRules] = &[$($(
            TileRules::new($name, Theme::$theme, Layer::$layer $(($depth))?) $(.$rule($($value),*))*,
        )*)*];

        impl Tile {
            pub fn named(name: &str) -> Option<Self> {
                match name {
                    $($($name => Some(Self::$tile),)*)*
                    _ => None,
                }
            }
        }
    };
}

tiles! {
    Nature {
        Sand = "sand" Block.natural();
        Grass = "grass" Block.natural();
        Moss = "moss" Block.natural();
        Soil = "soil" Block.natural();
        Rock = "rock" Block.natural();
        Snow = "snow" Block.natural();
        Shingle = "shingle" Block.natural();
        Glacier = "glacier" Block.natural();
        Ash = "ash" Block.natural();
        Basalt = "basalt" Block.natural();
        Magma = "magma" Block.natural().liquid().glowing(2, FIRE);
        FreshWater = "fresh_water" Block.natural();
        Seagrass = "seagrass" Block.natural();
        Reef = "reef" Block.natural();
        Shallows = "shallows" Sea(1);
        Sea = "sea" Sea(6);
        Water = "water" Block.liquid();
        Ice = "ice" Block;
        Oak = "oak" Object.tall();
        AutumnOak = "autumn_oak" Object.tall();
        BlossomTree = "blossom_tree" Object.tall();
        Pine = "pine" Object.tall();
        SnowyPine = "snowy_pine" Object.tall();
        Birch = "birch" Object.tall();
        DeadTree = "dead_tree" Object.tall();
        Palm = "palm" Object.tall();
        JungleTree = "jungle_tree" Object.tall();
        Maple = "maple" Object.tall();
        GoldenBirch = "golden_birch" Object.tall();
        DragonTree = "dragon_tree" Object.tall();
        CharredTree = "charred_tree" Object.tall();
        GiantMushroom = "giant_mushroom" Object.tall();
        BananaPlant = "banana_plant" Object;
        Cactus = "cactus" Object;
        Bush = "bush" Object;
        Hibiscus = "hibiscus" Object;
        Bramble = "bramble" Object;
        Stump = "stump" Object.shelf(6);
        Log = "log" Object.turned();
        Boulder = "boulder" Object;
        Crag = "crag" Object.tall();
        SnowyBoulder = "snowy_boulder" Object;
        IceSpire = "ice_spire" Object.tall();
        BasaltColumns = "basalt_columns" Object.tall();
        Obsidian = "obsidian" Object;
        Vent = "vent" Object.glowing(3, FIRE);
        StandingStone = "standing_stone" Object.tall();
        SeaRock = "sea_rock" Object;
        SeaStack = "sea_stack" Object.tall();
        Iceberg = "iceberg" Object.tall();
        IceFloe = "ice_floe" Object.passable();
        WhaleBones = "whale_bones" Object.turned();
        Campfire = "campfire" Object.glowing(6, FIRE);
        Tent = "tent" Object.turned();
        Trail = "trail" Cover.joined(Path);
        Stream = "stream" Cover.joined(Path);
        Leaves = "leaves" Cover;
        Hole = "hole" Cover;
        Flowers = "flowers" Detail;
        TallGrass = "tall_grass" Detail;
        Fern = "fern" Detail;
        Heather = "heather" Detail;
        EmberBloom = "ember_bloom" Detail.glowing(2, FIRE);
        Reeds = "reeds" Detail;
        Mushrooms = "mushrooms" Detail;
        Pebbles = "pebbles" Detail;
        Shells = "shells" Detail;
        Driftwood = "driftwood" Detail;
        Coral = "coral" Detail;
        Kelp = "kelp" Detail;
    }
    Harbour {
        Pier = "pier" Block.deck();
        Quay = "quay" Block;
        DeckPlanks = "deck_planks" Block;
        Lighthouse = "lighthouse" Object.tall().glowing(12, LAMP);
        Warehouse = "warehouse" Object.turned().tall();
        Tavern = "tavern" Object.turned().tall().glowing(5, LAMP);
        Watchtower = "watchtower" Object.tall();
        PirateFlag = "pirate_flag" Object;
        Palisade = "palisade" Object.joined(Fence);
        WreckMast = "wreck_mast" Object.passable();
        Cargo = "cargo" Object;
        Crate = "crate" Object.shelf(10);
        Barrel = "barrel" Object.shelf(11);
        Sacks = "sacks" Object;
        Bollard = "bollard" Object;
        Crane = "crane" Object.turned();
        RowingBoat = "rowing_boat" Object.turned();
        FishingBoat = "fishing_boat" Object.turned();
        Anchor = "anchor" Object;
        FishRack = "fish_rack" Object.turned();
        Cannon = "cannon" Object.turned();
        LampPost = "lamp_post" Object.glowing(6, LAMP);
        Buoy = "buoy" Object;
        RopeRail = "rope_rail" Object.joined(Fence);
        RopeCoil = "rope_coil" Detail;
        Nets = "nets" Detail;
        LobsterPots = "lobster_pots" Detail;
        Cannonballs = "cannonballs" Detail;
        Wreck = "wreck" Detail.turned();
    }
    Village {
        Cobbles = "cobbles" Block;
        Bricks = "bricks" Block;
        Farmland = "farmland" Block;
        TimberWall = "timber_wall" Object.wall();
        TimberDoor = "timber_door" Object.door();
        TimberWindow = "timber_window" Object.window();
        PlankWall = "plank_wall" Object.wall();
        PlankDoor = "plank_door" Object.door();
        PlankWindow = "plank_window" Object.window();
        Fence = "fence" Object.joined(Fence);
        Hedge = "hedge" Object.joined(Fence);
        Gate = "gate" Object.look(Set(Fence)).passable();
        TileRoof = "tile_roof" Roof.look(Sloped);
        ThatchRoof = "thatch_roof" Roof.look(Sloped);
        SlateRoof = "slate_roof" Roof.look(Sloped);
        Cottage = "cottage" Object.tall();
        Townhouse = "townhouse" Object.turned().tall();
        StiltHut = "stilt_hut" Object.turned().tall();
        Cabin = "cabin" Object.turned().tall();
        Chapel = "chapel" Object.turned().tall();
        Windmill = "windmill" Object.tall();
        Well = "well" Object;
        Fountain = "fountain" Object;
        MarketStall = "market_stall" Object.turned();
        Cart = "cart" Object.turned();
        Haystack = "haystack" Object;
        Signpost = "signpost" Object;
        Scarecrow = "scarecrow" Object;
        Anvil = "anvil" Object;
        Woodpile = "woodpile" Object.turned();
        PavedPath = "paved_path" Cover.joined(Path);
        Stairs = "stairs" Cover.turned();
        Wheat = "wheat" Detail;
        Cabbages = "cabbages" Detail;
        Pumpkins = "pumpkins" Detail;
        FlowerPot = "flower_pot" Detail;
    }
    Castle {
        Flagstones = "flagstones" Block;
        Masonry = "masonry" Block;
        Marble = "marble" Block;
        Chequer = "chequer" Block;
        StoneWall = "stone_wall" Object.wall();
        StoneDoor = "stone_door" Object.door();
        StoneWindow = "stone_window" Object.window();
        Arch = "arch" Object.door();
        Portcullis = "portcullis" Object.window();
        Battlement = "battlement" Object.joined(Fence);
        Tower = "tower" Object.tall();
        Keep = "keep" Object.tall();
        RuinWall = "ruin_wall" Object.joined(Fence);
        RuinArch = "ruin_arch" Object.turned().passable();
        Idol = "idol" Object.turned().tall();
        Pillar = "pillar" Object.tall();
        Statue = "statue" Object.turned().tall();
        Throne = "throne" Object.turned();
        Banner = "banner" Object.turned();
        Armour = "armour" Object.turned();
        WeaponRack = "weapon_rack" Object.turned();
        Target = "target" Object.turned();
        Brazier = "brazier" Object.glowing(6, FIRE);
        RedCarpet = "red_carpet" Cover.joined(Rug);
    }
    Dungeon {
        DungeonFloor = "dungeon_floor" Block;
        CrackedFloor = "cracked_floor" Block;
        DarkRock = "dark_rock" Block;
        Lava = "lava" Block.liquid().glowing(2, FIRE);
        Slime = "slime" Block.liquid();
        Plain = "plain" Block;
        DungeonWall = "dungeon_wall" Object.wall();
        DungeonDoor = "dungeon_door" Object.door();
        Bars = "bars" Object.window();
        BrokenPillar = "broken_pillar" Object;
        Altar = "altar" Object.turned().shelf(9);
        Sarcophagus = "sarcophagus" Object.turned();
        Gravestone = "gravestone" Object.turned();
        Chest = "chest" Object.turned();
        Cage = "cage" Object;
        Stalagmite = "stalagmite" Object;
        Crystal = "crystal" Object.glowing(4, MAGIC);
        Cauldron = "cauldron" Object;
        Portal = "portal" Object.turned().glowing(5, MAGIC);
        Grate = "grate" Cover;
        Trapdoor = "trapdoor" Cover;
        Rune = "rune" Cover.glowing(2, MAGIC);
        Puddle = "puddle" Cover;
        Torch = "torch" Detail.glowing(6, FIRE);
        Spikes = "spikes" Detail;
        Bones = "bones" Detail;
        Rubble = "rubble" Detail;
        Cobweb = "cobweb" Detail;
        Gold = "gold" Detail;
        Lever = "lever" Detail;
    }
    Interiors {
        Floorboards = "floorboards" Block;
        Parquet = "parquet" Block;
        KitchenTiles = "kitchen_tiles" Block;
        Table = "table" Object.joined(Table).shelf(8);
        RoundTable = "round_table" Object.shelf(8);
        Counter = "counter" Object.joined(Table).shelf(10);
        Chair = "chair" Object.turned().passable();
        Stool = "stool" Object.passable();
        Bench = "bench" Object.turned().passable();
        Bed = "bed" Object.turned();
        Bookcase = "bookcase" Object.turned().tall();
        Wardrobe = "wardrobe" Object.turned().tall();
        Dresser = "dresser" Object.turned();
        Fireplace = "fireplace" Object.turned().glowing(6, FIRE);
        Keg = "keg" Object.turned();
        Lectern = "lectern" Object.turned();
        NoticeBoard = "notice_board" Object.turned();
        PottedPlant = "potted_plant" Object;
        Candelabra = "candelabra" Object.glowing(4, LAMP);
        BlueRug = "blue_rug" Cover.joined(Rug);
        Pelt = "pelt" Cover;
        Candle = "candle" Detail.glowing(3, LAMP);
        Lantern = "lantern" Detail.glowing(5, LAMP);
        Books = "books" Detail;
        Meal = "meal" Detail;
        Tankards = "tankards" Detail;
        Potions = "potions" Detail;
        Chart = "chart" Detail;
    }
}

impl Tile {
    pub const fn rules(self) -> &'static TileRules {
        &RULES[self as usize]
    }

    pub const fn name(self) -> &'static str {
        self.rules().name
    }
}
