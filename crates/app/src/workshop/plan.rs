//! How to make a board: a [`BoardSource`] whose every value has been checked.

use std::sync::Arc;

use skerry_maps::{
    Grid, HeightMap, HeightOptions, Imported, Map, MapError, Picture, Progress, Showcase,
};
use skerry_sim::{Backdrop, Board, Name};
use skerry_world::{
    BoardSize, Climate, Layer, Recipe, SEA_LEVEL, Seed, Stack, TILES, Terrain, Tile, TilePos,
};

use super::{Content, Holding, damaged};
use crate::autosave::hash_ahead;
use crate::{BoardSource, Notice, PictureUse};

const BLANK_NAME: &str = "New board";
/// Clear of the waves.
const BLANK_HEIGHT: i16 = SEA_LEVEL + 1;

pub(crate) enum Plan {
    Blank { size: BoardSize, ground: Option<Tile>, backdrop: Backdrop },
    Seed(Recipe),
    Showcase(Showcase),
    Cut { world: Terrain, middle: TilePos, size: BoardSize },
    Ready(Map),
    Imported(Map),
    Copy(Holding),
    BattleMap(Arc<Picture>, Grid),
    Heights(Arc<HeightMap>, HeightOptions),
}

pub(crate) struct Made {
    pub map: Map,
    /// What could not be kept.
    pub warnings: Vec<String>,
    /// Whether it came from the file that the player opened, which is then done with.
    pub is_import: bool,
}

/// What a blank board can be made of.
pub(crate) fn grounds() -> impl Iterator<Item = Tile> {
    let is_ground = |tile: &Tile| {
        let rules = tile.rules();
        rules.layer == Layer::Block && rules.opaque && !rules.solid
    };
    TILES.iter().copied().filter(is_ground)
}

impl Plan {
    /// `here` is the world that the player is exploring, and where they are in it.
    pub fn new(
        source: BoardSource,
        here: Option<(&Terrain, TilePos)>,
        import: Option<&Content>,
    ) -> Result<Self, Notice> {
        Ok(match source {
            BoardSource::Blank { width, height, ground, backdrop } => {
                let find = |name: String| {
                    let tile = grounds().find(|tile| tile.name() == name);
                    tile.ok_or_else(|| Notice::no_such("ground", &name))
                };
                let ground = ground.map(find).transpose()?;
                Self::Blank { size: size(width, height)?, ground, backdrop: backdrop.into() }
            }
            BoardSource::Seed { recipe } => Self::Seed(Recipe {
                seed: Seed::new(&recipe.seed)?,
                size: size(recipe.width, recipe.height)?,
                land: recipe.land.min(100),
                ruggedness: recipe.ruggedness.min(100),
                forest: recipe.forest.min(100),
                climate: climate(&recipe.climate)?,
            }),
            BoardSource::Showcase { id } => {
                Self::Showcase(Showcase::named(&id).ok_or_else(|| Notice::no_such("board", &id))?)
            }
            BoardSource::Here { width, height } => {
                let (world, middle) = here.ok_or(Notice::NotExploring)?;
                Self::Cut { world: world.clone(), middle, size: size(width, height)? }
            }
            BoardSource::Import { picture } => Self::of_import(import, picture)?,
        })
    }

    fn of_import(import: Option<&Content>, used: Option<PictureUse>) -> Result<Self, Notice> {
        Ok(match (import, used) {
            (Some(Content::Board(map)), _) => Self::Imported(map.clone()),
            (
                Some(Content::Picture(picture, _)),
                Some(PictureUse::BattleMap { cell, offset_x, offset_y }),
            ) => Self::BattleMap(
                picture.clone(),
                Grid { square: cell, offset: [offset_x, offset_y] },
            ),
            (
                Some(Content::Picture(_, heights)),
                Some(PictureUse::Heights { sea_level, side, relief, forest, climate: name }),
            ) => Self::Heights(
                heights.clone(),
                HeightOptions { side, sea_level, relief, forest, climate: climate(&name)? },
            ),
            (Some(Content::Picture(..)), None) => {
                return Err(not_made("say whether the picture is a battle map or heights"));
            }
            (Some(Content::Campaign(_)) | None, _) => {
                return Err(not_made("no map has been opened"));
            }
        })
    }

    /// It is slow.
    pub fn make(self, progress: &Progress) -> Result<Made, MapError> {
        let is_import = matches!(self, Self::Imported(_) | Self::BattleMap(..) | Self::Heights(..));
        let mut warnings = Vec::new();
        let mut unwrap = |imported: Imported| {
            warnings = imported.warnings;
            imported.map
        };
        let map: Map = match self {
            Self::Blank { size, ground, backdrop } => {
                let column =
                    ground.map(|tile| Stack::ground(tile, BLANK_HEIGHT)).unwrap_or_default();
                let terrain = Terrain::board(size, |_, stack| stack.clone_from(&column));
                Board { backdrop, ..bare(BLANK_NAME, terrain)? }.into()
            }
            Self::Seed(recipe) => bare(recipe.seed.as_str(), recipe.grow())?.into(),
            Self::Showcase(showcase) => showcase.board().into(),
            Self::Cut { world, middle, size } => cut(&world, middle, size, progress)?.into(),
            Self::Ready(map) | Self::Imported(map) => map,
            Self::Copy(original) => original.into_map()?,
            Self::BattleMap(picture, grid) => unwrap(picture.battle_map(grid, progress)?),
            Self::Heights(heights, options) => unwrap(heights.import(&options, progress)?),
        };
        progress.report(1, 1)?;
        hash_ahead(&map.board);
        Ok(Made { map, warnings, is_import })
    }

    /// The board's size, and a map that looks like it and is quicker to make. A battle map has
    /// none: the page lays the grid over its picture.
    pub fn sketch(self, progress: &Progress) -> Result<([u32; 2], Option<Map>), MapError> {
        let (size, terrain) = match self {
            Self::Seed(recipe) => (recipe.size, Some(recipe.preview())),
            Self::Heights(heights, options) => {
                (heights.board_size(&options)?, Some(heights.preview(&options)?))
            }
            Self::BattleMap(picture, grid) => (grid.board_size(picture.size())?, None),
            whole => {
                let map = whole.make(progress)?.map;
                return Ok((crate::size_of_board(&map.board), Some(map)));
            }
        };
        let board = terrain.map(|terrain| bare(BLANK_NAME, terrain)).transpose()?;
        Ok(([size.width(), size.height()], board.map(Into::into)))
    }
}

fn cut(
    world: &Terrain,
    middle: TilePos,
    size: BoardSize,
    progress: &Progress,
) -> Result<Board, MapError> {
    let centre = size.rect().middle();
    let (corner, mut reader) = (middle.offset(-centre.x, -centre.y), world.reader());
    let (regions, mut begun) = (size.rect().regions().count(), 0);
    let terrain = Terrain::board(size, |tile, stack| {
        begun += usize::from(tile.column() == 0);
        if !progress.is_cancelled() {
            let source = corner.offset(tile.x, tile.y);
            reader.region(source.region()).read(source.column(), stack);
            _ = progress.report(begun - 1, regions);
        }
    });
    let place = world.generator().map(|generator| generator.place_at(middle).name);
    bare(place.as_deref().unwrap_or(BLANK_NAME), terrain)
}

fn bare(name: &str, terrain: Terrain) -> Result<Board, MapError> {
    Ok(Board::new(Name::new(name).or_else(|_| Name::new(BLANK_NAME)).map_err(damaged)?, terrain))
}

fn size(width: u32, height: u32) -> Result<BoardSize, Notice> {
    BoardSize::new(width.into(), height.into()).map_err(not_made)
}

fn climate(name: &str) -> Result<Climate, Notice> {
    Climate::named(name).ok_or_else(|| Notice::no_such("climate", name))
}

fn not_made(cause: impl ToString) -> Notice {
    Notice::BoardNotMade { detail: cause.to_string() }
}
