//! `map import`: another tool's map, or a picture, as a Skerry file.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;
use skerry_app::ExportFormat;
use skerry_maps::Imported;
use skerry_maps::export::Format as FileFormat;

use super::{Out, Reading, task};
use crate::Outcome;
use crate::output::{Format, warn};

#[derive(Args)]
#[group(skip)]
pub struct Arguments {
    /// A Tiled map, or a picture
    #[arg(value_name = "IN")]
    file: PathBuf,
    #[arg(value_name = "OUT.skerry")]
    out: PathBuf,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(Arguments { file, out, reading }: Arguments, format: Format) -> Outcome {
    let target = Out::ending_in(FileFormat::Skerry, &out)?;
    let Imported { cells, objects, warnings, .. } = task::run("Importing", |progress| {
        let imported = reading.open(&file, &progress.part(0.0, 0.8))?.imported;
        target.write_map(&imported.map, ExportFormat::Skerry, &progress.part(0.8, 1.0))?;
        Ok(imported)
    })?;
    if format == Format::Text {
        warn(&warnings);
    }
    let text = format_args!("{}: cells {cells}, objects {objects}", out.display());
    format.print(json!({ "cells": cells, "objects": objects, "warnings": warnings }), text)
}
