//! The parts of the view model that never change.

use skerry_lockstep::chat::limits::MAX_TEXT_CHARACTERS;
use skerry_maps::Showcase;
use skerry_sim::limits::{
    MAX_NAME_CHARACTERS, MAX_NOTES_BYTES, MAX_PIECE_SIZE, MAX_PRESENT_PLAYERS,
};
use skerry_sim::{Avatar, Figure, Player, Status};
use skerry_world::limits::{MAX_BOARD_SIDE, MAX_BRUSH_SIZE, MAX_SCATTER_TILES};
use skerry_world::{
    BoardSize, Climate, Family, Layer, Look, MAX_SEED_BYTES, Seed, TILES, Theme, Tile,
};

use crate::chance::capitalised;
use crate::limits::{MAX_EXPORT_SCALE, MAX_TOKEN_FILE_BYTES, UI_SCALES};
use crate::workshop::grounds;
use crate::{
    Catalogue, FigureEntry, Limits, Recipe, ShowcaseEntry, TileEntry, TileKind, css_paint,
};

/// A board from a seed, unless the player says otherwise: room for an evening's play.
const USUAL_SIDE: u32 = 64;

pub(super) fn limits() -> Limits {
    Limits {
        avatars: Avatar::ALL.map(|avatar| avatar.name().into()).into(),
        max_name_length: MAX_NAME_CHARACTERS as u32,
        max_seed_bytes: MAX_SEED_BYTES as u32,
        max_players: MAX_PRESENT_PLAYERS as u32,
        max_export_scale: MAX_EXPORT_SCALE,
        max_chat_length: MAX_TEXT_CHARACTERS as u32,
        max_board_side: MAX_BOARD_SIDE,
        max_brush_size: MAX_BRUSH_SIZE.into(),
        max_scatter_tiles: MAX_SCATTER_TILES as u32,
        max_piece_size: MAX_PIECE_SIZE.into(),
        max_poster_side: skerry_scene::MAX_POSTER_SIDE,
        max_relief: skerry_maps::limits::MAX_RELIEF.into(),
        max_notes_bytes: MAX_NOTES_BYTES as u32,
        max_token_file_bytes: MAX_TOKEN_FILE_BYTES as u32,
        min_ui_scale: *UI_SCALES.start(),
        max_ui_scale: *UI_SCALES.end(),
    }
}

pub(super) fn catalogue() -> Catalogue {
    let figure = |it: &Figure| FigureEntry { id: it.name().into(), size: it.usual_size() };
    let showcase = |it: &Showcase| ShowcaseEntry {
        id: it.name().into(),
        name: capitalised(it.name()).replace('-', " "),
    };
    Catalogue {
        themes: Theme::ALL.map(|theme| theme.name().into()).into(),
        tiles: TILES.iter().copied().map(tile_entry).collect(),
        grounds: grounds().map(|tile| tile.name().into()).collect(),
        figures: Figure::ALL.iter().map(figure).collect(),
        statuses: Status::ALL.iter().map(|status| status.name().into()).collect(),
        colours: (0..Player::COLOURS).map(css_paint).collect(),
        climates: Climate::ALL.iter().map(|climate| climate.name().into()).collect(),
        recipe: usual_recipe(String::new()),
        showcases: Showcase::ALL.iter().map(showcase).collect(),
    }
}

pub(super) fn usual_recipe(seed: String) -> Recipe {
    let (width, height) = (USUAL_SIDE, USUAL_SIDE);
    let usual = BoardSize::new(width.into(), height.into()).map(|size| {
        let it = skerry_world::Recipe::new(Seed::default(), size);
        (it.land, it.ruggedness, it.forest, it.climate.name())
    });
    let (land, ruggedness, forest, climate) = usual.unwrap_or_default();
    Recipe { seed, width, height, land, ruggedness, forest, climate: climate.into() }
}

fn tile_entry(tile: Tile) -> TileEntry {
    let rules = tile.rules();
    let kind = match (rules.layer, rules.family()) {
        (_, Some(Family::Wall | Family::Fence)) => TileKind::Wall,
        (Layer::Block | Layer::Sea(_) | Layer::Own, _) => TileKind::Ground,
        (Layer::Cover, _) => TileKind::Cover,
        (Layer::Object, _) => TileKind::Object,
        (Layer::Detail, _) => TileKind::Detail,
        (Layer::Roof, _) => TileKind::Roof,
    };
    let (id, theme) = (rules.name.into(), rules.theme.name().into());
    TileEntry { id, theme, kind, turns: rules.look == Look::Turned }
}
