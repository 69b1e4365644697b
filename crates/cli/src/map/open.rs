//! Any file that holds a map, read by what is in it rather than by its name.

use std::path::Path;

use clap::Args;
use serde::Serialize;
use skerry_maps::archive::{self, Archive, Backup};
use skerry_maps::limits::{MAX_IMPORT_BYTES, MAX_RELIEF};
use skerry_maps::{FileKind, Grid, HeightOptions, Imported, Map, Picture, Progress};
use skerry_maps::{import_tiled, sniff};
use skerry_native::{Folder, read_file};
use skerry_world::Climate;

use crate::Outcome;
use crate::output::warn;
use crate::place::Place;

/// What is to be made of a file that could be read in more than one way.
#[derive(Args, Default)]
pub struct Reading {
    /// One of a campaign's boards, by name or by number [default: the shown one]
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    board: Option<String>,
    #[command(flatten)]
    battle_map: BattleMap,
    #[command(flatten)]
    heights: Heights,
}

#[derive(Args, Default, PartialEq)]
#[group(id = "as_battle_map", conflicts_with = "as_heights")]
#[command(next_help_heading = "Reading a picture as a battle map")]
struct BattleMap {
    /// Lay the picture on the ground, and look for its grid
    #[arg(long)]
    battle_map: bool,
    /// The side of a square
    #[arg(long, value_name = "PIXELS", allow_negative_numbers = true)]
    square: Option<f64>,
    /// The squares from the left edge to the right
    #[arg(long, value_name = "N", conflicts_with = "square", allow_negative_numbers = true)]
    across: Option<f64>,
    /// Pixels from the left and top edges to a grid line
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    offset: Option<Place>,
}

#[derive(Args, Default, PartialEq)]
#[group(id = "as_heights")]
#[command(next_help_heading = "Reading a picture as heights, as is the default")]
struct Heights {
    /// The height of the shore, where black is 0 and white is 1 [default: 0.3]
    #[arg(long, value_name = "LEVEL", allow_negative_numbers = true)]
    sea_level: Option<f64>,
    /// The board's longer edge [default: a tile to a pixel, where that fits]
    #[arg(long, value_name = "TILES")]
    side: Option<u32>,
    /// Steps from black to white [default: to suit the size]
    #[arg(long, value_name = "STEPS", value_parser = clap::value_parser!(u8).range(1..=i64::from(MAX_RELIEF)))]
    relief: Option<u8>,
    /// How much of the fertile land is wooded
    #[arg(long, value_name = "PERCENT", value_parser = super::percent())]
    forest: Option<u8>,
    #[arg(long, value_parser = super::climate())]
    climate: Option<Climate>,
}

pub struct Opened {
    pub imported: Imported,
    /// The campaign that the board is from, unless a board of it was asked for.
    pub campaign: Option<Backup>,
}

/// A campaign's name, and its boards'.
#[derive(Serialize)]
pub struct Contents {
    pub name: String,
    pub boards: Vec<String>,
}

/// For a command that has no options for reading, and no progress bar.
pub fn open_map(path: &Path) -> Outcome<Map> {
    let Imported { map, warnings, .. } =
        Reading::default().open(path, &Progress::default())?.imported;
    warn(&warnings);
    Ok(map)
}

impl Opened {
    pub fn contents(&self) -> Outcome<Option<Contents>> {
        let Some(Backup { name, boards, .. }) = &self.campaign else { return Ok(None) };
        let boards = boards.iter().map(|(_, board)| Ok(board.unpack()?.name.to_string()));
        Ok(Some(Contents { name: name.to_string(), boards: boards.collect::<Outcome<_>>()? }))
    }
}

impl Reading {
    pub fn open(&self, path: &Path, progress: &Progress) -> Outcome<Opened> {
        self.read(path, progress)
            .map_err(|cause| format!("could not read {path:?}: {cause}").into())
    }

    fn read(&self, path: &Path, progress: &Progress) -> Outcome<Opened> {
        let bytes = read_file(path, MAX_IMPORT_BYTES)?;
        let (kind, name) = (sniff(&bytes)?, path.file_name().unwrap_or_default().to_string_lossy());
        if kind != FileKind::Picture && (self.is_battle_map() || self.heights != Heights::default())
        {
            return Err("it is not a picture, and those options are for one".into());
        }
        let imported = match kind {
            FileKind::Skerry => match archive::read(&bytes, progress)? {
                Archive::Board(map) => as_it_is(map),
                Archive::Campaign(backup) => return self.choose_board(backup),
            },
            FileKind::Tiled => import_tiled(&name, &bytes, &mut Folder::of(path), progress)?,
            FileKind::Picture => self.picture(&Picture::decode(&name, &bytes)?, progress)?,
        };
        match self.board {
            Some(_) => Err("it is not a campaign, so it has no boards to choose from".into()),
            None => Ok(Opened { imported, campaign: None }),
        }
    }

    fn choose_board(&self, backup: Backup) -> Outcome<Opened> {
        let imported = as_it_is(Archive::Campaign(backup.clone()).into_map()?);
        let whole = Opened { imported, campaign: Some(backup) };
        let Some(wanted) = &self.board else { return Ok(whole) };
        let names = whole.contents()?.map_or_else(Vec::new, |it| it.boards);
        let index = names.iter().position(|name| name == wanted);
        let index = index.or_else(|| wanted.parse::<usize>().ok()?.checked_sub(1));
        let chosen = whole.campaign.zip(index).and_then(|(backup, index)| {
            Some(Backup { shown: backup.boards.get(index)?.0, ..backup })
        });
        let chosen = chosen.ok_or_else(|| format!("it has no board {wanted:?}, only {names:?}"))?;
        Ok(Opened { imported: as_it_is(Archive::Campaign(chosen).into_map()?), campaign: None })
    }

    fn is_battle_map(&self) -> bool {
        self.battle_map != BattleMap::default()
    }

    fn picture(&self, picture: &Picture, progress: &Progress) -> Outcome<Imported> {
        if self.is_battle_map() {
            let BattleMap { square, across, offset, .. } = self.battle_map;
            let grid = match (square, across) {
                (Some(square), _) => Grid { square, offset: [0.0; 2] },
                (None, Some(squares)) => Grid::across(picture.size()[0], squares),
                (None, None) => picture.guess_grid(),
            };
            let offset = offset.map_or(grid.offset, |Place(pixels)| pixels);
            return Ok(picture.battle_map(Grid { offset, ..grid }, progress)?);
        }
        let (heights, asked) = (picture.heights(), &self.heights);
        let usual = heights.options();
        let options = HeightOptions {
            side: asked.side.unwrap_or(usual.side),
            sea_level: asked.sea_level.unwrap_or(usual.sea_level),
            relief: asked.relief.unwrap_or(usual.relief),
            forest: asked.forest.unwrap_or(usual.forest),
            climate: asked.climate.unwrap_or(usual.climate),
        };
        Ok(heights.import(&options, progress)?)
    }
}

fn as_it_is(map: Map) -> Imported {
    let (cells, objects) = (map.board.tile_count(), map.board.pieces.len() + map.board.areas.len());
    Imported { map, cells: cells as usize, objects, warnings: Vec::new() }
}
