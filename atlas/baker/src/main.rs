//! Bakes the art, which is all source code under `models`, into the files that the game embeds.

mod interface;
mod kit;
mod models;
mod pack;
mod palette;
mod picture;
mod reels;
mod render;
mod sheet;
mod sprite;
#[cfg(test)]
mod teams;
#[cfg(test)]
mod tests;
mod verify;

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

use skerry_atlas::{Manifest, Packed};
use skerry_world::TILES;

use crate::interface::icons::{self, Icons};
use crate::picture::Picture;
use crate::sprite::Recipe;

const REPOSITORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const BAKED: &str = "atlas/baked";
const USAGE: &str = "usage:
  skerry-baker                          bake into the repository
  skerry-baker --out FOLDER             bake into another folder
  skerry-baker --sheet FILE [PREFIX]..  preview the sprites whose names start so, as a PNG";

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let arguments = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let arguments: Vec<_> = arguments.collect();
    let outcome = match arguments.iter().map(String::as_str).collect::<Vec<_>>().as_slice() {
        [] => bake_into(Path::new(REPOSITORY)),
        ["--out", folder] => bake_into(Path::new(folder)),
        ["--sheet", file, prefixes @ ..] => preview(Path::new(file), prefixes),
        _ => Err(USAGE.into()),
    };
    if let Err(error) = outcome {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// Everything that a bake makes.
struct Bake {
    manifest: Manifest,
    image: Picture,
    icon_index: Vec<u8>,
    /// By path from the repository's root.
    pictures: Vec<(String, Picture)>,
}

fn bake() -> Outcome<Bake> {
    let sprites: Vec<_> = models::recipes().into_iter().map(Recipe::bake).collect();
    TILES.iter().try_for_each(|tile| verify::tile(tile.rules(), &sprites))?;
    let (image, manifest) = pack::atlas(&sprites)?;
    let mut pictures = interface::pictures();
    let icons = Icons::of(&models::recipes());
    let icon_index = icons.index()?;
    pictures.push((icons::SHEET.to_owned(), icons.sheet));
    Ok(Bake { manifest, image, icon_index, pictures })
}

fn bake_into(root: &Path) -> Outcome {
    let Bake { manifest, image, icon_index, pictures } = bake()?;
    for (path, picture) in &pictures {
        write(&root.join(path), &picture.png()?)?;
    }
    let Packed { sprites, layout, pixels } =
        Packed::new(&manifest, &reels::of(&image, &manifest)?)?;
    for (name, bytes) in [("sprites.json", sprites), ("layout.bin", layout), ("pixels.bin", pixels)]
    {
        write(&root.join(BAKED).join(name), &bytes)?;
    }
    write(&root.join(icons::INDEX), &icon_index)?;
    let (sprites, frames, [width, height]) =
        (manifest.sprites.len(), manifest.frames.len(), manifest.size);
    println!("baked {sprites} sprites, {frames} frames, into {width}×{height} pixels");
    Ok(())
}

fn preview(file: &Path, prefixes: &[&str]) -> Outcome {
    let wanted = |recipe: &Recipe| {
        prefixes.is_empty() || prefixes.iter().any(|prefix| recipe.name.starts_with(prefix))
    };
    let sprites: Vec<_> = models::recipes().into_iter().filter(wanted).map(Recipe::bake).collect();
    if sprites.is_empty() {
        return Err(format!("no sprite's name starts with any of {prefixes:?}").into());
    }
    write(file, &sheet::contact_sheet(&sprites).png()?)
}

/// Leaves an unchanged file alone, so that what embeds it is not rebuilt.
fn write(path: &Path, bytes: &[u8]) -> Outcome {
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and(fs::write(path, bytes));
    written.map_err(|error| format!("cannot write {path:?}: {error}").into())
}
