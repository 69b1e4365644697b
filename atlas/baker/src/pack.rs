//! Packs baked sprites into one image and writes its index.

use std::cmp::Reverse;
use std::collections::HashMap;

use etagere::{AtlasAllocator, size2};
use glam::{IVec2, ivec2};
use skerry_atlas::{Frame, Manifest, Rect, Sprite, View};

use crate::picture::Picture;
use crate::sprite::{self, Baked};
use crate::{noise, palette};

/// The largest texture that every GLES 3 and WebGL 2 device takes.
const MAX_SIDE: i32 = 2048;
/// Kept clear after each picture, so that sampling at an edge never finds a neighbour.
const GAP: i32 = 1;
/// The allocator rounds shelves up by a share that falls with their height, so it is given
/// heights in fractions of a pixel.
const ROWS_PER_PIXEL: i32 = 16;

pub fn atlas(sprites: &[Baked]) -> Result<(Picture, Manifest), String> {
    let noise = noise::pattern();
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
        let sprite = Sprite { first, headings, steps, rate, opacity: baked.opacity() };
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
    let mut allocator = AtlasAllocator::new(size2(MAX_SIDE, MAX_SIDE * ROWS_PER_PIXEL));
    let mut corners = HashMap::new();
    let mut height = 0;
    for picture in pictures {
        if corners.contains_key(picture) {
            continue;
        }
        let room = picture.size + GAP;
        let slot = allocator
            .allocate(size2(room.x, room.y * ROWS_PER_PIXEL))
            .ok_or(format!("the art does not fit in {MAX_SIDE}×{MAX_SIDE} pixels"))?;
        let corner = ivec2(slot.rectangle.min.x, slot.rectangle.min.y / ROWS_PER_PIXEL);
        height = height.max(corner.y + room.y);
        corners.insert(picture, corner);
    }
    let mut image = Picture::clear(ivec2(MAX_SIDE, height));
    corners.iter().for_each(|(picture, &corner)| image.copy(picture, corner));
    Ok((image, corners))
}
