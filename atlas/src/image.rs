//! The embedded pixels, unpacked a reel at a time as they are asked for.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use crate::codec::{self, Cel};
use crate::{Inks, LAYOUT, Rect, Texel, manifest, noise};

const PIXELS: &[u8] = include_bytes!("../baked/pixels.bin");

/// By a picture's corner, its reel and its place there.
static PLACES: LazyLock<HashMap<[u16; 2], (usize, usize)>> = LazyLock::new(|| {
    let pictures = |reel| {
        let rects = contents(reel).0.iter().enumerate();
        rects.map(move |(place, rect)| (rect.at, (reel, place)))
    };
    (0..Image::reel_count()).flat_map(pictures).collect()
});

/// Holds what it has unpacked, which is 20 MB in all, so drop it when done.
pub struct Image {
    reels: Vec<OnceLock<Vec<Cel>>>,
}

impl Default for Image {
    fn default() -> Self {
        Self { reels: vec![OnceLock::new(); Self::reel_count()] }
    }
}

impl Image {
    pub fn reel_count() -> usize {
        LAYOUT.reel_ends.len()
    }

    /// The reel that holds a frame's picture, unless that is empty.
    pub fn reel_of(rect: Rect) -> Option<usize> {
        place_of(rect).map(|(reel, _)| reel)
    }

    /// A reel's pictures, for a caller that keeps them elsewhere.
    pub fn unpack(reel: usize) -> Vec<Cel> {
        let (rects, bytes) = contents(reel);
        codec::unpack(bytes, rects)
    }

    fn reel(&self, number: usize) -> &[Cel] {
        self.reels[number].get_or_init(|| Self::unpack(number))
    }

    /// The texels of a frame's picture, row by row.
    pub fn picture(&self, rect: Rect) -> &[Texel] {
        place_of(rect).map_or(&[], |(reel, place)| &self.reel(reel)[place].texels)
    }

    /// The whole image as [`Inks::rgba`] gives it, with its patterns.
    pub fn rgba(&self) -> Vec<[u8; 4]> {
        let inks = Inks::of(&manifest().ramps);
        let [width, height] = manifest().size.map(|pixels| pixels as usize);
        let mut texels = vec![Texel::EMPTY; width * height];
        for cel in (0..Self::reel_count()).flat_map(|number| self.reel(number)) {
            let [x, y] = cel.rect.at.map(usize::from);
            paste(&mut texels[y * width + x..], width, &cel.texels, cel.rect);
        }
        let mut image: Vec<_> = texels.into_iter().map(|texel| inks.rgba(texel)).collect();
        if let Some(&rect) = manifest().patterns.get("noise") {
            let [x, y] = rect.at.map(usize::from);
            paste(&mut image[y * width + x..], width, &noise::pattern(), rect);
        }
        image
    }
}

fn place_of(rect: Rect) -> Option<(usize, usize)> {
    PLACES.get(&rect.at).copied().filter(|_| rect.size != [0, 0])
}

/// A reel's pictures and its packed bytes.
fn contents(reel: usize) -> (&'static [Rect], &'static [u8]) {
    let from = reel.checked_sub(1).map_or((0, 0), |before| LAYOUT.reel_ends[before]);
    let to = LAYOUT.reel_ends[reel];
    (&LAYOUT.pictures[from.0..to.0], &PIXELS[from.1..to.1])
}

fn paste<T: Copy>(from_corner: &mut [T], stride: usize, picture: &[T], rect: Rect) {
    for (to, row) in from_corner.chunks_mut(stride).zip(picture.chunks(rect.size[0].into())) {
        to[..row.len()].copy_from_slice(row);
    }
}
