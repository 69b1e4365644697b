//! Packs baked sprites into one image and writes its index.

use std::cmp::Reverse;
use std::collections::HashMap;

use etagere::{AtlasAllocator, size2};
use glam::{IVec2, ivec2};
use skerry_atlas::{Frame, Manifest, PAGE_SIDE, Rect, Sprite, View, noise};

use crate::palette;
use crate::picture::Picture;
use crate::sprite::{self, Baked};

const SIDE: i32 = PAGE_SIDE as i32;
/// Each page takes 16 MB of a phone's graphics memory.
const MAX_PAGES: usize = 3;
/// Kept clear after each picture, so that sampling at an edge never finds a neighbour.
const GAP: i32 = 1;
/// The allocator rounds shelves up by a share that falls with their height, so it is given
/// heights in fractions of a pixel.
const ROWS_PER_PIXEL: i32 = 16;

pub fn atlas(sprites: &[Baked]) -> Result<(Picture, Manifest), String> {
    let noise = Picture::of(IVec2::splat(noise::SIDE), noise::pattern());
    let frames = sprites.iter().flat_map(|sprite| &sprite.frames);
    let views = frames.flat_map(|frame| [&frame.isometric, &frame.top_down]);
    let pictures = views.flat_map(|view| [&view.body, &view.shadow]).chain([&noise]);
    let (image, corners) = arrange(pictures.collect())?;

    let rect = |picture: &Picture| Rect {
        at: corners.get(picture).copied().unwrap_or_default().as_u16vec2().into(),
        size: picture.size.as_u16vec2().into(),
        anchor: (-picture.min).as_i16vec2().into(),
    };
    let view = |view: &sprite::View| View { body: rect(&view.body), shadow: rect(&view.shadow) };
    let mut manifest = Manifest {
        size: image.size.as_uvec2().into(),
        patterns: [("noise".to_owned(), rect(&noise))].into(),
        ramps: palette::ramps(),
        ..Manifest::default()
    };
    for baked in sprites {
        let sprite::Recipe { ref name, headings, steps, rate, .. } = baked.recipe;
        let first = u16::try_from(manifest.frames.len()).map_err(|_| "too many frames")?;
        let (opacity, colour) = (baked.opacity(), baked.colour());
        let sprite = Sprite { first, headings, steps, rate, opacity, colour };
        if manifest.sprites.insert(name.clone(), sprite).is_some() {
            return Err(format!("two sprites are named {name:?}"));
        }
        manifest.frames.extend(baked.frames.iter().map(|frame| Frame {
            isometric: view(&frame.isometric),
            top_down: view(&frame.top_down),
        }));
    }
    Ok((image, manifest))
}

/// Lays out each distinct picture once, and says where its corner went.
fn arrange(mut pictures: Vec<&Picture>) -> Result<(Picture, HashMap<&Picture, IVec2>), String> {
    pictures.retain(|picture| picture.size != IVec2::ZERO);
    pictures.sort_by_key(|picture| Reverse((picture.size.y, picture.size.x)));
    let mut pages =
        [(); MAX_PAGES].map(|()| AtlasAllocator::new(size2(SIDE, SIDE * ROWS_PER_PIXEL)));
    let mut corners = HashMap::new();
    let mut height = 0;
    for picture in pictures {
        if corners.contains_key(picture) {
            continue;
        }
        let room = picture.size + GAP;
        let corner = (0..).zip(&mut pages).find_map(|(number, page)| {
            let slot = page.allocate(size2(room.x, room.y * ROWS_PER_PIXEL))?.rectangle.min;
            Some(ivec2(slot.x, number * SIDE + slot.y / ROWS_PER_PIXEL))
        });
        let corner = corner.ok_or_else(|| format!("the art does not fit in {MAX_PAGES} pages"))?;
        height = height.max(corner.y + room.y);
        corners.insert(picture, corner);
    }
    let mut image = Picture::clear(ivec2(SIDE, height));
    corners.iter().for_each(|(picture, &corner)| image.copy(picture, corner));
    Ok((image, corners))
}
