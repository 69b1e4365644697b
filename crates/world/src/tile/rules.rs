//! What the rules, the editor and the exports know of a tile.

/// The height of a wall in steps, and so how far above its floor a roof is laid.
pub const WALL_STEPS: i16 = 4;

/// How a tile sits in its column. A cell holds one tile of each layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// Fills its cell, and can be stood on.
    Block,
    /// A board's own art.
    Own,
    /// Lies flat on a block: a path or a rug.
    Cover,
    /// Stands on a block: a tree, a wall or a table.
    Object,
    /// Small, and lies on top of whatever else is there: flowers or a torch.
    Detail,
    /// Rests on walls, [`WALL_STEPS`] above the floor.
    Roof,
    /// Never stored: painting it digs the ground down to this many steps under the sea.
    Sea(u8),
}

/// Which heading of its sprite a tile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Ground that the renderer rounds and paints by itself. Its sprite is a plain block.
    Natural,
    /// Any heading, chosen by its place.
    Varied,
    /// Four headings: its front faces +x, +y, −x or −y, as the builder turned it.
    Turned,
    /// Sixteen headings: a bit for each neighbour of its family, 1 at +x, 2 at +y, 4 at −x, 8 at −y.
    Joined(Family),
    /// Two headings, set in a run of its family along x or along y: a door or a window.
    Set(Family),
    /// Sixteen headings: a bit for each corner that is a step up, 1 at (−x, −y), 2 at (+x, −y),
    /// 4 at (−x, +y), 8 at (+x, +y).
    Sloped,
}

/// Tiles that join up with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Its sprite's second step is a stub, shown where a height slice cuts it.
    Wall,
    Fence,
    Path,
    Rug,
    Table,
}

/// A shelf of the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Nature,
    Harbour,
    Village,
    Castle,
    Dungeon,
    Interiors,
}

impl Theme {
    pub const ALL: [Self; 6] =
        [Self::Nature, Self::Harbour, Self::Village, Self::Castle, Self::Dungeon, Self::Interiors];

    pub const fn name(self) -> &'static str {
        ["nature", "harbour", "village", "castle", "dungeon", "interiors"][self as usize]
    }
}

/// What a tile does to a line of sight, for tools that work one out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Clear,
    Wall,
    Door,
    Window,
    /// A pillar, a trunk or another thing that stands alone.
    Obstacle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Light {
    /// In tiles.
    pub range: u8,
    pub colour: [u8; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileRules {
    /// The name that saves and maps store; its sprite is `tile/<name>`.
    pub name: &'static str,
    pub theme: Theme,
    pub layer: Layer,
    pub look: Look,
    /// Hides all of its cell.
    pub opaque: bool,
    /// Stops people and ships. For a block, it cannot be stood on.
    pub solid: bool,
    /// How many pixels above its floor a [`Layer::Detail`] in the same cell lies.
    pub shelf: u8,
    pub sight: Sight,
    pub light: Option<Light>,
}

impl TileRules {
    pub(super) const OWN: Self = Self::new("own", Theme::Nature, Layer::Own);

    pub(super) const fn new(name: &'static str, theme: Theme, layer: Layer) -> Self {
        Self {
            name,
            theme,
            layer,
            look: Look::Varied,
            opaque: matches!(layer, Layer::Block),
            solid: matches!(layer, Layer::Object),
            shelf: 0,
            sight: Sight::Clear,
            light: None,
        }
    }

    pub(super) const fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub(super) const fn natural(self) -> Self {
        self.look(Look::Natural)
    }

    pub(super) const fn turned(self) -> Self {
        self.look(Look::Turned)
    }

    pub(super) const fn joined(self, family: Family) -> Self {
        self.look(Look::Joined(family))
    }

    pub(super) const fn wall(self) -> Self {
        Self { sight: Sight::Wall, ..self.joined(Family::Wall).shelf(6 * WALL_STEPS as u8) }
    }

    pub(super) const fn door(self) -> Self {
        Self { look: Look::Set(Family::Wall), sight: Sight::Door, ..self.wall().passable() }
    }

    pub(super) const fn window(self) -> Self {
        Self { look: Look::Set(Family::Wall), sight: Sight::Window, ..self.wall() }
    }

    /// A block with gaps, which is laid over the ground or the sea rather than in it.
    pub(super) const fn deck(self) -> Self {
        Self { opaque: false, ..self }
    }

    pub(super) const fn liquid(self) -> Self {
        Self { solid: true, ..self }
    }

    pub(super) const fn passable(self) -> Self {
        Self { solid: false, ..self }
    }

    pub(super) const fn tall(self) -> Self {
        Self { sight: Sight::Obstacle, ..self }
    }

    pub(super) const fn shelf(self, shelf: u8) -> Self {
        Self { shelf, ..self }
    }

    pub(super) const fn glowing(self, range: u8, colour: [u8; 3]) -> Self {
        Self { light: Some(Light { range, colour }), ..self }
    }

    /// The family that this tile joins, or is set in.
    pub const fn family(&self) -> Option<Family> {
        match self.look {
            Look::Joined(family) | Look::Set(family) => Some(family),
            _ => None,
        }
    }
}
