//! `map`: boards as files. They are made, described, exported and imported with no game running.

mod export;
mod import;
mod new;
mod open;
pub mod task;

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand};
use serde::Serialize;
use skerry_app::{ExportFormat, Target, write_map};
use skerry_maps::export::Format as FileFormat;
use skerry_maps::{Info, Map, Progress};
use skerry_native::{FileTarget, PosterPainter};
use skerry_world::Climate;

pub use self::open::{Reading, open_map};
use crate::Outcome;
use crate::output::Format;

#[derive(Subcommand)]
pub enum Command {
    /// Cut a board from a world, grow an island, or copy a board that comes with Skerry
    New(new::Arguments),
    /// Count what is on a board, and hash it
    Info(InfoArguments),
    /// Write a board as a picture, a Tiled map, a Universal VTT file or a Skerry file
    Export(export::Arguments),
    /// Make a board of a Tiled map, a height map or a drawn battle map
    Import(import::Arguments),
    /// Write all the built-in art as one picture, with its index and licence beside it
    Atlas(export::AtlasArguments),
}

#[derive(Args)]
pub struct InfoArguments {
    /// A Skerry file, or anything that `import` reads
    file: PathBuf,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Serialize)]
struct Description {
    #[serde(flatten)]
    info: Info,
    #[serde(skip_serializing_if = "Option::is_none")]
    campaign: Option<open::Contents>,
}

pub fn run(command: Command, format: Format) -> Outcome {
    match command {
        Command::New(arguments) => new::run(arguments, format),
        Command::Info(arguments) => info(arguments, format),
        Command::Export(arguments) => export::run(arguments, format),
        Command::Import(arguments) => import::run(arguments, format),
        Command::Atlas(arguments) => export::atlas(arguments, format),
    }
}

fn info(InfoArguments { file, reading }: InfoArguments, format: Format) -> Outcome {
    let description = task::run("Reading", |progress| {
        let opened = reading.open(&file, progress)?;
        let campaign = opened.contents()?;
        Ok(Description { info: Info::of(&opened.imported.map.board), campaign })
    })?;
    let mut text = describe(&description.info);
    if let Some(open::Contents { name, boards }) = &description.campaign {
        text += &format!("\nIt is in the campaign {name:?}, whose boards are:");
        text.extend((1..).zip(boards).map(|(number, name)| format!("\n{number:>4}  {name}")));
    }
    format.print(description, text)
}

fn describe(Info { name, width, height, tiles, pieces, areas, hash }: &Info) -> String {
    format!(
        "{name:?}: {width}×{height}; tiles {tiles}, pieces {pieces}, areas {areas}; hash {hash}"
    )
}

/// Where a command writes. It is checked first, so that no slow work is done for nothing.
pub struct Out<'a> {
    path: &'a Path,
    target: Box<FileTarget>,
}

impl<'a> Out<'a> {
    pub fn at(path: &'a Path) -> Outcome<Self> {
        let target = Box::new(FileTarget::at(path));
        target.check().map_err(|cause| unwritten(path, cause))?;
        Ok(Self { path, target })
    }

    fn ending_in(format: FileFormat, path: &'a Path) -> Outcome<Self> {
        if format_of(path) != Some(format) {
            return Err(format!("{path:?} should end in .{}", format.extension()).into());
        }
        Self::at(path)
    }

    fn write_map(self, map: &Map, format: ExportFormat, progress: &Progress) -> Outcome {
        self.write(progress, |target| {
            Ok(pollster::block_on(write_map(map, format, target, &mut PosterPainter, progress))?)
        })
    }

    pub fn write(
        mut self,
        progress: &Progress,
        fill: impl FnOnce(&mut dyn Target) -> Outcome,
    ) -> Outcome {
        let outcome = fill(&mut *self.target).and_then(|()| {
            progress.report(1, 1)?;
            Ok(self.target.commit().map(drop)?)
        });
        outcome.map_err(|cause| unwritten(self.path, cause).into())
    }
}

fn unwritten(path: &Path, cause: impl std::fmt::Display) -> String {
    format!("could not write {path:?}: {cause}")
}

fn format_of(path: &Path) -> Option<FileFormat> {
    FileFormat::of_extension(path.extension()?.to_str()?)
}

fn climate() -> impl TypedValueParser<Value = Climate> {
    PossibleValuesParser::new(Climate::ALL.map(Climate::name))
        .try_map(|name| Climate::named(&name).ok_or("there is no such climate"))
}

fn percent() -> impl TypedValueParser<Value = u8> {
    clap::value_parser!(u8).range(0..=100)
}
