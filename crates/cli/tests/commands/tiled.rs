//! Tiled itself opens Skerry's exports: it draws what the game draws, and saves what Skerry reads back.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use skerry_frame::Point;
use skerry_maps::export::{self, TiledFormat};
use skerry_maps::{Map, Progress, Showcase, archive, import_tiled};
use skerry_scene::{Poster, PosterOptions};
use skerry_sim::{Board, Name};
use skerry_world::{BoardSize, Recipe, Seed};

use crate::kit::folder;

/// How two pictures are compared, and the least share of them that must be alike.
#[derive(Clone, Copy)]
struct Tolerance {
    /// Pixels along the side of the patches whose mean colours are compared.
    patch: i64,
    /// In any channel.
    colour: i64,
    least: f64,
}

/// Sprites are the same in both, so only shadows and the steps of animations differ.
const BUILT: Tolerance = Tolerance { patch: 1, colour: 16, least: 0.9 };
/// Shaders round and paint natural ground, and stir the sea.
const NATURAL: Tolerance = Tolerance { patch: 4, colour: 32, least: 0.745 };

struct Picture {
    size: [i64; 2],
    /// The pixel of the board's top corner, at the sea's level.
    origin: [i64; 2],
    pixels: Vec<[u8; 4]>,
}

impl Picture {
    fn decode(png: &[u8], origin: [i64; 2]) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
        let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut rgba).unwrap();
        assert_eq!(frame.color_type, png::ColorType::Rgba);
        Self {
            size: [frame.width, frame.height].map(i64::from),
            origin,
            pixels: rgba.as_chunks().0.to_vec(),
        }
    }

    /// The mean of a patch, counted from the origin and laid over black.
    fn mean(&self, [left, top]: [i64; 2], side: i64) -> [i64; 4] {
        let mut sum = [0; 4];
        for index in 0..side * side {
            let (x, y) =
                (self.origin[0] + left + index % side, self.origin[1] + top + index / side);
            if (0..self.size[0]).contains(&x) && (0..self.size[1]).contains(&y) {
                let [red, green, blue, alpha] =
                    self.pixels[(y * self.size[0] + x) as usize].map(i64::from);
                let seen = [red, green, blue, 255].map(|it| it * alpha / 255);
                sum = [0, 1, 2, 3].map(|channel| sum[channel] + seen[channel]);
            }
        }
        sum.map(|it| it / (side * side))
    }

    /// Of the patches where either has anything.
    fn likeness(&self, other: &Self, Tolerance { patch, colour, .. }: Tolerance) -> f64 {
        let along = |axis: usize| {
            (-self.origin[axis]..self.size[axis] - self.origin[axis]).step_by(patch as usize)
        };
        let places = along(1).flat_map(|y| along(0).map(move |x| [x, y]));
        let pairs = places.map(|at| (self.mean(at, patch), other.mean(at, patch)));
        let gap = |(a, b): ([i64; 4], [i64; 4])| (0..4).all(|it| (a[it] - b[it]).abs() <= colour);
        let alike: Vec<bool> = pairs.filter(|(a, b)| a[3] + b[3] > 0).map(gap).collect();
        alike.iter().filter(|&&it| it).count() as f64 / alike.len() as f64
    }
}

/// One of Tiled's programs, kept from the user's display and settings.
fn tool(program: &str, home: &Path) -> Command {
    let mut command = Command::new(program);
    command.env("QT_QPA_PLATFORM", "offscreen");
    command.envs(["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"].map(|name| (name, home)));
    command
}

fn run(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

fn has_tiled() -> bool {
    let is_there = tool("tmxrasterizer", folder().path()).arg("--version").output().is_ok();
    assert!(is_there || std::env::var_os("CI").is_none(), "Tiled is not installed");
    if !is_there {
        eprintln!("skipped: this needs Tiled and its tmxrasterizer");
    }
    is_there
}

fn exported(map: &Map, format: TiledFormat, folder: &Path) -> PathBuf {
    let files = export::tiled(map, "Tom & Zoë", format, &Progress::default()).unwrap();
    files.iter().for_each(|file| std::fs::write(folder.join(&file.name), &file.bytes).unwrap());
    folder.join(&files[0].name)
}

fn drawn_by_the_game(map: &Map) -> Picture {
    let gallery = skerry_app::gallery_of(&map.pictures);
    let poster = Poster::new(&map.board, &gallery, PosterOptions::default()).unwrap();
    let (origin, mut png) = (poster.pixel_of(Point::default()), Vec::new());
    skerry_native::write_poster(poster, &[], &mut png, |_, _| true).unwrap();
    Picture::decode(&png, origin.map(|it| it as i64))
}

/// `tmj` is the same map as the file.
fn drawn_by_tiled(file: &Path, tmj: &Value) -> Picture {
    let png = file.with_extension("drawn.png");
    run(tool("tmxrasterizer", file.parent().unwrap()).arg("--no-smoothing").arg(file).arg(&png));
    let offsets =
        tmj["layers"].as_array().unwrap().iter().map(|it| it["offsety"].as_i64().unwrap());
    let origin = [16 * tmj["height"].as_i64().unwrap(), -offsets.min().unwrap()];
    Picture::decode(&std::fs::read(png).unwrap(), origin)
}

/// A board as the game draws it, and its export.
struct Comparison {
    ours: Picture,
    tolerance: Tolerance,
    tmj: Value,
    file: PathBuf,
}

impl Comparison {
    fn assert_alike(map: &Map, tolerance: Tolerance, folder: &Path) -> Self {
        let ours = drawn_by_the_game(map);
        let [tmx, file] = [TiledFormat::Tmx, TiledFormat::Tmj].map(|it| exported(map, it, folder));
        let tmj: Value = serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
        let theirs = drawn_by_tiled(&tmx, &tmj);
        assert!(theirs.pixels == drawn_by_tiled(&file, &tmj).pixels, "TMX and TMJ differ");
        let likeness = ours.likeness(&theirs, tolerance);
        println!("{}: {likeness:.3} alike", map.board.name);
        assert!(likeness >= tolerance.least);
        Self { ours, tolerance, tmj, file }
    }

    /// Shows that the tolerance is tight: with a layer gone, or a step too low, the comparison fails.
    fn assert_depends_on(&self, name: &str) {
        let layers = self.tmj["layers"].as_array().unwrap();
        let index = layers.iter().position(|layer| layer["name"] == name).unwrap();
        let lowered = layers[index]["offsety"].as_i64().unwrap() + 6;
        for (field, value) in [("visible", Value::from(false)), ("offsety", lowered.into())] {
            let mut spoilt = self.tmj.clone();
            spoilt["layers"][index][field] = value;
            std::fs::write(&self.file, spoilt.to_string()).unwrap();
            let likeness = self.ours.likeness(&drawn_by_tiled(&self.file, &spoilt), self.tolerance);
            println!("  {likeness:.3} with a wrong {field} in {name}");
            assert!(likeness < self.tolerance.least);
        }
    }
}

fn assert_drawn_alike(map: &Map, tolerance: Tolerance, telling_layers: &[&str]) {
    if has_tiled() {
        let folder = folder();
        let comparison = Comparison::assert_alike(map, tolerance, folder.path());
        telling_layers.iter().for_each(|name| comparison.assert_depends_on(name));
    }
}

/// With pieces, its own tiles, prints, fog and awkward names.
fn village() -> Map {
    let file = include_bytes!("../../../maps/tests/fixtures/board-1.skerry");
    archive::read(file, &Progress::default()).unwrap().into_map().unwrap()
}

#[test]
fn tiled_draws_a_dungeon_as_the_game_does() {
    assert_drawn_alike(&Showcase::Dungeon.board().into(), BUILT, &["Level 2"]);
}

#[test]
fn tiled_draws_a_town_as_the_game_does() {
    assert_drawn_alike(
        &Showcase::HarbourTown.board().into(),
        Tolerance { least: 0.88, ..NATURAL },
        &[],
    );
}

#[test]
fn tiled_draws_an_island_as_the_game_does() {
    let recipe = Recipe::new(Seed::new("tiled").unwrap(), BoardSize::new(48, 40).unwrap());
    assert_drawn_alike(
        &Board::new(Name::new("Island").unwrap(), recipe.grow()).into(),
        NATURAL,
        &["Sea", "Level -1"],
    );
}

#[test]
fn tiled_draws_pieces_and_imported_art_as_the_game_does() {
    assert_drawn_alike(&village(), Tolerance { least: 0.78, ..NATURAL }, &["Level 0", "Level 1"]);
}

#[test]
fn an_export_that_tiled_has_saved_again_is_the_same_board() {
    if !has_tiled() {
        return;
    }
    let (folder, map) = (folder(), village());
    for (format, other) in [(TiledFormat::Tmx, "json"), (TiledFormat::Tmj, "tmx")] {
        let (ours, theirs) = (exported(&map, format, folder.path()), folder.path().join("saved"));
        run(tool("tiled", folder.path()).args(["--export-map", other]).arg(ours).arg(&theirs));
        let (bytes, mut beside) =
            (std::fs::read(theirs).unwrap(), BTreeMap::<String, Vec<u8>>::new());
        let imported = import_tiled("saved", &bytes, &mut beside, &Progress::default()).unwrap();
        assert_eq!((imported.map, imported.warnings), (map.clone(), Vec::new()));
    }
}
