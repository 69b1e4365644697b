//! All of the built-in art, for use elsewhere.

use png::{BitDepth, ColorType};
use serde::Serialize;
use skerry_atlas::{Image, Manifest, Rect, manifest};

use super::art::{team, true_colour};
use super::credits::BUILT_IN_ART;
use super::file_stem;
use crate::{MapError, NamedFile, png_file};

const LICENCE: &str = include_str!("../../../../LICENSE-CC0");

#[derive(Serialize)]
struct Index<'a> {
    image: &'a str,
    licence: &'a str,
    #[serde(flatten)]
    manifest: &'a Manifest,
}

/// The image with true alpha and the first team's colours, its index, and the licence.
pub fn atlas(stem: &str) -> Result<Vec<NamedFile>, MapError> {
    let (mut image, manifest, tones) = (Image::default().rgba(), manifest(), team(0));
    let (width, patterns) = (manifest.size[0] as usize, Vec::from_iter(manifest.patterns.values()));
    for (index, pixel) in image.iter_mut().enumerate() {
        // A pattern's four channels are data.
        if !patterns.iter().any(|rect| contains(rect, [index % width, index / width])) {
            *pixel = true_colour(*pixel, &tones);
        }
    }
    let texts = [("Software", "Skerry".into()), ("Copyright", BUILT_IN_ART.into())];
    let png = png_file::encode(
        manifest.size,
        (ColorType::Rgba, BitDepth::Eight),
        image.as_flattened(),
        &texts,
    )?;
    let (image, beside) = (format!("{stem}.png"), file_stem(stem));
    let index = super::json(&Index { image: &image, licence: BUILT_IN_ART, manifest })?;
    Ok(vec![
        NamedFile { name: image, bytes: png },
        NamedFile { name: format!("{beside}.json"), bytes: index },
        NamedFile {
            name: format!("{beside}-licence.txt"),
            bytes: format!("{BUILT_IN_ART}\n\n{LICENCE}").into_bytes(),
        },
    ])
}

fn contains(rect: &Rect, at: [usize; 2]) -> bool {
    (0..2).all(|axis| at[axis].wrapping_sub(rect.at[axis].into()) < rect.size[axis].into())
}
