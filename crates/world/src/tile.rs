//! The table of tiles: what the rules know of each. The baker verifies it against the art.

/// How a tile sits in its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// Fills its cell, and can be stood on.
    Block,
    /// Lies on top of a block.
    Overlay,
}

/// What the rules read of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileRules {
    /// The name that saves and maps store; its sprite is `tile/<name>`.
    pub name: &'static str,
    pub layer: Layer,
    /// Hides all of its cell.
    pub opaque: bool,
    /// Stops people and ships.
    pub solid: bool,
}

const fn block(name: &'static str) -> TileRules {
    TileRules { name, layer: Layer::Block, opaque: true, solid: true }
}

const fn obstacle(name: &'static str) -> TileRules {
    TileRules { name, layer: Layer::Overlay, opaque: false, solid: true }
}

const fn decoration(name: &'static str) -> TileRules {
    TileRules { name, layer: Layer::Overlay, opaque: false, solid: false }
}

macro_rules! tiles {
    ($($tile:ident = $rules:expr,)*) => {
        /// A built-in tile. Only its name is stable, never its place in this list.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Tile { $($tile,)* }

        /// Every built-in tile, in the order of the enum.
        pub const TILES: &[Tile] = &[$(Tile::$tile,)*];

        const RULES: &[TileRules] = &[$($rules,)*];
    };
}

tiles! {
    Sand = block("sand"),
    Grass = block("grass"),
    Moss = block("moss"),
    Soil = block("soil"),
    Rock = block("rock"),
    Snow = block("snow"),
    Seagrass = block("seagrass"),
    Reef = block("reef"),

    Oak = obstacle("oak"),
    AutumnOak = obstacle("autumn_oak"),
    BlossomTree = obstacle("blossom_tree"),
    Pine = obstacle("pine"),
    Palm = obstacle("palm"),
    Bush = obstacle("bush"),
    Boulder = obstacle("boulder"),
    Crag = obstacle("crag"),
    Cottage = obstacle("cottage"),
    Lighthouse = obstacle("lighthouse"),
    Campfire = obstacle("campfire"),
    Cargo = obstacle("cargo"),
    SeaRock = obstacle("sea_rock"),

    Flowers = decoration("flowers"),
    TallGrass = decoration("tall_grass"),
    Fern = decoration("fern"),
    Mushrooms = decoration("mushrooms"),
    Pebbles = decoration("pebbles"),
    Shells = decoration("shells"),
    Driftwood = decoration("driftwood"),
    Coral = decoration("coral"),
    Kelp = decoration("kelp"),
}

impl Tile {
    pub fn named(name: &str) -> Option<Self> {
        TILES.iter().copied().find(|tile| tile.name() == name)
    }

    pub const fn rules(self) -> &'static TileRules {
        &RULES[self as usize]
    }

    pub const fn name(self) -> &'static str {
        self.rules().name
    }
}
