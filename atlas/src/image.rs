//! The embedded pixels, unpacked a reel at a time as they are asked for.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use crate::codec::{self, Cel};
use crate::{Inks, LAYOUT, PAGE_SIDE, Rect, Texel, manifest, noise};

const PIXELS: &[u8] = include_bytes!("../baked/pixels.bin");

/// By a picture's corner, its reel and its place there.
static PLACES: LazyLock<HashMap<[u16; 2], (usize, usize)>> = LazyLock::new(|| {
    let pictures = |reel| {
        let rects = contents(reel).0.iter().enumerate();
        rects.map(move |(place, rect)| (rect.at, (reel, place)))
    };
    (0..LAYOUT.reel_ends.len()).flat_map(pictures).collect()
});

/// Holds what it has unpacked, which is 20 MB in all, so drop it when done.
pub struct Image {
    reels: Vec<OnceLock<Vec<Cel>>>,
}

impl Default for Image {
    fn default() -> Self {
        Self { reels: vec![OnceLock::new(); LAYOUT.reel_ends.len()] }
    }
}

impl Image {
    pub fn reel_count(&self) -> usize {
        self.reels.len()
    }

    /// Unpacks a reel, unless that is done. Threads can each take different ones.
    pub fn reel(&self, number: usize) -> &[Cel] {
        self.reels[number].get_or_init(|| {
            let (rects, bytes) = contents(number);
            codec::unpack(bytes, rects)
        })
    }

    /// The texels of a frame's picture, row by row.
    pub fn picture(&self, rect: Rect) -> &[Texel] {
        let place = PLACES.get(&rect.at).filter(|_| rect.size != [0, 0]);
        place.map_or(&[], |&(reel, place)| &self.reel(reel)[place].texels)
    }

    /// The rows of each page in turn, with the patterns left empty.
    pub fn pages(&self) -> impl Iterator<Item = Vec<Texel>> {
        let [width, height] = manifest().size.map(|pixels| pixels as usize);
        (0..height).step_by(PAGE_SIDE as usize).map(move |top| {
            let bottom = height.min(top + PAGE_SIDE as usize);
            let mut page = vec![Texel::EMPTY; width * (bottom - top)];
            for cel in (0..self.reel_count()).flat_map(|number| self.reel(number)) {
                let [x, y] = cel.rect.at.map(usize::from);
                if (top..bottom).contains(&y) {
                    paste(&mut page[(y - top) * width + x..], width, &cel.texels, cel.rect);
                }
            }
            page
        })
    }

    /// The whole image as [`Inks::rgba`] gives it, with its patterns.
    pub fn rgba(&self) -> Vec<[u8; 4]> {
        let (inks, width) = (Inks::of(&manifest().ramps), manifest().size[0] as usize);
        let mut image: Vec<_> = self.pages().flatten().map(|texel| inks.rgba(texel)).collect();
        if let Some(&rect) = manifest().patterns.get("noise") {
            let [x, y] = rect.at.map(usize::from);
            paste(&mut image[y * width + x..], width, &noise::pattern(), rect);
        }
        image
    }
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
