//! `map export` and `map atlas`: files for other tools.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;
use skerry_app::{ExportFormat, PngOptions, TileArea, write_files};
use skerry_maps::archive::{self, Archive};
use skerry_maps::export::{self, Format as FileFormat};
use skerry_maps::{Imported, NamedFile};
use skerry_world::limits::MAX_BOARD_SIDE;

use super::open::Opened;
use super::{Out, Reading, format_of, task, unwritten};
use crate::Outcome;
use crate::output::{Format, warn};
use crate::place::{Place, Size};

/// The share of an export's time that goes on reading.
const READING_SHARE: f32 = 0.1;

#[derive(Args)]
#[group(skip)]
pub struct Arguments {
    /// A Skerry file, or anything that `import` reads
    file: PathBuf,
    /// It ends in .png, .tmx, .tmj, .uvtt or .skerry
    out: PathBuf,
    /// Leave out hidden pieces, notes and whatever is under fog
    #[arg(long)]
    for_players: bool,
    /// Write the PNG as a 16-bit height map, a pixel to a tile
    #[arg(long, conflicts_with = "drawing")]
    heights: bool,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    drawing: Drawing,
}

#[derive(Args, Default, PartialEq)]
#[group(id = "drawing")]
#[command(next_help_heading = "Drawing a PNG")]
struct Drawing {
    /// The least corner of the area to draw, in tiles [default: 0,0]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    at: Option<Place>,
    /// The size of that area, in tiles [default: to the board's far corner]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Pixels to each pixel of the art [default: 1]
    #[arg(long, allow_negative_numbers = true)]
    scale: Option<f32>,
    /// From above, on a square grid
    #[arg(long)]
    top_down: bool,
    /// Draw the grid
    #[arg(long)]
    grid: bool,
    /// Draw the clouds
    #[arg(long)]
    clouds: bool,
    /// Leave the pieces out
    #[arg(long)]
    no_pieces: bool,
    /// Lift off roofs and upper storeys, to show the rooms
    #[arg(long)]
    no_roofs: bool,
    /// Draw the sea or the dark beyond the board, which is otherwise transparent
    #[arg(long)]
    background: bool,
}

#[derive(Args)]
pub struct AtlasArguments {
    #[arg(value_name = "OUT.png")]
    out: PathBuf,
}

pub fn run(arguments: Arguments, format: Format) -> Outcome {
    let Arguments { file, out, for_players, reading, .. } = &arguments;
    let kind = arguments.kind().map_err(|cause| unwritten(out, cause))?;
    let target = Out::at(out)?;
    let warnings = task::run("Exporting", |progress| {
        let Opened { imported: Imported { map, warnings, .. }, campaign } =
            reading.open(file, &progress.part(0.0, READING_SHARE))?;
        let progress = progress.part(READING_SHARE, 1.0);
        match campaign {
            _ if *for_players => target.write_map(&map.for_players(), kind, &progress)?,
            Some(backup) if kind == ExportFormat::Skerry => target.write(&progress, |target| {
                let bytes = archive::write(&Archive::Campaign(backup), &progress)?;
                Ok(write_files(vec![NamedFile { name: target.name(), bytes }], target, &progress)?)
            })?,
            _ => target.write_map(&map, kind, &progress)?,
        }
        Ok(warnings)
    })?;
    warn(&warnings);
    print_path(out, format)
}

pub fn atlas(AtlasArguments { out }: AtlasArguments, format: Format) -> Outcome {
    let target = Out::ending_in(FileFormat::Png, &out)?;
    let stem = out.file_stem().unwrap_or_default().to_string_lossy();
    task::run("Exporting", |progress| {
        target.write(progress, |it| Ok(write_files(export::atlas(&stem)?, it, progress)?))
    })?;
    print_path(&out, format)
}

fn print_path(out: &Path, format: Format) -> Outcome {
    let path = out.display().to_string();
    format.print(json!({ "path": path }), &path)
}

impl Arguments {
    fn kind(&self) -> Result<ExportFormat, String> {
        let format = format_of(&self.out);
        Ok(match format.ok_or("it should end in .png, .tmx, .tmj, .uvtt or .skerry")? {
            FileFormat::Png if self.heights => ExportFormat::Heights,
            FileFormat::Png => ExportFormat::Png(self.drawing.options()?),
            _ if self.heights || self.drawing != Drawing::default() => {
                return Err("it is not a PNG, and those options are for one".into());
            }
            FileFormat::Skerry => ExportFormat::Skerry,
            FileFormat::Tmx => ExportFormat::Tmx,
            FileFormat::Tmj => ExportFormat::Tmj,
            FileFormat::Uvtt => ExportFormat::Uvtt,
        })
    }
}

impl Drawing {
    fn options(&self) -> Result<PngOptions, String> {
        let corner = self.at.map(Place::tile).transpose()?.unwrap_or_default();
        let size = self.size.map(|size| size.within(MAX_BOARD_SIDE, "tiles")).transpose()?;
        let [width, height] = size.unwrap_or([MAX_BOARD_SIDE; 2]);
        let [x, y] = [corner.x, corner.y].map(|it| it as i32);
        Ok(PngOptions {
            area: Some(TileArea { x, y, width, height }),
            scale: self.scale.unwrap_or(PngOptions::default().scale),
            top_down: self.top_down,
            grid: self.grid,
            pieces: !self.no_pieces,
            clouds: self.clouds,
            roofs: !self.no_roofs,
            background: self.background,
        })
    }
}
