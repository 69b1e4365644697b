//! What exports cost, each as a whole process: starting, reading the board, and writing to the disk.

use std::path::PathBuf;
use std::process::Command;

use skerry_maps::Progress;
use skerry_maps::archive::{self, Archive};
use skerry_maps::export::Format;
use tempfile::TempDir;

use super::Figure;
use super::board::wooded;
use super::process::Finished;
use crate::Outcome;
use crate::output::remark;

const SIDE: u32 = 256;
/// Ten times the tiles.
const TENFOLD_SIDE: u32 = 810;
const RUNS: usize = 3;

pub fn export_tmx() -> Outcome<Vec<Figure>> {
    Ok(vec![Original::of(SIDE)?.time("export_tmx", "tmx", &[])?])
}

pub fn export_png() -> Outcome<Vec<Figure>> {
    let original = Original::of(SIDE)?;
    let ours = original.time("export_png", "png", &[])?;
    let (home, tmx) = (original.folder.path(), original.out("tmx"));
    let rasterizer = || {
        let mut command = Command::new("tmxrasterizer");
        command.env("QT_QPA_PLATFORM", "offscreen");
        command.envs(["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"].map(|name| (name, home)));
        command
    };
    if rasterizer().arg("--version").output().is_err() {
        remark("tmxrasterizer is skipped: Tiled is not installed");
        return Ok(vec![ours]);
    }
    original.export("tmx", &[])?;
    let theirs = Figure::median_ms("export_png_tmxrasterizer", RUNS, || {
        let mut command = rasterizer();
        command.arg("--no-smoothing").arg(&tmx).arg(original.out("tiled.png"));
        Ok(Finished::run(command)?.done()?.time)
    })?;
    let lead = Figure::new("export_png_speedup", theirs.value / ours.value, "ratio");
    Ok(vec![ours, theirs, lead, original.time("export_png_background", "png", &["--background"])?])
}

/// How many times as long ten times the tiles take.
pub fn export_tenfold() -> Outcome<Vec<Figure>> {
    let (small, large) = (Original::of(SIDE)?, Original::of(TENFOLD_SIDE)?);
    let plain = Format::ALL.map(|it| (it.extension(), it.extension(), &[][..]));
    let ratio = |(name, extension, options)| {
        let times = (small.time("", extension, options)?, large.time("", extension, options)?);
        Ok(Figure::new(&format!("export_tenfold_{name}"), times.1.value / times.0.value, "ratio"))
    };
    plain.into_iter().chain([("heights", "png", &["--heights"][..])]).map(ratio).collect()
}

/// Both are 16,384 pixels wide, and the one from above is as high.
pub fn poster() -> Outcome<Vec<Figure>> {
    let mut figures = Vec::new();
    for (name, side, options) in
        [("poster", 512, &[][..]), ("poster_top_down", 1024, &["--top-down"])]
    {
        let finished = Original::of(side)?.export("png", options)?;
        figures.push(Figure::ms(name, finished.time));
        figures.extend(
            finished.peak_memory().map(|it| Figure::new(&format!("{name}_memory"), it, "MB")),
        );
    }
    Ok(figures)
}

/// A board's file, in a folder that its exports go into.
struct Original {
    folder: TempDir,
    file: PathBuf,
}

impl Original {
    fn of(side: u32) -> Outcome<Self> {
        let folder = tempfile::tempdir()?;
        let (file, board) =
            (folder.path().join("board.skerry"), Archive::Board(wooded(side)?.into()));
        std::fs::write(&file, archive::write(&board, &Progress::default())?)?;
        Ok(Self { folder, file })
    }

    fn out(&self, extension: &str) -> PathBuf {
        self.folder.path().join(format!("out.{extension}"))
    }

    fn export(&self, extension: &str, options: &[&str]) -> Outcome<Finished> {
        Finished::map("export", &self.file, &self.out(extension), options)?.done()
    }

    fn time(&self, name: &str, extension: &str, options: &[&str]) -> Outcome<Figure> {
        Figure::median_ms(name, RUNS, || Ok(self.export(extension, options)?.time))
    }
}
