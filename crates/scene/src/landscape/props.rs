//! Gives a sprite to each tile that is not natural ground.

use std::sync::LazyLock;

use skerry_atlas::Sprite;
use skerry_frame::{Prop, STEP_HEIGHT, WRAP_TILES};
use skerry_world::{
    Dressed, Layer, Look, RegionPos, SEA_LEVEL, TILES, Theme, Tile, TilePos, TileRect, TileRef,
};

use super::outlook::Outlook;
use super::own_art::OwnCell;

/// Sixteenths of a tile that a growing thing may stand off its tile's centre, in a world. That
/// hides the grid, which a board has no wish to do.
const NUDGE: u8 = 3;
/// See [`Prop::sink`]: a block's top and a path then lie between the ground and a shadow.
const BLOCK_SINK: u8 = 6;
const COVER_SINK: u8 = 20;

static SPRITES: LazyLock<Vec<Option<Sprite>>> = LazyLock::new(|| {
    let sprites = &skerry_atlas::manifest().sprites;
    TILES.iter().map(|tile| sprites.get(&format!("tile/{}", tile.name())).copied()).collect()
});

pub fn sprite_of(tile: Tile) -> Option<Sprite> {
    SPRITES[tile as usize]
}

/// But for `own`, the parts of a [`skerry_frame::RegionMesh`] that have the same names.
#[derive(Default)]
pub struct Placed {
    pub sunken_props: Vec<Prop>,
    pub props: Vec<Prop>,
    pub masonry: Vec<Prop>,
    pub own: Vec<OwnCell>,
}

pub fn place(outlook: &Outlook, pos: RegionPos) -> Placed {
    let (mut placed, mut reader, mut column) =
        (Placed::default(), outlook.terrain.reader(), Vec::new());
    let is_world = outlook.bounds().is_none();
    for at in TileRect::from(pos).tiles() {
        // What stands in thick fog would hide what is behind it, and give its own shape away.
        let is_concealed = outlook.conceals(at);
        let wanted = |tile: &TileRef| {
            let rules = tile.rules();
            rules.look != Look::Natural && (!is_concealed || rules.layer == Layer::Block)
        };
        reader.dress(at, outlook.ceiling, wanted, &mut column);
        for dressed in column.iter().filter(|it| !it.is_buried) {
            match dressed.tile {
                TileRef::Own { layer, index } => {
                    placed.own.push(OwnCell { layer, index, at, level: dressed.level });
                }
                _ => placed.add(dressed, at, is_world),
            }
        }
    }
    placed
}

impl Placed {
    fn add(&mut self, dressed: &Dressed, at: TilePos, is_world: bool) {
        let Some(sprite) = dressed.tile.built_in().and_then(sprite_of) else { return };
        let (rules, level) = (dressed.tile.rules(), dressed.level);
        let pixels =
            |level: i16| level.saturating_mul(STEP_HEIGHT as i16).saturating_add(dressed.lift);
        // The sea floor is drawn flat, so all that lies on it is placed at the sea's level.
        let (list, height, sink) = match rules.layer {
            Layer::Block if level < SEA_LEVEL - 1 => return,
            Layer::Block => (&mut self.masonry, pixels(level), BLOCK_SINK),
            Layer::Cover | Layer::Detail if level < SEA_LEVEL => (&mut self.sunken_props, 0, 0),
            Layer::Cover => (&mut self.masonry, pixels(level), COVER_SINK),
            Layer::Roof => (&mut self.masonry, pixels(level), 0),
            Layer::Detail if dressed.lift > 0 => (&mut self.masonry, pixels(level), 0),
            _ => (&mut self.props, pixels(level), 0),
        };
        let [_, across, down, phase, ..] = at.scramble(0).to_be_bytes();
        let is_nudged = is_world
            && rules.theme == Theme::Nature
            && rules.look == Look::Varied
            && matches!(rules.layer, Layer::Object | Layer::Detail)
            && dressed.tile != Tile::Campfire.into();
        let place = |tile: i64, chance: u8| {
            let nudge = if is_nudged { chance % (2 * NUDGE + 1) } else { NUDGE };
            (tile.rem_euclid(WRAP_TILES) * 16 + 8) as i16 + i16::from(nudge) - i16::from(NUDGE)
        };
        let heading = u16::from(dressed.heading) % sprite.headings.max(1);
        let step = u16::from(dressed.is_stub).min(sprite.steps.saturating_sub(1));
        list.push(Prop {
            place: [place(at.x, across), place(at.y, down), height],
            first_frame: (sprite.first + heading * sprite.steps + step) as i16,
            steps: if sprite.rate == 0 { 1 } else { sprite.steps.max(1) as u8 },
            rate: sprite.rate,
            // A pool or a stream moves as one.
            phase: if sink > 0 { 0 } else { phase },
            sink,
            give: dressed.tile.built_in().map_or(0.0, give),
        });
    }
}

/// See [`Prop::give`].
fn give(tile: Tile) -> f32 {
    use Tile::*;
    match tile {
        Pine | SnowyPine | Bush | Hibiscus | DragonTree => 0.6,
        Oak | AutumnOak | BlossomTree | Maple | JungleTree => 0.8,
        Birch | GoldenBirch | Palm | BananaPlant => 1.3,
        TallGrass | Fern | Reeds | Wheat | Heather => 2.5,
        _ => 0.0,
    }
}
